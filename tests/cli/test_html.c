// --html, as headless Chromium shows it.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#include <string.h>
#include <unistd.h>

#define MARKUP "<img src=x>&amp;</script>"

#define BRANCHING(flag)                                                                            \
    "define i8 @\"" MARKUP "\"(i8 %x, i8 %\"<i>\") {\n"                                            \
    "entry:\n"                                                                                     \
    "  %idle = mul i8 %\"<i>\", 3\n"                                                               \
    "  %big = icmp sgt i8 %x, 100\n"                                                               \
    "  br i1 %big, label %\"<u>\", label %small\n"                                                 \
    "\"<u>\":\n"                                                                                   \
    "  %y = add " flag " i8 %x, 1\n"                                                               \
    "  ret i8 %y\n"                                                                                \
    "small:\n"                                                                                     \
    "  ret i8 0\n"                                                                                 \
    "}\n"

static void write_page(void) {
    write_file("<a>.ll", IDENTITY("right") BRANCHING("") IDENTITY("odd"));
    write_file("b.ll", ADDS_ZERO("right") BRANCHING("nsw") UNKNOWN_INSTRUCTION("odd"));
    g_auto(Invocation) run = invoke("assay check --html page.html '<a>.ll' b.ll");
    assert_int_equal(run.code, 1);
}

// The document after its script has run.
static Invocation browse(const char *fragment) {
    Invocation page =
        invoke("HOME=$PWD chromium --headless --disable-gpu --disable-quic --no-first-run "
               "--disable-background-networking --disable-component-update --disable-sync "
               "--user-data-dir=\"$PWD/profile\" %s --dump-dom \"file://$PWD/page.html#%s\"",
               geteuid() == 0 ? "--no-sandbox" : "", fragment);
    assert_int_equal(page.code, 0);
    return page;
}

static void assert_matches(const char *text, const char *pattern) {
    if (!g_regex_match_simple(pattern, text, 0, 0))
        fail_msg("nothing matches %s in:\n%s", pattern, text);
}

static void failure_shows_values_slice_and_path(void **state G_GNUC_UNUSED) {
    write_page();
    g_auto(Invocation) page = browse("");
    assert_contains(page.out, "3 of 3 shown");
    assert_contains(page.out, " 1 refuted</label>");
    assert_matches(page.out, "<tr class=\"fault\">.*add nsw.*\"value\">poison");
    assert_matches(page.out, "<tr class=\"slice\">.*%big = .*\"value\">true");
    assert_matches(page.out, "<tr class=\"\">.*%idle = ");
    assert_matches(page.out, "<tr class=\"skipped\">.*ret i8 0");
    assert_matches(page.out, "<tr class=\"fault\">.*frobnicate");
    assert_matches(page.out, "<g class=\"edge taken\">.*\\n<g class=\"edge\">");
    assert_matches(page.out, "<g class=\"visited\"><title>\"?&lt;u&gt;");
    assert_contains(page.out, "<g class=\"\"><title>small");

    assert_contains(page.out, "@&lt;img src=x&gt;&amp;amp;&lt;/script&gt;");
    static const char *const ELEMENTS[] = {"<img", "<i>", "<u>", "<a>"};
    for (size_t i = 0; i < G_N_ELEMENTS(ELEMENTS); i++)
        assert_null(strstr(page.out, ELEMENTS[i]));
}

static void filters_hide_records(void **state G_GNUC_UNUSED) {
    write_page();
    g_auto(Invocation) page = browse("hide=refuted&find=ODD");
    assert_contains(page.out, "1 of 3 shown");
    assert_matches(page.out, "data-verdict=\"refuted\"[^>]* hidden");
    assert_matches(page.out, "data-verdict=\"proved\"[^>]* hidden");
    assert_contains(page.out, "data-verdict=\"unsupported\">");
}

static void run_shows_its_blame_and_errors(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) page =
        invoke("assay run --html page.html --opt opt-19 --passes dce,gvn '%s' missing.ll >log; "
               "cat page.html",
               ASSAY_SOURCE_DIR "/tests/cli/known/gvn-merges-call-range.ll");
    assert_contains(page.out, "Blame: <code>gvn</code>, step 2 of 2");
    assert_matches(page.out, "<tr class=\"removed\">.*%plain = ");
    assert_contains(page.out, "error: cannot read missing.ll");
}

static void page_that_cannot_be_written_is_an_error(void **state G_GNUC_UNUSED) {
    write_file("a.ll", IDENTITY("src") IDENTITY("tgt"));
    g_auto(Invocation) missing = invoke("assay check --html missing/page.html a.ll");
    assert_refused(&missing, "--html: cannot write missing/page.html");
    g_auto(Invocation) forgotten = invoke("assay check --html a.ll a.ll");
    assert_refused(&forgotten, "--html takes the file");
    g_auto(Invocation) full = invoke("assay check --html /dev/full a.ll");
    assert_contains(full.err, "No space left");
    assert_int_equal(full.code, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(failure_shows_values_slice_and_path),
        SCRATCH_TEST(filters_hide_records),
        SCRATCH_TEST(run_shows_its_blame_and_errors),
        SCRATCH_TEST(page_that_cannot_be_written_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
