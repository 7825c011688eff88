// Programs as data. A module owns all that it refers to, and is not changed once it is read.
#ifndef ASSAY_IR_MODULE_H
#define ASSAY_IR_MODULE_H

#include "ir/attribute.h"
#include "ir/fields.h"
#include "ir/layout.h"
#include "ir/metadata.h"
#include "ir/opcode.h"
#include "ir/type.h"

#include <glib.h>

typedef struct Block Block;
typedef struct Function Function;
typedef struct Global Global;
typedef struct Instruction Instruction;
typedef struct Module Module;

// Lines and columns count from 1, in the user's file.
typedef struct {
    uint32_t line, column;
} Position;

typedef enum {
    VALUE_ARGUMENT,
    VALUE_INSTRUCTION, // `instruction`
    VALUE_GLOBAL,      // `global`: its address
    VALUE_BITS,        // an integer, or a float's encoding: `words`
    VALUE_ZERO,        // null, zeroinitializer, none
    VALUE_UNDEF,
    VALUE_POISON,
    VALUE_AGGREGATE,  // `members`, as many as the type has
    VALUE_SPLAT,      // `members[0]` in every lane
    VALUE_BYTES,      // c"...": `bytes`, as many as the type has elements
    VALUE_EXPRESSION, // a constant expression: `instruction`, which has no block
    VALUE_METADATA,   // `metadata`
    VALUE_OTHER,      // blockaddress, inline assembly, a label, ptrauth and the like: `spelling`
} ValueKind;

struct Value {
    ValueKind kind;
    uint32_t slot; // arguments, then instructions: dense within a function
    const Type *type;
    const char *name; // without sigil or quotes; "7" for %7; null for constants and void results
    union {
        const Instruction *instruction;
        const Global *global;
        const uint64_t *words; // least significant first, zero above the type's width
        const Value **members;
        const uint8_t *bytes;
        const Metadata *metadata;
        const char *spelling;
    };
};

// What a Value of kind VALUE_OTHER is the first field of.
typedef struct {
    Value value;
    LIST(const Value *) parts; // the values that its spelling names
    const Block *block;        // a label's or a blockaddress's
} OtherValue;

typedef LIST(const char *) TextList;

typedef struct {
    const char *tag;
    LIST(const Value *) operands;
} Bundle;

typedef struct {
    const Value *callee;
    const char *convention; // null for the C convention
    Attributes attributes;
    LIST(Bundle) bundles;
    bool names_address_space;
    bool forwards_variadic; // a musttail call whose arguments end in `...`
} Call;

typedef enum {
    ORDER_NONE,
    ORDER_UNORDERED,
    ORDER_MONOTONIC,
    ORDER_ACQUIRE,
    ORDER_RELEASE,
    ORDER_ACQ_REL,
    ORDER_SEQ_CST,
} Ordering;

typedef struct {
    Ordering ordering, failure_ordering;
    const char *scope;     // null for the whole system
    const char *operation; // atomicrmw's
} Atomic;

// What a front end says of an instruction that it wrote.
typedef struct {
    bool is_step;             // only one step of the user's operation, so reports pass over it
    bool assumes_no_overflow; // its `nsw` is a premise, to which a target is not held
    bool is_digest;     // of all that an unsupported function says, so an equal one is unchanged
    const char *breach; // what is wrong if this assumption is false
    TextList constants; // the operation's constant operands: each name, then its value
} Gloss;

// `OpcodeForm` says which fields each opcode uses.
struct Instruction {
    Value result; // of type void when there is none
    Opcode opcode;
    uint32_t flags; // InstructionFlag
    Predicate predicate;
    uint32_t operand_count, block_count, index_count;
    const Value **operands;
    const Block **blocks;
    const uint32_t *indices;
    const Type *subject_type;
    uint64_t align; // 0 when the text gives none
    const Call *call;
    const Atomic *atomic;
    Attachments attachments;
    const char *unknown; // a flag or clause that the reader does not know, as written
    const Gloss *gloss;  // null unless a front end gave it one
    const Block *parent;
    Position position;
    const char *text; // as written, from the result's name to the last token; not terminated
    uint32_t text_length;
    uint16_t inrange_operand;   // the index of a constant GEP that `inrange` marks, before LLVM 19
    bool unwinds_to_caller;     // catchswitch: otherwise the last block is where it unwinds to
    MetadataList debug_records; // those before it, as specialised nodes named "dbg_value" and so on
};

struct Block {
    const char *name;
    uint32_t index; // in its function
    Position position;
    LIST(const Instruction *) instructions;
};

