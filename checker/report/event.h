// What a run has to tell.
#ifndef ASSAY_CHECKER_REPORT_EVENT_H
#define ASSAY_CHECKER_REPORT_EVENT_H

#include <jansson.h>

typedef enum {
    EVENT_RECORD,    // `record`
    EVENT_UNCHANGED, // a function that the optimiser left alone
    EVENT_UNPAIRED,  // `text` names a function that has no partner
    EVENT_ERROR,     // `text` says why some input could not be checked
    EVENT_SKIPPED,   // `text` names a RUN line or a step that is not checked, and says why
    EVENT_WARNING,   // `text`
} EventKind;

typedef struct {
    EventKind kind;
    json_t *record;
    char *text;
} Event;

#endif
