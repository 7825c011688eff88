#include "checker/lockstep/lockstep.h"

#include "checker/lockstep/account.h"
#include "checker/lockstep/aliases.h"
#include "checker/lockstep/goals.h"
#include "checker/lockstep/invariants.h"
#include "checker/lockstep/loads.h"
#include "checker/lockstep/scoping.h"
#include "checker/lockstep/start.h"
#include "checker/lockstep/tour.h"
#include "checker/solver/dump.h"
#include "semantics/function.h"
#include "semantics/memory/state.h"
#include "semantics/new_promises.h"

enum {
    MOST_RUNS = 24,
    MOST_READINGS = 12,
    MOST_REFUSALS_IN_A_RUN = 6,
};

static bool is_proved(LockstepRun *run, Goal goal) {
    run->has_met_undef = false;
    return goal_holds(run, goal, REACH_PHIS) ||
           (invariants_find(run, goal) && goal_holds(run, goal, REACH_PHIS)) ||
           goal_holds(run, goal, REACH_FAR);
}

static bool starts_trying_steady(LockstepRun *run) {
    if (run->lessons->tries_steady || !run->heads.count)
        return false;
    return run->lessons->tries_steady = run->lessons->has_changed = true;
}

// A wrong guess spoils other goals, so guesses go first, and of those that fail at one instruction
// only the first is refused.
static bool meets_goals(LockstepRun *run) {
    const Instruction *spoilt = NULL;
    uint32_t refusals = 0;
    for (uint32_t i = 0; i < 2 * run->goals.count && !run_is_over(run); i++) {
        Goal goal = run->goals.items[i % run->goals.count];
        if ((goal.guess != NULL) != (i < run->goals.count) || goal.instruction == spoilt)
            continue;
        if (refusals && (!goal.guess || refusals == MOST_REFUSALS_IN_A_RUN))
            break;
        if (is_proved(run, goal))
            continue;
        if (((run->has_met_undef || !goal.guess) && starts_trying_steady(run)) || !goal.guess)
            return false;
        run_refuse(run, goal.guess);
        spoilt = goal.instruction;
        refusals++;
    }
    return !refusals && !run_is_over(run);
}

static bool is_vacuous(LockstepRun *run) {
    for (uint32_t i = 0; i < run->outcomes.count; i++)
        if (!is_ruled_out(run, run->outcomes.items[i], TERM_TRUE, REACH_FACTS))
            return false;
    return true;
}

static bool run_once(World *world, const Outline *const sides[2], Lessons *lessons,
                     Outcome *outcome) {
    Arena *arena = arena_new();
    uint32_t first_term = world->terms->count;
    LockstepRun run = {arena,
                       world->terms,
                       world,
                       lessons,
                       {sides[0], sides[1]},
                       graph_new(arena, (Encoder *[]){sides[0]->encoder, sides[1]->encoder}),
                       aliases_new(arena, sides[SIDE_SOURCE]),
                       scoping_new(arena, sides[SIDE_TARGET]),
                       .arriving = ARENA_ARRAY(arena, Threads, world->target->blocks.count)};
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        run.computed[side] = ARENA_ARRAY(arena, const Node *, sides[side]->function->slot_count);
        run.computed_at[side] = ARENA_ARRAY(arena, uint32_t, sides[side]->function->slot_count);
    }
    lessons->has_changed = lessons->has_refused = false;
    tour_run(&run);
    lessons->work -= (world->terms->count - first_term) / TERMS_PER_WORK;
    loads_check_holdings(&run);
    bool holds = !lessons->has_changed && !lessons->has_refused && !run_is_over(&run) &&
                 scoping_is_consistent(run.scoping) && meets_goals(&run);
    if (holds)
        *outcome = (Outcome){VERDICT_PROVED, .vacuous = is_vacuous(&run), .rung = "lockstep",
                             .proof = account_of(lessons->lasting, &run)};
    for (size_t i = 0; i < G_N_ELEMENTS(run.samples); i++)
        model_clear(&run.samples[i]);
    term_map_clear(&run.studied);
    scoping_free(run.scoping);
    graph_free(run.graph);
    arena_free(arena);
    return holds;
}

