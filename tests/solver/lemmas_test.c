// Every lemma is true: for all operands at tiny widths, and for corners at real ones.
#include "tests/term/term_support.h"

#include "checker/solver/lemmas.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integer_lemmas_hold),
        cmocka_unit_test(lemmas_about_nested_operations_hold),
        cmocka_unit_test(float_lemmas_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
