// A fold at one width, as functions that may be changed.
#ifndef ASSAY_CHECKER_PROVE_INSTANCE_H
#define ASSAY_CHECKER_PROVE_INSTANCE_H

#include "checker/prove/fold.h"

typedef struct {
    unsigned width;
    unsigned lanes;        // 0 for the fold as it is written
    bool has_poison_lanes; // in the constants that both sides use
} Shape;

typedef struct {
    Arena *arena;
    Module *module;
    Function *source, *target;
    const char *obstacle; // null, or why there is no such instance
    uint32_t line;        // of the obstacle, or 0
    bool is_target_malformed;
} Instance;

// `precondition`, unless null, is lines of IR that the source runs first.
Instance instance_new(const Fold *fold, Shape shape, const char *precondition);
void instance_clear(Instance *instance);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Instance, instance_clear)

// Both as in the IR, and in the arena.
const char *spell_type(Arena *arena, const Type *type);
const char *spell_value(Arena *arena, const Value *value);

#endif
