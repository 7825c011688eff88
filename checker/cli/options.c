#include "checker/cli/options.h"

#include "checker/cli/intrinsics.h"
#include "checker/prove/widths.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

enum {
    DEFAULT_SECONDS = 10,
    // Another mutant is worth more than a long wait for one.
    DEFAULT_HUNT_SECONDS = 1,
    DEFAULT_MEGABYTES = 2048,
    DEFAULT_OPT_MEGABYTES = 4096,
    // A short --timeout must not make an optimiser that is still starting look hung.
    LEAST_DEFAULT_OPT_SECONDS = 3,
    MOST_SECONDS = 1000000,
    MOST_MEGABYTES = 1 << 24,
    MOST_JOBS = 512,
    MOST_VECTOR_LANES = 64,
    MOST_SHARDS = 1000000,
    MOST_UNROLLED = 1 << 16,
};

typedef struct Option Option;

// Stores `text` in `field`, or else says what was expected, in a string for the caller to free.
typedef char *(*Parser)(const Option *option, const char *text, void *field);

struct Option {
    const char *name;
    const char *value; // what the help calls it; null for a switch
    Parser parse;
    size_t offset; // in `Options`
    unsigned most; // for a count
    const char *help;
};

static char *parse_switch(const Option *option G_GNUC_UNUSED, const char *text G_GNUC_UNUSED,
                          void *field) {
    *(bool *)field = true;
    return NULL;
}

static char *parse_text(const Option *option G_GNUC_UNUSED, const char *text, void *field) {
    if (!*text)
        return g_strdup("a value");
    g_free(*(char **)field);
    *(char **)field = g_strdup(text);
    return NULL;
}

static void append_string(char ***list, const char *text) {
    guint count = *list ? g_strv_length(*list) : 0;
    *list = g_renew(char *, *list, count + 2);
    (*list)[count] = g_strdup(text);
    (*list)[count + 1] = NULL;
}

static char *parse_repeated(const Option *option G_GNUC_UNUSED, const char *text, void *field) {
    if (!*text)
        return g_strdup("a value");
    append_string(field, text);
    return NULL;
}

static char *parse_function(const Option *option, const char *text, void *field) {
    return parse_repeated(option, text + (*text == '@'), field);
}

static char *parse_substitution(const Option *option, const char *text, void *field) {
    if (!g_regex_match_simple("^%?[^=%\\s]+=", text, G_REGEX_RAW, 0))
        return g_strdup("NAME=VALUE");
    return parse_repeated(option, text, field);
}

static char *parse_count(const Option *option, const char *text, void *field) {
    guint64 count;
    if (!g_ascii_string_to_unsigned(text, 10, 1, option->most, &count, NULL))
        return g_strdup_printf("a whole number from 1 to %u", option->most);
    *(unsigned *)field = (unsigned)count;
    return NULL;
}

static char *parse_index_width(const Option *option, const char *text, void *field) {
    g_autofree char *fault = parse_count(option, text, field);
    return fault || *(unsigned *)field < LEAST_INDEX_BITS
               ? g_strdup_printf("a whole number from %d to %u", LEAST_INDEX_BITS, option->most)
               : NULL;
}

static char *parse_seconds(const Option *option G_GNUC_UNUSED, const char *text, void *field) {
    char *end;
    double seconds = g_ascii_strtod(text, &end);
    if (*end || isnan(seconds) || seconds < 0.001 || seconds > MOST_SECONDS)
        return g_strdup_printf("seconds from 0.001 to %d", MOST_SECONDS);
    *(double *)field = seconds;
    return NULL;
}

static const char *const UNDEF_SPELLINGS[] = {
    [UNDEF_NONE] = "none", [UNDEF_ARGUMENTS] = "arguments", [UNDEF_ALL] = "all"};

