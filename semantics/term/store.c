// Storage of terms: one node for each shape, one constant for each value, one symbol for each name.
#include "semantics/term/fold.h"
#include "semantics/term/rewrite.h"

#include <assert.h>
#include <glib.h>
#include <string.h>
#include <sys/mman.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

// Rules call each other; past this depth shapes are stored unsimplified, to spare the stack.
enum {
    DEEPEST_REWRITE = 400,
    FIRST_CAPACITY = 512,
    PAGE_BYTES = 4096,
    HUGE_PAGE_BYTES = 2 << 20
};

typedef struct {
    TermShape shape;
    Term stored;    // the node of this shape, if there is one
    Term rewritten; // what term_make gives for it, if it was asked
} Entry;

typedef struct {
    const char *name;
    TermMark mark;
    uint32_t width, argument_width;
} Symbol;

struct TermTables {
    Entry *entries;
    uint32_t entry_count, entry_capacity, node_capacity;
    uint32_t depth;
    LIST(Symbol) symbols;
    GHashTable *symbol_by_name;
    LIST(const uint64_t *) wide_constants;
    GHashTable *wide_by_words;
};

static const struct {
    const char *name;
    uint32_t arity;
} OPS[] = {
#define X(enumerator, name, operands) {name, operands},
    TERM_OPS(X)
#undef X
};

const char *term_op_name(TermOp op) {
    return OPS[op].name;
}

uint32_t term_op_arity(TermOp op) {
    return OPS[op].arity;
}

static void free_bytes(void *bytes) {
    g_bytes_unref(bytes);
}

Terms *terms_new(Arena *arena) {
    Terms *terms = ARENA_NEW(arena, Terms);
    TermTables *tables = ARENA_NEW(arena, TermTables);
    tables->entry_capacity = tables->node_capacity = FIRST_CAPACITY;
    tables->entries = g_new0(Entry, FIRST_CAPACITY);
    tables->symbol_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    tables->wide_by_words = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, free_bytes, NULL);
    *terms = (Terms){arena, g_new0(TermNode, FIRST_CAPACITY), 1, 0, true, tables, NULL, 0};
    terms->nodes[NO_TERM].shape.op = TERM_VARIABLE;
    term_unsigned(terms, 1, 0);
    term_unsigned(terms, 1, 1);
    return terms;
}

void terms_free(Terms *terms) {
    g_hash_table_destroy(terms->tables->symbol_by_name);
    g_hash_table_destroy(terms->tables->wide_by_words);
    g_free(terms->tables->entries);
    g_free(terms->nodes);
    g_free(terms->waiting);
}

static Entry *probe(const TermTables *tables, const TermShape *shape) {
    uint32_t mask = tables->entry_capacity - 1;
    for (uint32_t at = (uint32_t)XXH3_64bits(shape, sizeof *shape);; at++) {
        Entry *entry = &tables->entries[at & mask];
        if (!entry->shape.width || !memcmp(&entry->shape, shape, sizeof *shape))
            return entry;
    }
}

// A large table is read all over, and on small pages most of its time goes into finding them.
static Entry *new_entries(size_t capacity) {
    Entry *entries = g_new0(Entry, capacity);
    if (capacity * sizeof *entries >= 2 * HUGE_PAGE_BYTES)
        madvise((char *)entries - (uintptr_t)entries % PAGE_BYTES, capacity * sizeof *entries,
                MADV_HUGEPAGE);
    return entries;
}

static void grow_entries(TermTables *tables) {
    Entry *old = tables->entries;
    uint32_t old_capacity = tables->entry_capacity;
    tables->entry_capacity *= 4;
    tables->entries = new_entries(tables->entry_capacity);
    for (uint32_t i = 0; i < old_capacity; i++)
        if (old[i].shape.width)
            *probe(tables, &old[i].shape) = old[i];
    g_free(old);
}

