// Variables. One that others can see is a variable of the core IR that is named after its binding,
// since a pass may change its id and drop its name.
#include "semantics/spirv/pointers.h"

enum {
    MOST_BUFFERS = 1024,
    BINDING_BITS = 16
};

const char *outlet_declare(Shader *shader, Outlet outlet, bool is_constant, uint64_t buffers) {
    const char *operand = quoted_name(shader->arena, '@', outlet.name);
    if (!g_hash_table_add(shader->declared, (void *)operand))
        return operand;
    LIST_PUSH(shader->arena, shader->outlets, outlet);
    writer_declare(shader->writer, shader->writer->origin,
                   arena_printf(shader->arena,
                                "%s = external %s [%" G_GUINT64_FORMAT " x i8], align 16", operand,
                                is_constant ? "constant" : "global", buffers << BUFFER_BITS));
    return operand;
}

const char *outlet_scalar(Translation *own, const char *name, const char *label,
                          const ShaderType *type) {
    const char *address = outlet_declare(own->shader, (Outlet){name, .label = label}, true, 1);
    return memory_load_scalar(own, type, address, true);
}

static const ShaderType *type_of_variable(Shader *shader, const SpirvInstruction *variable) {
    return member_of(shader, type_as_declared(shader, variable->type), 0);
}

static bool is_variable_of(const SpirvInstruction *instruction, SpvStorageClass storage) {
    return instruction->opcode == SpvOpVariable && instruction->words[0] == storage;
}

// It has no binding, so it goes by its type, and by its place among those of that type.
static const char *workgroup_name(Shader *shader, const SpirvInstruction *variable) {
    const char *type = type_of_variable(shader, variable)->text;
    uint32_t number = 1;
    for (uint32_t i = 0; i < variable->index; i++) {
        const SpirvInstruction *other = shader->file->instructions.items[i];
        number += is_variable_of(other, SpvStorageClassWorkgroup) && other->is_used_by_code &&
                  g_str_equal(type_of_variable(shader, other)->text, type);
    }
    return arena_printf(shader->arena, "Workgroup %s #%u", type, number);
}

const char *interface_workgroup_variables(Shader *shader) {
    TextList names = {0};
    for (uint32_t i = 0; i < shader->file->instructions.count; i++) {
        const SpirvInstruction *variable = shader->file->instructions.items[i];
        if (is_variable_of(variable, SpvStorageClassWorkgroup) && variable->is_used_by_code)
            LIST_PUSH(shader->arena, names, workgroup_name(shader, variable));
    }
    return texts_in_order(shader->arena, "", names);
}

static Pointer in_memory(Translation *own, const SpirvInstruction *variable, Home home,
                         const char *name, bool is_constant) {
    Place place = {home, .type = type_of_variable(own->shader, variable)};
    layout_screen(own->shader, place, true);
    uint64_t buffers = place_is_of_buffers(place) ? place.type->count : 1;
    if (!buffers || buffers > MOST_BUFFERS)
        writer_refuse(own->writer, "an array of buffers of this length");
    // Two views of one binding may differ in these.
    name = buffers > 1 ? arena_printf(own->arena, "%s x%u", name, (uint32_t)buffers) : name;
    const char *label = name_to_show(own->arena, variable);
    outlet_declare(own->shader, (Outlet){name, place.type, label, home == HOME_EXPLICIT},
                   is_constant, buffers);
    if (!*label)
        label = name_to_show(own->arena, place.type->syntax);
    return (Pointer){place, .outlet = name, .label = label, .is_constant = is_constant};
}

static bool is_read_only(const SpirvInstruction *variable, const ShaderType *block) {
    bool is = true;
    for (uint32_t i = 0; i < block->members.count; i++)
        is &= decoration_of(block->syntax, i, SpvDecorationNonWritable) != NULL;
    return is || decoration_of(variable, NO_MEMBER, SpvDecorationNonWritable);
}

