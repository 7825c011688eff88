// Z3, for quantifiers, for integer arithmetic, and as the tests' independent oracle.
#ifndef ASSAY_CHECKER_SOLVER_SMT_H
#define ASSAY_CHECKER_SOLVER_SMT_H

#include "checker/solver/solver.h"

typedef struct Smt Smt;

// Of the Z3 that is loaded. The caller frees it.
char *smt_version(void);

// Starts Z3, which takes milliseconds.
Smt *smt_new(Terms *terms);
void smt_free(Smt *smt);

// As solver_check_forall; `universal_marks` may be zero. Z3 sees a TERM_FREM of a large format as
// an uninterpreted function, so only SOLVED_UNSAT is certain.
Solved smt_check(Smt *smt, Term formula, unsigned universal_marks, int64_t *work, Model *model);

// The query as an SMT-LIB script, for the caller to free; null if Z3 refuses it.
char *smt_script(Smt *smt, const char *name, Term formula, unsigned universal_marks);

// Whether the assertions, SMT-LIB commands over the integers, are shown to be unsatisfiable.
bool smt_refutes(Smt *smt, const char *commands, bool is_linear, int64_t *work);

#endif
