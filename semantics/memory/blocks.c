#include "semantics/memory/blocks.h"

#include "semantics/calls/site.h"
#include "semantics/memory/globals.h"
#include "semantics/memory/placement.h"
#include "semantics/memory/skip.h"

Local *block_local(const Encoder *encoder, uint32_t block) {
    uint32_t number =
        block >= FIRST_PRIVATE_BLOCK ? term_map_get(&encoder->local_of_block, block) : 0;
    return number ? encoder->behaviour->locals.items[number - 1] : NULL;
}

Local *block_allocate(Encoder *encoder, Local description) {
    Local *local = arena_copy(encoder->arena, &description, sizeof description);
    local->index = encoder->behaviour->locals.count;
    local->instruction = encoder->instruction;
    placement_assign(encoder, local);
    LIST_PUSH(encoder->arena, encoder->behaviour->locals, local);
    term_map_put(&encoder->local_of_block, local->block, local->index + 1);
    Memory *memory = memory_edit(encoder);
    while (memory->locals.count < local->index)
        LIST_PUSH(encoder->arena, memory->locals, (LocalState){0});
    LocalState state = {history_append(encoder, NULL, (History){.kind = HISTORY_START}), TERM_TRUE,
                        TERM_FALSE, TERM_FALSE};
    LIST_PUSH(encoder->arena, memory->locals, state);
    return local;
}

bool block_is_unusable(const Encoder *encoder, Term block) {
    return block == block_constant(encoder->terms, NULL_BLOCK) && !encoder->world->null_is_valid;
}

static Term input_about(Encoder *encoder, Term block, uint32_t width, InputKind kind,
                        const char *what) {
    Term symbol = term_apply(encoder->terms, width, MARK_INPUT, block, "block.%s", what);
    return world_input(encoder->world, symbol, (InputHint){.kind = kind});
}

static Term input_trait(Encoder *encoder, Term block, uint32_t trait) {
    return term_bit(encoder->terms,
                    input_about(encoder, block, TRAIT_COUNT, INPUT_TRAITS, "traits"), trait);
}

// No block is larger than half the space that an index can reach.
static Term input_size(Encoder *encoder, Term block) {
    uint32_t index_bits = layout_pointer(encoder->layout, 0).index_bits;
    return term_zext(encoder->terms,
                     input_about(encoder, block, index_bits - 1, INPUT_SIZE, "size"),
                     offset_width(encoder));
}

static const Global *global_of(const Encoder *encoder, Term block) {
    uint64_t id;
    return term_as_unsigned(encoder->terms, block, &id)
               ? global_of_block(encoder->world, (uint32_t)id)
               : NULL;
}

static Term declared_size(Encoder *encoder, const Global *global) {
    bool is_sized =
        global->kind == GLOBAL_VARIABLE && layout_has_size(encoder->layout, global->value_type);
    return offset_constant(encoder,
                           is_sized ? layout_alloc_size(encoder->layout, global->value_type) : 0);
}

// A declaration, or a definition that the linker may replace, gives only a least size.
static bool has_exact_size(const Global *global) {
    return global->kind == GLOBAL_FUNCTION ||
           (global->initializer && global->linkage != LINKAGE_WEAK &&
            global->linkage != LINKAGE_LINKONCE && global->linkage != LINKAGE_COMMON);
}

// A pass may raise the alignment of a definition that is sure to be the one that is linked.
static uint64_t global_alignment(const Encoder *encoder, uint32_t block) {
    uint64_t align = 1;
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const Global *global = global_as_seen_by(encoder->world, side, block);
        bool is_sized =
            global->kind == GLOBAL_VARIABLE && layout_has_size(encoder->layout, global->value_type);
        uint64_t natural = !is_sized
                               ? 1
                               : (has_exact_size(global) ? layout_preferred_align : layout_align)(
                                     encoder->layout, global->value_type);
        if (side == SIDE_SOURCE || global_is_strong(global))
            align = MAX(align, global->align ? global->align : natural);
    }
    return align;
}

