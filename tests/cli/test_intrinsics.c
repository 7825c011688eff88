// --intrinsics: a fork's definitions.
#include "tests/support/invocation.h"

#define DEFINITION(step)                                                                           \
    "define i8 @intrinsic.fork.next(i8 %x) {\n  %r = add i8 %x, " step "\n  ret i8 %r\n}\n"

static const char PAIR[] = "declare i8 @llvm.fork.next(i8) memory(none) nounwind willreturn\n"
                           "define i8 @src(i8 %x) {\n"
                           "  %r = call i8 @llvm.fork.next(i8 %x)\n  ret i8 %r\n}\n"
                           "define i8 @tgt(i8 %x) {\n  %r = add i8 %x, 1\n  ret i8 %r\n}\n";

static void assert_verdict(const char *options, int code, const char *results) {
    g_auto(Invocation) run = invoke("assay check --json %s pair.ll", options);
    assert_results(&run, code, results);
}

static void definition_decides_and_a_later_one_wins(void **state G_GNUC_UNUSED) {
    write_file("pair.ll", PAIR);
    write_file("one.ll", DEFINITION("1"));
    write_file("two.ll", DEFINITION("2"));
    assert_verdict("", 3, "src:unknown");
    assert_verdict("--intrinsics one.ll", 0, "src:proved");
    assert_verdict("--intrinsics one.ll --intrinsics two.ll", 1, "src:refuted");
    g_auto(Invocation) report = invoke("assay check --intrinsics two.ll pair.ll | "
                                       "sed -n 's/.*Replay the source: //p' >replay && . ./replay");
    assert_contains(report.out, "returns i8 2");
}

static void cached_verdict_depends_on_the_contents(void **state G_GNUC_UNUSED) {
    write_file("pair.ll", PAIR);
    write_file("fork.ll", DEFINITION("1"));
    assert_verdict("--cache kept --intrinsics fork.ll", 0, "src:proved");
    write_file("fork.ll", DEFINITION("2"));
    assert_verdict("--cache kept --intrinsics fork.ll", 1, "src:refuted");
    assert_verdict("--cache kept", 3, "src:unknown");
}

static void saved_pair_names_its_definitions(void **state G_GNUC_UNUSED) {
    write_file("pair.ll", PAIR);
    write_file("my fork.ll", DEFINITION("2"));
    assert_verdict("--save saved --intrinsics 'my fork.ll'", 1, "src:refuted");
    g_auto(Invocation) again = invoke("cd saved && assay check --json *.ll");
    assert_results(&again, 1, "src:refuted");
}

static void unusable_file_is_refused(void **state G_GNUC_UNUSED) {
    static const char *const FILES[][2] = {
        {"define i8 @intrinsic.fork.next(", "fork.ll:1:"},
        {"define i8 @next(i8 %x) {\n  ret i8 %x\n}\n", "@intrinsic.NAME"},
        {"define i8 @intrinsic.ctpop.i8(i8 %x) {\n  ret i8 %x\n}\n", "already has a meaning"},
        {"declare void @f()\ndefine void @intrinsic.a() {\n  call void @f()\n  ret void\n}\n",
         "fork.ll:3:3: a definition may call only"}};
    write_file("pair.ll", PAIR);
    g_auto(Invocation) missing = invoke("assay check --intrinsics fork.ll pair.ll");
    assert_refused(&missing, "No such file");
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        write_file("fork.ll", FILES[i][0]);
        g_auto(Invocation) run = invoke("assay check --intrinsics fork.ll pair.ll");
        assert_refused(&run, FILES[i][1]);
    }
}

static void body_that_cannot_be_followed_is_unsupported(void **state G_GNUC_UNUSED) {
    static const char *const BODIES[] = {
        "define i8 @intrinsic.fork.next(i8 %x) {\n"
        "  %r = call i8 @intrinsic.fork.next(i8 %x)\n  ret i8 %r\n}\n",
        "define i8 @intrinsic.fork.next(i8 %x) {\n  br label %again\nagain:\n"
        "  %i = phi i8 [0, %0], [%n, %again]\n  %n = add i8 %i, 1\n  %c = icmp ule i8 %n, %x\n"
        "  br i1 %c, label %again, label %end\nend:\n  ret i8 %n\n}\n",
        "define i16 @intrinsic.fork.next(i16 %x) {\n  ret i16 %x\n}\n"};
    write_file("pair.ll", PAIR);
    for (size_t i = 0; i < G_N_ELEMENTS(BODIES); i++) {
        write_file("fork.ll", BODIES[i]);
        assert_verdict("--intrinsics fork.ll", 3, "src:unsupported");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(definition_decides_and_a_later_one_wins),
        SCRATCH_TEST(cached_verdict_depends_on_the_contents),
        SCRATCH_TEST(saved_pair_names_its_definitions),
        SCRATCH_TEST(unusable_file_is_refused),
        SCRATCH_TEST(body_that_cannot_be_followed_is_unsupported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
