#include "semantics/values/fast_math.h"

#include "semantics/values/floats.h"
#include "semantics/values/real_polynomial.h"

enum {
    MOST_LEAVES = 512
};

typedef struct {
    Term key; // equal for a value and its negation
    Lane lane;
} Leaf;

struct FastExpression {
    Lane result; // with its operands' poison
    const RealPolynomial *polynomial;
    Term identity;
    LIST(Leaf) leaves;
    uint32_t all_have, some_has; // flags of its operations
    uint32_t tightest, loosest;  // of their error bounds
    uint32_t operations;
    Algebra last;      // the one that gives the result
    uint32_t algebras; // a bit for each that it uses
};

static uint32_t rewriting_flags(const Operation *operation) {
    bool inexact = attachment_find(&operation->instruction->attachments, "fpmath");
    return (operation->flags & FLAGS_REWRITING) | (inexact ? FLAG_AFN : 0);
}

// The encoding of the ULPs that !fpmath allows, which orders them as numbers.
static uint32_t error_bound(const Operation *operation) {
    const Metadata *node = attachment_find(&operation->instruction->attachments, "fpmath");
    const Metadata *ulps = node && node->count ? node->operands[0] : NULL;
    if (!node || operation->flags & FLAG_AFN)
        return operation->flags & FLAG_AFN ? UINT32_MAX : 0;
    if (ulps && ulps->kind == METADATA_VALUE && ulps->value->kind == VALUE_BITS &&
        ulps->value->type->bits == 32)
        return (uint32_t)ulps->value->words[0];
    encoder_unsupported(operation->encoder, "malformed !fpmath");
    return 0;
}

// The source may keep to a tighter bound than its own: the nearest that the target has.
static uint32_t bound_to_follow(const Operation *operation) {
    const Behaviour *partner = operation->encoder->options.partner;
    uint32_t own = error_bound(operation), nearest = 0;
    for (uint32_t i = 0; partner && i < partner->fast_expressions.count; i++)
        if (partner->fast_expressions.items[i]->loosest <= own)
            nearest = MAX(nearest, partner->fast_expressions.items[i]->loosest);
    return partner ? nearest : own;
}

static bool partner_uses_flags(const Encoder *encoder, uint32_t flags) {
    const Behaviour *partner = encoder->options.partner;
    for (uint32_t i = 0; partner && i < partner->fast_expressions.count; i++)
        if (!(flags & ~partner->fast_expressions.items[i]->some_has))
            return true;
    return false;
}

Term fast_math_relax(const Operation *operation, Term bits) {
    Encoder *encoder = operation->encoder;
    uint32_t flags = rewriting_flags(operation);
    bool is_source = encoder->options.side == SIDE_SOURCE;
    // A replay is exact in the target, which the flags allow, and must hold for any source.
    bool relaxes =
        encoder->world->oracle ? is_source : !is_source || partner_uses_flags(encoder, flags);
    if (!flags || !relaxes)
        return bits;
    uint32_t bound = bound_to_follow(operation);
    if (flags & FLAG_AFN && bound != UINT32_MAX)
        bits = term_concat(operation->terms, term_unsigned(operation->terms, 32, bound), bits);
    const char *name =
        arena_printf(encoder->arena, "a rewrite under%s%s%s%s",
                     flags & FLAG_REASSOC ? " reassoc" : "", flags & FLAG_ARCP ? " arcp" : "",
                     flags & FLAG_CONTRACT ? " contract" : "", flags & FLAG_AFN ? " afn" : "");
    return encoder_approximate(encoder, name, lane_type(operation->type, 0), bits);
}

// The lane without what arithmetic cannot see, so that equal operands are equal terms.
static Lane canonical(const Operation *operation, Lane lane) {
    lane.bits = float_up_to_nan(operation->terms, floats_result_format(operation), lane.bits);
    return undef_read_alone(operation->encoder->undef, lane);
}

static const FastExpression *find_own(const Operation *operation, Lane lane) {
    const Encoder *encoder = operation->encoder;
    lane = canonical(operation, lane);
    uint32_t number = term_map_get(&encoder->fast_expression_of, lane.bits);
    const FastExpression *found =
        number ? encoder->behaviour->fast_expressions.items[number - 1] : NULL;
    bool usable = found && canonical(operation, found->result).poison == lane.poison &&
                  found->all_have & operation->flags & (FLAG_REASSOC | FLAG_ARCP | FLAG_CONTRACT) &&
                  found->leaves.count < MOST_LEAVES;
    return usable ? found : NULL;
}

static const RealPolynomial *add_leaf(const Operation *operation, FastExpression *expression,
                                      Lane lane) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    Lane own = canonical(operation, lane);
    if (term_is_constant(terms, own.bits) && own.poison == TERM_FALSE &&
        float_is_nan(terms, format, own.bits) == TERM_FALSE &&
        float_is_infinite(terms, format, own.bits) == TERM_FALSE)
        return real_of_constant(terms, format, own.bits);
    Term positive = MIN(own.bits, float_negate(terms, own.bits));
    Leaf leaf = {term_concat(terms, own.poison, positive), lane};
    LIST_PUSH(terms->arena, expression->leaves, leaf);
    const RealPolynomial *atom = real_of_atom(terms, leaf.key);
    return positive == own.bits ? atom : real_negate(terms, atom);
}

