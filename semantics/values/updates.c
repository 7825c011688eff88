#include "semantics/values/updates.h"

#include "semantics/memory/spaces.h"
#include "semantics/values/floats.h"
#include "semantics/values/integers.h"
#include "semantics/values/selection.h"

#include <string.h>

typedef enum {
    UPDATE_NAND,
    UPDATE_INCREMENT,
    UPDATE_DECREMENT,
    UPDATE_SUBTRACT_IF_ABLE,
    UPDATE_SUBTRACT_TO_ZERO
} SpecialUpdate;

static Lane special_update(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Term old = in[0].bits, value = in[1].bits, zero = term_like(terms, old, 0),
         one = term_like(terms, old, 1), is_less = term_ult(terms, old, value);
    switch (operation->variant) {
    case UPDATE_NAND:
        return lane_of_bits(term_not(terms, term_and(terms, old, value)));
    case UPDATE_INCREMENT:
        return lane_of_bits(term_ite(terms, is_less, term_add(terms, old, one), zero));
    case UPDATE_DECREMENT:
        return lane_of_bits(
            term_ite(terms, term_or(terms, term_is_zero(terms, old), term_ult(terms, value, old)),
                     value, term_sub(terms, old, one)));
    default:
        return lane_of_bits(term_ite(terms, is_less,
                                     operation->variant == UPDATE_SUBTRACT_IF_ABLE ? old : zero,
                                     term_sub(terms, old, value)));
    }
}

static const struct {
    const char *name;
    TypeKind kind;
    uint32_t variant;
    LaneFunction function;
} UPDATES[] = {
    {"add", TYPE_INTEGER, OP_ADD, integer_arithmetic},
    {"sub", TYPE_INTEGER, OP_SUB, integer_arithmetic},
    {"and", TYPE_INTEGER, OP_AND, integer_logic},
    {"or", TYPE_INTEGER, OP_OR, integer_logic},
    {"xor", TYPE_INTEGER, OP_XOR, integer_logic},
    {"max", TYPE_INTEGER, ICMP_SGT, integer_extreme},
    {"min", TYPE_INTEGER, ICMP_SLT, integer_extreme},
    {"umax", TYPE_INTEGER, ICMP_UGT, integer_extreme},
    {"umin", TYPE_INTEGER, ICMP_ULT, integer_extreme},
    {"nand", TYPE_INTEGER, UPDATE_NAND, special_update},
    {"uinc_wrap", TYPE_INTEGER, UPDATE_INCREMENT, special_update},
    {"udec_wrap", TYPE_INTEGER, UPDATE_DECREMENT, special_update},
    {"usub_cond", TYPE_INTEGER, UPDATE_SUBTRACT_IF_ABLE, special_update},
    {"usub_sat", TYPE_INTEGER, UPDATE_SUBTRACT_TO_ZERO, special_update},
    {"fadd", TYPE_FLOAT, OP_FADD, floats_arithmetic},
    {"fsub", TYPE_FLOAT, OP_FSUB, floats_arithmetic},
    {"fmax", TYPE_FLOAT, EXTREME_NUM | EXTREME_GREATEST, floats_extreme},
    {"fmin", TYPE_FLOAT, EXTREME_NUM, floats_extreme},
    {"fmaximum", TYPE_FLOAT, EXTREME_PROPAGATING | EXTREME_GREATEST, floats_extreme},
    {"fminimum", TYPE_FLOAT, EXTREME_PROPAGATING, floats_extreme},
};

// An operation on the old value and the first value that the instruction gives.
static Operation on_old_value(const Operation *operation, Lanes old) {
    Arena *arena = operation->encoder->arena;
    const Type *types[] = {operation->types[1], operation->types[1]};
    Lanes operands[] = {old, operation->operands[1]};
    return (Operation){operation->encoder,
                       operation->terms,
                       operation->instruction,
                       .type = types[0],
                       .count = 2,
                       .types = arena_copy(arena, types, sizeof types),
                       .operands = arena_copy(arena, operands, sizeof operands)};
}

static Lanes modified(const Operation *operation, Lanes old) {
    const char *name = operation->instruction->atomic->operation;
    if (!strcmp(name, "xchg"))
        return operation->operands[1];
    Operation step = on_old_value(operation, old);
    for (size_t i = 0; i < G_N_ELEMENTS(UPDATES); i++) {
        step.variant = UPDATES[i].variant;
        if (!strcmp(name, UPDATES[i].name) && type_scalar(step.type)->kind == UPDATES[i].kind)
            return operation_map(&step, UPDATES[i].function);
    }
    encoder_unsupported(operation->encoder, "atomicrmw %s", name);
    return old;
}

// The comparison is made once. With poison it may go either way.
static Update exchanged(const Operation *operation, Lanes old) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    Operation comparison = on_old_value(operation, old);
    const Lanes *in = operation_read(&comparison);
    Lanes fixed = selection_fix_readings(encoder, (Lanes){(Lane[]){*in[0].items, *in[1].items}, 2});
    Lane held = fixed.items[0], expected = fixed.items[1];
    Term poison = term_or(terms, held.poison, expected.poison);
    Term succeeds = comparison.type->kind == TYPE_POINTER
                        ? space_same_address(encoder, comparison.type, held, expected)
                        : term_eq(terms, held.bits, expected.bits);
    if (poison != TERM_FALSE)
        succeeds =
            term_ite(terms, poison, encoder_choose(encoder, CHOICE_FREEZE, 1, held.bits), succeeds);
    if (operation->flags & FLAG_WEAK)
        succeeds = term_and_not(terms, succeeds,
                                encoder_choose(encoder, CHOICE_UNSPECIFIED, 1, held.bits));
    Lane result[] = {held, {succeeds, poison, NO_TERM}};
    return (Update){
        lanes_ite(terms, succeeds, operation->operands[2], lanes_of_one(encoder->arena, held)),
        succeeds, lanes_copy(encoder->arena, (Lanes){result, 2})};
}

Update update_of(const Operation *operation, Lanes old) {
    if (operation->instruction->opcode == OP_ATOMICRMW)
        return (Update){modified(operation, old), TERM_TRUE, old};
    if (old.count == 1)
        return exchanged(operation, old);
    encoder_unsupported(operation->encoder, "a cmpxchg of several lanes");
    return (Update){0};
}
