#include "checker/refine/path.h"

#include "checker/refine/witness.h"
#include "checker/solver/dump.h"
#include "semantics/memory/state.h"
#include "semantics/term/evaluator.h"

enum {
    WORK_PER_BRANCH = WORK_PER_SECOND / 100,
    WORK_PER_ATTEMPT = 100,
    MARKS_OF_LATER_PICKS = MARKS_OF_SOURCE | MARK_TARGET_READING | MARK_BOUND_READING,
};

static bool model_satisfies(Path *path, Term formula) {
    Evaluator *evaluator = evaluator_new(path->check->terms, &formula, 1);
    evaluator_run(evaluator, &path->model, NULL);
    path->check->work -= (int64_t)evaluator_cost(evaluator) / EVALUATION_STEPS_PER_WORK;
    bool holds = evaluator_holds(evaluator, formula);
    evaluator_free(evaluator);
    return holds;
}

Solved path_allows(Path *path, Term condition) {
    Check *check = path->check;
    Term formula = term_and(check->terms, path->assumed, condition);
    if (formula == TERM_FALSE || model_satisfies(path, formula))
        return formula == TERM_FALSE ? SOLVED_UNSAT : SOLVED_SAT;
    Model model = {.terms = check->terms};
    int64_t allowed = MIN(check->work, WORK_PER_BRANCH), left = allowed;
    Solved solved = solver_ask(check->solver, "path", formula, &left, &model);
    check->work -= allowed - left;
    model_clear(solved == SOLVED_SAT ? &path->model : &model);
    if (solved == SOLVED_SAT)
        path->model = model;
    return solved;
}

static void assume(Path *path, Encoder *encoder, Term fact) {
    path->assumed = term_and(encoder->terms, path->assumed, fact);
    world_add_fact(encoder->world, fact);
}

static Term note_known(Path *path, Term condition, bool holds) {
    term_map_put(&path->known, condition, term_bool(holds));
    term_map_put(&path->known, term_not(path->check->terms, condition), term_bool(!holds));
    return term_bool(holds);
}

static Term steer_target(Path *path, Encoder *encoder, Term condition, const Block *to) {
    Terms *terms = encoder->terms;
    Turn turn = {encoder->instruction, encoder->behaviour->steps, .to = to};
    if (path->turns_taken == path->turns.count) {
        path->navigate(path, encoder, condition, &turn);
        LIST_PUSH(terms->arena, path->turns, turn);
    }
    turn = path->turns.items[path->turns_taken++];
    path->has_strayed |= turn.terminator != encoder->instruction ||
                         turn.step != encoder->behaviour->steps || turn.to != to;
    if (turn.stops) {
        assume(path, encoder, term_not(terms, encoder_reached(encoder)));
        memory_edit(encoder)->running = TERM_FALSE;
        return TERM_FALSE;
    }
    assume(path, encoder, turn.goes_there ? condition : term_not(terms, condition));
    return note_known(path, condition, turn.goes_there);
}

// Within its forks, the source is kept only from a way that the path rules out.
static Term steer_source(Path *path, Encoder *encoder, const Guard *guard, Term condition) {
    Terms *terms = encoder->terms;
    Term here = term_and(terms, guard->path, encoder->state.memory->running);
    if (path->most_forks && path->forks >= path->most_forks) {
        bool holds = model_satisfies(path, condition);
        assume(path, encoder,
               term_implies(terms, here, holds ? condition : term_not(terms, condition)));
        return term_bool(holds);
    }
    bool may_hold = path_allows(path, term_and(terms, here, condition)) != SOLVED_UNSAT;
    bool may_fail = path_allows(path, term_and_not(terms, here, condition)) != SOLVED_UNSAT;
    if (!may_hold && !may_fail && guard == encoder->state.guard)
        memory_edit(encoder)->running = TERM_FALSE;
    path->forks += may_hold && may_fail;
    return may_hold && may_fail ? condition : term_bool(may_hold);
}

// A pair may be encoded several times over, and takes the same turns each time.
static Term steer(void *context, Encoder *encoder, const Guard *guard, Term condition,
                  const Block *to) {
    Path *path = context;
    if (path->world != encoder->world) {
        path->world = encoder->world;
        path->turns_taken = path->forks = 0;
        path->assumed = TERM_TRUE;
        term_map_clear(&path->known);
    }
    Term known = term_map_get(&path->known, condition);
    if (known || term_has_marks(encoder->terms, condition, MARKS_OF_LATER_PICKS))
        return known ? known : condition;
    return encoder->options.side == SIDE_TARGET ? steer_target(path, encoder, condition, to)
                                                : steer_source(path, encoder, guard, condition);
}

Attempt path_attempt(Path *path, Precision *precision) {
    Check *check = path->check;
    path->world = NULL;
    path->turns_taken = 0;
    path->model = (Model){.terms = check->terms};
    path->steering = (Steering){steer, path};
    precision->steering = &path->steering;
    uint32_t first_term = terms_effort(check->terms);
    Attempt attempt = attempt_begin(check, *precision, &check->work);
    check->work -= WORK_PER_ATTEMPT + (terms_effort(check->terms) - first_term) / TERMS_PER_WORK;
    path->has_strayed |= path->turns_taken != path->turns.count;
    term_map_clear(&path->known);
    model_clear(&path->model);
    return attempt;
}
