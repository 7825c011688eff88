#include "checker/lockstep/effects.h"

#include "checker/lockstep/aliases.h"
#include "checker/lockstep/debts.h"
#include "checker/lockstep/drift.h"
#include "checker/lockstep/goals.h"
#include "checker/lockstep/loads.h"
#include "checker/lockstep/promises.h"
#include "checker/lockstep/scoping.h"
#include "checker/lockstep/thread.h"
#include "checker/lockstep/transfers.h"
#include "semantics/calls/convention.h"
#include "semantics/calls/effects.h"
#include "semantics/values/annotations.h"

#include <string.h>

static Attributes attributes_of(LockstepRun *run, Side side, const Instruction *instruction) {
    if (instruction->call)
        return attributes_in_force(run->arena, instruction, called_function(instruction));
    Attributes none = {.parameters =
                           ARENA_ARRAY(run->arena, AttributeSet, instruction->operand_count + 1)};
    if (instruction->opcode == OP_RET)
        none.parameters[0] = run->sides[side]->function->attributes.result;
    return none;
}

static void pass_instruction(LockstepRun *run, Thread *thread) {
    thread->place =
        place_from(run->sides[SIDE_SOURCE], thread->place.block, thread->place.index + 1);
}

static Entry *add_store(LockstepRun *run, Thread *thread, const Instruction *store) {
    Entry *entry = path_add(run, &thread->path, access_entry(run, thread, SIDE_SOURCE, store));
    entry->value = thread_value(run, thread, SIDE_SOURCE, store->operands[0]);
    if (!run_is_over(run))
        debts_note_access(run, thread, entry, NULL);
    return entry;
}

void effects_run_alone(LockstepRun *run, Thread *thread) {
    const Instruction *instruction = place_instruction(thread->place);
    bool stores = instruction->opcode == OP_STORE;
    if (stores && !thread->is_trial && thread->transfer &&
        !transfer_may_include(thread, instruction))
        transfer_ends(run, thread);
    Entry *entry =
        stores ? add_store(run, thread, instruction)
               : path_add(run, &thread->path, (Entry){ENTRY_EFFECT, .instruction = instruction});
    entry->is_own = stores;
    if (stores && !thread->is_trial && !run_is_over(run))
        (thread->transfer ? transfer_goes_on : drift_add)(run, thread, entry);
    pass_instruction(run, thread);
}

static void foresee_access(LockstepRun *run, Thread *thread, const Instruction *call,
                           const Node *pointer, uint64_t size) {
    Entry *entry = path_add(
        run, &thread->path,
        (Entry){ENTRY_ACCESS, .instruction = call, .address = pointer, .size = size, .align = 1});
    debts_note_access(run, thread, entry, NULL);
}

// Gives the operands under their attributes.
static Nodes foresee(LockstepRun *run, Thread *thread, const Instruction *instruction) {
    Attributes attributes = attributes_of(run, SIDE_SOURCE, instruction);
    Nodes operands = {0};
    for (uint32_t i = 0; i < instruction->operand_count && !declares_scopes(instruction); i++) {
        const Value *operand = instruction->operands[i];
        LIST_PUSH(run->arena, operands,
                  promises_keep(run, thread, SIDE_SOURCE, attributes.parameters[i], operand->type,
                                thread_value(run, thread, SIDE_SOURCE, operand)));
    }
    uint64_t length;
    if (run_is_over(run) || !calls_intrinsic(instruction, "mem") || operands.count != 4 ||
        operands.items[2]->kind != NODE_CONSTANT ||
        !term_as_unsigned(run->terms, node_lane(operands.items[2]).bits, &length) || !length ||
        length > INT32_MAX || node_lane(operands.items[3]).bits != TERM_FALSE)
        return operands;
    for (uint32_t i = 0; i < 2; i++)
        if (node_lane(operands.items[i]).provenance &&
            !instruction->operands[i]->type->address_space)
            foresee_access(run, thread, instruction, operands.items[i], length);
    return operands;
}

void effects_foresee(LockstepRun *run, Thread *thread) {
    foresee(run, thread, place_instruction(thread->place));
}

