// LangRef, "Linkage Types" and "Runtime Preemption Specifiers".
#include "checker/crossing/usage.h"

#include "ir/verify.h"

#include "checker/pairs/contents.h"

#include <string.h>

InstructionList instructions_of(Arena *arena, const Function *function) {
    InstructionList all = {0};
    for (uint32_t i = 0; i < function->blocks.count; i++)
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
            LIST_PUSH(arena, all, function->blocks.items[i]->instructions.items[j]);
    return all;
}

bool is_well_formed(const Function *function) {
    Diagnostic fault = {0};
    bool is_sound = function && verify_function(function, &fault);
    diagnostic_clear(&fault);
    return is_sound;
}

bool functions_include(FunctionList functions, const Function *function) {
    for (uint32_t i = 0; i < functions.count; i++)
        if (functions.items[i] == function)
            return true;
    return false;
}

static const Function *definition_of(const Global *global) {
    return global && global->function && global->function->blocks.count ? global->function : NULL;
}

const Function *defined_callee(const Instruction *instruction) {
    const Value *callee = instruction->call ? instruction->call->callee : NULL;
    return callee && callee->kind == VALUE_GLOBAL ? definition_of(callee->global) : NULL;
}

InstructionList calls_in_module(Arena *arena, const Function *callee) {
    InstructionList calls = {0};
    for (uint32_t i = 0; i < callee->module->globals.count; i++) {
        const Function *function = callee->module->globals.items[i]->function;
        InstructionList body = function ? instructions_of(arena, function) : (InstructionList){0};
        for (uint32_t j = 0; j < body.count; j++)
            if (defined_callee(body.items[j]) == callee)
                LIST_PUSH(arena, calls, body.items[j]);
    }
    return calls;
}

const Function *namesake_in(const Module *module, const Function *function) {
    return definition_of(module_find_global(module, function->global.address.name));
}

static bool derives_pointer(const Instruction *instruction) {
    return (instruction->opcode == OP_GETELEMENTPTR || instruction->opcode == OP_BITCAST) &&
           instruction->result.type->kind == TYPE_POINTER && instruction->operand_count > 0;
}

static bool is_derived(const Value *value) {
    return (value->kind == VALUE_INSTRUCTION || value->kind == VALUE_EXPRESSION) &&
           derives_pointer(value->instruction);
}

const Value *base_of_pointer(const Value *pointer) {
    // Unreachable code may go round in a circle, which the slower of the two then meets.
    for (const Value *slow = pointer; is_derived(pointer);) {
        pointer = pointer->instruction->operands[0];
        if (!is_derived(pointer))
            break;
        pointer = pointer->instruction->operands[0];
        slow = slow->instruction->operands[0];
        if (slow == pointer)
            break;
    }
    return pointer;
}

static void note_value(uint8_t *usage, const Value *value, Usage how) {
    if (!value)
        return;
    if (value->kind == VALUE_INSTRUCTION)
        value = base_of_pointer(value);
    if (value->kind == VALUE_GLOBAL)
        usage[value->global->index] |= how;
    for (uint32_t i = 0; value->kind == VALUE_EXPRESSION && i < value->instruction->operand_count;
         i++)
        note_value(usage, value->instruction->operands[i],
                   i == 0 && is_derived(value) && how != USAGE_CALLED ? how : USAGE_ESCAPES);
    uint64_t members =
        value->kind == VALUE_AGGREGATE ? value->type->count : value->kind == VALUE_SPLAT;
    for (uint64_t i = 0; i < members; i++)
        note_value(usage, value->members[i], USAGE_ESCAPES);
    for (uint32_t i = 0; value->kind == VALUE_OTHER && i < value_as_other(value)->parts.count; i++)
        note_value(usage, value_as_other(value)->parts.items[i], USAGE_ESCAPES);
}

static bool is_plain_copy(const Instruction *instruction) {
    const Value *callee = instruction->call ? instruction->call->callee : NULL;
    if (!callee || callee->kind != VALUE_GLOBAL || instruction->operand_count != 4 ||
        !g_str_has_prefix(callee->name, "llvm.memcpy.p"))
        return false;
    const Value *is_volatile = instruction->operands[3];
    return is_volatile->kind == VALUE_ZERO ||
           (is_volatile->kind == VALUE_BITS && !is_volatile->words[0]);
}

