#include "checker/optimiser/driver.h"

#include <string.h>

const Driver *driver_at(unsigned index) {
    static const Driver *const DRIVERS[] = {&LLVM_DRIVER, &MLIR_DRIVER, &SPIRV_DRIVER};
    return index < G_N_ELEMENTS(DRIVERS) ? DRIVERS[index] : NULL;
}

const Driver *driver_of_input(const Input *input) {
    for (unsigned i = 0; input->bytes && driver_at(i); i++)
        if (driver_at(i)->recognises(input))
            return driver_at(i);
    return &LLVM_DRIVER;
}

const Driver *driver_of_program(const char *program) {
    g_autofree char *name = g_path_get_basename(program ? program : "");
    for (unsigned i = 0; driver_at(i); i++) {
        const char *own = driver_at(i)->program;
        if (g_str_has_prefix(name, own) &&
            g_regex_match_simple("^(-\\d+)?$", name + strlen(own), G_REGEX_RAW, 0))
            return driver_at(i);
    }
    return NULL;
}

bool driver_has_suffix(const Driver *driver, const char *name) {
    for (const char *const *suffix = driver->suffixes; *suffix; suffix++)
        if (g_str_has_suffix(name, *suffix))
            return true;
    return false;
}

GBytes *driver_text_of(const Input *input, const char *program, Limits limits, char **error) {
    const Driver *driver = driver_of_input(input), *named = driver_of_program(program);
    if (!driver->needs_printing(input))
        return g_bytes_ref(input->bytes);
    bool suits = program && (!named || named == driver);
    g_autofree char *path = suits ? g_find_program_in_path(program) : NULL;
    if (suits && !path) {
        *error = g_strdup_printf("--opt: there is no program '%s'", program);
        return NULL;
    }
    OptimiserOptions options = {.limits = limits};
    return driver->print(&(Optimiser){&options, driver, .path = path}, input, error);
}

GBytes *driver_keep_output(const Input *input G_GNUC_UNUSED, GBytes *output,
                           bool is_source G_GNUC_UNUSED) {
    return g_bytes_ref(output);
}

GBytes *driver_empty_line(void) {
    return g_bytes_new_static("\n", 1);
}

char *driver_feed_file(const Optimiser *optimiser G_GNUC_UNUSED, const Input *input G_GNUC_UNUSED) {
    return NULL;
}
