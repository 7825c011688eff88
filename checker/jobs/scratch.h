// A temporary folder that goes when this process and its workers have gone, however they end.
#ifndef ASSAY_CHECKER_JOBS_SCRATCH_H
#define ASSAY_CHECKER_JOBS_SCRATCH_H

#include <stdbool.h>
#include <sys/types.h>

// Begins as zero.
typedef struct {
    char *folder;
    pid_t keeper; // the process that removes it
    int lifeline; // the keeper waits for every copy of this to be closed
} Scratch;

// Null, or an error for the caller to free.
char *scratch_open(Scratch *scratch);
void scratch_close(Scratch *scratch);

// The descriptor of a temporary file that has no name, or -1 with errno set.
int scratch_file(void);

// Removes a folder with all that is in it.
bool scratch_remove(const char *folder);

#endif
