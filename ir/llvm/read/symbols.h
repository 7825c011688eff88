// Every word and name of a text is interned once, and carries all that it stands for.
#ifndef ASSAY_IR_LLVM_READ_SYMBOLS_H
#define ASSAY_IR_LLVM_READ_SYMBOLS_H

#include "ir/module.h"

// What a name stands for outside functions. Few symbols have one.
typedef struct {
    Global *global;          // @name
    const char *global_text; // its declaration as written, which a pasted pair repeats
    const Type *named_type;  // %name
    Type *structure;         // the same, when it is a struct

    AttributeSet group; // #name
    bool global_defined, type_defined;
} Binding;

typedef struct {
    const char *text; // terminated, in the module's arena
    uint32_t length;

    // As a bare word.
    uint32_t flags;
    uint8_t opcode;    // OP_UNKNOWN when it is none
    uint8_t attribute; // ATTR_UNKNOWN when it is none
    bool starts_type, starts_constant;
    bool is_keyword; // of the grammar around attributes, so never an unknown one
    const Type *type;

    // After a %, within the function whose serial number is `scope`.
    uint32_t scope;
    Value *value;
    Block *block;

    Binding *binding;
} Symbol;

typedef struct {
    uint32_t hash;
    Symbol *symbol;
} SymbolSlot;

typedef struct {
    Arena *text_arena, *symbol_arena;
    SymbolSlot *slots;
    uint32_t count, mask;
} SymbolTable;

// The table starts with the words of the language. Texts outlive it; symbols do not.
void symbols_init(SymbolTable *table, Arena *text_arena, Arena *symbol_arena);
void symbols_clear(SymbolTable *table);

Symbol *symbols_intern(SymbolTable *table, const char *bytes, size_t length);
Binding *symbols_binding(SymbolTable *table, Symbol *symbol);

#endif
