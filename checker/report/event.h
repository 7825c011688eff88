// What a run has to tell.
#ifndef ASSAY_CHECKER_REPORT_EVENT_H
#define ASSAY_CHECKER_REPORT_EVENT_H

#include <jansson.h>
#include <stdbool.h>

// X(enumerator, spelling). Stored results hold the spellings.
#define EVENT_KINDS(X)                                                                             \
    X(EVENT_RECORD, "record")       /* `record` */                                                 \
    X(EVENT_UNCHANGED, "unchanged") /* a function left alone; `record`, if any, names it */        \
    X(EVENT_UNPAIRED, "unpaired")   /* `text` names a function that has no partner */              \
    X(EVENT_ERROR, "error")         /* `text` says why some input could not be checked */          \
    X(EVENT_SKIPPED, "skipped")     /* `text` names a RUN line or a step, and says why */          \
    X(EVENT_WARNING, "warning")     /* `text` */                                                   \
    X(EVENT_FIXED, "fixed")         /* `text` names an entry of the baseline that now passes */    \
    X(EVENT_ABSENT, "absent")       /* `text` names a fault of the baseline that was not checked */

typedef enum {
#define X(enumerator, spelling) enumerator,
    EVENT_KINDS(X)
#undef X
} EventKind;

typedef struct {
    EventKind kind;
    json_t *record;
    char *text;
} Event;

const char *event_spelling(EventKind kind);
bool event_parse(const char *spelling, EventKind *kind);

#endif
