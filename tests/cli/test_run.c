// assay run with real releases of opt.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

static const char *const RELEASES[] = {"opt-13", "opt-16", "opt-19", "opt-22"};

static void checks_changed_functions_and_counts_the_rest(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ADDS_ZERO("f") ADDS_ONE("same"));
    for (size_t i = 0; i < G_N_ELEMENTS(RELEASES); i++) {
        g_auto(Invocation) run =
            invoke("assay run --json --opt %s --passes instcombine a.ll", RELEASES[i]);
        assert_results(&run, 0, "f:proved");
        assert_string_equal(field(&run, 0, "pass"), "instcombine");
        assert_contains(run.err, "Summary: 1 proved, 1 unchanged\n");
    }
}

static void reading_alone_changes_nothing(void **state G_GNUC_UNUSED) {
    write_file("a.ll", "define i64 @f(i64* %p) {\n  %v = load i64, i64* %p\n  ret i64 %v\n}\n");
    for (size_t i = 0; i < G_N_ELEMENTS(RELEASES); i++) {
        g_auto(Invocation) run = invoke(
            "assay run --opt %s --passes verify a.ll -- -mtriple x86_64 -mcpu=znver2", RELEASES[i]);
        assert_string_equal(run.out, "Summary: 1 unchanged\n");
        assert_int_equal(run.code, 0);
    }
}

static void instcombine_need_not_reach_a_fixpoint(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ADDS_ZERO("f"));
    g_auto(Invocation) run = invoke("assay run --json --opt opt-19 a.ll --passes "
                                    "'function(instcombine,aggressive-instcombine),instcombine<"
                                    "max-iterations=2>,instcombine<verify-fixpoint>'");
    assert_results(&run, 0, "f:proved");
    assert_contains(field(&run, 0, "command"),
                    "'-passes=function(instcombine<no-verify-fixpoint>,aggressive-instcombine),"
                    "instcombine<max-iterations=2;no-verify-fixpoint>,"
                    "instcombine<verify-fixpoint>'");
}

static void takes_the_newest_opt_on_the_path(void **state G_GNUC_UNUSED) {
    static const char RUN[] = "PATH=$PWD assay run --json --passes instcombine a.ll";
    write_file("a.ll", ADDS_ZERO("f"));
    g_auto(Invocation) none = invoke("%s", RUN);
    assert_refused(&none, "no opt on PATH");
    g_auto(Invocation) numbered = invoke("ln -s \"$(command -v opt-13)\" opt && touch opt-30 && "
                                         "ln -s \"$(command -v opt-16)\" opt-16 && %s",
                                         RUN);
    assert_contains(field(&numbered, 0, "command"), "/opt-16 ");
    g_auto(Invocation) plain = invoke("ln -sf \"$(command -v opt-19)\" opt && %s", RUN);
    assert_contains(field(&plain, 0, "command"), "/opt ");
}

// Up to 16, an undef lane of a shuffle's mask gives undef, and from 17 poison.
static void release_of_the_optimiser_sets_the_semantics(void **state G_GNUC_UNUSED) {
    write_file("a.ll", "define <1 x i8> @src(<1 x i8> %x) {\n"
                       "  %y = shufflevector <1 x i8> %x, <1 x i8> %x, <1 x i32> undef\n"
                       "  ret <1 x i8> %y\n}\n"
                       "define <1 x i8> @tgt(<1 x i8> %x) {\n  ret <1 x i8> poison\n}\n");
    g_auto(Invocation) newest = invoke("assay check --json a.ll");
    assert_results(&newest, 0, "src:proved");
    g_auto(Invocation) old = invoke("assay check --json --opt opt-16 a.ll");
    assert_results(&old, 1, "src:refuted");
    g_auto(Invocation) chosen = invoke("assay check --json --opt opt-16 --llvm 17 a.ll");
    assert_results(&chosen, 0, "src:proved");
}

