// libassay, through its public header, in hosts that are not kind to it.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#include <assay.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AssayResults, assay_free)

static AssayResults *check(const char *source, const char *target, const AssayOptions *options) {
    return assay_check(source, strlen(source), target, target ? strlen(target) : 0, options);
}

static void assert_error(AssayResults *given, const char *cause) {
    g_autoptr(AssayResults) results = given;
    assert_int_equal(assay_status(results), ASSAY_ERROR);
    assert_contains(assay_error(results), cause);
}

static void gives_a_record_for_each_pair(void **state G_GNUC_UNUSED) {
    g_autoptr(AssayResults) results =
        check(ADDS_ZERO("f") ADDS_ONE("g"), IDENTITY("f") ADDS_ONE_NSW("g"), NULL);
    assert_int_equal(assay_status(results), ASSAY_FAULT);
    assert_null(assay_error(results));
    assert_string_equal(assay_record(results, 0)->verdict, "proved");
    const AssayRecord *wrong = assay_record(results, 1);
    assert_string_equal(wrong->function, "g");
    assert_string_equal(wrong->reason, "poison");
    assert_contains(wrong->json, "\"inputs\": {\"%x\": \"127\"}");
    assert_null(assay_record(results, 2));
}

static void takes_options_and_bitcode(void **state G_GNUC_UNUSED) {
    write_file("a.ll",
               IDENTITY("src")
                   FUNCTION("tgt", "  %y = add i8 %x, %x\n  %z = sub i8 %y, %x\n  ret i8 %z\n")
                       IDENTITY("src2") ADDS_ONE("tgt2"));
    g_auto(Invocation) assembled = invoke("llvm-as-22 a.ll");
    assert_int_equal(assembled.code, 0);
    g_autofree char *bitcode = NULL;
    size_t size;
    assert_true(g_file_get_contents("a.bc", &bitcode, &size, NULL));
    AssayOptions options = ASSAY_DEFAULT_OPTIONS;
    options.function = "src";
    options.undef = "none";
    g_autoptr(AssayResults) results = assay_check(bitcode, size, NULL, 0, &options);
    assert_int_equal(assay_status(results), ASSAY_PASSED);
    assert_contains(assay_record(results, 0)->json, "--undef none");
}

static void wrong_calls_are_errors(void **state G_GNUC_UNUSED) {
    AssayOptions options = ASSAY_DEFAULT_OPTIONS;
    options.timeout = -1;
    assert_error(check(IDENTITY("f"), IDENTITY("f"), &options), "timeout takes seconds");
    assert_error(check(IDENTITY("f"), IDENTITY("f"), &(AssayOptions){0}), "ASSAY_DEFAULT_OPTIONS");
    assert_error(check("define", "", NULL), "source:1:");
    assert_error(check(IDENTITY("f"), IDENTITY("g") "declare i8 @h()",
                       &(AssayOptions){sizeof options, 1, 100, .function = "h"}),
                 "no function to check");
    assert_error(assay_check(NULL, 0, NULL, 0, NULL), "no function to check");
    assert_error(assay_check(NULL, 1, NULL, 0, NULL), "null");
}

static void limits_are_hard(void **state G_GNUC_UNUSED) {
    static const char HUGE_PAIR[] =
        "define <65536 x i65536> @src(<65536 x i65536> %x) {\n  ret <65536 x i65536> %x\n}\n"
        "define <65536 x i65536> @tgt(<65536 x i65536> %x) {\n"
        "  ret <65536 x i65536> zeroinitializer\n}\n";
    AssayOptions options = ASSAY_DEFAULT_OPTIONS;
    options.timeout = 0.05;
    g_autoptr(AssayResults) slow = check(HUGE_PAIR, NULL, &options);
    assert_int_equal(assay_status(slow), ASSAY_UNDECIDED);
    assert_contains(assay_record(slow, 0)->text, "time limit");
    options.timeout = 60;
    options.memory = 40;
    g_autoptr(AssayResults) large = check(HUGE_PAIR, NULL, &options);
    assert_contains(assay_record(large, 0)->text, "memory limit");
}

// AddressSanitizer's allocator, unlike the C library's, stays locked in the child of a fork that
// came while another thread was in it.
#ifdef __SANITIZE_ADDRESS__
#define THREADS 1
#else
#define THREADS 4
#endif

static void *check_several(void *verdicts) {
    for (unsigned i = 0; i < 4; i++) {
        g_autoptr(AssayResults) results = check(ADDS_ONE("f"), ADDS_ONE_NSW("f"), NULL);
        *(unsigned *)verdicts += assay_status(results) == ASSAY_FAULT;
    }
    return NULL;
}

static void threads_with_small_stacks_check_at_once(void **state G_GNUC_UNUSED) {
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 1 << 17);
    pthread_t threads[THREADS];
    unsigned refuted[G_N_ELEMENTS(threads)] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        assert_int_equal(pthread_create(&threads[i], &small, check_several, &refuted[i]), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(refuted[i], 4);
    }
    pthread_attr_destroy(&small);
}

static void host_is_left_as_it_was(void **state G_GNUC_UNUSED) {
    signal(SIGCHLD, SIG_IGN);
    signal(SIGALRM, SIG_IGN);
    int input = dup(STDIN_FILENO), lowest_free = dup(STDIN_FILENO);
    close(lowest_free);
    close(STDIN_FILENO);
    g_autoptr(AssayResults) results = check(ADDS_ZERO("f"), IDENTITY("f"), NULL);
    assert_int_equal(dup(input), STDIN_FILENO);
    assert_int_equal(dup(input), lowest_free);
    assert_true(signal(SIGCHLD, SIG_DFL) == SIG_IGN && signal(SIGALRM, SIG_DFL) == SIG_IGN);
    assert_int_equal(assay_status(results), ASSAY_PASSED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_a_record_for_each_pair),
        SCRATCH_TEST(takes_options_and_bitcode),
        cmocka_unit_test(wrong_calls_are_errors),
        cmocka_unit_test(limits_are_hard),
        cmocka_unit_test(threads_with_small_stacks_check_at_once),
        cmocka_unit_test(host_is_left_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