static char *parse_undef(const Option *option G_GNUC_UNUSED, const char *text, void *field) {
    for (unsigned i = 0; i < G_N_ELEMENTS(UNDEF_SPELLINGS); i++) {
        if (strcmp(text, UNDEF_SPELLINGS[i]) == 0) {
            *(UndefInputs *)field = (UndefInputs)i;
            return NULL;
        }
    }
    return g_strdup("none, arguments or all");
}

static char *parse_allowed(const Option *option G_GNUC_UNUSED, const char *text, void *field) {
    bool *allowed = field;
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    for (char **word = words; *word; word++) {
        Verdict verdict;
        if (!verdict_parse(*word, &verdict) || verdict == VERDICT_PROVED ||
            verdict_is_fault(verdict))
            return g_strdup("a list of bounded, unknown and unsupported");
        allowed[verdict] = true;
    }
    return NULL;
}

static char *parse_shard(const Option *option, const char *text, void *field) {
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    guint64 index, count;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_unsigned(parts[1], 10, 1, option->most, &count, NULL) ||
        !g_ascii_string_to_unsigned(parts[0], 10, 1, count, &index, NULL))
        return g_strdup("K/N, with K from 1 to N");
    *(Shard *)field = (Shard){(unsigned)index, (unsigned)count};
    return NULL;
}

static char *parse_intrinsics(const Option *option G_GNUC_UNUSED, const char *text, void *field) {
    g_autofree char *fault = intrinsics_load(field, text);
    return fault ? g_strdup_printf("a file of definitions (%s)", fault) : NULL;
}

static char *parse_widths(const Option *option, const char *text, void *field) {
    g_autoptr(GArray) widths = widths_parse(text);
    return widths ? parse_text(option, text, field)
                  : g_strdup_printf("widths from 1 to %d, as in 1-64,128", WIDEST);
}

#define AT(field) offsetof(Options, field)

