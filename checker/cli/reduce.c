// assay reduce: a worker shrinks the input and keeps the output file up to date, while this process
// waits for it or for an interruption.
#include "checker/reduce/reduce.h"
#include "checker/cli/reducer.h"
#include "checker/cli/save.h"
#include "checker/reduce/regression.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

static const double SECONDS_BETWEEN_PROGRESS = 1;

typedef struct {
    const Session *session;
    Input source, target; // the target is zero unless a pair is in two files
    SavedPair saved;
    Scratch scratch;
    sigset_t interruptions;
} Task;

typedef struct {
    const Task *task;
    double start, last_shown;
    char *error; // from writing the output
} Progress;

static const char *objection(const Options *options) {
    guint count = g_strv_length(options->files);
    const char *pipeline = optimiser_pipeline(&options->optimiser);
    if (pipeline ? count != 1 : count != 1 && count != 2)
        return "reduce takes --passes P or --command LINE and one FILE, or a pair as check does";
    if (!options->output)
        return "reduce needs a file to write, as in -o reduced.ll";
    // It is replaced at each step, which a device or a pipe would not survive.
    if (strcmp(options->output, "-") == 0 ||
        (g_file_test(options->output, G_FILE_TEST_EXISTS) &&
         !g_file_test(options->output, G_FILE_TEST_IS_REGULAR)))
        return "-o takes a regular file";
    if (options->save_folder || report_needs_records(&options->report))
        return "reduce writes no records; --json, --html, --save and the like are for check and "
               "run";
    if (pipeline)
        return RUN_COMMAND.objection(options);
    return options->check_lines || options->optimiser.plugins
               ? "--check-lines and --plugin need --passes"
               : NULL;
}

static GString *print_best(const Task *task, const Reduction *reduction) {
    const Case *best = &reduction->best;
    if (best->passes)
        return regression_print(reduction, task->session->options->check_lines);
    json_auto_t *summary = json_pack("{ss sO sO sO*}", "file", "the pair below", "verdict",
                                     json_object_get(best->fault, "verdict"), "message",
                                     json_object_get(best->fault, "message"), "function",
                                     json_object_get(best->fault, "function"));
    return save_print(&task->session->validator,
                      (SavedPair){.source = best->source, .target = best->target}, summary);
}

static void write_best(Progress *progress, const Reduction *reduction) {
    g_autoptr(GString) text = print_best(progress->task, reduction);
    g_autoptr(GError) error = NULL;
    // An end between the temporary file and its renaming would leave that file behind.
    sigset_t before;
    sigprocmask(SIG_BLOCK, &progress->task->interruptions, &before);
    g_file_set_contents_full(progress->task->session->options->output, text->str, (gssize)text->len,
                             G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error);
    sigprocmask(SIG_SETMASK, &before, NULL);
    g_free(progress->error);
    progress->error = error ? g_strdup(error->message) : NULL;
}

static void observe(const Reduction *reduction, bool improved, void *data) {
    Progress *progress = data;
    if (improved)
        write_best(progress, reduction);
    double now = clock_now();
    if (progress->error || now < progress->last_shown + SECONDS_BETWEEN_PROGRESS)
        return;
    progress->last_shown = now;
    fprintf(stderr, "%4.0f s  %-11s  %u instructions after %u tests\n", now - progress->start,
            reduction->phase, reduction->best.instructions, reduction->tests);
}

static char *start(const Task *task, Reduction *reduction) {
    if (optimiser_pipeline(&task->session->options->optimiser))
        return reduce_start_input(reduction, &task->source);
    if (task->saved.source)
        return reduce_start_pair(reduction, &(Input){task->source.path, task->saved.source},
                                 &(Input){task->source.path, task->saved.target});
    return reduce_start_pair(reduction, &task->source, &task->target);
}

// The reply is a letter, then a line: 'E' for an error, or 'R' for the result.
static char *reduce_and_describe(const Task *task, Reduction *reduction, Progress *progress) {
    const Optimiser *optimiser = &task->session->optimiser;
    g_autofree char *program = reducer_find(optimiser);
    if (!program)
        return g_strdup_printf("Ethere is no %s beside %s", optimiser->driver->reducer,
                               optimiser->path);
    g_autofree char *error = start(task, reduction);
    if (error || progress->error)
        return g_strconcat("E", error ? error : progress->error, NULL);

    unsigned instructions = reduction->best.instructions;
    g_autofree char *warning =
        reduce_shrink(reduction, &(Delta){program, task->scratch.folder, optimiser});
    if (warning)
        fprintf(stderr, "warning: %s\n", warning);
    if (progress->error)
        return g_strconcat("E", progress->error, NULL);
    const Case *best = &reduction->best;
    return g_strdup_printf("RReduced from %u to %u instructions%s%s, in %s: %s", instructions,
                           best->instructions, best->passes ? " under " : "",
                           best->passes ? best->passes : "", task->session->options->output,
                           record_text(best->fault, "message"));
}

