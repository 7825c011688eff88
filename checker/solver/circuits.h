// Arithmetic on rows of wires, least significant first. Unless it says otherwise, a result overlaps
// no operand.
#ifndef ASSAY_CHECKER_SOLVER_CIRCUITS_H
#define ASSAY_CHECKER_SOLVER_CIRCUITS_H

#include "checker/solver/gates.h"

// The width without the leading wires that are constantly false.
uint32_t circuit_significant_width(const Wire *a, uint32_t width);

Wire circuit_equal(Gates *gates, const Wire *a, const Wire *b, uint32_t width);
Wire circuit_less(Gates *gates, const Wire *a, const Wire *b, uint32_t width, bool is_signed);

// Adds to `sum` in place, or subtracts from it. Returns the carry; a borrow is no carry.
Wire circuit_accumulate(Gates *gates, Wire *sum, const Wire *addend, uint32_t width, bool subtract);

// About how many full adders a product takes.
uint64_t circuit_product_size(const Wire *a, const Wire *b, uint32_t width);

// Adds a * b to `sum` in place.
void circuit_add_product(Gates *gates, Wire *sum, const Wire *a, const Wire *b, uint32_t width);

Wire circuit_product_overflows(Gates *gates, const Wire *a, const Wire *b, uint32_t width,
                               bool is_signed);

// Unsigned. A zero divisor gives a quotient of all ones, and the dividend as the remainder.
void circuit_divide(Gates *gates, const Wire *a, const Wire *b, uint32_t width, Wire *quotient,
                    Wire *remainder);

// `fill` is shifted in.
void circuit_shift(Gates *gates, const Wire *a, const Wire *amount, uint32_t width, bool left,
                   Wire fill, Wire *result);

#endif
