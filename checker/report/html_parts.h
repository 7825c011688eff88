// What the files that write the page share.
#ifndef ASSAY_CHECKER_REPORT_HTML_PARTS_H
#define ASSAY_CHECKER_REPORT_HTML_PARTS_H

#include "checker/report/record.h"

#include <glib.h>

extern const char HTML_STYLE[], HTML_SCRIPT[];

// Appends `format` as markup and its arguments as text. All that comes from a record goes this way.
void html_printf(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

// One entry of the list of results.
void html_append_record(GString *out, const json_t *record);

// A record's two functions side by side, if it has them.
void html_append_sides(GString *out, const json_t *record);

// A step's `before` and `after` side by side, with the changes marked.
void html_append_change(GString *out, const json_t *step);

// The control-flow graph of a trace's `blocks`, with the path of the run.
void html_append_graph(GString *out, const json_t *blocks);

// A string field, or an empty string.
static inline const char *html_field(const json_t *object, const char *key) {
    const char *text = record_text(object, key);
    return text ? text : "";
}

// An integer field, or 0.
static inline long long html_number(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

#endif