typedef enum {
    LINKAGE_EXTERNAL,
    LINKAGE_PRIVATE,
    LINKAGE_INTERNAL,
    LINKAGE_AVAILABLE_EXTERNALLY,
    LINKAGE_LINKONCE,
    LINKAGE_LINKONCE_ODR,
    LINKAGE_WEAK,
    LINKAGE_WEAK_ODR,
    LINKAGE_COMMON,
    LINKAGE_APPENDING,
    LINKAGE_EXTERN_WEAK,
} Linkage;

typedef enum {
    GLOBAL_VARIABLE,
    GLOBAL_FUNCTION,
    GLOBAL_ALIAS,
    GLOBAL_IFUNC
} GlobalKind;

typedef enum {
    ADDRESS_NAMED,
    ADDRESS_LOCALLY_UNNAMED,
    ADDRESS_UNNAMED
} AddressSignificance;

struct Global {
    Value address; // its name is the global's
    GlobalKind kind;
    uint32_t index; // in its module
    Linkage linkage;
    AddressSignificance significance;
    bool constant, thread_local, externally_initialized, dso_local;
    const Type *value_type;   // a function's is its function type
    const Value *initializer; // or the aliasee, or the resolver; null for a declaration
    uint64_t align;           // 0 when the text gives none
    const Function *function;
    Attachments attachments;
    Position position;
    bool implicit;           // a function that the text calls and does not declare
    TextList qualifiers;     // visibility, DLL storage and the like, as written
    TextList properties;     // section, partition, comdat and the like, as written
    const char *unknown;     // one of those properties that the reader does not know
    AttributeSet attributes; // a variable's
    const Field *fields;     // if a front end made it
};

struct Function {
    Global global;
    const Module *module;
    const char *convention; // null for the C convention
    Attributes attributes;
    uint32_t parameter_count;
    const Value **parameters;
    const Value *personality, *prefix, *prologue;
    const char *collector;
    LIST(const Block *) blocks; // the first is the entry; none for a declaration
    uint32_t slot_count;
    TextList use_list_orders;
    const char *fault; // the first that the reader met and left for verify_function to report
    Position fault_position;
    TextList user_types; // if a front end gave them: each parameter's, then the result's
};

// Two functions that a `=>` joins. They may share a name.
typedef struct {
    const Function *source, *target;
} ArrowPair;

// What the user wrote. All but LLVM's is translated into its instructions.
typedef enum {
    LANGUAGE_LLVM,
    LANGUAGE_MLIR,
    LANGUAGE_SPIRV,
} Language;

struct Module {
    Arena *arena;
    Language language;
    TextList assumptions; // what its translation rests on
    const char *path;     // as the user named it
    const char *triple;
    DataLayout layout;
    LIST(const Global *) globals; // variables, functions and aliases, in the order of the text
    const char *text;             // what positions refer to; terminated
    size_t size;
    const char *source_filename;
    LIST(const Type *) named_types;
    MetadataList numbered_metadata;
    LIST(NamedMetadata) named_metadata;
    TextList preamble;         // module asm and comdats, as written
    TextList postamble;        // use-list orders and summary entries, as written
    TextList attribute_groups; // as written, for the sake of text that is kept unread
    bool keeps_unread_text;    // some instruction is unknown, or has an unknown part
    LIST(ArrowPair) arrow_pairs;
    GHashTable *globals_by_name;
};

// An empty module with the default layout.
Module *module_new(const char *path);

// Gives the global its index. Of several with one name, module_find_global finds the first.
void module_add_global(Module *module, Global *global);

void module_free(Module *module);

// Null when there is none.
const Global *module_find_global(const Module *module, const char *name);

// The value of !{i32 behaviour, !"name", value} among the module's flags, or null.
const Metadata *module_find_flag(const Module *module, const char *name);

// Whether it is a variable's definition that the linker neither replaces nor drops for another.
static inline bool global_is_strong(const Global *global) {
    return global->initializer && global->linkage <= LINKAGE_INTERNAL;
}

const char *linkage_spelling(Linkage linkage);
const char *ordering_spelling(Ordering ordering);

// Whether it calls one of the llvm.dbg intrinsics, which mean nothing to the program.
bool instruction_is_debug_call(const Instruction *instruction);

// The member that the indices of getelementptr, extractvalue or insertvalue lead to. Null when they
// lead nowhere.
const Type *instruction_indexed_type(const Instruction *instruction);

// The field that a GEP's index selects: a constant i32, or a vector with that in every lane.
bool value_as_field_index(const Value *index, uint64_t *field);

static inline const OtherValue *value_as_other(const Value *value) {
    return (const OtherValue *)value;
}

static inline const Instruction *block_terminator(const Block *block) {
    return block->instructions.items[block->instructions.count - 1];
}

#endif
