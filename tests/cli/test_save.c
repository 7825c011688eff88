// --save, and assay check on what it wrote.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#include <string.h>

static void saved_step_needs_no_optimiser(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke("assay run --json --opt opt-19 --passes gvn --save a/b - <'%s'",
                                    ASSAY_SOURCE_DIR "/tests/cli/known/gvn-merges-call-range.ll");
    const char *saved = field(&run, 0, "saved");
    g_auto(Invocation) file = invoke("cat %s", saved);
    assert_contains(file.out, "--llvm=19");
    assert_contains(file.out, field(&run, 0, "command"));
    assert_contains(file.out, "%v = 0");
    g_auto(Invocation) again = invoke("PATH= assay check --json %s", saved);
    assert_results(&again, 1, "weight:refuted");
    assert_string_equal(field(&again, 0, "reason"), field(&run, 0, "reason"));

    const json_t *example = json_object_get(json_array_get(again.records, 0), "counterexample");
    const json_t *replay = json_object_get(example, "replay");
    g_auto(Invocation) source = invoke("%s", json_string_value(json_object_get(replay, "source")));
    assert_contains(source.out, "returns i8 0");
    g_auto(Invocation) target = invoke("%s", json_string_value(json_object_get(replay, "target")));
    assert_contains(target.out, "returns i8 poison");
}

static void each_record_but_a_proof_gets_a_file(void **state G_GNUC_UNUSED) {
    write_file("a.ll", IDENTITY("right") IDENTITY("\"../it's\\0Awrong\"") IDENTITY("odd")
                           IDENTITY("broken") "@limit = global i8 1");
    write_file("b.ll", "\xEF\xBB\xBF" ADDS_ZERO("right") ADDS_ONE("\"../it's\\0Awrong\"")
                           UNKNOWN_INSTRUCTION("odd")
                               USE_BEFORE_DEFINITION("broken") "@limit = global i8 2");
    g_auto(Invocation) run = invoke("assay check --json --save out a.ll b.ll");
    assert_results(&run, 1,
                   "-:refuted right:proved ../it's\nwrong:refuted odd:unsupported broken:invalid");
    g_auto(Invocation) count = invoke("assay check --save out a.ll b.ll >log; ls out | wc -l");
    assert_string_equal(count.out, "4\n");
    for (size_t i = 0; i < json_array_size(run.records); i++) {
        if (strcmp(field(&run, i, "verdict"), "proved") == 0)
            continue;
        g_auto(Invocation) again = invoke("assay check --json %s", field(&run, i, "saved"));
        assert_int_equal(json_array_size(again.records), 1);
        assert_string_equal(field(&again, 0, "message"), field(&run, i, "message"));
    }
}

static void lines_count_in_the_saved_file(void **state G_GNUC_UNUSED) {
    write_file("a.ll", IDENTITY("f"));
    write_file("b.ll", UNKNOWN_INSTRUCTION("f"));
    g_auto(Invocation) run = invoke("assay check --save out a.ll b.ll >log; "
                                    "sed 's/$/\\r/' out/* >crlf.ll; assay check --json crlf.ll");
    g_auto(Invocation) line =
        invoke("sed -n %lldp crlf.ll",
               json_integer_value(json_object_get(json_array_get(run.records, 0), "line")));
    assert_contains(line.out, "%y = frobnicate");
}

static void saved_options_yield_to_given_ones(void **state G_GNUC_UNUSED) {
    write_file("a.ll", FUNCTION("src", "  %y = mul i8 %x, 2\n  ret i8 %y\n")
                           FUNCTION("tgt", "  %y = add i8 %x, %x\n  ret i8 %y\n"));
    g_auto(Invocation) saved = invoke("assay check --save out a.ll >log; assay check --json out/*");
    assert_results(&saved, 1, "src:refuted");
    g_auto(Invocation) given = invoke("assay check --json --undef none out/*");
    assert_results(&given, 0, "src:proved");
    g_auto(Invocation) edited = invoke("sed s/=arguments/=none/ out/* | assay check --json -");
    assert_results(&edited, 0, "src:proved");
    g_auto(Invocation) damaged = invoke("sed s/=arguments/=some/ out/* | assay check -");
    assert_refused(&damaged, "in its options: --undef takes");
}

static void faults_of_the_optimiser_are_saved(void **state G_GNUC_UNUSED) {
    write_file("a.ll", ADDS_ONE("victim"));
    g_auto(Invocation) invalid = invoke("assay run --opt %s --passes malformed-subtly --save one "
                                        "a.ll >log; assay check --json one/*",
                                        FAKE_OPT);
    assert_results(&invalid, 1, "victim:proved -:invalid");
    g_auto(Invocation) crash = invoke(
        "assay run --opt %s --passes crash --save two a.ll >log; assay check two/*", FAKE_OPT);
    assert_refused(&crash, "-passes=crash");
}

static void folder_that_cannot_be_made_is_refused(void **state G_GNUC_UNUSED) {
    write_file("a.ll", IDENTITY("src") ADDS_ONE("tgt"));
    g_auto(Invocation) run = invoke("assay check --save a.ll/out a.ll");
    assert_refused(&run, "--save: cannot make a.ll/out");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(saved_step_needs_no_optimiser),
        SCRATCH_TEST(each_record_but_a_proof_gets_a_file),
        SCRATCH_TEST(lines_count_in_the_saved_file),
        SCRATCH_TEST(saved_options_yield_to_given_ones),
        SCRATCH_TEST(faults_of_the_optimiser_are_saved),
        SCRATCH_TEST(folder_that_cannot_be_made_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
