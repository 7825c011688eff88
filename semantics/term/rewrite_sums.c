// Normal forms for sums and products. A sum is a chain of multiples of atoms in order of id, with
// its constant last; a product is a chain of factors in the same order.
#include "semantics/term/rewrite.h"

#include <string.h>

// Longer chains are atoms to the next operation, so that a long computation stays linear in size.
enum {
    MOST_ATOMS = 24,
    MOST_FACTORS = 8
};

typedef struct {
    Term atom, coefficient;
} Multiple;

typedef struct {
    Terms *terms;
    Multiple multiples[MOST_ATOMS];
    uint32_t count;
    uint32_t steps_left;
    Term constant;
    bool too_long;
    bool cancelled; // some atom was met twice
} Sum;

static Sum empty_sum(Terms *terms, Term like) {
    return (Sum){
        .terms = terms, .steps_left = 8 * MOST_ATOMS, .constant = term_like(terms, like, 0)};
}

static void remove_multiple(Sum *sum, uint32_t at) {
    sum->count--;
    memmove(&sum->multiples[at], &sum->multiples[at + 1], (sum->count - at) * sizeof(Multiple));
}

static void add_atom(Sum *sum, Term atom, Term coefficient) {
    uint32_t at = 0;
    while (at < sum->count && sum->multiples[at].atom < atom)
        at++;
    if (at < sum->count && sum->multiples[at].atom == atom) {
        coefficient = term_add(sum->terms, sum->multiples[at].coefficient, coefficient);
        remove_multiple(sum, at);
        sum->cancelled = true;
    }
    if (is_all_zeros(sum->terms, coefficient))
        return;
    if (sum->count == MOST_ATOMS) {
        sum->too_long = true;
        return;
    }
    memmove(&sum->multiples[at + 1], &sum->multiples[at], (sum->count - at) * sizeof(Multiple));
    sum->multiples[at] = (Multiple){atom, coefficient};
    sum->count++;
}

static void add_multiple(Sum *sum, Term term, Term coefficient) {
    Terms *terms = sum->terms;
    TermShape shape = term_shape(terms, term);
    Term a = shape.operands[0], b = shape.operands[1];
    if (!sum->steps_left || !term_is_constant(terms, coefficient)) {
        sum->too_long = true;
        return;
    }
    sum->steps_left--;
    if (shape.op == TERM_CONSTANT) {
        sum->constant = term_add(terms, sum->constant, term_mul(terms, term, coefficient));
    } else if (shape.op == TERM_ADD) {
        add_multiple(sum, a, coefficient);
        add_multiple(sum, b, coefficient);
    } else if (shape.op == TERM_MUL && term_is_constant(terms, b)) {
        add_multiple(sum, a, term_mul(terms, b, coefficient));
    } else if (shape.op == TERM_NOT) {
        add_multiple(sum, a, term_negate(terms, coefficient));
        sum->constant = term_sub(terms, sum->constant, coefficient);
    } else if (shape.op == TERM_CONCAT && term_is_constant(terms, b)) {
        Term scale = term_power_of_two(terms, shape.width, term_width(terms, b));
        add_multiple(sum, term_zext(terms, b, shape.width), coefficient);
        add_atom(sum, term_zext(terms, a, shape.width), term_mul(terms, scale, coefficient));
    } else {
        add_atom(sum, term, coefficient);
    }
}

static bool same_operands_but_for_not(const Terms *terms, TermShape x, TermShape y) {
    Term a = without_not(terms, x.operands[0]), b = without_not(terms, x.operands[1]);
    Term c = without_not(terms, y.operands[0]), d = without_not(terms, y.operands[1]);
    return (a == c && b == d) || (a == d && b == c);
}

// Restates a bitwise atom by a, b and a & b (Hacker's Delight, 2-2).
static void expand_bitwise(Sum *sum, Multiple multiple) {
    Terms *terms = sum->terms;
    TermShape shape = term_shape(terms, multiple.atom);
    Term a = shape.operands[0], b = shape.operands[1], k = multiple.coefficient;
    Term minus_k = term_negate(terms, k);
    if (shape.op == TERM_XOR) {
        add_multiple(sum, a, k);
        add_multiple(sum, b, k);
        add_multiple(sum, term_and(terms, a, b), term_add(terms, minus_k, minus_k));
        return;
    }
    Term negated = term_op(terms, a) == TERM_NOT ? a : b, other = negated == a ? b : a;
    add_multiple(sum, other, k);
    add_multiple(sum, term_and(terms, without_not(terms, negated), other), minus_k);
}

static bool is_bitwise(TermOp op) {
    return op == TERM_AND || op == TERM_XOR;
}

// Expands one of two bitwise atoms over the same operands, so that (a & b) + (a | b) is a + b.
static bool relate_bitwise_atoms(Sum *sum) {
    const Terms *terms = sum->terms;
    for (uint32_t i = 0; i < sum->count; i++) {
        TermShape x = term_shape(terms, sum->multiples[i].atom);
        if (!is_bitwise(x.op) || (x.op == TERM_AND && term_op(terms, x.operands[0]) != TERM_NOT &&
                                  term_op(terms, x.operands[1]) != TERM_NOT))
            continue;
        for (uint32_t j = 0; j < sum->count; j++) {
            TermShape y = term_shape(terms, sum->multiples[j].atom);
            if (j != i && is_bitwise(y.op) && same_operands_but_for_not(terms, x, y)) {
                Multiple multiple = sum->multiples[i];
                remove_multiple(sum, i);
                expand_bitwise(sum, multiple);
                return true;
            }
        }
    }
    return false;
}

// False if the sum could not be taken apart.
static bool finish(Sum *sum) {
    while (!sum->too_long && relate_bitwise_atoms(sum))
        sum->cancelled = true;
    return !sum->too_long && term_is_constant(sum->terms, sum->constant);
}

