#include "semantics/calls/opaque.h"

#include <string.h>

enum {
    DEEPEST_METADATA = 4
};

bool call_is_assembly(const Instruction *call) {
    const Value *callee = call->call->callee;
    return callee->kind == VALUE_OTHER && g_str_has_prefix(callee->spelling, "asm");
}

bool assembly_has(const Instruction *call, const char *keyword) {
    const char *text = call->call->callee->spelling;
    return g_strstr_len(text, (gssize)strcspn(text, "\""), keyword);
}

bool intrinsic_is_no_call(const char *name) {
    static const char *const PREFIXES[] = {"llvm.coro.",
                                           "llvm.eh.",
                                           "llvm.seh.",
                                           "llvm.localescape",
                                           "llvm.localrecover",
                                           "llvm.gc",
                                           "llvm.experimental.gc.",
                                           "llvm.experimental.convergence.",
                                           "llvm.call.preallocated.",
                                           "llvm.icall.branch.funnel",
                                           "llvm.callbr."};
    for (size_t i = 0; i < G_N_ELEMENTS(PREFIXES); i++)
        if (g_str_has_prefix(name, PREFIXES[i]))
            return true;
    return false;
}

static bool append_metadata(GString *name, const Metadata *node, unsigned depth) {
    if (node && node->kind == METADATA_STRING) {
        g_string_append_printf(name, " !%u\"%s\"", node->length, node->text);
        return strlen(node->text) == node->length;
    }
    if (!node || node->kind != METADATA_TUPLE || node->distinct || depth == DEEPEST_METADATA)
        return false;
    g_string_append(name, " !{");
    for (uint32_t i = 0; i < node->count; i++)
        if (!append_metadata(name, node->operands[i], depth + 1))
            return false;
    g_string_append_c(name, '}');
    return true;
}

const char *opaque_name(Arena *arena, const Instruction *call) {
    const Value *callee = call->call->callee;
    g_autoptr(GString) name =
        g_string_new(call_is_assembly(call) ? callee->spelling : callee->name);
    for (uint32_t i = 0; i < call->operand_count; i++)
        if (call->operands[i]->type->kind == TYPE_METADATA &&
            (call->operands[i]->kind != VALUE_METADATA ||
             !append_metadata(name, call->operands[i]->metadata, 0)))
            return NULL;
    return arena_printf(arena, "%s", name->str);
}
