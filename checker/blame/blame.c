#include "checker/blame/blame.h"

#include "checker/blame/rewrite.h"
#include "checker/optimiser/driver.h"
#include "checker/optimiser/llvm/stages.h"
#include "checker/reading.h"
#include "checker/report/listing.h"
#include "checker/report/record.h"

// The search gives up after this many times the limit for one pair or one run of the optimiser.
static const double TIME_LIMITS_TO_SPEND = 6;

bool blame_is_possible(const Optimiser *optimiser) {
    return !optimiser->options->command &&
           (optimiser->driver != &LLVM_DRIVER || optimiser->release > 0);
}

Inquest blame_inquest(const Trial *trial, const Input *input, GBytes *source,
                      const json_t *failure) {
    const char *function = record_text(failure, "function");
    double limit = MAX(trial->limits.seconds, trial->optimiser->options->limits.seconds);
    // GLSL would be compiled for every run.
    Input runnable = {input->path,
                      trial->optimiser->driver == &SPIRV_DRIVER ? source : input->bytes};
    return (Inquest){*trial,
                     input,
                     source,
                     function ? function : record_text(failure, "global"),
                     clock_now() + TIME_LIMITS_TO_SPEND * limit,
                     runnable};
}

static Culprit find_in_opt(const Inquest *inquest, Rerun *rerun) {
    g_auto(Culprit) bisected = culprit_by_bisection(inquest);
    *rerun = bisected.fault ? rerun_alone(inquest, &bisected) : (Rerun){0};
    // A pass that opt never skips runs at every limit, and its fault then seems another's.
    Culprit culprit = rerun->alone ? (Culprit){0} : culprit_by_dumps(inquest);
    if (culprit.fault && !(bisected.fault && stage_name_matches(culprit.name, bisected.name) &&
                           trial_same_fault(culprit.fault, bisected.fault))) {
        rerun_clear(rerun);
        *rerun = rerun_alone(inquest, &culprit);
        return culprit;
    }
    culprit_clear(&culprit);
    culprit = bisected;
    bisected = (Culprit){0};
    return culprit;
}

Culprit blame_find(const Inquest *inquest, Rerun *rerun) {
    if (inquest->trial.optimiser->driver == &LLVM_DRIVER)
        return find_in_opt(inquest, rerun);
    Culprit culprit = culprit_by_prefixes(inquest);
    *rerun = culprit.fault ? rerun_alone(inquest, &culprit) : (Rerun){0};
    return culprit;
}

static void set_function_text(json_t *object, const char *key, GBytes *text, const char *name) {
    if (!text || !name)
        return;
    g_autoptr(GBytes) bare = driver_of_input(&(Input){"-", text})->detach(text);
    Diagnostic fault = {0};
    Module *module = reading_module(key, bare, &fault);
    diagnostic_clear(&fault);
    if (!module)
        return;
    const Global *global = module_find_global(module, name);
    g_autofree char *definition = global ? listing_definition(global->function) : NULL;
    record_set_text(object, key, definition);
    module_free(module);
}

static json_t *describe_step(const Culprit *culprit) {
    json_t *object = json_object();
    static const char *const COPIED[] = {"verdict", "reason", "message"};
    for (size_t i = 0; i < G_N_ELEMENTS(COPIED); i++)
        record_set_text(object, COPIED[i], record_text(culprit->fault, COPIED[i]));
    set_function_text(object, "before", culprit->before, culprit->function);
    set_function_text(object, "after", culprit->after, culprit->function);
    record_set_text(object, "before_command", culprit->before_command);
    record_set_text(object, "command", culprit->command);
    return object;
}

static void set_rerun(json_t *blame, const Rerun *rerun) {
    record_set_text(blame, "alone", rerun->alone);
    record_set_text(blame, "pipeline", rerun->pipeline);
    if (!rerun->setup)
        return;
    json_t *setup = json_array();
    for (char **pass = rerun->setup; *pass; pass++) {
        g_autofree char *valid = g_utf8_make_valid(*pass, -1);
        json_array_append_new(setup, json_string(valid));
    }
    json_object_set_new(blame, "setup", setup);
}

json_t *blame_describe(const Inquest *inquest) {
    g_auto(Rerun) rerun = {0};
    g_auto(Culprit) culprit = blame_find(inquest, &rerun);
    if (!culprit.fault)
        return NULL;
    json_t *blame = json_object();
    record_set_text(blame, "pass", rerun.pass ? rerun.pass : culprit.name);
    record_set_text(blame, "function", culprit.function);
    if (culprit.step > 0) {
        json_object_set_new(blame, "step", json_integer(culprit.step));
        json_object_set_new(blame, "steps", json_integer(culprit.steps));
    }
    json_object_update_new(blame, describe_step(&culprit));

    g_auto(Culprit) rewrite = rewrite_find(inquest, &culprit);
    if (rewrite.fault) {
        json_t *described = describe_step(&rewrite);
        record_set_text(described, "counter", rewrite.name);
        json_object_set_new(described, "index", json_integer(rewrite.step - 1));
        json_object_set_new(blame, "rewrite", described);
    }
    rerun_find_setup(&rerun, inquest, &culprit);
    set_rerun(blame, &rerun);
    return blame;
}
