// Workgroup variables. They have no bindings, so each goes by its type, and by its place among
// those of that type that are read. Nobody can see what is stored in any other, and spirv-opt drops
// it.
#include "semantics/spirv/pointers.h"

static bool derives_pointer(const SpirvInstruction *instruction) {
    return instruction->opcode == SpvOpAccessChain ||
           instruction->opcode == SpvOpInBoundsAccessChain;
}

static const SpirvInstruction *variable_behind(Shader *shader, uint32_t id) {
    const SpirvInstruction *pointer = definition_of(shader, id);
    // Unreachable code may have a chain that leads back to itself.
    while (derives_pointer(pointer) &&
           definition_of(shader, pointer->words[0])->index < pointer->index)
        pointer = definition_of(shader, pointer->words[0]);
    return pointer;
}

void workgroup_survey(Shader *shader) {
    const SpirvFile *file = shader->file;
    GHashTable *read = shader_table(shader, NULL, NULL);
    for (uint32_t i = 0; i < file->instructions.count; i++) {
        const SpirvInstruction *use = file->instructions.items[i];
        for (uint32_t j = use->opcode == SpvOpStore || derives_pointer(use);
             use->is_code && j < use->count; j++)
            if (use->is_id[j])
                g_hash_table_add(read, (void *)variable_behind(shader, use->words[j]));
    }
    shader->workgroup_names = shader_table(shader, NULL, NULL);
    GHashTable *counts = shader_table(shader, g_str_hash, g_str_equal);
    for (uint32_t i = 0; i < file->instructions.count; i++) {
        SpirvInstruction *variable = file->instructions.items[i];
        if (!is_variable_of(variable, SpvStorageClassWorkgroup) ||
            !g_hash_table_contains(read, variable))
            continue;
        const char *type = type_of_variable(shader, variable)->text;
        uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(counts, type)) + 1;
        char *name = arena_printf(shader->arena, WORKGROUP_PREFIX "%s #%u", type, number);
        g_hash_table_insert(counts, (void *)type, GUINT_TO_POINTER(number));
        g_hash_table_insert(shader->workgroup_names, variable, name);
    }
}

Pointer workgroup_variable(Translation *own) {
    const ShaderType *type = type_of_variable(own->shader, own->syntax);
    if (decoration_of(type->syntax, NO_MEMBER, SpvDecorationBlock))
        writer_refuse(own->writer, "a Workgroup variable with an explicit layout");
    const char *name = g_hash_table_lookup(own->shader->workgroup_names, own->syntax);
    return name ? variable_in_memory(own, HOME_PACKED, name, false)
                : (Pointer){.place = {HOME_UNREAD, .type = type}};
}
