// SPIR-V's types, as rows of scalars. An image or a sampler is a number that names its descriptor.
#include "semantics/spirv/translator.h"

#include <string.h>

enum {
    LONGEST_TEXT = 1 << 16,
    DEEPEST_TYPE = 64
};

static const uint64_t COUNTLESS = (uint64_t)1 << 30;

bool type_is(const ShaderType *type, SpvOp opcode) {
    return type->syntax->opcode == opcode;
}

bool type_is_array(const ShaderType *type) {
    return type_is(type, SpvOpTypeArray) || type_is(type, SpvOpTypeRuntimeArray);
}

static const ShaderType *declared(Shader *shader, uint32_t id, uint32_t depth);

static void add_member(Shader *shader, ShaderType *type, uint32_t id, uint32_t depth) {
    const ShaderType *member = declared(shader, id, depth + 1);
    LIST_PUSH(shader->arena, type->members, member);
    type->scalars = MIN(type->scalars + member->scalars, COUNTLESS);
    if (member->unsupported || type_is(member, SpvOpTypePointer))
        type->unsupported = member->unsupported ? member->unsupported : "a pointer in memory";
    else if (strlen(type->text) + strlen(member->text) > LONGEST_TEXT)
        type->unsupported = "a type of this size";
    else if (!type->unsupported)
        type->text = arena_printf(shader->arena, "%s%s%s", type->text,
                                  type->members.count > 1 ? "," : "", member->text);
}

static void describe_number(Shader *shader, ShaderType *type, uint32_t bits) {
    type->is_float = type_is(type, SpvOpTypeFloat);
    type->is_signed = type_is(type, SpvOpTypeInt) && type->syntax->words[1];
    type->bits = bits;
    type->scalars = 1;
    type->text = arena_printf(shader->arena, "%c%u", type->is_float ? 'f' : 'i', bits);
    type->core = !type->is_float ? type->text
                 : bits == 16    ? "half"
                 : bits == 32    ? "float"
                                 : "double";
    if (bits > 64 || (bits & (bits - 1)) || (type->is_float && bits < 16))
        type->unsupported = type->text;
}

static uint64_t literal_length(Shader *shader, uint32_t id) {
    const SpirvInstruction *length = definition_of(shader, id);
    return length->opcode == SpvOpConstant && (length->count == 1 || !length->words[1])
               ? length->words[0]
               : 0;
}

static void describe_row(Shader *shader, ShaderType *type, uint64_t count, uint32_t depth) {
    add_member(shader, type, type->syntax->words[0], depth);
    type->count = count;
    type->scalars = count ? MIN(type->scalars * count, COUNTLESS) : COUNTLESS;
    type->text = arena_printf(shader->arena, "%s[%" G_GUINT64_FORMAT "]", type->text, count);
}

static void describe_image(Shader *shader, ShaderType *type, const ShaderType *texel) {
    type->text = arena_printf(shader->arena, "image of %s%s", texel->is_signed ? "signed " : "",
                              texel->text);
    for (uint32_t i = 1; i < type->syntax->count; i++)
        type->text = arena_printf(shader->arena, "%s.%u", type->text, type->syntax->words[i]);
}

static void describe(Shader *shader, ShaderType *type, uint32_t depth) {
    const SpirvInstruction *syntax = type->syntax;
    switch (syntax->opcode) {
    case SpvOpTypeVoid:
        break;
    case SpvOpTypeBool:
        describe_number(shader, type, 1);
        break;
    case SpvOpTypeInt:
    case SpvOpTypeFloat:
        describe_number(shader, type, syntax->words[0]);
        break;
    case SpvOpTypeImage:
    case SpvOpTypeSampler:
        describe_number(shader, type, 64);
        if (syntax->count)
            describe_image(shader, type, declared(shader, syntax->words[0], depth + 1));
        break;
    case SpvOpTypeSampledImage: // the image, then the sampler
        describe_row(shader, type, 2, depth);
        break;
    case SpvOpTypeVector:
    case SpvOpTypeMatrix:
        describe_row(shader, type, syntax->words[1], depth);
        break;
    case SpvOpTypeArray:
        describe_row(shader, type, literal_length(shader, syntax->words[1]), depth);
        break;
    case SpvOpTypeRuntimeArray:
        describe_row(shader, type, 0, depth);
        break;
    case SpvOpTypeStruct:
        for (; type->count < syntax->count; type->count++)
            add_member(shader, type, syntax->words[type->count], depth);
        type->text = arena_printf(shader->arena, "{%s}", type->text);
        break;
    case SpvOpTypePointer:
        add_member(shader, type, syntax->words[1], depth);
        type->scalars = 0;
        break;
    default:
        type->unsupported = syntax->spelling;
    }
}

