#include "checker/jobs/limits.h"

#include <glib.h>
#include <sys/wait.h>

Ending ending_from_wait_status(int status, Limits limits) {
    if (WIFSIGNALED(status))
        return (Ending){ENDING_SIGNAL, WTERMSIG(status), limits};
    return (Ending){ENDING_EXIT, WEXITSTATUS(status), limits};
}

char *ending_describe(Ending ending, const char *subject) {
    switch (ending.kind) {
    case ENDING_EXIT:
        return g_strdup_printf("%s exited with status %d", subject, ending.code);
    case ENDING_SIGNAL:
        return g_strdup_printf("%s died of signal %d (%s)", subject, ending.code,
                               g_strsignal(ending.code));
    case ENDING_OUT_OF_TIME:
        return g_strdup_printf("%s ran past the time limit of %g s", subject,
                               ending.limits.seconds);
    case ENDING_OUT_OF_MEMORY:
        return g_strdup_printf("%s ran past the memory limit of %u MB", subject,
                               ending.limits.megabytes);
    case ENDING_NOT_STARTED:
        return g_strdup_printf("%s could not be started: %s", subject, g_strerror(ending.code));
    }
    g_assert_not_reached();
}

double clock_now(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

struct timespec clock_span(double seconds) {
    time_t whole = (time_t)seconds;
    return (struct timespec){.tv_sec = whole, .tv_nsec = (long)((seconds - (double)whole) * 1e9)};
}
