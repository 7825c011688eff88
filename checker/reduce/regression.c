#include "checker/reduce/regression.h"

#include "checker/jobs/process.h"
#include "checker/optimiser/driver.h"
#include "checker/optimiser/foreign.h"
#include "checker/report/listing.h"
#include "checker/report/record.h"

#include <string.h>

static void append_comment(GString *out, const Driver *driver, const char *label,
                           const char *text) {
    g_autofree char *line = g_strdelimit(g_strdup(text), "\r\n", ' ');
    g_string_append_printf(out, "%s %s%s\n", driver->comment, label, line);
}

// Without the words for its streams.
static char **bare_arguments(const Optimiser *optimiser, const char *passes) {
    char **argv = optimiser_arguments(optimiser, passes, NULL);
    guint count = g_strv_length(argv) - g_strv_length((char **)optimiser->driver->streams);
    for (char **word = argv + count; *word; word++)
        g_clear_pointer(word, g_free);
    return argv;
}

char *regression_command(const Optimiser *optimiser, const char *passes) {
    if (optimiser->options->command)
        return foreign_command_line(optimiser->options->command, "-");
    g_auto(GStrv) argv = bare_arguments(optimiser, passes);
    g_free(*argv);
    *argv = g_strdup(optimiser->driver->program);
    return process_command_line(argv, "-");
}

// `output` is the optimiser's flags for what to print, and `ending` what follows the input.
static void append_run_line(GString *out, const Reduction *reduction, const char *output,
                            const char *ending) {
    const Optimiser *optimiser = reduction->trial.optimiser;
    bool is_foreign = optimiser->options->command;
    g_autofree char *command = regression_command(optimiser, reduction->best.passes);
    g_autoptr(GString) line = g_string_new(command);
    g_string_replace(line, "%", "%%", 0);
    g_autofree char *feed =
        optimiser->driver->feed_line(optimiser, &(Input){"-", reduction->best.source});
    g_autofree char *streams = g_strjoinv(" ", (char **)optimiser->driver->streams);
    g_autofree char *whole =
        feed ? g_strdup_printf("%s < %%s | %s %s%s", feed, line->str, is_foreign ? "" : streams,
                               ending)
             : g_strdup_printf("%s%s < %%s%s", line->str, is_foreign ? "" : output, ending);
    append_comment(out, optimiser->driver, "RUN: ", whole);
}

static char *variable_for(const char *value, GHashTable *variables) {
    g_autofree char *upper = g_ascii_strup(value + 1, -1);
    g_strcanon(upper, G_CSET_A_2_Z G_CSET_DIGITS, '_');
    GString *name = g_string_new(g_ascii_isdigit(*upper) ? "TMP" : "");
    g_string_append(name, upper);
    // Two values may differ only in what a variable's name cannot hold.
    while (g_hash_table_contains(variables, name->str))
        g_string_append_c(name, '_');
    return g_string_free(name, FALSE);
}

typedef struct {
    const char *definition;
    GHashTable *by_value, *taken;
} Variables;

static gboolean append_pattern(const GMatchInfo *match, GString *out, void *data) {
    Variables *variables = data;
    g_autofree char *word = g_match_info_fetch(match, 0);
    g_autofree char *assignment = g_strdup_printf("  %s = ", word);
    const char *known = g_hash_table_lookup(variables->by_value, word);
    if (*word != '%') {
        g_string_append_printf(out, "{{\\%c\\%c}}", *word, *word);
    } else if (known) {
        g_string_append_printf(out, "[[%s]]", known);
    } else if (strstr(variables->definition, assignment)) {
        char *name = variable_for(word, variables->taken);
        g_hash_table_add(variables->taken, name);
        g_hash_table_insert(variables->by_value, g_strdup(word), name);
        g_string_append_printf(out, "[[%s:%%[^ ,)]+]]", name);
    } else {
        g_string_append(out, word);
    }
    return FALSE;
}

