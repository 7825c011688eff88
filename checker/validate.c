#include "checker/validate.h"

#include "checker/pairs/exports.h"
#include "checker/pairs/pairing.h"
#include "checker/report/listing.h"
#include "checker/report/record.h"
#include "ir/compare.h"
#include "ir/llvm/reader.h"
#include "ir/verify.h"

#include <string.h>

// Counted by reference: the modules go when the last of their pairs is decided.
typedef struct {
    Module *source, *target; // no target when the source holds both sides
    Recipient recipient;
} Modules;

typedef struct {
    const Validator *validator;
    const Step *step;
    Place place;
    Modules *modules;
    bool found_invalid;
} Validation;

typedef struct {
    const Validator *validator;
    Modules *modules;
    Pair pair;
    json_t *record;
    Channel channel;
} Decision;

static void clear_modules(void *data) {
    Modules *modules = data;
    g_clear_pointer(&modules->source, module_free);
    g_clear_pointer(&modules->target, module_free);
    if (modules->recipient.release)
        modules->recipient.release(modules->recipient.data);
}

static void deliver(const Modules *modules, json_t *record, Place place) {
    if (modules->recipient.take)
        modules->recipient.take(modules->recipient.data, record, place);
    else
        place_add_record(place, record);
}

static void add_listing(const Validator *validator, json_t *record, Pair pair) {
    if (validator->add_listings && record_verdict(record) != VERDICT_PROVED &&
        !json_object_get(json_object_get(record, "counterexample"), "trace"))
        json_object_set_new(record, "listing",
                            json_pack("{so* so*}", "source", listing_describe(pair.source),
                                      "target", listing_describe(pair.target)));
}

static const char *name_of(const Function *function) {
    return function->global.address.name;
}

static GBytes *decide(const void *data) {
    const Decision *decision = data;
    return decision_make(decision->pair, decision->record, decision->validator->refine,
                         decision->validator->decision, &decision->channel);
}

static void finish_decision(void *data, const WorkerResult *result, Place place) {
    Decision *decision = data;
    json_t *record = decision_read(result->reply);
    if (!record) {
        record = json_incref(decision->record);
        decision_set_lost(record, result);
    }
    add_listing(decision->validator, record, decision->pair);
    deliver(decision->modules, record, place);
    json_decref(decision->record);
    g_rc_box_release_full(decision->modules, clear_modules);
    g_free(decision);
}

static json_t *pair_record(const Validation *validation, Pair pair) {
    const char *name = name_of(pair.source ? pair.source : pair.target);
    json_t *record = record_new(validation->step->origin, name);
    if (pair.target && strcmp(name, name_of(pair.target)) != 0)
        record_set_text(record, "target_function", name_of(pair.target));
    return record;
}

static void add_decision(Validation *validation, Pair pair) {
    Decision *decision = g_new(Decision, 1);
    *decision = (Decision){validation->validator, g_rc_box_acquire(validation->modules), pair,
                           .record = pair_record(validation, pair)};
    place_add_job(validation->place, (Job){decide, finish_decision, decision,
                                           validation->validator->limits, &decision->channel});
}

static void add_source_fault(Validation *validation, Diagnostic *fault) {
    place_add_note(validation->place, EVENT_ERROR, "%s", fault->rendered);
    diagnostic_clear(fault);
}

// The pair is zero for a fault of the whole file.
static void add_target_fault(Validation *validation, Pair pair, Diagnostic *fault) {
    json_t *record =
        pair.target ? pair_record(validation, pair) : record_new(validation->step->origin, NULL);
    g_autofree char *detail = fault->message
                                  ? g_strconcat("The target is malformed: ", fault->message, NULL)
                                  : g_strdup(TARGET_REJECTED);
    Outcome outcome = {VERDICT_INVALID, .detail = detail, .line = fault->position.line,
                       .in_target = true};
    record_set_outcome(record, &outcome, 0);
    record_set_text(record, "diagnostic", fault->rendered);
    record_set_text(record, "output", validation->step->rejection);
    if (pair.target)
        add_listing(validation->validator, record, pair);
    deliver(validation->modules, record, validation->place);
    validation->found_invalid = true;
    diagnostic_clear(fault);
}