static const RealPolynomial *add_operand(const Operation *operation, FastExpression *expression,
                                         Lane lane) {
    Lane negated = {float_negate(operation->terms, lane.bits), lane.poison, NO_TERM};
    const FastExpression *direct = find_own(operation, lane);
    const FastExpression *part = direct ? direct : find_own(operation, negated);
    if (!part)
        return add_leaf(operation, expression, lane);
    for (uint32_t i = 0; i < part->leaves.count; i++)
        LIST_PUSH(operation->terms->arena, expression->leaves, part->leaves.items[i]);
    expression->all_have &= part->all_have;
    expression->some_has |= part->some_has;
    expression->tightest = MIN(expression->tightest, part->tightest);
    expression->loosest = MAX(expression->loosest, part->loosest);
    expression->algebras |= part->algebras;
    expression->operations += part->operations;
    return direct ? part->polynomial : real_negate(operation->terms, part->polynomial);
}

static const RealPolynomial *combine(const Operation *operation, Algebra algebra,
                                     const RealPolynomial **of) {
    Terms *terms = operation->terms;
    switch (algebra) {
    case ALGEBRA_NEGATE:
        return real_negate(terms, of[0]);
    case ALGEBRA_ADD:
        return real_add(terms, of[0], of[1]);
    case ALGEBRA_SUBTRACT:
        return real_add(terms, of[0], real_negate(terms, of[1]));
    case ALGEBRA_MULTIPLY:
        return real_multiply(terms, of[0], of[1]);
    case ALGEBRA_DIVIDE:
        return real_multiply(terms, of[0], real_invert(terms, of[1]));
    default:
        return real_add(terms, real_multiply(terms, of[0], of[1]), of[2]);
    }
}

static bool is_algebraic(Algebra algebra, uint32_t flags) {
    return algebra != ALGEBRA_NONE &&
           flags &
               (algebra == ALGEBRA_DIVIDE ? FLAG_ARCP : FLAG_REASSOC | FLAG_ARCP | FLAG_CONTRACT);
}

static FastExpression *describe(const Operation *operation, Algebra algebra, const Lane *in,
                                Term exact) {
    Terms *terms = operation->terms;
    uint32_t flags = (operation->flags & FLAGS_FAST) | rewriting_flags(operation);
    FastExpression alone = {.all_have = flags,
                            .some_has = flags,
                            .tightest = error_bound(operation),
                            .loosest = error_bound(operation),
                            .operations = 1,
                            .last = algebra};
    FastExpression *expression = arena_copy(terms->arena, &alone, sizeof alone);
    if (is_algebraic(algebra, flags)) {
        const RealPolynomial *of[MOST_LANEWISE_OPERANDS] = {NULL};
        for (uint32_t i = 0; i < operation->count; i++)
            of[i] = add_operand(operation, expression, in[i]);
        expression->polynomial = combine(operation, algebra, of);
        expression->algebras |= 1U << algebra;
    }
    if (!expression->polynomial) {
        // An operation that is not taken apart is its own leaf, and matches only itself.
        *expression = alone;
        Lane whole = operation_pass_poison(operation, in, lane_of_bits(exact));
        expression->polynomial = add_leaf(operation, expression, whole);
    }
    expression->identity =
        real_identity(terms, floats_result_format(operation), expression->polynomial);
    return expression;
}

static uint32_t count_uses(const FastExpression *expression, Term leaf) {
    uint32_t uses = 0;
    for (uint32_t i = 0; i < expression->leaves.count; i++)
        uses += expression->leaves.items[i].key == leaf;
    return uses;
}

// Each use of an undef may differ, so a rewrite must not add one.
static bool has_leaves_of(const Terms *terms, const FastExpression *whole,
                          const FastExpression *part) {
    for (uint32_t i = 0; i < part->leaves.count; i++) {
        Term leaf = part->leaves.items[i].key;
        if (count_uses(whole, leaf) < (has_readings(terms, leaf) ? count_uses(part, leaf) : 1))
            return false;
    }
    return true;
}

// Distributing and cancelling can change the sign of a zero. Regrouping one sum or product cannot.
static bool may_reshape(const FastExpression *expression) {
    return expression->all_have & FLAG_REASSOC && expression->all_have & FLAG_NSZ;
}

