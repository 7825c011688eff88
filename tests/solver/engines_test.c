// The solver on random formulas: with and without abstraction, against enumeration and against Z3.
#include "tests/term/random_terms.h"

#include "checker/solver/search.h"
#include "checker/solver/smt.h"

enum {
    PLENTY = 20 * WORK_PER_SECOND
};

static Solved solve(Terms *terms, Term formula) {
    return solve_within(terms, formula, &(int64_t){PLENTY});
}

static Solved solve_without_abstraction(Terms *terms, Term formula) {
    Model model = {.terms = terms};
    Budget budget = (Budget)PLENTY * TICKS_PER_WORK;
    Search *search = search_new(terms, formula, SEARCH_EAGER, &budget);
    Solved solved = search_run(search, 0, &model);
    search_free(search);
    model_clear(&model);
    return solved;
}

static Solved enumerate(Terms *terms, Term formula) {
    Evaluator *evaluator = evaluator_new(terms, &formula, 1);
    Model model = {.terms = terms};
    do
        evaluator_run(evaluator, &model, NULL);
    while (!evaluator_holds(evaluator, formula) && next_assignment(&model, formula));
    Solved solved = evaluator_holds(evaluator, formula) ? SOLVED_SAT : SOLVED_UNSAT;
    model_clear(&model);
    evaluator_free(evaluator);
    return solved;
}

// A conjunction of a few constraints has few models or none.
static Term random_formula(TermGenerator *generator) {
    Terms *terms = generator->terms;
    Term formula = random_term(generator, 1, 3);
    for (int i = 0; i < 2; i++) {
        Term a = random_term(generator, generator->input_width, 3);
        Term b = random_term(generator, generator->input_width, 2);
        formula = term_and(terms, formula, (i ? term_eq : term_ule)(terms, a, b));
    }
    return formula;
}

static void expect(Solved expected, Solved solved, Terms *terms, Term formula) {
    if (solved != expected)
        fail_on_term(expected == SOLVED_SAT ? "there is a model" : "there is no model", terms,
                     formula, NULL);
}

static void answers_agree_with_enumeration(void **state) {
    (void)state;
    static const uint32_t inputs[][2] = {{3, 3}, {4, 3}, {5, 2}, {6, 2}, {14, 1}};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    uint32_t answers[SOLVED_UNKNOWN] = {0};
    for (uint32_t round = 0; round < 600; round++) {
        const uint32_t *shape = inputs[round % G_N_ELEMENTS(inputs)];
        Terms *terms = store_new(round % 3);
        TermGenerator generator = {terms, random, shape[0], shape[1], .with_floats = shape[1] == 2};
        Term formula = random_formula(&generator);
        Solved expected = enumerate(terms, formula);
        expect(expected, solve(terms, formula), terms, formula);
        expect(expected, solve_without_abstraction(terms, formula), terms, formula);
        answers[expected]++;
        store_free(terms);
    }
    assert_true(answers[SOLVED_SAT] > 100 && answers[SOLVED_UNSAT] > 100);
}

static void answers_with_functions_agree_with_z3(void **state) {
    (void)state;
    static const uint32_t widths[] = {2, 3, 16};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    Terms *terms = store_new(true);
    Smt *smt = smt_new(terms);
    uint32_t answers[SOLVED_UNKNOWN + 1] = {0};
    for (uint32_t round = 0; round < 150; round++) {
        TermGenerator generator = {terms, random, widths[round % G_N_ELEMENTS(widths)], 2,
                                   .with_functions = true};
        Term formula = random_formula(&generator);
        formula = term_and(terms, formula, random_formula(&generator));
        Model model = {.terms = terms};
        Solved expected = smt_check(smt, formula, 0, &(int64_t){WORK_PER_SECOND / 4}, &model);
        if (expected == SOLVED_SAT)
            assert_int_equal(term_evaluate(&model, formula), TERM_TRUE);
        if (expected != SOLVED_UNKNOWN)
            expect(expected, solve(terms, formula), terms, formula);
        answers[expected]++;
        model_clear(&model);
    }
    assert_true(answers[SOLVED_SAT] > 30 && answers[SOLVED_UNSAT] > 30);
    smt_free(smt);
    store_free(terms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_agree_with_enumeration),
        cmocka_unit_test(answers_with_functions_agree_with_z3),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
