#include "checker/optimiser/llvm/stages.h"

#include <string.h>

static void clear_stage(void *data) {
    Stage *stage = data;
    g_free(stage->name);
    g_free(stage->function);
}

GArray *stages_new(void) {
    GArray *stages = g_array_new(FALSE, FALSE, sizeof(Stage));
    g_array_set_clear_func(stages, clear_stage);
    return stages;
}

static bool is_loop_pass(const char *name) {
    return g_regex_match_simple(
        "^(LICM|LNICM|IndVarSimplify|SimpleLoopUnswitch|Loop(Rotate|Deletion|"
        "IdiomRecognize|FullUnroll|InstSimplify|SimplifyCFG|Flatten|"
        "Predication|StrengthReduce|Interchange))Pass$",
        name, G_REGEX_RAW, 0);
}

static char *function_of(const char *name, const char *unit, const GArray *earlier) {
    static const char IN_FUNCTION[] = " in function ";
    if (strcmp(unit, "[module]") == 0)
        return NULL;
    if (*unit == '(')
        return g_strndup(unit + 1, strcspn(unit + 1, ",)"));
    if (g_str_has_prefix(unit, "loop ") && strstr(unit, IN_FUNCTION))
        return g_strdup(strstr(unit, IN_FUNCTION) + strlen(IN_FUNCTION));
    // Older releases name only the loop, just after they have prepared its function.
    if (earlier->len > 0 && (strstr(unit, "Loop at depth") || is_loop_pass(name)))
        return g_strdup(g_array_index(earlier, Stage, earlier->len - 1).function);
    return g_strdup(unit);
}

bool stages_add_line(GArray *stages, const char *line) {
    line += strspn(line, " ");
    if (!g_str_has_prefix(line, "BISECT: ") && !g_str_has_prefix(line, "Running pass: "))
        return false;
    g_auto(GStrv) parts = g_regex_split_simple(
        "^(?:BISECT: (?:NOT )?running pass \\(\\d+\\)|Running pass:) (.*?) on (.*?)"
        "(?: \\(\\d+ (?:instruction|node)s?\\))?$",
        line, G_REGEX_RAW, 0);
    if (g_strv_length(parts) < 3)
        return false;
    // Opt adds these of its own accord.
    if (strcmp(parts[1], "VerifierPass") == 0 || strcmp(parts[1], "PrintModulePass") == 0)
        return false;
    Stage stage = {g_strdup(parts[1]), function_of(parts[1], parts[2], stages)};
    g_array_append_val(stages, stage);
    return true;
}

GArray *stages_parse(const char *errors) {
    GArray *stages = stages_new();
    for (const char *rest = errors; *rest; rest += *rest != '\0') {
        g_autofree char *line = g_strndup(rest, strcspn(rest, "\n"));
        stages_add_line(stages, line);
        rest += strlen(line);
    }
    return stages;
}

// "loopunroll" for both LoopUnrollPass and loop-unroll<O2>.
static char *plain_name(const char *name) {
    GString *plain = g_string_new(NULL);
    const char *scope = g_strrstr_len(name, (gssize)strcspn(name, "<"), "::");
    for (const char *letter = scope ? scope : name; *letter && *letter != '<'; letter++)
        if (g_ascii_isalnum(*letter))
            g_string_append_c(plain, g_ascii_tolower(*letter));
    if (g_str_has_suffix(plain->str, "pass"))
        g_string_truncate(plain, plain->len - strlen("pass"));
    return g_string_free(plain, FALSE);
}

static const char *unlike_name(const char *name) {
    static const struct {
        const char *class, *pass;
    } UNLIKE[] = {
        {"AddressSanitizerPass", "asan"},
        {"AlwaysInlinerPass", "always-inline"},
        {"ArgumentPromotionPass", "argpromotion"},
        {"ConstantMergePass", "constmerge"},
        {"CorrelatedValuePropagationPass", "correlated-propagation"},
        {"DeadArgumentEliminationPass", "deadargelim"},
        {"EliminateAvailableExternallyPass", "elim-avail-extern"},
        {"IndVarSimplifyPass", "indvars"},
        {"InferFunctionAttrsPass", "inferattrs"},
        {"InlinerPass", "inline"},
        {"LoopFullUnrollPass", "loop-unroll-full"},
        {"LoopIdiomRecognizePass", "loop-idiom"},
        {"LoopLoadEliminationPass", "loop-load-elim"},
        {"LowerExpectIntrinsicPass", "lower-expect"},
        {"MemorySanitizerPass", "msan"},
        {"MergedLoadStoreMotionPass", "mldst-motion"},
        {"PostOrderFunctionAttrsPass", "function-attrs"},
        {"PromotePass", "mem2reg"},
        {"ReversePostOrderFunctionAttrsPass", "rpo-function-attrs"},
        {"ThreadSanitizerPass", "tsan"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(UNLIKE); i++)
        if (strcmp(name, UNLIKE[i].class) == 0)
            return UNLIKE[i].pass;
    return name;
}

bool stage_name_matches(const char *name, const char *pass) {
    g_autofree char *left = plain_name(unlike_name(name)), *right = plain_name(pass);
    return strcmp(left, right) == 0;
}

const char *stage_pipeline_name(const char *name) {
    static const char *const ALIKE[] = {"adce",
                                        "aggressive-instcombine",
                                        "alignment-from-assumptions",
                                        "bdce",
                                        "called-value-propagation",
                                        "callsite-splitting",
                                        "constraint-elimination",
                                        "dce",
                                        "div-rem-pairs",
                                        "dse",
                                        "early-cse",
                                        "float2int",
                                        "globaldce",
                                        "globalopt",
                                        "gvn",
                                        "infer-alignment",
                                        "instcombine",
                                        "instsimplify",
                                        "ipsccp",
                                        "jump-threading",
                                        "lcssa",
                                        "libcalls-shrinkwrap",
                                        "licm",
                                        "loop-deletion",
                                        "loop-distribute",
                                        "loop-instsimplify",
                                        "loop-rotate",
                                        "loop-simplify",
                                        "loop-simplifycfg",
                                        "loop-sink",
                                        "loop-unroll",
                                        "loop-vectorize",
                                        "lower-constant-intrinsics",
                                        "memcpyopt",
                                        "move-auto-init",
                                        "newgvn",
                                        "reassociate",
                                        "sccp",
                                        "simple-loop-unswitch",
                                        "simplifycfg",
                                        "slp-vectorizer",
                                        "speculative-execution",
                                        "sroa",
                                        "tailcallelim",
                                        "vector-combine"};
    g_autofree char *plain = plain_name(name);
    for (size_t i = 0; i < G_N_ELEMENTS(ALIKE); i++) {
        g_autofree char *other = *plain == *ALIKE[i] ? plain_name(ALIKE[i]) : NULL;
        if (g_strcmp0(plain, other) == 0)
            return ALIKE[i];
    }
    return unlike_name(name);
}
