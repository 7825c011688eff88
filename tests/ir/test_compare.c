// Which edits leave a function unchanged.
#include "ir/compare.h"
#include "tests/ir/support.h"

static const char original[] =
    "target datalayout = \"e\"\n"
    "%T = type { i8, i16 }\n"
    "@table = constant [1 x ptr] [ptr @inner]\n"
    "@inner = global i8 11, align 1\n"
    "@unused = global i8 22\n"
    "declare void @llvm.dbg.value(metadata, metadata, metadata)\n"
    "define i8 @callee(ptr byval(%T) %p) #0 { ret i8 33 }\n"
    "define i8 @f(i8 noundef %x, i8 %other) {\n"
    "start:\n"
    "  %sum = add nsw i8 %x, 44 ;here\n"
    "  %v = load i8, ptr @table, align 4, !alias.scope !1, !noalias !2\n"
    "  %w = call i8 @callee(ptr null) [ \"tag\"(i8 %sum) ]\n"
    "  %c = icmp ult i8 %v, %w\n"
    "  br i1 %c, label %yes, label %no, !llvm.loop !5\n"
    "yes: ret i8 0\n"
    "no: ret i8 1\n"
    "}\n"
    "attributes #0 = { nounwind \"k\"=\"v\" }\n"
    "!1 = !{!3} !2 = !{!4} !3 = distinct !{} !4 = distinct !{} !5 = distinct !{!5, !\"a\"}\n";

static bool unchanged_by(const char *old, const char *new) {
    g_autoptr(GString) edited = g_string_new(original);
    assert_true(g_string_replace(edited, old, new, 0) > 0);
    g_autoptr(Module) a = read_module("%s", original);
    g_autoptr(Module) b = read_module("%s", edited->str);
    bool forwards = compare_functions_unchanged(function_named(a, "f"), function_named(b, "f"));
    assert_int_equal(forwards,
                     compare_functions_unchanged(function_named(b, "f"), function_named(a, "f")));
    return forwards;
}

static void names_and_debug_information_do_not_count(void **state) {
    (void)state;
    static const char *const edits[][2] = {
        {"%sum", "%total"},
        {"start:", ""},
        {"%T", "%U"},
        {"!3", "!30"},
        {"i8 22", "i8 23"},
        {"i8 33", "i8 34"},
        {"nounwind \"k\"=\"v\"", "\"k\"=\"v\" nounwind"},
        {";here", ", !dbg !DILocation(line: 1, scope: !3)"},
        {";here", "\n#dbg_value(i8 %x, !3, !DIExpression(), !3)"},
        {";here", "\ncall void @llvm.dbg.value(metadata i8 %x, metadata !3, metadata !3)"},
        {"!{!5, ", "!{!5, !DILocation(line: 1, scope: !3), "},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++)
        if (!unchanged_by(edits[i][0], edits[i][1]))
            fail_msg("\"%s\" counted as a change", edits[i][1]);
}

static void all_that_has_meaning_counts(void **state) {
    (void)state;
    static const char *const edits[][2] = {
        {"\"e\"", "\"E\""},
        {"i16", "i32"},
        {"= constant", "= global"},
        {"i8 11", "i8 12"},
        {"@inner = global", "@inner = weak global"},
        {"@inner", "@renamed"},
        {"nounwind", "noreturn"},
        {"\"v\"", "\"w\""},
        {"noundef ", ""},
        {"nsw", "nuw"},
        {"nsw", "nsw wobbly"},
        {"%x, 44", "%other, 44"},
        {"44", "45"},
        {"44", "poison"},
        {"align 4", "align 2"},
        {"call i8", "call fastcc i8"},
        {"(i8 %sum)", "(i8 %v)"},
        {"ult", "slt"},
        {"%yes, label %no", "%no, label %yes"},
        {"!2 = !{!4}", "!2 = !{!3}"},
        {"!\"a\"", "!\"a\\00\""},
        {"ret i8 1", "ret i8 %undefined"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++)
        if (unchanged_by(edits[i][0], edits[i][1]))
            fail_msg("\"%s\" did not count as a change", edits[i][1]);
}

static void an_unknown_instruction_equals_nothing(void **state) {
    (void)state;
    g_autoptr(Module) module = read_module("define void @f() { halt }");
    assert_false(
        compare_functions_unchanged(function_named(module, "f"), function_named(module, "f")));
}

static void long_cycles_of_metadata_are_compared(void **state) {
    (void)state;
    enum {
        LENGTH = 50000
    };
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < LENGTH; i++)
        g_string_append_printf(text, "!%d = !{!%d}\n", i, i + 1);
    g_autoptr(Module) a = read_module("%s !%d = !{!0, i8 1}", text->str, LENGTH);
    g_autoptr(Module) b = read_module("%s !%d = !{!0, i8 1}", text->str, LENGTH);
    g_autoptr(Module) c = read_module("%s !%d = !{!0, i8 2}", text->str, LENGTH);
    assert_true(
        compare_metadata_equal(a->numbered_metadata.items[0], b->numbered_metadata.items[0]));
    assert_false(
        compare_metadata_equal(a->numbered_metadata.items[0], c->numbered_metadata.items[0]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_debug_information_do_not_count),
        cmocka_unit_test(all_that_has_meaning_counts),
        cmocka_unit_test(an_unknown_instruction_equals_nothing),
        cmocka_unit_test(long_cycles_of_metadata_are_compared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
