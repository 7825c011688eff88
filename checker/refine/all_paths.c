// The conditions of the paths split the inputs and the target's choices into cases. The source's
// choices come after both, so each case may have a strategy of its own.
#include "checker/refine/all_paths.h"

#include "checker/refine/path.h"
#include "checker/refine/replay.h"
#include "semantics/calls/site.h"

enum {
    SHARES_BEFORE_FORECAST = 6,
    FORECAST_SLACK = 4,
    SHARES_FOR_PATH = 4,
    WORK_FOR_ENDING = WORK_PER_SECOND / 50,
};

typedef struct {
    Outcome outcome; // a refutation, or what the paths so far amount to
    bool may_be_cut_off;
    bool ends, may_end; // some defined run does
} Tally;

static void navigate(Path *path, const Encoder *encoder, Term condition, Turn *turn) {
    bool may_hold = path_allows(path, condition) != SOLVED_UNSAT;
    turn->goes_there = may_hold;
    turn->has_alternative =
        may_hold && path_allows(path, term_not(encoder->terms, condition)) != SOLVED_UNSAT;
}

// Depth first: a turn that goes there is followed by the one that does not.
static bool turn_to_next_path(Turns *turns) {
    for (; turns->count; turns->count--) {
        Turn *last = &turns->items[turns->count - 1];
        if (last->has_alternative && last->goes_there) {
            last->goes_there = false;
            return true;
        }
    }
    return false;
}

// Of the tree of paths up to and with this one, if each fork halved it.
static double share_done(Turns turns) {
    double done = 0, width = 1;
    for (uint32_t i = 0; i < turns.count; i++) {
        width /= turns.items[i].has_alternative ? 2 : 1;
        done += turns.items[i].has_alternative && !turns.items[i].goes_there ? width : 0;
    }
    return done + width;
}

static void tally_proof(Tally *tally, const Attempt *attempt) {
    Term cut_off = attempt->problem->cut_off;
    attempt_list_assumptions(attempt, &tally->outcome);
    if (!tally->may_be_cut_off)
        tally->may_be_cut_off =
            game_is_possible(attempt->game, cut_off, WORK_FOR_ENDING) != SOLVED_UNSAT;
    if (tally->ends)
        return;
    Solved ends =
        game_is_possible(attempt->game, term_not(attempt->world->terms, cut_off), WORK_FOR_ENDING);
    tally->ends = ends == SOLVED_SAT;
    tally->may_end |= ends != SOLVED_UNSAT;
}

// One path does not show which threads get there together.
static bool may_converge(const Behaviour *source) {
    for (uint32_t i = 0; i < source->calls.count; i++)
        if (source->calls.items[i]->is_convergent || source->encoder->world->is_shader)
            return true;
    return false;
}

static bool path_holds(Path *path, Precision precision, Tally *tally) {
    Attempt attempt = path_attempt(path, &precision);
    Outcome found = {.verdict = VERDICT_UNKNOWN};
    bool holds = attempt.problem && !path->has_strayed && !may_converge(attempt.source) &&
                 replay_breaches(path->check, &attempt, precision, &found).end == GAME_PROVED;
    if (holds)
        tally_proof(tally, &attempt);
    else
        tally->outcome = found;
    attempt_end(&attempt);
    return holds;
}

bool all_paths_decide(Check *check, Precision precision, int64_t most_work, Outcome *outcome) {
    int64_t start = check->work;
    Path path = {check, .navigate = navigate};
    Tally tally = {.outcome = {.verdict = VERDICT_PROVED}};
    bool holds = most_work > 0;
    for (bool has_more = true; holds && has_more;) {
        int64_t reserve = check_keep_only(check, most_work / SHARES_FOR_PATH);
        holds = path_holds(&path, precision, &tally);
        check->work += reserve;
        int64_t spent = start - check->work;
        bool is_hopeless =
            spent > most_work / SHARES_BEFORE_FORECAST &&
            (double)spent > share_done(path.turns) * FORECAST_SLACK * (double)most_work;
        has_more = turn_to_next_path(&path.turns);
        holds &= !has_more || (spent < most_work && !is_hopeless);
    }
    if (holds ? tally.may_be_cut_off && !tally.ends : tally.outcome.verdict != VERDICT_REFUTED)
        return false;
    *outcome = tally.outcome;
    outcome->rung = "path by path";
    if (holds && tally.may_be_cut_off) {
        outcome->verdict = VERDICT_BOUNDED;
        outcome->bound = precision.unroll;
    }
    outcome->vacuous = holds && !tally.may_end;
    return true;
}
