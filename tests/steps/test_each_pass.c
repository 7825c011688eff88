// run --each-pass, with the step plugin and with LLVM's own dumps.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#include <string.h>

#define RUN "assay run --json --each-pass "
#define TWO_FOLDS(name) FUNCTION(name, "  %y = add i8 %x, 0\n  %z = mul i8 %y, 4\n  ret i8 %z\n")

static const char *const WAYS[] = {"--opt opt-22", "--opt opt-22 --step-plugin none"};

// All records, written as "pass:function:verdict".
static void assert_steps(const Invocation *run, int code, const char *expected) {
    g_autoptr(GString) found = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(run->records); i++) {
        const char *function =
            json_string_value(json_object_get(json_array_get(run->records, i), "function"));
        g_string_append_printf(found, "%s%s:%s:%s", i ? " " : "", field(run, i, "pass"),
                               function ? function : "-", field(run, i, "verdict"));
    }
    if (strcmp(found->str, expected) != 0 || run->code != code)
        fail_msg("exit %d with \"%s\"\n%s", run->code, found->str, run->err);
}

static void every_release_gives_the_same_steps(void **state G_GNUC_UNUSED) {
    static const char *const ALL_WAYS[] = {"--opt opt-22", "--opt opt-22 --step-plugin none",
                                           "--opt opt-19", "--opt opt-16", "--opt opt-13"};
    write_file("a.ll", TWO_FOLDS("f") IDENTITY("g") ADDS_ZERO("h"));
    for (size_t i = 0; i < G_N_ELEMENTS(ALL_WAYS); i++) {
        g_auto(Invocation) run =
            invoke(RUN "%s --passes instsimplify,dce,instcombine a.ll", ALL_WAYS[i]);
        assert_steps(&run, 0, "instsimplify:f:proved instcombine:f:proved instsimplify:h:proved");
        assert_string_equal(field(&run, 1, "pipeline"), "instsimplify,dce,instcombine");
        assert_int_equal(
            json_integer_value(json_object_get(json_array_get(run.records, 2), "step")), 3);
        assert_contains(run.err, "By pass:\n  instcombine   1 proved\n  instsimplify  2 proved\n");
    }
}

static void fault_is_laid_on_its_step_and_can_be_saved(void **state G_GNUC_UNUSED) {
    write_file("a.ll", TWO_FOLDS("f"));
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        g_auto(Invocation) run =
            invoke(RUN "%s --plugin '%s' --passes instcombine,miscompile --save s a.ll", WAYS[i],
                   FAULTY_PASSES);
        assert_results(&run, 1, "f:proved f:refuted");
        assert_contains(field(&run, 1, "pass"), "Saboteur");
        g_auto(Invocation) again = invoke("assay check --json %s", field(&run, 1, "saved"));
        assert_results(&again, 1, "f:refuted");
    }
}

static void steps_before_a_crash_are_checked(void **state G_GNUC_UNUSED) {
    write_file("a.ll", TWO_FOLDS("f"));
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        g_auto(Invocation) run =
            invoke(RUN "%s --plugin '%s' --no-blame --passes instcombine,die a.ll", WAYS[i],
                   FAULTY_PASSES);
        assert_steps(&run, 1, "instcombine:f:proved instcombine,die:-:crashed");
    }
}

static void passes_can_be_chosen(void **state G_GNUC_UNUSED) {
    static const char *const CASES[][2] = {
        {"--only-pass InstCombinePass", "instcombine:f:proved"},
        {"--skip-pass gvn,instcombine", "instsimplify:f:proved instsimplify:h:proved"},
        {"--function h", "instsimplify:h:proved"}};
    write_file("a.ll", TWO_FOLDS("f") ADDS_ZERO("h"));
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Invocation) run =
            invoke(RUN "%s --passes instsimplify,instcombine a.ll", CASES[i][0]);
        assert_steps(&run, 0, CASES[i][1]);
    }
    g_auto(Invocation) none = invoke(RUN "--only-pass instcombin --passes instcombine a.ll");
    assert_refused(&none, "chosen passes");
    g_auto(Invocation) unchanged = invoke(RUN "--passes dce a.ll");
    assert_steps(&unchanged, 0, "");
    assert_contains(unchanged.err, "2 unchanged");
}

