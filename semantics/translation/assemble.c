// Reads the lines that a front end wrote, and gives each its place in the user's file.
#include "ir/llvm/reader.h"
#include "semantics/translation/writer.h"

#include <string.h>

static const Line *line_at(const Lines *lines, Position position) {
    return &lines->items[CLAMP(position.line, 1, lines->count) - 1];
}

static void move_home(const Lines *lines, Position *position) {
    *position = line_at(lines, *position)->origin.position;
}

// Without the quotes around names, which the user's own have not.
static void show_plainly(Module *module, Instruction *instruction) {
    char *text = arena_alloc(module->arena, instruction->text_length + 1);
    uint32_t length = 0;
    for (uint32_t i = 0; i < instruction->text_length; i++)
        if (instruction->text[i] != '"')
            text[length++] = instruction->text[i];
    instruction->text = text;
    instruction->text_length = length;
}

static TextList copy_texts(Arena *arena, TextList texts) {
    TextList copy = {0};
    for (uint32_t i = 0; i < texts.count; i++)
        LIST_PUSH(arena, copy, arena_printf(arena, "%s", texts.items[i]));
    return copy;
}

// The reader leaves the quotes on a name of digits.
static void unquote(Arena *arena, const char **name) {
    if (*name && **name == '"' && g_ascii_isdigit((*name)[1]))
        *name = arena_strndup(arena, *name + 1, strlen(*name) - 2);
}

// A breach is a static text.
static const Gloss *copy_gloss(Arena *arena, Gloss gloss) {
    gloss.constants = copy_texts(arena, gloss.constants);
    return arena_copy(arena, &gloss, sizeof gloss);
}

static void relocate_instruction(Module *module, const Line *line, Instruction *instruction) {
    instruction->position = line->origin.position;
    if (line->unsupported)
        instruction->unknown =
            arena_strndup(module->arena, line->unsupported, strlen(line->unsupported));
    if (line->gloss) {
        instruction->gloss = copy_gloss(module->arena, *line->gloss);
        unquote(module->arena, &instruction->result.name);
    }
    if (!line->stands_for_origin && !line->gloss) {
        show_plainly(module, instruction);
        return;
    }
    const char *end = memchr(line->origin.text, '\n', line->origin.text_length);
    instruction->text_length =
        (uint32_t)(end ? (size_t)(end - line->origin.text) : line->origin.text_length);
    instruction->text = arena_strndup(module->arena, line->origin.text, instruction->text_length);
}

static void relocate_function(Module *module, const Lines *lines, Function *function) {
    function->user_types =
        copy_texts(module->arena, line_at(lines, function->global.position)->user_types);
    for (uint32_t i = 0; function->user_types.count && i < function->parameter_count; i++)
        unquote(module->arena, &((Value *)function->parameters[i])->name);
    move_home(lines, &function->fault_position);
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        Block *block = (Block *)function->blocks.items[i];
        move_home(lines, &block->position);
        unquote(module->arena, &block->name);
        for (uint32_t j = 0; j < block->instructions.count; j++) {
            Instruction *instruction = (Instruction *)block->instructions.items[j];
            relocate_instruction(module, line_at(lines, instruction->position), instruction);
        }
    }
}

// The module is still being read, so it may be changed.
static void relocate(Module *module, const Writer *writer) {
    module->text = arena_strndup(module->arena, writer->home->text, writer->home->size);
    module->size = writer->home->size;
    for (uint32_t i = 0; i < writer->assumptions.count; i++)
        LIST_PUSH(module->arena, module->assumptions,
                  arena_printf(module->arena, "%s", writer->assumptions.items[i]));
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = (Global *)module->globals.items[i];
        if (global->function)
            relocate_function(module, &writer->module, (Function *)global->function);
        move_home(&writer->module, &global->position);
    }
}

Module *writer_assemble(Writer *writer, Language language) {
    const Lines *lines = &writer->module;
    g_autoptr(GString) text = g_string_new(NULL);
    for (const Line *line = lines->items; line && line < lines->items + lines->count; line++)
        g_string_append_printf(text, "%s%s%s\n", line->name ? line->name : "",
                               line->name ? " = " : "", line->text);
    Module *module = llvm_read(writer->home->path, text->str, text->len, writer->error);
    if (module) {
        module->language = language;
        relocate(module, writer);
        return module;
    }
    UserOperation origin = line_at(lines, writer->error->position)->origin;
    diagnostic_set(
        writer->error, writer->home, origin.position,
        arena_printf(writer->arena, "`%s` is malformed: %s", origin.name, writer->error->message));
    return NULL;
}
