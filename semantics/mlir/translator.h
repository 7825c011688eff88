// What the translations of MLIR's operations share. They write the core IR as text.
#ifndef ASSAY_SEMANTICS_MLIR_TRANSLATOR_H
#define ASSAY_SEMANTICS_MLIR_TRANSLATOR_H

#include "ir/mlir/syntax.h"
#include "semantics/translation/writer.h"

// A value of MLIR as operands of the core IR. A memref has several: its base, then the offset, each
// size and each stride that its type leaves open.
typedef struct {
    const MlirType *type;
    const char **parts;
    const char *literal; // of a constant, for reports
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
    const MlirOperation *following; // in its block, or null
    const char *core;               // from its row
    Operands operands;
    TextList constants;  // for its glosses
    bool *is_understood; // for each attribute
    uint32_t results_given;
} Translation;

typedef struct {
    const char *name;
    void (*translate)(Translation *);
    const char *core; // the instruction or intrinsic that the function is to use
} OperationRow;

// Each ends with a row of zeros.
extern const OperationRow ARITHMETIC_ROWS[], INTRINSIC_ROWS[], CONTROL_ROWS[], CALL_ROWS[],
    STRUCTURED_ROWS[], AFFINE_ROWS[], MEMREF_ROWS[], RESHAPE_ROWS[], VECTOR_ROWS[],
    REDUCTION_ROWS[], POINTER_ROWS[], AGGREGATE_ROWS[];

typedef struct {
    const char *name;
    Operand *shadowed;
} Binding;

struct Translator {
    Writer *writer;
    Arena *arena;
    uint32_t index_bits;
    const char *index;   // its type in the core IR
    const char *prefix;  // of the symbols of the module at hand
    GHashTable *symbols; // their operations
    GHashTable *rows, *values, *declarations;
    // The rest is about the function at hand.
    LIST(Binding) bindings;
    const Exits *exits;
    uint32_t stack_objects; // so far
    bool makes_descriptors;
    bool keeps_memrefs; // somewhere but in the value that an operation names
};

// emit.c

UserOperation origin_of(const MlirOperation *operation);

// `names` may be null, and reports then pass over the arguments.
Label *label_new(Translator *translator, const char *name, const MlirTypes *types,
                 const TextList *names);

// One with the arguments of the block, which belongs to the operation at hand.
Label *label_of_block(Translator *translator, const char *name, const MlirBlock *block,
                      bool is_entry);
void label_enter(Translator *translator, Label *label);

// Notes that the current block goes there, and gives the label as a branch's operand.
const char *label_reach(Translator *translator, Label *label, Operands values);