static void refusal_is_one_line_for_all_files(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *arguments, *cause;
    } CALLS[] = {
        {"--passes nonsense", "unknown pass name 'nonsense'"},
        {"--passes indvars,instcombine", "unknown loop pass 'instcombine"},
        {"--passes gvn -- -nonsense", "Unknown command line argument '-nonsense'"},
        {"--passes gvn -- -mtriple=nonsense", "unrecognized architecture"},
        {"--passes gvn -- -instcombine", "refuses"},
        {"--passes gvn -- -disable-output", "prints no IR"},
        {"--passes gvn --plugin missing.so", "cannot load the plugin missing.so"},
        {"--passes gvn --plugin a.ll", "cannot load the plugin a.ll"},
    };
    write_file("a.ll", ADDS_ZERO("f"));
    for (size_t i = 0; i < G_N_ELEMENTS(RELEASES); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(CALLS); j++) {
            g_auto(Invocation) run =
                invoke("assay run --opt %s a.ll a.ll %s", RELEASES[i], CALLS[j].arguments);
            assert_refused(&run, CALLS[j].cause);
        }
    }
}

static void refusal_that_needs_a_loop_is_no_crash(void **state G_GNUC_UNUSED) {
    write_file("a.ll", "define void @f() {\n  br label %loop\nloop:\n  br label %loop\n}\n");
    g_auto(Invocation) run = invoke("assay run --opt opt-22 --passes 'loop(licm)' a.ll");
    assert_refused(&run, "requires MemorySSA");
}

static void bad_file_hides_no_other(void **state G_GNUC_UNUSED) {
    write_file("syntax.ll", "define i8 @f(");
    write_file("broken.ll", USE_BEFORE_DEFINITION("f"));
    write_file("good.ll", ADDS_ZERO("f"));
    for (size_t i = 0; i < G_N_ELEMENTS(RELEASES); i++) {
        g_auto(Invocation) run =
            invoke("assay run --json --opt %s --passes gvn syntax.ll broken.ll missing.ll good.ll",
                   RELEASES[i]);
        assert_results(&run, 2, "f:proved");
        assert_contains(run.err, "assay: syntax.ll:1:");
        assert_contains(run.err, "assay: broken.ll: error: Instruction does not dominate");
        assert_contains(run.err, "assay: cannot read missing.ll");
    }
}

static void takes_bitcode_standard_input_and_odd_names(void **state G_GNUC_UNUSED) {
    write_file("-o $(x) 'y'.ll", ADDS_ZERO("f"));
    g_auto(Invocation) run = invoke("opt-22 ./-o* | assay run --json --passes gvn - ./-o*");
    assert_results(&run, 0, "f:proved f:proved");
    g_auto(Invocation) again = invoke("%s", field(&run, 1, "command"));
    assert_contains(again.out, "ret i8 %x");
}

static void lost_definition_is_refuted(void **state G_GNUC_UNUSED) {
    write_file("a.ll", IDENTITY("f") "define internal void @unused() {\n  ret void\n}\n");
    g_auto(Invocation) kept = invoke("assay run --passes globaldce a.ll");
    assert_contains(kept.out, "Summary: 1 unchanged, 1 unpaired\n");
    assert_int_equal(kept.code, 0);
    g_auto(Invocation) lost = invoke("assay run --json --passes internalize,globaldce a.ll");
    assert_results(&lost, 1, "f:refuted");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(checks_changed_functions_and_counts_the_rest),
        SCRATCH_TEST(reading_alone_changes_nothing),
        SCRATCH_TEST(instcombine_need_not_reach_a_fixpoint),
        SCRATCH_TEST(takes_the_newest_opt_on_the_path),
        SCRATCH_TEST(release_of_the_optimiser_sets_the_semantics),
        SCRATCH_TEST(refusal_is_one_line_for_all_files),
        SCRATCH_TEST(refusal_that_needs_a_loop_is_no_crash),
        SCRATCH_TEST(bad_file_hides_no_other),
        SCRATCH_TEST(takes_bitcode_standard_input_and_odd_names),
        SCRATCH_TEST(lost_definition_is_refuted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
