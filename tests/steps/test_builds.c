// What the real clang did: its dumps in each form, and compile_commands.json.
#include "tests/support/invocation.h"

#define CHOSEN " --only-pass sroa,instcombine "
#define TO_FOLDER                                                                                  \
    "-mllvm -print-after-all -mllvm -print-module-scope -mllvm -ir-dump-directory=d 2>rest"
#define CLANG "clang-22 -O2 -c a.c "

static const char PROGRAM[] = "#warning noise\nunsigned f(unsigned x) { return x * FACTOR; }\n";

static void assert_both_steps(const Invocation *run) {
    assert_results(run, 0, "f:proved f:proved");
    assert_string_equal(field(run, 0, "pass"), "sroa");
    assert_string_equal(field(run, 1, "pass"), "instcombine");
}

static void every_form_of_dumps_is_read(void **state G_GNUC_UNUSED) {
    static const char *const FORMS[] = {
        "-g -mllvm -print-changed -mllvm -print-module-scope -Rpass=. 2>d",
        "-mllvm -print-after-all -mllvm -print-module-scope 2>d", TO_FOLDER,
        ("-mllvm -print-before-all " TO_FOLDER)};
    write_file("a.c", PROGRAM);
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        g_auto(Invocation) run = invoke(
            "rm -rf d; " CLANG "-DFACTOR=8 %s; assay check --json --dumps d" CHOSEN, FORMS[i]);
        assert_both_steps(&run);
    }
}

static void plugin_records_a_real_build_and_leaves_it_alone(void **state G_GNUC_UNUSED) {
    write_file("a.c", PROGRAM);
    g_auto(Invocation) run = invoke(CLANG "-g -DFACTOR=8 -o plain.o && ASSAY_STEPS=d " CLANG
                                          "-g -DFACTOR=8 -fpass-plugin='%s' && cmp a.o plain.o && "
                                          "assay check --json --dumps d" CHOSEN,
                                    STEP_PLUGIN);
    assert_both_steps(&run);
    assert_string_equal(field(&run, 0, "file"), "d/a.c.steps");
    g_auto(Invocation) piped = invoke("cat d/a.c.steps | assay check --json --dumps -" CHOSEN);
    assert_both_steps(&piped);
}

static void useless_dumps_do_not_pass(void **state G_GNUC_UNUSED) {
    static const char *const CASES[][2] = {
        {CLANG "-DFACTOR=8 -mllvm -print-changed 2>d", "add -print-module-scope"},
        {CLANG
         "-DFACTOR=8 -mllvm -print-changed -mllvm -print-module-scope 2>&1 | sed '/ shl /q' >d",
         "in the middle of a dump"},
        {"echo hello >d", "no step"},
        {"rm d", "cannot read d"}};
    write_file("a.c", PROGRAM);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Invocation) run = invoke("%s; assay check --dumps d", CASES[i][0]);
        assert_int_equal(run.code, 2);
        assert_contains(run.err, CASES[i][1]);
    }
}

static void write_build(const char *more) {
    assert_int_equal(g_mkdir_with_parents("my build", 0777), 0);
    write_file("a.c", PROGRAM);
    g_autofree char *database = g_strdup_printf(
        "[{\"directory\": \".\", \"file\": \"../a.c\", \"command\": \"ccache clang-22 -O2 -Werror "
        "'-DFACTOR=(4 + 4)' -MD -MT a.o -MF a.d -o a.o -c ../a.c\"}%s]",
        more);
    write_file("my build/compile_commands.json", database);
}

static void compile_commands_are_repeated_without_writing(void **state G_GNUC_UNUSED) {
    static const char *const WAYS[] = {"", "--step-plugin none",
                                       "--each-pass --passes sroa,instcombine"};
    write_build("");
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        g_auto(Invocation) run =
            invoke("assay run --json %s 'my build/compile_commands.json'" CHOSEN, WAYS[i]);
        assert_both_steps(&run);
        assert_string_equal(field(&run, 0, "file"), "a.c");
    }
    g_auto(Invocation) whole =
        invoke("assay run --json --passes sroa,instcombine 'my build/compile_commands.json'");
    assert_results(&whole, 0, "f:proved");
    g_auto(Invocation) again = invoke("%s", field(&whole, 0, "command"));
    assert_contains(again.out, "shl i32");
    g_auto(Invocation) left = invoke("ls 'my build'");
    assert_string_equal(left.out, "compile_commands.json\n");
}

static void bad_entries_cost_only_themselves(void **state G_GNUC_UNUSED) {
    write_file("b.c", "int broken(\n");
    write_file("c.c", "#pragma clang __debug crash\n");
    write_build(
        ", {\"directory\": \"..\", \"file\": \"a.c\", \"arguments\": [\"gcc\", \"a.c\"]}, {},"
        "{\"directory\": \"..\", \"file\": \"b.c\", \"arguments\": [\"clang-22\", \"b.c\"]},"
        "{\"directory\": \"..\", \"file\": \"c.c\", \"arguments\": [\"clang-22\", \"c.c\"]}");
    g_auto(Invocation) run =
        invoke("mkdir tmp; TMPDIR=$PWD/tmp assay run --json 'my build/compile_commands.json'" CHOSEN
               "; code=$?; rmdir tmp && exit $code");
    assert_results(&run, 1, "f:proved f:proved -:crashed");
    assert_contains(run.err, "is not clang");
    assert_contains(run.err, "entry 3 lacks");
    assert_contains(run.err, "does not compile it: b.c:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_form_of_dumps_is_read),
        SCRATCH_TEST(plugin_records_a_real_build_and_leaves_it_alone),
        SCRATCH_TEST(useless_dumps_do_not_pass),
        SCRATCH_TEST(compile_commands_are_repeated_without_writing),
        SCRATCH_TEST(bad_entries_cost_only_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
