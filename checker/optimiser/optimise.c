#include "checker/optimiser/optimise.h"

#include "checker/jobs/process.h"
#include "checker/optimiser/messages.h"

// Lets malformed output through. It also skips the check of the input, so it is never tried first.
static const char UNVERIFIED[] = "-disable-verify";

static ProcessResult run(const Optimiser *optimiser, const Input *input, const char *passes,
                         const char *extra_flag) {
    g_auto(GStrv) argv = optimiser_arguments(optimiser, passes, extra_flag);
    return process_run(argv, input->bytes, optimiser->options->limits);
}

static char *command(const Optimiser *optimiser, const Input *input, const char *passes,
                     const char *extra_flag) {
    g_auto(GStrv) argv = optimiser_arguments(optimiser, passes, extra_flag);
    return process_command_line(argv, input->path);
}

char *optimise_source_command(const Optimiser *optimiser, const Input *input) {
    return command(optimiser, input, NULL, NULL);
}

char *optimise_target_command(const Optimiser *optimiser, const Input *input, ProductKind kind) {
    return command(optimiser, input, optimiser->options->passes,
                   kind == PRODUCT_MALFORMED ? UNVERIFIED : NULL);
}

static Product failure(const Optimiser *optimiser, const Input *input, const char *passes,
                       const ProcessResult *result) {
    if (result->ending.kind == ENDING_NOT_STARTED)
        return (Product){PRODUCT_ERROR,
                         .message = ending_describe(result->ending, optimiser->path)};
    return (Product){PRODUCT_CRASH, .message = ending_describe(result->ending, "The optimiser"),
                     .output = messages_digest(result->errors),
                     .command = command(optimiser, input, passes, NULL)};
}

static Product refusal(const Optimiser *optimiser, const Input *input,
                       const ProcessResult *result) {
    g_autofree char *cause = messages_cause(result);
    return (Product){PRODUCT_ERROR,
                     .message = g_strdup_printf("%s: %s refuses the pipeline: %s", input->path,
                                                optimiser->path, cause)};
}

// With the text in hand, the fault can be laid on one function and the others checked.
static Product malformed(const Optimiser *optimiser, const Input *input, GBytes *source,
                         const ProcessResult *rejected) {
    const char *passes = optimiser->options->passes;
    g_auto(ProcessResult) unverified = run(optimiser, input, passes, UNVERIFIED);
    Product product = {PRODUCT_MALFORMED, g_bytes_ref(source),
                       .output = messages_digest(rejected->errors)};
    if (ending_is_exit(unverified.ending, 0))
        product.target = g_bytes_ref(unverified.output);
    else
        product.command = command(optimiser, input, passes, NULL);
    return product;
}

Product optimise(const Optimiser *optimiser, const Input *input) {
    const char *passes = optimiser->options->passes;
    g_auto(ProcessResult) before = run(optimiser, input, NULL, NULL);
    if (ending_is_exit(before.ending, 1) || messages_reject_output(before.errors))
        return (Product){PRODUCT_ERROR, .message = messages_about_input(&before, input->path)};
    if (!ending_is_exit(before.ending, 0))
        return failure(optimiser, input, NULL, &before);

    g_auto(ProcessResult) after = run(optimiser, input, passes, NULL);
    if (ending_is_exit(after.ending, 0))
        return (Product){PRODUCT_TEXTS, g_bytes_ref(before.output),
                         .target = g_bytes_ref(after.output)};
    if (messages_reject_output(after.errors))
        return malformed(optimiser, input, before.output, &after);
    if (messages_refuse_nesting(after.errors))
        return refusal(optimiser, input, &after);
    return failure(optimiser, input, passes, &after);
}
