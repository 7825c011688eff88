// Polynomials over opaque floats, with real coefficients: the normal form under `reassoc`.
#ifndef ASSAY_SEMANTICS_VALUES_REAL_POLYNOMIAL_H
#define ASSAY_SEMANTICS_VALUES_REAL_POLYNOMIAL_H

#include "semantics/term/float.h"
#include "semantics/term/walk.h"

typedef struct RealPolynomial RealPolynomial;

// Each gives null if an operand is null or the result is too large to keep.
const RealPolynomial *real_of_atom(Terms *terms, Term atom);
const RealPolynomial *real_of_constant(Terms *terms, FloatFormat format, Term finite);
const RealPolynomial *real_add(Terms *terms, const RealPolynomial *a, const RealPolynomial *b);
const RealPolynomial *real_multiply(Terms *terms, const RealPolynomial *a, const RealPolynomial *b);
const RealPolynomial *real_negate(Terms *terms, const RealPolynomial *a);

// Also null unless it has exactly one monomial.
const RealPolynomial *real_invert(Terms *terms, const RealPolynomial *a);

// Equal for polynomials that are equal once their coefficients are rounded to the format.
Term real_identity(Terms *terms, FloatFormat format, const RealPolynomial *a);

// Its value in the format if it has no atom; else NO_TERM.
Term real_as_constant(Terms *terms, FloatFormat format, const RealPolynomial *a);

// With coefficients that the format holds; also null if it is too large to spell as a term. One
// that must be rounded takes a magnitude in `known` that is within two units in the last place,
// since the order of roundings is free. Others are added to `known`.
const RealPolynomial *real_rounded(Terms *terms, FloatFormat format, const RealPolynomial *a,
                                   TermMap *known);

bool real_is_atom(Terms *terms, const RealPolynomial *a);

// Whether an atom of `part` is missing from `whole`, or divides only in `part`.
bool real_loses_atom(const RealPolynomial *part, const RealPolynomial *whole);

// One way to compute a rounded polynomial whose atoms are floats.
Term real_as_term(Terms *terms, FloatFormat format, const RealPolynomial *a);

#endif
