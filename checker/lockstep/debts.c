#include "checker/lockstep/debts.h"

#include "checker/lockstep/aliases.h"
#include "checker/lockstep/effects.h"
#include "checker/lockstep/goals.h"
#include "checker/lockstep/head.h"
#include "checker/lockstep/loads.h"
#include "checker/lockstep/promises.h"
#include "checker/lockstep/scoping.h"
#include "checker/lockstep/source.h"
#include "semantics/memory/globals.h"
#include "semantics/memory/pointer.h"

enum {
    MOST_VISITS = 4000,
    MOST_STEPS_AHEAD = 400,
    FARTHEST_FACT = 200
};

static bool is_known(const LockstepRun *run, const Entry *path, GoalKind kind, const Node *node) {
    bool is_defined = node->is_steady;
    for (uint32_t i = 0; i < node->lanes.count; i++)
        is_defined &= node->lanes.items[i].poison == TERM_FALSE;
    if (is_defined && (kind == GOAL_DEFINED || node_lane(node).bits == TERM_TRUE))
        return true;
    Term holds = kind == GOAL_TRUE
                     ? term_and_not(run->terms, node_lane(node).bits, node_lane(node).poison)
                     : NO_TERM;
    for (uint32_t i = 0; path && i < FARTHEST_FACT; i++, path = path->before)
        if (path->kind == ENTRY_FACT && path->value == node && (!holds || path->fact == holds))
            return true;
    return false;
}

bool is_plainly_defined(const LockstepRun *run, const Entry *path, const Node *node) {
    return is_known(run, path, GOAL_DEFINED, node);
}

void debts_demand(LockstepRun *run, Thread *thread, Side side, GoalKind kind, const Node *node) {
    if (side == SIDE_SOURCE)
        path_add_fact(run, &thread->path, node,
                      kind == GOAL_TRUE ? node_lane(node).bits : TERM_TRUE);
    else if (!is_known(run, NULL, kind, node))
        LIST_PUSH(run->arena, thread->debts,
                  arena_copy(run->arena, &(Debt){kind, node, NULL}, sizeof(Debt)));
}

void debts_add_access(LockstepRun *run, Thread *thread, const Entry *access) {
    LIST_PUSH(run->arena, thread->debts,
              arena_copy(run->arena, &(Debt){.load = access}, sizeof(Debt)));
}

static const char *const OF_THE_VALUE[] = {"dereferenceable", "dereferenceable_or_null",
                                           "invariant.load"};

bool needs_twin(const LockstepRun *run, const Instruction *load) {
    bool needs = scoping_matters(run->scoping, load);
    for (size_t i = 0; i < G_N_ELEMENTS(OF_THE_VALUE); i++)
        needs |= attachment_find(&load->attachments, OF_THE_VALUE[i]) != NULL;
    return needs;
}

static void require_aligned(LockstepRun *run, const Entry *path, const Node *address,
                            uint64_t align) {
    run_require(run, (Goal){GOAL_TRUE, path,
                            .target = graph_address_is_usable(run->graph, address, 0, align)});
}

bool debts_is_paid_by(LockstepRun *run, const Entry *path, const Entry *load, const Entry *access) {
    if (access->size < load->size || (load->kind == ENTRY_STORE && access->kind != ENTRY_STORE) ||
        !type_tag_allows(access->instruction, load->instruction))
        return false;
    if (needs_twin(run, load->instruction)) {
        for (size_t i = 0; i < G_N_ELEMENTS(OF_THE_VALUE); i++)
            if (!metadata_is_kept(access->instruction, load->instruction, OF_THE_VALUE[i]))
                return false;
        if (access->kind != ENTRY_LOAD || access->value != load->value ||
            access->serial < load->serial ||
            !scoping_allows(run->scoping, access->instruction, load->instruction))
            return false;
    }
    if (load->align > access->align)
        require_aligned(run, path, access->address, load->align);
    return true;
}