static void instrumentation_is_skipped_and_counted(void **state G_GNUC_UNUSED) {
    write_file("a.ll", "define i8 @f(ptr %p) sanitize_thread nounwind {\n  %x = load i8, ptr %p\n"
                       "  %y = mul i8 %x, 1\n  ret i8 %y\n}\n");
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        g_auto(Invocation) run = invoke(RUN "%s --passes instsimplify,tsan a.ll", WAYS[i]);
        assert_steps(&run, 0, "instsimplify:f:proved");
        assert_contains(run.err, "1 proved, 1 skipped");
    }
}

static const char CALLS[] =
    "@flag = internal global i8 7\n"
    "define internal i8 @leaf(ptr %p, i8 %dead, i8 %same) {\n  %v = load i8, ptr %p\n"
    "  %f = load i8, ptr @flag\n  %s = add i8 %v, %same\n  %t = add i8 %s, %f\n  ret i8 %t\n}\n"
    "define internal i8 @middle(ptr %p) {\n  %r = call i8 @leaf(ptr %p, i8 1, i8 2)\n  ret i8 "
    "%r\n}\n"
    "define i8 @top(ptr %p) {\n  %r = call i8 @middle(ptr %p)\n  ret i8 %r\n}\n";

static void passes_that_cross_functions_raise_no_alarm(void **state G_GNUC_UNUSED) {
    static const char *const PASSES[] = {"inline", "argpromotion", "deadargelim",
                                         "ipsccp", "globalopt",    "function-attrs"};
    write_file("a.ll", CALLS);
    for (size_t i = 0; i < G_N_ELEMENTS(PASSES) * G_N_ELEMENTS(WAYS); i++) {
        const char *pass = PASSES[i / G_N_ELEMENTS(WAYS)];
        g_auto(Invocation) run = invoke(RUN "%s --allow unsupported --passes %s a.ll",
                                        WAYS[i % G_N_ELEMENTS(WAYS)], pass);
        assert_int_equal(run.code, 0);
        assert_true(json_array_size(run.records) > 0);
        for (size_t j = 0; j < json_array_size(run.records); j++)
            if (strcmp(field(&run, j, "verdict"), "proved") != 0)
                assert_string_equal(field(&run, j, "construct"), pass);
    }
}

static void whole_pipelines_that_cross_functions_raise_none_either(void **state G_GNUC_UNUSED) {
    static const char *const PASSES[] = {"argpromotion", "deadargelim", "ipsccp", "globalopt"};
    write_file("a.ll", CALLS);
    for (size_t i = 0; i < G_N_ELEMENTS(PASSES); i++) {
        g_auto(Invocation) run =
            invoke("assay run --json --function leaf --passes %s a.ll", PASSES[i]);
        assert_results(&run, 0, "leaf:proved");
    }
    write_file("a.ll", "define internal i8 @f(i8 %x) {\n  %y = shl i8 %x, 1\n  ret i8 %y\n}\n@p = "
                       "global ptr @f\n");
    g_auto(Invocation) wrong =
        invoke("assay run --json --plugin '%s' --passes 'ipsccp,function(miscompile)' a.ll",
               FAULTY_PASSES);
    assert_results(&wrong, 1, "f:refuted");
}

static void function_that_the_inliner_empties_has_no_record(void **state G_GNUC_UNUSED) {
    write_file("a.ll", CALLS);
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        g_auto(Invocation) run = invoke(RUN "%s --passes inline a.ll", WAYS[i]);
        assert_int_equal(json_array_size(run.records), 2);
        assert_string_equal(field(&run, 0, "function"), "middle");
        assert_string_equal(field(&run, 1, "function"), "top");
    }
}

