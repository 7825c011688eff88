#include "checker/cli/dumps.h"

#include "checker/cli/each_pass.h"
#include "checker/cli/trail.h"
#include "checker/cli/tree.h"
#include "checker/steps/recording.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// What one run of a compiler wrote: a log, or the files of -ir-dump-directory for one module.
typedef struct {
    char *name;
    GPtrArray *paths;
} Run;

static void free_run(void *data) {
    g_autofree Run *run = data;
    g_free(run->name);
    g_ptr_array_unref(run->paths);
}

// The names are NUMBER-MODULE-...-before.ll and -after.ll.
static int compare_dumps(const void *left, const void *right) {
    const char *a = *(char *const *)left, *b = *(char *const *)right;
    g_autofree char *first = g_path_get_basename(a), *second = g_path_get_basename(b);
    unsigned long m = strtoul(first, NULL, 10), n = strtoul(second, NULL, 10);
    return m != n ? (m > n) - (m < n)
                  : g_str_has_suffix(a, "-after.ll") - g_str_has_suffix(b, "-after.ll");
}

static GPtrArray *find_runs(const GPtrArray *paths) {
    GPtrArray *runs = g_ptr_array_new_with_free_func(free_run);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GRegex) numbered =
        g_regex_new("(?<![^/])\\d+-([0-9a-f]+)-(?:module|function|scc|loop|machine)-[^/"
                    "]*-(?:before|after|invalidated)\\.ll$",
                    G_REGEX_RAW, 0, NULL);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_regex_replace(numbered, paths->pdata[i], -1, 0, "\\1", 0, NULL);
        Run *run = g_hash_table_lookup(by_name, name);
        if (!run) {
            run = g_new(Run, 1);
            *run = (Run){g_steal_pointer(&name), g_ptr_array_new_null_terminated(1, NULL, TRUE)};
            g_hash_table_insert(by_name, run->name, run);
            g_ptr_array_add(runs, run);
        }
        g_ptr_array_add(run->paths, paths->pdata[i]);
    }
    return runs;
}

// Steps are read by position, which a pipe does not allow.
static int copy_stream(const char *path, Place place) {
    int stream = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    int log = stream < 0 ? -1 : each_pass_open_log(path, place);
    char part[1 << 16];
    ssize_t count = -1;
    while (log >= 0 && (count = read(stream, part, sizeof part)) > 0 &&
           write(log, part, (size_t)count) == count)
        continue;
    if (stream < 0 || (log >= 0 && count != 0)) {
        place_add_note(place, EVENT_ERROR, "cannot read %s: %s", path, g_strerror(errno));
        close(log);
        log = -1;
    }
    close(stream);
    return log;
}

static GBytes *make_index(const void *data) {
    StepIndex index = step_index_make(((const Trail *)data)->paths, false);
    return step_index_pack(&index);
}

static void finish_index(void *data, const WorkerResult *result, Place place) {
    g_autofree Trail *trail = data;
    if (!result->reply) {
        place_add_record(place, validate_lost_file(trail->origin, result));
        trail_clear(trail);
        return;
    }
    trail->index = step_index_unpack(result->reply);
    trail->release = trail->index.release;
    if (trail->index.dumps == 0 && !trail->index.error)
        place_add_note(place, EVENT_SKIPPED, "%s: it holds no dump",
                       record_text(trail->origin, "file"));
    trail_add(*trail, place);
}

static void add_run(Session *session, unsigned index, void *runs, Place place) {
    const Run *run = ((GPtrArray *)runs)->pdata[index];
    g_ptr_array_sort(run->paths, compare_dumps);
    const char *first = run->paths->pdata[0];
    bool is_stream = run->paths->len == 1 &&
                     (strcmp(first, "-") == 0 || !g_file_test(first, G_FILE_TEST_IS_REGULAR));
    int log = is_stream ? copy_stream(first, place) : -1;
    if (is_stream && log < 0)
        return;
    Trail *trail = g_new(Trail, 1);
    *trail = (Trail){session, record_origin(run->name), g_strdupv((char **)run->paths->pdata),
                     .log = log};
    if (is_stream) {
        g_free(trail->paths[0]);
        trail->paths[0] = recording_path(log);
    }
    // Its time follows the size of the dumps, which may be anything.
    Limits limits = {.megabytes = session->options->optimiser.limits.megabytes};
    place_add_job(place, (Job){make_index, finish_index, trail, .limits = limits});
}

void dumps_add_steps(Session *session) {
    session->paths = tree_expand(session->options->files, (TreeFilter){0},
                                 schedule_next_place(session->schedule));
    g_autoptr(GPtrArray) runs = find_runs(session->paths);
    session_add_inputs(session, runs->len, add_run, runs);
}
