// What lies between IEEE 754 and a float operation of LLVM: denormal modes, fast-math flags, and
// the bits of a NaN (LangRef, "Behavior of Floating-Point NaN values").
#include "semantics/values/extended.h"
#include "semantics/values/floats.h"

#include <string.h>

FloatFormat floats_operand_format(const Operation *operation, uint32_t operand) {
    return float_format_of(type_scalar(operation->types[operand]));
}

FloatFormat floats_result_format(const Operation *operation) {
    return float_format_of(lane_type(operation->type, 0));
}

static bool is_float_operand(const Operation *operation, uint32_t operand) {
    return type_scalar(operation->types[operand])->kind == TYPE_FLOAT;
}

typedef struct {
    Term flushes, keeps_sign;
} DenormalMode;

// The attribute is "output,input", or one mode for both.
static DenormalMode denormal_mode(Encoder *encoder, FloatFormat format, bool of_input) {
    const AttributeSet *set = &encoder->function->attributes.function;
    const Attribute *attribute =
        format.width == 32 ? attribute_find_string(set, "denormal-fp-math-f32") : NULL;
    attribute = attribute ? attribute : attribute_find_string(set, "denormal-fp-math");
    const char *mode = attribute && attribute->text ? attribute->text : "";
    if (of_input && strchr(mode, ','))
        mode = strchr(mode, ',') + 1;
    if (g_str_has_prefix(mode, "preserve-sign") || g_str_has_prefix(mode, "positive-zero"))
        return (DenormalMode){TERM_TRUE, term_bool(g_str_has_prefix(mode, "preserve-sign"))};
    if (g_str_has_prefix(mode, "dynamic")) {
        Term both =
            term_variable(encoder->terms, 2, MARK_INPUT, "denormals.%s.%s",
                          of_input ? "input" : "output", format.width == 32 ? "f32" : "other");
        both = world_input(encoder->world, both, (InputHint){.kind = INPUT_BITS});
        return (DenormalMode){term_bit(encoder->terms, both, 0), term_bit(encoder->terms, both, 1)};
    }
    if (*mode && *mode != ',' && !g_str_has_prefix(mode, "ieee"))
        encoder_unsupported(encoder, "attribute %s", attribute->spelling);
    return (DenormalMode){TERM_FALSE, TERM_FALSE};
}

static Term flushed(Terms *terms, FloatFormat format, Term bits, DenormalMode mode) {
    if (mode.flushes == TERM_FALSE)
        return bits;
    Term sign = term_and(terms, mode.keeps_sign, term_sign(terms, bits));
    Term flushes = term_and(terms, mode.flushes, float_is_subnormal(terms, format, bits));
    return term_ite(terms, flushes, float_with_sign(terms, term_like(terms, bits, 0), sign), bits);
}

Term floats_operand(const Operation *operation, const Lane *in, uint32_t operand) {
    FloatFormat format = floats_operand_format(operation, operand);
    Term bits = float_up_to_nan(operation->terms, format, in[operand].bits);
    return flushed(operation->terms, format, bits, denormal_mode(operation->encoder, format, true));
}

Term floats_either_zero(Encoder *encoder, FloatFormat format, Term bits, Term condition) {
    Terms *terms = encoder->terms;
    Term is_free = term_and(terms, condition, float_is_zero(terms, format, bits));
    if (is_free == TERM_FALSE)
        return bits;
    Term number = float_up_to_nan(terms, format, bits);
    Term chosen = encoder_choose_for(encoder, CHOICE_ZERO_SIGN, 1, float_abs(terms, number));
    Term sign = term_ite(terms, is_free, chosen, term_sign(terms, number));
    encoder_note_outcome(encoder, sign);
    Term result = float_with_sign(terms, number, sign);
    return number == bits ? result : float_with_nan(terms, format, result, bits);
}

Term floats_signed_operand(const Operation *operation, const Lane *in, uint32_t operand) {
    return floats_either_zero(operation->encoder, floats_operand_format(operation, operand),
                              floats_operand(operation, in, operand),
                              term_bool(operation->flags & FLAG_NSZ));
}

