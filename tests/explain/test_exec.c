// assay exec.
#include "tests/explain/support.h"

static const char FUNCTIONS[] = "define i8 @divide(i8 %a, i8 %b) {\n"
                                "  %q = sdiv i8 %a, %b\n"
                                "  ret i8 %q\n"
                                "}\n"
                                "define <2 x float> @lanes(<2 x float> %v, {i8, i8} %s) {\n"
                                "  %r = fneg <2 x float> %v\n"
                                "  ret <2 x float> %r\n"
                                "}\n"
                                "@g = global i8 0\n"
                                "define i8 @follow(ptr %p) {\n"
                                "  %q = load ptr, ptr %p, align 8\n"
                                "  %v = load i8, ptr %q\n"
                                "  ret i8 %v\n"
                                "}\n"
                                "declare i8 @get(ptr)\n"
                                "define i8 @ask() {\n"
                                "  %cell = alloca i8\n"
                                "  store i8 1, ptr %cell\n"
                                "  %a = call i8 @get(ptr %cell)\n"
                                "  %b = call i8 @get(ptr %cell)\n"
                                "  %c = load i8, ptr %cell\n"
                                "  %ab = add i8 %a, %b\n"
                                "  %r = add i8 %ab, %c\n"
                                "  ret i8 %r\n"
                                "}\n"
                                "define void @spin(i1 noundef %c) {\n"
                                "  br label %loop\n"
                                "loop:\n"
                                "  br i1 %c, label %loop, label %done\n"
                                "done:\n"
                                "  ret void\n"
                                "}\n";

static Invocation execute(const char *words) {
    write_file("f.ll", FUNCTIONS);
    return invoke("assay exec f.ll %s", words);
}

static void assert_outcome(const char *words, int code, const char *part) {
    g_auto(Invocation) run = execute(words);
    assert_contains(run.out, part);
    assert_int_equal(run.code, code);
}

static void steps_show_their_values(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = execute("--function divide -6 2");
    assert_int_equal(run.code, 0);
    assert_string_equal(run.out, "define i8 @divide(i8 %a, i8 %b) {\n"
                                 "       2  %q = sdiv i8 %a, %b  ; -3\n"
                                 "       3  ret i8 %q            ; -3\n"
                                 "@divide returns i8 -3 (0xfd)\n");
}

static void poison_and_undef_are_values(void **state G_GNUC_UNUSED) {
    assert_outcome("--function divide poison 0x1", 0, "returns i8 poison");
    assert_outcome("--function divide 1 poison", 1, "at line 2: division by poison");
    assert_outcome("--function divide 1 undef", 1, "at line 2: division by undef");
    assert_outcome("--function lanes '<1.5, poison>' '{0, poison}'", 0, "; <-1.5, poison>");
    assert_outcome("--function lanes '<-inf,0x40000000>' poison", 0, "; <inf, -2>");
    assert_outcome("--function spin undef", 1, "on entry");
}

static void pointers_name_blocks(void **state G_GNUC_UNUSED) {
    assert_outcome("--function follow A A=ptr:B+2 B+2=i16:513", 0, "returns i8 1");
    assert_outcome("--function follow A+8 A+8=ptr:@g @g=i8:7", 0, "returns i8 7");
    assert_outcome("--function follow A A=ptr:B B=i8:poison", 0, "returns i8 poison");
    assert_outcome("--function follow A A=ptr:B+2 B=2", 1, "line 12: an access out of bounds");
    assert_outcome("--function follow A A=8@0x1001", 1, "line 11: a misaligned access");
    assert_outcome("--function follow A A=8,dead", 1, "line 11: an access to a dead object");
    assert_outcome("--function follow null", 1, "line 11");
}

static void callees_do_as_they_are_told(void **state G_GNUC_UNUSED) {
    assert_outcome("--function ask", 0, "returns i8 1\n");
    assert_outcome("--function ask @get#1=2 @get#2=4", 0, "returns i8 7\n");
    assert_outcome("--function ask @get#2:%cell=i8:5", 0, "returns i8 5\n");
    assert_outcome("--function ask @get#2=unwinds", 0, "unwinds from the call at line 20");
    assert_outcome("--function ask @get#1=hangs", 0, "never returns from the call at line 19");
}

static void endless_run_is_unfinished(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = execute("--function spin true");
    assert_int_equal(run.code, 3);
    assert_contains(run.out, "never returns: it repeats the same laps");
}

static void wrong_calls_are_refused(void **state G_GNUC_UNUSED) {
    static const char *const CALLS[][2] = {
        {"1 2", "needs --function"},
        {"--function absent", "no definition of @absent"},
        {"--function divide 1", "no value is given for i8 %b"},
        {"--function divide 1 256", "'256' is not a value for i8 %b"},
        {"--function divide 1 -129", "'-129' is not a value for i8 %b"},
        {"--function divide 1 2 3", "'3' comes after the 2 arguments"},
        {"--function lanes '<1>' poison", "is not a value"},
        {"--function follow @absent", "there is no global @absent"},
        {"--function follow A A=i0:1", "is not a fact"},
        {"--function ask @get#0=1", "is not a fact"},
        {"--function ask @absent#1=1", "is not a fact"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CALLS); i++) {
        g_auto(Invocation) run = execute(CALLS[i][0]);
        assert_refused(&run, CALLS[i][1]);
    }
}

static void both_sides_of_an_arrow_replay(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) report = refute("--json", "define i8 @f(i8 %x) {\n"
                                                 "  ret i8 1\n"
                                                 "}\n"
                                                 "=>\n"
                                                 "define i8 @f(i8 %x) {\n"
                                                 "  ret i8 2\n"
                                                 "}\n");
    g_auto(Invocation) source = invoke("%s", example_text(&report, "replay.source"));
    g_auto(Invocation) target = invoke("%s", example_text(&report, "replay.target"));
    assert_contains(source.out, "@f returns i8 1");
    assert_contains(target.out, "@f returns i8 2");
}

static void replay_says_what_it_leaves_out(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) freed =
        refute("--json", "declare void @free(ptr)\n"
                         "define void @src(ptr %p) {\n  call void @free(ptr %p)\n  ret void\n}\n"
                         "define void @tgt(ptr %p) {\n  ret void\n}\n");
    g_auto(Invocation) source = invoke("%s", example_text(&freed, "replay.source"));
    assert_int_equal(source.code, 0);
    assert_null(example_part(&freed, "replay.partial"));
    g_auto(Invocation) broken =
        refute("", "declare void @f()\n"
                   "define void @src() {\n  call void @f()\n  ret void\n}\n"
                   "define void @tgt() {\n  call void @f() nofree\n  ret void\n}\n");
    assert_contains(broken.out, "Replay the target, in part:");
}

static void output_of_an_optimiser_replays(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) report =
        invoke("assay run --json --no-blame --opt opt-19 --passes instcombine '%s'",
               ASSAY_SOURCE_DIR "/tests/explain/known/select-bittest-keeps-disjoint.src.ll");
    g_auto(Invocation) target = invoke("%s", example_text(&report, "replay.target"));
    assert_contains(target.out, "returns i8 poison");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(steps_show_their_values),        SCRATCH_TEST(poison_and_undef_are_values),
        SCRATCH_TEST(pointers_name_blocks),           SCRATCH_TEST(callees_do_as_they_are_told),
        SCRATCH_TEST(endless_run_is_unfinished),      SCRATCH_TEST(wrong_calls_are_refused),
        SCRATCH_TEST(both_sides_of_an_arrow_replay),  SCRATCH_TEST(replay_says_what_it_leaves_out),
        SCRATCH_TEST(output_of_an_optimiser_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
