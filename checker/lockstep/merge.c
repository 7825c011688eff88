#include "checker/lockstep/merge.h"

#include "checker/lockstep/drift.h"
#include "checker/lockstep/goals.h"
#include "checker/lockstep/head.h"
#include "checker/lockstep/source.h"
#include "checker/lockstep/transfers.h"

enum {
    MOST_THREADS = 24,
    MOST_NUDGES = 12,
    MOST_QUERIES_FOR_A_PHI = 3,
    VALUES_PER_WORK = 400
};

static const Entry *common_beginning(const Entry *a, const Entry *b) {
    while (a != b) {
        bool is_deeper = a->depth >= b->depth;
        a = is_deeper ? a->before : a;
        b = is_deeper ? b : b->before;
    }
    return a;
}

typedef struct {
    LockstepRun *run;
    Threads threads;
    const Entry *join;
    LIST(uint32_t) phis; // the target's variables that differ between the edges
    TermMap claimed;     // the ids of those that the source has too
} Merge;

// Null if it has no value on some edge.
static const Node *merged_value(Merge *merge, Side side, uint32_t variable) {
    LockstepRun *run = merge->run;
    const Node **incoming = g_newa(const Node *, merge->threads.count);
    for (uint32_t i = 0; i < merge->threads.count; i++) {
        incoming[i] = thread_variable(run, merge->threads.items[i], side, variable);
        if (!incoming[i])
            return NULL;
    }
    return graph_phi(run->graph, merge->join, merge->join->serial, incoming, merge->threads.count);
}

static bool differs(const Merge *merge, Side side, uint32_t variable) {
    for (uint32_t i = 1; i < merge->threads.count; i++)
        if (merge->threads.items[i]->values[side][variable] !=
            merge->threads.items[0]->values[side][variable])
            return true;
    return false;
}

static uint32_t edges_alike(LockstepRun *run, const Node *source, const Node *target) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < source->operands.count; i++)
        count += source->operands.items[i]->kind == NODE_UNDEF ||
                 nodes_look_alike(run, source->operands.items[i], target->operands.items[i]);
    return count;
}

static Goal on_edge(const Merge *merge, const Node *source, const Node *target, uint32_t edge) {
    return (Goal){GOAL_REFINES, merge->join->edges.items[edge], source->operands.items[edge],
                  .target = target->operands.items[edge]};
}

static bool refines_on_each_edge(Merge *merge, const Node *source, const Node *target) {
    for (uint32_t i = 0; i < source->operands.count; i++)
        if (!goal_holds(merge->run, on_edge(merge, source, target, i), REACH_PHIS))
            return false;
    return true;
}

// The source may take any value that refines its own. With the target's, what follows is the same
// on both sides again.
static const Node *adopted(Merge *merge, uint32_t variable, const Node *own, bool asks_solver) {
    LockstepRun *run = merge->run;
    const Value *value = run->sides[SIDE_SOURCE]->variables.items[variable].value;
    uint32_t queries = 0;
    for (uint32_t i = 0; i < merge->phis.count; i++) {
        const Node *phi =
            thread_variable(run, merge->threads.items[0], SIDE_TARGET, merge->phis.items[i]);
        if (!nodes_have_same_shape(run->terms, own, phi) || term_map_get(&merge->claimed, phi->id))
            continue;
        const char *guess = run_guess(run, "adopts", variable, merge->phis.items[i], 0);
        bool is_likely =
            edges_alike(run, own, phi) == own->operands.count && !run_refuses(run, guess);
        if (asks_solver
                ? (value && value->instruction->opcode != OP_PHI) ||
                      queries++ >= MOST_QUERIES_FOR_A_PHI || !refines_on_each_edge(merge, own, phi)
                : !is_likely)
            continue;
        for (uint32_t edge = 0; !asks_solver && edge < own->operands.count; edge++) {
            Goal goal = on_edge(merge, own, phi, edge);
            goal.guess = guess;
            run_require(run, goal);
        }
        term_map_put(&merge->claimed, phi->id, TERM_TRUE);
        return phi;
    }
    return own;
}

