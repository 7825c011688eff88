#include "checker/jobs/scratch.h"

#include "checker/jobs/interruptions.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    OPEN_FOLDERS = 16,
    ATTEMPTS = 100,
    MICROSECONDS_BETWEEN = 10000
};

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *walk G_GNUC_UNUSED) {
    return remove(path);
}

bool scratch_remove(const char *folder) {
    return nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
}

static void keep(const char *folder, int lifeline) {
    // Out of reach of what ends the caller's group, and holding none of its pipes open.
    setsid();
    dup2(lifeline, STDIN_FILENO);
    closefrom(STDIN_FILENO + 1);
    char byte;
    TEMP_FAILURE_RETRY(read(STDIN_FILENO, &byte, 1));
    // Programs that are just being ended may still write to it.
    for (unsigned i = 0; i < ATTEMPTS && !scratch_remove(folder) && access(folder, F_OK) == 0; i++)
        g_usleep(MICROSECONDS_BETWEEN);
    _exit(0);
}

static char *open_uninterrupted(Scratch *scratch) {
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("assay-XXXXXX", &error);
    if (!folder)
        return g_strdup(error->message);
    int ends[2] = {-1, -1};
    pid_t keeper = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (keeper == 0)
        keep(folder, ends[0]);
    char *failure =
        keeper < 0 ? g_strconcat("cannot start a process: ", g_strerror(errno), NULL) : NULL;
    close(ends[0]);
    if (failure) {
        close(ends[1]);
        scratch_remove(folder);
    } else {
        *scratch = (Scratch){g_steal_pointer(&folder), keeper, ends[1]};
    }
    return failure;
}

char *scratch_open(Scratch *scratch) {
    sigset_t before = interruptions_defer();
    char *error = open_uninterrupted(scratch);
    interruptions_allow(&before);
    return error;
}

int scratch_file(void) {
    g_autofree char *path = g_build_filename(g_get_tmp_dir(), "assay-XXXXXX", NULL);
    sigset_t before = interruptions_defer();
    int file = g_mkstemp_full(path, O_RDWR | O_CLOEXEC, 0600);
    if (file >= 0)
        unlink(path);
    interruptions_allow(&before);
    return file;
}

void scratch_close(Scratch *scratch) {
    if (!scratch->folder)
        return;
    close(scratch->lifeline);
    TEMP_FAILURE_RETRY(waitpid(scratch->keeper, NULL, 0));
    g_clear_pointer(&scratch->folder, g_free);
}
