// In a replay, how far each float may stray from the one that is computed. Where that matters to
// more than the last digits, the result is left to the source to pick.
#ifndef ASSAY_SEMANTICS_SHADER_ESTIMATES_H
#define ASSAY_SEMANTICS_SHADER_ESTIMATES_H

#include "semantics/shader/manner.h"
#include "semantics/values/fast_math.h"

typedef enum {
    CURVE_FAITHFUL, // adds no error of its own
    CURVE_STEPS,
    CURVE_ROOT,
    CURVE_SMOOTH,
    CURVE_PERIODIC, // has a stated precision only from -pi to pi
} Curve;

typedef struct {
    const char *name;
    Curve curve;
    double (*of_one)(double);
    double (*of_two)(double, double);
} ShaderFunction;

// Whether this is a replay of two sides.
bool estimates_are_kept(const Operation *operation);

// False unless the float is a constant.
bool float_as_double(Terms *terms, FloatFormat format, Term bits, double *number);

// A result that the source picks, on either side.
Term estimate_left_open(const Operation *operation);

// Each takes the result that IEEE 754 or the C library gives, and gives it back if it can be
// trusted. An operation with one operand gets it twice.
Term estimate_arithmetic(const Operation *operation, Algebra algebra, Term a, Term b, Term result,
                         Manner manner);
Term estimate_function(const Operation *operation, const ShaderFunction *function, Term a, Term b,
                       Term result, Manner manner);
Term estimate_comparison(const Operation *operation, Term a, Term b, Term result);

// Whether no rewrite changes the bits of the operand.
bool estimate_is_certain(const Operation *operation, uint32_t operand);

// The small interval that the operand surely lies in, as a number; NO_TERM if there is none.
Term estimate_cell(const Operation *operation, uint32_t operand);

// What others see of a float: in the source, the target's value if that is close enough.
Term estimate_observed(const Operation *operation, Term value);

void estimates_free(Estimates *estimates);

#endif
