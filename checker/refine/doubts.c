// What the encoding loses sight of, and so may not be changed by the target.
#include "checker/refine/observations.h"

#include "semantics/calls/exceptions.h"
#include "semantics/memory/new_tags.h"
#include "semantics/memory/races.h"
#include "semantics/memory/ties.h"

// A counterexample that is found besides holds all the same.
void require_nothing_unseen(Problem *problem) {
    Encoder *source = problem->source->encoder, *target = problem->target->encoder;
    if (problem->world->oracle)
        return;
    problem_require(problem, (Obligation){.reason = REASON_MEMORY,
                                          .fails = new_tags_promise_more(source, target),
                                          .doubt = "a `!tbaa` tag that only the target has"});
    problem_require(problem,
                    (Obligation){.reason = REASON_MEMORY,
                                 .fails = ties_are_lost_alone(source, target),
                                 .doubt = "how bytes that come from one undef vary together"});
    problem_require(problem,
                    (Obligation){.reason = REASON_MEMORY,
                                 .fails = race_is_new(source, target),
                                 .doubt = "whether a write that only the target makes can race"});
    problem_require(
        problem, (Obligation){.reason = REASON_TERMINATION,
                              .fails = exception_loses_handler(problem->source, problem->target),
                              .doubt = "whether a cleanup runs if nothing handles the exception"});
}
