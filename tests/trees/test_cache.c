// --cache: what is reused, what is not, and what it survives.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#define READS_TABLE(entries, attributes, range)                                                    \
    "%pair = type {i8, i8}\n"                                                                      \
    "@table = internal constant [2 x i8] " entries "\n"                                            \
    "@alias = internal constant ptr @table\n"                                                      \
    "declare void @g() " attributes "\n"                                                           \
    "define i8 @src(ptr %q) {\n  call void @g()\n  %p = load ptr, ptr @alias\n"                    \
    "  %r = getelementptr %pair, ptr %q, i64 1\n  %w = load i8, ptr %r, !range !0\n"               \
    "  %v = load i8, ptr %p\n  ret i8 %v\n}\n"                                                     \
    "define i8 @tgt(ptr %q) {\n  call void @g()\n  ret i8 1\n}\n"                                  \
    "!0 = !{i8 0, i8 " range "}\n"

#define ORIGINAL READS_TABLE("[i8 1, i8 2]", "", "9")

static void expect(const char *options, const char *tally, int code, const char *results) {
    g_auto(Invocation) run = invoke("assay check --json --cache c %s", options);
    assert_results(&run, code, results);
    assert_contains(run.err, tally);
}

static void key_covers_all_that_the_verdict_depends_on(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ORIGINAL);
    expect("a.ll", "0 reused, 1 decided", 0, "src:proved");
    expect("a.ll", "1 reused, 0 decided", 0, "src:proved");
    static const char *const OPTIONS[] = {"--undef none", "--llvm 16", "--unroll 3", "--timeout 9",
                                          "--memory 999"};
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++) {
        g_autofree char *options = g_strconcat(OPTIONS[i], " a.ll", NULL);
        expect(options, "0 reused", 0, "src:proved");
    }
    static const char *const EDITS[][2] = {{"@g() \n", "@g() nounwind\n"},
                                           {"i8 9}", "i8 8}"},
                                           {"{i8, i8}", "{i8, i16}"},
                                           {"%pair =", "target datalayout = \"E\"\n%pair ="}};
    for (size_t i = 0; i < G_N_ELEMENTS(EDITS); i++) {
        g_autoptr(GString) text = g_string_new(ORIGINAL);
        assert_int_equal(g_string_replace(text, EDITS[i][0], EDITS[i][1], 0), 1);
        write_file("a.ll", text->str);
        expect("a.ll", "0 reused", 0, "src:proved");
    }
    write_file("a.ll", READS_TABLE("[i8 3, i8 2]", "", "9"));
    expect("a.ll", "0 reused", 1, "src:refuted");
}

static void proof_survives_other_edits_of_its_file(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ORIGINAL);
    expect("a.ll", "0 reused", 0, "src:proved");
    g_autoptr(GString) text = g_string_new("; moved\n" ADDS_ZERO("src2") IDENTITY("tgt2") ORIGINAL);
    g_string_replace(text, "!0", "!7", 0);
    write_file("b.ll", text->str);
    expect("b.ll", "1 reused, 1 decided", 0, "src2:proved src:proved");
}

static void counterexample_keeps_true_lines_and_files(void **state G_GNUC_UNUSED) {
    static const char REPORT[] = "assay check --cache c %s";
    write_file("a.ll", ADDS_ONE("src") ADDS_ONE_NSW("tgt"));
    g_auto(Invocation) cold = invoke(REPORT, "a.ll"), warm = invoke(REPORT, "a.ll");
    assert_contains(warm.err, "1 reused");
    assert_string_equal(cold.out, warm.out);
    write_file("a.ll", "\n\n" ADDS_ONE("src") ADDS_ONE_NSW("tgt"));
    g_auto(Invocation) moved = invoke(REPORT, "a.ll"), plain = invoke("assay check a.ll");
    assert_string_equal(moved.out, plain.out);
}

static void another_build_starts_afresh(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ORIGINAL);
    expect("a.ll", "0 reused", 0, "src:proved");
    g_auto(Invocation) same = invoke("cp \"$0\" other && ./other check --cache c a.ll");
    assert_contains(same.err, "1 reused");
    g_auto(Invocation) other = invoke("echo >>other && ./other check --cache c a.ll");
    assert_contains(other.err, "0 reused");
}

