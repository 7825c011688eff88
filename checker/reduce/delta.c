#include "checker/reduce/delta.h"

#include "checker/input.h"
#include "checker/jobs/process.h"
#include "checker/jobs/worker.h"
#include "checker/optimiser/messages.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// What the program runs on each candidate. It passes the question on through two named pipes, so
// that no test pays for a new start of assay, and one process knows the best result.
static const char RELAY[] =
    "printf '%s' \"$1\" >question && read -r status <answer && exit \"$status\"\n";

static GBytes *run_program(const void *data) {
    const Delta *delta = data;
    g_autofree char *program = g_canonicalize_filename(delta->program, NULL);
    g_autofree char *folder = g_canonicalize_filename(delta->folder, NULL);
    g_setenv("TMPDIR", folder, TRUE);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, program);
    g_strv_builder_addv(builder, (const char **)delta->optimiser->driver->reducer_arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    Limits limits = {G_MAXINT, .megabytes = delta->optimiser->options->limits.megabytes};
    g_auto(ProcessResult) result = process_run_in(argv, NULL, limits, (ProcessSetting){folder, -1});
    char *cause = ending_is_exit(result.ending, 0) ? g_strdup("") : messages_cause(&result);
    return g_bytes_new_take(cause, strlen(cause) + 1);
}

// For both reading and writing, so that neither end ever sees the other's absence.
static int open_pipe(const Delta *delta, const char *name) {
    g_autofree char *path = g_build_filename(delta->folder, name, NULL);
    return mkfifo(path, 0600) == 0 || errno == EEXIST ? open(path, O_RDWR | O_CLOEXEC) : -1;
}

static bool candidate_fails(const Delta *delta, int questions, DeltaTest test, void *data) {
    // A path fits one write, and so arrives whole.
    char name[PATH_MAX + 1] = {0};
    if (TEMP_FAILURE_RETRY(read(questions, name, PATH_MAX)) <= 0)
        return false;
    g_autofree char *path =
        g_build_filename(g_path_is_absolute(name) ? "/" : delta->folder, name, NULL);
    Input candidate = {0};
    bool fails = input_read(&candidate, path) && test(candidate.bytes, data);
    input_clear(&candidate);
    return fails;
}

static char *serve(const Delta *delta, int questions, int answers, DeltaTest test, void *data) {
    Worker *worker = worker_start(run_program, delta, (Limits){0});
    if (!worker)
        return g_strdup(g_strerror(errno));
    struct pollfd sources[] = {{questions, POLLIN, 0}, {worker_descriptor(worker), POLLIN, 0}};
    while (TEMP_FAILURE_RETRY(poll(sources, G_N_ELEMENTS(sources), -1)) > 0 &&
           !sources[1].revents) {
        int interesting = delta->optimiser->driver->interesting_status;
        dprintf(answers, "%d\n",
                candidate_fails(delta, questions, test, data) ? interesting : !interesting);
    }
    WorkerResult result = worker_finish(worker);
    g_autoptr(GBytes) reply = result.reply;
    if (!reply)
        return ending_describe(result.ending, "its worker");
    const char *cause = g_bytes_get_data(reply, NULL);
    return *cause ? g_strdup(cause) : NULL;
}

static bool write_file(const Delta *delta, const char *name, GBytes *contents, GError **error) {
    g_autofree char *path = g_build_filename(delta->folder, name, NULL);
    return g_file_set_contents(path, g_bytes_get_data(contents, NULL),
                               (gssize)g_bytes_get_size(contents), error);
}

char *delta_run(const Delta *delta, GBytes *module, DeltaTest test, void *data) {
    char *unreadable = NULL;
    g_autoptr(GBytes) input =
        delta->optimiser->driver->feed(delta->optimiser, &(Input){"-", module}, &unreadable);
    g_autoptr(GBytes) relay = g_bytes_new_static(RELAY, strlen(RELAY));
    g_autoptr(GError) error = NULL;
    if (!input)
        return unreadable;
    if (!write_file(delta, "input", input, &error) || !write_file(delta, "relay", relay, &error))
        return g_strdup(error->message);
    int questions = open_pipe(delta, "question"), answers = open_pipe(delta, "answer");
    char *cause = questions < 0 || answers < 0 ? g_strdup(g_strerror(errno))
                                               : serve(delta, questions, answers, test, data);
    close(questions);
    close(answers);
    return cause;
}
