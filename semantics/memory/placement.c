#include "semantics/memory/placement.h"

#include "semantics/memory/blocks.h"
#include "semantics/memory/globals.h"

bool placement_allows(Terms *terms, const Local *source, const Local *target) {
    return source->kind == target->kind && !g_strcmp0(source->allocator, target->allocator) &&
           target->align >= source->align &&
           term_ult(terms, target->size, source->size) != TERM_TRUE;
}

// The first free block of the target that was made by an instruction of the same name, or failing
// that, unless it is on the stack, by any.
static const Local *guess_partner(Encoder *encoder, const Local *local) {
    const Behaviour *target = encoder->world->target_behaviour;
    const Local *fallback = NULL;
    for (uint32_t i = 0; target && i < target->locals.count; i++) {
        const Local *other = target->locals.items[i];
        if (!other->instruction || block_local(encoder, other->block) ||
            !placement_allows(encoder->terms, local, other))
            continue;
        if (!g_strcmp0(other->instruction->result.name, local->instruction->result.name))
            return other;
        if (!fallback && local->kind != LOCAL_STACK && other->size == local->size)
            fallback = other;
    }
    return fallback;
}

static const Local *planned_partner(Encoder *encoder, const Local *local) {
    const LocalPairing *pairing = encoder->options.pairing;
    if (!pairing)
        return guess_partner(encoder, local);
    uint32_t block = local->index < pairing->count ? pairing->items[local->index] : 0;
    const Local *planned = block_local(encoder->world->target_behaviour->encoder, block);
    bool is_usable =
        planned && !block_local(encoder, block) && placement_allows(encoder->terms, local, planned);
    return is_usable ? planned : NULL;
}

void placement_assign(Encoder *encoder, Local *local) {
    World *world = encoder->world;
    if (local->block)
        return;
    local->partner = encoder->options.side == SIDE_SOURCE ? planned_partner(encoder, local) : NULL;
    if (local->partner) {
        local->block = local->partner->block;
        return;
    }
    encoder->behaviour->too_large |= FIRST_PRIVATE_BLOCK + world->private_blocks == LAST_BLOCK;
    local->block = FIRST_PRIVATE_BLOCK + world->private_blocks;
    world->private_blocks += !encoder->behaviour->too_large;
}

Term placement_fits(Encoder *encoder, Term base, Term size) {
    uint32_t index_bits = layout_pointer(encoder->layout, 0).index_bits;
    return term_not(encoder->terms,
                    term_add_overflows(encoder->terms, term_zext(encoder->terms, base, index_bits),
                                       term_zext(encoder->terms, size, index_bits), false));
}

static bool is_free_to_place(const Encoder *encoder, const Local *local) {
    return encoder->options.side == SIDE_SOURCE && local->instruction &&
           !(local->partner && local->partner->exposure);
}

// A condition on addresses holds in every real run. Where the source picks the address, or takes
// one that the target was seen to use, it must be shown instead.
static void require_legal(Encoder *encoder, Term condition, bool is_the_sources_doing) {
    if (is_the_sources_doing)
        encoder->behaviour->legal = term_and(encoder->terms, encoder->behaviour->legal,
                                             undef_settle(encoder->undef, condition));
    else
        world_add_fact(encoder->world, condition);
}

