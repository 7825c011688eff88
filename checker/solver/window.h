// The part of a formula in which two terms differ, cut off from what lies below.
#ifndef ASSAY_CHECKER_SOLVER_WINDOW_H
#define ASSAY_CHECKER_SOLVER_WINDOW_H

#include "semantics/term/walk.h"

typedef struct {
    Terms *terms;
    TermMap owners; // for each term in the window or at its edge: which of the two it is under
    TermRewriter cutter;
    bool is_whole; // nothing was cut off
} Window;

// Takes in up to `shared` of the terms that the two have in common.
Window window_new(Terms *terms, Term a, Term b, uint32_t shared);
void window_free(Window *window);

// Whether the term is a short expression over the terms of the window.
bool window_covers(const Window *window, Term term);

// The term with a fresh variable for each one that was cut off.
Term window_view(Window *window, Term term);

#endif
