// The parts that sentences about a run are made of. IR stands between backquotes.
#ifndef ASSAY_CHECKER_EXPLAIN_PHRASES_H
#define ASSAY_CHECKER_EXPLAIN_PHRASES_H

#include "checker/explain/run.h"

// "line 7", or "line 7, iteration 3".
const char *phrase_where(const ConcreteRun *run, const Moment *moment);

// "`store i8 %x, ptr %p` (line 7)".
const char *phrase_quoted(const ConcreteRun *run, const Moment *moment);

// "`add nsw i8 100, 100`": the operation with the values of its operands.
const char *phrase_applied(ConcreteRun *run, const Moment *moment);

// "`%sum`", or "the result" if it has no name.
const char *phrase_result(const ConcreteRun *run, const Moment *moment);

// "`A` has 4 bytes at 0x1000".
const char *phrase_block(ConcreteRun *run, uint32_t block);

// "8 bytes at 0x1000", "1 byte".
const char *phrase_size(ConcreteRun *run, uint32_t block);

// "`@puts`", or "a function pointer".
const char *phrase_callee(const CallSite *call);

#endif
