// The user's names in what mlir-opt prints.
#include "checker/optimiser/mlir/names.h"
#include "tests/support/invocation.h"

#define AT(line, column) " loc(\"a\":" #line ":" #column ")\n"

static void assert_named(const char *original, const char *printed, const char *expected) {
    g_autofree char *named = mlir_restore_names(printed, original);
    g_auto(GStrv) pieces = g_regex_split_simple(" loc\\(.*?\\)", named, 0, 0);
    g_autofree char *bare = g_strjoinv("", pieces);
    assert_string_equal(bare, expected);
}

static void the_last_of_one_origin_has_its_name(void **state G_GNUC_UNUSED) {
    assert_named("%sum = a.b\n%7 = a.b",
                 "%0 = \"c\"()" AT(1, 8) "%1 = \"c\"(%0) {s = \"%0\"}" AT(1, 8) "%2 = \"c\"(%1)" AT(
                     2, 6) "%7 = \"c\"(%2)\n",
                 "%sum_1 = \"c\"()\n%sum = \"c\"(%sum_1) {s = \"%0\"}\n%7 = \"c\"(%sum)\n"
                 "%v7_1 = \"c\"(%7)\n");
}

static void results_are_parted_as_the_user_did(void **state G_GNUC_UNUSED) {
    assert_named("%low, %high = a.b\n%both:2 = a.b",
                 "%0:2 = \"c\"()" AT(1, 15) "%1:2 = \"c\"(%0#1)" AT(2, 11) "\"c\"(%0#0, %1#1)\n",
                 "%low, %high = \"c\"()\n%both:2 = \"c\"(%high)\n\"c\"(%low, %both#1)\n");
}

// Release 16 numbers each region afresh. A pass may move a value to where its name is in use.
static void each_use_keeps_its_definition(void **state G_GNUC_UNUSED) {
    assert_named("%x = a.b\n%y = a.b\n%r = a.if {",
                 "%0 = \"if\"() ({\n\"c\"(%1, %2)\n%1 = \"c\"()" AT(
                     1, 6) "}, {\n"
                           "^bb0(%1: i8 loc(\"a\":2:1)):\n\"c\"(%1, %3)\n})" AT(
                               3, 6) "%2 = \"c\"(%0)" AT(1, 6),
                 "%r = \"if\"() ({\n\"c\"(%x_1, %x)\n%x_1 = \"c\"()\n}, {\n"
                 "^bb0(%y: i8):\n\"c\"(%y, %out.of.scope.3)\n})\n%x = \"c\"(%r)\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_of_one_origin_has_its_name),
        cmocka_unit_test(results_are_parted_as_the_user_did),
        cmocka_unit_test(each_use_keeps_its_definition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
