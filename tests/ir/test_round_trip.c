// What is printed reads back as the same module, here and in LLVM.
#include "ir/compare.h"
#include "tests/ir/support.h"

#include <glib/gstdio.h>
#include <inttypes.h>
#include <unistd.h>

static void check_sample(const char *name) {
    g_autofree char *text = read_sample(name);
    g_autoptr(Module) first = read_module("%s", text);
    assert_well_formed(first);
    g_autofree char *printed = print_module(first);
    g_autoptr(Module) second = read_module("%s", printed);
    g_autofree char *printed_again = print_module(second);
    assert_string_equal(printed, printed_again);
    assert_int_equal(first->globals.count, second->globals.count);
    for (uint32_t i = 0; i < first->globals.count; i++) {
        const Global *a = first->globals.items[i], *b = second->globals.items[i];
        if (a->function)
            assert_true(compare_functions_unchanged(a->function, b->function));
        else if (a->initializer)
            assert_true(compare_constants_equal(a->initializer, b->initializer));
    }
}

static void samples_survive_printing(void **state) {
    (void)state;
    check_sample("llvm13.ll");
    check_sample("llvm22.ll");
}

// Both texts pass through one path, since opt prints it.
static char *print_with_opt(const char *opt, const char *path, const char *text) {
    assert_true(g_file_set_contents(path, text, -1, NULL));
    const char *arguments[] = {opt, "-S", path, NULL};
    char *output = NULL;
    int status;
    assert_true(g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output,
                             NULL, &status, NULL));
    assert_int_equal(status, 0);
    return output;
}

// False when that opt is not installed.
static bool check_with_opt(const char *program, const char *sample) {
    g_autofree char *opt = g_find_program_in_path(program);
    if (!opt)
        return false;
    g_autofree char *text = read_sample(sample), *path = NULL;
    g_autoptr(Module) module = read_module("%s", text);
    g_autofree char *printed = print_module(module);
    close(g_file_open_tmp("assay-XXXXXX.ll", &path, NULL));
    g_autofree char *expected = print_with_opt(opt, path, text);
    g_autofree char *actual = print_with_opt(opt, path, printed);
    g_unlink(path);
    assert_string_equal(actual, expected);
    return true;
}

static void llvm_13_sees_no_difference(void **state) {
    (void)state;
    if (!check_with_opt("opt-13", "llvm13.ll"))
        skip();
}

static void llvm_22_sees_no_difference(void **state) {
    (void)state;
    if (!check_with_opt("opt-22", "llvm22.ll"))
        skip();
}

static void random_numbers_survive_printing(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 500; i++) {
        uint64_t bits = (uint64_t)g_rand_int(random) << 32 | g_rand_int(random);
        // A float is spelled as a double with a short fraction, here a normal one or a NaN.
        uint64_t exponent = i % 8 ? (uint64_t)g_rand_int_range(random, 897, 1151) : 0x7FF;
        uint64_t single = (bits & 0x800FFFFFE0000000) | exponent << 52;
        unsigned width = (unsigned)g_rand_int_range(random, 1, 140);
        g_autoptr(Module) first = read_module(
            "@g = global { i%u, double, float, half } { i%u -%" PRIu64 "%u, double 0x%" PRIX64
            ", float 0x%" PRIX64 ", half 0xH%04X }",
            width, width, bits, width, bits >> i % 16, single, (unsigned)(bits & 0xFFFF));
        g_autofree char *printed = print_module(first);
        g_autoptr(Module) second = read_module("%s", printed);
        assert_true(compare_constants_equal(first->globals.items[0]->initializer,
                                            second->globals.items[0]->initializer));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_survive_printing),
        cmocka_unit_test(llvm_13_sees_no_difference),
        cmocka_unit_test(llvm_22_sees_no_difference),
        cmocka_unit_test(random_numbers_survive_printing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
