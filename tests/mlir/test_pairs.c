// Pairs with known verdicts: those of cases/, and some that need a module or an option.
#include "tests/mlir/support.h"

static void verdicts_are_as_named(void **state) {
    g_auto(Invocation) run = invoke("assay check --json --opt mlir-opt-22 '" HERE "/cases/%s.mlir'",
                                    (const char *)*state);
    g_auto(Invocation) count =
        invoke("grep -c 'func @src_' '" HERE "/cases/%s.mlir'", (const char *)*state);
    assert_int_equal(json_array_size(run.records), g_ascii_strtoull(count.out, NULL, 10));
    for (size_t i = 0; i < json_array_size(run.records); i++) {
        g_autofree char *start = g_strdup_printf("src_%s_", field(&run, i, "verdict"));
        if (!g_str_has_prefix(field(&run, i, "function"), start))
            fail_msg("%s is %s", field(&run, i, "function"), field(&run, i, "verdict"));
        assert_null(json_object_get(json_array_get(run.records, i), "vacuous"));
    }
}

static void the_width_of_index_is_an_option(void **state G_GNUC_UNUSED) {
    static const char SOURCE[] = "func.func @f(%a: index) -> index {\n"
                                 "  %low = index.casts %a : index to i32\n"
                                 "  %r = index.casts %low : i32 to index\n"
                                 "  return %r : index\n}\n",
                      TARGET[] = "func.func @f(%a: index) -> index {\n  return %a : index\n}\n";
    g_auto(Invocation) usual = check_texts("--json", SOURCE, TARGET);
    assert_results(&usual, 1, "f:refuted");
    g_auto(Invocation) narrow = check_texts("--json --index-width 32", SOURCE, TARGET);
    assert_results(&narrow, 0, "f:proved");
    assert_contains(narrow.out, "an index of 32 bits");
    g_auto(Invocation) wider = check_texts("--index-width 33", SOURCE, TARGET);
    assert_contains(wider.out, "--function f --index-width 33 ");
    g_auto(Invocation) run = invoke("assay exec --index-width 8 source.mlir --function f 200");
    assert_contains(run.out, "returns index -56");
    g_auto(Invocation) refused = check_texts("--index-width 4", SOURCE, TARGET);
    assert_refused(&refused, "from 8 to 64");
}

static void affine_overflow_is_listed(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run =
        invoke("assay check --json --function src_proved_regrouped '" HERE "/cases/affine.mlir'");
    assert_contains(run.out, "affine arithmetic does not overflow");
}

#define CALLEE(result)                                                                             \
    "func.func private @g(%x: i8) -> i8 {\n  %c = arith.constant 3 : i8\n  return " result         \
    " : i8\n}\n"
#define CALLER(name, argument, more)                                                               \
    "func.func @" name "(%y: i8) -> i8 {\n  %c = arith.constant 3 : i8\n" more                     \
    "  %r = call @g(" argument ") : (i8) -> i8\n  return %r : i8\n}\n"
#define UNSUPPORTED "  %t = tensor.empty() : tensor<2xi8>\n"

static void a_private_function_is_held_to_its_callers(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) right =
        check_texts("--json --function g", CALLEE("%x") CALLER("f", "%c", ""),
                    CALLEE("%c") CALLER("f", "%c", ""));
    assert_results(&right, 0, "g:proved");
    g_auto(Invocation) wrong =
        check_texts("--json --function g", CALLEE("%x") CALLER("f", "%y", ""),
                    CALLEE("%c") CALLER("f", "%y", ""));
    assert_results(&wrong, 1, "g:refuted");
}

static void an_unsupported_caller_still_counts(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = check_texts(
        "--json --function g", CALLEE("%x") CALLER("f", "%c", "") CALLER("h", "%y", UNSUPPORTED),
        CALLEE("%c") CALLER("f", "%c", "") CALLER("h", "%y", UNSUPPORTED));
    assert_results(&run, 1, "g:refuted");
}

#define VARIABLE "memref.global \"private\" @v : memref<i8> = dense<3>\n"
#define CONSTANT "memref.global \"private\" constant @v : memref<i8> = dense<3>\n"
#define READER(result)                                                                             \
    "func.func @f() -> i8 {\n  %v = memref.get_global @v : memref<i8>\n"                           \
    "  %x = memref.load %v[] : memref<i8>\n  %c = arith.constant 3 : i8\n  return " result         \
    " : i8\n}\n"
