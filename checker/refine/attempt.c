#include "checker/refine/attempt.h"

#include "checker/refine/pairing.h"
#include "semantics/memory/escape.h"

static bool is_encoded(const Behaviour *behaviour) {
    return !behaviour->unsupported.construct && !behaviour->too_large;
}

void attempt_end(Attempt *attempt) {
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
    check->latest_world = attempt.world;
    attempt.world->tracks_kept_bytes = !precision.follows_choices;
    EncodeOptions options = {.side = SIDE_TARGET,
                             .unroll = precision.unroll,
                             .certain_rounds = precision.certain_rounds,
                             .most_terms = precision.most_terms,
                             .steering = precision.steering};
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
Attempt attempt_begin(Check *check, Precision precision, int64_t *work) {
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

void attempt_list_assumptions(const Attempt *attempt, Outcome *outcome) {
    const Behaviour *sides[] = {attempt->source, attempt->target};
    for (size_t side = 0; side < G_N_ELEMENTS(sides); side++)
        for (uint32_t i = 0; i < sides[side]->assumes.count; i++)
            outcome_assume(attempt->world->terms->arena, outcome, sides[side]->assumes.items[i]);
}

bool attempt_may_miss_escape(const Attempt *attempt, Side side) {
    for (uint32_t i = 0; i < attempt->source->locals.count; i++) {
        const Local *pair[] = {attempt->source->locals.items[i],
                               attempt->source->locals.items[i]->partner};
        if (pair[SIDE_TARGET] && pair[!side]->exposure &&
            escape_may_be_missed(attempt->world->terms, pair[side]))
            return true;
    }
    return false;
}
