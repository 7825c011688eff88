// Writes the blocks and instructions of one function.
#include "semantics/mlir/translator.h"

#include <string.h>

UserOperation origin_of(const MlirOperation *operation) {
    return (UserOperation){operation->name, operation->position, operation->text,
                           operation->text_length};
}

Operand operand_new(Translator *translator, const char *name, const MlirType *type) {
    Arena *arena = translator->arena;
    Operand operand = {type, ARENA_ARRAY(arena, const char *, part_count(type))};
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
                          part_type(translator, argument.type, j));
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
        if (strcmp(values.items[i].type->text, type->text) != 0)
            writer_fail(translator->writer, "passes %s where %s is expected",
                        values.items[i].type->text, type->text);
        for (uint32_t j = 0; j < part_count(type); j++)
            merger_add(translator->writer, label->core->mergers.items[part++],
                       values.items[i].parts[j], translator->writer->current);
    }
    return arena_printf(arena, "label %s", label->core->name);
}

const char *emit_step(Translation *own, const char *what, const char *format, ...) {
    FORMAT_TEXT(own->arena);
    const TextList *results = &own->syntax->results;
    const char *name = writer_name(
        own->writer,
        results->count ? arena_printf(own->arena, "%s.%s", results->items[0], what) : what);
    writer_line(own->writer, name, text, false);
    return name;
}

void emit_result(Translation *own, const char *format, ...) {
    FORMAT_TEXT(own->arena);
    const char *name = writer_name(own->writer, result_name(own));
    writer_line(own->writer, name, text, own->syntax->results.count == 1);
    give_value(own, name);
}

void emit_effect(Translation *own, const char *format, ...) {
    FORMAT_TEXT(own->arena);
    writer_line(own->writer, NULL, text, true);
}

void emit_terminator(Translation *own, const char *format, ...) {
    FORMAT_TEXT(own->arena);
    writer_line(own->writer, NULL, text, own->syntax->regions.count == 0);
    own->writer->current = NULL;
}

void emit_jump(Translation *own, Label *label, Operands values) {
    emit_terminator(own, "br %s", label_reach(own->translator, label, values));
}

void emit_requirement(Translation *own, const char *what, const char *format, ...) {
    FORMAT_TEXT(own->arena);
    writer_require(own->writer, emit_step(own, what, "%s", text));
}
