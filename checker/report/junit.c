// Results as JUnit's XML: a suite for each file, and a case for each record.
#include "checker/report/document.h"
#include "checker/report/text.h"

#include <string.h>

typedef struct {
    unsigned tests, failures, errors, skipped;
    double seconds;
} Totals;

typedef struct {
    GString *suites, *cases; // the cases of the open suite
    char *file;
    Totals suite, all;
    GHashTable *names; // how often the open suite has had each
} Junit;

// XML 1.0 cannot hold most control characters, even escaped.
static void append_text(GString *out, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) legal = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        bool is_legal = c == '\n' || c == '\t' || (c >= ' ' && c != 0xFFFE && c != 0xFFFF);
        g_string_append_unichar(legal, is_legal ? c : '?');
    }
    g_autofree char *escaped = g_markup_escape_text(legal->str, -1);
    g_string_append(out, escaped);
}

static void append_attribute(GString *out, const char *name, const char *value) {
    g_string_append_printf(out, " %s=\"", name);
    append_text(out, value);
    g_string_append_c(out, '"');
}

static void append_totals(GString *out, Totals totals) {
    g_string_append_printf(out,
                           " tests=\"%u\" failures=\"%u\" errors=\"%u\" skipped=\"%u\" "
                           "time=\"%.3f\">\n",
                           totals.tests, totals.failures, totals.errors, totals.skipped,
                           totals.seconds);
}

static void close_suite(Junit *junit) {
    if (!junit->file)
        return;
    g_string_append(junit->suites, "<testsuite");
    append_attribute(junit->suites, "name", junit->file);
    append_totals(junit->suites, junit->suite);
    g_string_append_printf(junit->suites, "%s</testsuite>\n", junit->cases->str);
    g_string_truncate(junit->cases, 0);
    g_clear_pointer(&junit->file, g_free);
    g_hash_table_remove_all(junit->names);
    junit->suite = (Totals){0};
}

static void count_case(Totals *totals, Severity severity, double seconds) {
    totals->tests++;
    totals->failures += severity == SEVERITY_FAULT;
    totals->errors += severity == SEVERITY_UNDECIDED;
    totals->skipped += severity == SEVERITY_TOLERATED;
    totals->seconds += seconds;
}

typedef struct {
    const char *file, *name, *type, *message, *text;
    double seconds;
} Case;

static void add_case(Junit *junit, Case test, Severity severity) {
    static const char *const TAGS[] = {[SEVERITY_TOLERATED] = "skipped",
                                       [SEVERITY_UNDECIDED] = "error",
                                       [SEVERITY_FAULT] = "failure"};
    if (g_strcmp0(junit->file, test.file) != 0) {
        close_suite(junit);
        junit->file = g_strdup(test.file);
    }
    count_case(&junit->suite, severity, test.seconds);
    count_case(&junit->all, severity, test.seconds);
    // Readers keep only one case of a name.
    unsigned times = GPOINTER_TO_UINT(g_hash_table_lookup(junit->names, test.name)) + 1;
    g_hash_table_insert(junit->names, g_strdup(test.name), GUINT_TO_POINTER(times));
    g_autofree char *name =
        times > 1 ? g_strdup_printf("%s (%u)", test.name, times) : g_strdup(test.name);

    GString *out = g_string_append(junit->cases, "<testcase");
    append_attribute(out, "classname", test.file);
    append_attribute(out, "name", name);
    g_string_append_printf(out, " time=\"%.3f\">", test.seconds);
    if (severity != SEVERITY_NONE) {
        g_string_append_printf(out, "<%s", TAGS[severity]);
        append_attribute(out, "type", test.type);
        append_attribute(out, "message", test.message);
        g_string_append_c(out, '>');
        append_text(out, test.text);
        g_string_append_printf(out, "</%s>", TAGS[severity]);
    }
    g_string_append(out, "</testcase>\n");
}

static void add_record(Junit *junit, const json_t *record, Severity severity) {
    const char *subject = record_subject(record), *pass = record_text(record, "pass");
    g_autofree char *name = g_strconcat(subject ? "@" : "", subject ? subject : "the whole file",
                                        pass ? " after " : NULL, pass, NULL);
    g_autofree char *headline = text_headline(record);
    g_autoptr(GString) text = g_string_new(NULL);
    text_append_record(text, record);
    add_case(junit,
             (Case){record_text(record, "file"), name, record_text(record, "verdict"), headline,
                    text->str, json_number_value(json_object_get(record, "seconds"))},
             severity);
}

static void *begin(void) {
    Junit *junit = g_new(Junit, 1);
    *junit = (Junit){g_string_new(NULL), g_string_new(NULL),
                     .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return junit;
}

static void add(void *junit, const Event *event, Severity severity) {
    if (event->kind == EVENT_RECORD) {
        add_record(junit, event->record, severity);
    } else if (event->kind == EVENT_ERROR) {
        g_autofree char *first_line = g_strndup(event->text, strcspn(event->text, "\n"));
        add_case(junit, (Case){"assay", "input", "error", first_line, event->text, 0},
                 SEVERITY_UNDECIDED);
    }
}

static void finish(void *document, GString *out) {
    Junit *junit = document;
    close_suite(junit);
    g_string_append(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"assay\"");
    append_totals(out, junit->all);
    g_string_append_printf(out, "%s</testsuites>\n", junit->suites->str);
    g_string_free(junit->suites, TRUE);
    g_string_free(junit->cases, TRUE);
    g_hash_table_unref(junit->names);
    g_free(junit);
}

const DocumentFormat JUNIT_FORMAT = {"--junit", "junit.xml", begin, add, finish};
