// Picks, from all that is known on a path, the little that speaks of one goal.
#ifndef ASSAY_CHECKER_LOCKSTEP_PREMISES_H
#define ASSAY_CHECKER_LOCKSTEP_PREMISES_H

#include "checker/lockstep/run.h"

// Each takes in more than the one before.
typedef enum {
    REACH_NOTHING,
    REACH_FACTS,
    REACH_PHIS,
    REACH_FAR
} PremiseReach;

typedef struct {
    LockstepRun *run;
    const Entry *path;
    TermMap symbols;
    TermList listed; // the same
    TermMap opened;  // the ids of the phis whose operands are spelled out
    TermMap joins;   // by serial: those whose edges are
} Premises;

Premises premises_choose(LockstepRun *run, const Entry *path, const Term *goal, uint32_t count,
                         PremiseReach reach);
void premises_free(Premises *premises);

// They hold whichever member of each atom the lanes stand for; with `guesses`, for one.
Term premises_state(Premises *premises, bool guesses);

// The variables in the term, and the functions that it applies to constants.
TermList symbols_of(LockstepRun *run, Term term);

// Null if the symbol is no atom's.
const Node *atom_of_symbol(const LockstepRun *run, Term symbol);

#endif
