// What the tests of terms and of the solver share.
#ifndef ASSAY_TESTS_TERM_TERM_SUPPORT_H
#define ASSAY_TESTS_TERM_TERM_SUPPORT_H

#include "checker/solver/solver.h"
#include "semantics/term/build.h"
#include "semantics/term/evaluator.h"

#include <glib.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

Terms *store_new(bool rewriting);
void store_free(Terms *terms);

// Variables are named by their width and index.
Term input(Terms *terms, uint32_t width, uint32_t index);

// The same term in another store, as that store makes it.
Term copy_term(Terms *to, Terms *from, Term term);

// Prints one line for each term under `term`, and the model if there is one, and fails the test.
void fail_on_term(const char *complaint, Terms *terms, Term term, Model *model);

// Often a corner: near zero, an extreme or a power of two, or a run of ones.
Term random_constant(Terms *terms, GRand *random, uint32_t width);

// Often a zero, a subnormal, a number near one, the largest, an infinity or a NaN.
Term random_float(Terms *terms, GRand *random, uint32_t width, uint32_t exponent_bits);

// Operands for the shape, which take the floats in it for floats.
void randomise_operands(Terms *terms, GRand *random, TermShape shape, Model *model);

// Steps through all values of the variables under `term`, from an empty model. False at the end.
bool next_assignment(Model *model, Term term);

// Fail unless the condition holds for all values of its variables, or for `count` seeded values of
// the operands of `shape`.
void assert_holds_always(Terms *terms, Term condition);
void assert_holds_on_samples(Terms *terms, Term condition, TermShape shape, uint32_t count);

// solver_check on a new solver. Fails if a model does not make the formula true.
Solved solve_within(Terms *terms, Term formula, int64_t *work);

// Every integer operation on variables of the width. Free with g_array_unref.
GArray *integer_operations(Terms *terms, uint32_t width);

// Every float operation on variables of the format, with conversions to and from the other one.
GArray *float_operations(Terms *terms, uint32_t width, uint32_t exponent_bits, uint32_t other_width,
                         uint32_t other_exponent_bits);

#endif
