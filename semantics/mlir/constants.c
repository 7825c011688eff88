// Constants, which are written where they are used.
#include "ir/llvm/float_format.h"
#include "semantics/mlir/translator.h"

#include <errno.h>
#include <string.h>

enum {
    MOST_ELEMENTS = 1 << 16
};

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

static int64_t wrapped(uint64_t number, uint32_t bits) {
    uint64_t sign = (uint64_t)1 << (bits - 1);
    return (int64_t)(((number & (sign | (sign - 1))) ^ sign) - sign);
}

// One of up to 64 bits is signed and in range, however it was written. An index is cut to its
// width.
static const char *integer_literal(Translation *own, uint32_t bits, const char *literal) {
    const char *digits = literal + (*literal == '-');
    bool is_hexadecimal = g_str_has_prefix(digits, "0x");
    char *end;
    errno = 0;
    uint64_t number = g_ascii_strtoull(digits, &end, is_hexadecimal ? 16 : 10);
    if (*end || !g_ascii_isdigit(*digits) || (errno && bits <= 64))
        writer_fail(own->writer, "has %s, which is no i%u", literal, bits);
    if (bits > 64)
        return is_hexadecimal ? arena_printf(own->arena, "u%s", literal) : literal;
    if (bits == 1)
        return number & 1 ? "true" : "false";
    return arena_printf(own->arena, "%" G_GINT64_FORMAT,
                        wrapped(*literal == '-' ? -number : number, bits));
}

const char *constant_scalar(Translation *own, const MlirType *type, const char *literal) {
    if (type->kind == MLIR_TYPE_FLOAT)
        return float_literal(own, type, literal);
    if (type->kind != MLIR_TYPE_INTEGER && type->kind != MLIR_TYPE_INDEX)
        writer_refuse(own->writer, "a constant of %s", type->text);
    return integer_literal(own, scalar_bits(own->translator, type), literal);
}

// One literal alone stands for all.
typedef struct {
    TextList literals;
    uint32_t taken;
} Elements;

static const char *take_constant(Translation *own, const MlirType *type, Elements *from) {
    bool is_vector = type->kind == MLIR_TYPE_VECTOR, is_uniform = from->literals.count == 1;
    if (++from->taken > MOST_ELEMENTS)
        writer_refuse(own->writer, "a constant of more than %d elements", MOST_ELEMENTS);
    if (!is_vector && type->kind != MLIR_TYPE_ARRAY) {
        if (!is_uniform && from->taken > from->literals.count)
            writer_fail(own->writer, "has too few numbers");
        return constant_scalar(own, type, from->literals.items[is_uniform ? 0 : from->taken - 1]);
    }
    from->taken--;
    const char *element = core_type(own->translator, type->element);
    int64_t count = is_vector ? lanes_of(own->translator, type) : type->shape.items[0];
    if (!count)
        writer_refuse(own->writer, "a constant of %s", type->text);
    if (is_uniform && is_vector)
        return arena_printf(own->arena, "splat (%s %s)", element,
                            take_constant(own, type->element, from));
    TextList members = {0};
    for (int64_t i = 0; i < count; i++) {
        const char *member = take_constant(own, type->element, from);
        LIST_PUSH(own->arena, members, arena_printf(own->arena, "%s %s", element, member));
    }
    return arena_printf(own->arena, is_vector ? "<%s>" : "[%s]", list_text(own->arena, members));
}

static const MlirType *innermost(const MlirType *type) {
    return type->element ? innermost(type->element) : type;
}

// The llvm dialect lets the attribute have a type of its own. An index there has 64 bits.
static bool is_converted(const Translator *translator, const MlirType *written,
                         const MlirType *type) {
    if (written->kind == MLIR_TYPE_FLOAT || type->kind == MLIR_TYPE_FLOAT)
        return !mlir_types_equal(written, type);
    return (written->kind == MLIR_TYPE_INDEX ? 64 : written->bits) < scalar_bits(translator, type);
}

const char *constant_of(Translation *own, const MlirType *type, const MlirAttribute *value) {
    core_type(own->translator, type);
    if (value->kind != (type->element ? MLIR_ATTRIBUTE_NUMBERS : MLIR_ATTRIBUTE_NUMBER) ||
        (value->type && is_converted(own->translator, innermost(value->type), innermost(type))))
        writer_refuse(own->writer, "%s with such a value", own->syntax->name);
    if (!type->element)
        return constant_scalar(own, type, value->word);
    Elements from = {value->literals, 0};
    if (type->kind == MLIR_TYPE_ARRAY && from.literals.count == 1 &&
        !from.literals.items[0][strspn(from.literals.items[0], "0.e+")])
        return "zeroinitializer";
    const char *constant = take_constant(own, type, &from);
    if (from.taken < from.literals.count)
        writer_fail(own->writer, "has too many numbers");
    return constant;
}

void translate_constant(Translation *own) {
    const MlirType *type = result_type(own);
    const MlirAttribute *value = attribute_if_any(own, "value");
    expect_operands(own, 0);
    if (!value)
        writer_fail(own->writer, "needs the attribute value");
    const char *constant = constant_of(own, type, value);
    give_constant(own, constant,
                  type->element
                      ? arena_strndup(own->arena, value->text, strcspn(value->text, ">") + 1)
                  : type->kind == MLIR_TYPE_FLOAT ? value->word
                                                  : constant);
}

bool index_fits(const Translator *translator, int64_t number) {
    return wrapped((uint64_t)number, translator->index_bits) == number;
}

const char *index_constant(Translation *own, int64_t number) {
    const char *text = arena_printf(own->arena, "%" G_GINT64_FORMAT, number);
    if (!index_fits(own->translator, number))
        writer_refuse(own->writer, "%s with %s, which is too wide for an index", own->syntax->name,
                      text);
    return text;
}

bool is_known(const char *value, int64_t *number) {
    return g_ascii_string_to_signed(value, 10, G_MININT64, G_MAXINT64, number, NULL);
}
