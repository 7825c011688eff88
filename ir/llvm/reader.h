// Reads LLVM's textual IR, and the form of it that Alive2 prints.
#ifndef ASSAY_IR_LLVM_READER_H
#define ASSAY_IR_LLVM_READER_H

#include "ir/diagnostic.h"

// Null, with `error` set, on a syntax error. The module keeps its own copy of `path` and `text`.
Module *llvm_read(const char *path, const char *text, size_t size, Diagnostic *error);

// The module's functions that `=>` joins, in the order of the text.
const ArrowPair *llvm_arrow_pairs(const Module *module, uint32_t *count);

#endif