static bool has_same_locals(const Outline *source, const Outline *target) {
    int64_t balance = 0;
    for (uint32_t i = 0; i < source->slots.count; i++)
        balance +=
            source->slots.items[i]->is_promoted ? 0 : 1 + (int64_t)source->slots.items[i]->size;
    for (uint32_t i = 0; i < target->slots.count; i++)
        balance -=
            target->slots.items[i]->is_promoted ? 0 : 1 + (int64_t)target->slots.items[i]->size;
    return !balance;
}

static bool proves_with(World *world, const Outline *const sides[2], Lessons *lessons,
                        Outcome *outcome) {
    g_autoptr(GHashTable) refused = g_hash_table_new(g_str_hash, g_str_equal);
    lessons->refused = refused;
    lessons->places = ARENA_ARRAY(lessons->arena, Place, world->target->blocks.count);
    lessons->has_changed = true;
    for (uint32_t runs = 0; lessons->has_changed && lessons->work > 0 && runs < MOST_RUNS; runs++)
        if (run_once(world, sides, lessons, outcome))
            return true;
    return false;
}

static uint32_t count_stores(const Outline *outline) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < outline->function->slot_count; i++)
        count += outline->notes[i].role == ROLE_STORE;
    return count;
}

// Stores are matched one to one first, unless the target has fewer.
static bool proves_either_way(World *world, const Outline *const sides[2], Lessons *lessons,
                              Outcome *outcome) {
    uint32_t stores = count_stores(sides[SIDE_SOURCE]);
    lessons->lets_memory_drift = stores > count_stores(sides[SIDE_TARGET]);
    if (proves_with(world, sides, lessons, outcome))
        return true;
    lessons->lets_memory_drift = !lessons->lets_memory_drift;
    return stores && proves_with(world, sides, lessons, outcome);
}

// Locals are left in memory if both sides have the same, and held in variables if that fails.
static bool proves(World *world, Encoder *const encoders[2], Lessons *lessons, Outcome *outcome) {
    const Outline *plain[2], *promoted[2];
    bool promotes_more = false;
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        encoders[side]->state.memory = encoders[side]->entry_memory = memory_new(encoders[side]);
        if (encoder_has_failed(encoders[side]))
            return false;
        new_promises_screen(encoders[side]);
        plain[side] =
            encoders[side]->behaviour->hazards.count ? NULL : outline_new(encoders[side], false);
        if (!plain[side])
            return false;
        promoted[side] = plain[side]->slots.count ? outline_new(encoders[side], true) : plain[side];
        promotes_more |= promoted[side]->variables.count > plain[side]->variables.count;
    }
    return ((!promotes_more || has_same_locals(plain[0], plain[1])) &&
            proves_either_way(world, plain, lessons, outcome)) ||
           (promotes_more && proves_either_way(world, promoted, lessons, outcome));
}

bool lockstep_prove(Check *check, int64_t most_work, Outcome *outcome) {
    if (!start_headers_agree(check->source, check->target))
        return false;
    Arena *arena = arena_new(), *lasting = check->terms->arena;
    Terms *terms = terms_new(arena);
    World *world = world_new(terms, check->source, check->target, check->options->semantics,
                             MOST_READINGS, NULL);
    Encoder *encoders[2];
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++)
        encoders[side] =
            function_begin(world, &(EncodeOptions){.side = side, .most_terms = INT32_MAX / 16});
    Lessons lessons = {arena, lasting, solver_new(terms), .work = most_work};
    solver_count_in(lessons.solver, check->options->stats);
    if (check->options->dump_prefix)
        solver_dump_to(lessons.solver, arena_printf(arena, "%s.step", check->options->dump_prefix));
    Outcome proof;
    bool holds = start_globals_agree(world) && proves(world, encoders, &lessons, &proof) &&
                 !encoder_has_failed(encoders[0]) && !encoder_has_failed(encoders[1]);
    if (holds)
        *outcome = proof;
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const Behaviour *behaviour = encoders[side]->behaviour;
        for (uint32_t i = 0; holds && i < behaviour->assumes.count; i++)
            outcome_assume(lasting, outcome,
                           arena_printf(lasting, "%s", behaviour->assumes.items[i]));
        behaviour_free(behaviour);
    }
    check->work -= most_work - lessons.work;
    term_map_clear(&lessons.answers);
    solver_free(lessons.solver);
    world_free(world);
    terms_free(terms);
    arena_free(arena);
    return holds;
}
