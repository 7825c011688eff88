#include "checker/lockstep/head.h"

#include "checker/lockstep/bonds.h"
#include "checker/lockstep/debts.h"
#include "checker/lockstep/drift.h"
#include "checker/lockstep/loads.h"
#include "checker/lockstep/source.h"
#include "checker/lockstep/transfers.h"
#include "semantics/control/progress.h"

enum {
    MOST_NUDGES = 8
};

static uint32_t depth_of(const LockstepRun *run, const Loop *loop) {
    return run->sides[SIDE_TARGET]->depths[loop->head->index];
}

static bool is_on_trail(const LockstepRun *run, Place from, Place to, bool must_move) {
    Places trail = source_trail(run, from);
    for (uint32_t i = must_move; i < trail.count; i++)
        if (places_are_equal(trail.items[i], to))
            return true;
    return false;
}

// True also if the source turns out to be undefined. Otherwise a failure changes nothing.
static bool brings_source_to(LockstepRun *run, Thread *thread, Place place, bool must_move) {
    Thread *ahead = thread_copy(run, thread);
    for (uint32_t nudges = 0; nudges < MOST_NUDGES; nudges++, must_move = false) {
        if (!ahead->is_over && is_on_trail(run, ahead->place, place, must_move))
            source_move_to(run, ahead, place, must_move);
        else if (!ahead->is_over && source_gets_on(run, ahead))
            continue;
        else if (!ahead->is_over)
            break;
        thread_replace(run, thread, ahead);
        return true;
    }
    thread_release(run, ahead);
    return false;
}

// The loop just inside `around` that the block lies in, or null.
static const Loop *loop_within(const Outline *source, const Loop *around, const Block *block) {
    const Loop *loop = outline_loop(source, block);
    while (loop && loop->parent != around)
        loop = loop->parent;
    return loop;
}

static bool leaves_loop(const Outline *outline, const Loop *loop, const Block *block) {
    const Instruction *terminator = block_terminator(block);
    for (uint32_t i = 0; i < terminator->block_count; i++)
        if (!loop_contains(outline->schedule, loop, terminator->blocks[i]))
            return true;
    return false;
}

static bool tests_at_end(const Outline *outline, const Loop *loop) {
    const BlockList *before = &outline->schedule->cfg->nodes[loop->head->index].predecessors;
    for (uint32_t i = 0; i < before->count; i++)
        if (loop_contains(outline->schedule, loop, before->items[i]) &&
            leaves_loop(outline, loop, before->items[i]))
            return true;
    return false;
}

// The target has no test before its first lap if that was sure to pass.
static void pass_first_test(LockstepRun *run, Thread *thread, const Loop *old, const Loop *new) {
    const Outline *source = run->sides[SIDE_SOURCE];
    if (thread->place.block != old->head || !leaves_loop(source, old, old->head) ||
        tests_at_end(source, old) || !tests_at_end(run->sides[SIDE_TARGET], new))
        return;
    Thread *ahead = thread_copy(run, thread);
    if (source_gets_on(run, ahead) && loop_contains(source->schedule, old, ahead->place.block))
        thread_replace(run, thread, ahead);
}

// No block if the source does not get into a loop by itself.
static Place first_place_within(const LockstepRun *run, const Loop *around, Place from) {
    Places trail = source_trail(run, from);
    for (uint32_t i = 0; i < trail.count; i++)
        if (loop_within(run->sides[SIDE_SOURCE], around, trail.items[i].block))
            return trail.items[i];
    return (Place){0};
}

// Gives the source's loop.
static const Loop *bring_source_to_head(LockstepRun *run, Thread *thread, const Loop *loop) {
    const Outline *source = run->sides[SIDE_SOURCE];
    const Lap *outer = loop->parent->parent ? &thread->laps[depth_of(run, loop) - 2] : NULL;
    const Loop *around =
        outer && outer->head ? outer->head->source_loop : outline_loop(source, thread->place.block);
    while (!(outer && outer->head) && around->parent &&
           source->depths[around->head->index] >= depth_of(run, loop))
        around = around->parent;
    Place learnt = run->lessons->places[loop->head->index],
          place = first_place_within(run, around, thread->place);
    if (learnt.block) {
        brings_source_to(run, thread, learnt, false);
    } else {
        Thread *ahead = thread_copy(run, thread);
        for (uint32_t i = 0; !place.block && i < MOST_NUDGES && source_gets_on(run, ahead); i++)
            place = ahead->is_over ? ahead->place : first_place_within(run, around, ahead->place);
        if (place.block) {
            source_move_to(run, ahead, place, false);
            thread_replace(run, thread, ahead);
        }
    }
    const Loop *own = loop_within(source, around, thread->place.block);
    if (own && !learnt.block && !thread->is_over)
        pass_first_test(run, thread, own, loop);
    return own ? own : outline_loop(source, thread->place.block);
}

static Place place_of(const LockstepRun *run, const Head *head, Side side) {
    return side == SIDE_SOURCE ? head->place
                               : place_from(run->sides[SIDE_TARGET], head->loop->head, 0);
}

