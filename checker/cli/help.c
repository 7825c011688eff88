#include "checker/cli/help.h"

#include "checker/cli/options.h"
#include "checker/solver/smt.h"
#include "checker/version.h"

#include <ccadical.h>
#include <stdio.h>
#include <string.h>

enum {
    USAGE_WIDTH = 17,
    OPTION_WIDTH = 15
};

const char HELP_PURPOSE[] =
    "proves that optimised IR refines its source, or shows an input where it does not";

const HelpRow HELP_USAGES[] = {
    {"check SRC TGT", "compare the functions of the same name in two files or folders"},
    {"check FILE", "compare @src with @tgt, or functions that => joins"},
    {"run --passes P FILE|DIR... [-- FLAGS]",
     "run opt, mlir-opt or spirv-opt, and check its output"},
    {"run --run-lines FILE|DIR...", "the same with the passes and flags of each test's RUN lines"},
    {"run --command LINE FILE|DIR...", "the same with any program that turns IR into IR"},
    {"run --each-pass --passes P FILE|DIR...", "check every step of the pipeline on its own"},
    {"run compile_commands.json", "check every step that clang takes in a build"},
    {"check --dumps FILE|DIR...", "check every step in a compiler's dumps"},
    {"opt --results FILE [TEST] -- ARGUMENTS",
     "stand in for opt under lit, and append the verdicts"},
    {"exec FILE --function F ARG...", "run one function on these values, and show each step"},
    {"reduce --passes P FILE -o OUT [-- FLAGS]", "shrink a failing input to a regression test"},
    {"reduce SRC [TGT] -o OUT", "shrink a failing pair"},
    {"hunt --passes P FILE|DIR... [-- FLAGS]",
     "mutate tests in search of miscompilations, and reduce what it finds"},
    {"prove FILE...", "prove a fold at many widths, and generalise or repair it"},
    {"report RESULTS...", "merge results and shards, and write them in any format"},
    {0}};

const HelpRow HELP_EXAMPLES[] = {
    {"assay run --passes instcombine test.ll", "Check one pass"},
    {"assay run --opt opt-19 --passes slp-vectorizer test.ll -- -mtriple=x86_64",
     "Choose the optimiser, and give it flags"},
    {"assay run --passes cse,canonicalize kernel.mlir", "The input says which optimiser is meant"},
    {"assay run --opt spirv-opt --passes=-O shaders/", "Check shaders, in SPIR-V or GLSL"},
    {"assay run --plugin ./MyPass.so --passes my-pass --json *.ll", "Check a pass of your own"},
    {"opt -passes=gvn before.ll | assay check before.ll -", "Check a pair that you already have"},
    {"assay run --passes 'default<O2>' --baseline known.jsonl --junit junit.xml tests/",
     "In CI, fail only on what is new"},
    {"assay hunt --passes instcombine --time 3600 -o found tests/",
     "Hunt for an hour; the same command goes on from there"},
    {"assay prove --widths 1-64,128 fold.ll",
     "Prove @src => @tgt at each width; iN is the type, $(N-1) a number"},
    {"assay prove --lanes 2 --markdown fold.ll",
     "Also as vectors, and as a block for a pull request"},
    {"assay report --html report.html shard-*.jsonl",
     "Merge what runs with --shard and --results wrote"},
    {0}};

const HelpRow HELP_EXIT_CODES[] = {
    {"1", "refuted, invalid or crashed"},
    {"2", "a wrong call, a bad source, a refused pipeline, a lost shard, or nothing to check"},
    {"3", "bounded, unknown or unsupported, unless allowed"},
    {"0", "all proved, unchanged, or known from the baseline"},
    {0}};

static void print_row(const char *lead, int width, const char *term, const char *text) {
    if (strlen(term) > (size_t)width)
        printf("  %s%s\n  %*s %s\n", lead, term, (int)strlen(lead) + width, "", text);
    else
        printf("  %s%-*s %s\n", lead, width, term, text);
}

void help_print(void) {
    printf("assay %s.\n\nUsage:\n", HELP_PURPOSE);
    for (const HelpRow *row = HELP_USAGES; row->term; row++)
        print_row("assay ", USAGE_WIDTH, row->term, row->text);
    puts("A file is LLVM IR, MLIR or SPIR-V, as text or binary, or GLSL; - is standard "
         "input.\n\nOptions, with their defaults:");
    OptionHelp option;
    for (unsigned i = 0; options_describe(i, &option); i++) {
        g_autofree char *usage = g_strjoin(" ", option.name, option.value, NULL);
        print_row("--", OPTION_WIDTH, usage, option.text);
    }
    puts("\nExamples:");
    for (const HelpRow *row = HELP_EXAMPLES; row->term; row++)
        printf("  # %s\n  %s\n", row->text, row->term);
    puts("\nExit code, the first that applies:");
    for (const HelpRow *row = HELP_EXIT_CODES; row->term; row++)
        print_row("", 2, row->term, row->text);
}

void help_print_version(void) {
    g_autofree char *z3 = smt_version();
    printf("assay %s, for LLVM up to %d, with Z3 %s and %s\n", version_of_assay(),
           LLVM_NEWEST_RELEASE, z3, ccadical_signature());
}
