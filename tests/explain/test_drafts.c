// A verdict outlives the worker that goes on to polish it, and one that is not reached says why.
#include "checker/decision.h"
#include "checker/report/record.h"
#include "ir/llvm/reader.h"
#include "tests/support/invocation.h"

#include <signal.h>
#include <string.h>

static Pair read_pair(const char *text, Module **module) {
    *module = llvm_read("pair.ll", text, strlen(text), &(Diagnostic){0});
    assert_non_null(*module);
    return (Pair){.source = module_find_global(*module, "src")->function,
                  .target = module_find_global(*module, "tgt")->function};
}

typedef struct {
    Pair pair;
    Channel channel;
} Task;

static GBytes *die_after_polishing(const void *data) {
    const Task *task = data;
    RefineOptions refine = {.semantics = {LLVM_NEWEST_RELEASE, .undef = UNDEF_ARGUMENTS},
                            .timeout = 10};
    GBytes *reply = decision_make(task->pair, record_origin("pair.ll"), refine,
                                  (DecisionOptions){.polishes = true}, &task->channel);
    worker_send_draft(&task->channel,
                      g_bytes_new_from_bytes(reply, 0, g_bytes_get_size(reply) / 2));
    raise(SIGKILL);
    return reply;
}

static void verdict_survives_its_worker(void **state G_GNUC_UNUSED) {
    Module *module;
    Task task = {.pair = read_pair("define i8 @src() { ret i8 1 }\n"
                                   "define i8 @tgt() { ret i8 2 }\n",
                                   &module)};
    WorkerResult result = worker_finish(
        worker_start_with_channel(die_after_polishing, &task, (Limits){0}, &task.channel));
    json_auto_t *record = decision_read(result.reply);
    assert_int_equal(result.ending.kind, ENDING_SIGNAL);
    assert_int_equal(record_verdict(record), VERDICT_REFUTED);
    g_bytes_unref(result.reply);
    module_free(module);
}

// To refute it is to factor a number of 124 bits. The division is safe, and easily shown so.
static void open_obligation_is_named(void **state G_GNUC_UNUSED) {
    Module *module;
    Pair pair = read_pair("define i1 @src(i64 noundef %a, i64 noundef %b) { ret i1 false }\n"
                          "define i1 @tgt(i64 noundef %a, i64 noundef %b) {\n"
                          "  %n = trunc i64 %a to i4\n"
                          "  %square = mul i4 %n, %n\n"
                          "  %d = add i4 %square, 1\n"
                          "  %q = udiv i4 1, %d\n"
                          "  %x = zext i64 %a to i128\n"
                          "  %y = zext i64 %b to i128\n"
                          "  %p = mul i128 %x, %y\n"
                          "  %r = icmp eq i128 %p, 21267647932558653302378126310941659999\n"
                          "  ret i1 %r\n"
                          "}\n",
                          &module);
    Arena *arena = arena_new();
    RefineOptions refine = {.semantics = {LLVM_NEWEST_RELEASE, .undef = UNDEF_ARGUMENTS},
                            .timeout = 0.5};
    Outcome outcome = refine_check(arena, pair.source, pair.target, &refine);
    assert_int_equal(outcome.verdict, VERDICT_UNKNOWN);
    assert_int_equal(outcome.open.count, 1);
    assert_string_equal(outcome.open.items[0], "that the returned values agree");
    assert_int_equal(outcome.advice.count, 2);
    assert_contains(outcome.advice.items[0], "--timeout 5");
    assert_contains(outcome.advice.items[1], "narrower types");
    arena_free(arena);
    module_free(module);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdict_survives_its_worker),
        cmocka_unit_test(open_obligation_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
