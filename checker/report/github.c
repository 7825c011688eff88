#include "checker/report/github.h"

#include "checker/report/identity.h"
#include "checker/report/location.h"
#include "checker/report/text.h"

#include <string.h>

static const char SPECIAL_IN_MESSAGE[] = "%\r\n", SPECIAL_IN_PROPERTY[] = "%\r\n:,";

static void append_escaped(GString *out, const char *lead, const char *text, const char *special) {
    g_string_append(out, lead);
    for (; *text; text++)
        g_string_append_printf(out, strchr(special, *text) ? "%%%02X" : "%c", *text);
}

static void append_record(GString *out, const json_t *record, const char *level) {
    g_autofree char *path = identity_path(record_text(record, "file"));
    g_autofree char *headline = text_headline(record);
    g_autoptr(GString) text = g_string_new(NULL);
    text_append_record(text, record);
    g_string_append_printf(out, "::%s ", level);
    append_escaped(out, "file=", path, SPECIAL_IN_PROPERTY);
    g_string_append_printf(out, ",line=%u", location_line(record));
    append_escaped(out, ",title=", headline, SPECIAL_IN_PROPERTY);
    append_escaped(out, "::", g_strchomp(text->str), SPECIAL_IN_MESSAGE);
}

void github_append_annotation(GString *out, const Event *event, Severity severity) {
    if (event->kind == EVENT_ERROR)
        append_escaped(out, "::error title=assay::", event->text, SPECIAL_IN_MESSAGE);
    else if (severity >= SEVERITY_UNDECIDED)
        append_record(out, event->record, "error");
    else if (event->kind == EVENT_RECORD && record_standing(event->record) == STANDING_LOST_PROOF)
        append_record(out, event->record, "warning");
    else
        return;
    g_string_append_c(out, '\n');
}
