// Under logical addressing, each pointer is a known variable and a path into it.
#ifndef ASSAY_SEMANTICS_SPIRV_POINTERS_H
#define ASSAY_SEMANTICS_SPIRV_POINTERS_H

#include "semantics/spirv/translator.h"

typedef enum {
    HOME_CELL,     // offsets count scalars
    HOME_PACKED,   // in memory, each scalar in PACKED_BYTES of its own
    HOME_EXPLICIT, // in memory, laid out by decorations
    HOME_HANDLES,  // the offset is the handle
    HOME_TEXEL,
    HOME_UNREAD, // only stored to, which has no effect
} Home;

enum {
    PACKED_BYTES = 8,
    // Each buffer of an array of them has this many bits of offset.
    BUFFER_BITS = 33
};

// A part of a variable.
typedef struct {
    Home home;
    const ShaderType *type;
    uint64_t offset;
    uint32_t matrix_stride;
    bool is_row_major;
} Place;

// An index of type i64 that is not a literal.
typedef struct {
    const char *index;
    uint64_t stride, count;
} Subscript;

struct Pointer {
    Place place; // with each subscript at zero
    LIST(Subscript) subscripts;
    TextList conditions; // hold if it is in bounds
    uint32_t cell;
    const char *outlet; // the name of the core IR's variable, without sigil
    const char *label;
    bool is_constant;
    Question texel;
};

// layout.c

bool place_is_of_buffers(Place place);
uint64_t place_stride(Place place);
Place place_of_member(Place place, uint64_t index);

// Refuses what the two before cannot lay out.
void layout_screen(Shader *shader, Place place, bool is_whole);

const Field *fields_of_outlet(Arena *arena, const Outlet *outlet);

// interface.c

// Declares it once, and gives it as an operand.
const char *outlet_declare(Shader *shader, Outlet outlet, bool is_constant, uint64_t buffers);

// An input that is one scalar: an i32 if `type` is null.
const char *outlet_scalar(Translation *own, const char *name, const char *label,
                          const ShaderType *type);

const ShaderType *type_of_variable(Shader *shader, const SpirvInstruction *variable);
bool is_variable_of(const SpirvInstruction *instruction, SpvStorageClass storage);

// Makes the OpVariable at hand the core IR's variable of that name.
Pointer variable_in_memory(Translation *own, Home home, const char *name, bool is_constant);

void translate_variable(Translation *own);

// Gives the invocation its Private and Output variables.
void interface_begin(Shader *shader);
void interface_write_outputs(Shader *shader);

// buffers.c

Pointer buffer_variable(Translation *own);

// workgroup.c

// Names the variables that are read.
void workgroup_survey(Shader *shader);
Pointer workgroup_variable(Translation *own);

// access.c

const Pointer *pointer_at(Translation *own, uint32_t index);
Operand pointer_load(Translation *own, const Pointer *pointer);
void pointer_store(Translation *own, const Pointer *pointer, Operand value);
void translate_interpolation(Translation *own);

// memory.c

// The whole offset, as an i64.
const char *pointer_offset(Translation *own, const Pointer *pointer);

// `scalars` has one for each scalar of the pointer's type.
void memory_transfer(Translation *own, const Pointer *pointer, const char **scalars, bool is_store);

// `is_fixed` says that the address is a constant, and that nothing writes there.
const char *memory_load_scalar(Translation *own, const ShaderType *type, const char *address,
                               bool is_fixed);

#endif
