// Turns terms into wires. A dear operation is left open: its wires are free until it is closed.
#ifndef ASSAY_CHECKER_SOLVER_BLASTER_H
#define ASSAY_CHECKER_SOLVER_BLASTER_H

#include "checker/solver/budget.h"
#include "checker/solver/gates.h"

typedef struct {
    Term term;
    Term definition; // an equal term that gives the wires their meaning, if the operands do not
    bool is_open;    // applications always are
    Wire *wires;     // null while its definition is under way
} Blasted;

typedef struct {
    Terms *terms;
    Budget *budget;
    bool leaves_open;      // off, only what has no circuit is left open
    uint32_t symbol_width; // if not zero, variables and applications have no bits set above it
    Gates gates;
    Arena *arena;
    LIST(Blasted *) blasted;
    TermMap positions; // in `blasted`, from one
    TermList variables;
} Blaster;

Blaster blaster_new(Terms *terms, Budget *budget, bool leaves_open);
void blaster_free(Blaster *blaster);

// The term's wires, or null if the budget cannot pay for them.
const Wire *blast(Blaster *blaster, Term term);

// Null for a term that has not been blasted.
Blasted *blaster_find(const Blaster *blaster, Term term);

// About how many gates the exact circuit of an operation takes, once its operands are blasted.
uint64_t blaster_circuit_size(const Blaster *blaster, Term term);

// The wires that those of an open operation must equal; it is then no longer open. Null if it has
// no circuit, or the budget cannot pay for it.
const Wire *blaster_close(Blaster *blaster, Term term);

#endif
