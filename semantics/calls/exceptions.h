// Exceptions: invoke, landingpad and resume.
//
// An exception is named by the call that throws it. Which types it matches, and the value that a
// landing pad gets for it, are inputs.
#ifndef ASSAY_SEMANTICS_CALLS_EXCEPTIONS_H
#define ASSAY_SEMANTICS_CALLS_EXCEPTIONS_H

#include "semantics/calls/site.h"
#include "semantics/values/operation.h"

// The call throws where `throws` holds, and leaves the current memory. This decides whether the
// exception lands in the function or leaves it.
void exception_raise(CallSite *call, Term throws);

// Whether the call's exception matches the type that is the global of this block.
Term exception_matches(const CallSite *call, Term block);

// Executes an invoke as if it returned. Gives its call if an exception of that may land.
const CallSite *exception_invoke(Encoder *encoder, const Instruction *invoke);

// What the landingpad gives for the exception of the invoke that was just executed.
Lanes exception_landing(Encoder *encoder, const Instruction *pad);

// What `pad` gives for the call's exception. If it is null, what a mere cleanup of that type does.
Lanes exception_value(const CallSite *call, const Instruction *pad, const Type *type);

// A resume is recorded as a call that surely unwinds, with the exception as its argument.
void exception_resume(Encoder *encoder, const Instruction *resume);

static inline bool call_is_resume(const CallSite *call) {
    return call->instruction->opcode == OP_RESUME;
}

// llvm.eh.typeid.for
Lanes exception_type_number(const Operation *operation);

// Whether the source handles an exception for good that lands in the target for a cleanup alone.
// The unwinder may then find no handler, and end the program instead.
Term exception_loses_handler(const Behaviour *source, const Behaviour *target);

#endif