Term placement_base(Encoder *encoder, const Local *local) {
    Terms *terms = encoder->terms;
    Local *own = block_local(encoder, local->block);
    if (own->base)
        return own->base;
    bool is_chosen = encoder->world->oracle && is_free_to_place(encoder, local);
    Term raw = term_variable(terms, offset_width(encoder),
                             (is_chosen ? MARK_SOURCE_CHOICE : MARK_INPUT) | MARK_ADDRESS, "%s.%u",
                             is_chosen ? "placement" : "base", local->block);
    term_map_put(&encoder->local_of_base, raw, local->index + 1);
    uint64_t align = local->partner && !is_chosen ? local->partner->align : local->align;
    if (!is_chosen)
        raw = world_input(encoder->world, raw, (InputHint){.kind = INPUT_BASE});
    own->base = term_and(terms, raw, term_like(terms, raw, -(int64_t)align));
    // The source may align a block no better than it must, which a wider access then runs into.
    if (encoder->options.partner && !encoder->options.follows_choices && !local->partner &&
        local->kind == LOCAL_STACK)
        own->base = term_or(terms, own->base, term_like(terms, raw, (int64_t)align));
    // A size that no block can have goes with a failed allocation, or with undefined behaviour.
    Term fits = term_or(terms, term_sign(terms, local->size),
                        placement_fits(encoder, own->base, local->size));
    require_legal(encoder, term_and_not(terms, fits, term_is_zero(terms, own->base)), is_chosen);
    return own->base;
}

// Whether the linker may give it the address of another global.
static Term is_mergeable(Encoder *encoder, Term block) {
    Term mergeable = TERM_FALSE;
    for (uint32_t id = 1; id <= encoder->world->globals.count; id++) {
        const Global *global = global_of_block(encoder->world, id);
        if (global->significance == ADDRESS_UNNAMED &&
            (global->constant || global->kind == GLOBAL_FUNCTION) &&
            term_is_constant(encoder->terms, block))
            mergeable = term_or(encoder->terms, mergeable,
                                term_eq(encoder->terms, block, block_constant(encoder->terms, id)));
    }
    return mergeable;
}

static bool is_placed_by_source(Encoder *encoder, Term block) {
    const BlockCases *cases = block_cases(encoder->world, block);
    for (uint32_t i = 0; encoder->options.side == SIDE_SOURCE && i < cases->listed.count; i++) {
        const Local *local = block_local(encoder, cases->listed.items[i]);
        if (local && (encoder->world->oracle
                          ? is_free_to_place(encoder, local)
                          : local->partner && local->partner->observed && local->partner->can_die))
            return true;
    }
    return false;
}

// A function has no bytes to access, yet an address of its own.
static Term extent(Encoder *encoder, Term block) {
    Terms *terms = encoder->terms;
    Term is_function = TERM_FALSE;
    for (uint32_t id = 1; id <= encoder->world->globals.count; id++)
        if (global_of_block(encoder->world, id)->kind == GLOBAL_FUNCTION)
            is_function =
                term_or(terms, is_function, term_eq(terms, block, block_constant(terms, id)));
    return term_ite(terms, is_function, offset_constant(encoder, 1), block_size(encoder, block));
}

static void require_apart(Encoder *encoder, Term a, Term b) {
    Terms *terms = encoder->terms;
    Term alive = term_and(terms, block_is_alive(encoder, encoder->state.memory, a),
                          block_is_alive(encoder, encoder->state.memory, b));
    Term distinct =
        term_and_not(terms, term_ne(terms, a, b),
                     term_and(terms, is_mergeable(encoder, a), is_mergeable(encoder, b)));
    Term start_a = block_base(encoder, a), start_b = block_base(encoder, b);
    Term size_a = extent(encoder, a), size_b = extent(encoder, b);
    Term apart = term_or(terms, term_ule(terms, term_add(terms, start_a, size_a), start_b),
                         term_ule(terms, term_add(terms, start_b, size_b), start_a));
    apart = term_or(terms, apart,
                    term_or(terms, term_is_zero(terms, size_a), term_is_zero(terms, size_b)));
    Term matters = term_and(terms, distinct, alive);
    if (block_is_of_kind(encoder, a, ~0U) != TERM_FALSE ||
        block_is_of_kind(encoder, b, ~0U) != TERM_FALSE)
        matters = term_and(terms, matters, encoder_reached(encoder));
    Term legal = term_implies(terms, matters, apart);
    // A `noalias` argument only seems to have a block of its own, so a proof cannot rely on this.
    Term seems = term_or(terms, block_is_of_kind(encoder, a, LOCAL_NOALIAS),
                         block_is_of_kind(encoder, b, LOCAL_NOALIAS));
    if (seems != TERM_FALSE && !encoder->world->oracle) {
        world_prefer(encoder->world, legal);
        Term own = term_or(terms, block_is_of_kind(encoder, a, ~LOCAL_NOALIAS),
                           block_is_of_kind(encoder, b, ~LOCAL_NOALIAS));
        legal = term_or(terms, legal, term_and_not(terms, seems, own));
    }
    require_legal(encoder, legal,
                  is_placed_by_source(encoder, a) || is_placed_by_source(encoder, b));
}

