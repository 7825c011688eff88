#include "checker/lockstep/outline.h"

#include "checker/lockstep/promises.h"
#include "checker/lockstep/promotion.h"
#include "checker/lockstep/recipe.h"
#include "semantics/calls/effects.h"
#include "semantics/memory/promises.h"
#include "semantics/values/intrinsics.h"

#include <string.h>

bool calls_intrinsic(const Instruction *instruction, const char *name) {
    const Value *callee = instruction->call ? instruction->call->callee : NULL;
    return callee && callee->kind == VALUE_GLOBAL && g_str_has_prefix(callee->name, "llvm.") &&
           g_str_has_prefix(callee->name + strlen("llvm."), name);
}

static bool calls_any(const Instruction *instruction, const char *const *names) {
    while (*names && !calls_intrinsic(instruction, *names))
        names++;
    return *names;
}

uint32_t outline_add_variable(Outline *outline, RunVariable variable) {
    LIST_PUSH(outline->encoder->arena, outline->variables, variable);
    return outline->variables.count - 1;
}

bool outline_starts_dead(const Outline *outline, const Instruction *alloca) {
    Users users = note_of(outline, alloca)->users;
    for (uint32_t i = 0; i < users.count; i++)
        if (calls_intrinsic(users.items[i], "lifetime.start"))
            return true;
    return false;
}

uint32_t outline_shared_depth(const Outline *outline, const Block *a, const Block *b) {
    const Loop *common = outline_loop(outline, a);
    while (!loop_contains(outline->schedule, common, b))
        common = common->parent;
    return common->parent ? outline->depths[common->head->index] : 0;
}

static bool computes_value(const Instruction *call) {
    static const char *const WHOLE[] = {
        "expect.",    "threadlocal.address", "sadd.with.", "uadd.with.", "ssub.with.", "usub.with.",
        "smul.with.", "umul.with.",          "ssa.copy",   "shader.",    NULL};
    const Intrinsic *intrinsic =
        calls_intrinsic(call, "") ? intrinsic_find(call->call->callee->name) : NULL;
    return intrinsic && call->opcode == OP_CALL && !call->call->bundles.count &&
           (intrinsic->on_lanes || calls_any(call, WHOLE));
}

// What such a call does depends on nothing but its operands and the effects before it.
static bool can_be_matched(Arena *arena, const Instruction *call) {
    const Function *callee = called_function(call);
    Attributes attributes = attributes_in_force(arena, call, callee);
    return (callee || !calls_intrinsic(call, "")) && call->call->callee->kind <= VALUE_GLOBAL &&
           !call->call->bundles.count && !(call->flags & FLAG_MUSTTAIL) &&
           !attribute_find(&attributes.function, ATTR_CONVERGENT);
}

// A target intrinsic that can be moved at will.
static bool is_opaque_function(Arena *arena, const Instruction *call) {
    if (!calls_intrinsic(call, "") || intrinsic_find(call->call->callee->name) ||
        call->opcode != OP_CALL || !call->operand_count || !called_function(call))
        return false;
    const AttributeSet *declared = &called_function(call)->attributes.function;
    Attributes attributes = attributes_in_force(arena, call, called_function(call));
    bool is_function = attribute_find(declared, ATTR_SPECULATABLE) &&
                       call->result.type->kind != TYPE_VOID &&
                       type_scalar(call->result.type)->kind != TYPE_POINTER;
    for (MemoryLocation location = 0; location < LOCATION_COUNT; location++)
        is_function &= allowed_access(&attributes.function, location) == ACCESS_NONE;
    return is_function;
}

static bool has_only(AttributeSet set, bool (*is_allowed)(AttributeKind)) {
    for (uint32_t i = 0; i < set.count; i++)
        if (!is_allowed(set.items[i]->kind))
            return false;
    return true;
}

static bool suits_marker(AttributeKind kind) {
    return kind == ATTR_NOUNDEF || kind == ATTR_IMMARG || kind == ATTR_NONNULL ||
           kind == ATTR_CAPTURES || kind == ATTR_NOCAPTURE;
}

static bool suits_value(AttributeKind kind) {
    return kind == ATTR_NOUNDEF || kind == ATTR_IMMARG || attribute_poisons(kind);
}