static Term is_forbidden(Terms *terms, uint32_t flags, FloatFormat format, Term bits) {
    Term nan = flags & FLAG_NNAN ? float_is_nan(terms, format, bits) : TERM_FALSE;
    return flags & FLAG_NINF ? term_or(terms, nan, float_is_infinite(terms, format, bits)) : nan;
}

bool floats_attribute_relaxes(const Attribute *attribute) {
    return attribute->kind == ATTR_STRING && g_str_has_suffix(attribute->key, "-fp-math") &&
           !g_strcmp0(attribute->text, "true");
}

Term floats_forbidden_operands(const Operation *operation, const Lane *in) {
    const AttributeSet *set = &operation->encoder->function->attributes.function;
    for (uint32_t i = 0; i < set->count; i++)
        if (floats_attribute_relaxes(set->items[i]))
            encoder_distrust(operation->encoder, set->items[i]->spelling);
    Term forbidden = TERM_FALSE;
    for (uint32_t i = 0; i < operation->count; i++)
        if (is_float_operand(operation, i))
            forbidden = term_or(operation->terms, forbidden,
                                is_forbidden(operation->terms, operation->flags,
                                             floats_operand_format(operation, i), in[i].bits));
    return forbidden;
}

static Lane under_flags(Encoder *encoder, uint32_t flags, FloatFormat format, Lane lane) {
    lane = lane_poisoned_if(encoder->terms, lane,
                            is_forbidden(encoder->terms, flags, format, lane.bits));
    if (flags & FLAG_NNAN)
        lane.bits = float_up_to_nan(encoder->terms, format, lane.bits);
    lane.bits = floats_either_zero(encoder, format, lane.bits, term_bool(flags & FLAG_NSZ));
    return lane;
}

Lane floats_bitwise_result(const Operation *operation, const Lane *in, Term bits) {
    Lane lane = {bits, floats_forbidden_operands(operation, in), NO_TERM};
    return under_flags(operation->encoder, operation->flags, floats_result_format(operation), lane);
}

Lanes floats_pass_through(Encoder *encoder, const Instruction *instruction, Lanes value) {
    if (!(instruction->flags & FLAGS_FAST))
        return value;
    value = lanes_copy(encoder->arena, value);
    for (uint32_t i = 0; i < value.count; i++) {
        const Type *scalar = lane_type(instruction->result.type, i);
        Term strays = TERM_FALSE;
        Lane number = extended_operand(encoder, scalar, value.items[i], &strays);
        number = under_flags(encoder, instruction->flags, float_format_of(scalar), number);
        value.items[i] = extended_result(encoder, scalar, number, strays);
    }
    return value;
}

static bool targets(const Encoder *encoder, const char *architecture) {
    const char *triple = encoder->function->module->triple;
    return triple && g_str_has_prefix(triple, architecture);
}

typedef struct {
    Term bits; // without the sign, which no other NaN inherits
    FloatFormat format;
} Donor;

// The float operands, in an order that does not depend on theirs.
static uint32_t list_donors(const Operation *operation, const Lane *in, Donor *donors) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < operation->count; i++) {
        if (!is_float_operand(operation, i))
            continue;
        Donor donor = {float_abs(operation->terms, in[i].bits),
                       floats_operand_format(operation, i)};
        uint32_t at = count++;
        for (; at > 0 && donors[at - 1].bits > donor.bits; at--)
            donors[at] = donors[at - 1];
        donors[at] = donor;
    }
    return count;
}

static Term may_inherit(const Encoder *encoder, Donor donor, Term payload) {
    Terms *terms = encoder->terms;
    Term quiet = term_signed_min(terms, term_width(terms, payload));
    Term given = float_payload(terms, donor.format, donor.bits, term_width(terms, payload));
    Term follows = term_or(terms, term_eq(terms, payload, given),
                           term_eq(terms, payload, term_or(terms, given, quiet)));
    if (targets(encoder, "wasm"))
        follows = term_or(terms, follows,
                          term_and(terms, term_sign(terms, payload), term_ne(terms, given, quiet)));
    return term_and(terms, float_is_nan(terms, donor.format, donor.bits), follows);
}