static void damaged_entry_is_a_miss(void **state G_GNUC_UNUSED) {
    static const char *const DAMAGE[] = {"sed -i s/refuted/proved/", "truncate -s 100",
                                         "truncate -s 0", "truncate -s +1"};
    write_file("a.ll", ADDS_ONE("src") ADDS_ONE_NSW("tgt"));
    expect("a.ll", "0 reused", 1, "src:refuted");
    for (size_t i = 0; i < G_N_ELEMENTS(DAMAGE); i++) {
        g_auto(Invocation) damage = invoke("%s c/*/*", DAMAGE[i]);
        assert_int_equal(damage.code, 0);
        expect("a.ll", "0 reused", 1, "src:refuted");
    }
    expect("a.ll", "1 reused", 1, "src:refuted");
}

static void full_disk_costs_a_warning(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ORIGINAL ADDS_ZERO("src2") IDENTITY("tgt2"));
    g_auto(Invocation) run = invoke("ulimit -f 0; assay check --json --cache c a.ll");
    assert_results(&run, 0, "src:proved src2:proved");
    assert_contains(run.err, "warning: --cache: cannot write to c");
    g_auto(Invocation) left = invoke("find c -type f");
    assert_string_equal(left.out, "");
}

// The optimiser hangs on the middle file for as long as the pipe `stall` exists.
static void write_stalling_tree(void) {
    write_file("opt", "#!/bin/sh\ninput=$(cat)\n"
                      "case $input in *@f4*) [ ! -p stall ] || cat stall ;; esac\n"
                      "printf '%s\\n' \"$input\" | opt-22 \"$@\"\n");
    for (int i = 0; i < 8; i++) {
        g_autofree char *path = g_strdup_printf("%d.ll", i);
        g_autofree char *text = g_strdup_printf(
            "define i8 @f%d(i8 %%x) {\n  %%y = add i8 %%x, 0\n  ret i8 %%y\n}\n", i);
        write_file(path, text);
    }
}

#define RUN_TREE "\"$0\" run --opt ./opt --llvm 22 --passes gvn --timeout 100 ."

static void killed_run_resumes_to_the_same_results(void **state G_GNUC_UNUSED) {
    write_stalling_tree();
    g_auto(Invocation) killed =
        invoke("chmod +x opt; mkfifo stall; " RUN_TREE " --json --jobs 1 --cache c & exec 3>stall; "
               "kill -KILL $!; wait $!; code=$?; rm stall; exit $code");
    assert_results(&killed, 128 + 9, "f0:proved f1:proved f2:proved f3:proved");
    g_auto(Invocation) resumed = invoke(RUN_TREE " --cache c"), whole = invoke(RUN_TREE);
    assert_contains(resumed.err, "4 reused, 4 decided");
    assert_contains(whole.out, "Summary: 8 proved");
    assert_string_equal(resumed.out, whole.out);
}

static void concurrent_runs_share_one_cache(void **state G_GNUC_UNUSED) {
    write_stalling_tree();
    g_auto(Invocation) runs = invoke(
        "chmod +x opt; for i in 1 2 3; do " RUN_TREE " --cache c >out$i & done; wait; " RUN_TREE
        " --cache c >out4; cmp out1 out2 && cmp out1 out3 && cmp out1 out4 && cat out1");
    assert_contains(runs.out, "Summary: 8 proved");
    assert_contains(runs.err, "8 reused, 0 decided");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(key_covers_all_that_the_verdict_depends_on),
        SCRATCH_TEST(proof_survives_other_edits_of_its_file),
        SCRATCH_TEST(counterexample_keeps_true_lines_and_files),
        SCRATCH_TEST(another_build_starts_afresh),
        SCRATCH_TEST(damaged_entry_is_a_miss),
        SCRATCH_TEST(full_disk_costs_a_warning),
        SCRATCH_TEST(killed_run_resumes_to_the_same_results),
        SCRATCH_TEST(concurrent_runs_share_one_cache),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
