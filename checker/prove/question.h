// Single checks of a fold, each in a worker that is held to the limits of one pair.
#ifndef ASSAY_CHECKER_PROVE_QUESTION_H
#define ASSAY_CHECKER_PROVE_QUESTION_H

#include "checker/prove/instance.h"
#include "checker/report/record.h"

typedef enum {
    CARE_FULL,
    CARE_POLISHED, // also simplify a counterexample, and look for hints
    CARE_BRIEF,    // for advice, which is not worth a long wait
} Care;

// The outcome, as the fields of a record. The caller owns it.
json_t *question_ask(const Fold *fold, const Function *source, const Function *target, Care care);

// The same for "does the source give nothing of use?". A counterexample is an input where it does.
json_t *question_ask_if_useless(const Fold *fold, const Instance *instance, Care care);

// What `inquire` gives in a worker with these limits; null if it does not end in time.
typedef json_t *(*Inquiry)(const void *context, size_t index);
json_t *question_isolate(Inquiry inquire, const void *context, Limits limits);

// An array of what `inquire` gives for each index, side by side. A lost answer is JSON's null.
json_t *question_each(Schedule *schedule, size_t count, Inquiry inquire, const void *context);

static inline bool answer_is(const json_t *answer, Verdict verdict) {
    return record_verdict(answer) == verdict;
}

static inline unsigned answer_width(const json_t *answer) {
    return (unsigned)json_integer_value(json_object_get(answer, "width"));
}

static inline json_t *answer_inputs(const json_t *answer) {
    return json_object_get(json_object_get(answer, "counterexample"), "inputs");
}

#endif
