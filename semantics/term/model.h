// Values for variables and uninterpreted functions. All values are constant terms.
#ifndef ASSAY_SEMANTICS_TERM_MODEL_H
#define ASSAY_SEMANTICS_TERM_MODEL_H

#include "semantics/term/walk.h"

typedef struct Model Model;

// Picks the value of a point that has none yet.
typedef Term (*ModelFiller)(void *context, const Model *model, Term point);

// A point is a variable, or a function applied to a constant. Zero, with `terms` set, is the model
// in which everything is zero.
struct Model {
    Terms *terms;
    TermMap values;
    TermList points;    // in the order in which they got their values
    ModelFiller filler; // null: a point without a value is zero
    void *filler_context;
    bool keeps_filler; // in model_apply, whose table then lacks the points that are filled later
    Term asking;       // for the filler: the application whose point it last was
};

void model_clear(Model *model);
Model model_copy(const Model *model);
void model_set(Model *model, Term point, Term value);
Term model_get(Model *model, Term point);

// The function of `application` at a constant argument.
Term model_point(Terms *terms, Term application, Term argument);

// The function of `application` at any argument, as a table over the points that have values and
// zero elsewhere. Unless the argument is a constant this removes the filler, which keeps it true.
Term model_apply(Model *model, Term application, Term argument);

// The term with each symbol that carries one of `marks` replaced by its value.
Term model_specialise(Model *model, Term term, unsigned marks);

// A rewriter that does the same, for several terms that share their parts.
TermRewriter model_specialiser(Model *model, unsigned marks);

#endif
