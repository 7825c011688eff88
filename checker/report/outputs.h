// The files that a run writes beside its standard output.
#ifndef ASSAY_CHECKER_REPORT_OUTPUTS_H
#define ASSAY_CHECKER_REPORT_OUTPUTS_H

#include "checker/report/document.h"
#include "checker/report/results.h"

#include <stdio.h>

// Any may be null.
typedef struct {
    char *results;
    char *documents[DOCUMENT_KINDS];
} OutputPaths;

typedef struct {
    const char *option, *path;
    FILE *file;
    int failure; // the errno of the first write that failed
} OutputFile;

// Begins as zero.
typedef struct {
    OutputFile results, document_files[DOCUMENT_KINDS];
    ResultsWriter writer;
    void *documents[DOCUMENT_KINDS];
} Outputs;

// The errors that these give are for the caller to free.

// Null, or why writing there would destroy one of `inputs`, or something that looks like input.
char *outputs_objection(const OutputPaths *paths, char **inputs);

// Null, or an error. Close them either way.
char *outputs_open(Outputs *outputs, const OutputPaths *paths, const char *shard);

void outputs_add(Outputs *outputs, const Event *event, Severity severity);

// Null, or an error.
char *outputs_close(Outputs *outputs);

void output_paths_clear(OutputPaths *paths);

#endif
