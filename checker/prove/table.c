#include "checker/prove/table.h"

typedef struct {
    const Fold *fold;
    const GArray *widths;
    unsigned lanes, columns;
} Plan;

Shape cell_shape(const json_t *cell) {
    return (Shape){answer_width(cell), (unsigned)json_integer_value(json_object_get(cell, "lanes")),
                   json_is_true(json_object_get(cell, "poison_lanes"))};
}

bool cell_is(const json_t *cell, const char *result) {
    return g_strcmp0(record_text(cell, "result"), result) == 0;
}

static json_t *label(json_t *cell, Shape shape, const char *result) {
    json_object_set_new(cell, "width", json_integer(shape.width));
    if (shape.lanes > 0) {
        json_object_set_new(cell, "lanes", json_integer(shape.lanes));
        json_object_set_new(cell, "poison_lanes", json_boolean(shape.has_poison_lanes));
    }
    record_set_text(cell, "result", result);
    return cell;
}

static json_t *skipped_cell(const Instance *instance, Shape shape) {
    json_t *cell = json_object();
    record_set_text(cell, "message", instance->obstacle);
    if (instance->line > 0)
        json_object_set_new(cell, "line", json_integer(instance->line));
    if (instance->is_target_malformed)
        record_set_text(cell, "side", "target");
    return label(cell, shape, "skipped");
}

json_t *table_cell(const Fold *fold, Shape shape, const char *precondition, Care care) {
    g_auto(Instance) instance = instance_new(fold, shape, precondition);
    if (instance.obstacle)
        return skipped_cell(&instance, shape);
    json_t *cell = question_ask(fold, instance.source, instance.target, care);
    if (!answer_is(cell, VERDICT_PROVED))
        return label(cell, shape, record_text(cell, "verdict"));
    json_auto_t *useless = question_ask_if_useless(fold, &instance, care);
    if (answer_is(useless, VERDICT_PROVED) || json_object_get(cell, "vacuous"))
        return label(cell, shape, "vacuous");
    if (answer_is(useless, VERDICT_REFUTED))
        return label(cell, shape, "proved");
    record_set_text(cell, "verdict", "unknown");
    record_set_text(cell, "message", "The fold holds, but no input was found to which it applies.");
    return label(cell, shape, "unknown");
}

static Shape shape_at(const Plan *plan, size_t index) {
    size_t column = index % plan->columns;
    return (Shape){g_array_index(plan->widths, unsigned, index / plan->columns),
                   column > 0 ? plan->lanes : 0, column == 2};
}

static json_t *fill_cell(const void *context, size_t index) {
    const Plan *plan = context;
    return table_cell(plan->fold, shape_at(plan, index), NULL, CARE_FULL);
}

json_t *table_fill(const Fold *fold, const GArray *widths, unsigned lanes, Schedule *schedule) {
    Plan plan = {fold, widths, lanes, lanes > 0 ? 3 : 1};
    size_t count = (fold->varies ? widths->len : 1) * plan.columns;
    json_t *table = question_each(schedule, count, fill_cell, &plan);
    for (size_t i = 0; i < count; i++)
        if (json_is_null(json_array_get(table, i)))
            json_array_set_new(table, i,
                               label(json_pack("{ss ss}", "verdict", "unknown", "message",
                                               "The worker gave no answer."),
                                     shape_at(&plan, i), "unknown"));
    return table;
}

GArray *table_widths(const json_t *table, Verdict verdict) {
    GArray *widths = g_array_new(FALSE, FALSE, sizeof(unsigned));
    for (size_t i = 0; i < json_array_size(table); i++) {
        Shape shape = cell_shape(json_array_get(table, i));
        if (shape.lanes == 0 && answer_is(json_array_get(table, i), verdict))
            g_array_append_val(widths, shape.width);
    }
    return widths;
}
