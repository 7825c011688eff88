#include "checker/induction/weeding.h"

#include "checker/induction/variables.h"
#include "checker/refine/focus.h"
#include "semantics/term/evaluator.h"

enum {
    SHARES_FOR_ONE_FACT = 16,
    MOST_SUSPECTS = 4,
};

typedef struct {
    Claim *claim;
    Term fails;
} Question;

typedef LIST(Question) Questions;

typedef struct {
    Focus focus;
    Term when; // the run stops here
} Premise;

bool weeding_defers(const Terms *terms, const Stop *stop, const Duty *duty) {
    return stop->point && stop->point->stations[SIDE_TARGET] && duty->claim->kind != CLAIM_NEEDED &&
           duty->obligation.source.bits &&
           term_has_marks(terms, duty->obligation.fails, MARKS_OF_SOURCE);
}

static void add_question(Terms *terms, Questions *questions, TermRewriter *stage, Claim *claim,
                         Term fails) {
    fails = claim->has_failed ? TERM_FALSE : term_rewrite(terms, stage, fails);
    if (fails != TERM_FALSE)
        LIST_PUSH(terms->arena, *questions, ((Question){claim, fails}));
}

static Questions questions_at(const Weeder *weeder, const Stop *stop, TermRewriter *stage,
                              bool of_facts) {
    const Claims *claims = weeder->claims;
    Terms *terms = claims->product->terms;
    Questions questions = {0};
    for (uint32_t i = 0; !of_facts && i < stop->duties.count; i++)
        if (!weeding_defers(terms, stop, &stop->duties.items[i]))
            add_question(terms, &questions, stage, stop->duties.items[i].claim,
                         stop->duties.items[i].obligation.fails);
    for (uint32_t i = 0; of_facts && stop->when != TERM_FALSE && i < claims->facts.count; i++) {
        Claim *fact = claims->facts.items[i];
        if (fact->point == stop->point && !fact->has_failed)
            add_question(terms, &questions, stage, fact,
                         term_not(terms, claim_holds(fact, stop->occasion)));
    }
    return questions;
}

void weeding_suspect(Weeder *weeder, const Point *point, Model *model) {
    const Product *product = weeder->claims->product;
    Terms *terms = product->terms;
    Arena *arena = product->plan->arena;
    const Function *function = product->world->source;
    if (weeder->suspects->count == MOST_SUSPECTS || !point->place)
        return;
    Suspect suspect = {term_words(terms, model_get(model, point->count))[0] *
                           point->stations[SIDE_SOURCE]->stride,
                       ARENA_ARRAY(arena, uint64_t, function->parameter_count)};
    for (uint32_t i = 0; i < function->parameter_count; i++)
        if (function->parameters[i]->type->kind == TYPE_INTEGER)
            suspect.arguments[i] = term_words(
                terms,
                term_evaluate(model, undef_settle(product->world->undef,
                                                  product->world->arguments[i].items->bits)))[0];
    LIST_PUSH(arena, *weeder->suspects, suspect);
}

static void note_failure(Weeder *weeder, const Stop *stop, Claim *claim) {
    if (claim->kind == CLAIM_FACT && stop->occasion == AT_ENTRY && !claim->is_weak) {
        claim->is_weak = true;
        return;
    }
    if (claim->kind > CLAIM_MEASURE && !claim->has_failed)
        LIST_PUSH(weeder->claims->product->arena, weeder->failed, claim);
    claim->has_failed = true;
}

static Solved ask(Weeder *weeder, Premise *premise, Term formula, int64_t most_work, Model *model) {
    Terms *terms = weeder->claims->product->terms;
    int64_t allowed = MIN(most_work, *weeder->work), left = allowed;
    *model = (Model){.terms = terms};
    if (formula == TERM_FALSE || allowed <= 0)
        return formula == TERM_FALSE ? SOLVED_UNSAT : SOLVED_UNKNOWN;
    Solved solved = focus_ask(&premise->focus, "induction", formula, &left, model);
    *weeder->work -= allowed - left;
    return solved;
}

static void note_failures(Weeder *weeder, const Stop *stop, Questions questions, Model *model) {
    Terms *terms = weeder->claims->product->terms;
    Term *roots = ARENA_ARRAY(terms->arena, Term, questions.count);
    for (uint32_t i = 0; i < questions.count; i++)
        roots[i] = questions.items[i].fails;
    Evaluator *evaluator = evaluator_new(terms, roots, questions.count);
    evaluator_run(evaluator, model, NULL);
    for (uint32_t i = 0; i < questions.count; i++)
        if (evaluator_holds(evaluator, roots[i]))
            note_failure(weeder, stop, questions.items[i].claim);
    evaluator_free(evaluator);
    if (stop->occasion == AT_BACK && questions.items[0].claim->kind > CLAIM_MEASURE)
        weeding_suspect(weeder, stop->point, model);
}

