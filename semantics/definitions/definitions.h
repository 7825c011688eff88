// Intrinsics whose meaning is given in IR. LLVM lets no one define a function named llvm.NAME, so
// its definition is the function intrinsic.NAME of a file of definitions. See docs/intrinsics.md.
#ifndef ASSAY_SEMANTICS_DEFINITIONS_DEFINITIONS_H
#define ASSAY_SEMANTICS_DEFINITIONS_DEFINITIONS_H

#include "ir/diagnostic.h"
#include "semantics/values/operation.h"

// A definition that is being run.
struct Expansion {
    const Function *body;
    const Operation *call; // in the user's function
    uint32_t depth;
};

// Whether a well-formed module may serve as a file of definitions. If not, `fault` says why.
bool definitions_are_usable(const Module *module, Diagnostic *fault);

// The definitions that come with assay. The caller frees the module.
Module *definitions_read_shipped(void);

// What a call of the function means, if a definition says. Later files hide earlier ones, and all
// hide those that come with assay.
const Function *definition_find(Encoder *encoder, const Function *callee);

// Runs the definition in the place of the call.
Lanes definition_apply(const Function *body, const Operation *call);

// What a `ret` of the running definition gives.
Lanes definition_result(Encoder *encoder, const Instruction *ret);

// Holds an access by the running definition, if there is one, to the attributes of its call.
void definition_check_access(Encoder *encoder, Lane pointer, MemoryAccess kind, Term happens);

#endif
