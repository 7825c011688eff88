// The steps of one run, from its record, as text for people.
#ifndef ASSAY_CHECKER_REPORT_TRACE_TEXT_H
#define ASSAY_CHECKER_REPORT_TRACE_TEXT_H

#include "checker/report/style.h"

#include <jansson.h>

// How many instructions the slice has.
size_t trace_text_slice_size(const json_t *run);

// The path, if there is more than one block.
void trace_text_append_path(GString *out, TextStyle style, const json_t *run);

// The slice in at most `most_lines`, or every step if the style is verbose.
void trace_text_append_steps(GString *out, TextStyle style, const json_t *run, size_t most_lines);

#endif
