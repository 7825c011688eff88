// Texts that the reader refuses, and what it says.
#include "ir/limits.h"
#include "tests/ir/support.h"

#include <string.h>

static Diagnostic refusal(const char *text, size_t size) {
    Diagnostic error = {0};
    if (llvm_read("test.ll", text, size, &error))
        fail_msg("this was read: %.200s", text);
    return error;
}

static void an_error_shows_its_line_and_a_caret(void **state) {
    (void)state;
    static const char text[] = "define i8 @f(i8 %\xC3\xA9) {\r\n\t%y = add i8 %\xC3\xA9 1\r\n}";
    g_auto(Diagnostic) error = refusal(text, strlen(text));
    assert_string_equal(error.rendered, "test.ll:2:18: error: expected ',', found '1'\n"
                                        "\t%y = add i8 %\xC3\xA9 1\n"
                                        "\t               ^");
}

static void errors_point_at_their_cause(void **state) {
    (void)state;
    // The ^ marks the place, and is no part of the text.
    static const char *const cases[][2] = {
        {"^hello", "expected a definition"},
        {"^\x01", "the byte 0x01"},
        {"define void @f() { ret void^", "the end of the file"},
        {"define void @f() { ret void ^define void @g() { ret void }", "expected an instruction"},
        {"define void @f() { ret void ^please }", "the end of the instruction"},
        {"define void @f() { icmp ^oeq i8 0, 0 }", "a predicate"},
        {"define void @f() { load i8, ptr null, align ^3 }", "a power of two"},
        {"define void @f() { call void ^@g() }", "@g is never declared"},
        {"define void @f(i8 %x, i8 ^%x) {}", "%x is defined twice"},
        {"declare void @f() declare void ^@f()", "@f is defined twice"},
        {"@g = global i8 ^1.0", "a value of type i8"},
        {"@g = global float ^0.1", "not exactly a float"},
        {"@g = global half ^65536.0", "not exactly a half"},
        {"@g = global float ^0xH3C00", "not exactly a float"},
        {"@g = global [2 x i8] ^[i8 1]", "has 2 members"},
        {"@g = global [1 x i8] [^i9 1]", "a member of type i8"},
        {"@g = global [1 x i8] ^c\"ab\"", "has 2 bytes"},
        {"@g = global ptr addrspace(1) ^@g", "address space"},
        {"@g = global ptr blockaddress(@g, ^%b)", "has no block %b"},
        {"@g = external global ^%T", "%T is never defined"},
        {"@g = external global ^<0 x i8>", "at least one lane"},
        {"@g = external global [1 x ^void]", "no value has the type void"},
        {"^%T = type { [1 x %T] }", "holds itself"},
        {"source_filename = ^\"open", "never ends"},
        {"target datalayout = ^\"e-p:64:24\"", "'p:64:24'"},
        {"!0 = !{^!1}", "!1 is never defined"},
        {"!0 = !{} ^!0 = !{}", "!0 is defined twice"},
        {"^=>", "no function is defined before"},
        {"@g = external global ^i65537", "limit of 65536"},
        {"@g = external global <^65537 x i1>", "limit of 65536"},
        {"@g = external global [^18446744073709551616 x i1]", "limit"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new(cases[i][0]);
        gssize column = strchr(text->str, '^') - text->str;
        g_string_erase(text, column, 1);
        g_auto(Diagnostic) error = refusal(text->str, text->len);
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(error.position.line, 1);
        assert_int_equal(error.position.column, column + 1);
    }
}

static void utf16_is_refused_at_its_first_byte(void **state) {
    (void)state;
    static const char *const texts[] = {"\xFF\xFE;\0", "\xFE\xFF\0;", ";\0\n\0", "\0;\0\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(Diagnostic) error = refusal(texts[i], 4);
        assert_contains(error.rendered, "test.ll:1:1: ");
        assert_contains(error.message, "UTF-8 is expected");
    }
}

static void deep_nesting_is_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"@g = external global ", "[1 x "}, {"@g = external global i8", "*"},
        {"@g = global i8 ", "add (i8 "},    {"!0 = ", "!{"},
        {"!0 = ", "!DIFile(name: "},        {"!0 = !{", "metadata "},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new(cases[i][0]);
        for (int level = 0; level < 400 * LIMIT_NESTING; level++)
            g_string_append(text, cases[i][1]);
        g_auto(Diagnostic) error = refusal(text->str, text->len);
        assert_contains(error.message, "deeper than the limit");
        assert_true(strlen(error.rendered) < 1000);
    }
}

static void types_that_double_at_each_level_are_refused(void **state) {
    (void)state;
    g_autoptr(GString) text = g_string_new("%t0 = type {}\n");
    for (int i = 0; i < 100; i++)
        g_string_append_printf(text, "%%t%d = type { %%t%d, %%t%d }\n", i + 1, i, i);
    g_auto(Diagnostic) error = refusal(text->str, text->len);
    assert_contains(error.message, "beyond the limit");
}

// Whatever is cut off or changed, the reader gives a module that later stages can walk, or a place.
static void damaged_texts_are_read_or_refused(void **state) {
    (void)state;
    static const char *const samples[] = {"llvm13.ll", "llvm22.ll", "alive2.txt"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < 300 * G_N_ELEMENTS(samples); i++) {
        g_autofree char *text = read_sample(samples[i % G_N_ELEMENTS(samples)]);
        int size = (int)strlen(text), place = g_rand_int_range(random, 0, size);
        if (i % 4 == 0)
            size = place;
        else
            text[place] = text[g_rand_int_range(random, 0, size)];
        g_auto(Diagnostic) error = {0};
        g_autoptr(Module) module = llvm_read("test.ll", text, (size_t)size, &error);
        if (module)
            g_free(print_module(module));
        if (!module || !verify_module(module, &error))
            assert_true(error.position.line > 0 && g_str_has_suffix(error.rendered, "^"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_shows_its_line_and_a_caret),
        cmocka_unit_test(errors_point_at_their_cause),
        cmocka_unit_test(utf16_is_refused_at_its_first_byte),
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(types_that_double_at_each_level_are_refused),
        cmocka_unit_test(damaged_texts_are_read_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