// The operand, with or without a change of sign, if the number is no more than that; else NO_TERM.
static Term operand_passed_on(const Operation *operation, const Lane *in, Term number) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    for (uint32_t i = 0; operation->instruction->opcode != OP_CALL && i < operation->count; i++) {
        if (!is_float_operand(operation, i) || term_width(terms, in[i].bits) != format.width ||
            floats_operand_format(operation, i).exponent_bits != format.exponent_bits)
            continue;
        Term signs[] = {in[i].bits, float_negate(terms, in[i].bits)};
        for (size_t j = 0; j < G_N_ELEMENTS(signs); j++)
            if (float_up_to_nan(terms, format, signs[j]) == number)
                return signs[j];
    }
    return NO_TERM;
}

static bool partner_picks_nan_for(const Encoder *encoder, Term number) {
    const Behaviour *partner = encoder->options.partner;
    number = undef_settle(encoder->undef, number);
    for (uint32_t i = 0; i < partner->choices.count; i++) {
        Term outcome = undef_settle(encoder->undef, partner->choices.items[i].outcome);
        if (term_op(encoder->terms, outcome) == TERM_WITH_NAN &&
            term_operand(encoder->terms, outcome, 0) == number)
            return true;
    }
    return false;
}

// The choice is the NaN that is wanted. One that is not allowed keeps only its sign.
static Term with_allowed_nan(const Operation *operation, const Lane *in, Term number) {
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    if (float_is_nan(terms, format, number) == TERM_FALSE)
        return number;
    Donor donors[MOST_LANEWISE_OPERANDS];
    uint32_t donor_count = list_donors(operation, in, donors);
    Term key = NO_TERM;
    for (uint32_t i = 0; i < donor_count; i++)
        key = term_concat(terms, key, donors[i].bits);
    const Type *scalar = lane_type(operation->type, 0);
    Term wanted = encoder_choose_for(operation->encoder, CHOICE_NAN, scalar->bits, key);
    // Where the target has done away with the operation, the source leaves a NaN as it is.
    Term passed_on = operation->encoder->options.follows_choices &&
                             term_has_marks(terms, wanted, MARK_SOURCE_CHOICE)
                         ? operand_passed_on(operation, in, number)
                         : NO_TERM;
    if (passed_on && !partner_picks_nan_for(operation->encoder, number))
        return passed_on;
    uint32_t payload_bits = float_fraction_bits(format);
    Term payload = term_extract(terms, wanted, 0, payload_bits), allowed = TERM_FALSE;
    if (targets(operation->encoder, "sparc"))
        allowed = term_eq(terms, payload, term_ones(terms, payload_bits));
    for (uint32_t i = 0; i < donor_count; i++)
        allowed = term_or(terms, allowed, may_inherit(operation->encoder, donors[i], payload));
    payload = term_ite(terms, allowed, payload, term_signed_min(terms, payload_bits));
    Term top = term_concat(terms, term_sign(terms, wanted), term_ones(terms, format.exponent_bits));
    Term result = float_with_nan(terms, format, number, term_concat(terms, top, payload));
    encoder_note_outcome(operation->encoder, extended_bits(terms, scalar, result));
    return result;
}

Lane floats_algebraic_result(const Operation *operation, Algebra algebra, const Lane *in,
                             Term exact) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    FloatFormat format = floats_result_format(operation);
    DenormalMode mode = denormal_mode(encoder, format, false);
    if (mode.flushes != TERM_FALSE)
        mode.flushes =
            term_and(terms, mode.flushes, encoder_choose_for(encoder, CHOICE_FLUSH, 1, exact));
    // A rewrite may meet an infinity or a NaN that the source does not, so in a replay `ninf` and
    // `nnan` see the rewritten result.
    Term bits = flushed(terms, format, exact, mode);
    bool relaxes_first = encoder->world->oracle && operation->flags & (FLAG_NNAN | FLAG_NINF);
    Lane lane = floats_bitwise_result(operation, in,
                                      relaxes_first ? fast_math_relax(operation, bits) : bits);
    if (!relaxes_first)
        lane.bits = fast_math_relax(operation, lane.bits);
    if (!(operation->flags & FLAG_NNAN))
        lane.bits = with_allowed_nan(operation, in, lane.bits);
    return fast_math_rewrite(operation, algebra, in, exact, lane);
}
