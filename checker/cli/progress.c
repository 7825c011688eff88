#include "checker/cli/progress.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const double FIRST_ON_TERMINAL = 0.5, BETWEEN_ON_TERMINAL = 0.2, BETWEEN_IN_LOG = 10;

RunProgress progress_start(void) {
    bool on_terminal = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    double now = clock_now();
    return (RunProgress){.start = now,
                         .due = now + (on_terminal ? FIRST_ON_TERMINAL : BETWEEN_IN_LOG),
                         .on_terminal = on_terminal};
}

static void advance(void *count) {
    ((Count *)count)->done++;
}

void progress_advance_at(Count *count, Place place) {
    place_add_mark(place, advance, count);
}

typedef struct {
    Count *count;
    unsigned total;
} Restart;

static void restart(void *data) {
    g_autofree Restart *request = data;
    *request->count = (Count){0, request->total};
}

void progress_restart_at(Count *count, unsigned total, Place place) {
    place_add_mark(place, restart, g_memdup2(&(Restart){count, total}, sizeof(Restart)));
}

static void append_duration(GString *line, double seconds) {
    if (seconds < 100)
        g_string_append_printf(line, "%.0f s", seconds);
    else if (seconds < 100 * 60)
        g_string_append_printf(line, "%.0f min", seconds / 60);
    else
        g_string_append_printf(line, "%.1f h", seconds / 3600);
}

static double share_of(Count count) {
    return count.total > 0 ? (double)count.done / count.total : 0;
}

static void append_estimate(GString *line, const RunProgress *progress, double now) {
    double done =
        (progress->files.done + share_of(progress->steps)) / MAX(progress->files.total, 1);
    if (progress->retries.total > 0 || (progress->files.total == 0 && progress->deadline > 0)) {
        g_string_append(line, ", at most ");
        append_duration(line, MAX(progress->deadline - now, 0));
    } else if (done > 0 && done < 1) {
        g_string_append(line, ", about ");
        append_duration(line, (now - progress->start) * (1 - done) / done);
    } else {
        return;
    }
    g_string_append(line, " left");
}

static void append_count(GString *line, Count count, const char *what) {
    if (count.total > 0)
        g_string_append_printf(line, "%u/%u %s, ", count.done, count.total, what);
}

void progress_tick(void *data) {
    RunProgress *progress = data;
    double now = clock_now();
    if (now < progress->due)
        return;
    progress->due = now + (progress->on_terminal ? BETWEEN_ON_TERMINAL : BETWEEN_IN_LOG);
    g_autoptr(GString) line = g_string_new("progress: ");
    append_count(line, progress->files, "files");
    append_count(line, progress->steps, "steps");
    append_count(line, progress->retries, "retries");
    g_string_append_printf(line, "%u checked, %u failing, ", progress->records, progress->faults);
    append_duration(line, now - progress->start);
    append_estimate(line, progress, now);

    // A line that wraps could not be taken back.
    struct winsize window = {0};
    if (progress->on_terminal && ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 &&
        window.ws_col > 0)
        g_string_truncate(line, window.ws_col - 1);
    fprintf(stderr, progress->on_terminal ? "\r%s\033[K" : "%s\n", line->str);
    progress->showing = progress->on_terminal;
}

void progress_hide(RunProgress *progress) {
    if (progress->showing)
        fputs("\r\033[K", stderr);
    progress->showing = false;
}
