// One file that holds a source, a target and the options that their verdict depends on.
#ifndef ASSAY_CHECKER_PAIRS_SAVED_H
#define ASSAY_CHECKER_PAIRS_SAVED_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    GBytes *source, *target; // without a target, the source holds both sides
    char **options;          // words of a command line
    char *rejection;         // as in a `Step`
    char *crash_command;     // if the optimiser left no target: it fails on the file itself
} SavedPair;

// The file, with `comment` at its head. `lead` starts a comment in its language. The caller frees
// it.
GString *saved_pair_print(const SavedPair *pair, const char *lead, const char *comment);

// False if `file` is not such a file. The sides keep their line numbers. Clear the pair either way.
bool saved_pair_read(GBytes *file, SavedPair *pair);

void saved_pair_clear(SavedPair *pair);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SavedPair, saved_pair_clear)

#endif