static bool is_selected(const Validator *validator, const char *name) {
    if (!validator->functions)
        return true;
    if (!g_strv_contains((const char *const *)validator->functions, name))
        return false;
    g_hash_table_add(validator->found, g_strdup(name));
    return true;
}

static void validate_export(Validation *validation, const Global *global) {
    const char *name = global->address.name;
    bool is_function = global->kind == GLOBAL_FUNCTION;
    Outcome outcome =
        exports_check(global, validation->modules->source, validation->modules->target);
    if (outcome.verdict == VERDICT_PROVED || !is_selected(validation->validator, name))
        return;
    json_t *record = record_new(validation->step->origin, is_function ? name : NULL);
    if (!is_function)
        record_set_text(record, "global", name);
    record_set_outcome(record, &outcome, 0);
    deliver(validation->modules, record, validation->place);
}

static void add_unpaired(Validation *validation, Pair pair) {
    const Modules *modules = validation->modules;
    const Function *function = pair.source ? pair.source : pair.target;
    place_add_note(validation->place, EVENT_UNPAIRED, "@%s in %s", name_of(function),
                   (pair.source ? modules->source : modules->target)->path);
}

static bool is_lost_export(const Modules *modules, Pair pair) {
    return pair.source && modules->target &&
           exports_check(&pair.source->global, modules->source, modules->target).verdict !=
               VERDICT_PROVED;
}

static void validate_pair(Validation *validation, Pair pair) {
    const Validator *validator = validation->validator;
    bool source_selected = pair.source && is_selected(validator, name_of(pair.source));
    bool target_selected = pair.target && is_selected(validator, name_of(pair.target));
    if (!source_selected && !target_selected)
        return;

    Diagnostic fault = {0};
    if (pair.source && !verify_function(pair.source, &fault))
        add_source_fault(validation, &fault);
    else if (pair.target && !verify_function(pair.target, &fault))
        add_target_fault(validation, pair, &fault);
    else if (is_lost_export(validation->modules, pair))
        return; // it has its record already
    else if (!pair.source || !pair.target)
        add_unpaired(validation, pair);
    else if (validator->count_unchanged && compare_functions_unchanged(pair.source, pair.target))
        place_add_unchanged(validation->place, pair_record(validation, pair));
    else
        add_decision(validation, pair);
}

static bool read_module(Text text, Module **module, Diagnostic *fault) {
    size_t size;
    const char *bytes = g_bytes_get_data(text.bytes, &size);
    *module = llvm_read(text.name, size ? bytes : "", size, fault);
    return *module && verify_globals(*module, fault);
}

static void validate_modules(Validation *validation) {
    const Step *step = validation->step;
    Modules *modules = validation->modules;
    Diagnostic fault = {0};
    if (!read_module(step->source, &modules->source, &fault)) {
        add_source_fault(validation, &fault);
        return;
    }
    if (step->target.bytes && !read_module(step->target, &modules->target, &fault)) {
        add_target_fault(validation, (Pair){0}, &fault);
        return;
    }

    for (uint32_t i = 0; modules->target && i < modules->source->globals.count; i++)
        validate_export(validation, modules->source->globals.items[i]);
    g_autoptr(GArray) pairs = modules->target ? pair_across(modules->source, modules->target)
                                              : pair_within(modules->source);
    for (guint i = 0; i < pairs->len; i++)
        validate_pair(validation, g_array_index(pairs, Pair, i));
    if (step->rejection && !validation->found_invalid)
        add_target_fault(validation, (Pair){0}, &fault);
}

void validate_step(const Validator *validator, const Step *step, Place place) {
    Validation validation = {validator, step, place, g_rc_box_new0(Modules), false};
    validation.modules->recipient = step->recipient;
    validate_modules(&validation);
    g_rc_box_release_full(validation.modules, clear_modules);
}
