// The simplifier: a term built with rewriting equals the same term built without it.
#include "tests/term/random_terms.h"

#include "checker/solver/smt.h"

enum {
    TERMS_PER_STORE = 50,
    SAMPLES = 24,
    Z3_WORK = WORK_PER_SECOND / 20
};

// That the two forms are equal, and that the bits said to be known are so. NO_TERM if no rule
// fired.
static Term claim_of_simplifier(Terms *plain, Term original) {
    Terms *simplifying = store_new(true);
    Term simplified = copy_term(simplifying, plain, original);
    TermNode node = simplifying->nodes[simplified];
    Term copy = copy_term(plain, simplifying, simplified);
    store_free(simplifying);
    Term claim = term_eq(plain, original, copy);
    if (node.shape.width > 64 || !(node.zeros | node.ones))
        return copy == original ? NO_TERM : claim;
    Term known =
        term_and(plain, original, term_unsigned(plain, node.shape.width, node.zeros | node.ones));
    return term_and(plain, claim,
                    term_eq(plain, known, term_unsigned(plain, node.shape.width, node.ones)));
}

static Term random_claim(TermGenerator *generator) {
    for (;;) {
        uint32_t width = g_rand_boolean(generator->random) ? 1 : generator->input_width;
        Term original = random_term(generator, width, g_rand_int_range(generator->random, 1, 5));
        Term claim = claim_of_simplifier(generator->terms, original);
        if (claim)
            return claim;
    }
}

static void sample(TermGenerator *generator, Term claim) {
    Terms *terms = generator->terms;
    Evaluator *evaluator = evaluator_new(terms, &claim, 1);
    Model model = {.terms = terms};
    for (int i = 0; i < SAMPLES; i++) {
        for (uint32_t j = 0; j < generator->input_count; j++)
            model_set(&model, input(terms, generator->input_width, j),
                      random_constant(terms, generator->random, generator->input_width));
        evaluator_run(evaluator, &model, NULL);
        if (!evaluator_holds(evaluator, claim))
            fail_on_term("a rule changes a value", terms, claim, &model);
    }
    model_clear(&model);
    evaluator_free(evaluator);
}

static void rules_keep_sampled_values(void **state) {
    (void)state;
    static const uint32_t widths[] = {2, 3, 4, 4, 5, 6, 8, 8, 32, 63, 64, 65, 130};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint32_t round = 0; round < 400; round++) {
        TermGenerator generator = {store_new(false), random, widths[round % G_N_ELEMENTS(widths)],
                                   3, .with_floats = round % G_N_ELEMENTS(widths) == 5};
        for (int i = 0; i < TERMS_PER_STORE; i++)
            sample(&generator, random_claim(&generator));
        store_free(generator.terms);
    }
}

// Returns how many of the batches Z3 proved. One query for a batch spares most of the set-up.
static uint32_t prove_batches(uint32_t width, uint32_t batch_count, uint32_t batch_size) {
    g_autoptr(GRand) random = g_rand_new_with_seed(width);
    Terms *terms = store_new(false);
    TermGenerator generator = {terms, random, width, 3, .with_functions = true};
    Smt *smt = smt_new(terms);
    uint32_t proved = 0;
    for (uint32_t batch = 0; batch < batch_count; batch++) {
        Term claims = TERM_TRUE;
        for (uint32_t i = 0; i < batch_size; i++)
            claims = term_and(terms, claims, random_claim(&generator));
        Model model = {.terms = terms};
        Solved solved =
            smt_check(smt, term_not(terms, claims), 0, &(int64_t){Z3_WORK * batch_size}, &model);
        if (solved == SOLVED_SAT)
            fail_on_term("Z3 refutes a rule", terms, claims, &model);
        proved += solved == SOLVED_UNSAT;
    }
    smt_free(smt);
    store_free(terms);
    return proved;
}

static void z3_proves_the_rules_at_small_widths(void **state) {
    (void)state;
    for (uint32_t width = 2; width <= 5; width++)
        assert_int_equal(prove_batches(width, 15, 30), 15);
}

static void z3_proves_the_rules_above_one_word(void **state) {
    (void)state;
    assert_in_range(prove_batches(66, 40, 1), 30, 40);
}

static void long_sums_and_products_keep_their_values(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    TermGenerator generator = {store_new(false), random, 16, .input_count = 60};
    Terms *terms = generator.terms;
    Term sum = input(terms, 16, 0);
    Term product = sum;
    for (uint32_t i = 1; i < generator.input_count; i++) {
        Term multiple = term_mul(terms, input(terms, 16, i), random_constant(terms, random, 16));
        sum = term_add(terms, sum, multiple);
        product = term_mul(terms, product, term_or(terms, multiple, term_unsigned(terms, 16, 1)));
        const Term originals[] = {sum, product, term_eq(terms, sum, multiple),
                                  term_mul(terms, sum, term_unsigned(terms, 16, 3))};
        for (size_t j = 0; j < G_N_ELEMENTS(originals); j++) {
            Term claim = claim_of_simplifier(terms, originals[j]);
            sample(&generator, claim ? claim : TERM_TRUE);
        }
    }
    store_free(terms);
}

// The constructors of build.h never ask for these, but term_rewrite may.
static void trivial_shapes_vanish(void **state) {
    (void)state;
    Terms *terms = store_new(true);
    Term x = input(terms, 8, 0);
    assert_int_equal(term_make(terms, (TermShape){TERM_EXTRACT, 8, {x}, 0}), x);
    assert_int_equal(term_make(terms, (TermShape){TERM_SEXT, 8, {x}, 0}), x);
    assert_int_equal(term_make(terms, (TermShape){TERM_READING, 8, {TERM_FALSE, x}, 0}), x);
    store_free(terms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_keep_sampled_values),
        cmocka_unit_test(z3_proves_the_rules_at_small_widths),
        cmocka_unit_test(z3_proves_the_rules_above_one_word),
        cmocka_unit_test(trivial_shapes_vanish),
        cmocka_unit_test(long_sums_and_products_keep_their_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
