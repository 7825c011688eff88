// A record's counterexample as text for people.
#ifndef ASSAY_CHECKER_REPORT_COUNTEREXAMPLE_TEXT_H
#define ASSAY_CHECKER_REPORT_COUNTEREXAMPLE_TEXT_H

#include "checker/report/style.h"

#include <jansson.h>

// Whole lines. The slices are cut to keep within `most_lines`, unless the style is verbose.
void counterexample_text_append(GString *out, TextStyle style, const json_t *example,
                                size_t most_lines);

#endif
