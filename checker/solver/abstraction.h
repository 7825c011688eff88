// A formula as a circuit in which dear operations are open, with the facts learned about them.
#ifndef ASSAY_CHECKER_SOLVER_ABSTRACTION_H
#define ASSAY_CHECKER_SOLVER_ABSTRACTION_H

#include "checker/solver/blaster.h"
#include "checker/solver/sat.h"

#include <glib.h>

typedef struct {
    Terms *terms;
    Budget *budget;
    Blaster blaster;
    Sat *sat;
} Abstraction;

// An open term in the last assignment. All values are constants.
typedef struct {
    Term term;
    Term operands[3];
    Term assigned;
    Term actual; // what the operation gives on those operands; an application, what is assigned
} Use;

Abstraction *abstraction_new(Terms *terms, Budget *budget, bool leaves_open);
void abstraction_free(Abstraction *abstraction);

// False if the budget cannot pay for it.
bool abstraction_assert(Abstraction *abstraction, Term fact);

// For terms that have been blasted.
Wire abstraction_equal(Abstraction *abstraction, Term a, Term b);
Term abstraction_value(Abstraction *abstraction, Term term);

// Appends to `uses` the open terms on which the value of `root` rests in the last assignment: one
// branch of an ite, one false operand of a conjunction. Skips and extends `seen`.
void abstraction_find_uses(Abstraction *abstraction, Term root, TermMap *seen, GArray *uses);

#endif
