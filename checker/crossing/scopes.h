// The aliasing promises of one inlined call, as alias scopes of its own.
#ifndef ASSAY_CHECKER_CROSSING_SCOPES_H
#define ASSAY_CHECKER_CROSSING_SCOPES_H

#include "checker/crossing/draft.h"

typedef struct InlinedScopes InlinedScopes;

// Declares, where the draft stands, a scope for each `noalias` parameter of the site's callee.
InlinedScopes *scopes_begin(Draft *draft, const Instruction *site);

// Gives `copy`, of an instruction of the callee, the scopes of this call in place of the callee's.
void scopes_apply(InlinedScopes *scopes, const Instruction *original, Instruction *copy);

#endif
