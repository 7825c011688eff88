// A circuit over linear inequalities, in which unknowns may be defined by cases or by rounding.
#ifndef ASSAY_CHECKER_SOLVER_LINEAR_SYSTEM_H
#define ASSAY_CHECKER_SOLVER_LINEAR_SYSTEM_H

#include "checker/solver/linear/form.h"
#include "checker/solver/linear/simplex.h"

#include <glib.h>

// A wire that says: unknown <= most.
typedef struct {
    Wire wire;
    Unknown unknown;
    Number most;
} Atom;

typedef LIST(const Form *) Forms;

// What must be settled before an unknown's value means anything.
typedef struct {
    Wire guard;        // WIRE_TRUE if there is one case only, WIRE_FALSE if nothing defines it
    Wire limits[2][2]; // two atoms that hold if the guard is false, and two if it is true
    bool is_linked;    // the search has made clauses of those
    bool is_sum;
    Forms parts; // of a sum, or the operands of an open term
    Term open;   // the term that it stands for, if nothing defines it
    LIST(Atom) atoms;
} Meaning;

typedef struct {
    Arena *arena;
    Budget *budget;
    Gates gates;
    Simplex *simplex;
    LIST(Meaning) meanings; // by unknown
    LIST(Atom) atoms;       // by gate, as far as any is one; the others have no wire
    GHashTable *sums, *multiples;
} System;

System system_new(Arena *arena, Budget *budget);
void system_free(System *system);

const Form *system_add_open(System *system, Number least, Number most, Term term, Forms operands);

// Null if the wire's gate is no atom.
const Atom *system_atom(const System *system, Wire wire);

// The atom for unknown <= most.
Wire system_limit(System *system, Unknown unknown, Number most);

// An atom that the last solution makes neither true nor false, since `fraction` is one there.
// Splitting on a whole sum keeps two fractions from taking turns for ever.
Wire system_split(System *system, Unknown fraction);

// Of a null form they know nothing, and give a free wire.
Wire system_at_most(System *system, const Form *form, Number most);
Wire system_is_zero(System *system, const Form *form);

// These give null for a null form, or if the numbers grow too big.
const Form *system_select(System *system, Wire guard, const Form *then, const Form *otherwise);

// The value from `least` up to least + modulus - 1 that is congruent to the form.
const Form *system_reduce(System *system, const Form *form, Number modulus, Number least);

// Rounded down; the divisor is positive.
const Form *system_divide(System *system, const Form *form, Number divisor);

// In the simplex's last solution.
Number system_value(const System *system, const Form *form);

#endif
