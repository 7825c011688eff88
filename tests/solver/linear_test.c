// Linear arithmetic on words, against enumeration, the evaluator and the circuits.
#include "tests/term/random_terms.h"

#include "checker/solver/linear/linear.h"
#include "checker/solver/search.h"

static Solved solve_linearly(Terms *terms, Term formula) {
    Model model = {.terms = terms};
    Budget budget = (Budget)WORK_PER_SECOND * TICKS_PER_WORK;
    Linear *linear = linear_new(terms, formula, &budget);
    Solved solved = linear_run(linear, 0, &model);
    linear_free(linear);
    if (solved == SOLVED_SAT)
        assert_int_equal(term_evaluate(&model, formula), TERM_TRUE);
    model_clear(&model);
    return solved;
}

static uint32_t rounds(uint32_t usual) {
    const char *asked = g_getenv("ASSAY_TEST_ROUNDS");
    return asked ? (uint32_t)g_ascii_strtoull(asked, NULL, 10) : usual;
}

static bool is_stated_exactly(TermShape shape, uint32_t operand_width, bool has_constant) {
    if (shape.op == TERM_AND || shape.op == TERM_XOR)
        return operand_width == 1;
    return operand_width > 1 && operand_width <= 33 &&
           (shape.op < TERM_MUL || (shape.op <= TERM_SMUL_OVERFLOWS && has_constant));
}

// The operands are pinned by inequalities, which the rewriter leaves alone.
static void check_point(GRand *random, Terms *terms, TermShape shape, bool has_constant) {
    Model model = {.terms = terms};
    Term at_point = TERM_TRUE;
    Term (*at_most)(Terms *, Term, Term) = g_rand_boolean(random) ? term_sle : term_ule;
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++) {
        Term *operand = &shape.operands[i];
        Term value = random_constant(terms, random, term_width(terms, *operand));
        if (i == 1 && has_constant)
            *operand = value;
        else
            model_set(&model, *operand, value);
        at_point = term_and(terms, at_point, at_most(terms, *operand, value));
        at_point = term_and(terms, at_point, at_most(terms, value, *operand));
    }
    Term term = term_make(terms, shape);
    Term is_right = term_eq(terms, term, term_evaluate(&model, term));
    if (solve_linearly(terms, term_and(terms, at_point, is_right)) == SOLVED_UNSAT)
        fail_on_term("the true value is refuted", terms, term, &model);
    if (is_stated_exactly(shape, term_width(terms, shape.operands[0]), has_constant) &&
        solve_linearly(terms, term_and_not(terms, at_point, is_right)) != SOLVED_UNSAT)
        fail_on_term("a false value stands", terms, term, &model);
    model_clear(&model);
}

static void each_operation_has_its_value(void **state) {
    (void)state;
    static const uint32_t widths[] = {1, 2, 3, 8, 32, 63, 64, 65};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        Terms *terms = store_new(false);
        g_autoptr(GArray) shapes = integer_operations(terms, widths[i]);
        for (uint32_t j = 0; j < shapes->len * 40; j++)
            check_point(random, terms, g_array_index(shapes, TermShape, j / 40), j % 2);
        store_free(terms);
    }
}

static void lemmas_hold(void **state) {
    (void)state;
    for (uint32_t width = 1; width <= 5; width++) {
        Terms *terms = store_new(false);
        g_autoptr(GArray) shapes = integer_operations(terms, width);
        for (uint32_t i = 0; i < shapes->len; i++)
            assert_holds_always(
                terms, linear_lemma(terms, term_make(terms, g_array_index(shapes, TermShape, i))));
        store_free(terms);
    }
}

// Sums, multiples, extensions, slices and selections of a few inputs.
static Term random_sum(TermGenerator *generator, uint32_t depth) {
    Terms *terms = generator->terms;
    GRand *random = generator->random;
    uint32_t width = generator->input_width, part = g_rand_int_range(random, 1, (int)width);
    if (!depth)
        return g_rand_int_range(random, 0, 4)
                   ? input(terms, width, g_rand_int_range(random, 0, (int)generator->input_count))
                   : random_constant(terms, random, width);
    Term a = random_sum(generator, g_rand_int_range(random, 0, (int)depth));
    Term b = random_sum(generator, depth - 1);
    Term small = term_like(terms, a, g_rand_int_range(random, -9, 10));
    switch (g_rand_int_range(random, 0, 10)) {
    case 0:
        return term_sext(terms, term_extract(terms, b, 0, part), width);
    case 1:
        return term_zext(terms, term_extract(terms, b, (width - part) / 2, part), width);
    case 2:
        return term_ite(terms, term_slt(terms, a, small), b, a);
    case 3:
        return term_mul(terms, b, small);
    case 4:
        return term_binary(terms, g_rand_int_range(random, TERM_UDIV, TERM_SREM + 1), b, small);
    case 5:
        return generator->with_functions
                   ? term_apply(terms, width, MARK_INPUT, term_concat(terms, a, b), "f%u", width)
                   : term_not(terms, b);
    case 6:
        return term_sub(terms, a, b);
    default:
        return term_add(terms, b, g_rand_boolean(random) ? a : small);
    }
}

