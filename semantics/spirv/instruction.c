// Finds an instruction's row, and connects it with its operands and its result.
#include "semantics/spirv/translator.h"

#include <string.h>

enum {
    // Inlining can multiply a module's size many times over.
    MOST_STEPS = 1000000,
    DEEPEST_NESTING = 256
};

UserOperation operation_of_instruction(const SpirvInstruction *instruction) {
    return (UserOperation){instruction->spelling, instruction->position, instruction->text,
                           instruction->text_length};
}

GHashTable *shader_table(Shader *shader, GHashFunc hash, GEqualFunc equal) {
    LIST_PUSH(shader->arena, shader->tables, g_hash_table_new(hash, equal));
    return shader->tables.items[shader->tables.count - 1];
}

void shader_spend(Shader *shader, uint32_t steps) {
    shader->steps += steps;
    if (shader->steps > MOST_STEPS)
        writer_refuse(shader->writer, "a shader of this size, once its calls are inlined");
}

const SpirvInstruction *definition_of(Shader *shader, uint32_t id) {
    if (id >= shader->file->bound || !shader->file->by_id[id])
        writer_fail(shader->writer, "uses the id %u, which is not defined", id);
    return shader->file->by_id[id];
}

Translation translation_begin(Shader *shader, const SpirvInstruction *instruction) {
    shader->writer->origin = operation_of_instruction(instruction);
    decorations_screen(shader, instruction);
    Translation own = {shader, shader->writer, shader->arena, .syntax = instruction};
    own.type = instruction->type ? type_of_id(shader, instruction->type) : NULL;
    own.scalars = own.type ? scalars_new(shader, own.type) : NULL;
    return own;
}

static const InstructionRow *row_in(const InstructionRow *row, uint32_t opcode) {
    while (row->translate && row->opcode != opcode)
        row++;
    return row->translate ? row : NULL;
}

static void translate_by_row(Translation *own, const InstructionRow *row, uint32_t first) {
    if (!row) {
        const char *text = own->syntax->text, *end = text + own->syntax->text_length;
        // An extended instruction has its name in the text alone.
        g_auto(GStrv) words = g_regex_split_simple(
            "\\s+", arena_strndup(own->arena, text, (size_t)(end - text)), G_REGEX_RAW, 0);
        uint32_t at = own->syntax->opcode == SpvOpExtInst ? 5 : 4;
        text = arena_printf(own->arena, "%s%s%s", own->syntax->spelling, first ? " " : "",
                            first && g_strv_length(words) > at ? words[at] : "");
        g_clear_pointer(&words, g_strfreev);
        writer_refuse(own->writer, "%s", text);
    }
    own->core = row->core;
    own->first = first;
    row->translate(own);
}

void instruction_as(Translation *own, SpvOp opcode, uint32_t first) {
    static const InstructionRow *const TABLES[] = {ACCESS_ROWS, NUMBER_ROWS, COMPOSITE_ROWS,
                                                   FLOW_ROWS,   MATRIX_ROWS, CONSTANT_ROWS,
                                                   IMAGE_ROWS,  EVENT_ROWS};
    const InstructionRow *row = NULL;
    for (size_t i = 0; !row && i < G_N_ELEMENTS(TABLES); i++)
        row = row_in(TABLES[i], opcode);
    translate_by_row(own, row, first);
}

static const char *set_of(Shader *shader, const SpirvInstruction *instruction) {
    return instruction->opcode == SpvOpExtInst
               ? spirv_string(shader->arena, definition_of(shader, instruction->words[0]), 0)
               : NULL;
}

