#include "checker/hunt/finding.h"

#include "checker/hunt/cause.h"
#include "checker/reduce/reduce.h"
#include "checker/reduce/regression.h"
#include "checker/report/record.h"

#include <string.h>

// A reduction gets this many times the limit for one run of the optimiser.
static const double TIME_LIMITS_TO_SPEND = 12;

typedef struct {
    const Hunt *hunt;
    GBytes *module;
    const char *function;
    const char *folder;
    Channel channel;
} Request;

// The best so far stands if the reduction then runs out of time.
static void send_best(const Reduction *reduction, bool improved, void *channel) {
    if (!improved)
        return;
    g_autoptr(GString) test = regression_print(reduction, false);
    json_auto_t *draft = json_object();
    record_set_text(draft, "test", test->str);
    record_set_text(draft, "passes", reduction->best.passes);
    record_append_line(g_string_truncate(test, 0), draft);
    g_autoptr(GBytes) line = g_bytes_new(test->str, test->len);
    worker_send_draft(channel, line);
}

static GBytes *shrink(const void *data) {
    const Request *request = data;
    const Hunt *hunt = request->hunt;
    Reduction reduction = {trial_new(hunt->optimiser, hunt->validator), .observe = send_best,
                           .data = (void *)&request->channel};
    reduction.trial.functions = (char *[]){(char *)request->function, NULL};
    g_autofree char *error = reduce_start_input(&reduction, &(Input){"-", request->module});
    if (!error)
        error = reduce_shrink(&reduction,
                              &(Delta){hunt->llvm_reduce, request->folder, hunt->optimiser});
    reduction_clear(&reduction);
    return g_bytes_new(NULL, 0);
}

static json_t *reduce(const Hunt *hunt, GBytes *module, const char *function) {
    Scratch scratch = {0};
    g_autofree char *error = scratch_open(&scratch);
    Request request = {hunt, module, function, .folder = scratch.folder};
    Limits limits = {.seconds = TIME_LIMITS_TO_SPEND * hunt->optimiser->options->limits.seconds};
    Worker *worker =
        error ? NULL : worker_start_with_channel(shrink, &request, limits, &request.channel);
    g_autoptr(GBytes) reply = worker ? worker_finish(worker).reply : NULL;
    scratch_close(&scratch);
    return decision_read(reply);
}

// Whole, since the record counts its lines.
static void set_module(json_t *finding, const char *key, GBytes *module) {
    g_autofree char *text = module ? text_of_bytes(module) : NULL;
    record_set_text(finding, key, text);
}

// Checks the test as it is written, as `run` would.
static bool confirm(const Hunt *hunt, json_t *finding, const char *function) {
    OptimiserOptions options = *hunt->optimiser->options;
    Optimiser optimiser = *hunt->optimiser;
    optimiser.options = &options;
    if (options.passes)
        options.passes = (char *)record_text(finding, "passes");
    const char *test = record_text(finding, "test");
    g_autoptr(GBytes) bytes = g_bytes_new(test, strlen(test));
    g_auto(Product) product = optimise(&optimiser, &(Input){"-", bytes});
    Trial trial = trial_new(&optimiser, hunt->validator);
    trial.functions = (char *[]){(char *)function, NULL};
    trial.polishes = true;
    json_auto_t *record = product.source ? trial_compare(&trial, product.source, &product) : NULL;
    if (!trial_is_fault(record))
        return false;
    json_object_set(finding, "record", record);
    json_object_set_new(finding, "cause", cause_new(record, product.source, product.target, NULL));
    set_module(finding, "source", product.source);
    set_module(finding, "target", product.target);
    return true;
}

json_t *finding_make(const Hunt *hunt, GBytes *module, const char *function) {
    json_auto_t *finding = reduce(hunt, module, function);
    return finding && confirm(hunt, finding, function) ? json_incref(finding) : NULL;
}
