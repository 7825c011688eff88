// Where a side leaves by `resume`, the other must let the same exception out, and leave the same
// memory. Two calls that both unwind are compared as calls.
#include "checker/refine/observations.h"

#include "semantics/calls/exceptions.h"

// A call's exception that leaves at once is as a cleanup would have got it.
static Lanes exception_of(const CallSite *call, const Type *type) {
    return call_is_resume(call) ? call->arguments[0] : exception_value(call, NULL, type);
}

static bool is_ever_invoked(const Behaviour *behaviour, const Callee *callee) {
    for (uint32_t i = 0; i < behaviour->calls.count; i++)
        if (behaviour->calls.items[i]->callee == callee &&
            behaviour->calls.items[i]->lands != TERM_FALSE)
            return true;
    return false;
}

static void compare_exits(Problem *problem, const CallSite *source, const CallSite *target,
                          Term both) {
    Obligation about = {
        .reason = REASON_VALUE, .calls = {source, target}, .is_about_exception = true};
    const Type *type = (call_is_resume(source) ? source : target)->types[0];
    if (call_is_resume(source) && call_is_resume(target) &&
        !type_same_shape(type, target->types[0])) {
        about.fails = both;
        problem_require(problem, about);
        return;
    }
    Lanes old = exception_of(source, type), new = exception_of(target, type);
    // The selector of a pad that is gone is of no use to anyone.
    uint32_t compared = call_is_resume(target) ? old.count : MIN(old.count, 1);
    for (uint32_t i = 0; i < compared; i++)
        problem_require_refinement(problem, about, view_kind_of(lane_type(type, i)), both,
                                   old.items[i], new.items[i]);
    about.reason = REASON_MEMORY;
    require_same_memory_on_unwinding(problem, about, both);
}

// The exception of a call can only be resumed by a side on which such a call lands.
static bool may_meet(const CallSite *resume, const CallSite *other) {
    return call_is_resume(other) || is_ever_invoked(resume->encoder->behaviour, other->callee);
}

void require_same_exceptions(Problem *problem) {
    Terms *terms = problem->world->terms;
    const Behaviour *sides[] = {problem->source, problem->target};
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        for (uint32_t i = 0; i < sides[side]->calls.count; i++) {
            const CallSite *resume = sides[side]->calls.items[i];
            for (uint32_t j = 0; call_is_resume(resume) && j < sides[!side]->calls.count; j++) {
                const CallSite *other = sides[!side]->calls.items[j];
                Term both =
                    term_and(terms, resume->occurs, term_and(terms, other->occurs, other->unwinds));
                if (both == TERM_FALSE || (side == SIDE_TARGET && call_is_resume(other)))
                    continue;
                const CallSite *pair[2];
                pair[side] = resume;
                pair[!side] = other;
                if (may_meet(resume, other))
                    compare_exits(problem, pair[SIDE_SOURCE], pair[SIDE_TARGET], both);
                else
                    problem_require(problem, (Obligation){.reason = REASON_TERMINATION,
                                                          .fails = both,
                                                          .calls = {pair[0], pair[1]},
                                                          .is_about_exception = true});
            }
        }
    }
}
