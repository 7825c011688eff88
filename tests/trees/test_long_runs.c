// What a run shows while it works, and what it survives.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#include <string.h>

// The optimiser takes a second over the second of three files.
#define SLOW_RUN " run --jobs 1 --command 'sh slow {in}' ."

static void write_slow_tree(void) {
    write_file("slow", "! grep -q @g \"$1\" || sleep 1; sed 's/ret i8 %y/ret i8 %x/' \"$1\"\n");
    write_file("a.ll", ADDS_ZERO("f"));
    write_file("b.ll", ADDS_ZERO("g"));
    write_file("c.ll", ADDS_ZERO("h"));
}

static void terminal_gets_a_line_that_is_taken_back(void **state G_GNUC_UNUSED) {
    write_slow_tree();
    g_auto(Invocation) run =
        invoke("TERM=xterm NO_COLOR=1 SHELL=sh script -qec \"'$0'%s\" /dev/null", SLOW_RUN);
    assert_int_equal(run.code, 0);
    assert_true(g_regex_match_simple(
        "\rprogress: 1/3 files, 1 checked, 0 failing, \\d+ s, about \\d+ s left", run.out, 0, 0));
    assert_contains(run.out, "\r\033[Kproved: @g");
}

static void log_gets_no_control_codes(void **state G_GNUC_UNUSED) {
    write_slow_tree();
    g_auto(Invocation) run = invoke("assay%s", SLOW_RUN);
    assert_contains(run.out, "Summary: 3 proved");
    assert_null(strpbrk(run.err, "\r\033"));
}

static void lost_reader_costs_only_its_file(void **state G_GNUC_UNUSED) {
    g_autoptr(GString) large = g_string_new(NULL);
    for (int i = 0; i < 100000; i++)
        g_string_append_printf(large, "declare void @f%d(i8, i8, i8, i8)\n", i);
    assert_int_equal(g_mkdir_with_parents("t", 0777), 0);
    write_file("t/a.ll", large->str);
    write_file("t/b.ll", IDENTITY("f"));
    g_auto(Invocation) run =
        invoke("\"$0\" check --json --jobs 1 t t & "
               "until read -r worker </proc/$!/task/$!/children; [ -n \"$worker\" ]; do "
               "[ -d /proc/$! ] || exit; done; kill -KILL $worker; wait $!");
    assert_results(&run, 3, "-:unknown f:proved");
    assert_string_equal(field(&run, 0, "file"), "t/a.ll");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(terminal_gets_a_line_that_is_taken_back),
        SCRATCH_TEST(log_gets_no_control_codes),
        SCRATCH_TEST(lost_reader_costs_only_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
