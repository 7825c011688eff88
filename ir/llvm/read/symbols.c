#include "ir/llvm/read/symbols.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    FIRST_CAPACITY = 1024
};

static const char *const type_words[] = {
#define X(enumerator, spelling, bits) spelling,
    FLOAT_KINDS(X)
#undef X
        "void",
    "ptr",
    "label",
    "metadata",
    "token",
    "x86_mmx",
    "x86_amx",
    "target",
};

static const char *const constant_words[] = {
    "true",
    "false",
    "null",
    "none",
    "undef",
    "poison",
    "zeroinitializer",
    "c",
    "splat",
    "asm",
    "blockaddress",
    "dso_local_equivalent",
    "no_cfi",
    "ptrauth",
};

static const char *const keywords[] = {
    "define",       "declare",         "attributes", "source_filename", "module",
    "uselistorder", "uselistorder_bb", "section",    "partition",       "comdat",
    "gc",           "prefix",          "prologue",   "personality",     "addrspace",
    "to",           "unwind",          "tail",       "musttail",        "notail",
};

static void grow(SymbolTable *table) {
    uint32_t mask = 2 * table->mask + 1;
    SymbolSlot *slots = g_new0(SymbolSlot, (size_t)mask + 1);
    for (uint32_t i = 0; i <= table->mask; i++) {
        if (!table->slots[i].symbol)
            continue;
        uint32_t at = table->slots[i].hash & mask;
        while (slots[at].symbol)
            at = (at + 1) & mask;
        slots[at] = table->slots[i];
    }
    g_free(table->slots);
    table->slots = slots;
    table->mask = mask;
}

static bool is_integer_type(const char *text, size_t length) {
    return length > 1 && text[0] == 'i' && strspn(text + 1, "0123456789") == length - 1;
}

// This runs for nearly every token, which is why the table is not a GHashTable.
Symbol *symbols_intern(SymbolTable *table, const char *bytes, size_t length) {
    uint32_t hash = (uint32_t)XXH3_64bits(bytes, length);
    uint32_t at = hash & table->mask;
    for (; table->slots[at].symbol; at = (at + 1) & table->mask) {
        Symbol *known = table->slots[at].symbol;
        if (table->slots[at].hash == hash && known->length == length &&
            memcmp(known->text, bytes, length) == 0)
            return known;
    }
    Symbol *symbol = ARENA_NEW(table->symbol_arena, Symbol);
    symbol->text = arena_strndup(table->text_arena, bytes, length);
    symbol->length = (uint32_t)length;
    symbol->opcode = OP_UNKNOWN;
    symbol->attribute = ATTR_UNKNOWN;
    symbol->starts_type = is_integer_type(symbol->text, length);
    table->slots[at] = (SymbolSlot){hash, symbol};
    if (++table->count > table->mask / 2)
        grow(table);
    return symbol;
}

Binding *symbols_binding(SymbolTable *table, Symbol *symbol) {
    if (!symbol->binding)
        symbol->binding = ARENA_NEW(table->symbol_arena, Binding);
    return symbol->binding;
}

static Symbol *word(SymbolTable *table, const char *text) {
    return symbols_intern(table, text, strlen(text));
}

void symbols_init(SymbolTable *table, Arena *text_arena, Arena *symbol_arena) {
    *table = (SymbolTable){text_arena, symbol_arena, g_new0(SymbolSlot, FIRST_CAPACITY), 0,
                           FIRST_CAPACITY - 1};
    for (int opcode = 0; opcode < OP_UNKNOWN; opcode++)
        word(table, opcode_spelling((Opcode)opcode))->opcode = (uint8_t)opcode;
#define X(enumerator, spelling, payload) word(table, spelling)->attribute = enumerator;
    ATTRIBUTES(X)
#undef X
#define X(enumerator, spelling, bit) word(table, spelling)->flags = enumerator;
    INSTRUCTION_FLAGS(X)
#undef X
    word(table, "fast")->flags = FLAGS_FAST;
    for (size_t i = 0; i < G_N_ELEMENTS(type_words); i++)
        word(table, type_words[i])->starts_type = true;
    for (size_t i = 0; i < G_N_ELEMENTS(constant_words); i++)
        word(table, constant_words[i])->starts_constant = true;
    for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++)
        word(table, keywords[i])->is_keyword = true;
}

void symbols_clear(SymbolTable *table) {
    g_free(table->slots);
}
