#include "semantics/memory/escape.h"

#include "semantics/calls/site.h"
#include "semantics/memory/placement.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/read.h"
#include "semantics/memory/ties.h"

enum {
    MOST_SLOTS = 2048
};

// A place where a pointer of interest was stored. What it holds later is read from memory.
struct Slot {
    Lane place;
    uint32_t size;
    Locals pointees;
};

// A number from a callee that may be the address of a private block.
typedef struct Disguise {
    Term number;
    Locals pointees;
} Disguise;

static void add_local(Encoder *encoder, Locals *locals, Local *local) {
    for (uint32_t i = 0; local && i < locals->count; i++)
        local = locals->items[i] == local ? NULL : local;
    if (local)
        LIST_PUSH(encoder->arena, *locals, local);
}

static void add_pointees(Encoder *encoder, Locals *locals, Lane value) {
    const BlockCases *cases =
        value.provenance ? block_cases(encoder->world, pointer_block(encoder->world, value)) : NULL;
    for (uint32_t i = 0; cases && i < cases->listed.count; i++)
        add_local(encoder, locals, block_local(encoder, cases->listed.items[i]));
}

void escape_as_number(Encoder *encoder, Lane value) {
    Locals pointees = {0};
    add_pointees(encoder, &pointees, value);
    for (uint32_t i = 0; i < pointees.count; i++) {
        pointees.items[i]->seen_as_number = true;
        pointer_observe(encoder, pointer_into(encoder->terms, pointees.items[i]->block,
                                              offset_constant(encoder, 0)));
    }
}

void escape_note_disguise(Encoder *encoder, Lane pointer, Term number) {
    Disguise disguise = {number, {0}};
    add_pointees(encoder, &disguise.pointees, pointer);
    for (uint32_t i = 0; i < disguise.pointees.count; i++)
        disguise.pointees.items[i]->seen_as_number = true;
    if (disguise.pointees.count)
        LIST_PUSH(encoder->arena, encoder->disguises,
                  arena_copy(encoder->arena, &disguise, sizeof disguise));
}

static Locals disguised_in(Encoder *encoder, Term bits) {
    Locals locals = {0};
    if (!encoder->disguises.count)
        return locals;
    uint32_t count;
    g_autofree Term *parts = term_collect(encoder->terms, &bits, 1, MARKS_OF_SYMBOLS, &count);
    for (uint32_t i = 0; i < encoder->disguises.count; i++) {
        const Disguise *disguise = encoder->disguises.items[i];
        for (uint32_t j = 0; j < count; j++)
            for (uint32_t k = 0; parts[j] == disguise->number && k < disguise->pointees.count; k++)
                add_local(encoder, &locals, disguise->pointees.items[k]);
    }
    return locals;
}

Locals addresses_in(Encoder *encoder, Term bits) {
    Locals locals = disguised_in(encoder, bits);
    if (!term_has_marks(encoder->terms, bits, MARK_ADDRESS))
        return locals;
    uint32_t count;
    g_autofree Term *parts = term_collect(encoder->terms, &bits, 1, MARK_ADDRESS, &count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t number = term_map_get(&encoder->local_of_base, parts[i]);
        if (number && encoder->behaviour->locals.items[number - 1]->seen_as_number)
            add_local(encoder, &locals, encoder->behaviour->locals.items[number - 1]);
    }
    return locals;
}

static void add_slot(Encoder *encoder, Slot slot) {
    for (uint32_t i = 0; i < encoder->slots.count; i++) {
        Slot *known = encoder->slots.items[i];
        if (known->place.bits != slot.place.bits ||
            known->place.provenance != slot.place.provenance || known->size != slot.size)
            continue;
        for (uint32_t j = 0; j < slot.pointees.count; j++)
            add_local(encoder, &known->pointees, slot.pointees.items[j]);
        return;
    }
    encoder->behaviour->too_large |= encoder->slots.count == MOST_SLOTS;
    if (!encoder->behaviour->too_large)
        LIST_PUSH(encoder->arena, encoder->slots, arena_copy(encoder->arena, &slot, sizeof slot));
}

bool escape_may_hold_pointer(Encoder *encoder, Term block) {
    for (uint32_t i = 0; i < encoder->slots.count; i++)
        if (encoder->slots.items[i]->pointees.count &&
            term_eq(encoder->terms, pointer_block(encoder->world, encoder->slots.items[i]->place),
                    block) != TERM_FALSE)
            return true;
    return false;
}

bool escape_may_be_missed(const Terms *terms, const Local *local) {
    return !local->exposure && local->seen_as_number && local->base &&
           term_is_constant(terms, local->base);
}

void escape_note_lent(Encoder *encoder, Lane value) {
    for (uint32_t i = 0; value.provenance && i < encoder->function->parameter_count; i++)
        if (pointer_has_tag(encoder->world, value, parameter_tag(i)) != TERM_FALSE)
            term_map_put(&encoder->lent_tags, parameter_tag(i), TERM_TRUE);
}

