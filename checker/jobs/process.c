#include "checker/jobs/process.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    STREAM_COUNT = 3
};

static const double LIMIT_CHECK_SECONDS = 0.01;

static sigset_t child_signal(void) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGCHLD);
    return set;
}

static void prepare_child(void *data) {
    const Limits *limits = data;
    sigset_t set = child_signal();
    sigprocmask(SIG_UNBLOCK, &set, NULL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // Its output is held in memory.
    rlim_t bytes = (rlim_t)limits->megabytes << 20;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
}

// Descendants count, because the program may be a script that starts the real one.
static guint64 resident_pages(guint64 pid) {
    g_autofree char *memory_path = g_strdup_printf("/proc/%" G_GUINT64_FORMAT "/statm", pid);
    g_autofree char *children_path = g_strdup_printf(
        "/proc/%" G_GUINT64_FORMAT "/task/%" G_GUINT64_FORMAT "/children", pid, pid);
    g_autofree char *memory = NULL, *children = NULL;
    guint64 pages = 0;
    if (g_file_get_contents(memory_path, &memory, NULL, NULL))
        pages = g_ascii_strtoull(memory + strcspn(memory, " "), NULL, 10);
    if (g_file_get_contents(children_path, &children, NULL, NULL)) {
        char *rest = children;
        for (guint64 child; (child = g_ascii_strtoull(rest, &rest, 10)) != 0;)
            pages += resident_pages(child);
    }
    return pages;
}

static Ending stop(pid_t pid, EndingKind why, Limits limits) {
    kill(pid, SIGKILL);
    TEMP_FAILURE_RETRY(waitpid(pid, NULL, 0));
    return (Ending){why, 0, limits};
}

static Ending supervise(pid_t pid, Limits limits) {
    sigset_t set = child_signal();
    struct timespec interval = clock_span(LIMIT_CHECK_SECONDS);
    double deadline = clock_now() + limits.seconds;
    guint64 page_limit = ((guint64)limits.megabytes << 20) / (guint64)getpagesize();
    int status = 0;
    while (waitpid(pid, &status, WNOHANG) == 0) {
        if (clock_now() > deadline)
            return stop(pid, ENDING_OUT_OF_TIME, limits);
        if (resident_pages((guint64)pid) > page_limit)
            return stop(pid, ENDING_OUT_OF_MEMORY, limits);
        sigtimedwait(&set, NULL, &interval);
    }
    return ending_from_wait_status(status, limits);
}

static int spawn_errno(const GError *error) {
    switch (error->code) {
    case G_SPAWN_ERROR_NOENT:
        return ENOENT;
    case G_SPAWN_ERROR_ACCES:
        return EACCES;
    case G_SPAWN_ERROR_FORK:
        return EAGAIN;
    default:
        return ENOEXEC;
    }
}

static Ending spawn_and_wait(char **argv, const int streams[STREAM_COUNT], Limits limits,
                             ProcessSetting setting) {
    // Blocked from before the start, so that the end of the program cannot be missed.
    sigset_t set = child_signal(), before;
    sigprocmask(SIG_BLOCK, &set, &before);
    g_autoptr(GError) error = NULL;
    GPid pid;
    bool started = g_spawn_async_with_fds(
        setting.folder, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, prepare_child, &limits, &pid,
        streams[STDIN_FILENO], streams[STDOUT_FILENO],
        setting.errors >= 0 ? setting.errors : streams[STDERR_FILENO], &error);
    Ending ending =
        started ? supervise(pid, limits) : (Ending){ENDING_NOT_STARTED, spawn_errno(error), limits};
    sigprocmask(SIG_SETMASK, &before, NULL);
    return ending;
}

static bool fill_stream(int stream, GBytes *contents) {
    size_t size = 0;
    const char *bytes = contents ? g_bytes_get_data(contents, &size) : NULL;
    for (size_t done = 0; done < size;) {
        ssize_t count = pwrite(stream, bytes + done, size - done, (off_t)done);
        if (count <= 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

int process_file_with(GBytes *contents) {
    int file = memfd_create("assay", MFD_CLOEXEC);
    if (file < 0 || fill_stream(file, contents))
        return file;
    close(file);
    return -1;
}

bool process_refill_input(GBytes *contents) {
    int copy = process_file_with(contents);
    if (copy < 0)
        return false;
    dup2(copy, STDIN_FILENO);
    close(copy);
    return true;
}

static GBytes *stream_contents(int stream) {
    g_autoptr(GByteArray) contents = g_byte_array_new();
    guint8 part[1 << 16];
    for (ssize_t count;
         (count = pread(stream, part, sizeof part, contents->len)) > 0 && contents->len < G_MAXINT;)
        g_byte_array_append(contents, part, (guint)count);
    return g_byte_array_free_to_bytes(g_steal_pointer(&contents));
}

ProcessResult process_run(char **argv, GBytes *input, Limits limits) {
    return process_run_in(argv, input, limits, (ProcessSetting){NULL, -1});
}

ProcessResult process_run_in(char **argv, GBytes *input, Limits limits, ProcessSetting setting) {
    // Files in memory need no pumping, as pipes would, and vanish with the last process.
    int streams[STREAM_COUNT];
    bool ready = true;
    for (int i = 0; i < STREAM_COUNT; i++)
        ready &= (streams[i] = process_file_with(i == STDIN_FILENO ? input : NULL)) >= 0;
    ProcessResult result = {0};
    if (ready)
        result.ending = spawn_and_wait(argv, streams, limits, setting);
    else
        result.ending = (Ending){ENDING_NOT_STARTED, errno, limits};

    result.output = stream_contents(streams[STDOUT_FILENO]);
    g_autoptr(GBytes) errors = stream_contents(streams[STDERR_FILENO]);
    size_t size;
    const char *text = g_bytes_get_data(errors, &size);
    result.errors = g_utf8_make_valid(size ? text : "", (gssize)size);
    for (int i = 0; i < STREAM_COUNT; i++)
        close(streams[i]);
    return result;
}

void process_result_clear(ProcessResult *result) {
    g_clear_pointer(&result->output, g_bytes_unref);
    g_clear_pointer(&result->errors, g_free);
}

static void append_word(GString *line, const char *word) {
    static const char plain[] = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+,-./:=@_";
    bool needs_quotes = !*word || word[strspn(word, plain)];
    g_autofree char *written = needs_quotes ? g_shell_quote(word) : g_strdup(word);
    g_string_append_printf(line, "%s%s", line->len ? " " : "", written);
}

char *process_command_line(char **argv, const char *input_path) {
    GString *line = g_string_new(NULL);
    for (char **word = argv; *word; word++)
        append_word(line, *word);
    if (strcmp(input_path, "-") != 0) {
        g_string_append(line, " <");
        append_word(line, input_path);
    }
    return g_string_free(line, FALSE);
}
