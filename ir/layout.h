// The data layout: sizes, alignments and offsets (LangRef, "Data Layout").
#ifndef ASSAY_IR_LAYOUT_H
#define ASSAY_IR_LAYOUT_H

#include "ir/support/arena.h"
#include "ir/type.h"

typedef struct {
    uint32_t address_space;
    uint32_t bits, index_bits;
    uint32_t align, preferred_align; // in bytes
    bool non_integral;
} PointerLayout;

typedef struct {
    const char *text; // empty when the module gives none
    bool big_endian;
    uint32_t alloca_address_space;
} DataLayout;

PointerLayout layout_pointer(const DataLayout *layout, uint32_t address_space);

// Whether the type has a size that is fixed and fits in 63 bits. The functions below need that.
bool layout_has_size(const DataLayout *layout, const Type *type);

// The bytes that a store may write, and the distance between elements of an array.
uint64_t layout_store_size(const DataLayout *layout, const Type *type);
uint64_t layout_alloc_size(const DataLayout *layout, const Type *type);

uint64_t layout_align(const DataLayout *layout, const Type *type);
uint64_t layout_preferred_align(const DataLayout *layout, const Type *type);

// The offset in bytes of a struct's field or an array's element.
uint64_t layout_member_offset(const DataLayout *layout, const Type *type, uint64_t index);

#endif
