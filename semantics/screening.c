#include "semantics/screening.h"

#include "semantics/values/intrinsics.h"

#include <string.h>

// Every attribute that the reader knows has a meaning here, or none for the optimiser's
// correctness, except for these.
static bool lacks_semantics(AttributeKind kind) {
    switch (kind) {
    case ATTR_UNKNOWN:
    case ATTR_INALLOCA:
    case ATTR_PREALLOCATED:
    case ATTR_SWIFTERROR:
    case ATTR_NAKED:
    case ATTR_RETURNS_TWICE:
    case ATTR_PRESPLITCOROUTINE:
    case ATTR_STRICTFP:
        return true;
    default:
        return false;
    }
}

static void screen_set(Encoder *encoder, const AttributeSet *set) {
    for (uint32_t i = 0; i < set->count; i++)
        if (lacks_semantics(set->items[i]->kind))
            encoder_unsupported(encoder, "attribute %s", set->items[i]->spelling);
}

static void screen_attributes(Encoder *encoder, const Attributes *attributes, uint32_t count) {
    screen_set(encoder, &attributes->function);
    screen_set(encoder, &attributes->result);
    for (uint32_t i = 0; i < count; i++)
        screen_set(encoder, &attributes->parameters[i]);
}

static bool has_semantics_or_is_a_hint(const char *attachment) {
    static const char *const NAMES[] = {
        // These are modelled.
        "range", "noundef", "fpmath", "nonnull", "align", "dereferenceable",
        "dereferenceable_or_null", "invariant.load", "tbaa", "tbaa.struct", "alias.scope",
        "noalias",
        // These are hints: the program means the same without them.
        "dbg", "prof", "unpredictable", "annotation", "srcloc", "nosanitize", "nontemporal",
        "irr_loop", "make.implicit", "pcsections", "DIAssignID", "heapallocsite", "memprof",
        "callsite", "llvm.loop", "llvm.access.group", NULL};
    return g_strv_contains(NAMES, attachment);
}

static void screen_call(Encoder *encoder, const Instruction *instruction) {
    const Call *call = instruction->call;
    screen_attributes(encoder, &call->attributes, instruction->operand_count);
    const Function *callee =
        call->callee->kind == VALUE_GLOBAL ? call->callee->global->function : NULL;
    if (!callee)
        return;
    screen_attributes(encoder, &callee->attributes, callee->parameter_count);
    if (g_str_has_prefix(call->callee->name, "llvm.") && !intrinsic_find(call->callee->name))
        encoder_unsupported(encoder, "intrinsic @%s", call->callee->name);
}

static void screen_instruction(Encoder *encoder, const Instruction *instruction) {
    encoder->instruction = instruction;
    if (instruction_is_debug_call(instruction))
        return;
    if (instruction->opcode == OP_UNKNOWN)
        encoder_unsupported(encoder, "instruction `%.*s`", (int)instruction->text_length,
                            instruction->text);
    if (instruction->unknown)
        encoder_unsupported(encoder, "`%s`", instruction->unknown);
    for (uint32_t i = 0; i < instruction->attachments.count; i++)
        if (!has_semantics_or_is_a_hint(instruction->attachments.items[i].name))
            encoder_unsupported(encoder, "metadata !%s", instruction->attachments.items[i].name);
    if (instruction->call)
        screen_call(encoder, instruction);
}

void screen_function(Encoder *encoder) {
    const Function *function = encoder->function;
    screen_attributes(encoder, &function->attributes, function->parameter_count);
    if (function->prologue)
        encoder_unsupported(encoder, "prologue data");
    encoder_accepts_type(encoder, function->global.value_type->element);
    for (uint32_t i = 0; i < function->parameter_count; i++)
        encoder_accepts_type(encoder, function->parameters[i]->type);
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        const Block *block = function->blocks.items[i];
        for (uint32_t j = 0; j < block->instructions.count; j++)
            screen_instruction(encoder, block->instructions.items[j]);
    }
    encoder->instruction = NULL;
}
