#include "semantics/screening.h"

#include "semantics/calls/opaque.h"
#include "semantics/memory/spaces.h"
#include "semantics/values/floats.h"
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
        "noalias", "callees",
        // These are hints: the program means the same without them.
        "dbg", "prof", "unpredictable", "annotation", "srcloc", "nosanitize", "nontemporal",
        "alloc_token", "callee_type", "irr_loop", "make.implicit", "pcsections", "DIAssignID",
        "heapallocsite", "memprof", "callsite", "llvm.loop", "llvm.access.group", NULL};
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
    if (intrinsic_is_no_call(call->callee->name) && !intrinsic_find(call->callee->name))
        encoder_unsupported(encoder, "intrinsic @%s", call->callee->name);
}

static bool depends_on_rounding(const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    const Intrinsic *intrinsic =
        instruction->call && instruction->call->callee->kind == VALUE_GLOBAL
            ? intrinsic_find(instruction->call->callee->name)
            : NULL;
    if (intrinsic)
        return intrinsic->signature && strchr(intrinsic->signature, 'F') &&
               intrinsic->on_lanes != floats_abs && intrinsic->on_lanes != floats_copysign &&
               intrinsic->on_lanes != floats_is_class;
    return (opcode >= OP_FADD && opcode <= OP_FREM) || opcode == OP_FCMP ||
           (opcode >= OP_FPTRUNC && opcode <= OP_SITOFP);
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
    if (attribute_find(&encoder->function->attributes.function, ATTR_STRICTFP) &&
        depends_on_rounding(instruction))
        encoder_unsupported(encoder, "unconstrained float arithmetic in a `strictfp` function");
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
    screen_body(encoder, function);
}

void screen_body(Encoder *encoder, const Function *function) {
    const Instruction *current = encoder->instruction;
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        const Block *block = function->blocks.items[i];
        for (uint32_t j = 0; j < block->instructions.count; j++)
            screen_instruction(encoder, block->instructions.items[j]);
    }
    encoder->instruction = current;
}

bool screen_type(const World *world, const Type *type) {
    switch (type->kind) {
    case TYPE_VOID:
    case TYPE_INTEGER:
        return true;
    case TYPE_POINTER:
        return space_has_semantics(world, type->address_space);
    case TYPE_FLOAT:
        return type->float_kind != FLOAT_DOUBLE_DOUBLE;
    case TYPE_VECTOR:
    case TYPE_ARRAY:
        return !type->scalable && screen_type(world, type->element);
    case TYPE_STRUCT:
        for (uint64_t i = 0; i < type->count; i++)
            if (!screen_type(world, type->fields[i]))
                return false;
        return !type->opaque;
    default:
        return false;
    }
}
