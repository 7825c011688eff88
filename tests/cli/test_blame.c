// Which pass of a pipeline is at fault.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#define KNOWN ASSAY_SOURCE_DIR "/tests/cli/known/"

static const json_t *blame_of(const Invocation *run) {
    const json_t *blame = json_object_get(json_array_get(run->records, 0), "blame");
    if (!blame)
        fail_msg("no blame:\n%s%s", run->out, run->err);
    return blame;
}

static const char *text(const json_t *object, const char *key) {
    const char *value = json_string_value(json_object_get(object, key));
    return value ? value : "(none)";
}

static void real_fault_is_found_among_ten_passes(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *name, *optimiser, *pass;
    } CASES[] = {
        {"cvp-abs-one-bit", "opt-13", "correlated-propagation"},
        {"shuffle-makes-poison-divisor", "opt-16", "vector-combine"},
        {"gvn-merges-call-range", "opt-19", "gvn"},
        {"constraint-offset-min-negated", "opt-22", "constraint-elimination"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Invocation) run = invoke("assay run --json --opt %s '" KNOWN "%s.ll' --passes "
                                        "mem2reg,lower-expect,break-crit-edges,adce,%s,"
                                        "simplifycfg,early-cse,sccp,sink,dce",
                                        CASES[i].optimiser, CASES[i].name, CASES[i].pass);
        const json_t *blame = blame_of(&run);
        assert_string_equal(text(blame, "pass"), CASES[i].pass);
        assert_string_equal(text(blame, "pipeline"), CASES[i].pass);
        assert_int_equal(json_integer_value(json_object_get(blame, "step")), 5);
        assert_string_not_equal(text(blame, "before"), text(blame, "after"));
        g_auto(Invocation) again = invoke("%s >a.ll && %s >b.ll && assay check --json a.ll b.ll",
                                          text(blame, "before_command"), text(blame, "command"));
        assert_string_equal(field(&again, 0, "reason"), text(blame, "reason"));
    }
}

static void standard_pipeline_is_written_out(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) old = invoke("assay run --json --opt opt-13 --passes 'default<O2>' '" KNOWN
                                    "cvp-abs-one-bit.ll'");
    assert_string_equal(text(blame_of(&old), "pipeline"), "correlated-propagation");
    g_auto(Invocation) new = invoke("assay run --json --opt opt-19 --passes 'default<O2>' '" KNOWN
                                    "gvn-merges-call-range.ll'");
    assert_string_equal(text(blame_of(&new), "pipeline"), "gvn");
}

static void debug_counter_leads_to_one_rewrite(void **state G_GNUC_UNUSED) {
    write_file("a.ll", FUNCTION("f", "  %same = add i8 %x, 0\n"
                                     "  %low = and i8 %same, 12\n"
                                     "  %m = mul nuw i8 %low, 5\n"
                                     "  %out = lshr i8 %m, 2\n"
                                     "  ret i8 %out\n"));
    g_auto(Invocation) run = invoke("assay run --opt opt-22 --passes dce,instcombine a.ll");
    assert_contains(run.out, "  Blame: instcombine, step 2 of 2\n");
    assert_contains(run.out, "debug counter instcombine-visit:\n"
                             "    - %m = mul nuw nsw i8 %low, 5\n"
                             "    - %out = lshr i8 %m, 2\n"
                             "    + %1 = lshr i8 %low, 2\n");
}

static void blame_can_be_turned_off(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke("assay run --json --no-blame --opt opt-19 --passes gvn '" KNOWN
                                    "gvn-merges-call-range.ll'");
    assert_results(&run, 1, "weight:refuted");
    assert_null(json_object_get(json_array_get(run.records, 0), "blame"));
}

#ifdef FAULTY_PASSES
// The passes fail on a shift, which instcombine makes of the product.
static Invocation run_faulty(const char *passes) {
    write_file("a.ll", ADDS_ONE("bystander") FUNCTION("f", "  %y = mul i8 %x, 4\n  ret i8 %y\n"));
    return invoke("assay run --json --opt opt-22 --plugin '%s' --function f a.ll "
                  "--passes sroa,instcombine,dce,%s,adce",
                  FAULTY_PASSES, passes);
}

static void plugin_is_blamed_with_its_setup(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *pass, *verdict;
    } CASES[] = {{"miscompile", "refuted"},
                 {"miscompile-always", "refuted"},
                 {"malform", "invalid"},
                 {"die", "crashed"},
                 {"die-always", "crashed"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Invocation) run = run_faulty(CASES[i].pass);
        const json_t *blame = blame_of(&run);
        assert_string_equal(text(blame, "pass"), CASES[i].pass);
        assert_string_equal(text(blame, "verdict"), CASES[i].verdict);
        assert_string_equal(text(blame, "function"), "f");
        assert_contains(text(blame, "before"), "%y = shl i8 %x, 2");
        const json_t *setup = json_object_get(blame, "setup");
        assert_int_equal(json_array_size(setup), 1);
        assert_string_equal(json_string_value(json_array_get(setup, 0)), "instcombine");
    }
}

static void first_fault_of_a_chain_is_blamed(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) three = run_faulty("miscompile,malform,die");
    assert_results(&three, 1, "-:crashed");
    assert_string_equal(text(blame_of(&three), "pass"), "miscompile");
    assert_contains(text(blame_of(&three), "after"), "shl nuw");
    g_auto(Invocation) two = run_faulty("malform,die");
    assert_results(&two, 1, "-:crashed");
    assert_string_equal(text(blame_of(&two), "pass"), "malform");
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(real_fault_is_found_among_ten_passes),
        SCRATCH_TEST(standard_pipeline_is_written_out),
        SCRATCH_TEST(debug_counter_leads_to_one_rewrite),
        SCRATCH_TEST(blame_can_be_turned_off),
#ifdef FAULTY_PASSES
        SCRATCH_TEST(plugin_is_blamed_with_its_setup),
        SCRATCH_TEST(first_fault_of_a_chain_is_blamed),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