void debts_note_access(LockstepRun *run, Thread *thread, const Entry *access, const Entry *twin) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < thread->debts.count; i++) {
        const Entry *load = thread->debts.items[i]->load;
        bool is_paid = load &&
                       (load == twin || nodes_have_same_bits(load->address, access->address) ||
                        (load->value == access->value && access->kind == ENTRY_LOAD &&
                         nodes_look_alike(run, access->address, load->address))) &&
                       debts_is_paid_by(run, access, load, access);
        if (!is_paid)
            thread->debts.items[kept++] = thread->debts.items[i];
        else if (load != twin)
            run_require(run,
                        (Goal){GOAL_REFINES, access, access->address, .target = load->address});
    }
    thread->debts.count = kept;
}

typedef struct {
    LockstepRun *run;
    const Instruction *load;
    uint64_t size, align;
    bool writes; // which only a store since the latest call vouches for, lest it race
    GHashTable *at_joins;
    int visits_left;
} Cover;

static bool loop_may_free(LockstepRun *run, const Loop *loop) {
    const Outline *target = run->sides[SIDE_TARGET];
    for (uint32_t i = 0; i < loop->members.count; i++) {
        const Block *block = loop->members.items[i];
        if (outline_loop(target, block) != loop && loop_may_free(run, outline_loop(target, block)))
            return true;
        for (uint32_t j = 0; j < block->instructions.count; j++)
            if (note_of(target, block->instructions.items[j])->role == ROLE_EFFECT &&
                may_free(run->arena, block->instructions.items[j]))
                return true;
    }
    return false;
}

static bool was_accessed(Cover *cover, const Entry *path, const Node *address);

static bool was_accessed_on_edges(Cover *cover, const Entry *join, const Node *address) {
    void *key = (void *)((uintptr_t)address->id << 32 | join->serial);
    if (!g_hash_table_add(cover->at_joins, key))
        return true; // had it failed, the search would be over
    for (uint32_t i = 0; i < join->edges.count; i++)
        if (!was_accessed(cover, join->edges.items[i],
                          graph_on_edge(cover->run->graph, address, join, join->serial, i)))
            return false;
    return true;
}

static bool was_accessed(Cover *cover, const Entry *path, const Node *address) {
    LockstepRun *run = cover->run;
    for (const Entry *entry = address ? path : NULL; entry && --cover->visits_left > 0;
         entry = entry->before) {
        if (entry->kind == ENTRY_JOIN)
            return was_accessed_on_edges(cover, entry, address);
        if (entry->kind == ENTRY_LOOP
                ? address->birth >= entry->serial || loop_may_free(run, entry->head->loop)
                : entry->kind == ENTRY_EFFECT && may_free(run->arena, entry->instruction))
            return false;
        if (cover->writes && (entry->kind == ENTRY_EFFECT || entry->kind == ENTRY_LOOP))
            return false;
        if (!entry->address || entry->side != SIDE_SOURCE ||
            (cover->writes && entry->kind != ENTRY_STORE) || entry->size < cover->size ||
            !nodes_have_same_bits(entry->address, address) ||
            !type_tag_allows(entry->instruction, cover->load))
            continue;
        run_require(run, (Goal){GOAL_REFINES, path, entry->address, .target = address});
        if (cover->align > entry->align)
            require_aligned(run, path, entry->address, cover->align);
        return true;
    }
    return false;
}

static bool lives_throughout(LockstepRun *run, const Node *address) {
    uint64_t block;
    if (term_as_unsigned(run->terms, pointer_block(run->world, node_lane(address)), &block))
        return global_of_block(run->world, (uint32_t)block) && run->may_read_globals;
    for (uint32_t i = 0; i < run->lasting.count; i++)
        if (node_lane(run->lasting.items[i]).provenance == node_lane(address).provenance)
            return true;
    return false;
}

bool is_accessible(LockstepRun *run, const Entry *path, const Entry *access) {
    const Instruction *load = access->instruction;
    const Node *address = access->address;
    uint64_t size = access->size, align = access->align;
    bool writes = access->kind == ENTRY_STORE;
    if (load && needs_twin(run, load))
        return false;
    g_autoptr(GHashTable) at_joins = g_hash_table_new(NULL, NULL);
    uint32_t goal_count = run->goals.count;
    if (was_accessed(&(Cover){run, load, size, align, writes, at_joins, MOST_VISITS}, path,
                     address))
        return true;
    run->goals.count = goal_count;
    if (writes || !type_tag_allows(NULL, load) || !lives_throughout(run, address))
        return false;
    run_require(run, (Goal){GOAL_DEFINED, path, .target = address});
    run_require(run, (Goal){GOAL_TRUE, path,
                            .target = graph_address_is_usable(run->graph, address, size, align)});
    return true;
}

