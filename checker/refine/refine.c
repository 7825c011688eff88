// One check from end to end: encode, decide, replay.
#include "checker/refine/refine.h"

#include "checker/refine/describe.h"
#include "checker/refine/pairing.h"
#include "checker/refine/signature.h"

enum {
    DEFAULT_UNROLL = 2,
    FEW_READINGS = 12,
    MANY_READINGS = 256,
    MOST_REPLAYS = 6,
    TERMS_PER_SECOND = 600000,
    // The rest of the time is for reading, encoding, and machines slower than the one measured.
    PERCENT_OF_TIME_FOR_WORK = 70,
};

typedef struct {
    const Function *source, *target;
    const RefineOptions *options;
    Terms *terms;
    Solver *solver;
    int64_t work;
} Check;

// How one attempt encodes the pair.
typedef struct {
    bool follows_choices;
    uint32_t most_readings;
    uint32_t unroll;
    Model *oracle;
} Precision;

typedef struct {
    World *world;
    const Behaviour *source, *target;
    Problem *problem; // null if a side could not be encoded
    Game *game;
} Attempt;

static bool is_encoded(const Behaviour *behaviour) {
    return !behaviour->unsupported.construct && !behaviour->too_large;
}

static void attempt_end(Attempt *attempt) {
    if (attempt->problem) {
        game_free(attempt->game);
        problem_free(attempt->problem);
    }
    behaviour_free(attempt->source);
    behaviour_free(attempt->target);
    world_free(attempt->world);
}

// The target goes first, so that the source can imitate it.
static Attempt encode_pair(Check *check, Precision precision, const LocalPairing *pairing,
                           bool avoids_collisions) {
    Attempt attempt = {.world = world_new(check->terms, check->source, check->target,
                                          check->options->semantics, precision.most_readings,
                                          precision.oracle)};
    EncodeOptions options = {
        .side = SIDE_TARGET,
        .unroll = precision.unroll,
        .most_terms = (uint32_t)MIN(check->options->timeout * TERMS_PER_SECOND, INT32_MAX / 16)};
    attempt.target = encode_function(attempt.world, &options);
    options.side = SIDE_SOURCE;
    options.pairing = pairing;
    if (!precision.oracle && is_encoded(attempt.target)) {
        options.partner = attempt.target;
        options.follows_choices = precision.follows_choices;
        options.avoids_collisions = avoids_collisions;
    }
    attempt.source = encode_function(attempt.world, &options);
    return attempt;
}

static bool both_are_encoded(const Attempt *attempt) {
    return is_encoded(attempt->source) && is_encoded(attempt->target);
}

// How the source should place its blocks shows only once it has been encoded.
static Attempt attempt_begin(Check *check, Precision precision, int64_t *work) {
    Attempt attempt = encode_pair(check, precision, NULL, true);
    const LocalPairing *pairing =
        both_are_encoded(&attempt) ? pairing_by_exposure(check->terms, attempt.source,
                                                         attempt.target, precision.follows_choices)
                                   : NULL;
    if (pairing) {
        attempt_end(&attempt);
        attempt = encode_pair(check, precision, pairing, true);
    }
    if (attempt.source->avoidance_failed) {
        attempt_end(&attempt);
        attempt = encode_pair(check, precision, pairing, false);
    }
    Problem *problem = both_are_encoded(&attempt)
                           ? problem_new(attempt.world, attempt.source, attempt.target)
                           : NULL;
    // Looking into memory encodes some more, which can fail too.
    if (problem && both_are_encoded(&attempt)) {
        attempt.problem = problem;
        attempt.game = game_new(problem, check->solver, work);
    } else if (problem) {
        problem_free(problem);
    }
    return attempt;
}

static Outcome unknown(const char *detail) {
    return (Outcome){.verdict = VERDICT_UNKNOWN, .detail = detail};
}

static Outcome not_encoded(Check *check, const Attempt *attempt) {
    bool in_target = !attempt->source->unsupported.construct;
    Unsupported what = (in_target ? attempt->target : attempt->source)->unsupported;
    if (!what.construct)
        return unknown("The functions are too large to encode within the time limit.");
    return (Outcome){.verdict = VERDICT_UNSUPPORTED,
                     .detail =
                         arena_printf(check->terms->arena, "No semantics for %s.", what.construct),
                     .construct = what.construct,
                     .line = what.line,
                     .in_target = in_target};
}

// Runs both sides on the input alone, with every freedom of the source open.
static bool replay(Check *check, const Model *input, uint32_t unroll, Outcome *outcome) {
    Model oracle = model_copy(input);
    oracle.filler = NULL;
    int64_t work = MAX(check->work / 4, WORK_PER_SECOND / 10), allowed = work;
    Attempt attempt =
        attempt_begin(check, (Precision){false, MANY_READINGS, unroll, &oracle}, &work);
    bool is_exact = attempt.problem && !undef_approximations(attempt.world->undef);
    GameResult result = is_exact ? game_play(attempt.game) : (GameResult){.end = GAME_UNDECIDED};
    if (result.end == GAME_BROKEN)
        *outcome = describe_refutation(attempt.problem, &result);
    attempt_end(&attempt);
    model_clear(&oracle);
    check->work -= allowed - work;
    return result.end == GAME_BROKEN;
}

