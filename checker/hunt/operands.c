// Mutations of one operand.
#include "checker/hunt/constants.h"
#include "checker/hunt/mutations.h"
#include "ir/cfg.h"

static const Type BOOLEAN = {TYPE_INTEGER, .bits = 1};

typedef struct {
    Instruction *user;
    const Value **value; // null if there is none
} Use;

static bool is_mask(Use use) {
    return use.user->opcode == OP_SHUFFLEVECTOR && use.value == &use.user->operands[2];
}

// Whether only a constant may stand there.
static bool is_immediate(Use use) {
    const Instruction *user = use.user;
    ptrdiff_t index = use.value - user->operands;
    const char *callee = callee_name(user);
    if (callee && g_str_has_prefix(callee, "llvm.")) {
        const Function *function = user->call->callee->global->function;
        // A declaration that a mutation has made has no attributes.
        return (index < function->parameter_count &&
                attribute_find(&function->attributes.parameters[index], ATTR_IMMARG)) ||
               (index > 0 && (*use.value)->kind == VALUE_BITS && (*use.value)->type->bits == 1);
    }
    return is_mask(use) || (user->opcode == OP_SWITCH && index > 0) ||
           (user->opcode == OP_GETELEMENTPTR && index > 1 && !value_is_local(*use.value));
}

static Use any_use(const Mutant *mutant) {
    Instruction *user = mutant_any_instruction(mutant);
    OpcodeForm form = opcode_form(user->opcode);
    if (user->operand_count == 0 || form == FORM_OTHER || form == FORM_ALLOCA)
        return (Use){0};
    return (Use){user, &user->operands[mutant_below(mutant, user->operand_count)]};
}

// One that may be any value of its type.
static Use any_free_use(const Mutant *mutant) {
    Use use = any_use(mutant);
    bool is_free =
        use.value && !is_immediate(use) &&
        (type_is_mutable((*use.value)->type) || (*use.value)->type->kind == TYPE_POINTER);
    return is_free ? use : (Use){0};
}

// Before which the operand is read.
static const Instruction *place_of(Use use) {
    return use.user->opcode == OP_PHI
               ? block_terminator(use.user->blocks[use.value - use.user->operands])
               : use.user;
}

bool mutate_constant(Mutant *mutant) {
    Use use = any_use(mutant);
    if (!use.value || !constant_is_plain(*use.value))
        return false;
    const Value *old = *use.value;
    if (is_mask(use)) {
        uint32_t lane = mutant_below(mutant, 2 * use.user->operands[0]->type->count);
        *use.value =
            constant_spoil_lane(mutant, old, constant_integer(mutant, old->type->element, lane));
    } else if (old->kind == VALUE_BITS && old->type->bits == 1) {
        *use.value = constant_integer(mutant, old->type, !old->words[0]);
    } else if (!is_immediate(use) || use.user->opcode == OP_SWITCH) {
        *use.value = constant_vary(mutant, old);
    }
    return *use.value != old;
}

bool mutate_lane(Mutant *mutant) {
    Use use = any_use(mutant);
    if (!use.value || (*use.value)->type->kind != TYPE_VECTOR || !constant_is_plain(*use.value) ||
        (is_immediate(use) && !is_mask(use)))
        return false;
    *use.value = constant_spoil_lane(mutant, *use.value, NULL);
    return true;
}

// Types that a mutation has made are not interned, and what typed pointers point to matters to opt.
static bool is_same_type(const Type *a, const Type *b) {
    return a == b || (type_is_mutable(a) && type_same_shape(a, b));
}

bool mutate_order(Mutant *mutant) {
    Use first = any_free_use(mutant);
    if (!first.value || first.user->opcode == OP_PHI)
        return false;
    Use second = {first.user,
                  &first.user->operands[mutant_below(mutant, first.user->operand_count)]};
    const Value *value = *first.value;
    if (value == *second.value || is_immediate(second) ||
        !is_same_type(value->type, (*second.value)->type))
        return false;
    *first.value = *second.value;
    *second.value = value;
    return true;
}

