// Data races. In a function with atomic operations, the input names one byte that another thread
// uses atomically, from the start or from one of the function's releases on. A plain read of it
// gives poison and a plain write is undefined, and so is an `unordered` access that is narrower
// than the other thread's.
//
// Both sides have the same byte, and on other inputs there is none. So this only shows that the
// target races where the source does not.
#ifndef ASSAY_SEMANTICS_MEMORY_RACES_H
#define ASSAY_SEMANTICS_MEMORY_RACES_H

#include "semantics/memory/state.h"

typedef struct {
    Term block, offset;
    Term releases; // that come before the other thread's use
} Contention;

Contention race_contention(Encoder *encoder);

// Whether the instruction is an atomic access or a fence, or calls an atomic intrinsic.
bool instruction_is_atomic(const Instruction *instruction);

// Notes a release, after which the byte may be the other thread's.
void race_note_release(Encoder *encoder);

// Whether the current instruction's access to the span is a race.
Term race_on(Encoder *encoder, Span span);

// What an `unordered` load gives: if it reads that byte, any value.
Lanes race_unordered_value(Encoder *encoder, Span span, Lanes value);

// Whether the target writes a byte of the caller's that the source leaves alone. Even if that
// changes nothing, it may race with another thread (LangRef, "Memory Model for Concurrent
// Operations").
Term race_is_new(Encoder *source, Encoder *target);

#endif
