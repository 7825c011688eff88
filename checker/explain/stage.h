// The oracle of `assay exec`: gives each input of the semantics the value that a scenario implies.
// Inputs are known by the names that the semantics gives their symbols.
#ifndef ASSAY_CHECKER_EXPLAIN_STAGE_H
#define ASSAY_CHECKER_EXPLAIN_STAGE_H

#include "checker/explain/scenario.h"
#include "semantics/behaviour.h"

// A to Z.
enum {
    NAMED_BLOCKS = 26
};

typedef struct {
    const char *callee;
    Term identity;
} PureCall;

typedef struct {
    const Scenario *scenario;
    World *world;
    const Behaviour *rehearsal; // an earlier run, which shows the blocks of the locals; or null
    LIST(PureCall) pure_calls;
    uint32_t serial;
} Stage;

// A ModelFiller for a Stage.
Term stage_fill(void *context, const Model *model, Term point);

// The block of "A", "@g" or "%local"; NULL_BLOCK if there is none.
uint32_t stage_block(const Stage *stage, const char *name);

#endif
