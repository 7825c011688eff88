// `run`, `check` and `exec` with the real mlir-opt.
#include "tests/optimisers/support.h"

#define BIAS EXAMPLES "/mlir/bias.mlir"

static void known_cases_get_their_verdicts(void **state G_GNUC_UNUSED) {
    static const char *const CASES[][3] = {
        {"mlir-opt-16", "mlir/mulsi-extended-i1.mlir", "refuted"},
        {"mlir-opt-19", "mlir/expand-ceildivsi-min.mlir", "refuted"},
        {"mlir-opt-22", "mlir/narrowed-shift-poison.mlir", "refuted"},
        {"mlir-opt-16", "mlir/lower-affine-matvec.mlir", "proved"},
        {"mlir-opt-16", "mlir/unroll-by-two-hash.mlir", "proved"},
        {"mlir-opt-22", "mlir/sccp-switch-format.mlir", "proved"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Invocation) run = run_as_header_says(CASES[i][0], CASES[i][1]);
        assert_string_equal(field(&run, 0, "verdict"), CASES[i][2]);
    }
}

static void the_example_is_told_in_its_own_lines_and_names(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke("sed 's/$/\\r/' " BIAS " >'a \"b\".mlir' && assay run --json "
                                    "--passes cse,canonicalize,sccp --save saved --sarif out .");
    assert_results(&run, 1, "bias_twice:refuted larger:proved");
    assert_non_null(nested(&run, 0, "counterexample.inputs.%x"));
    assert_int_equal(json_integer_value(nested(&run, 0, "counterexample.cause.origin.line")), 7);
    assert_contains(nested_text(&run, 0, "counterexample.cause.origin.text"),
                    "%twice = arith.addi");
    g_autofree char *source = json_dumps(nested(&run, 0, "counterexample.trace.source"), 0);
    assert_contains(source, "{\"line\": 6, \"text\": \"%once = arith.addi %x, %first");
    assert_string_equal(nested_text(&run, 0, "blame.pass"), "canonicalize");
    assert_string_equal(nested_text(&run, 0, "blame.pipeline"), "canonicalize");
    assert_int_equal(json_integer_value(nested(&run, 0, "blame.step")), 2);

    g_auto(Invocation) sarif = invoke("cat out");
    assert_contains(sarif.out, "\"startLine\": 3");
    g_auto(Invocation) replay = invoke("%s", nested_text(&run, 0, "counterexample.replay.target"));
    assert_contains(replay.out, "returns i8 poison");
    g_auto(Invocation) again = invoke("assay check --json saved/*.mlir");
    assert_results(&again, 1, "bias_twice:refuted");
}

static void check_and_exec_print_what_is_not_generic(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) pair = invoke("mlir-opt-22 --canonicalize --emit-bytecode " BIAS
                                     " | assay check --json " BIAS " -");
    assert_results(&pair, 1, "bias_twice:refuted larger:proved");
    g_auto(Invocation) run = invoke("assay exec " BIAS " --function bias_twice -100");
    assert_contains(run.out, "6  %once = arith.addi %x, %first overflow<nsw> : i8");
    assert_contains(run.out, "returns i8 60");
    g_auto(Invocation) old = invoke("assay check --opt mlir-opt-16 " BIAS " " BIAS);
    assert_int_equal(old.code, 2);
    assert_contains(old.err, "bias.mlir:6:");
}

static void what_is_unsupported_costs_nothing_until_it_changes(void **state G_GNUC_UNUSED) {
    static const char RUN[] =
        "echo 'func.func @f(%%a: tensor<4xi8>) -> tensor<4xi8> { %%b = arith.%s %%a, %%a : "
        "tensor<4xi8> return %%b : tensor<4xi8> }' >a.mlir && "
        "assay run --json --passes canonicalize a.mlir";
    g_auto(Invocation) kept = invoke(RUN, "addi"), folded = invoke(RUN, "subi");
    assert_results(&kept, 0, "");
    assert_results(&folded, 3, "f:unsupported");
}

static void wrong_calls_are_refused(void **state G_GNUC_UNUSED) {
    static const char *const CASES[][2] = {
        {"run --opt mlir-opt-16 --passes no-such " BIAS, "refuses the pipeline"},
        {"run --opt mlir-opt-16 --passes cse " BIAS " -- --sccp", "name passes with --passes"},
        {"run --opt mlir-opt-19 --passes cse --plugin none.so " BIAS, "cannot load the plugin"},
        {"run --opt opt-22 --passes gvn " BIAS, "is MLIR, which needs mlir-opt"},
        {"hunt --passes cse " BIAS, "hunt takes only LLVM IR"},
        {"prove - <" BIAS, "prove takes only LLVM IR"},
        {"reduce " BIAS " " BIAS " -o out", "reduce needs --passes"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Invocation) run = invoke("assay %s", CASES[i][0]);
        assert_refused(&run, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(known_cases_get_their_verdicts),
        SCRATCH_TEST(the_example_is_told_in_its_own_lines_and_names),
        SCRATCH_TEST(check_and_exec_print_what_is_not_generic),
        SCRATCH_TEST(what_is_unsupported_costs_nothing_until_it_changes),
        SCRATCH_TEST(wrong_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
