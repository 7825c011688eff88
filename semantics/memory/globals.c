#include "semantics/memory/globals.h"

#include "ir/compare.h"
#include "semantics/memory/pointer.h"

#include <string.h>

static bool has_final_contents(const Global *global) {
    Linkage linkage = global->linkage;
    bool replaceable =
        linkage == LINKAGE_WEAK || linkage == LINKAGE_LINKONCE || linkage == LINKAGE_COMMON;
    return global->kind == GLOBAL_VARIABLE && global->constant && global->initializer &&
           !replaceable && !global->externally_initialized;
}

static bool has_same_contents(const Global *a, const Global *b) {
    return has_final_contents(a) && has_final_contents(b) &&
           type_same_shape(a->value_type, b->value_type) &&
           compare_constants_equal(a->initializer, b->initializer);
}

static bool is_local_constant(const Global *global) {
    return has_final_contents(global) &&
           (global->linkage == LINKAGE_PRIVATE || global->linkage == LINKAGE_INTERNAL);
}

// A constant that the target rebuilt under another name is the same object, and one that it filled
// differently under the same name is not.
static uint32_t counterpart(const World *world, const Global *global) {
    uint32_t by_contents = 0;
    for (uint32_t i = 0; i < world->globals.count; i++) {
        const GlobalBlock *block = &world->globals.items[i];
        const Global *other = block->of[SIDE_SOURCE];
        if (!other || block->of[SIDE_TARGET])
            continue;
        bool both_constant = has_final_contents(global) && has_final_contents(other);
        if (!strcmp(other->address.name, global->address.name) &&
            (!both_constant || has_same_contents(global, other)))
            return i + 1;
        if (!by_contents && is_local_constant(global) && is_local_constant(other) &&
            has_same_contents(global, other) &&
            !module_find_global(world->target->module, other->address.name))
            by_contents = i + 1;
    }
    return by_contents;
}

static void register_value(World *world, Side side, const Value *value, bool is_called);

static void register_global(World *world, Side side, const Global *global, bool is_called) {
    if (!is_called)
        g_hash_table_add(world->addresses_taken, (void *)global->address.name);
    if (global_block(world, global) || world->globals.count + 1 == FIRST_PRIVATE_BLOCK / 2)
        return;
    const Global *namesake = side == SIDE_TARGET
                                 ? module_find_global(world->source->module, global->address.name)
                                 : NULL;
    if (namesake)
        register_global(world, SIDE_SOURCE, namesake, true);
    if (global_block(world, global))
        return;
    uint32_t block = side == SIDE_TARGET ? counterpart(world, global) : 0;
    if (!block) {
        LIST_PUSH(world->terms->arena, world->globals, (GlobalBlock){{NULL}});
        block = world->globals.count;
    }
    world->globals.items[block - 1].of[side] = global;
    g_hash_table_insert(world->block_of_global, (void *)global, GUINT_TO_POINTER(block));
    if (has_final_contents(global) || global->kind == GLOBAL_ALIAS)
        register_value(world, side, global->initializer, false);
}

static void register_operands(World *world, Side side, const Instruction *instruction) {
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        register_value(world, side, instruction->operands[i], false);
    if (!instruction->call)
        return;
    register_value(world, side, instruction->call->callee, true);
    const Metadata *callees = attachment_find(&instruction->attachments, "callees");
    for (uint32_t i = 0; callees && i < callees->count; i++)
        if (callees->operands[i] && callees->operands[i]->kind == METADATA_VALUE)
            register_value(world, side, callees->operands[i]->value, false);
    for (uint32_t i = 0; i < instruction->call->bundles.count; i++)
        for (uint32_t j = 0; j < instruction->call->bundles.items[i].operands.count; j++)
            register_value(world, side, instruction->call->bundles.items[i].operands.items[j],
                           false);
}

static void register_value(World *world, Side side, const Value *value, bool is_called) {
    if (value->kind == VALUE_GLOBAL && !g_str_has_prefix(value->name, "llvm."))
        register_global(world, side, value->global, is_called);
    else if (value->kind == VALUE_EXPRESSION)
        register_operands(world, side, value->instruction);
    else if (value->kind == VALUE_SPLAT)
        register_value(world, side, value->members[0], false);
    for (uint64_t i = 0; value->kind == VALUE_AGGREGATE && i < value->type->count; i++)
        register_value(world, side, value->members[i], false);
}

void globals_register(World *world) {
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const Function *function = world_function(world, side);
        for (uint32_t i = 0; i < function->blocks.count; i++)
            for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
                register_operands(world, side, function->blocks.items[i]->instructions.items[j]);
    }
}

uint32_t global_block(const World *world, const Global *global) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(world->block_of_global, global));
}

const Global *global_as_seen_by(const World *world, Side side, uint32_t block) {
    if (block == NULL_BLOCK || block > world->globals.count)
        return NULL;
    const GlobalBlock *entry = &world->globals.items[block - 1];
    return entry->of[side] ? entry->of[side] : entry->of[!side];
}

const Global *global_of_block(const World *world, uint32_t block) {
    return global_as_seen_by(world, SIDE_SOURCE, block);
}

const Global *global_contents(const World *world, uint32_t block) {
    const Global *global = global_of_block(world, block);
    return global && has_final_contents(global) ? global : NULL;
}

bool global_is_constant(const World *world, uint32_t block) {
    const Global *global = global_of_block(world, block);
    return global && global->kind == GLOBAL_VARIABLE && global->constant &&
           global_as_seen_by(world, SIDE_TARGET, block)->constant;
}

static uint64_t size_in(const Function *function, const Global *global) {
    const DataLayout *layout = &function->module->layout;
    return global->kind == GLOBAL_VARIABLE && layout_has_size(layout, global->value_type)
               ? layout_alloc_size(layout, global->value_type)
               : 0;
}

// A pass may drop an initialiser that another module has too.
bool global_is_redefined(const World *world, uint32_t block) {
    const Global *old = global_of_block(world, block),
                 *new = global_as_seen_by(world, SIDE_TARGET, block);
    return old != new &&
           (old->thread_local != new->thread_local || (new->align &&new->align < old->align) ||
            size_in(world->source, old) != size_in(world->target, new) ||
            (has_final_contents(old) && new->initializer && !has_final_contents(new)));
}

bool global_address_is_taken(const World *world, const char *name) {
    return g_hash_table_contains(world->addresses_taken, name);
}