// Results of instructions become variables, so that their names may change.
static void append_check_lines(GString *out, const char *definition) {
    g_autoptr(GHashTable) by_value = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    Variables variables = {definition, by_value, taken};
    g_autoptr(GRegex) special = g_regex_new("%[-\\w.$]+|\\[\\[|\\{\\{", G_REGEX_RAW, 0, NULL);
    g_auto(GStrv) lines =
        g_regex_split_simple(" *(?:; preds = .*)?\\n", definition, G_REGEX_RAW, 0);
    const char *label = "CHECK-LABEL: ";
    for (char **line = lines; *line; line++) {
        g_autofree char *pattern =
            g_regex_replace_eval(special, *line, -1, 0, 0, append_pattern, &variables, NULL);
        if (**line)
            append_comment(out, &LLVM_DRIVER, label, pattern);
        label = **line ? "CHECK-NEXT: " : "CHECK:      ";
    }
}

static char *wrong_definition(const Reduction *reduction) {
    const Case *best = &reduction->best;
    Module *module =
        record_verdict(best->fault) == VERDICT_REFUTED ? module_of_bytes(best->target) : NULL;
    if (!module)
        return NULL;
    const Global *global = module_find_global(module, reduction->functions[0]);
    char *definition = global ? listing_definition(global->function) : NULL;
    module_free(module);
    return definition;
}

static void append_fault(GString *out, const Driver *driver, const json_t *fault) {
    append_comment(out, driver, "FIXME: ", record_text(fault, "message"));
    json_t *inputs = json_object_get(json_object_get(fault, "counterexample"), "inputs"), *value;
    g_autoptr(GString) line = g_string_new(NULL);
    const char *name;
    json_object_foreach(inputs, name, value) {
        g_string_append_printf(line, "%s%s = %s", line->len ? ", " : "", name,
                               json_string_value(value));
    }
    if (line->len > 0)
        append_comment(out, driver, "For example with ", line->str);
}

static void append_module(GString *out, GBytes *module) {
    g_autofree char *text = text_of_bytes(module);
    g_autoptr(GRegex) noise = g_regex_new("^(; ModuleID|source_filename|; Function Attrs).*\\n",
                                          G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *plain = g_regex_replace_literal(noise, text, -1, 0, "", 0, NULL);
    g_string_append_printf(out, "\n%s\n", g_strstrip(plain ? plain : text));
}

// In the custom syntax, if mlir-opt will print that.
static GBytes *as_people_write(const Optimiser *optimiser, GBytes *module) {
    if (optimiser->driver != &MLIR_DRIVER)
        return g_bytes_ref(module);
    g_auto(GStrv) argv = bare_arguments(optimiser, NULL);
    g_auto(ProcessResult) result = process_run(argv, module, optimiser->options->limits);
    return g_bytes_ref(ending_is_exit(result.ending, 0) ? result.output : module);
}

GString *regression_print(const Reduction *reduction, bool check_lines) {
    GString *out = g_string_new(NULL);
    g_autofree char *pinned = check_lines ? wrong_definition(reduction) : NULL;
    const Driver *driver = reduction->trial.optimiser->driver;
    bool is_llvm = driver == &LLVM_DRIVER;
    g_autofree char *checked =
        !is_llvm ? g_strdup(" | assay check %s -")
                 : g_strdup_printf(" | assay check --llvm %u %%s -",
                                   reduction->trial.refine.semantics.llvm_release);
    if (pinned)
        append_run_line(out, reduction, " -S", " | FileCheck %s");
    else if (record_verdict(reduction->best.fault) == VERDICT_REFUTED)
        append_run_line(out, reduction, is_llvm ? " -S" : "", checked);
    else
        append_run_line(out, reduction, is_llvm ? " -disable-output" : "", "");
    append_fault(out, driver, reduction->best.fault);
    g_autoptr(GBytes) module = as_people_write(reduction->trial.optimiser, reduction->best.source);
    append_module(out, module);
    if (pinned) {
        g_string_append(out,
                        "\n; These lines hold the wrong output. Update them with the repair.\n");
        append_check_lines(out, pinned);
    }
    return out;
}
