#include "checker/optimiser/optimise.h"

#include "checker/optimiser/driver.h"
#include "checker/optimiser/foreign.h"
#include "checker/optimiser/messages.h"
#include "checker/reading.h"

#include <string.h>

// One run of the optimiser.
typedef struct {
    const Optimiser *optimiser;
    const Input *input;
    const char *passes;
    const char *const *flags;
    GBytes *fed; // the input as the program takes it
} Run;

// A run without the verifier may skip the check of the input too, so it is never tried first.
static char **arguments(Run run, bool verified) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (run.flags)
        g_strv_builder_addv(builder, (const char **)run.flags);
    if (!verified && run.optimiser->driver->unverified)
        g_strv_builder_add(builder, run.optimiser->driver->unverified);
    g_auto(GStrv) flags = g_strv_builder_end(builder);
    return optimiser_arguments(run.optimiser, run.passes, (const char *const *)flags);
}

static ProcessResult execute(Run run, bool verified) {
    g_auto(GStrv) argv = arguments(run, verified);
    return process_run(argv, run.fed, run.optimiser->options->limits);
}

static char *command_on(Run run, bool verified, const char *path) {
    if (run.optimiser->options->command && (run.passes || !run.optimiser->path))
        return foreign_command_line(run.passes ? run.passes : "cat {in}", path);
    g_auto(GStrv) argv = arguments(run, verified);
    return process_command_line(argv, path);
}

static char *command(Run run, bool verified) {
    const OptimiserOptions *options = run.optimiser->options;
    g_autofree char *feed = options->feed && !g_str_equal(run.input->path, "-")
                                ? g_strdup(options->feed)
                                : run.optimiser->driver->feed_line(run.optimiser, run.input);
    if (!feed)
        return command_on(run, verified, run.input->path);
    g_autofree char *line = command_on(run, verified, "-");
    return g_strconcat(feed, " | ", line, NULL);
}

char *optimise_command(const Optimiser *optimiser, const Input *input, const char *passes,
                       const char *const *flags, ProductKind kind) {
    return command((Run){optimiser, input, passes, .flags = flags}, kind != PRODUCT_MALFORMED);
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
    const Driver *driver = run.optimiser->driver;
    g_auto(ProcessResult) unverified = execute(run, false);
    if (!ending_is_exit(unverified.ending, 0) && driver->judge(&unverified) == FAILURE_UNTOLD &&
        g_str_equal(unverified.errors, rejected->errors))
        return refusal(run, rejected);
    Product product = {PRODUCT_MALFORMED, .output = messages_digest(rejected->errors)};
    if (ending_is_exit(unverified.ending, 0))
        product.target = driver->take(run.input, unverified.output, false);
    else
        product.command = command(run, true);
    return product;
}

Product optimise_with(const Optimiser *optimiser, const Input *input, const char *passes,
                      const char *const *flags) {
    if (optimiser->options->command)
        return foreign_run(optimiser, input);
    const Driver *driver = optimiser->driver;
    char *unreadable = NULL;
    g_autoptr(GBytes) fed = driver->feed(optimiser, input, &unreadable);
    if (!fed)
        return (Product){PRODUCT_ERROR, .message = unreadable};
    Run run = {optimiser, input, passes, flags, fed};
    g_auto(ProcessResult) result = execute(run, true);
    if (ending_is_exit(result.ending, 0))
        return (Product){PRODUCT_TEXTS, .target = driver->take(input, result.output, false)};
    FailureKind kind = driver->judge(&result);
    return kind == FAILURE_CRASH     ? failure(run, &result)
           : kind == FAILURE_REFUSAL ? refusal(run, &result)
                                     : malformed(run, &result);
}

// The reader's error if the text is past one of its limits, else null. opt has none, and overflows
// its stack.
static char *excess_of(const Input *input) {
    Diagnostic fault = {0};
    Module *module = reading_module(input->path, input->bytes, &fault);
    char *error =
        !module && strstr(fault.message, "the limit of") ? g_strdup(fault.rendered) : NULL;
    diagnostic_clear(&fault);
    g_clear_pointer(&module, module_free);
    return error;
}

Product optimise_read(const Optimiser *optimiser, const Input *input) {
    char *unreadable = NULL;
    g_autoptr(GBytes) fed = optimiser->driver->feed(optimiser, input, &unreadable);
    if (!fed)
        return (Product){PRODUCT_ERROR, .message = unreadable};
    Run run = {optimiser, input, .fed = fed};
    g_auto(ProcessResult) result = execute(run, true);
    if (ending_is_exit(result.ending, 1) || messages_reject_output(result.errors))
        return (Product){PRODUCT_ERROR, .message = messages_about_input(&result, input->path)};
    if (ending_is_exit(result.ending, 0))
        return (Product){PRODUCT_TEXTS,
                         .source = optimiser->driver->take(input, result.output, true)};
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
