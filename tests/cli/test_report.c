// From an outcome to a line of JSON, and from that line alone to text.
#include "checker/report/record.h"
#include "checker/report/text.h"
#include "tests/support/invocation.h"

#include <stdlib.h>

static void assert_text(json_t *origin, const Outcome *outcome, const char *expected) {
    json_auto_t *record = record_new(origin, "f");
    record_set_outcome(record, outcome, 0);
    char *line = record_dump(record);
    json_auto_t *reread = json_loads(line, 0, NULL);
    free(line);
    g_autoptr(GString) text = g_string_new(NULL);
    text_append_record(text, reread);
    assert_string_equal(text->str, expected);
}

static void counterexample_shows_all_its_parts(void **state G_GNUC_UNUSED) {
    Binding inputs[] = {{.name = "%z", "i8", "poison"}, {.name = "%a", "ptr", "null"}};
    Binding memory[] = {{.name = "@g", "i8", "17", "0x11"}};
    Binding calls[] = {{"@h#1", .value = "returns 1"}, {"@h#2", .value = "unwinds"}};
    Outcome outcome = {
        VERDICT_REFUTED, REASON_VALUE,
        .counterexample = {
            .inputs = {inputs, 2, 2}, {memory, 1, 1}, {calls, 2, 2}, "returns 1", "returns 2"}};
    json_auto_t *origin = record_origin("a.ll");
    assert_text(origin, &outcome,
                "Value mismatch\n"
                "  refuted: @f in a.ll\n"
                "  Inputs:\n"
                "    i8 %z = poison\n"
                "    ptr %a = null\n"
                "  Memory:\n"
                "    i8 at @g = 17 (0x11)\n"
                "  Calls:\n"
                "    @h#1 returns 1\n"
                "    @h#2 unwinds\n"
                "  Source returns 1\n"
                "  Target returns 2\n\n");
}

static void bounded_states_its_bound(void **state G_GNUC_UNUSED) {
    const char *assumes[] = {"vscale is 2"};
    json_auto_t *origin = record_origin("a.ll");
    assert_text(origin, &(Outcome){VERDICT_BOUNDED, .bound = 4, .assumes = {assumes, 1, 1}},
                "bounded: @f in a.ll\n"
                "  No counterexample within a bound of 4; nothing is claimed past it\n"
                "  Assumes: vscale is 2\n\n");
}

static void line_after_a_pass_says_where_it_counts(void **state G_GNUC_UNUSED) {
    json_auto_t *origin = record_origin("a.ll");
    record_set_text(origin, "pass", "gvn");
    record_set_text(origin, "source_command", "before");
    record_set_text(origin, "command", "after");
    Outcome outcome = {VERDICT_UNSUPPORTED, .detail = "No semantics for fence",
                       .construct = "fence", .line = 9, .in_target = true};
    assert_text(origin, &outcome,
                "unsupported: @f in a.ll, after gvn\n"
                "  No semantics for fence\n"
                "  At line 9 of the target\n"
                "  These print the two sides; any line numbers refer to their output:\n"
                "    source: before\n"
                "    target: after\n\n");
    assert_text(origin, &(Outcome){.verdict = VERDICT_PROVED}, "proved: @f in a.ll, after gvn\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counterexample_shows_all_its_parts),
        cmocka_unit_test(bounded_states_its_bound),
        cmocka_unit_test(line_after_a_pass_says_where_it_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