static Usage usage_of_operand(const Instruction *instruction, uint32_t operand) {
    if (instruction->flags & (FLAG_VOLATILE | FLAG_ATOMIC))
        return USAGE_ESCAPES;
    if (instruction->opcode == OP_LOAD || (operand == 1 && is_plain_copy(instruction)))
        return USAGE_LOADED;
    if (instruction->opcode == OP_STORE && operand == 1)
        return USAGE_STORED;
    // The uses of its result count in its place.
    return derives_pointer(instruction) && operand == 0 ? 0 : USAGE_ESCAPES;
}

static void note_instruction(uint8_t *usage, const Instruction *instruction) {
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        note_value(usage, instruction->operands[i], usage_of_operand(instruction, i));
    const Call *call = instruction->call;
    if (call)
        note_value(usage, call->callee, defined_callee(instruction) ? USAGE_CALLED : USAGE_ESCAPES);
    for (uint32_t i = 0; call && i < call->bundles.count; i++)
        for (uint32_t j = 0; j < call->bundles.items[i].operands.count; j++)
            note_value(usage, call->bundles.items[i].operands.items[j], USAGE_ESCAPES);
}

static void note_function(uint8_t *usage, const Function *function) {
    note_value(usage, function->personality, USAGE_ESCAPES);
    note_value(usage, function->prefix, USAGE_ESCAPES);
    note_value(usage, function->prologue, USAGE_ESCAPES);
    for (uint32_t i = 0; i < function->blocks.count; i++)
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
            note_instruction(usage, function->blocks.items[i]->instructions.items[j]);
}

uint8_t *usage_within(Arena *arena, const Function *function) {
    uint8_t *usage = ARENA_ARRAY(arena, uint8_t, function->module->globals.count);
    note_function(usage, function);
    return usage;
}

static bool has_text_with(TextList texts, const char *prefix) {
    for (uint32_t i = 0; i < texts.count; i++)
        if (g_str_has_prefix(texts.items[i], prefix))
            return true;
    return false;
}

bool module_is_excerpt(const Module *module) {
    for (uint32_t i = 0; i < module->named_metadata.count; i++)
        if (strcmp(module->named_metadata.items[i].name, "assay.excerpt") == 0)
            return true;
    return false;
}

bool body_is_left_out(const Function *function) {
    const Block *entry = function->blocks.items[0];
    const Call *call = entry->instructions.count ? entry->instructions.items[0]->call : NULL;
    return call && !g_strcmp0(call->callee->name, "assay.left.out");
}

uint8_t *usage_of_module(Arena *arena, const Module *module) {
    uint8_t *usage = ARENA_ARRAY(arena, uint8_t, module->globals.count);
    bool is_opaque = module_is_excerpt(module) || module->keeps_unread_text ||
                     has_text_with(module->preamble, "module");
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        is_opaque |= global->function && global->function->fault;
        if (!global_is_local(global) || global->externally_initialized || global->unknown ||
            (!global->function && has_text_with(global->properties, "section")))
            usage[i] |= USAGE_ESCAPES;
        note_value(usage, global->initializer, USAGE_ESCAPES);
        if (global->function && !global->function->fault)
            note_function(usage, global->function);
    }
    if (is_opaque)
        memset(usage, USAGE_ESCAPES, module->globals.count);
    return usage;
}

bool is_interposable(const Function *function) {
    const Global *global = &function->global;
    const Metadata *flag = module_find_flag(function->module, "SemanticInterposition");
    bool is_off = !flag || (flag->kind == METADATA_VALUE && flag->value->kind == VALUE_BITS &&
                            !flag->value->words[0]);
    bool is_bound = global->dso_local || global_is_local(global) ||
                    has_text_with(global->qualifiers, "hidden") ||
                    has_text_with(global->qualifiers, "protected");
    return global->linkage == LINKAGE_WEAK || global->linkage == LINKAGE_LINKONCE ||
           !(is_off || is_bound);
}

bool is_exact(const Function *function) {
    return !is_interposable(function) &&
           (global_is_local(&function->global) || function->global.linkage == LINKAGE_EXTERNAL);
}

bool calls_lead_to(Arena *arena, const Function *from, const Function *to) {
    bool *is_seen = ARENA_ARRAY(arena, bool, from->module->globals.count);
    FunctionList pending = {0};
    LIST_PUSH(arena, pending, from);
    while (pending.count > 0) {
        InstructionList body = instructions_of(arena, pending.items[--pending.count]);
        for (uint32_t i = 0; i < body.count; i++) {
            const Function *callee = defined_callee(body.items[i]);
            if (!callee || is_seen[callee->global.index])
                continue;
            if (callee->global.index == to->global.index)
                return true;
            is_seen[callee->global.index] = true;
            LIST_PUSH(arena, pending, callee);
        }
    }
    return false;
}