static void merge_values(Merge *merge) {
    LockstepRun *run = merge->run;
    Thread *kept = merge->threads.items[0];
    LIST(uint32_t) unsettled = {0};
    TermMap of_target = {0}, replaced = {0};
    for (Side side = SIDE_TARGET + 1; side-- > SIDE_SOURCE;) {
        const Outline *outline = run->sides[side];
        run->lessons->work -= outline->variables.count * merge->threads.count / VALUES_PER_WORK;
        for (uint32_t i = 1; i < outline->variables.count; i++) {
            if (!differs(merge, side, i))
                continue;
            bool matters = side == SIDE_TARGET || variable_matters(outline, i, kept->place);
            const Node *phi = matters ? merged_value(merge, side, i) : NULL;
            thread_set(kept, side, i, phi);
            if (phi && side == SIDE_TARGET) {
                LIST_PUSH(run->arena, merge->phis, i);
                term_map_put(&of_target, phi->id, TERM_TRUE);
            } else if (phi && term_map_get(&of_target, phi->id)) {
                term_map_put(&merge->claimed, phi->id, TERM_TRUE);
            } else if (phi) {
                LIST_PUSH(run->arena, unsettled, i);
            }
        }
    }
    for (uint32_t i = 0; i < 2 * unsettled.count; i++) {
        uint32_t variable = unsettled.items[i % unsettled.count];
        const Node *own = thread_variable(run, kept, SIDE_SOURCE, variable),
                   *other = run->graph->nodes.items[term_map_get(&replaced, own->id)];
        if (!other && !term_map_get(&of_target, own->id))
            other = adopted(merge, variable, own, i >= unsettled.count);
        if (other && other != own) {
            term_map_put(&replaced, own->id, other->id);
            thread_set(kept, SIDE_SOURCE, variable, other);
        }
    }
    term_map_clear(&of_target);
    term_map_clear(&replaced);
    term_map_clear(&merge->claimed);
}

static void merge_the_rest(LockstepRun *run, Thread *kept, const Thread *other) {
    kept->drift = drift_merge(run, kept->drift, other->drift);
    for (uint32_t i = 0; i < other->debts.count; i++) {
        uint32_t at = 0;
        while (at < kept->debts.count && kept->debts.items[at] != other->debts.items[i])
            at++;
        if (at == kept->debts.count)
            LIST_PUSH(run->arena, kept->debts, other->debts.items[i]);
    }
    for (uint32_t i = 0; i < DEEPEST_LOOP; i++) {
        kept->laps[i].lowest_depth = MIN(kept->laps[i].lowest_depth, other->laps[i].lowest_depth);
        kept->laps[i].has_moved &= other->laps[i].has_moved;
    }
}

Thread *merge_all(LockstepRun *run, Threads threads) {
    Thread *kept = threads.items[0];
    if (threads.count == 1 || run_is_over(run))
        return kept;
    bool transfers_differ = false;
    for (uint32_t i = 1; i < threads.count; i++)
        transfers_differ |= threads.items[i]->transfer != kept->transfer;
    for (uint32_t i = 0; transfers_differ && i < threads.count; i++)
        transfer_ends(run, threads.items[i]);
    Entry description = {.kind = ENTRY_JOIN};
    const Entry *path = kept->path;
    for (uint32_t i = 0; i < threads.count; i++) {
        LIST_PUSH(run->arena, description.edges, threads.items[i]->path);
        path = common_beginning(path, threads.items[i]->path);
    }
    path_add(run, &path, description);
    merge_values(&(Merge){run, threads, .join = path});
    kept->path = path;
    for (uint32_t i = 1; i < threads.count; i++) {
        merge_the_rest(run, kept, threads.items[i]);
        thread_release(run, threads.items[i]);
    }
    return kept;
}

static bool share_laps(const Thread *a, const Thread *b, uint32_t depth) {
    while (depth && a->laps[depth - 1].head == b->laps[depth - 1].head)
        depth--;
    return !depth;
}

