#include "semantics/shader/regrouping.h"

#include "semantics/shader/manner.h"
#include "semantics/values/floats.h"
#include "semantics/values/real_polynomial.h"

static const char TAME_CANCELLING[] =
    "what cancels in the target's floats is finite, and is not zero if it divides";

struct Regrouping {
    LIST(const RealPolynomial *) polynomials;
    TermMap number_of[2]; // from a result to its polynomial, by whether it is coarse
    TermMap coefficients; // the magnitudes of those met so far
    TermMap open_in_target;
};

static void note_constants(Terms *terms, TermMap *coefficients, const Instruction *instruction) {
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        const Value *operand = instruction->operands[i];
        if (operand->kind == VALUE_BITS && operand->type->kind == TYPE_FLOAT)
            term_map_put(
                coefficients,
                float_abs(terms, term_from_words(terms, operand->type->bits, operand->words)), 1);
    }
}

static Regrouping *regrouping_of(World *world) {
    if (world->regrouping)
        return world->regrouping;
    world->regrouping = ARENA_NEW(world->terms->arena, Regrouping);
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const Function *function = world_function(world, side);
        for (uint32_t i = 0; i < function->blocks.count; i++)
            for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
                note_constants(world->terms, &world->regrouping->coefficients,
                               function->blocks.items[i]->instructions.items[j]);
    }
    return world->regrouping;
}

void regrouping_free(Regrouping *regrouping) {
    term_map_clear(&regrouping->number_of[false]);
    term_map_clear(&regrouping->number_of[true]);
    term_map_clear(&regrouping->coefficients);
    term_map_clear(&regrouping->open_in_target);
}

Term regroup_open(const Operation *operation, Term open, Term likely) {
    TermMap *of_target = &regrouping_of(operation->encoder->world)->open_in_target;
    if (operation->encoder->options.side == SIDE_TARGET)
        term_map_put(of_target, open, 1);
    return term_map_get(of_target, open) ? open : likely;
}

Term regroup_hide(const Operation *operation, const char *kind, Term bits) {
    uint32_t width = operation->type->bits;
    return world_input(operation->encoder->world,
                       term_apply(operation->terms, width, MARK_INPUT, bits, "shader.%s.%u.%u",
                                  kind, width, term_width(operation->terms, bits)),
                       world_hint_for(operation->type));
}

static const RealPolynomial *as_leaf(Terms *terms, FloatFormat format, Term bits) {
    bool is_number = term_is_constant(terms, bits) &&
                     float_is_nan(terms, format, bits) == TERM_FALSE &&
                     float_is_infinite(terms, format, bits) == TERM_FALSE;
    return is_number ? real_of_constant(terms, format, bits) : real_of_atom(terms, bits);
}

static const RealPolynomial *combined(Terms *terms, Algebra algebra, const RealPolynomial *a,
                                      const RealPolynomial *b) {
    switch (algebra) {
    case ALGEBRA_NEGATE:
        return real_negate(terms, a);
    case ALGEBRA_ADD:
        return real_add(terms, a, b);
    case ALGEBRA_SUBTRACT:
        return real_add(terms, a, real_negate(terms, b));
    case ALGEBRA_MULTIPLY:
        return real_multiply(terms, a, b);
    default:
        return real_multiply(terms, a, real_invert(terms, b));
    }
}

Term regroup(const Operation *operation, Algebra algebra, Term a, Term b, bool is_coarse) {
    Terms *terms = operation->terms;
    Regrouping *regrouping = regrouping_of(operation->encoder->world);
    FloatFormat format = floats_result_format(operation);
    const RealPolynomial *sum = NULL, *of[2];
    // Where the operands cannot be multiplied out, first the second and then both stay whole.
    for (uint32_t opened = 3; !sum && opened-- > 0;) {
        for (uint32_t i = 0; i < 2; i++) {
            Term operand = i ? b : a;
            uint32_t number = term_map_get(&regrouping->number_of[is_coarse], operand);
            bool is_opened = number && i < opened && (opened == 2 || algebra == ALGEBRA_DIVIDE);
            of[i] = is_opened ? regrouping->polynomials.items[number - 1]
                              : as_leaf(terms, format, operand);
        }
        sum = real_rounded(terms, format, combined(terms, algebra, of[0], of[1]),
                           &regrouping->coefficients);
    }
    if (!sum)
        return NO_TERM;
    encoder_assume(operation->encoder, FLOAT_REWRITES);
    // The source may be taken to cancel, but the target may run as it is written.
    if (operation->encoder->options.side == SIDE_TARGET &&
        (real_loses_atom(of[0], sum) || real_loses_atom(of[1], sum) ||
         (algebra == ALGEBRA_DIVIDE && real_loses_atom(real_invert(terms, of[1]), sum))))
        encoder_assume(operation->encoder, TAME_CANCELLING);
    Term result = real_as_term(terms, format, sum);
    if (term_is_constant(terms, result) || real_is_atom(terms, sum))
        return result;
    if (is_coarse)
        result = regroup_hide(operation, "coarse", result);
    LIST_PUSH(terms->arena, regrouping->polynomials, sum);
    term_map_put(&regrouping->number_of[is_coarse], result, regrouping->polynomials.count);
    return result;
}
