// Each file in cases/ has pairs of GLSL functions, src_NAME and tgt_NAME, each of which in turn
// becomes the entry point. Above a pair, or above the macro that makes it, are one or more lines
//
//     // expect: VERDICT [REASON] [rewritten] [cancelled] [--strict-floats]
//
// A proof must rest on Vulkan's rewrites of floats if the line says `rewritten`, and on what
// cancels in the target if it says `cancelled`. It is never vacuous.
#include "semantics/shader/manner.h"
#include "tests/spirv/support.h"

#include <stdio.h>
#include <string.h>

static const char MARKER[] = "// expect: ";

static char *entered_at(const char *assembly, const char *side, const char *name) {
    g_autoptr(GRegex) uses = g_regex_new("(OpEntryPoint \\w+|OpExecutionMode) %main", 0, 0, NULL);
    g_autofree char *replacement = g_strdup_printf("\\1 %%%s_%s_", side, name);
    return g_regex_replace(uses, assembly, -1, 0, replacement, 0, NULL);
}

static bool meets(const char *assembly, const char *name, const char *expectation) {
    g_auto(GStrv) words = g_strsplit(expectation, " ", -1);
    g_autofree char *source = entered_at(assembly, "src", name);
    g_autofree char *target = entered_at(assembly, "tgt", name);
    RefineOptions options = default_options();
    options.timeout = g_str_equal(words[0], "unknown") ? 0.25 : options.timeout;
    options.semantics.strict_floats = strstr(expectation, "--strict-floats");
    Arena *arena = arena_new();
    Outcome outcome = check_shaders(arena, source, target, &options);
    bool is_met = g_str_equal(verdict_word(outcome.verdict), words[0]) && !outcome.vacuous;
    if (outcome.verdict == VERDICT_REFUTED && words[1] && *words[1] != '-')
        is_met &= g_str_equal(reason_word(outcome.reason), words[1]);
    if (strstr(expectation, "rewritten"))
        is_met &= outcome.assumes.count && g_str_equal(outcome.assumes.items[0], FLOAT_REWRITES);
    if (strstr(expectation, "cancelled"))
        is_met &= outcome.assumes.count > 1 && strstr(outcome.assumes.items[1], "cancels");
    if (!is_met)
        fprintf(stderr, "%s: expected %s, got %s\n", name, expectation, outcome.detail);
    arena_free(arena);
    return is_met;
}

static void pairs_get_their_verdicts(void **state) {
    g_autofree char *text = NULL, *assembly = assembly_of_glsl(*state);
    assert_true(g_file_get_contents(*state, &text, NULL, NULL));
    g_autoptr(GRegex) pair =
        g_regex_new("^(?:void src_|[A-Z]+\\()(\\w+)", G_REGEX_MULTILINE, 0, NULL);
    unsigned count = 0, unmet = 0;
    for (const char *at = strstr(text, MARKER); at; at = strstr(at + 1, MARKER), count++) {
        g_autoptr(GMatchInfo) match = NULL;
        assert_true(g_regex_match(pair, at, 0, &match));
        g_autofree char *name = g_match_info_fetch(match, 1);
        g_autofree char *expectation =
            g_strndup(at + strlen(MARKER), strcspn(at, "\n") - strlen(MARKER));
        unmet += !meets(assembly, name, expectation);
    }
    assert_int_not_equal(count, 0);
    assert_int_equal(unmet, 0);
}

int main(void) {
    return run_on_files(SPIRV_TESTS "/cases", pairs_get_their_verdicts);
}
