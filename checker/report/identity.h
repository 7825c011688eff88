// What makes two records, of different runs, be about the same thing. No line number does.
#ifndef ASSAY_CHECKER_REPORT_IDENTITY_H
#define ASSAY_CHECKER_REPORT_IDENTITY_H

#include <jansson.h>

// The caller frees what these give.

// Without `.` and `..`, and relative to the current folder if it lies within that.
char *identity_path(const char *path);

// The file and the pipeline.
char *identity_of_step(const json_t *record);

// Those and the function.
char *identity_of(const json_t *record);

// A record with only its identity and how it ended.
json_t *identity_entry(const json_t *record);

#endif
