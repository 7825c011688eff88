// Mutants are varied, follow from the seed, and are IR that each release of opt takes.
#include "checker/hunt/brood.h"
#include "checker/reduce/reduction.h"
#include "tests/support/invocation.h"

#include <string.h>

enum {
    ROUNDS = 4
};

static Brood breed(unsigned release, unsigned seed) {
    g_auto(Invocation) printed =
        invoke("opt-%u -S '" ASSAY_SOURCE_DIR "/tests/hunt/ancestors.ll'", release);
    g_autoptr(GBytes) text = g_bytes_new(printed.out, strlen(printed.out));
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Module *module = module_of_bytes(text);
    assert_non_null(module);
    return brood_new(module, NULL, random, release);
}

static char *text_of_brood(unsigned release, unsigned seed) {
    g_auto(Brood) brood = breed(release, seed);
    assert_in_range(brood.members->len, 120, 200);
    g_autoptr(GBytes) text =
        brood_print(&brood, (const Member *)brood.members->data, brood.members->len);
    return text_of_bytes(text);
}

static void each_release_reads_them(void **state G_GNUC_UNUSED) {
    static const unsigned RELEASES[] = {13, 16, 19, 22};
    for (unsigned i = 0; i < ROUNDS * G_N_ELEMENTS(RELEASES); i++) {
        unsigned release = RELEASES[i / ROUNDS];
        g_autofree char *text = text_of_brood(release, i);
        write_file("mutants.ll", text);
        g_auto(Invocation) run = invoke("opt-%u -disable-output mutants.ll", release);
        assert_string_equal(run.err, "");
        assert_int_equal(run.code, 0);
    }
}

static void every_kind_of_edit_shows(void **state G_GNUC_UNUSED) {
    static const char *const TRACES[] = {
        "= or disjoint",     "icmp samesign",       "@llvm.cttz.i32(", "@llvm.ctlz.i8(",
        "@llvm.minnum.f16(", "@llvm.ctlz.v2i32(",   "i8 poison>",      "i32 poison",
        "= freeze ",         "call void @observe.", "i32 %new.0",      "float 0x7FF0000000000000",
        "= lshr <2 x i8>",   "or i32 %zeros, %sum"};
    g_autoptr(GString) all = g_string_new(NULL);
    for (unsigned seed = 0; seed < 4 * ROUNDS; seed++) {
        g_autofree char *text = text_of_brood(22, seed);
        g_string_append(all, text);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(TRACES); i++)
        if (!strstr(all->str, TRACES[i]))
            fail_msg("no mutant has '%s'", TRACES[i]);
}

static void seed_decides_the_mutants(void **state G_GNUC_UNUSED) {
    g_autofree char *first = text_of_brood(22, 1), *again = text_of_brood(22, 1),
                    *other = text_of_brood(22, 2);
    assert_string_equal(first, again);
    assert_string_not_equal(first, other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_release_reads_them),
        SCRATCH_TEST(every_kind_of_edit_shows),
        SCRATCH_TEST(seed_decides_the_mutants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
