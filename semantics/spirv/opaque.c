// Instructions whose results are unknown functions of their operands, or come from an unknown call.
#include "semantics/spirv/pointers.h"

enum {
    OPERANDS_OF_MEMORY_MODEL =
        SpvImageOperandsMakeTexelAvailableMask | SpvImageOperandsMakeTexelVisibleMask |
        SpvImageOperandsNonPrivateTexelMask | SpvImageOperandsVolatileTexelMask
};

void question_add(Translation *own, Question *question, const ShaderType *type,
                  const char *scalar) {
    LIST_PUSH(own->arena, question->types, type);
    LIST_PUSH(own->arena, question->scalars, scalar);
}

void question_add_operands(Translation *own, Question *question, uint32_t first) {
    for (uint32_t i = first; i < word_count(own); i++) {
        uint32_t word = word_at(own, i);
        if (!own->syntax->is_id[own->first + i]) {
            if (question->is_of_image && word & OPERANDS_OF_MEMORY_MODEL)
                writer_refuse(own->writer, "%s that is volatile or follows Vulkan's memory model",
                              own->syntax->spelling);
            // A constant offset is an offset.
            if (question->is_of_image && word & SpvImageOperandsConstOffsetMask)
                word ^= SpvImageOperandsConstOffsetMask | SpvImageOperandsOffsetMask;
            question->name = arena_printf(own->arena, "%s %u", question->name, word);
            continue;
        }
        Operand value = settled_at(own, i);
        question->name = arena_printf(own->arena, "%s %s", question->name, value.type->text);
        for (uint64_t j = 0; j < value.type->scalars; j++)
            question_add(own, question, scalar_type(value.type, j), value.scalars[j]);
    }
}

// An offset has no type of SPIR-V's.
static const char *core_of(const ShaderType *type) {
    return type ? type->core : "i64";
}

static const char *listed(Arena *arena, Question question, bool with_scalars) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (uint32_t i = 0; i < question.types.count; i++)
        g_string_append_printf(text, "%s%s %s", i ? ", " : "", core_of(question.types.items[i]),
                               with_scalars ? question.scalars.items[i] : "");
    return arena_strndup(arena, text->str, text->len);
}

const char *question_operands(Arena *arena, Question question) {
    return listed(arena, question, true);
}

const char *question_answer(Translation *own, Question question, const char *kind,
                            const ShaderType *type) {
    return spell(own, LINE_PURE, "call %s @\"llvm.shader.%s.%s %s (%s)\"(%s)", type->core, kind,
                 type->text, question.name, listed(own->arena, question, false),
                 question_operands(own->arena, question));
}

void question_give_answers(Translation *own, Question question, const char *kind) {
    const char *name = question.name;
    for (uint64_t i = 0; i < own->type->scalars; i++) {
        question.name = arena_printf(own->arena, "%s #%u", name, (uint32_t)i);
        give_in_precision(own, i, question_answer(own, question, kind, scalar_type(own->type, i)));
    }
}

void question_call(Translation *own, Question question, CallKind kind) {
    static const char *const MEMORIES[] = {[CALL_READS] = "inaccessiblemem: read",
                                           [CALL_IS_EVENT] = "inaccessiblemem: readwrite",
                                           [CALL_SYNCHRONISES] = "readwrite"};
    Arena *arena = own->arena;
    for (uint32_t i = 0; i < question.types.count; i++)
        if (question.types.items[i])
            question.scalars.items[i] = spell_float_hook(own, "observed", question.types.items[i],
                                                         question.scalars.items[i]);
    uint64_t lanes = own->type ? own->type->scalars : 0;
    Question results = {0};
    for (uint64_t i = 0; i < lanes; i++)
        question_add(own, &results, scalar_type(own->type, i), NULL);
    const char *type = lanes ? listed(arena, results, false) : "void";
    type = lanes > 1 ? arena_printf(arena, "{ %s}", type) : type;
    const char *callee = arena_printf(arena, "%s @\"%s%s%s%s\"", type, question.name,
                                      lanes ? " to " : " ", lanes ? own->type->text : "",
                                      kind == CALL_SYNCHRONISES ? ", synchronising" : "");
    if (g_hash_table_add(own->shader->declared, (void *)callee))
        writer_declare(own->writer, operation_of_instruction(own->syntax),
                       arena_printf(arena,
                                    "declare %s%s(%s) nounwind willreturn nofree nosync memory(%s)",
                                    lanes ? "noundef " : "", callee, listed(arena, question, false),
                                    MEMORIES[kind]));
    const char *call =
        arena_printf(arena, "call %s(%s)", callee, question_operands(arena, question));
    if (!lanes) {
        spell_effect(own, "%s", call);
        return;
    }
    const char *all = spell(own, kind == CALL_READS ? LINE_PURE : LINE_ACTS, "%s", call);
    for (uint64_t i = 0; i < lanes; i++)
        give_in_precision(
            own, i,
            lanes > 1 ? spell(own, LINE_PURE, "extractvalue %s %s, %u", type, all, (uint32_t)i)
                      : all);
}

Question question_new(Translation *own) {
    const SpirvInstruction *syntax = own->syntax;
    return (Question){.name = own->first ? arena_printf(own->arena, "%s %u", syntax->spelling,
                                                        syntax->words[own->first - 1])
                                         : syntax->spelling};
}

Question question_of_operands(Translation *own) {
    Question question = question_new(own);
    question_add_operands(own, &question, 0);
    return question;
}

void translate_opaque(Translation *own) {
    question_give_answers(own, question_of_operands(own), own->core);
}

void translate_opaque_lanes(Translation *own) {
    Operand operands[] = {settled_at(own, 0),
                          word_count(own) > 1 ? settled_at(own, 1) : (Operand){0}};
    for (uint64_t lane = 0; lane < own->type->scalars; lane++) {
        Question question = question_new(own);
        for (size_t i = 0; i < G_N_ELEMENTS(operands) && operands[i].type; i++)
            question_add(own, &question, scalar_type_in(own, operands[i].type, lane),
                         operands[i].scalars[lane]);
        give_in_precision(own, lane,
                          question_answer(own, question, own->core, scalar_type(own->type, lane)));
    }
}

// The exponents are the struct's second member, or go where the second operand points.
void translate_frexp(Translation *own) {
    Operand number = settled_at(own, 0);
    const Pointer *pointer = word_count(own) > 1 ? pointer_at(own, 1) : NULL;
    const ShaderType *type = pointer ? pointer->place.type : member_of(own->shader, own->type, 1);
    Operand exponents = {type, scalars_new(own->shader, type), NULL};
    for (uint64_t lane = 0; lane < type->scalars; lane++) {
        const ShaderType *given = scalar_type_in(own, number.type, lane);
        Question question = {.name = "significand"};
        question_add(own, &question, given, number.scalars[lane]);
        give_in_precision(own, lane, question_answer(own, question, own->core, given));
        question.name = "exponent";
        exponents.scalars[lane] =
            question_answer(own, question, own->core, scalar_type(type, lane));
        if (!pointer)
            give_computed(own, type->scalars + lane, exponents.scalars[lane]);
    }
    if (pointer)
        pointer_store(own, pointer, exponents);
}
