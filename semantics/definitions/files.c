// Finding definitions, and what a file of them may hold.
#include "ir/llvm/reader.h"
#include "semantics/calls/effects.h"
#include "semantics/definitions/definitions.h"
#include "semantics/values/intrinsics.h"

#include <assert.h>
#include <string.h>

static const char PREFIX[] = "intrinsic.";

// The build makes this list of bytes from x86.ll.
static const char X86[] = {
#include "x86.ll.inc"
};

Module *definitions_read_shipped(void) {
    Diagnostic fault = {0};
    Module *module = llvm_read("x86.ll", X86, sizeof X86, &fault);
    assert(module);
    return module;
}

static const Function *defined_in(const Module *module, const char *name) {
    const Global *global = module_find_global(module, name);
    return global && global->function && global->function->blocks.count ? global->function : NULL;
}

const Function *definition_find(Encoder *encoder, const Function *callee) {
    World *world = encoder->world;
    const char *name = callee->global.address.name;
    if (!g_str_has_prefix(name, "llvm."))
        return encoder->expansion && callee->blocks.count ? callee : NULL;
    g_autofree char *own = g_strconcat(PREFIX, name + strlen("llvm."), NULL);
    for (uint32_t i = world->options.definition_count; i-- > 0;)
        if (defined_in(world->options.definitions[i], own))
            return defined_in(world->options.definitions[i], own);
    if (!g_str_has_prefix(name, "llvm.x86."))
        return NULL;
    if (!world->shipped_definitions)
        world->shipped_definitions = definitions_read_shipped();
    const Function *shipped = defined_in(world->shipped_definitions, own);
    // Some had other types in older releases.
    return shipped && type_same_shape(shipped->global.value_type, callee->global.value_type)
               ? shipped
               : NULL;
}

static bool names_a_global(const Value *value) {
    bool names = value->kind == VALUE_GLOBAL || value->kind == VALUE_OTHER;
    for (uint32_t i = 0; value->kind == VALUE_EXPRESSION && i < value->instruction->operand_count;
         i++)
        names |= names_a_global(value->instruction->operands[i]);
    for (uint64_t i = 0; value->kind == VALUE_AGGREGATE && i < value->type->count; i++)
        names |= names_a_global(value->members[i]);
    return names || (value->kind == VALUE_SPLAT && names_a_global(value->members[0]));
}

static const char *why_unusable(const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        if (names_a_global(instruction->operands[i]))
            return "a definition may not use a global";
    if (opcode == OP_ALLOCA)
        return "a definition may not use `alloca`; run `opt -passes=sroa` on the file";
    if (opcode == OP_CALL) {
        const Function *callee = called_function(instruction);
        bool is_known = callee && (callee->blocks.count ||
                                   g_str_has_prefix(callee->global.address.name, "llvm."));
        return is_known ? NULL : "a definition may call only intrinsics and functions of its file";
    }
    if (instruction->flags & (FLAG_VOLATILE | FLAG_ATOMIC) || opcode == OP_INVOKE ||
        opcode == OP_CALLBR || opcode > OP_UNREACHABLE)
        return "a definition may only compute, branch, load and store";
    return NULL;
}

static bool refuse(Diagnostic *fault, const Module *module, Position where, const char *message) {
    diagnostic_set(fault, module, where, message);
    return false;
}

bool definitions_are_usable(const Module *module, Diagnostic *fault) {
    bool defines_any = false;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Function *function = module->globals.items[i]->function;
        if (!function || !function->blocks.count)
            continue;
        const char *name = function->global.address.name;
        if (g_str_has_prefix(name, PREFIX)) {
            g_autofree char *intrinsic = g_strconcat("llvm.", name + strlen(PREFIX), NULL);
            defines_any = true;
            if (intrinsic_find(intrinsic))
                return refuse(fault, module, function->global.position,
                              "this intrinsic already has a meaning");
        }
        for (uint32_t j = 0; j < function->blocks.count; j++) {
            for (uint32_t k = 0; k < function->blocks.items[j]->instructions.count; k++) {
                const Instruction *instruction = function->blocks.items[j]->instructions.items[k];
                if (why_unusable(instruction))
                    return refuse(fault, module, instruction->position, why_unusable(instruction));
            }
        }
    }
    return defines_any ||
           refuse(fault, module, (Position){1, 1},
                  "no function is named @intrinsic.NAME, as the definition of @llvm.NAME must be");
}
