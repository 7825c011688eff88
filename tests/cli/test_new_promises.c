// Promises that only the target makes, and that no run of the function could be seen to break.
#include "tests/support/invocation.h"

#define CALLER(attributes)                                                                         \
    "define ptr @f(ptr %p) " attributes " {\n  %r = call ptr @g(i64 64)\n  ret ptr %r\n}\n"

#define LOADER(attributes, callee)                                                                 \
    "declare void @g(ptr) " callee "\n"                                                            \
    "define i8 @f(ptr " attributes " %p) {\n"                                                      \
    "  %x = load i8, ptr %p\n  call void @g(ptr %p)\n  ret i8 %x\n}\n"

#define LOOP(property)                                                                             \
    "define void @f(ptr %p, i1 %c) {\nentry:\n  br label %loop\nloop:\n"                           \
    "  store i8 1, ptr %p, !llvm.access.group !1\n"                                                \
    "  br i1 %c, label %loop, label %end, !llvm.loop !0\nend:\n  ret void\n}\n"                    \
    "!0 = distinct !{!0, !2}\n!1 = distinct !{}\n!2 = !{!\"llvm.loop." property "\", !1}\n"

typedef struct {
    const char *modest, *bold, *doubt;
} Twins;

static const Twins TWINS[] = {
    {"declare ptr @g(i64)\n" CALLER(""), "declare ptr @g(i64) allockind(\"alloc\")\n" CALLER(""),
     "only the target's callee has"},
    {"declare ptr @g(i64)\n" CALLER(""), "declare ptr @g(i64 allocalign)\n" CALLER(""),
     "only the target's callee has"},
    {"declare ptr @g(i64)\n" CALLER(""), "declare ptr @g(i64) mustprogress\n" CALLER(""),
     "only the target's callee has"},
    {"declare ptr @g(i64) convergent\n" CALLER(""), "declare ptr @g(i64)\n" CALLER(""),
     "the loss of `convergent`"},
    {"declare ptr @g(i64) convergent\n" CALLER("convergent"),
     "declare ptr @g(i64) convergent\n" CALLER(""), "the loss of `convergent`"},
    {"declare ptr @g(i64)\n" CALLER(""), "declare ptr @g(i64)\n" CALLER("vscale_range(1, 2)"),
     "`vscale_range`"},
    {LOADER("", ""), LOADER("dereferenceable(1)", ""), "is freed"},
    {LOADER("", "nofree"), LOADER("dereferenceable(1)", "nofree"), "is freed"},
    {"define void @f() {\n  ret void\n}\n",
     "declare void @g() speculatable memory(none)\ndefine void @f() {\n  call void @g()\n  ret "
     "void\n}\n",
     "`speculatable`"},
    {LOOP("other"), LOOP("parallel_accesses"), "parallel"},
};

static void promise_may_be_dropped_but_not_made(void **state G_GNUC_UNUSED) {
    for (size_t i = 0; i < G_N_ELEMENTS(TWINS); i++) {
        write_file("modest.ll", TWINS[i].modest);
        write_file("bold.ll", TWINS[i].bold);
        g_auto(Invocation) made = invoke("assay check --json --timeout 2 modest.ll bold.ll");
        assert_results(&made, 3, "f:unknown");
        assert_contains(made.out, TWINS[i].doubt);
        g_auto(Invocation) dropped = invoke("assay check --json bold.ll modest.ll");
        assert_results(&dropped, 0, "f:proved");
    }
}

static void parameter_that_nothing_frees_may_become_dereferenceable(void **state G_GNUC_UNUSED) {
    write_file("modest.ll", LOADER("", "nofree nosync"));
    write_file("bold.ll", LOADER("dereferenceable(1)", "nofree nosync"));
    g_auto(Invocation) run = invoke("assay check --json modest.ll bold.ll");
    assert_results(&run, 0, "f:proved");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(promise_may_be_dropped_but_not_made),
        SCRATCH_TEST(parameter_that_nothing_frees_may_become_dereferenceable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
