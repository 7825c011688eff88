#include "checker/lit/features.h"

#include "checker/optimiser/tool.h"

#include <string.h>

enum {
    MOST_NESTING = 64
};

static void add_targets(GHashTable *all, const Optimiser *optimiser) {
    g_autofree char *config = tool_find_beside("llvm-config", optimiser->path);
    g_autofree char *built =
        config ? tool_ask(config, "--targets-built", optimiser->options->limits) : NULL;
    g_autofree char *lower = g_ascii_strdown(built ? built : "", -1);
    g_auto(GStrv) targets = g_strsplit_set(lower, " \n", -1);
    for (char **target = targets; *target; target++)
        if (**target)
            g_hash_table_add(all, g_strconcat(*target, "-registered-target", NULL));
}

// Those of LLVM's own lit.cfg.py that follow from the build.
static GHashTable *gather(const Features *features) {
    static const char *const ALWAYS[] = {"true", "shell", "system-linux", "default_triple",
                                         "plugins"};
    static const char TARGET_MARK[] = "Default target: ";
    const Optimiser *optimiser = features->optimiser;
    GHashTable *all = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(ALWAYS); i++)
        g_hash_table_add(all, g_strdup(ALWAYS[i]));
    for (char **name = features->given; name && *name; name++)
        g_hash_table_add(all, g_strdup(*name));
    g_autofree char *version = tool_ask(optimiser->path, "--version", optimiser->options->limits);
    if (strstr(version, "with assertions"))
        g_hash_table_add(all, g_strdup("asserts"));
    const char *triple = strstr(version, TARGET_MARK);
    if (triple) {
        triple += strlen(TARGET_MARK);
        g_hash_table_add(all, g_strdup_printf("target=%.*s", (int)strcspn(triple, "\n"), triple));
    }
    add_targets(all, optimiser);
    return all;
}

typedef struct {
    GHashTable *all;
    const char *rest;
    unsigned depth;
    bool failed;
} Evaluation;

static bool accept(Evaluation *evaluation, const char *token) {
    evaluation->rest += strspn(evaluation->rest, " \t");
    bool found = g_str_has_prefix(evaluation->rest, token);
    evaluation->rest += found ? strlen(token) : 0;
    return found;
}

// name: (letters | '{{' pattern '}}')+
static bool evaluate_name(Evaluation *evaluation) {
    g_autoptr(GString) pattern = g_string_new("^");
    for (const char *at = evaluation->rest;; evaluation->rest = at) {
        size_t length = strspn(at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-+=._");
        const char *end = g_str_has_prefix(at, "{{") ? strstr(at, "}}") : NULL;
        if (length > 0)
            g_string_append_printf(pattern, "\\Q%.*s\\E", (int)length, at);
        else if (end)
            g_string_append_printf(pattern, "(?:%.*s)", (int)(end - at - 2), at + 2);
        else
            break;
        at = length > 0 ? at + length : end + 2;
    }
    g_autoptr(GRegex) name =
        pattern->len > 1 ? g_regex_new(g_string_append_c(pattern, '$')->str, G_REGEX_RAW, 0, NULL)
                         : NULL;
    evaluation->failed |= !name;
    GHashTableIter each;
    g_hash_table_iter_init(&each, evaluation->all);
    for (void *feature; name && g_hash_table_iter_next(&each, &feature, NULL);)
        if (g_regex_match(name, feature, 0, NULL))
            return true;
    return false;
}

static bool evaluate_any(Evaluation *evaluation);

// term: '!'* ('(' any ')' | name)
static bool evaluate_term(Evaluation *evaluation) {
    bool negated = false;
    while (accept(evaluation, "!"))
        negated = !negated;
    if (evaluation->depth == MOST_NESTING || !accept(evaluation, "("))
        return evaluate_name(evaluation) != negated;
    evaluation->depth++;
    bool value = evaluate_any(evaluation);
    evaluation->depth--;
    evaluation->failed |= !accept(evaluation, ")");
    return value != negated;
}

// any: all ('||' all)*    all: term ('&&' term)*
static bool evaluate_any(Evaluation *evaluation) {
    bool any = false;
    do {
        bool all = true;
        do
            all &= evaluate_term(evaluation);
        while (accept(evaluation, "&&"));
        any |= all;
    } while (accept(evaluation, "||"));
    return any;
}

Condition features_evaluate(Features *features, const char *expression) {
    if (!features->all)
        features->all = gather(features);
    Evaluation evaluation = {features->all, .rest = expression};
    bool value = evaluate_any(&evaluation);
    accept(&evaluation, "");
    if (evaluation.failed || *evaluation.rest)
        return CONDITION_MALFORMED;
    return value ? CONDITION_TRUE : CONDITION_FALSE;
}

void features_clear(Features *features) {
    g_clear_pointer(&features->all, g_hash_table_unref);
}
