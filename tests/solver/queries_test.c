// Queries that each method must settle within a budget, and the promises of solver.h.
#include "tests/solver/notation.h"

enum {
    SMALL_BUDGET = WORK_PER_SECOND / 10, // too little for the circuits
    LARGE_BUDGET = WORK_PER_SECOND
};

typedef struct {
    uint32_t width;
    const char *text;
} Claim;

// Solves the negation of each claim.
static void expect(Solved expected, int64_t budget, const Claim *claims, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Terms *terms = store_new(true);
        Term claim = read_term(terms, claims[i].width, claims[i].text);
        Solved solved = solve_within(terms, term_not(terms, claim), &(int64_t){budget});
        if (solved != expected)
            fail_msg("answer %d for %s", solved, claims[i].text);
        store_free(terms);
    }
}

static void algebra_proves_ring_identities(void **state) {
    (void)state;
    static const Claim claims[] = {
        {64, "(eq (mul x (add y z)) (add (mul x y) (mul x z)))"},
        {64, "(eq (mul (shl x z) y) (shl (mul x y) z))"},
        {64, "(eq (sub x (mul (sdiv x y) y)) (srem x y))"},
    };
    expect(SOLVED_UNSAT, 100, claims, G_N_ELEMENTS(claims));
}

static void linear_arithmetic_proves_facts_of_addresses(void **state) {
    (void)state;
    static const Claim claims[] = {
        {64, "(implies (and (and (ule x (add x z)) (ule y z)) (ult u y)) "
             "(ult (add x u) (add x z)))"},
        {64, "(implies (and (not (smulo x 12)) (and (sle 0 y) (slt y x))) "
             "(ule (add (mul y 12) 12) (mul x 12)))"},
        {64, "(implies (and (and (eq (and x 7) 0) (eq (and y 7) 0)) (ult x y)) (ule (add x 8) y))"},
    };
    expect(SOLVED_UNSAT, 2000, claims, G_N_ELEMENTS(claims));
}

static void congruence_and_lemmas_spare_the_circuits(void **state) {
    (void)state;
    static const Claim claims[] = {
        {64, "(implies (and (ule x y) (ule y x)) (eq (f (mul x z)) (f (mul z y))))"},
        {1024, "(implies (and (ule x 1) (ne x 0)) (eq (mul x z) z))"},
        {128, "(implies (and (feq x y) (flt 0.0 x)) (eq (fadd x z) (fadd z y)))"},
        {32, "(implies (and (ne y 0) (not (umulo x y))) (eq (udiv (mul x y) y) x))"},
        {32, "(implies (and (ne y 0) (not (smulo x y))) (eq (sdiv (mul x y) y) x))"},
        {32, "(implies (ne y 0) (eq (urem (urem x y) y) (urem x y)))"},
        {32, "(implies (and (sle 0 x) (sle 0 y)) (eq (sdiv x y) (udiv x y)))"},
        {32, "(eq (mul (abs x) (abs x)) (mul x x))"},
        {64, "(or (isnan (fadd x y)) (feq (fneg (fadd x y)) (fadd (fneg x) (fneg y))))"},
        {32, "(or (isnan (fadd x y)) (eq (fconvert (fadd (fconvert x 64) (fconvert y 64)) 32) "
             "(fadd x y)))"},
        {32, "(or (isnan (fmul x y)) (eq (fconvert (fmul (fconvert x 64) (fconvert y 64)) 32) "
             "(fmul x y)))"},
        {32, "(or (isnan (fdiv x y)) (eq (fconvert (fdiv (fconvert x 64) (fconvert y 64)) 32) "
             "(fdiv x y)))"},
        {32, "(or (isnan (fsqrt x)) (eq (fconvert (fsqrt (fconvert x 64)) 32) (fsqrt x)))"},
        {64, "(not (flt (fmul x x) 0.0))"},
        {64, "(implies (flt x y) (flt (fadd x (fneg y)) 0.0))"},
        {64, "(eq (frem x y) (frem x (fneg y)))"},
    };
    expect(SOLVED_UNSAT, SMALL_BUDGET, claims, G_N_ELEMENTS(claims));
}

static void circuits_prove_the_rest(void **state) {
    (void)state;
    static const Claim claims[] = {
        {32, "(eq (ult (udiv x 10) 7) (ult x 70))"},
        {64, "(eq (eq (ones x) 1) (and (ne x 0) (eq (and x (add x -1)) 0)))"},
        {64, "(eq (fadd x x) (fmul x 2.0))"},
        {64, "(eq (fdiv x 2.0) (fmul x 0.5))"},
        {32, "(eq (sto (sfrom x 64) 32) x)"},
        {32, "(or (isnan x) (eq (fconvert (floor (fconvert x 64)) 32) (floor x)))"},
    };
    expect(SOLVED_UNSAT, LARGE_BUDGET, claims, G_N_ELEMENTS(claims));
}

static void integers_prove_laws_of_division(void **state) {
    (void)state;
    static const Claim claims[] = {
        {64, "(eq (udiv (udiv x 1000) 1000) (udiv x 1000000))"},
        {32, "(eq (sdiv (sdiv x 12) 7) (sdiv x 84))"},
        {64, "(implies (not (smulo x 12)) (eq (sdiv (mul x 12) 36) (sdiv x 3)))"},
        {64, "(eq (add (urem x 299) (mul (urem (udiv x 299) 64) 299)) (urem x 19136))"},
        {32, "(implies (not (smulo x y)) (eq (sext (mul x y) 64) (mul (sext x 64) (sext y 64))))"},
        {64, "(implies (eq (urem x 24) 0) (eq (udiv x 24) (mul (lshr x 3) -6148914691236517205)))"},
    };
    expect(SOLVED_UNSAT, LARGE_BUDGET, claims, G_N_ELEMENTS(claims));
}