// One step of the operation, which gives a value that is named after `what`.
const char *emit_step(Translation *own, const char *what, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

// The same for `opcode` on two indices, and for a choice between two.
const char *emit_on_indices(Translation *own, const char *what, const char *opcode, const char *a,
                            const char *b);
const char *emit_index_choice(Translation *own, const char *what, const char *condition,
                              const char *a, const char *b);

// An instruction with the name of the operation's next result. `emit_result` also gives that.
const char *emit_named(Translation *own, const char *format, ...) G_GNUC_PRINTF(2, 3);
void emit_result(Translation *own, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Moves the line that was added last to the start of the function.
void emit_hoist(Translation *own);

// Gives a value that steps have computed as the next result.
void emit_copy(Translation *own, const char *value);

// The operation's effect.
void emit_effect(Translation *own, const char *format, ...) G_GNUC_PRINTF(2, 3);
void emit_terminator(Translation *own, const char *format, ...) G_GNUC_PRINTF(2, 3);
void emit_jump(Translation *own, Label *label, Operands values);

// Behaviour is undefined unless the i1 is true. `breach` is a static text that says why.
void emit_requirement(Translation *own, const char *breach, const char *condition);

// Adds what follows `declare` to the module, unless that has it.
void emit_declaration(Translation *own, const char *header);

// With commas between them.
const char *list_text(Arena *arena, TextList items);

// types.c

const char *core_type(Translator *translator, const MlirType *type);
uint32_t part_count(const MlirType *type);
const char *part_type(Translator *translator, const MlirType *type, uint32_t part);
const char *part_suffix(Arena *arena, const MlirType *type, uint32_t part);

// "i32 %a, ptr %b"
const char *typed_parts(Translator *translator, Operands operands);

// Several parts are returned as the fields of one struct.
uint32_t parts_in(const MlirTypes *types);
const char *core_result_type(Translator *translator, const MlirTypes *types);

const MlirType *scalar_of(const MlirType *type);
uint32_t scalar_bits(const Translator *translator, const MlirType *type);
uint32_t lanes_of(Translator *translator, const MlirType *type);

// With the shape of `type`, and these integers as its lanes.
const char *integers_like(Translator *translator, const MlirType *type, uint32_t bits);
const char *splat_like(Translator *translator, const MlirType *type, uint32_t bits, int64_t number);

// As an intrinsic's name has it.
const char *mangled_type(Translator *translator, const MlirType *type);

// operation.c

void translate_region(Translator *translator, const MlirRegion *region, Exits exits);

// The label of the region's entry block, with its arguments. It is named after its `role`.
Label *region_prepare(Translator *translator, const char *role, const MlirRegion *region,
                      Exits *exits);

const MlirRegion *region_at(Translation *own, uint32_t index);
Operand operand_at(Translation *own, uint32_t index);
Operands operands_from(Translation *own, uint32_t first, int64_t count);
Operands operands_after(Translation *own, uint32_t first);
void expect_operands(Translation *own, uint32_t count);
void expect_type(Translation *own, const MlirType *found, const MlirType *expected);

// The operands, which must be indices.
TextList indices_of(Translation *own, Operands operands);

// The only part of the operand, without and with its type.
const char *bare(Translation *own, uint32_t index);
const char *typed(Translation *own, uint32_t index);

// Of the next result.
const MlirType *result_type(Translation *own);
const char *result_name(Translation *own);
void give_result(Translation *own, const char **parts);
void give_value(Translation *own, const char *value);
void give_constant(Translation *own, const char *value, const char *literal);

// attributes.c. An attribute that no call asks for makes the operation unsupported.

Translation translation_of(Translator *translator, const MlirOperation *operation);
void translation_check_attributes(const Translation *own);

// `names` has the spellings of all releases, between bars.
const MlirAttribute *attribute_if_any(Translation *own, const char *names);
const MlirAttribute *attribute_of(Translation *own, const char *names, MlirAttributeKind kind);
int64_t literal_number(Translation *own, const char *literal);
int64_t attribute_number(Translation *own, const char *names);
bool attribute_is_set(Translation *own, const char *name);
MlirNumbers attribute_numbers(Translation *own, const char *names);

MlirNumbers numbers_in(Translation *own, const MlirAttribute *attribute);

// A list of indices, in which the next of `dynamic` stands for each that is left open.
TextList attribute_indices(Translation *own, const char *names, Operands dynamic);

// Zero if the operation has none.
uint64_t attribute_alignment(Translation *own);

// The operands in each of `count` segments.
Operands *operand_segments(Translation *own, uint32_t count);

// The overflow, exactness and fast-math flags, each followed by a space.
const char *flags_of(Translation *own);

// constants.c

const char *constant_scalar(Translation *own, const MlirType *type, const char *literal);
const char *constant_of(Translation *own, const MlirType *type, const MlirAttribute *value);
void translate_constant(Translation *own);

// A number that does not fit the index type is unsupported.
const char *index_constant(Translation *own, int64_t number);
bool index_fits(const Translator *translator, int64_t number);

// Whether a value is an integer constant of at most 64 bits, and then which.
bool is_known(const char *value, int64_t *number);

// symbols.c

const char *symbol_name(const MlirOperation *operation);
bool symbol_is_local(const MlirOperation *operation);
bool symbol_is_function(const MlirOperation *operation);
const char *symbol_in_core(const Translator *translator, const char *name);

// The symbol that the attribute names, and its name in the core IR. What uses a symbol whose
// declaration is unsupported is unsupported too.
const MlirOperation *symbol_used(Translation *own, const char *attribute, const char **name);

// What follows `define` or `declare`. `arguments` may be null.
const char *function_header(Translation *own, const char *name, const Operands *arguments);

// What follows the `=`. An operation that is no variable is unsupported.
const char *variable_definition(Translation *own);

// intrinsics.c

// The text of a call. Its name is mangled with the types of its result, which may be null, and of
// its operands.
const char *intrinsic_call(Translation *own, const char *name, const MlirType *result,
                           Operands operands, const char *last_argument);

// vector.c

uint32_t lanes_in(Translation *own, const MlirType *vector);
const char *emit_lane(Translation *own, Operand vector, uint32_t lane);

// Gives the next result, a scalar or a vector, from one value for each lane.
void give_lanes(Translation *own, const char *const *lanes);

// structured.c

typedef struct {
    const char *lower, *upper, *step;
    bool is_unsigned;
} LoopBounds;

void emit_counted_loop(Translation *own, LoopBounds bounds, Operands initial,
                       const char *terminator);
void emit_choice(Translation *own, const char *condition, const char *terminator);

#endif
