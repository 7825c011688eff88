#include "checker/induction/induction.h"

#include "checker/induction/proof_text.h"
#include "checker/induction/stages.h"
#include "checker/induction/steering.h"
#include "checker/solver/dump.h"

enum {
    MOST_ENCODINGS = 48,
    SHARES_FOR_QUERY = 6,
};

typedef enum {
    PROGRESS_PROVED,
    PROGRESS_CHANGED, // the plan
    PROGRESS_NONE
} Progress;

typedef struct {
    Check *check;
    Plan *plan;
    int64_t work, most_for_query;
    uint32_t encodings;
    Outcome *outcome;
    Suspects *suspects;
} Induction;

static bool next_ending(Plan *plan, uint32_t *ending) {
    if (*ending + 1 >= ENDING_COUNT)
        return false;
    ++*ending;
    plan_forget_refusals(plan);
    return true;
}

static bool next_match(Plan *plan, const Point *point) {
    if (!point || !point->stations[SIDE_TARGET])
        return point && next_ending(plan, point->ending);
    if (!plan_next_match(plan, point->stations[SIDE_TARGET]->gate->block))
        return false;
    if (point->place)
        *plan_ending(plan, point->stations[SIDE_SOURCE]->gate->loop->head, true) = 0;
    return true;
}

// Facts cost queries, and most passes are proved without any.
static bool start_using_facts(Plan *plan) {
    if (plan->uses_facts)
        return false;
    plan->uses_facts = true;
    plan_forget_refusals(plan);
    return true;
}

static bool answer_failed_claims(Plan *plan, const Weeder *weeder) {
    const Claim *first[CLAIM_NEEDED + 1] = {0};
    for (uint32_t i = weeder->failed.count; i-- > 0;)
        first[weeder->failed.items[i]->kind] = weeder->failed.items[i];
    if (first[CLAIM_PACE] && !first[CLAIM_PACE]->point->place)
        return next_match(plan, first[CLAIM_PACE]->point);
    if ((first[CLAIM_PACE] || first[CLAIM_PAIRING] || first[CLAIM_ENDING]) && !first[CLAIM_GUESS] &&
        start_using_facts(plan))
        return true;
    ClaimKind refused = first[CLAIM_GUESS] ? CLAIM_GUESS : CLAIM_PAIRING;
    if (first[CLAIM_GUESS] || (first[CLAIM_PAIRING] && !first[CLAIM_PACE])) {
        for (uint32_t i = 0; i < weeder->failed.count; i++)
            if (weeder->failed.items[i]->kind == refused)
                plan_refuse(plan, weeder->failed.items[i]->guess);
        return true;
    }
    if (first[CLAIM_PACE])
        return next_match(plan, first[CLAIM_PACE]->point);
    if (first[CLAIM_ENDING])
        return next_ending(plan, first[CLAIM_ENDING]->ending) ||
               next_match(plan, first[CLAIM_ENDING]->point);
    return first[CLAIM_NEEDED] && start_using_facts(plan);
}

static bool reads_fixed_places(const Product *product) {
    for (uint32_t i = 0; i < product->stations.count; i++)
        if (product->stations.items[i]->fixed_reads.count)
            return true;
    return false;
}

static bool answer_failed_stage(Plan *plan, const Product *product, const Point *start) {
    if (product->points.count && start_using_facts(plan))
        return true;
    if (!plan->keeps_all_reads && reads_fixed_places(product))
        return plan->keeps_all_reads = true;
    for (uint32_t i = start ? start->place : 0; i < product->passed.count; i++) {
        const Point *point = product->passed.items[i];
        if (!point->stations[SIDE_TARGET] && next_ending(plan, point->ending))
            return true;
    }
    for (uint32_t i = 0; !start && i < product->passed.count; i++)
        start = product->passed.items[i]->stations[SIDE_TARGET] ? product->passed.items[i] : NULL;
    return next_match(plan, start);
}

static void describe_proof(Induction *induction, const Claims *claims, bool is_vacuous) {
    Arena *arena = induction->plan->arena;
    *induction->outcome = (Outcome){.verdict = VERDICT_PROVED,
                                    .vacuous = is_vacuous,
                                    .rung = "induction",
                                    .proof = proof_text(arena, claims)};
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const Behaviour *behaviour = claims->product->sides[side];
        for (uint32_t i = 0; i < behaviour->assumes.count; i++)
            outcome_assume(arena, induction->outcome,
                           arena_printf(arena, "%s", behaviour->assumes.items[i]));
    }
}

static bool is_encoded(const Behaviour *behaviour) {
    return !behaviour->unsupported.construct && !behaviour->too_large;
}

static Progress check_product(Induction *induction, Product *product, Solver *solver) {
    Problem *problem =
        problem_new(product->world, product->sides[SIDE_SOURCE], product->sides[SIDE_TARGET]);
    Claims *claims = claims_new(product, problem);
    induction->work -= terms_effort(product->terms) / TERMS_PER_WORK;
    Weeder weeder = {
        claims, solver, &induction->work, induction->most_for_query, induction->suspects, {0}};
    StagesResult result = {0};
    bool is_weeded =
        is_encoded(problem->source) && is_encoded(problem->target) && weeding_run(&weeder);
    if (is_weeded)
        result = stages_prove(&weeder);
    if (result.holds)
        describe_proof(induction, claims, result.is_vacuous);
    problem_free(problem);
    if (result.holds)
        return PROGRESS_PROVED;
    bool changes = weeder.failed.count
                       ? answer_failed_claims(induction->plan, &weeder)
                       : is_weeded && answer_failed_stage(induction->plan, product, result.point);
    return changes ? PROGRESS_CHANGED : PROGRESS_NONE;
}

// Each encoding has a store of its own, in which the age of a term tells where it comes from.
static Progress attempt(Induction *induction) {
    const Check *check = induction->check;
    Arena *arena = arena_new();
    Terms *terms = terms_new(arena);
    uint32_t most_terms = (uint32_t)CLAMP(induction->work * TERMS_PER_WORK / 2, 1, INT32_MAX / 16);
    Product *product =
        product_new(terms, induction->plan, (const Function *[]){check->source, check->target},
                    check->options->semantics, most_terms);
    Progress progress = product->failure ? PROGRESS_NONE : PROGRESS_CHANGED;
    if (product->failure || product->must_repeat) {
        induction->work -= terms_effort(terms) / TERMS_PER_WORK;
    } else {
        Solver *solver = solver_new(terms);
        solver_count_in(solver, check->options->stats);
        if (check->options->dump_prefix)
            solver_dump_to(solver, arena_printf(arena, "%s.plan%u", check->options->dump_prefix,
                                                induction->encodings));
        progress = check_product(induction, product, solver);
        solver_free(solver);
    }
    product_free(product);
    terms_free(terms);
    arena_free(arena);
    return progress;
}

bool induction_prove(Check *check, int64_t most_work, Outcome *outcome, Suspects *suspects) {
    Induction induction = {check,     plan_new(check->terms->arena, check->source, check->target),
                           most_work, most_work / SHARES_FOR_QUERY,
                           0,         outcome,
                           suspects};
    Progress progress = PROGRESS_CHANGED;
    while (progress == PROGRESS_CHANGED && induction.work > 0 &&
           induction.encodings++ < MOST_ENCODINGS)
        progress = attempt(&induction);
    check->work -= most_work - induction.work;
    plan_free(induction.plan);
    return progress == PROGRESS_PROVED;
}
