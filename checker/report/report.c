#include "checker/report/report.h"

#include "checker/report/fold_text.h"
#include "checker/report/github.h"
#include "checker/report/text.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

void report_error(Report *report, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    report_event(report, &(Event){EVENT_ERROR, .text = g_strchomp(message)});
}

// Takes `error`, which may be null.
static bool succeeded(Report *report, const char *option, char *error) {
    if (error)
        report_error(report, "%s%s", option, error);
    g_free(error);
    return !error;
}

bool report_needs_records(const ReportOptions *options) {
    bool needs = options->json || options->github || options->baseline || options->outputs.results;
    for (unsigned i = 0; i < DOCUMENT_KINDS; i++)
        needs |= options->outputs.documents[i] != NULL;
    return needs;
}

char *report_objection(const ReportOptions *options, char **inputs) {
    if (!options->baseline && (options->updates_baseline || options->policy.fails_lost_proofs))
        return g_strdup("--update-baseline and --keep-proofs need --baseline FILE");
    char *objection = outputs_objection(&options->outputs, inputs);
    return objection ? objection
                     : outputs_objection(&options->outputs, (char *[]){options->baseline, NULL});
}

bool report_open(Report *report, unsigned shard_index, unsigned shard_count) {
    const ReportOptions *options = &report->options;
    char *error = NULL;
    if (shard_count > 1) {
        g_snprintf(report->shard, sizeof report->shard, "%u/%u", shard_index, shard_count);
        report->standard_output.shard = report->shard;
        report->is_partial = true;
    }
    if (!succeeded(
            report, "",
            outputs_open(&report->outputs, &options->outputs, report->standard_output.shard)))
        return false;
    if (options->baseline)
        report->baseline = baseline_read(options->baseline, options->updates_baseline, &error);
    return succeeded(report, "--baseline: ", error);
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
    if (report->options.json || report->options.markdown)
        fputs(text->str, stderr);
    else
        write_whole(report, STDOUT_FILENO, text);
}

static void take_record(Report *report, json_t *record, GString *prose) {
    TextStyle style = {style_allows_colour(STDOUT_FILENO), report->options.verbose};
    report->records++;
    report->whole_file_records += !record_text(record, "function");
    report->verdicts[record_verdict(record)]++;
    report->standings[record_standing(record)]++;
    by_pass_count(&report->by_pass, record);
    if (report->options.json) {
        g_autoptr(GString) line = g_string_new(NULL);
        results_add_bare(&report->standard_output, line, record);
        write_whole(report, STDOUT_FILENO, line);
    } else if (report->options.markdown) {
        g_autoptr(GString) block = g_string_new(NULL);
        fold_text_append_markdown(block, record);
        write_whole(report, STDOUT_FILENO, block);
    } else if (record_standing(record) == STANDING_KNOWN && !style.verbose) {
        text_append_known(prose, style, record);
    } else {
        text_append_styled(prose, style, record);
    }
    text_append_warning(prose, record);
}

void report_event(void *context, const Event *event) {
    Report *report = context;
    g_autoptr(GString) prose = g_string_new(NULL);
    if (report->baseline)
        baseline_compare(report->baseline, event);
    Severity severity = event->kind == EVENT_RECORD
                            ? policy_severity(&report->options.policy, event->record)
                            : SEVERITY_NONE;
    report->severities[severity]++;
    report->unchanged += event->kind == EVENT_UNCHANGED;
    report->unpaired += event->kind == EVENT_UNPAIRED;
    report->skipped += event->kind == EVENT_SKIPPED;
    report->fixed += event->kind == EVENT_FIXED;
    report->errors += event->kind == EVENT_ERROR;
    outputs_add(&report->outputs, event, severity);

    if (event->kind == EVENT_RECORD) {
        take_record(report, event->record, prose);
    } else if (event->kind == EVENT_ERROR) {
        g_autofree char *message = g_strchomp(g_strdup(event->text));
        fprintf(stderr, "assay: %s\n", message);
    } else if (event->kind != EVENT_UNCHANGED) {
        style_append_line(prose, (TextStyle){0}, INK_PLAIN, "%s: %s", event_spelling(event->kind),
                          event->text);
    }
    if (report->options.github)
        github_append_annotation(prose, event, severity);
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

static void finish_baseline(Report *report) {
    bool has_run = report->records + report->unchanged > 0;
    bool is_whole = !report->is_partial && report->errors == 0;
    if (has_run)
        baseline_conclude(report->baseline, is_whole, report_event, report);
    if (has_run && report->options.updates_baseline &&
        succeeded(report, "--update-baseline: ", baseline_update(report->baseline, is_whole)))
        report->severities[SEVERITY_FAULT] = report->severities[SEVERITY_UNDECIDED] = 0;
    g_clear_pointer(&report->baseline, baseline_free);
}

static void write_comparison(Report *report) {
    unsigned lost = report->standings[STANDING_LOST_PROOF];
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "Against the baseline: %u new, %u known, %u fixed, %u lost proof%s\n",
                    report->standings[STANDING_NEW], report->standings[STANDING_KNOWN],
                    report->fixed, lost, lost == 1 ? "" : "s");
    write_prose(report, line);
}

static void finish_standard_output(Report *report) {
    json_auto_t *totals =
        json_pack("{si si}", "unchanged", report->unchanged, "errors", report->errors);
    g_autoptr(GString) line = g_string_new(NULL);
    results_end_bare(&report->standard_output, line, totals);
    write_whole(report, STDOUT_FILENO, line);
}

ExitCode report_finish(Report *report) {
    bool has_baseline = report->baseline;
    if (has_baseline)
        finish_baseline(report);
    succeeded(report, "", outputs_close(&report->outputs));
    finish_standard_output(report);
    if (report->records + report->unchanged + report->skipped > 0) {
        write_summary(report);
        if (has_baseline)
            write_comparison(report);
    }
    if (report->severities[SEVERITY_FAULT] > 0)
        return EXIT_FAULT;
    if (report->errors > 0)
        return EXIT_ERROR;
    return report->severities[SEVERITY_UNDECIDED] > 0 ? EXIT_UNDECIDED : EXIT_PASSED;
}