static Term random_comparison(TermGenerator *generator, bool is_linear) {
    static const TermOp ops[] = {TERM_EQ, TERM_ULT, TERM_SLT};
    Term sides[2];
    for (int i = 0; i < 2; i++)
        sides[i] = is_linear ? random_sum(generator, 2 + i)
                             : random_term(generator, generator->input_width, 2 + i);
    Term comparison = term_binary(generator->terms, ops[g_rand_int_range(generator->random, 0, 3)],
                                  sides[0], sides[1]);
    return g_rand_boolean(generator->random) ? comparison : term_not(generator->terms, comparison);
}

static Term random_clauses(TermGenerator *generator, uint32_t count, bool is_linear) {
    Term formula = TERM_TRUE;
    for (uint32_t i = 0; i < count; i++) {
        Term clause = random_comparison(generator, is_linear);
        if (i % 3)
            clause = term_or(generator->terms, clause, random_comparison(generator, is_linear));
        formula = term_and(generator->terms, formula, clause);
    }
    return formula;
}

static void refutations_agree_with_the_circuits(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    uint32_t answers[SOLVED_UNKNOWN + 1] = {0}, count = rounds(600);
    for (uint32_t round = 0; round < count; round++) {
        Terms *terms = store_new(round % 5);
        TermGenerator generator = {terms, random, 2 + round % 7, 3, .with_functions = round % 2};
        Term formula = random_clauses(&generator, 4 + round % 11, round % 4);
        Solved solved = solve_linearly(terms, formula);
        Model model = {.terms = terms};
        Budget budget = (Budget)20 * WORK_PER_SECOND * TICKS_PER_WORK;
        Search *search = solved ? NULL : search_new(terms, formula, SEARCH_EAGER, &budget);
        if (search && search_run(search, 0, &model) != SOLVED_UNSAT)
            fail_on_term("a model is lost", terms, formula, &model);
        answers[solved]++;
        search_free(search);
        model_clear(&model);
        store_free(terms);
    }
    assert_true(answers[SOLVED_SAT] > count / 5 && answers[SOLVED_UNSAT] > count / 5);
}

// Each comparison is turned so that it holds on one input, which leaves few others.
static void wide_formulas_with_models_are_not_refuted(void **state) {
    (void)state;
    static const uint32_t widths[] = {16, 32, 63, 64, 64, 80, 128};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    uint32_t found = 0, count = rounds(400);
    for (uint32_t round = 0; round < count; round++) {
        Terms *terms = store_new(round % 5);
        TermGenerator generator = {terms, random, widths[round % G_N_ELEMENTS(widths)], 3,
                                   .with_functions = round % 2};
        Model model = {.terms = terms};
        for (uint32_t i = 0; i < generator.input_count; i++)
            model_set(&model, input(terms, generator.input_width, i),
                      random_constant(terms, random, generator.input_width));
        Term formula = TERM_TRUE;
        for (uint32_t i = 0; i < 3 + round % 11; i++) {
            Term term =
                i % 4 == 2 ? random_sum(&generator, 3) : random_comparison(&generator, round % 3);
            formula = term_and(terms, formula, term_eq(terms, term, term_evaluate(&model, term)));
        }
        Solved solved = solve_linearly(terms, formula);
        if (solved == SOLVED_UNSAT)
            fail_on_term("a model is lost", terms, formula, &model);
        found += solved == SOLVED_SAT;
        model_clear(&model);
        store_free(terms);
    }
    assert_true(found > count / 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_operation_has_its_value),
        cmocka_unit_test(lemmas_hold),
        cmocka_unit_test(refutations_agree_with_the_circuits),
        cmocka_unit_test(wide_formulas_with_models_are_not_refuted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
