#include "checker/report/report.h"

#include "checker/report/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void report_error(Report *report, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "assay: %s\n", g_strchomp(message));
    report->errors++;
}

// Unbuffered and in one piece, so that a kill leaves only whole records.
static void write_whole(Report *report, int descriptor, const GString *text) {
    for (size_t done = 0; done < text->len && !report->output_failed;) {
        ssize_t count = TEMP_FAILURE_RETRY(write(descriptor, text->str + done, text->len - done));
        if (count < 0) {
            report->output_failed = true;
            report_error(report, "cannot write the results: %s", g_strerror(errno));
            return;
        }
        done += (size_t)count;
    }
}

static void write_prose(Report *report, const GString *text) {
    if (report->options.json)
        fputs(text->str, stderr);
    else
        write_whole(report, STDOUT_FILENO, text);
}

static void write_json(Report *report, const json_t *record) {
    char *dump = record_dump(record);
    g_autoptr(GString) line = g_string_append_c(g_string_new(dump), '\n');
    free(dump);
    write_whole(report, STDOUT_FILENO, line);
}

void report_event(void *context, const Event *event) {
    Report *report = context;
    g_autoptr(GString) prose = g_string_new(NULL);
    switch (event->kind) {
    case EVENT_RECORD:
        report->records++;
        report->whole_file_records += !record_text(event->record, "function");
        report->verdicts[record_verdict(event->record)]++;
        by_pass_count(&report->by_pass, event->record);
        if (report->options.json)
            write_json(report, event->record);
        else
            text_append_styled(
                prose, (TextStyle){style_allows_colour(STDOUT_FILENO), report->options.verbose},
                event->record);
        text_append_warning(prose, event->record);
        break;
    case EVENT_UNCHANGED:
        report->unchanged++;
        break;
    case EVENT_UNPAIRED:
        report->unpaired++;
        g_string_append_printf(prose, "unpaired: %s\n", event->text);
        break;
    case EVENT_SKIPPED:
        report->skipped++;
        style_append_line(prose, (TextStyle){0}, INK_PLAIN, "skipped: %s", event->text);
        break;
    case EVENT_WARNING:
        style_append_line(prose, (TextStyle){0}, INK_PLAIN, "warning: %s", event->text);
        break;
    case EVENT_ERROR:
        report_error(report, "%s", event->text);
        break;
    }
    write_prose(report, prose);
}

static void append_count(GString *summary, unsigned count, const char *what) {
    if (count > 0)
        g_string_append_printf(summary, "%s%u %s", summary->len ? ", " : "Summary: ", count, what);
}

static void write_summary(Report *report) {
    g_autoptr(GString) table = g_string_new(NULL);
    by_pass_append(table, &report->by_pass, report->options.verbose);
    by_pass_clear(&report->by_pass);
    write_prose(report, table);
    g_autoptr(GString) summary = g_string_new(NULL);
    for (unsigned i = 0; i < VERDICT_COUNT; i++)
        append_count(summary, report->verdicts[i], verdict_spelling((Verdict)i));
    append_count(summary, report->unchanged, "unchanged");
    append_count(summary, report->unpaired, "unpaired");
    append_count(summary, report->skipped, "skipped");
    append_count(summary, report->errors, report->errors == 1 ? "error" : "errors");
    write_prose(report, g_string_append_c(summary, '\n'));
}

ExitCode report_finish(Report *report) {
    if (report->records + report->unchanged + report->skipped > 0)
        write_summary(report);
    bool undecided = false;
    for (unsigned i = 0; i < VERDICT_COUNT; i++) {
        if (report->verdicts[i] == 0 || i == VERDICT_PROVED)
            continue;
        if (verdict_is_fault((Verdict)i))
            return EXIT_FAULT;
        undecided |= !report->options.allowed[i];
    }
    if (report->errors > 0)
        return EXIT_ERROR;
    return undecided ? EXIT_UNDECIDED : EXIT_PASSED;
}
