#include "checker/optimiser/tool.h"

#include "checker/jobs/process.h"
#include "checker/jobs/worker.h"

#include <stdlib.h>
#include <string.h>

static const char VERSION_MARK[] = "LLVM version ";

unsigned tool_release(const char *path, Limits limits) {
    char *argv[] = {(char *)path, "--version", NULL};
    g_auto(ProcessResult) result = process_run(argv, NULL, limits);
    size_t size;
    const char *bytes = g_bytes_get_data(result.output, &size);
    g_autofree char *text = g_strndup(size ? bytes : "", size);
    const char *mark = strstr(text, VERSION_MARK);
    return mark ? (unsigned)g_ascii_strtoull(mark + strlen(VERSION_MARK), NULL, 10) : 0;
}

typedef struct {
    char *argv[3];
    Limits limits;
} Question;

static GBytes *ask(const void *data) {
    Question question = *(const Question *)data;
    g_auto(ProcessResult) result = process_run(question.argv, NULL, question.limits);
    return g_bytes_ref(result.output);
}

char *tool_ask(const char *path, const char *argument, Limits limits) {
    Question question = {{(char *)path, (char *)argument, NULL}, limits};
    g_autoptr(GBytes) reply = worker_run(ask, &question, (Limits){0}).reply;
    return reply ? g_strndup(g_bytes_get_data(reply, NULL), g_bytes_get_size(reply)) : g_strdup("");
}

static bool is_program(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
           g_file_test(path, G_FILE_TEST_IS_EXECUTABLE);
}

// N for "NAME-N", else 0.
static unsigned release_in_name(const char *file, const char *name) {
    guint64 release = 0;
    size_t length = strlen(name);
    if (g_str_has_prefix(file, name) && file[length] == '-')
        g_ascii_string_to_unsigned(file + length + 1, 10, 1, G_MAXUINT, &release, NULL);
    return (unsigned)release;
}

char *tool_find_newest(const char *name, Limits limits, unsigned *release) {
    char *newest = g_find_program_in_path(name);
    *release = newest ? tool_release(newest, limits) : 0;
    const char *search_path = g_getenv("PATH");
    g_auto(GStrv) folders = g_strsplit(search_path ? search_path : "", ":", -1);
    for (char **folder = folders; *folder; folder++) {
        g_autoptr(GDir) listing = g_dir_open(*folder, 0, NULL);
        for (const char *file; listing && (file = g_dir_read_name(listing));) {
            unsigned candidate = release_in_name(file, name);
            if (candidate <= *release)
                continue;
            g_autofree char *path = g_build_filename(*folder, file, NULL);
            if (is_program(path)) {
                g_free(newest);
                newest = g_steal_pointer(&path);
                *release = candidate;
            }
        }
    }
    return newest;
}

char *tool_find_beside(const char *name, const char *other) {
    g_autofree char *resolved = realpath(other, NULL);
    if (!resolved)
        return NULL;
    g_autofree char *folder = g_path_get_dirname(resolved);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return is_program(path) ? g_steal_pointer(&path) : NULL;
}
