#include "checker/explain/wishes.h"

#include "semantics/memory/blocks.h"

enum {
    LARGEST_PLAIN_OFFSET = 63,
    LARGEST_PLAIN_SIZE = 0xffff,
    LARGEST_PLAIN_NUMBER = 127,
    BYTE_POISON_BIT = 8,
    BYTE_UNDEF_BIT
};

static Term is_at_most(Terms *terms, Term input, uint64_t most) {
    if (term_width(terms, input) <= g_bit_storage(most))
        return TERM_TRUE;
    return term_ule(terms, input, term_like(terms, input, (int64_t)most));
}

// An input about a block is a function of that block, and the null block is as it must be.
static Term unless_null(Terms *terms, Term input, Term condition) {
    if (term_op(terms, input) != TERM_APPLY ||
        term_width(terms, term_operand(terms, input, 0)) != BLOCK_BITS)
        return condition;
    return term_or(terms, term_is_zero(terms, term_operand(terms, input, 0)), condition);
}

static void wish(Terms *terms, Wishes *wishes, Wish which, Term condition) {
    wishes->conditions[which] = term_and(terms, wishes->conditions[which], condition);
}

static void wish_about(const World *world, Wishes *wishes, Term input) {
    Terms *terms = world->terms;
    uint32_t width = term_width(terms, input);
    switch (world_hint(world, input).kind) {
    case INPUT_IS_UNDEF:
        wish(terms, wishes, WISH_NO_UNDEF, term_is_zero(terms, input));
        break;
    case INPUT_IS_POISON:
        wish(terms, wishes, WISH_NO_POISON, term_is_zero(terms, input));
        break;
    case INPUT_BYTE:
        wish(terms, wishes, WISH_NO_POISON,
             term_not(terms, term_bit(terms, input, BYTE_POISON_BIT)));
        if (width > BYTE_UNDEF_BIT)
            wish(terms, wishes, WISH_NO_UNDEF,
                 term_not(terms, term_bit(terms, input, BYTE_UNDEF_BIT)));
        break;
    case INPUT_OFFSET:
        wish(terms, wishes, WISH_SMALL_BLOCKS, is_at_most(terms, input, LARGEST_PLAIN_OFFSET));
        break;
    case INPUT_SIZE:
        wish(terms, wishes, WISH_SMALL_BLOCKS, is_at_most(terms, input, LARGEST_PLAIN_SIZE));
        wish(terms, wishes, WISH_PLAIN_BLOCKS,
             unless_null(terms, input, term_not(terms, term_is_zero(terms, input))));
        break;
    case INPUT_BASE:
        wish(terms, wishes, WISH_SMALL_BLOCKS, is_at_most(terms, input, HIGHEST_PLAIN_ADDRESS));
        if (width > g_bit_storage(HIGHEST_PLAIN_ADDRESS))
            wish(terms, wishes, WISH_SMALL_BLOCKS,
                 unless_null(terms, input,
                             term_not(terms, is_at_most(terms, input, LOWEST_PLAIN_ADDRESS - 1))));
        break;
    case INPUT_TRAITS:
        wish(terms, wishes, WISH_PLAIN_BLOCKS,
             unless_null(terms, input, term_bit(terms, input, TRAIT_ALIVE)));
        break;
    case INPUT_BITS:
        if (width > 8)
            wish(terms, wishes, WISH_SMALL_NUMBERS,
                 is_at_most(terms,
                            term_add(terms, input, term_like(terms, input, LARGEST_PLAIN_NUMBER)),
                            2 * LARGEST_PLAIN_NUMBER));
        break;
    default:
        break;
    }
}

Wishes wishes_for(const World *world, Term formula) {
    Terms *terms = world->terms;
    Wishes wishes;
    for (size_t i = 0; i < WISH_COUNT; i++)
        wishes.conditions[i] = TERM_TRUE;
    uint32_t count;
    g_autofree Term *parts = term_collect(terms, &formula, 1, MARK_INPUT, &count);
    for (uint32_t i = 0; i < count; i++) {
        TermShape shape = term_shape(terms, parts[i]);
        if ((shape.op == TERM_VARIABLE || shape.op == TERM_APPLY) &&
            term_symbol_mark(terms, shape.parameter) & MARK_INPUT)
            wish_about(world, &wishes, parts[i]);
    }
    return wishes;
}