static const char *guess_about(LockstepRun *run, const Head *head, const char *what, Side side,
                               uint32_t variable) {
    return run_guess(run, what, head->loop->head->index, side, variable);
}

// By variable: whether the loop sets it.
static void note_changes(const Outline *outline, const Loop *loop, bool *changes, bool *declares) {
    for (uint32_t i = 0; i < loop->members.count; i++) {
        const Block *block = loop->members.items[i];
        if (outline_loop(outline, block) != loop) {
            note_changes(outline, outline_loop(outline, block), changes, declares);
            continue;
        }
        for (uint32_t j = 0; j < block->instructions.count; j++) {
            const Instruction *instruction = block->instructions.items[j];
            const Note *note = note_of(outline, instruction);
            changes[note->variable] = true;
            *declares |= declares_scopes(instruction);
            if (note->role != ROLE_PROMOTED || instruction->opcode == OP_LOAD)
                continue;
            changes[note->accessed] = true;
            for (uint32_t k = 0; instruction->call && k < note->slot->variable_count; k++)
                changes[note->slot->first_variable + k] = true;
            changes[instruction->call ? note->slot->alive : NO_VARIABLE] = true;
        }
    }
}

static void list_bonds(LockstepRun *run, Head *head, Thread *thread, Side side) {
    const Outline *outline = run->sides[side];
    const Loop *loop = side == SIDE_SOURCE ? head->source_loop : head->loop;
    bool *changes = ARENA_ARRAY(run->arena, bool, outline->variables.count);
    if (loop->parent)
        note_changes(outline, loop, changes, &head->declares_scopes);
    changes[outline->copied] = true;
    Place place = place_of(run, head, side);
    for (uint32_t i = 1; i < outline->variables.count; i++) {
        if (thread->values[side][i] && !variable_matters(outline, i, place))
            thread_set(thread, side, i, NULL);
        if (!thread->values[side][i] ||
            !(changes[i] || (run->lessons->has_misjudged_changes &&
                             run_refuses(run, guess_about(run, head, "keeps", side, i)))))
            continue;
        if (outline->variables.items[i].type)
            LIST_PUSH(run->arena, head->bonds, ((Bond){BOND_OWN, side, .variable = i}));
        else
            thread_set(thread, side, i, NULL);
    }
}

// A shader's variables are scalars, and those that start defined mostly stay so.
static bool is_guessed_defined(const LockstepRun *run, const Node *node) {
    return run->world->is_shader && node_lane(node).poison == TERM_FALSE;
}

// Holds the thread's values to the bonds, and makes them an edge of the head.
static void arrive(LockstepRun *run, Head *head, Thread *thread) {
    LIST_PUSH(run->arena, head->entry->edges, thread->path);
    for (uint32_t i = 0; i < head->bonds.count; i++) {
        const Bond *bond = &head->bonds.items[i];
        const Node *own = thread_variable(run, thread, bond->side, bond->variable),
                   *other = bond->kind == BOND_OWN ? own : bond_partner(run, thread, bond);
        if (!own || !other) {
            run_fail(run, "a variable of a loop has no value");
            return;
        }
        if (bond->kind == BOND_OWN) {
            LIST_PUSH(run->arena, bond->atom->operands, own);
            if (bond->atom->is_steady && !own->is_steady)
                run_refuse(run, guess_about(run, head, "steady", bond->side, bond->variable));
            if (is_guessed_defined(run, bond->atom) && !is_guessed_defined(run, own))
                run_refuse(run, guess_about(run, head, "defined", bond->side, bond->variable));
            continue;
        }
        bool adopts = bond->kind == BOND_ADOPTS;
        run_require(run, (Goal){GOAL_REFINES, thread->path, adopts ? own : other,
                                adopts ? other : own, .guess = bond->guess});
        thread_set(thread, bond->side, bond->variable, other);
    }
}

static void make_atom(LockstepRun *run, const Head *head, const Thread *thread, Bond *bond) {
    bool is_steady =
        run->lessons->tries_steady &&
        thread_variable(run, thread, bond->side, bond->variable)->is_steady &&
        !run_refuses(run, guess_about(run, head, "steady", bond->side, bond->variable));
    bool is_defined =
        is_guessed_defined(run, thread_variable(run, thread, bond->side, bond->variable)) &&
        !run_refuses(run, guess_about(run, head, "defined", bond->side, bond->variable));
    bond->atom =
        graph_atom(run->graph,
                   (AtomDescription){
                       arena_printf(run->arena, "carried%u.%u", bond->side, bond->variable),
                       run->sides[bond->side]->variables.items[bond->variable].type,
                       head->entry->serial, .is_steady = is_steady, .is_never_poison = is_defined});
    bond->atom->kind = NODE_PHI;
    bond->atom->home = head->entry;
}

