#include "checker/crossing/crossing.h"

#include "checker/crossing/attempt.h"
#include "checker/crossing/context.h"
#include "checker/crossing/inference.h"
#include "checker/crossing/sites.h"
#include "checker/pairs/contents.h"

typedef struct {
    Knowledge knowledge;
    Pair pair;
    const char *pipeline;
    RefineOptions options; // they announce nothing, since a counterexample may yet be set aside
} Crossing;

typedef struct {
    bool calls_definition, has_own_variable;
} Ties;

static void add_ties(Arena *arena, const Function *function, Ties *ties) {
    const uint8_t *usage = usage_within(arena, function);
    for (uint32_t i = 0; i < function->module->globals.count; i++) {
        const Global *global = function->module->globals.items[i];
        ties->calls_definition |= usage[i] & USAGE_CALLED;
        ties->has_own_variable |= usage[i] && global->kind == GLOBAL_VARIABLE &&
                                  global_is_local(global) && !global->constant;
    }
}

static bool is_settled(const CrossingAttempt *attempt) {
    return verdict_holds(attempt->outcome.verdict) || attempt->outcome.verdict == VERDICT_REFUTED;
}

static CrossingAttempt try_as_it_is(Crossing *crossing, double share) {
    RefineOptions options = crossing->options;
    options.timeout *= share;
    Unfolded pair = {.source = crossing->pair.source, .target = crossing->pair.target};
    return attempt_unfolded(&crossing->knowledge, &pair, &options);
}

// Leaves `best` as it is unless one of them settles the pair, or is the first to be tried.
static void try_unfolding(Crossing *crossing, CrossingAttempt *best) {
    Arena *arena = crossing->knowledge.arena;
    RefineOptions options = crossing->options;
    Unfolded last = {0};
    for (Reach reach = REACH_LOST; reach <= REACH_ALL && !(best->source && is_settled(best));
         reach++) {
        Unfolded pair =
            unfold_pair(arena, crossing->pair.source, crossing->pair.target, reach, &options);
        if (pair.source_sites.count + pair.target_sites == 0 ||
            (pair.source_sites.count == last.source_sites.count &&
             pair.target_sites == last.target_sites))
            continue;
        last = pair;
        options.timeout /= 2;
        CrossingAttempt attempt = attempt_unfolded(&crossing->knowledge, &pair, &options);
        if (!best->source || is_settled(&attempt))
            *best = attempt;
    }
}

// A solver that ran out of work would do no better on more code.
static bool is_out_of_work(const Outcome *outcome) {
    return outcome->advice.count > 0;
}

static CrossingAttempt try_all(Crossing *crossing, Ties ties) {
    Pair pair = crossing->pair;
    bool unfolds_first = crossing->knowledge.sight != SIGHT_FUNCTION &&
                         sites_lost(crossing->knowledge.arena, pair.source, pair.target).count > 0;
    CrossingAttempt best = unfolds_first ? (CrossingAttempt){0} : try_as_it_is(crossing, 1);
    if (ties.calls_definition && !is_out_of_work(&best.outcome))
        try_unfolding(crossing, &best);
    if (unfolds_first && !(best.source && is_settled(&best))) {
        CrossingAttempt plain = try_as_it_is(crossing, best.source ? 0.25 : 1);
        if (!best.source || is_settled(&plain))
            best = plain;
    }
    return best;
}

static Outcome unsupported(const Crossing *crossing, const char *obstacle) {
    const char *pass = crossing->pipeline ? crossing->pipeline : "a pass that crosses functions";
    return (Outcome){
        VERDICT_UNSUPPORTED,
        .detail = arena_printf(
            crossing->knowledge.arena,
            "Whether %s is right here depends on %s, which could not be checked.", pass, obstacle),
        .construct = pass, .line = crossing->pair.target->global.position.line, .in_target = true};
}

static void try_context(Crossing *crossing, CrossingAttempt *attempt) {
    RefineOptions options = crossing->options;
    options.timeout /= 2;
    Outcome outcome =
        context_check(&crossing->knowledge, crossing->pair.source, crossing->pair.target, &options);
    if (verdict_holds(outcome.verdict))
        *attempt = (CrossingAttempt){outcome, .source = attempt->source, attempt->target};
    else if (outcome.verdict != VERDICT_REFUTED && attempt->outcome.verdict == VERDICT_REFUTED)
        attempt->obstacle = "the callers of this function";
}

// The first counterexample stands if the search for a simpler one is cut short.
static Outcome polish(const Crossing *crossing, const CrossingAttempt *attempt,
                      const RefineOptions *options) {
    if (!options->simplifying.announce)
        return attempt->outcome;
    options->simplifying.announce(options->simplifying.context, &attempt->outcome);
    Outcome outcome =
        refine_check(crossing->knowledge.arena, attempt->source, attempt->target, options);
    return outcome.verdict == VERDICT_REFUTED ? outcome : attempt->outcome;
}

CrossingResult crossing_check(Arena *arena, Pair pair, const char *pipeline,
                              const RefineOptions *options) {
    Crossing crossing = {{arena, pair.source->module, pair.target->module,
                          .sight = pipeline_sight(pipeline, pair.source->module->language)},
                         pair,
                         pipeline,
                         *options};
    crossing.options.simplifying = (Simplifying){0};
    Ties ties = {0};
    add_ties(arena, pair.source, &ties);
    add_ties(arena, pair.target, &ties);
    if (!ties.calls_definition && !ties.has_own_variable && !global_is_local(&pair.target->global))
        return (CrossingResult){inference_check(arena, pair.source, pair.target, options), pair,
                                false};

    CrossingAttempt attempt = try_all(&crossing, ties);
    bool stands_alone = verdict_holds(attempt.outcome.verdict) && !ties.has_own_variable &&
                        attempt.source == pair.source;
    if (!verdict_holds(attempt.outcome.verdict) && !is_out_of_work(&attempt.outcome) &&
        context_may_matter(&crossing.knowledge, pair.source, pair.target))
        try_context(&crossing, &attempt);

    Outcome outcome = attempt.outcome;
    if (attempt.obstacle)
        outcome = unsupported(&crossing, attempt.obstacle);
    else if (outcome.verdict == VERDICT_REFUTED)
        outcome = polish(&crossing, &attempt, options);
    else if (outcome.verdict == VERDICT_UNKNOWN && pipeline &&
             crossing.knowledge.sight != SIGHT_FUNCTION && ties.calls_definition &&
             !is_out_of_work(&outcome))
        outcome = unsupported(&crossing, "the bodies of its callees");
    // `assay exec` runs the function as it is written.
    if (outcome.verdict == VERDICT_REFUTED && attempt.source != pair.source)
        outcome.counterexample.replay.is_partial = true;
    return (CrossingResult){outcome, {attempt.source, attempt.target}, !stands_alone};
}
