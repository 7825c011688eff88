// The integer spelling of each float operation against the folder, which uses MPFR.
#include "tests/term/term_support.h"

#include "checker/solver/soft_float.h"

// Width and exponent bits, and then those of the format to convert to and from.
typedef uint32_t Formats[4];

// If `samples` is zero, on all operands, as long as those have at most twelve bits together.
static void compare_with_folder(const Formats formats, bool rewriting, uint32_t samples) {
    Terms *terms = store_new(rewriting);
    g_autoptr(GArray) shapes =
        float_operations(terms, formats[0], formats[1], formats[2], formats[3]);
    for (uint32_t i = 0; i < shapes->len; i++) {
        TermShape shape = g_array_index(shapes, TermShape, i);
        Term spelled = soft_float(terms, shape);
        if (!spelled) {
            assert_true(shape.op == TERM_FREM && formats[1] > 8);
            continue;
        }
        Term agrees = term_eq(terms, spelled, term_make(terms, shape));
        if (samples)
            assert_holds_on_samples(terms, agrees, shape, samples);
        else if (term_op_arity(shape.op) * shape.width > 12)
            assert_holds_on_samples(terms, agrees, shape, 4000);
        else
            assert_holds_always(terms, agrees);
    }
    store_free(terms);
}

static void tiny_formats_agree(void **state) {
    (void)state;
    static const Formats formats[] = {{4, 2, 9, 4}, {5, 2, 6, 4},  {5, 3, 8, 3},
                                      {6, 2, 8, 3}, {6, 4, 10, 3}, {7, 3, 10, 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        compare_with_folder(formats[i], i != 0, 0);
}

static void real_formats_agree_on_corners(void **state) {
    (void)state;
    static const Formats formats[] = {{16, 5, 32, 8},   {16, 8, 16, 5},   {32, 8, 16, 8},
                                      {32, 8, 64, 11},  {36, 12, 32, 8},  {64, 11, 16, 5},
                                      {64, 11, 68, 15}, {128, 15, 64, 11}};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        compare_with_folder(formats[i], true, formats[i][0] < 64 ? 600 : 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiny_formats_agree),
        cmocka_unit_test(real_formats_agree_on_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
