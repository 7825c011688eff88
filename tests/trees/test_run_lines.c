// --run-lines: which calls of opt a test's RUN lines stand for.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#define RUN "assay run --json --run-lines --opt opt-22 "

static json_int_t number(const Invocation *run, size_t record, const char *key) {
    return json_integer_value(json_object_get(json_array_get(run->records, record), key));
}

static void write_test(const char *path, const char *lines) {
    g_autofree char *text = g_strconcat(lines, "\n", ADDS_ZERO("f"), NULL);
    write_file(path, text);
}

static void every_spelling_gives_its_pipeline(void **state G_GNUC_UNUSED) {
    static const char *const CASES[][2] = {
        {"opt -passes=gvn -S < %s | FileCheck %s --check-prefix=%unknown", "gvn"},
        {"opt <%s -p gvn -o %t -debug-only gvn -stats 2>&1; FileCheck %s <%t", "gvn"},
        {"opt --passes 'default<O1>' \\\r\n; RUN:   -disable-output \"%s\"\r", "default<O1>"},
        {"opt -O2 %s", "default<O2>"},
        {"opt %s -basicaa -instcombine -S -pass-remarks-output=%t.yaml", "instcombine"},
        {"opt %s -indvars -licm -gvn", "loop(indvars),loop-mssa(licm),gvn"},
        {"opt %s -lowerswitch -inline -gvn", "function(lower-switch),cgscc(inline),function(gvn)"},
        {"llvm-as < %s | opt -gvn -mtriple x86_64 | llvm-dis", "gvn"},
        {"cp %s %t.ll && opt-22 -passes=gvn %t.ll > /dev/null", "gvn"},
        {"opt -passes=gvn '%S/a test.ll'", "gvn"},
        {"opt %if shell %{ %if no %{ -sccp %} %else %{ -gvn %} %} %else %{ -dce %} %s", "gvn"},
        {"true\n; DEFINE: %{p} = sccp\n; REDEFINE: %{p} = gvn\n; RUN: opt -p %{p} %s", "gvn"},
        {"%fork %forks %s", "gvn"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *lines = g_strconcat("; RUN: ", CASES[i][0], NULL);
        write_test("a test.ll", lines);
        g_auto(Invocation) run = invoke(RUN "--subst 'fork=opt -S' --subst %%forks=-gvn .");
        assert_results(&run, 0, "f:proved");
        assert_string_equal(field(&run, 0, "pass"), CASES[i][1]);
    }
}

static void records_say_which_line_they_are_from(void **state G_GNUC_UNUSED) {
    write_test("a.ll", "\n; RUN: opt -passes=gvn \\\n; RUN: %s\n; RUN: llc %s\n"
                       "; RUN: opt -passes=gvn -mtriple=x86_64 %s\n; RUN: opt -passes=gvn -S %s\n"
                       "; END.\n; RUN: opt -passes=bogus %s");
    g_auto(Invocation) run = invoke(RUN "a.ll");
    assert_results(&run, 0, "f:proved f:proved f:proved");
    static const int EXPECTED[][3] = {{1, 2, 0}, {3, 5, 0}, {4, 6, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(EXPECTED); i++) {
        assert_int_equal(number(&run, i, "run"), EXPECTED[i][0]);
        assert_int_equal(number(&run, i, "run_line"), EXPECTED[i][1]);
        assert_int_equal(number(&run, i, "occurrence"), EXPECTED[i][2]);
    }
    assert_string_equal(field(&run, 1, "flags"), "-mtriple=x86_64");
    assert_contains(field(&run, 1, "source_command"), "-mtriple=x86_64");
    assert_contains(run.err, "skipped: a.ll:4: it runs llc");
}

static void second_call_reads_what_the_first_prints(void **state G_GNUC_UNUSED) {
    write_file("a.ll", "; RUN: opt -passes=instsimplify %s | opt -passes=instcombine -S\n" FUNCTION(
                           "f", "  %y = add i8 %x, 0\n  %z = mul i8 %y, 4\n  ret i8 %z\n"));
    g_auto(Invocation) run = invoke(RUN "a.ll");
    assert_results(&run, 0, "f:proved f:proved");
    g_auto(Invocation) source = invoke("%s", field(&run, 1, "source_command"));
    assert_contains(source.out, "mul i8 %x, 4");
}

static void line_that_cannot_be_expanded_is_unsupported(void **state G_GNUC_UNUSED) {
    static const char *const LINES[] = {"opt %loadpass -passes=gvn %s",
                                        "opt %passes %s",
                                        "opt -passes=%p1 %s",
                                        "%opt -gvn %s",
                                        "%tool -passes=gvn %s",
                                        "opt-19 -passes=gvn %s",
                                        "env A=1 opt -passes=gvn %s",
                                        "sed s/a/b/ %s | opt -passes=gvn",
                                        "opt -passes=gvn %t/a.ll",
                                        "opt -passes=$(touch ran) %s",
                                        "opt -passes=gvn %s `touch ran`",
                                        "opt -passes='gvn %s",
                                        "opt -passes=gvn %s \\",
                                        "opt -passes=gvn %s\n; REQUIRES: (a"};
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        g_autofree char *lines = g_strconcat("; RUN: ", LINES[i], NULL);
        write_test("a.ll", lines);
        g_auto(Invocation) run = invoke(RUN "a.ll");
        assert_results(&run, 3, "-:unsupported");
        assert_int_equal(number(&run, 0, "run_line"), 1);
    }
    assert_false(g_file_test("ran", G_FILE_TEST_EXISTS));
}

static void skipped_lines_are_listed_and_do_not_pass_alone(void **state G_GNUC_UNUSED) {
    static const char *const CASES[][2] = {
        {"; REQUIRES: shell, mine && !shell\n; RUN: opt -gvn %s",
         "a.ll:2: REQUIRES: mine && !shell"},
        {"; RUN: opt -gvn %s\n; XFAIL: *", "a.ll:1: XFAIL: *"},
        {"; RUN: opt -gvn %s\n; UNSUPPORTED: target={{.*}}-linux{{.*}}", "a.ll:1: UNSUPPORTED"},
        {"; RUN: not --crash opt -gvn %s", "a.ll:1: `not` expects"},
        {"; RUN: opt -S < %s", "a.ll:1: it runs no pass"},
        {"; RUN: opt -passes=asan %s", "a.ll:1: asan changes behaviour on purpose"},
        {"", "a.ll: it has no RUN line"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        write_test("a.ll", CASES[i][0]);
        g_auto(Invocation) run = invoke(RUN "a.ll");
        assert_results(&run, 2, "");
        assert_contains(run.err, CASES[i][1]);
        assert_contains(run.err, "no function to check");
    }
}

static void features_come_from_the_build_and_the_user(void **state G_GNUC_UNUSED) {
    write_test("a.ll", "; REQUIRES: x86-registered-target, (no || mine)\n; XFAIL: system-aix\n"
                       "; RUN: opt -gvn %s");
    g_auto(Invocation) run =
        invoke("mkdir Inputs; echo '; RUN: %%opt' >Inputs/b.ll; " RUN "--feature mine .");
    assert_results(&run, 0, "f:proved");
}

static void refused_pipeline_costs_only_its_line(void **state G_GNUC_UNUSED) {
    write_test("a.ll",
               "; RUN: opt -passes=bogus %s\n; RUN: opt -no-such %s -gvn\n; RUN: opt -gvn %s");
    g_auto(Invocation) run = invoke(RUN "a.ll");
    assert_results(&run, 2, "f:proved");
    assert_contains(run.err, "unknown pass name 'bogus'");
    assert_contains(run.err, "RUN line at a.ll:2");
}

static void baseline_survives_new_lines_above(void **state G_GNUC_UNUSED) {
    static const char RUN_FAKE[] =
        "assay run --json --run-lines --opt %s --baseline b.jsonl %s a.ll";
    write_file("a.ll", "; RUN: opt -passes=crash %s\n" IDENTITY("victim"));
    g_auto(Invocation) first = invoke(RUN_FAKE, FAKE_OPT, "--update-baseline");
    assert_results(&first, 0, "-:crashed");
    write_file("a.ll", "; RUN: opt -passes=x %s\n; RUN: opt -passes=crash %s\n" IDENTITY("victim"));
    g_auto(Invocation) moved = invoke(RUN_FAKE, FAKE_OPT, "");
    assert_results(&moved, 0, "-:crashed");
    write_file("a.ll", "; RUN: opt -passes=crash -mcpu=other %s\n" IDENTITY("victim"));
    g_auto(Invocation) other = invoke(RUN_FAKE, FAKE_OPT, "");
    assert_results(&other, 1, "-:crashed");
}

static void optnone_gets_one_warning(void **state G_GNUC_UNUSED) {
    write_file("a.ll", "; RUN: opt -gvn %s\n; RUN: opt -dce %s\n"
                       "define void @f() noinline optnone {\n  ret void\n}\n");
    g_auto(Invocation) run =
        invoke("assay run --run-lines a.ll | grep -c '^warning: a.ll: .*optnone'");
    assert_string_equal(run.out, "1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_spelling_gives_its_pipeline),
        SCRATCH_TEST(records_say_which_line_they_are_from),
        SCRATCH_TEST(second_call_reads_what_the_first_prints),
        SCRATCH_TEST(line_that_cannot_be_expanded_is_unsupported),
        SCRATCH_TEST(skipped_lines_are_listed_and_do_not_pass_alone),
        SCRATCH_TEST(features_come_from_the_build_and_the_user),
        SCRATCH_TEST(refused_pipeline_costs_only_its_line),
        SCRATCH_TEST(baseline_survives_new_lines_above),
        SCRATCH_TEST(optnone_gets_one_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