// A load is judged where the target made it. Gives how many loads are left.
static uint32_t drop_paid(LockstepRun *run, Thread *trial, bool looks_back) {
    uint32_t kept = 0, loads = 0;
    for (uint32_t i = 0; i < trial->debts.count; i++) {
        const Debt *debt = trial->debts.items[i];
        const Entry *load = debt->load;
        if (load ? looks_back && is_accessible(run, load->before, load)
                 : is_known(run, trial->path, debt->kind, debt->node))
            continue;
        trial->debts.items[kept++] = debt;
        loads += load != NULL;
    }
    trial->debts.count = kept;
    return loads;
}

static void turn_into_goals(LockstepRun *run, const Thread *trial) {
    for (uint32_t i = 0; i < trial->debts.count; i++) {
        const Debt *debt = trial->debts.items[i];
        run_require(run, debt->load ? (Goal){GOAL_NEVER, trial->path, .condition = TERM_TRUE}
                                    : (Goal){debt->kind, trial->path, .target = debt->node});
    }
}

// Runs one instruction that nobody can observe. False if the next is no such.
static bool steps_unseen(LockstepRun *run, Thread *trial) {
    const Instruction *next = place_instruction(trial->place);
    Role role = note_of(run->sides[SIDE_SOURCE], next)->role;
    bool may_pass =
        role == ROLE_STORE || calls_intrinsic(next, "lifetime.") || declares_scopes(next);
    for (uint32_t i = 0; declares_scopes(next) && i < trial->debts.count; i++)
        may_pass &= !trial->debts.items[i]->load ||
                    !scoping_matters(run->scoping, trial->debts.items[i]->load->instruction);
    // A store to a dead local is undefined, whatever the source does once it lives.
    for (uint32_t i = 0; calls_intrinsic(next, "lifetime.start") && i < trial->debts.count; i++)
        may_pass &=
            !trial->debts.items[i]->load || trial->debts.items[i]->load->kind != ENTRY_STORE;
    if (!may_pass)
        return source_steps(run, trial);
    effects_run_alone(run, trial);
    return true;
}

static void look_ahead(LockstepRun *run, Thread *trial, int *steps_left, bool has_looked_back) {
    for (;;) {
        while (trial->debts.count && !trial->is_over && !run_is_over(run) && --*steps_left > 0 &&
               steps_unseen(run, trial))
            drop_paid(run, trial, false);
        if (!trial->debts.count || trial->is_over || run_is_over(run))
            return;
        const Instruction *stop = place_instruction(trial->place);
        bool branches = note_of(run->sides[SIDE_SOURCE], stop)->role == ROLE_BRANCH;
        Ways ways =
            branches && *steps_left > 0 ? source_ways(run, trial, REACH_NOTHING) : (Ways){0};
        if (!branches)
            effects_foresee(run, trial);
        uint32_t loads = drop_paid(run, trial, !has_looked_back);
        has_looked_back = true;
        if (!branches || *steps_left <= 0 || !trial->debts.count || (ways.count > 1 && !loads))
            break;
        if (!ways.count)
            return;
        for (uint32_t i = 1; i < ways.count; i++) {
            Thread *other = thread_copy(run, trial);
            source_take(run, other, ways.items[i]);
            look_ahead(run, other, steps_left, true);
            thread_release(run, other);
        }
        source_take(run, trial, ways.items[0]);
    }
    turn_into_goals(run, trial);
}

void debts_settle(LockstepRun *run, Thread *thread) {
    drop_paid(run, thread, false);
    if (!thread->debts.count)
        return;
    Thread *trial = thread_copy(run, thread);
    trial->is_trial = true;
    look_ahead(run, trial, &(int){MOST_STEPS_AHEAD}, false);
    thread_release(run, trial);
    thread->debts.count = 0;
}
