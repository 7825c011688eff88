// One self-contained page, made from a run's records.
#ifndef ASSAY_CHECKER_REPORT_HTML_H
#define ASSAY_CHECKER_REPORT_HTML_H

#include "checker/report/event.h"

#include <stdbool.h>

typedef struct HtmlPage HtmlPage;

// Null, with errno set, if the file cannot be written.
HtmlPage *html_open(const char *path);

void html_add(HtmlPage *page, const Event *event);

// Writes the page and frees it. False, with errno set, on failure.
bool html_close(HtmlPage *page);

#endif
