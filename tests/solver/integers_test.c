// The restatement over the integers loses no model, and pins down what it claims to.
#include "tests/term/random_terms.h"

#include "checker/solver/integers.h"
#include "checker/solver/smt.h"

static bool is_refuted(Smt *smt, Terms *terms, Term formula) {
    // A formula without arithmetic is not restated.
    Term sum = term_add(terms, input(terms, 2, 8), input(terms, 2, 9));
    formula = term_and(terms, formula, term_is_zero(terms, sum));
    bool is_linear = false;
    g_autofree char *commands = restate_over_integers(terms, formula, &is_linear);
    assert_non_null(commands);
    return smt_refutes(smt, commands, is_linear, &(int64_t){WORK_PER_SECOND});
}

// Copies of the operation on other variables each, so that one query tries many points.
static void check_points(Smt *smt, Terms *terms, GRand *random, TermShape shape, uint32_t count) {
    Term at_points = TERM_TRUE;
    Term all_right = TERM_TRUE;
    for (uint32_t point = 0; point < count; point++) {
        Model model = {.terms = terms};
        TermShape copy = shape;
        for (uint32_t i = 0; i < term_op_arity(shape.op); i++) {
            uint32_t width = term_width(terms, shape.operands[i]);
            Term value = random_constant(terms, random, width);
            copy.operands[i] =
                i == 1 && point % 2 ? value : input(terms, width, 10 + 3 * point + i);
            if (copy.operands[i] != value)
                model_set(&model, copy.operands[i], value);
            at_points = term_and(terms, at_points, term_eq(terms, copy.operands[i], value));
        }
        Term term = term_make(terms, copy);
        all_right = term_and(terms, all_right, term_eq(terms, term, term_evaluate(&model, term)));
        model_clear(&model);
    }
    if (is_refuted(smt, terms, term_and(terms, at_points, all_right)))
        fail_on_term("true values are refuted", terms, term_and(terms, at_points, all_right), NULL);
    bool is_exact = shape.width == 1 || (shape.op != TERM_AND && shape.op != TERM_XOR);
    if (is_exact && !is_refuted(smt, terms, term_and_not(terms, at_points, all_right)))
        fail_on_term("false values stand", terms, term_and_not(terms, at_points, all_right), NULL);
}

static void each_operation_has_its_value(void **state) {
    (void)state;
    static const uint32_t widths[] = {1, 2, 3, 8, 65};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Terms *terms = store_new(false);
    Smt *smt = smt_new(terms);
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        g_autoptr(GArray) shapes = integer_operations(terms, widths[i]);
        for (uint32_t j = 0; j < shapes->len; j++)
            check_points(smt, terms, random, g_array_index(shapes, TermShape, j),
                         widths[i] < 64 ? 10 : 3);
    }
    smt_free(smt);
    store_free(terms);
}

// The formula says that a term has the value that it takes somewhere, so it has a model.
static void formulas_with_models_are_not_refuted(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    Terms *terms = store_new(false);
    Smt *smt = smt_new(terms);
    for (uint32_t i = 0; i < 150; i++) {
        TermGenerator generator = {terms, random, 2 + i % 4, .input_count = 2};
        Model model = {.terms = terms};
        for (uint32_t j = 0; j < generator.input_count; j++)
            model_set(&model, input(terms, generator.input_width, j),
                      random_constant(terms, random, generator.input_width));
        Term formula = TERM_TRUE;
        for (int j = 0; j < 2; j++) {
            Term term = random_term(&generator, generator.input_width, 3);
            formula = term_and(terms, formula, term_eq(terms, term, term_evaluate(&model, term)));
        }
        if (is_refuted(smt, terms, formula))
            fail_on_term("a model is lost", terms, formula, &model);
        model_clear(&model);
    }
    smt_free(smt);
    store_free(terms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_operation_has_its_value),
        cmocka_unit_test(formulas_with_models_are_not_refuted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
