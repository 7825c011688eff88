#include "checker/refine/game.h"

#include "checker/refine/cuts.h"
#include "checker/refine/focus.h"
#include "checker/refine/sampler.h"
#include "checker/refine/witness.h"
#include "checker/solver/dump.h"
#include "semantics/term/evaluator.h"

enum {
    PLAIN_SAMPLES = 32,
    IRREGULAR_SAMPLES = 32,
    MOST_SAMPLING_STEPS = 400000,
    MOST_RESPONSES = 400,
    MOST_STRATEGIES = 12,
    MOST_SOLVER_ROUNDS = 40,
    SHARES_FOR_ABSTRACTION = 10,
    PERCENT_FOR_FOCUS = 60,
    MOST_FAILURES_IN_FOCUS = 3,
    LEAST_WORK_FOR_PLAIN_INPUT = WORK_PER_SECOND / 20,
    TIMES_AS_MUCH_FOR_PLAIN_INPUT = 2,
};

struct Game {
    Problem *problem;
    Terms *terms;
    Defence defence;
    Sampler *sampler;
    Samples models;       // all that the game owns
    uint32_t next_sample; // those before it are served, or have been reported
    uint32_t responses, solver_rounds;
    bool plain_inputs_hold; // no counterexample is left among inputs without undef
    bool was_broken;
    Term avoided; // NO_TERM while a proof is looked for
};

Game *game_new(Problem *problem, Solver *solver, int64_t *work) {
    Game *game = ARENA_NEW(problem->world->terms->arena, Game);
    *game = (Game){.problem = problem, .terms = problem->world->terms};
    game->defence.problem = problem;
    game->defence.solver = solver;
    game->defence.work = work;
    return game;
}

void game_free(Game *game) {
    for (uint32_t i = 0; i < game->defence.strategies.count; i++)
        strategy_free(game->defence.strategies.items[i]);
    for (uint32_t i = 0; i < game->models.count; i++)
        model_clear(game->models.items[i]);
    if (game->sampler)
        sampler_free(game->sampler);
}

static Model *own_model(Game *game, Model model) {
    Model *owned = arena_copy(game->terms->arena, &model, sizeof model);
    LIST_PUSH(game->terms->arena, game->models, owned);
    return owned;
}

// Fewer for a large formula, so that testing stays cheap.
static void draw_samples(Game *game, Term formula) {
    if (game->sampler)
        return;
    game->sampler = sampler_new(game->problem->world, &formula, 1);
    uint32_t affordable = MAX(2, MOST_SAMPLING_STEPS / 2 / sampler_cost(game->sampler));
    uint32_t plain = MIN(affordable, sampler_count(game->sampler, PLAIN_SAMPLES));
    for (uint32_t i = 0; i < plain + MIN(affordable, IRREGULAR_SAMPLES); i++) {
        Model sample = sampler_model(game->sampler, i < plain ? i : i - plain, i >= plain);
        Model *owned = own_model(game, sample);
        LIST_PUSH(game->terms->arena, game->defence.samples, owned);
    }
}

// The first sample from `*next` on under which the formula holds, or null.
static Model *test(Game *game, Term formula, uint32_t *next) {
    draw_samples(game, formula);
    Evaluator *evaluator = evaluator_new(game->terms, &formula, 1);
    Model *found = NULL;
    for (; !found && *next < game->defence.samples.count; *next += !found) {
        evaluator_run(evaluator, game->defence.samples.items[*next], NULL);
        *game->defence.work -= (int64_t)evaluator_cost(evaluator) / EVALUATION_STEPS_PER_WORK;
        found = evaluator_holds(evaluator, formula) ? game->defence.samples.items[*next] : NULL;
    }
    evaluator_free(evaluator);
    return found;
}

