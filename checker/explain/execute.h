// Runs one function on given values.
#ifndef ASSAY_CHECKER_EXPLAIN_EXECUTE_H
#define ASSAY_CHECKER_EXPLAIN_EXECUTE_H

#include "checker/counterexample.h"
#include "checker/refine/refine.h"

// X(enumerator, spelling)
#define EXECUTION_ENDS(X)                                                                          \
    X(EXECUTION_DEFINED, "defined")                                                                \
    X(EXECUTION_UNDEFINED, "undefined")                                                            \
    X(EXECUTION_UNFINISHED, "unfinished")                                                          \
    X(EXECUTION_UNSUPPORTED, "unsupported")                                                        \
    X(EXECUTION_REFUSED, "refused")

typedef enum {
#define X(enumerator, spelling) enumerator,
    EXECUTION_ENDS(X)
#undef X
} ExecutionEnd;

typedef struct {
    ExecutionEnd end;
    const char *text;             // "returns i8 3"; if refused, what is wrong with the words
    const char *note;             // a sentence, or null
    const Transcript *transcript; // null unless it ran
} Execution;

// The function is a verified definition. `words` ends with null. The result lives in the arena.
Execution execute_function(Arena *arena, const Function *function, char *const *words,
                           const RefineOptions *options);

#endif
