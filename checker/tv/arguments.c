#include "checker/tv/arguments.h"

#include <string.h>

enum {
    DEFAULT_MILLISECONDS = 10000,
    // alive-tv's limit is for each of many queries, and assay's for a pair and its process.
    LEAST_MILLISECONDS = 1000,
    MOST_MILLISECONDS = 1000000000
};

// Those that become options of assay's.
typedef struct {
    char **functions, *passes, *opt;
    int source_unroll, target_unroll, milliseconds, megabytes;
    gboolean no_undef, no_poison, help, version;
} Given;

static const GOptionEntry *find_entry(const GOptionEntry *entries, const char *name) {
    size_t length = strcspn(name, "=");
    for (; entries->long_name; entries++)
        if (strlen(entries->long_name) == length && strncmp(entries->long_name, name, length) == 0)
            return entries;
    return NULL;
}

// LLVM's programs take one dash or two, and a switch may be given as true or false.
static char **respell(char **argv, const GOptionEntry *entries) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (; *argv; argv++) {
        const char *name = *argv + strspn(*argv, "-"), *value = strchr(name, '=');
        const GOptionEntry *entry = name > *argv ? find_entry(entries, name) : NULL;
        bool is_switch = entry && entry->arg == G_OPTION_ARG_NONE;
        if (is_switch && value && g_regex_match_simple("^=(0|false)$", value, G_REGEX_CASELESS, 0))
            continue;
        g_autofree char *word =
            entry ? g_strconcat("--", is_switch ? entry->long_name : name, NULL) : g_strdup(*argv);
        g_strv_builder_add(words, word);
    }
    return g_strv_builder_end(words);
}

// Leaves the program's name and the files in `words`.
static bool parse_words(TvArguments *arguments, Given *given, char **argv, char ***words,
                        GError **error) {
    const GOptionArg SWITCH = G_OPTION_ARG_NONE, NUMBER = G_OPTION_ARG_INT,
                     BYTES = G_OPTION_ARG_FILENAME;
    const GOptionEntry entries[] = {
        {"func", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given->functions,
         "only this function; may be repeated", "NAME"},
        {"src-fn", 0, 0, BYTES, &arguments->source_name, "the source in one file (src)", "NAME"},
        {"tgt-fn", 0, 0, BYTES, &arguments->target_name, "the target in one file (tgt)", "NAME"},
        {"src-unroll", 0, 0, NUMBER, &given->source_unroll, "how far to follow loops", "N"},
        {"tgt-unroll", 0, 0, NUMBER, &given->target_unroll, "the same; the larger counts", "N"},
        {"smt-to", 0, 0, NUMBER, &given->milliseconds, "time for one pair (10000)", "MS"},
        {"smt-max-mem", 0, 0, NUMBER, &given->megabytes, "memory for one pair (2048)", "MB"},
        {"disable-undef-input", 0, 0, SWITCH, &given->no_undef, "no argument is undef", NULL},
        {"disable-poison-input", 0, 0, SWITCH, &given->no_poison, "no argument is poison", NULL},
        {"bidirectional", 0, 0, SWITCH, &arguments->bidirectional, "check the reverse too", NULL},
        {"passes", 0, 0, BYTES, &given->passes, "the pipeline for a file with no pair (O2)", "P"},
        {"opt", 0, 0, BYTES, &given->opt, "the optimiser (the newest opt on PATH)", "PATH"},
        {"quiet", 0, 0, SWITCH, &arguments->quiet, "print only the verdicts", NULL},
        {"exit-on-error", 0, 0, SWITCH, &arguments->exits_on_error, "stop at the first wrong pair",
         NULL},
        {"fail-src-ub", 0, 0, SWITCH, &arguments->fails_vacuous,
         "a source that is always undefined fails", NULL},
        {"always-verify", 0, 0, SWITCH, &arguments->always_verifies, "check equal functions too",
         NULL},
        {"version", 0, 0, SWITCH, &given->version, "show the version", NULL},
        {"help", 'h', 0, SWITCH, &given->help, "show this help", NULL},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("FILE [TGT]");
    g_option_context_set_summary(context,
                                 "assay, with the arguments and the verdict lines of alive-tv.");
    g_option_context_add_main_entries(context, entries, NULL);
    g_option_context_set_help_enabled(context, FALSE);
    *words = respell(argv, entries);
    bool parsed = g_option_context_parse_strv(context, words, error);
    if (given->help)
        arguments->help = g_option_context_get_help(context, TRUE, NULL);
    return parsed;
}

#define add_word(words, ...) g_ptr_array_add(words, g_strdup_printf(__VA_ARGS__))

static void translate(const Given *given, GPtrArray *words) {
    const char *passes = given->passes ? given->passes : "O2";
    int unroll = MAX(given->source_unroll, given->target_unroll);
    int milliseconds = given->milliseconds > 0 ? given->milliseconds : MOST_MILLISECONDS;
    bool is_level = g_regex_match_simple("^O[0-3sz]$", passes, G_REGEX_RAW, 0);
    add_word(words, is_level ? "--passes=default<%s>" : "--passes=%s", passes);
    add_word(words, "--timeout=%g",
             CLAMP(milliseconds, LEAST_MILLISECONDS, MOST_MILLISECONDS) / 1e3);
    for (char **name = given->functions; name && *name; name++)
        add_word(words, "--function=@%s", *name);
    if (given->opt)
        add_word(words, "--opt=%s", given->opt);
    if (unroll > 0)
        add_word(words, "--unroll=%d", unroll);
    if (given->megabytes > 0)
        add_word(words, "--memory=%d", given->megabytes);
    if (given->no_undef)
        add_word(words, "--undef=none");
    if (given->no_poison)
        add_word(words, "--no-poison-arguments");
    if (given->version)
        add_word(words, "--version");
}

bool tv_arguments_parse(TvArguments *arguments, char **argv, GError **error) {
    *arguments = (TvArguments){0};
    Given given = {.milliseconds = DEFAULT_MILLISECONDS};
    g_auto(GStrv) operands = NULL;
    g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    bool parsed = parse_words(arguments, &given, argv, &operands, error);
    add_word(words, "assay-tv");
    translate(&given, words);
    parsed = parsed && options_parse(&arguments->options, (char **)words->pdata, error);
    g_strfreev(arguments->options.files);
    arguments->options.files = g_strdupv(operands + 1);
    arguments->options.argv = argv;
    if (!arguments->source_name)
        arguments->source_name = g_strdup("src");
    if (!arguments->target_name)
        arguments->target_name = g_strdup("tgt");
    g_strfreev(given.functions);
    g_free(given.passes);
    g_free(given.opt);
    return parsed;
}

void tv_arguments_clear(TvArguments *arguments) {
    options_clear(&arguments->options);
    g_free(arguments->source_name);
    g_free(arguments->target_name);
    g_free(arguments->help);
}
