#include "checker/decision.h"

#include "checker/crossing/crossing.h"
#include "checker/explain/hints.h"
#include "checker/report/record.h"
#include "checker/report/stats.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_FILE_STEM = 100
};

typedef struct {
    json_t *record;
    const Channel *channel;
    double start;
    bool rests_on_module;
    const SolverStats *stats; // null if none are kept
    double processor_start;
} Drafting;

static GBytes *line_of(const Drafting *drafting, const Outcome *outcome) {
    json_auto_t *record = json_copy(drafting->record);
    record_set_outcome(record, outcome, clock_now() - drafting->start);
    if (drafting->rests_on_module)
        json_object_set_new(record, "whole_module", json_true());
    if (drafting->stats)
        record_set_stats(record, drafting->stats, processor_seconds() - drafting->processor_start);
    char *dump = record_dump(record), *line = g_strconcat(dump, "\n", NULL);
    free(dump);
    return g_bytes_new_take(line, strlen(line));
}

static void send_draft(void *context, const Outcome *outcome) {
    const Drafting *drafting = context;
    g_autoptr(GBytes) line = line_of(drafting, outcome);
    worker_send_draft(drafting->channel, line);
}

// The hash tells apart the functions of one name in other files and steps.
static const char *dump_prefix(Arena *arena, const char *folder, Pair pair) {
    const char *name = pair.source->global.address.name;
    char *stem = arena_strndup(arena, name, MIN(strlen(name), LONGEST_FILE_STEM));
    g_strcanon(stem, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_", '_');
    unsigned hash = g_str_hash(pair.source->module->text) * 31 +
                    g_str_hash(pair.target->module->text) + pair.source->global.position.line;
    return arena_printf(arena, "%s/%s-%08x", folder, stem, hash);
}

GBytes *decision_make(Pair pair, json_t *record, RefineOptions refine, DecisionOptions options,
                      const Channel *channel) {
    SolverStats stats = {0};
    refine.stats = options.keeps_stats ? &stats : NULL;
    Drafting drafting = {record, channel, clock_now(), false, refine.stats, processor_seconds()};
    Arena *arena = arena_new();
    if (options.polishes)
        refine.simplifying = (Simplifying){send_draft, &drafting};
    if (options.dump_folder)
        refine.dump_prefix = dump_prefix(arena, options.dump_folder, pair);
    CrossingResult result = crossing_check(arena, pair, record_text(record, "pass"), &refine);
    Outcome outcome = result.outcome;
    drafting.rests_on_module = result.rests_on_module;
    if (options.polishes && outcome.verdict == VERDICT_REFUTED)
        hints_add(arena, result.pair.source, result.pair.target, &refine, &outcome.counterexample);
    return line_of(&drafting, &outcome);
}

void decision_set_lost(json_t *record, const WorkerResult *result) {
    g_autofree char *why = ending_describe(result->ending, "The check");
    const char *advice = result->ending.kind == ENDING_OUT_OF_TIME     ? "a longer `--timeout`"
                         : result->ending.kind == ENDING_OUT_OF_MEMORY ? "more `--memory`"
                                                                       : NULL;
    Outcome outcome = {VERDICT_UNKNOWN, .detail = why, .advice = {&advice, advice != NULL, 1}};
    record_set_outcome(record, &outcome, result->seconds);
}

json_t *decision_read(GBytes *reply) {
    size_t size = 0;
    const char *bytes = reply ? g_bytes_get_data(reply, &size) : NULL;
    const char *end = size ? memrchr(bytes, '\n', size) : NULL;
    if (!end)
        return NULL;
    const char *before = memrchr(bytes, '\n', (size_t)(end - bytes));
    const char *start = before ? before + 1 : bytes;
    return json_loadb(start, (size_t)(end - start), 0, NULL);
}
