// The folder of a hunt: its findings, and all that a later run needs to go on.
#ifndef ASSAY_CHECKER_HUNT_JOURNAL_H
#define ASSAY_CHECKER_HUNT_JOURNAL_H

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

// Begins as zero.
typedef struct {
    char *folder;
    int lock;
    json_t *state;
    json_t *findings; // within the state; each has `name`, `reduced` and `mutants` added
    json_t *counts;   // the same
    GArray *pending;  // the batches that an earlier run left unfinished
} Journal;

// The caller frees the errors that these give; null is success.

// Starts a hunt, or takes up the one in the folder if it has the same `terms`.
char *journal_open(Journal *journal, const char *folder, json_t *terms);
char *journal_save(const Journal *journal);
void journal_close(Journal *journal);

// False once `limit` batches have been begun, unless that is 0.
bool journal_begin_batch(Journal *journal, unsigned limit, unsigned *number);
void journal_end_batch(Journal *journal, unsigned number, const json_t *counts);
unsigned journal_batches_done(const Journal *journal);

// The finding with the same passes and cause, or null.
json_t *journal_find(const Journal *journal, const json_t *finding);

// Gives the finding its name.
void journal_add(Journal *journal, json_t *finding);

// The path of one of a finding's files, for the caller to free.
char *journal_path(const Journal *journal, const json_t *finding, const char *extension);

// Replaces the file in one step.
char *journal_write(const char *path, const char *text);

#endif
