// Constants, which are written where they are used.
#include "ir/llvm/float_format.h"
#include "semantics/mlir/translator.h"

#include <string.h>

// As in MLIR's parser, a decimal is rounded to a double first, and hexadecimal gives the bits.
static const char *float_literal(Translation *own, const MlirType *type, const char *literal) {
    uint64_t words[2] = {0};
    char *end;
    if (g_str_has_prefix(literal, "0x")) {
        words[0] = g_ascii_strtoull(literal, &end, 16);
    } else {
        double number = g_ascii_strtod(literal, &end);
        memcpy(words, &number, sizeof number);
        if (type->float_kind != FLOAT_DOUBLE)
            float_from_double(type->float_kind, words[0], words);
    }
    if (*end || (type->bits < 64 && words[0] >> type->bits))
        writer_fail(own->writer, "has %s, which is no %s", literal, type->text);
    if (type->bits == 16)
        return arena_printf(own->arena, "0x%c%04X", type->float_kind == FLOAT_HALF ? 'H' : 'R',
                            (unsigned)words[0]);
    return arena_printf(own->arena, "0x%016" G_GINT64_MODIFIER "X",
                        type->bits == 32 ? float_single_to_double((uint32_t)words[0]) : words[0]);
}

const char *constant_scalar(Translation *own, const MlirType *type, const char *literal) {
    if (type->kind == MLIR_TYPE_FLOAT)
        return float_literal(own, type, literal);
    return g_str_has_prefix(literal, "0x") ? arena_printf(own->arena, "u%s", literal) : literal;
}

static const char *constant_vector(Translation *own, const MlirType *type,
                                   const TextList *literals) {
    const char *element = core_type(own->translator, type->element);
    if (literals->count == 1)
        return arena_printf(own->arena, "splat (%s %s)", element,
                            constant_scalar(own, type->element, literals->items[0]));
    if (literals->count != lanes_of(own->translator, type))
        writer_fail(own->writer, "does not have one number for each lane");
    const char *text = "";
    for (uint32_t i = 0; i < literals->count; i++)
        text = arena_printf(own->arena, "%s%s%s %s", text, i ? ", " : "", element,
                            constant_scalar(own, type->element, literals->items[i]));
    return arena_printf(own->arena, "<%s>", text);
}

// The llvm dialect lets the attribute have a type of its own.
static bool is_converted(const MlirAttribute *value, const MlirType *type) {
    const MlirType *own = value->type ? scalar_of(value->type) : NULL;
    return own && (own->kind == MLIR_TYPE_FLOAT || type->kind == MLIR_TYPE_FLOAT
                       ? strcmp(own->text, type->text) != 0
                       : scalar_bits(own) < scalar_bits(type));
}

void translate_constant(Translation *own) {
    const MlirType *type = result_type(own);
    bool is_vector = type->kind == MLIR_TYPE_VECTOR;
    core_type(own->translator, type);
    expect_operands(own, 0);
    const MlirAttribute *value =
        attribute_of(own, "value", is_vector ? MLIR_ATTRIBUTE_NUMBERS : MLIR_ATTRIBUTE_NUMBER);
    if (is_converted(value, scalar_of(type)))
        writer_refuse(own->writer, "%s of another type than its value", own->syntax->name);
    give_value(own, is_vector ? constant_vector(own, type, &value->literals)
                              : constant_scalar(own, type, value->word));
}
