#include "checker/crossing/arguments.h"

#include "checker/crossing/draft.h"
#include "checker/crossing/inliner.h"
#include "checker/crossing/promises.h"
#include "ir/compare.h"

typedef LIST(const Value *) Constants;

static void add_once(Arena *arena, Constants *constants, const Value *constant) {
    for (uint32_t i = 0; i < constants->count; i++)
        if (compare_constants_equal(constants->items[i], constant))
            return;
    LIST_PUSH(arena, *constants, constant);
}

// None if some call passes anything else. A function may hand its own parameter on to itself.
static Constants constants_passed(Arena *arena, const Function *callee, InstructionList calls,
                                  uint32_t parameter) {
    Constants constants = {0};
    for (uint32_t i = 0; i < calls.count; i++) {
        if (!type_same_shape(calls.items[i]->subject_type, callee->global.value_type))
            return (Constants){0};
        const Value *argument = calls.items[i]->operands[parameter];
        if (argument == callee->parameters[parameter])
            continue;
        if (argument->type->kind != TYPE_INTEGER ||
            (argument->kind != VALUE_BITS && argument->kind != VALUE_ZERO))
            return (Constants){0};
        add_once(arena, &constants, argument);
    }
    return constants;
}

static const Value *add_operation(Draft *draft, Opcode opcode, const Value *left,
                                  const Value *right) {
    const Value *operands[] = {left, right};
    const char *name = arena_printf(draft->arena, "passed.%u", draft->block->instructions.count);
    Instruction *instruction = draft_new(draft, opcode, draft_integer(draft, 1, 0)->type, name);
    instruction->predicate = opcode == OP_ICMP ? ICMP_EQ : 0;
    instruction->operands = arena_copy(draft->arena, operands, sizeof operands);
    instruction->operand_count = G_N_ELEMENTS(operands);
    draft_add(draft, instruction);
    return &instruction->result;
}

static void assume_among(Draft *draft, const Value *parameter, Constants constants) {
    const Value *holds = NULL;
    for (uint32_t i = 0; i < constants.count; i++) {
        const Value *is_it = add_operation(draft, OP_ICMP, parameter, constants.items[i]);
        holds = holds ? add_operation(draft, OP_OR, holds, is_it) : is_it;
    }
    if (holds)
        draft_add_intrinsic(draft, "llvm.assume", NULL, (const Value *[]){holds, NULL});
}

// Callers are not held to what lasts beyond the start of the call.
static bool take_conditions(Arena *arena, AttributeSet *set, const AttributeSet *after) {
    bool gains = false;
    *set = draft_copy_set(arena, *set);
    for (uint32_t i = 0; i < after->count; i++) {
        const Attribute *own = after->items[i];
        bool is_condition =
            own->kind == ATTR_RANGE || own->kind == ATTR_NONNULL || own->kind == ATTR_NOFPCLASS;
        if (is_condition && attribute_is_gained(set, own)) {
            LIST_PUSH(arena, *set, own);
            gains = true;
        }
    }
    return gains;
}

const Function *arguments_narrow(Arena *arena, const Function *source, const Function *target) {
    Function *narrowed = (Function *)inliner_apply(arena, source, (InstructionList){0});
    Draft draft = {.arena = arena, .function = narrowed, .position = source->global.position};
    draft.block = draft_new_block(&draft, NULL);
    InstructionList calls = calls_in_module(arena, target);
    AttributeSet *sets = ARENA_ARRAY(arena, AttributeSet, source->parameter_count);
    bool gains = false;
    for (uint32_t i = 0; i < source->parameter_count; i++) {
        sets[i] = source->attributes.parameters[i];
        gains |= take_conditions(arena, &sets[i], &target->attributes.parameters[i]);
        assume_among(&draft, source->parameters[i], constants_passed(arena, target, calls, i));
    }
    narrowed->attributes.parameters = sets;
    for (uint32_t i = 0; i < draft.block->instructions.count; i++)
        LIST_PUSH(arena, draft.opening, draft.block->instructions.items[i]);
    return gains || draft.opening.count > 0 ? draft_finish(&draft) : NULL;
}
