#include "checker/optimiser/optimise.h"

#include "checker/jobs/process.h"
#include "checker/optimiser/foreign.h"
#include "checker/optimiser/messages.h"
#include "ir/llvm/plain.h"
#include "ir/llvm/reader.h"

#include <string.h>

// Lets malformed output through. It also skips the check of the input, so it is never tried first.
static const char UNVERIFIED[] = "-disable-verify";

// One run of the optimiser.
typedef struct {
    const Optimiser *optimiser;
    const Input *input;
    const char *passes;
    const char *const *flags;
} Run;

static char **arguments(Run run, bool verified) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (run.flags)
        g_strv_builder_addv(builder, (const char **)run.flags);
    if (!verified)
        g_strv_builder_add(builder, UNVERIFIED);
    g_auto(GStrv) flags = g_strv_builder_end(builder);
    return optimiser_arguments(run.optimiser, run.passes, (const char *const *)flags);
}

static ProcessResult execute(Run run, bool verified) {
    g_auto(GStrv) argv = arguments(run, verified);
    g_autoptr(GBytes) text = llvm_plain_module(run.input->bytes);
    return process_run(argv, text, run.optimiser->options->limits);
}

static char *command(Run run, bool verified) {
    const OptimiserOptions *options = run.optimiser->options;
    if (options->command && (run.passes || !run.optimiser->path))
        return foreign_command_line(run.passes ? run.passes : "cat {in}", run.input->path);
    g_auto(GStrv) argv = arguments(run, verified);
    if (!options->feed || g_str_equal(run.input->path, "-"))
        return process_command_line(argv, run.input->path);
    g_autofree char *line = process_command_line(argv, "-");
    return g_strconcat(options->feed, " | ", line, NULL);
}

char *optimise_command(const Optimiser *optimiser, const Input *input, const char *passes,
                       const char *const *flags, ProductKind kind) {
    return command((Run){optimiser, input, passes, flags}, kind != PRODUCT_MALFORMED);
}

static Product failure(Run run, const ProcessResult *result) {
    if (result->ending.kind == ENDING_NOT_STARTED)
        return (Product){PRODUCT_ERROR,
                         .message = ending_describe(result->ending, run.optimiser->path)};
    return (Product){PRODUCT_CRASH, .message = ending_describe(result->ending, "The optimiser"),
                     .output = messages_digest(result->errors), .command = command(run, true)};
}

static Product refusal(Run run, const ProcessResult *result) {
    g_autofree char *cause = messages_cause(result);
    return (Product){PRODUCT_ERROR,
                     .message = g_strdup_printf("%s: %s refuses the pipeline: %s", run.input->path,
                                                run.optimiser->path, cause)};
}

// With the text in hand, the fault can be laid on one function and the others checked.
static Product malformed(Run run, const ProcessResult *rejected) {
    g_auto(ProcessResult) unverified = execute(run, false);
    Product product = {PRODUCT_MALFORMED, .output = messages_digest(rejected->errors)};
    if (ending_is_exit(unverified.ending, 0))
        product.target = g_bytes_ref(unverified.output);
    else
        product.command = command(run, true);
    return product;
}

Product optimise_with(const Optimiser *optimiser, const Input *input, const char *passes,
                      const char *const *flags) {
    if (optimiser->options->command)
        return foreign_run(optimiser, input);
    Run run = {optimiser, input, passes, flags};
    g_auto(ProcessResult) result = execute(run, true);
    if (ending_is_exit(result.ending, 0))
        return (Product){PRODUCT_TEXTS, .target = g_bytes_ref(result.output)};
    if (messages_reject_output(result.errors))
        return malformed(run, &result);
    if (messages_refuse_nesting(result.errors))
        return refusal(run, &result);
    return failure(run, &result);
}

// The reader's error if the text is past one of its limits, else null. opt has none, and overflows
// its stack.
static char *excess_of(const Input *input) {
    size_t size;
    const char *bytes = g_bytes_get_data(input->bytes, &size);
    Diagnostic fault = {0};
    Module *module = llvm_read(input->path, size ? bytes : "", size, &fault);
    char *error =
        !module && strstr(fault.message, "the limit of") ? g_strdup(fault.rendered) : NULL;
    diagnostic_clear(&fault);
    g_clear_pointer(&module, module_free);
    return error;
}

Product optimise_read(const Optimiser *optimiser, const Input *input) {
    char *unreadable = llvm_encoding_error(input->path, input->bytes);
    if (unreadable)
        return (Product){PRODUCT_ERROR, .message = unreadable};
    Run run = {optimiser, input, NULL, NULL};
    g_auto(ProcessResult) result = execute(run, true);
    if (ending_is_exit(result.ending, 1) || messages_reject_output(result.errors))
        return (Product){PRODUCT_ERROR, .message = messages_about_input(&result, input->path)};
    if (ending_is_exit(result.ending, 0))
        return (Product){PRODUCT_TEXTS, .source = g_bytes_ref(result.output)};
    char *excess = excess_of(input);
    return excess ? (Product){PRODUCT_ERROR, .message = excess} : failure(run, &result);
}

Product optimise(const Optimiser *optimiser, const Input *input) {
    Product read = optimise_read(optimiser, input);
    if (!read.source)
        return read;
    Product product = optimise_with(optimiser, input, optimiser->options->passes, NULL);
    product.source = read.source;
    return product;
}
