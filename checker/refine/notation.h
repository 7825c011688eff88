// Concrete values as a person would write them.
#ifndef ASSAY_CHECKER_REFINE_NOTATION_H
#define ASSAY_CHECKER_REFINE_NOTATION_H

#include "checker/refine/problem.h"

typedef struct {
    Problem *problem;
    Side side;
    Model *choices; // for what the inputs leave open
} Viewpoint;

// The term's value under the viewpoint's choices.
Term viewpoint_evaluate(const Viewpoint *view, Term term);

// "true", "-3", "1.5 (0x3fc00000)", "<poison, undef>".
void notation_append_value(GString *out, const Viewpoint *view, const Type *type,
                           const Lane *lanes);

// "null", "@table + 8", "%slot", or "block(%p) + 4" for the block that argument %p points into.
void notation_append_place(GString *out, const Viewpoint *view, Lane pointer);

#endif
