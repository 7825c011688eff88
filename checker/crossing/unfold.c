#include "checker/crossing/unfold.h"

#include "checker/crossing/inliner.h"
#include "checker/crossing/promises.h"
#include "checker/crossing/sites.h"
#include "ir/compare.h"

enum {
    MOST_ROUNDS = 12,
    MOST_INSTRUCTIONS = 20000,
    // The target may grow to this size, and then a tenth of the time may go into each promise.
    MOST_TARGET_INSTRUCTIONS = 3000,
    SHARES_FOR_A_PROMISE = 10
};

bool function_has_changed(const Module *source, const Function *target) {
    const Function *before = namesake_in(source, target);
    return !before || !compare_functions_unchanged(before, target);
}

static bool leads_to_change(Arena *arena, const Module *source, const Function *callee,
                            unsigned depth) {
    bool has_changed = function_has_changed(source, callee);
    InstructionList body = instructions_of(arena, callee);
    for (uint32_t i = 0; depth > 0 && !has_changed && i < body.count; i++)
        has_changed = defined_callee(body.items[i]) &&
                      leads_to_change(arena, source, defined_callee(body.items[i]), depth - 1);
    return has_changed;
}

static bool loses_nothing(Arena *arena, InlinedSite site, const RefineOptions *options) {
    RefineOptions share = *options;
    share.timeout /= SHARES_FOR_A_PROMISE;
    return inlining_loses_nothing(arena, site.caller, site.call, &share);
}

static bool is_recursive(Arena *arena, const Instruction *call) {
    return defined_callee(call) && calls_lead_to(arena, defined_callee(call), defined_callee(call));
}

// A body that is not exact may be replaced by one that is less optimised.
static InstructionList choose_in_target(Arena *arena, const Unfolded *pair, Reach reach,
                                        const RefineOptions *options) {
    InstructionList body = instructions_of(arena, pair->target), sites = {0};
    uint32_t size = pair->target->slot_count;
    for (uint32_t i = 0; i < body.count; i++) {
        const Instruction *call = body.items[i];
        const Function *callee = defined_callee(call);
        if (callee && size + callee->slot_count <= MOST_TARGET_INSTRUCTIONS && is_exact(callee) &&
            site_can_be_inlined(arena, pair->target, call) && !is_recursive(arena, call) &&
            (reach == REACH_ALL || leads_to_change(arena, pair->source->module, callee, 2)) &&
            loses_nothing(arena, (InlinedSite){call, pair->target}, options)) {
            LIST_PUSH(arena, sites, call);
            size += callee->slot_count;
        }
    }
    return sites;
}

// LangRef: `mustprogress` covers the calls that a function makes. The target must not lose that.
static bool unfold_target(Arena *arena, Unfolded *pair, Reach reach, const RefineOptions *options) {
    InstructionList sites = choose_in_target(arena, pair, reach, options);
    if (!sites.count)
        return false;
    Function *target = (Function *)inliner_apply(arena, pair->target, sites);
    target->attributes = pair->target->attributes;
    pair->target = target;
    pair->target_sites += sites.count;
    return true;
}

static bool unfold_source(Arena *arena, Unfolded *pair, InstructionList wanted) {
    InstructionList sites = {0};
    uint32_t size = pair->source->slot_count;
    for (uint32_t i = 0; i < wanted.count; i++) {
        const Instruction *call = wanted.items[i];
        if (size + defined_callee(call)->slot_count > MOST_INSTRUCTIONS ||
            !site_can_be_inlined(arena, pair->source, call))
            continue;
        size += defined_callee(call)->slot_count;
        LIST_PUSH(arena, sites, call);
        LIST_PUSH(arena, pair->source_sites, ((InlinedSite){call, pair->source}));
    }
    if (sites.count)
        pair->source = inliner_apply(arena, pair->source, sites);
    return sites.count;
}

static InstructionList recursive_calls(Arena *arena, const Function *function) {
    InstructionList body = instructions_of(arena, function), calls = {0};
    for (uint32_t i = 0; i < body.count; i++)
        if (is_recursive(arena, body.items[i]))
            LIST_PUSH(arena, calls, body.items[i]);
    return calls;
}

Unfolded unfold_pair(Arena *arena, const Function *source, const Function *target, Reach reach,
                     const RefineOptions *options) {
    Unfolded pair = {.source = source, .target = target};
    for (unsigned round = 0; reach >= REACH_CHANGED && round < MOST_ROUNDS; round++)
        if (!unfold_target(arena, &pair, reach, options))
            break;
    if (reach == REACH_RECURSIVE && !unfold_source(arena, &pair, recursive_calls(arena, source)))
        return pair;
    for (unsigned round = 0; round < MOST_ROUNDS; round++)
        if (!unfold_source(arena, &pair, sites_lost(arena, pair.source, pair.target)))
            break;
    return pair;
}

bool unfolded_is_exact(Arena *arena, const Unfolded *unfolded, const RefineOptions *options) {
    for (uint32_t i = 0; i < unfolded->source_sites.count; i++)
        if (!loses_nothing(arena, unfolded->source_sites.items[i], options))
            return false;
    return true;
}
