#include "checker/cli/choice.h"

#include "checker/cli/tree.h"

static const Driver *driver_of_folder(const char *folder) {
    for (unsigned i = 0; driver_at(i); i++)
        if (tree_has_any(folder, tree_of_ir(driver_at(i))))
            return driver_at(i);
    return &LLVM_DRIVER;
}

// Any other stream could not be read again.
static const Driver *driver_of_file(const char *path) {
    bool is_standard = g_str_equal(path, "-");
    Input input = {path, NULL};
    if (is_standard || g_file_test(path, G_FILE_TEST_IS_REGULAR))
        input_read(&input, path);
    if (is_standard && input.bytes)
        process_refill_input(input.bytes);
    const Driver *driver = driver_of_input(&input);
    for (unsigned i = 0; !input.bytes && driver_at(i); i++)
        if (driver_has_suffix(driver_at(i), path))
            driver = driver_at(i);
    input_clear(&input);
    return driver;
}

const Driver *choice_of_driver(const Options *options) {
    const Driver *named = driver_of_program(options->optimiser.program);
    const char *first = options->files[0];
    if (named || !first)
        return named ? named : &LLVM_DRIVER;
    return tree_is_folder(first) ? driver_of_folder(first) : driver_of_file(first);
}
