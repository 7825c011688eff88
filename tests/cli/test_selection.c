// Taking passes out of pipelines, and reading what opt says of them.
#include "checker/optimiser/llvm/stages.h"
#include "checker/optimiser/selection.h"
#include "tests/support/invocation.h"

static void empty_adaptors_go_with_their_passes(void **state G_GNUC_UNUSED) {
    static const char PIPELINE[] = "a,function<x>(b<1;2>,loop(c),d),e";
    static const struct {
        bool kept[5];
        const char *pipeline;
    } CASES[] = {
        {{1, 1, 1, 1, 1}, PIPELINE},
        {{0, 0, 1, 0, 0}, "function<x>(loop(c))"},
        {{0, 1, 0, 1, 0}, "function<x>(b<1;2>,d)"},
        {{1, 0, 0, 0, 1}, "a,e"},
        {{0}, ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *pipeline = selection_keep(PIPELINE, CASES[i].kept);
        assert_string_equal(pipeline, CASES[i].pipeline);
    }
}

static bool has_both(const bool *kept, void *data G_GNUC_UNUSED) {
    return kept[3] && kept[11];
}

static void only_the_needed_are_kept(void **state G_GNUC_UNUSED) {
    bool kept[13];
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++)
        kept[i] = true;
    selection_minimise(kept, G_N_ELEMENTS(kept), has_both, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++)
        assert_int_equal(kept[i], i == 3 || i == 11);
}

static void each_release_names_its_functions(void **state G_GNUC_UNUSED) {
    g_autoptr(GArray) stages =
        stages_parse("BISECT: running pass (1) LCSSAPass on f\n"
                     "BISECT: running pass (2) LICMPass on Loop at depth 1 containing: %l<header>\n"
                     "BISECT: NOT running pass (3) LICMPass on l\n"
                     "a line of some pass\n"
                     "BISECT: running pass (4) licm on loop %l in function f\n"
                     "BISECT: running pass (5) inline on (f, g)\n"
                     "Running pass: GVNPass on f (3 instructions)\n"
                     "BISECT: running pass (6) globalopt on [module]");
    assert_int_equal(stages->len, 7);
    for (guint i = 0; i < 6; i++)
        assert_string_equal(g_array_index(stages, Stage, i).function, "f");
    assert_null(g_array_index(stages, Stage, 6).function);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_adaptors_go_with_their_passes),
        cmocka_unit_test(only_the_needed_are_kept),
        cmocka_unit_test(each_release_names_its_functions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
