#include "semantics/translation/writer.h"

#include "ir/llvm/float_format.h"

#include <string.h>

const char *writer_format(Arena *arena, const char *format, va_list arguments) {
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    return arena_strndup(arena, text, strlen(text));
}

const char *quoted_name(Arena *arena, char sigil, const char *name) {
    g_autoptr(GString) out = g_string_new(NULL);
    for (; *name; name++)
        g_string_append_printf(out,
                               g_ascii_isprint(*name) && !strchr("\"\\", *name) ? "%c" : "\\%02X",
                               (unsigned char)*name);
    return arena_printf(arena, "%c\"%s\"", sigil, out->str);
}

const char *literal_of_float(Arena *arena, FloatKind kind, uint64_t bits) {
    if (kind == FLOAT_HALF || kind == FLOAT_BFLOAT)
        return arena_printf(arena, "0x%c%04X", kind == FLOAT_HALF ? 'H' : 'R', (unsigned)bits);
    return arena_printf(arena, "0x%016" G_GINT64_MODIFIER "X",
                        kind == FLOAT_SINGLE ? float_single_to_double((uint32_t)bits) : bits);
}

Writer writer_new(const Module *home, Diagnostic *error) {
    return (Writer){home, home->arena, .error = error};
}

void writer_fail(Writer *writer, const char *format, ...) {
    FORMAT_TEXT(writer->arena);
    diagnostic_set(writer->error, writer->home, writer->origin.position,
                   arena_printf(writer->arena, "`%s` %s", writer->origin.name, text));
    longjmp(*writer->escape, 1);
}

void writer_refuse(Writer *writer, const char *format, ...) {
    FORMAT_TEXT(writer->arena);
    writer->unsupported = text;
    longjmp(*writer->escape, 1);
}

// A function of its own, since longjmp leaves the variables beside a setjmp undefined.
static bool survives(Writer *writer, void (*write)(void *), void *context) {
    jmp_buf escape;
    writer->escape = &escape;
    if (setjmp(escape))
        return false;
    write(context);
    return true;
}

bool writer_try(Writer *writer, void (*write)(void *), void *context) {
    writer->names = g_hash_table_new(g_str_hash, g_str_equal);
    writer->blocks.count = 0;
    writer->unsupported = NULL;
    bool is_written = survives(writer, write, context);
    writer->escape = NULL;
    g_clear_pointer(&writer->names, g_hash_table_unref);
    return is_written;
}

const char *writer_name(Writer *writer, const char *name) {
    unsigned uses = GPOINTER_TO_UINT(g_hash_table_lookup(writer->names, name));
    g_hash_table_insert(writer->names, (void *)name, GUINT_TO_POINTER(uses + 1));
    return uses ? writer_name(writer, arena_printf(writer->arena, "%s'%u", name, uses))
                : quoted_name(writer->arena, '%', name);
}

CoreBlock *writer_block(Writer *writer, const char *name) {
    CoreBlock block = {writer_name(writer, name), .origin = writer->origin};
    return arena_copy(writer->arena, &block, sizeof block);
}

void writer_enter(Writer *writer, CoreBlock *block) {
    LIST_PUSH(writer->arena, writer->blocks, block);
    writer->current = block;
}

Merger *writer_merger(Writer *writer, CoreBlock *block, const char *name, const char *type) {
    Merger *merger = ARENA_NEW(writer->arena, Merger);
    *merger = (Merger){name, type, .origin = writer->origin};
    LIST_PUSH(writer->arena, block->mergers, merger);
    return merger;
}

void merger_add(Writer *writer, Merger *merger, const char *value, const CoreBlock *predecessor) {
    LIST_PUSH(writer->arena, merger->values, value);
    LIST_PUSH(writer->arena, merger->predecessors, predecessor->name);
}

void writer_line(Writer *writer, const char *name, const char *text, bool stands_for_origin) {
    LIST_PUSH(writer->arena, writer->current->lines,
              ((Line){name, text, writer->origin, .stands_for_origin = stands_for_origin}));
}

void writer_gloss(Writer *writer, Gloss gloss) {
    Lines *lines = &writer->current->lines;
    lines->items[lines->count - 1].gloss = arena_copy(writer->arena, &gloss, sizeof gloss);
}

void writer_require(Writer *writer, const char *condition) {
    writer_line(writer, NULL,
                arena_printf(writer->arena, "call void @llvm.assume(i1 %s)", condition), false);
}

void writer_assume(Writer *writer, const char *assumption) {
    for (uint32_t i = 0; i < writer->assumptions.count; i++)
        if (!strcmp(writer->assumptions.items[i], assumption))
            return;
    LIST_PUSH(writer->arena, writer->assumptions, assumption);
}

void writer_declare(Writer *writer, UserOperation origin, const char *text) {
    LIST_PUSH(writer->arena, writer->module, ((Line){.text = text, .origin = origin}));
}

// A block that nothing leads to still needs its arguments.
static Line line_of_merger(Arena *arena, const Merger *merger) {
    g_autoptr(GString) edges = g_string_new(NULL);
    for (uint32_t i = 0; i < merger->values.count; i++)
        g_string_append_printf(edges, "%s[ %s, %s ]", i ? ", " : "", merger->values.items[i],
                               merger->predecessors.items[i]);
    const char *text = edges->len ? arena_printf(arena, "phi %s %s", merger->type, edges->str)
                                  : arena_printf(arena, "freeze %s poison", merger->type);
    return (Line){merger->name, text, merger->origin, merger->stands_for_origin,
                  .gloss = merger->gloss};
}

void writer_define(Writer *writer, UserOperation origin, const char *header) {
    Arena *arena = writer->arena;
    writer_declare(writer, origin, arena_printf(arena, "define %s {", header));
    for (uint32_t i = 0; i < writer->blocks.count; i++) {
        const CoreBlock *block = writer->blocks.items[i];
        writer_declare(writer, block->origin, arena_printf(arena, "%s:", block->name + 1));
        for (uint32_t j = 0; j < block->mergers.count; j++)
            LIST_PUSH(arena, writer->module, line_of_merger(arena, block->mergers.items[j]));
        for (uint32_t j = 0; j < block->lines.count; j++)
            LIST_PUSH(arena, writer->module, block->lines.items[j]);
    }
    writer_declare(writer, origin, "}");
}

void writer_stand_in(Writer *writer, UserOperation origin, const char *header, const char *covered,
                     size_t size, bool is_whole) {
    Arena *arena = writer->arena;
    Gloss gloss = {.is_digest = is_whole};
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)covered, size);
    writer_declare(writer, origin, arena_printf(arena, "define %s {", header));
    LIST_PUSH(arena, writer->module,
              ((Line){"%\"(unsupported)\"", arena_printf(arena, "freeze i256 u0x%s", digest),
                      writer->origin, true, .unsupported = writer->unsupported,
                      .gloss = arena_copy(arena, &gloss, sizeof gloss)}));
    writer_declare(writer, writer->origin, "unreachable");
    writer_declare(writer, origin, "}");
}
