#include "checker/report/event.h"

#include <glib.h>

static const char *const SPELLINGS[] = {
#define X(enumerator, spelling) [enumerator] = spelling,
    EVENT_KINDS(X)
#undef X
};

const char *event_spelling(EventKind kind) {
    return SPELLINGS[kind];
}

bool event_parse(const char *spelling, EventKind *kind) {
    for (*kind = EVENT_RECORD + 1; *kind < G_N_ELEMENTS(SPELLINGS); ++*kind)
        if (g_strcmp0(spelling, SPELLINGS[*kind]) == 0)
            return true;
    return false;
}
