// One check from end to end: encode, decide, replay.
#include "checker/refine/refine.h"

#include "checker/explain/undecided.h"
#include "checker/lockstep/lockstep.h"
#include "checker/refine/all_paths.h"
#include "checker/refine/long_runs.h"
#include "checker/refine/replay.h"
#include "checker/refine/scalable.h"
#include "checker/refine/scouting.h"
#include "checker/refine/shaders.h"
#include "checker/refine/signature.h"
#include "checker/solver/dump.h"

enum {
    DEFAULT_UNROLL = 2,
    FIRST_CERTAIN_ROUNDS = 8,
    DEEPEST_UNROLL = 64,
    // What following loops further than they must be may cost, in all and in one attempt.
    WORK_FOR_DEPTH = WORK_PER_SECOND / 25,
    TERMS_FOR_DEPTH = 20000,
    SMALL_PAIR = 50, // values and instructions
    FEWEST_BLOCKS_FOR_PATHS = 6,
    SMALL_FOR_VACUITY = 64,
    WORK_FOR_VACUITY = WORK_PER_SECOND / 200,
    LEAST_PERCENT_FOR_LOCKSTEP = 12,
    MOST_PERCENT_FOR_LOCKSTEP = 50,
    SLOTS_PER_PERCENT_FOR_LOCKSTEP = 8,
    SHARES_FOR_FIRST_LOOK = 16,
    SHARES_FOR_LOOK_WITHOUT_LOOPS = 7,
    PERCENT_FOR_INDUCTION = 55,
    SHARES_FOR_LONG_RUNS = 20,
    SHARES_FOR_SCOUTING = 8,

    // The rest of the time is for reading, encoding, and machines slower than the one measured.
    PERCENT_OF_TIME_FOR_WORK = 70,
};

static Outcome not_encoded(Check *check, const Attempt *attempt) {
    bool in_target = !attempt->source->unsupported.construct;
    Unsupported what = (in_target ? attempt->target : attempt->source)->unsupported;
    if (!what.construct)
        return outcome_unknown("The functions are too large to encode within the time limit.");
    return (Outcome){.verdict = VERDICT_UNSUPPORTED,
                     .detail =
                         arena_printf(check->terms->arena, "No semantics for %s.", what.construct),
                     .construct = what.construct,
                     .line = what.line,
                     .in_target = in_target};
}

// What another attempt might do better.
typedef enum {
    NEXT_NOTHING,
    NEXT_MORE_EXACT,
    NEXT_DEEPER
} Next;

// What a proof of every obligation amounts to.
static Outcome qualify_proof(Check *check, const Attempt *attempt, uint32_t unroll, Next *next) {
    Terms *terms = check->terms;
    Term cut_off = attempt->problem->cut_off;
    Outcome outcome = {.verdict = VERDICT_PROVED};
    if (game_is_possible(attempt->game, cut_off, WORK_PER_SECOND / 4) != SOLVED_UNSAT) {
        Solved ends = game_is_possible(attempt->game, term_not(terms, cut_off),
                                       MAX(check->work, WORK_FOR_DEPTH));
        *next = ends == SOLVED_UNKNOWN ? NEXT_NOTHING : NEXT_DEEPER;
        if (ends != SOLVED_SAT)
            return outcome_unknown("No defined run was found that ends within the loop bound.");
        outcome = (Outcome){.verdict = VERDICT_BOUNDED, .bound = unroll};
    } else {
        outcome.vacuous =
            game_is_possible(attempt->game, TERM_TRUE, WORK_PER_SECOND / 20) == SOLVED_UNSAT;
    }
    attempt_list_assumptions(attempt, &outcome);
    return outcome;
}

static bool is_inexact(const Attempt *attempt) {
    return undef_approximations(attempt->world->undef) || attempt->source->locals.count ||
           attempt->source->encoder->shared_memory_has_undef ||
           attempt->source->encoder->alias_classes.count > 1 ||
           (attempt->source->choices.count && attempt->target->choices.count);
}

