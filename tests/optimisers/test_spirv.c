// Shaders with the real spirv-opt and glslangValidator.
#include "tests/optimisers/support.h"

static void known_cases_get_their_verdicts(void **state G_GNUC_UNUSED) {
    static const char *const CASES[][2] = {{"shaders/ccp-smod-large.comp", "refuted"},
                                           {"shaders/negate-into-sdiv-min.comp", "refuted"},
                                           {"shaders/ssa-rewrite-nested-phi.comp", "refuted"},
                                           {"shaders/alpha-cutout.frag", "proved"},
                                           {"shaders/last-exit-removed.frag", "proved"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Invocation) run = run_as_header_says("spirv-opt", CASES[i][0]);
        assert_string_equal(field(&run, 0, "verdict"), CASES[i][1]);
    }
}

static void the_example_is_blamed_and_told_in_its_own_lines(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke("printf '\\357\\273\\277' >a.comp && sed 's/$/\\r/' " PAGE
                                    " >>a.comp && assay run --json --passes=-O --save saved .");
    assert_results(&run, 1, "main:refuted");
    assert_string_equal(nested_text(&run, 0, "blame.pass"), "simplify-instructions");
    assert_int_equal(json_array_size(nested(&run, 0, "blame.setup")), 1);
    assert_string_equal(nested_text(&run, 0, "counterexample.cause.origin.file"), "./a.comp");
    assert_string_equal(nested_text(&run, 0, "counterexample.cause.origin.text"),
                        "page = -quotient;");
    g_auto(Invocation) again = invoke("assay check --json saved/*.spvasm");
    assert_results(&again, 1, "main:refuted");
}

static void a_load_that_leaves_its_loop_is_found(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        invoke("assay run --json --passes ssa-rewrite,loop-invariant-code-motion " ASSAY_SOURCE_DIR
               "/examples/shaders/hoisted-load.comp");
    assert_results(&run, 1, "main:refuted");
    assert_string_equal(nested_text(&run, 0, "blame.pass"), "loop-invariant-code-motion");
    assert_non_null(strstr(nested_text(&run, 0, "counterexample.source"), "`total`"));
}

static void every_form_is_read_and_replayed(void **state G_GNUC_UNUSED) {
    static const char *const FILES[] = {"a.comp", "a.spv", "a.spvasm", "bare.spvasm"};
    g_auto(Invocation) made = invoke("cp " PAGE " a.comp && glslangValidator -V a.comp -o a.spv && "
                                     "spirv-dis a.spv -o a.spvasm && "
                                     "spirv-dis --no-header a.spv -o bare.spvasm");
    assert_int_equal(made.code, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_auto(Invocation) run = invoke("assay run --json --no-blame --passes "
                                        "ssa-rewrite,simplify-instructions %s",
                                        FILES[i]);
        assert_results(&run, 1, "main:refuted");
        g_auto(Invocation) pair =
            invoke("%s | assay check --json %s -", field(&run, 0, "command"), FILES[i]);
        assert_results(&pair, 1, "main:refuted");
        g_auto(Invocation) replay =
            invoke("%s", nested_text(&run, 0, "counterexample.replay.target"));
        assert_int_equal(replay.code, 0);
    }
}

static void each_step_is_checked(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke("assay run --json --each-pass --passes "
                                    "'--ssa-rewrite --simplify-instructions' " PAGE);
    assert_results(&run, 1, "main:proved main:refuted");
    assert_string_equal(field(&run, 1, "pass"), "simplify-instructions");
}

static void wrong_calls_are_refused(void **state G_GNUC_UNUSED) {
    static const char *const CASES[][2] = {
        {"run --passes no-such " PAGE, "Unknown flag '--no-such'"},
        {"run --passes ccp " PAGE " -- --ssa-rewrite", "name passes with --passes"},
        {"run --passes ccp --plugin a.so " PAGE, "spirv-opt loads no plugins"},
        {"run --passes ccp - <" PAGE, "must end in .vert, .frag or .comp"},
        {"run --run-lines " PAGE, "--run-lines is not for SPIR-V"},
        {"exec bad.frag", "bad.frag:2: error: 'y' : undeclared identifier"},
        {"hunt --passes ccp " PAGE, "hunt takes only LLVM IR"}};
    write_file("bad.frag", "#version 450\nvoid main() { y = 1; }\n");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Invocation) run = invoke("assay %s", CASES[i][0]);
        assert_refused(&run, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(known_cases_get_their_verdicts),
        SCRATCH_TEST(the_example_is_blamed_and_told_in_its_own_lines),
        SCRATCH_TEST(a_load_that_leaves_its_loop_is_found),
        SCRATCH_TEST(every_form_is_read_and_replayed),
        SCRATCH_TEST(each_step_is_checked),
        SCRATCH_TEST(wrong_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
