#include "checker/refine/replay.h"

#include "checker/explain/describe.h"
#include "checker/explain/simplify.h"
#include "semantics/shader/manner.h"
#include "semantics/term/evaluator.h"

enum {
    MOST_REPLAYS = 9,
    MOST_BLIND_REPLAYS = 6, // of samples, which differ without being made to
};

// Where the source is surely undefined, or else where it may be; null if that is not known.
static const Instruction *pitfall_of(const Behaviour *source) {
    for (uint32_t i = 0; i < source->hazards.count; i++)
        if (source->hazards.items[i].condition == TERM_TRUE)
            return source->hazards.items[i].instruction;
    return source->hazards.count ? source->hazards.items->instruction : NULL;
}

static bool replay_to_pitfall(Check *check, const Model *input, Precision precision,
                              Outcome *outcome, const Instruction **pitfall) {
    Model oracle = model_copy(input);
    oracle.filler = NULL;
    int64_t work = MAX(check->work / 4, WORK_PER_SECOND / 10), allowed = work;
    precision = (Precision){.most_readings = MANY_READINGS,
                            .unroll = precision.unroll,
                            .certain_rounds = precision.certain_rounds,
                            .most_terms = precision.most_terms,
                            .oracle = &oracle};
    Attempt attempt = attempt_begin(check, precision, &work);
    bool is_exact = attempt.problem && !undef_approximations(attempt.world->undef) &&
                    !attempt_may_miss_escape(&attempt, SIDE_SOURCE);
    GameResult result = is_exact ? game_play(attempt.game) : (GameResult){.end = GAME_UNDECIDED};
    if (result.end == GAME_BROKEN)
        *outcome =
            check->wants_only_reason
                ? (Outcome){VERDICT_REFUTED, .reason = describe_reason(attempt.problem, &result)}
                : describe_refutation(attempt.problem, &result);
    *pitfall = pitfall_of(attempt.source);
    attempt_end(&attempt);
    model_clear(&oracle);
    check->work -= allowed - work;
    return result.end == GAME_BROKEN;
}

bool replay(Check *check, const Model *input, Precision precision, Outcome *outcome) {
    const Instruction *pitfall;
    return replay_to_pitfall(check, input, precision, outcome, &pitfall);
}

static const char *why_not_replayed(Check *check, const Attempt *attempt,
                                    const Obligation *culprit) {
    const char *approximation = attempt->source->approximation ? attempt->source->approximation
                                                               : attempt->target->approximation;
    approximation = culprit->doubt ? culprit->doubt : approximation;
    if (!approximation && attempt->world->is_shader)
        approximation = FLOAT_PRECISION;
    if (!approximation)
        return "A mismatch was found in an approximation, and did not replay.";
    return arena_printf(check->terms->arena,
                        "The only mismatches found depend on %s, which is not modelled exactly.",
                        approximation);
}

static Term is_executed(Terms *terms, const Behaviour *side, const Instruction *instruction) {
    Term any = TERM_FALSE;
    for (uint32_t i = 0; i < side->enactments.count; i++) {
        const Enactment *enactment = &side->enactments.items[i];
        if (enactment->instruction == instruction)
            any = term_or(terms, any, term_and(terms, enactment->path, enactment->running));
    }
    return any;
}

// The solver would give the same input again. The next one keeps the source from its pitfall, or
// else breaks another obligation.
static void avoid_the_like(const Attempt *attempt, GameResult breach, const Instruction *pitfall) {
    Terms *terms = attempt->world->terms;
    Term falls = is_executed(terms, attempt->source, pitfall);
    if (falls == TERM_TRUE || term_has_marks(terms, falls, MARKS_OF_SOURCE) ||
        term_evaluate(breach.input, falls) != TERM_TRUE)
        falls = game_failure_of(attempt->game, breach.culprit);
    game_avoid(attempt->game, falls);
}

GameResult replay_breaches(Check *check, const Attempt *attempt, Precision precision,
                           Outcome *outcome) {
    GameResult result = {.end = GAME_UNDECIDED};
    for (uint32_t replays = 1; replays <= MOST_REPLAYS; replays++) {
        result = game_play(attempt->game);
        if (result.end != GAME_BROKEN)
            break;
        const Instruction *pitfall;
        if (replay_to_pitfall(check, result.input, precision, outcome, &pitfall)) {
            outcome->rung = result.rung;
            simplify_refutation(check, (Discovery){attempt, precision, result.input, replay},
                                outcome);
            break;
        }
        if (replays == 1)
            *outcome = outcome_unknown(why_not_replayed(check, attempt, result.culprit));
        if (replays >= MOST_BLIND_REPLAYS || strcmp(result.rung, "test") != 0)
            avoid_the_like(attempt, result, pitfall);
    }
    return result;
}
