// A report that is one file, written when the run ends.
#ifndef ASSAY_CHECKER_REPORT_DOCUMENT_H
#define ASSAY_CHECKER_REPORT_DOCUMENT_H

#include "checker/report/event.h"
#include "checker/report/policy.h"

#include <glib.h>

typedef enum {
    DOCUMENT_HTML,
    DOCUMENT_JUNIT,
    DOCUMENT_SARIF,
    DOCUMENT_KINDS
} DocumentKind;

typedef struct {
    const char *option, *example;
    void *(*begin)(void);
    // `severity` is that of the event's record.
    void (*add)(void *document, const Event *event, Severity severity);
    // Appends the file's contents, and frees the document.
    void (*finish)(void *document, GString *out);
} DocumentFormat;

extern const DocumentFormat HTML_FORMAT, JUNIT_FORMAT, SARIF_FORMAT;

#endif
