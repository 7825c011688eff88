// assay check: the forms of input, the records, and the exit codes.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

static Invocation check_files(const char *source, const char *target, const char *options) {
    write_file("a.ll", source);
    write_file("b.ll", target);
    return invoke("assay check %s a.ll b.ll", options);
}

static void pairs_two_files_by_name(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        check_files(ADDS_ZERO("f") ADDS_ONE("g"), ADDS_ONE("g") IDENTITY("f"), "--json");
    assert_results(&run, 0, "f:proved g:proved");
    assert_string_equal(field(&run, 0, "file"), "a.ll");
    assert_string_equal(field(&run, 0, "target_file"), "b.ll");
}

static void pairs_src_with_tgt(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ADDS_ZERO("src") IDENTITY("tgt") IDENTITY("tgt_x") ADDS_ONE("src_x")
                           IDENTITY("src2") IDENTITY("tgt2") IDENTITY("src3"));
    g_auto(Invocation) run = invoke("assay check --json a.ll");
    assert_results(&run, 1, "src:proved src_x:refuted src2:proved");
    assert_string_equal(field(&run, 1, "target_function"), "tgt_x");
    assert_contains(run.err, "unpaired: @src3 in a.ll\n");
}

static void pairs_across_an_arrow_on_standard_input(void **state G_GNUC_UNUSED) {
    write_file("a.txt", ADDS_ZERO("f") "=>\n" IDENTITY("f"));
    g_auto(Invocation) run = invoke("cat a.txt | assay check --json -");
    assert_results(&run, 0, "f:proved");
}

static void knows_bitcode_by_its_content(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ADDS_ZERO("f"));
    g_auto(Invocation) target =
        invoke("opt-16 -passes=instcombine a.ll | assay check --json a.ll -");
    assert_results(&target, 0, "f:proved");
    g_auto(Invocation) source = invoke("opt-22 a.ll -o b.ll && assay check --json b.ll a.ll");
    assert_results(&source, 0, "f:proved");
    g_auto(Invocation) cut = invoke("head -c 40 b.ll > c.bc && assay check c.bc a.ll");
    assert_refused(&cut, "cannot read it");
}

static void refutation_has_the_fixed_fields(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = check_files(ADDS_ONE("f"), ADDS_ONE_NSW("f"), "--json --undef none");
    assert_results(&run, 1, "f:refuted");
    int schema;
    double seconds;
    const char *reason, *message, *input;
    assert_int_equal(json_unpack(json_array_get(run.records, 0), "{si sf ss ss s{s{ss}}}", "schema",
                                 &schema, "seconds", &seconds, "reason", &reason, "message",
                                 &message, "counterexample", "inputs", "%x", &input),
                     0);
    assert_int_equal(schema, 1);
    assert_string_equal(reason, "poison");
    assert_string_equal(message, "Target is more poisonous than source");
    assert_contains(input, "127");
}

static void text_leads_with_the_headline_and_ends_with_counts(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = check_files(ADDS_ONE("f") IDENTITY("g"),
                                         ADDS_ONE_NSW("f") IDENTITY("g") IDENTITY("new"), "");
    assert_true(g_str_has_prefix(run.out, "Target is more poisonous than source\n"));
    assert_true(g_str_has_suffix(run.out, "Summary: 1 proved, 1 refuted, 1 unpaired\n"));
    assert_int_equal(run.code, 1);
}

static void warns_of_a_vacuous_proof(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = check_files(ALWAYS_UNDEFINED("f"), IDENTITY("f"), "--json");
    assert_results(&run, 0, "f:proved");
    assert_true(json_is_true(json_object_get(json_array_get(run.records, 0), "vacuous")));
    assert_contains(run.err, "vacuous");
}

static void says_what_a_proof_assumes(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        check_files(FUNCTION("f", "  %y = mul i8 %x, 2\n  ret i8 %y\n"),
                    FUNCTION("f", "  %y = add i8 %x, %x\n  ret i8 %y\n"), "--undef none");
    assert_contains(run.out, "Assumes: --undef none\n");
    assert_int_equal(run.code, 0);
    g_auto(Invocation) by_default = invoke("assay check --json a.ll b.ll");
    assert_results(&by_default, 1, "f:refuted");
}

