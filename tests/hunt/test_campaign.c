// A hunt is bounded, goes on where it stopped, and refuses to pass by checking nothing.
#include "tests/support/invocation.h"

#include <string.h>

// An optimiser that is right, and keeps each module that it is given.
#define HUNT "assay hunt --command 'sh right.sh' --timeout 60 "

static void write_inputs(void) {
    write_file("right.sh", "tee \"$(mktemp given.XXXXXX)\" | sed 's/ disjoint / /'\n");
    write_file("a.ll", "define i8 @f(i8 %x, i8 %y) {\n  %r = or i8 %x, %y\n  ret i8 %r\n}\n");
}

static char *take_given(void) {
    g_auto(Invocation) run = invoke("cat given.* | sort | cksum && rm given.*");
    return g_strdup(run.out);
}

static void resumed_hunt_equals_one_run(void **state G_GNUC_UNUSED) {
    write_inputs();
    g_auto(Invocation) whole = invoke(HUNT "--batches 4 --jobs 1 -o whole a.ll");
    g_autofree char *at_once = take_given();
    assert_contains(whole.out, "Mutants in 4 batches: ");
    assert_int_equal(whole.code, 0);
    g_auto(Invocation) start = invoke(HUNT "--batches 1 a.ll");
    assert_contains(start.out, "Mutants in 1 batch: ");
    g_auto(Invocation) rest = invoke(HUNT "--batches 4 --jobs 3 a.ll");
    g_autofree char *in_parts = take_given();
    assert_string_equal(rest.out, whole.out);
    assert_string_equal(in_parts, at_once);
    g_auto(Invocation) other = invoke(HUNT "--batches 4 --seed 2 -o other a.ll");
    assert_int_equal(other.code, 0);
    g_autofree char *other_seed = take_given();
    assert_string_not_equal(other_seed, at_once);
}

static void batch_that_time_cuts_off_is_done_later(void **state G_GNUC_UNUSED) {
    write_inputs();
    g_auto(Invocation) whole = invoke(HUNT "--batches 2 -o whole a.ll");
    g_auto(Invocation) cut = invoke("mv right.sh kept && echo 'sleep 500' >right.sh && " HUNT
                                    "--time 1 --jobs 2 --batches 2 a.ll");
    assert_contains(cut.err, "--time is too short");
    assert_int_equal(cut.code, 2);
    g_auto(Invocation) rest = invoke("mv kept right.sh && " HUNT "--batches 2 a.ll");
    assert_string_equal(rest.out, whole.out);
}

static void folder_serves_one_hunt(void **state G_GNUC_UNUSED) {
    write_inputs();
    g_auto(Invocation) first = invoke(HUNT "--batches 1 a.ll");
    assert_int_equal(first.code, 0);
    g_auto(Invocation) seed = invoke(HUNT "--seed 2 a.ll");
    assert_refused(&seed, "assay-hunt holds a hunt with other --seed");
    g_auto(Invocation) passes = invoke("assay hunt --passes gvn a.ll");
    assert_refused(&passes, "other calls of the optimiser");
    g_auto(Invocation) inputs = invoke("cp a.ll b.ll && " HUNT "a.ll b.ll");
    assert_refused(&inputs, "other inputs");
    write_file("assay-hunt/hunt.json", "{\"schema\": 1, \"findings\": [7]}");
    g_auto(Invocation) damaged = invoke(HUNT "a.ll");
    assert_refused(&damaged, "hunt.json is damaged");
    write_file("right.sh", "[ -e second ] || '" ASSAY_PROGRAM
                           "' hunt --passes gvn -o busy a.ll 2>second\ncat\n");
    g_auto(Invocation) busy = invoke(HUNT "--batches 1 -o busy a.ll 2>&1; cat second");
    assert_contains(busy.out, "another hunt is at work in busy");
}

static void checking_nothing_is_an_error(void **state G_GNUC_UNUSED) {
    write_inputs();
    write_file("bad.ll", "define i8 @f(\n");
    write_file("empty.ll", "declare void @f()\n");
    g_auto(Invocation) barren = invoke("assay hunt --passes gvn bad.ll empty.ll");
    assert_contains(barren.out, "skipped: bad.ll:2:1: error: ");
    assert_contains(barren.out, "skipped: empty.ll: it has no function to mutate");
    assert_int_equal(barren.code, 2);
    g_auto(Invocation) idle = invoke("assay hunt --passes verify --batches 1 -o idle a.ll");
    assert_contains(idle.err, "the passes change none");
    assert_int_equal(idle.code, 2);
}

static void wrong_call_gets_one_line(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *arguments, *cause;
    } CALLS[] = {{"hunt a.ll", "needs a pipeline"},
                 {"hunt --passes gvn", "needs files"},
                 {"hunt --passes gvn -", "needs files"},
                 {"hunt --passes gvn missing.ll", "cannot read missing.ll"},
                 {"hunt --passes gnv a.ll", "refuses the pipeline"},
                 {"hunt --passes gvn --shard 1/2 a.ll", "another --seed"},
                 {"hunt --passes gvn -o a.ll a.ll", "cannot write to a.ll"},
                 {"run --passes gvn --time 5 a.ll", "are for hunt"}};
    write_inputs();
    for (size_t i = 0; i < G_N_ELEMENTS(CALLS); i++) {
        g_auto(Invocation) run = invoke("assay %s", CALLS[i].arguments);
        assert_refused(&run, CALLS[i].cause);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(resumed_hunt_equals_one_run),
        SCRATCH_TEST(batch_that_time_cuts_off_is_done_later),
        SCRATCH_TEST(folder_serves_one_hunt),
        SCRATCH_TEST(checking_nothing_is_an_error),
        SCRATCH_TEST(wrong_call_gets_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
