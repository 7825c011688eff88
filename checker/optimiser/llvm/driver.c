// LLVM's opt.
#include "checker/optimiser/driver.h"

#include "checker/optimiser/llvm/bitcode.h"
#include "checker/optimiser/llvm/inquiry.h"
#include "checker/optimiser/llvm/pipeline.h"
#include "checker/optimiser/messages.h"
#include "ir/llvm/plain.h"

enum {
    FIRST_RELEASE_WITH_PLUGIN_FLAGS = 15
};

static GBytes *print(const Optimiser *optimiser, const Input *input, char **error) {
    return bitcode_disassemble(input, optimiser->path, optimiser->options->limits, error);
}

static void add_passes(GStrvBuilder *words, const Optimiser *optimiser, const char *passes) {
    if (optimiser->release > 0 && optimiser->release < FIRST_RELEASE_WITH_PLUGIN_FLAGS)
        optimiser_add_plugins(words, optimiser, "-load=");
    optimiser_add_plugins(words, optimiser, "-load-pass-plugin=");
    if (!passes)
        return;
    g_autofree char *pipeline = pipeline_for_release(passes, optimiser->release);
    g_autofree char *flag = g_strconcat("-passes=", pipeline, NULL);
    g_strv_builder_add(words, flag);
}

static FailureKind judge(const ProcessResult *result) {
    return messages_reject_output(result->errors)    ? FAILURE_MALFORMED
           : messages_refuse_nesting(result->errors) ? FAILURE_REFUSAL
                                                     : FAILURE_CRASH;
}

static GBytes *feed(const Optimiser *optimiser G_GNUC_UNUSED, const Input *input, char **error) {
    *error = llvm_encoding_error(input->path, input->bytes);
    return *error ? NULL : llvm_plain_module(input->bytes);
}

// `run` knows the flags that name passes, and has refused them.
static char *expand(const Optimiser *optimiser, const char *pipeline) {
    return pipeline ? inquiry_expand(optimiser, pipeline) : g_strdup("");
}

const Driver LLVM_DRIVER = {
    .program = "opt",
    .language = "LLVM IR",
    .oldest_release = 13,
    .suffixes = (const char *const[]){".ll", ".bc", NULL},
    .comment = ";",
    .reads_run_lines = true,
    .recognises = input_is_bitcode,
    .needs_printing = input_is_bitcode,
    .print = print,
    .add_passes = add_passes,
    .streams = (const char *const[]){"-S", "-o", "-", "-", NULL},
    .dumping = (const char *const[]){"-print-changed", "-print-module-scope", NULL},
    .unverified = "-disable-verify",
    .idle_pass = "verify",
    .empty_module = driver_empty_line,
    .judge = judge,
    .feed = feed,
    .feed_line = driver_feed_file,
    .take = driver_keep_output,
    .detach = g_bytes_ref,
    .expand = expand,
    .reducer = "llvm-reduce",
    .reducer_arguments =
        (const char *const[]){"--test=/bin/sh", "--test-arg=relay", "--in-place", "input", NULL},
};
