// Undef as sets of values.
//
// A reading, TERM_READING(varies, fallback) with an index, is any value at all if `varies` holds,
// and `fallback` if not. Those two terms are its origin: an argument, the constant undef, a NaN.
// Readings are bound by the value that holds them, as a lambda binds its parameters: the value is
// the set of all that they can give. Within one value equal readings are one reading. So whoever
// combines two values first renames their readings apart, with a Use.
//
// Indices are dense and depend on structure alone. Equal computations therefore give equal terms,
// whichever side they are on.
#ifndef ASSAY_SEMANTICS_UNDEF_UNDEF_H
#define ASSAY_SEMANTICS_UNDEF_UNDEF_H

#include "semantics/lane.h"
#include "semantics/term/walk.h"

typedef struct Undef Undef;

// A value that reads one origin more than about `most_readings` times becomes an arbitrary set,
// since the count can double with each instruction.
Undef *undef_new(Terms *terms, uint32_t most_readings);
void undef_free(Undef *undef);

// How many values have been replaced by arbitrary sets.
uint32_t undef_approximations(const Undef *undef);

Term undef_reading(Terms *terms, Term varies, Term fallback, uint32_t index);

// The constant undef.
static inline Term undef_bits(Terms *terms, uint32_t width, uint32_t index) {
    return undef_reading(terms, TERM_TRUE, term_zero(terms, width), index);
}

static inline bool has_readings(const Terms *terms, Term term) {
    return term && term_has_marks(terms, term, MARK_BOUND_READING);
}

static inline bool lane_has_readings(const Terms *terms, Lane lane) {
    return has_readings(terms, lane.bits) || has_readings(terms, lane.poison) ||
           has_readings(terms, lane.provenance);
}

// The readings that one instruction has made so far. Zero is none.
typedef struct {
    TermMap next_index; // by origin
} Use;

// The same set, with readings that are new to `use`.
Lanes use_read(Undef *undef, Use *use, Lanes value);
Lane use_read_lane(Undef *undef, Use *use, Lane lane);
void use_clear(Use *use);

// Renames values apart from each other. The result does not depend on their order.
void undef_read_apart(Undef *undef, Lanes *values, uint32_t count);

// Renames the readings of one lane from zero.
Lane undef_read_alone(Undef *undef, Lane lane);

// The readings of a value, in order of origin and index.
TermList undef_readings_of(Undef *undef, Lanes value);

// One member of the set: what it is when no reading varies. NO_TERM stays NO_TERM.
Term undef_settle(Undef *undef, Term term);
Lane undef_settle_lane(Undef *undef, Lane lane);

// Whether the term is computed from a reading that varies. Holds no reading itself.
Term undef_taint(Undef *undef, Term term);

// A sufficient condition, without readings, for the term to take every value of its width.
Term undef_is_anything(Undef *undef, Term term);

// Some reading makes this true just if the term can take more than one value.
Term undef_varies(Undef *undef, Term term);

#endif
