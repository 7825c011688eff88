#include "ir/module.h"

#include <string.h>

Module *module_new(const char *path) {
    Arena *arena = arena_new();
    Module *module = ARENA_NEW(arena, Module);
    module->arena = arena;
    module->path = arena_strndup(arena, path, strlen(path));
    module->text = "";
    module->globals_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    layout_parse(&module->layout, arena, "");
    return module;
}

void module_add_global(Module *module, Global *global) {
    global->index = module->globals.count;
    LIST_PUSH(module->arena, module->globals, global);
    if (!module_find_global(module, global->address.name))
        g_hash_table_insert(module->globals_by_name, (char *)global->address.name, global);
}

void module_free(Module *module) {
    if (!module)
        return;
    g_hash_table_unref(module->globals_by_name);
    arena_free(module->arena);
}

const Global *module_find_global(const Module *module, const char *name) {
    return g_hash_table_lookup(module->globals_by_name, name);
}

const char *linkage_spelling(Linkage linkage) {
    static const char *const spellings[] = {
        [LINKAGE_EXTERNAL] = "external",
        [LINKAGE_PRIVATE] = "private",
        [LINKAGE_INTERNAL] = "internal",
        [LINKAGE_AVAILABLE_EXTERNALLY] = "available_externally",
        [LINKAGE_LINKONCE] = "linkonce",
        [LINKAGE_LINKONCE_ODR] = "linkonce_odr",
        [LINKAGE_WEAK] = "weak",
        [LINKAGE_WEAK_ODR] = "weak_odr",
        [LINKAGE_COMMON] = "common",
        [LINKAGE_APPENDING] = "appending",
        [LINKAGE_EXTERN_WEAK] = "extern_weak",
    };
    return spellings[linkage];
}

const char *ordering_spelling(Ordering ordering) {
    static const char *const spellings[] = {
        [ORDER_NONE] = "",
        [ORDER_UNORDERED] = "unordered",
        [ORDER_MONOTONIC] = "monotonic",
        [ORDER_ACQUIRE] = "acquire",
        [ORDER_RELEASE] = "release",
        [ORDER_ACQ_REL] = "acq_rel",
        [ORDER_SEQ_CST] = "seq_cst",
    };
    return spellings[ordering];
}

bool instruction_is_debug_call(const Instruction *instruction) {
    static const char *const names[] = {"llvm.dbg.value", "llvm.dbg.declare", "llvm.dbg.assign",
                                        "llvm.dbg.label", "llvm.dbg.addr"};
    if (instruction->opcode != OP_CALL || instruction->call->callee->kind != VALUE_GLOBAL ||
        instruction->result.type->kind != TYPE_VOID)
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (strcmp(instruction->call->callee->name, names[i]) == 0)
            return true;
    return false;
}

bool value_as_field_index(const Value *index, uint64_t *field) {
    const Type *lane = type_scalar(index->type);
    if (lane->kind != TYPE_INTEGER || lane->bits != 32)
        return false;
    switch (index->kind) {
    case VALUE_BITS:
        *field = index->words[0];
        return true;
    case VALUE_ZERO:
        *field = 0;
        return true;
    case VALUE_SPLAT:
        return value_as_field_index(index->members[0], field);
    case VALUE_AGGREGATE:
        for (uint64_t i = 0; i < index->type->count; i++)
            if (index->members[i]->kind != VALUE_BITS ||
                index->members[i]->words[0] != index->members[0]->words[0])
                return false;
        return value_as_field_index(index->members[0], field);
    default:
        return false;
    }
}

static const Type *addressed_type(const Instruction *gep) {
    const Type *type = gep->subject_type;
    for (uint32_t i = 2; i < gep->operand_count; i++) {
        uint64_t field = 0;
        if (type->kind == TYPE_STRUCT
                ? !value_as_field_index(gep->operands[i], &field) || field >= type->count
                : type->kind != TYPE_ARRAY && type->kind != TYPE_VECTOR)
            return NULL;
        type = type_member(type, field);
    }
    return type;
}

const Type *instruction_indexed_type(const Instruction *instruction) {
    if (instruction->opcode == OP_GETELEMENTPTR)
        return addressed_type(instruction);
    const Type *type = instruction->operands[0]->type;
    for (uint32_t i = 0; i < instruction->index_count; i++) {
        if ((type->kind != TYPE_STRUCT && type->kind != TYPE_ARRAY) ||
            instruction->indices[i] >= type->count)
            return NULL;
        type = type_member(type, instruction->indices[i]);
    }
    return type;
}

const Metadata *module_find_flag(const Module *module, const char *name) {
    for (uint32_t i = 0; i < module->named_metadata.count; i++) {
        const NamedMetadata *named = &module->named_metadata.items[i];
        for (uint32_t j = 0; !g_strcmp0(named->name, "llvm.module.flags") && j < named->nodes.count;
             j++) {
            const Metadata *flag = named->nodes.items[j];
            if (flag->count == 3 && flag->operands[1] && !g_strcmp0(flag->operands[1]->text, name))
                return flag->operands[2];
        }
    }
    return NULL;
}
