#include "checker/cli/command.h"
#include "checker/cli/exec.h"
#include "checker/cli/help.h"
#include "checker/cli/stand_in.h"
#include "checker/tv/tv.h"

#include <signal.h>
#include <stdio.h>

int main(int argc G_GNUC_UNUSED, char **argv) {
    // If the caller left it ignored, how a worker ended would be lost.
    signal(SIGCHLD, SIG_DFL);
    if (argv[0] && tv_is_called(argv[0]))
        return tv_execute(argv);

    Options options;
    g_autoptr(GError) error = NULL;
    ExitCode code = EXIT_PASSED;
    if (!options_parse(&options, argv, &error)) {
        fprintf(stderr, "assay: %s; see 'assay --help'\n", error->message);
        code = EXIT_ERROR;
    } else if (options.help) {
        help_print();
    } else if (options.version) {
        help_print_version();
    } else if (!g_strcmp0(options.command, "exec")) {
        code = exec_execute(&options);
    } else if (!g_strcmp0(options.command, "opt")) {
        code = stand_in_execute(&options);
    } else {
        code = command_execute(&options);
    }
    options_clear(&options);
    return (int)code;
}
