// One self-contained page, made from a run's records.
#include "checker/report/document.h"
#include "checker/report/html_parts.h"

typedef struct {
    GString *faults, *others, *notes;
    unsigned verdicts[VERDICT_COUNT];
    unsigned unchanged;
} HtmlPage;

void html_printf(GString *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, markup);
}

static void *begin(void) {
    HtmlPage *page = g_new(HtmlPage, 1);
    *page = (HtmlPage){g_string_new(NULL), g_string_new(NULL), .notes = g_string_new(NULL)};
    return page;
}

static void add_note(HtmlPage *page, const char *kind, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    html_printf(page->notes, "<pre class=\"%s\">%s: %s</pre>\n", kind, kind, valid);
}

static void add(void *document, const Event *event, Severity severity) {
    HtmlPage *page = document;
    if (event->kind == EVENT_RECORD) {
        page->verdicts[record_verdict(event->record)]++;
        html_append_record(severity == SEVERITY_FAULT ? page->faults : page->others, event->record);
    } else if (event->kind == EVENT_UNCHANGED) {
        page->unchanged++;
    } else {
        add_note(page, event_spelling(event->kind), event->text);
    }
}

static void append_summary(GString *out, const HtmlPage *page) {
    g_string_append(out, "<header><h1>assay</h1>\n");
    for (unsigned i = 0; i < VERDICT_COUNT; i++) {
        const char *verdict = verdict_spelling((Verdict)i);
        if (page->verdicts[i] > 0)
            html_printf(out,
                        "<label class=\"badge %s\"><input type=\"checkbox\" value=\"%s\" checked> "
                        "%u %s</label>\n",
                        verdict, verdict, page->verdicts[i], verdict);
    }
    if (page->unchanged > 0)
        html_printf(out, "<span class=\"badge\">%u unchanged</span>\n", page->unchanged);
    g_string_append(out, "<input type=\"search\" placeholder=\"Function, file or pass\" "
                         "aria-label=\"Filter\"><output></output></header>\n");
}

// The policy lets only the page's own script run, and lets nothing be fetched.
static void append_head(GString *out) {
    guint8 digest[32];
    gsize size = sizeof digest;
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(hash, (const guchar *)HTML_SCRIPT, -1);
    g_checksum_get_digest(hash, digest, &size);
    g_autofree char *script_hash = g_base64_encode(digest, size);
    g_string_append_printf(
        out,
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
        "style-src 'unsafe-inline'; script-src 'sha256-%s'\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>assay report</title>\n<style>%s</style></head><body>\n",
        script_hash, HTML_STYLE);
}

static void finish(void *document, GString *out) {
    g_autofree HtmlPage *page = document;
    g_autoptr(GString) faults = page->faults, others = page->others, notes = page->notes;
    append_head(out);
    append_summary(out, page);
    g_string_append_printf(out, "<main>\n%s%s%s</main>\n<script>%s</script></body></html>\n",
                           notes->str, faults->str, others->str, HTML_SCRIPT);
}

const DocumentFormat HTML_FORMAT = {"--html", "report.html", begin, add, finish};
