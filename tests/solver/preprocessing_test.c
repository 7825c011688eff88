// The steps before the search give equivalent formulas.
#include "tests/term/random_terms.h"

#include "checker/solver/algebra.h"
#include "checker/solver/propagate.h"
#include "checker/solver/sweep.h"

// Equations and conditions, and then a term that is likely to contain them.
static Term formula_with_facts(TermGenerator *generator) {
    Terms *terms = generator->terms;
    Term formula = random_term(generator, 1, 4);
    for (int i = 0; i < 3; i++) {
        Term a = generator->remembered[g_rand_int_range(generator->random, 0, REMEMBERED_TERMS)];
        Term b = generator->remembered[g_rand_int_range(generator->random, 0, REMEMBERED_TERMS)];
        if (a && b && term_width(terms, a) == term_width(terms, b))
            formula = term_and(terms, formula, term_eq(terms, a, b));
        else if (a && term_width(terms, a) == 1)
            formula = i ? term_and(terms, formula, a) : term_and_not(terms, formula, a);
    }
    return formula;
}

static void propagation_keeps_the_models(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    uint32_t changed = 0;
    for (int i = 0; i < 5000; i++) {
        TermGenerator generator = {store_new(i % 2), random, 2 + i % 3 / 2, .input_count = 3};
        Terms *terms = generator.terms;
        Term formula = formula_with_facts(&generator);
        Term simplified = propagate_facts(terms, formula, &(Budget){INT32_MAX});
        changed += simplified != formula;
        terms->rewriting = false;
        assert_holds_always(terms, term_eq(terms, formula, simplified));
        store_free(terms);
    }
    assert_true(changed > 1000);
}

static Term random_polynomial(Terms *terms, GRand *random, uint32_t width, uint32_t depth) {
    static const TermOp ops[] = {TERM_ADD,  TERM_ADD,  TERM_ADD,   TERM_MUL,  TERM_MUL,
                                 TERM_MUL,  TERM_NOT,  TERM_SHL,   TERM_UREM, TERM_UDIV,
                                 TERM_SREM, TERM_SDIV, TERM_CONCAT};
    if (!depth)
        return g_rand_int_range(random, 0, 4) ? input(terms, width, g_rand_boolean(random))
                                              : random_constant(terms, random, width);
    TermOp op = ops[g_rand_int_range(random, 0, G_N_ELEMENTS(ops))];
    Term a = random_polynomial(terms, random, width, depth - 1);
    if (op == TERM_NOT)
        return term_not(terms, a);
    if (op == TERM_CONCAT)
        return term_concat(terms, term_zext(terms, a, width - 1),
                           random_constant(terms, random, 1));
    return term_binary(
        terms, op, a,
        random_polynomial(terms, random, width, g_rand_int_range(random, 0, (int)depth)));
}

// Many small polynomials side by side, so that some are equal.
static void merging_polynomials_keeps_the_values(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    uint32_t changed = 0;
    for (uint32_t i = 0; i < 300; i++) {
        Terms *terms = store_new(i % 2);
        uint32_t width = 2 + i % 3;
        Term all = TERM_TRUE;
        for (uint32_t j = 0; j < 30; j++) {
            Term a = random_polynomial(terms, random, width, 1 + j % 5);
            Term b = random_polynomial(terms, random, width, 1 + j % 2);
            all = term_concat(terms, all, j % 3 ? a : term_eq(terms, a, b));
        }
        Term merged = merge_equal_polynomials(terms, all, &(Budget){INT32_MAX});
        changed += merged != all;
        terms->rewriting = false;
        assert_holds_always(terms, term_eq(terms, all, merged));
        store_free(terms);
    }
    assert_true(changed > 100);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the type is that of a Decider
static Solved decide(void *context, Term formula, Budget *budget) {
    return solve_within(context, formula, &(int64_t){*budget / TICKS_PER_WORK});
}

static Term swept_fully(Terms *terms, Term root, bool uses_facts) {
    return sweep(&(Sweeper){terms, decide, terms, &(Budget){INT32_MAX}, INT32_MAX}, root,
                 uses_facts);
}

static void sweeping_keeps_the_values(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    uint32_t changed = 0;
    for (uint32_t i = 0; i < 150; i++) {
        TermGenerator generator = {store_new(true), random, 2 + i % 4, .input_count = 2};
        Terms *terms = generator.terms;
        Term all = TERM_TRUE;
        for (uint32_t j = 0; j < 40; j++)
            all = term_concat(terms, all,
                              random_term(&generator, j % 2 ? 1 : generator.input_width, 3));
        Term swept = swept_fully(terms, all, false);
        changed += swept != all;
        terms->rewriting = false;
        assert_holds_always(terms, term_eq(terms, all, swept));
        store_free(terms);
    }
    assert_true(changed > 50);
}

// The facts bound the terms that the rest is made of, and make more of those equal.
static void sweeping_under_facts_keeps_the_models(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    uint32_t changed = 0;
    for (uint32_t i = 0; i < 200; i++) {
        TermGenerator generator = {store_new(true), random, 5, .input_count = 2};
        Terms *terms = generator.terms;
        Term x = input(terms, 5, 0);
        Term sum = term_add(terms, x, input(terms, 5, 1));
        Term wide_sum =
            term_add(terms, term_zext(terms, x, 7), term_zext(terms, input(terms, 5, 1), 7));
        Term fits = term_eq(terms, term_zext(terms, sum, 7), wide_sum);
        Term fact = i % 2 ? fits : term_ule(terms, x, sum);
        Term bound = random_term(&generator, 7, 3);
        Term formula = term_and(
            terms, fact, term_or(terms, term_not(terms, fits), term_ult(terms, wide_sum, bound)));
        Term swept = swept_fully(terms, formula, true);
        changed += swept != formula;
        terms->rewriting = false;
        assert_holds_always(terms, term_eq(terms, formula, swept));
        store_free(terms);
    }
    assert_true(changed > 50);
}

// Each round of a hash function is spelled in two ways.
static void sweeping_merges_long_computations(void **state) {
    (void)state;
    Terms *terms = store_new(true);
    Term first = input(terms, 32, 0);
    Term second = first;
    for (uint32_t i = 1; i <= 50; i++) {
        Term word = input(terms, 32, i);
        Term mixed =
            term_and_not(terms, term_or(terms, second, word), term_and(terms, second, word));
        first = term_mul(terms, term_xor(terms, first, word), word);
        second = term_mul(terms, mixed, word);
        first = term_add(terms, first, term_reverse(terms, first, 8));
        second = term_add(terms, second, term_reverse(terms, second, 8));
    }
    assert_int_equal(swept_fully(terms, term_eq(terms, first, second), false), TERM_TRUE);
    store_free(terms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(propagation_keeps_the_models),
        cmocka_unit_test(merging_polynomials_keeps_the_values),
        cmocka_unit_test(sweeping_keeps_the_values),
        cmocka_unit_test(sweeping_under_facts_keeps_the_models),
        cmocka_unit_test(sweeping_merges_long_computations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