static Threads merge_equals(LockstepRun *run, Threads threads, uint32_t depth) {
    Threads merged = {0};
    for (uint32_t i = 0; i < threads.count; i++) {
        const Thread *first = threads.items[i];
        Threads group = {0};
        for (uint32_t j = i; first && !first->is_over && j < threads.count; j++) {
            Thread *other = threads.items[j];
            if (!other || other->is_over || !places_are_equal(first->place, other->place) ||
                !share_laps(first, other, depth))
                continue;
            LIST_PUSH(run->arena, group, other);
            threads.items[j] = NULL;
        }
        if (group.count)
            LIST_PUSH(run->arena, merged, merge_all(run, group));
    }
    return merged;
}

static uint32_t key_of(Place place) {
    return place_instruction(place)->result.slot + 1;
}

// Each goes to the first place on its trail that most of the others can get to as well.
static void bring_together(LockstepRun *run, Threads threads) {
    TermMap visitors = {0};
    Places *trails = ARENA_ARRAY(run->arena, Places, threads.count);
    for (uint32_t i = 0; i < threads.count; i++) {
        TermMap seen = {0};
        trails[i] = source_trail(run, threads.items[i]->place);
        for (uint32_t j = 0; j < trails[i].count; j++) {
            uint32_t key = key_of(trails[i].items[j]);
            term_map_put(&visitors, key, term_map_get(&visitors, key) + !term_map_get(&seen, key));
            term_map_put(&seen, key, TERM_TRUE);
        }
        term_map_clear(&seen);
    }
    for (uint32_t i = 0; i < threads.count; i++) {
        Place best = trails[i].items[0];
        for (uint32_t j = 1; j < trails[i].count; j++)
            if (term_map_get(&visitors, key_of(trails[i].items[j])) >
                term_map_get(&visitors, key_of(best)))
                best = trails[i].items[j];
        source_move_to(run, threads.items[i], best, false);
    }
    term_map_clear(&visitors);
}

// A source that has come round to where its lap began is ahead of all.
static uint32_t progress_of(const LockstepRun *run, const Thread *thread, uint32_t depth) {
    const Lap *lap = depth ? &thread->laps[depth - 1] : NULL;
    const Outline *source = run->sides[SIDE_SOURCE];
    uint32_t rank = outline_rank(source, thread->place.block);
    bool has_come_round =
        lap && lap->head && lap->has_moved && rank <= outline_rank(source, lap->head->place.block);
    return rank + (has_come_round ? source->function->blocks.count : 0);
}

static bool nudges_laggard(LockstepRun *run, Threads threads, uint32_t depth) {
    uint32_t latest = 0;
    for (uint32_t i = 0; i < threads.count; i++)
        latest = MAX(latest, progress_of(run, threads.items[i], depth));
    bool has_moved = false;
    for (uint32_t i = 0; i < threads.count; i++)
        if (progress_of(run, threads.items[i], depth) < latest)
            has_moved |= source_gets_on(run, threads.items[i]);
    return has_moved;
}

static Threads without_those_over(Threads threads) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < threads.count; i++)
        if (!threads.items[i]->is_over)
            threads.items[kept++] = threads.items[i];
    threads.count = kept;
    return threads;
}

static bool are_together(Threads threads) {
    for (uint32_t i = 1; i < threads.count; i++)
        if (!places_are_equal(threads.items[0]->place, threads.items[i]->place))
            return false;
    return true;
}

Threads merge_where_possible(LockstepRun *run, Threads threads, uint32_t depth, bool gathers) {
    threads = without_those_over(threads);
    for (uint32_t nudges = 0; gathers && !are_together(threads) && !run_is_over(run); nudges++) {
        bring_together(run, threads);
        threads = without_those_over(threads);
        if (are_together(threads) || nudges == MOST_NUDGES || !nudges_laggard(run, threads, depth))
            break;
        threads = without_those_over(threads);
    }
    threads = merge_equals(run, threads, depth);
    if (threads.count > MOST_THREADS)
        run_fail(run, "the two sides drift apart");
    return threads;
}
