#include "checker/lit/call.h"

#include "checker/optimiser/driver.h"
#include "checker/optimiser/llvm/nature.h"
#include "checker/optimiser/selection.h"

#include <fnmatch.h>
#include <string.h>

// Flags that only say how or what to print. Patterns of fnmatch, which takes any bytes.
static const char *const PRINTING_SWITCHES[] = {"S",
                                                "f",
                                                "q",
                                                "quiet",
                                                "stats",
                                                "stats-json",
                                                "time-passes",
                                                "time-trace",
                                                "debug",
                                                "debug-pass-manager",
                                                "print-*",
                                                "pass-remarks-with-hotness",
                                                "enable-new-pm",
                                                "thinlto-bc",
                                                "thinlto-split-lto-unit",
                                                "module-summary",
                                                "module-hash",
                                                "preserve-*-uselistorder",
                                                "disable-verify",
                                                "emit-bytecode*",
                                                "mlir-disable-threading",
                                                "mlir-elide-*",
                                                "mlir-pass-statistics*",
                                                "mlir-pretty-debuginfo",
                                                "mlir-print-*",
                                                "mlir-timing*",
                                                "mlir-use-nameloc-as-prefix",
                                                "verify-diagnostics",
                                                "verify-roundtrip",
                                                NULL};
static const char *const PRINTING_OPTIONS[] = {"debug-only",
                                               "debug-pass",
                                               "pass-remarks*",
                                               "print-after",
                                               "print-before",
                                               "filter-print-funcs",
                                               "info-output-file",
                                               "time-trace-*",
                                               "thin-link-bitcode-file",
                                               "ir-dump-directory",
                                               "mlir-print-ir-after",
                                               "mlir-print-ir-before",
                                               NULL};

static bool is_among(const char *name, const char *const *patterns) {
    for (; *patterns; patterns++)
        if (fnmatch(*patterns, name, 0) == 0)
            return true;
    return false;
}

typedef struct {
    char *const *next;
    OptCall call;
    GPtrArray *flags;
    GPtrArray *switches; // those of `flags` that are one word
    bool (*names_input)(const char *word);
} Parsing;

static bool is_flag(const char *word) {
    return word[0] == '-' && word[1];
}

static const char *take_value(Parsing *parsing, const char *word) {
    const char *equals = strchr(word, '=');
    return equals ? equals + 1 : *parsing->next ? *parsing->next++ : "";
}

static void take_other_flag(Parsing *parsing, const char *word) {
    const char *following = *parsing->next;
    g_ptr_array_add(parsing->flags, (void *)word);
    if (!strchr(word, '=') && following && *following != '-' && !parsing->names_input(following))
        g_ptr_array_add(parsing->flags, *parsing->next++);
    else
        g_ptr_array_add(parsing->switches, (void *)word);
}

static void take_flag(Parsing *parsing, const char *word) {
    OptCall *call = &parsing->call;
    const char *start = word + strspn(word, "-");
    g_autofree char *name = g_strndup(start, strcspn(start, "="));
    if (is_among(name, (const char *[]){"passes", "pass-pipeline", "p", NULL})) {
        g_free(call->passes);
        call->passes = g_strdup(take_value(parsing, word));
    } else if (strcmp(word + strspn(word, "-"), "split-input-file") == 0) {
        call->splits = true;
    } else if (strcmp(name, "o") == 0) {
        call->output = take_value(parsing, word);
    } else if (is_among(name, (const char *[]){"disable-output", "analyze", NULL})) {
        call->prints_no_ir = true;
    } else if (is_among(name, PRINTING_OPTIONS) && !g_str_has_suffix(name, "with-hotness")) {
        take_value(parsing, word);
    } else if (!is_among(name, PRINTING_SWITCHES)) {
        take_other_flag(parsing, word);
    }
}

static char *take_old_style_passes(Parsing *parsing, Catalogue *catalogue) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < parsing->switches->len; i++) {
        char *word = parsing->switches->pdata[i], *name = word + strspn(word, "-");
        if (catalogue_has(catalogue, name)) {
            g_ptr_array_add(names, name);
            g_ptr_array_remove(parsing->flags, word);
        }
    }
    return catalogue_pipeline(catalogue, names);
}

static char *find_instrumenter(const char *pipeline) {
    g_auto(GStrv) passes = selection_passes(pipeline);
    for (char **pass = passes; *pass; pass++)
        if (pass_instruments(*pass))
            return g_strdup(*pass);
    return NULL;
}

OptCall opt_call_parse(char *const *arguments, Catalogue *catalogue,
                       bool (*names_input)(const char *word)) {
    g_autoptr(GPtrArray) flags = g_ptr_array_new(), switches = g_ptr_array_new();
    Parsing parsing = {arguments, {.output = "-"}, flags, switches, names_input};
    OptCall *call = &parsing.call;
    while (*parsing.next) {
        const char *word = *parsing.next++;
        if (is_flag(word))
            take_flag(&parsing, word);
        else if (call->input)
            call->second_input = word;
        else
            call->input = word;
    }
    if (!call->passes)
        call->passes = take_old_style_passes(&parsing, catalogue);
    else if (!*call->passes)
        g_clear_pointer(&call->passes, g_free);
    g_ptr_array_add(flags, NULL);
    call->flags = g_strdupv((char **)flags->pdata);
    call->input = call->input ? call->input : "-";
    call->instrumenter = call->passes ? find_instrumenter(call->passes) : NULL;
    return *call;
}

void opt_call_clear(OptCall *call) {
    g_free(call->passes);
    g_strfreev(call->flags);
    g_free(call->instrumenter);
}
