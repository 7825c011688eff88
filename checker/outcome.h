// The result of checking one pair of functions.
#ifndef ASSAY_CHECKER_OUTCOME_H
#define ASSAY_CHECKER_OUTCOME_H

#include "checker/counterexample.h"

#include <string.h>

// X(enumerator, spelling)
#define VERDICTS(X)                                                                                \
    X(VERDICT_PROVED, "proved")                                                                    \
    X(VERDICT_REFUTED, "refuted")                                                                  \
    X(VERDICT_INVALID, "invalid")                                                                  \
    X(VERDICT_CRASHED, "crashed")                                                                  \
    X(VERDICT_BOUNDED, "bounded")                                                                  \
    X(VERDICT_UNKNOWN, "unknown")                                                                  \
    X(VERDICT_UNSUPPORTED, "unsupported")

typedef enum {
#define X(enumerator, spelling) enumerator,
    VERDICTS(X)
#undef X
} Verdict;

// X(enumerator, spelling, first line of the report)
#define REASONS(X)                                                                                 \
    X(REASON_POISON, "poison", "Target is more poisonous than source")                             \
    X(REASON_UB, "ub", "Source is more defined than target")                                       \
    X(REASON_VALUE, "value", "Value mismatch")                                                     \
    X(REASON_UNDEF, "undef", "Target's return value is more undefined")                            \
    X(REASON_MEMORY, "memory", "Mismatch in memory")                                               \
    X(REASON_CALL, "call", "Target's calls differ from source's")                                  \
    X(REASON_TERMINATION, "termination", "Target does not return where source does")               \
    X(REASON_SIGNATURE, "signature", "Target's signature or attributes are not a refinement")

typedef enum {
#define X(enumerator, spelling, headline) enumerator,
    REASONS(X)
#undef X
} Reason;

// Its strings and lists live in the arena given to the check.
typedef struct {
    Verdict verdict;
    Reason reason;                 // refuted
    bool only_target_returns;      // refuted for termination
    Counterexample counterexample; // refuted, unless the reason is `signature`
    const char *detail;    // one sentence, or null; always there for unknown and unsupported
    const char *construct; // unsupported: its name
    uint32_t line;         // unsupported: its line
    bool in_target;        // unsupported: which side has it
    uint32_t bound;        // bounded
    bool vacuous;          // proved only because the source always has undefined behaviour
    Texts assumes;         // what the verdict rests on beyond the defaults
    const char *rung;      // the rung of the ladder that decided, or null
    Texts open, advice;    // unknown: the obligations that are not settled, and what to try
    Texts proof;           // proved by induction: the points and their relations
} Outcome;

static inline void outcome_assume(Arena *arena, Outcome *outcome, const char *assumption) {
    for (uint32_t i = 0; i < outcome->assumes.count; i++)
        if (!strcmp(outcome->assumes.items[i], assumption))
            return;
    LIST_PUSH(arena, outcome->assumes, assumption);
}

static inline Outcome outcome_unknown(const char *detail) {
    return (Outcome){.verdict = VERDICT_UNKNOWN, .detail = detail};
}

#endif
