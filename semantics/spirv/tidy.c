// Drops mergers of one value, freezes of what is never undefined, truths that a branch has decided,
// and lines that nothing uses. The translation cannot tell these while it goes, since it has not
// yet seen the ends of loops.
#include "semantics/spirv/translator.h"

#include <string.h>

static const char SEVERAL[] = "several values";

typedef struct Definition {
    const char *name;
    LineKind kind;
    const CoreBlock *block; // of a merger
    Line *line;
    Merger *merger;
    TextList operands;       // names, and UNDEFINED
    const char *replacement; // null while it stays
    const char *source;      // of a merger: all that comes into it by way of mergers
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

// A load of an invocation's own variable leaves such a line, so that reports can show it.
static bool is_copy(const Definition *definition) {
    const char *text = definition->line ? definition->line->text : "";
    return definition->operands.count && g_str_has_prefix(text, "bitcast ") &&
           (definition->kind == LINE_COPIES || g_str_has_prefix(text, "bitcast i1 "));
}

static const char *without_copies(const Tidier *tidier, const char *scalar) {
    scalar = resolved(tidier, scalar);
    for (const Definition *copy; (copy = definition_named(tidier, scalar)) && is_copy(copy);)
        scalar = resolved(tidier, copy->operands.items[0]);
    return scalar;
}

static const char *either_of(const char *a, const char *b) {
    return !a || !b || g_str_equal(a, b) ? (a ? a : b) : SEVERAL;
}

static bool drop_if_trivial(Tidier *tidier, Definition *definition) {
    const char *only = NULL;
    if (!definition->merger || definition->replacement)
        return false;
    for (uint32_t i = 0; i < definition->operands.count; i++) {
        const char *value = without_copies(tidier, definition->operands.items[i]);
        only = g_str_equal(value, definition->name) ? only : either_of(only, value);
    }
    definition->replacement = only == SEVERAL ? NULL : only;
    return definition->replacement != NULL;
}

static bool spread_source(Tidier *tidier, Definition *definition) {
    const char *before = definition->source;
    if (!definition->merger || definition->replacement || before == SEVERAL)
        return false;
    for (uint32_t i = 0; i < definition->operands.count; i++) {
        const char *value = without_copies(tidier, definition->operands.items[i]);
        const Definition *operand = definition_named(tidier, value);
        definition->source =
            either_of(definition->source, operand && operand->merger ? operand->source : value);
    }
    return definition->source != before;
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

static bool has_passed_head(Incoming incoming, const CoreBlock *block) {
    const Landmark *at = incoming.landmarks;
    while (at && at->head != block)
        at = at->before;
    return at != NULL;
}

// What the merger gives if the flag beside it has that truth. Null unless that is one value, which
// is still at hand where the merger's is passed on.
static const char *value_under_flag(const Tidier *tidier, Incoming incoming,
                                    const Definition *merged, const Definition *flag,
                                    const char *truth) {
    const char *only = NULL;
    for (uint32_t i = 0; i < merged->operands.count; i++) {
        const char *given = without_copies(tidier, flag->operands.items[i]);
        if (!is_literal(given) || g_str_equal(given, UNDEFINED) || g_str_equal(given, truth))
            only = either_of(only, without_copies(tidier, merged->operands.items[i]));
    }
    if (!only || only == SEVERAL || has_passed_head(incoming, merged->block))
        return NULL;
    const Definition *value = definition_named(tidier, only);
    return !value || (value->merger && has_passed_head(incoming, value->block)) ? only : NULL;
}

// For a return from nested loops, spirv-opt carries a flag and a result round them. A path that
// goes on to another lap has changed neither.
static void fill_in_decided(const Tidier *tidier, Incoming incoming) {
    const char **scalar = &incoming.merger->values.items[incoming.edge];
    if (definition_named(tidier, incoming.merger->name)->replacement)
        return;
    for (const Landmark *at = incoming.landmarks; at && !is_literal(*scalar); at = at->before) {
        const Definition *passed = definition_named(tidier, without_copies(tidier, *scalar));
        const Definition *flag =
            at->head ? NULL : definition_named(tidier, without_copies(tidier, at->condition));
        const char *known = flag && passed == flag ? at->truth : NULL;
        if (!known && passed && flag && passed->merger && flag->merger &&
            passed->block == flag->block)
            known = value_under_flag(tidier, incoming, passed, flag, at->truth);
        *scalar = known ? known : *scalar;
    }
}

static void until_nothing_changes(Tidier *tidier, bool (*change)(Tidier *, Definition *)) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (uint32_t i = 0; i < tidier->all.count; i++)
            has_changed |= change(tidier, tidier->all.items[i]);
    }
}

// Mergers that only pass one value round among themselves are not trivial one by one.
static void drop_cycles_of_one_value(Tidier *tidier) {
    until_nothing_changes(tidier, spread_source);
    for (uint32_t i = 0; i < tidier->all.count; i++) {
        Definition *definition = tidier->all.items[i];
        if (definition->source && definition->source != SEVERAL)
            definition->replacement = definition->source;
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
            add_definition(&tidier, shader->kinds,
                           (Definition){block->mergers.items[j]->name, .block = block,
                                        .merger = block->mergers.items[j]});
        for (uint32_t j = 0; j < block->lines.count; j++)
            add_definition(
                &tidier, shader->kinds,
                (Definition){block->lines.items[j].name, .line = &block->lines.items[j]});
    }
    until_nothing_changes(&tidier, drop_if_trivial);
    until_nothing_changes(&tidier, spread_undefined);
    until_nothing_changes(&tidier, drop_if_needless);
    for (uint32_t i = 0; i < shader->incoming.count; i++)
        fill_in_decided(&tidier, shader->incoming.items[i]);
    drop_cycles_of_one_value(&tidier);
    until_nothing_changes(&tidier, drop_if_trivial);
    mark_used(&tidier);
    Definition **next = tidier.all.items;
    for (uint32_t i = 0; i < writer->blocks.count; i++)
        next = sweep(&tidier, writer->blocks.items[i], next);
}