static Outcome decide(Check *check, Precision precision, Next *next) {
    uint32_t first_term = terms_effort(check->terms);
    Attempt attempt = attempt_begin(check, precision, &check->work);
    check->work -= (terms_effort(check->terms) - first_term) / TERMS_PER_WORK;
    *next = NEXT_NOTHING;
    Outcome outcome = attempt.problem ? outcome_unknown("The solver ran out of its budget of work.")
                                      : not_encoded(check, &attempt);
    GameResult result = {.end = GAME_UNDECIDED};
    if (attempt.problem)
        result = replay_breaches(check, &attempt, precision, &outcome);
    if (result.end == GAME_PROVED) {
        outcome = qualify_proof(check, &attempt, precision.unroll, next);
        outcome.rung = outcome.verdict == VERDICT_UNKNOWN ? NULL : result.rung;
    }
    if (attempt.problem && result.end == GAME_UNDECIDED && check->work <= 0)
        undecided_describe(check, attempt.problem, &outcome);
    if (attempt.problem && result.end != GAME_PROVED && outcome.verdict == VERDICT_UNKNOWN &&
        is_inexact(&attempt))
        *next = NEXT_MORE_EXACT;
    attempt_end(&attempt);
    return outcome;
}

// First with the source doing as the target does, which is what proves most pairs at once.
static Outcome decide_at_depth(Check *check, Precision precision, Next *next) {
    Outcome outcome = decide(check, precision, next);
    if (*next != NEXT_MORE_EXACT || check->work <= 0)
        return outcome;
    precision.follows_choices = false;
    precision.most_readings = MANY_READINGS;
    return decide(check, precision, next);
}

static uint32_t terms_for(int64_t work) {
    return (uint32_t)CLAMP(work * TERMS_PER_WORK / 2, TERMS_FOR_DEPTH, INT32_MAX / 16);
}

static bool has_loops(Arena *arena, const Function *function) {
    return schedule_build(arena, function)->has_loops;
}

static bool is_small(const Check *check) {
    return check->source->slot_count + check->target->slot_count <= SMALL_PAIR;
}

static bool is_settled(const Outcome *outcome) {
    return outcome->verdict != VERDICT_BOUNDED && outcome->verdict != VERDICT_UNKNOWN;
}

// A short look at the first laps finds most faults, and single paths find those in a function that
// is too large for it. Induction comes next, since it mostly costs less than those laps do.
static Outcome decide_outright(Check *check, Precision precision, Next *next) {
    Arena *arena = check->terms->arena;
    bool loops = has_loops(arena, check->source) || has_loops(arena, check->target);
    if (!loops && (is_small(check) || check->target->blocks.count < FEWEST_BLOCKS_FOR_PATHS))
        return decide_at_depth(check, precision, next);
    int64_t whole = check->work;
    int64_t reserve = check_keep_only(
        check, whole / (loops ? SHARES_FOR_FIRST_LOOK : SHARES_FOR_LOOK_WITHOUT_LOOPS));
    Precision first = precision;
    first.most_terms = terms_for(loops ? check->work / 4 : whole);
    Outcome outcome = decide_at_depth(check, first, next);
    bool was_cut_short =
        outcome.verdict == VERDICT_UNKNOWN && (check->work <= 0 || *next == NEXT_NOTHING);
    check->work += reserve;
    Suspects suspects = {0};
    if (is_settled(&outcome) ||
        (was_cut_short && scouting_refutes(check, whole / SHARES_FOR_SCOUTING, &outcome)) ||
        (loops &&
         (induction_prove(check, check->work * PERCENT_FOR_INDUCTION / 100, &outcome, &suspects) ||
          long_runs_refute(check, reserve / SHARES_FOR_LONG_RUNS, suspects, replay, &outcome)))) {
        *next = NEXT_NOTHING;
        return outcome;
    }
    if (!was_cut_short)
        return outcome;
    if (all_paths_decide(check, first, check->work / 2, &outcome)) {
        *next = NEXT_NOTHING;
        return outcome;
    }
    precision.most_terms = terms_for(check->work);
    return check->work > 0 ? decide_at_depth(check, precision, next) : outcome;
}

// While no run ends, all the work may go into depth. Once the pair is bounded, only a little may.
static Outcome decide_with_loops(Check *check) {
    uint32_t asked = check->options->unroll;
    Precision precision = {true, FEW_READINGS, asked ? asked : DEFAULT_UNROLL, FIRST_CERTAIN_ROUNDS,
                           .most_terms = terms_for(check->work)};
    Next next;
    Outcome outcome = decide_outright(check, precision, &next);
    while (next == NEXT_DEEPER &&
           precision.certain_rounds <= FIRST_CERTAIN_ROUNDS * DEEPEST_UNROLL * DEEPEST_UNROLL) {
        bool is_bounded = outcome.verdict == VERDICT_BOUNDED;
        if (is_bounded)
            check->work = MIN(check->work, WORK_FOR_DEPTH);
        if (check->work <= 0 || (is_bounded && (asked || precision.unroll == DEEPEST_UNROLL)))
            break;
        precision.unroll = asked ? asked : MIN(2 * precision.unroll, DEEPEST_UNROLL);
        precision.certain_rounds *= 4;
        precision.most_terms = terms_for(check->work);
        Outcome deeper = decide_at_depth(check, precision, &next);
        if (deeper.verdict != VERDICT_UNKNOWN &&
            (deeper.verdict != VERDICT_UNSUPPORTED || !is_bounded))
            outcome = deeper;
    }
    return outcome;
}