// A call that one side may make alone has no promise that would go unchecked.
static bool is_plain_intrinsic(Arena *arena, const Instruction *call) {
    const Function *callee = called_function(call);
    if (!callee || call->opcode != OP_CALL)
        return false;
    Attributes attributes = attributes_in_force(arena, call, callee);
    bool is_plain = !call->call->convention && !callee->convention && !call->call->bundles.count &&
                    !attribute_find(&attributes.function, ATTR_NORETURN) &&
                    !attribute_find(&call->call->attributes.function, ATTR_NOCREATEUNDEFORPOISON) &&
                    !attachment_find(&call->attachments, "dereferenceable") &&
                    !attachment_find(&call->attachments, "dereferenceable_or_null") &&
                    has_only(attributes.result, suits_value);
    for (uint32_t i = 0; i < call->operand_count; i++)
        is_plain &= has_only(attributes.parameters[i],
                             call->result.type->kind == TYPE_VOID ? suits_marker : suits_value);
    return is_plain;
}

static bool is_covered(Outline *outline, const Instruction *instruction) {
    static const char *const MARKERS[] = {"lifetime.", "assume", "experimental.noalias.", NULL};
    switch (instruction->opcode) {
    case OP_CALL:
    case OP_INVOKE:
        if (outline->side == SIDE_TARGET &&
            (computes_value(instruction) || calls_any(instruction, MARKERS) ||
             is_opaque_function(outline->encoder->arena, instruction)) &&
            !is_plain_intrinsic(outline->encoder->arena, instruction))
            return false;
        if (calls_intrinsic(instruction, "lifetime.")) {
            const Value *object = instruction->operands[instruction->operand_count - 1];
            return object->kind == VALUE_INSTRUCTION && object->instruction->opcode == OP_ALLOCA;
        }
        return can_be_matched(outline->encoder->arena, instruction);
    case OP_PHI:
        return !(instruction->flags & FLAGS_FAST);
    case OP_PTRTOADDR: // it would be one node with `ptrtoint`, which also exposes the pointer
        return outline->side == SIDE_SOURCE;
    case OP_CALLBR:
    case OP_INDIRECTBR:
    case OP_CATCHSWITCH:
    case OP_CATCHRET:
    case OP_CLEANUPRET:
    case OP_CATCHPAD:
    case OP_CLEANUPPAD:
    case OP_ADDRSPACECAST:
        return false;
    default:
        return !(instruction->flags & (FLAG_INALLOCA | FLAG_SWIFTERROR));
    }
}

static bool has_promises(Arena *arena, const Instruction *call) {
    Attributes attributes = attributes_in_force(arena, call, called_function(call));
    bool has = attributes.result.count || call->attachments.count;
    for (uint32_t i = 0; i < call->operand_count; i++)
        has |= attributes.parameters[i].count > 0;
    return has;
}

static Role role_of_operation(Outline *outline, const Instruction *instruction) {
    Encoder *encoder = outline->encoder;
    Opcode opcode = instruction->opcode;
    bool is_plain = !instruction->call && (opcode < OP_UDIV || opcode > OP_SREM) &&
                    type_scalar(instruction->result.type)->kind != TYPE_FLOAT &&
                    type_scalar(instruction->operands[0]->type)->kind != TYPE_FLOAT;
    if (is_plain || opcode == OP_SHUFFLEVECTOR || opcode == OP_EXTRACTELEMENT ||
        opcode == OP_INSERTELEMENT)
        return ROLE_PURE;
    Lanes *operands = ARENA_ARRAY(encoder->arena, Lanes, instruction->operand_count);
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        const Value *operand = instruction->operands[i];
        if (!encoder_accepts_type(encoder, operand->type))
            return ROLE_NONE;
        operands[i] = instruction->call && operand->kind == VALUE_BITS
                          ? encoder_value(encoder, operand)
                          : lanes_of_variables(encoder, operand->type,
                                               arena_printf(encoder->arena, "operand.%u", i), true);
    }
    Evaluation trial = recipe_evaluate(encoder, &note_of(outline, instruction)->result, operands);
    if (trial.has_freedom)
        return trial.may_trap ? ROLE_EFFECT : ROLE_CHOICE;
    return trial.may_trap || (instruction->call && has_promises(encoder->arena, instruction))
               ? ROLE_CHECKED
               : ROLE_PURE;
}

