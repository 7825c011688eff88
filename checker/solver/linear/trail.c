// Two watched wires and first unique implication points, as in Een and Sorensson, "An extensible
// SAT-solver".
#include "checker/solver/linear/trail.h"

#include <glib.h>
#include <string.h>

enum {
    TICKS_PER_ASSIGNMENT = 40,
    TICKS_PER_WATCHER = 8,
    TICKS_PER_WIRE_RESOLVED = 15,
    RECENT_CLAUSES = 8,
};

static const double BUMP_GROWTH = 1.05, LARGEST_BUMP = 1e100;

static Assignment *assignment_of(const Trail *trail, Wire wire) {
    return &trail->assignments.items[wire_gate(wire)];
}

void trail_grow(Trail *trail, uint32_t gate_count) {
    while (trail->assignments.count < gate_count) {
        LIST_PUSH(trail->arena, trail->states, trail->assignments.count ? 0 : STATE_IS_SET);
        LIST_PUSH(trail->arena, trail->assignments, (Assignment){0});
    }
}

static void assign(Trail *trail, Wire wire, Watcher reason) {
    Assignment *assignment = assignment_of(trail, wire);
    trail->states.items[wire_gate(wire)] = STATE_IS_SET | !wire_is_negated(wire);
    assignment->level = trail->levels.count;
    assignment->reason = reason;
    LIST_PUSH(trail->arena, trail->set, wire);
    *trail->budget -= TICKS_PER_ASSIGNMENT;
}

void trail_decide(Trail *trail, Wire wire) {
    LIST_PUSH(trail->arena, trail->levels, trail->set.count);
    assign(trail, wire, (Watcher){0});
}

void trail_imply(Trail *trail, Wire wire, Wire cause) {
    assign(trail, wire, (Watcher){NULL, wire_not(cause)});
    // What always holds need not appear in a learned clause.
    if (cause == WIRE_TRUE)
        assignment_of(trail, wire)->level = 0;
}

static void watch(Trail *trail, Wire wire, Watcher watcher) {
    LIST_PUSH(trail->arena, assignment_of(trail, wire)->watchers[wire_is_negated(wire)], watcher);
}

static Clause *copy_clause(Trail *trail, const Wire *wires, uint32_t count) {
    Clause *clause = arena_alloc(trail->arena, sizeof *clause + count * sizeof *wires);
    clause->count = count;
    memcpy(clause->wires, wires, count * sizeof *wires);
    return clause;
}

// Returns the clause as a reason for its first wire.
static Watcher attach(Trail *trail, const Wire *wires, uint32_t count) {
    if (count == 1)
        return (Watcher){0};
    Clause *clause = count > 2 ? copy_clause(trail, wires, count) : NULL;
    watch(trail, wires[0], (Watcher){clause, wires[1]});
    watch(trail, wires[1], (Watcher){clause, wires[0]});
    return (Watcher){clause, wires[1]};
}

void trail_add_clause(Trail *trail, Wire a, Wire b, Wire c) {
    if (trail_holds(trail, a) || trail_holds(trail, b) || trail_holds(trail, c))
        return;
    Wire wires[3];
    uint32_t count = 0;
    if (!trail_is_set(trail, a))
        wires[count++] = a;
    if (!trail_is_set(trail, b) && b != a)
        wires[count++] = b;
    if (!trail_is_set(trail, c) && c != a && c != b)
        wires[count++] = c;
    if (count > 1)
        attach(trail, wires, count);
    else if (count)
        assign(trail, wires[0], (Watcher){0});
    else
        trail->is_refuted = true;
}

void trail_add_implication(Trail *trail, Wire premise, Wire conclusion) {
    attach(trail, (Wire[]){wire_not(premise), conclusion}, 2);
}

// Leaves the other watched wire first. True if a wire that is not false took over from `failed`.
static bool moves_watch(Trail *trail, Clause *clause, Wire failed) {
    Wire *wires = clause->wires;
    wires[0] ^= wires[1] ^ failed;
    wires[1] = failed;
    for (uint32_t i = 2; i < clause->count && !trail_holds(trail, wires[0]); i++) {
        *trail->budget -= TICKS_PER_WATCHER / 2;
        if (!trail_holds(trail, wire_not(wires[i]))) {
            wires[1] = wires[i];
            wires[i] = failed;
            watch(trail, wires[1], (Watcher){clause, wires[0]});
            return true;
        }
    }
    return false;
}

static bool visit_watchers(Trail *trail, Wire failed, Wires *clash) {
    Assignment *assignment = assignment_of(trail, failed);
    Watcher *watchers = assignment->watchers[wire_is_negated(failed)].items;
    uint32_t *count = &assignment->watchers[wire_is_negated(failed)].count, kept = 0;
    *trail->budget -= (int64_t)*count * TICKS_PER_WATCHER;
    for (uint32_t i = 0; i < *count; i++) {
        Watcher watcher = watchers[i];
        if (watcher.clause && !clash->count && !trail_holds(trail, watcher.other)) {
            if (moves_watch(trail, watcher.clause, failed))
                continue;
            watcher.other = watcher.clause->wires[0];
        }
        watchers[kept++] = watcher;
        if (clash->count || trail_holds(trail, watcher.other))
            continue;
        if (!trail_is_set(trail, watcher.other)) {
            assign(trail, watcher.other, (Watcher){watcher.clause, failed});
            continue;
        }
        LIST_PUSH(trail->arena, *clash, wire_not(watcher.other));
        LIST_PUSH(trail->arena, *clash, wire_not(failed));
        for (uint32_t j = 2; watcher.clause && j < watcher.clause->count; j++)
            LIST_PUSH(trail->arena, *clash, wire_not(watcher.clause->wires[j]));
    }
    *count = kept;
    return !clash->count;
}

