// JUnit, SARIF, the page and GitHub's annotations.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#define ODD_NAME "\"<a&b>\\01%\""

// A proof, a fault on line 4, a function with no semantics, and an error.
static Invocation report(const char *options) {
    write_file("a, b.ll",
               IDENTITY("good") ADDS_ONE("bad") IDENTITY(ODD_NAME) USE_BEFORE_DEFINITION("broken"));
    write_file("t.ll", IDENTITY("good") ADDS_ONE_NSW("bad") UNKNOWN_INSTRUCTION(ODD_NAME)
                           IDENTITY("broken"));
    return invoke(
        "assay check 'a, b.ll' t.ll --results r.jsonl > log 2>&1; assay report r.jsonl %s",
        options);
}

static void assert_xpath(const char *path, const char *expected) {
    g_auto(Invocation) run = invoke("xmllint --xpath '%s' j.xml", path);
    assert_string_equal(run.err, "");
    assert_string_equal(g_strchomp(run.out), expected);
}

static void junit_is_well_formed_and_follows_the_gate(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = report("--junit j.xml");
    assert_int_equal(run.code, 1);
    assert_xpath("concat(/*/@tests, /*/@failures, /*/@errors, count(//testcase))", "4124");
    assert_xpath("string(//testcase[failure]/@name)", "@bad");
    assert_xpath("string(//testcase[error/@type=\"unsupported\"]/@name)", "@<a&b>?%");
    assert_xpath("contains(//failure, \"%x = 127\")", "true");
    g_auto(Invocation) known = report("--junit j.xml --baseline r.jsonl");
    assert_int_equal(known.code, 2);
    assert_xpath("concat(count(//failure), count(//error), count(//skipped))", "012");
}

static void sarif_places_each_result(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = report("--sarif s.sarif --allow unsupported");
    assert_int_equal(run.code, 1);
    json_auto_t *log = json_load_file("s.sarif", 0, NULL);
    const char *version, *rule, *level, *uri, *second_level;
    int line, succeeded;
    assert_int_equal(json_unpack(log, "{ss s[{s[{sb}] s[{ss ss s[{s{s{ss} s{si}}}]} {ss} !]}]}",
                                 "version", &version, "runs", "invocations", "executionSuccessful",
                                 &succeeded, "results", "ruleId", &rule, "level", &level,
                                 "locations", "physicalLocation", "artifactLocation", "uri", &uri,
                                 "region", "startLine", &line, "level", &second_level),
                     0);
    g_autofree char *all = g_strdup_printf("%s %d %s %s %s:%d %s", version, succeeded, rule, level,
                                           uri, line, second_level);
    assert_string_equal(all, "2.1.0 0 refuted error a%2C%20b.ll:4 note");
}

static void annotations_are_one_line_each(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = report("--github --allow unsupported | grep '^::'");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(run.out), "\n", -1);
    assert_int_equal(g_strv_length(lines), 2);
    assert_contains(lines[0], "::error file=a%2C b.ll,line=4,title=refuted%3A Target is more");
    assert_contains(lines[0], "%0A    i8 %25x = 127");
    assert_contains(lines[1], "::error title=assay::a, b.ll:");
}

static void page_is_that_of_the_run(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) merged = report("--html merged.html");
    assert_int_equal(merged.code, 1);
    g_auto(Invocation) run = invoke("assay check 'a, b.ll' t.ll --html run.html > log; "
                                    "cmp run.html merged.html && cat run.html");
    assert_contains(run.out, "@&lt;a&amp;b&gt;");
}

static void results_are_not_overwritten(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = report("--sarif r.jsonl");
    assert_refused(&run, "--sarif takes the file to write");
    g_auto(Invocation) same = report("--results r.jsonl");
    assert_refused(&same, "would overwrite the input");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(junit_is_well_formed_and_follows_the_gate),
        SCRATCH_TEST(sarif_places_each_result),
        SCRATCH_TEST(annotations_are_one_line_each),
        SCRATCH_TEST(page_is_that_of_the_run),
        SCRATCH_TEST(results_are_not_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
