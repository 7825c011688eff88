// One executed call of a function whose body is not looked at.
//
// What the callee does is an input, named by the call's identity. For an event that is the number
// of earlier calls of the same function, and the checker holds the two sides to the same events.
// For a pure call it is shared by the calls with the same arguments and memory.
#ifndef ASSAY_SEMANTICS_CALLS_SITE_H
#define ASSAY_SEMANTICS_CALLS_SITE_H

#include "semantics/calls/effects.h"
#include "semantics/memory/state.h"

typedef struct {
    Lane pointer; // settled
    Term reads, writes, frees, returns;
    Term varies;           // undef selects its block, which may then be any that has escaped
    uint64_t copied_bytes; // under byval
} PointerArgument;

// That the source's call can stand for one of the target's, unless `differs` holds.
typedef struct {
    const CallSite *call;
    Term differs;
} CallMatch;

struct CallSite {
    Encoder *encoder;
    const Instruction *instruction;
    const Callee *callee;
    Attributes attributes;
    bool is_event;
    bool is_speculatable;
    bool is_uncertain;   // the compiler may know more about it than its attributes say
    bool is_opaque;      // an intrinsic or assembly: no counterexample may rest on what it does
    bool may_be_merged;  // a fence, with its neighbour
    bool is_convergent;  // which threads make it together is part of what it does
    bool writes_blindly; // it may write memory that it cannot read
    Term occurs;
    Term identity;
    Term position;     // the number of events before it
    Term hidden_state; // the number of those that may write hidden memory
    Lane function;     // the pointer that is called; no bits for a stand-in
    uint32_t argument_count;
    const char *const *roles; // of the arguments, if they are not the instruction's operands
    const Type **types;
    Lanes *arguments;
    bool *hides_identity; // by argument: the callee cannot tell a pointer from one to a copy
    LIST(PointerArgument) pointers;
    const Memory *memory;       // as the callee finds it
    const Memory *memory_after; // as it leaves it, before it returns or throws
    const AliasClass *aliasing;
    Term reads_other, writes_other, reads_hidden, frees, uses_stack;
    Term unwinds, lands; // it throws, and the exception leaves the function, or is caught in it
    Term is_handled;     // it lands by a clause, not for a cleanup alone; NO_TERM if it never lands
    const Type *result_type;
    Lanes result;
    const Atomic *atomic; // if it is an atomic operation, in which other threads are the callee
    uint32_t accesses_before;
    LIST(CallMatch) matches;
};

// One of the callee's inputs, at `place` unless that is NO_TERM.
Term call_input(const CallSite *call, Term place, uint32_t width, InputKind kind, const char *what);

// The block, if the callee can know of it; else a shared one.
Term call_known_block(const CallSite *call, Term block, bool as_result);

Term call_may_read(const CallSite *call, const Memory *memory, Term block);
Term call_may_write(const CallSite *call, Term block, const AliasClass *aliasing);
Term call_frees(const CallSite *call, Term block);

// What a mismatch at an uncertain call rests on.
const char *call_doubt(const CallSite *call);

// Whether two calls of one callee pass the same types in the same way.
bool calls_have_same_form(const CallSite *first, const CallSite *second);

// The path's counter of this number, and adding one to it.
Term calls_counted(Encoder *encoder, uint32_t index);
void calls_count(Encoder *encoder, uint32_t index);

// A callee, never run, that can reach all that has escaped by now.
CallSite call_by_anyone(Encoder *encoder);

// Gives a pure call its identity.
void call_identify(CallSite *call);

// Gives an event its identity ahead of call_run, and its result, so that its arguments may depend
// on that.
Lanes call_foresee(CallSite *call);

// Runs a call of which the encoder, the instruction, the callee, the flags, the function and the
// arguments are filled in, and gives its result.
Lanes call_run(CallSite *call, Permissions permissions);

#endif
