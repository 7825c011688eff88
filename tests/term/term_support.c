#include "tests/term/term_support.h"

#include "semantics/term/fold.h"

Terms *store_new(bool rewriting) {
    Terms *terms = terms_new(arena_new());
    terms->rewriting = rewriting;
    return terms;
}

void store_free(Terms *terms) {
    Arena *arena = terms->arena;
    terms_free(terms);
    arena_free(arena);
}

Term input(Terms *terms, uint32_t width, uint32_t index) {
    return term_variable(terms, width, MARK_INPUT, "x%u.%u", width, index);
}

static Term copy_node(Terms *to, Terms *from, Term term, const TermMap *copies) {
    TermShape shape = term_shape(from, term);
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++)
        shape.operands[i] = term_map_get(copies, shape.operands[i]);
    if (shape.op == TERM_CONSTANT)
        return term_from_words(to, shape.width, term_words(from, term));
    if (shape.op != TERM_VARIABLE && shape.op != TERM_APPLY)
        return term_make(to, shape);
    const char *name = term_symbol_name(from, shape.parameter);
    return shape.op == TERM_VARIABLE
               ? term_variable(to, shape.width, MARK_INPUT, "%s", name)
               : term_apply(to, shape.width, MARK_INPUT, shape.operands[0], "%s", name);
}

Term copy_term(Terms *to, Terms *from, Term term) {
    uint32_t count = 0;
    g_autofree Term *nodes = term_collect(from, &term, 1, 0, &count);
    TermMap copies = {0};
    for (uint32_t i = 0; i < count; i++)
        term_map_put(&copies, nodes[i], copy_node(to, from, nodes[i], &copies));
    Term copy = term_map_get(&copies, term);
    term_map_clear(&copies);
    return copy;
}

void fail_on_term(const char *complaint, Terms *terms, Term term, Model *model) {
    uint32_t count = 0;
    g_autofree Term *nodes = term_collect(terms, &term, 1, 0, &count);
    for (uint32_t i = 0; i < count; i++) {
        TermShape shape = term_shape(terms, nodes[i]);
        print_error("t%u = %s i%u [%u]", nodes[i], term_op_name(shape.op), shape.width,
                    shape.parameter);
        for (uint32_t j = 0; j < term_op_arity(shape.op); j++)
            print_error(" t%u", shape.operands[j]);
        Term value = model ? term_evaluate(model, nodes[i]) : nodes[i];
        for (uint32_t j = words_for(shape.width); term_is_constant(terms, value) && j--;)
            print_error(" #%" G_GINT64_MODIFIER "x", term_words(terms, value)[j]);
        print_error("\n");
    }
    fail_msg("%s", complaint);
}

static void set_corner(mpz_t value, GRand *random, uint32_t width) {
    uint32_t bit = g_rand_int_range(random, 0, (int)width);
    mpz_set_ui(value, 0);
    switch (g_rand_int_range(random, 0, 6)) {
    case 0:
        mpz_set_si(value, g_rand_int_range(random, -3, 4));
        return;
    case 1:
        mpz_setbit(value, g_rand_boolean(random) ? bit : width - 1);
        mpz_add_ui(value, value, g_rand_int_range(random, 0, 4) == 0);
        break;
    case 2:
        for (uint32_t i = g_rand_int_range(random, 0, (int)bit + 1); i <= bit; i++)
            mpz_setbit(value, i);
        break;
    case 3:
        mpz_set_ui(value, g_rand_int_range(random, 0, (int)width + 2));
        return;
    default:
        for (uint32_t i = 0; i < width; i += 32) {
            mpz_mul_2exp(value, value, 32);
            mpz_add_ui(value, value, g_rand_int(random));
        }
    }
    if (g_rand_int_range(random, 0, 3) == 0)
        mpz_com(value, value);
}

// Clears `value`.
static Term take_constant(Terms *terms, mpz_t value, uint32_t width) {
    g_autofree uint64_t *words = g_new0(uint64_t, words_for(width));
    mpz_fdiv_r_2exp(value, value, width);
    mpz_export(words, NULL, -1, sizeof *words, 0, 0, value);
    mpz_clear(value);
    return term_from_words(terms, width, words);
}

Term random_constant(Terms *terms, GRand *random, uint32_t width) {
    mpz_t value;
    mpz_init(value);
    set_corner(value, random, width);
    return take_constant(terms, value, width);
}

Term random_float(Terms *terms, GRand *random, uint32_t width, uint32_t exponent_bits) {
    int fraction_bits = (int)(width - 1 - exponent_bits);
    int top = (int)low_mask(exponent_bits);
    const int anchors[] = {0, top / 4, top / 2, top / 2, top / 2, top / 4 * 3, top};
    int spread = g_rand_boolean(random) ? 1 : fraction_bits + 3;
    int exponent = anchors[g_rand_int_range(random, 0, G_N_ELEMENTS(anchors))];
    exponent += g_rand_int_range(random, -spread, spread + 1);
    mpz_t value;
    mpz_init(value);
    if (g_rand_int_range(random, 0, 5))
        set_corner(value, random, fraction_bits);
    mpz_fdiv_r_2exp(value, value, fraction_bits);
    unsigned high = CLAMP(exponent, 0, top) | g_rand_boolean(random) << exponent_bits;
    for (uint32_t i = 0; i <= exponent_bits; i++)
        if (high >> i & 1)
            mpz_setbit(value, fraction_bits + i);
    return take_constant(terms, value, width);
}

