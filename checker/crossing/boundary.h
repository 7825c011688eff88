// What a call does on the way into its callee and out again, spelled out as instructions.
#ifndef ASSAY_CHECKER_CROSSING_BOUNDARY_H
#define ASSAY_CHECKER_CROSSING_BOUNDARY_H

#include "checker/crossing/draft.h"

typedef struct {
    Draft *draft;
    const Instruction *site;
    const Function *callee;
    Attributes attributes; // of both
    InstructionList locals;
    bool has_copies; // of `byval` arguments
    Block *exit;
    Instruction *result; // a phi
} Boundary;

// Passes the arguments, and sets the callee's parameters in `values`, by slot.
Boundary boundary_enter(Draft *draft, const Instruction *site, const Value **arguments,
                        const Value **values);

// Takes the copy of one of the callee's allocas.
void boundary_add_local(Boundary *boundary, Instruction *copy, const Instruction *original);

// Fits the copy of one of the callee's calls to the site. Gives whether it must become an invoke.
bool boundary_adapt_call(const Boundary *boundary, Instruction *copy);

// `value` may be null.
void boundary_return(Boundary *boundary, const Value *value);

// Goes on after the call. `call`, the copy of the site, is turned into what gives its result.
void boundary_leave(Boundary *boundary, Instruction *call);

#endif
