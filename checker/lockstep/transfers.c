#include "checker/lockstep/transfers.h"

#include "checker/lockstep/aliases.h"
#include "checker/lockstep/debts.h"
#include "checker/lockstep/drift.h"
#include "checker/lockstep/scoping.h"
#include "checker/lockstep/thread.h"
#include "semantics/calls/effects.h"

struct Transfer {
    const Instruction *call;
    const Node *to, *from, *byte, *length; // it has `from` or `byte`
    const Instruction *store;              // the source's only one, once that is known
    Place start;                           // of the source
};

// Those of the intrinsics' own declarations, and an alignment.
static bool has_usual_attributes(LockstepRun *run, const Instruction *call) {
    const Attributes *own = &call->call->attributes;
    Attributes all = attributes_in_force(run->arena, call, called_function(call));
    bool are_usual =
        !own->function.count && !call->flags && !call->call->convention &&
        !called_function(call)->convention && !attribute_find(&all.function, ATTR_NORETURN) &&
        !attachment_find(&call->attachments, "tbaa.struct") && !scoping_matters(run->scoping, call);
    Permissions permissions = permissions_of(run->arena, call, &all);
    for (uint32_t i = 0; i < call->operand_count; i++) {
        for (uint32_t j = 0; j < all.parameters[i].count; j++) {
            AttributeKind kind = all.parameters[i].items[j]->kind;
            are_usual &= kind == ATTR_NOALIAS || kind == ATTR_CAPTURES || kind == ATTR_NOCAPTURE ||
                         kind == ATTR_READONLY || kind == ATTR_WRITEONLY || kind == ATTR_IMMARG ||
                         (kind == ATTR_ALIGN && j < own->parameters[i].count);
        }
        if (call->operands[i]->type->kind == TYPE_POINTER)
            are_usual &= !call->operands[i]->type->address_space &&
                         permissions.uses[i] & (i ? USE_READS : USE_WRITES);
    }
    return are_usual;
}

// The source's first access vouches for the pointer and its alignment.
static void owe_first_byte(LockstepRun *run, Thread *thread, const Instruction *call,
                           uint32_t operand, const Node *pointer) {
    const Attribute *align =
        attribute_find(&call->call->attributes.parameters[operand], ATTR_ALIGN);
    Entry entry = {operand ? ENTRY_LOAD : ENTRY_STORE,
                   thread->path,
                   .side = SIDE_TARGET,
                   .instruction = call,
                   .address = pointer,
                   .size = 1,
                   .align = align ? align->number : 1};
    debts_add_access(run, thread, arena_copy(run->arena, &entry, sizeof entry));
}

static uint32_t counter_of(const LockstepRun *run) {
    return run->sides[SIDE_TARGET]->copied;
}

static const Node *copied(const LockstepRun *run, const Thread *thread) {
    return thread_variable(run, thread, SIDE_TARGET, counter_of(run));
}

bool transfer_begins(LockstepRun *run, Thread *thread, const Instruction *call) {
    bool fills = calls_intrinsic(call, "memset.p");
    if ((!fills && !calls_intrinsic(call, "memcpy.p")) || call->opcode != OP_CALL ||
        call->operand_count != 4 || thread->drift || !has_usual_attributes(run, call))
        return false;
    const Node *operands[4];
    for (uint32_t i = 0; i < call->operand_count; i++)
        operands[i] = thread_value(run, thread, SIDE_TARGET, call->operands[i]);
    const Type *type = run->sides[SIDE_TARGET]->variables.items[counter_of(run)].type;
    if (run_is_over(run) || node_lane(operands[3]).bits != TERM_FALSE ||
        call->operands[2]->type->bits != type->bits)
        return false;
    for (uint32_t i = 0; i <= !fills; i++)
        owe_first_byte(run, thread, call, i, operands[i]);
    debts_settle(run, thread);
    Transfer transfer = {
        call, operands[0],  fills ? NULL : operands[1], fills ? operands[1] : NULL, operands[2],
        NULL, thread->place};
    thread->transfer = arena_copy(run->arena, &transfer, sizeof transfer);
    thread->drift = ARENA_NEW(run->arena, Drift);
    thread_set(thread, SIDE_TARGET, counter_of(run),
               graph_integer(run->graph, term_zero(run->terms, type->bits)));
    path_add(run, &thread->path, (Entry){.kind = ENTRY_BARRIER});
    return true;
}