static const ShaderType *block_of(const ShaderType *type) {
    return type_is_array(type) ? type->members.items[0] : type;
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

// A storage buffer is constant if every view of its binding only reads.
static bool is_constant_buffer(Shader *shader, const SpirvInstruction *variable) {
    for (uint32_t i = 0; i < shader->file->instructions.count; i++) {
        const SpirvInstruction *view = shader->file->instructions.items[i];
        if (view->opcode == SpvOpVariable && have_one_binding(variable, view) &&
            !is_read_only(view, block_of(type_of_variable(shader, view))))
            return false;
    }
    return true;
}

static Pointer buffer(Translation *own, const ShaderType *type) {
    const SpirvInstruction *variable = own->syntax;
    bool is_storage = variable->words[0] == SpvStorageClassStorageBuffer ||
                      decoration_of(block_of(type)->syntax, NO_MEMBER, SpvDecorationBufferBlock);
    if (!have_one_binding(variable, variable))
        writer_refuse(own->writer, "a buffer without a descriptor set and a binding");
    return in_memory(
        own, variable, HOME_EXPLICIT,
        decorations_of_binding(own->shader, is_storage ? "buffer" : "uniform", variable, type),
        !is_storage || is_constant_buffer(own->shader, variable));
}

static Pointer handles(Translation *own, const ShaderType *type) {
    const uint32_t *set = decoration_of(own->syntax, NO_MEMBER, SpvDecorationDescriptorSet),
                   *binding = decoration_of(own->syntax, NO_MEMBER, SpvDecorationBinding),
                   *attachment =
                       decoration_of(own->syntax, NO_MEMBER, SpvDecorationInputAttachmentIndex);
    if (!set || !binding || *set >> 7 || *binding >> BINDING_BITS ||
        (attachment && *attachment >> 8))
        writer_refuse(own->writer,
                      "a uniform without a descriptor set and a binding of usual size");
    layout_screen(own->shader, (Place){HOME_HANDLES, .type = type}, true);
    uint64_t is_coherent = decoration_of(own->syntax, NO_MEMBER, SpvDecorationCoherent) != NULL;
    uint64_t high = ((is_coherent << 8 | (attachment ? *attachment : 0)) << 7 | *set)
                        << BINDING_BITS |
                    *binding;
    return (Pointer){.place = {HOME_HANDLES, type, .offset = high << 32}};
}

static Pointer cell(Translation *own, const ShaderType *type) {
    Shader *shader = own->shader;
    Operand initial =
        word_count(own) > 1 ? moved_at(own, 1) : (Operand){type, scalars_new(shader, type), NULL};
    if (initial.type->scalars != type->scalars)
        writer_fail(own->writer, "has an initialiser of another type");
    LIST_PUSH(own->arena, shader->cells, ((Cell){own->syntax, type, initial.scalars}));
    return (Pointer){{HOME_CELL, .type = type}, .cell = shader->cells.count - 1};
}

static Pointer variable_of(Translation *own, const ShaderType *type) {
    Shader *shader = own->shader;
    SpvStorageClass storage = word_at(own, 0);
    if (storage == SpvStorageClassFunction ||
        (!shader->has_begun &&
         (storage == SpvStorageClassPrivate || storage == SpvStorageClassOutput)))
        return cell(own, type);
    if (word_count(own) > 1)
        writer_refuse(own->writer, "an initialiser in storage class %u", storage);
    switch (storage) {
    case SpvStorageClassInput:
        return in_memory(own, own->syntax, HOME_PACKED,
                         decorations_of_binding(shader, "input", own->syntax, type), true);
    case SpvStorageClassPushConstant:
        return in_memory(own, own->syntax, HOME_EXPLICIT, "push constants", true);
    case SpvStorageClassUniform:
    case SpvStorageClassStorageBuffer:
        return buffer(own, type);
    case SpvStorageClassUniformConstant:
        return handles(own, type);
    case SpvStorageClassWorkgroup:
        if (!decoration_of(type->syntax, NO_MEMBER, SpvDecorationBlock))
            return in_memory(own, own->syntax, HOME_PACKED, workgroup_name(shader, own->syntax),
                             false);
        writer_refuse(own->writer, "a Workgroup variable with an explicit layout");
    default:
        writer_refuse(own->writer, "a variable of storage class %u", storage);
    }
}

void translate_variable(Translation *own) {
    Pointer pointer = variable_of(own, member_of(own->shader, own->type, 0));
    own->pointer = arena_copy(own->arena, &pointer, sizeof pointer);
}

static bool is_in_interface(const SpirvInstruction *entry, const SpirvInstruction *variable) {
    for (uint32_t i = 2; i < entry->count; i++)
        if (entry->is_id[i] && entry->words[i] == variable->id)
            return true;
    return false;
}

void interface_begin(Shader *shader) {
    shader->has_begun = false;
    for (uint32_t i = 0; i < shader->file->instructions.count; i++) {
        const SpirvInstruction *variable = shader->file->instructions.items[i];
        if (is_variable_of(variable, SpvStorageClassPrivate)
                ? variable->is_used_by_code
                : is_variable_of(variable, SpvStorageClassOutput) &&
                      is_in_interface(shader->entry, variable))
            value_of_id(shader, variable->id);
    }
    shader->has_begun = true;
}

// Where paths with different stores meet, reports show the OpVariable in their place.
void interface_write_outputs(Shader *shader) {
    for (uint32_t i = 0; i < shader->cells.count; i++) {
        Cell output = shader->cells.items[i];
        if (!is_variable_of(output.syntax, SpvStorageClassOutput))
            continue;
        Translation own = translation_begin(shader, output.syntax);
        Pointer pointer =
            in_memory(&own, output.syntax, HOME_PACKED,
                      decorations_of_binding(shader, "output", output.syntax, output.type), false);
        pointer_store(&own, &pointer, (Operand){output.type, output.scalars, NULL});
    }
}