// Lockstep forgets at each loop's head how it got there, so it misses most of these.
static bool is_undefined_in_first_laps(Check *check) {
    int64_t work = WORK_FOR_VACUITY;
    Precision precision = {true, FEW_READINGS, DEFAULT_UNROLL, DEFAULT_UNROLL,
                           .most_terms = terms_for(work)};
    Attempt attempt = attempt_begin(check, precision, &work);
    bool is_undefined =
        attempt.problem && game_is_possible(attempt.game, TERM_TRUE, work) == SOLVED_UNSAT;
    attempt_end(&attempt);
    return is_undefined;
}

static bool is_decided_at_a_glance(Check *check, int64_t most_work, Outcome *outcome) {
    int64_t reserve = check_keep_only(check, most_work);
    *outcome = decide_with_loops(check);
    check->work += reserve;
    return outcome->verdict == VERDICT_PROVED || outcome->verdict == VERDICT_REFUTED;
}

// A small function without loops costs little as a whole, and shows a vacuous proof more surely. A
// large one may cost little too, so it gets a look before lockstep goes on for long.
static Outcome decide_in_step_or_whole(Check *check) {
    Outcome outcome;
    int64_t before = check->work, glance = before / SHARES_FOR_FIRST_LOOK;
    if (!has_loops(check->terms->arena, check->source)) {
        if (is_small(check))
            return decide_with_loops(check);
        if (lockstep_prove(check, glance, &outcome))
            return outcome;
        if (before - check->work < glance / 2)
            return decide_with_loops(check);
        if (is_decided_at_a_glance(check, glance / 2, &outcome))
            return outcome;
    }
    // Where lockstep succeeds, its cost goes with the size.
    int64_t percent = CLAMP((check->source->slot_count + check->target->slot_count) /
                                SLOTS_PER_PERCENT_FOR_LOCKSTEP,
                            LEAST_PERCENT_FOR_LOCKSTEP, MOST_PERCENT_FOR_LOCKSTEP);
    if (!lockstep_prove(check, before * percent / 100, &outcome))
        return decide_with_loops(check);
    if (!outcome.vacuous && check->source->slot_count <= SMALL_FOR_VACUITY)
        outcome.vacuous = is_undefined_in_first_laps(check);
    return outcome;
}

Outcome refine_check(Arena *arena, const Function *source, const Function *target,
                     const RefineOptions *options) {
    Outcome outcome;
    if (!signatures_are_compatible(arena, source, target, &outcome) ||
        scalable_check(arena, source, target, options, &outcome))
        return outcome;
    Check check = {
        source, target, options, terms_new(arena),
        .work = (int64_t)(options->timeout * WORK_PER_SECOND * PERCENT_OF_TIME_FOR_WORK / 100)};
    check.solver = solver_new(check.terms);
    solver_dump_to(check.solver, options->dump_prefix);
    solver_count_in(check.solver, options->stats);
    outcome = source->module->language == LANGUAGE_SPIRV
                  ? shaders_decide(&check, decide_in_step_or_whole, replay)
                  : decide_in_step_or_whole(&check);
    bool holds = outcome.verdict == VERDICT_PROVED || outcome.verdict == VERDICT_BOUNDED;
    if (holds && options->semantics.undef == UNDEF_NONE)
        outcome_assume(arena, &outcome, "--undef none");
    if (holds && options->semantics.no_poison_arguments)
        outcome_assume(arena, &outcome, "--no-poison-arguments");
    for (Side side = SIDE_SOURCE; holds && side <= SIDE_TARGET; side++) {
        const TextList *assumptions = &(side == SIDE_SOURCE ? source : target)->module->assumptions;
        for (uint32_t i = 0; i < assumptions->count; i++)
            outcome_assume(arena, &outcome, assumptions->items[i]);
    }
    solver_free(check.solver);
    terms_free(check.terms);
    return outcome;
}