static bool only_regroups(const FastExpression *from, const FastExpression *to) {
    uint32_t algebras = from->algebras | to->algebras;
    bool are_products = !(algebras & ~(1U << ALGEBRA_MULTIPLY | 1U << ALGEBRA_DIVIDE));
    if (from->leaves.count != to->leaves.count)
        return false;
    if (from->operations == 1 && to->operations == 1 && from->algebras == to->algebras)
        return true;
    if (from->all_have & FLAG_REASSOC && (are_products || algebras == 1U << ALGEBRA_ADD))
        return true;
    if (from->all_have & FLAG_ARCP && are_products && from->operations + to->operations <= 3 &&
        algebras & 1U << ALGEBRA_DIVIDE)
        return true;
    return from->all_have & FLAG_CONTRACT && from->operations == 2 &&
           from->algebras & 1U << ALGEBRA_MULTIPLY &&
           (from->last == ALGEBRA_ADD || from->last == ALGEBRA_SUBTRACT) &&
           to->algebras == 1U << ALGEBRA_MULTIPLY_ADD && to->operations == 1;
}

static bool may_become(const Terms *terms, const FastExpression *from, const FastExpression *to) {
    return !(to->some_has & ~from->all_have) && to->loosest <= from->tightest &&
           (may_reshape(from) || only_regroups(from, to)) && has_leaves_of(terms, from, to);
}

// The expression as one of its leaves or a constant, if all else cancels. Its bits are NO_TERM if
// not.
static Lane collapsed(const Operation *operation, const FastExpression *expression) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    if (!may_reshape(expression) || !expression->algebras)
        return lane_of_bits(NO_TERM);
    for (uint32_t i = 0; i < expression->leaves.count; i++) {
        Lane leaf = expression->leaves.items[i].lane;
        const RealPolynomial *alone = add_leaf(operation, &(FastExpression){0}, leaf);
        if (real_identity(terms, format, alone) == expression->identity)
            return leaf;
    }
    // x - x and x * 0 are NaN for an infinite x.
    bool is_number = expression->all_have & FLAG_NNAN;
    return lane_of_bits(is_number ? real_as_constant(terms, format, expression->polynomial)
                                  : NO_TERM);
}

// LangRef, "Rewrite-based flags": a new operation has to earn its nnan and ninf.
static Lane value_taken_from(const FastExpression *other) {
    Lane value = other->result;
    if (other->some_has & (FLAG_NNAN | FLAG_NINF))
        value.poison = TERM_FALSE;
    return value;
}

// Passes take the sign out of a product's constant. Its bits are NO_TERM if the target has not.
static Lane negation_in_partner(const Operation *operation, const FastExpression *expression) {
    Terms *terms = operation->terms;
    const Behaviour *partner = operation->encoder->options.partner;
    if (expression->algebras != 1U << ALGEBRA_MULTIPLY || !may_reshape(expression))
        return lane_of_bits(NO_TERM);
    Term identity = real_identity(terms, floats_result_format(operation),
                                  real_negate(terms, expression->polynomial));
    for (uint32_t i = 0; i < partner->fast_expressions.count; i++) {
        const FastExpression *other = partner->fast_expressions.items[i];
        if (other->identity == identity && may_become(terms, expression, other)) {
            Lane value = value_taken_from(other);
            value.bits = float_negate(terms, value.bits);
            return value;
        }
    }
    return lane_of_bits(NO_TERM);
}

static Lane rewritten(const Operation *operation, const FastExpression *expression, Lane result) {
    const Behaviour *partner = operation->encoder->options.partner;
    Lane replacement = collapsed(operation, expression);
    for (uint32_t i = 0; i < partner->fast_expressions.count; i++) {
        const FastExpression *other = partner->fast_expressions.items[i];
        if (other->identity != expression->identity)
            continue;
        if (canonical(operation, other->result).bits == canonical(operation, result).bits)
            return result;
        if (may_become(operation->terms, expression, other))
            replacement = value_taken_from(other);
    }
    if (!replacement.bits)
        replacement = negation_in_partner(operation, expression);
    if (!replacement.bits)
        return result;
    encoder_assume(operation->encoder, "rewrites under fast-math flags");
    return lane_poisoned_if(operation->terms, replacement, result.poison);
}

Lane fast_math_rewrite(const Operation *operation, Algebra algebra, const Lane *in, Term exact,
                       Lane result) {
    Encoder *encoder = operation->encoder;
    if (!rewriting_flags(operation) || encoder->world->oracle)
        return result;
    FastExpression *expression = describe(operation, algebra, in, exact);
    if (encoder->options.partner)
        result = rewritten(operation, expression, result);
    expression->result = operation_pass_poison(operation, in, result);
    LIST_PUSH(encoder->arena, encoder->behaviour->fast_expressions, expression);
    term_map_put(&encoder->fast_expression_of, canonical(operation, result).bits,
                 encoder->behaviour->fast_expressions.count);
    return result;
}

// Without a flagged operation before it, there is nothing to hold back.
Lanes fast_math_fence(const Operation *operation) {
    if (operation->encoder->behaviour->fast_expressions.count)
        encoder_unsupported(operation->encoder,
                            "llvm.arithmetic.fence after a fast-math operation");
    return operation->operands[0];
}
