#include "checker/refine/scouting.h"

#include "checker/refine/itinerary.h"
#include "checker/refine/path.h"
#include "checker/refine/replay.h"
#include "semantics/calls/site.h"

enum {
    MOST_PATHS = 48,
    MOST_WORK_FOR_PATH = WORK_PER_SECOND / 7,
    MOST_TERMS = 50000,
    MOST_ROUNDS = 3,
    MOST_CERTAIN_ROUNDS = 64,
    MOST_FORKS = 2,
    MOST_FRESH_STARTS = 3,
    ONE_DETOUR_IN = 2, // half of which take the usual way after all
};

typedef struct {
    Check *check;
    const Cfg *cfg; // of the target
    BlockList goals;
    const uint32_t *to_exit;
    uint32_t *visits, *tries; // by block: of all the paths so far, and as their goal
    uint32_t path_count;
} Scouting;

// The paths to one goal.
typedef struct {
    Scouting *scouting;
    const Block *goal;
    const uint32_t *to_goal;
    bool takes_detours;
    bool stops_early;  // after the first call from the goal on, which then never returns
    TermMap essential; // the truth of the conditions that the goal has been found to need
    GRand *random;

    // About the latest path.
    uint32_t enactments_seen;
    bool has_arrived;
    const Block *wanted; // of the successors of the terminator at this step
    uint32_t step;
} Scout;

static void note_progress(Scout *scout, const Encoder *encoder) {
    const Behaviour *target = encoder->behaviour;
    for (; scout->enactments_seen < target->enactments.count; scout->enactments_seen++) {
        const Instruction *instruction =
            target->enactments.items[scout->enactments_seen].instruction;
        scout->has_arrived |= instruction->parent == scout->goal;
    }
    const Block *here = encoder->instruction->parent;
    scout->has_arrived |= here == scout->goal || scout->to_goal[here->index] == NO_WAY;
}

// Of equally near successors, the one that paths have seen least.
static const Block *next_block(Scout *scout, const Instruction *terminator) {
    const uint32_t *visits = scout->scouting->visits;
    const uint32_t *distances = scout->has_arrived ? scout->scouting->to_exit : scout->to_goal;
    const Block *best = terminator->blocks[0];
    for (uint32_t i = 1; i < terminator->block_count; i++) {
        uint32_t own = terminator->blocks[i]->index;
        if (distances[own] < distances[best->index] ||
            (distances[own] == distances[best->index] && visits[own] < visits[best->index]))
            best = terminator->blocks[i];
    }
    const Block *any = terminator->blocks[g_rand_int(scout->random) % terminator->block_count];
    bool strays = scout->takes_detours && g_rand_int(scout->random) % ONE_DETOUR_IN == 0;
    return strays && distances[any->index] != NO_WAY ? any : best;
}

static bool has_called_since_goal(const Scout *scout, const Behaviour *target) {
    bool has_arrived = false, has_called = false;
    for (uint32_t i = 0; i < target->enactments.count && !has_called; i++) {
        const Instruction *instruction = target->enactments.items[i].instruction;
        has_arrived |= instruction->parent == scout->goal;
        for (uint32_t j = 0; has_arrived && instruction->call && j < target->calls.count; j++)
            has_called |= target->calls.items[j]->instruction == instruction;
    }
    return has_called;
}

static void navigate(Path *path, const Encoder *encoder, Term condition, Turn *turn) {
    Scout *scout = path->context;
    if (scout->step != encoder->behaviour->steps) {
        scout->step = encoder->behaviour->steps;
        note_progress(scout, encoder);
        scout->wanted = next_block(scout, turn->terminator);
    }
    bool can_return = scout->scouting->to_exit[turn->terminator->parent->index] != NO_WAY;
    turn->stops = scout->has_arrived && (scout->stops_early || !can_return) &&
                  has_called_since_goal(scout, encoder->behaviour);
    Term essential = term_map_get(&scout->essential, condition);
    turn->goes_there = essential ? essential == TERM_TRUE : turn->to == scout->wanted;
    Term ways[] = {term_not(encoder->terms, condition), condition};
    if (!turn->stops && path_allows(path, ways[turn->goes_there]) != SOLVED_SAT)
        turn->goes_there = !turn->goes_there;
}

static bool was_entered(const Behaviour *side, const Block *block) {
    for (uint32_t i = 0; i < side->enactments.count; i++)
        if (side->enactments.items[i].instruction->parent == block)
            return true;
    return false;
}

static Term latest_bits(const Behaviour *side, const Value *value) {
    for (uint32_t i = side->enactments.count; i-- > 0;)
        if (&side->enactments.items[i].instruction->result == value)
            return side->enactments.items[i].bits;
    return NO_TERM;
}