#define WRITER                                                                                     \
    "func.func @h(%y: i8) {\n" UNSUPPORTED "  %v = memref.get_global @v : memref<i8>\n"            \
    "  memref.store %y, %v[] : memref<i8>\n  return\n}\n"

static void an_unsupported_writer_still_counts(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) alone =
        check_texts("--json --function f", VARIABLE READER("%x"), CONSTANT READER("%c"));
    assert_results(&alone, 0, "f:proved");
    g_auto(Invocation) written = check_texts("--json --function f", VARIABLE READER("%x") WRITER,
                                             CONSTANT READER("%c") WRITER);
    assert_string_not_equal(field(&written, 0, "verdict"), "proved");
}

static void inlining_is_checked_against_the_body(void **state G_GNUC_UNUSED) {
    static const char INLINED[] = "func.func @f(%y: i8) -> i8 {\n  return %y : i8\n}\n";
    g_auto(Invocation) right = check_texts("--json", CALLEE("%x") CALLER("f", "%y", ""), INLINED);
    assert_results(&right, 0, "f:proved");
    g_auto(Invocation) wrong = check_texts("--json", CALLEE("%c") CALLER("f", "%y", ""), INLINED);
    assert_results(&wrong, 1, "f:refuted");
}

#define OPAQUE_CALLEE "func.func private @g(%x: i8) -> i8 {\n" UNSUPPORTED "  return %x : i8\n}\n"
#define AFTER_CALL(result)                                                                         \
    "func.func @f(%y: i8) -> i8 {\n  %r = call @g(%y) : (i8) -> i8\n  %c = arith.constant " result \
    " : i8\n  return %c : i8\n}\n"

static void an_unsupported_callee_excuses_nothing(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) kept = check_texts("--json --function f", OPAQUE_CALLEE AFTER_CALL("1"),
                                          OPAQUE_CALLEE AFTER_CALL("2"));
    assert_string_not_equal(field(&kept, 0, "verdict"), "proved");
    g_auto(Invocation) inlined = check_texts("--json --function f", OPAQUE_CALLEE AFTER_CALL("1"),
                                             "func.func @f(%y: i8) -> i8 {\n  return %y : i8\n}\n");
    assert_string_not_equal(field(&inlined, 0, "verdict"), "proved");
}

static void only_what_is_private_may_go(void **state G_GNUC_UNUSED) {
    static const char REST[] = "func.func @f() {\n  return\n}\n";
    g_autofree char *private =
        g_strconcat(REST, "func.func private @g(%t: tensor<2xi8>) {\n  return\n}\n", NULL);
    g_autofree char *public =
        g_strconcat(REST, "func.func @g(%t: tensor<2xi8>) {\n  return\n}\n", NULL);
    g_auto(Invocation) right = check_texts("--json", private, REST);
    assert_results(&right, 0, "f:proved");
    g_auto(Invocation) wrong = check_texts("--json", public, REST);
    assert_int_equal(wrong.code, 1);
    assert_contains(wrong.out, "\"signature\"");
}

#define TWO_MODULES(result)                                                                        \
    "func.func @f(%x: i8, %y: i8) -> i8 {\n  return %x : i8\n}\n"                                  \
    "module @inner {\n  func.func @f(%x: i8, %y: i8) -> i8 {\n    return " result                  \
    " : i8\n  }\n}\n"

static void each_module_has_its_own_symbols(void **state G_GNUC_UNUSED) {
    g_auto(Invocation) run = check_texts("--json", TWO_MODULES("%x"), TWO_MODULES("%y"));
    assert_results(&run, 1, "f:proved inner::f:refuted");
}

#define CASES(name)                                                                                \
    { "cases of " name, verdicts_are_as_named, NULL, NULL, name }

int main(void) {
    const struct CMUnitTest tests[] = {CASES("arith"),
                                       CASES("control"),
                                       CASES("affine"),
                                       CASES("memref"),
                                       CASES("vector"),
                                       CASES("llvm"),
                                       SCRATCH_TEST(the_width_of_index_is_an_option),
                                       SCRATCH_TEST(affine_overflow_is_listed),
                                       SCRATCH_TEST(a_private_function_is_held_to_its_callers),
                                       SCRATCH_TEST(an_unsupported_caller_still_counts),
                                       SCRATCH_TEST(an_unsupported_writer_still_counts),
                                       SCRATCH_TEST(inlining_is_checked_against_the_body),
                                       SCRATCH_TEST(an_unsupported_callee_excuses_nothing),
                                       SCRATCH_TEST(each_module_has_its_own_symbols),
                                       SCRATCH_TEST(only_what_is_private_may_go)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
