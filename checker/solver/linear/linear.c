#include "checker/solver/linear/linear.h"

#include "checker/solver/linear/engine.h"
#include "checker/solver/linear/translation.h"
#include "semantics/term/evaluator.h"
#include "semantics/term/rewrite.h"

enum {
    TICKS_TO_START = 20000,
    TICKS_PER_EVALUATION_STEP = 10,
    MOST_PINNINGS = 6,
};

struct Linear {
    Terms *terms;
    Term formula;
    System system;
    Translation translation;
    Engine engine;
    Evaluator *evaluator; // null until there is a model to check
    TermMap lemmas;       // those asserted
    uint32_t pinnings;
};

// An open term in the last solution.
typedef struct {
    Term term, assigned;
    TermShape operation; // with constants for operands
} Point;

Linear *linear_new(Terms *terms, Term formula, Budget *budget) {
    Linear *linear = g_new0(Linear, 1);
    *budget -= TICKS_TO_START;
    linear->terms = terms;
    linear->formula = formula;
    linear->system = system_new(arena_new(), budget);
    linear->translation = translation_new(terms, &linear->system, formula);
    linear->engine = engine_new(&linear->system);
    engine_assert(&linear->engine, translate(&linear->translation, formula));
    return linear;
}

void linear_free(Linear *linear) {
    if (!linear)
        return;
    if (linear->evaluator)
        evaluator_free(linear->evaluator);
    term_map_clear(&linear->lemmas);
    translation_free(&linear->translation);
    system_free(&linear->system);
    arena_free(linear->system.arena);
    g_free(linear);
}

bool linear_has_given_up(const Linear *linear) {
    return linear->engine.has_given_up;
}

static GArray *relevant_points(Linear *linear) {
    Terms *terms = linear->terms;
    GArray *points = g_array_new(false, false, sizeof(Point));
    for (uint32_t i = 0; i < linear->engine.relevant.count; i++) {
        Term term = linear->system.meanings.items[linear->engine.relevant.items[i]].open;
        if (!term)
            continue;
        Point point = {term, translation_value(&linear->translation, term),
                       term_shape(terms, open_operation(terms, term))};
        for (uint32_t j = 0; j < term_op_arity(point.operation.op); j++)
            point.operation.operands[j] =
                translation_value(&linear->translation, point.operation.operands[j]);
        g_array_append_val(points, point);
    }
    *linear->system.budget -= (int64_t)points->len * 2 * TICKS_PER_TERM_BUILT;
    return points;
}

// The lowest bit of the operation that the open term is.
static uint32_t offset_of(const Terms *terms, Term open) {
    return open_operation(terms, open) == open ? 0 : term_shape(terms, open).parameter;
}

static void set_symbol(Model *model, const Point *point) {
    Terms *terms = model->terms;
    Term symbol = open_operation(terms, point->term), value = point->assigned;
    if (point->operation.op == TERM_APPLY)
        symbol = model_point(terms, symbol, point->operation.operands[0]);
    if (open_operation(terms, point->term) != point->term) {
        value = term_zext(terms, value, point->operation.width);
        value = term_binary(terms, TERM_SHL, value,
                            term_like(terms, value, offset_of(terms, point->term)));
        value = term_or(terms, value, model_get(model, symbol));
    }
    if (term_is_constant(terms, value))
        model_set(model, symbol, value);
}

static Model read_inputs(Linear *linear, const GArray *points) {
    Model inputs = {.terms = linear->terms};
    for (uint32_t i = 0; i < linear->translation.flags.count; i++) {
        Term flag = linear->translation.flags.items[i];
        Wire wire = translation_wire(&linear->translation, flag);
        model_set(&inputs, flag, term_bool(trail_holds(&linear->engine.trail, wire)));
    }
    for (uint32_t i = 0; i < points->len; i++) {
        const Point *point = &g_array_index(points, Point, i);
        if (point->operation.op == TERM_VARIABLE || point->operation.op == TERM_APPLY)
            set_symbol(&inputs, point);
    }
    *linear->system.budget -= (int64_t)inputs.points.count * 2 * TICKS_PER_TERM_VISITED;
    return inputs;
}

static void evaluate(Linear *linear, Evaluator *evaluator, Model *inputs) {
    evaluator_run(evaluator, inputs, NULL);
    *linear->system.budget -= (int64_t)evaluator_cost(evaluator) * TICKS_PER_EVALUATION_STEP;
}

static bool satisfy_formula(Linear *linear, Model *inputs) {
    if (!linear->evaluator)
        linear->evaluator = evaluator_new(linear->terms, &linear->formula, 1);
    evaluate(linear, linear->evaluator, inputs);
    return evaluator_holds(linear->evaluator, linear->formula);
}

static bool learn(Linear *linear, Term lemma) {
    if (lemma == TERM_TRUE || term_map_get(&linear->lemmas, lemma))
        return false;
    term_map_put(&linear->lemmas, lemma, lemma);
    *linear->system.budget -= 8 * TICKS_PER_TERM_BUILT;
    engine_assert(&linear->engine, translate(&linear->translation, lemma));
    return true;
}

