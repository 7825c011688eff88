// What `cmake --install` leaves. scripts/test-install tries the package and a fresh clone.
#include "tests/support/invocation.h"

static int install(void **state) {
    int entered = scratch_enter(state);
    g_auto(Invocation) run = invoke("cmake --install '%s' --prefix \"$PWD/p\"", ASSAY_BUILD_DIR);
    return entered || run.code;
}

static void assert_prints(const char *line, const char *expected) {
    g_auto(Invocation) run = invoke("%s", line);
    assert_string_equal(run.err, "");
    assert_contains(run.out, expected);
    assert_int_equal(run.code, 0);
}

static void programs_and_licences_are_there(void **state G_GNUC_UNUSED) {
    assert_prints("p/bin/assay --version", ", with Z3 ");
    assert_prints("p/bin/assay-tv p/share/doc/assay/examples/overflow.ll", "doesn't verify");
    assert_prints("cat p/share/doc/assay/copyright", "Armin Biere");
}

static void library_exports_only_its_header(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) exported =
        invoke("nm -D --defined-only -j p/lib*/libassay.so | sed '/^ASSAY_/d; s/@.*//' | sort");
    g_auto(Invocation) declared =
        invoke("sed -n 's/^[^/]*\\(assay_[a-z]*\\)(.*/\\1/p' p/include/assay.h | sort");
    assert_contains(exported.out, "assay_check\n");
    assert_string_equal(exported.out, declared.out);
    assert_prints("'" CHECK_FOLDS "'", "udiv to ashr: Value mismatch");
}

static void manual_page_has_no_faults(void **state G_GNUC_UNUSED) {
    assert_prints("groff -man -ww -Tascii -P-cbou p/share/man/man1/assay.1", "--baseline FILE");
}

#define BASH(words, index)                                                                         \
    "bash -c '. p/share/bash-completion/completions/assay.bash; COMP_WORDS=(" words                \
    "); COMP_CWORD=" #index "; _assay; echo \"[${COMPREPLY[*]}]\"'"

static void shells_complete(void **state G_GNUC_UNUSED) {
    assert_prints(BASH("assay red", 1), "[reduce]");
    assert_prints(BASH("assay run --basel", 2), "[--baseline]");
    assert_prints(BASH("assay run --undef = a", 4), "[arguments all]");
    assert_prints(
        "zsh -c '_arguments() { print -l -- $@ }; . p/share/zsh/vendor-completions/_assay'",
        "*--baseline=[");
    assert_prints(
        "HOME=$PWD fish -c 'source p/share/fish/*/assay.fish; complete -C \"assay --undef n\"'",
        "none");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(programs_and_licences_are_there),
        cmocka_unit_test(library_exports_only_its_header),
        cmocka_unit_test(manual_page_has_no_faults),
        cmocka_unit_test(shells_complete),
    };
    return cmocka_run_group_tests(tests, install, scratch_leave);
}
