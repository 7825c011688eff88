// The command line.
#ifndef ASSAY_CHECKER_CLI_OPTIONS_H
#define ASSAY_CHECKER_CLI_OPTIONS_H

#include "checker/optimiser/optimiser.h"
#include "checker/refine/refine.h"
#include "checker/report/report.h"

// The `index`-th of `count` parts of the input, from 1. A whole run is 1 of 1.
typedef struct {
    unsigned index, count;
} Shard;

typedef struct {
    char **argv; // borrowed
    bool help, version;
    char *command; // the first operand; null if there is none
    char **files;  // the others
    char **functions;
    char **substitutions, **features; // for RUN lines
    char **opt_arguments;             // of the stand-in
    bool each_pass, dumps;
    char **only_passes, **skipped_passes;
    char *step_plugin;
    double budget; // seconds for all steps; 0 for no limit
    char *save_folder;
    char *cache_folder;
    bool no_blame;
    char *output; // of reduce and hunt
    bool check_lines;
    double time; // of a hunt; these three are 0 unless they are given
    unsigned batches, seed;
    char *widths;   // of prove; null for its own
    unsigned lanes; // 0 for no vectors
    unsigned jobs;
    Shard shard;
    char *dump_folder;
    bool stats;
    bool after_arrow;
    Limits limits;        // for one pair
    RefineOptions refine; // its release is 0 unless --llvm gives one
    OptimiserOptions optimiser;
    ReportOptions report;
} Options;

// False, with one line in `error`, for a wrong call. Clear the options either way.
bool options_parse(Options *options, char **argv, GError **error);
void options_clear(Options *options);

// Like `options_parse` for the command line of `given`, with the options in `defaults`, which may
// be null, put before its own.
bool options_parse_over(Options *options, const Options *given, char **defaults, GError **error);

// The options that a verdict depends on, for saved pairs and the keys of the cache.
// `function` may be null. The caller frees them.
char **options_spell(const RefineOptions *refine, Limits limits, const char *function);

typedef struct {
    const char *name, *value, *text; // a switch has no value
    const char *choices;             // the words that the value is made of, or null
} OptionHelp;

// False past the last option.
bool options_describe(unsigned index, OptionHelp *help);

#endif
