// What an encoding went through, instruction by instruction. Only a concrete run keeps one. Where a
// branch depends on a choice both ways are in it, and `reached` tells them apart.
#ifndef ASSAY_SEMANTICS_TRACE_H
#define ASSAY_SEMANTICS_TRACE_H

#include "semantics/memory/read.h"

typedef struct {
    Span span;
    Term condition;
    bool is_write;
} TracedAccess;

typedef struct {
    const Instruction *instruction;
    Term reached;
    Lanes result;
    LIST(TracedAccess) accesses;
    uint32_t hazards_before, calls_before; // the lengths of the behaviour's lists
} TracedStep;

// Bytes that were read and that the function did not write.
typedef struct {
    const CallSite *writer; // null if they were there on entry
    Read read;
    Lane bytes;
    uint32_t hazards_before;
} Supply;

struct Trace {
    LIST(TracedStep) steps;
    LIST(Supply) supplies;
    bool is_cut_short; // the run has more steps than are kept
};

// Each does nothing unless the world has an oracle.
void trace_begin_step(Encoder *encoder);
void trace_result(Encoder *encoder, Lanes result);
void trace_access(Encoder *encoder, Span span, Term condition, bool is_write);
void trace_supply(Encoder *encoder, const CallSite *writer, Read read, Lane bytes);

// Empty for a run that is not concrete.
const Trace *trace_of(const Behaviour *behaviour);

#endif
