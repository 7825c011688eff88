// The steps of examples/last-exit: two are legal, and the third leaves a phi with no sources.
#include "tests/optimisers/support.h"

static void assert_third_is_blamed(const char *file, const char *expected) {
    g_auto(Invocation) run = invoke("assay check --json --dumps " EXAMPLES "/last-exit/%s", file);
    assert_results(&run, 1, expected);
    assert_string_equal(field(&run, 1, "pass"), "remove-dead-exits");
    assert_string_equal(field(&run, 2, "pass"), "close-loops");
    assert_contains(field(&run, 2, "diagnostic"), "%last = ");
}

static void in_llvm_ir(void **state G_GNUC_UNUSED) {
    assert_third_is_blamed("steps.ll", "main:proved main:proved main:invalid");
}

#ifdef ASSAY_SPIRV
static void in_spirv(void **state G_GNUC_UNUSED) {
    assert_third_is_blamed("steps.spvasm", "main:proved main:proved -:invalid");
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(in_llvm_ir),
#ifdef ASSAY_SPIRV
        SCRATCH_TEST(in_spirv),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
