// Random functions over i1 to i4. Their registers may be assigned more than once, and become SSA
// only in print, so that any change that keeps the types gives a valid function.
#ifndef ASSAY_TESTS_PROVER_PROGRAMS_PROGRAM_H
#define ASSAY_TESTS_PROVER_PROGRAMS_PROGRAM_H

#include "tests/prover/trial.h"

enum {
    MOST_PARAMETERS = 3,
    MOST_REGISTERS = 64,
    MOST_STATEMENTS = 24,
    MOST_BLOCKS = 6,
};

typedef enum {
    SHAPE_SCALAR,
    SHAPE_VECTOR, // of two lanes
    SHAPE_PAIR,   // { iN, i1 }
} Shape;

typedef struct {
    Shape shape;
    unsigned width;
} Sort;

static inline bool same_sort(Sort a, Sort b) {
    return a.shape == b.shape && a.width == b.width;
}

enum {
    CONSTANT_UNDEF = -1,
    CONSTANT_POISON = -2
};

typedef struct {
    Sort sort;
    bool is_register;
    unsigned number; // the register's
    int lanes[2];    // the constant's
} Operand;

// The forms of one family take and give the same sorts.
typedef enum {
    FAMILY_UNARY,
    FAMILY_BINARY,
    FAMILY_TERNARY,
    FAMILY_COMPARE,
    FAMILY_THREE_WAY,
    FAMILY_NARROW,
    FAMILY_WIDEN,
    FAMILY_BITCAST,
    FAMILY_SELECT,
    FAMILY_OVERFLOW,
    FAMILY_GET_VALUE,
    FAMILY_GET_FLAG,
    FAMILY_SET_VALUE,
    FAMILY_SET_FLAG,
    FAMILY_EXTRACT,
    FAMILY_INSERT,
    FAMILY_SHUFFLE,
    FAMILY_REDUCE,
    FAMILY_ASSUME,
} Family;

// In `pattern`, $0 to $2 are the operands and $a to $c the same with their types; $n is the name,
// $f the flags, $t the result's type, $r its attributes, $m and $M the mangled types of the first
// operand and the result, $z the first flag as a constant, and $k a shuffle's mask.
typedef struct {
    Family family;
    const char *name, *pattern; // a copy has no pattern
    unsigned weight;
    const char *flags[2];
} Form;

const Form *form_named(const char *name);
const Form *random_form(GRand *random);
const Form *random_form_of(GRand *random, Family family);

typedef struct {
    bool noundef;
    unsigned low, high; // a range, unless they are equal
} Promise;

typedef struct {
    const Form *form;
    unsigned result; // a register
    Operand operands[3];
    unsigned operand_count;
    unsigned flags, mask[2];
    Promise promise;
    bool ends_loops; // it is never changed
} Statement;

typedef enum {
    EXIT_RETURN,
    EXIT_JUMP,
    EXIT_BRANCH,
    EXIT_SWITCH,
    EXIT_REPEAT, // a branch whose first edge goes back
    EXIT_UNREACHABLE,
} ExitKind;

typedef struct {
    Statement statements[MOST_STATEMENTS];
    unsigned count;
    ExitKind exit;
    Operand operand;
    unsigned successors[3];
    unsigned first_case; // the second is one more
} Stretch;

typedef struct {
    Operand initial[MOST_REGISTERS]; // the sort of each register, and its value until assigned
    unsigned register_count, parameter_count;
    Promise parameters[MOST_PARAMETERS], result;
    Sort result_sort;
    Stretch blocks[MOST_BLOCKS];
    unsigned block_count;
} Program;

// The point just before one statement, or before the exit of a block.
typedef struct {
    unsigned block, index;
} Point;

typedef enum {
    STYLE_SCALARS,
    STYLE_VECTORS,
    STYLE_BRANCHES,
    STYLE_LOOPS, // no run goes back more than three times
} Style;

void program_generate(Program *program, GRand *random, Style style);

// One small change, which may or may not give a refinement.
void program_mutate(Program *program, GRand *random);

void program_print(const Program *program, const char *name, GString *out);

#endif
