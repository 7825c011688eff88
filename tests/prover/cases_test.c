// One test for each file in cases/, or for each file named on the command line.
//
// A file holds pairs @src_NAME and @tgt_NAME. Among the comment lines directly above each source
// are one or more expectations, each of which is checked:
//
//     ; expect: VERDICT [REASON] [vacuous] [assuming] [lockstep] [paths] [scouted]
//               [--llvm N] [--undef WHICH] [--unroll N] [--timeout N]
//
// `proved|unknown` accepts either verdict, and `poison|ub` either reason. A proof must be vacuous
// just if the line says so, and with `assuming` it must list an assumption. Induction alone must
// not prove a pair with loops that is refuted. The proof in lockstep must succeed where the line
// says so, and fail where it allows no proof.
// Path by path, a pair with branches must get no proof or refutation that the line does not allow,
// and under `paths` it must get its verdict. Under `scouted`, a path through a change refutes it.
#include "semantics/control/schedule.h"
#include "tests/prover/pairs.h"

#include <stdio.h>
#include <string.h>

#define FOLDER ASSAY_SOURCE_DIR "/tests/prover/cases"

enum {
    SECONDS_FOR_INDUCTION = 1
};

static const char MARKER[] = "; expect:";

typedef struct {
    const char *verdicts, *reasons; // alternatives; null for any reason
    bool vacuous, assumes, is_in_lockstep, is_decided_by_paths, is_scouted;
    RefineOptions options;
} Expectation;

static unsigned parse_number(const char *word) {
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(word, 10, 0, UINT16_MAX, &number, NULL))
        fail_msg("`%s` is no number", word);
    return (unsigned)number;
}

static void parse_option(RefineOptions *options, const char *name, const char *value) {
    if (g_str_equal(name, "--llvm"))
        options->semantics.llvm_release = parse_number(value);
    else if (g_str_equal(name, "--unroll"))
        options->unroll = parse_number(value);
    else if (g_str_equal(name, "--timeout"))
        options->timeout = parse_number(value);
    else if (g_str_equal(name, "--undef") && g_str_equal(value, "none"))
        options->semantics.undef = UNDEF_NONE;
    else if (g_str_equal(name, "--undef") && g_str_equal(value, "arguments"))
        options->semantics.undef = UNDEF_ARGUMENTS;
    else if (g_str_equal(name, "--undef") && g_str_equal(value, "all"))
        options->semantics.undef = UNDEF_ALL;
    else
        fail_msg("`%s %s` is no option", name, value);
}

static Expectation parse_expectation(char **words) {
    Expectation expected = {.verdicts = words[0], .options = default_options()};
    for (char **word = words + 1; *word; word++) {
        if (g_str_has_prefix(*word, "--") && word[1]) {
            parse_option(&expected.options, word[0], word[1]);
            word++;
        } else if (g_str_equal(*word, "vacuous")) {
            expected.vacuous = true;
        } else if (g_str_equal(*word, "assuming")) {
            expected.assumes = true;
        } else if (g_str_equal(*word, "lockstep")) {
            expected.is_in_lockstep = true;
        } else if (g_str_equal(*word, "paths")) {
            expected.is_decided_by_paths = true;
        } else if (g_str_equal(*word, "scouted")) {
            expected.is_scouted = true;
        } else if (!expected.reasons && strstr(expected.verdicts, "refuted")) {
            expected.reasons = *word;
        } else {
            fail_msg("`%s` has no place in an expectation", *word);
        }
    }
    return expected;
}

static bool is_among(const char *word, const char *alternatives) {
    g_auto(GStrv) words = g_strsplit(alternatives, "|", -1);
    return g_strv_contains((const char *const *)words, word);
}

static bool is_as_expected(const Outcome *outcome, const Expectation *expected) {
    if (!is_among(verdict_word(outcome->verdict), expected->verdicts))
        return false;
    switch (outcome->verdict) {
    case VERDICT_PROVED:
        return outcome->vacuous == expected->vacuous &&
               (!expected->assumes || outcome->assumes.count);
    case VERDICT_REFUTED:
        return !expected->reasons || is_among(reason_word(outcome->reason), expected->reasons);
    case VERDICT_UNSUPPORTED:
        return outcome->construct && outcome->detail && outcome->line;
    case VERDICT_UNKNOWN:
        return outcome->detail;
    default:
        return true;
    }
}