// One of the arguments and results of this type that are there at `place`, or null.
static const Value *any_local(const Mutant *mutant, const Type *type, const Instruction *place) {
    Arena *arena = mutant->draft.arena;
    const Function *function = mutant->draft.function;
    LIST(const Value *) found = {0};
    for (uint32_t i = 0; i < function->parameter_count; i++)
        if (is_same_type(function->parameters[i]->type, type))
            LIST_PUSH(arena, found, function->parameters[i]);
    const Cfg *cfg = cfg_build(arena, function);
    for (const Block *block = place->parent; block; block = cfg->nodes[block->index].dominator)
        for (const Instruction **at = block->instructions.items;
             *at != place && *at != block_terminator(block); at++)
            if (is_same_type((*at)->result.type, type))
                LIST_PUSH(arena, found, &(*at)->result);
    return found.count ? found.items[mutant_below(mutant, found.count)] : NULL;
}

static const Value *any_value(Mutant *mutant, const Type *type, const Instruction *place) {
    if (type_is_mutable(type) && mutant_one_in(mutant, 3))
        return constant_invent(mutant, type);
    const Value *local = mutant_one_in(mutant, 4) ? NULL : any_local(mutant, type, place);
    return local ? local : mutant_add_parameter(mutant, type);
}

bool mutate_operand(Mutant *mutant) {
    Use use = any_free_use(mutant);
    // Another result would leave the function with little to do.
    if (!use.value || use.user->opcode == OP_RET)
        return false;
    const Value *old = *use.value;
    *use.value = any_value(mutant, old->type, place_of(use));
    return *use.value != old;
}

static const Value *operation_on(Mutant *mutant, const Instruction *place, const Value *value) {
    static const Opcode ON_INTEGERS[] = {OP_ADD,  OP_SUB, OP_MUL, OP_SHL, OP_LSHR,
                                         OP_ASHR, OP_AND, OP_OR,  OP_XOR};
    const Type *type = value->type;
    bool is_float = type_scalar(type)->kind == TYPE_FLOAT;
    Opcode opcode = is_float ? OP_FNEG : MUTANT_PICK(mutant, ON_INTEGERS);
    const Value *operands[] = {value, NULL, NULL, NULL};
    if (!type_is_mutable(type) || mutant_one_in(mutant, 5)) {
        opcode = OP_SELECT;
        operands[0] = any_value(mutant, &BOOLEAN, place);
        bool is_first = mutant_one_in(mutant, 2);
        operands[is_first ? 1 : 2] = value;
        operands[is_first ? 2 : 1] = any_value(mutant, type, place);
    } else if (mutant_one_in(mutant, 8)) {
        opcode = OP_FREEZE;
    } else if (opcode == OP_SUB) {
        operands[0] = constant_integer(mutant, type, 0);
        operands[1] = value;
    } else if (!is_float) {
        operands[1] =
            opcode == OP_XOR ? constant_integer(mutant, type, -1) : any_value(mutant, type, place);
    }
    return &mutant_insert(mutant, place, opcode, type, operands)->result;
}

bool mutate_by_wrapping(Mutant *mutant) {
    Use use = any_free_use(mutant);
    if (!use.value || !value_is_local(*use.value))
        return false;
    *use.value = operation_on(mutant, place_of(use), *use.value);
    return true;
}

// Many folds ask whether a value has only one use.
bool mutate_by_another_use(Mutant *mutant) {
    Use use = any_free_use(mutant);
    if (!use.value || (*use.value)->kind != VALUE_INSTRUCTION ||
        !type_is_mutable((*use.value)->type))
        return false;
    Instruction *call =
        mutant_insert(mutant, place_of(use), OP_CALL, NULL, (const Value *[]){*use.value, NULL});
    mutant_redirect(mutant, call,
                    arena_printf(mutant->draft.arena, "observe.%s",
                                 mutant_type_suffix(mutant, (*use.value)->type)));
    return true;
}
