// The directives of one of lit's tests. See "Writing new regression tests" in LLVM's Testing Guide.
#ifndef ASSAY_CHECKER_LIT_SCRIPT_H
#define ASSAY_CHECKER_LIT_SCRIPT_H

#include "checker/lit/features.h"

typedef struct {
    unsigned line; // where it starts
    char *text;    // joined, with %if, DEFINE and the user's substitutions applied
    char *fault;   // why the text cannot be relied on, or null
} RunLine;

typedef struct {
    GArray *lines;   // of RunLine
    char *exclusion; // why lit would not expect the test to run and pass, or null
} Script;

// `substitutions` are NAME=VALUE, and may be null.
Script script_read(GBytes *file, char *const *substitutions, Features *features);

void script_clear(Script *script);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Script, script_clear)

// Stands for `%%` in the text of a line, so that no substitution sees it.
#define SCRIPT_PERCENT "\002"

#endif
