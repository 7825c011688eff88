// All that differs between opt, mlir-opt and spirv-opt, and between the files that they read.
#ifndef ASSAY_CHECKER_OPTIMISER_DRIVER_H
#define ASSAY_CHECKER_OPTIMISER_DRIVER_H

#include "checker/input.h"
#include "checker/jobs/process.h"
#include "checker/optimiser/optimiser.h"

// Why a run with passes failed on an input that the program can read.
typedef enum {
    FAILURE_CRASH,
    FAILURE_MALFORMED, // it rejects its own output
    FAILURE_REFUSAL,   // it will not run these passes on this input
    FAILURE_UNTOLD,    // one of the last two; a run without its verifier tells which
} FailureKind;

// Lists end with a null. The caller frees what the functions return. Those that take an optimiser
// may run programs, so call them in a worker; they give null and set `error` on failure.
struct Driver {
    const char *program, *language;
    unsigned oldest_release; // of LLVM; 0 if the program is not from there
    const char *const
        *suffixes;         // of the files that a folder stands for; text, then binary, come first
    const char *comment;   // what starts one
    const char *part_mark; // the line between the modules of one file, or null
    bool reads_run_lines;

    bool (*recognises)(const Input *input);
    // Whether our readers need the input turned into text first. The optimiser may have no path.
    bool (*needs_printing)(const Input *input);
    GBytes *(*print)(const Optimiser *optimiser, const Input *input, char **error);

    // A call is the program, what `add_passes` adds, the flags, and `streams`.
    void (*add_passes)(GStrvBuilder *words, const Optimiser *optimiser, const char *passes);
    const char *const *streams;
    const char *const *dumping; // the flags that write each step to standard error
    const char *first_heading;  // of a dump of the input, if the program itself writes none
    const char *unverified;     // the flag that lets malformed output through, or null
    const char *idle_pass;      // for trying a plugin; null if the program takes none
    GBytes *(*empty_module)(void);
    FailureKind (*judge)(const ProcessResult *result);

    // What the program is given for an input, and the shell's line that prints that. The line is
    // null if the file itself will do.
    GBytes *(*feed)(const Optimiser *optimiser, const Input *input, char **error);
    char *(*feed_line)(const Optimiser *optimiser, const Input *input);
    // The text for our readers, from what the program printed for `input`. It runs nothing.
    GBytes *(*take)(const Input *input, GBytes *output, bool is_source);
    // Whether lines of the source then count in the input itself. Null if they never do.
    bool (*keeps_lines)(const Input *input);
    // Such a text without its ties to the user's file.
    GBytes *(*detach)(GBytes *text);

    // The pipeline as selection.h reads it, with standard pipelines written out. For a null one,
    // the passes among the flags.
    char *(*expand)(const Optimiser *optimiser, const char *pipeline);

    // The reducer runs `/bin/sh relay CANDIDATE` on what it makes of the file `input`.
    const char *reducer;
    const char *const *reducer_arguments;
    int interesting_status;
};

extern const Driver LLVM_DRIVER, MLIR_DRIVER, SPIRV_DRIVER;

// Null past the last. LLVM's is the first.
const Driver *driver_at(unsigned index);

// LLVM's, unless another recognises it.
const Driver *driver_of_input(const Input *input);

// Null unless it is named as one of the programs is, perhaps with a release. It may be null.
const Driver *driver_of_program(const char *program);

bool driver_has_suffix(const Driver *driver, const char *name);

// The input as our readers take it, through `program` or the tools beside it if that is not null.
// Null, with `error` for the caller to free, on failure. Call it in a worker.
GBytes *driver_text_of(const Input *input, const char *program, Limits limits, char **error);

// For drivers that have nothing to do there.
GBytes *driver_keep_output(const Input *input, GBytes *output, bool is_source);
GBytes *driver_empty_line(void);
char *driver_feed_file(const Optimiser *optimiser, const Input *input);

#endif
