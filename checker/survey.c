#include "checker/survey.h"

#include "checker/cli/options.h"
#include "checker/pairs/contents.h"
#include "checker/pairs/exports.h"
#include "checker/reading.h"
#include "checker/report/listing.h"
#include "checker/report/record.h"
#include "ir/compare.h"
#include "ir/verify.h"

#include <string.h>

typedef struct {
    const Validator *validator;
    const Step *step;
    Sides sides;
    Fingerprints *fingerprints;
    GByteArray *findings;
    bool found_invalid;
} Survey;

// Each is the structure as it is, then its text.
static void add_finding(Survey *survey, Finding finding) {
    g_byte_array_append(survey->findings, (const guint8 *)&finding, sizeof finding);
    g_byte_array_append(survey->findings, (const guint8 *)finding.text,
                        (guint)strlen(finding.text) + 1);
}

bool survey_next(GBytes *survey, size_t *offset, Finding *finding) {
    size_t size;
    const char *bytes = g_bytes_get_data(survey, &size);
    if (size - *offset < sizeof *finding)
        return false;
    memcpy(finding, bytes + *offset, sizeof *finding);
    finding->text = bytes + *offset + sizeof *finding;
    *offset += sizeof *finding + strlen(finding->text) + 1;
    return true;
}

// Takes the reference.
static void add_record(Survey *survey, Finding finding, json_t *record) {
    g_autofree char *text = record_dump(record);
    finding.text = text;
    add_finding(survey, finding);
    json_decref(record);
}

static void add_event(Survey *survey, EventKind kind, const char *text) {
    add_finding(survey, (Finding){FINDING_EVENT, kind, .text = text});
}

void survey_add_listing(const Validator *validator, json_t *record, Pair pair) {
    if (validator->add_listings && record_verdict(record) != VERDICT_PROVED &&
        !json_object_get(json_object_get(record, "counterexample"), "trace"))
        json_object_set_new(record, "listing",
                            json_pack("{so* so*}", "source", listing_describe(pair.source),
                                      "target", listing_describe(pair.target)));
}

static const char *name_of(const Function *function) {
    return function->global.address.name;
}

static json_t *pair_record(const Survey *survey, Pair pair) {
    const char *name = name_of(pair.source ? pair.source : pair.target);
    json_t *record = record_new(survey->step->origin, name);
    if (pair.target && strcmp(name, name_of(pair.target)) != 0)
        record_set_text(record, "target_function", name_of(pair.target));
    return record;
}

static CacheKeys keys_of(Survey *survey, Pair pair, const json_t *record) {
    const Validator *validator = survey->validator;
    if (!survey->fingerprints)
        survey->fingerprints = fingerprints_new(survey->sides.source, survey->sides.target);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) spelled = options_spell(&validator->refine, validator->limits, NULL);
    g_strv_builder_addv(builder, (const char **)spelled);
    for (unsigned i = 0; i < validator->refine.semantics.definition_count; i++)
        g_strv_builder_add(builder, validator->refine.semantics.definitions[i]->text);
    g_strv_builder_add(builder, validator->decision.polishes ? "polished" : "rough");
    g_auto(GStrv) options = g_strv_builder_end(builder);
    return cache_keys(validator->cache, survey->fingerprints, pair, options, record);
}

static void add_pair(Survey *survey, Pair pair, unsigned index) {
    const Cache *cache = survey->validator->cache;
    json_t *record = pair_record(survey, pair);
    Finding finding = {FINDING_PAIR, .index = index};
    if (cache)
        finding.keys = keys_of(survey, pair, record);
    if (cache && cache_find(cache, &finding.keys, record)) {
        finding.kind = FINDING_CACHED;
        survey_add_listing(survey->validator, record, pair);
    }
    add_record(survey, finding, record);
}

static void add_source_fault(Survey *survey, Diagnostic *fault) {
    add_event(survey, EVENT_ERROR, fault->rendered);
    diagnostic_clear(fault);
}

// The pair is zero for a fault of the whole file.
static void add_target_fault(Survey *survey, Pair pair, Diagnostic *fault) {
    json_t *record =
        pair.target ? pair_record(survey, pair) : record_new(survey->step->origin, NULL);
    g_autofree char *detail = fault->message
                                  ? g_strconcat("The target is malformed: ", fault->message, NULL)
                                  : g_strdup(TARGET_REJECTED);
    Outcome outcome = {VERDICT_INVALID, .detail = detail, .line = fault->position.line,
                       .in_target = true};
    record_set_outcome(record, &outcome, 0);
    record_set_text(record, "diagnostic", fault->rendered);
    record_set_text(record, "output", survey->step->rejection);
    if (pair.target)
        survey_add_listing(survey->validator, record, pair);
    add_record(survey, (Finding){.kind = FINDING_RECORD}, record);
    survey->found_invalid = true;
    diagnostic_clear(fault);
}

static bool is_selected(Survey *survey, const char *name) {
    const Validator *validator = survey->validator;
    if (!validator->functions)
        return true;
    if (!g_strv_contains((const char *const *)validator->functions, name))
        return false;
    add_finding(survey, (Finding){FINDING_SELECTED, .text = name});
    return true;
}

