// Writes the lines of one instruction. Reports show those that give its result or have its effect.
#include "semantics/spirv/translator.h"

#include <string.h>

bool is_literal(const char *scalar) {
    return *scalar != '%';
}

// OpLine becomes a debug location.
static const char *with_location(const Translation *own, const char *text) {
    const SpirvInstruction *line = own->syntax->line;
    if (!line)
        return text;
    const char *path = spirv_string(own->arena, definition_of(own->shader, line->words[0]), 0);
    g_autoptr(GString) file = g_string_new(quoted_name(own->arena, ' ', path));
    g_string_replace(file, "%", "\\25", 0);
    return arena_printf(own->arena,
                        "%s, !dbg !DILocation(line: %u, column: %u, scope: "
                        "!DILexicalBlockFile(file: !DIFile(filename:%s)))",
                        text, line->words[1], line->words[2], file->str);
}

static void add_line(Translation *own, const char *name, const char *text, Gloss gloss) {
    shader_spend(own->shader, 1);
    own->writer->origin = operation_of_instruction(own->syntax);
    writer_line(own->writer, name, with_location(own, text), true);
    writer_gloss(own->writer, gloss);
}

const char *spell(Translation *own, LineKind kind, const char *format, ...) {
    FORMAT_TEXT(own->arena);
    const char *name = writer_name(
        own->writer,
        arena_printf(own->arena, "%s.%u",
                     own->syntax->id ? own->syntax->name : own->syntax->spelling, ++own->steps));
    add_line(own, name, text, (Gloss){.is_step = true});
    g_hash_table_insert(own->shader->kinds, (void *)name, GUINT_TO_POINTER(kind));
    own->latest = name;
    return name;
}

void spell_effect(Translation *own, const char *format, ...) {
    FORMAT_TEXT(own->arena);
    add_line(own, NULL, text, (Gloss){0});
}

static const char *spell_as_lane(Translation *own, uint64_t lane, const char *scalar) {
    Lines *lines = &own->writer->current->lines;
    if (scalar != own->latest || !lines->count || lines->items[lines->count - 1].name != scalar)
        return scalar;
    Line *line = &lines->items[lines->count - 1];
    line->name = writer_name(own->writer, arena_printf(own->arena, "%s%s", own->syntax->name,
                                                       lane_suffix(own->arena, own->type, lane)));
    writer_gloss(own->writer, (Gloss){0});
    g_hash_table_insert(own->shader->kinds, (void *)line->name,
                        g_hash_table_lookup(own->shader->kinds, scalar));
    own->latest = NULL;
    return line->name;
}

void give_computed(Translation *own, uint64_t lane, const char *scalar) {
    scalar_type_in(own, own->type, lane);
    give_lane(own, lane, spell_as_lane(own, lane, scalar));
}

static bool may_be_undefined(const Translation *own, const char *scalar) {
    LineKind kind = GPOINTER_TO_UINT(g_hash_table_lookup(own->shader->kinds, scalar));
    return kind == LINE_COPIES || kind == LINE_MERGES || g_str_equal(scalar, UNDEFINED);
}

const char *spell_settled(Translation *own, const char *type, const char *scalar) {
    return may_be_undefined(own, scalar) ? spell(own, LINE_SETTLES, "freeze %s %s", type, scalar)
                                         : scalar;
}

const char *spell_copy(Translation *own, const char *type, const char *scalar) {
    if (is_literal(scalar))
        return scalar;
    return spell(own, may_be_undefined(own, scalar) ? LINE_COPIES : LINE_PURE,
                 "bitcast %s %s to %s", type, scalar, type);
}

const char *spell_select(Translation *own, const char *condition, const char *type, const char *a,
                         const char *b) {
    if (is_literal(condition) || g_str_equal(a, b))
        return g_str_equal(condition, "true") ? a : b;
    return spell(own,
                 may_be_undefined(own, a) || may_be_undefined(own, b) ? LINE_COPIES : LINE_PURE,
                 "select i1 %s, %s %s, %s %s", condition, type, a, type, b);
}

const char *spell_resized(Translation *own, const char *scalar, uint32_t from, uint32_t to,
                          bool is_signed) {
    if (from == to || (from < to && !is_signed && g_ascii_isdigit(*scalar)))
        return scalar;
    return spell(own, LINE_PURE, "%s i%u %s to i%u",
                 from > to   ? "trunc"
                 : is_signed ? "sext"
                             : "zext",
                 from, scalar, to);
}

const char *spell_float_hook(Translation *own, const char *hook, const ShaderType *type,
                             const char *scalar) {
    return type->is_float ? spell(own, LINE_PURE, "call %s @llvm.shader.%s.%s(%s %s)", type->core,
                                  hook, type->text, type->core, scalar)
                          : scalar;
}

void spell_requirement(Translation *own, const char *condition, const char *breach) {
    if (!g_str_equal(condition, "true"))
        add_line(own, NULL, arena_printf(own->arena, "call void @llvm.assume(i1 %s)", condition),
                 (Gloss){.is_step = true, .breach = breach});
}

const char *spell_index_test(Translation *own, const char *predicate, const char *index,
                             uint64_t number) {
    if (!is_literal(index))
        return spell(own, LINE_PURE, "icmp %s i64 %s, %" G_GUINT64_FORMAT, predicate, index,
                     number);
    uint64_t known = g_ascii_strtoull(index, NULL, 10);
    return (*predicate == 'e' ? known == number : known < number) ? "true" : "false";
}
