#include "semantics/term/model.h"

#include "semantics/term/build.h"

#include <assert.h>

void model_clear(Model *model) {
    term_map_clear(&model->values);
    *model = (Model){.terms = model->terms};
}

Model model_copy(const Model *model) {
    Model copy = {model->terms,        {0},    {0}, model->filler, model->filler_context,
                  model->keeps_filler, NO_TERM};
    for (uint32_t i = 0; i < model->points.count; i++)
        model_set(&copy, model->points.items[i],
                  term_map_get(&model->values, model->points.items[i]));
    return copy;
}

void model_set(Model *model, Term point, Term value) {
    assert(term_is_constant(model->terms, value) &&
           term_width(model->terms, point) == term_width(model->terms, value));
    if (!term_map_get(&model->values, point))
        LIST_PUSH(model->terms->arena, model->points, point);
    term_map_put(&model->values, point, value);
}

Term model_get(Model *model, Term point) {
    Term value = term_map_get(&model->values, point);
    if (value)
        return value;
    if (!model->filler)
        return term_like(model->terms, point, 0);
    value = model->filler(model->filler_context, model, point);
    model_set(model, point, value);
    return value;
}

Term model_point(Terms *terms, Term application, Term argument) {
    TermShape shape = term_shape(terms, application);
    assert(shape.op == TERM_APPLY && term_is_constant(terms, argument));
    shape.operands[0] = argument;
    return term_make(terms, shape);
}

Term model_apply(Model *model, Term application, Term argument) {
    Terms *terms = model->terms;
    model->asking = application;
    if (term_is_constant(terms, argument))
        return model_get(model, model_point(terms, application, argument));
    if (!model->keeps_filler)
        model->filler = NULL;
    Term table = term_like(terms, application, 0);
    for (uint32_t i = 0; i < model->points.count; i++) {
        Term point = model->points.items[i];
        TermShape shape = term_shape(terms, point);
        if (shape.op == TERM_APPLY && shape.parameter == term_shape(terms, application).parameter)
            table = term_ite(terms, term_eq(terms, argument, shape.operands[0]),
                             term_map_get(&model->values, point), table);
    }
    return table;
}

typedef struct {
    Model *model;
    unsigned marks;
} Specialisation;

static Term specialise(void *context, Term original, TermShape shape) {
    const Specialisation *specialisation = context;
    Model *model = specialisation->model;
    bool is_symbol = shape.op == TERM_VARIABLE || shape.op == TERM_APPLY;
    if (!is_symbol || !(term_symbol_mark(model->terms, shape.parameter) & specialisation->marks))
        return term_make(model->terms, shape);
    return shape.op == TERM_VARIABLE ? model_get(model, original)
                                     : model_apply(model, original, shape.operands[0]);
}

TermRewriter model_specialiser(Model *model, unsigned marks) {
    Specialisation *context = ARENA_NEW(model->terms->arena, Specialisation);
    *context = (Specialisation){model, marks};
    return (TermRewriter){marks, specialise, context, {0}};
}

Term model_specialise(Model *model, Term term, unsigned marks) {
    TermRewriter rewriter = model_specialiser(model, marks);
    Term result = term_rewrite(model->terms, &rewriter, term);
    term_map_clear(&rewriter.done);
    return result;
}
