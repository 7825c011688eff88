// The sentence, the paths and the slice of a report.
#include "tests/explain/support.h"

#include <string.h>

static void overflow_is_named_at_its_line(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = refute("--json", "define i8 @src() {\n"
                                              "  %sum = add i8 100, 100\n"
                                              "  ret i8 %sum\n"
                                              "}\n"
                                              "define i8 @tgt() {\n"
                                              "  %sum = add nsw i8 100, 100\n"
                                              "  ret i8 %sum\n"
                                              "}\n");
    assert_string_equal(
        example_text(&run, "cause.text"),
        "`%sum` is poison: `add nsw i8 100, 100` overflows (line 6); the source gives -56.");
    assert_string_equal(example_text(&run, "source"), "returns i8 -56 (0xc8)");
}

static void paths_part_at_a_branch(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = refute("", "define i8 @src(i1 noundef %c) {\n"
                                        "top:\n"
                                        "  br i1 %c, label %yes, label %no\n"
                                        "yes:\n"
                                        "  ret i8 1\n"
                                        "no:\n"
                                        "  ret i8 2\n"
                                        "}\n"
                                        "define i8 @tgt(i1 noundef %c) {\n"
                                        "top:\n"
                                        "  br i1 %c, label %no, label %yes\n"
                                        "yes:\n"
                                        "  ret i8 1\n"
                                        "no:\n"
                                        "  ret i8 2\n"
                                        "}\n");
    assert_contains(run.out, "(line 11) goes to `%yes`, unlike the source.");
    assert_contains(run.out, "The paths part after `%top`: the source goes to `%no` (line 3), the "
                             "target goes to `%yes` (line 11).");
    assert_contains(run.out, "path: top -> no\n");
    assert_contains(run.out, "path: top -> yes\n");
}

static void slice_follows_stores_and_leaves_out_the_rest(void **state G_GNUC_UNUSED) {
    static const char PAIR[] = "define i8 @src(i8 noundef %x) {\n"
                               "  ret i8 %x\n"
                               "}\n"
                               "define i8 @tgt(i8 noundef %x) {\n"
                               "  %cell = alloca i8\n"
                               "  %idle = mul i8 %x, 3\n"
                               "  %next = add i8 %x, 1\n"
                               "  store i8 77, ptr %cell\n"
                               "  store i8 %next, ptr %cell\n"
                               "  %r = load i8, ptr %cell\n"
                               "  ret i8 %r\n"
                               "}\n";
    g_auto(Invocation) brief = refute("", PAIR);
    g_auto(Invocation) verbose = refute("--verbose", PAIR);
    assert_contains(brief.out, "%next = add");
    assert_contains(brief.out, "store i8 %next");
    assert_null(strstr(brief.out, "%idle"));
    assert_null(strstr(brief.out, "store i8 77"));
    assert_contains(verbose.out, "       6  %idle");
    assert_contains(verbose.out, "  *    7  %next");
}

static void callee_and_its_argument_are_shown(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = refute("--json", "declare i8 @get()\n"
                                              "declare void @put(i8, i8)\n"
                                              "define void @src() {\n"
                                              "  %v = call noundef i8 @get()\n"
                                              "  call void @put(i8 0, i8 %v)\n"
                                              "  ret void\n"
                                              "}\n"
                                              "define void @tgt() {\n"
                                              "  %v = call noundef i8 @get()\n"
                                              "  %w = and i8 %v, 1\n"
                                              "  call void @put(i8 0, i8 %w)\n"
                                              "  ret void\n"
                                              "}\n");
    assert_string_equal(example_text(&run, "calls.0.name"), "@get#1");
    assert_string_equal(example_text(&run, "calls.0.value"), "returns i8 2");
    assert_string_equal(example_text(&run, "target"),
                        "calls `@put` at line 11 with i8 0 as argument 2");
    assert_string_equal(example_text(&run, "cause.instruction"), "%w = and i8 %v, 1");
}

static void lost_call_is_at_fault_in_the_source(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = refute("--json", "declare void @tick() nounwind willreturn\n"
                                              "define void @src() {\n"
                                              "  call void @tick()\n"
                                              "  ret void\n"
                                              "}\n"
                                              "define void @tgt() {\n"
                                              "  ret void\n"
                                              "}\n");
    assert_string_equal(example_text(&run, "cause.text"),
                        "Only the source makes `call void @tick()` (line 3).");
    assert_string_equal(example_text(&run, "cause.side"), "source");
}

static void debug_information_gives_the_line_of_c(void **state G_GNUC_UNUSED) {
    static const char PAIR[] = "define i8 @src(i8 %x) {\n"
                               "  ret i8 %x\n"
                               "}\n"
                               "define i8 @tgt(i8 %x) !dbg !1 {\n"
                               "  %r = add i8 %x, 1, !dbg !3\n"
                               "  ret i8 %r\n"
                               "}\n"
                               "!0 = !DIFile(filename: \"next.c\", directory: \".\")\n"
                               "!1 = distinct !DISubprogram(name: \"next\", file: !0, line: 1)\n"
                               "!2 = distinct !DILexicalBlock(scope: !1, line: 1)\n"
                               "!3 = !DILocation(line: 2, column: 14, scope: !2)\n";
    g_auto(Invocation) without_file = refute("", PAIR);
    assert_contains(without_file.out, "    next.c:2:14\n");
    write_file("next.c", "char next(char x) {\n    return x + 1;\n}\n");
    g_auto(Invocation) with_file = refute("", PAIR);
    assert_contains(with_file.out, "    next.c:2:14: return x + 1;\n");
    assert_null(strstr(with_file.out, "!dbg"));
}

static void long_slice_is_cut_to_fit(void **state G_GNUC_UNUSED) {
    g_autoptr(GString) pair = g_string_new("define i32 @src(i32 %v0) {\n"
                                           "  ret i32 %v0\n"
                                           "}\n"
                                           "define i32 @tgt(i32 %v0) {\n");
    for (int i = 0; i < 2000; i++)
        g_string_append_printf(pair, "  %%v%d = add i32 %%v%d, 1\n", i + 1, i);
    g_string_append(pair, "  ret i32 %v2000\n}\n");
    g_auto(Invocation) text = refute("", pair->str);
    assert_in_range(count_lines(text.out), 30, 40);
    assert_contains(text.out, "more; --verbose shows all");
    assert_contains(text.out, "> 2004  %v2000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(overflow_is_named_at_its_line),
        SCRATCH_TEST(paths_part_at_a_branch),
        SCRATCH_TEST(slice_follows_stores_and_leaves_out_the_rest),
        SCRATCH_TEST(callee_and_its_argument_are_shown),
        SCRATCH_TEST(lost_call_is_at_fault_in_the_source),
        SCRATCH_TEST(debug_information_gives_the_line_of_c),
        SCRATCH_TEST(long_slice_is_cut_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
