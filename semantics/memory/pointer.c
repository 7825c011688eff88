#include "semantics/memory/pointer.h"

#include "semantics/memory/globals.h"

Term block_constant(Terms *terms, uint32_t block) {
    return term_unsigned(terms, BLOCK_BITS, block);
}

Term provenance_of(Terms *terms, Term block, uint32_t tag) {
    return term_concat(terms, term_unsigned(terms, PROVENANCE_BITS - BLOCK_BITS, tag), block);
}

Term provenance_of_integer(Terms *terms) {
    return term_unsigned(terms, PROVENANCE_BITS, 1 << INTEGER_BIT | 1 << UNOWNED_BIT);
}

Term provenance_as_integer(Terms *terms, Term provenance, bool as_integer) {
    Term unowned = as_integer ? term_bit(terms, provenance, UNOWNED_BIT) : TERM_FALSE;
    return term_concat(terms, term_concat(terms, unowned, term_bool(as_integer)),
                       term_extract(terms, provenance, 0, INTEGER_BIT));
}

Lane pointer_into(Terms *terms, uint32_t block, Term offset) {
    return (Lane){offset, TERM_FALSE, provenance_of(terms, block_constant(terms, block), TAG_NONE)};
}

Lane pointer_moved(Terms *terms, Lane pointer, int64_t bytes) {
    pointer.bits = term_add(terms, pointer.bits, term_like(terms, pointer.bits, bytes));
    return pointer;
}

// A slice that goes through every selection, so that the constants under them show.
static Term field(World *world, Term term, uint32_t lowest, uint32_t width) {
    Terms *terms = world->terms;
    Term slice = term_extract(terms, term, lowest, width);
    TermShape shape = term_shape(terms, slice);
    bool is_sliced_selection =
        shape.op == TERM_EXTRACT && term_op(terms, shape.operands[0]) == TERM_ITE;
    if (shape.op != TERM_ITE && !is_sliced_selection)
        return slice;
    Term result = term_map_get(&world->fields, slice);
    if (result)
        return result;
    TermShape ite = is_sliced_selection ? term_shape(terms, shape.operands[0]) : shape;
    lowest = is_sliced_selection ? shape.parameter : 0;
    Term then = field(world, ite.operands[1], lowest, width);
    result = term_ite(terms, ite.operands[0], then, field(world, ite.operands[2], lowest, width));
    term_map_put(&world->fields, slice, result);
    return result;
}

Term pointer_block(World *world, Lane pointer) {
    return field(world, pointer.provenance, 0, BLOCK_BITS);
}

Term pointer_has_tag(World *world, Lane pointer, uint32_t tag) {
    return term_eq(world->terms, field(world, pointer.provenance, BLOCK_BITS, TAG_BITS),
                   term_unsigned(world->terms, TAG_BITS, tag));
}

static void list_block(Arena *arena, BlockCases *cases, uint32_t block) {
    for (uint32_t i = 0; i < cases->listed.count; i++)
        if (cases->listed.items[i] == block)
            return;
    LIST_PUSH(arena, cases->listed, block);
}

static void add_selection(World *world, BlockCases *cases, TermShape ite) {
    const BlockCases *arms[] = {block_cases(world, ite.operands[1]),
                                block_cases(world, ite.operands[2])};
    for (uint32_t arm = 0; arm < 2; arm++)
        for (uint32_t i = 0; i < arms[arm]->listed.count; i++)
            list_block(world->terms->arena, cases, arms[arm]->listed.items[i]);
    if (arms[0]->shared && arms[1]->shared)
        cases->shared = term_ite(world->terms, ite.operands[0], arms[0]->shared, arms[1]->shared);
    else
        cases->shared = arms[0]->shared ? arms[0]->shared : arms[1]->shared;
}

const BlockCases *block_cases(World *world, Term block) {
    Terms *terms = world->terms;
    BlockCases *cases = g_hash_table_lookup(world->block_cases, GUINT_TO_POINTER(block));
    if (cases)
        return cases;
    cases = ARENA_NEW(terms->arena, BlockCases);
    uint64_t id;
    if (term_as_unsigned(terms, block, &id) &&
        (id >= FIRST_PRIVATE_BLOCK || global_is_constant(world, (uint32_t)id))) {
        list_block(terms->arena, cases, (uint32_t)id);
    } else if (term_op(terms, block) == TERM_ITE) {
        add_selection(world, cases, term_shape(terms, block));
    } else {
        // Where simplification has hidden the selections, it may be any private block.
        cases->shared = block;
        for (uint32_t i = 0; term_sign(terms, block) != TERM_FALSE && i < world->private_blocks;
             i++)
            LIST_PUSH(terms->arena, cases->listed, FIRST_PRIVATE_BLOCK + i);
    }
    g_hash_table_insert(world->block_cases, GUINT_TO_POINTER(block), cases);
    return cases;
}
