// Constants for mutants: those at which folds tend to go wrong. Each type is one for which
// `type_is_mutable` holds.
#ifndef ASSAY_CHECKER_HUNT_CONSTANTS_H
#define ASSAY_CHECKER_HUNT_CONSTANTS_H

#include "checker/hunt/mutant.h"

// Whether it is a number, poison or undef, or a vector of those.
bool constant_is_plain(const Value *value);

// With `number` in every lane.
const Value *constant_integer(const Mutant *mutant, const Type *type, int64_t number);

// A corner value, or a neighbour of a constant that the function has.
const Value *constant_invent(const Mutant *mutant, const Type *type);

// These take a plain constant.

// With all its lanes changed alike, or one of them.
const Value *constant_vary(const Mutant *mutant, const Value *constant);

// With one lane poison or undef, or else `lane` if that is given. It must be a vector.
const Value *constant_spoil_lane(const Mutant *mutant, const Value *constant, const Value *lane);

// What plays the same part in another type of the same kind.
const Value *constant_convert(const Mutant *mutant, const Value *constant, const Type *type);

#endif
