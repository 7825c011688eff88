#include "checker/cli/task.h"

#include "checker/cli/each_pass.h"
#include "checker/cli/sequel.h"

#include <string.h>

static void warn_of_optnone(const char *path, GBytes *text, Place place) {
    size_t size;
    const char *bytes = g_bytes_get_data(text, &size);
    if (!size || !memmem(bytes, size, " optnone", strlen(" optnone")))
        return;
    g_autoptr(GRegex) line = g_regex_new("^(attributes|define) [^;\\n]* optnone\\b",
                                         G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    if (g_regex_match_full(line, bytes, (gssize)size, 0, 0, NULL, NULL))
        place_add_note(place, EVENT_WARNING,
                       "%s: passes leave optnone functions alone; for IR without it, give clang "
                       "-O2 -Xclang -disable-llvm-passes",
                       path);
}

static GBytes *run_optimiser(const void *data) {
    const Task *task = data;
    Product product = recipe_make(task->recipe);
    return product_pack(&product);
}

static void validate_texts(const Task *task, const Product *product, Place place) {
    const Optimiser *optimiser = &task->recipe->optimiser;
    const Input *input = &task->recipe->input;
    g_autofree char *source_command = optimise_command(optimiser, input, NULL, NULL, PRODUCT_TEXTS);
    g_autofree char *command = optimise_command(
        optimiser, input, optimiser_pipeline(optimiser->options), NULL, product->kind);
    record_set_text(task->origin, "source_command", source_command);
    record_set_text(task->origin, "command", command);

    const Driver *driver = optimiser->driver;
    bool has_own_lines = driver->keeps_lines && driver->keeps_lines(input);
    if (has_own_lines)
        json_object_set_new(task->origin, "own_lines", json_true());
    g_autofree char *source_name =
        optimiser->path && !has_own_lines
            ? g_strdup_printf("%s (as %s prints it)", input->path, driver->program)
            : g_strdup(input->path);
    g_autofree char *target_name = g_strdup_printf("%s (optimised)", input->path);
    Step step = {{source_name, product->source},
                 {target_name, product->target},
                 task->origin,
                 .rejection = product->kind == PRODUCT_MALFORMED ? product->output : NULL};
    step.recipient = sequel_new(task->session, &step, task->recipe);
    validate_step(&task->session->validator, &step, place);
}

// The optimiser left no target.
static void add_failure(const Task *task, const Product *product, double seconds, Place place) {
    json_t *record = record_new(task->origin, NULL);
    record_set_text(record, "command", product->command);
    record_set_text(record, "output", product->output);
    Outcome outcome = product->kind == PRODUCT_CRASH
                          ? (Outcome){VERDICT_CRASHED, .detail = product->message}
                          : (Outcome){VERDICT_INVALID, .detail = TARGET_REJECTED};
    record_set_outcome(record, &outcome, seconds);
    Recipient sequel =
        sequel_new(task->session, &(Step){.source.bytes = product->source}, task->recipe);
    sequel.take(sequel.data, record, place);
    sequel.release(sequel.data);
}

void task_report(const Task *task, const Product *product, double seconds, Place place) {
    const json_t *line = json_object_get(task->origin, "run_line");
    if (task->may_fail && product->kind != PRODUCT_TEXTS)
        place_add_note(place, EVENT_SKIPPED, "%s: the optimiser fails",
                       record_text(task->origin, "file"));
    else if (product->kind == PRODUCT_ERROR && line)
        place_add_note(place, EVENT_ERROR, "in the RUN line at %s:%lld: %s",
                       record_text(task->origin, "file"), json_integer_value(line),
                       product->message);
    else if (product->kind == PRODUCT_ERROR)
        place_add_note(place, EVENT_ERROR, "%s", product->message);
    else if (!product->target)
        add_failure(task, product, seconds, place);
    else
        validate_texts(task, product, place);
}

void task_clear(Task *task) {
    recipe_unref(task->recipe);
    json_decref(task->origin);
}

static void finish_optimiser(void *data, const WorkerResult *result, Place place) {
    g_autofree Task *task = data;
    Product product = result->reply ? product_unpack(result->reply) : (Product){0};
    Input *input = &task->recipe->input;
    if (product.source && !input->bytes)
        input->bytes = g_bytes_ref(product.source);
    if (product.source && task->warns_of_optnone)
        warn_of_optnone(input->path, product.source, place);
    if (product.source && product.kind != PRODUCT_ERROR && task->session->options->each_pass) {
        each_pass_add(*task, product, place);
        return;
    }
    if (result->reply)
        task_report(task, &product, result->seconds, place);
    else
        place_add_record(place, validate_lost_file(task->origin, result));
    product_clear(&product);
    task_clear(task);
}

static void add_part(Task task, const Part *part, Place place) {
    if (part->expects_error) {
        place_add_note(place, EVENT_SKIPPED, "%s:%u: this part expects an error",
                       record_text(task.origin, "file"), part->line);
        return;
    }
    g_autoptr(Recipe) recipe = recipe_for_part(task.recipe, part);
    json_auto_t *origin = json_copy(task.origin);
    record_set_text(origin, "part", part->name);
    json_object_set_new(origin, "part_line", json_integer(part->line));
    task_add((Task){task.session, recipe, origin, .may_fail = task.may_fail}, place);
}

void task_add(Task task, Place place) {
    const Recipe *root = recipe_root(task.recipe);
    g_autoptr(GArray) parts = task.splits ? parts_of(root->optimiser.driver, &root->input) : NULL;
    for (guint i = 0; parts && i < parts->len; i++)
        add_part(task, &g_array_index(parts, Part, i), place);
    if (parts)
        return;
    recipe_ref(task.recipe);
    task.origin = json_copy(task.origin);
    // The job needs no limits of its own: each run of the optimiser has them.
    place_add_job(place,
                  (Job){run_optimiser, finish_optimiser, .data = g_memdup2(&task, sizeof task)});
}
