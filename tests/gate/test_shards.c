// assay report over shards: whole, missing, cut short and empty.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#define RUN "assay run --passes gvn t"
#define TIMELESS " | sed 's/\"seconds\": [^,}]*/\"seconds\": 0/'"

// Leaves K.jsonl from --results and K.bare from --json. Shard 5 of 5 is empty.
static void run_shards(unsigned count) {
    assert_int_equal(g_mkdir_with_parents("t/b", 0777), 0);
    write_file("t/a.ll", ADDS_ZERO("z") IDENTITY("same") ADDS_ZERO("y"));
    write_file("t/b/x.ll", ADDS_ZERO("x"));
    write_file("t/b-c.ll", ADDS_ZERO("w"));
    write_file("t/c.ll", ADDS_ZERO("v"));
    for (unsigned k = 1; k <= count; k++) {
        g_auto(Invocation) run =
            invoke(RUN " --shard %u/%u --results %u.jsonl --json > %u.bare", k, count, k, k);
        assert_int_equal(run.code, 0);
    }
}

static void assert_lost(const char *line, const char *cause) {
    g_auto(Invocation) run = invoke("%s", line);
    assert_contains(run.err, cause);
    assert_int_equal(run.code, 2);
}

static void merged_shards_equal_one_run(void **state G_GNUC_UNUSED) {
    static const char *const MERGES[] = {"assay report 2.jsonl 1.jsonl", "assay report *.bare",
                                         "cat *.jsonl | assay report -",
                                         "cat *.bare | assay report -"};
    run_shards(2);
    g_auto(Invocation) text = invoke(RUN), records = invoke(RUN " --json" TIMELESS);
    assert_results(&records, 0, "z:proved y:proved x:proved w:proved v:proved");
    for (size_t i = 0; i < G_N_ELEMENTS(MERGES); i++) {
        g_auto(Invocation) merged_text = invoke("%s", MERGES[i]);
        g_auto(Invocation) merged = invoke("%s --json" TIMELESS, MERGES[i]);
        assert_string_equal(merged_text.out, text.out);
        assert_int_equal(merged_text.code, 0);
        assert_string_equal(merged.out, records.out);
    }
}

static void empty_shard_is_fine(void **state G_GNUC_UNUSED) {
    run_shards(5);
    g_auto(Invocation) framed = invoke("assay report *.jsonl"),
                       bare = invoke("assay report *.bare");
    assert_int_equal(framed.code, 0);
    assert_int_equal(bare.code, 0);
    assert_contains(bare.out, "warning: 5.bare is empty");
    assert_lost("assay report 5.bare", "no function");
    assert_lost("assay report [1-4].jsonl", "missing shard: 5/5");
    assert_lost(": > 5.jsonl; assay report *.jsonl", "missing shard: 5/5");
}

static void missing_shard_fails(void **state G_GNUC_UNUSED) {
    run_shards(3);
    assert_lost("assay report 2.jsonl", "missing shards: 1/3, 3/3");
    assert_lost("assay report 1.bare 3.bare", "missing shard: 2/3");
    assert_lost("assay report 1.jsonl 1.jsonl 3.jsonl", "2/3");
    assert_lost("assay report 1.jsonl --results again.out; assay report again.out", "missing");
}

static void shard_cut_anywhere_fails(void **state G_GNUC_UNUSED) {
    run_shards(2);
    static const char *const CUTS[] = {"head -n 1", "sed '$d'",   "sed 2d",
                                       "sed 1d",    "head -c 99", "head -c -2"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(CUTS); i++) {
        const char *kind = i % 2 ? "bare" : "jsonl";
        g_autofree char *line =
            g_strdup_printf("%s 1.%s > cut; assay report cut 2.%s", CUTS[i / 2], kind, kind);
        assert_lost(line, "assay: cut");
    }
}

static void error_in_a_shard_reaches_the_merge(void **state G_GNUC_UNUSED) {
    run_shards(2);
    write_file("t/b-c.ll", "define");
    g_auto(Invocation) run = invoke(RUN " --shard 1/2 --results 1.jsonl --json > 1.bare");
    assert_int_equal(run.code, 2);
    assert_lost("assay report *.jsonl", "t/b-c.ll:1:");
    assert_lost("assay report *.bare", "could not check some of its input");
    assert_lost(RUN " --opt ./none --shard 1/2 --results 1.jsonl 2>&-; assay report *.jsonl",
                "no program");
    assert_lost(RUN " --function x --results /dev/full", "--results: cannot write");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(merged_shards_equal_one_run),
        SCRATCH_TEST(empty_shard_is_fine),
        SCRATCH_TEST(missing_shard_fails),
        SCRATCH_TEST(shard_cut_anywhere_fails),
        SCRATCH_TEST(error_in_a_shard_reaches_the_merge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
