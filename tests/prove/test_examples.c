// The folds of examples/folds/ are proved, and repaired when their preconditions are taken away.
#include "tests/prove/folds.h"

#define FOLDS "'" ASSAY_SOURCE_DIR "/examples/folds'/*.ll"

static void every_fold_is_proved(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = invoke(PROVE "--json --widths 8,16,32,64 %s", FOLDS);
    assert_int_equal(run.code, 0);
    assert_int_equal(json_array_size(run.records), 20);
    json_auto_t *expected = json_array();
    for (int width = 8; width <= 64; width *= 2)
        json_array_append_new(expected, json_pack("{si ss}", "width", width, "result", "proved"));
    for (size_t i = 0; i < json_array_size(run.records); i++)
        assert_true(json_equal(part(&run, i, "widths"), expected));
    assert_null(strstr(run.err, "warning"));
}

static void preconditions_are_found_again(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        invoke("for fold in %s; do if grep -q assume \"$fold\"; then "
               "grep -v %%pre \"$fold\" >\"$(basename \"$fold\")\"; fi; done; " PROVE
               "--json --widths 8,16,32,64 *.ll",
               FOLDS);
    assert_int_equal(json_array_size(run.records), 10);
    for (size_t i = 0; i < json_array_size(run.records); i++) {
        assert_string_equal(field(&run, i, "verdict"), "refuted");
        assert_int_equal(json_array_size(json_object_get(part(&run, i, "repair"), "proved")), 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(every_fold_is_proved),
                                       SCRATCH_TEST(preconditions_are_found_again)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
