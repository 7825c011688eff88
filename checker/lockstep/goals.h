// Proves goals, with as little of the function as will do.
#ifndef ASSAY_CHECKER_LOCKSTEP_GOALS_H
#define ASSAY_CHECKER_LOCKSTEP_GOALS_H

#include "checker/lockstep/premises.h"

bool goal_holds(LockstepRun *run, Goal goal, PremiseReach reach);

static inline bool is_ruled_out(LockstepRun *run, const Entry *path, Term condition,
                                PremiseReach reach) {
    return goal_holds(run, (Goal){GOAL_NEVER, path, .condition = condition}, reach);
}

// The terms that the goal is about.
TermList goal_terms(LockstepRun *run, Goal goal);

// Whether the nodes have the same bits when each atom is one of a few small numbers. Only a hint.
bool nodes_look_alike(LockstepRun *run, const Node *a, const Node *b);
bool terms_look_alike(LockstepRun *run, Term a, Term b);

#endif
