// The commands. Each turns its operands into steps, and leaves the rest to `validate_step`.
#ifndef ASSAY_CHECKER_CLI_COMMAND_H
#define ASSAY_CHECKER_CLI_COMMAND_H

#include "checker/cli/options.h"
#include "checker/cli/progress.h"
#include "checker/input.h"
#include "checker/validate.h"

// Steps that wait for another try. Begins as zero.
typedef struct {
    GPtrArray *waiting;
    int file; // that holds their texts, once there is a list
    guint64 size;
} Backlog;

// What a command works with. It outlives the command's jobs.
typedef struct {
    const Options *options;
    Optimiser optimiser; // only its driver, unless the options call for one
    Options adopted;     // from a saved pair; only the validator follows them
    Validator validator;
    Schedule *schedule;
    Cache cache;
    Backlog backlog;
    RunProgress progress;
    GPtrArray *paths; // of the inputs, once the command has listed them
} Session;

typedef struct {
    const char *name;
    // What is wrong with the call, or null.
    const char *(*objection)(const Options *options);
    void (*add_steps)(Session *session);
    // In place of `add_steps`, for a command that checks no steps.
    void (*perform)(Session *session, Report *report);
    bool counts_unchanged;
    bool needs_llvm;              // it takes no other kind of IR
    const char *nothing_to_check; // the error when no function came up; null if that is fine
} Command;

extern const Command CHECK_COMMAND, RUN_COMMAND, REDUCE_COMMAND, HUNT_COMMAND, PROVE_COMMAND,
    REPORT_COMMAND;

// Carries out the command that the options name.
ExitCode command_execute(const Options *options);

// The same for a command that is not named, and has no objection to the options.
ExitCode command_carry_out(const Command *command, const Options *options);

// Makes the session check as these options say. They must outlive it.
void session_set_validator(Session *session, const Options *options);

// For IR from this release of LLVM, unless --llvm names another. 0 is for the session's own.
Validator session_validator_for(const Session *session, unsigned release);

// Whether the session's optimiser may be able to read the input. If not, adds an error at `place`.
bool session_takes(const Session *session, const Input *input, Place place);

// Adds an error at `place` if the file cannot be read.
bool command_read_input(Input *input, const char *path, Place place);

// Calls `add` for each of `count` inputs that belongs to the shard, as workers become free.
void session_add_inputs(Session *session, unsigned count,
                        void (*add)(Session *session, unsigned index, void *context, Place place),
                        void *context);

// Counts one more of `what` in `counts`, a table that owns its keys. From the second on, the count
// goes in `origin`, so that a baseline can tell them apart.
void command_count_occurrence(json_t *origin, GHashTable *counts, const char *what);

#endif
