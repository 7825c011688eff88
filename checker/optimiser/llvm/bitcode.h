// Turns bitcode into text with llvm-dis.
#ifndef ASSAY_CHECKER_OPTIMISER_LLVM_BITCODE_H
#define ASSAY_CHECKER_OPTIMISER_LLVM_BITCODE_H

#include "checker/input.h"
#include "checker/jobs/limits.h"

bool input_is_bitcode(const Input *input);

// Uses the llvm-dis beside `opt`, which may be null, or else the newest on PATH. Null, with `error`
// for the caller to free, on failure. Call it in a worker.
GBytes *bitcode_disassemble(const Input *input, const char *opt, Limits limits, char **error);

#endif
