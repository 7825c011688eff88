#include "checker/reduce/delta.h"

#include "checker/input.h"
#include "checker/jobs/process.h"
#include "checker/jobs/worker.h"
#include "checker/optimiser/messages.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// What llvm-reduce runs on each candidate. It passes the question on through two named pipes, so
// that no test pays for a new start of assay, and one process knows the best result.
static const char RELAY[] = "printf '%s' \"$2\" >\"$1/question\" && read -r status <\"$1/answer\" "
                            "&& exit \"$status\"";

static GBytes *run_program(const void *data) {
    const Delta *delta = data;
    g_autofree char *script = g_strconcat("--test-arg=", RELAY, NULL);
    g_autofree char *folder = g_strconcat("--test-arg=", delta->folder, NULL);
    g_autofree char *input = g_build_filename(delta->folder, "input.ll", NULL);
    g_setenv("TMPDIR", delta->folder, TRUE);
    char *argv[] = {(char *)delta->program,
                    "--test=/bin/sh",
                    "--test-arg=-c",
                    script,
                    "--test-arg=relay",
                    folder,
                    "--in-place",
                    input,
                    NULL};
    g_auto(ProcessResult) result =
        process_run(argv, NULL, (Limits){G_MAXINT, .megabytes = delta->megabytes});
    char *cause = ending_is_exit(result.ending, 0) ? g_strdup("") : messages_cause(&result);
    return g_bytes_new_take(cause, strlen(cause) + 1);
}

// For both reading and writing, so that neither end ever sees the other's absence.
static int open_pipe(const Delta *delta, const char *name) {
    g_autofree char *path = g_build_filename(delta->folder, name, NULL);
    return mkfifo(path, 0600) == 0 || errno == EEXIST ? open(path, O_RDWR | O_CLOEXEC) : -1;
}

static void answer_question(int questions, int answers, DeltaTest test, void *data) {
    // A path fits one write, and so arrives whole.
    char path[PATH_MAX + 1] = {0};
    Input candidate = {0};
    bool fails = TEMP_FAILURE_RETRY(read(questions, path, PATH_MAX)) > 0 &&
                 input_read(&candidate, path) && test(candidate.bytes, data);
    input_clear(&candidate);
    TEMP_FAILURE_RETRY(write(answers, fails ? "0\n" : "1\n", 2));
}

static char *serve(const Delta *delta, int questions, int answers, DeltaTest test, void *data) {
    Worker *worker = worker_start(run_program, delta, (Limits){0});
    if (!worker)
        return g_strdup(g_strerror(errno));
    struct pollfd sources[] = {{questions, POLLIN, 0}, {worker_descriptor(worker), POLLIN, 0}};
    while (TEMP_FAILURE_RETRY(poll(sources, G_N_ELEMENTS(sources), -1)) > 0 && !sources[1].revents)
        answer_question(questions, answers, test, data);
    WorkerResult result = worker_finish(worker);
    g_autoptr(GBytes) reply = result.reply;
    if (!reply)
        return ending_describe(result.ending, "its worker");
    const char *cause = g_bytes_get_data(reply, NULL);
    return *cause ? g_strdup(cause) : NULL;
}

char *delta_run(const Delta *delta, GBytes *module, DeltaTest test, void *data) {
    g_autofree char *input = g_build_filename(delta->folder, "input.ll", NULL);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(input, g_bytes_get_data(module, NULL),
                             (gssize)g_bytes_get_size(module), &error))
        return g_strdup(error->message);
    int questions = open_pipe(delta, "question"), answers = open_pipe(delta, "answer");
    char *cause = questions < 0 || answers < 0 ? g_strdup(g_strerror(errno))
                                               : serve(delta, questions, answers, test, data);
    close(questions);
    close(answers);
    return cause;
}
