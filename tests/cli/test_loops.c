// What a user sees of a proof by induction, and of a fault that comes late.
#include "tests/support/invocation.h"

#include <string.h>

#define SUMMING_LOOP(name, term)                                                                   \
    "define i32 @" name "(i32 noundef %n) {\n"                                                     \
    "entry:\n  br label %loop\n"                                                                   \
    "loop:\n"                                                                                      \
    "  %i = phi i32 [ 0, %entry ], [ %next, %loop ]\n"                                             \
    "  %sum = phi i32 [ 5, %entry ], [ %sum.next, %loop ]\n" term                                  \
    "  %sum.next = add i32 %sum, %term\n"                                                          \
    "  %next = add i32 %i, 1\n"                                                                    \
    "  %more = icmp ult i32 %next, %n\n"                                                           \
    "  br i1 %more, label %loop, label %end\n"                                                     \
    "end:\n  ret i32 %sum.next\n}\n"

#define TRIPLE "  %term = mul i32 %i, 3\n"

static void verbose_shows_the_points_and_their_relations(void **state) {
    (void)state;
    write_file("pair.ll", SUMMING_LOOP("src", TRIPLE) SUMMING_LOOP(
                              "tgt", "  %twice = shl i32 %i, 1\n  %term = add i32 %twice, %i\n"));
    g_auto(Invocation) run = invoke("assay check --verbose pair.ll");
    assert_int_equal(run.code, 0);
    assert_contains(run.out, "source at %loop (line 4), target at %loop (line 18), on each lap:");
    assert_contains(run.out, "src.%i is refined by tgt.%i");
    assert_contains(run.out, "src.%sum is refined by tgt.%sum");
    g_auto(Invocation) quiet = invoke("assay check pair.ll");
    assert_contains(quiet.out, "1 proved");
    assert_null(strstr(quiet.out, "on each lap"));
}

static void verbose_says_why_a_deleted_loop_ends(void **state) {
    (void)state;
    write_file("pair.ll",
               SUMMING_LOOP("src", "  %term = mul i32 %i, 0\n") "define i32 @tgt(i32 noundef %n) "
                                                                "{\n  ret i32 5\n}\n");
    g_auto(Invocation) run = invoke("assay check --verbose pair.ll");
    assert_contains(run.out, "source at %loop (line 4), alone, after k laps:");
    assert_contains(run.out, "src.%i = {0,+,1}");
    assert_contains(run.out, "it ends, since each lap lowers");
}

static void headline_says_which_side_spins(void **state) {
    (void)state;
    write_file("spins.ll", "define void @f() {\nentry:\n  br label %on\non:\n  br label %on\n}\n");
    write_file("returns.ll", "define void @f() {\n  ret void\n}\n");
    g_auto(Invocation) hangs = invoke("assay check returns.ll spins.ll");
    assert_contains(hangs.out, "Target does not return where source does");
    g_auto(Invocation) ends = invoke("assay check spins.ll returns.ll");
    assert_contains(ends.out, "Target returns where source does not");
}

static void assert_report_is_about(unsigned iteration) {
    g_autoptr(GString) pair = g_string_new(SUMMING_LOOP("src", TRIPLE) SUMMING_LOOP(
        "tgt", "  %late = icmp eq i32 %i, LATE\n  %triple = mul i32 %i, 3\n"
               "  %term = select i1 %late, i32 0, i32 %triple\n"));
    g_autofree char *late = g_strdup_printf("%u", iteration - 1);
    g_string_replace(pair, "LATE", late, 0);
    write_file("pair.ll", pair->str);
    g_auto(Invocation) run = invoke("assay check --timeout 60 pair.ll");
    assert_int_equal(run.code, 1);
    g_autofree char *input = g_strdup_printf("i32 %%n = %u ", iteration),
                    *step = g_strdup_printf("; true (iteration %u)", iteration),
                    *earlier = g_strdup_printf("(iteration %u)", iteration - 2);
    assert_contains(run.out, input);
    assert_contains(run.out, step);
    assert_null(strstr(run.out, earlier));
    g_auto(GStrv) lines = g_strsplit(run.out, "\n", -1);
    assert_in_range(g_strv_length(lines), 10, 40);
}

static void report_shows_only_the_iteration_that_matters(void **state) {
    (void)state;
    assert_report_is_about(40);
    assert_report_is_about(1000);
}

// It never ends if %a is 7. The flag stops SCEV from simplifying its sums and products.
static void loop_that_may_never_end_is_proved(void **state) {
    (void)state;
    write_file("loop.ll", "define i32 @f(i32 %a, i32 %b) {\n"
                          "entry:\n  br label %loop\n"
                          "loop:\n"
                          "  %x = phi i32 [ 1, %entry ], [ %x.next, %latch ]\n"
                          "  %twin = phi i32 [ 1, %entry ], [ %twin.next, %latch ]\n"
                          "  %step = sub i32 %a, 7\n"
                          "  %x.next = add i32 %x, %step\n"
                          "  %twin.next = add i32 %twin, %step\n"
                          "  %wide = zext i32 %x to i64\n"
                          "  %square = mul i64 %wide, %wide\n"
                          "  %large = icmp ugt i64 %square, 99\n"
                          "  br i1 %large, label %rare, label %latch\n"
                          "rare:\n  br label %latch\n"
                          "latch:\n"

                          "  %more = icmp slt i32 %twin, 90\n"
                          "  br i1 %more, label %loop, label %end\n"
                          "end:\n  ret i32 %b\n}\n");
    g_auto(Invocation) run = invoke("assay run --json --timeout 60 --opt opt-13 --passes indvars "
                                    "loop.ll -- -scalar-evolution-max-arith-depth=0");
    assert_results(&run, 0, "f:proved");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(verbose_shows_the_points_and_their_relations),
        SCRATCH_TEST(verbose_says_why_a_deleted_loop_ends),
        SCRATCH_TEST(headline_says_which_side_spins),
        SCRATCH_TEST(report_shows_only_the_iteration_that_matters),
        SCRATCH_TEST(loop_that_may_never_end_is_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
