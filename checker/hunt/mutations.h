// The edits that make a mutant. Each may decline, and then gives false and changes nothing.
#ifndef ASSAY_CHECKER_HUNT_MUTATIONS_H
#define ASSAY_CHECKER_HUNT_MUTATIONS_H

#include "checker/hunt/mutant.h"

// Makes from one to four edits, and names each in `story`.
void mutate(Mutant *mutant, GString *story);

// What an instruction does: operations.c.
bool mutate_flag(Mutant *mutant);
bool mutate_operation(Mutant *mutant);

// What it does it to: operands.c.
bool mutate_constant(Mutant *mutant);
bool mutate_lane(Mutant *mutant);
bool mutate_order(Mutant *mutant);
bool mutate_operand(Mutant *mutant);
bool mutate_by_wrapping(Mutant *mutant);
bool mutate_by_another_use(Mutant *mutant);

// The types of the whole function: types.c.
bool mutate_width(Mutant *mutant);
bool mutate_lane_count(Mutant *mutant);

#endif
