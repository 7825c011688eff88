// Workers against work that misbehaves in ways that no input can be relied on to cause.
#include "checker/jobs/worker.h"
#include "tests/support/invocation.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    MEGABYTE = 1 << 20
};

static GBytes *reply_with_megabytes(const void *count) {
    size_t size = *(const size_t *)count * MEGABYTE;
    return g_bytes_new_take(memset(g_malloc(size), 'x', size), size);
}

static GBytes *wait_deaf_to_signals(const void *data G_GNUC_UNUSED) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    pause();
    return NULL;
}

static GBytes *hoard(const void *megabytes) {
    GBytes *held = reply_with_megabytes(megabytes);
    while (pause() < 0)
        continue;
    return held;
}

static GBytes *reply_after_a_nap(const void *data G_GNUC_UNUSED) {
    g_usleep(G_USEC_PER_SEC / 4);
    return g_bytes_new("", 1);
}

static GBytes *spin(const void *data G_GNUC_UNUSED) {
    while (getpid())
        continue;
    return NULL;
}

static GBytes *leave_early(const void *data G_GNUC_UNUSED) {
    _exit(0);
}

static void reply_may_be_larger_than_a_pipe(void **state G_GNUC_UNUSED) {
    WorkerResult result =
        worker_run(reply_with_megabytes, &(size_t){3}, (Limits){0, .megabytes = 100});
    g_autoptr(GBytes) reply = result.reply;
    g_autoptr(GBytes) expected = reply_with_megabytes(&(size_t){3});
    assert_true(reply && g_bytes_equal(reply, expected));
}

static void time_limit_needs_no_cooperation(void **state G_GNUC_UNUSED) {
    WorkerResult result = worker_run(wait_deaf_to_signals, NULL, (Limits){0.05, .megabytes = 0});
    assert_null(result.reply);
    assert_int_equal(result.ending.kind, ENDING_OUT_OF_TIME);
}

static void limit_may_count_the_processor_alone(void **state G_GNUC_UNUSED) {
    Limits limits = {0.2, .counts_processor = true};
    g_autoptr(GBytes) reply = worker_run(reply_after_a_nap, NULL, limits).reply;
    assert_non_null(reply);
    assert_int_equal(worker_run(spin, NULL, limits).ending.kind, ENDING_OUT_OF_TIME);
}

static void memory_limit_ends_the_worker(void **state G_GNUC_UNUSED) {
    WorkerResult result = worker_run(hoard, &(size_t){64}, (Limits){0, .megabytes = 32});
    assert_null(result.reply);
    assert_int_equal(result.ending.kind, ENDING_OUT_OF_MEMORY);
}

static void memory_of_the_parent_does_not_count(void **state G_GNUC_UNUSED) {
    g_autoptr(GBytes) ballast = reply_with_megabytes(&(size_t){64});
    WorkerResult result = worker_run(hoard, &(size_t){1}, (Limits){0.1, .megabytes = 32});
    assert_non_null(ballast);
    assert_int_equal(result.ending.kind, ENDING_OUT_OF_TIME);
}

static void exit_without_a_reply_is_no_success(void **state G_GNUC_UNUSED) {
    assert_null(worker_run(leave_early, NULL, (Limits){0}).reply);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reply_may_be_larger_than_a_pipe),
        cmocka_unit_test(time_limit_needs_no_cooperation),
        cmocka_unit_test(limit_may_count_the_processor_alone),
        cmocka_unit_test(memory_limit_ends_the_worker),
        cmocka_unit_test(memory_of_the_parent_does_not_count),
        cmocka_unit_test(exit_without_a_reply_is_no_success),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