static void mark_observed(Encoder *encoder, Term block) {
    const BlockCases *cases = block_cases(encoder->world, block);
    for (uint32_t i = 0; i < cases->listed.count; i++) {
        Local *local = block_local(encoder, cases->listed.items[i]);
        if (local) {
            local->observed = true;
            encoder->behaviour->avoidance_failed |= local->avoids_others;
        }
    }
}

Term pointer_observe(Encoder *encoder, Lane pointer) {
    Term block = undef_settle(encoder->undef, pointer_block(encoder->world, pointer));
    bool is_new = true;
    mark_observed(encoder, block);
    for (uint32_t i = 0; i < encoder->observed_blocks.count; i++)
        is_new &= encoder->observed_blocks.items[i] != block;
    if (is_new && !block_is_unusable(encoder, block)) {
        for (uint32_t i = 0; i < encoder->observed_blocks.count; i++)
            require_apart(encoder, encoder->observed_blocks.items[i], block);
        LIST_PUSH(encoder->arena, encoder->observed_blocks, block);
    }
    return pointer_address(encoder, pointer);
}

// A block that only the source looks at, and only to test for equality, can be put where no such
// test succeeds.
static bool avoids(Encoder *encoder, Term block, Term other) {
    const BlockCases *cases = block_cases(encoder->world, block);
    if (!encoder->options.avoids_collisions || cases->listed.count != 1 ||
        (cases->shared && !block_is_unusable(encoder, cases->shared)))
        return false;
    Local *local = block_local(encoder, cases->listed.items[0]);
    if (!local || !local->instruction || local->observed ||
        (local->partner && local->partner->observed) ||
        (local->partner && local->partner->exposure) ||
        term_eq(encoder->terms, other, block_constant(encoder->terms, local->block)) != TERM_FALSE)
        return false;
    local->avoids_others = true;
    return true;
}

Term pointers_have_same_address(Encoder *encoder, Lane a, Lane b) {
    Terms *terms = encoder->terms;
    Term x = pointer_block(encoder->world, a), y = pointer_block(encoder->world, b);
    Term same_offset = term_eq(terms, a.bits, b.bits), same_block = term_eq(terms, x, y);
    if (same_block == TERM_TRUE)
        return same_offset;
    Lane null = pointer_into(terms, NULL_BLOCK, offset_constant(encoder, 0));
    if (term_is_zero(terms, x) == TERM_TRUE && a.bits == null.bits)
        return pointer_is_null(encoder, b);
    if (term_is_zero(terms, y) == TERM_TRUE && b.bits == null.bits)
        return pointer_is_null(encoder, a);
    if (avoids(encoder, x, y))
        return term_and(terms, term_is_zero(terms, x),
                        term_eq(terms, a.bits, pointer_address(encoder, b)));
    if (avoids(encoder, y, x))
        return term_and(terms, term_is_zero(terms, y),
                        term_eq(terms, b.bits, pointer_address(encoder, a)));
    x = undef_settle(encoder->undef, x);
    y = undef_settle(encoder->undef, y);
    mark_observed(encoder, x);
    mark_observed(encoder, y);
    require_apart(encoder, MIN(x, y), MAX(x, y));
    return term_eq(terms, pointer_address(encoder, a), pointer_address(encoder, b));
}
