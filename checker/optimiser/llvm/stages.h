// The passes that opt runs, as it announces them: one stage for each pass on each function or loop.
#ifndef ASSAY_CHECKER_OPTIMISER_LLVM_STAGES_H
#define ASSAY_CHECKER_OPTIMISER_LLVM_STAGES_H

#include <glib.h>
#include <stdbool.h>

// Makes opt announce, and run, each pass that it could skip.
#define FLAG_ANNOUNCE_OPTIONAL "-opt-bisect-limit=2147483646"
// Makes opt announce all passes, though without numbers.
#define FLAG_ANNOUNCE_ALL "-debug-pass-manager"

typedef struct {
    char *name;     // as in a pipeline, or a C++ class
    char *function; // null for the whole module
} Stage;

GArray *stages_new(void);

// If the line announces a pass, adds its stage and returns true.
bool stages_add_line(GArray *stages, const char *line);

GArray *stages_parse(const char *errors);

// Whether a stage's name stands for `pass`, which is from a pipeline and may have parameters. False
// may only mean that the two names are unlike.
bool stage_name_matches(const char *name, const char *pass);

// The name in a pipeline of a class among the default passes. Any other name is given back.
const char *stage_pipeline_name(const char *name);

#endif
