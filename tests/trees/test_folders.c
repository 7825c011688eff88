// run and check over folders, whole and in shards.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#include <unistd.h>

static void write_tree(void) {
    assert_int_equal(g_mkdir_with_parents("t/b c/.git", 0777), 0);
    write_file("t/c.ll", ADDS_ZERO("third"));
    write_file("t/a.ll", ADDS_ZERO("first"));
    write_file("t/b c/z.ll", ADDS_ZERO("second"));
    write_file("t/b c/.git/hidden.ll", "not IR");
    write_file("t/notes.txt", "not IR");
    assert_int_equal(symlink("..", "t/b c/up"), 0);
}

static void folder_is_walked_in_order(void **state G_GNUC_UNUSED) {
    write_tree();
    g_auto(Invocation) run = invoke("mkfifo t/pipe.ll; assay run --json --passes gvn t/");
    assert_results(&run, 0, "first:proved second:proved third:proved");
    assert_string_equal(field(&run, 1, "file"), "t/b c/z.ll");
}

static void folder_without_ir_is_refused(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke("mkdir t; assay run --passes gvn --shard 1/2 t");
    assert_refused(&run, "no file of IR in t");
}

static void bad_file_costs_only_itself(void **state G_GNUC_UNUSED) {
    write_tree();
    write_file("t/b.ll", "define i8 @");
    g_auto(Invocation) run = invoke("ln -s gone t/bb.ll; assay run --json --passes gvn t");
    assert_results(&run, 2, "first:proved second:proved third:proved");
    assert_contains(run.err, "t/b.ll:1:");
    assert_contains(run.err, "cannot read t/bb.ll");
}

static void two_folders_pair_by_relative_path(void **state G_GNUC_UNUSED) {
    write_tree();
    assert_int_equal(g_mkdir_with_parents("u/b c", 0777), 0);
    write_file("u/a.ll", IDENTITY("first"));
    write_file("u/b c/z.ll", ADDS_ONE("second"));
    write_file("u/new.ll", IDENTITY("fourth"));
    g_auto(Invocation) run = invoke("assay check --json t u");
    assert_results(&run, 1, "first:proved second:refuted");
    assert_string_equal(field(&run, 1, "target_file"), "u/b c/z.ll");
    assert_contains(run.err, "cannot read u/c.ll");
    assert_contains(run.err, "unpaired: u/new.ll");
    g_auto(Invocation) part = invoke("assay check --json --shard 2/3 t u");
    assert_results(&part, 1, "second:refuted");
}

static void shards_are_disjoint_and_may_be_empty(void **state G_GNUC_UNUSED) {
    static const char *const EXPECTED[][2] = {
        {"1/2", "first:proved third:proved"}, {"2/2", "second:proved"}, {"4/4", ""}};
    write_tree();
    for (size_t i = 0; i < G_N_ELEMENTS(EXPECTED); i++) {
        g_auto(Invocation) run =
            invoke("assay run --json --passes gvn --shard %s t", EXPECTED[i][0]);
        assert_results(&run, 0, EXPECTED[i][1]);
    }
    g_auto(Invocation) wrong = invoke("assay run --passes gvn --shard 0/2 t");
    assert_refused(&wrong, "K from 1 to N");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(folder_is_walked_in_order),
        SCRATCH_TEST(folder_without_ir_is_refused),
        SCRATCH_TEST(bad_file_costs_only_itself),
        SCRATCH_TEST(two_folders_pair_by_relative_path),
        SCRATCH_TEST(shards_are_disjoint_and_may_be_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
