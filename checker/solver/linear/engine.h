// Searches for integers that satisfy a system. It settles only what the asserted wires rest on.
#ifndef ASSAY_CHECKER_SOLVER_LINEAR_ENGINE_H
#define ASSAY_CHECKER_SOLVER_LINEAR_ENGINE_H

#include "checker/solver/linear/system.h"
#include "checker/solver/linear/trail.h"

// How far each list had got when a decision was made.
typedef struct {
    uint32_t bounds, bounded, justified, relevant, settled, inequations;
} Progress;

typedef struct {
    System *system;
    Trail trail;
    Progress progress;
    LIST(Progress) history; // by decision
    uint32_t defined;       // gates that have their clauses
    LIST(Unknown) relevant; // those that the true wires rest on
    LIST(uint32_t) places;  // by unknown: where in `relevant` it was last put
    Wires inequations;      // each waits until its two sides happen to be equal
    Wires wishes;           // the first decisions, where they are open
    Wires clash;
    uint32_t splits;       // of unknowns with many values, which might never end
    uint32_t fresh_starts; // after the numbers had grown too long
    bool has_given_up;
} Engine;

Engine engine_new(System *system);

// Takes back all decisions.
void engine_assert(Engine *engine, Wire wire);

// On SOLVED_SAT the relevant unknowns have integer values that agree with the trail. Pauses when
// the budget falls to `reserve`.
Solved engine_solve(Engine *engine, Budget reserve);

#endif
