// Finds the steps in the dumps of a compiler, each of a whole module. A step leads from one dump to
// the next, if that is a dump after a pass and differs.
#ifndef ASSAY_CHECKER_STEPS_INDEX_H
#define ASSAY_CHECKER_STEPS_INDEX_H

#include <glib.h>
#include <stdbool.h>

// A part of one of the files.
typedef struct {
    guint32 file;
    guint64 offset, size;
} Extent;

typedef struct {
    // As in a pipeline, where that name is known. A pass that left no dump comes before the next,
    // with a comma.
    const char *pass;
    const char *unit; // what the pass ran on
    Extent before, after;
} IndexedStep;

// It owns its fields. Zero is empty.
typedef struct {
    GVariant *steps;
    unsigned release; // of LLVM, if our plugin wrote the dumps; else 0
    unsigned dumps;   // how many there are of whole modules
    char *gap;        // a pass whose step is missing from the dumps, or null
    char *error;      // why there may be more than was found, or null
    char *messages;   // the last lines that are neither IR nor headings
} StepIndex;

// Reads the files as one text. `is_cut_short` says that the last dump may lack its end. Call it in
// a worker.
StepIndex step_index_make(char *const *paths, bool is_cut_short);

// Clears the index.
GBytes *step_index_pack(StepIndex *index);
StepIndex step_index_unpack(GBytes *packed);

unsigned step_index_count(const StepIndex *index);

// Its texts last as long as the index.
IndexedStep step_index_at(const StepIndex *index, unsigned position);

void step_index_clear(StepIndex *index);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StepIndex, step_index_clear)

// Null, with errno set, on failure.
GBytes *extent_read(int file, Extent extent);

#endif