static void survey_export(Survey *survey, const Global *global) {
    const char *name = global->address.name;
    bool is_function = global->kind == GLOBAL_FUNCTION;
    Outcome outcome = exports_check(global, survey->sides.source, survey->sides.target);
    if (outcome.verdict == VERDICT_PROVED || !is_selected(survey, name))
        return;
    json_t *record = record_new(survey->step->origin, is_function ? name : NULL);
    if (!is_function)
        record_set_text(record, "global", name);
    record_set_outcome(record, &outcome, 0);
    add_record(survey, (Finding){.kind = FINDING_RECORD}, record);
}

static void add_unpaired(Survey *survey, Pair pair) {
    const Sides *sides = &survey->sides;
    const Function *function = pair.source ? pair.source : pair.target;
    g_autofree char *text = g_strdup_printf("@%s in %s", name_of(function),
                                            (pair.source ? sides->source : sides->target)->path);
    add_event(survey, EVENT_UNPAIRED, text);
}

static bool is_lost_export(const Sides *sides, Pair pair) {
    return pair.source && sides->target &&
           exports_check(&pair.source->global, sides->source, sides->target).verdict !=
               VERDICT_PROVED;
}

static bool is_emptied(const Survey *survey, const Function *target) {
    const Block *entry = target->blocks.items[0];
    Linkage linkage = target->global.linkage;
    bool is_discardable = global_is_local(&target->global) || linkage == LINKAGE_LINKONCE_ODR ||
                          linkage == LINKAGE_LINKONCE || linkage == LINKAGE_AVAILABLE_EXTERNALLY;
    return survey->step->empties_dead_functions && is_discardable && target->blocks.count == 1 &&
           entry->instructions.items[0]->opcode == OP_UNREACHABLE;
}

static void survey_pair(Survey *survey, unsigned index) {
    Pair pair = g_array_index(survey->sides.pairs, Pair, index);
    const Validator *validator = survey->validator;
    bool source_selected = pair.source && is_selected(survey, name_of(pair.source));
    bool target_selected = pair.target && is_selected(survey, name_of(pair.target));
    if (!source_selected && !target_selected)
        return;

    Diagnostic fault = {0};
    if (pair.source && !verify_function(pair.source, &fault))
        add_source_fault(survey, &fault);
    else if (pair.target && !verify_function(pair.target, &fault))
        add_target_fault(survey, pair, &fault);
    else if (is_lost_export(&survey->sides, pair))
        return; // it has its record already
    else if (!pair.source || !pair.target || is_emptied(survey, pair.target))
        add_unpaired(survey, pair);
    else if (validator->count_unchanged && compare_functions_unchanged(pair.source, pair.target))
        add_record(survey, (Finding){.kind = FINDING_UNCHANGED}, pair_record(survey, pair));
    else
        add_pair(survey, pair, index);
}

static bool read_module(const Validator *validator, Text text, Module **module, Diagnostic *fault) {
    *module = reading_module_under(&validator->refine.semantics, text.name, text.bytes, fault);
    return *module && verify_globals(*module, fault);
}

static void pair_sides(Sides *sides) {
    sides->pairs =
        sides->target ? pair_across(sides->source, sides->target) : pair_within(sides->source);
}

static void survey_modules(Survey *survey) {
    const Step *step = survey->step;
    Sides *sides = &survey->sides;
    Diagnostic fault = {0};
    if (!read_module(survey->validator, step->source, &sides->source, &fault)) {
        add_source_fault(survey, &fault);
        return;
    }
    if (step->target.bytes &&
        !read_module(survey->validator, step->target, &sides->target, &fault)) {
        add_target_fault(survey, (Pair){0}, &fault);
        return;
    }

    for (uint32_t i = 0; sides->target && i < sides->source->globals.count; i++)
        survey_export(survey, sides->source->globals.items[i]);
    pair_sides(sides);
    for (guint i = 0; i < sides->pairs->len; i++)
        survey_pair(survey, i);
    if (step->rejection && !survey->found_invalid)
        add_target_fault(survey, (Pair){0}, &fault);
}

GBytes *survey_make(const Validator *validator, const Step *step) {
    Survey survey = {validator, step, .findings = g_byte_array_new()};
    survey_modules(&survey);
    g_clear_pointer(&survey.fingerprints, fingerprints_free);
    sides_clear(&survey.sides);
    // An empty reply would pass for a lost one.
    return g_byte_array_free_to_bytes(g_byte_array_append(survey.findings, (const guint8 *)"", 1));
}

void sides_read(Sides *sides, const Validator *validator, const Step *step) {
    Diagnostic fault = {0};
    read_module(validator, step->source, &sides->source, &fault);
    if (step->target.bytes)
        read_module(validator, step->target, &sides->target, &fault);
    pair_sides(sides);
}

void sides_clear(Sides *sides) {
    g_clear_pointer(&sides->source, module_free);
    g_clear_pointer(&sides->target, module_free);
    g_clear_pointer(&sides->pairs, g_array_unref);
}
