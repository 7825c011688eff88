// Undoes what saving and pasting do to a text. Every line keeps its number.
#ifndef ASSAY_IR_LLVM_READ_SOURCE_H
#define ASSAY_IR_LLVM_READ_SOURCE_H

#include <stdbool.h>
#include <stddef.h>

bool source_is_utf16(const char *text, size_t size);

// Works in place on a terminated text, which only shrinks. Gives whether it has a pair that `=>`
// joins; the prose around such a pair is dropped.
bool source_tidy(char *text, size_t *size);

#endif
