// Drops mergers of one value, freezes of what is never undefined, truths that a branch has decided,
// and lines that nothing uses. The translation cannot tell these while it goes, since it has not
// yet seen the ends of loops.
#include "semantics/spirv/translator.h"

#include <string.h>

typedef struct Definition {
    const char *name;
    LineKind kind;
    Line *line;
    Merger *merger;
    TextList operands;       // names, and UNDEFINED
    const char *replacement; // null while it stays
    bool may_be_undefined, is_used;
} Definition;

typedef struct {
    Arena *arena;
    GHashTable *by_name;
    LIST(Definition *) all;
} Tidier;

// Names are quoted, and have no quote in them.
static const char *next_name(const char *text, size_t *length) {
    const char *name = strstr(text, "%\"");
    *length = name ? (size_t)(strchr(name + 2, '"') + 1 - name) : 0;
    return name;
}

static void add_definition(Tidier *tidier, GHashTable *kinds, Definition given) {
    Definition *definition = arena_copy(tidier->arena, &given, sizeof given);
    definition->kind =
        given.name ? GPOINTER_TO_UINT(g_hash_table_lookup(kinds, given.name)) : LINE_ACTS;
    LIST_PUSH(tidier->arena, tidier->all, definition);
    if (given.name)
        g_hash_table_insert(tidier->by_name, (void *)given.name, definition);
    if (given.merger) {
        definition->operands = given.merger->values;
        return;
    }
    size_t length;
    for (const char *at = next_name(given.line->text, &length); at;
         at = next_name(at + length, &length))
        LIST_PUSH(tidier->arena, definition->operands, arena_strndup(tidier->arena, at, length));
    if (strstr(given.line->text, " " UNDEFINED) &&
        (definition->kind == LINE_COPIES || !definition->operands.count))
        LIST_PUSH(tidier->arena, definition->operands, UNDEFINED);
}

static Definition *definition_named(const Tidier *tidier, const char *name) {
    return is_literal(name) ? NULL : g_hash_table_lookup(tidier->by_name, name);
}

static const char *resolved(const Tidier *tidier, const char *scalar) {
    for (const Definition *definition = definition_named(tidier, scalar);
         definition && definition->replacement; definition = definition_named(tidier, scalar))
        scalar = definition->replacement;
    return scalar;
}

static bool drop_if_trivial(Tidier *tidier, Definition *definition) {
    const char *only = NULL;
    if (!definition->merger || definition->replacement)
        return false;
    for (uint32_t i = 0; i < definition->operands.count; i++) {
        const char *value = resolved(tidier, definition->operands.items[i]);
        if (g_str_equal(value, definition->name))
            continue;
        if (only && !g_str_equal(value, only))
            return false;
        only = value;
    }
    definition->replacement = only;
    return only != NULL;
}

static bool has_undefined_operand(const Tidier *tidier, const Definition *definition) {
    for (uint32_t i = 0; i < definition->operands.count; i++) {
        const char *value = resolved(tidier, definition->operands.items[i]);
        const Definition *operand = definition_named(tidier, value);
        if (operand ? operand->may_be_undefined : g_str_equal(value, UNDEFINED))
            return true;
    }
    return false;
}

static bool spread_undefined(Tidier *tidier, Definition *definition) {
    if (definition->may_be_undefined ||
        (definition->kind != LINE_COPIES && definition->kind != LINE_MERGES))
        return false;
    return definition->may_be_undefined = has_undefined_operand(tidier, definition);
}

static bool drop_if_needless(Tidier *tidier, Definition *definition) {
    if (definition->kind != LINE_SETTLES || definition->replacement ||
        has_undefined_operand(tidier, definition))
        return false;
    definition->replacement = definition->operands.items[0];
    return true;
}

static const char *without_copies(const Tidier *tidier, const char *truth) {
    for (;;) {
        truth = resolved(tidier, truth);
        const Definition *definition = definition_named(tidier, truth);
        if (!definition || !definition->line || !definition->operands.count ||
            !g_str_has_prefix(definition->line->text, "bitcast i1 "))
            return truth;
        truth = definition->operands.items[0];
    }
}