void randomise_operands(Terms *terms, GRand *random, TermShape shape, Model *model) {
    bool takes_floats = shape.op >= TERM_FADD && shape.op != TERM_FROM_UNSIGNED;
    uint32_t exponent_bits = shape.op == TERM_FCONVERT ? term_second_parameter(shape.parameter)
                                                       : term_exponent_bits(shape.parameter);
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++) {
        uint32_t width = term_width(terms, shape.operands[i]);
        model_set(model, shape.operands[i],
                  takes_floats ? random_float(terms, random, width, exponent_bits)
                               : random_constant(terms, random, width));
    }
}

static void start_assignment(Model *model, Term term) {
    Terms *terms = model->terms;
    uint32_t count = 0;
    g_autofree Term *nodes = term_collect(terms, &term, 1, 0, &count);
    for (uint32_t i = 0; i < count; i++)
        if (term_op(terms, nodes[i]) == TERM_VARIABLE)
            model_set(model, nodes[i], term_like(terms, nodes[i], 0));
}

bool next_assignment(Model *model, Term term) {
    Terms *terms = model->terms;
    if (!model->points.count) {
        start_assignment(model, term);
        return model->points.count;
    }
    for (uint32_t i = 0; i < model->points.count; i++) {
        Term variable = model->points.items[i];
        uint32_t width = term_width(terms, variable);
        uint64_t next = (*term_words(terms, model_get(model, variable)) + 1) & low_mask(width);
        model_set(model, variable, term_unsigned(terms, width, next));
        if (next)
            return true;
    }
    return false;
}

static void assert_holds_in(Evaluator *evaluator, Model *model, Term condition) {
    evaluator_run(evaluator, model, NULL);
    if (!evaluator_holds(evaluator, condition))
        fail_on_term("the last term is false", model->terms, condition, model);
}

void assert_holds_always(Terms *terms, Term condition) {
    Evaluator *evaluator = evaluator_new(terms, &condition, 1);
    Model model = {.terms = terms};
    do
        assert_holds_in(evaluator, &model, condition);
    while (next_assignment(&model, condition));
    model_clear(&model);
    evaluator_free(evaluator);
}

void assert_holds_on_samples(Terms *terms, Term condition, TermShape shape, uint32_t count) {
    g_autoptr(GRand) random = g_rand_new_with_seed(shape.op);
    Evaluator *evaluator = evaluator_new(terms, &condition, 1);
    Model model = {.terms = terms};
    for (uint32_t i = 0; i < count; i++) {
        randomise_operands(terms, random, shape, &model);
        assert_holds_in(evaluator, &model, condition);
    }
    model_clear(&model);
    evaluator_free(evaluator);
}

Solved solve_within(Terms *terms, Term formula, int64_t *work) {
    Solver *solver = solver_new(terms);
    Model model = {.terms = terms};
    Solved solved = solver_check(solver, formula, work, &model);
    if (solved == SOLVED_SAT && term_evaluate(&model, formula) != TERM_TRUE)
        fail_on_term("the model is none", terms, formula, &model);
    model_clear(&model);
    solver_free(solver);
    return solved;
}

static void add_operation(GArray *shapes, Terms *terms, TermOp op, uint32_t width,
                          uint32_t operand_width, uint32_t parameter) {
    TermShape shape = {.op = op, .width = width, .parameter = parameter};
    for (uint32_t i = 0; i < term_op_arity(op); i++)
        shape.operands[i] = input(terms, op == TERM_ITE && i == 0 ? 1 : operand_width, i);
    g_array_append_val(shapes, shape);
}

GArray *integer_operations(Terms *terms, uint32_t width) {
    GArray *shapes = g_array_new(false, false, sizeof(TermShape));
    for (TermOp op = TERM_NOT; op < TERM_FADD; op++) {
        bool is_test = op == TERM_EQ || op == TERM_ULT || op == TERM_SLT ||
                       op == TERM_UMUL_OVERFLOWS || op == TERM_SMUL_OVERFLOWS;
        if (op == TERM_EXTRACT)
            add_operation(shapes, terms, op, (width + 1) / 2, width, width / 3);
        else if (op == TERM_CONCAT || op == TERM_SEXT)
            add_operation(shapes, terms, op, 2 * width, width, 0);
        else
            add_operation(shapes, terms, op, is_test ? 1 : width, width, 0);
    }
    return shapes;
}

GArray *float_operations(Terms *terms, uint32_t width, uint32_t exponent_bits, uint32_t other_width,
                         uint32_t other_exponent_bits) {
    GArray *shapes = g_array_new(false, false, sizeof(TermShape));
    for (TermOp op = TERM_FADD; op <= TERM_FSQRT; op++)
        add_operation(shapes, terms, op, width, width, exponent_bits);
    for (Rounding rounding = ROUND_EVEN; rounding <= ROUND_TO_ZERO; rounding++)
        add_operation(shapes, terms, TERM_FROUND, width, width,
                      term_float_parameter(exponent_bits, rounding));
    add_operation(shapes, terms, TERM_FCONVERT, width, other_width,
                  term_float_parameter(exponent_bits, other_exponent_bits));
    add_operation(shapes, terms, TERM_FCONVERT, other_width, width,
                  term_float_parameter(other_exponent_bits, exponent_bits));
    const uint32_t integer_widths[] = {1, 2, other_width};
    for (size_t i = 0; i < G_N_ELEMENTS(integer_widths); i++) {
        add_operation(shapes, terms, TERM_FROM_UNSIGNED, width, integer_widths[i], exponent_bits);
        add_operation(shapes, terms, TERM_TO_UNSIGNED, integer_widths[i], width, exponent_bits);
    }
    add_operation(shapes, terms, TERM_WITH_NAN, width, width, exponent_bits);
    return shapes;
}