void instruction_translate(Shader *shader, const SpirvInstruction *instruction) {
    const char *set = set_of(shader, instruction);
    if (set && (g_str_has_prefix(set, "NonSemantic.") || strstr(set, "DebugInfo")))
        return;
    Translation own = translation_begin(shader, instruction);
    shader_spend(shader, 1);
    if (++shader->depth > DEEPEST_NESTING)
        writer_refuse(shader->writer, "calls or constants that are nested so deeply");
    if (set)
        translate_by_row(
            &own,
            g_str_equal(set, "GLSL.std.450") ? row_in(GLSL_ROWS, instruction->words[1]) : NULL, 2);
    else
        instruction_as(&own, instruction->opcode, 0);
    shader->depth--;
    if (own.type && type_is(own.type, SpvOpTypePointer) && !own.pointer)
        writer_refuse(shader->writer, "%s of a pointer", instruction->spelling);
    if (own.type)
        bind_id(shader, instruction->id, (Operand){own.type, own.scalars, own.pointer});
}

void bind_id(Shader *shader, uint32_t id, Operand value) {
    g_hash_table_insert(shader->frame ? shader->frame->values : shader->globals,
                        GUINT_TO_POINTER(id), arena_copy(shader->arena, &value, sizeof value));
}

// What is declared outside the functions is translated into the prologue, on its first use.
Operand value_of_id(Shader *shader, uint32_t id) {
    Frame *frame = shader->frame;
    const Operand *value = frame ? g_hash_table_lookup(frame->values, GUINT_TO_POINTER(id)) : NULL;
    value = value ? value : g_hash_table_lookup(shader->globals, GUINT_TO_POINTER(id));
    if (value)
        return *value;
    const SpirvInstruction *definition = definition_of(shader, id);
    Writer *writer = shader->writer;
    UserOperation origin = writer->origin;
    CoreBlock *block = writer->current;
    if (!definition->type || definition->is_code)
        writer_refuse(writer, "%s as a value", definition->spelling);
    shader->frame = NULL;
    writer->current = shader->prologue;
    instruction_translate(shader, definition);
    shader->frame = frame;
    writer->current = block;
    writer->origin = origin;
    value = g_hash_table_lookup(shader->globals, GUINT_TO_POINTER(id));
    if (!value)
        writer_refuse(writer, "%s as a value", definition->spelling);
    return *value;
}

uint32_t word_count(const Translation *own) {
    return own->syntax->count - own->first;
}

uint32_t word_at(const Translation *own, uint32_t index) {
    if (index >= word_count(own))
        writer_fail(own->writer, "has too few operands");
    return own->syntax->words[own->first + index];
}

Operand moved_at(Translation *own, uint32_t index) {
    Operand value = value_of_id(own->shader, word_at(own, index));
    if (value.pointer)
        writer_refuse(own->writer, "%s of a pointer", own->syntax->spelling);
    return value;
}

Operand settled_at(Translation *own, uint32_t index) {
    Operand given = moved_at(own, index), value = given;
    value.scalars = scalars_new(own->shader, value.type);
    for (uint64_t i = 0; i < value.type->scalars; i++)
        value.scalars[i] = spell_settled(own, scalar_type(value.type, i)->core, given.scalars[i]);
    return value;
}

const char *scalar_in(Translation *own, Operand operand, uint64_t lane) {
    if (operand.type->core)
        return operand.scalars[0];
    if (lane >= operand.type->scalars)
        writer_fail(own->writer, "has an operand with too few components");
    return operand.scalars[lane];
}

const ShaderType *scalar_type_in(Translation *own, const ShaderType *type, uint64_t lane) {
    if (!type || lane >= type->scalars)
        writer_fail(own->writer, "has a value with too few components");
    return scalar_type(type, lane);
}

const char *index_at(Translation *own, uint32_t index) {
    Operand value = settled_at(own, index);
    return spell_resized(own, scalar_in(own, value, 0), scalar_type(value.type, 0)->bits, 64,
                         false);
}

void give_lane(Translation *own, uint64_t lane, const char *scalar) {
    scalar_type_in(own, own->type, lane);
    own->scalars[lane] = scalar;
}

void give_all(Translation *own, Operand value) {
    if (!own->type || value.type->scalars != own->type->scalars)
        writer_fail(own->writer, "gives a value of another type than its own");
    own->scalars = value.scalars;
    own->pointer = value.pointer;
}
