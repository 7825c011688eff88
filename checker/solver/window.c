#include "checker/solver/window.h"

#include <glib.h>

enum {
    MOST_OPENED = 300,
    MOST_STEPS_TO_COVER = 24
};

enum {
    UNDER_FIRST = 1,
    UNDER_SECOND = 2,
    UNDER_BOTH = 3
};

// The frontier is in order of id, so a term is opened only after all its users, when it is known
// whether both terms share it.
static void reach(Window *window, GArray *frontier, Term term, unsigned owners) {
    unsigned before = term_map_get(&window->owners, term);
    term_map_put(&window->owners, term, before | owners);
    if (before || !term_op_arity(term_op(window->terms, term)))
        return;
    uint32_t at = frontier->len;
    while (at && g_array_index(frontier, Term, at - 1) > term)
        at--;
    g_array_insert_val(frontier, at, term);
}

// Slices and the like cost nothing, and say how the terms above them are related.
static bool is_wiring(TermOp op) {
    return op == TERM_NOT || op == TERM_CONCAT || op == TERM_EXTRACT || op == TERM_SEXT;
}

Window window_new(Terms *terms, Term a, Term b, uint32_t shared) {
    Window window = {.terms = terms, .is_whole = true};
    g_autoptr(GArray) frontier = g_array_new(false, false, sizeof(Term));
    reach(&window, frontier, a, UNDER_FIRST);
    reach(&window, frontier, b, UNDER_SECOND);
    for (uint32_t opened = 0; frontier->len;) {
        Term term = g_array_index(frontier, Term, frontier->len - 1);
        g_array_set_size(frontier, frontier->len - 1);
        TermShape shape = term_shape(terms, term);
        unsigned owners = term_map_get(&window.owners, term);
        bool counts_as_shared = owners == UNDER_BOTH && !is_wiring(shape.op);
        if (opened == MOST_OPENED || (counts_as_shared && !shared)) {
            term_map_put(&window.cutter.done, term,
                         term_variable(terms, shape.width, MARK_INPUT, "cut.%u", term));
            window.is_whole = false;
            continue;
        }
        opened++;
        shared -= counts_as_shared;
        for (uint32_t i = 0; i < term_op_arity(shape.op); i++)
            reach(&window, frontier, shape.operands[i], owners);
    }
    return window;
}

void window_free(Window *window) {
    term_map_clear(&window->owners);
    term_map_clear(&window->cutter.done);
}

static bool covers_within(const Window *window, Term term, int *steps) {
    if (term_is_constant(window->terms, term) || term_map_get(&window->owners, term))
        return true;
    TermShape shape = term_shape(window->terms, term);
    if (shape.op == TERM_VARIABLE || --*steps < 0)
        return false;
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++)
        if (!covers_within(window, shape.operands[i], steps))
            return false;
    return true;
}

bool window_covers(const Window *window, Term term) {
    return covers_within(window, term, &(int){MOST_STEPS_TO_COVER});
}

Term window_view(Window *window, Term term) {
    return term_rewrite(window->terms, &window->cutter, term);
}
