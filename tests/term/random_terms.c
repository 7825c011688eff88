#include "tests/term/random_terms.h"

#include <string.h>

// TERM_READING stands for a zero extension, and TERM_CONSTANT for a negated conjunction.
#define ZERO_EXTEND TERM_READING
#define DISJUNCTION TERM_CONSTANT

enum {
    FAMILY_SIZE = 8
};

// A term from a few related operations meets deep patterns far sooner than one from all of them.
static const TermOp FAMILIES[][FAMILY_SIZE] = {
    {TERM_NOT, TERM_NOT, TERM_AND, TERM_AND, TERM_AND, DISJUNCTION, DISJUNCTION, TERM_XOR},
    {TERM_ITE, TERM_ITE, TERM_ITE, TERM_ITE, TERM_NOT, TERM_EQ, TERM_EQ, TERM_CONCAT},
    {TERM_ADD, TERM_ADD, TERM_ADD, TERM_AND, TERM_XOR, DISJUNCTION, TERM_NOT, TERM_EQ},
    {TERM_ADD, TERM_ADD, TERM_MUL, TERM_MUL, TERM_CONCAT, TERM_EXTRACT, TERM_SHL, TERM_EQ},
    {TERM_CONCAT, TERM_CONCAT, TERM_EXTRACT, TERM_SEXT, ZERO_EXTEND, TERM_NOT, TERM_AND, TERM_XOR},
    {TERM_ULT, TERM_SLT, TERM_EQ, TERM_SEXT, ZERO_EXTEND, TERM_CONCAT, TERM_NOT, TERM_XOR},
    {TERM_UDIV, TERM_UREM, TERM_SDIV, TERM_SREM, TERM_UMUL_OVERFLOWS, TERM_SMUL_OVERFLOWS,
     ZERO_EXTEND, TERM_SEXT},
    {TERM_SHL, TERM_LSHR, TERM_ASHR, TERM_AND, DISJUNCTION, TERM_EXTRACT, TERM_MUL, TERM_ULT},
};

static uint32_t below(TermGenerator *generator, uint32_t limit) {
    return g_rand_int_range(generator->random, 0, (int)limit);
}

static Term generate(TermGenerator *generator, uint32_t width, uint32_t depth);

static Term leaf(TermGenerator *generator, uint32_t width) {
    Terms *terms = generator->terms;
    if (below(generator, 3) == 0)
        return random_constant(terms, generator->random, width);
    Term variable = input(terms, generator->input_width, below(generator, generator->input_count));
    if (width >= generator->input_width)
        return (below(generator, 2) ? term_zext : term_sext)(terms, variable, width);
    return term_extract(terms, variable, below(generator, generator->input_width - width + 1),
                        width);
}

static Term recall(TermGenerator *generator, uint32_t width) {
    uint32_t start = below(generator, REMEMBERED_TERMS);
    for (uint32_t i = 0; i < REMEMBERED_TERMS; i++) {
        Term term = generator->remembered[(start + i) % REMEMBERED_TERMS];
        if (term && term_width(generator->terms, term) == width)
            return below(generator, 4) ? term : term_not(generator->terms, term);
    }
    return NO_TERM;
}

// The same operation with one operand changed, as source and target differ.
static Term variation(TermGenerator *generator, Term term) {
    TermShape shape = term_shape(generator->terms, term);
    if (!term_op_arity(shape.op))
        return term;
    if (shape.op == TERM_AND && below(generator, 2))
        shape.op = TERM_XOR;
    Term *operand = &shape.operands[below(generator, term_op_arity(shape.op))];
    if (below(generator, 2))
        *operand = generate(generator, term_width(generator->terms, *operand), 0);
    else if (below(generator, 2))
        *operand = term_not(generator->terms, *operand);
    return term_make(generator->terms, shape);
}

static Term concatenation(TermGenerator *generator, uint32_t width, uint32_t depth) {
    Terms *terms = generator->terms;
    uint32_t low = below(generator, 2) ? width / 2 : 1 + below(generator, width - 1);
    if (below(generator, 4)) {
        Term high = generate(generator, width - low, depth);
        return term_concat(terms, high, generate(generator, low, depth));
    }
    uint32_t lowest = below(generator, 2);
    Term whole = generate(generator, lowest + width, depth);
    Term high = below(generator, 3)
                    ? term_extract(terms, whole, lowest + low, width - low)
                    : term_sext(terms, term_bit(terms, whole, lowest + low - 1), width - low);
    return term_concat(terms, high, term_extract(terms, whole, lowest, low));
}

