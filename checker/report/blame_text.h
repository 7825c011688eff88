// A record's blame as text for people.
#ifndef ASSAY_CHECKER_REPORT_BLAME_TEXT_H
#define ASSAY_CHECKER_REPORT_BLAME_TEXT_H

#include <glib.h>
#include <jansson.h>

// Whole lines, or nothing if the record has no blame.
void blame_text_append(GString *out, const json_t *record);

#endif
