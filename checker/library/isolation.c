// Leaves the host program behind: its handlers, descriptors, locale and stack.
#include "checker/library/request.h"

#include <errno.h>
#include <fcntl.h>
#include <fenv.h>
#include <locale.h>
#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    ANSWER_DESCRIPTOR = STDERR_FILENO + 1,
    STACK_BYTES = 16 << 20,
    READ_BYTES = 1 << 16,
    SLOWEST_BYTES_PER_SECOND = 1 << 20,
    SPARE_SECONDS = 10
};

static void *serve(void *request) {
    request_serve(request, ANSWER_DESCRIPTOR);
    return NULL;
}

static bool keep_only(int pipe) {
    int kept = fcntl(pipe, F_DUPFD, ANSWER_DESCRIPTOR + 1), nowhere = open("/dev/null", O_RDWR);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(nowhere, standard);
    bool is_kept = dup3(kept, ANSWER_DESCRIPTOR, O_CLOEXEC) >= 0;
    closefrom(ANSWER_DESCRIPTOR + 1);
    return is_kept;
}

// The calling thread's stack may be far too small, so the work gets a thread of its own.
static void become_server(const Request *request, int pipe, pid_t host) {
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, NULL);
    fesetenv(FE_DFL_ENV);
    setlocale(LC_ALL, "C");
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_t thread;
    if (getppid() == host && keep_only(pipe) &&
        pthread_create(&thread, &attributes, serve, (void *)request) == 0)
        pthread_join(thread, NULL);
}

// No handler of the host's may run in the child.
static pid_t start_server(const Request *request, int pipe) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t host = getpid(), server = fork();
    if (server == 0) {
        become_server(request, pipe, host);
        _exit(0);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return server;
}

// Each pair has its own limit; this one bounds the reading, with llvm-dis on both sides.
static int patience_in_milliseconds(const Request *request) {
    double reading =
        (double)(request->source_size + request->target_size) / SLOWEST_BYTES_PER_SECOND;
    return (int)fmin(1000 * (3 * fmax(request->options.timeout, 0) + reading + SPARE_SECONDS), 2e9);
}

// False at the end. The server closes the pipe only by ending.
static bool receive(Answer *answer, int pipe, int patience) {
    char *larger = realloc(answer->bytes, answer->size + READ_BYTES);
    if (!larger) {
        answer->failure = "out of memory";
        return false;
    }
    answer->bytes = larger;
    if (TEMP_FAILURE_RETRY(poll(&(struct pollfd){pipe, POLLIN, 0}, 1, patience)) <= 0) {
        answer->failure = "the check ran past its time limit";
        return false;
    }
    ssize_t count = TEMP_FAILURE_RETRY(read(pipe, larger + answer->size, READ_BYTES));
    answer->size += count > 0 ? (size_t)count : 0;
    return count > 0;
}

Answer request_send(const Request *request) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return (Answer){.failure = "the system has no room for another pipe"};
    pid_t server = start_server(request, ends[1]);
    close(ends[1]);
    Answer answer = {.failure = server < 0 ? "the system has no room for another process" : NULL};
    while (server > 0 && receive(&answer, ends[0], patience_in_milliseconds(request)))
        continue;
    if (server > 0 && answer.failure)
        kill(server, SIGKILL);
    // The host may have reaped it already; the answer itself says whether it is whole.
    if (server > 0)
        TEMP_FAILURE_RETRY(waitpid(server, NULL, 0));
    close(ends[0]);
    return answer;
}
