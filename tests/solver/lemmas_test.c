// Every lemma is true: for all operands at tiny widths, and for corners at real ones.
#include "tests/term/term_support.h"

#include "checker/solver/lemmas.h"
#include "semantics/term/float.h"

// With rewriting off the operation stays as it is given. All operands if `samples` is zero.
static void check_lemmas(Terms *terms, TermShape shape, uint32_t samples) {
    Term term = term_make(terms, shape);
    for (LemmaTier tier = 0; tier < LEMMA_TIERS; tier++) {
        Term lemma = (shape.op >= TERM_FADD ? float_lemma : integer_lemma)(terms, term, tier);
        if (samples)
            assert_holds_on_samples(terms, lemma, shape, samples);
        else
            assert_holds_always(terms, lemma);
    }
}

static bool is_dear(TermOp op) {
    return op >= TERM_MUL && op <= TERM_SREM;
}

static void integer_lemmas_hold(void **state) {
    (void)state;
    static const uint32_t widths[] = {1, 2, 3, 4, 5, 6, 7, 32, 64, 65};
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        Terms *terms = store_new(false);
        g_autoptr(GArray) shapes = integer_operations(terms, widths[i]);
        for (uint32_t j = 0; j < shapes->len; j++)
            if (is_dear(g_array_index(shapes, TermShape, j).op))
                check_lemmas(terms, g_array_index(shapes, TermShape, j), widths[i] < 8 ? 0 : 500);
        store_free(terms);
    }
}

// Linking lemmas look at what the operands are.
static void lemmas_about_nested_operations_hold(void **state) {
    (void)state;
    for (uint32_t width = 1; width <= 4; width++) {
        Terms *terms = store_new(false);
        g_autoptr(GArray) shapes = integer_operations(terms, width);
        for (uint32_t i = 0; i < shapes->len * shapes->len * 2; i++) {
            TermShape outer = g_array_index(shapes, TermShape, i / 2 / shapes->len);
            TermShape inner = g_array_index(shapes, TermShape, i / 2 % shapes->len);
            if (!is_dear(outer.op) || inner.width != width)
                continue;
            outer.operands[i % 2] = term_make(terms, inner);
            outer.operands[1 - i % 2] = input(terms, width, 2);
            check_lemmas(terms, outer, 0);
            outer.operands[1 - i % 2] = outer.operands[i % 2];
            check_lemmas(terms, outer, 0);
        }
        store_free(terms);
    }
}

static void float_lemmas_hold(void **state) {
    (void)state;
    static const uint32_t formats[][4] = {{4, 2, 9, 4},   {5, 2, 6, 4},   {5, 3, 8, 3},
                                          {7, 3, 10, 5},  {16, 5, 32, 8}, {32, 8, 64, 11},
                                          {64, 11, 16, 8}};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        const uint32_t *format = formats[i];
        Terms *terms = store_new(false);
        g_autoptr(GArray) shapes =
            float_operations(terms, format[0], format[1], format[2], format[3]);
        for (uint32_t j = 0; j < shapes->len; j++) {
            TermShape shape = g_array_index(shapes, TermShape, j);
            check_lemmas(terms, shape,
                         term_op_arity(shape.op) * shape.width <= 15 && format[0] < 8 ? 0 : 1000);
        }
        store_free(terms);
    }
}

// Each wide format has the least precision for which the lemma is made.
static void lemmas_about_narrowing_hold(void **state) {
    (void)state;
    static const FloatFormat formats[][2] = {
        {{4, 2}, {10, 4}}, {{6, 3}, {13, 5}}, {{6, 2}, {15, 5}}, {{6, 4}, {12, 6}}};
    static const TermOp ops[] = {TERM_FADD, TERM_FMUL, TERM_FDIV, TERM_FREM, TERM_FSQRT};
    for (size_t i = 0; i < G_N_ELEMENTS(formats) * G_N_ELEMENTS(ops); i++) {
        FloatFormat narrow = formats[i / G_N_ELEMENTS(ops)][0];
        FloatFormat wide = formats[i / G_N_ELEMENTS(ops)][1];
        Terms *terms = store_new(true);
        TermShape widened = {ops[i % G_N_ELEMENTS(ops)], wide.width, {0}, wide.exponent_bits};
        TermShape arbitrary = widened;
        for (uint32_t j = 0; j < term_op_arity(widened.op); j++) {
            widened.operands[j] = float_convert(terms, wide, narrow, input(terms, narrow.width, j));
            arbitrary.operands[j] = input(terms, wide.width, j);
        }
        TermShape narrowing = {TERM_FCONVERT,
                               narrow.width,
                               {float_abs(terms, term_make(terms, widened))},
                               term_float_parameter(narrow.exponent_bits, wide.exponent_bits)};
        Term lemma = float_lemma(terms, term_make(terms, narrowing), LEMMA_LINKING);
        assert_int_not_equal(lemma, TERM_TRUE);
        assert_holds_always(terms, lemma);
        narrowing.operands[0] = term_make(terms, arbitrary);
        lemma = float_lemma(terms, term_make(terms, narrowing), LEMMA_LINKING);
        assert_holds_on_samples(terms, lemma, arbitrary, 1000);
        store_free(terms);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integer_lemmas_hold),
        cmocka_unit_test(lemmas_about_nested_operations_hold),
        cmocka_unit_test(float_lemmas_hold),
        cmocka_unit_test(lemmas_about_narrowing_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
