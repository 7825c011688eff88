// Turns the text of a fold into IR of one width, line for line. See docs/proving.md.
#ifndef ASSAY_CHECKER_PROVE_NOTATION_H
#define ASSAY_CHECKER_PROVE_NOTATION_H

#include "ir/support/arena.h"

#include <stdbool.h>

#define NO_SUCH_FLOAT "there is no float of this width"

typedef struct {
    const char *text;
    const char *fault; // null, or the first reason why the text means nothing at this width
    unsigned line;     // of the fault
} Expansion;

// Whether the text has `iN` or `fN`.
bool notation_has_varying_type(const char *text);

// `plain`, unless null, is a type such as "i8" or "float" that varies as `iN` or `fN` does.
Expansion notation_expand(Arena *arena, const char *text, const char *plain, unsigned width);

// Finds a literal that its type cannot hold. LLVM would cut it, and so change the fold.
void notation_check_literals(Arena *arena, Expansion *expansion);

#endif
