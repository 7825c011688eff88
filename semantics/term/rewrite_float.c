// Rules for float operations. Those that hold only up to the bits of a NaN are in float.c.
#include "semantics/term/float.h"
#include "semantics/term/rewrite.h"

// Leading zeros make no difference to the value that is converted.
static Term convert_fewer_bits(Terms *terms, TermShape shape) {
    Term a = shape.operands[0];
    TermShape inner = term_shape(terms, a);
    if (inner.op == TERM_CONCAT && is_all_zeros(terms, inner.operands[0]))
        shape.operands[0] = inner.operands[1];
    else if (inner.width <= 64)
        shape.operands[0] =
            term_zext(terms, a, 64 - (uint32_t)__builtin_clzll(term_greatest(terms, a) | 1));
    return shape.operands[0] == a ? NO_TERM : term_make(terms, shape);
}

Term rewrite_float(Terms *terms, TermShape shape) {
    if (shape.op == TERM_FROM_UNSIGNED)
        return convert_fewer_bits(terms, shape);
    FloatFormat format = {shape.width, term_exponent_bits(shape.parameter)};
    if (shape.op == TERM_WITH_NAN && (shape.operands[0] == shape.operands[1] ||
                                      float_is_nan(terms, format, shape.operands[0]) == TERM_FALSE))
        return shape.operands[0];
    return NO_TERM;
}
