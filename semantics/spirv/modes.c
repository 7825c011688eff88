#include "semantics/spirv/modes.h"

// A constant goes by its value, and a specialisation constant by its number too.
static const char *with_operands(Shader *shader, const char *text,
                                 const SpirvInstruction *instruction, uint32_t first) {
    if (instruction->opcode == SpvOpSpecConstantOp)
        writer_refuse(shader->writer, "an execution mode that is computed");
    for (uint32_t i = first; i < instruction->count; i++)
        text = instruction->is_id[i]
                   ? with_operands(shader, text, definition_of(shader, instruction->words[i]), 0)
                   : arena_printf(shader->arena, "%s %u", text, instruction->words[i]);
    const uint32_t *number = decoration_of(instruction, NO_MEMBER, SpvDecorationSpecId);
    return number ? arena_printf(shader->arena, "%s (SpecId %u)", text, *number) : text;
}

static const char *name_of_mode(Shader *shader, SpvExecutionMode mode) {
#define NAMED(name)                                                                                \
    case SpvExecutionMode##name:                                                                   \
        return #name
    switch (mode) {
        NAMED(OriginUpperLeft);
        NAMED(OriginLowerLeft);
        NAMED(EarlyFragmentTests);
        NAMED(DepthReplacing);
        NAMED(DepthGreater);
        NAMED(DepthLess);
        NAMED(DepthUnchanged);
    case SpvExecutionModeLocalSize:
    case SpvExecutionModeLocalSizeId:
        return "LocalSize";
    case SpvExecutionModeRoundingModeRTZ:
        writer_refuse(shader->writer, "the execution mode RoundingModeRTZ");
    case SpvExecutionModeDenormFlushToZero:
        writer_refuse(shader->writer, "the execution mode DenormFlushToZero");
    default:
        return arena_printf(shader->arena, "mode %u", mode);
    }
#undef NAMED
}

static const char *name_of_stage(Shader *shader) {
    shader->writer->origin = operation_of_instruction(shader->entry);
    switch (shader->entry->words[0]) {
    case SpvExecutionModelVertex:
        return "Vertex";
    case SpvExecutionModelFragment:
        return "Fragment";
    case SpvExecutionModelGLCompute:
        return "GLCompute";
    default:
        writer_refuse(shader->writer, "a stage other than vertex, fragment and compute");
    }
}

// It takes the place of LocalSize.
static const SpirvInstruction *workgroup_size(const Shader *shader) {
    for (uint32_t i = 0; i < shader->file->instructions.count; i++) {
        const SpirvInstruction *constant = shader->file->instructions.items[i];
        const uint32_t *built_in = decoration_of(constant, NO_MEMBER, SpvDecorationBuiltIn);
        if (built_in && *built_in == SpvBuiltInWorkgroupSize && constant->opcode != SpvOpVariable)
            return constant;
    }
    return NULL;
}

const char *modes_of_entry(Shader *shader) {
    const char *stage = name_of_stage(shader);
    const SpirvInstruction *size = workgroup_size(shader);
    TextList modes = {0};
    for (uint32_t i = 0; i < shader->file->instructions.count; i++) {
        const SpirvInstruction *mode = shader->file->instructions.items[i];
        if ((mode->opcode != SpvOpExecutionMode && mode->opcode != SpvOpExecutionModeId) ||
            mode->words[0] != shader->entry->words[1])
            continue;
        shader->writer->origin = operation_of_instruction(mode);
        const char *name = name_of_mode(shader, mode->words[1]);
        shader->keeps_special_floats |=
            mode->words[1] == SpvExecutionModeSignedZeroInfNanPreserve ||
            mode->words[1] == SpvExecutionModeDenormPreserve;
        if (!size || !g_str_equal(name, "LocalSize"))
            LIST_PUSH(shader->arena, modes, with_operands(shader, name, mode, 2));
    }
    if (size && shader->entry->words[0] == SpvExecutionModelGLCompute)
        LIST_PUSH(shader->arena, modes, with_operands(shader, "LocalSize", size, 0));
    return texts_in_order(shader->arena, stage, modes);
}
