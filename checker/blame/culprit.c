#include "checker/blame/culprit.h"

#include "checker/blame/timeline.h"
#include "checker/jobs/process.h"
#include "checker/optimiser/driver.h"
#include "checker/optimiser/llvm/stages.h"
#include "checker/optimiser/messages.h"
#include "checker/optimiser/selection.h"
#include "checker/report/record.h"

#include <signal.h>
#include <string.h>

Trial inquest_trial(const Inquest *inquest, const char *function, char *names[2]) {
    Trial trial = inquest->trial;
    names[0] = (char *)function;
    names[1] = NULL;
    trial.functions = names;
    trial.whole_file = !inquest->function;
    return trial;
}

char **bisection_flags(unsigned step, const void *unused G_GNUC_UNUSED) {
    char **flags = g_new0(char *, 2);
    flags[0] = g_strdup_printf("-opt-bisect-limit=%u", step);
    return flags;
}

static ProcessResult run_with(const Inquest *inquest, const char *const *flags) {
    const Optimiser *optimiser = inquest->trial.optimiser;
    g_auto(GStrv) argv = optimiser_arguments(optimiser, optimiser->options->passes, flags);
    return process_run(argv, inquest->input->bytes, optimiser->options->limits);
}

static Product text_state(GBytes *text) {
    return (Product){PRODUCT_TEXTS, .target = g_bytes_ref(text)};
}

static Product crashed_state(const ProcessResult *run) {
    return (Product){PRODUCT_CRASH, .message = ending_describe(run->ending, "The optimiser"),
                     .output = messages_digest(run->errors)};
}

static bool has_crashed(const ProcessResult *run) {
    return !ending_is_exit(run->ending, 0) && !messages_reject_output(run->errors);
}

// After a crash, the function to watch is the one that the last pass died on.
static const char *function_to_watch(const Inquest *inquest, const GArray *stages,
                                     const ProcessResult *run) {
    if (inquest->function || !has_crashed(run))
        return inquest->function;
    return g_array_index(stages, Stage, stages->len - 1).function;
}

static Culprit search(const Inquest *inquest, Timeline *timeline, const GArray *stages) {
    unsigned step;
    timeline_set(timeline, 0, text_state(inquest->source));
    json_t *fault = timeline_search(timeline, 0, stages->len, inquest->deadline, &step);
    if (!fault)
        return (Culprit){0};
    const Stage *stage = &g_array_index(stages, Stage, step - 1);
    const char *function = record_text(fault, "function");
    GBytes *after = timeline_state(timeline, step)->target;
    return (Culprit){.fault = fault,
                     .name = g_strdup(stage->name),
                     .function = g_strdup(function ? function : stage->function),
                     .step = step,
                     .steps = stages->len,
                     .before = g_bytes_ref(timeline_state(timeline, step - 1)->target),
                     .after = after ? g_bytes_ref(after) : NULL,
                     .before_command = timeline_command(timeline, step - 1),
                     .command = timeline_command(timeline, step)};
}

Culprit culprit_by_bisection(const Inquest *inquest) {
    g_auto(ProcessResult) run = run_with(inquest, (const char *[]){FLAG_ANNOUNCE_OPTIONAL, NULL});
    g_autoptr(GArray) stages = stages_parse(run.errors);
    if (stages->len == 0)
        return (Culprit){0};
    char *names[2];
    Trial trial = inquest_trial(inquest, function_to_watch(inquest, stages, &run), names);
    g_autoptr(Timeline) timeline = timeline_new(&trial, inquest->input, bisection_flags, NULL);
    if (ending_is_exit(run.ending, 0))
        timeline_set(timeline, stages->len, text_state(run.output));
    else if (has_crashed(&run))
        timeline_set(timeline, stages->len, crashed_state(&run));
    return search(inquest, timeline, stages);
}

Culprit culprit_by_prefixes(const Inquest *inquest) {
    const Optimiser *optimiser = inquest->trial.optimiser;
    g_autofree char *pipeline = optimiser->driver->expand(optimiser, optimiser->options->passes);
    g_auto(GStrv) passes = selection_passes(pipeline);
    g_autoptr(GArray) stages = stages_new();
    for (char **pass = passes; *pass; pass++)
        g_array_append_vals(stages, &(Stage){.name = g_strdup(*pass)}, 1);
    char *names[2];
    Trial trial = inquest_trial(inquest, inquest->function, names);
    g_autoptr(Timeline) timeline =
        timeline_of_prefixes(&trial, inquest->input, &inquest->runnable, pipeline);
    return search(inquest, timeline, stages);
}

// The lines that end a dump. No line of IR starts like them.
static bool is_announcement(const char *line) {
    line += strspn(line, " ");
    return g_str_has_prefix(line, "Running ") || g_str_has_prefix(line, "Invalidating ") ||
           g_str_has_prefix(line, "Clearing ") || g_str_has_prefix(line, "Skipping ") ||
           g_str_has_prefix(line, "*** IR ");
}

// Gives a module for each stage, and before them the source. Stages without a dump changed nothing.
static GPtrArray *read_dumps(const char *errors, GBytes *source, GArray *stages) {
    GPtrArray *modules = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add(modules, g_bytes_ref(source));
    const char *dump = NULL;
    for (const char *rest = errors;; rest += *rest != '\0') {
        g_autofree char *line = g_strndup(rest, strcspn(rest, "\n"));
        if (dump && (!*rest || is_announcement(line) || g_str_has_prefix(line, "LLVM ERROR"))) {
            g_ptr_array_remove_index(modules, modules->len - 1);
            g_ptr_array_add(modules, g_bytes_new(dump, (size_t)(rest - dump)));
            dump = NULL;
        }
        if (!*rest)
            return modules;
        rest += strlen(line);
        if (stages_add_line(stages, line))
            g_ptr_array_add(modules, g_bytes_ref(modules->pdata[modules->len - 1]));
        else if (stages->len > 0 && *rest && g_str_has_prefix(line, "*** IR Dump After"))
            dump = rest + 1;
    }
}

Culprit culprit_by_dumps(const Inquest *inquest) {
    g_auto(ProcessResult) run =
        run_with(inquest, (const char *[]){FLAG_ANNOUNCE_ALL, "-print-changed=quiet",
                                           "-print-module-scope", "-disable-verify", NULL});
    g_autoptr(GArray) stages = stages_new();
    g_autoptr(GPtrArray) modules = read_dumps(run.errors, inquest->source, stages);
    if (stages->len == 0)
        return (Culprit){0};
    char *names[2];
    Trial trial = inquest_trial(inquest, function_to_watch(inquest, stages, &run), names);
    g_autoptr(Timeline) timeline = timeline_new(&trial, inquest->input, NULL, NULL);
    for (guint i = 1; i < modules->len; i++)
        timeline_set(timeline, i, text_state(modules->pdata[i]));
    // Dumping alone can run past the limits, so that is no pass's fault.
    if (run.ending.kind == ENDING_SIGNAL ? run.ending.code != SIGXFSZ
                                         : run.ending.kind == ENDING_EXIT && run.ending.code != 0)
        timeline_set(timeline, stages->len, crashed_state(&run));
    Culprit culprit = search(inquest, timeline, stages);
    culprit.step = culprit.steps = 0;
    return culprit;
}

void culprit_clear(Culprit *culprit) {
    json_decref(culprit->fault);
    g_free(culprit->name);
    g_free(culprit->function);
    g_bytes_unref(culprit->before);
    g_bytes_unref(culprit->after);
    g_free(culprit->before_command);
    g_free(culprit->command);
    *culprit = (Culprit){0};
}
