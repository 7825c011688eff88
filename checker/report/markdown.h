// Puts a user's text into Markdown so that it stays text.
#ifndef ASSAY_CHECKER_REPORT_MARKDOWN_H
#define ASSAY_CHECKER_REPORT_MARKDOWN_H

#include <glib.h>

// A paragraph `lead`, then the text in a fence. Nothing if the text is null.
void markdown_append_block(GString *out, const char *lead, const char *language, const char *text);

#endif
