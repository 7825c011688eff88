// From an instruction's debug location to the line of C or Rust that it came from.
#ifndef ASSAY_CHECKER_EXPLAIN_ORIGIN_H
#define ASSAY_CHECKER_EXPLAIN_ORIGIN_H

#include "checker/outcome.h"
#include "ir/module.h"

// Zero if the instruction has no location.
Origin origin_of_instruction(Arena *arena, const Instruction *instruction);

#endif
