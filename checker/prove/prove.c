#include "checker/prove/prove.h"

#include "checker/prove/claims.h"
#include "checker/prove/repair.h"
#include "checker/prove/samples.h"
#include "checker/prove/surgery.h"
#include "checker/prove/table.h"

#include <math.h>

enum {
    WIDTH_FOR_SAMPLES = 8
};

// The first of these that some cell has is the result of the fold.
static const char *const PRECEDENCE[] = {"refuted", "unsupported", "unknown", "bounded",
                                         "proved",  "vacuous",     "skipped"};

// Of several, the first that is wide enough to be typical, else the widest.
static json_t *typical_cell(const json_t *table, const char *result) {
    json_t *chosen = NULL;
    for (size_t i = 0; i < json_array_size(table); i++) {
        json_t *cell = json_array_get(table, i);
        if (cell_is(cell, result) && answer_width(chosen) < WIDTH_FOR_SAMPLES &&
            answer_width(chosen) < answer_width(cell))
            chosen = cell;
    }
    return chosen;
}

static json_t *deciding_cell(const json_t *table) {
    json_t *cell = NULL;
    for (size_t i = 0; !cell; i++)
        cell = typical_cell(table, PRECEDENCE[i]);
    return cell;
}

static void add_once(json_t *list, json_t *item) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_equal(json_array_get(list, i), item))
            return;
    json_array_append(list, item);
}

static json_t *gather_assumptions(const Fold *fold, const json_t *table) {
    json_t *all = json_array();
    for (uint32_t i = 0; i < fold->pair.source->parameter_count; i++) {
        g_autofree char *text =
            g_strdup_printf("%%%s is a constant", fold->pair.source->parameters[i]->name);
        if (fold->is_constant[i])
            json_array_append_new(all, record_string(text));
    }
    for (size_t i = 0; i < json_array_size(table); i++) {
        const json_t *assumes = json_object_get(json_array_get(table, i), "assumes");
        for (size_t j = 0; j < json_array_size(assumes); j++)
            add_once(all, json_array_get(assumes, j));
    }
    return all;
}

static void take_verdict(const Fold *fold, json_t *cell, json_t *record) {
    json_auto_t *polished =
        cell_is(cell, "refuted") ? table_cell(fold, cell_shape(cell), NULL, CARE_POLISHED) : NULL;
    json_object_update(record, cell_is(polished, "refuted") ? polished : cell);
    json_object_del(record, "result");
    if (cell_is(cell, "vacuous"))
        json_object_set_new(record, "vacuous", json_true());
    if (answer_is(cell, VERDICT_PROVED))
        json_object_del(record, "width");
}

static void advise(const Fold *fold, const json_t *table, Schedule *schedule, json_t *record) {
    // These include the widths where it is vacuous, since a more general fold need not be.
    g_autoptr(GArray) holding = table_widths(table, VERDICT_PROVED);
    g_autoptr(GArray) refuted = table_widths(table, VERDICT_REFUTED);
    const json_t *typical = typical_cell(table, refuted->len > 0 ? "refuted" : "proved");
    if (g_strcmp0(record_text(record, "reason"), "signature") == 0)
        return;
    if (typical && has_preconditions(fold->pair.source))
        json_object_set_new(record, "preconditions", samples_find(fold, answer_width(typical)));
    if (refuted->len > 0)
        json_object_set_new(record, "repair", repair_find(fold, table));
    else if (typical && holding->len > 0)
        json_object_set_new(
            record, "generalisations",
            claims_prove(fold, holding, json_object_get(record, "assumes"), schedule));
}

static json_t *abridge(const json_t *table) {
    static const char *const KEYS[] = {"width",  "lanes",   "poison_lanes", "result",
                                       "reason", "message", "line"};
    json_t *cells = json_array();
    for (size_t i = 0; i < json_array_size(table); i++) {
        json_t *cell = json_object();
        for (size_t j = 0; j < G_N_ELEMENTS(KEYS); j++)
            json_object_set(cell, KEYS[j], json_object_get(json_array_get(table, i), KEYS[j]));
        json_array_append_new(cells, cell);
    }
    return cells;
}

// A target that is malformed at every width is the fold's fault; anything else is the caller's.
static char *blame_obstacle(const Fold *fold, const json_t *cell, json_t *record) {
    uint32_t line = (uint32_t)json_integer_value(json_object_get(cell, "line"));
    if (!record_text(cell, "side"))
        return g_strdup_printf("%s:%u: error: the fold cannot be checked; at width %u: %s",
                               fold->path, line, answer_width(cell), record_text(cell, "message"));
    g_autofree char *detail =
        g_strconcat("The target is malformed: ", record_text(cell, "message"), NULL);
    record_set_outcome(
        record, &(Outcome){VERDICT_INVALID, .detail = detail, .line = line, .in_target = true}, 0);
    return NULL;
}

// A wrong type may pass at one bit, where `iN` is `i1`. That is no reason to call the fold proved.
static json_t *obstacle_beyond_one_bit(const json_t *table) {
    for (size_t i = 0; i < json_array_size(table); i++)
        if (answer_width(json_array_get(table, i)) > 1 &&
            !cell_is(json_array_get(table, i), "skipped"))
            return NULL;
    json_t *cell = typical_cell(table, "skipped");
    return answer_width(cell) > 1 ? cell : NULL;
}

char *prove_fold(const Fold *fold, const GArray *widths, unsigned lanes, Schedule *schedule,
                 json_t *record) {
    double start = clock_now();
    json_auto_t *table = table_fill(fold, widths, lanes, schedule);
    json_t *obstacle = obstacle_beyond_one_bit(table),
           *cell = obstacle ? obstacle : deciding_cell(table);
    if (cell_is(cell, "skipped"))
        return blame_obstacle(fold, cell, record);
    take_verdict(fold, cell, record);
    json_auto_t *assumes = gather_assumptions(fold, table);
    if (json_array_size(assumes) > 0)
        json_object_set(record, "assumes", assumes);
    if (fold->varies)
        record_set_text(record, "varies", fold_varying_type(fold));
    json_object_set_new(record, "widths", abridge(table));
    advise(fold, table, schedule, record);
    json_object_set_new(record, "seconds", json_real(round((clock_now() - start) * 1e3) / 1e3));
    if (!cell_is(cell, "vacuous"))
        return NULL;
    return g_strdup_printf("@%s in %s: the proof is vacuous at every width: %s",
                           fold->pair.source->global.address.name, fold->path,
                           has_preconditions(fold->pair.source)
                               ? "the preconditions admit no input on which the source is defined"
                               : "the source is always poison or undefined");
}
