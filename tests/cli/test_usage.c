// Wrong calls, the help and the version.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

static void wrong_call_gets_one_line(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *arguments, *cause;
    } CALLS[] = {
        {"", "no command"},
        {"chekc a.ll", "unknown command 'chekc'"},
        {"check", "check takes"},
        {"check a.ll a.ll a.ll", "check takes"},
        {"check - -", "standard input"},
        {"check missing.ll", "cannot read missing.ll: No such file"},
        {"check a.ll .", "cannot read .: Is a directory"},
        {"check a.ll --jsno", "--jsno"},
        {"check a.ll --timeout", "--timeout"},
        {"check a.ll --timeout 0", "--timeout takes seconds"},
        {"check a.ll --timeout nan", "--timeout takes seconds"},
        {"check a.ll --timeout 5s", "not '5s'"},
        {"check a.ll --memory -1", "--memory takes a whole number"},
        {"check a.ll --jobs 0", "--jobs takes a whole number"},
        {"check a.ll --llvm 99", "--llvm takes a whole number"},
        {"check a.ll --undef some", "none, arguments or all"},
        {"check a.ll --allow unknown,refuted", "--allow takes"},
        {"check a.ll --passes gvn", "are for run"},
        {"run a.ll", "needs a pipeline"},
        {"run --passes '' a.ll", "--passes takes a value"},
        {"run --passes gvn", "needs a file"},
        {"run --passes gvn a.ll -- -O2", "default<O2>"},
        {"run --passes gvn --opt ./missing a.ll", "no program './missing'"},
    };
    write_file("a.ll", IDENTITY("src") IDENTITY("tgt"));
    for (size_t i = 0; i < G_N_ELEMENTS(CALLS); i++) {
        g_auto(Invocation) run = invoke("assay %s", CALLS[i].arguments);
        assert_refused(&run, CALLS[i].cause);
    }
}

static void help_and_manual_list_the_same_options(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) help = invoke("assay run --help");
    assert_int_equal(help.code, 0);
    assert_contains(help.out, "Examples:");
    g_auto(Invocation) listed = invoke("assay -h | sed -n 's/^  \\(--[a-z-]*\\).*/\\1/p'");
    g_auto(Invocation) documented =
        invoke("sed -n 's/^| `\\(--[a-z-]*\\).*/\\1/p' '%s'", ASSAY_SOURCE_DIR "/docs/commands.md");
    assert_contains(listed.out, "--timeout\n");
    assert_string_equal(listed.out, documented.out);
}

static void version_names_the_program(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke("assay --version");
    assert_int_equal(run.code, 0);
    assert_true(g_regex_match_simple("^assay \\d+\\.\\d+\\.\\d+", run.out, 0, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(wrong_call_gets_one_line),
        SCRATCH_TEST(help_and_manual_list_the_same_options),
        SCRATCH_TEST(version_names_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
