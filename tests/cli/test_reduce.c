// assay reduce.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#include <signal.h>
#include <string.h>

#define CLUTTER                                                                                    \
    "  %a = mul i8 %x, %x\n  %b = xor i8 %a, 5\n  %c = add i8 %b, %x\n  store i8 %c, ptr @sink\n"
#define SINK "@sink = global i8 0\n"

static char *contents(const char *path) {
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

// Runs the test's RUN line as lit would.
static Invocation run_as_lit(const char *path) {
    return invoke("opt() { opt-22 \"$@\"; }; FileCheck() { FileCheck-22 \"$@\"; }; "
                  "eval \"$(sed -n 's/^; RUN: //p' %s | sed 's/%%s/%s/g')\"",
                  path, path);
}

static void miscompilation_becomes_a_regression_test(void **state G_GNUC_UNUSED) {
    write_file("a.ll", SINK ADDS_ZERO("bystander") "define i64 @f(i8 %x, i64 %v) {\n" CLUTTER
                                                   "  %low = and i64 %v, 12\n"
                                                   "  %m = mul nuw i64 %low, 5\n"
                                                   "  %out = lshr i64 %m, 2\n"
                                                   "  ret i64 %out\n}\n");
    g_auto(Invocation) run = invoke("mkdir t; TMPDIR=t assay reduce --opt opt-22 --check-lines "
                                    "--passes sroa,instcombine,dce a.ll -o b.ll && rmdir t");
    assert_int_equal(run.code, 0);
    assert_contains(run.out, "Reduced from 10 to ");
    g_autofree char *test = contents("b.ll");
    assert_contains(test,
                    "; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | FileCheck");
    assert_contains(test, "lshr i8");
    assert_null(strstr(test, "bystander"));
    assert_null(strstr(test, "@sink"));
    g_auto(Invocation) pinned = run_as_lit("b.ll");
    assert_int_equal(pinned.code, 0);
    g_auto(Invocation) repaired = invoke("opt-22 -S b.ll | FileCheck-22 b.ll");
    assert_int_equal(repaired.code, 1);
    g_auto(Invocation) again =
        invoke("assay run --json --no-blame --opt opt-22 --passes instcombine b.ll");
    assert_results(&again, 1, "f:refuted");
}

static void oldest_release_is_reduced_by_its_own_tool(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        invoke("{ cat '%s'; echo '%s'; } | assay reduce --opt opt-13 "
               "--passes correlated-propagation - -o b.ll",
               ASSAY_SOURCE_DIR "/tests/cli/known/cvp-abs-one-bit.ll", ADDS_ZERO("bystander"));
    assert_int_equal(run.code, 0);
    g_autofree char *test = contents("b.ll");
    assert_null(strstr(test, "bystander"));
    g_auto(Invocation) gate =
        invoke("opt() { opt-13 \"$@\"; }; "
               "eval \"$(sed -n 's/^; RUN: //p' b.ll | sed 's/%%s/b.ll/g')\"");
    assert_contains(gate.out, "Value mismatch");
    assert_int_equal(gate.code, 1);
}

static void bare_pair_keeps_its_difference(void **state G_GNUC_UNUSED) {
    write_file("a.ll", SINK FUNCTION("src", CLUTTER "  %y = add i8 %x, 1\n  ret i8 %y\n")
                           FUNCTION("tgt", CLUTTER "  %y = add nsw i8 %x, 1\n  ret i8 %y\n"));
    g_auto(Invocation) run = invoke("assay reduce a.ll -o b.ll");
    assert_contains(run.out, "Reduced from 6 to 2 instructions");
    g_autofree char *pair = contents("b.ll");
    assert_contains(pair, "%y = add i8 %x, 1");
    assert_contains(pair, "%y = add nsw i8 %x, 1");
    g_auto(Invocation) again = invoke("assay check --json b.ll");
    assert_string_equal(field(&again, 0, "reason"), "poison");
}

#ifdef FAULTY_PASSES
static void crash_keeps_the_pass_that_dies(void **state G_GNUC_UNUSED) {
    write_file("a.ll", SINK FUNCTION("f", CLUTTER "  %y = mul i8 %x, 4\n  ret i8 %y\n"));
    g_auto(Invocation) run = invoke("assay reduce --opt opt-22 --plugin '%s' a.ll -o b.ll "
                                    "--passes sroa,instcombine,die,dce",
                                    FAULTY_PASSES);
    assert_contains(run.out, "Reduced from 6 to 2 instructions under die,");
    g_auto(Invocation) again = run_as_lit("b.ll");
    assert_contains(again.err, "ERROR: a shift");
}
#endif

// This llvm-reduce offers one smaller module, and then asks for the reduction to be interrupted.
static void interruption_leaves_the_best_and_nothing_else(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ADDS_ZERO("bystander") ADDS_ONE("victim"));
    write_file("smaller.ll", IDENTITY("victim"));
    write_file("llvm-reduce", "#!/bin/sh\n"
                              "sh relay \"${0%/*}/smaller.ll\"\n"
                              "kill -TERM \"$(cat \"${0%/*}/pid\")\"\n"
                              "exec sleep 1000\n");
    g_auto(Invocation) run = invoke(
        "cp %s opt; chmod +x llvm-reduce; mkdir t; TMPDIR=t sh -c 'echo $$ >pid; exec \"$@\"' "
        "sh \"$0\" reduce --opt ./opt --passes crash a.ll -o b.ll; code=$?; "
        "rmdir t && exit $code",
        FAKE_OPT);
    assert_int_equal(run.code, 128 + SIGTERM);
    assert_contains(run.err, "interrupted");
    g_autofree char *best = contents("b.ll");
    assert_contains(best, "-passes=crash -disable-output");
    assert_contains(best, IDENTITY("victim"));
}

static void wrong_call_names_its_cause(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *arguments, *cause;
    } CALLS[] = {
        {"reduce --passes dce a.ll", "needs a file to write"},
        {"reduce --passes dce a.ll a.ll -o b.ll", "reduce takes"},
        {"reduce --passes dce a.ll -o .", "regular file"},
        {"reduce --passes dce a.ll -o b.ll", "nothing to reduce: no function fails"},
        {"reduce --passes dce missing.ll -o b.ll", "cannot read missing.ll"},
        {"reduce a.ll a.ll -o b.ll", "nothing to reduce"},
        {"reduce a.ll -o missing/b.ll", "No such file"},
        {"reduce a.ll -o b.ll --check-lines", "need --passes"},
        {"check a.ll -o b.ll", "are for reduce"},
    };
    write_file("a.ll", IDENTITY("src") ADDS_ONE("tgt"));
    for (size_t i = 0; i < G_N_ELEMENTS(CALLS); i++) {
        g_auto(Invocation) run = invoke("assay %s", CALLS[i].arguments);
        assert_refused(&run, CALLS[i].cause);
    }
    g_auto(Invocation) cut = invoke("head -n 2 a.ll >cut.ll; assay reduce cut.ll -o b.ll");
    assert_contains(cut.err, "assay: cut.ll:");
    assert_int_equal(cut.code, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(miscompilation_becomes_a_regression_test),
        SCRATCH_TEST(oldest_release_is_reduced_by_its_own_tool),
        SCRATCH_TEST(bare_pair_keeps_its_difference),
#ifdef FAULTY_PASSES
        SCRATCH_TEST(crash_keeps_the_pass_that_dies),
#endif
        SCRATCH_TEST(interruption_leaves_the_best_and_nothing_else),
        SCRATCH_TEST(wrong_call_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
