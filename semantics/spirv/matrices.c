// Products of vectors and matrices, by the formulas from which Vulkan derives their precision. A
// matrix is its columns, one after the other.
#include "semantics/spirv/translator.h"

#include <string.h>

enum {
    LARGEST_MATRIX = 4
};

static const char *of_two(Translation *own, const char *formula, const char *a, const char *b) {
    return formula_apply(own, formula, scalar_type_in(own, own->type, 0), (const char *[]){a, b});
}

static const char *plus(Translation *own, const char *sum, const char *term) {
    return sum ? of_two(own, "add(a, b)", sum, term) : term;
}

// The first formula is summed over the lanes, and the second has that sum as d.
void translate_geometric(Translation *own) {
    const ShaderType *type = scalar_type_in(own, own->type, 0);
    uint32_t count = MIN(word_count(own), 3);
    Operand operands[3] = {settled_at(own, 0)};
    for (uint32_t i = 1; i < count; i++)
        operands[i] = settled_at(own, i);
    const char *in[4] = {NULL};
    for (uint32_t turn = 0; turn < 2; turn++) {
        for (uint64_t lane = 0; lane < (turn ? own->type : operands[0].type)->scalars; lane++) {
            for (uint32_t i = 0; i < count; i++)
                in[i] = scalar_in(own, operands[i], lane);
            if (turn)
                give_computed(own, lane, formula_apply(own, strchr(own->core, ';') + 1, type, in));
            else
                in[3] = plus(own, in[3], formula_apply(own, own->core, type, in));
        }
    }
}

void translate_cross(Translation *own) {
    Operand a = settled_at(own, 0), b = settled_at(own, 1);
    for (uint64_t i = 0; i < 3; i++) {
        const char *in[] = {scalar_in(own, a, (i + 1) % 3), scalar_in(own, b, (i + 2) % 3),
                            scalar_in(own, b, (i + 1) % 3), scalar_in(own, a, (i + 2) % 3)};
        give_computed(
            own, i,
            formula_apply(own, "sub(mul(a, b), mul(c, d))", scalar_type_in(own, own->type, i), in));
    }
}

static uint64_t rows_of(const ShaderType *type) {
    return type_is(type, SpvOpTypeMatrix) ? type->members.items[0]->scalars : type->scalars;
}

// A vector is a column, but for the one before a matrix and the second of an outer product.
static void product(Translation *own) {
    Operand a = settled_at(own, 0), b = settled_at(own, 1);
    SpvOp opcode = own->syntax->opcode;
    uint64_t rows = opcode == SpvOpVectorTimesMatrix ? 1 : MAX(rows_of(a.type), 1);
    uint64_t inner = a.type->scalars / rows;
    for (uint64_t i = 0; i < own->type->scalars; i++) {
        const char *sum = NULL;
        for (uint64_t k = 0; k < MAX(inner, 1); k++)
            sum = plus(own, sum,
                       of_two(own, "mul(a, b)", scalar_in(own, a, k * rows + i % rows),
                              scalar_in(own, b, i / rows * inner + k)));
        give_computed(own, i, sum);
    }
}

static void transpose(Translation *own) {
    Operand matrix = moved_at(own, 0);
    uint64_t rows = rows_of(own->type);
    for (uint64_t i = 0; i < own->type->scalars; i++)
        give_lane(own, i, scalar_in(own, matrix, i % rows * rows_of(matrix.type) + i / rows));
}

// Of what is left without the columns and rows in these masks.
static const char *minor(Translation *own, Operand matrix, uint32_t columns, uint32_t rows) {
    uint32_t size = (uint32_t)rows_of(matrix.type), column = (uint32_t)__builtin_ctz(~columns);
    const char *sum = NULL;
    for (uint32_t row = 0, terms = 0; row < size; row++) {
        if (rows >> row & 1)
            continue;
        const char *term = scalar_in(own, matrix, column * size + row);
        if ((uint32_t)__builtin_popcount(rows) + 1 < size)
            term = of_two(own, "mul(a, b)", term,
                          minor(own, matrix, columns | 1U << column, rows | 1U << row));
        sum = terms++ % 2 ? of_two(own, "sub(a, b)", sum, term) : plus(own, sum, term);
    }
    return sum;
}

static Operand square_at(Translation *own) {
    Operand matrix = settled_at(own, 0);
    if (!type_is(matrix.type, SpvOpTypeMatrix) || rows_of(matrix.type) > LARGEST_MATRIX ||
        matrix.type->count != rows_of(matrix.type))
        writer_fail(own->writer, "needs a square matrix");
    return matrix;
}

void translate_determinant(Translation *own) {
    give_computed(own, 0, minor(own, square_at(own), 0, 0));
}

void translate_inverse(Translation *own) {
    Operand matrix = square_at(own);
    const char *determinant = minor(own, matrix, 0, 0);
    uint32_t size = (uint32_t)matrix.type->count;
    for (uint32_t i = 0; i < size * size; i++)
        give_computed(own, i,
                      of_two(own, (i / size + i % size) % 2 ? "div(neg(a), b)" : "div(a, b)",
                             minor(own, matrix, 1U << i % size, 1U << i / size), determinant));
}

const InstructionRow MATRIX_ROWS[] = {{SpvOpDot, translate_geometric, "mul(a, b); d"},
                                      {SpvOpVectorTimesMatrix, product, NULL},
                                      {SpvOpMatrixTimesVector, product, NULL},
                                      {SpvOpMatrixTimesMatrix, product, NULL},
                                      {SpvOpOuterProduct, product, NULL},
                                      {SpvOpTranspose, transpose, NULL},
                                      {0}};
