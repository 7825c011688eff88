// Memrefs with all their sizes and strides, whether their types give them or not.
#ifndef ASSAY_SEMANTICS_MLIR_VIEW_H
#define ASSAY_SEMANTICS_MLIR_VIEW_H

#include "semantics/mlir/translator.h"

typedef struct {
    const MlirType *element;
    const char *base, *offset;
    TextList sizes, strides;
    bool is_dense; // row-major from the base, with no gaps
} View;

// view.c

// These fold what is known. An overflow gives poison.
const char *index_sum(Translation *own, const char *a, const char *b);
const char *index_product(Translation *own, const char *a, const char *b);

// Compares two indices by an integer predicate, unless constants show that it holds.
void require_indices(Translation *own, const char *breach, const char *predicate, const char *a,
                     const char *b);

const MlirType *memref_type(Translation *own, const MlirType *type);
View view_of_memref(Translation *own, Operand memref);
View view_dense(Translation *own, const MlirType *element, const char *base, TextList sizes);

// Gives the next result. What its type says of the sizes, strides and offset must be true.
void give_view(Translation *own, View view);

// `indices` has one for each dimension.
const char *view_offset_at(Translation *own, View view, TextList indices);
const char *view_address_at(Translation *own, View view, TextList indices);

// The distance between elements, which is a power of two.
uint64_t element_bytes(Translation *own, const MlirType *element);

// memref.c

void emit_load(Translation *own, Operand memref, TextList indices);
void emit_store(Translation *own, Operand value, Operand memref, TextList indices);

// As an i64, without a sign.
const char *emit_widened(Translation *own, Operand number);

// On the heap, and named after the next result. `bytes` is an i64.
const char *emit_allocation(Translation *own, uint64_t align, const char *bytes);
void emit_deallocation(Translation *own, const char *pointer);

#endif