static Term aligned_down(Terms *terms, Term address, uint64_t align) {
    return term_and(terms, address, term_like(terms, address, -(int64_t)align));
}

// Ties what is known of a global to the inputs, through which a pointer argument may reach it.
static void state_facts_of_global(Encoder *encoder, Term block, const Global *global) {
    Terms *terms = encoder->terms;
    World *world = encoder->world;
    Term size = input_size(encoder, block), least = declared_size(encoder, global);
    world_add_fact(world, has_exact_size(global) ? term_eq(terms, size, least)
                                                 : term_ule(terms, least, size));
    world_add_fact(world, input_trait(encoder, block, TRAIT_ALIVE));
    world_add_fact(world, term_not(terms, input_trait(encoder, block, TRAIT_HEAP)));
    world_add_fact(world, term_eq(terms, input_trait(encoder, block, TRAIT_WRITABLE),
                                  term_bool(global->kind == GLOBAL_VARIABLE && !global->constant)));
}

static bool is_new_topic(Encoder *encoder, Term topic) {
    bool is_new = !term_map_get(&encoder->world->topics, topic);
    term_map_put(&encoder->world->topics, topic, TERM_TRUE);
    return is_new;
}

// A fact about such a block would let the source excuse itself by picking one that breaks it.
static bool is_picked_in_replay(const Encoder *encoder, Term block) {
    return encoder->world->oracle && term_has_marks(encoder->terms, block, MARK_SOURCE_CHOICE);
}

static Term shared_size(Encoder *encoder, Term block) {
    Terms *terms = encoder->terms;
    const Global *global = global_of(encoder, block);
    if (block_is_unusable(encoder, block))
        return offset_constant(encoder, 0);
    bool is_new = !is_picked_in_replay(encoder, block) && is_new_topic(encoder, block);
    if (is_new && global)
        state_facts_of_global(encoder, block, global);
    if (is_new && !encoder->world->null_is_valid)
        world_add_fact(encoder->world,
                       term_implies(terms, term_is_zero(terms, block),
                                    term_is_zero(terms, input_size(encoder, block))));
    // An unknown block may be that of any global.
    if (!term_is_constant(terms, block) && is_new_topic(encoder, TERM_TRUE))
        for (uint32_t id = 1; id <= encoder->world->globals.count; id++)
            shared_size(encoder, block_constant(terms, id));
    return global && has_exact_size(global) ? declared_size(encoder, global)
                                            : input_size(encoder, block);
}

static Term shared_base(Encoder *encoder, Term block) {
    Terms *terms = encoder->terms;
    if (term_is_zero(terms, block) == TERM_TRUE)
        return offset_constant(encoder, 0);
    if (term_op(terms, block) == TERM_ITE) {
        Term base = term_map_get(&encoder->base_of_selection, block);
        if (!base) {
            TermShape ite = term_shape(terms, block);
            base = term_ite(terms, ite.operands[0], shared_base(encoder, ite.operands[1]),
                            shared_base(encoder, ite.operands[2]));
            term_map_put(&encoder->base_of_selection, block, base);
        }
        return base;
    }
    Term raw = input_about(encoder, block, offset_width(encoder), INPUT_BASE, "base");
    Term base = global_of(encoder, block)
                    ? aligned_down(terms, raw,
                                   global_alignment(encoder, (uint32_t)term_words(terms, block)[0]))
                    : raw;
    if (!is_picked_in_replay(encoder, block) &&
        is_new_topic(encoder, term_concat(terms, TERM_TRUE, block))) {
        world_add_fact(encoder->world, term_eq(terms, base, raw));
        world_add_fact(encoder->world,
                       term_eq(terms, term_is_zero(terms, block), term_is_zero(terms, base)));
        world_add_fact(encoder->world, placement_fits(encoder, base, shared_size(encoder, block)));
    }
    return base;
}

typedef enum {
    ASK_SIZE,
    ASK_BASE,
    ASK_WRITABLE,
    ASK_HEAP,
    ASK_FREEABLE,
    ASK_ALIVE
} Question;

