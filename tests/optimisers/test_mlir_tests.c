// MLIR's split files, RUN lines and steps, and an mlir-opt that fails.
#include "tests/optimisers/support.h"

#define ADDS_ZERO(name)                                                                            \
    "func.func @" name "(%x: i8) -> i8 {\n  %zero = arith.constant 0 : i8\n"                       \
    "  %y = arith.addi %x, %zero : i8\n  return %y : i8\n}\n"
// Release 16 folds this wrongly.
#define WIDE_PRODUCT                                                                               \
    "func.func @f(%x: i1) -> i1 {\n  %true = arith.constant true\n"                                \
    "  %low, %high = arith.mulsi_extended %x, %true : i1\n  return %high : i1\n}\n"
#define NEXT "// -----\n"
#define RUN "assay run --json --opt mlir-opt-16 "

static void each_part_of_a_file_stands_alone(void **state G_GNUC_UNUSED) {
    write_file("a.mlir",
               ADDS_ZERO("f") NEXT "// expected-error @+1 {{}}\nnonsense\n" NEXT WIDE_PRODUCT NEXT);
    g_auto(Invocation) run = invoke(RUN "--no-blame --passes canonicalize --baseline known.jsonl "
                                        "--update-baseline a.mlir");
    assert_string_equal(field(&run, 0, "verdict"), "proved");
    assert_string_equal(field(&run, 1, "part"), "@f#2");
    assert_contains(run.err, "a.mlir:7: this part expects an error");
    g_autofree char *source = json_dumps(nested(&run, 1, "counterexample.trace.source"), 0);
    assert_contains(source, "{\"line\": 13, \"text\": \"return %high : i1\"}");
    g_auto(Invocation) replay = invoke("%s", nested_text(&run, 1, "counterexample.replay.target"));
    assert_contains(replay.out, "returns i1 true");

    write_file("a.mlir", WIDE_PRODUCT NEXT WIDE_PRODUCT);
    g_auto(Invocation) later =
        invoke(RUN "--no-blame --passes canonicalize --baseline known.jsonl a.mlir");
    assert_results(&later, 1, "f:refuted f:refuted");
    assert_string_not_equal(field(&later, 0, "baseline"), field(&later, 1, "baseline"));
}

static void run_lines_are_repeated(void **state G_GNUC_UNUSED) {
    write_file("a.mlir",
               "// RUN: mlir-opt %s -split-input-file -cse -canonicalize=\"top-down=0\" \\\n"
               "// RUN:   -verify-diagnostics | FileCheck %s\n"
               "// RUN: mlir-opt %s --split-input-file | mlir-opt -allow-unregistered-dialect \\\n"
               "// RUN:   -pass-pipeline='builtin.module(func.func(canonicalize))'\n" ADDS_ZERO("f")
                   NEXT ADDS_ZERO("g"));
    g_auto(Invocation) run = invoke(RUN "--run-lines .");
    assert_results(&run, 0, "f:proved g:proved f:proved g:proved");
    assert_string_equal(field(&run, 0, "pass"), "cse,canonicalize{top-down=0}");
    assert_string_equal(field(&run, 3, "flags"), "-allow-unregistered-dialect");
    assert_contains(run.err, "it runs no pass");
}

static void each_step_is_checked(void **state G_GNUC_UNUSED) {
    write_file("a.mlir", ADDS_ZERO("g") WIDE_PRODUCT);
    g_auto(Invocation) run =
        invoke(RUN "--each-pass --passes 'cse, func.func(canonicalize)' a.mlir");
    assert_results(&run, 1, "g:proved f:refuted");
    assert_string_equal(field(&run, 1, "pass"), "canonicalize");
    assert_string_equal(field(&run, 1, "unit"), "f");
    assert_non_null(nested(&run, 1, "counterexample.inputs.%x"));

    static const char DUMPS[] = "mlir-opt-16 a.mlir --canonicalize --mlir-print-ir-before-all "
                                "--mlir-print-ir-after-all -o /dev/null";
    g_auto(Invocation) log = invoke("%s --mlir-print-op-generic 2>&1 | assay check --json --dumps "
                                    "--only-pass canonicalize -",
                                    DUMPS);
    assert_results(&log, 1, "g:proved f:refuted");
    g_auto(Invocation) custom = invoke("%s 2>&1 | assay check --dumps -", DUMPS);
    assert_refused(&custom, "add --mlir-print-op-generic");
}

static void failures_are_told_apart(void **state G_GNUC_UNUSED) {
    static const char FAULTY[] = "assay run --json --opt " HERE "/faulty-mlir-opt.sh";
    write_file("a.mlir", ADDS_ZERO("f"));
    g_auto(Invocation) crash = invoke("%s --passes cse,die a.mlir", FAULTY);
    assert_results(&crash, 1, "-:crashed");
    assert_string_equal(nested_text(&crash, 0, "blame.pass"), "die");
    g_auto(Invocation) malformed = invoke("%s --no-blame --passes corrupt a.mlir", FAULTY);
    assert_results(&malformed, 1, "-:invalid");
    assert_contains(field(&malformed, 0, "output"), "does not dominate");
    g_auto(Invocation) refusal = invoke("%s --passes give-up a.mlir", FAULTY);
    assert_int_equal(refusal.code, 2);
    assert_contains(refusal.err, "refuses the pipeline: error: failed to legalize");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_part_of_a_file_stands_alone),
        SCRATCH_TEST(run_lines_are_repeated),
        SCRATCH_TEST(each_step_is_checked),
        SCRATCH_TEST(failures_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
