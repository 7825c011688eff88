// Runs one operation of the graph by the ordinary semantics.
#ifndef ASSAY_CHECKER_LOCKSTEP_RECIPE_H
#define ASSAY_CHECKER_LOCKSTEP_RECIPE_H

#include "checker/lockstep/graph.h"

typedef struct {
    Lanes lanes;      // none if it has no semantics
    bool has_freedom; // it is no function of its operands
    bool may_trap;
} Evaluation;

Evaluation recipe_evaluate(Encoder *encoder, const Recipe *recipe, Lanes *operands);

// Variables with the name, one set for each lane. A pointer is into any shared block.
Lanes lanes_of_variables(Encoder *encoder, const Type *type, const char *name, bool may_be_poison);

const Type *type_of_integer(Arena *arena, uint32_t width);

#endif
