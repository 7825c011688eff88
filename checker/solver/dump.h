// Writes queries as SMT-LIB files, for --dump-smt.
#ifndef ASSAY_CHECKER_SOLVER_DUMP_H
#define ASSAY_CHECKER_SOLVER_DUMP_H

#include "checker/solver/solver.h"

// From now on each named query goes to a file whose path starts with `prefix`, unless that is null.
void solver_dump_to(Solver *solver, const char *prefix);

// Writes PREFIX.NUMBER.NAME.smt2, or warns on standard error.
void solver_dump(Solver *solver, const char *name, Term formula, unsigned universal_marks);

// solver_check, for a query with a name.
Solved solver_ask(Solver *solver, const char *name, Term formula, int64_t *work, Model *model);

#endif
