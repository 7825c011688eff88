#include "tests/solver/notation.h"

#include "semantics/term/float.h"

#include <string.h>

typedef struct {
    Terms *terms;
    uint32_t width;
    const char *next;
} Reader;

static FloatFormat format_of(uint32_t width) {
    return (FloatFormat){width, width == 16 ? 5 : width == 32 ? 8 : width == 64 ? 11 : 15};
}

static Term read_leaf(const Reader *reader, const char *word) {
    if (g_ascii_isalpha(*word))
        return input(reader->terms, reader->width, *word);
    if (strchr(word, '.'))
        return float_of_double(reader->terms, format_of(reader->width), g_ascii_strtod(word, NULL));
    return term_signed(reader->terms, reader->width, g_ascii_strtoll(word, NULL, 0));
}

// X(name, term), over the operands a, b, c, the format of a, and n, the value of a constant b.
#define DERIVED(X)                                                                                 \
    X("or", term_or(terms, a, b))                                                                  \
    X("implies", term_implies(terms, a, b))                                                        \
    X("ne", term_ne(terms, a, b))                                                                  \
    X("ule", term_ule(terms, a, b))                                                                \
    X("sle", term_sle(terms, a, b))                                                                \
    X("sub", term_sub(terms, a, b))                                                                \
    X("neg", term_negate(terms, a))                                                                \
    X("abs", term_magnitude(terms, a))                                                             \
    X("ones", term_count_ones(terms, a))                                                           \
    X("ite", term_ite(terms, a, b, c))                                                             \
    X("zext", term_zext(terms, a, n))                                                              \
    X("sext", term_sext(terms, a, n))                                                              \
    X("uaddo", term_add_overflows(terms, a, b, false))                                             \
    X("saddo", term_add_overflows(terms, a, b, true))                                              \
    X("ssubo", term_sub_overflows(terms, a, b, true))                                              \
    X("f", term_apply(terms, term_width(terms, a), MARK_INPUT, a, "f"))                            \
    X("fneg", float_negate(terms, a))                                                              \
    X("fabs", float_abs(terms, a))                                                                 \
    X("isnan", float_is_nan(terms, format, a))                                                     \
    X("flt", float_less(terms, format, a, b))                                                      \
    X("feq", float_equal(terms, format, a, b))                                                     \
    X("floor", float_round(terms, format, a, ROUND_DOWN))                                          \
    X("fconvert", float_convert(terms, format_of(n), format, a))                                   \
    X("sfrom", float_of_integer(terms, format_of(n), a, true))                                     \
    X("sto", float_to_integer(terms, format, a, n, true))

static Term apply_named(Terms *terms, const char *name, Term a, Term b, Term c) {
    FloatFormat format = format_of(term_width(terms, a));
    uint32_t n = b && term_is_constant(terms, b) ? (uint32_t)*term_words(terms, b) : 0;
#define X(spelling, term)                                                                          \
    if (strcmp(name, spelling) == 0)                                                               \
        return term;
    DERIVED(X)
#undef X
    TermOp op = TERM_NOT;
    while (strcmp(name, term_op_name(op)) != 0)
        assert_true(op++ < TERM_WITH_NAN);
    if (op >= TERM_FADD)
        return term_make(terms, (TermShape){op, format.width, {a, b, c}, format.exponent_bits});
    return op == TERM_NOT ? term_not(terms, a) : term_binary(terms, op, a, b);
}

static char *read_word(Reader *reader) {
    size_t length = strcspn(reader->next, " )");
    reader->next += length;
    return g_strndup(reader->next - length, length);
}

static Term read_expression(Reader *reader) {
    bool is_list = *reader->next == '(';
    reader->next += is_list;
    g_autofree char *word = read_word(reader);
    if (!is_list)
        return read_leaf(reader, word);
    Term operands[3] = {NO_TERM};
    for (int i = 0; *reader->next++ == ' '; i++)
        operands[i] = read_expression(reader);
    return apply_named(reader->terms, word, operands[0], operands[1], operands[2]);
}

Term read_term(Terms *terms, uint32_t width, const char *text) {
    Reader reader = {terms, width, text};
    Term term = read_expression(&reader);
    assert_string_equal(reader.next, "");
    return term;
}
