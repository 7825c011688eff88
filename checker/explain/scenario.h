// What the words of `assay exec` say: the arguments, and facts about memory and callees.
#ifndef ASSAY_CHECKER_EXPLAIN_SCENARIO_H
#define ASSAY_CHECKER_EXPLAIN_SCENARIO_H

#include "checker/explain/literal.h"
#include "ir/module.h"

typedef enum {
    FACT_BLOCK,  // A=8@0x1000,heap
    FACT_BYTES,  // A+4=i32:7, or @f#1:A+4=i32:7 for what a callee writes
    FACT_RESULT, // @f#1=7
    FACT_EFFECT, // @f#1=unwinds
    FACT_MATCH,  // @f#1=matches:@T, for a type that its exception matches
} FactKind;

typedef struct {
    FactKind kind;
    const char *callee; // without its sigil; null for the caller
    uint64_t ordinal;   // of the call, from 1
    Literal place;      // FACT_BLOCK, FACT_BYTES, FACT_MATCH
    Term size, base;    // FACT_BLOCK; the base may be NO_TERM
    unsigned bits;      // FACT_BLOCK: its traits; FACT_EFFECT: the Effect
    uint32_t length;    // FACT_BYTES
    Literals value;     // FACT_BYTES, FACT_RESULT
} Fact;

typedef struct {
    Literals *arguments; // by parameter
    LIST(Fact) facts;
    LIST(const char *) globals; // all that the words name, with their sigils
} Scenario;

// Gives what is wrong with the words, or null.
const char *scenario_read(Scenario *scenario, Terms *terms, const Function *function,
                          char *const *words);

#endif
