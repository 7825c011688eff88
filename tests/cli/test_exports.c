// What a module owes to other modules.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#include <string.h>

#define STRING(name, text) "@" name " = private unnamed_addr constant [2 x i8] c\"" text "\"\n"
#define CONSTRUCTOR                                                                                \
    "declare void @init()\n@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] "           \
    "[{i32, ptr, ptr} {i32 0, ptr @init, ptr null}]\n"

typedef struct {
    const char *source, *target;
} Change;

// Each module also gets a function @f that is fine.
static Invocation check_change(Change change) {
    g_autofree char *source = g_strconcat(change.source, "\n", IDENTITY("f"), NULL);
    g_autofree char *target = g_strconcat(change.target, "\n", IDENTITY("f"), NULL);
    write_file("a.ll", source);
    write_file("b.ll", target);
    return invoke("assay check --json a.ll b.ll");
}

static void lost_function_is_refuted(void **state G_GNUC_UNUSED) {
    static const Change CHANGES[] = {
        {IDENTITY("g"), ""},
        {IDENTITY("g"), "declare i8 @g(i8)"},
        {IDENTITY("g"), "define internal i8 @g(i8 %x) { ret i8 %x }"},
        {"define weak_odr void @g() { ret void }", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        g_auto(Invocation) run = check_change(CHANGES[i]);
        assert_results(&run, 1, "g:refuted f:proved");
        assert_string_equal(field(&run, 0, "reason"), "signature");
        assert_null(strstr(run.err, "unpaired"));
    }
}

static void other_lone_functions_are_listed(void **state G_GNUC_UNUSED) {
    static const Change CHANGES[] = {
        {"define internal void @g() { ret void }", ""},
        {"define linkonce_odr void @g() { ret void }", ""},
        {"define available_externally void @g() { ret void }", "declare void @g()"},
        {IDENTITY("g"), "@g = alias i8 (i8), ptr @f"},
        {"", IDENTITY("g")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        g_auto(Invocation) run = check_change(CHANGES[i]);
        assert_results(&run, 0, "f:proved");
        assert_contains(run.err, "unpaired: @g in ");
    }
}

static void changed_visible_variable_is_refuted(void **state G_GNUC_UNUSED) {
    static const Change CHANGES[] = {
        {"@g = global i32 0", ""},
        {"@g = global i32 0", "@g = external global i32"},
        {"@g = global i32 0", "@g = global i32 1"},
        {"@g = global i32 0", "@g = global i8 0"},
        {"@g = global i32 0", "@g = constant i32 0"},
        {"@g = constant i32 0", "@g = global i32 0"},
        {"@g = global i32 0, align 8", "@g = global i32 0, align 4"},
        {"@g = global i32 0", "@g = global i32 undef"},
        {"@g = global i32 undef", "@g = global i32 poison"},
        {"@g = global i128 0", "@g = global i128 18446744073709551616"},
        {"@g = global [2 x i8] zeroinitializer", "@g = global [2 x i8] c\"\\00a\""},
        {"@g = global ptr @f", "@g = global ptr null"},
        {"@g = global ptr @f", "@g = global ptr @g"},
        {"@g = global ptr @g", "@g = global ptr getelementptr (i8, ptr @g, i64 4)"},
        {"@g = global ptr @s\n" STRING("s", "ab"), "@g = global ptr @s\n" STRING("s", "ac")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        g_auto(Invocation) run = check_change(CHANGES[i]);
        assert_results(&run, 1, "-:refuted f:proved");
        assert_string_equal(field(&run, 0, "reason"), "signature");
        assert_string_equal(field(&run, 0, "global"), "g");
    }
}

static void harmless_change_of_a_variable_passes(void **state G_GNUC_UNUSED) {
    static const Change CHANGES[] = {
        {"@g = internal global i32 0", "@g = internal constant i1 true"},
        {"@g = external global i32", ""},
        {"@g = global ptr getelementptr ({i16, [2 x i16]}, ptr @g, i64 0, i32 1, i64 1)",
         "@g = global ptr getelementptr inbounds (i8, ptr @g, i64 4)"},
        {"@g = global ptr @a\n@a = private alias i8 (i8), ptr @f", "@g = global ptr @f"},
        {"@g = linkonce_odr global i32 0", ""},
        {"@g = global i32 0", "@g = local_unnamed_addr global i32 0, align 16"},
        {"@g = global {i8, i8} {i8 1, i8 undef}", "@g = global {i8, i8} {i8 1, i8 2}"},
        {"@g = global [2 x i8] [i8 -30, i8 1]", "@g = global [2 x i8] c\"\\E2\\01\""},
        {"@g = global [1000000000000 x i8] undef",
         "@g = global [1000000000000 x i8] zeroinitializer"},
        {"@g = global ptr @s\n" STRING("s", "ab"), "@g = global ptr @t\n" STRING("t", "ab")},
        {"@g = global ptr @s\n@s = private constant ptr @s",
         "@g = global ptr @s\n@s = private constant ptr @s"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        g_auto(Invocation) run = check_change(CHANGES[i]);
        assert_results(&run, 0, "f:proved");
    }
}

static void function_relies_only_on_the_alignment_that_is_linked(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *linkage;
        unsigned before, after;
        int code;
        const char *results;
    } CHANGES[] = {{"internal", 1, 8, 0, "f:proved"},
                   {"internal", 8, 1, 3, "f:unsupported"},
                   {"linkonce_odr", 1, 8, 1, "-:unknown f:refuted"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        for (int is_target = 0; is_target < 2; is_target++) {
            unsigned own = is_target ? CHANGES[i].after : CHANGES[i].before;
            g_autofree char *text = g_strdup_printf(
                "@g = %s global i64 0, align %u\ndefine i64 @f() {\n"
                "  %%x = load i64, ptr @g, align %u\n  %%r = add i64 %%x, 0\n  ret i64 %%%s\n}\n",
                CHANGES[i].linkage, own, MAX(own, CHANGES[i].before), is_target ? "x" : "r");
            write_file(is_target ? "after.ll" : "before.ll", text);
        }
        g_auto(Invocation) run = invoke("assay check --json before.ll after.ll");
        assert_results(&run, CHANGES[i].code, CHANGES[i].results);
    }
}

static void change_that_may_be_harmless_is_unknown(void **state G_GNUC_UNUSED) {
    static const Change CHANGES[] = {
        {"@g = global ptr getelementptr (i32, ptr @g, i64 -1)",
         "@g = global ptr getelementptr (i8, ptr @g, i64 -4)"},
        {"@g = global ptr getelementptr (i8, ptr @g, i64 9)",
         "@g = global ptr getelementptr inbounds (i8, ptr @g, i64 9)"},
        {"@g = global ptr @a\n@a = weak alias i8 (i8), ptr @f",
         "@g = global ptr @f\n@a = weak alias i8 (i8), ptr @f"},
        {"@g = weak_odr global i32 0, align 4", "@g = weak_odr global i32 0, align 8"},
        {"@g = external global i32, align 4", "@g = external global i32, align 8"},
        {"@g = externally_initialized global i32 0", "@g = global i32 0"},
        {"@g = constant i32 0", "@g = unnamed_addr constant i32 0"},
        {"@g = weak constant i32 0", "@g = constant i32 0"},
        {"@g = global i32 0\n" CONSTRUCTOR, "@g = global i32 1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        g_auto(Invocation) run = check_change(CHANGES[i]);
        assert_results(&run, 3, "-:unknown f:proved");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(lost_function_is_refuted),
        SCRATCH_TEST(other_lone_functions_are_listed),
        SCRATCH_TEST(changed_visible_variable_is_refuted),
        SCRATCH_TEST(harmless_change_of_a_variable_passes),
        SCRATCH_TEST(function_relies_only_on_the_alignment_that_is_linked),
        SCRATCH_TEST(change_that_may_be_harmless_is_unknown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