static Term without_undef_input(void *context, Term original, TermShape shape) {
    const World *world = context;
    bool is_symbol = shape.op == TERM_VARIABLE || shape.op == TERM_APPLY;
    return is_symbol && world_hint(world, original).kind == INPUT_IS_UNDEF
               ? TERM_FALSE
               : term_make(world->terms, shape);
}

static Term likely_to_replay(Game *game, Term formula) {
    Term preferred =
        term_and_not(game->terms, world_preference(game->problem->world), game->problem->doubtful);
    return term_has_marks(game->terms, preferred, MARKS_OF_SOURCE)
               ? formula
               : term_and(game->terms, formula, preferred);
}

Term game_breach(Game *game) {
    return likely_to_replay(game, defence_fails(&game->defence));
}

static Term for_plain_inputs(Game *game, Term formula) {
    TermRewriter restriction = {MARK_INPUT, without_undef_input, game->problem->world, {0}};
    formula = term_rewrite(game->terms, &restriction, likely_to_replay(game, formula));
    term_map_clear(&restriction.done);
    return formula;
}

static Term zero_value(void *context, const Model *model, Term point) {
    (void)model;
    return term_like(context, point, 0);
}

// Fixes the zeros that the model implies for the formula, and lets the sampler pick any other
// value.
static Model *add_sample(Game *game, Model model, Term formula) {
    Model *sample = own_model(game, model);
    sample->filler = zero_value;
    sample->filler_context = game->terms;
    term_evaluate(sample, formula);
    Model random = sampler_model(game->sampler, game->defence.samples.count, false);
    sample->filler = random.filler;
    sample->filler_context = random.filler_context;
    LIST_PUSH(game->terms->arena, game->defence.samples, sample);
    return sample;
}

static Solved solve(Game *game, Term formula, int64_t most_work, Model *model) {
    int64_t allowed = MIN(most_work, *game->defence.work), left = allowed;
    *model = (Model){.terms = game->terms};
    Solved solved = solver_ask(game->defence.solver, "refinement", formula, &left, model);
    *game->defence.work -= allowed - left;
    return solved;
}

static bool holds_abstractly(Game *game) {
    static const uint32_t REACHES[] = {0, 2, 6};
    Solved solved = SOLVED_SAT;
    for (size_t i = 0; solved == SOLVED_SAT && i < G_N_ELEMENTS(REACHES); i++) {
        Term abstract = cuts_apply(game->defence.strategies.items[0], REACHES[i]);
        if (!abstract)
            return false;
        Model model;
        solved = solve(game, abstract, *game->defence.work / SHARES_FOR_ABSTRACTION, &model);
        model_clear(&model);
    }
    return solved == SOLVED_UNSAT;
}

// Settles the obligations of a large problem one at a time. True if that shrinks the formula.
static bool meets_obligations_in_focus(Game *game) {
    Strategy *strategy = game->defence.strategies.items[0];
    uint32_t count = game->problem->obligations.count, failures = 0;
    Focus focus = focus_new(game->terms, game->defence.solver, strategy->fronts[count].fails);
    int64_t allowed = *game->defence.work * PERCENT_FOR_FOCUS / 100, work = allowed;
    bool shrinks = false;
    for (uint32_t i = 0;
         focus_is_needed(&focus) && i < count && work > 0 && failures < MOST_FAILURES_IN_FOCUS;
         i++) {
        if (strategy->fronts[i].fails == TERM_FALSE)
            continue;
        Model model;
        int64_t share = work / MIN(count - i, MOST_FAILURES_IN_FOCUS), left = share;
        bool is_met = focus_ask(&focus, "obligation", strategy->fronts[i].fails, &left, &model) ==
                      SOLVED_UNSAT;
        model_clear(&model);
        work -= share - left;
        failures += !is_met;
        shrinks |= is_met;
        if (is_met)
            strategy->fronts[i].fails = TERM_FALSE;
    }
    *game->defence.work -= allowed - work;
    focus_free(&focus);
    return shrinks;
}

