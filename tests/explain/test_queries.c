// --dump-smt, --stats, and what an undecided check says.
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

static void stats_count_queries_and_methods(void **state G_GNUC_UNUSED) {
    write_file("pair.ll", "define i8 @src(i8 noundef %a) {\n"
                          "  %r = mul i8 %a, %a\n"
                          "  %bit = and i8 %r, 2\n"
                          "  ret i8 %bit\n"
                          "}\n"
                          "define i8 @tgt(i8 noundef %a) {\n"
                          "  ret i8 0\n"
                          "}\n");
    g_auto(Invocation) text = invoke("assay check --stats pair.ll");
    assert_contains(text.out, "the rung that decided is `solve`.\n");
    assert_contains(text.out, "\n    refinement            1      0      0 ");
    assert_contains(text.out, "\n    search                1      0      0 ");
    g_auto(Invocation) json = invoke("assay check --stats --json pair.ll");
    assert_contains(json.out, "\"refinement\": {\"unsat\": 1, \"sat\": 0, \"open\": 0, ");
    g_auto(Invocation) plain = invoke("assay check --json pair.ll");
    assert_null(strstr(plain.out, "\"stats\""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(queries_are_written_by_name),
        SCRATCH_TEST(stats_count_queries_and_methods),
        SCRATCH_TEST(folder_that_cannot_be_made_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
