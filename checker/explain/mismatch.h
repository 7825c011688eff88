// What an observer sees differ between the two runs.
#ifndef ASSAY_CHECKER_EXPLAIN_MISMATCH_H
#define ASSAY_CHECKER_EXPLAIN_MISMATCH_H

#include "checker/explain/slice.h"
#include "checker/refine/problem.h"

typedef enum {
    MISMATCH_UNDEFINED, // the target reaches a hazard
    MISMATCH_OPERAND,   // what is returned, or passed to a callee
    MISMATCH_BYTES,     // in memory
    MISMATCH_LIFETIME,  // of a block, or its size
    MISMATCH_CALL,      // one side lacks it, or makes it in another way
    MISMATCH_EXCEPTION, // both let one out, but not the same
    MISMATCH_ENDING,    // one side returns and the other does not
} MismatchKind;

// How one side takes part.
typedef struct {
    const Moment *observer; // the `ret`, the call, or what is undefined; may be null
    const Moment *writer;   // MISMATCH_BYTES: what last wrote them, or null
    Extent extent;          // MISMATCH_BYTES and MISMATCH_LIFETIME
    const char *value;      // MISMATCH_BYTES: "i32 61"
} Sighting;

typedef struct {
    MismatchKind kind;
    const Obligation *culprit;
    uint32_t operand, lane; // MISMATCH_OPERAND
    Sighting sides[2];
} Mismatch;

// `runs` is by side.
Mismatch mismatch_find(ConcreteRun *runs, const Obligation *culprit);

// Adds to one side's slice the moments in which the mismatch shows.
void mismatch_add_roots(const Mismatch *mismatch, Side side, Slice *slice);

// What one side does: "calls `@f` with i8 3 as argument 1 (line 4)", "returns i8 3".
const char *mismatch_describe(const Mismatch *mismatch, Side side, ConcreteRun *run);

#endif