// True if they all hold. What is too hard together is asked in halves, and fails if too hard alone.
static bool all_hold(Weeder *weeder, const Stop *stop, Premise *premise, Questions questions,
                     int64_t most_work) {
    Terms *terms = weeder->claims->product->terms;
    Term any = TERM_FALSE;
    for (uint32_t i = 0; i < questions.count; i++)
        any = term_or(terms, any, questions.items[i].fails);
    any = term_and(terms, any, premise->when);
    Model model;
    Solved solved = ask(weeder, premise, any, most_work, &model);
    if (solved == SOLVED_SAT)
        note_failures(weeder, stop, questions, &model);
    model_clear(&model);
    if (solved != SOLVED_UNKNOWN || *weeder->work <= 0)
        return solved == SOLVED_UNSAT;
    if (questions.count == 1) {
        note_failure(weeder, stop, questions.items[0].claim);
        return false;
    }
    uint32_t half = questions.count / 2;
    if (questions.items[0].claim->kind == CLAIM_FACT)
        most_work = MAX(most_work / 2, weeder->most_for_query / SHARES_FOR_ONE_FACT);
    bool first =
        all_hold(weeder, stop, premise, (Questions){questions.items, half, half}, most_work);
    Questions second = {questions.items + half, questions.count - half, 0};
    return all_hold(weeder, stop, premise, second, most_work) && first;
}

static TermRewriter stage_of(const Product *product, const Stop *stop) {
    TermRewriter stage = {.marks = MARK_INPUT};
    for (uint32_t i = 0; i < product->points.count; i++) {
        const Point *point = product->points.items[i];
        bool goes_on = point->place && point->place <= stop->stage &&
                       (point != stop->point || stop->occasion == AT_BACK);
        term_map_put(&stage.done, point->goes_on, term_bool(goes_on));
    }
    return stage;
}

// The source's freedoms stay open, so what holds does so whatever it picks.
static Premise premise_at(const Weeder *weeder, const Stop *stop, TermRewriter *stage) {
    const Claims *claims = weeder->claims;
    Terms *terms = claims->product->terms;
    Term excuse = term_or(terms, claims->problem->undefined, claims_excuse(claims));
    return (Premise){
        focus_new(terms, weeder->solver, term_rewrite(terms, stage, term_not(terms, excuse))),
        term_rewrite(terms, stage, stop->when)};
}

// True if nothing had to go.
static bool weed_facts(Weeder *weeder, const Stop *stop) {
    TermRewriter stage = stage_of(weeder->claims->product, stop);
    TermMap useful = {0};
    bool changes = false;
    for (bool holds = false; !holds && *weeder->work > 0;) {
        Questions questions = questions_at(weeder, stop, &stage, true);
        if (!questions.count)
            break;
        Premise premise = premise_at(weeder, stop, &stage);
        premise.focus.useful = useful;
        holds = all_hold(weeder, stop, &premise, questions, weeder->most_for_query / 2);
        useful = premise.focus.useful;
        changes |= !holds;
    }
    term_map_clear(&stage.done);
    term_map_clear(&useful);
    return !changes;
}

static bool ends_for_sure(Weeder *weeder, const Stop *stop, Premise *premise, TermRewriter *stage) {
    const Claims *claims = weeder->claims;
    Terms *terms = claims->product->terms;
    for (uint32_t i = 0; i < claims->measures.count; i++) {
        Claim *measure = claims->measures.items[i];
        if (measure->point != stop->point || measure->has_failed)
            continue;
        Term shrinks = term_ult(terms, point_value(stop->point, AT_BACK, measure->raw),
                                point_value(stop->point, AT_SKIP, measure->raw));
        Question question = {measure, term_rewrite(terms, stage, term_not(terms, shrinks))};
        if (all_hold(weeder, stop, premise, (Questions){&question, 1, 1},
                     weeder->most_for_query / 4))
            return true;
    }
    Model model;
    Solved solved = ask(weeder, premise, premise->when, weeder->most_for_query / 4, &model);
    model_clear(&model);
    return solved == SOLVED_UNSAT;
}

static void check_duties(Weeder *weeder, const Stop *stop) {
    Product *product = weeder->claims->product;
    TermRewriter stage = stage_of(product, stop);
    Premise premise = premise_at(weeder, stop, &stage);
    Term when = premise.when;
    premise.when = TERM_TRUE; // each duty says so itself
    for (bool holds = false; !holds && *weeder->work > 0;) {
        Questions questions = questions_at(weeder, stop, &stage, false);
        holds = all_hold(weeder, stop, &premise, questions, weeder->most_for_query);
    }
    premise.when = when;
    if (!weeder->failed.count && stop->occasion == AT_BACK && stop->when != TERM_FALSE &&
        claims_need_measure(stop->point) && !ends_for_sure(weeder, stop, &premise, &stage)) {
        Claim claim = {stop->point->ending ? CLAIM_ENDING : CLAIM_NEEDED, stop->point,
                       .ending = stop->point->ending};
        note_failure(weeder, stop, arena_copy(product->arena, &claim, sizeof claim));
    }
    focus_free(&premise.focus);
    term_map_clear(&stage.done);
}

bool weeding_run(Weeder *weeder) {
    const Claims *claims = weeder->claims;
    for (bool is_stable = false; !is_stable && *weeder->work > 0;) {
        is_stable = true;
        for (uint32_t i = 0; i < claims->stops.count; i++) {
            const Stop *stop = claims->stops.items[i];
            if (stop->point && stop->point->place)
                is_stable &= weed_facts(weeder, stop);
        }
    }
    for (uint32_t i = 0; i < claims->stops.count && !weeder->failed.count; i++)
        check_duties(weeder, claims->stops.items[i]);
    return !weeder->failed.count && *weeder->work > 0;
}