// Valid until the next call.
static Entry *entry_for(TermTables *tables, const TermShape *shape) {
    assert(shape->width > 0);
    if (3 * (uint64_t)tables->entry_count > 2 * (uint64_t)tables->entry_capacity)
        grow_entries(tables);
    Entry *entry = probe(tables, shape);
    if (!entry->shape.width) {
        entry->shape = *shape;
        tables->entry_count++;
    }
    return entry;
}

static Term add_node(Terms *terms, TermNode node) {
    if (terms->count == terms->tables->node_capacity) {
        terms->tables->node_capacity *= 2;
        terms->nodes = g_renew(TermNode, terms->nodes, terms->tables->node_capacity);
    }
    terms->nodes[terms->count] = node;
    return terms->count++;
}

static TermNode describe(const Terms *terms, TermShape shape) {
    TermNode node = {.shape = shape};
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++) {
        assert(shape.operands[i] != NO_TERM);
        node.marks |= terms->nodes[shape.operands[i]].marks;
    }
    if (shape.op == TERM_VARIABLE || shape.op == TERM_APPLY)
        node.marks |= terms->tables->symbols.items[shape.parameter].mark;
    if (shape.op == TERM_READING)
        node.marks |= MARK_BOUND_READING;
    node.constant_leaves = shape.op == TERM_ITE &&
                           terms->nodes[shape.operands[1]].constant_leaves &&
                           terms->nodes[shape.operands[2]].constant_leaves;
    infer_known_bits(terms, &node);
    return node;
}

Term term_intern(Terms *terms, TermShape shape) {
    Entry *entry = entry_for(terms->tables, &shape);
    if (!entry->stored)
        entry->stored = add_node(terms, describe(terms, shape));
    return entry->stored;
}

Term term_make(Terms *terms, TermShape shape) {
    TermTables *tables = terms->tables;
    assert(shape.op != TERM_CONSTANT);
    terms->requests++;
    if (!terms->rewriting || tables->depth >= DEEPEST_REWRITE)
        return term_intern(terms, shape);
    Term result = probe(tables, &shape)->rewritten;
    if (result)
        return result;
    tables->depth++;
    result = rewrite(terms, shape);
    tables->depth--;
    assert(term_width(terms, result) == shape.width);
    entry_for(tables, &shape)->rewritten = result;
    return result;
}

// The key holds a narrow constant's value, or the index of a wide one, where operands would be.
static Term intern_constant(Terms *terms, uint32_t width, uint64_t key) {
    TermShape shape = {TERM_CONSTANT, width, {(Term)key, (Term)(key >> 32), NO_TERM}, 0};
    Entry *entry = entry_for(terms->tables, &shape);
    terms->requests++;
    if (!entry->stored) {
        TermNode node = {.shape = {.op = TERM_CONSTANT, .width = width}, .constant_leaves = true};
        if (width <= 64) {
            node.ones = key;
            node.zeros = ~key & low_mask(width);
        } else {
            node.shape.parameter = (uint32_t)key;
        }
        entry->stored = add_node(terms, node);
    }
    return entry->stored;
}

Term term_from_words(Terms *terms, uint32_t width, const uint64_t *words) {
    if (width <= 64)
        return intern_constant(terms, width, words[0] & low_mask(width));
    TermTables *tables = terms->tables;
    size_t size = words_for(width) * sizeof *words;
    uint64_t *copy = g_memdup2(words, size);
    copy[words_for(width) - 1] &= low_mask((width - 1) % 64 + 1);
    GBytes *bytes = g_bytes_new_take(copy, size);
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(tables->wide_by_words, bytes));
    if (number) {
        g_bytes_unref(bytes);
    } else {
        LIST_PUSH(terms->arena, tables->wide_constants, copy);
        number = tables->wide_constants.count;
        g_hash_table_insert(tables->wide_by_words, bytes, GUINT_TO_POINTER(number));
    }
    return intern_constant(terms, width, number - 1);
}