void escape_note_store(Encoder *encoder, const History *store) {
    Terms *terms = encoder->terms;
    Slot slot = {store->span.pointer, term_width(terms, store->value.bits) / 8, {0}};
    slot.pointees = addresses_in(encoder, store->value.bits);
    add_pointees(encoder, &slot.pointees, store->value);
    ties_note_store(encoder, store);
    if (slot.pointees.count ||
        promises_forbid_capture(encoder, store->value, CAPTURE_ALL, false) != TERM_FALSE)
        add_slot(encoder, slot);
    escape_note_lent(encoder, store->value);
    if (!block_cases(encoder->world, pointer_block(encoder->world, store->span.pointer))->shared)
        return;
    encoder->shared_memory_has_undef |= lane_has_readings(terms, store->value);
}

static void let_out(Encoder *encoder, Local *local, Term is_it, Term readable, Term writable,
                    const char *route) {
    Terms *terms = encoder->terms;
    if (is_it == TERM_FALSE || !memory_local(encoder->state.memory, local).history)
        return;
    if (!local->exposure) {
        local->exposure = ++encoder->exposures;
        local->route = route;
    }
    encoder->behaviour->avoidance_failed |= local->avoids_others;
    LocalState *state = &memory_edit(encoder)->locals.items[local->index];
    state->readable = term_or(terms, state->readable, term_and(terms, is_it, readable));
    if (!local->is_read_only)
        state->writable = term_or(terms, state->writable, term_and(terms, is_it, writable));
}

Term escape_block_varies(Encoder *encoder, Lane value) {
    return undef_taint(encoder->undef, pointer_block(encoder->world, value));
}

// Every block that undef may select escapes, though only one really does.
static void distrust_varying_block(Encoder *encoder, Lane value) {
    if (value.provenance && escape_block_varies(encoder, value) == TERM_TRUE)
        encoder_distrust(encoder, "which block escapes when undef selects a pointer");
}

static Term points_to(Encoder *encoder, Lane value, const Local *local) {
    Term is_it = term_eq(encoder->terms, pointer_block(encoder->world, value),
                         block_constant(encoder->terms, local->block));
    is_it = term_and_not(encoder->terms, is_it, value.poison);
    distrust_varying_block(encoder, value);
    return term_or(encoder->terms, undef_settle(encoder->undef, is_it),
                   undef_taint(encoder->undef, is_it));
}

static void let_out_addresses(Encoder *encoder, Term bits, Term visible, const char *route) {
    Locals addressed = addresses_in(encoder, bits);
    for (uint32_t i = 0; i < addressed.count; i++)
        let_out(encoder, addressed.items[i], visible, TERM_TRUE, TERM_TRUE, route);
}

// The offset of a pointer may be computed from the address of another block.
static void let_out_offset(Encoder *encoder, Lane pointer, Term visible, const char *route) {
    Locals addressed = addresses_in(encoder, pointer.bits);
    for (uint32_t i = 0; i < addressed.count; i++) {
        Term shows =
            term_and_not(encoder->terms, visible, points_to(encoder, pointer, addressed.items[i]));
        if (shows != TERM_FALSE)
            encoder_distrust(encoder, "whether an address escapes in the offset of a pointer");
        let_out(encoder, addressed.items[i], shows, TERM_TRUE, TERM_TRUE, route);
    }
}

// Gives what the slot holds.
static Lane let_out_of_slot(Encoder *encoder, const Slot *slot, Term visible,
                            const Memory *memory) {
    Terms *terms = encoder->terms;
    Lane held = memory_read(encoder, memory,
                            (Read){pointer_block(encoder->world, slot->place), slot->place.bits,
                                   slot->size, 1, NULL, false});
    for (uint32_t i = 0; i < slot->pointees.count; i++)
        let_out(encoder, slot->pointees.items[i],
                term_and(terms, visible, points_to(encoder, held, slot->pointees.items[i])),
                TERM_TRUE, TERM_TRUE, "memory");
    if (term_bit(terms, held.provenance, UNOWNED_BIT) != TERM_FALSE)
        let_out_addresses(encoder, held.bits, visible, "memory");
    else
        let_out_offset(encoder, held, visible, "memory");
    return held;
}

