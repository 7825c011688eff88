// assay run: the optimiser makes the source and the target.
#include "checker/cli/command.h"
#include "checker/cli/sequel.h"
#include "checker/cli/tree.h"
#include "checker/optimiser/optimise.h"

typedef struct {
    const Session *session;
    Input input;
} Task;

static const char *objection(const Options *options) {
    if (!options->optimiser.passes)
        return "run needs a pipeline, as in --passes instcombine";
    if (!options->files[0])
        return "run needs a file";
    // The flags go to the run that prints the source too, which must run no pass.
    for (char **flag = options->optimiser.flags; flag && *flag; flag++)
        if (g_regex_match_simple("^--?(O[0-3sz]$|(p|passes)(=|$))", *flag, G_REGEX_RAW, 0))
            return "name passes with --passes, not after --; -O2 is --passes 'default<O2>'";
    return NULL;
}

static GBytes *run_optimiser(const void *data) {
    const Task *task = data;
    Product product = optimise(&task->session->optimiser, &task->input);
    return product_pack(&product);
}

static void validate_texts(const Task *task, const Product *product, json_t *origin, Place place) {
    const Optimiser *optimiser = &task->session->optimiser;
    g_autofree char *source_command =
        optimise_command(optimiser, &task->input, NULL, NULL, PRODUCT_TEXTS);
    g_autofree char *command =
        optimise_command(optimiser, &task->input, optimiser->options->passes, NULL, product->kind);
    record_set_text(origin, "source_command", source_command);
    record_set_text(origin, "command", command);

    g_autofree char *source_name = g_strdup_printf("%s (as opt prints it)", task->input.path);
    g_autofree char *target_name = g_strdup_printf("%s (optimised)", task->input.path);
    Step step = {{source_name, product->source},
                 {target_name, product->target},
                 origin,
                 .rejection = product->kind == PRODUCT_MALFORMED ? product->output : NULL};
    step.recipient = sequel_new(task->session, &step, &task->input);
    validate_step(&task->session->validator, &step, place);
}

// The optimiser left no target.
static void add_failure(const Task *task, const Product *product, json_t *origin, double seconds,
                        Place place) {
    json_t *record = record_new(origin, NULL);
    record_set_text(record, "command", product->command);
    record_set_text(record, "output", product->output);
    Outcome outcome = product->kind == PRODUCT_CRASH
                          ? (Outcome){VERDICT_CRASHED, .detail = product->message}
                          : (Outcome){VERDICT_INVALID, .detail = TARGET_REJECTED};
    record_set_outcome(record, &outcome, seconds);
    Recipient sequel =
        sequel_new(task->session, &(Step){.source.bytes = product->source}, &task->input);
    sequel.take(sequel.data, record, place);
    sequel.release(sequel.data);
}

static void take_product(const Task *task, const WorkerResult *result, json_t *origin,
                         Place place) {
    g_auto(Product) product = product_unpack(result->reply);
    if (product.kind == PRODUCT_ERROR)
        place_add_note(place, EVENT_ERROR, "%s", product.message);
    else if (!product.target)
        add_failure(task, &product, origin, result->seconds, place);
    else
        validate_texts(task, &product, origin, place);
}

static void free_task(Task *task) {
    input_clear(&task->input);
    g_free(task);
}

static void finish_optimiser(void *data, const WorkerResult *result, Place place) {
    Task *task = data;
    json_auto_t *origin = record_origin(task->input.path);
    record_set_text(origin, "pass", task->session->options->optimiser.passes);
    if (result->reply)
        take_product(task, result, origin, place);
    else
        place_add_record(place, validate_lost_file(origin, result));
    free_task(task);
}

static void add_file(Session *session, unsigned index, Place place) {
    Task *task = g_new0(Task, 1);
    task->session = session;
    // The job needs no limits of its own: each run of the optimiser has them.
    if (command_read_input(&task->input, session->paths->pdata[index], place))
        place_add_job(place, (Job){run_optimiser, finish_optimiser, .data = task});
    else
        free_task(task);
}

static void add_steps(Session *session) {
    session->paths =
        tree_expand(session->options->files, tree_takes_ir, schedule_next_place(session->schedule));
    session_add_inputs(session, session->paths->len, add_file);
}

const Command RUN_COMMAND = {
    .name = "run",
    .objection = objection,
    .add_steps = add_steps,
    .counts_unchanged = true,
    .nothing_to_check = "no function to check: none is defined both before and after the passes",
};