static Term extended_constant(Terms *terms, uint32_t width, uint64_t low, bool negative) {
    if (width <= 64)
        return term_from_words(terms, width, &low);
    uint64_t *words = g_new(uint64_t, words_for(width));
    memset(words, negative ? 0xff : 0, words_for(width) * sizeof *words);
    words[0] = low;
    Term constant = term_from_words(terms, width, words);
    g_free(words);
    return constant;
}

Term term_unsigned(Terms *terms, uint32_t width, uint64_t value) {
    return extended_constant(terms, width, value, false);
}

Term term_signed(Terms *terms, uint32_t width, int64_t value) {
    return extended_constant(terms, width, (uint64_t)value, value < 0);
}

const uint64_t *term_words(const Terms *terms, Term constant) {
    const TermNode *node = &terms->nodes[constant];
    assert(node->shape.op == TERM_CONSTANT);
    if (node->shape.width <= 64)
        return &node->ones;
    return terms->tables->wide_constants.items[node->shape.parameter];
}

// Whether the words after the first are those of `fill`, as far as the width goes.
static bool upper_words_are(const Terms *terms, Term constant, uint64_t fill) {
    uint32_t width = term_width(terms, constant);
    for (uint32_t i = 1; i < words_for(width); i++)
        if (term_words(terms, constant)[i] != (fill & low_mask(width - 64 * i)))
            return false;
    return true;
}

bool term_as_unsigned(const Terms *terms, Term term, uint64_t *value) {
    if (!term_is_constant(terms, term))
        return false;
    *value = term_words(terms, term)[0];
    return upper_words_are(terms, term, 0);
}

bool term_as_signed(const Terms *terms, Term term, int64_t *value) {
    if (!term_is_constant(terms, term))
        return false;
    *value = sign_extend(term_words(terms, term)[0], MIN(term_width(terms, term), 64));
    return upper_words_are(terms, term, *value < 0 ? UINT64_MAX : 0);
}

__attribute__((format(printf, 3, 0))) static uint32_t
intern_symbol(Terms *terms, Symbol wanted, const char *format, va_list arguments) {
    TermTables *tables = terms->tables;
    char *name = g_strdup_vprintf(format, arguments);
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(tables->symbol_by_name, name));
    if (!number) {
        char *kept = arena_strndup(terms->arena, name, strlen(name));
        wanted.name = kept;
        LIST_PUSH(terms->arena, tables->symbols, wanted);
        number = tables->symbols.count;
        g_hash_table_insert(tables->symbol_by_name, kept, GUINT_TO_POINTER(number));
    }
    g_free(name);
    const Symbol *symbol = &tables->symbols.items[number - 1];
    assert(symbol->mark == wanted.mark && symbol->width == wanted.width &&
           symbol->argument_width == wanted.argument_width);
    return number - 1;
}

Term term_variable(Terms *terms, uint32_t width, TermMark mark, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    uint32_t symbol = intern_symbol(terms, (Symbol){NULL, mark, width, 0}, format, arguments);
    va_end(arguments);
    return term_intern(terms, (TermShape){TERM_VARIABLE, width, {NO_TERM}, symbol});
}

Term term_apply(Terms *terms, uint32_t width, TermMark mark, Term argument, const char *format,
                ...) {
    Symbol wanted = {NULL, mark, width, term_width(terms, argument)};
    va_list arguments;
    va_start(arguments, format);
    uint32_t symbol = intern_symbol(terms, wanted, format, arguments);
    va_end(arguments);
    return term_intern(terms, (TermShape){TERM_APPLY, width, {argument}, symbol});
}

const char *term_symbol_name(const Terms *terms, uint32_t symbol) {
    return terms->tables->symbols.items[symbol].name;
}

TermMark term_symbol_mark(const Terms *terms, uint32_t symbol) {
    return terms->tables->symbols.items[symbol].mark;
}
