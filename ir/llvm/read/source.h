// Undoes what saving and pasting do to a text. Every line keeps its number.
#ifndef ASSAY_IR_LLVM_READ_SOURCE_H
#define ASSAY_IR_LLVM_READ_SOURCE_H

#include <stdbool.h>
#include <stddef.h>

bool source_is_utf16(const char *text, size_t size);

typedef enum {
    SOURCE_MODULE,
    SOURCE_PAIRS,  // it has functions that `=>` joins; the prose around them is dropped
    SOURCE_ALIVE2, // the same, and Alive2 printed them
} SourceKind;

// Works in place on a terminated text, which only shrinks.
SourceKind source_tidy(char *text, size_t *size);

// The part of that which leaves every word of the IR, and all prose, in place.
void source_make_plain(char *text, size_t *size);

#endif