static const Option OPTIONS[] = {
    {"passes", "P", parse_text, AT(optimiser.passes), 0,
     "the pipeline, as the optimiser spells it, or names"},
    {"command", "LINE", parse_text, AT(optimiser.command), 0,
     "another optimiser: 'TOOL {in} -o {out}'"},
    {"run-lines", NULL, parse_switch, AT(optimiser.run_lines), 0,
     "take the pipelines from the tests' RUN lines"},
    {"subst", "NAME=VALUE", parse_substitution, AT(substitutions), 0,
     "a substitution in RUN lines; may be repeated"},
    {"feature", "NAME", parse_repeated, AT(features), 0,
     "a feature for REQUIRES lines; may be repeated"},
    {"each-pass", NULL, parse_switch, AT(each_pass), 0, "check every step that changes a function"},
    {"dumps", NULL, parse_switch, AT(dumps), 0, "check: the files are a compiler's dumps"},
    {"only-pass", "LIST", parse_repeated, AT(only_passes), 0,
     "only the steps of these passes; may be repeated"},
    {"skip-pass", "LIST", parse_repeated, AT(skipped_passes), 0,
     "not the steps of these passes; may be repeated"},
    {"budget", "S", parse_seconds, AT(budget), 0,
     "seconds for all steps, after a short try of each"},
    {"step-plugin", "PATH", parse_text, AT(step_plugin), 0,
     "the plugin that records steps, or none (assay's own)"},
    {"opt", "PATH", parse_text, AT(optimiser.program), 0,
     "opt, mlir-opt or spirv-opt (the newest on PATH for the input)"},
    {"plugin", "PATH", parse_repeated, AT(optimiser.plugins), 0,
     "load this pass plugin; may be repeated"},
    {"function", "NAME", parse_function, AT(functions), 0, "only this function; may be repeated"},
    {"llvm", "N", parse_count, AT(refine.semantics.llvm_release), LLVM_NEWEST_RELEASE,
     "the release whose semantics apply (the optimiser's)"},
    {"index-width", "N", parse_index_width, AT(refine.semantics.index_bits), DEFAULT_INDEX_BITS,
     "the bits of MLIR's index type (64)"},
    {"undef", "WHICH", parse_undef, AT(refine.semantics.undef), 0,
     "which inputs may be undef: none, arguments or all (arguments)"},
    {"no-poison-arguments", NULL, parse_switch, AT(refine.semantics.no_poison_arguments), 0,
     "assume that no argument is poison"},
    {"strict-floats", NULL, parse_switch, AT(refine.semantics.strict_floats), 0,
     "shaders: prove without Vulkan's rewrites of floats"},
    {"intrinsics", "FILE", parse_intrinsics, AT(refine.semantics), 0,
     "definitions of intrinsics, in IR; may be repeated"},
    {"unroll", "N", parse_count, AT(refine.unroll), MOST_UNROLLED,
     "how far to follow loops that are not proved outright"},
    {"timeout", "S", parse_seconds, AT(limits.seconds), 0,
     "seconds for one pair (10; for hunt, 1)"},
    {"memory", "MB", parse_count, AT(limits.megabytes), MOST_MEGABYTES,
     "memory for one pair (2048)"},
    {"opt-timeout", "S", parse_seconds, AT(optimiser.limits.seconds), 0,
     "seconds for one run of the optimiser (--timeout, or 3 if more)"},
    {"opt-memory", "MB", parse_count, AT(optimiser.limits.megabytes), MOST_MEGABYTES,
     "memory for one run of the optimiser (4096)"},
    {"jobs", "N", parse_count, AT(jobs), MOST_JOBS, "pairs checked at once (the cores)"},
    {"shard", "K/N", parse_shard, AT(shard), MOST_SHARDS, "only the K-th of N parts of the input"},
    {"cache", "DIR", parse_text, AT(cache_folder), 0, "keep verdicts there, and reuse them"},
    {"allow", "LIST", parse_allowed, AT(report.policy.allowed), 0,
     "verdicts that do not fail: bounded,unknown,unsupported"},
    {"no-blame", NULL, parse_switch, AT(no_blame), 0, "do not look for the pass behind a failure"},
    {"save", "DIR", parse_text, AT(save_folder), 0, "write each failing or undecided pair there"},
    {"html", "FILE", parse_text, AT(report.outputs.documents[DOCUMENT_HTML]), 0,
     "also write the results as one web page"},
    {"junit", "FILE", parse_text, AT(report.outputs.documents[DOCUMENT_JUNIT]), 0,
     "also write the results as JUnit XML"},
    {"sarif", "FILE", parse_text, AT(report.outputs.documents[DOCUMENT_SARIF]), 0,
     "also write the results as SARIF 2.1"},
    {"results", "FILE", parse_text, AT(report.outputs.results), 0,
     "also write all that assay report needs"},
    {"github", NULL, parse_switch, AT(report.github), 0,
     "also print annotations for GitHub Actions"},
    {"baseline", "FILE", parse_text, AT(report.baseline), 0,
     "earlier results: fail only on what is new"},
    {"keep-proofs", NULL, parse_switch, AT(report.policy.fails_lost_proofs), 0,
     "also fail if a proof of the baseline is lost"},
    {"update-baseline", NULL, parse_switch, AT(report.updates_baseline), 0,
     "accept these results into the baseline"},
    {"output", "FILE", parse_text, AT(output), 0,
     "reduce's file, or hunt's folder (assay-hunt); also -o"},
    {"check-lines", NULL, parse_switch, AT(check_lines), 0, "let reduce add lines for FileCheck"},
    {"time", "S", parse_seconds, AT(time), 0, "hunt: seconds for this run (600)"},
    {"batches", "N", parse_count, AT(batches), G_MAXINT, "hunt: stop after so many batches in all"},
    {"seed", "N", parse_count, AT(seed), G_MAXINT, "hunt: another seed makes other mutants (1)"},
    {"widths", "LIST", parse_widths, AT(widths), 0, "prove: the widths in bits (1-8,16,32,64)"},
    {"lanes", "N", parse_count, AT(lanes), MOST_VECTOR_LANES,
     "prove: also as vectors, with and without poison lanes"},
    {"markdown", NULL, parse_switch, AT(report.markdown), 0,
     "prove: write a block for a pull request"},
    {"json", NULL, parse_switch, AT(report.json), 0, "write one JSON record to a line"},
    {"verbose", NULL, parse_switch, AT(report.verbose), 0, "show every step of a counterexample"},
    {"stats", NULL, parse_switch, AT(stats), 0, "show where each check spent its time"},
    {"dump-smt", "DIR", parse_text, AT(dump_folder), 0, "write each solver query there"},
    {"after-arrow", NULL, parse_switch, AT(after_arrow), 0, "exec: the function that follows =>"},
    {"help", NULL, parse_switch, AT(help), 0, "show this help"},
    {"version", NULL, parse_switch, AT(version), 0, "show the version"},
};

