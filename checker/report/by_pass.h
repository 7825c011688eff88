// The verdicts of a run, counted for each pass or pipeline.
#ifndef ASSAY_CHECKER_REPORT_BY_PASS_H
#define ASSAY_CHECKER_REPORT_BY_PASS_H

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

// Begins as zero.
typedef struct {
    GHashTable *rows;
} ByPass;

void by_pass_count(ByPass *table, const json_t *record);

// A line for each pass, the worst first; nothing for a single pass. Unless `whole`, a long table is
// cut short.
void by_pass_append(GString *out, const ByPass *table, bool whole);

void by_pass_clear(ByPass *table);

#endif
