// A record as text for people.
#ifndef ASSAY_CHECKER_REPORT_TEXT_H
#define ASSAY_CHECKER_REPORT_TEXT_H

#include "checker/report/style.h"

#include <jansson.h>

// Whole lines: one for a plain proof, a paragraph for anything else.
void text_append_styled(GString *out, TextStyle style, const json_t *record);

// The same in brief, and without colour.
void text_append_record(GString *out, const json_t *record);

// The one line for a record that the baseline knows.
void text_append_known(GString *out, TextStyle style, const json_t *record);

// "@f in a.ll, after gvn"
void text_append_subject(GString *out, const json_t *record);

// "refuted: Value mismatch". The caller frees it.
char *text_headline(const json_t *record);

// The line of warning that the record calls for, if any.
void text_append_warning(GString *out, const json_t *record);

#endif
