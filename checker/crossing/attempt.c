#include "checker/crossing/attempt.h"

#include "checker/crossing/inference.h"
#include "checker/crossing/sites.h"

static const char *about_variable(Arena *arena, const Global *variable) {
    return variable ? arena_printf(arena, "what the rest of the module does with @%s",
                                   variable->address.name)
                    : NULL;
}

// Any pass sees the body of its own function, and so may know how a recursive call ends.
static bool rests_on_recursion(Arena *arena, const Unfolded *pair, const Counterexample *example) {
    const char *name = pair->source->global.address.name;
    bool is_made = false, is_lost = false;
    for (uint32_t i = 0; i < example->calls.count; i++)
        is_made |= strstr(example->calls.items[i].name, name) != NULL;
    InstructionList lost =
        is_made ? sites_lost(arena, pair->source, pair->target) : (InstructionList){0};
    for (uint32_t i = 0; i < lost.count; i++)
        is_lost |= !strcmp(defined_callee(lost.items[i])->global.address.name, name);
    return is_lost;
}

static const char *doubt_refutation(Knowledge *knowledge, const Unfolded *pair,
                                    const Counterexample *example, const RefineOptions *options) {
    Arena *arena = knowledge->arena;
    const Global *variable =
        knowledge_changed_variable(knowledge, pair->source, pair->target, true);
    if (!variable && knowledge->sight == SIGHT_MODULE)
        variable = knowledge_unread_variable(knowledge, pair->source, pair->target);
    if (variable)
        return about_variable(arena, variable);
    if (rests_on_recursion(arena, pair, example))
        return "what its own recursive call does";
    InstructionList lost = knowledge->sight == SIGHT_FUNCTION
                               ? (InstructionList){0}
                               : sites_lost(arena, pair->source, pair->target);
    for (uint32_t i = 0; i < lost.count; i++)
        if (!is_interposable(defined_callee(lost.items[i])))
            return arena_printf(arena, "the body of @%s", lost.items[i]->call->callee->name);
    return unfolded_is_exact(arena, pair, options) ? NULL
                                                   : "the attributes of a call that is inlined";
}

CrossingAttempt attempt_unfolded(Knowledge *knowledge, const Unfolded *pair,
                                 const RefineOptions *options) {
    Arena *arena = knowledge->arena;
    Texts assumes = {0};
    CrossingAttempt attempt = {
        .source = knowledge_apply(knowledge, pair->source, pair->target, options, &assumes),
        .target = pair->target};
    attempt.outcome = inference_check(arena, attempt.source, attempt.target, options);
    Verdict verdict = attempt.outcome.verdict;
    if (verdict_holds(verdict) || verdict == VERDICT_UNSUPPORTED)
        attempt.obstacle = about_variable(
            arena, knowledge_changed_variable(knowledge, pair->source, pair->target, false));
    else if (verdict == VERDICT_REFUTED)
        attempt.obstacle =
            doubt_refutation(knowledge, pair, &attempt.outcome.counterexample, options);
    for (uint32_t i = 0; verdict_holds(verdict) && i < assumes.count; i++)
        outcome_assume(arena, &attempt.outcome, assumes.items[i]);
    if (attempt.obstacle)
        attempt.outcome = outcome_unknown(NULL);
    return attempt;
}
