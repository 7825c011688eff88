#include "checker/cli/each_pass.h"

#include "checker/cli/trail.h"
#include "checker/steps/recording.h"

#include <errno.h>
#include <stdio.h>

typedef struct {
    Task task;
    Product ordinary;
    int log;
} Rerun;

int each_pass_open_log(const char *file, Place place) {
    int log = scratch_file();
    if (log < 0)
        place_add_note(place, EVENT_ERROR, "%s: cannot make a file in %s for its steps: %s", file,
                       g_get_tmp_dir(), g_strerror(errno));
    return log;
}

static void dump_input(const Rerun *rerun, const char *heading) {
    g_autofree char *text = text_of_bytes(rerun->ordinary.source);
    dprintf(rerun->log, "%s%s\n", heading, text);
}

static bool gives_same_output(const Rerun *rerun, GBytes *output) {
    const Recipe *recipe = rerun->task.recipe;
    g_autoptr(GBytes) target = recipe->optimiser.driver->take(&recipe->input, output, false);
    return g_bytes_equal(target, rerun->ordinary.target);
}

// The messages of the index are a warning, or empty.
static GBytes *record_steps(const void *data) {
    const Rerun *rerun = data;
    const Recipe *recipe = rerun->task.recipe;
    bool succeeds = rerun->ordinary.kind == PRODUCT_TEXTS;
    g_auto(GStrv) argv = optimiser_arguments(&recipe->optimiser, recipe->options.passes, NULL);
    const Driver *driver = recipe->optimiser.driver;
    g_autofree char *unreadable = NULL;
    g_autoptr(GBytes) input = driver->feed(&recipe->optimiser, &recipe->input, &unreadable);
    if (driver->first_heading)
        dump_input(rerun, driver->first_heading);
    Recording recording = {argv,
                           .release = recipe->optimiser.release,
                           .plugin = rerun->task.session->options->step_plugin,
                           .input = input,
                           .setting.errors = rerun->log,
                           .limits = recipe->options.limits,
                           .driver = driver};
    recording.limits.seconds *= succeeds ? RECORDING_SLOWDOWN : 1;
    g_auto(ProcessResult) result = {0};
    StepIndex index = recording_make(&recording, &result);
    g_clear_pointer(&index.error, g_free);
    *index.messages = '\0';
    if (succeeds && !ending_is_exit(result.ending, 0)) {
        index.error = recording_failure(&recording, &result);
    } else if (succeeds && !gives_same_output(rerun, result.output)) {
        g_free(index.messages);
        index.messages = g_strdup("the optimiser gave other output when its steps were recorded");
    }
    return step_index_pack(&index);
}

static void finish_recording(void *data, const WorkerResult *result, Place place) {
    g_autofree Rerun *rerun = data;
    Task *task = &rerun->task;
    Trail trail = {task->session, json_copy(task->origin), g_new0(char *, 2), .log = rerun->log,
                   .recipe = recipe_ref(task->recipe)};
    trail.paths[0] = recording_path(rerun->log);
    if (result->reply)
        trail.index = step_index_unpack(result->reply);
    else
        place_add_record(place, validate_lost_file(task->origin, result));
    if (trail.index.messages && *trail.index.messages)
        place_add_note(place, EVENT_WARNING, "%s: %s", task->recipe->input.path,
                       trail.index.messages);
    // Without steps, this counts the unchanged functions; after a failure, it reports that.
    bool needs_whole = step_index_count(&trail.index) == 0 || rerun->ordinary.kind != PRODUCT_TEXTS;
    if (needs_whole)
        g_clear_pointer(&trail.index.gap, g_free);
    trail_add(trail, place);
    if (needs_whole)
        task_report(task, &rerun->ordinary, 0, place);
    product_clear(&rerun->ordinary);
    task_clear(task);
}

void each_pass_add(Task task, Product product, Place place) {
    Rerun rerun = {task, product, each_pass_open_log(task.recipe->input.path, place)};
    if (rerun.log >= 0) {
        place_add_job(
            place, (Job){record_steps, finish_recording, .data = g_memdup2(&rerun, sizeof rerun)});
    } else {
        product_clear(&product);
        task_clear(&task);
    }
}
