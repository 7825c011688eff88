// LLVM's text.
#include "tests/fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    exercise_module(text);
    return 0;
}
