// --command: an optimiser that is not opt.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#define ADDS_NSW "sed 's/add i8/add nsw i8/'"

static void files_and_streams_both_work(void **state G_GNUC_UNUSED) {
    static const char *const COMMANDS[] = {"opt-22 -S -passes=gvn {in} -o {out}",
                                           "opt-22 -passes=gvn -o={out}", "opt-22 -S -passes=gvn",
                                           "opt-22 -S -passes=gvn {in}"};
    write_file("a $(b).ll", ADDS_ZERO("f") IDENTITY("g"));
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_auto(Invocation) run = invoke("assay run --json --command '%s' .", COMMANDS[i]);
        assert_results(&run, 0, "f:proved");
        assert_contains(run.err, "1 unchanged");
        g_auto(Invocation) again = invoke("%s | opt-22 -S", field(&run, 0, "command"));
        assert_contains(again.out, "@f(i8 %x) {\n  ret i8 %x");
    }
}

static void layout_that_the_tool_fills_in_is_no_alarm(void **state G_GNUC_UNUSED) {
    write_file("a.ll", "target triple = \"x86_64-linux-gnu\"\ndefine i64 @f(ptr %p) {\n"
                       "  %x = load i64, ptr %p\n  %y = add i64 %x, 0\n  ret i64 %y\n}\n");
    g_auto(Invocation) run = invoke("assay run --json --command 'opt-22 -S -passes=gvn' a.ll");
    assert_results(&run, 0, "f:proved");
}

static void failures_are_told_apart(void **state G_GNUC_UNUSED) {
    static const char *const CASES[][2] = {{ADDS_NSW, "f:refuted"},
                                           {"false", "-:crashed"},
                                           {"true {out}", "-:crashed"},
                                           {"sleep 100", "-:crashed"},
                                           {"echo nonsense", "-:invalid"}};
    write_file("a.ll", ADDS_ONE("f"));
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Invocation) run =
            invoke("assay run --json --opt-timeout 1 --command \"%s\" a.ll", CASES[i][0]);
        assert_results(&run, 1, CASES[i][1]);
    }
    g_auto(Invocation) missing = invoke("assay run --command 'no-such {in}' a.ll");
    assert_refused(&missing, "no program 'no-such'");
    g_auto(Invocation) piped = invoke("assay run --command 'cat {in} > {out}' a.ll");
    assert_refused(&piped, "runs no shell");
    write_file("a.ll", USE_BEFORE_DEFINITION("f"));
    g_auto(Invocation) malformed = invoke("assay run --json --command 'opt-22 -S' a.ll");
    assert_results(&malformed, 2, "");
    assert_contains(malformed.err, "a.ll:2:");
}

static void kill_leaves_no_file(void **state G_GNUC_UNUSED) {
    write_file("a.ll", IDENTITY("f"));
    g_auto(Invocation) run = invoke(
        "mkdir tmp; mkfifo stall; TMPDIR=$PWD/tmp \"$0\" run --command 'cat stall {in}' a.ll & "
        "exec 3>stall; ls tmp/*/*; kill -KILL $!; "
        "for i in $(seq 300); do rmdir tmp 2>/dev/null && exit; sleep 0.1; done; exit 1");
    assert_string_equal(run.out, "in.ll\n");
    assert_int_equal(run.code, 0);
}

static void reduce_takes_a_command(void **state G_GNUC_UNUSED) {
    write_file("a.ll", IDENTITY("g") FUNCTION("f", "  %a = xor i8 %x, 5\n  %b = mul i8 %a, 3\n"
                                                   "  %c = add i8 %b, 1\n  ret i8 %c\n"));
    g_auto(Invocation) run = invoke("assay reduce --command \"%s {in}\" a.ll -o r.ll", ADDS_NSW);
    assert_int_equal(run.code, 0);
    assert_contains(run.out, "to 2 instructions");
    g_auto(Invocation) test = invoke("eval \"$(sed -n 's/%%s/r.ll/g; s/^; RUN: //p' r.ll)\"");
    assert_int_equal(test.code, 1);
    assert_contains(test.out, "more poisonous");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(files_and_streams_both_work),
        SCRATCH_TEST(layout_that_the_tool_fills_in_is_no_alarm),
        SCRATCH_TEST(failures_are_told_apart),
        SCRATCH_TEST(kill_leaves_no_file),
        SCRATCH_TEST(reduce_takes_a_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
