// What the translations of MLIR's operations share. They write the core IR as text.
#ifndef ASSAY_SEMANTICS_MLIR_TRANSLATOR_H
#define ASSAY_SEMANTICS_MLIR_TRANSLATOR_H

#include "ir/mlir/syntax.h"
#include "semantics/translation/writer.h"

enum {
    INDEX_BITS = 64
};

#define INDEX "i64"

// A value of MLIR as operands of the core IR. A memref has several: its first element, then each
// size and each stride that its type leaves open.
typedef struct {
    const MlirType *type;
    const char **parts;
} Operand;

typedef LIST(Operand) Operands;

// A block of the core IR, with a merger for each part of an argument.
typedef struct {
    CoreBlock *core;
    Operands arguments;
} Label;

// What the terminators of a region lead to.
typedef struct Exits {
    const char *terminator; // the operation that leaves it
    Label *onward;          // null for a function
    Label *otherwise;       // scf.condition's other way
    const MlirRegion *region;
    Label **labels; // of the region's blocks
} Exits;

typedef struct Translator Translator;

// One operation while it is translated.
typedef struct {
    Translator *translator;
    Writer *writer;
    Arena *arena;
    const MlirOperation *syntax;
    const char *core; // from its row
    Operands operands;
    bool *is_understood; // for each attribute
    uint32_t results_given;
} Translation;

typedef struct {
    const char *name;
    void (*translate)(Translation *);
    const char *core; // the instruction or intrinsic that the function is to use
} OperationRow;

// Each ends with a row of zeros.
extern const OperationRow ARITHMETIC_ROWS[], CONTROL_ROWS[], STRUCTURED_ROWS[], AFFINE_ROWS[],
    MEMREF_ROWS[], VECTOR_ROWS[], POINTER_ROWS[];

typedef struct {
    const char *name;
    Operand *shadowed;
} Binding;

struct Translator {
    Writer *writer;
    Arena *arena;
    const char *prefix; // of the symbols of the module at hand
    GHashTable *rows, *values;
    LIST(Binding) bindings;
    const Exits *exits;
};

// emit.c

UserOperation origin_of(const MlirOperation *operation);

// Operands with names that nothing else in the function has.
Operand operand_new(Translator *translator, const char *name, const MlirType *type);

// `names` may be null.
Label *label_new(Translator *translator, const char *name, const MlirTypes *types,
                 const TextList *names);
void label_enter(Translator *translator, Label *label);

// Notes that the current block goes there, and gives the label as a branch's operand.
const char *label_reach(Translator *translator, Label *label, Operands values);

// One step of the operation, which gives a value that is named after `what`.
const char *emit_step(Translation *own, const char *what, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

// The instruction that gives the operation's next result.
void emit_result(Translation *own, const char *format, ...) G_GNUC_PRINTF(2, 3);

// The operation's effect.
void emit_effect(Translation *own, const char *format, ...) G_GNUC_PRINTF(2, 3);
void emit_terminator(Translation *own, const char *format, ...) G_GNUC_PRINTF(2, 3);
void emit_jump(Translation *own, Label *label, Operands values);

// Behaviour is undefined unless the condition holds.
void emit_requirement(Translation *own, const char *what, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

// types.c

const char *core_type(Translator *translator, const MlirType *type);
uint32_t part_count(const MlirType *type);
const char *part_type(Translator *translator, const MlirType *type, uint32_t part);
const char *part_suffix(Arena *arena, const MlirType *type, uint32_t part);

// "i32 %a, ptr %b"
const char *typed_parts(Translator *translator, Operands operands);

// Several results are the fields of one struct.
const char *core_result_type(Translator *translator, const MlirTypes *types);

const MlirType *scalar_of(const MlirType *type);
uint32_t scalar_bits(const MlirType *type);
uint32_t lanes_of(Translator *translator, const MlirType *type);

// With the shape of `type`, and these integers as its lanes.
const char *integers_like(Translator *translator, const MlirType *type, uint32_t bits);
const char *splat_like(Translator *translator, const MlirType *type, uint32_t bits, int64_t number);

// As an intrinsic's name has it.
const char *mangled_type(Translator *translator, const MlirType *type);

// operation.c

void translate_region(Translator *translator, const MlirRegion *region, Exits exits);

// The label of the region's entry block, with its arguments.
Label *region_prepare(Translator *translator, const MlirRegion *region, Exits *exits);

const MlirRegion *region_at(Translation *own, uint32_t index);
Operand operand_at(Translation *own, uint32_t index);
Operands operands_from(Translation *own, uint32_t first, int64_t count);
Operands operands_after(Translation *own, uint32_t first);
void expect_operands(Translation *own, uint32_t count);

// The only part of the operand, without and with its type.
const char *bare(Translation *own, uint32_t index);
const char *typed(Translation *own, uint32_t index);

// Of the next result.
const MlirType *result_type(Translation *own);
const char *result_name(Translation *own);
void give_result(Translation *own, const char **parts);
void give_value(Translation *own, const char *value);

// attributes.c. An attribute that no call asks for makes the operation unsupported.

Translation translation_of(Translator *translator, const MlirOperation *operation);
void translation_check_attributes(const Translation *own);

// `names` has the spellings of all releases, between bars.
const MlirAttribute *attribute_if_any(Translation *own, const char *names);
const MlirAttribute *attribute_of(Translation *own, const char *names, MlirAttributeKind kind);
int64_t literal_number(Translation *own, const char *literal);
int64_t attribute_number(Translation *own, const char *names);
MlirNumbers attribute_numbers(Translation *own, const char *names);

// The operands in each of `count` segments.
Operands *operand_segments(Translation *own, uint32_t count);

// The overflow, exactness and fast-math flags, each followed by a space.
const char *flags_of(Translation *own);

// constants.c

const char *constant_scalar(Translation *own, const MlirType *type, const char *literal);
void translate_constant(Translation *own);

// arithmetic.c

// The signed quotient, rounded up or down.
const char *emit_rounded_quotient(Translation *own, const MlirType *type, const char *dividend,
                                  const char *divisor, bool rounds_up);

// structured.c

typedef struct {
    const char *lower, *upper, *step;
    bool is_unsigned;
} LoopBounds;

void emit_counted_loop(Translation *own, LoopBounds bounds, Operands initial,
                       const char *terminator);
void emit_choice(Translation *own, const char *condition, const char *terminator);

// memref.c

// `indices` has one for each dimension.
void emit_load(Translation *own, Operand memref, TextList indices);
void emit_store(Translation *own, Operand value, Operand memref, TextList indices);

#endif