#define AROUND(name, middle)                                                                       \
    "define i8 @" name "(ptr %p) {\n  store i8 1, ptr @g\n" middle                                 \
    "  %v = load i8, ptr @g\n  ret i8 %v\n}\n"

static void knowledge_of_private_variables_raises_no_alarm(void **state G_GNUC_UNUSED) {
    write_file(
        "a.ll",
        "@g = internal global i8 0\ndeclare void @leaf() nocallback nosync nounwind\n"
        "declare ptr @find() memory(none) nounwind willreturn\n" AROUND("given",
                                                                        "  store i8 2, ptr %p\n")
            AROUND("loaded", "  %q = load ptr, ptr %p\n  store i8 2, ptr %q\n")
                AROUND("returned", "  %q = call ptr @find()\n  store i8 2, ptr %q\n") AROUND(
                    "written",
                    "  call void @leaf()\n") "define void @read() {\n  store i8 1, ptr @g\n  call "
                                             "void @leaf()\n  store i8 2, ptr @g\n  ret void\n}\n");
    for (int each_pass = 0; each_pass < 2; each_pass++) {
        g_auto(Invocation) run = invoke("assay run --json %s --allow unsupported --passes "
                                        "'require<globals-aa>,function(gvn,dse)' a.ll",
                                        each_pass ? "--each-pass" : "--no-blame");
        assert_int_equal(run.code, 0);
        assert_true(json_array_size(run.records) >= 4);
    }
    write_file(
        "log",
        "*** IR Dump At Start ***\n; ModuleID = 'm'\n@g = internal global i8 0\n@out = global ptr "
        "@g\n" AROUND(
            "f", "  store i8 2, ptr %p\n") "*** IR Dump After GVNPass on f ***\n; ModuleID = "
                                           "'m'\n@g = internal global i8 0\n@out = global ptr @g\n"
                                           "define i8 @f(ptr %p) {\n  store i8 1, ptr @g\n  store "
                                           "i8 2, ptr %p\n  ret i8 1\n}\n");
    g_auto(Invocation) given_away = invoke("assay check --json --dumps log");
    assert_results(&given_away, 1, "f:refuted");
}

static void plugin_prints_only_what_a_step_needs(void **state G_GNUC_UNUSED) {
    write_file("a.ll", CALLS);
    static const char LAST_BEFORE[] =
        "opt-22 -load-pass-plugin '%s' -passes=%s a.ll -disable-output 2>&1 | "
        "sed -n '/Before %s on (*%s/,/After/p'";
    g_auto(Invocation) inlined = invoke(LAST_BEFORE, STEP_PLUGIN, "inline", "inline", "middle");
    assert_contains(inlined.out, "%t = add i8 %s, %f");
    assert_null(strstr(inlined.out, "@top"));
    g_auto(Invocation) marked =
        invoke(LAST_BEFORE, STEP_PLUGIN, "tailcallelim", "tailcallelim", "top");
    assert_contains(marked.out, "define internal i8 @middle(");
    assert_null(strstr(marked.out, "@leaf"));
}

static void plugin_copes_with_every_kind_of_global(void **state G_GNUC_UNUSED) {
    write_file(
        "a.ll",
        "@0 = private constant i8 1\n@1 = private constant ptr @2\n@2 = private constant i8 3\n"
        "@labels = constant ptr blockaddress(@jumps, %there)\n@other = alias i8, ptr @0\n"
        "define void @jumps() {\n  br label %there\nthere:\n  ret void\n}\n"
        "declare void @use(ptr, ptr)\n"
        "define i8 @f(ptr %g) {\n  %p = load ptr, ptr @1\n  %v = load i8, ptr %p\n"
        "  call void %g(), !callees !{ptr @h}\n  ret i8 %v\n}\n"
        "define void @h() {\n  %dead = add i8 1, 1\n  call void @use(ptr @labels, ptr @other)\n  "
        "ret void\n}\n");
    g_auto(Invocation) ours =
        invoke("assay run --each-pass --passes instsimplify a.ll | grep -v line");
    g_auto(Invocation) stock = invoke(
        "assay run --each-pass --step-plugin none --passes instsimplify a.ll | grep -v line");
    assert_string_equal(ours.err, "");
    assert_string_equal(ours.out, stock.out);
    assert_contains(ours.out, "Summary");
}

