#include "checker/jobs/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    STATUS_OUT_OF_MEMORY = 90,
    STATUS_SYSTEM_FAILURE = 91
};

// A process can touch some ten megabytes of new memory in this time.
static const double MEMORY_CHECK_SECONDS = 0.005;

struct Worker {
    pid_t pid;
    int pipe;
    Limits limits;
    double start;
    GByteArray *reply;
    bool sends_drafts;
};

static void require(bool succeeded) {
    if (!succeeded) {
        perror("assay: worker");
        _exit(STATUS_SYSTEM_FAILURE);
    }
}

static void handle_signal(int number, void (*handler)(int, siginfo_t *, void *)) {
    struct sigaction action = {.sa_sigaction = handler, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    require(sigaction(number, &action, NULL) == 0 && sigprocmask(SIG_UNBLOCK, &only, NULL) == 0);
}

static void kill_own_group(int number G_GNUC_UNUSED, siginfo_t *info G_GNUC_UNUSED,
                           void *context G_GNUC_UNUSED) {
    kill(-getpid(), SIGKILL);
}

static void end_with_parent(pid_t parent) {
    require(setpgid(0, 0) == 0);
    handle_signal(SIGTERM, kill_own_group);
    require(prctl(PR_SET_PDEATHSIG, SIGTERM) == 0);
    if (getppid() != parent)
        _exit(STATUS_SYSTEM_FAILURE);
}

static int peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (int)(usage.ru_maxrss / 1024);
}

static void check_memory(int number G_GNUC_UNUSED, siginfo_t *info, void *context G_GNUC_UNUSED) {
    if (info->si_code == SI_TIMER && peak_megabytes() > info->si_value.sival_int)
        _exit(STATUS_OUT_OF_MEMORY);
}

static void signal_every(clockid_t clock, double seconds, int number, int value) {
    struct sigevent event = {
        .sigev_notify = SIGEV_SIGNAL, .sigev_signo = number, .sigev_value.sival_int = value};
    struct itimerspec times = {.it_value = clock_span(seconds), .it_interval = clock_span(seconds)};
    timer_t timer;
    require(timer_create(clock, &event, &timer) == 0 && timer_settime(timer, 0, &times, NULL) == 0);
}

static void impose_limits(Limits limits) {
    require(setrlimit(RLIMIT_CORE, &(struct rlimit){0}) == 0);
    if (limits.seconds > 0)
        signal_every(limits.counts_processor ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC,
                     limits.seconds, SIGKILL, 0);
    if (limits.megabytes > 0) {
        handle_signal(SIGALRM, check_memory);
        // What it shares with its parent is not its own.
        signal_every(CLOCK_MONOTONIC, MEMORY_CHECK_SECONDS, SIGALRM,
                     peak_megabytes() + (int)limits.megabytes);
    }
}

static void send_reply(int pipe, GBytes *reply) {
    size_t size;
    const char *bytes = g_bytes_get_data(reply, &size);
    for (size_t sent = 0; sent < size;) {
        ssize_t count = TEMP_FAILURE_RETRY(write(pipe, bytes + sent, size - sent));
        require(count > 0);
        sent += (size_t)count;
    }
}

void worker_send_draft(const Channel *channel, GBytes *draft) {
    send_reply(channel->pipe, draft);
}

Worker *worker_start(Work work, const void *data, Limits limits) {
    return worker_start_with_channel(work, data, limits, NULL);
}

Worker *worker_start_with_channel(Work work, const void *data, Limits limits, Channel *channel) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return NULL;
    double start = clock_now();
    pid_t parent = getpid(), pid = fork();
    if (pid == 0) {
        end_with_parent(parent);
        impose_limits(limits);
        // Standard output holds the records and nothing else.
        dup2(STDERR_FILENO, STDOUT_FILENO);
        if (channel)
            channel->pipe = ends[1];
        send_reply(ends[1], work(data));
        _exit(0);
    }
    int fork_error = errno;
    close(ends[1]);
    if (pid < 0) {
        close(ends[0]);
        errno = fork_error;
        return NULL;
    }
    Worker *worker = g_new(Worker, 1);
    *worker = (Worker){pid, ends[0], limits, start, g_byte_array_new(), channel != NULL};
    return worker;
}

int worker_descriptor(const Worker *worker) {
    return worker->pipe;
}

bool worker_receive(Worker *worker) {
    guint8 part[1 << 16];
    ssize_t count = TEMP_FAILURE_RETRY(read(worker->pipe, part, sizeof part));
    if (count > 0)
        g_byte_array_append(worker->reply, part, (guint)count);
    return count > 0;
}

void worker_stop(const Worker *worker) {
    kill(worker->pid, SIGTERM);
}

static int reap_with_group(pid_t pid, double *processor_seconds) {
    // Until the worker is reaped, no other group can take its id.
    siginfo_t info;
    TEMP_FAILURE_RETRY(waitid(P_PID, (id_t)pid, &info, WEXITED | WNOWAIT));
    kill(-pid, SIGKILL);
    int status = W_EXITCODE(STATUS_SYSTEM_FAILURE, 0);
    struct rusage usage = {0};
    TEMP_FAILURE_RETRY(wait4(pid, &status, 0, &usage));
    *processor_seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
    return status;
}

WorkerResult worker_finish(Worker *worker) {
    while (worker_receive(worker))
        continue;
    close(worker->pipe);
    Limits limits = worker->limits;
    double processor_seconds;
    Ending ending =
        ending_from_wait_status(reap_with_group(worker->pid, &processor_seconds), limits);
    double seconds = clock_now() - worker->start;
    if (ending_is_exit(ending, STATUS_OUT_OF_MEMORY))
        ending.kind = ENDING_OUT_OF_MEMORY;
    if (ending.kind == ENDING_SIGNAL && ending.code == SIGKILL && limits.seconds > 0 &&
        seconds >= limits.seconds)
        ending.kind = ENDING_OUT_OF_TIME;

    GBytes *reply = g_byte_array_free_to_bytes(worker->reply);
    if ((!ending_is_exit(ending, 0) && !worker->sends_drafts) || g_bytes_get_size(reply) == 0)
        g_clear_pointer(&reply, g_bytes_unref);
    g_free(worker);
    return (WorkerResult){reply, ending, seconds, processor_seconds};
}

WorkerResult worker_run(Work work, const void *data, Limits limits) {
    Worker *worker = worker_start(work, data, limits);
    if (!worker)
        return (WorkerResult){.ending = {ENDING_NOT_STARTED, errno, limits}};
    return worker_finish(worker);
}
