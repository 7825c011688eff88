// Files as people save or paste them, and files past the limits, through the whole program.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

// Each turns standard input into another form of it.
static const char *const FORMS[] = {
    "sed 's/$/\\r/'",
    "{ printf '\\357\\273\\277'; cat; }",
    "head -c -1",
    "sed 's/  /\\t/'",
    "sed 's/ /\\xc2\\xa0/2g'",
    "{ printf 'Try \"this:\\n```llvm\\n'; cat; printf '```\\nThanks\\n'; }",
    "sed 's/%y/%größe/g; s/^\\(define.*\\)/\\1\\nвход:/'",
    "sed 's/add/\\x1b[1madd\\x1b[0m/'",
};

static void every_form_gives_the_same_verdict(void **state G_GNUC_UNUSED) {
    write_file("pair.ll", ADDS_ONE("src") ADDS_ONE_NSW("tgt"));
    write_file("one.ll", "; RUN: opt -passes=gvn -S < %s\n" ADDS_ZERO("f"));
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        g_auto(Invocation) check =
            invoke("%s < pair.ll > 'é x.ll'; assay check --json 'é x.ll'", FORMS[i]);
        assert_results(&check, 1, "src:refuted");
        g_auto(Invocation) run =
            invoke("%s < one.ll > 'é x.ll'; assay run --json --passes gvn 'é x.ll'", FORMS[i]);
        assert_results(&run, 0, "f:proved");
        g_auto(Invocation) lines = invoke("assay run --json --run-lines 'é x.ll'");
        assert_results(&lines, 0, "f:proved");
        g_auto(Invocation) tool =
            invoke("assay run --json --command 'opt-22 -passes=gvn' 'é x.ll'");
        assert_results(&tool, 0, "f:proved");
    }
}

static void saved_pair_survives_a_bug_tracker(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ADDS_ONE("f"));
    write_file("b.ll", ADDS_ONE_NSW("f"));
    g_auto(Invocation) saved = invoke("assay check a.ll b.ll --save s");
    assert_int_equal(saved.code, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        g_auto(Invocation) run = invoke("cat s/*.ll | %s | assay check --json -", FORMS[i]);
        assert_results(&run, 1, "f:refuted");
    }
}

static void utf16_is_refused_at_its_first_byte(void **state G_GNUC_UNUSED) {
    static const char *const COMMANDS[] = {"check", "run --passes gvn"};
    write_file("a.ll", IDENTITY("src") IDENTITY("tgt"));
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_auto(Invocation) run = invoke("iconv -t UTF-16 a.ll > b.ll; assay %s b.ll", COMMANDS[i]);
        assert_contains(run.err, "b.ll:1:1: error: this looks like UTF-16, and UTF-8 is expected");
        assert_int_equal(run.code, 2);
    }
}

static void wrong_optimiser_gets_one_line(void **state G_GNUC_UNUSED) {
    write_file("a.ll", IDENTITY("f"));
    write_file("old-opt", "#!/bin/sh\necho 'LLVM version 11.0.1'\n");
    g_auto(Invocation) old =
        invoke("chmod +x old-opt; assay run --opt ./old-opt --passes gvn a.ll");
    assert_refused(&old, "13 is the oldest");
    g_auto(Invocation) none = invoke("PATH=/nowhere assay run --passes gvn a.ll");
    assert_refused(&none, "opt");
    g_auto(Invocation) unknown = invoke("assay run --passes gnv a.ll");
    assert_refused(&unknown, "gnv");
}

static void past_a_limit_is_a_refusal(void **state G_GNUC_UNUSED) {
    static const char *const FILES[][2] = {
        {"truncate -s 1025M a.ll", "File too large"},
        {"echo '@g = external global i65537' > a.ll", "width is beyond the limit"},
        {"echo '@g = external global <65537 x i1>' > a.ll", "length is beyond the limit"},
        {"{ echo '@g = external global'; yes '{' | head -n 99999; } > a.ll",
         "deeper than the limit"},
        {"seq 300 | awk '{ print \"@a\" $1 \" = alias i8, ptr @a\" $1 - 1 }' > a.ll; "
         "echo '@a0 = global i8 0' >> a.ll",
         "limit of 256 aliases"}};
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_auto(Invocation) run = invoke("%s; assay check a.ll", FILES[i][0]);
        assert_contains(run.err, FILES[i][1]);
        assert_int_equal(run.code, 2);
    }
    g_auto(Invocation) run = invoke("%s; assay run --passes gvn a.ll", FILES[3][0]);
    assert_contains(run.err, FILES[3][1]);
    assert_int_equal(run.code, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_form_gives_the_same_verdict),
        SCRATCH_TEST(saved_pair_survives_a_bug_tracker),
        SCRATCH_TEST(utf16_is_refused_at_its_first_byte),
        SCRATCH_TEST(wrong_optimiser_gets_one_line),
        SCRATCH_TEST(past_a_limit_is_a_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