bool options_describe(unsigned index, OptionHelp *help) {
    if (index >= G_N_ELEMENTS(OPTIONS))
        return false;
    const Option *option = &OPTIONS[index];
    const char *choices = option->parse == parse_undef     ? "none arguments all"
                          : option->parse == parse_allowed ? "bounded unknown unsupported"
                                                           : NULL;
    *help = (OptionHelp){option->name, option->value, option->help, choices};
    return true;
}

static char short_name(const Option *option) {
    return option->offset == AT(help) || option->offset == AT(output) ? *option->name : '\0';
}

static gboolean take_option(const char *spelling, const char *text, void *options, GError **error) {
    bool is_long = g_str_has_prefix(spelling, "--");
    const Option *option = OPTIONS;
    while (is_long ? strcmp(option->name, spelling + 2) != 0 : short_name(option) != spelling[1])
        option++;
    g_autofree char *expected = option->parse(option, text, (char *)options + option->offset);
    if (expected)
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s takes %s, not '%s'",
                    spelling, expected, text);
    return !expected;
}

// Leaves the program's name and the operands in `words`.
static bool parse_words(Options *options, char ***words, GError **error) {
    GOptionEntry entries[G_N_ELEMENTS(OPTIONS) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++)
        entries[i] = (GOptionEntry){.long_name = OPTIONS[i].name,
                                    .short_name = short_name(&OPTIONS[i]),
                                    // As file names, values are taken as bytes whatever the locale.
                                    .flags = OPTIONS[i].value ? G_OPTION_FLAG_FILENAME
                                                              : G_OPTION_FLAG_NO_ARG,
                                    .arg = G_OPTION_ARG_CALLBACK,
                                    .arg_data = (void *)take_option};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    GOptionGroup *group = g_option_group_new("assay", "", "", options, NULL);
    g_option_group_add_entries(group, entries);
    g_option_context_set_main_group(context, group);
    g_option_context_set_help_enabled(context, FALSE);
    return g_option_context_parse_strv(context, words, error);
}

// A negative value for exec gets a space in front, so that it is not taken for an option.
static void protect_negative_values(char **words) {
    for (char **word = words; g_strv_contains((const char *const *)words, "exec") && *word;
         word++) {
        char *original = *word;
        if (original[0] == '-' && original[1] && strchr("0123456789.in", original[1])) {
            *word = g_strconcat(" ", original, NULL);
            g_free(original);
        }
    }
}