static bool stores_the_byte(LockstepRun *run, const Transfer *transfer, const Entry *store) {
    uint32_t width = 8 * (uint32_t)store->size;
    if (store->type->kind == TYPE_POINTER || (store->size > 1 && !transfer->byte->is_steady))
        return false;
    Term ones = NO_TERM;
    for (uint64_t i = 0; i < store->size; i++)
        ones = term_concat(run->terms, ones, term_unsigned(run->terms, 8, 1));
    const Node *bytes = store->size == 1
                            ? transfer->byte
                            : graph_binary(run->graph, OP_MUL,
                                           graph_cast(run->graph, OP_ZEXT, transfer->byte, width),
                                           graph_integer(run->graph, ones));
    run_require(run, (Goal){GOAL_REFINES, store, store->value, .target = bytes});
    return true;
}

// If no lap's store touches any lap's load, the two spans are apart, as memcpy needs.
static bool stores_the_original(LockstepRun *run, Thread *thread, const Entry *store) {
    const Value *value = store->instruction->operands[0];
    const Instruction *load = value->kind == VALUE_INSTRUCTION ? value->instruction : NULL;
    Place start = thread->transfer->start;
    if (!load || note_of(run->sides[SIDE_SOURCE], load)->role != ROLE_LOAD ||
        load->parent != store->instruction->parent ||
        (start.block == load->parent &&
         start.index > note_of(run->sides[SIDE_SOURCE], load)->index) ||
        !type_tag_allows(load, thread->transfer->call) ||
        !aliases_spare(run->aliases, store->instruction, load, false))
        return false;
    run_require(
        run,
        (Goal){GOAL_REFINES, store, thread_value(run, thread, SIDE_SOURCE, load->operands[0]),
               .target = graph_offset(run->graph, thread->transfer->from, copied(run, thread))});
    return true;
}

bool transfer_may_include(const Thread *thread, const Instruction *store) {
    return !thread->transfer->store || thread->transfer->store == store;
}

void transfer_meets_loop(LockstepRun *run, Thread *thread, const Loop *loop) {
    const Instruction *store = thread->transfer ? thread->transfer->store : NULL;
    if (store && !loop_contains(run->sides[SIDE_SOURCE]->schedule, loop, store->parent))
        transfer_ends(run, thread);
}

void transfer_goes_on(LockstepRun *run, Thread *thread, Entry *store) {
    Transfer *transfer = thread->transfer;
    const Node *count = copied(run, thread);
    const Type *type = store->type;
    transfer->store = store->instruction;
    bool is_whole =
        type->kind == TYPE_POINTER ||
        ((type->kind == TYPE_INTEGER || type->kind == TYPE_FLOAT) && type->bits == 8 * store->size);
    if (!count || !is_whole || !type_tag_allows(store->instruction, transfer->call) ||
        !(transfer->byte ? stores_the_byte(run, transfer, store)
                         : stores_the_original(run, thread, store))) {
        run_fail(run, "a store is no part of the transfer");
        return;
    }
    run_require(run, (Goal){GOAL_REFINES, store, store->address,
                            .target = graph_offset(run->graph, transfer->to, count)});
    const Node *size = graph_integer(
        run->graph, term_like(run->terms, node_lane(count).bits, (int64_t)store->size));
    count = graph_binary(run->graph, OP_ADD, count, size);
    thread_set(thread, SIDE_TARGET, counter_of(run), count);
    // These bytes all lie in one object, and none fills half the space.
    path_add_fact(run, &thread->path, count,
                  term_not(run->terms, term_sign(run->terms, node_lane(count).bits)));
}

// No object is endless, so neither is a loop that gets further into one on each lap.
void transfer_must_advance(LockstepRun *run, const Thread *thread, const Thread *start) {
    if (thread->transfer != start->transfer || !copied(run, thread) || !copied(run, start)) {
        run_fail(run, "a transfer ends within a loop");
        return;
    }
    run_require(run, (Goal){GOAL_NEVER, thread->path,
                            .condition = term_eq(run->terms, node_lane(copied(run, thread)).bits,
                                                 node_lane(copied(run, start)).bits)});
}

void transfer_ends(LockstepRun *run, Thread *thread) {
    if (!thread->transfer)
        return;
    if (copied(run, thread))
        run_require(run, (Goal){GOAL_TRUE, thread->path,
                                .target = graph_compare(run->graph, ICMP_EQ, copied(run, thread),
                                                        thread->transfer->length)});
    else
        run_fail(run, "the count of a transfer is lost");
    thread->transfer = NULL;
    thread->drift = NULL;
    thread_set(thread, SIDE_TARGET, counter_of(run), NULL);
    path_add(run, &thread->path, (Entry){.kind = ENTRY_BARRIER});
}
