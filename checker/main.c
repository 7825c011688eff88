#include "checker/cli/command.h"
#include "checker/cli/exec.h"
#include "checker/version.h"

#include <signal.h>
#include <stdio.h>

static const char HELP_START[] =
    "assay proves that optimised LLVM IR refines its source, or shows an input where it does not.\n"
    "\n"
    "Usage:\n"
    "  assay check SRC TGT     compare the functions of the same name in two files\n"
    "  assay check FILE        compare @src with @tgt, or functions that => joins\n"
    "  assay run --passes P FILE... [-- FLAGS]\n"
    "                          run opt with these passes and flags, and check its output\n"
    "  assay exec FILE --function F ARG...\n"
    "                          run one function on these values, and show each step\n"
    "  assay reduce --passes P FILE -o OUT [-- FLAGS]\n"
    "                          shrink a failing input to a regression test\n"
    "  assay reduce SRC [TGT] -o OUT\n"
    "                          shrink a failing pair\n"
    "  assay report RESULTS...  merge results and shards, and write them in any format\n"
    "A file is text or bitcode; - is standard input.\n"
    "\n"
    "Options, with their defaults:\n";

static const char HELP_END[] =
    "\n"
    "Examples:\n"
    "  assay run --passes instcombine test.ll\n"
    "  assay run --opt opt-19 --passes slp-vectorizer test.ll -- -mtriple=x86_64\n"
    "  assay run --plugin ./MyPass.so --passes my-pass --json *.ll\n"
    "  opt -passes=gvn before.ll | assay check before.ll -\n"
    "\n"
    "Exit code, the first that applies:\n"
    "  1  refuted, invalid or crashed\n"
    "  2  a wrong call, a bad source, a refused pipeline, or nothing to check\n"
    "  3  bounded, unknown or unsupported, unless allowed\n"
    "  0  all proved or unchanged\n";

static void print_help(void) {
    g_autoptr(GString) options = g_string_new(NULL);
    options_append_help(options);
    printf("%s%s%s", HELP_START, options->str, HELP_END);
}

int main(int argc G_GNUC_UNUSED, char **argv) {
    // If the caller left it ignored, how a worker ended would be lost.
    signal(SIGCHLD, SIG_DFL);

    Options options;
    g_autoptr(GError) error = NULL;
    ExitCode code = EXIT_PASSED;
    if (!options_parse(&options, argv, &error)) {
        fprintf(stderr, "assay: %s; see 'assay --help'\n", error->message);
        code = EXIT_ERROR;
    } else if (options.help) {
        print_help();
    } else if (options.version) {
        printf("assay %s, for LLVM up to %d\n", version_of_assay(), LLVM_NEWEST_RELEASE);
    } else if (!g_strcmp0(options.command, "exec")) {
        code = exec_execute(&options);
    } else {
        code = command_execute(&options);
    }
    options_clear(&options);
    return (int)code;
}
