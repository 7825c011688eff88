// A record as text for people.
#ifndef ASSAY_CHECKER_REPORT_TEXT_H
#define ASSAY_CHECKER_REPORT_TEXT_H

#include "checker/report/style.h"

#include <jansson.h>

// Whole lines: one for a plain proof, a paragraph for anything else.
void text_append_styled(GString *out, TextStyle style, const json_t *record);

// The same in brief, and without colour.
void text_append_record(GString *out, const json_t *record);

// The line of warning that the record calls for, if any.
void text_append_warning(GString *out, const json_t *record);

#endif
