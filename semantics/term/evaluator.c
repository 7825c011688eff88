#include "semantics/term/evaluator.h"

#include "semantics/term/fold.h"

#include <assert.h>
#include <glib.h>
#include <string.h>

// GMP and MPFR allocate, which costs about as much as this many operations on a word.
enum {
    LIBRARY_CALL_COST = 30
};

typedef struct {
    Term term;
    TermShape shape;
    Bits operands[3];
    uint64_t *result;
} Step;

struct Evaluator {
    Terms *terms;
    Step *steps;
    uint32_t step_count;
    uint64_t *words;
    TermMap offsets; // into `words`, which starts with one that is unused
    uint64_t cost;
};

static uint64_t *words_of(const Evaluator *evaluator, Term term) {
    uint32_t offset = term_map_get(&evaluator->offsets, term);
    assert(offset);
    return evaluator->words + offset;
}

static void store_constant(const Terms *terms, uint64_t *words, Term constant) {
    memcpy(words, term_words(terms, constant),
           words_for(term_width(terms, constant)) * sizeof *words);
}

static void add_step(Evaluator *evaluator, Term term) {
    Step step = {term, term_shape(evaluator->terms, term), {{0}}, words_of(evaluator, term)};
    assert(step.shape.op != TERM_READING);
    for (uint32_t i = 0; i < term_op_arity(step.shape.op); i++)
        step.operands[i] = (Bits){words_of(evaluator, step.shape.operands[i]),
                                  term_width(evaluator->terms, step.shape.operands[i])};
    bool is_cheap =
        step.shape.op < TERM_FADD && MAX(step.shape.width, step.operands[0].width) <= 64;
    evaluator->cost += is_cheap ? 1 : LIBRARY_CALL_COST;
    evaluator->steps[evaluator->step_count++] = step;
}

Evaluator *evaluator_new(Terms *terms, const Term *roots, uint32_t root_count) {
    uint32_t count, word_count = 1;
    Term *order = term_collect(terms, roots, root_count, 0, &count);
    Evaluator *evaluator = g_new0(Evaluator, 1);
    evaluator->terms = terms;
    evaluator->steps = g_new(Step, count);
    for (uint32_t i = 0; i < count; i++) {
        term_map_put(&evaluator->offsets, order[i], word_count);
        word_count += words_for(term_width(terms, order[i]));
    }
    evaluator->words = g_new0(uint64_t, word_count);
    for (uint32_t i = 0; i < count; i++) {
        if (term_is_constant(terms, order[i]))
            store_constant(terms, words_of(evaluator, order[i]), order[i]);
        else
            add_step(evaluator, order[i]);
    }
    g_free(order);
    return evaluator;
}

void evaluator_free(Evaluator *evaluator) {
    term_map_clear(&evaluator->offsets);
    g_free(evaluator->steps);
    g_free(evaluator->words);
    g_free(evaluator);
}

uint64_t evaluator_cost(const Evaluator *evaluator) {
    return evaluator->cost + 1;
}

void evaluator_run(Evaluator *evaluator, Model *model, const TermMap *overrides) {
    Terms *terms = evaluator->terms;
    for (uint32_t i = 0; i < evaluator->step_count; i++) {
        const Step *step = &evaluator->steps[i];
        if (step->shape.op == TERM_VARIABLE) {
            Term value = overrides ? term_map_get(overrides, step->term) : NO_TERM;
            store_constant(terms, step->result, value ? value : model_get(model, step->term));
        } else if (step->shape.op == TERM_APPLY) {
            Term argument = evaluator_value(evaluator, step->shape.operands[0]);
            store_constant(terms, step->result, model_apply(model, step->term, argument));
        } else {
            fold(&step->shape, step->operands, step->result);
        }
    }
}

Term evaluator_value(Evaluator *evaluator, Term term) {
    return term_from_words(evaluator->terms, term_width(evaluator->terms, term),
                           words_of(evaluator, term));
}

bool evaluator_holds(const Evaluator *evaluator, Term condition) {
    return *words_of(evaluator, condition);
}

Term term_evaluate(Model *model, Term term) {
    if (term_is_constant(model->terms, term))
        return term;
    Evaluator *evaluator = evaluator_new(model->terms, &term, 1);
    evaluator_run(evaluator, model, NULL);
    Term value = evaluator_value(evaluator, term);
    evaluator_free(evaluator);
    return value;
}
