// Constants, which are written where they are used, and specialisation constants, which are inputs.
#include "ir/llvm/float_format.h"
#include "semantics/spirv/pointers.h"

#include <string.h>

const char *literal_of_bits(Arena *arena, const ShaderType *type, uint64_t bits) {
    bits &= UINT64_MAX >> (64 - type->bits);
    if (type->bits == 1)
        return bits ? "true" : "false";
    return type->is_float ? literal_of_float(arena,
                                             type->bits == 16   ? FLOAT_HALF
                                             : type->bits == 32 ? FLOAT_SINGLE
                                                                : FLOAT_DOUBLE,
                                             bits)
                          : arena_printf(arena, "%" G_GUINT64_FORMAT, bits);
}

const char *literal_of_number(Arena *arena, const ShaderType *type, double number) {
    uint64_t words[2] = {(uint64_t)(int64_t)number, 0};
    if (type->is_float)
        memcpy(words, &number, sizeof number);
    if (type->is_float && type->bits < 64)
        float_from_double(type->bits == 16 ? FLOAT_HALF : FLOAT_SINGLE, words[0], words);
    return literal_of_bits(arena, type, words[0]);
}

// A pipeline may give it any value, and otherwise it has its own.
static const char *specialised(Translation *own, uint32_t number, const char *otherwise) {
    const ShaderType *type = own->type;
    const char *name = arena_printf(own->arena, "SpecId %u", number);
    const char *label = name_to_show(own->arena, own->syntax);
    const char *is_set =
        outlet_scalar(own, arena_printf(own->arena, "%s is set", name),
                      arena_printf(own->arena, "whether %s is specialised", label), NULL);
    return spell_select(own, spell(own, LINE_PURE, "icmp ne i32 %s, 0", is_set), type->core,
                        outlet_scalar(own, name, label, type), otherwise);
}

static void scalar_constant(Translation *own) {
    const ShaderType *type = scalar_type_in(own, own->type, 0);
    uint64_t bits = own->core ? *own->core == '1' : word_at(own, 0);
    if (type->bits == 64)
        bits |= (uint64_t)word_at(own, 1) << 32;
    const char *literal = literal_of_bits(own->arena, type, bits);
    const uint32_t *number = decoration_of(own->syntax, NO_MEMBER, SpvDecorationSpecId);
    give_computed(own, 0, number ? specialised(own, *number, literal) : literal);
}

static void null_constant(Translation *own) {
    for (uint64_t i = 0; i < own->type->scalars; i++)
        give_lane(own, i, literal_of_bits(own->arena, scalar_type(own->type, i), 0));
}

static void computed_constant(Translation *own) {
    if (!own->first)
        instruction_as(own, word_at(own, 0), 1);
}

// Its scalars are undefined from the start.
static void undefined(Translation *own) {
    (void)own;
}

const InstructionRow CONSTANT_ROWS[] = {{SpvOpConstant, scalar_constant, NULL},
                                        {SpvOpConstantTrue, scalar_constant, "1"},
                                        {SpvOpConstantFalse, scalar_constant, "0"},
                                        {SpvOpSpecConstant, scalar_constant, NULL},
                                        {SpvOpSpecConstantTrue, scalar_constant, "1"},
                                        {SpvOpSpecConstantFalse, scalar_constant, "0"},
                                        {SpvOpConstantNull, null_constant, NULL},
                                        {SpvOpSpecConstantOp, computed_constant, NULL},
                                        {SpvOpUndef, undefined, NULL},
                                        {0}};
