// Says on standard error how far a long run has come: one line that is redrawn on a terminal, and a
// line now and then in a log.
#ifndef ASSAY_CHECKER_CLI_PROGRESS_H
#define ASSAY_CHECKER_CLI_PROGRESS_H

#include "checker/jobs/schedule.h"

typedef struct {
    unsigned done, total;
} Count;

typedef struct {
    Count files;
    Count steps;   // of the first file that is not done; zero if it is not taken in steps
    Count retries; // of the steps that get another try at the end
    unsigned records, faults;
    double start, due;
    double deadline; // of the clock, if the run has a budget
    bool on_terminal, showing;
} RunProgress;

RunProgress progress_start(void);

// Counts one more as done once all that lies before `place` is written.
void progress_advance_at(Count *count, Place place);

// Starts the count anew once all that lies before `place` is written.
void progress_restart_at(Count *count, unsigned total, Place place);

// Writes the line if it is due. A `ScheduleTicker` for a `RunProgress`.
void progress_tick(void *data);

// Takes the line off the terminal. Call it before any other output.
void progress_hide(RunProgress *progress);

#endif
