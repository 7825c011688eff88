#include "checker/optimiser/foreign.h"

#include "checker/optimiser/driver.h"
#include "checker/optimiser/messages.h"
#include "checker/optimiser/optimise.h"
#include "checker/reading.h"
#include "ir/verify.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const char IN[] = "{in}", OUT[] = "{out}";

char *foreign_objection(const char *command) {
    g_auto(GStrv) words = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_shell_parse_argv(command, NULL, &words, &error))
        return g_strdup_printf("--command: %s", error->message);
    for (char **word = words; *word; word++)
        if (g_regex_match_simple("^(\\|\\|?|&&|;|<|\\d?>>?)$", *word, G_REGEX_RAW, 0))
            return g_strdup_printf("--command runs no shell, so '%s' would be a plain word; use "
                                   "{in} and {out}, or sh -c",
                                   *word);
    g_autofree char *program = g_find_program_in_path(words[0]);
    return program ? NULL : g_strdup_printf("--command: there is no program '%s'", words[0]);
}

static char **arguments(const char *command, const char *in, const char *out) {
    char **words = NULL;
    g_shell_parse_argv(command, NULL, &words, NULL);
    for (char **word = words; *word; word++) {
        GString *text = g_string_new(*word);
        g_string_replace(text, OUT, out, 0);
        g_string_replace(text, IN, in, 0);
        g_free(*word);
        *word = g_string_free(text, FALSE);
    }
    return words;
}

char *foreign_command_line(const char *command, const char *path) {
    g_auto(GStrv) argv = arguments(command, strcmp(path, "-") ? path : "/dev/stdin", "/dev/stdout");
    return process_command_line(argv, strstr(command, IN) ? "-" : path);
}

// Takes the file's contents as the output, if the command names one.
static ProcessResult run_in(const char *folder, const Optimiser *optimiser, const Input *input) {
    const OptimiserOptions *options = optimiser->options;
    size_t size;
    const char *bytes = g_bytes_get_data(input->bytes, &size);
    const char *const *suffixes = optimiser->driver->suffixes;
    g_autofree char *in =
        g_strconcat(folder, "/in", suffixes[size && memchr(bytes, '\0', size)], NULL);
    g_autofree char *out = g_strconcat(folder, "/out", suffixes[0], NULL);
    if (g_mkdir_with_parents(folder, 0700) != 0 ||
        !g_file_set_contents_full(in, size ? bytes : "", (gssize)size, G_FILE_SET_CONTENTS_NONE,
                                  0600, NULL))
        return (ProcessResult){.ending = {ENDING_NOT_STARTED, errno, options->limits}};
    g_auto(GStrv) argv = arguments(options->command, in, out);
    char *program = g_find_program_in_path(argv[0]);
    if (program) {
        g_free(argv[0]);
        argv[0] = program;
    }
    ProcessResult result = process_run(argv, input->bytes, options->limits);
    if (strstr(options->command, OUT)) {
        Input written;
        g_bytes_unref(result.output);
        result.output = input_read(&written, out) ? written.bytes : g_bytes_new(NULL, 0);
    }
    return result;
}

static GBytes *text_of(const Optimiser *optimiser, const Input *input, char **error) {
    return driver_text_of(input, optimiser->path, optimiser->options->limits, error);
}

Product foreign_run(const Optimiser *optimiser, const Input *input) {
    g_autofree char *folder = g_strdup_printf("%s/%d", optimiser->scratch.folder, getpid());
    char *unreadable = NULL;
    g_autoptr(GBytes) plain = optimiser->driver->feed(optimiser, input, &unreadable);
    if (!plain)
        return (Product){PRODUCT_ERROR, .message = unreadable};
    g_auto(ProcessResult) result = run_in(folder, optimiser, &(Input){input->path, plain});
    scratch_remove(folder);
    if (result.ending.kind == ENDING_NOT_STARTED)
        return (Product){PRODUCT_ERROR, .message = ending_describe(result.ending, "--command")};
    Product product = {.kind = PRODUCT_TEXTS};
    if (!ending_is_exit(result.ending, 0))
        product.message = ending_describe(result.ending, "The optimiser");
    else if (g_bytes_get_size(result.output) == 0)
        product.message = g_strdup("The optimiser wrote nothing");
    else
        product.target =
            text_of(optimiser, &(Input){"The output", result.output}, &product.message);
    if (!product.target) {
        product.kind = messages_reject_output(result.errors) ? PRODUCT_MALFORMED : PRODUCT_CRASH;
        product.output = messages_digest(result.errors);
        product.command =
            optimise_command(optimiser, input, optimiser->options->command, NULL, PRODUCT_CRASH);
    }
    return product;
}

static char *fault_of_source(const char *path, GBytes *source) {
    Diagnostic fault = {0};
    Module *module = reading_module(path, source, &fault);
    bool is_sound = module && verify_globals(module, &fault);
    for (uint32_t i = 0; is_sound && i < module->globals.count; i++) {
        const Function *function = module->globals.items[i]->function;
        is_sound = !function || !function->blocks.count || verify_function(function, &fault);
    }
    char *message = g_strdup(fault.rendered);
    diagnostic_clear(&fault);
    g_clear_pointer(&module, module_free);
    return message;
}

static char *find_setting(GBytes *text, const char *name) {
    g_autofree char *pattern = g_strdup_printf("^[ \\t]*target\\s+%s\\s*=.*", name);
    g_autoptr(GRegex) line = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    size_t size;
    const char *bytes = g_bytes_get_data(text, &size);
    return size && g_regex_match_full(line, bytes, (gssize)size, 0, 0, &match, NULL)
               ? g_match_info_fetch(match, 0)
               : NULL;
}

// A source that names no layout or triple was read with those that the target shows. They go at the
// end, so that its lines keep their numbers.
static void adopt_settings(Product *product) {
    static const char *const NAMES[] = {"datalayout", "triple"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *own = find_setting(product->source, NAMES[i]);
        g_autofree char *line = own ? NULL : find_setting(product->target, NAMES[i]);
        if (!line)
            continue;
        GByteArray *text = g_bytes_unref_to_array(product->source);
        g_byte_array_append(text, (const guint8 *)"\n", 1);
        g_byte_array_append(text, (const guint8 *)line, (guint)strlen(line));
        product->source = g_byte_array_free_to_bytes(text);
    }
}

Product foreign_optimise(const Optimiser *optimiser, const Input *input) {
    Product read = {.kind = PRODUCT_ERROR};
    if (optimiser->path)
        read = optimise_read(optimiser, input);
    else
        read.source = text_of(optimiser, input, &read.message);
    if (!read.source)
        return read;
    Product product = foreign_run(optimiser, input);
    product.source = read.source;
    char *fault = product.target ? NULL : fault_of_source(input->path, product.source);
    if (product.target && optimiser->driver == &LLVM_DRIVER)
        adopt_settings(&product);
    if (!fault)
        return product;
    product_clear(&product);
    return (Product){PRODUCT_ERROR, .message = fault};
}