bool options_parse(Options *options, char **argv, GError **error) {
    *options = (Options){.argv = argv,
                         .files = g_new0(char *, 1),
                         .jobs = MIN(g_get_num_processors(), MOST_JOBS),
                         .opt_arguments = g_new0(char *, 1),
                         .shard = {1, 1},
                         .limits.megabytes = DEFAULT_MEGABYTES,
                         .refine.semantics.undef = UNDEF_ARGUMENTS,
                         .optimiser.limits.megabytes = DEFAULT_OPT_MEGABYTES};
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (; *argv && strcmp(*argv, "--") != 0; argv++)
        g_strv_builder_add(builder, *argv);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    protect_negative_values(words);
    if (!parse_words(options, &words, error))
        return false;

    if (words[0] && words[1]) {
        options->command = g_strdup(words[1]);
        g_strfreev(options->files);
        options->files = g_strdupv(words + 2);
    }
    // After `--` come the optimiser's flags, or more files where there is no optimiser to run.
    bool runs_opt = options->optimiser.passes || options->optimiser.run_lines;
    char ***rest = g_strcmp0(options->command, "opt") == 0 ? &options->opt_arguments
                   : runs_opt                              ? &options->optimiser.flags
                                                           : &options->files;
    while (*argv && *++argv)
        append_string(rest, *argv);

    bool hunts = g_strcmp0(options->command, "hunt") == 0;
    if (options->limits.seconds == 0)
        options->limits.seconds = hunts ? DEFAULT_HUNT_SECONDS : DEFAULT_SECONDS;
    options->refine.timeout = options->limits.seconds;
    // A hunt gives the optimiser many functions at once.
    if (options->optimiser.limits.seconds == 0)
        options->optimiser.limits.seconds =
            MAX(options->limits.seconds, hunts ? DEFAULT_SECONDS : LEAST_DEFAULT_OPT_SECONDS);
    return true;
}

bool options_parse_over(Options *options, const Options *given, char **defaults, GError **error) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, given->argv[0]);
    if (defaults)
        g_strv_builder_addv(builder, (const char **)defaults);
    g_strv_builder_addv(builder, (const char **)given->argv + 1);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    bool parsed = options_parse(options, argv, error);
    options->argv = given->argv;
    if (parsed && g_strv_length(options->files) != g_strv_length(given->files)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "a word is not an option");
        return false;
    }
    if (given->functions) {
        g_strfreev(options->functions);
        options->functions = g_strdupv(given->functions);
    }
    return parsed;
}

char **options_spell(const RefineOptions *refine, Limits limits, const char *function) {
    GPtrArray *words = g_ptr_array_new();
    g_ptr_array_add(words, g_strdup_printf("--llvm=%u", refine->semantics.llvm_release));
    g_ptr_array_add(words, g_strdup_printf("--undef=%s", UNDEF_SPELLINGS[refine->semantics.undef]));
    if (refine->semantics.index_bits)
        g_ptr_array_add(words, g_strdup_printf("--index-width=%u", refine->semantics.index_bits));
    if (refine->semantics.no_poison_arguments)
        g_ptr_array_add(words, g_strdup("--no-poison-arguments"));
    if (refine->semantics.strict_floats)
        g_ptr_array_add(words, g_strdup("--strict-floats"));
    for (unsigned i = 0; i < refine->semantics.definition_count; i++)
        g_ptr_array_add(words,
                        g_strconcat("--intrinsics=", refine->semantics.definitions[i]->path, NULL));
    if (refine->unroll > 0)
        g_ptr_array_add(words, g_strdup_printf("--unroll=%u", refine->unroll));
    g_ptr_array_add(words, g_strdup_printf("--timeout=%g", limits.seconds));
    g_ptr_array_add(words, g_strdup_printf("--memory=%u", limits.megabytes));
    if (function)
        g_ptr_array_add(words, g_strdup_printf("--function=@%s", function));
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, FALSE);
}

void options_clear(Options *options) {
    intrinsics_clear(&options->refine.semantics);
    g_strfreev(options->substitutions);
    g_strfreev(options->features);
    g_strfreev(options->opt_arguments);
    g_free(options->optimiser.command);
    g_strfreev(options->only_passes);
    g_strfreev(options->skipped_passes);
    g_free(options->step_plugin);
    g_free(options->save_folder);
    g_free(options->cache_folder);
    output_paths_clear(&options->report.outputs);
    g_free(options->report.baseline);
    g_free(options->output);
    g_free(options->widths);
    g_free(options->command);
    g_strfreev(options->files);
    g_strfreev(options->functions);
    g_free(options->dump_folder);
    g_free(options->optimiser.program);
    g_free(options->optimiser.passes);
    g_strfreev(options->optimiser.plugins);
    g_strfreev(options->optimiser.flags);
}
