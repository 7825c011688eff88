// What the names and decorations of an instruction say.
#include "semantics/spirv/translator.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    USE_BINDS, // says which input or output it is, or how it is passed
    USE_KNOWN, // is looked at where it matters, or tells nothing of one invocation
    USE_NONE,
} DecorationUse;

#define ROW(name, use)                                                                             \
    { SpvDecoration##name, USE_##use, #name }

// clang-format off
static const struct {
    SpvDecoration kind;
    DecorationUse use;
    const char *name;
} DECORATIONS[] = {
    ROW(Location, BINDS), ROW(Component, BINDS), ROW(Index, BINDS), ROW(BuiltIn, BINDS),
    ROW(Flat, BINDS), ROW(NoPerspective, BINDS), ROW(Centroid, BINDS), ROW(Sample, BINDS),
    ROW(Invariant, BINDS), ROW(XfbBuffer, BINDS), ROW(XfbStride, BINDS), ROW(Offset, BINDS),

    ROW(RelaxedPrecision, KNOWN), ROW(NoContraction, KNOWN), ROW(NoSignedWrap, KNOWN),
    ROW(NoUnsignedWrap, KNOWN), ROW(SpecId, KNOWN), ROW(Block, KNOWN), ROW(BufferBlock, KNOWN),
    ROW(RowMajor, KNOWN), ROW(ColMajor, KNOWN), ROW(ArrayStride, KNOWN), ROW(MatrixStride, KNOWN),
    ROW(Coherent, KNOWN), ROW(NonWritable, KNOWN), ROW(NonReadable, KNOWN), ROW(Restrict, KNOWN),
    ROW(NonUniform, KNOWN), ROW(UserSemantic, KNOWN), ROW(UserTypeGOOGLE, KNOWN),
    ROW(CounterBuffer, KNOWN), ROW(DescriptorSet, KNOWN), ROW(Binding, KNOWN),
    ROW(InputAttachmentIndex, KNOWN),

    ROW(Aliased, NONE), ROW(Volatile, NONE), ROW(FPRoundingMode, NONE), ROW(FPFastMathMode, NONE),
    ROW(Uniform, NONE), ROW(LinkageAttributes, NONE),
};
// clang-format on

typedef struct {
    int64_t member;
    uint32_t kind, count;
    const uint32_t *words;
} Decoration;

static bool as_decoration(const SpirvInstruction *annotation, Decoration *decoration) {
    SpvOp opcode = annotation->opcode;
    uint32_t at = opcode == SpvOpMemberDecorate || opcode == SpvOpMemberDecorateString ? 2 : 1;
    if (opcode == SpvOpName || opcode == SpvOpMemberName)
        return false;
    *decoration =
        (Decoration){at == 2 ? (int64_t)annotation->words[1] : NO_MEMBER, annotation->words[at],
                     annotation->count - at - 1, annotation->words + at + 1};
    return true;
}

const uint32_t *decoration_of(const SpirvInstruction *target, int64_t member, SpvDecoration kind) {
    Decoration one;
    for (uint32_t i = 0; i < target->annotations.count; i++)
        if (as_decoration(target->annotations.items[i], &one) && one.member == member &&
            one.kind == kind)
            return one.words;
    return NULL;
}

static DecorationUse use_of(uint32_t kind, const char **name) {
    for (size_t i = 0; i < G_N_ELEMENTS(DECORATIONS); i++)
        if (DECORATIONS[i].kind == kind) {
            *name = DECORATIONS[i].name;
            return DECORATIONS[i].use;
        }
    *name = NULL;
    return USE_NONE;
}

void decorations_screen(Shader *shader, const SpirvInstruction *target) {
    for (uint32_t i = 0; i < target->annotations.count; i++) {
        Decoration one;
        const char *name;
        if (!as_decoration(target->annotations.items[i], &one))
            continue;
        if (one.kind == SpvDecorationRelaxedPrecision)
            writer_assume(shader->writer, "RelaxedPrecision loses nothing where a value is only "
                                          "stored, copied or compared");
        if (one.kind == SpvDecorationNonUniform)
            writer_assume(shader->writer, "NonUniform is kept where it is needed");
        if (use_of(one.kind, &name) != USE_NONE)
            continue;
        shader->writer->origin = operation_of_instruction(target->annotations.items[i]);
        writer_refuse(shader->writer, "the decoration %s",
                      name ? name : arena_printf(shader->arena, "%u", one.kind));
    }
}

static int in_order(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char *texts_in_order(Arena *arena, const char *start, TextList texts) {
    if (texts.count)
        qsort(texts.items, texts.count, sizeof *texts.items, in_order);
    g_autoptr(GString) out = g_string_new(start);
    for (uint32_t i = 0; i < texts.count; i++)
        if (!i || strcmp(texts.items[i - 1], texts.items[i]) != 0)
            g_string_append_printf(out, " %s", texts.items[i]);
    return arena_strndup(arena, out->str, out->len);
}

static bool says_the_default(Decoration one) {
    return (one.kind == SpvDecorationComponent || one.kind == SpvDecorationIndex) && !*one.words;
}

static void add_bindings(Arena *arena, const SpirvInstruction *target, TextList *texts) {
    for (uint32_t i = 0; i < target->annotations.count; i++) {
        Decoration one;
        const char *text;
        if (!as_decoration(target->annotations.items[i], &one) ||
            use_of(one.kind, &text) != USE_BINDS || says_the_default(one))
            continue;
        if (one.member != NO_MEMBER)
            text = arena_printf(arena, "%u:%s", (uint32_t)one.member, text);
        LIST_PUSH(arena, *texts, one.count ? arena_printf(arena, "%s %u", text, *one.words) : text);
    }
}

const char *decorations_of_binding(Shader *shader, const char *start,
                                   const SpirvInstruction *variable, const ShaderType *type) {
    while (type_is_array(type))
        type = type->members.items[0];
    TextList texts = {0};
    add_bindings(shader->arena, variable, &texts);
    add_bindings(shader->arena, type->syntax, &texts);
    return texts_in_order(shader->arena, start, texts);
}

const char *given_name(Arena *arena, const SpirvInstruction *target, int64_t member) {
    for (uint32_t i = 0; i < target->annotations.count; i++) {
        const SpirvInstruction *name = target->annotations.items[i];
        if (member == NO_MEMBER ? name->opcode == SpvOpName
                                : name->opcode == SpvOpMemberName && name->words[1] == member) {
            g_autofree char *text =
                g_utf8_make_valid(spirv_string(arena, name, member == NO_MEMBER ? 1 : 2), -1);
            for (char *at = text; *at; at++)
                *at = g_ascii_iscntrl(*at) ? '?' : *at;
            return arena_strndup(arena, text, strlen(text));
        }
    }
    return NULL;
}

const char *name_to_show(Arena *arena, const SpirvInstruction *target) {
    const char *name = given_name(arena, target, NO_MEMBER);
    return name ? name : arena_printf(arena, "%%%s", target->name);
}
