// The solver on random formulas: with and without abstraction, against enumeration and against Z3.
#include "tests/term/random_terms.h"

#include "checker/solver/decide.h"
#include "checker/solver/guess.h"
#include "checker/solver/search.h"
#include "checker/solver/smt.h"
#include "checker/solver/split.h"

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

static Solved solve_by_cases(Terms *terms, Term formula) {
    Solver *solver = solver_new(terms);
    Model model = {.terms = terms};
    // Too little to start Z3, which has its own tests.
    Solved solved = decide_by_cases(solver, formula, 1, &(Budget){19000 * TICKS_PER_WORK}, &model);
    if (solved == SOLVED_SAT)
        assert_int_equal(term_evaluate(&model, formula), TERM_TRUE);
    model_clear(&model);
    solver_free(solver);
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
    uint32_t answers[SOLVED_UNKNOWN + 1] = {0};
    for (uint32_t round = 0; round < 400; round++) {
        const uint32_t *shape = inputs[round % G_N_ELEMENTS(inputs)];
        Terms *terms = store_new(round % 3);
        TermGenerator generator = {terms, random, shape[0], shape[1], .with_floats = shape[1] == 2};
        Term formula = random_formula(&generator);
        Solved expected = enumerate(terms, formula);
        expect(expected, solve(terms, formula), terms, formula);
        expect(expected, solve_without_abstraction(terms, formula), terms, formula);
        Solved by_cases = solve_by_cases(terms, formula);
        expect(expected, by_cases == SOLVED_UNKNOWN ? expected : by_cases, terms, formula);
        answers[by_cases]++;
        store_free(terms);
    }
    assert_true(answers[SOLVED_SAT] > 60 && answers[SOLVED_UNSAT] > 60);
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

// Few random formulas outlast the first search, so the later methods are called on them directly.
static void cases_and_components_cover_the_models(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    uint32_t split = 0;
    for (uint32_t round = 0; round < 500; round++) {
        Terms *terms = store_new(true);
        TermGenerator first = {terms, random, 2, .input_count = 2};
        TermGenerator second = {terms, random, 2 + round % 2, .input_count = 2};
        Term formula = random_formula(&first);
        formula = term_and(terms, formula, random_term(&second, 1, 4));
        Budget budget = INT32_MAX;
        g_autoptr(GArray) cases = choose_cases(terms, formula, &budget);
        Term covered = term_bool(!cases->len);
        for (uint32_t i = 0; i < cases->len; i++)
            covered = term_or(terms, covered, g_array_index(cases, Term, i));
        assert_holds_always(terms, term_implies(terms, formula, covered));
        Term rest = NO_TERM;
        Term largest = largest_component(terms, formula, &rest, &budget);
        assert_holds_always(terms, term_eq(terms, formula, term_and(terms, largest, rest)));
        assert_int_equal(enumerate(terms, formula) == SOLVED_SAT,
                         enumerate(terms, largest) == SOLVED_SAT &&
                             enumerate(terms, rest) == SOLVED_SAT);
        split += cases->len && rest != TERM_TRUE;
        store_free(terms);
    }
    assert_true(split > 10);
}

static void applications_of_one_function_stay_together(void **state) {
    (void)state;
    Terms *terms = store_new(true);
    Term image = term_apply(terms, 1, MARK_INPUT, input(terms, 8, 0), "f");
    Term formula =
        term_and_not(terms, image, term_apply(terms, 1, MARK_INPUT, input(terms, 8, 1), "f"));
    Term rest = NO_TERM;
    assert_int_equal(largest_component(terms, formula, &rest, &(Budget){INT32_MAX}), formula);
    assert_int_equal(rest, TERM_TRUE);
    store_free(terms);
}

static void guessed_and_narrow_models_are_models(void **state) {
    (void)state;
    static const uint32_t widths[] = {8, 32, 70};
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    uint32_t found[2] = {0};
    for (uint32_t round = 0; round < 200; round++) {
        Terms *terms = store_new(true);
        TermGenerator generator = {terms, random, widths[round % G_N_ELEMENTS(widths)], 3,
                                   .with_functions = true};
        Term formula = random_formula(&generator);
        Model model = {.terms = terms};
        Budget budget = 3000 * TICKS_PER_WORK;
        bool guesses = round % 2;
        Search *search = guesses ? NULL : search_new(terms, formula, SEARCH_NARROW, &budget);
        if (guesses ? guess_model(terms, formula, round, &budget, &model)
                    : search_run(search, 0, &model) == SOLVED_SAT) {
            assert_int_equal(term_evaluate(&model, formula), TERM_TRUE);
            found[guesses]++;
        }
        search_free(search);
        model_clear(&model);
        store_free(terms);
    }
    assert_true(found[false] > 10 && found[true] > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_agree_with_enumeration),
        cmocka_unit_test(answers_with_functions_agree_with_z3),
        cmocka_unit_test(cases_and_components_cover_the_models),
        cmocka_unit_test(applications_of_one_function_stay_together),
        cmocka_unit_test(guessed_and_narrow_models_are_models),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
