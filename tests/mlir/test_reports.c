// Reports speak of MLIR's operations, and their slices cross its regions.
#include "tests/mlir/support.h"

// The function is refuted against one that returns its first argument, an i8.
static Invocation refute(const char *options, const char *parameters, const char *body) {
    g_autofree char *source = g_strdup_printf("func.func @f(%s) -> i8 {\n%s}\n", parameters, body);
    g_autofree char *target =
        g_strdup_printf("func.func @f(%s) -> i8 {\n  return %%x : i8\n}\n", parameters);
    Invocation run = check_texts(options, source, target);
    assert_int_equal(run.code, 1);
    return run;
}

static void assert_no_core_text(const char *text) {
    if (g_regex_match_simple("phi |br (i1|label)|@llvm\\.|icmp|insertvalue|getelementptr|%\"|i64",
                             text, G_REGEX_RAW, 0))
        fail_msg("%s", text);
}

// The lines of the source's slice, as in "2 3 5".
static void assert_slice(const char *body, const char *expected) {
    g_auto(Invocation) run = refute("--json", "%x: i8", body);
    json_t *example = json_object_get(json_array_get(run.records, 0), "counterexample");
    json_t *trace = json_object_get(json_object_get(example, "trace"), "source"), *step;
    bool is_in_slice[64] = {0};
    size_t i;
    json_array_foreach(json_object_get(trace, "steps"), i, step) {
        json_t *block = json_array_get(json_object_get(trace, "blocks"),
                                       (size_t)json_integer_value(json_object_get(step, "block")));
        json_t *listed = json_array_get(json_object_get(block, "instructions"),
                                        (size_t)json_integer_value(json_object_get(step, "index")));
        is_in_slice[json_integer_value(json_object_get(listed, "line"))] |=
            json_is_true(json_object_get(step, "slice"));
    }
    g_autoptr(GString) lines = g_string_new(NULL);
    for (size_t line = 0; line < G_N_ELEMENTS(is_in_slice); line++)
        if (is_in_slice[line])
            g_string_append_printf(lines, "%s%zu", lines->len ? " " : "", line);
    assert_string_equal(lines->str, expected);
    assert_null(json_object_get(trace, "incomplete"));
    assert_no_core_text(run.out);
}

static void a_slice_crosses_block_arguments(void **state G_GNUC_UNUSED) {
    assert_slice("  %used = arith.addi %x, %x : i8\n"
                 "  %idle = arith.muli %x, %x : i8\n"
                 "  cf.br ^next(%idle, %used : i8, i8)\n"
                 "^next(%a: i8, %b: i8):\n"
                 "  return %b : i8\n",
                 "2 6");
}

static void a_slice_crosses_carried_values(void **state G_GNUC_UNUSED) {
    assert_slice(
        "  %start = arith.addi %x, %x : i8\n"
        "  %idle = arith.muli %x, %x : i8\n"
        "  %r:2 = affine.for %i = 0 to 3 iter_args(%a = %idle, %b = %start) -> (i8, i8) {\n"
        "    %other = arith.xori %a, %x : i8\n"
        "    %next = arith.addi %b, %x : i8\n"
        "    affine.yield %other, %next : i8, i8\n"
        "  }\n"
        "  return %r#1 : i8\n",
        "2 4 6 9");
}

static void a_slice_crosses_several_regions(void **state G_GNUC_UNUSED) {
    assert_slice("  %true = arith.constant true\n"
                 "  %r = scf.while (%a = %x, %again = %true) : (i8, i1) -> i8 {\n"
                 "    %sum = arith.addi %a, %x : i8\n"
                 "    scf.condition(%again) %sum : i8\n"
                 "  } do {\n"
                 "  ^bb0(%b: i8):\n"
                 "    %idle = arith.muli %b, %b : i8\n"
                 "    %never = arith.cmpi ne, %b, %b : i8\n"
                 "    %c = scf.if %never -> i8 {\n"
                 "      %untaken = arith.subi %b, %x : i8\n"
                 "      scf.yield %untaken : i8\n"
                 "    } else {\n"
                 "      %taken = arith.addi %b, %b : i8\n"
                 "      scf.yield %taken : i8\n"
                 "    }\n"
                 "    scf.yield %c, %never : i8, i1\n"
                 "  }\n"
                 "  return %r : i8\n",
                 "3 4 5 9 10 14 19");
}

