// compile_commands.json, as in Clang's "JSON Compilation Database Format Specification".
#ifndef ASSAY_CHECKER_STEPS_DATABASE_H
#define ASSAY_CHECKER_STEPS_DATABASE_H

#include "checker/input.h"

typedef struct {
    char *folder, *file; // both absolute
    char **argv;         // without launchers, and without the flags that write files
} Compilation;

bool database_is_named(const char *path);

// An empty array of `Compilation`.
GArray *database_new(void);

// Adds the entries. Null, or an error for the caller to free.
char *database_read(GArray *compilations, const Input *input);

// The arguments that print the IR; before any pass, unless `optimises`. The caller frees them.
char **compilation_arguments(const Compilation *compilation, bool optimises);

#endif
