// A run survives its workers, and no worker survives its run.
#include "tests/cli/samples.h"
#include "tests/support/invocation.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// To refute the first pair is to factor the product of two primes of 64 bits.
static const char HARD_THEN_EASY[] =
    "define i1 @src_hard(i64 %a, i64 %b) {\n"
    "  %x = zext i64 %a to i128\n"
    "  %y = zext i64 %b to i128\n"
    "  %p = mul i128 %x, %y\n"
    "  %found = icmp eq i128 %p, 157191332062727289680004417331331457451\n"
    "  ret i1 %found\n}\n"
    "define i1 @tgt_hard(i64 %a, i64 %b) {\n"
    "  ret i1 false\n}\n" IDENTITY("src") IDENTITY("tgt");

static void killed_worker_costs_one_verdict(void **state G_GNUC_UNUSED) {
    write_file("a.ll", HARD_THEN_EASY);
    // The worker to kill is the one that has sent out a query.
    g_auto(Invocation) run =
        invoke("\"$0\" check --json --jobs 1 --timeout 100000 --dump-smt q a.ll & "
               "until [ -n \"$(ls q 2>/dev/null)\" ]; do [ -d /proc/$! ] || exit; done; "
               "kill -KILL $(cat /proc/$!/task/$!/children); wait $!");
    assert_results(&run, 3, "src_hard:unknown src:proved");
    assert_contains(field(&run, 0, "message"), "signal 9");
}

static void overrun_of_memory_costs_one_verdict(void **state G_GNUC_UNUSED) {
    write_file("a.ll", HARD_THEN_EASY);
    g_auto(Invocation) run = invoke("assay check --json --memory 20 --timeout 100000 a.ll");
    assert_results(&run, 3, "src_hard:unknown src:proved");
    assert_contains(field(&run, 0, "message"), "memory limit of 20 MB");
}

static void slow_pair_keeps_its_place(void **state G_GNUC_UNUSED) {
    write_file("a.ll", HARD_THEN_EASY);
    g_auto(Invocation) run = invoke("assay check --json --jobs 4 --timeout 2 a.ll");
    assert_results(&run, 3, "src_hard:unknown src:proved");
}

static void order_does_not_depend_on_jobs(void **state G_GNUC_UNUSED) {
    for (int i = 0; i < 12; i++) {
        g_autofree char *path = g_strdup_printf("%d.ll", i);
        write_file(path, i % 3 ? ADDS_ZERO("f") ADDS_ZERO("g") : ADDS_ZERO("h") IDENTITY("i"));
    }
    g_auto(Invocation) serial = invoke("assay run --passes gvn --jobs 1 *.ll");
    g_auto(Invocation) parallel = invoke("assay run --passes gvn --jobs 7 *.ll");
    assert_contains(serial.out, "Summary: 20 proved, 4 unchanged\n");
    assert_string_equal(serial.out, parallel.out);
}

static void restore_interrupt(void *data G_GNUC_UNUSED) {
    signal(SIGINT, SIG_DFL);
}

static void signal_leaves_no_process(void **state G_GNUC_UNUSED) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGKILL};
    write_file("a.ll", IDENTITY("victim"));
    assert_int_equal(mkfifo("alive", 0600), 0);
    g_autofree char *fake = g_shell_unquote(FAKE_OPT, NULL);
    char *argv[] = {ASSAY_PROGRAM, "run",       "--opt", fake,   "--passes",
                    "hang",        "--timeout", "1000",  "a.ll", NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++) {
        GPid pid;
        assert_true(g_spawn_async(NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, restore_interrupt,
                                  NULL, &pid, NULL));
        // Opening waits for the optimiser to hang, and reading for it and its child to be gone.
        int alive = open("alive", O_RDONLY), status;
        char byte;
        assert_int_equal(kill(pid, SIGNALS[i]), 0);
        assert_int_equal(read(alive, &byte, 1), 0);
        close(alive);
        assert_int_equal(waitpid(pid, &status, 0), pid);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGNALS[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(killed_worker_costs_one_verdict),
        SCRATCH_TEST(overrun_of_memory_costs_one_verdict),
        SCRATCH_TEST(slow_pair_keeps_its_place),
        SCRATCH_TEST(order_does_not_depend_on_jobs),
        SCRATCH_TEST(signal_leaves_no_process),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
