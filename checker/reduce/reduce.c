#include "checker/reduce/reduce.h"

#include "checker/blame/blame.h"
#include "checker/optimiser/llvm/bitcode.h"
#include "checker/optimiser/llvm/inquiry.h"
#include "checker/optimiser/selection.h"
#include "checker/reduce/narrow.h"
#include "checker/reduce/operations.h"
#include "checker/reduce/patch.h"
#include "checker/reduce/sides.h"
#include "checker/report/record.h"
#include "ir/llvm/reader.h"

#include <string.h>

// A candidate that takes much longer to refute than the original is not worth the wait.
static const double SLOWDOWN_ALLOWED = 4, LEAST_SECONDS = 0.5;

static char *start(Reduction *reduction, Candidate candidate) {
    reduction->phase = "start";
    json_auto_t *record = reduction_start(reduction, candidate);
    if (trial_is_fault(record))
        return NULL;
    if (!record)
        return g_strdup("nothing to reduce: no function fails");
    const char *message = record_text(record, "message");
    return g_strdup_printf("nothing to reduce: the worst verdict is %s%s%s",
                           record_text(record, "verdict"), message ? ": " : "",
                           message ? message : "");
}

char *reduce_start_input(Reduction *reduction, const Input *input) {
    const Optimiser *optimiser = reduction->trial.optimiser;
    g_auto(Product) read = optimise_read(optimiser, input);
    if (read.kind == PRODUCT_CRASH)
        return g_strdup_printf("%s: even with no passes: %s", input->path, read.message);
    if (!read.source)
        return g_strdup(read.message);
    g_autoptr(GBytes) source = optimiser->driver->detach(read.source);
    return start(reduction, (Candidate){source, .passes = optimiser_pipeline(optimiser->options)});
}

// In the spelling that llvm-reduce will give it, unless it is malformed.
static GBytes *prepare_side(const Reduction *reduction, GBytes *side) {
    g_autoptr(GBytes) named = patch_prepare(side);
    GBytes *printed = named ? reduction_respell(reduction, named) : NULL;
    return printed ? printed : g_bytes_ref(named ? named : side);
}

// Null, with an error in the file's own name and lines, if it is not IR.
static GBytes *readable_text(const Reduction *reduction, const Input *input, char **error) {
    const Optimiser *optimiser = reduction->trial.optimiser;
    g_autoptr(GBytes) text =
        input_is_bitcode(input)
            ? bitcode_disassemble(input, optimiser->path, optimiser->options->limits, error)
            : g_bytes_ref(input->bytes);
    if (!text)
        return NULL;
    size_t size;
    const char *bytes = g_bytes_get_data(text, &size);
    Diagnostic fault = {0};
    Module *module = llvm_read(input->path, size ? bytes : "", size, &fault);
    *error = g_strdup(fault.rendered);
    diagnostic_clear(&fault);
    if (!module)
        return NULL;
    module_free(module);
    return g_steal_pointer(&text);
}

char *reduce_start_pair(Reduction *reduction, const Input *source, const Input *target) {
    char *error = NULL;
    g_autoptr(GBytes) first = readable_text(reduction, source, &error);
    g_autoptr(GBytes) second =
        first && target->bytes ? readable_text(reduction, target, &error) : NULL;
    if (error)
        return error;
    if (!second) {
        g_autoptr(GBytes) both = g_steal_pointer(&first);
        if (!sides_split(both, &first, &second))
            return g_strdup_printf("%s is not IR", source->path);
    }
    g_autoptr(GBytes) before = prepare_side(reduction, first);
    g_autoptr(GBytes) after = prepare_side(reduction, second);
    return start(reduction, (Candidate){before, .target = after});
}

// The blamed pass, on the IR that it was given, is the shortest pipeline there can be.
static void start_at_culprit(Reduction *reduction) {
    g_autoptr(GBytes) source = g_bytes_ref(reduction->best.source);
    json_auto_t *fault = json_incref(reduction->best.fault);
    Input input = {"-", source};
    Inquest inquest = blame_inquest(&reduction->trial, &input, source, fault);
    g_auto(Rerun) rerun = {0};
    g_auto(Culprit) culprit = blame_find(&inquest, &rerun);
    g_autoptr(GBytes) before =
        rerun.alone ? reduction->trial.optimiser->driver->detach(culprit.before) : NULL;
    if (before)
        reduction_offer(reduction, (Candidate){before, .passes = rerun.alone, .preferred = true});
}