static bool single_paths_agree(Arena *arena, const Function *source, const Function *target,
                               const Expectation *expected, Outcome *outcome) {
    if (expected->is_scouted) {
        *outcome = scouting_alone(arena, source, target, &expected->options);
        if (!is_as_expected(outcome, expected))
            return false;
    }
    *outcome = all_paths_alone(arena, source, target, &expected->options);
    if (expected->is_decided_by_paths)
        return is_as_expected(outcome, expected);
    return outcome->verdict == VERDICT_UNKNOWN || outcome->verdict == VERDICT_BOUNDED ||
           is_among(verdict_word(outcome->verdict), expected->verdicts);
}

static bool meets(const Function *source, const Function *target, const char *expectation) {
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(expectation, NULL, &words, NULL))
        fail_msg("@%s has a malformed expectation", source->global.address.name);
    Expectation expected = parse_expectation(words);
    Arena *arena = arena_new();
    Outcome outcome = refine_check(arena, source, target, &expected.options);
    bool is_met = is_as_expected(&outcome, &expected);
    if (is_met && outcome.verdict == VERDICT_REFUTED &&
        (schedule_build(arena, source)->has_loops || schedule_build(arena, target)->has_loops)) {
        expected.options.timeout = SECONDS_FOR_INDUCTION;
        outcome = induction_alone(arena, source, target, &expected.options);
        is_met = outcome.verdict != VERDICT_PROVED;
    }
    if (is_met && (!is_among("proved", expected.verdicts) || expected.is_in_lockstep) &&
        !expected.options.unroll) {
        outcome = lockstep_alone(arena, source, target, &expected.options);
        is_met = (outcome.verdict == VERDICT_PROVED) == expected.is_in_lockstep;
    }
    if (is_met && !expected.options.unroll && source->blocks.count + target->blocks.count > 2)
        is_met = single_paths_agree(arena, source, target, &expected, &outcome);
    if (!is_met) {
        g_autofree char *got = outcome_text(&outcome);
        fprintf(stderr, "%s:%u: @%s: expected%s, got %s\n", source->module->path,
                source->global.position.line, source->global.address.name, expectation, got);
    }
    arena_free(arena);
    return is_met;
}

static unsigned count_unmet(const Function *source, char **lines) {
    const char *name = source->global.address.name;
    g_autofree char *target_name = g_strconcat("tgt", name + strlen("src"), NULL);
    const Function *target = function_named(source->module, target_name);
    unsigned expectations = 0, unmet = 0;
    for (uint32_t line = source->global.position.line - 1; line && *lines[line - 1] == ';';
         line--) {
        if (!g_str_has_prefix(lines[line - 1], MARKER))
            continue;
        expectations++;
        unmet += !meets(source, target, lines[line - 1] + strlen(MARKER));
    }
    if (!expectations)
        fail_msg("@%s has no line `%s` above it", name, MARKER);
    return unmet;
}

static void pairs_get_their_verdicts(void **state) {
    const char *path = *state;
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    Module *module = read_verified(path, text);
    unsigned pairs = 0, unmet = 0;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (global->kind == GLOBAL_FUNCTION && g_str_has_prefix(global->address.name, "src")) {
            pairs++;
            unmet += count_unmet(global->function, lines);
        }
    }
    module_free(module);
    assert_int_not_equal(pairs, 0);
    assert_int_equal(unmet, 0);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void add_folder(GPtrArray *paths) {
    g_autoptr(GDir) folder = g_dir_open(FOLDER, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        g_ptr_array_add(paths, g_build_filename(FOLDER, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
}

int main(int argc, char **argv) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (int i = 1; i < argc; i++)
        g_ptr_array_add(paths, g_canonicalize_filename(argv[i], NULL));
    if (!paths->len)
        add_folder(paths);
    g_autofree struct CMUnitTest *tests = g_new0(struct CMUnitTest, paths->len);
    for (unsigned i = 0; i < paths->len; i++)
        tests[i] = (struct CMUnitTest){strrchr(paths->pdata[i], '/') + 1, pairs_get_their_verdicts,
                                       .initial_state = paths->pdata[i]};
    return !paths->len || _cmocka_run_group_tests("cases", tests, paths->len, NULL, NULL);
}
