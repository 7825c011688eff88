#include "semantics/shader/estimates.h"

#include "semantics/values/floats.h"

#include <math.h>
#include <string.h>

enum {
    // Eight units in the last place cover a division, and any one rounding.
    LOST_BITS = 3,
    COARSE_BITS = 8,
    // Vulkan asks eleven bits of sin and its kin.
    SMOOTH_BITS = 9,
    CELLS_PER_UNIT = 16,
};

// Any regrouping gives a result within `magnitude * error + drift` of `centre`.
typedef struct {
    double centre;
    double magnitude; // what the expression gives if nothing in it cancels
    double error;     // of all its roundings together
    double drift;     // what the functions and quotients in it add
    bool is_fixed;    // by NoContraction
} Estimate;

typedef struct {
    Term value;
    Estimate estimate;
} Observation;

struct Estimates {
    LIST(Estimate) all;
    // By side. Two values with the same bits share the wider estimate.
    TermMap number_of[2];
    LIST(Observation) of_target;
};

static Estimates *estimates_of(const Operation *operation) {
    World *world = operation->encoder->world;
    if (!world->estimates)
        world->estimates = ARENA_NEW(world->terms->arena, Estimates);
    return world->estimates;
}

void estimates_free(Estimates *estimates) {
    term_map_clear(&estimates->number_of[SIDE_SOURCE]);
    term_map_clear(&estimates->number_of[SIDE_TARGET]);
}

bool estimates_are_kept(const Operation *operation) {
    const World *world = operation->encoder->world;
    return world->oracle && world->source != world->target;
}

bool float_as_double(Terms *terms, FloatFormat format, Term bits, double *number) {
    if (!term_is_constant(terms, bits))
        return false;
    memcpy(number, term_words(terms, float_convert(terms, (FloatFormat){64, 11}, format, bits)),
           sizeof *number);
    return true;
}

static double spread_of(Estimate estimate) {
    return estimate.magnitude * estimate.error + estimate.drift;
}

// Vulkan promises nothing of infinities, NaNs and denormals, which a regrouping may meet sooner.
static bool is_tame(FloatFormat format, Estimate estimate) {
    double limit = ldexp(1, (int)(float_bias(format) * 3 / 4));
    return isfinite(estimate.centre) && estimate.magnitude + estimate.drift < limit &&
           estimate.error < 0.25 && (estimate.centre == 0 || fabs(estimate.centre) > 1 / limit);
}

static TermMap *numbers_of(const Operation *operation) {
    return &estimates_of(operation)->number_of[operation->encoder->options.side];
}

static bool look_up(const Operation *operation, FloatFormat format, Term bits, Estimate *estimate) {
    uint32_t number = term_map_get(numbers_of(operation), bits);
    *estimate = number ? estimates_of(operation)->all.items[number - 1] : (Estimate){0};
    if (!float_as_double(operation->terms, format, bits, &estimate->centre))
        return false;
    estimate->magnitude = fmax(estimate->magnitude, fabs(estimate->centre));
    return is_tame(format, *estimate);
}

static bool look_up_both(const Operation *operation, Term a, Term b, Estimate *of) {
    FloatFormat format = floats_operand_format(operation, 0);
    return look_up(operation, format, a, &of[0]) && look_up(operation, format, b, &of[1]);
}

// Each is a choice of its own, since two sides may use one operation in opposite senses.
Term estimate_left_open(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    return encoder_approximate(
        encoder, FLOAT_PRECISION, operation->type,
        term_unsigned(operation->terms, 64,
                      (uint64_t)encoder->options.side << 32 | encoder_unused_index(encoder)));
}

static bool keep(const Operation *operation, Term result, Estimate estimate) {
    FloatFormat format = floats_result_format(operation);
    Estimates *estimates = estimates_of(operation);
    if (!float_as_double(operation->terms, format, result, &estimate.centre) ||
        !is_tame(format, estimate))
        return false;
    uint32_t number = term_map_get(numbers_of(operation), result);
    if (number) {
        Estimate earlier = estimates->all.items[number - 1];
        estimate.magnitude = fmax(estimate.magnitude, earlier.magnitude);
        estimate.error = fmax(estimate.error, earlier.error);
        estimate.drift = fmax(estimate.drift, earlier.drift);
        estimate.is_fixed &= earlier.is_fixed;
    }
    LIST_PUSH(operation->terms->arena, estimates->all, estimate);
    term_map_put(numbers_of(operation), result, estimates->all.count);
    return true;
}

static double unit_of(const Operation *operation, Manner manner) {
    int bits = (int)float_fraction_bits(floats_result_format(operation)) - LOST_BITS;
    return ldexp(1, -(manner & MANNER_COARSE ? MIN(bits, COARSE_BITS) : bits));
}

static Estimate with_spread(double centre, double spread) {
    return (Estimate){centre, fabs(centre) + spread, .drift = spread};
}

static Estimate reciprocal(Estimate of) {
    double least = fabs(of.centre) - spread_of(of);
    return least > 0 ? with_spread(1 / of.centre, 1 / least - 1 / fabs(of.centre))
                     : (Estimate){.magnitude = INFINITY};
}

