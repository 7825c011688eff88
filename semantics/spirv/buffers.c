// Uniform and storage buffers. All variables with one binding are views of the same bytes.
#include "semantics/spirv/pointers.h"

static const ShaderType *block_of(Shader *shader, const SpirvInstruction *variable) {
    const ShaderType *type = type_of_variable(shader, variable);
    return type_is_array(type) ? type->members.items[0] : type;
}

static bool is_storage(Shader *shader, const SpirvInstruction *variable) {
    return is_variable_of(variable, SpvStorageClassStorageBuffer) ||
           decoration_of(block_of(shader, variable)->syntax, NO_MEMBER, SpvDecorationBufferBlock);
}

// Of the variable, or of all its members.
static bool is_wholly(Shader *shader, const SpirvInstruction *variable, SpvDecoration kind) {
    const ShaderType *block = block_of(shader, variable);
    bool is = true;
    for (uint32_t i = 0; i < block->members.count; i++)
        is &= decoration_of(block->syntax, i, kind) != NULL;
    return is || decoration_of(variable, NO_MEMBER, kind);
}

static bool have_one_binding(const SpirvInstruction *a, const SpirvInstruction *b) {
    static const SpvDecoration KINDS[] = {SpvDecorationDescriptorSet, SpvDecorationBinding};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        const uint32_t *x = decoration_of(a, NO_MEMBER, KINDS[i]),
                       *y = decoration_of(b, NO_MEMBER, KINDS[i]);
        if (!x || !y || *x != *y)
            return false;
    }
    return true;
}

static const char *coherence_of(Shader *shader, const SpirvInstruction *variable) {
    if (is_wholly(shader, variable, SpvDecorationCoherent))
        return " Coherent";
    const ShaderType *block = block_of(shader, variable);
    TextList members = {0};
    for (uint32_t i = 0; i < block->members.count; i++) {
        const uint32_t *offset = decoration_of(block->syntax, i, SpvDecorationOffset);
        if (offset && decoration_of(block->syntax, i, SpvDecorationCoherent))
            LIST_PUSH(shader->arena, members,
                      arena_printf(shader->arena, "Coherent at %u", *offset));
    }
    return texts_in_order(shader->arena, "", members);
}

static const char *name_of_buffer(Shader *shader, const SpirvInstruction *variable) {
    const ShaderType *type = type_of_variable(shader, variable);
    const char *length =
        type_is_array(type) ? arena_printf(shader->arena, " x%u", (uint32_t)type->count) : "";
    return arena_printf(shader->arena, "%s DescriptorSet %u Binding %u%s%s",
                        is_storage(shader, variable) ? "buffer" : "uniform",
                        *decoration_of(variable, NO_MEMBER, SpvDecorationDescriptorSet),
                        *decoration_of(variable, NO_MEMBER, SpvDecorationBinding), length,
                        coherence_of(shader, variable));
}

// It is constant if every view that is used only reads.
Pointer buffer_variable(Translation *own) {
    Shader *shader = own->shader;
    if (!have_one_binding(own->syntax, own->syntax))
        writer_refuse(own->writer, "a buffer without a descriptor set and a binding");
    const char *name = name_of_buffer(shader, own->syntax);
    bool is_writable = false;
    for (uint32_t i = 0; is_storage(shader, own->syntax) && i < shader->file->instructions.count;
         i++) {
        const SpirvInstruction *view = shader->file->instructions.items[i];
        if (view->opcode != SpvOpVariable || !view->is_used_by_code ||
            !have_one_binding(own->syntax, view) || !is_storage(shader, view))
            continue;
        // Under two names they would not overlap.
        if (!g_str_equal(name_of_buffer(shader, view), name))
            writer_refuse(own->writer, "views of one binding that differ in Coherent or in length");
        is_writable |= !is_wholly(shader, view, SpvDecorationNonWritable);
    }
    return variable_in_memory(own, HOME_EXPLICIT, name, !is_writable);
}
