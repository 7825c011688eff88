// Linear forms over unknowns, with the range that their value is known to lie in.
#ifndef ASSAY_CHECKER_SOLVER_LINEAR_FORM_H
#define ASSAY_CHECKER_SOLVER_LINEAR_FORM_H

#include "checker/solver/linear/number.h"
#include "ir/support/arena.h"

enum {
    MOST_ADDENDS = 64
};

typedef struct {
    Number least, most;
    Number constant;
    uint32_t count;
    Addend addends[]; // in order of unknown, none with a coefficient of zero
} Form;

Form *form_of_constant(Arena *arena, Number constant);
Form *form_of_unknown(Arena *arena, Unknown unknown, Number least, Number most);

// a + scale * b. Null if either is null, or if the result would be too long or its numbers too big.
Form *form_add(Arena *arena, const Form *a, Number scale, const Form *b);
Form *form_add_constant(Arena *arena, const Form *a, Number constant);
Form *form_scale(Arena *arena, Number scale, const Form *a);

// For a GHashTable. They ignore the range.
unsigned form_hash(const void *form);
int form_equal(const void *a, const void *b);

#endif