// Whether the block has survived the frees and calls of a history.
static Term survives(Encoder *encoder, const History *history, Term block) {
    Terms *terms = encoder->terms;
    while ((history->kind >= HISTORY_STORE && history->kind <= HISTORY_COPY) ||
           history->kind == HISTORY_WATCH)
        history = history->before;
    if (history->kind == HISTORY_START)
        return input_trait(encoder, block, TRAIT_ALIVE);
    Lane *known = encoder_recall(encoder, (Recollection){.history = history, .block = block});
    if (known->bits)
        return known->bits;
    Term alive = survives(encoder, history->before, block);
    if (history->kind == HISTORY_MERGE)
        alive = term_ite(terms, history->condition, alive,
                         survives(encoder, history->otherwise, block));
    else if (history->kind == HISTORY_SKIP)
        alive = term_and_not(terms, alive, skip_frees(encoder, history->skip, block));
    else if (history->kind == HISTORY_CALL)
        alive = term_and_not(terms, alive, call_frees(history->call, block));
    else
        alive = term_and_not(
            terms, alive,
            term_and(terms, history->condition,
                     term_eq(terms, pointer_block(encoder->world, history->span.pointer), block)));
    known->bits = alive;
    return alive;
}

static Term ask_shared(Encoder *encoder, const Memory *memory, Term block, Question question) {
    Term size = shared_size(encoder, block);
    const Global *global = global_of(encoder, block);
    if (question == ASK_SIZE || question == ASK_BASE)
        return question == ASK_SIZE ? size : shared_base(encoder, block);
    if (block_is_unusable(encoder, block))
        return TERM_FALSE;
    if (global && question == ASK_WRITABLE) {
        global = global_as_seen_by(encoder->world, encoder->options.side,
                                   (uint32_t)term_words(encoder->terms, block)[0]);
        return term_bool(global->kind == GLOBAL_VARIABLE && !global->constant);
    }
    if (global)
        return term_bool(question == ASK_ALIVE);
    if (question == ASK_ALIVE)
        return survives(encoder, memory->shared, block);
    Term trait =
        input_trait(encoder, block, question == ASK_WRITABLE ? TRAIT_WRITABLE : TRAIT_HEAP);
    return question == ASK_FREEABLE
               ? term_and(encoder->terms, trait, input_trait(encoder, block, TRAIT_FREEABLE))
               : trait;
}

static Term ask_listed(Encoder *encoder, const Memory *memory, uint32_t block, Question question) {
    Term id = block_constant(encoder->terms, block);
    const Local *local = block_local(encoder, block);
    if (block < FIRST_PRIVATE_BLOCK)
        return ask_shared(encoder, memory, id, question);
    if (!local)
        return question <= ASK_BASE ? offset_constant(encoder, 0) : TERM_FALSE;
    if (question == ASK_ALIVE) {
        Term alive = memory_local(memory, local).alive;
        return local->kind == LOCAL_NOALIAS
                   ? term_and(encoder->terms, alive, input_trait(encoder, id, TRAIT_ALIVE))
                   : alive;
    }
    if (local->kind == LOCAL_NOALIAS)
        return ask_shared(encoder, memory, id, question);
    if (question <= ASK_BASE)
        return question == ASK_SIZE ? local->size : placement_base(encoder, local);
    return term_bool(question == ASK_WRITABLE || local->kind == LOCAL_HEAP ||
                     local->kind == LOCAL_FOREIGN);
}

static Term ask(Encoder *encoder, const Memory *memory, Term block, Question question) {
    Terms *terms = encoder->terms;
    const BlockCases *cases = block_cases(encoder->world, block);
    Term answer = cases->shared ? ask_shared(encoder, memory, cases->shared, question) : NO_TERM;
    for (uint32_t i = 0; i < cases->listed.count; i++) {
        Term own = ask_listed(encoder, memory, cases->listed.items[i], question);
        answer =
            answer ? term_ite(terms,
                              term_eq(terms, block, block_constant(terms, cases->listed.items[i])),
                              own, answer)
                   : own;
    }
    return answer;
}

