// Splits a RUN line into its commands, and runs nothing.
#ifndef ASSAY_CHECKER_LIT_SHELL_H
#define ASSAY_CHECKER_LIT_SHELL_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    GPtrArray *words;     // without their quotes; a null follows the last
    char *input, *output; // the files after `<` and `>`, or null
    bool is_piped;        // it reads what the command before it prints
    const char *fault;    // what only a shell could make sense of, or null
} ShellCommand;

// An array of `ShellCommand`.
GArray *shell_split(const char *line);

#endif
