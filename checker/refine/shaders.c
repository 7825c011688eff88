#include "checker/refine/shaders.h"

#include "checker/lockstep/lockstep.h"
#include "checker/refine/long_runs.h"
#include "semantics/shader/manner.h"

#include <string.h>

enum {
    SHARES_FOR_A_GLANCE = 64,
    SHARES_FOR_A_LOOSE_GLANCE = 24,
    SHARES_FOR_FIRST_SAMPLES = 16,
    SHARES_FOR_SAMPLES = 8,
    FIRST_SAMPLES = 32,
    ALL_SAMPLES = 96,
    SHARES_HELD_BACK = 4,
};

static const char *attribute_text(const Function *function, const char *key) {
    const Attribute *attribute = attribute_find_string(&function->attributes.function, key);
    return attribute ? attribute->text : NULL;
}

// A side that is unsupported has none.
static bool differ_in(const Check *check, const char *key) {
    const char *source = attribute_text(check->source, key),
               *target = attribute_text(check->target, key);
    return source && target && strcmp(source, target) != 0;
}

static bool differ_in_writability(const Module *source, const Module *target) {
    for (uint32_t i = 0; i < source->globals.count; i++) {
        const Global *before = source->globals.items[i],
                     *after = module_find_global(target, before->address.name);
        if (after && before->constant != after->constant)
            return true;
    }
    return false;
}

static bool lacks_workgroup_variable(const Module *one, const Module *other) {
    for (uint32_t i = 0; i < other->globals.count; i++) {
        const char *name = other->globals.items[i]->address.name;
        if (g_str_has_prefix(name, WORKGROUP_PREFIX) && !module_find_global(one, name))
            return true;
    }
    return false;
}

static Outcome change_is_unsupported(const Check *check, const char *what) {
    const char *construct = arena_printf(check->terms->arena, "a change of %s", what);
    return (Outcome){.verdict = VERDICT_UNSUPPORTED,
                     .detail = arena_printf(check->terms->arena, "No semantics for %s.", construct),
                     .construct = construct,
                     .line = check->target->global.position.line,
                     .in_target = true};
}

static bool holds(const Outcome *outcome) {
    return outcome->verdict == VERDICT_PROVED || outcome->verdict == VERDICT_BOUNDED;
}

static bool rests_on_rewrites(const Outcome *outcome) {
    for (uint32_t i = 0; i < outcome->assumes.count; i++)
        if (!strcmp(outcome->assumes.items[i], FLOAT_REWRITES))
            return true;
    return false;
}

// An exact proof says more, so it gets a short try first. A strict check makes the other one too,
// since what that proves is no miscompilation.
static Outcome decide_both_ways(Check *check, RefineOptions *options, Outcome (*decide)(Check *),
                                Replayer replay) {
    bool is_strict = options->semantics.strict_floats;
    int64_t work = check->work, reserve = work / SHARES_HELD_BACK;
    Outcome exact;
    options->semantics.strict_floats = true;
    if (lockstep_prove(check, work / SHARES_FOR_A_GLANCE, &exact))
        return exact;

    options->semantics.strict_floats = false;
    Outcome loose;
    if (!lockstep_prove(check, work / SHARES_FOR_A_LOOSE_GLANCE, &loose)) {
        if (sampled_runs_refute(check, work / SHARES_FOR_FIRST_SAMPLES, 0, FIRST_SAMPLES, replay,
                                &loose))
            return loose;
        check->work -= reserve;
        loose = decide(check);
        check->work = MAX(check->work, 0) + reserve;
    }
    bool is_open = loose.verdict == VERDICT_UNKNOWN || loose.verdict == VERDICT_BOUNDED;
    if (is_open && sampled_runs_refute(check, work / SHARES_FOR_SAMPLES, FIRST_SAMPLES, ALL_SAMPLES,
                                       replay, &loose))
        return loose;
    if (holds(&loose) ? !rests_on_rewrites(&loose) || (!is_open && !is_strict) : !is_open)
        return loose;

    options->semantics.strict_floats = true;
    exact = decide(check);
    if (holds(&exact) || (exact.verdict == VERDICT_REFUTED && !holds(&loose)))
        return exact;
    return is_strict && holds(&loose) ? outcome_unknown("The pair holds under " FLOAT_REWRITES
                                                        ", and no proof was found without them.")
                                      : loose;
}

Outcome shaders_decide(Check *check, Outcome (*decide)(Check *), Replayer replay) {
    if (differ_in(check, SHADER_MODES))
        return (Outcome){VERDICT_REFUTED, .reason = REASON_SIGNATURE,
                         .detail = arena_printf(check->terms->arena,
                                                "The execution modes change from `%s` to `%s`",
                                                attribute_text(check->source, SHADER_MODES),
                                                attribute_text(check->target, SHADER_MODES))};
    if (differ_in(check, SHADER_MEMORY))
        return change_is_unsupported(check, "the " SHADER_MEMORY);
    const Module *source = check->source->module, *target = check->target->module;
    if (differ_in_writability(source, target))
        return change_is_unsupported(check, "which buffers are NonWritable");
    const RefineOptions *given = check->options;
    RefineOptions options = *given;
    // Any pairing of those will do for a proof, but a mismatch may come from a wrong one.
    bool is_pairing_unsure =
        lacks_workgroup_variable(source, target) || lacks_workgroup_variable(target, source);
    if (is_pairing_unsure)
        options.simplifying.announce = NULL;
    check->options = &options;
    Outcome outcome = decide_both_ways(check, &options, decide, replay);
    check->options = given;
    return is_pairing_unsure && outcome.verdict == VERDICT_REFUTED
               ? change_is_unsupported(check, "which Workgroup variables are read")
               : outcome;
}