Term estimate_arithmetic(const Operation *operation, Algebra algebra, Term a, Term b, Term result,
                         Manner manner) {
    Estimate of[2];
    if (!look_up_both(operation, a, b, of))
        return estimate_left_open(operation);
    if (algebra == ALGEBRA_DIVIDE)
        of[1] = reciprocal(of[1]);
    Estimate estimate = of[0];
    if (algebra != ALGEBRA_NEGATE) {
        bool is_sum = algebra == ALGEBRA_ADD || algebra == ALGEBRA_SUBTRACT;
        estimate.magnitude =
            is_sum ? of[0].magnitude + of[1].magnitude : of[0].magnitude * of[1].magnitude;
        estimate.error = of[0].error + of[1].error + of[0].error * of[1].error;
        estimate.drift = is_sum ? of[0].drift + of[1].drift
                                : of[0].drift * (fabs(of[1].centre) + spread_of(of[1])) +
                                      of[1].drift * (fabs(of[0].centre) + spread_of(of[0]));
        estimate.is_fixed = manner == (MANNER_SEALED | MANNER_EXACT) && !spread_of(estimate) &&
                            algebra != ALGEBRA_DIVIDE;
        estimate.error += estimate.is_fixed ? 0 : unit_of(operation, manner);
    }
    return keep(operation, result, estimate) ? result : estimate_left_open(operation);
}

static double value_at(const ShaderFunction *function, double a, double b) {
    return function->of_one ? function->of_one(a) : function->of_two(a, b);
}

// How far the function strays at the corners of its operands' intervals. NaN outside its domain.
static double deviation(const ShaderFunction *function, const Estimate *of, double centre) {
    double most = 0;
    for (int corner = 0; corner < 4; corner++) {
        double value = value_at(function, of[0].centre + spread_of(of[0]) * (corner & 1 ? 1 : -1),
                                of[1].centre + spread_of(of[1]) * (corner & 2 ? 1 : -1));
        if (isnan(value))
            return NAN;
        most = fmax(most, fabs(value - centre));
    }
    return most;
}

Term estimate_function(const Operation *operation, const ShaderFunction *function, Term a, Term b,
                       Term result, Manner manner) {
    Estimate of[2];
    if (!look_up_both(operation, a, b, of))
        return estimate_left_open(operation);
    double centre = value_at(function, of[0].centre, of[1].centre);
    double spread = deviation(function, of, centre), unit = unit_of(operation, manner);
    Curve curve = function->curve;
    // Corners bound a curve only where it is nearly straight.
    if (isnan(spread) || (curve == CURVE_STEPS && spread) ||
        (curve == CURVE_PERIODIC && fabs(of[0].centre) > G_PI) ||
        (curve >= CURVE_SMOOTH && fmax(spread_of(of[0]), spread_of(of[1])) > 1.0 / 32))
        return estimate_left_open(operation);
    if (curve >= CURVE_SMOOTH)
        spread += fmax(4 * unit, ldexp(1, -SMOOTH_BITS)) * fmax(1, centre * centre);
    else if (curve == CURVE_ROOT || manner & MANNER_COARSE)
        spread += 2 * unit * fabs(centre);
    return keep(operation, result, with_spread(centre, spread)) ? result
                                                                : estimate_left_open(operation);
}

Term estimate_comparison(const Operation *operation, Term a, Term b, Term result) {
    Estimate of[2];
    if (!look_up_both(operation, a, b, of))
        return estimate_left_open(operation);
    double spread = spread_of(of[0]) + spread_of(of[1]);
    return !spread || fabs(of[0].centre - of[1].centre) > spread ? result
                                                                 : estimate_left_open(operation);
}

static bool look_up_operand(const Operation *operation, uint32_t operand, Estimate *estimate) {
    return look_up(operation, floats_operand_format(operation, operand),
                   operation->operands[operand].items->bits, estimate);
}

// What was only copied keeps its bits, whatever they are. A zero may lose its sign.
bool estimate_is_certain(const Operation *operation, uint32_t operand) {
    Term bits = operation->operands[operand].items->bits;
    Estimate estimate;
    return !term_map_get(numbers_of(operation), bits) ||
           (look_up_operand(operation, operand, &estimate) && !spread_of(estimate) &&
            estimate.centre);
}

// The borders lie off the round numbers.
static double cell_of(double number) {
    return floor(number * CELLS_PER_UNIT + 1 / G_E);
}

Term estimate_cell(const Operation *operation, uint32_t operand) {
    Estimate estimate;
    if (!look_up_operand(operation, operand, &estimate))
        return NO_TERM;
    double cell = cell_of(estimate.centre - spread_of(estimate));
    return cell == cell_of(estimate.centre + spread_of(estimate))
               ? float_of_double(operation->terms, floats_operand_format(operation, operand),
                                 cell / CELLS_PER_UNIT)
               : NO_TERM;
}

Term estimate_observed(const Operation *operation, Term value) {
    Estimates *estimates = estimates_of(operation);
    Estimate own;
    if (!look_up_operand(operation, 0, &own))
        return term_is_constant(operation->terms, value) ? estimate_left_open(operation) : value;
    if (operation->encoder->options.side == SIDE_TARGET) {
        LIST_PUSH(operation->terms->arena, estimates->of_target, ((Observation){value, own}));
        return value;
    }
    Term match = NO_TERM;
    for (uint32_t i = 0; i < estimates->of_target.count; i++) {
        Observation other = estimates->of_target.items[i];
        double tolerance = own.is_fixed ? 0 : spread_of(own) + spread_of(other.estimate);
        if (term_width(operation->terms, other.value) != term_width(operation->terms, value) ||
            fabs(own.centre - other.estimate.centre) > tolerance)
            continue;
        if (match && match != other.value)
            return estimate_left_open(operation);
        match = other.value;
    }
    return match ? match : value;
}
