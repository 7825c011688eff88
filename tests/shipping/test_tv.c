// assay-tv. The expected lines are those that alive-tv prints for the same call.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#define TV "'" ASSAY_PROGRAM "-tv' "
#define RIGHT "Transformation seems to be correct!\n\n"
#define WRONG "Transformation doesn't verify!\n\n"
#define SUMMARY(correct, incorrect, unproved, errors)                                              \
    "Summary:\n  " #correct " correct transformations\n  " #incorrect                              \
    " incorrect transformations\n  " #unproved " failed-to-prove transformations\n  " #errors      \
    " Alive2 errors\n"
#define FREEZES(name) FUNCTION(name, "  %y = freeze i8 %x\n  ret i8 %y\n")

static void assert_prints(const char *arguments, int code, const char *expected) {
    g_auto(Invocation) run = invoke(TV "%s", arguments);
    assert_string_equal(run.out, expected);
    assert_int_equal(run.code, code);
}

static void two_files_pair_by_name(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ADDS_ZERO("f") ADDS_ONE("g") IDENTITY("h") IDENTITY("lost"));
    write_file("b.ll", IDENTITY("f") ADDS_ONE_NSW("g") IDENTITY("h"));
    assert_prints(
        "--quiet a.ll b.ll", 0,
        RIGHT WRONG
        "Transformation seems to be correct! (syntactically equal)\n\n" SUMMARY(2, 1, 0, 0));
    assert_prints("-quiet -func g -smt-to=5000 a.ll b.ll", 0, WRONG SUMMARY(0, 1, 0, 0));
    assert_prints("--quiet --exit-on-error a.ll b.ll", 0, RIGHT WRONG);
    g_auto(Invocation) run = invoke("llvm-as-22 a.ll && " TV "--func=g a.bc b.ll");
    assert_contains(run.out, "}\n=>\ndefine i8 @g");
    assert_contains(run.out, WRONG "ERROR: Target is more poisonous than source\n\nExample:\n");
}

static void one_file_has_pairs_or_is_optimised(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ADDS_ZERO("src") IDENTITY("tgt") ADDS_ONE("other"));
    assert_prints("--quiet a.ll", 0, RIGHT);
    assert_prints("--quiet --src-fn=other --tgt-fn tgt a.ll", 0, WRONG);
    write_file("b.ll", ADDS_ZERO("f"));
    assert_prints("--quiet b.ll", 0, RIGHT SUMMARY(1, 0, 0, 0));
    g_auto(Invocation) idle = invoke(TV "--passes=sroa b.ll");
    assert_contains(idle.out, "(syntactically equal)");
}

static void disabled_inputs_take_effect(void **state G_GNUC_UNUSED) {
    write_file("a.ll", FREEZES("src") IDENTITY("tgt"));
    assert_prints("--quiet --disable-undef-input a.ll", 0, WRONG);
    assert_prints("--quiet --disable-poison-input a.ll", 0, WRONG);
    assert_prints("--quiet --disable-undef-input --disable-poison-input=false a.ll", 0, WRONG);
    g_auto(Invocation) both = invoke(TV "--disable-undef-input --disable-poison-input a.ll");
    assert_contains(both.out, "NOTE: Assumes --no-poison-arguments\n" RIGHT);
    g_auto(Invocation) run = invoke("assay check --json --undef none --no-poison-arguments a.ll");
    assert_contains(run.out, "\"assumes\": [\"--undef none\", \"--no-poison-arguments\"]");
}

static void reverse_is_checked_on_request(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ADDS_ZERO("src") IDENTITY("tgt") IDENTITY("src2") FREEZES("tgt2"));
    assert_prints("--quiet --bidirectional a.ll", 0,
                  RIGHT "These functions seem to be equivalent!\n\n" RIGHT
                        "Reverse transformation doesn't verify!\n\n" SUMMARY(2, 0, 0, 0));
}

// The 100th iteration differs.
#define COUNTS(name, result)                                                                       \
    "define i8 @" name "(i8 noundef %n) {\ne:\n  br label %l\nl:\n"                                \
    "  %i = phi i8 [0, %e], [%j, %l]\n  %j = add i8 %i, 1\n  %c = icmp ult i8 %j, %n\n"            \
    "  br i1 %c, label %l, label %x\nx:\n  %b = icmp eq i8 %j, 100\n"                              \
    "  %r = select i1 %b, i8 " result ", i8 0\n  ret i8 %r\n}\n"

static void loops_are_followed_as_far_as_asked(void **state G_GNUC_UNUSED) {
    write_file("a.ll", COUNTS("src", "1") COUNTS("tgt", "2"));
    assert_prints("--quiet --src-unroll=120 --tgt-unroll=1 a.ll", 0, WRONG);
    assert_prints("--quiet --tgt-unroll=120 a.ll", 0, WRONG);
}

static void failures_have_their_own_counts(void **state G_GNUC_UNUSED) {
    write_file("a.ll", IDENTITY("src") UNKNOWN_INSTRUCTION("tgt") ALWAYS_UNDEFINED("src2")
                           IDENTITY("tgt2"));
    g_auto(Invocation) run = invoke(TV "--quiet --fail-src-ub a.ll");
    assert_contains(run.out, "ERROR: Could not translate 'src' to Alive IR\n"
                             "ERROR: Source function is always UB\n\n" SUMMARY(0, 0, 1, 1));
    assert_int_equal(run.code, 1);
    g_auto(Invocation) unknown = invoke(TV "--tgt-is-asm a.ll"), missing = invoke(TV "none.ll");
    assert_refused(&unknown, "--tgt-is-asm");
    assert_refused(&missing, "cannot read none.ll");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(two_files_pair_by_name),
        SCRATCH_TEST(one_file_has_pairs_or_is_optimised),
        SCRATCH_TEST(disabled_inputs_take_effect),
        SCRATCH_TEST(reverse_is_checked_on_request),
        SCRATCH_TEST(loops_are_followed_as_far_as_asked),
        SCRATCH_TEST(failures_have_their_own_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
