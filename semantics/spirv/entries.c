#include "semantics/spirv/entries.h"

#include "semantics/shader/manner.h"
#include "semantics/spirv/modes.h"
#include "semantics/spirv/pointers.h"

#include <string.h>

typedef struct {
    Shader *shader;
    const char *name;
} Progress;

static const SpirvInstruction *function_of_entry(const Shader *shader) {
    return shader->file->by_id[shader->entry->words[1]];
}

// Refuses what changes the meaning of the whole module, and gives its memory model.
static uint32_t screen_module(Shader *shader) {
    uint32_t model = 0;
    for (uint32_t i = 0; i < shader->file->instructions.count; i++) {
        const SpirvInstruction *instruction = shader->file->instructions.items[i];
        shader->writer->origin = operation_of_instruction(instruction);
        if (instruction->opcode == SpvOpDecorationGroup)
            writer_refuse(shader->writer, "%s", instruction->spelling);
        if (instruction->opcode != SpvOpMemoryModel)
            continue;
        if (instruction->words[0] != SpvAddressingModelLogical)
            writer_refuse(shader->writer, "physical addressing");
        model = instruction->words[1];
    }
    return model;
}

// spirv-opt deletes a loop that has no effect, whether it ends or not.
static void translate_entry(void *context) {
    const Progress *progress = context;
    Shader *shader = progress->shader;
    Writer *writer = shader->writer;
    shader->globals = shader_table(shader, NULL, NULL);
    shader->kinds = shader_table(shader, g_str_hash, g_str_equal);
    shader->loads = shader_table(shader, g_str_hash, g_str_equal);
    shader->stores = shader_table(shader, g_str_hash, g_str_equal);
    uint32_t model = screen_module(shader);
    const char *header =
        arena_printf(shader->arena, "void %s() mustprogress \"%s\"=\"%s\" \"%s\"=\"%u\"",
                     progress->name, SHADER_MODES, modes_of_entry(shader), SHADER_MEMORY, model);
    workgroup_survey(shader);

    Translation own = translation_begin(shader, function_of_entry(shader));
    shader->prologue = writer_block(writer, "start");
    CoreBlock *body = writer_block(writer, own.syntax->name);
    writer_enter(writer, shader->prologue);
    writer_enter(writer, body);
    interface_begin(shader);
    function_inline(&own, own.syntax, NULL, 0);
    if (writer->current) {
        interface_write_outputs(shader);
        flow_leave(&own, 0);
    }
    writer->current = shader->prologue;
    spell_effect(&own, "br label %s", body->name);
    lines_tidy(shader);
    writer_define(writer, operation_of_instruction(own.syntax), header);
}

static bool has_namesake(const Shader *shader, const char *name) {
    for (uint32_t i = 0; i < shader->file->instructions.count; i++) {
        const SpirvInstruction *other = shader->file->instructions.items[i];
        if (other->opcode == SpvOpEntryPoint && other != shader->entry &&
            g_str_equal(spirv_string(shader->arena, other, 2), name))
            return true;
    }
    return false;
}

// All other names of the translation have a space.
static const char *name_of_entry(Shader *shader) {
    const char *name = spirv_string(shader->arena, shader->entry, 2);
    if (!*name || strchr(name, ' ') || g_str_has_prefix(name, "llvm.") ||
        has_namesake(shader, name))
        name =
            arena_printf(shader->arena, "entry point %s (stage %u)", name, shader->entry->words[0]);
    return quoted_name(shader->arena, '@', name);
}

static bool link_entry(Shader *shader, const SpirvInstruction *entry) {
    Writer *writer = shader->writer;
    shader->entry = entry;
    shader->keeps_special_floats = false;
    shader->frame = NULL;
    shader->cells = (Cells){0};
    shader->landmarks = NULL;
    shader->steps = shader->depth = shader->incoming.count = 0;
    Progress progress = {shader, name_of_entry(shader)};
    bool is_written = writer_try(writer, translate_entry, &progress);
    while (shader->tables.count)
        g_hash_table_unref(shader->tables.items[--shader->tables.count]);
    if (writer->unsupported)
        writer_stand_in(writer, operation_of_instruction(function_of_entry(shader)),
                        arena_printf(shader->arena, "void %s()", progress.name), writer->home->text,
                        writer->home->size, true);
    return is_written || writer->unsupported;
}

bool entries_translate(Shader *shader) {
    const SpirvFile *file = shader->file;
    shader->types = ARENA_ARRAY(shader->arena, const ShaderType *, file->bound);
    for (uint32_t i = 0; i < file->instructions.count; i++)
        if (file->instructions.items[i]->opcode == SpvOpEntryPoint &&
            !link_entry(shader, file->instructions.items[i]))
            return false;
    return true;
}
