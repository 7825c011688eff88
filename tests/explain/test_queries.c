// --dump-smt, and what an undecided check says.
#include "tests/explain/support.h"

// To refute it is to factor a number of 124 bits.
static const char HARD_PAIR[] = "define i1 @src(i64 noundef %a, i64 noundef %b) {\n"
                                "  ret i1 false\n"
                                "}\n"
                                "define i1 @tgt(i64 noundef %a, i64 noundef %b) {\n"
                                "  %x = zext i64 %a to i128\n"
                                "  %y = zext i64 %b to i128\n"
                                "  %p = mul i128 %x, %y\n"
                                "  %r = icmp eq i128 %p, 21267647932558653302378126310941659999\n"
                                "  ret i1 %r\n"
                                "}\n";

static void queries_are_written_by_name(void **state G_GNUC_UNUSED) {
    write_file("pair.ll", HARD_PAIR);
    g_auto(Invocation) run = invoke("assay check --timeout 0.5 --dump-smt out/queries pair.ll");
    assert_int_equal(run.code, 3);
    g_auto(Invocation) dump = invoke("cat out/queries/src-*.001.refinement.smt2");
    assert_contains(dump.out, " is argument.0.0.bits\n");
    assert_contains(dump.out, "bvmul");
    assert_contains(dump.out, "(check-sat)");
}

static void folder_that_cannot_be_made_is_refused(void **state G_GNUC_UNUSED) {
    write_file("pair.ll", HARD_PAIR);
    g_auto(Invocation) run = invoke("assay check --dump-smt pair.ll/queries pair.ll");
    assert_refused(&run, "--dump-smt: cannot make");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(queries_are_written_by_name),
        SCRATCH_TEST(folder_that_cannot_be_made_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
