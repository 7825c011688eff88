// Writes the blocks and instructions of one function.
#include "semantics/mlir/translator.h"

#include <string.h>

static const Gloss WHOLE = {0}, STEP = {.is_step = true};

UserOperation origin_of(const MlirOperation *operation) {
    return (UserOperation){operation->name, operation->position, operation->text,
                           operation->text_length};
}

static Operand operand_new(Translator *translator, const char *name, const MlirType *type) {
    Arena *arena = translator->arena;
    Operand operand = {type, .parts = ARENA_ARRAY(arena, const char *, part_count(type))};
    for (uint32_t i = 0; i < part_count(type); i++)
        operand.parts[i] = writer_name(
            translator->writer, arena_printf(arena, "%s%s", name, part_suffix(arena, type, i)));
    return operand;
}

Label *label_new(Translator *translator, const char *name, const MlirTypes *types,
                 const TextList *names) {
    Arena *arena = translator->arena;
    Label *label = ARENA_NEW(arena, Label);
    label->core = writer_block(translator->writer, name);
    for (uint32_t i = 0; types && i < types->count; i++) {
        const char *own =
            names && names->count ? names->items[i] : arena_printf(arena, "%s.%u", name, i);
        Operand argument = operand_new(translator, own, types->items[i]);
        LIST_PUSH(arena, label->arguments, argument);
        for (uint32_t j = 0; j < part_count(argument.type); j++)
            writer_merger(translator->writer, label->core, argument.parts[j],
                          part_type(translator, argument.type, j))
                ->gloss = names && !j ? &WHOLE : &STEP;
    }
    return label;
}

Label *label_of_block(Translator *translator, const char *name, const MlirBlock *block,
                      bool is_entry) {
    Arena *arena = translator->arena;
    Label *label = label_new(translator, name, &block->types, &block->arguments);
    UserOperation origin = translator->writer->origin;
    const char *owner = is_entry ? origin.name : arena_printf(arena, "^%s", name);
    if (!is_entry && block->operations.count)
        origin.position = block->operations.items[0]->position;
    for (uint32_t i = 0, part = 0; i < block->types.count;
         part += part_count(block->types.items[i++])) {
        origin.text = arena_printf(arena, "%%%s : %s, argument of %s", block->arguments.items[i],
                                   block->types.items[i]->text, owner);
        origin.text_length = strlen(origin.text);
        label->core->mergers.items[part]->origin = origin;
    }
    return label;
}

void label_enter(Translator *translator, Label *label) {
    writer_enter(translator->writer, label->core);
}

const char *label_reach(Translator *translator, Label *label, Operands values) {
    Arena *arena = translator->arena;
    if (values.count != label->arguments.count)
        writer_fail(translator->writer, "passes %u values where %u are expected", values.count,
                    label->arguments.count);
    for (uint32_t i = 0, part = 0; i < values.count; i++) {
        const MlirType *type = label->arguments.items[i].type;
        if (!mlir_types_equal(values.items[i].type, type))
            writer_fail(translator->writer, "passes %s where %s is expected",
                        values.items[i].type->text, type->text);
        for (uint32_t j = 0; j < part_count(type); j++)
            merger_add(translator->writer, label->core->mergers.items[part++],
                       values.items[i].parts[j], translator->writer->current);
    }
    return arena_printf(arena, "label %s", label->core->name);
}

static const char *add_line(Translation *own, const char *name, const char *text, Gloss gloss) {
    gloss.constants = own->constants;
    writer_line(own->writer, name, text, !gloss.is_step);
    writer_gloss(own->writer, gloss);
    return name;
}

const char *emit_step(Translation *own, const char *what, const char *format, ...) {
    FORMAT_TEXT(own->arena);
    const TextList *results = &own->syntax->results;
    const char *name =
        arena_printf(own->arena, "%s.%s", results->count ? results->items[0] : "", what);
    return add_line(own, writer_name(own->writer, name), text, STEP);
}

const char *emit_on_indices(Translation *own, const char *what, const char *opcode, const char *a,
                            const char *b) {
    return emit_step(own, what, "%s %s %s, %s", opcode, own->translator->index, a, b);
}

const char *emit_index_choice(Translation *own, const char *what, const char *condition,
                              const char *a, const char *b) {
    const char *index = own->translator->index;
    return emit_step(own, what, "select i1 %s, %s %s, %s %s", condition, index, a, index, b);
}

const char *emit_named(Translation *own, const char *format, ...) {
    FORMAT_TEXT(own->arena);
    return add_line(own, writer_name(own->writer, result_name(own)), text, WHOLE);
}

void emit_result(Translation *own, const char *format, ...) {
    FORMAT_TEXT(own->arena);
    give_value(own, emit_named(own, "%s", text));
}

void emit_hoist(Translation *own) {
    Lines *from = &own->writer->current->lines, *to = &own->writer->blocks.items[0]->lines;
    if (from == to)
        return;
    Line line = from->items[--from->count];
    LIST_PUSH(own->arena, *to, line);
    memmove(to->items + 1, to->items, (to->count - 1) * sizeof line);
    to->items[0] = line;
}

void emit_copy(Translation *own, const char *value) {
    const char *type = core_type(own->translator, result_type(own));
    emit_result(own, "bitcast %s %s to %s", type, value, type);
}

void emit_effect(Translation *own, const char *format, ...) {
    FORMAT_TEXT(own->arena);
    add_line(own, NULL, text, WHOLE);
}

// An operation with regions has several branches, of which only those that decide are of interest.
void emit_terminator(Translation *own, const char *format, ...) {
    FORMAT_TEXT(own->arena);
    add_line(own, NULL, text,
             own->syntax->regions.count && g_str_has_prefix(text, "br label") ? STEP : WHOLE);
    own->writer->current = NULL;
}

void emit_jump(Translation *own, Label *label, Operands values) {
    emit_terminator(own, "br %s", label_reach(own->translator, label, values));
}

void emit_requirement(Translation *own, const char *breach, const char *condition) {
    writer_require(own->writer, condition);
    writer_gloss(own->writer,
                 (Gloss){.is_step = true, .breach = breach, .constants = own->constants});
}

void emit_declaration(Translation *own, const char *header) {
    if (g_hash_table_add(own->translator->declarations, (void *)header))
        writer_declare(own->writer, own->writer->origin,
                       arena_printf(own->arena, "declare %s", header));
}

const char *list_text(Arena *arena, TextList items) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (uint32_t i = 0; i < items.count; i++)
        g_string_append(g_string_append(text, i ? ", " : ""), items.items[i]);
    return arena_strndup(arena, text->str, text->len);
}
