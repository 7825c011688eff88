// What the record of a fold adds to others, as text for people. See docs/proving.md.
#ifndef ASSAY_CHECKER_REPORT_FOLD_TEXT_H
#define ASSAY_CHECKER_REPORT_FOLD_TEXT_H

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

// Its table and advice, in whole lines. Nothing for another kind of record.
void fold_text_append(GString *out, const json_t *record);

void fold_text_append_warnings(GString *out, const json_t *record);

// The whole record as a block for a pull request.
void fold_text_append_markdown(GString *out, const json_t *record);

#endif
