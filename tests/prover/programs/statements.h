// Random parts of a program, for those that make one and those that change one.
#ifndef ASSAY_TESTS_PROVER_PROGRAMS_STATEMENTS_H
#define ASSAY_TESTS_PROVER_PROGRAMS_STATEMENTS_H

#include "tests/prover/programs/program.h"

typedef struct {
    Program *program;
    GRand *random;
    Point point; // where statements go, and from where registers are seen
} Cursor;

#define BOOLEAN ((Sort){SHAPE_SCALAR, 1})

Operand register_operand(const Program *program, unsigned number);
Operand random_constant(GRand *random, Sort sort);
Promise random_promise(GRand *random, Sort sort);
unsigned new_register(const Cursor *cursor, Sort sort);

// Recent ones are the likeliest.
Operand random_register(const Cursor *cursor);
Operand random_operand(const Cursor *cursor, Sort sort);

// False if the form cannot take `subject`. Else sets all but the register of the result.
bool statement_on(const Cursor *cursor, const Form *form, Operand subject, Statement *statement,
                  Sort *result);

// These move the cursor past what they add. The last two give it a new register, and return that.
void insert_statement(Cursor *cursor, Statement statement);
Operand insert_new(Cursor *cursor, Statement statement, Sort sort);

// Something of the sort that is computed from `subject`, if a single statement can do that.
Operand insert_conversion(Cursor *cursor, Operand subject, Sort sort);

#endif