static void cases_prove_laws_of_shifts(void **state) {
    (void)state;
    static const Claim claims[] = {
        {64, "(implies (and (ult y 64) (eq (lshr (shl x y) y) x)) (not (umulo x (shl 1 y))))"},
        {32, "(implies (and (ult y 16) (ult z 16)) (eq (lshr (lshr x y) z) (udiv x (shl 1 (add y "
             "z)))))"},
        {64, "(eq (mul (ite (ult u v) x y) (add z 1)) (ite (ult u v) (add (mul x z) x) (add (mul y "
             "z) y)))"},
    };
    expect(SOLVED_UNSAT, LARGE_BUDGET, claims, G_N_ELEMENTS(claims));
}

static void false_claims_get_models(void **state) {
    (void)state;
    static const Claim claims[] = {
        {64, "(eq (f x) (f y))"},
        {64, "(ne (f (f x)) (add (f x) 1))"},
        {16, "(or (ne (mul x y) 221) (or (umulo x y) (or (ult x 2) (ult y 2))))"},
        {32, "(eq (sdiv (neg x) y) (neg (sdiv x y)))"},
        {32, "(ne (fmul x x) 2.25)"},
        {16, "(or (ne (frem x 3.0) 1.0) (flt x 100.0))"},
        {64, "(ne (fadd (fadd x y) z) (fadd x (fadd y 1.5)))"},
        {64, "(ne (fdiv x 3.0) (fmul x 0.1))"},
        {64, "(or (ne (frem x 3.0) 1.0) (flt x 5.0))"},
    };
    expect(SOLVED_SAT, LARGE_BUDGET, claims, G_N_ELEMENTS(claims));
}

// The product of two primes of 32 bits.
static const char HARD[] =
    "(and (eq (mul x y) 8539734250799242291) (and (not (umulo x y)) (and (ult 1 x) (ult 1 y))))";

static void the_budget_is_kept_and_repeats(void **state) {
    (void)state;
    int64_t left[2] = {LARGE_BUDGET / 5, LARGE_BUDGET / 5};
    for (int i = 0; i < 2; i++) {
        Terms *terms = store_new(true);
        assert_int_equal(solve_within(terms, read_term(terms, 64, HARD), &left[i]), SOLVED_UNKNOWN);
        store_free(terms);
    }
    assert_int_equal(left[0], left[1]);
    assert_in_range(ABS(left[0]), 0, LARGE_BUDGET / 100);
}

static void a_circuit_too_dear_is_not_built(void **state) {
    (void)state;
    Terms *terms = store_new(true);
    int64_t work = LARGE_BUDGET;
    Term formula = read_term(terms, 1024, "(and (eq (mul x x) 1522756) (ult 5000 (and x -256)))");
    formula = term_and(terms, formula, read_term(terms, 1024, "(eq (lshr x 1000) 77)"));
    assert_int_equal(solve_within(terms, formula, &work), SOLVED_UNKNOWN);
    assert_true(work > LARGE_BUDGET / 2);
    store_free(terms);
}

static void deep_terms_need_no_stack(void **state) {
    (void)state;
    Terms *terms = store_new(true);
    Term chain = input(terms, 1, 0);
    for (uint32_t i = 0; i < 50000; i++)
        chain = term_xor(terms, term_and(terms, chain, input(terms, 1, 1 + i % 97)),
                         input(terms, 1, 100 + i % 89));
    assert_int_equal(solve_within(terms, chain, &(int64_t){10 * LARGE_BUDGET}), SOLVED_SAT);
    store_free(terms);
}

static void quantifiers_range_over_marked_variables(void **state) {
    (void)state;
    Terms *terms = store_new(true);
    Solver *solver = solver_new(terms);
    Term x = input(terms, 8, 0);
    Term choice = term_variable(terms, 8, MARK_SOURCE_CHOICE, "choice");
    Term image = term_apply(terms, 8, MARK_INPUT, x, "f");
    int64_t work = 5 * LARGE_BUDGET;
    Model model = {.terms = terms};
    Term no_sum_matches = term_ne(terms, term_add(terms, choice, x), image);
    assert_int_equal(solver_check_forall(solver, no_sum_matches, MARKS_OF_SOURCE, &work, &model),
                     SOLVED_UNSAT);
    Term no_double_matches = term_ne(terms, term_add(terms, choice, choice), image);
    assert_int_equal(solver_check_forall(solver, no_double_matches, MARKS_OF_SOURCE, &work, &model),
                     SOLVED_SAT);
    assert_int_equal(term_evaluate(&model, term_bit(terms, image, 0)), TERM_TRUE);
    assert_in_range(work, 1, 5 * LARGE_BUDGET - 1);
    model_clear(&model);
    solver_free(solver);
    store_free(terms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(algebra_proves_ring_identities),
        cmocka_unit_test(linear_arithmetic_proves_facts_of_addresses),
        cmocka_unit_test(congruence_and_lemmas_spare_the_circuits),
        cmocka_unit_test(circuits_prove_the_rest),
        cmocka_unit_test(integers_prove_laws_of_division),
        cmocka_unit_test(cases_prove_laws_of_shifts),
        cmocka_unit_test(false_claims_get_models),
        cmocka_unit_test(the_budget_is_kept_and_repeats),
        cmocka_unit_test(a_circuit_too_dear_is_not_built),
        cmocka_unit_test(deep_terms_need_no_stack),
        cmocka_unit_test(quantifiers_range_over_marked_variables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