static void a_slice_crosses_several_blocks_and_memory(void **state G_GNUC_UNUSED) {
    assert_slice("  %slot = memref.alloca() : memref<i8>\n"
                 "  %r = scf.execute_region -> i8 {\n"
                 "    %twice = arith.addi %x, %x : i8\n"
                 "    %always = arith.cmpi eq, %x, %x : i8\n"
                 "    memref.store %twice, %slot[] : memref<i8>\n"
                 "    cf.cond_br %always, ^read, ^other\n"
                 "  ^other:\n"
                 "    scf.yield %x : i8\n"
                 "  ^read:\n"
                 "    %v = memref.load %slot[] : memref<i8>\n"
                 "    scf.yield %v : i8\n"
                 "  }\n"
                 "  return %r : i8\n",
                 "2 3 4 5 6 7 11 14");
}

static void a_slice_says_that_it_stops_at_a_function(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = check_texts(
        "",
        "func.func private @g(i8) -> i8\n"
        "func.func @f(%x: i8) -> i8 {\n  %r = call @g(%x) : (i8) -> i8\n  return %r : i8\n}\n",
        "func.func private @g(i8) -> i8\n"
        "func.func @f(%x: i8) -> i8 {\n  %r = call @g(%x) : (i8) -> i8\n  return %x : i8\n}\n");
    assert_contains(run.out,
                    "The slice is incomplete: it stops at @g, which is isolated from above");
}

static void an_isolated_operation_within_is_named(void **state G_GNUC_UNUSED) {
    static const char TEXT[] = "func.func @f() {\n  builtin.module {}\n  return\n}\n";
    g_auto(Invocation) run = check_texts("--json", TEXT, TEXT);
    assert_results(&run, 3, "f:unsupported");
    assert_contains(field(&run, 0, "construct"), "builtin.module");
}

static void the_steps_of_an_operation_are_not_shown(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = refute("--verbose", "%x: i8, %m: memref<?xi8>, %i: index",
                                    "  %three = arith.constant 3 : i8\n"
                                    "  %v = affine.load %m[%i floordiv 3] : memref<?xi8>\n"
                                    "  %r = arith.ceildivsi %v, %three : i8\n"
                                    "  return %r : i8\n");
    assert_no_core_text(run.out);
    assert_contains(run.out, "memref<?xi8> %m = ");
    assert_contains(run.out, "index %i = ");
    assert_contains(run.out, "%r = arith.ceildivsi %v, %three : i8");
    assert_contains(run.out, ", with %three = 3");
}

static void undefined_behaviour_has_its_cause(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        check_texts("", "func.func @f(%m: memref<4xi8>) {\n  return\n}\n",
                    "func.func @f(%m: memref<4xi8>) {\n  %i = arith.constant 4 : index\n"
                    "  %v = memref.load %m[%i] : memref<4xi8>\n  return\n}\n");
    assert_contains(run.out, "`memref.load %m[4] : memref<4xi8>` (line 3) is undefined behaviour: "
                             "an index out of bounds.");
    assert_no_core_text(run.out);
}

static void one_of_several_results_is_traced(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        check_texts("",
                    "func.func @f(%x: i8) -> (i8, i8) {\n  %r = arith.addi %x, %x : i8\n  return "
                    "%x, %r : i8, i8\n}\n",
                    "func.func @f(%x: i8) -> (i8, i8) {\n  %r = arith.addi %x, %x overflow<nsw> : "
                    "i8\n  return %x, %r : i8, i8\n}\n");
    assert_contains(run.out, "`%r` is poison: `arith.addi ");
    assert_contains(run.out, "Target returns (i8, i8) {");
    assert_contains(run.out, "valid if `nsw` is dropped from line 2");
    assert_no_core_text(run.out);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(a_slice_crosses_block_arguments),
                                       SCRATCH_TEST(a_slice_crosses_carried_values),
                                       SCRATCH_TEST(a_slice_crosses_several_regions),
                                       SCRATCH_TEST(a_slice_crosses_several_blocks_and_memory),
                                       SCRATCH_TEST(a_slice_says_that_it_stops_at_a_function),
                                       SCRATCH_TEST(an_isolated_operation_within_is_named),
                                       SCRATCH_TEST(the_steps_of_an_operation_are_not_shown),
                                       SCRATCH_TEST(undefined_behaviour_has_its_cause),
                                       SCRATCH_TEST(one_of_several_results_is_traced)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