void escape_note_copy(Encoder *encoder, const History *copy) {
    Terms *terms = encoder->terms;
    ties_note_copy(encoder, copy);
    for (uint32_t i = 0, count = encoder->slots.count; i < count; i++) {
        const Slot *slot = encoder->slots.items[i];
        Term distance = term_sub(terms, slot->place.bits, copy->from.bits);
        if (term_eq(terms, pointer_block(encoder->world, slot->place),
                    pointer_block(encoder->world, copy->from)) == TERM_FALSE ||
            term_ult(terms, distance, copy->span.length) == TERM_FALSE)
            continue;
        // Following every copy within shared memory would double the slots each time.
        if (block_is_of_kind(encoder, pointer_block(encoder->world, slot->place), ~LOCAL_NOALIAS) !=
                TERM_TRUE &&
            block_is_of_kind(encoder, pointer_block(encoder->world, copy->span.pointer),
                             ~LOCAL_NOALIAS) == TERM_FALSE) {
            Lane held = let_out_of_slot(
                encoder, slot,
                caller_can_see(encoder, copy->snapshot, pointer_block(encoder->world, slot->place)),
                copy->snapshot);
            promises_screen_address(encoder, held, CAPTURE_ADDRESS);
            if (block_is_of_kind(encoder, pointer_block(encoder->world, slot->place),
                                 ~LOCAL_NOALIAS) == TERM_FALSE)
                continue;
        }
        Slot moved = {copy->span.pointer, slot->size, {0}};
        moved.place.bits = term_add(terms, moved.place.bits, distance);
        for (uint32_t j = 0; j < slot->pointees.count; j++)
            add_local(encoder, &moved.pointees, slot->pointees.items[j]);
        add_slot(encoder, moved);
    }
    encoder->shared_memory_has_undef |=
        block_cases(encoder->world, pointer_block(encoder->world, copy->span.pointer))->shared &&
        block_is_of_kind(encoder, pointer_block(encoder->world, copy->from), ~0U) != TERM_FALSE;
}

void escape_value(Encoder *encoder, Lane value, bool is_pointer, Term readable, Term writable,
                  const char *route) {
    Locals pointees = {0};
    add_pointees(encoder, &pointees, value);
    Term varies = pointees.count ? escape_block_varies(encoder, value) : TERM_FALSE;
    distrust_varying_block(encoder, value);
    for (uint32_t i = 0; i < pointees.count; i++)
        let_out(encoder, pointees.items[i], points_to(encoder, value, pointees.items[i]),
                term_or(encoder->terms, readable, varies),
                term_or(encoder->terms, writable, varies), route);
    if (is_pointer)
        let_out_offset(encoder, value, TERM_TRUE, route);
    else
        let_out_addresses(encoder, value.bits, TERM_TRUE, route);
    if (readable != TERM_FALSE)
        escape_note_lent(encoder, value);
}

static bool has_wholly_escaped(const Encoder *encoder, const Slot *slot) {
    for (uint32_t i = 0; i < slot->pointees.count; i++) {
        LocalState state = memory_local(encoder->state.memory, slot->pointees.items[i]);
        if (state.history &&
            (state.readable != TERM_TRUE ||
             (state.writable != TERM_TRUE && !slot->pointees.items[i]->is_read_only)))
            return false;
    }
    return true;
}

static Term escape_from_slot(Encoder *encoder, const Slot *slot, const CallSite *call, Term done) {
    Terms *terms = encoder->terms;
    Term block = pointer_block(encoder->world, slot->place);
    Term visible = call ? call_may_read(call, encoder->state.memory, block)
                        : caller_can_see(encoder, encoder->state.memory, block);
    for (uint32_t i = 0; call && i < call->pointers.count; i++)
        if (call->pointers.items[i].copied_bytes)
            visible =
                term_or(terms, visible,
                        term_eq(terms, block,
                                pointer_block(encoder->world, call->pointers.items[i].pointer)));
    if (visible == done || visible == TERM_FALSE || (call && has_wholly_escaped(encoder, slot)))
        return visible;
    Lane held = let_out_of_slot(encoder, slot, visible, encoder->state.memory);
    if (!call)
        encoder_hazard(encoder,
                       term_and(terms, term_and_not(terms, visible, held.poison),
                                promises_forbid_capture(encoder, held, CAPTURE_ALL, false)),
                       "leaving a pointer in memory that the function promised not to capture");
    return visible;
}

// Each round can open one more level of blocks that hold pointers.
void escape_through_memory(Encoder *encoder, const CallSite *call) {
    g_autofree Term *done = g_new0(Term, encoder->slots.count);
    bool changed = true;
    for (uint32_t round = 0; changed && round <= encoder->behaviour->locals.count; round++) {
        changed = false;
        for (uint32_t i = 0; i < encoder->slots.count; i++) {
            Term visible = escape_from_slot(encoder, encoder->slots.items[i], call, done[i]);
            changed |= visible != done[i];
            done[i] = visible;
        }
    }
}

Term caller_can_see(Encoder *encoder, const Memory *memory, Term block) {
    Terms *terms = encoder->terms;
    const BlockCases *cases = block_cases(encoder->world, block);
    Term visible = TERM_TRUE;
    for (uint32_t i = 0; i < cases->listed.count; i++) {
        const Local *local = block_local(encoder, cases->listed.items[i]);
        if (!local || local->kind == LOCAL_NOALIAS)
            continue;
        Term outlives = local->kind & (LOCAL_HEAP | LOCAL_FOREIGN)
                            ? memory_local(memory, local).readable
                            : TERM_FALSE;
        visible = term_ite(terms, term_eq(terms, block, block_constant(terms, local->block)),
                           outlives, visible);
    }
    return visible;
}
