// mlir-opt, and the programs that are built as it is.
#include "checker/optimiser/driver.h"

#include "checker/optimiser/mlir/pipeline.h"
#include "checker/optimiser/mlir/ties.h"
#include "checker/optimiser/optimise.h"
#include "checker/optimiser/parts.h"
#include "checker/optimiser/tool.h"
#include "ir/llvm/plain.h"
#include "ir/mlir/reader.h"

#include <string.h>

// A file of this name may start with an operation of any dialect.
static MlirForm form_of(const Input *input) {
    static const char BYTECODE[] = "ML\xEFR";
    size_t size;
    const char *bytes = g_bytes_get_data(input->bytes, &size);
    if (size >= strlen(BYTECODE) && memcmp(bytes, BYTECODE, strlen(BYTECODE)) == 0)
        return MLIR_FORM_CUSTOM;
    MlirForm form = mlir_form_of(size ? bytes : "", size);
    return form == MLIR_FORM_NONE && g_str_has_suffix(input->path, ".mlir") ? MLIR_FORM_CUSTOM
                                                                            : form;
}

static bool recognises(const Input *input) {
    return form_of(input) != MLIR_FORM_NONE;
}

static bool needs_printing(const Input *input) {
    return form_of(input) == MLIR_FORM_CUSTOM;
}

static GBytes *print(const Optimiser *optimiser, const Input *input, char **error) {
    g_autoptr(GArray) parts = parts_of(&MLIR_DRIVER, input);
    OptimiserOptions options = {.flags = (char *[]){"--allow-unregistered-dialect",
                                                    parts ? "--split-input-file" : NULL, NULL},
                                .limits = optimiser->options->limits};
    Optimiser printer = {&options, &MLIR_DRIVER, .path = optimiser->path};
    g_autofree char *newest =
        printer.path ? NULL
                     : tool_find_newest(MLIR_DRIVER.program, options.limits, &printer.release);
    printer.path = newest ? newest : printer.path;
    if (!printer.path) {
        *error = g_strdup_printf(
            "%s is not in MLIR's generic form, and there is no mlir-opt on PATH to print it",
            input->path);
        return NULL;
    }
    g_auto(Product) read = optimise_read(&printer, input);
    if (read.kind == PRODUCT_CRASH)
        *error =
            g_strdup_printf("%s: %s cannot read it: %s", input->path, printer.path, read.message);
    else
        *error = g_steal_pointer(&read.message);
    return g_steal_pointer(&read.source);
}

// A pass that gives up and a verifier that objects both end with an error and this code.
static FailureKind judge(const ProcessResult *result) {
    return ending_is_exit(result->ending, 1) ? FAILURE_UNTOLD : FAILURE_CRASH;
}

static GBytes *feed(const Optimiser *optimiser G_GNUC_UNUSED, const Input *input,
                    char **error G_GNUC_UNUSED) {
    return llvm_plain_text(input->bytes);
}

const Driver MLIR_DRIVER = {
    .program = "mlir-opt",
    .language = "MLIR",
    .oldest_release = 16,
    .suffixes = (const char *const[]){".mlir", ".mlirbc", NULL},
    .comment = "//",
    .part_mark = "// -----",
    .reads_run_lines = true,
    .recognises = recognises,
    .needs_printing = needs_printing,
    .print = print,
    .add_passes = mlir_add_passes,
    .streams = (const char *const[]){"--mlir-print-op-generic", "--mlir-print-local-scope",
                                     "--mlir-print-debuginfo", NULL},
    .dumping =
        (const char *const[]){"--mlir-print-ir-after-all", "--mlir-print-ir-after-change",
                              "--mlir-print-ir-module-scope", "--mlir-disable-threading", NULL},
    .first_heading = "// -----// IR Dump Before All (all) //----- //\n",
    .unverified = "--verify-each=false",
    .idle_pass = "cse",
    .empty_module = driver_empty_line,
    .judge = judge,
    .feed = feed,
    .feed_line = driver_feed_file,
    .take = mlir_tie,
    .keeps_lines = mlir_keeps_lines,
    .detach = mlir_detach,
    .expand = mlir_expand,
    .reducer = "mlir-reduce",
    .reducer_arguments =
        (const char *const[]){"--reduction-tree=traversal-mode=0 test=/bin/sh test-arg=relay", "-o",
                              "output", "input", NULL},
    .interesting_status = 1,
};
