// Which counterexample is reported.
#include "tests/explain/support.h"

static void numbers_are_small_and_idle_inputs_are_marked(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = refute("--json", "define i1 @src(i32 %x, i32 %idle) {\n"
                                              "  %r = icmp sgt i32 %x, 700\n"
                                              "  ret i1 %r\n"
                                              "}\n"
                                              "define i1 @tgt(i32 %x, i32 %idle) {\n"
                                              "  ret i1 false\n"
                                              "}\n");
    assert_string_equal(example_text(&run, "inputs.%x"), "701");
    assert_string_equal(example_text(&run, "hex.%x"), "0x2bd");
    assert_int_equal(json_array_size(example_part(&run, "irrelevant")), 1);
    assert_string_equal(example_text(&run, "irrelevant.0"), "%idle");
}

static void divisor_matters_though_it_is_in_no_slice(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = refute("--json", "define i8 @src(i8 %d) {\n"
                                              "  %q = udiv i8 1, %d\n"
                                              "  ret i8 0\n"
                                              "}\n"
                                              "define i8 @tgt(i8 %d) {\n"
                                              "  ret i8 1\n"
                                              "}\n");
    assert_string_equal(example_text(&run, "inputs.%d"), "1");
    assert_null(example_part(&run, "irrelevant"));
}

static void rare_value_is_preferred_to_poison(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = refute("--json", "define i32 @src(i32 %x) {\n"
                                              "  ret i32 0\n"
                                              "}\n"
                                              "define i32 @tgt(i32 %x) {\n"
                                              "  %m = mul i32 %x, 12345\n"
                                              "  %hit = icmp eq i32 %m, 1000772115\n"
                                              "  %r = select i1 %hit, i32 poison, i32 0\n"
                                              "  ret i32 %r\n"
                                              "}\n");
    assert_string_equal(example_text(&run, "inputs.%x"), "81067");
}

static void blocks_and_offsets_are_small(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = refute("--json", "define i8 @src(ptr %p) {\n"
                                              "  %q = getelementptr i8, ptr %p, i64 3\n"
                                              "  %v = load i8, ptr %q\n"
                                              "  ret i8 %v\n"
                                              "}\n"
                                              "define i8 @tgt(ptr %p) {\n"
                                              "  ret i8 0\n"
                                              "}\n");
    assert_string_equal(example_text(&run, "inputs.%p"), "A");
    assert_contains(example_text(&run, "blocks.0.value"), "4 bytes");
    assert_string_equal(example_text(&run, "memory.0.name"), "A + 3");
    assert_string_equal(example_text(&run, "memory.0.value"), "1");
}

static void loop_runs_no_longer_than_it_must(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke("assay check --json '%s'", ASSAY_SOURCE_DIR
                                    "/tests/explain/known/loop-wrong-at-iteration-40.srctgt.ll");
    assert_string_equal(example_text(&run, "inputs.%n"), "40");
    assert_string_equal(example_text(&run, "trace.target.path"), "top -> (loop) x 41 -> done");
    assert_contains(example_text(&run, "cause.text"), "iteration 41");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(numbers_are_small_and_idle_inputs_are_marked),
        SCRATCH_TEST(divisor_matters_though_it_is_in_no_slice),
        SCRATCH_TEST(rare_value_is_preferred_to_poison),
        SCRATCH_TEST(blocks_and_offsets_are_small),
        SCRATCH_TEST(loop_runs_no_longer_than_it_must),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