static Term link(Terms *terms, TermOp op, Term chain, Term next) {
    return chain ? term_intern(terms, (TermShape){op, term_width(terms, next), {chain, next}, 0})
                 : next;
}

static Term scaled(Terms *terms, Multiple multiple) {
    uint32_t shift, width = term_width(terms, multiple.atom);
    TermOp op = term_op(terms, multiple.atom);
    if (is_power_of_two(terms, multiple.coefficient, &shift)) {
        if (shift == 0)
            return multiple.atom;
        if (op == TERM_CONCAT) {
            Term kept = term_extract(terms, multiple.atom, 0, width - shift);
            return term_concat(terms, kept, term_zero(terms, shift));
        }
    }
    return link(terms, TERM_MUL, multiple.atom, multiple.coefficient);
}

static bool share_no_bit(const Terms *terms, Term a, Term b) {
    return term_width(terms, a) <= 64 && !(term_greatest(terms, a) & term_greatest(terms, b));
}

static Term build_sum(const Sum *sum) {
    Terms *terms = sum->terms;
    if (sum->count == 1 && is_all_ones(terms, sum->constant) &&
        is_all_ones(terms, sum->multiples[0].coefficient))
        return term_not(terms, sum->multiples[0].atom);
    Term chain = NO_TERM;
    for (uint32_t i = 0; i < sum->count; i++)
        chain = link(terms, TERM_ADD, chain, scaled(terms, sum->multiples[i]));
    if (chain && is_all_zeros(terms, sum->constant))
        return chain;
    // Filling the constant low end of a concatenation gives what `or` would.
    if (chain && term_op(terms, chain) == TERM_CONCAT && share_no_bit(terms, chain, sum->constant))
        return term_or(terms, chain, sum->constant);
    return link(terms, TERM_ADD, chain, sum->constant);
}

Term rewrite_add(Terms *terms, Term a, Term b) {
    if (term_width(terms, a) == 1)
        return term_xor(terms, a, b);
    if (is_all_zeros(terms, b))
        return a;
    Sum sum = empty_sum(terms, a);
    add_multiple(&sum, a, term_like(terms, a, 1));
    add_multiple(&sum, b, term_like(terms, a, 1));
    return finish(&sum) ? build_sum(&sum) : NO_TERM;
}

Term rewrite_sum_eq(Terms *terms, Term a, Term b) {
    Sum difference = empty_sum(terms, a), left = empty_sum(terms, a), right = empty_sum(terms, a);
    add_multiple(&difference, a, term_like(terms, a, 1));
    add_multiple(&difference, b, term_like(terms, a, -1));
    if (!finish(&difference))
        return NO_TERM;
    if (difference.count == 0)
        return term_bool(is_all_zeros(terms, difference.constant));
    // Unless atoms cancel, moving them would only make adders that the program does not have.
    bool is_plain_difference = difference.count == 2 && is_all_zeros(terms, difference.constant);
    if (!difference.cancelled && difference.count > 1 && !is_plain_difference)
        return NO_TERM;
    bool flip = term_sign(terms, difference.multiples[0].coefficient) == TERM_TRUE;
    for (uint32_t i = 0; i < difference.count; i++) {
        Multiple multiple = difference.multiples[i];
        bool negative = term_sign(terms, multiple.coefficient) == TERM_TRUE;
        add_atom(negative == flip ? &left : &right, multiple.atom,
                 negative ? term_negate(terms, multiple.coefficient) : multiple.coefficient);
    }
    right.constant = flip ? difference.constant : term_negate(terms, difference.constant);
    Term x = build_sum(&left), y = build_sum(&right);
    if ((x == a && y == b) || (x == b && y == a))
        return NO_TERM;
    if (left.count == 1 && x == left.multiples[0].atom && term_op(terms, x) != TERM_ADD &&
        (right.count == 0 || y == right.multiples[0].atom))
        return term_eq(terms, x, y);
    bool in_order = x < y || term_is_constant(terms, y);
    return term_intern(terms, (TermShape){TERM_EQ, 1, {in_order ? x : y, in_order ? y : x}, 0});
}

typedef struct {
    Term factors[MOST_FACTORS];
    uint32_t count;
    Term coefficient;
} Product;

static bool add_factor(Terms *terms, Product *product, Term term) {
    TermShape shape = term_shape(terms, term);
    if (shape.op == TERM_CONSTANT) {
        product->coefficient = term_mul(terms, product->coefficient, term);
        return true;
    }
    if (shape.op == TERM_MUL)
        return add_factor(terms, product, shape.operands[1]) &&
               add_factor(terms, product, shape.operands[0]);
    if (product->count == MOST_FACTORS)
        return false;
    uint32_t at = product->count++;
    for (; at > 0 && product->factors[at - 1] > term; at--)
        product->factors[at] = product->factors[at - 1];
    product->factors[at] = term;
    return true;
}

Term rewrite_mul(Terms *terms, Term a, Term b) {
    if (term_width(terms, a) == 1)
        return term_and(terms, a, b);
    Sum sum = empty_sum(terms, a);
    if (term_is_constant(terms, b)) {
        add_multiple(&sum, a, b);
        return finish(&sum) ? build_sum(&sum) : NO_TERM;
    }
    Product product = {.coefficient = term_like(terms, a, 1)};
    if (!add_factor(terms, &product, a) || !add_factor(terms, &product, b))
        return NO_TERM;
    Term chain = NO_TERM;
    for (uint32_t i = 0; i < product.count; i++)
        chain = link(terms, TERM_MUL, chain, product.factors[i]);
    return term_mul(terms, chain, product.coefficient);
}
