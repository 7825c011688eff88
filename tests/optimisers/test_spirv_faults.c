// Blame with a spirv-opt that fails, --command, and `reduce` with the real spirv-reduce.
#include "tests/optimisers/support.h"

#include <string.h>

#define FAULTY "--opt " HERE "/faulty-spirv-opt.sh"

static void failures_are_blamed(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) made = invoke("glslangValidator -V " PAGE " -o a.spv");
    assert_int_equal(made.code, 0);
    g_auto(Invocation) malformed =
        invoke("assay run --json " FAULTY " --passes ssa-rewrite,corrupt,ccp --save saved a.spv");
    assert_results(&malformed, 1, "-:invalid");
    assert_string_equal(nested_text(&malformed, 0, "blame.pass"), "corrupt");
    g_auto(Invocation) again = invoke("assay check --json %s", field(&malformed, 0, "saved"));
    assert_results(&again, 1, "-:invalid");
    g_auto(Invocation) crash = invoke("assay run --json " FAULTY " --passes ssa-rewrite,die a.spv");
    assert_results(&crash, 1, "-:crashed");
    assert_string_equal(nested_text(&crash, 0, "blame.pass"), "die");
}

static void another_optimiser_gets_a_binary(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        invoke("assay run --json --command 'spirv-opt -O {in} -o {out}' " PAGE);
    assert_results(&run, 1, "main:refuted");
    g_auto(Invocation) replay = invoke("%s", nested_text(&run, 0, "counterexample.replay.target"));
    assert_contains(replay.out, "OpSDiv");
}

static void a_miscompilation_becomes_a_test(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke("assay reduce --passes ssa-rewrite,simplify-instructions " PAGE
                                    " -o small.spvasm && cat small.spvasm");
    assert_null(strstr(run.out, "OpUndef"));
    assert_contains(run.out, "under simplify-instructions,");
    assert_null(strstr(run.err, "warning"));
    g_auto(Invocation) test =
        invoke("eval \"$(sed -n 's/%%s/small.spvasm/g; s/^; RUN: //p' small.spvasm)\"");
    assert_int_equal(test.code, 1);
    assert_contains(test.out, "refuted: @main");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(failures_are_blamed),
        SCRATCH_TEST(another_optimiser_gets_a_binary),
        SCRATCH_TEST(a_miscompilation_becomes_a_test),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
