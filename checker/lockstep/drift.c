#include "checker/lockstep/drift.h"

#include "checker/lockstep/aliases.h"
#include "checker/lockstep/debts.h"
#include "checker/lockstep/goals.h"
#include "checker/lockstep/loads.h"
#include "checker/lockstep/thread.h"

enum {
    MOST_DRIFTS = 48
};

static bool lies_within(LockstepRun *run, const Drift *drift, const Node *address, uint64_t size) {
    uint64_t distance;
    return drift->address && address &&
           node_lane(drift->address).provenance == node_lane(address).provenance &&
           term_as_unsigned(
               run->terms,
               term_sub(run->terms, node_lane(drift->address).bits, node_lane(address).bits),
               &distance) &&
           distance < size && drift->size <= size - distance;
}

static bool are_same_bytes(LockstepRun *run, const Drift *a, const Drift *b) {
    return a->address == b->address
               ? a->size == b->size
               : a->size == b->size && lies_within(run, a, b->address, b->size);
}

static const Drift *prepend(LockstepRun *run, const Drift *list, Drift drift) {
    drift.next = list;
    return arena_copy(run->arena, &drift, sizeof drift);
}

static const Drift *with(LockstepRun *run, const Drift *list, Drift added) {
    const Drift *result = NULL;
    uint32_t count = 0;
    for (; list; list = list->next, count++) {
        if (!are_same_bytes(run, list, &added))
            result = prepend(run, result, *list);
        else if (list->store != added.store)
            added.store = NULL;
    }
    if (count >= MOST_DRIFTS)
        run_fail(run, "the two memories differ in too many places");
    return prepend(run, result, added);
}

const Drift *drift_merge(LockstepRun *run, const Drift *a, const Drift *b) {
    for (; a != b && b && !run_is_over(run); b = b->next)
        a = with(run, a, *b);
    return a;
}

void drift_add(LockstepRun *run, Thread *thread, Entry *store) {
    store->is_own = true;
    thread->drift = with(run, thread->drift,
                         (Drift){NULL, store->address, store->type, store->size,
                                 store->side == SIDE_SOURCE ? store->instruction : NULL});
}

void drift_overwrite(LockstepRun *run, Thread *thread, const Entry *store) {
    const Drift *left = NULL;
    for (const Drift *drift = thread->drift; drift; drift = drift->next)
        if (!lies_within(run, drift, store->address, store->size))
            left = prepend(run, left, *drift);
    thread->drift = left;
}

// The source takes what the target holds. Without `is_needed` it is a guess, made on a likeness.
static bool settles(LockstepRun *run, Thread *thread, const Drift *drift, bool is_needed) {
    const Node *old = drift->address ? loads_view(run, SIDE_SOURCE, thread->path, drift) : NULL,
               *new = old ? loads_view(run, SIDE_TARGET, thread->path, drift) : NULL;
    const char *guess =
        is_needed ? NULL : run_guess(run, "settles", run->instruction->result.slot, 0, 0);
    if (!new || (guess && (run_refuses(run, guess) || !nodes_look_alike(run, old, new))))
        return false;
    run_require(run, (Goal){GOAL_REFINES, thread->path, old, new, .guess = guess});
    drift_overwrite(
        run, thread,
        path_add(run, &thread->path,
                 (Entry){ENTRY_STORE, .side = SIDE_TARGET, .value = new, .address = drift->address,
                         .type = drift->type, .size = drift->size}));
    return true;
}

static const Drift *drift_at(LockstepRun *run, const Drift *list, const Entry *piece) {
    while (list &&
           !(list->size == piece->size && lies_within(run, list, piece->address, piece->size)))
        list = list->next;
    return list;
}

static Entries pieces_stored(LockstepRun *run, Thread *thread, const Instruction *store) {
    Entry whole = access_entry(run, thread, SIDE_TARGET, store);
    whole.value = thread_value(run, thread, SIDE_TARGET, store->operands[0]);
    return run_is_over(run) ? (Entries){0} : access_pieces(run, &whole);
}

bool drift_covers(LockstepRun *run, Thread *thread, const Instruction *store, bool alike) {
    Entries pieces = thread->drift ? pieces_stored(run, thread, store) : (Entries){0};
    for (uint32_t i = 0; i < pieces.count; i++) {
        const Drift *drift = drift_at(run, thread->drift, pieces.items[i]);
        const Node *held =
            drift && alike ? loads_view(run, SIDE_SOURCE, thread->path, drift) : NULL;
        if (!drift || (alike && !(held && nodes_have_same_bits(held, pieces.items[i]->value))))
            return false;
    }
    return pieces.count > 0;
}

void drift_store_alone(LockstepRun *run, Thread *thread, const Instruction *store) {
    Entries pieces = pieces_stored(run, thread, store);
    for (uint32_t i = 0; i < pieces.count && !run_is_over(run); i++) {
        const Drift *before = drift_at(run, thread->drift, pieces.items[i]);
        Entry *piece = path_add(run, &thread->path, *pieces.items[i]);
        debts_add_access(run, thread, piece);
        drift_add(run, thread, piece);
        if (before)
            settles(run, thread, before, false);
    }
}

static bool is_gone_after(LockstepRun *run, const Thread *thread, const Drift *drift,
                          const Instruction *effect) {
    Term provenance = node_lane(drift->address).provenance;
    if (calls_intrinsic(effect, "lifetime."))
        return provenance == node_lane(thread_value(run, thread, SIDE_SOURCE,
                                                    effect->operands[effect->operand_count - 1]))
                                 .provenance &&
               run_is_on_stack(run, drift->address);
    return (effect->opcode == OP_RET || effect->opcode == OP_RESUME) &&
           run_is_on_stack(run, drift->address);
}

bool drift_settle(LockstepRun *run, Thread *thread, const Instruction *effect) {
    const Drift *hidden = NULL;
    for (const Drift *drift; (drift = thread->drift) && drift->address && !run_is_over(run);) {
        bool is_gone = is_gone_after(run, thread, drift, effect),
             is_hidden = !is_gone && (calls_intrinsic(effect, "lifetime.") ||
                                      declares_scopes(effect) || effect->opcode == OP_LANDINGPAD ||
                                      (drift->store && effect->call &&
                                       aliases_hide_store(run->aliases, drift->store, effect)));
        if (is_hidden)
            hidden = prepend(run, hidden, *drift);
        if (is_gone || is_hidden)
            thread->drift = drift->next;
        else if (!settles(run, thread, drift, true))
            return false;
    }
    if (thread->drift)
        return false;
    thread->drift = hidden;
    return true;
}

const Drift *drift_beyond(LockstepRun *run, Thread *thread, const Drift *allowed) {
    for (const Drift *drift = thread->drift; drift; drift = drift->next) {
        const Drift *known = allowed;
        while (known && !(are_same_bytes(run, known, drift) &&
                          (!known->store || known->store == drift->store)))
            known = known->next;
        if (!known && !settles(run, thread, drift, !drift->store))
            return drift;
    }
    return NULL;
}
