// What people paste: Alive2's reports, saved pairs, and IR within Markdown or colour codes.
#include "checker/pairs/saved.h"
#include "ir/llvm/plain.h"
#include "tests/fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    g_free(llvm_encoding_error("input", text));
    g_bytes_unref(llvm_plain_module(text));
    g_auto(SavedPair) saved = {0};
    bool is_saved = saved_pair_read(text, &saved);
    exercise_module(is_saved ? saved.source : text);
    if (saved.target)
        exercise_module(saved.target);
    return 0;
}
