// Repairs are offered only when they are proved.
#include "tests/explain/support.h"

static void only_the_false_flag_is_dropped(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = refute("--json", "define i8 @src(i8 %x) {\n"
                                              "  %r = add nuw i8 %x, 1\n"
                                              "  ret i8 %r\n"
                                              "}\n"
                                              "define i8 @tgt(i8 %x) {\n"
                                              "  %r = add nuw nsw i8 %x, 1\n"
                                              "  ret i8 %r\n"
                                              "}\n");
    assert_int_equal(json_array_size(example_part(&run, "hints")), 1);
    assert_string_equal(example_text(&run, "hints.0"), "valid if `nsw` is dropped from line 6");
}

static void poison_argument_is_frozen_or_ruled_out(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = refute("--json", "define i1 @src(i1 %a, i1 %b) {\n"
                                              "  %r = select i1 %a, i1 %b, i1 false\n"
                                              "  ret i1 %r\n"
                                              "}\n"
                                              "define i1 @tgt(i1 %a, i1 %b) {\n"
                                              "  %r = and i1 %a, %b\n"
                                              "  ret i1 %r\n"
                                              "}\n");
    assert_string_equal(example_text(&run, "hints.0"), "valid if `%b` is frozen");
    assert_string_equal(example_text(&run, "hints.1"), "valid if `%b` is `noundef`");
}

static void repair_of_one_input_alone_is_no_hint(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = refute("--json", "define i32 @src(i32 %x) {\n"
                                              "  %r = add i32 %x, 1\n"
                                              "  ret i32 %r\n"
                                              "}\n"
                                              "define i32 @tgt(i32 %x) {\n"
                                              "  %sum = add nsw i32 %x, 1\n"
                                              "  %m = mul i32 %x, 12345\n"
                                              "  %hit = icmp eq i32 %m, 1000772115\n"
                                              "  %r = select i1 %hit, i32 0, i32 %sum\n"
                                              "  ret i32 %r\n"
                                              "}\n");
    assert_contains(example_text(&run, "cause.text"), "overflows");
    assert_null(example_part(&run, "hints"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(only_the_false_flag_is_dropped),
        SCRATCH_TEST(poison_argument_is_frozen_or_ruled_out),
        SCRATCH_TEST(repair_of_one_input_alone_is_no_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