// What the source stores on each lap, and the target only at the end.
static void allow_drift(LockstepRun *run, const Head *head, Thread *thread) {
    const Outline *source = run->sides[SIDE_SOURCE];
    for (uint32_t i = 0; run->lessons->has_misjudged_stores && i < source->function->slot_count;
         i++) {
        if (source->notes[i].role != ROLE_STORE ||
            !run_refuses(run, guess_about(run, head, "leaves no drift", SIDE_SOURCE, i)))
            continue;
        Entry store = access_entry(run, thread, SIDE_SOURCE, source->notes[i].result.instruction);
        if (!run_is_over(run))
            drift_add(run, thread, &store);
    }
}

static void check_drift(LockstepRun *run, const Head *head, Thread *thread) {
    if (head->start->transfer) {
        transfer_must_advance(run, thread, head->start);
        return;
    }
    transfer_ends(run, thread);
    const Drift *drift = drift_beyond(run, thread, head->start->drift);
    if (drift && (!drift->store || drift->address->birth >= head->entry->serial)) {
        run_fail(run, "a lap leaves the two memories different");
    } else if (drift) {
        run->lessons->has_misjudged_stores = true;
        run_refuse(
            run, guess_about(run, head, "leaves no drift", SIDE_SOURCE, drift->store->result.slot));
    }
}

void head_open(LockstepRun *run, Thread *thread, const Loop *loop) {
    uint32_t depth = depth_of(run, loop);
    Head *head = ARENA_NEW(run->arena, Head);
    head->loop = loop;
    head->source_loop = bring_source_to_head(run, thread, loop);
    head->place = thread->place;
    if (thread->is_over || run_is_over(run))
        return;
    transfer_meets_loop(run, thread, head->source_loop);
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++)
        list_bonds(run, head, thread, side);
    bonds_choose(run, head, thread);
    allow_drift(run, head, thread);
    const Entry *path = thread->path;
    head->entry = path_add(run, &path, (Entry){ENTRY_LOOP, .head = head});
    for (uint32_t i = 0; i < head->bonds.count && head->bonds.items[i].kind == BOND_OWN; i++)
        make_atom(run, head, thread, &head->bonds.items[i]);
    arrive(run, head, thread);
    thread->path = path;
    for (uint32_t i = 0; i < head->bonds.count; i++) {
        const Bond *bond = &head->bonds.items[i];
        thread_set(thread, bond->side, bond->variable,
                   bond->kind == BOND_OWN ? bond->atom : bond_partner(run, thread, bond));
    }
    thread->laps[depth - 1] =
        (Lap){head, run->sides[SIDE_SOURCE]->depths[head->place.block->index], false};
    head->start = thread_copy(run, thread);
    LIST_PUSH(run->arena, run->heads, head);
}

static void check_the_unchanged(LockstepRun *run, const Head *head, Thread *thread) {
    for (uint32_t i = 0; i < head->bonds.count; i++) {
        const Bond *bond = &head->bonds.items[i];
        thread->values[bond->side][bond->variable] =
            head->start->values[bond->side][bond->variable];
    }
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const uint32_t *before = head->start->values[side];
        for (uint32_t i = 1; i < run->sides[side]->variables.count; i++) {
            if (!before[i] || before[i] == thread->values[side][i])
                continue;
            run->lessons->has_misjudged_changes = true;
            run_refuse(run, guess_about(run, head, "keeps", side, i));
        }
    }
}

// A run that stays in the target's loop for ever stays in a loop of the source, which must not be
// allowed to if the target's is not.
static void check_progress(LockstepRun *run, const Head *head, const Lap *lap) {
    const Outline *source = run->sides[SIDE_SOURCE], *target = run->sides[SIDE_TARGET];
    const Loop *cycle = outline_loop(source, head->place.block);
    while (cycle->parent && source->depths[cycle->head->index] > lap->lowest_depth)
        cycle = cycle->parent;
    if (loop_must_progress(target->schedule, target->function, head->loop, true) &&
        !loop_must_progress(source->schedule, source->function, cycle, false))
        run_fail(run, "only the target's loop must end");
}

// The next run starts the laps where this one finds the source at their end.
static void learn_place(LockstepRun *run, const Head *head, const Thread *thread) {
    const Outline *source = run->sides[SIDE_SOURCE];
    Place *learnt = &run->lessons->places[head->loop->head->index];
    if (learnt->block) {
        run_require(run, (Goal){GOAL_NEVER, thread->path, .condition = TERM_TRUE});
        return;
    }
    Places trail = source_trail(run, thread->place);
    *learnt = thread->place;
    for (uint32_t i = trail.count; i-- > 0;)
        if (outline_loop(source, trail.items[i].block)->head == trail.items[i].block)
            *learnt = trail.items[i];
    run->lessons->has_changed = true;
}

void head_close(LockstepRun *run, Thread *thread, const Loop *loop) {
    const Lap *lap = &thread->laps[depth_of(run, loop) - 1];
    Head *head = lap->head;
    if (!brings_source_to(run, thread, head->place, !lap->has_moved)) {
        learn_place(run, head, thread);
        return;
    }
    if (thread->is_over || run_is_over(run))
        return;
    LIST_PUSH(run->arena, run->outcomes, thread->path);
    check_progress(run, head, lap);
    check_drift(run, head, thread);
    arrive(run, head, thread);
    check_the_unchanged(run, head, thread);
    thread_release(run, thread);
}