static const ShaderType *declared(Shader *shader, uint32_t id, uint32_t depth) {
    const SpirvInstruction *syntax = definition_of(shader, id);
    if (shader->types[id])
        return shader->types[id];
    ShaderType *type = ARENA_NEW(shader->arena, ShaderType);
    *type = (ShaderType){syntax, .text = ""};
    if (depth < DEEPEST_TYPE)
        describe(shader, type, depth);
    for (uint32_t i = 0; i < type->members.count; i++)
        type->depth = MAX(type->depth, type->members.items[i]->depth + 1);
    if (MAX(depth, type->depth) >= DEEPEST_TYPE)
        type->unsupported = "a type of this depth";
    return shader->types[id] = type;
}

const ShaderType *type_as_declared(Shader *shader, uint32_t id) {
    return declared(shader, id, 0);
}

const ShaderType *type_of_id(Shader *shader, uint32_t id) {
    const ShaderType *type = type_as_declared(shader, id);
    if (type->unsupported)
        writer_refuse(shader->writer, "%s", type->unsupported);
    return type;
}

static const ShaderType *any_member(const ShaderType *type, uint64_t index) {
    return type->members.items[type_is(type, SpvOpTypeStruct) ? index : 0];
}

const ShaderType *member_of(Shader *shader, const ShaderType *type, uint64_t index) {
    if (!type->members.count || (type_is(type, SpvOpTypeStruct) && index >= type->count))
        writer_fail(shader->writer, "asks for a member that its type does not have");
    return any_member(type, index);
}

uint64_t first_scalar_of(const ShaderType *type, uint64_t index) {
    if (!type_is(type, SpvOpTypeStruct))
        return index * type->members.items[0]->scalars;
    uint64_t first = 0;
    while (index--)
        first += type->members.items[index]->scalars;
    return first;
}

// The member that has the lane, which becomes one of that member.
static uint64_t member_with(const ShaderType *type, uint64_t *lane) {
    uint64_t index = type_is(type, SpvOpTypeStruct) ? 0 : *lane / type->members.items[0]->scalars;
    *lane -= first_scalar_of(type, index);
    for (; *lane >= any_member(type, index)->scalars; index++)
        *lane -= any_member(type, index)->scalars;
    return index;
}

const ShaderType *scalar_type(const ShaderType *type, uint64_t lane) {
    while (!type->core)
        type = any_member(type, member_with(type, &lane));
    return type;
}

const char *member_suffix(Arena *arena, const ShaderType *type, uint64_t index) {
    const char *name = given_name(arena, type->syntax, (int64_t)index);
    if (type_is(type, SpvOpTypeVector) && index < 4)
        return arena_printf(arena, ".%c", "xyzw"[index]);
    if (name && *name)
        return arena_printf(arena, ".%s", name);
    return arena_printf(
        arena, type_is(type, SpvOpTypeStruct) ? ".%" G_GUINT64_FORMAT : "[%" G_GUINT64_FORMAT "]",
        index);
}

const char *lane_suffix(Arena *arena, const ShaderType *type, uint64_t lane) {
    if (type->core)
        return "";
    uint64_t index = member_with(type, &lane);
    return arena_printf(arena, "%s%s", member_suffix(arena, type, index),
                        lane_suffix(arena, any_member(type, index), lane));
}

const char **scalars_new(Shader *shader, const ShaderType *type) {
    if (type->scalars > MOST_SCALARS)
        writer_refuse(shader->writer,
                      "a value with more than %d scalars, or with a length that is "
                      "not fixed",
                      MOST_SCALARS);
    shader_spend(shader, (uint32_t)type->scalars / 8);
    const char **scalars = ARENA_ARRAY(shader->arena, const char *, type->scalars);
    for (uint64_t i = 0; i < type->scalars; i++)
        scalars[i] = UNDEFINED;
    return scalars;
}