static bool keeps_aliasing_promises(LockstepRun *run, const Instruction *source,
                                    const Instruction *target) {
    return type_tag_allows(source, target) && scoping_allows(run->scoping, source, target);
}

static const char *store_guess(LockstepRun *run, const Instruction *source,
                               const Instruction *target) {
    return run->lessons->lets_memory_drift
               ? run_guess(run, "stores", source->result.slot, target->result.slot, 0)
               : NULL;
}

static bool stores_together(LockstepRun *run, Thread *thread, const Instruction *source,
                            const Instruction *target) {
    if (!types_are_stored_alike(source->operands[0]->type, target->operands[0]->type) ||
        !keeps_aliasing_promises(run, source, target))
        return false;
    Entry *old = add_store(run, thread, source),
          new = access_entry(run, thread, SIDE_TARGET, target);
    new.value = thread_value(run, thread, SIDE_TARGET, target->operands[0]);
    run_require(run, (Goal){GOAL_REFINES, old, old->address, .target = new.address});
    run_require(run, (Goal){GOAL_REFINES, old, old->value, new.value,
                            .guess = store_guess(run, source, target)});
    if (new.align > old->align)
        run_require(
            run, (Goal){GOAL_TRUE, old,
                        .target = graph_address_is_usable(run->graph, old->address, 0, new.align)});
    old->value = new.value;
    drift_overwrite(run, thread, old);
    pass_instruction(run, thread);
    return true;
}

static bool is_overwritten(const Instruction *store, uint32_t index) {
    for (uint32_t i = index + 1; i < store->parent->instructions.count; i++) {
        const Instruction *later = store->parent->instructions.items[i];
        if (later->opcode == OP_STORE && later->operands[1] == store->operands[1])
            return true;
    }
    return false;
}

bool effects_look_alike(LockstepRun *run, const Thread *thread, const Instruction *target) {
    const Instruction *source = place_instruction(thread->place);
    bool are_alike = types_are_stored_alike(source->operands[0]->type, target->operands[0]->type) &&
                     !run_refuses(run, store_guess(run, source, target)),
         must_be_equal = is_overwritten(source, thread->place.index) &&
                         !is_overwritten(target, note_of(run->sides[SIDE_TARGET], target)->index);
    for (uint32_t i = 0; are_alike && i < 2; i++) {
        const Node *old = thread_value(run, thread, SIDE_SOURCE, source->operands[i]),
                   *new = thread_value(run, thread, SIDE_TARGET, target->operands[i]);
        are_alike =
            must_be_equal ? nodes_have_same_bits(old, new) : nodes_look_alike(run, old, new);
    }
    return are_alike;
}

static bool have_same_atomic(const Atomic *a, const Atomic *b) {
    return a && b ? a->ordering == b->ordering && a->failure_ordering == b->failure_ordering &&
                        !g_strcmp0(a->scope, b->scope) && !g_strcmp0(a->operation, b->operation)
                  : a == b;
}

static bool have_same_form(const Instruction *source, const Instruction *target) {
    static const char *const KEPT[] = {"tbaa.struct", "callees",        "dereferenceable",
                                       "fpmath",      "invariant.load", "dereferenceable_or_null"};
    uint32_t free_flags = source->call ? FLAG_TAIL | (source->flags & FLAGS_FAST) : 0;
    bool are_alike =
        source->opcode == target->opcode && !((source->flags ^ target->flags) & ~free_flags) &&
        source->operand_count == target->operand_count && source->align == target->align &&
        source->predicate == target->predicate && source->index_count == target->index_count &&
        type_same_shape(source->result.type, target->result.type) &&
        (!source->subject_type || type_same_shape(source->subject_type, target->subject_type)) &&
        have_same_atomic(source->atomic, target->atomic);
    for (uint32_t i = 0; are_alike && i < source->operand_count; i++)
        are_alike = type_same_shape(source->operands[i]->type, target->operands[i]->type);
    for (size_t i = 0; are_alike && i < G_N_ELEMENTS(KEPT); i++)
        are_alike = metadata_is_kept(source, target, KEPT[i]);
    return are_alike;
}

