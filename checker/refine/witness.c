#include "checker/refine/witness.h"

#include "semantics/term/evaluator.h"

#include <string.h>

enum {
    SEED = 1,
    MOST_STEPS = 600000,
    RANDOM_TRIES = 96
};

typedef struct {
    Terms *terms;
    Term goal;
    Unknowns unknowns;
    WitnessSearch search;
    Evaluator *evaluator;
    Term **values; // by sample, then by unknown and candidate; null until the sample is needed
    TermList all_candidates;
    Evaluator *candidate_evaluator;
    TermMap overrides;
    uint32_t *trial, *best; // a candidate for each unknown
    uint32_t best_score;    // 0 while no trial has served the first sample
    int64_t steps_left;
} Search;

static const Term *candidate_values(Search *search, uint32_t sample) {
    if (search->values[sample])
        return search->values[sample];
    evaluator_run(search->candidate_evaluator, search->search.samples[sample], NULL);
    search->steps_left -= (int64_t)evaluator_cost(search->candidate_evaluator);
    Term *values = search->values[sample] = g_new(Term, search->all_candidates.count);
    for (uint32_t i = 0; i < search->all_candidates.count; i++)
        values[i] = evaluator_value(search->candidate_evaluator, search->all_candidates.items[i]);
    return values;
}

static bool serves(Search *search, uint32_t sample) {
    const Term *values = candidate_values(search, sample);
    for (uint32_t i = 0; i < search->unknowns.count; i++) {
        term_map_put(&search->overrides, search->unknowns.items[i].variable,
                     values[search->trial[i]]);
        values += search->unknowns.items[i].candidates.count;
    }
    evaluator_run(search->evaluator, search->search.samples[sample], &search->overrides);
    search->steps_left -= (int64_t)evaluator_cost(search->evaluator);
    return evaluator_holds(search->evaluator, search->goal);
}

static bool is_over(const Search *search) {
    return search->best_score == search->search.sample_count || search->steps_left <= 0;
}

// True if the trial is the best so far.
static bool try_trial(Search *search) {
    if (is_over(search) || !serves(search, 0))
        return false;
    uint32_t score = search->search.sample_count;
    for (uint32_t i = 1; i < search->search.sample_count && score > search->best_score; i++)
        score -= !serves(search, i);
    if (score <= search->best_score)
        return false;
    search->best_score = score;
    memcpy(search->best, search->trial, search->unknowns.count * sizeof *search->trial);
    return true;
}

static uint32_t choices_of(const Search *search, uint32_t unknown) {
    return search->unknowns.items[unknown].candidates.count;
}

// Changes one variable of the best trial at a time, and exchanges two, for as long as that helps.
static void climb(Search *search) {
    size_t size = search->unknowns.count * sizeof *search->trial;
    for (bool improved = true; improved && !is_over(search);) {
        improved = false;
        for (uint32_t i = 0; i < search->unknowns.count && !is_over(search); i++) {
            const Term *own = search->unknowns.items[i].candidates.items;
            for (uint32_t pick = 0; pick < choices_of(search, i); pick++) {
                memcpy(search->trial, search->best, size);
                Term given_up = own[search->trial[i]];
                search->trial[i] = pick;
                if (given_up == own[pick] || (try_trial(search) && (improved = true)))
                    continue;
                for (uint32_t j = 0; j < search->unknowns.count; j++) {
                    const Term *other = search->unknowns.items[j].candidates.items;
                    for (uint32_t k = 0; j != i && other[search->trial[j]] == own[pick] &&
                                         k < choices_of(search, j);
                         k++)
                        if (other[k] == given_up)
                            search->trial[j] = k;
                }
                improved |= try_trial(search);
            }
        }
    }
}

static void explore(Search *search) {
    for (uint32_t pick = 0; pick < 4; pick++) {
        for (uint32_t i = 0; i < search->unknowns.count; i++)
            search->trial[i] = MIN(pick, choices_of(search, i) - 1);
        try_trial(search);
    }
    climb(search);
    if (is_over(search) || search->unknowns.count == 1)
        return;
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (uint32_t try = 0; try < RANDOM_TRIES && !is_over(search); try++) {
        for (uint32_t i = 0; i < search->unknowns.count; i++)
            search->trial[i] = g_rand_int(random) % MIN(choices_of(search, i), 2 + try / 8);
        if (try_trial(search))
            climb(search);
    }
}

bool witness_search(Terms *terms, Term goal, Unknowns unknowns, WitnessSearch options,
                    TermMap *witness) {
    if (!unknowns.count)
        return false;
    Search search = {.terms = terms,
                     .goal = goal,
                     .unknowns = unknowns,
                     .search = options,
                     .steps_left = MOST_STEPS};
    for (uint32_t i = 0; i < unknowns.count; i++)
        for (uint32_t j = 0; j < unknowns.items[i].candidates.count; j++)
            LIST_PUSH(terms->arena, search.all_candidates, unknowns.items[i].candidates.items[j]);
    search.evaluator = evaluator_new(terms, &goal, 1);
    search.candidate_evaluator =
        evaluator_new(terms, search.all_candidates.items, search.all_candidates.count);
    search.values = ARENA_ARRAY(terms->arena, Term *, options.sample_count);
    search.trial = ARENA_ARRAY(terms->arena, uint32_t, unknowns.count);
    search.best = ARENA_ARRAY(terms->arena, uint32_t, unknowns.count);
    explore(&search);
    for (uint32_t i = 0; search.best_score && i < unknowns.count; i++)
        term_map_put(witness, unknowns.items[i].variable,
                     unknowns.items[i].candidates.items[search.best[i]]);
    *options.work -= (MOST_STEPS - search.steps_left) / EVALUATION_STEPS_PER_WORK;
    for (uint32_t i = 0; i < options.sample_count; i++)
        g_free(search.values[i]);
    evaluator_free(search.evaluator);
    evaluator_free(search.candidate_evaluator);
    term_map_clear(&search.overrides);
    return search.best_score;
}

void witness_generalise(Unknowns unknowns, Model *sample, Model *response, TermMap *witness) {
    for (uint32_t i = 0; i < unknowns.count; i++) {
        const Unknown *unknown = &unknowns.items[i];
        Term value = model_get(response, unknown->variable), chosen = value;
        Evaluator *evaluator =
            evaluator_new(sample->terms, unknown->candidates.items, unknown->candidates.count);
        evaluator_run(evaluator, sample, NULL);
        for (uint32_t j = unknown->candidates.count; j-- > 0;)
            if (evaluator_value(evaluator, unknown->candidates.items[j]) == value)
                chosen = unknown->candidates.items[j];
        evaluator_free(evaluator);
        term_map_put(witness, unknown->variable, chosen);
    }
}