static Role role_of(Outline *outline, const Instruction *instruction) {
    bool is_plain = !instruction->atomic && !(instruction->flags & FLAG_VOLATILE);
    switch (instruction->opcode) {
    case OP_PHI:
        return ROLE_PHI;
    case OP_BR:
    case OP_SWITCH:
        return ROLE_BRANCH;
    case OP_LOAD:
        return is_plain ? ROLE_LOAD : ROLE_EFFECT;
    case OP_STORE:
        return is_plain ? ROLE_STORE : ROLE_EFFECT;
    case OP_FREEZE:
    case OP_INTTOPTR:
        return ROLE_CHOICE;
    case OP_CALL:
        if (is_opaque_function(outline->encoder->arena, instruction))
            return ROLE_CHOICE;
        return calls_intrinsic(instruction, "assume") && instruction->operand_count == 1
                   ? ROLE_ASSUME
               : computes_value(instruction) ? role_of_operation(outline, instruction)
                                             : ROLE_EFFECT;
    default:
        return instruction->opcode <= OP_INSERTVALUE || instruction->opcode == OP_GETELEMENTPTR
                   ? role_of_operation(outline, instruction)
                   : ROLE_EFFECT;
    }
}

static bool add_notes(Outline *outline, const Block *block) {
    for (uint32_t i = 0; i < block->instructions.count; i++) {
        const Instruction *instruction = block->instructions.items[i];
        Note *note = &outline->notes[instruction->result.slot];
        note->index = i;
        if (instruction_is_debug_call(instruction))
            continue;
        if (!is_covered(outline, instruction) ||
            !encoder_accepts_type(outline->encoder, instruction->result.type))
            return false;
        for (uint32_t j = 0; j < instruction->operand_count; j++)
            if (instruction->operands[j]->kind <= VALUE_INSTRUCTION)
                LIST_PUSH(outline->encoder->arena,
                          outline->notes[instruction->operands[j]->slot].users, instruction);
        note->result = (Recipe){RECIPE_RESULT, outline->side, instruction->result.type,
                                .instruction = instruction};
        note->safety = note->result;
        note->safety.asks_safety = true;
        note->role = role_of(outline, instruction);
        if (note->role != ROLE_PURE && instruction->result.type->kind != TYPE_VOID)
            note->variable = outline_add_variable(
                outline, (RunVariable){instruction->result.type, &instruction->result, NULL});
    }
    return !encoder_has_failed(outline->encoder);
}

Outline *outline_new(Encoder *encoder, bool promotes) {
    Arena *arena = encoder->arena;
    const Function *function = encoder->function;
    Outline *outline = ARENA_NEW(arena, Outline);
    *outline = (Outline){encoder->options.side,
                         encoder,
                         function,
                         encoder->schedule,
                         ARENA_ARRAY(arena, Note, function->slot_count),
                         .depths = ARENA_ARRAY(arena, uint32_t, function->blocks.count)};
    outline_add_variable(outline, (RunVariable){0});
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        const Value *parameter = function->parameters[i];
        outline->notes[parameter->slot].variable =
            outline_add_variable(outline, (RunVariable){parameter->type, parameter, NULL});
    }
    const Type *count = type_of_integer(arena, layout_pointer(encoder->layout, 0).bits);
    Value copied = {VALUE_ARGUMENT, .type = count, .name = "(bytes stored)"};
    if (outline->side == SIDE_TARGET)
        outline->copied = outline_add_variable(
            outline, (RunVariable){count, arena_copy(arena, &copied, sizeof copied), NULL});
    const BlockList *order = &outline->schedule->cfg->order;
    for (uint32_t i = 0; i < order->count; i++) {
        const Loop *loop = outline_loop(outline, order->items[i]);
        if (!add_notes(outline, order->items[i]))
            return NULL;
        for (; loop->parent; loop = loop->parent)
            outline->depths[order->items[i]->index]++;
        if (outline->depths[order->items[i]->index] > DEEPEST_LOOP)
            return NULL;
    }
    promotion_add_slots(outline, promotes);
    return outline;
}