static bool is_plain_already(Game *game, Model *model, Term plain) {
    for (uint32_t i = 0; i < model->points.count; i++) {
        Term point = model->points.items[i];
        if (world_hint(game->problem->world, point).kind == INPUT_IS_UNDEF)
            model_set(model, point, TERM_FALSE);
    }
    return term_evaluate(model, plain) == TERM_TRUE;
}

// `any` is null, or a model of the formula itself.
static bool finds_plain_input(Game *game, Term formula, Term plain, const Model *any,
                              int64_t most_work) {
    Model model = any ? model_copy(any) : (Model){.terms = game->terms};
    bool is_found = any && is_plain_already(game, &model, plain);
    if (!is_found) {
        model_clear(&model);
        Solved solved = solve(game, plain, most_work, &model);
        game->plain_inputs_hold = solved == SOLVED_UNSAT || (solved == SOLVED_UNKNOWN && !any);
        is_found = solved == SOLVED_SAT;
    }
    if (is_found)
        add_sample(game, model, formula);
    else
        model_clear(&model);
    return is_found;
}

// Most proofs need one query, so that comes first. A counterexample reads better without undef, so
// one with it is taken only when no other is found soon.
static Solved attack(Game *game, Term formula, const char **rung) {
    Term plain = for_plain_inputs(game, formula);
    int64_t before = *game->defence.work;
    bool tries_plain = plain != formula && !game->plain_inputs_hold;
    *rung = "solve";
    if (tries_plain && game->avoided) {
        if (finds_plain_input(game, formula, plain, NULL, before * 3 / 4))
            return SOLVED_SAT;
        tries_plain = false;
    }
    Model model;
    Solved solved = solve(game, formula, tries_plain ? before * 3 / 4 : INT64_MAX, &model);
    int64_t left = *game->defence.work,
            soon = LEAST_WORK_FOR_PLAIN_INPUT + TIMES_AS_MUCH_FOR_PLAIN_INPUT * (before - left);
    if (tries_plain && solved != SOLVED_UNSAT &&
        finds_plain_input(game, formula, plain, solved == SOLVED_SAT ? &model : NULL,
                          solved == SOLVED_SAT ? MIN(soon, left / 4) : left)) {
        model_clear(&model);
        return SOLVED_SAT;
    }
    *rung = plain == formula ? "solve" : "solve with undef";
    if (solved == SOLVED_SAT)
        add_sample(game, model, formula);
    else
        model_clear(&model);
    return solved;
}

// Leaves the source's variables to the solver. Its one-time choices come before the target's
// readings, so where there are both, those keep their latest witnesses.
static Solved attack_with_quantifiers(Game *game) {
    Terms *terms = game->terms;
    const Problem *problem = game->problem;
    const Strategy *latest = game->defence.strategies.items[game->defence.strategies.count - 1];
    Term free = TERM_FALSE, fixed = TERM_FALSE;
    for (uint32_t i = 0; i < problem->obligations.count; i++) {
        free = term_or(terms, free, problem->obligations.items[i].fails);
        fixed = term_or(terms, fixed, latest->fronts[i].open);
    }
    free = term_and_not(terms, free, problem->excuse);
    fixed = term_and(terms, fixed, latest->fronts[problem->obligations.count].open);
    Term formula = term_has_marks(terms, free, MARK_TARGET_READING) ? fixed : free;
    Model model = {.terms = terms};
    solver_dump(game->defence.solver, "quantified", formula, MARKS_OF_SOURCE);
    Solved solved = solver_check_forall(game->defence.solver, formula, MARKS_OF_SOURCE,
                                        game->defence.work, &model);
    if (solved == SOLVED_SAT)
        add_sample(game, model, defence_fails(&game->defence));
    else
        model_clear(&model);
    return solved;
}

static bool defence_is_spent(const Game *game) {
    return game->responses >= MOST_RESPONSES || game->defence.strategies.count >= MOST_STRATEGIES ||
           game->solver_rounds >= MOST_SOLVER_ROUNDS;
}