bool trail_propagate(Trail *trail, Wires *clash) {
    clash->count = 0;
    while (trail->propagated < trail->set.count)
        if (!visit_watchers(trail, wire_not(trail->set.items[trail->propagated++]), clash))
            return false;
    return true;
}

void trail_retreat(Trail *trail, uint32_t level) {
    if (level >= trail->levels.count)
        return;
    while (trail->set.count > trail->levels.items[level])
        trail->states.items[wire_gate(trail->set.items[--trail->set.count])] &= STATE_VALUE;
    trail->levels.count = level;
    trail->propagated = MIN(trail->propagated, trail->set.count);
}

// The false wires that made one true.
static const Wire *causes_of(const Assignment *assignment, uint32_t *count) {
    const Clause *clause = assignment->reason.clause;
    *count = clause ? clause->count - 1 : 1;
    return clause ? clause->wires + 1 : &assignment->reason.other;
}

// Takes in a false wire, and tells whether it is yet to be resolved.
static bool note(Trail *trail, Wire wire) {
    Assignment *assignment = assignment_of(trail, wire);
    *trail->budget -= TICKS_PER_WIRE_RESOLVED;
    if (assignment->is_seen || !assignment->level)
        return false;
    assignment->is_seen = true;
    assignment->activity += trail->bump;
    if (assignment->level < trail->levels.count)
        LIST_PUSH(trail->arena, trail->lesson, wire);
    return assignment->level == trail->levels.count;
}

static bool follows_from_others(const Trail *trail, Wire wire) {
    const Assignment *assignment = assignment_of(trail, wire);
    uint32_t count;
    const Wire *causes = causes_of(assignment, &count);
    for (uint32_t i = 0; i < count; i++)
        if (!assignment_of(trail, causes[i])->is_seen && assignment_of(trail, causes[i])->level)
            return false;
    return assignment->reason.other != WIRE_FALSE;
}

static void swap(Wire *a, Wire *b) {
    Wire first = *a;
    *a = *b;
    *b = first;
}

// Drops the wires that add nothing, and puts the latest of the rest second.
static void tidy_lesson(Trail *trail) {
    Wire *wires = trail->lesson.items;
    uint32_t kept = 1;
    for (uint32_t i = 1; i < trail->lesson.count; i++)
        if (!follows_from_others(trail, wires[i]))
            swap(&wires[kept++], &wires[i]);
    for (uint32_t i = 1; i < trail->lesson.count; i++)
        assignment_of(trail, wires[i])->is_seen = false;
    trail->lesson.count = kept;
    for (uint32_t i = 2; i < kept; i++)
        if (assignment_of(trail, wires[i])->level > assignment_of(trail, wires[1])->level)
            swap(&wires[1], &wires[i]);
}

static void age_activities(Trail *trail) {
    trail->bump = MAX(trail->bump, 1) * BUMP_GROWTH;
    if (trail->bump < LARGEST_BUMP)
        return;
    for (uint32_t i = 0; i < trail->assignments.count; i++)
        trail->assignments.items[i].activity /= trail->bump;
    trail->bump = 1;
}

void trail_learn(Trail *trail, const Wires *clash) {
    uint32_t level = 0, unresolved = 0;
    for (uint32_t i = 0; i < clash->count; i++)
        level = MAX(level, assignment_of(trail, clash->items[i])->level);
    trail_retreat(trail, level);
    if (!level) {
        trail->is_refuted = true;
        return;
    }
    age_activities(trail);
    trail->lesson.count = 0;
    LIST_PUSH(trail->arena, trail->lesson, WIRE_FALSE);
    for (uint32_t i = 0; i < clash->count; i++)
        unresolved += note(trail, wire_not(clash->items[i]));
    for (uint32_t at = trail->set.count; unresolved;) {
        Assignment *assignment = assignment_of(trail, trail->set.items[--at]);
        if (!assignment->is_seen)
            continue;
        assignment->is_seen = false;
        trail->lesson.items[0] = wire_not(trail->set.items[at]);
        if (!--unresolved)
            break;
        uint32_t count;
        const Wire *causes = causes_of(assignment, &count);
        for (uint32_t i = 0; i < count; i++)
            unresolved += note(trail, causes[i]);
    }
    tidy_lesson(trail);
    Wires lesson = trail->lesson;
    trail_retreat(trail, lesson.count > 1 ? assignment_of(trail, lesson.items[1])->level : 0);
    Watcher reason = attach(trail, lesson.items, lesson.count);
    if (lesson.count > 1)
        LIST_PUSH(trail->arena, trail->learned,
                  reason.clause ? reason.clause : copy_clause(trail, lesson.items, 2));
    assign(trail, lesson.items[0], reason);
}

// Goldberg and Novikov, "BerkMin: a fast and robust SAT-solver".
Wire trail_urgent_wire(const Trail *trail) {
    for (uint32_t age = 1; age <= MIN(trail->learned.count, RECENT_CLAUSES); age++) {
        const Clause *clause = trail->learned.items[trail->learned.count - age];
        Wire best = WIRE_FALSE;
        uint32_t i = 0;
        for (; i < clause->count && !trail_holds(trail, clause->wires[i]); i++)
            if (!trail_is_set(trail, clause->wires[i]) &&
                (!best || trail_activity(trail, clause->wires[i]) > trail_activity(trail, best)))
                best = clause->wires[i];
        *trail->budget -= (i + 1) * TICKS_PER_WATCHER / 2;
        if (i == clause->count)
            return best;
    }
    return WIRE_FALSE;
}
