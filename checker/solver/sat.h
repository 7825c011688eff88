// CaDiCaL on a circuit. A gate becomes clauses when an assertion first depends on it.
#ifndef ASSAY_CHECKER_SOLVER_SAT_H
#define ASSAY_CHECKER_SOLVER_SAT_H

#include "checker/solver/budget.h"
#include "checker/solver/gates.h"

typedef struct Sat Sat;

// The circuit may go on growing. All that follows is charged to `budget`.
Sat *sat_new(const Gates *gates, Budget *budget);
void sat_free(Sat *sat);

// Both take effect at the next sat_solve. The second says that `premise` implies a == b.
void sat_assert(Sat *sat, Wire wire);
void sat_assert_equal(Sat *sat, Wire premise, const Wire *a, const Wire *b, uint32_t width);

// Under assumptions that hold for this call alone. Gives up when the budget falls to `reserve`.
Solved sat_solve(Sat *sat, const Wire *assumptions, uint32_t count, Budget reserve);

// In the last assignment found, in which the free gates that no assertion depended on are false.
// The wire may be newer than the assignment.
bool sat_value(Sat *sat, Wire wire);

#endif