static GameResult ended(Game *game, bool proved, const char *rung) {
    return (GameResult){proved && !game->was_broken ? GAME_PROVED : GAME_UNDECIDED, rung, NULL,
                        NULL};
}

static GameResult broken(Game *game, const char *rung, Model *input, const Obligation *culprit) {
    game->was_broken = true;
    game->next_sample++;
    return (GameResult){GAME_BROKEN, rung, input, culprit};
}

static GameResult last_resort(Game *game) {
    const char *rung = "solve with quantifiers";
    Solved solved = game->was_broken ? SOLVED_UNKNOWN : attack_with_quantifiers(game);
    if (solved == SOLVED_SAT) {
        Model *input = game->defence.samples.items[game->defence.samples.count - 1];
        const Obligation *culprit;
        if (term_evaluate(input, defence_fails(&game->defence)) == TERM_TRUE &&
            defence_respond(&game->defence, input, &culprit) == RESPONSE_NONE)
            return broken(game, rung, input, culprit);
    }
    return ended(game, solved == SOLVED_UNSAT, rung);
}

GameResult game_play(Game *game) {
    Defence *defence = &game->defence;
    const char *rung = "test";
    if (!game->problem->obligations.count)
        return ended(game, true, "rewrite");
    if (!defence->strategies.count) {
        Strategy *first = strategy_new(game->problem, (TermMap){0}, 0);
        LIST_PUSH(game->terms->arena, defence->strategies, first);
    }
    while (*defence->work > 0) {
        Term formula = defence_fails(defence);
        if (formula == TERM_FALSE)
            return ended(game, true, "rewrite");
        if (game->avoided)
            formula = term_and_not(game->terms, formula, game->avoided);
        if (defence_is_spent(game))
            return last_resort(game);
        Model *input = test(game, formula, &game->next_sample);
        if (!input) {
            bool is_first = !game->solver_rounds++ && !game->was_broken;
            if (is_first && holds_abstractly(game))
                return ended(game, true, "abstract");
            if (is_first && meets_obligations_in_focus(game)) {
                if (defence_fails(defence) == TERM_FALSE)
                    return ended(game, true, "focus");
                continue;
            }
            Solved solved = attack(game, formula, &rung);
            if (solved != SOLVED_SAT)
                return ended(game, solved == SOLVED_UNSAT, rung);
            continue;
        }
        const Obligation *culprit;
        Response response = defence_respond(defence, input, &culprit);
        if (response == RESPONSE_NONE)
            return broken(game, rung, input, culprit);
        game->responses++;
        game->next_sample += response == RESPONSE_UNKNOWN;
    }
    return ended(game, false, rung);
}

void game_avoid(Game *game, Term condition) {
    game->was_broken = true;
    game->avoided = game->avoided ? term_or(game->terms, game->avoided, condition) : condition;
}

Term game_failure_of(const Game *game, const Obligation *obligation) {
    const Strategy *latest = game->defence.strategies.items[game->defence.strategies.count - 1];
    return latest->fronts[obligation - game->problem->obligations.items].fails;
}

Solved game_is_possible(Game *game, Term condition, int64_t most_work) {
    Terms *terms = game->terms;
    Term formula = term_and_not(terms, condition, game->problem->undefined);
    if (term_is_constant(terms, formula))
        return formula == TERM_TRUE ? SOLVED_SAT : SOLVED_UNSAT;
    if (test(game, formula, &(uint32_t){0}))
        return SOLVED_SAT;
    // It may overdraw, so that a hard proof does not go without its qualification.
    Model model = {.terms = terms};
    int64_t left = most_work;
    Solved solved = solver_ask(game->defence.solver, "reachable", formula, &left, &model);
    *game->defence.work -= most_work - left;
    model_clear(&model);
    return solved;
}