// For a return from nested loops, spirv-opt carries a flag round them that is false on every lap.
static void fill_in_decided(const Tidier *tidier, Incoming incoming) {
    const char **truth = &incoming.merger->values.items[incoming.edge];
    const char *original = without_copies(tidier, *truth);
    for (const Decision *at = incoming.decisions; at && !is_literal(*truth); at = at->before)
        if (g_str_equal(without_copies(tidier, at->condition), original))
            *truth = at->truth;
}

static void until_nothing_changes(Tidier *tidier, bool (*change)(Tidier *, Definition *)) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (uint32_t i = 0; i < tidier->all.count; i++)
            has_changed |= change(tidier, tidier->all.items[i]);
    }
}

static void mark_used(Tidier *tidier) {
    LIST(Definition *) waiting = {0};
    for (uint32_t i = 0; i < tidier->all.count; i++)
        if (tidier->all.items[i]->kind == LINE_ACTS)
            LIST_PUSH(tidier->arena, waiting, tidier->all.items[i]);
    while (waiting.count) {
        Definition *definition = waiting.items[--waiting.count];
        for (uint32_t i = 0; !definition->is_used && i < definition->operands.count; i++) {
            Definition *operand =
                definition_named(tidier, resolved(tidier, definition->operands.items[i]));
            if (operand)
                LIST_PUSH(tidier->arena, waiting, operand);
        }
        definition->is_used = true;
    }
}

static Line rewritten(const Tidier *tidier, Line line) {
    g_autoptr(GString) text = g_string_new(NULL);
    size_t length;
    for (const char *at; (at = next_name(line.text, &length)); line.text = at + length) {
        g_string_append_len(text, line.text, at - line.text);
        g_string_append(text, resolved(tidier, arena_strndup(tidier->arena, at, length)));
    }
    line.text = arena_printf(tidier->arena, "%s%s", text->str, line.text);
    return line;
}

// Gives the definition after the block's last.
static Definition **sweep(const Tidier *tidier, CoreBlock *block, Definition **next) {
    uint32_t mergers = block->mergers.count, lines = block->lines.count;
    block->mergers.count = block->lines.count = 0;
    for (uint32_t i = 0; i < mergers + lines; i++, next++) {
        Merger *merger = (*next)->merger;
        if (!(*next)->is_used)
            continue;
        if (!merger) {
            block->lines.items[block->lines.count++] = rewritten(tidier, *(*next)->line);
            continue;
        }
        for (uint32_t j = 0; j < merger->values.count; j++)
            merger->values.items[j] = resolved(tidier, merger->values.items[j]);
        block->mergers.items[block->mergers.count++] = merger;
    }
    return next;
}

void lines_tidy(Shader *shader) {
    const Writer *writer = shader->writer;
    Tidier tidier = {shader->arena, .by_name = shader_table(shader, g_str_hash, g_str_equal)};
    for (uint32_t i = 0; i < writer->blocks.count; i++) {
        CoreBlock *block = writer->blocks.items[i];
        for (uint32_t j = 0; j < block->mergers.count; j++)
            add_definition(
                &tidier, shader->kinds,
                (Definition){block->mergers.items[j]->name, .merger = block->mergers.items[j]});
        for (uint32_t j = 0; j < block->lines.count; j++)
            add_definition(
                &tidier, shader->kinds,
                (Definition){block->lines.items[j].name, .line = &block->lines.items[j]});
    }
    until_nothing_changes(&tidier, drop_if_trivial);
    until_nothing_changes(&tidier, spread_undefined);
    until_nothing_changes(&tidier, drop_if_needless);
    for (uint32_t i = 0; i < shader->truths.count; i++)
        fill_in_decided(&tidier, shader->truths.items[i]);
    until_nothing_changes(&tidier, drop_if_trivial);
    mark_used(&tidier);
    Definition **next = tidier.all.items;
    for (uint32_t i = 0; i < writer->blocks.count; i++)
        next = sweep(&tidier, writer->blocks.items[i], next);
}
