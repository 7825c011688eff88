// `reduce` with the real mlir-reduce.
#include "tests/optimisers/support.h"

#include <string.h>

static void a_miscompilation_becomes_a_test(void **state G_GNUC_UNUSED) {
    write_file("a.mlir", "func.func @other() {\n  return\n}\n"
                         "func.func @f(%x: i1, %y: i1) -> i1 {\n"
                         "  %true = arith.constant true\n"
                         "  %both = arith.andi %x, %y : i1\n"
                         "  %low, %high = arith.mulsi_extended %both, %true : i1\n"
                         "  return %high : i1\n}\n");
    g_auto(Invocation) run = invoke("assay reduce --opt mlir-opt-16 --passes cse,canonicalize "
                                    "a.mlir -o small.mlir && cat small.mlir");
    assert_int_equal(run.code, 0);
    assert_null(strstr(run.err, "warning"));
    assert_contains(run.out, "// RUN: mlir-opt --canonicalize < %s | assay check %s -\n");
    assert_contains(run.out, "= arith.mulsi_extended %arg0, %true : i1");
    assert_null(strstr(run.out, "@other"));
    g_auto(Invocation) test =
        invoke("mlir-opt-16 --canonicalize <small.mlir | assay check --json small.mlir -");
    assert_results(&test, 1, "f:refuted");
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(a_miscompilation_becomes_a_test)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
