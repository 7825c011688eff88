// The reader of the generic form, and what the translation says of malformed operations.
#include "checker/reading.h"
#include "ir/compare.h"
#include "ir/mlir/reader.h"
#include "tests/mlir/support.h"

#define FUNCTION(body)                                                                             \
    "\"func.func\"() <{function_type = (i8) -> i8, sym_name = \"f\"}> ({\n^bb0(%x: i8):\n" body    \
    "\n\"func.return\"(%x) : (i8) -> ()\n}) : () -> ()\n"

static Module *read_text(const char *text, Diagnostic *fault) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return reading_module("f.mlir", bytes, fault);
}

static void assert_error(const char *text, const char *expected) {
    Diagnostic fault = {0};
    assert_null(read_text(text, &fault));
    assert_contains(fault.rendered, expected);
    diagnostic_clear(&fault);
}

static void errors_name_their_place_and_cause(void **state G_GNUC_UNUSED) {
    static const char *const CASES[][2] = {
        {FUNCTION("%r = arith.addi %x, %x : i8"),
         "3:6: error: expected an operation in the generic form"},
        {FUNCTION("%r = \"arith.addi(%x, %x) : (i8, i8) -> i8"),
         "3:6: error: this string has no end"},
        {FUNCTION("%r = \"arith.addi\"(%x %x) : (i8, i8) -> i8"), "3:22: error: expected `)`"},
        {FUNCTION("%r = \"arith.addi\"(%x) : (i8, i8) -> i8"),
         "does not fit the operands and results of `arith.addi`"},
        {FUNCTION("%r = \"arith.addi\"(%x, %y) : (i8, i8) -> i8"),
         "3:1: error: `arith.addi` uses %y where it is not defined"},
        {FUNCTION("%r = \"arith.addi\"(%x, %x) : (i8, i16) -> i8"), "uses %x as i16, but it is i8"},
        {FUNCTION("%r = \"arith.addi\"(%x, %x) : (i8, i8) -> i16"), "has i16 where it needs i8"},
        {FUNCTION("%r = \"arith.cmpi\"(%x, %x) : (i8, i8) -> i1"), "needs the attribute predicate"},
        {FUNCTION("%r = \"arith.constant\"() <{value = 1.5 : i8}> : () -> i8"),
         "has 1.5, which is no i8"},
        {FUNCTION("%r = \"arith.constant\"() <{value = dense<[1, 2]> : vector<3xi8>}> : () -> "
                  "vector<3xi8>"),
         "has too few numbers"},
        {FUNCTION("\"cf.br\"()[^gone] : () -> ()"), "goes to ^gone"},
        {FUNCTION("\"func.call\"() <{callee = @gone}> : () -> ()"),
         "uses @gone, which its module does not have"},
        {FUNCTION("\"scf.yield\"() : () -> ()"), "cannot end this region"},
        {FUNCTION("\"a.b\"() {map = affine_map<(d0) -> (d1)>} : () -> ()"),
         "expected a dimension, a symbol or a number"},
        {FUNCTION("%r = \"a.b\"() : () -> memref<2x2xi8, strided<[1]>>"),
         "one stride for each dimension"},
        {"\"builtin.module\"() ({\n", "the file ends too soon"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_error(CASES[i][0], CASES[i][1]);
}

static void limits_are_errors(void **state G_GNUC_UNUSED) {
    g_autofree char *brackets = g_strnfill(1000, '[');
    g_autofree char *deep = g_strconcat("\"a.b\"() {a = ", brackets, NULL);
    assert_error(deep, "the nesting is beyond the limit");
    g_autoptr(GString) doubling = g_string_new("!t0 = i8\n");
    for (unsigned i = 0; i < 40; i++)
        g_string_append_printf(doubling, "!t%u = !llvm.struct<(!t%u, !t%u)>\n", i + 1, i, i);
    assert_error(g_string_append(doubling, FUNCTION(""))->str, "a type is beyond the limit");
}

static void assert_same_function(const char *a, const char *b) {
    Diagnostic fault = {0};
    Module *left = read_text(a, &fault), *right = left ? read_text(b, &fault) : NULL;
    if (!right)
        fail_msg("%s", fault.rendered);
    const Function *function = module_find_global(left, "f")->function;
    assert_null(function->blocks.items[0]->instructions.items[0]->unknown);
    assert_true(compare_functions_unchanged(function, module_find_global(right, "f")->function));
    module_free(left);
    module_free(right);
}

#define COMPARE(attributes) FUNCTION("%r = \"arith.cmpi\"(%x, %x) " attributes " : (i8, i8) -> i1")

static void files_as_users_save_them(void **state G_GNUC_UNUSED) {
    static const char TEXT[] = "// a comment\n" COMPARE("<{predicate = 2 : i64}>");
    g_auto(GStrv) lines = g_strsplit(TEXT, "\n", -1);
    g_autofree char *windows = g_strjoinv("\r\n", lines), *spaced = g_strjoinv(" \t\n\n", lines);
    g_autofree char *marked = g_strconcat("\xEF\xBB\xBF", windows, NULL);
    assert_same_function(TEXT, windows);
    assert_same_function(TEXT, marked);
    assert_same_function(TEXT, g_strchomp(spaced));
}

#define SUM(value)                                                                                 \
    FUNCTION("%c = \"arith.constant\"() <{value = " value                                          \
             " : vector<2xi16>}> : () -> vector<2xi16>\n"                                          \
             "%r = \"arith.addi\"(%c, %c) : (vector<2 x i16>, vector<2xi16>) -> vector<2xi16>")

static void spellings_do_not_matter(void **state G_GNUC_UNUSED) {
    assert_same_function(COMPARE("<{predicate = 2 : i64}>"), COMPARE("{\"predicate\" = 2}"));
    assert_same_function(COMPARE("<{predicate = 2 : i64}>"),
                         "#less = 2 : i64\n" COMPARE("<{predicate = #less}>"));
    assert_same_function(SUM("dense<[258, -1]>"), SUM("dense<[0x102, 65535]>"));
    assert_same_function(SUM("dense<[258, -1]>"), SUM("dense<\"0x0201FFFF\">"));
}

static void the_form_is_told_by_the_start(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *text;
        MlirForm form;
    } CASES[] = {
        {"// x\n#map = affine_map<(d0) -> (d0)>\n\"builtin.module\"() ({", MLIR_FORM_GENERIC},
        {"func.func @f() {", MLIR_FORM_CUSTOM},
        {"module {", MLIR_FORM_CUSTOM},
        {"memref.global @g : memref<i8>", MLIR_FORM_CUSTOM},
        {"llvm.mlir.global @g() : i8", MLIR_FORM_CUSTOM},
        {"module asm \"nop\"", MLIR_FORM_NONE},
        {"entry.block:", MLIR_FORM_NONE},
        {"!named = !{!0}\ndefine void @f() {", MLIR_FORM_NONE},
        {"", MLIR_FORM_NONE}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        if (mlir_form_of(CASES[i].text, strlen(CASES[i].text)) != CASES[i].form)
            fail_msg("%s", CASES[i].text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_name_their_place_and_cause), cmocka_unit_test(limits_are_errors),
        cmocka_unit_test(files_as_users_save_them), cmocka_unit_test(spellings_do_not_matter),
        cmocka_unit_test(the_form_is_told_by_the_start)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
