#include "checker/cli/reducer.h"

#include "checker/optimiser/driver.h"
#include "checker/optimiser/tool.h"

char *reducer_find(const Optimiser *optimiser) {
    const char *name = optimiser->driver->reducer;
    char *beside = tool_find_beside(name, optimiser->path);
    g_autofree char *numbered = g_strdup_printf("%s-%u", name, optimiser->release);
    unsigned release;
    if (beside)
        return beside;
    // Another release would write IR that this optimiser may not read.
    return optimiser->release > 0 ? g_find_program_in_path(numbered)
                                  : tool_find_newest(name, optimiser->options->limits, &release);
}

// That of the input's release, if there is one.
char *reducer_open_reader(Session *session, OptimiserOptions *options, char **program) {
    const Driver *driver = session->optimiser.driver;
    g_autofree char *name =
        g_strdup_printf("%s-%u", driver->program, session->validator.refine.semantics.llvm_release);
    options->program = *program = g_find_program_in_path(name);
    if (!options->program && options->command)
        options->program = (char *)driver->program;
    char *error = NULL;
    optimiser_clear(&session->optimiser);
    optimiser_open(&session->optimiser, driver, options, &error);
    return error;
}
