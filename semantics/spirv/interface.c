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

const ShaderType *type_of_variable(Shader *shader, const SpirvInstruction *variable) {
    return member_of(shader, type_as_declared(shader, variable->type), 0);
}

bool is_variable_of(const SpirvInstruction *instruction, SpvStorageClass storage) {
    return instruction->opcode == SpvOpVariable && instruction->words[0] == storage;
}

Pointer variable_in_memory(Translation *own, Home home, const char *name, bool is_constant) {
    const SpirvInstruction *variable = own->syntax;
    Place place = {home, .type = type_of_variable(own->shader, variable)};
    layout_screen(own->shader, place, true);
    uint64_t buffers = place_is_of_buffers(place) ? place.type->count : 1;
    if (!buffers || buffers > MOST_BUFFERS)
        writer_refuse(own->writer, "an array of buffers of this length");
    const char *label = name_to_show(own->arena, variable);
    outlet_declare(own->shader, (Outlet){name, place.type, label, home == HOME_EXPLICIT},
                   is_constant, buffers);
    if (!*label)
        label = name_to_show(own->arena, place.type->syntax);
    return (Pointer){place, .outlet = name, .label = label, .is_constant = is_constant};
}

// What decides the locations and formats of the scalars. A pass may drop the last ones of a
// variable, so its own length is left out.
static const char *shape_of(Arena *arena, const ShaderType *type, bool is_whole) {
    if (type->core)
        return arena_printf(arena, "%s%s", type->is_signed ? "signed " : "", type->text);
    const char *members = "";
    for (uint32_t i = 0; i < type->members.count; i++)
        members = arena_printf(arena, "%s%s%s", members, i ? "," : "",
                               shape_of(arena, type->members.items[i], false));
    if (type_is(type, SpvOpTypeStruct))
        return arena_printf(arena, "{%s}", members);
    if (type_is(type, SpvOpTypeVector))
        return is_whole ? members : arena_printf(arena, "%sx%u", members, (uint32_t)type->count);
    return arena_printf(arena, "%s[%u]", members, is_whole ? 0 : (uint32_t)type->count);
}

static Pointer input_or_output(Translation *own, bool is_input) {
    const ShaderType *type = type_of_variable(own->shader, own->syntax);
    const char *name = is_input ? "input" : "output";
    if (!decoration_of(own->syntax, NO_MEMBER, SpvDecorationBuiltIn))
        name = arena_printf(own->arena, "%s %s", name, shape_of(own->arena, type, true));
    return variable_in_memory(
        own, HOME_PACKED, decorations_of_binding(own->shader, name, own->syntax, type), is_input);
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
        return input_or_output(own, true);
    case SpvStorageClassPushConstant:
        return variable_in_memory(own, HOME_EXPLICIT, "push constants", true);
    case SpvStorageClassUniform:
    case SpvStorageClassStorageBuffer:
        return buffer_variable(own);
    case SpvStorageClassUniformConstant:
        return handles(own, type);
    case SpvStorageClassWorkgroup:
        return workgroup_variable(own);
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
        Pointer pointer = input_or_output(&own, false);
        pointer_store(&own, &pointer, (Operand){output.type, output.scalars, NULL});
    }
}