typedef struct {
    Reduction *reduction;
    const char *pipeline;
} Shortening;

static bool fails_with_passes(const bool *kept, void *data) {
    const Shortening *shortening = data;
    Reduction *reduction = shortening->reduction;
    g_autofree char *chosen = selection_keep(shortening->pipeline, kept);
    g_autofree char *passes = inquiry_nest(reduction->trial.optimiser, chosen);
    g_autoptr(GBytes) source = g_bytes_ref(reduction->best.source);
    return *passes &&
           reduction_offer(reduction, (Candidate){source, .passes = passes, .preferred = true});
}

static void shorten_pipeline(Reduction *reduction) {
    const Optimiser *optimiser = reduction->trial.optimiser;
    g_autofree char *pipeline = optimiser->driver->expand(optimiser, reduction->best.passes);
    g_auto(GStrv) passes = selection_passes(pipeline);
    unsigned count = g_strv_length(passes);
    g_autofree bool *kept = g_new(bool, count + 1);
    memset(kept, true, count * sizeof *kept);
    selection_minimise(kept, count, fails_with_passes, &(Shortening){reduction, pipeline});
}

// A failure that needs no undef input must not drift into one that does, and is faster to test.
static void set_terms(Reduction *reduction) {
    const Case *best = &reduction->best;
    if (record_verdict(best->fault) != VERDICT_REFUTED)
        return;
    Trial stricter = reduction->trial;
    stricter.refine.semantics.undef = UNDEF_NONE;
    json_auto_t *record =
        trial_compare(&stricter, best->source, &(Product){.target = best->target});
    if (trial_same_fault(record, best->fault))
        reduction->trial = stricter;
    double seconds = json_number_value(json_object_get(best->fault, "seconds"));
    reduction->trial.limits.seconds =
        MIN(reduction->trial.limits.seconds, LEAST_SECONDS + SLOWDOWN_ALLOWED * seconds);
}

typedef struct {
    Reduction *reduction;
    const char *passes;
    const Patch *patch;
} Round;

static bool has_undefined_value(GBytes *shader) {
    g_autofree char *text = text_of_bytes(shader);
    return strstr(text, "= OpUndef ") != NULL;
}

// Only llvm-reduce writes what our readers take.
static bool test_module(GBytes *written, void *data) {
    const Round *round = data;
    bool is_llvm = round->reduction->trial.optimiser->driver == &LLVM_DRIVER;
    g_autoptr(GBytes) module =
        is_llvm ? g_bytes_ref(written) : reduction_respell(round->reduction, written);
    // spirv-reduce would put one in place of every input.
    if (module && has_undefined_value(module) &&
        !has_undefined_value(round->reduction->best.source))
        return false;
    g_autoptr(GBytes) target = round->patch ? patch_apply(round->patch, module) : NULL;
    return module && (round->passes || target) &&
           reduction_offer(round->reduction, (Candidate){module, target, .passes = round->passes});
}

static char *run_delta(Reduction *reduction, const Delta *delta) {
    const Case *best = &reduction->best;
    const char *function = reduction->functions[0];
    g_autofree char *passes = g_strdup(best->passes);
    g_autoptr(GBytes) source = g_bytes_ref(best->source);
    g_autoptr(Patch) patch = !passes && function ? patch_new(source, best->target, function) : NULL;
    Round round = {reduction, passes, patch};
    if (!passes && !test_module(source, &round))
        return g_strdup("the failure rests on a difference outside one function's own lines");
    g_autofree char *cause = delta_run(delta, source, test_module, &round);
    return cause ? g_strdup_printf("%s stopped early: %s", delta->program, cause) : NULL;
}

char *reduce_shrink(Reduction *reduction, const Delta *delta) {
    set_terms(reduction);
    reduction->phase = "passes";
    bool has_passes = reduction->trial.optimiser->options->passes;
    if (has_passes && blame_is_possible(reduction->trial.optimiser))
        start_at_culprit(reduction);
    if (has_passes)
        shorten_pipeline(reduction);
    const Driver *driver = reduction->trial.optimiser->driver;
    reduction->phase = driver->reducer;
    char *error = run_delta(reduction, delta);
    reduction->phase = "operations";
    if (driver == &MLIR_DRIVER)
        operations_drop(reduction);
    // A smaller input may need fewer passes to set it up.
    reduction->phase = "passes";
    if (has_passes)
        shorten_pipeline(reduction);
    reduction->phase = "types";
    if (driver == &LLVM_DRIVER)
        narrow_types(reduction);
    return error;
}
