// Whether bounds on unknowns and on their sums have a rational solution, and if not, which bounds
// clash. Dutertre and de Moura, "A fast linear-arithmetic solver for DPLL(T)".
#ifndef ASSAY_CHECKER_SOLVER_LINEAR_SIMPLEX_H
#define ASSAY_CHECKER_SOLVER_LINEAR_SIMPLEX_H

#include "checker/solver/budget.h"
#include "checker/solver/gates.h"
#include "checker/solver/linear/number.h"

typedef struct Simplex Simplex;
typedef LIST(Wire) Wires;
typedef LIST(Addend) Addends;

typedef struct {
    Number value;
    Wire reason; // WIRE_TRUE for a bound that always holds
} Bound;

Simplex *simplex_new(Arena *arena, Budget *budget);

// An unknown that is meant to be a multiple of `step`, as its bounds must all be.
Unknown simplex_add_unknown(Simplex *simplex, Number least, Number most, Number step);

// One that is a sum, in order, of such unknowns. It costs nothing until it gets a bound.
Unknown simplex_add_sum(Simplex *simplex, const Addend *addends, uint32_t count, Number step);

Number simplex_step(const Simplex *simplex, Unknown unknown);
Bound simplex_bound(const Simplex *simplex, Unknown unknown, bool is_upper);

// Does nothing if a bound as tight is there. The opposite bound must leave room.
void simplex_tighten(Simplex *simplex, Unknown unknown, bool is_upper, Bound bound);

uint32_t simplex_mark(const Simplex *simplex);
void simplex_undo(Simplex *simplex, uint32_t mark);

// On SOLVED_UNSAT the reasons of the bounds that clash are added to `clash`. SOLVED_UNKNOWN, when
// the budget is spent or the numbers have grown too long, lasts until it starts afresh.
Solved simplex_check(Simplex *simplex, Wires *clash);

// Forgets all pivots, and keeps the bounds.
void simplex_start_afresh(Simplex *simplex);

// In the last solution, rounded down; for a sum that has no bound yet, only roughly.
Number simplex_value(const Simplex *simplex, Unknown unknown);

// Finds an unknown that is no sum and no multiple of its step: the one with the fewest values left.
bool simplex_find_fraction(Simplex *simplex, Unknown *found);

// For such an unknown: it, less all that moves it by whole steps only. That sum too should be a
// multiple of a step, and its value, which is returned, is none.
Number simplex_fractional_sum(const Simplex *simplex, Unknown unknown, Addends *sum);

#endif
