#include "checker/cli/exec.h"

#include "checker/explain/execute.h"
#include "checker/input.h"
#include "checker/jobs/worker.h"
#include "checker/optimiser/driver.h"
#include "checker/pairs/saved.h"
#include "checker/reading.h"
#include "checker/report/counterexample_record.h"
#include "checker/report/trace_text.h"
#include "ir/llvm/reader.h"
#include "ir/verify.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const END_SPELLINGS[] = {
#define X(enumerator, spelling) [enumerator] = spelling,
    EXECUTION_ENDS(X)
#undef X
};

typedef struct {
    const Options *options;
    Input input;
} Request;

static Execution refusal(const char *text) {
    return (Execution){EXECUTION_REFUSED, .text = text};
}

// Without a name, the only definition.
static const Function *find_function(const Module *module, const char *name, bool after_arrow) {
    const Function *found = NULL;
    for (uint32_t i = 0; after_arrow && !found && i < module->arrow_pairs.count; i++) {
        const Function *target = module->arrow_pairs.items[i].target;
        if (!name || !strcmp(target->global.address.name, name))
            found = target;
    }
    for (uint32_t i = 0; !after_arrow && i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (!global->function || !global->function->blocks.count ||
            (name && strcmp(global->address.name, name) != 0))
            continue;
        if (found)
            return name ? found : NULL;
        found = global->function;
    }
    return found;
}

static Execution execute_in(Arena *arena, const Module *module, const Options *options,
                            json_t *record) {
    const char *name = options->functions ? options->functions[0] : NULL;
    const Function *function = find_function(module, name, options->after_arrow);
    Diagnostic fault = {0};
    if (!function)
        return refusal(name ? arena_printf(arena, "--function: there is no definition of @%s", name)
                            : "exec needs --function, unless the file has just one definition");
    if (!verify_globals(module, &fault) || !verify_function(function, &fault))
        return refusal(fault.rendered);
    record_set_text(record, "function", function->global.address.name);
    RefineOptions refine = options->refine;
    if (!refine.semantics.llvm_release)
        refine.semantics.llvm_release = LLVM_NEWEST_RELEASE;
    return execute_function(arena, function, options->files + 1, &refine);
}

static Execution execute_request(Arena *arena, const Request *request, json_t *record) {
    const Options *options = request->options;
    char *error = NULL;
    GBytes *text = driver_text_of(&request->input, options->optimiser.program,
                                  options->optimiser.limits, &error);
    if (!text)
        return refusal(error);
    g_auto(SavedPair) saved = {0};
    if (saved_pair_read(text, &saved))
        text = options->after_arrow && saved.target ? saved.target : saved.source;
    // A saved target is a module of its own, with no arrow in it.
    Options chosen = *options;
    chosen.after_arrow &= !saved.target;
    Diagnostic fault = {0};
    const Module *module =
        reading_module_under(&options->refine.semantics, request->input.path, text, &fault);
    return module ? execute_in(arena, module, &chosen, record) : refusal(fault.rendered);
}

static void set_execution(json_t *record, const Execution *execution) {
    record_set_text(record, "end", END_SPELLINGS[execution->end]);
    record_set_text(record, "result", execution->text);
    record_set_text(record, "note", execution->note);
    if (execution->transcript)
        json_object_set_new(record, "trace", transcript_record(execution->transcript));
}

// Runs in a worker, whose memory goes with it.
static GBytes *work(const void *data) {
    const Request *request = data;
    json_t *record = record_origin(request->input.path);
    Execution execution = execute_request(arena_new(), request, record);
    set_execution(record, &execution);
    char *line = record_dump(record);
    return g_bytes_new_static(line, strlen(line));
}

static json_t *run_in_worker(const Request *request) {
    WorkerResult result = worker_run(work, request, request->options->limits);
    g_autoptr(GBytes) reply = result.reply;
    json_t *record =
        reply ? json_loadb(g_bytes_get_data(reply, NULL), g_bytes_get_size(reply), 0, NULL) : NULL;
    if (!record) {
        g_autofree char *why = ending_describe(result.ending, "The run");
        record = record_origin(request->input.path);
        set_execution(record, &(Execution){EXECUTION_UNFINISHED, "does not finish", why, NULL});
    }
    return record;
}

static bool ends_as(const json_t *record, ExecutionEnd end) {
    return !g_strcmp0(record_text(record, "end"), END_SPELLINGS[end]);
}

static void append_text(GString *out, const json_t *record) {
    TextStyle style = {style_allows_colour(STDOUT_FILENO), true};
    const json_t *run = json_object_get(record, "trace");
    const char *function = record_text(record, "function");
    if (record_text(run, "header"))
        style_append_line(out, style, INK_PLAIN, "%s", record_text(run, "header"));
    trace_text_append_path(out, style, run);
    trace_text_append_steps(out, style, run, 0);
    style_append_line(out, style, ends_as(record, EXECUTION_UNDEFINED) ? INK_FAULT : INK_STRONG,
                      "%s%s %s", function ? "@" : "", function ? function : "The function",
                      record_text(record, "result"));
    if (record_text(record, "note"))
        style_append_line(out, style, INK_DOUBT, "%s", record_text(record, "note"));
}

static ExitCode write_record(const json_t *record, bool as_json, Report *report) {
    g_autoptr(GString) out = g_string_new(NULL);
    if (as_json) {
        char *line = record_dump(record);
        g_string_append_printf(out, "%s\n", line);
        free(line);
    } else {
        append_text(out, record);
    }
    if (fputs(out->str, stdout) < 0 || fflush(stdout) != 0) {
        report_error(report, "cannot write the results: %s", g_strerror(errno));
        return EXIT_ERROR;
    }
    return ends_as(record, EXECUTION_DEFINED)     ? EXIT_PASSED
           : ends_as(record, EXECUTION_UNDEFINED) ? EXIT_FAULT
                                                  : EXIT_UNDECIDED;
}

ExitCode exec_execute(const Options *options) {
    Report report = {0};
    Request request = {.options = options};
    if (!options->files[0] || (options->functions && options->functions[1]) ||
        options->optimiser.passes) {
        report_error(&report, "exec takes one FILE, one --function, and then the values");
        return EXIT_ERROR;
    }
    if (!input_read(&request.input, options->files[0])) {
        report_error(&report, "cannot read %s: %s", options->files[0], g_strerror(errno));
        return EXIT_ERROR;
    }
    json_auto_t *record = run_in_worker(&request);
    input_clear(&request.input);
    if (!ends_as(record, EXECUTION_REFUSED))
        return write_record(record, options->report.json, &report);
    report_error(&report, "%s", record_text(record, "result"));
    return EXIT_ERROR;
}