static bool calls_alike(LockstepRun *run, const Instruction *source, const Instruction *target) {
    const Function *old = called_function(source), *new = called_function(target);
    Attributes before = attributes_of(run, SIDE_SOURCE, source),
               after = attributes_of(run, SIDE_TARGET, target);
    const Attribute *added;
    for (uint32_t next = 0;
         (added = promises_added(before.function, after.function, false, &next));)
        if (added->kind != ATTR_NOUNWIND || source->opcode != OP_CALL ||
            !attribute_find(&run->sides[SIDE_SOURCE]->function->attributes.function, ATTR_NOUNWIND))
            return false;
    return !g_strcmp0(source->call->convention, target->call->convention) &&
           (!new || !g_strcmp0(new->convention, target->call->convention)) && !old == !new &&
           (!old || !strcmp(old->global.address.name, new->global.address.name)) &&
           !promises_lose_meaning(before.function, after.function) &&
           !convention_difference(run->sides[SIDE_SOURCE]->encoder->layout, &before, &after,
                                  source->operand_count) &&
           (!(target->flags & ~source->flags & FLAG_TAIL) ||
            aliases_hide_stack(run->aliases, source));
}

static bool passes_operand(LockstepRun *run, Thread *thread, AttributeSet before,
                           AttributeSet after, const Node *source, const Value *target) {
    const Node *value = thread_value(run, thread, SIDE_TARGET, target);
    uint32_t next = 0;
    for (const Attribute *added; (added = promises_added(before, after, true, &next));)
        if (added->kind != ATTR_DEREFERENCEABLE || target->type->address_space ||
            !is_accessible(
                run, thread->path,
                &(Entry){ENTRY_LOAD, .address = source, .size = added->number, .align = 1}))
            return false;
    value = promises_poison(run, SIDE_TARGET, after, target->type, value);
    run_require(run, (Goal){GOAL_REFINES, thread->path, source, .target = value});
    if (attributes_forbid_undef(&after) && !attributes_forbid_undef(&before))
        debts_demand(run, thread, SIDE_TARGET, GOAL_DEFINED, value);
    return !promises_lose_meaning(before, after);
}

static bool allocates_at_least(LockstepRun *run, const Attributes *attributes, Nodes operands,
                               uint64_t least) {
    const Attribute *size = attribute_find(&attributes->function, ATTR_ALLOCSIZE);
    uint64_t positions[] = {size ? size->number : 0, size ? size->second : 0}, product = 1;
    for (size_t i = 0; size && i < G_N_ELEMENTS(positions) && positions[i] != ATTRIBUTE_NO_SECOND;
         i++) {
        uint64_t factor;
        if (positions[i] >= operands.count || operands.items[positions[i]]->kind != NODE_CONSTANT ||
            !term_as_unsigned(run->terms, node_lane(operands.items[positions[i]]).bits, &factor) ||
            factor > INT32_MAX)
            return false;
        product *= factor;
    }
    return size && product >= least;
}

static bool shares_result(LockstepRun *run, Thread *thread, const Instruction *const both[2],
                          const Attributes attributes[2], Nodes operands) {
    const Type *type = both[SIDE_SOURCE]->result.type;
    AttributeSet before = attributes[SIDE_SOURCE].result, after = attributes[SIDE_TARGET].result;
    bool is_defined = attributes_forbid_undef(&before);
    uint32_t next = 0;
    for (const Attribute *added; (added = promises_added(before, after, true, &next));)
        if (added->kind != ATTR_DEREFERENCEABLE_OR_NULL ||
            !allocates_at_least(run, &attributes[SIDE_SOURCE], operands, added->number))
            return false;
    if (type->kind == TYPE_VOID)
        return true;
    is_defined |= attribute_find(&attributes[SIDE_SOURCE].function, ATTR_ALLOCSIZE) &&
                  type->kind == TYPE_POINTER;
    const Node *result = graph_atom(
        run->graph,
        (AtomDescription){arena_printf(run->arena, "result%u", both[SIDE_TARGET]->result.slot),
                          type, run->entries, is_defined, is_defined,
                          .is_environments = both[SIDE_SOURCE]->call != NULL});
    for (uint32_t i = 0; both[SIDE_SOURCE]->call && i < operands.count; i++)
        if (attribute_find(&attributes[SIDE_TARGET].parameters[i], ATTR_RETURNED) &&
            type_same_shape(type, both[SIDE_TARGET]->operands[i]->type))
            result = promises_poison(
                run, SIDE_TARGET, attributes[SIDE_TARGET].parameters[i], type,
                thread_value(run, thread, SIDE_TARGET, both[SIDE_TARGET]->operands[i]));
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET && !run_is_over(run); side++)
        thread_define(run, thread, side, both[side],
                      promises_keep(run, thread, side, attributes[side].result, type,
                                    promises_keep_metadata(run, thread, side, both[side], result)));
    return true;
}

