// Stands in for libFuzzer in an ordinary build: runs the harness once on each file that is named.
#include "tests/fuzz/harness.h"

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        g_autofree char *bytes = NULL;
        gsize size;
        if (!g_file_get_contents(argv[i], &bytes, &size, NULL))
            g_error("cannot read %s", argv[i]);
        // Without the terminator, so that a sanitizer sees a read past the end.
        g_autofree uint8_t *exact = g_memdup2(bytes, size);
        LLVMFuzzerTestOneInput(exact, size);
    }
    return argc < 2;
}
