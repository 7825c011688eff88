#include "semantics/memory/ties.h"

#include "semantics/memory/blocks.h"

enum {
    MOST_FOLLOWED_RUNS = 16
};

typedef struct LostTie {
    Term happens;
    Term value, manner; // what was stored, and how its bytes were parted
} LostTie;

// Notes that `size` bytes from `start` come from the same reading as those of the store.
static void add_varying_run(Encoder *encoder, const History *store, Lane start, int64_t size) {
    if (size < 2)
        return;
    History *run = arena_copy(encoder->arena, store, sizeof *store);
    run->span.pointer = start;
    run->span.length = offset_constant(encoder, (uint64_t)size);
    LIST_PUSH(encoder->arena, encoder->varying_stores, run);
    for (uint32_t i = 0; i < encoder->varying_sizes.count; i++)
        if (encoder->varying_sizes.items[i] == size)
            return;
    LIST_PUSH(encoder->arena, encoder->varying_sizes, (uint32_t)size);
}

static void lose(Encoder *encoder, Term value, Term manner) {
    Terms *terms = encoder->terms;
    LostTie tie = {term_and(terms, encoder_reached(encoder), undef_taint(encoder->undef, value)),
                   value, manner};
    if (tie.happens != TERM_FALSE)
        LIST_PUSH(encoder->arena, encoder->lost_ties, arena_copy(encoder->arena, &tie, sizeof tie));
}

// Follows the latest runs into the parts that a write to `span` leaves, or that a copy of it makes
// at `to`. A run that such a write may or may not hit is compared whole where it does not.
static void follow_varying_runs(Encoder *encoder, Span span, const Lane *to) {
    Terms *terms = encoder->terms;
    int64_t length, start, size;
    if (!term_as_signed(terms, span.length, &length) || length < 0 || length > INT32_MAX)
        length = INT32_MAX;
    for (uint32_t i = 0, count = encoder->varying_stores.count; i < count; i++) {
        const History *run = encoder->varying_stores.items[i];
        Term distance = term_sub(terms, run->span.pointer.bits, span.pointer.bits);
        if (run->span.pointer.provenance != span.pointer.provenance ||
            !term_as_signed(terms, distance, &start) ||
            !term_as_signed(terms, run->span.length, &size)) {
            Term block = pointer_block(encoder->world, run->span.pointer);
            if (to && block_is_of_kind(encoder, block, ~LOCAL_NOALIAS) != TERM_FALSE &&
                term_eq(terms, block, pointer_block(encoder->world, span.pointer)) != TERM_FALSE)
                lose(encoder, run->value.bits, distance);
            continue;
        }
        if (start >= length || start <= -size || (!to && start >= 0 && start + size <= length))
            continue;
        bool is_followed = i + MOST_FOLLOWED_RUNS >= count;
        if (!is_followed || (!to && start < 0 && start + size > length))
            lose(encoder, run->value.bits, distance);
        if (is_followed && to) {
            add_varying_run(encoder, run, pointer_moved(terms, *to, MAX(start, 0)),
                            MIN(start + size, length) - MAX(start, 0));
        } else if (is_followed) {
            add_varying_run(encoder, run, run->span.pointer, -start);
            add_varying_run(encoder, run, pointer_moved(terms, span.pointer, length),
                            start + size - length);
        }
    }
}

// The bits of a lone reading vary each on its own.
static bool is_tied(const Terms *terms, Term bits) {
    if (term_op(terms, bits) == TERM_EXTRACT)
        bits = term_operand(terms, bits, 0);
    return has_readings(terms, bits) && term_op(terms, bits) != TERM_READING;
}

void ties_note_store(Encoder *encoder, const History *store) {
    follow_varying_runs(encoder, store->span, NULL);
    if (is_tied(encoder->terms, store->value.bits))
        add_varying_run(encoder, store, store->span.pointer,
                        term_width(encoder->terms, store->value.bits) / 8);
}

void ties_note_copy(Encoder *encoder, const History *copy) {
    follow_varying_runs(encoder, (Span){copy->from, copy->span.length, 1, NULL},
                        &copy->span.pointer);
}

void ties_note_lanes(Encoder *encoder, Lanes value) {
    Terms *terms = encoder->terms;
    uint32_t separately = 0;
    Lanes tied = lanes_new(encoder->arena, value.count);
    tied.count = 0;
    for (uint32_t i = 0; value.count > 1 && i < value.count; i++) {
        if (!is_tied(terms, value.items[i].bits))
            continue;
        tied.items[tied.count] = lane_of_bits(value.items[i].bits);
        separately +=
            undef_readings_of(encoder->undef, (Lanes){&tied.items[tied.count++], 1}).count;
    }
    if (tied.count < 2 || undef_readings_of(encoder->undef, tied).count == separately)
        return;
    Term all = NO_TERM;
    for (uint32_t i = 0; i < tied.count; i++)
        all = term_concat(terms, all, tied.items[i].bits);
    lose(encoder, undef_read_alone(encoder->undef, lane_of_bits(all)).bits, NO_TERM);
}

Term ties_are_lost_alone(Encoder *source, const Encoder *target) {
    Term lost = TERM_FALSE;
    for (uint32_t i = 0; i < source->lost_ties.count; i++) {
        const LostTie *own = source->lost_ties.items[i];
        Term alone = own->happens;
        for (uint32_t j = 0; j < target->lost_ties.count; j++) {
            const LostTie *other = target->lost_ties.items[j];
            if (other->value == own->value && other->manner == own->manner)
                alone = term_and_not(source->terms, alone, other->happens);
        }
        lost = term_or(source->terms, lost, alone);
    }
    return lost;
}

Term ties_start_at(Encoder *encoder, Lane byte, uint32_t size) {
    Terms *terms = encoder->terms;
    Term starts = TERM_FALSE;
    for (uint32_t i = 0; i < encoder->varying_stores.count; i++) {
        const History *store = encoder->varying_stores.items[i];
        Term same_block = term_eq(terms, pointer_block(encoder->world, store->span.pointer),
                                  pointer_block(encoder->world, byte));
        if (same_block != TERM_FALSE && store->span.length == offset_constant(encoder, size))
            starts =
                term_or(terms, starts,
                        term_and(terms, undef_taint(encoder->undef, store->value.bits),
                                 term_and(terms, same_block,
                                          term_eq(terms, store->span.pointer.bits, byte.bits))));
    }
    return starts;
}
