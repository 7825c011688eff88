// The folder and the evaluator against Z3, for every operation.
#include "tests/term/term_support.h"

#include "checker/solver/smt.h"

#include <math.h>

enum {
    SAMPLES = 40
};

static void compare_with_z3(Smt *smt, Terms *terms, TermShape shape) {
    g_autoptr(GRand) random = g_rand_new_with_seed(shape.op + shape.width);
    Term symbolic = term_make(terms, shape);
    Term agreements[SAMPLES];
    Term all_agree = TERM_TRUE;
    Model model = {.terms = terms};
    for (int i = 0; i < SAMPLES; i++) {
        randomise_operands(terms, random, shape, &model);
        TermShape concrete = shape;
        for (uint32_t j = 0; j < term_op_arity(shape.op); j++)
            concrete.operands[j] = model_get(&model, shape.operands[j]);
        agreements[i] = term_eq(terms, term_make(terms, concrete), term_evaluate(&model, symbolic));
        all_agree = term_and(terms, all_agree, agreements[i]);
    }
    model_clear(&model);
    int64_t work = 10 * WORK_PER_SECOND;
    if (smt_check(smt, term_not(terms, all_agree), 0, &work, &model) == SOLVED_UNSAT)
        return;
    for (int i = 0; i < SAMPLES; i++)
        if (smt_check(smt, term_not(terms, agreements[i]), 0, &work, &model) != SOLVED_UNSAT)
            fail_on_term("Z3 gives another value", terms, agreements[i], NULL);
    fail_msg("Z3 does not decide %s", term_op_name(shape.op));
}

static void integer_operations_agree_with_z3(void **state) {
    (void)state;
    static const uint32_t widths[] = {1, 2, 7, 32, 63, 64, 65, 128, 200};
    Terms *terms = store_new(false);
    Smt *smt = smt_new(terms);
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        g_autoptr(GArray) shapes = integer_operations(terms, widths[i]);
        for (uint32_t j = 0; j < shapes->len; j++)
            compare_with_z3(smt, terms, g_array_index(shapes, TermShape, j));
    }
    smt_free(smt);
    store_free(terms);
}

static void float_operations_agree_with_z3(void **state) {
    (void)state;
    static const uint32_t formats[][4] = {
        {16, 5, 32, 8}, {16, 8, 16, 5}, {32, 8, 64, 11}, {64, 11, 128, 15}, {128, 15, 32, 8}};
    Terms *terms = store_new(false);
    Smt *smt = smt_new(terms);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        const uint32_t *format = formats[i];
        g_autoptr(GArray) shapes =
            float_operations(terms, format[0], format[1], format[2], format[3]);
        for (uint32_t j = 0; j < shapes->len; j++)
            if (g_array_index(shapes, TermShape, j).op != TERM_FREM)
                compare_with_z3(smt, terms, g_array_index(shapes, TermShape, j));
    }
    smt_free(smt);
    store_free(terms);
}

// Z3 has no fmod, so the C library is the oracle.
static void remainders_agree_with_the_c_library(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Terms *terms = store_new(true);
    for (int i = 0; i < 5000; i++) {
        TermShape shape = {.op = TERM_FREM, .width = 64, .parameter = 11};
        union {
            uint64_t bits;
            double number;
        } operands[2], expected;
        for (int j = 0; j < 2; j++) {
            shape.operands[j] = random_float(terms, random, 64, 11);
            operands[j].bits = *term_words(terms, shape.operands[j]);
        }
        expected.number = fmod(operands[0].number, operands[1].number);
        Term folded = term_make(terms, shape);
        assert_int_equal(*term_words(terms, folded),
                         isnan(expected.number) ? 0x7ff8000000000000 : expected.bits);
    }
    store_free(terms);
}

static void functions_are_tables_with_zero_elsewhere(void **state) {
    (void)state;
    Terms *terms = store_new(true);
    Term argument = input(terms, 8, 0);
    Term application = term_apply(terms, 8, MARK_INPUT, argument, "f");
    Model model = {.terms = terms};
    Term five = term_unsigned(terms, 8, 5);
    model_set(&model, model_point(terms, application, five), term_unsigned(terms, 8, 9));
    assert_int_equal(term_evaluate(&model, application), term_zero(terms, 8));
    model_set(&model, argument, five);
    assert_int_equal(term_evaluate(&model, application), term_unsigned(terms, 8, 9));

    Term choice = term_variable(terms, 8, MARK_SOURCE_CHOICE, "choice");
    Term chosen = term_apply(terms, 8, MARK_INPUT, choice, "f");
    Term specialised = model_specialise(&model, term_add(terms, chosen, argument), MARK_INPUT);
    Term expected =
        term_ite(terms, term_eq(terms, choice, five), term_unsigned(terms, 8, 14), five);
    assert_false(term_has_marks(terms, specialised, MARK_INPUT));
    assert_holds_always(terms, term_eq(terms, specialised, expected));
    model_clear(&model);
    store_free(terms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integer_operations_agree_with_z3),
        cmocka_unit_test(float_operations_agree_with_z3),
        cmocka_unit_test(remainders_agree_with_the_c_library),
        cmocka_unit_test(functions_are_tables_with_zero_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