// The first step can be refuted only by factoring the product of two primes of 64 bits.
static const char HARD_THEN_EASY[] =
    "*** IR Dump At Start ***\n; ModuleID = 'm'\n"
    "define i1 @hard(i64 %a, i64 %b) {\n  %x = zext i64 %a to i128\n  %y = zext i64 %b to i128\n"
    "  %p = mul i128 %x, %y\n  %found = icmp eq i128 %p, 157191332062727289680004417331331457451\n"
    "  ret i1 %found\n}\n" ADDS_ZERO(
        "easy") "*** IR Dump After GVNPass on hard ***\n; ModuleID = 'm'\n"
                "define i1 @hard(i64 %a, i64 %b) {\n  ret i1 false\n}\n" ADDS_ZERO(
                    "easy") "*** IR Dump After GVNPass on easy ***\n; ModuleID = 'm'\n"
                            "define i1 @hard(i64 %a, i64 %b) {\n  ret i1 false\n}\n" IDENTITY(
                                "easy");

static void hard_step_is_tried_again_at_the_end(void **state G_GNUC_UNUSED) {
    write_file("log", HARD_THEN_EASY);
    g_auto(Invocation) ample =
        invoke("assay check --json --dumps --timeout 2 --budget 1000 --cache c log");
    assert_steps(&ample, 3, "gvn:easy:proved gvn:hard:unknown");
    assert_contains(ample.err, "3 decided");
    g_auto(Invocation) spent =
        invoke("assay check --json --dumps --timeout 2 --budget 0.001 --cache d log");
    assert_steps(&spent, 3, "gvn:easy:proved gvn:hard:unknown");
    assert_contains(spent.err, "2 decided");
}

static void faults_found_in_real_programs_are_refuted(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        invoke("assay run --json --opt opt-22 --each-pass --passes instcombine '%s' '%s'",
               ASSAY_SOURCE_DIR "/examples/found/dropped-undef-store.ll",
               ASSAY_SOURCE_DIR "/examples/found/wide-copy.ll");
    assert_steps(&run, 1, "instcombine:clear:refuted instcombine:copy:refuted");
    g_auto(Invocation) split =
        invoke("assay run --json --opt opt-22 --each-pass --passes sroa '%s'",
               ASSAY_SOURCE_DIR "/examples/found/wide-copy.ll");
    assert_steps(&split, 1, "sroa:copy:refuted");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_release_gives_the_same_steps),
        SCRATCH_TEST(fault_is_laid_on_its_step_and_can_be_saved),
        SCRATCH_TEST(steps_before_a_crash_are_checked),
        SCRATCH_TEST(passes_can_be_chosen),
        SCRATCH_TEST(instrumentation_is_skipped_and_counted),
        SCRATCH_TEST(passes_that_cross_functions_raise_no_alarm),
        SCRATCH_TEST(whole_pipelines_that_cross_functions_raise_none_either),
        SCRATCH_TEST(function_that_the_inliner_empties_has_no_record),
        SCRATCH_TEST(knowledge_of_private_variables_raises_no_alarm),
        SCRATCH_TEST(plugin_prints_only_what_a_step_needs),
        SCRATCH_TEST(plugin_copes_with_every_kind_of_global),
        SCRATCH_TEST(hard_step_is_tried_again_at_the_end),
        SCRATCH_TEST(faults_found_in_real_programs_are_refuted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
