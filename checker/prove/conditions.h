// Small conditions on constants: their values, their words and their IR.
#ifndef ASSAY_CHECKER_PROVE_CONDITIONS_H
#define ASSAY_CHECKER_PROVE_CONDITIONS_H

#include "checker/counterexample.h"

enum {
    MOST_CONSTANTS = 3
};

typedef struct Condition Condition;
typedef LIST(const Condition *) Conditions;

// Values for the constants, at a width of up to 64 bits.
typedef struct {
    unsigned width;
    uint64_t values[MOST_CONSTANTS];
} Point;

typedef enum {
    TRUTH_FALSE,
    TRUTH_TRUE,
    TRUTH_POISON // which an assumption takes for false, even beside something true
} Truth;

// Every single test of so many constants, the smallest first.
Conditions conditions_list(Arena *arena, unsigned constant_count);

const Condition *condition_both(Arena *arena, const Condition *left, const Condition *right);
const Condition *condition_either(Arena *arena, const Condition *left, const Condition *right);

unsigned condition_size(const Condition *condition);
Truth condition_evaluate(const Condition *condition, const Point *point);

// `names` are the constants', as operands.
const char *condition_describe(Arena *arena, const Condition *condition, const char *const *names);

// Lines in the notation of folds that assume it, for constants of this type.
const char *condition_write(Arena *arena, const Condition *condition, const char *const *names,
                            const char *type);

#endif
