// Holds the target's aliasing metadata against the source's.
#ifndef ASSAY_CHECKER_LOCKSTEP_SCOPING_H
#define ASSAY_CHECKER_LOCKSTEP_SCOPING_H

#include "checker/lockstep/run.h"

Scoping *scoping_new(Arena *arena, const Outline *target);
void scoping_free(Scoping *scoping);

bool scoping_is_list(const Metadata *list);

// Whether the scopes of the target's instruction say no more than those of the source's. Each scope
// of the target stands for one of the source, and the first instruction to name it settles which.
bool scoping_allows(Scoping *scoping, const Instruction *source, const Instruction *target);

// Whether the target's declaration is of a scope that can set two accesses apart.
bool scoping_needs(const Scoping *scoping, const Instruction *declaration);

// Whether the target's instruction has scopes that can set it apart from another.
bool scoping_matters(const Scoping *scoping, const Instruction *target);

// For two declarations of scopes.
bool scoping_declares_alike(Scoping *scoping, const Instruction *source, const Instruction *target);

// Notes a declaration that only the source makes.
void scoping_skip(Scoping *scoping, const Instruction *source);

// Whether none of those was of a scope that matters in the target.
bool scoping_is_consistent(const Scoping *scoping);

// Whether a target's access may have its type where the source's access is.
bool type_tag_allows(const Instruction *source, const Instruction *target);

#endif