// A path may miss its goal because it has decided one of the goal's conditions too soon.
static bool learns_essentials(Scout *scout, const Attempt *attempt) {
    const Cfg *cfg = scout->scouting->cfg;
    Terms *terms = attempt->world->terms;
    uint32_t before = scout->essential.count;
    for (const Block *block = scout->goal; block; block = cfg->nodes[block->index].dominator) {
        const BlockList *entries = &cfg->nodes[block->index].predecessors;
        const Instruction *branch = entries->count == 1 ? block_terminator(*entries->items) : NULL;
        Term bits = branch && branch->opcode == OP_BR && branch->operand_count
                        ? latest_bits(attempt->target, branch->operands[0])
                        : NO_TERM;
        Term condition = undef_settle(attempt->world->undef, bits);
        if (!condition || term_is_constant(terms, condition) ||
            term_map_get(&scout->essential, condition))
            continue;
        bool holds = branch->blocks[0] == block;
        term_map_put(&scout->essential, condition, term_bool(holds));
        term_map_put(&scout->essential, term_not(terms, condition), term_bool(!holds));
    }
    return scout->essential.count > before;
}

static void count_visits(Scouting *scouting, const Behaviour *target) {
    for (uint32_t i = 0; i < target->enactments.count; i++) {
        const Block *block = target->enactments.items[i].instruction->parent;
        scouting->visits[block->index] +=
            !i || target->enactments.items[i - 1].instruction->parent != block;
    }
}

// False if it should start afresh.
static bool follow_path(Scout *scout, bool may_start_afresh, Outcome *outcome) {
    Check *check = scout->scouting->check;
    scout->enactments_seen = scout->step = 0;
    scout->has_arrived = false;
    Path path = {check, navigate, scout, .most_forks = MOST_FORKS};
    Precision precision = {true, FEW_READINGS, MOST_ROUNDS, MOST_CERTAIN_ROUNDS,
                           .most_terms = MOST_TERMS};
    Attempt attempt = path_attempt(&path, &precision);
    bool is_final = !may_start_afresh || was_entered(attempt.target, scout->goal) ||
                    !learns_essentials(scout, &attempt);
    if (is_final && attempt.problem) {
        count_visits(scout->scouting, attempt.target);
        game_avoid(attempt.game, TERM_FALSE);
        replay_breaches(check, &attempt, precision, outcome);
    }
    attempt_end(&attempt);
    return is_final;
}

// The latest of those that are least known, since the way there passes earlier ones.
static const Block *next_goal(const Scouting *scouting) {
    const Block *goal = NULL;
    uint32_t least = UINT32_MAX;
    for (uint32_t i = 0; i < scouting->goals.count; i++) {
        uint32_t index = scouting->goals.items[i]->index;
        uint32_t known = scouting->tries[index] + MIN(scouting->visits[index], 2);
        goal = known <= least ? scouting->goals.items[i] : goal;
        least = MIN(least, known);
    }
    return goal;
}

static Outcome scout_next_goal(Scouting *scouting) {
    Check *check = scouting->check;
    const Block *goal = next_goal(scouting);
    uint32_t tries = scouting->tries[goal->index]++;
    Scout scout = {scouting,
                   goal,
                   itinerary_distances(check->terms->arena, check->target, scouting->cfg, goal),
                   .takes_detours = tries > 1,
                   .stops_early = tries % 2 == 0,
                   .random = g_rand_new_with_seed(scouting->path_count++)};
    Outcome outcome = {.verdict = VERDICT_UNKNOWN};
    for (uint32_t starts = 0; !follow_path(&scout, starts < MOST_FRESH_STARTS, &outcome); starts++)
        continue;
    term_map_clear(&scout.essential);
    g_rand_free(scout.random);
    return outcome;
}

bool scouting_refutes(Check *check, int64_t most_work, Outcome *outcome) {
    Arena *arena = check->terms->arena;
    const Cfg *cfg = cfg_build(arena, check->target);
    Scouting scouting = {check,
                         cfg,
                         itinerary_changes(arena, cfg_build(arena, check->source), cfg),
                         itinerary_distances(arena, check->target, cfg, NULL),
                         ARENA_ARRAY(arena, uint32_t, check->target->blocks.count),
                         ARENA_ARRAY(arena, uint32_t, check->target->blocks.count),
                         0};
    int64_t end = check->work - MIN(most_work, check->work);
    while (check->work > end && scouting.path_count < MOST_PATHS) {
        int64_t reserve = check_keep_only(check, MOST_WORK_FOR_PATH);
        Outcome found = scout_next_goal(&scouting);
        check->work += reserve;
        if (found.verdict == VERDICT_REFUTED) {
            *outcome = found;
            outcome->rung = "single path";
            return true;
        }
    }
    return false;
}