Term block_size(Encoder *encoder, Term block) {
    return ask(encoder, NULL, block, ASK_SIZE);
}

Term block_base(Encoder *encoder, Term block) {
    return ask(encoder, NULL, block, ASK_BASE);
}

Term block_is_writable(Encoder *encoder, Term block) {
    return ask(encoder, NULL, block, ASK_WRITABLE);
}

Term block_is_on_heap(Encoder *encoder, Term block) {
    return ask(encoder, NULL, block, ASK_HEAP);
}

Term block_can_be_freed(Encoder *encoder, Term block) {
    return ask(encoder, NULL, block, ASK_FREEABLE);
}

Term block_is_alive(Encoder *encoder, const Memory *memory, Term block) {
    return ask(encoder, memory, block, ASK_ALIVE);
}

Term block_is_of_kind(Encoder *encoder, Term block, unsigned kinds) {
    Terms *terms = encoder->terms;
    const BlockCases *cases = block_cases(encoder->world, block);
    Term holds = TERM_FALSE;
    for (uint32_t i = 0; i < cases->listed.count; i++) {
        const Local *local = block_local(encoder, cases->listed.items[i]);
        if (local && kinds & local->kind)
            holds =
                term_or(terms, holds, term_eq(terms, block, block_constant(terms, local->block)));
    }
    return holds;
}

Term pointer_is_in_bounds(Encoder *encoder, Lane pointer, Term length) {
    Terms *terms = encoder->terms;
    Term size = block_size(encoder, pointer_block(encoder->world, pointer));
    if (term_is_constant(terms, size))
        return term_and(terms, term_ule(terms, length, size),
                        term_ule(terms, pointer.bits, term_sub(terms, size, length)));
    // Sizes are below half the space, so neither comparison can be fooled by wrapping.
    Term is_small = term_and_not(terms, term_not(terms, term_sign(terms, pointer.bits)),
                                 term_sign(terms, length));
    return term_and(terms, is_small, term_ule(terms, term_add(terms, pointer.bits, length), size));
}

Term pointer_is_dereferenceable(Encoder *encoder, Lane pointer, Term length) {
    Term alive =
        block_is_alive(encoder, encoder->state.memory, pointer_block(encoder->world, pointer));
    return term_and(encoder->terms, pointer_is_in_bounds(encoder, pointer, length), alive);
}

Term pointer_address(Encoder *encoder, Lane pointer) {
    return term_add(encoder->terms, block_base(encoder, pointer_block(encoder->world, pointer)),
                    pointer.bits);
}

Term pointer_is_aligned(Encoder *encoder, Lane pointer, uint64_t align) {
    uint32_t bits = MIN((uint32_t)__builtin_ctzll(align), offset_width(encoder));
    return bits ? term_is_zero(
                      encoder->terms,
                      term_extract(encoder->terms, pointer_address(encoder, pointer), 0, bits))
                : TERM_TRUE;
}

// Within its block or at its end, only a pointer into the null block has the address zero.
Term pointer_is_null(Encoder *encoder, Lane pointer) {
    Terms *terms = encoder->terms;
    Term block = pointer_block(encoder->world, pointer);
    Term inside = pointer_is_in_bounds(encoder, pointer, offset_constant(encoder, 0));
    if (inside == TERM_TRUE)
        return term_and(terms, term_is_zero(terms, block), term_is_zero(terms, pointer.bits));
    return term_is_zero(terms, pointer_address(encoder, pointer));
}

Lane pointer_from_environment(Encoder *encoder, Term provenance, Term offset, Term poison) {
    Terms *terms = encoder->terms;
    Lane pointer = {offset, poison, provenance},
         settled = undef_settle_lane(encoder->undef, pointer);
    world_add_fact(encoder->world,
                   term_implies(terms, pointer_is_null(encoder, settled),
                                term_is_zero(terms, pointer_block(encoder->world, settled))));
    return pointer;
}
