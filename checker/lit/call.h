// The arguments of one call of opt or mlir-opt, sorted by what they are for.
#ifndef ASSAY_CHECKER_LIT_CALL_H
#define ASSAY_CHECKER_LIT_CALL_H

#include "checker/lit/catalogue.h"

// It owns `passes`, `flags` and `instrumenter`; the rest points into the arguments.
typedef struct {
    char *passes;      // null if it runs none
    char **flags;      // those that may change the IR
    const char *input; // "-" for standard input
    const char *output;
    const char *second_input; // a word that is neither a flag nor a flag's value, or null
    bool prints_no_ir;
    bool splits;        // its input into parts
    char *instrumenter; // a pass of it that changes behaviour on purpose, or null
} OptCall;

// `names_input` says whether a word after a flag is a file of IR, and so not that flag's value.
OptCall opt_call_parse(char *const *arguments, Catalogue *catalogue,
                       bool (*names_input)(const char *word));

void opt_call_clear(OptCall *call);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OptCall, opt_call_clear)

#endif