static Term congruence(Terms *terms, Term a, Term b) {
    TermShape x = term_shape(terms, open_operation(terms, a));
    TermShape y = term_shape(terms, open_operation(terms, b));
    Term premise = TERM_TRUE;
    for (uint32_t i = 0; i < term_op_arity(x.op); i++)
        premise = term_and(terms, premise, term_eq(terms, x.operands[i], y.operands[i]));
    return term_implies(terms, premise, term_eq(terms, a, b));
}

// The open term, with constants for operands.
static Term instance_of(Terms *terms, const Point *point, bool folds) {
    Term (*make)(Terms *, TermShape) = folds ? rewrite : term_intern;
    Term instance = make(terms, point->operation);
    TermShape slice = term_shape(terms, point->term);
    slice.operands[0] = instance;
    return open_operation(terms, point->term) == point->term ? instance : make(terms, slice);
}

static bool learn_congruences(Linear *linear, const GArray *points) {
    TermMap latest = {0};
    bool has_learned = false;
    for (uint32_t i = 0; i < points->len; i++) {
        const Point *point = &g_array_index(points, Point, i);
        Term instance = instance_of(linear->terms, point, false);
        uint32_t place = term_map_get(&latest, instance);
        const Point *other = place ? &g_array_index(points, Point, place - 1) : point;
        if (other->assigned != point->assigned)
            has_learned |= learn(linear, congruence(linear->terms, other->term, point->term));
        term_map_put(&latest, instance, i + 1);
    }
    term_map_clear(&latest);
    return has_learned;
}

static bool learn_lemmas(Linear *linear, const GArray *points) {
    bool has_learned = false;
    for (uint32_t i = 0; i < points->len; i++) {
        const Point *point = &g_array_index(points, Point, i);
        if (point->operation.op > TERM_READING &&
            instance_of(linear->terms, point, true) != point->assigned)
            has_learned |= learn(linear, linear_lemma(linear->terms, point->term));
    }
    return has_learned;
}

// With one operand fixed, these are linear.
static bool needs_one_pin(TermOp op) {
    return op >= TERM_AND && op <= TERM_ASHR;
}

// States an operation exactly for the operands that it has under the inputs, and wishes them to
// stay so. That proves little, but often leads to a model.
static bool pin(Linear *linear, Evaluator *evaluator, Term term) {
    Terms *terms = linear->terms;
    TermShape shape = term_shape(terms, term);
    Term premise = TERM_TRUE;
    for (uint32_t i = needs_one_pin(shape.op) && term_op_arity(shape.op) == 2 &&
                      !term_is_constant(terms, shape.operands[1]);
         i < term_op_arity(shape.op); i++) {
        Term value = evaluator_value(evaluator, shape.operands[i]);
        premise = term_and(terms, premise, term_eq(terms, shape.operands[i], value));
        shape.operands[i] = value;
    }
    Wire wish = translate(&linear->translation, premise);
    LIST_PUSH(linear->system.arena, linear->engine.wishes, wish);
    engine_assert(&linear->engine, WIRE_TRUE);
    return learn(linear, term_implies(terms, premise, term_eq(terms, term, rewrite(terms, shape))));
}

static bool pin_operations(Linear *linear, const GArray *points, Model *inputs) {
    g_autoptr(GArray) operations = g_array_new(false, false, sizeof(Term));
    for (uint32_t i = 0; i < points->len; i++) {
        const Point *point = &g_array_index(points, Point, i);
        if (point->operation.op > TERM_READING && point->operation.width <= WIDEST_WORD)
            g_array_append_val(operations, point->term);
    }
    if (!operations->len || linear->pinnings++ >= MOST_PINNINGS)
        return false;
    const Term *roots = &g_array_index(operations, Term, 0);
    Evaluator *evaluator = evaluator_new(linear->terms, roots, operations->len);
    evaluate(linear, evaluator, inputs);
    bool has_learned = false;
    linear->engine.wishes.count = 0;
    for (uint32_t i = 0; i < operations->len; i++)
        has_learned |= pin(linear, evaluator, roots[i]);
    evaluator_free(evaluator);
    return has_learned;
}

Solved linear_run(Linear *linear, Budget reserve, Model *model) {
    for (;;) {
        Solved solved = engine_solve(&linear->engine, reserve);
        if (solved != SOLVED_SAT)
            return solved;
        g_autoptr(GArray) points = relevant_points(linear);
        Model inputs = read_inputs(linear, points);
        bool holds = satisfy_formula(linear, &inputs);
        for (uint32_t i = 0; holds && i < inputs.points.count; i++)
            model_set(model, inputs.points.items[i], model_get(&inputs, inputs.points.items[i]));
        linear->engine.has_given_up = !holds && !learn_congruences(linear, points) &&
                                      !learn_lemmas(linear, points) &&
                                      !pin_operations(linear, points, &inputs);
        model_clear(&inputs);
        if (holds)
            return SOLVED_SAT;
    }
}