static void undecided_is_exit_3_unless_allowed(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = check_files(IDENTITY("f"), UNKNOWN_INSTRUCTION("f"), "--json");
    assert_results(&run, 3, "f:unsupported");
    assert_contains(field(&run, 0, "construct"), "frobnicate");
    assert_string_equal(field(&run, 0, "side"), "target");
    assert_int_equal(json_integer_value(json_object_get(json_array_get(run.records, 0), "line")),
                     2);
    g_auto(Invocation) other = invoke("assay check --json --allow unknown a.ll b.ll");
    assert_results(&other, 3, "f:unsupported");
    g_auto(Invocation) allowed = invoke("assay check --json --allow bounded,unsupported a.ll b.ll");
    assert_results(&allowed, 0, "f:unsupported");
}

static void malformed_target_is_invalid(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) one = check_files(IDENTITY("f") IDENTITY("g"),
                                         USE_BEFORE_DEFINITION("f") IDENTITY("g"), "--json");
    assert_results(&one, 1, "f:invalid g:proved");
    assert_contains(field(&one, 0, "diagnostic"), "b.ll:2:");
    g_auto(Invocation) unpaired =
        check_files(IDENTITY("g"), USE_BEFORE_DEFINITION("f") IDENTITY("g"), "--json");
    assert_results(&unpaired, 1, "g:proved f:invalid");
    g_auto(Invocation) whole = check_files(IDENTITY("f"), "define i8 @f(", "--json");
    assert_results(&whole, 1, "-:invalid");
}

static void malformed_source_is_exit_2_and_hides_nothing(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) undecided = check_files(USE_BEFORE_DEFINITION("f") IDENTITY("g"),
                                               IDENTITY("f") UNKNOWN_INSTRUCTION("g"), "--json");
    assert_results(&undecided, 2, "g:unsupported");
    assert_contains(undecided.err, "a.ll:2:");
    g_auto(Invocation) refuted = check_files(USE_BEFORE_DEFINITION("f") IDENTITY("g"),
                                             IDENTITY("f") ADDS_ONE("g"), "--json");
    assert_results(&refuted, 1, "g:refuted");
    g_auto(Invocation) syntax = check_files("define i8 @f(", IDENTITY("f"), "--json");
    assert_results(&syntax, 2, "");
    assert_contains(syntax.err, "a.ll:1:");
}

static void checks_only_the_chosen_functions(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        check_files(IDENTITY("f") IDENTITY("g") IDENTITY("h") IDENTITY("lost"),
                    IDENTITY("f") ADDS_ONE("g") IDENTITY("h"), "--json --function h --function @f");
    assert_results(&run, 0, "f:proved h:proved");
    g_auto(Invocation) typo = invoke("assay check --json --function f --function ff a.ll b.ll");
    assert_results(&typo, 2, "f:proved");
    assert_contains(typo.err, "@ff");
}

static void nothing_to_check_is_exit_2(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) empty = check_files("", "", "");
    assert_refused(&empty, "no function to check");
    write_file("a.ll", IDENTITY("f"));
    g_auto(Invocation) lone = invoke("assay check --json a.ll");
    assert_results(&lone, 2, "");
}

static void odd_names_stay_text(void **state G_GNUC_UNUSED) {
    write_file("-a b\xff.ll", IDENTITY("\"src \\22\\FF\"") IDENTITY("\"tgt \\22\\FF\""));
    g_auto(Invocation) run = invoke("assay check --json -- '-a b\xff.ll'");
    assert_results(&run, 0, "src \"\uFFFD:proved");
    assert_string_equal(field(&run, 0, "file"), "-a b\uFFFD.ll");
}

static void failure_to_write_is_exit_2(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = check_files(IDENTITY("f"), IDENTITY("f"), "> /dev/full");
    assert_refused(&run, "cannot write the results");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(pairs_two_files_by_name),
        SCRATCH_TEST(pairs_src_with_tgt),
        SCRATCH_TEST(pairs_across_an_arrow_on_standard_input),
        SCRATCH_TEST(knows_bitcode_by_its_content),
        SCRATCH_TEST(refutation_has_the_fixed_fields),
        SCRATCH_TEST(text_leads_with_the_headline_and_ends_with_counts),
        SCRATCH_TEST(warns_of_a_vacuous_proof),
        SCRATCH_TEST(says_what_a_proof_assumes),
        SCRATCH_TEST(undecided_is_exit_3_unless_allowed),
        SCRATCH_TEST(malformed_target_is_invalid),
        SCRATCH_TEST(malformed_source_is_exit_2_and_hides_nothing),
        SCRATCH_TEST(checks_only_the_chosen_functions),
        SCRATCH_TEST(nothing_to_check_is_exit_2),
        SCRATCH_TEST(odd_names_stay_text),
        SCRATCH_TEST(failure_to_write_is_exit_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