static void add_assumption(Arena *arena, Outcome *outcome, const char *assumption) {
    for (uint32_t i = 0; i < outcome->assumes.count; i++)
        if (!g_strcmp0(outcome->assumes.items[i], assumption))
            return;
    LIST_PUSH(arena, outcome->assumes, assumption);
}

// What a proof of every obligation amounts to.
static Outcome qualify_proof(Check *check, const Attempt *attempt, uint32_t unroll) {
    Terms *terms = check->terms;
    Term cut_off = attempt->problem->cut_off;
    Outcome outcome = {.verdict = VERDICT_PROVED};
    check->work = MAX(check->work / 4, WORK_PER_SECOND / 10);
    if (game_is_possible(attempt->game, cut_off) != SOLVED_UNSAT) {
        if (game_is_possible(attempt->game, term_not(terms, cut_off)) != SOLVED_SAT)
            return unknown("No defined run was found that ends within the loop bound.");
        outcome = (Outcome){.verdict = VERDICT_BOUNDED, .bound = unroll};
    } else {
        outcome.vacuous = game_is_possible(attempt->game, TERM_TRUE) == SOLVED_UNSAT;
    }
    const Behaviour *sides[] = {attempt->source, attempt->target};
    for (size_t side = 0; side < G_N_ELEMENTS(sides); side++)
        for (uint32_t i = 0; i < sides[side]->assumes.count; i++)
            add_assumption(terms->arena, &outcome, sides[side]->assumes.items[i]);
    if (check->options->semantics.undef == UNDEF_NONE)
        LIST_PUSH(terms->arena, outcome.assumes, "--undef none");
    return outcome;
}

static const char *why_not_replayed(Check *check, const Attempt *attempt,
                                    const Obligation *culprit) {
    const char *approximation = attempt->source->approximation ? attempt->source->approximation
                                                               : attempt->target->approximation;
    approximation = culprit->doubt ? culprit->doubt : approximation;
    if (!approximation)
        return "A mismatch was found in an approximation, and did not replay.";
    return arena_printf(check->terms->arena,
                        "The only mismatches found depend on %s, which is not modelled exactly.",
                        approximation);
}

// `*may_improve` says that a more precise encoding might settle what this one did not.
static Outcome decide(Check *check, Precision precision, bool *may_improve) {
    Attempt attempt = attempt_begin(check, precision, &check->work);
    Outcome outcome = attempt.problem ? unknown("The solver ran out of its budget of work.")
                                      : not_encoded(check, &attempt);
    GameResult result = {.end = GAME_UNDECIDED};
    for (uint32_t replays = 0; attempt.problem && replays < MOST_REPLAYS; replays++) {
        result = game_play(attempt.game);
        if (result.end == GAME_PROVED)
            outcome = qualify_proof(check, &attempt, precision.unroll);
        if (result.end != GAME_BROKEN || replay(check, result.input, precision.unroll, &outcome))
            break;
        outcome = unknown(why_not_replayed(check, &attempt, result.culprit));
    }
    if (outcome.verdict != VERDICT_UNKNOWN)
        outcome.rung = result.rung;
    *may_improve = attempt.problem && result.end != GAME_PROVED &&
                   outcome.verdict == VERDICT_UNKNOWN &&
                   (undef_approximations(attempt.world->undef) || attempt.source->locals.count ||
                    attempt.source->encoder->alias_classes.count > 1 ||
                    (attempt.source->choices.count && attempt.target->choices.count));
    attempt_end(&attempt);
    return outcome;
}

Outcome refine_check(Arena *arena, const Function *source, const Function *target,
                     const RefineOptions *options) {
    Outcome outcome;
    if (!signatures_are_compatible(arena, source, target, &outcome))
        return outcome;
    Check check = {
        source,  target,
        options, terms_new(arena),
        NULL,    (int64_t)(options->timeout * WORK_PER_SECOND * PERCENT_OF_TIME_FOR_WORK / 100)};
    check.solver = solver_new(check.terms);
    uint32_t unroll = options->unroll ? options->unroll : DEFAULT_UNROLL;
    bool may_improve;
    outcome = decide(&check, (Precision){true, FEW_READINGS, unroll, NULL}, &may_improve);
    if (may_improve && check.work > 0)
        outcome = decide(&check, (Precision){false, MANY_READINGS, unroll, NULL}, &may_improve);
    solver_free(check.solver);
    terms_free(check.terms);
    return outcome;
}
