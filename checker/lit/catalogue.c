#include "checker/lit/catalogue.h"

#include "checker/optimiser/driver.h"
#include "checker/optimiser/tool.h"

#include <string.h>

typedef enum {
    LEVEL_MODULE,
    LEVEL_CALL_GRAPH,
    LEVEL_FUNCTION,
    LEVEL_LOOP,
    LEVEL_ANALYSIS
} Level;

typedef struct {
    Level level;
    char name[];
} Pass;

// Releases differ in their dashes: -lowerswitch and lower-switch.
static char *key_of(const char *name) {
    GString *key = g_string_new(name);
    g_string_replace(key, "-", "", 0);
    return g_string_free(key, FALSE);
}

// Of two passes with one name, opt takes the one that it lists first.
static void add_pass(GHashTable *passes, const char *flag, const char *name, Level level) {
    g_autofree char *key = key_of(flag);
    const Pass *known = g_hash_table_lookup(passes, key);
    if (known && (known->level != LEVEL_ANALYSIS || level == LEVEL_ANALYSIS))
        return;
    Pass *pass = g_malloc(sizeof *pass + strlen(name) + 1);
    pass->level = level;
    memcpy(pass->name, name, strlen(name) + 1);
    g_hash_table_insert(passes, g_steal_pointer(&key), pass);
}

static Level level_of(const char *heading) {
    return strstr(heading, "analyses")             ? LEVEL_ANALYSIS
           : g_str_has_prefix(heading, "CGSCC")    ? LEVEL_CALL_GRAPH
           : g_str_has_prefix(heading, "Function") ? LEVEL_FUNCTION
           : g_str_has_prefix(heading, "Loop")     ? LEVEL_LOOP
                                                   : LEVEL_MODULE;
}

static void add_renamed(GHashTable *passes) {
    static const struct {
        const char *flag, *name;
        Level level;
    } RENAMED[] = {
        {"O0", "default<O0>", LEVEL_MODULE},
        {"O1", "default<O1>", LEVEL_MODULE},
        {"O2", "default<O2>", LEVEL_MODULE},
        {"O3", "default<O3>", LEVEL_MODULE},
        {"Os", "default<Os>", LEVEL_MODULE},
        {"Oz", "default<Oz>", LEVEL_MODULE},
        {"early-cse-memssa", "early-cse<memssa>", LEVEL_FUNCTION},
        {"loop-unswitch", "simple-loop-unswitch<nontrivial>", LEVEL_LOOP},
        {"sancov", "sancov-module", LEVEL_MODULE},
        {"scoped-noalias", "", LEVEL_ANALYSIS},
        {"cfl-anders-aa", "", LEVEL_ANALYSIS},
        {"cfl-steens-aa", "", LEVEL_ANALYSIS},
        {"loop-accesses", "", LEVEL_ANALYSIS},
        {"tti", "", LEVEL_ANALYSIS},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(RENAMED); i++)
        add_pass(passes, RENAMED[i].flag, RENAMED[i].name, RENAMED[i].level);
}

static GHashTable *read_passes(const Optimiser *optimiser) {
    GHashTable *passes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    add_renamed(passes);
    g_autofree char *listing =
        tool_ask(optimiser->path, "-print-passes", optimiser->options->limits);
    g_auto(GStrv) lines = g_strsplit(listing, "\n", -1);
    Level level = LEVEL_MODULE;
    for (char **line = lines; *line && !g_str_has_prefix(*line, "Machine"); line++) {
        if (**line != ' ') {
            level = level_of(*line);
            continue;
        }
        (*line)[strcspn(*line, "<")] = '\0';
        g_strstrip(*line);
        add_pass(passes, *line, *line, level);
    }
    return passes;
}

// mlir-opt lists them in its help, deeper than its other flags and not as deep as their options.
static GHashTable *read_mlir_passes(const Optimiser *optimiser) {
    static const char LEAD[] = "      --";
    GHashTable *passes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autofree char *help = tool_ask(optimiser->path, "--help", optimiser->options->limits);
    g_auto(GStrv) lines = g_strsplit(help, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, LEAD))
            continue;
        char *name = g_strdelimit(*line + strlen(LEAD), " =", '\0');
        add_pass(passes, name, name, LEVEL_MODULE);
    }
    return passes;
}

static bool is_mlir(const Catalogue *catalogue) {
    return catalogue->optimiser->driver == &MLIR_DRIVER;
}

// Only mlir-opt's passes take a value.
static const Pass *find_pass(Catalogue *catalogue, const char *flag) {
    if (!is_mlir(catalogue) && strchr(flag, '='))
        return NULL;
    if (!catalogue->passes)
        catalogue->passes =
            (is_mlir(catalogue) ? read_mlir_passes : read_passes)(catalogue->optimiser);
    g_autofree char *name = g_strndup(flag, strcspn(flag, "="));
    g_autofree char *key = key_of(name);
    return g_hash_table_lookup(catalogue->passes, key);
}

bool catalogue_has(Catalogue *catalogue, const char *flag) {
    return find_pass(catalogue, flag) != NULL;
}

// As an element of a pipeline of the level `outer`.
static void append_nested(GString *out, const Pass *pass, Level outer) {
    if (pass->level == LEVEL_LOOP)
        g_string_append_printf(out, outer == LEVEL_MODULE ? "function(%s(%s))" : "%s(%s)",
                               g_str_has_suffix(pass->name, "icm") ? "loop-mssa" : "loop",
                               pass->name);
    else if (pass->level != outer)
        g_string_append_printf(out, "%s(%s)", pass->level == LEVEL_FUNCTION ? "function" : "cgscc",
                               pass->name);
    else
        g_string_append(out, pass->name);
}

static char *mlir_pipeline(const GPtrArray *flags) {
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < flags->len; i++) {
        g_auto(GStrv) parts = g_strsplit(flags->pdata[i], "=", 2);
        g_string_append_printf(out, "%s%s", i ? "," : "", parts[0]);
        if (parts[1])
            g_string_append_printf(out, "{%s}", parts[1]);
    }
    return g_string_free(out, flags->len == 0);
}

char *catalogue_pipeline(Catalogue *catalogue, const GPtrArray *flags) {
    if (is_mlir(catalogue))
        return mlir_pipeline(flags);
    g_autoptr(GPtrArray) passes = g_ptr_array_new();
    Level outer = LEVEL_FUNCTION;
    for (guint i = 0; i < flags->len; i++) {
        const Pass *pass = find_pass(catalogue, flags->pdata[i]);
        if (pass->level != LEVEL_ANALYSIS)
            g_ptr_array_add(passes, (void *)pass);
        if (pass->level < LEVEL_FUNCTION)
            outer = LEVEL_MODULE;
    }
    if (passes->len < 2)
        return passes->len ? g_strdup(((const Pass *)passes->pdata[0])->name) : NULL;
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < passes->len; i++)
        append_nested(g_string_append(out, i ? "," : ""), passes->pdata[i], outer);
    return g_string_free(out, FALSE);
}

void catalogue_clear(Catalogue *catalogue) {
    g_clear_pointer(&catalogue->passes, g_hash_table_unref);
}