static GBytes *work(const void *data) {
    const Task *task = data;
    sigprocmask(SIG_UNBLOCK, &task->interruptions, NULL);
    Progress progress = {task, .start = clock_now()};
    Reduction reduction = {trial_new(&task->session->optimiser, &task->session->validator),
                           .observe = observe, .data = &progress};
    char *reply = reduce_and_describe(task, &reduction, &progress);
    reduction_clear(&reduction);
    return g_bytes_new_take(reply, strlen(reply) + 1);
}

static void report_result(const WorkerResult *result, Report *report) {
    const char *reply = result->reply ? g_bytes_get_data(result->reply, NULL) : NULL;
    g_autofree char *ending = ending_describe(result->ending, "the reduction");
    if (reply && *reply == 'R')
        printf("%s\n", reply + 1);
    else
        report_error(report, "%s", reply ? reply + 1 : ending);
}

// An interruption stays pending until all is cleared away, and then ends this process as usual.
static void supervise(Task *task, Report *report) {
    sigset_t before;
    sigemptyset(&task->interruptions);
    sigaddset(&task->interruptions, SIGINT);
    sigaddset(&task->interruptions, SIGTERM);
    sigprocmask(SIG_BLOCK, &task->interruptions, &before);
    int signals = signalfd(-1, &task->interruptions, SFD_CLOEXEC);
    Worker *worker = worker_start(work, task, (Limits){0});
    WorkerResult result = {.ending = {ENDING_NOT_STARTED, errno, {0}}};
    struct pollfd sources[] = {{signals, POLLIN, 0},
                               {worker ? worker_descriptor(worker) : -1, POLLIN, 0}};
    if (worker) {
        TEMP_FAILURE_RETRY(poll(sources, G_N_ELEMENTS(sources), -1));
        if (sources[0].revents)
            worker_stop(worker);
        result = worker_finish(worker);
    }
    if (sources[0].revents)
        report_error(report, "interrupted; the smallest failing case so far, if any, is in %s",
                     task->session->options->output);
    else
        report_result(&result, report);
    g_clear_pointer(&result.reply, g_bytes_unref);
    close(signals);
    scratch_close(&task->scratch);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

static char *read_inputs(Task *task, Session *session) {
    char **paths = session->options->files;
    if (!input_read(&task->source, paths[0]))
        return g_strdup_printf("cannot read %s: %s", paths[0], g_strerror(errno));
    if (paths[1] && !input_read(&task->target, paths[1]))
        return g_strdup_printf("cannot read %s: %s", paths[1], g_strerror(errno));
    if (paths[1] || !saved_pair_read(task->source.bytes, &task->saved))
        return NULL;
    if (!optimiser_pipeline(&session->options->optimiser))
        return save_adopt(session, &task->saved, paths[0]);
    g_bytes_unref(task->source.bytes);
    task->source.bytes = g_bytes_ref(task->saved.source);
    return NULL;
}

static void perform(Session *session, Report *report) {
    Task task = {.session = session};
    OptimiserOptions reader = session->options->optimiser;
    g_autofree char *program = NULL, *error = read_inputs(&task, session);
    const Driver *driver = session->optimiser.driver;
    if (!error && driver != &LLVM_DRIVER &&
        (!optimiser_pipeline(&reader) || session->options->check_lines))
        error = g_strdup_printf(
            "for %s, reduce needs --passes or --command, and writes no --check-lines",
            driver->language);
    if (!error && !session->optimiser.path)
        error = reducer_open_reader(session, &reader, &program);
    if (!error)
        error = scratch_open(&task.scratch);
    if (error)
        report_error(report, "%s", error);
    else
        supervise(&task, report);
    saved_pair_clear(&task.saved);
    input_clear(&task.source);
    input_clear(&task.target);
}

const Command REDUCE_COMMAND = {
    .name = "reduce",
    .objection = objection,
    .perform = perform,
};
