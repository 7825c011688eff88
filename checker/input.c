#include "checker/input.h"

#include "ir/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Null, with errno set, on failure. A pipe or a device has no size to ask for, and maybe no end.
static GBytes *read_to_end(int descriptor) {
    struct stat status;
    bool is_too_large = fstat(descriptor, &status) == 0 && status.st_size > LIMIT_FILE_BYTES;
    g_autoptr(GByteArray) contents = g_byte_array_new();
    guint8 part[1 << 16];
    while (!is_too_large) {
        ssize_t count = TEMP_FAILURE_RETRY(read(descriptor, part, sizeof part));
        if (count <= 0)
            return count < 0 ? NULL : g_byte_array_free_to_bytes(g_steal_pointer(&contents));
        is_too_large = contents->len + (size_t)count > LIMIT_FILE_BYTES;
        if (!is_too_large)
            g_byte_array_append(contents, part, (guint)count);
    }
    errno = EFBIG;
    return NULL;
}

bool input_read(Input *input, const char *path) {
    bool is_standard = strcmp(path, "-") == 0;
    int descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    *input = (Input){path, descriptor < 0 ? NULL : read_to_end(descriptor)};
    if (descriptor >= 0 && !is_standard)
        close(descriptor);
    return input->bytes != NULL;
}

void input_clear(Input *input) {
    g_clear_pointer(&input->bytes, g_bytes_unref);
}

char *text_of_bytes(GBytes *bytes) {
    size_t size;
    const char *text = g_bytes_get_data(bytes, &size);
    return g_strndup(size ? text : "", size);
}
