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
    char kind; // 'i', 'f' or 'v'
    uint32_t bits;
    uint32_t align, preferred_align; // in bytes
} ScalarLayout;

typedef struct {
    const char *text; // empty when the module gives none
    bool big_endian;
    uint32_t alloca_address_space;
    uint32_t program_address_space, global_address_space;
    uint32_t aggregate_align, aggregate_preferred_align;
    uint32_t function_pointer_align; // 0 when the text gives none
    bool function_pointer_follows_function;
    LIST(PointerLayout) pointers; // the first is that of address space 0
    LIST(ScalarLayout) scalars;
    LIST(uint32_t) non_integral_spaces;
    LIST(const char *) named_spaces; // "1(global)", as the text names them
} DataLayout;

struct StructLayout {
    const DataLayout *layout;
    bool sized;
    uint64_t size, align;
    uint64_t *offsets;
};

// Sets `layout` to LLVM's defaults and applies `text`, which must live as long as `arena`.
// Gives null, or the specification that is malformed.
const char *layout_parse(DataLayout *layout, Arena *arena, const char *text);

// The number of the address space that `addrspace("name")` stands for.
bool layout_find_address_space(const DataLayout *layout, const char *name, uint32_t *space);

// Works a struct's offsets out once, so that the queries below take constant time.
void layout_remember(const DataLayout *layout, Arena *arena, Type *structure);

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
