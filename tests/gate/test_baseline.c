// --baseline: what is new, known, fixed or lost.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#define KNOWN ASSAY_SOURCE_DIR "/tests/cli/known/"
#define GATE "assay check a.ll b.ll --baseline base.jsonl"

static void assert_gate(const char *options, int code, const char *part) {
    g_auto(Invocation) run = invoke(GATE " %s", options);
    assert_contains(run.out, part);
    assert_int_equal(run.code, code);
}

// @f is wrong and @g is right.
static void record_baseline(void) {
    write_file("a.ll", ADDS_ONE("f") ADDS_ZERO("g"));
    write_file("b.ll", ADDS_ONE_NSW("f") IDENTITY("g"));
    g_auto(Invocation) run = invoke("assay check ./a.ll b.ll --json > base.jsonl");
    assert_int_equal(run.code, 1);
}

static void only_a_new_miscompilation_fails(void **state G_GNUC_UNUSED) {
    static const char RUN[] = "assay run --opt opt-19 --passes gvn,instcombine t --baseline base";
    g_auto(Invocation) first =
        invoke("mkdir t; cp '%s' t; %s --update-baseline", KNOWN "gvn-merges-call-range.ll", RUN);
    assert_int_equal(first.code, 0);
    g_auto(Invocation) moved = invoke("sed -i '1s/^/; moved\\n\\n/' t/*.ll; %s", RUN);
    assert_contains(moved.out, "known: @weight");
    assert_int_equal(moved.code, 0);

    g_auto(Invocation) more =
        invoke("cp '%s' t; %s --json", KNOWN "fneg-into-constant-keeps-ninf.ll", RUN);
    assert_results(&more, 1, "neg_ratio:refuted weight:refuted");
    assert_string_equal(field(&more, 0, "baseline"), "new");
    assert_string_equal(field(&more, 1, "baseline"), "known");

    g_auto(Invocation) other_pass =
        invoke("rm t/fneg*; sed -i 's/{\"pass\": \"[a-z]*\"}/{\"pass\": \"licm\"}/' base; %s", RUN);
    assert_contains(other_pass.out, "1 new, 0 known, 0 fixed");
    assert_int_equal(other_pass.code, 1);
    g_auto(Invocation) unblamed = invoke("%s --no-blame", RUN);
    assert_int_equal(unblamed.code, 0);
}

static void another_reason_is_new(void **state G_GNUC_UNUSED) {
    record_baseline();
    assert_gate("", 0, "0 new, 1 known");
    write_file("b.ll", IDENTITY("f") IDENTITY("g"));
    assert_gate("", 1, "1 new, 0 known, 0 fixed");
}

static void one_entry_excuses_one_fault(void **state G_GNUC_UNUSED) {
    record_baseline();
    g_auto(Invocation) run = invoke("assay report base.jsonl base.jsonl --baseline base.jsonl");
    assert_contains(run.out, "1 new, 1 known");
    assert_int_equal(run.code, 1);
}

static void fix_is_reported(void **state G_GNUC_UNUSED) {
    record_baseline();
    write_file("b.ll", ADDS_ONE("f") IDENTITY("g"));
    assert_gate("", 0, "fixed: @f in a.ll (was refuted)");
    write_file("a.ll", ADDS_ZERO("g"));
    write_file("b.ll", IDENTITY("g"));
    assert_gate("", 0, "absent: @f in a.ll (was refuted)");
}

static void crash_is_fixed_by_leaving_the_file_alone(void **state G_GNUC_UNUSED) {
    static const char RUN[] = "assay run --opt " FAKE_OPT " --passes crash a.ll --baseline base";
    write_file("a.ll", IDENTITY("victim"));
    g_auto(Invocation) known = invoke("%s --update-baseline; %s", RUN, RUN);
    assert_contains(known.out, "known: a.ll, after crash (crashed)");
    write_file("a.ll", IDENTITY("survivor"));
    g_auto(Invocation) fixed = invoke("%s --update-baseline; test ! -s base", RUN);
    assert_contains(fixed.out, "fixed: a.ll, after crash (was crashed)");
    assert_int_equal(fixed.code, 0);
}

static void lost_proof_fails_on_request(void **state G_GNUC_UNUSED) {
    record_baseline();
    write_file("b.ll", ADDS_ONE_NSW("f") UNKNOWN_INSTRUCTION("g"));
    assert_gate("", 0, "1 lost proof\n");
    assert_gate("--keep-proofs --allow unsupported", 3, "Lost proof");
}

static void undecided_is_no_fix_and_may_be_new(void **state G_GNUC_UNUSED) {
    record_baseline();
    write_file("a.ll", ADDS_ONE("f") IDENTITY("h"));
    write_file("b.ll", UNKNOWN_INSTRUCTION("f") UNKNOWN_INSTRUCTION("h"));
    assert_gate("", 3, "1 new, 1 known, 0 fixed");
    assert_gate("--allow unsupported", 0, "1 new");
}

static void note_survives_updates(void **state G_GNUC_UNUSED) {
    record_baseline();
    g_auto(Invocation) noted = invoke("sed -i '1s/}$/, \"note\": \"bug 7\"}/' base.jsonl");
    assert_int_equal(noted.code, 0);
    assert_gate("--update-baseline", 0, "known: @f in a.ll => b.ll (refuted): bug 7");
    assert_gate("--update-baseline --function g", 0, "0 known");
    write_file("b.ll", IDENTITY("f") IDENTITY("g"));
    assert_gate("--update-baseline", 0, "Note: bug 7");
    g_auto(Invocation) file = invoke("cat base.jsonl");
    assert_string_equal(
        file.out,
        "{\"schema\": 1, \"file\": \"a.ll\", \"function\": \"f\", \"verdict\": "
        "\"refuted\", \"reason\": \"value\", \"note\": \"bug 7\"}\n"
        "{\"schema\": 1, \"file\": \"a.ll\", \"function\": \"g\", \"verdict\": \"proved\"}\n");
}

static void wrong_baseline_is_refused_and_left_alone(void **state G_GNUC_UNUSED) {
    record_baseline();
    g_auto(Invocation) missing = invoke("assay check a.ll b.ll --baseline none.jsonl");
    assert_refused(&missing, "cannot read none.jsonl");
    g_auto(Invocation) overwritten = invoke(GATE " --results ./base.jsonl");
    assert_refused(&overwritten, "would overwrite");
    g_auto(Invocation) alone = invoke("assay check a.ll b.ll --keep-proofs");
    assert_refused(&alone, "need --baseline");
    g_auto(Invocation) damaged = invoke("echo '<<<<<<<' >> base.jsonl; " GATE " --update-baseline");
    assert_refused(&damaged, "base.jsonl:3:");
    g_auto(Invocation) file = invoke("cat base.jsonl");
    assert_contains(file.out, "<<<<<<<");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(only_a_new_miscompilation_fails),
        SCRATCH_TEST(another_reason_is_new),
        SCRATCH_TEST(one_entry_excuses_one_fault),
        SCRATCH_TEST(fix_is_reported),
        SCRATCH_TEST(crash_is_fixed_by_leaving_the_file_alone),
        SCRATCH_TEST(lost_proof_fails_on_request),
        SCRATCH_TEST(undecided_is_no_fix_and_may_be_new),
        SCRATCH_TEST(note_survives_updates),
        SCRATCH_TEST(wrong_baseline_is_refused_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
