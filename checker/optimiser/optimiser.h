// One optimiser with its pipeline, flags and plugins, known to accept them.
#ifndef ASSAY_CHECKER_OPTIMISER_OPTIMISER_H
#define ASSAY_CHECKER_OPTIMISER_OPTIMISER_H

#include "checker/jobs/process.h"
#include "checker/jobs/scratch.h"

#include <glib.h>

typedef struct {
    char *program;  // null for the newest on PATH
    char *passes;   // null if it will not be run, or each input has its own
    char **plugins; // may be null
    char **flags;   // may be null
    Limits limits;  // for one run
    bool run_lines;
    char *command; // another program, in place of `passes`; opt then only prints sources
    char *feed;    // a line of shell that prints the input, if no file holds it
} OptimiserOptions;

typedef struct Driver Driver;

typedef struct {
    const OptimiserOptions *options;
    const Driver *driver;
    char *path;       // null for a command that has no `program` beside it
    unsigned release; // 0 if it does not say
    Scratch scratch;  // for a command's files
} Optimiser;

// What turns a source into its target: the passes or the command. Null for neither.
static inline const char *optimiser_pipeline(const OptimiserOptions *options) {
    return options->command ? options->command : options->passes;
}

// False, with one line in `error` for the caller to free, if there is no such program, or it
// refuses the options.
bool optimiser_open(Optimiser *optimiser, const Driver *driver, const OptimiserOptions *options,
                    char **error);
void optimiser_clear(Optimiser *optimiser);

// Null, or why it will not take the pipeline and the flags, for the caller to free. Call it in a
// worker.
char *optimiser_refusal(const Optimiser *optimiser);

// The arguments that print standard input after `passes`, or untouched if that is null.
// `extra_flags` may be null. The caller frees them.
char **optimiser_arguments(const Optimiser *optimiser, const char *passes,
                           const char *const *extra_flags);

// Runs that on a module with nothing in it. Call it in a worker.
ProcessResult optimiser_run_on_nothing(const Optimiser *optimiser, const char *passes,
                                       const char *const *extra_flags);

// Adds each plugin's path after `flag`.
void optimiser_add_plugins(GStrvBuilder *words, const Optimiser *optimiser, const char *flag);

#endif
