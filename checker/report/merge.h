// Reads files of results back into the events of one run, and notices what is missing.
#ifndef ASSAY_CHECKER_REPORT_MERGE_H
#define ASSAY_CHECKER_REPORT_MERGE_H

#include "checker/report/event.h"

// A file or shard that is unreadable, truncated or missing becomes an error among the events.
void merge_results(char **paths, void (*sink)(void *context, const Event *event), void *context);

#endif
