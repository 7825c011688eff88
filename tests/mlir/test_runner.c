// Compares concrete results with those of MLIR's own runner, on seeded random functions.
#include "checker/explain/execute.h"
#include "checker/reading.h"
#include "ir/verify.h"
#include "tests/mlir/generator.h"
#include "tests/prover/trial.h"

#include <stdio.h>

enum {
    DEFAULT_ROUNDS = 60,
    BATCH = 100,
    INPUTS_EACH = 3
};

static const char LOWERING[] =
    "mlir-opt-22 --pass-pipeline='builtin.module(func.func(lower-vector-multi-reduction,"
    "affine-expand-index-ops),expand-strided-metadata,lower-affine,convert-scf-to-cf,"
    "convert-vector-to-llvm,convert-math-to-llvm,convert-to-llvm,reconcile-unrealized-casts)'";

// Writes a line of 64 binary digits with what the C library has.
static const char PRINTER[] = "func.func private @putchar(i32) -> i32\n"
                              "func.func @print(%x: i64) {\n"
                              "  %zero = arith.constant 0 : i64\n"
                              "  %one = arith.constant 1 : i64\n"
                              "  %bits = arith.constant 64 : i64\n"
                              "  %digit = arith.constant 48 : i32\n"
                              "  %newline = arith.constant 10 : i32\n"
                              "  scf.for %i = %zero to %bits step %one : i64 {\n"
                              "    %rest = arith.shli %x, %i : i64\n"
                              "    %is_set = arith.cmpi slt, %rest, %zero : i64\n"
                              "    %bit = arith.extui %is_set : i1 to i32\n"
                              "    %text = arith.addi %bit, %digit : i32\n"
                              "    func.call @putchar(%text) : (i32) -> i32\n"
                              "  }\n"
                              "  call @putchar(%newline) : (i32) -> i32\n"
                              "  return\n"
                              "}\n"
                              "func.func @main() {\n";

typedef struct {
    uint32_t seed;
    int64_t arguments[2], result;
} Run;

static int64_t random_argument(GRand *random) {
    static const int64_t CORNERS[] = {0, 1, -1, INT8_MIN, INT16_MIN, INT32_MAX, INT64_MIN};
    uint64_t high = g_rand_int(random);
    return one_in(random, 5) ? PICK(random, CORNERS) : (int64_t)(high << 32 | g_rand_int(random));
}

// False if the run is undefined, or gives poison or one of several results.
static bool execute(const Function *function, Run *run) {
    static const char RETURNS[] = "returns i64 ";
    Arena *arena = arena_new();
    char *words[] = {arena_printf(arena, "%" G_GINT64_FORMAT, run->arguments[0]),
                     arena_printf(arena, "%" G_GINT64_FORMAT, run->arguments[1]), NULL};
    RefineOptions options = default_options();
    Execution execution = execute_function(arena, function, words, &options);
    if (execution.end != EXECUTION_DEFINED && execution.end != EXECUTION_UNDEFINED)
        fail_msg("ASSAY_TEST_SEED=%u: %s (%s)", run->seed, execution.text,
                 execution.note ? execution.note : "");
    bool has_one_result =
        g_str_has_prefix(execution.text, RETURNS) && !strstr(execution.text, "poison");
    if (has_one_result)
        run->result = g_ascii_strtoll(execution.text + strlen(RETURNS), NULL, 10);
    arena_free(arena);
    return has_one_result;
}

static GArray *runs_in_assay(const char *text, Rounds batch) {
    char *printed = run_tool("mlir-opt-22 --mlir-print-op-generic --mlir-print-local-scope", text);
    g_autoptr(GBytes) generic = g_bytes_new_take(printed, strlen(printed));
    Diagnostic fault = {0};
    Module *module = reading_module("random.mlir", generic, &fault);
    if (!module)
        fail_msg("%s", fault.rendered);
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
    for (uint32_t seed = batch.first_seed; seed - batch.first_seed < batch.count; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(~seed);
        g_autofree char *name = g_strdup_printf("f%u", seed);
        const Function *function = function_named(module, name);
        if (!verify_function(function, &fault))
            fail_msg("%s", fault.rendered);
        for (unsigned i = 0; i < INPUTS_EACH; i++) {
            Run run = {.seed = seed};
            run.arguments[0] = random_argument(random);
            run.arguments[1] = random_argument(random);
            if (execute(function, &run))
                g_array_append_val(runs, run);
        }
    }
    module_free(module);
    return runs;
}

static GStrv results_of_runner(GString *text, const GArray *runs) {
    g_string_append(text, PRINTER);
    for (guint i = 0; i < runs->len; i++) {
        const Run *run = &g_array_index(runs, Run, i);
        g_string_append_printf(text,
                               "%%a%u = arith.constant %" G_GINT64_FORMAT " : i64\n"
                               "%%b%u = arith.constant %" G_GINT64_FORMAT " : i64\n"
                               "%%r%u = call @f%u(%%a%u, %%b%u) : (i64, i64) -> i64\n"
                               "call @print(%%r%u) : (i64) -> ()\n",
                               i, run->arguments[0], i, run->arguments[1], i, run->seed, i, i, i);
    }
    g_autofree char *lowered = run_tool(LOWERING, g_string_append(text, "return\n}\n")->str);
    g_autofree char *output = run_tool("mlir-runner-22 -O0 --entry-point-result=void", lowered);
    return g_strsplit(g_strchomp(output), "\n", -1);
}

// Gives how many runs were compared.
static unsigned compare_batch(Rounds batch, unsigned *differences) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (uint32_t i = 0; i < batch.count; i++)
        generate_function(text, batch.first_seed + i);
    g_autoptr(GArray) runs = runs_in_assay(text->str, batch);
    g_auto(GStrv) lines = results_of_runner(text, runs);
    assert_int_equal(g_strv_length(lines), runs->len);
    for (guint i = 0; i < runs->len; i++) {
        const Run *run = &g_array_index(runs, Run, i);
        int64_t theirs = (int64_t)g_ascii_strtoull(lines[i], NULL, 2);
        if (theirs == run->result)
            continue;
        g_autoptr(GString) function = g_string_new(NULL);
        generate_function(function, run->seed);
        fprintf(stderr,
                "%sASSAY_TEST_SEED=%u: on %" G_GINT64_FORMAT " and %" G_GINT64_FORMAT
                " assay gives %" G_GINT64_FORMAT ", and the runner %" G_GINT64_FORMAT "\n",
                function->str, run->seed, run->arguments[0], run->arguments[1], run->result,
                theirs);
        ++*differences;
    }
    return runs->len;
}

static void results_match_the_runner(void **state G_GNUC_UNUSED) {
    Rounds rounds = rounds_or(DEFAULT_ROUNDS);
    unsigned compared = 0, differences = 0;
    for (uint32_t done = 0; done < rounds.count; done += BATCH)
        compared += compare_batch(
            (Rounds){rounds.first_seed + done, MIN(BATCH, rounds.count - done)}, &differences);
    printf("%u functions: %u of %u runs have one result, and %u of those differ\n", rounds.count,
           compared, INPUTS_EACH * rounds.count, differences);
    assert_int_equal(differences, 0);
    assert_true(rounds.count < DEFAULT_ROUNDS || compared > 2 * rounds.count);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(results_match_the_runner)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