static Term binary(TermGenerator *generator, TermOp op, uint32_t width, uint32_t depth) {
    Term a = generate(generator, width, depth);
    Term b = below(generator, 4) ? generate(generator, width, depth) : variation(generator, a);
    if (op == DISJUNCTION)
        return term_or(generator->terms, a, b);
    return term_binary(generator->terms, op, a, b);
}

static Term float_operation(TermGenerator *generator, uint32_t width, uint32_t depth) {
    uint32_t exponent_bits = width / 2;
    TermShape shape = {.op = TERM_FADD + below(generator, TERM_WITH_NAN - TERM_FADD + 1),
                       .width = width};
    uint32_t second = shape.op == TERM_FROUND ? below(generator, ROUND_TO_ZERO + 1) : 0;
    shape.parameter = term_float_parameter(exponent_bits, shape.op == TERM_FCONVERT ? 2 : second);
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++)
        shape.operands[i] = generate(generator, width, depth);
    return term_make(generator->terms, shape);
}

// NO_TERM if the operation cannot give that width.
static Term operation(TermGenerator *generator, TermOp op, uint32_t width, uint32_t depth) {
    Terms *terms = generator->terms;
    switch (op) {
    case TERM_NOT:
        return term_not(terms, generate(generator, width, depth));
    case TERM_CONCAT:
        return width > 1 ? concatenation(generator, width, depth) : NO_TERM;
    case TERM_EXTRACT: {
        uint32_t wide = MAX(width + 1 + below(generator, 2), generator->input_width);
        uint32_t lowest = below(generator, 2) ? 0 : below(generator, wide - width + 1);
        return term_extract(terms, generate(generator, wide, depth), lowest, width);
    }
    case TERM_SEXT:
    case ZERO_EXTEND: {
        uint32_t narrow = below(generator, 2) ? (width + 1) / 2 : 1 + below(generator, width);
        Term a = generate(generator, narrow, depth);
        return (op == TERM_SEXT ? term_sext : term_zext)(terms, a, width);
    }
    case TERM_ITE: {
        Term condition = generate(generator, 1, depth);
        Term then = generate(generator, width, depth);
        return term_ite(terms, condition, then, generate(generator, width, depth));
    }
    case TERM_EQ:
    case TERM_ULT:
    case TERM_SLT:
    case TERM_UMUL_OVERFLOWS:
    case TERM_SMUL_OVERFLOWS:
        return width == 1 ? binary(generator, op, generator->input_width, depth) : NO_TERM;
    default:
        return binary(generator, op, width, depth);
    }
}

static Term generate(TermGenerator *generator, uint32_t width, uint32_t depth) {
    Term term = below(generator, depth ? 6 : 3) ? NO_TERM : recall(generator, width);
    if (term)
        return term;
    if (!depth || below(generator, 8) == 0)
        term = leaf(generator, width);
    else if (generator->with_floats && width >= 4 && below(generator, 3) == 0)
        term = float_operation(generator, width, depth - 1);
    else if (generator->with_functions && below(generator, 4) == 0)
        term = term_apply(generator->terms, width, MARK_INPUT,
                          generate(generator, generator->input_width, depth - 1), "f%u.%u",
                          generator->input_width, width);
    while (!term) {
        unsigned family =
            below(generator, 6) ? generator->family : below(generator, G_N_ELEMENTS(FAMILIES));
        term =
            operation(generator, FAMILIES[family][below(generator, FAMILY_SIZE)], width, depth - 1);
    }
    generator->remembered[generator->made++ % REMEMBERED_TERMS] = term;
    return term;
}

Term random_term(TermGenerator *generator, uint32_t width, uint32_t depth) {
    memset(generator->remembered, 0, sizeof generator->remembered);
    generator->family = below(generator, G_N_ELEMENTS(FAMILIES));
    return generate(generator, width, depth);
}