// No look ahead can pass the effect, so what is left is for the solver.
static bool acts_together(LockstepRun *run, Thread *thread, const Instruction *source,
                          const Instruction *target) {
    if (!have_same_form(source, target) || (source->call && !calls_alike(run, source, target)) ||
        !keeps_aliasing_promises(run, source, target) ||
        (declares_scopes(target) && !scoping_declares_alike(run->scoping, source, target)) ||
        (target->opcode == OP_ALLOCA && outline_starts_dead(run->sides[SIDE_TARGET], target) &&
         !outline_starts_dead(run->sides[SIDE_SOURCE], source)))
        return false;
    Attributes attributes[] = {attributes_of(run, SIDE_SOURCE, source),
                               attributes_of(run, SIDE_TARGET, target)};
    Nodes operands = foresee(run, thread, source);
    for (uint32_t i = 0; i < operands.count && !run_is_over(run); i++)
        if (!passes_operand(run, thread, attributes[SIDE_SOURCE].parameters[i],
                            attributes[SIDE_TARGET].parameters[i], operands.items[i],
                            target->operands[i]))
            return false;
    if (source->call && !calls_intrinsic(source, ""))
        run_require(run,
                    (Goal){GOAL_REFINES, thread->path,
                           thread_value(run, thread, SIDE_SOURCE, source->call->callee),
                           .target = thread_value(run, thread, SIDE_TARGET, target->call->callee)});
    debts_settle(run, thread);
    path_add(run, &thread->path, (Entry){ENTRY_EFFECT, .instruction = source});
    if (!calls_intrinsic(source, "") || calls_intrinsic(source, "trap"))
        LIST_PUSH(run->arena, run->outcomes, thread->path);
    if (!opcode_is_terminator(source->opcode))
        pass_instruction(run, thread);
    thread->is_over |= source->opcode == OP_CALL &&
                       attribute_find(&attributes[SIDE_SOURCE].function, ATTR_NORETURN);
    return source->opcode == OP_INVOKE ||
           shares_result(run, thread, (const Instruction *[]){source, target}, attributes,
                         operands);
}

bool effects_run_together(LockstepRun *run, Thread *thread, const Instruction *target) {
    const Instruction *source = place_instruction(thread->place);
    Role role = note_of(run->sides[SIDE_SOURCE], source)->role;
    run->lessons->work -= 4;
    if (role != note_of(run->sides[SIDE_TARGET], target)->role)
        return false;
    transfer_ends(run, thread);
    if (role != ROLE_STORE && !drift_settle(run, thread, source))
        return false;
    return (role == ROLE_STORE ? stores_together : acts_together)(run, thread, source, target);
}

bool effects_return_together(LockstepRun *run, Thread *thread, const Instruction *target) {
    const Instruction *source = place_instruction(thread->place);
    Attributes attributes[] = {attributes_of(run, SIDE_SOURCE, source),
                               attributes_of(run, SIDE_TARGET, target)};
    Nodes operands = {0};
    for (uint32_t i = 0; i < source->operand_count; i++)
        LIST_PUSH(run->arena, operands,
                  thread_value(run, thread, SIDE_SOURCE, source->operands[i]));
    return shares_result(run, thread, (const Instruction *[]){source, target}, attributes,
                         operands);
}
