// Seeded edits of what spirv-opt makes of whole shaders. None that is proved in lockstep, which
// trusts the normal form of floats, may be refuted by concrete runs, which do not use it.
#include "checker/refine/long_runs.h"
#include "checker/refine/replay.h"
#include "ir/verify.h"
#include "semantics/spirv/translate.h"
#include "tests/prover/trial.h"
#include "tests/spirv/support.h"

#include <stdio.h>
#include <string.h>

enum {
    ROUNDS = 4,
    SAMPLES = 24
};

// Each may take the place of another in its row.
static const char *const KIN[][4] = {
    {"OpFAdd", "OpFSub", "OpFMul", "OpFDiv"},
    {"OpIAdd", "OpISub", "OpIMul", "OpBitwiseOr"},
    {"OpShiftLeftLogical", "OpShiftRightLogical", "OpShiftRightArithmetic", "OpBitwiseXor"},
    {"OpSLessThan", "OpULessThan", "OpSLessThanEqual", "OpIEqual"},
    {"OpFOrdLessThan", "OpFOrdGreaterThan", "OpFOrdLessThanEqual", "OpFUnordLessThan"},
    {"FMin", "FMax", "Pow", "Step"},
    {"FAbs", "Sqrt", "Sin", "Normalize"},
};

static void replace_word(char **word, const char *text) {
    char *copy = g_strdup(text);
    g_free(*word);
    *word = copy;
}

// Another opcode, two operands swapped, or an operand from a line nearby.
static void edit_line(GRand *random, char **line, const char *neighbour) {
    g_auto(GStrv) words = g_strsplit(g_strstrip(*line), " ", -1);
    unsigned count = g_strv_length(words), kind = below(random, 3);
    if (kind == 1 && count > 2) {
        char *last = words[count - 1];
        words[count - 1] = words[count - 2];
        words[count - 2] = last;
    } else if (kind == 2 && count && strrchr(neighbour, '%')) {
        replace_word(&words[count - 1], strrchr(neighbour, '%'));
    }
    for (unsigned i = 0; !kind && i < count; i++)
        for (size_t row = 0; row < G_N_ELEMENTS(KIN); row++)
            for (size_t column = 0; column < G_N_ELEMENTS(*KIN); column++)
                if (g_str_equal(words[i], KIN[row][column]))
                    replace_word(&words[i], PICK(random, KIN[row]));
    g_free(*line);
    *line = g_strjoinv(" ", words);
}

// Most edits are not valid, or change nothing.
static Module *valid_mutant(GRand *random, const char *assembly, char **edit) {
    for (;;) {
        g_auto(GStrv) lines = g_strsplit(assembly, "\n", -1);
        unsigned first = 0, count = g_strv_length(lines);
        while (!strstr(lines[first], "OpLabel"))
            first++;
        unsigned at = first + 1 + below(random, count - first - 1);
        g_autofree char *before = g_strstrip(g_strdup(lines[at]));
        edit_line(random, &lines[at], lines[at - 1 - below(random, 4)]);
        if (g_str_equal(before, lines[at]))
            continue;
        g_autofree char *text = g_strjoinv("\n", lines);
        Diagnostic fault = {0};
        Module *module = spirv_translate("mutant", text, strlen(text), &fault);
        diagnostic_clear(&fault);
        if (module) {
            assert_true(verify_function(function_named(module, "main"), &fault));
            *edit = g_strdup_printf("`%s` for `%s`", lines[at], before);
            return module;
        }
    }
}

static bool runs_differ(Arena *arena, const Function *source, const Function *target,
                        const RefineOptions *options) {
    Check check = {source,
                   target,
                   options,
                   terms_new(arena),
                   .work = WORK_PER_SECOND / 2,
                   .wants_only_reason = true};
    check.solver = solver_new(check.terms);
    Outcome outcome;
    bool differ = sampled_runs_refute(&check, check.work, 0, SAMPLES, replay, &outcome);
    solver_free(check.solver);
    terms_free(check.terms);
    return differ;
}

static void no_mutant_is_both_proved_and_refuted(void **state) {
    g_autofree char *given = assembly_of_glsl(*state), *optimised = assembly_optimised(given, "-O");
    Module *before = read_shader("source", given);
    const Function *source = function_named(before, "main");
    RefineOptions options = default_options();
    options.timeout = 0.2;
    Rounds rounds = rounds_or(ROUNDS);
    bool is_verbose = g_getenv("ASSAY_TEST_VERBOSE");
    unsigned proved = 0;
    for (uint32_t seed = rounds.first_seed; seed < rounds.first_seed + rounds.count; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *edit = NULL;
        Module *after = valid_mutant(random, optimised, &edit);
        Arena *arena = arena_new();
        const Function *target = function_named(after, "main");
        bool is_proved = lockstep_alone(arena, source, target, &options).verdict == VERDICT_PROVED;
        bool is_refuted = (is_proved || is_verbose) && runs_differ(arena, source, target, &options);
        if (is_proved && is_refuted)
            fail_msg("seed %u: %s", seed, edit);
        if (!is_refuted && is_verbose)
            printf("%s: %s\n", is_proved ? "proved" : "open", edit);
        proved += is_proved;
        arena_free(arena);
        module_free(after);
    }
    printf("%u pairs: %u proved\n", rounds.count, proved);
    module_free(before);
}

int main(void) {
    return run_on_files(SPIRV_TESTS "/shaders", no_mutant_is_both_proved_and_refuted);
}
