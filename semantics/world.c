#include "semantics/world.h"

#include "semantics/calls/effects.h"
#include "semantics/memory/globals.h"
#include "semantics/memory/pointer.h"
#include "semantics/release.h"
#include "semantics/shader/estimates.h"
#include "semantics/shader/regrouping.h"

static bool has_invariant_loads(const Function *function) {
    for (uint32_t i = 0; i < function->blocks.count; i++)
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
            if (attachment_find(&function->blocks.items[i]->instructions.items[j]->attachments,
                                "invariant.load"))
                return true;
    return false;
}

World *world_new(Terms *terms, const Function *source, const Function *target,
                 SemanticsOptions options, uint32_t most_readings, Model *oracle) {
    World *world = ARENA_NEW(terms->arena, World);
    if (source->module->language != LANGUAGE_LLVM)
        options.undef = UNDEF_NONE;
    // MLIR's minnumf and maxnumf may give either zero.
    if (source->module->language == LANGUAGE_MLIR)
        options.llvm_release = RULE_MINNUM_ORDERS_ZEROS - 1;
    *world = (World){.terms = terms,
                     .undef = undef_new(terms, most_readings),
                     .options = options,
                     .source = source,
                     .target = target,
                     .oracle = oracle,
                     .probe_facts = TERM_TRUE,
                     .preferred = TERM_TRUE,
                     .null_is_valid =
                         attribute_find(&source->attributes.function, ATTR_NULL_POINTER_IS_VALID),
                     .block_of_global = g_hash_table_new(NULL, NULL),
                     .addresses_taken = g_hash_table_new(g_str_hash, g_str_equal),
                     .block_cases = g_hash_table_new(NULL, NULL),
                     .some_allocation_fails = TERM_FALSE,
                     .callees = g_hash_table_new(g_str_hash, g_str_equal)};
    world->source_has_invariant_loads = has_invariant_loads(source);
    world->is_shader = source->module->language == LANGUAGE_SPIRV;
    globals_register(world);
    callees_register(world);
    return world;
}

void world_free(World *world) {
    undef_free(world->undef);
    g_clear_pointer(&world->shipped_definitions, module_free);
    g_clear_pointer(&world->estimates, estimates_free);
    g_clear_pointer(&world->regrouping, regrouping_free);
    term_map_clear(&world->hint_of_symbol);
    term_map_clear(&world->place_of_byte);
    term_map_clear(&world->fields);
    term_map_clear(&world->topics);
    g_hash_table_destroy(world->block_of_global);
    g_hash_table_destroy(world->addresses_taken);
    g_hash_table_destroy(world->block_cases);
    g_hash_table_destroy(world->callees);
}

static uint32_t hint_key(const World *world, Term symbol) {
    return term_shape(world->terms, symbol).parameter + 1;
}

void world_set_hint(World *world, Term symbol, InputHint hint) {
    if (hint.kind == INPUT_BITS || term_map_get(&world->hint_of_symbol, hint_key(world, symbol)))
        return;
    LIST_PUSH(world->terms->arena, world->hints, hint);
    term_map_put(&world->hint_of_symbol, hint_key(world, symbol), world->hints.count);
}

InputHint world_hint(const World *world, Term symbol) {
    uint32_t number = term_map_get(&world->hint_of_symbol, hint_key(world, symbol));
    return number ? world->hints.items[number - 1] : (InputHint){.kind = INPUT_BITS};
}

InputHint world_hint_for(const Type *scalar) {
    if (is_ieee_float(scalar))
        return (InputHint){INPUT_FLOAT, float_format_of(scalar)};
    return (InputHint){.kind = scalar->kind == TYPE_POINTER ? INPUT_OFFSET : INPUT_BITS};
}

Term world_input(World *world, Term symbol, InputHint hint) {
    world_set_hint(world, symbol, hint);
    if (!world->oracle)
        return symbol;
    if (term_op(world->terms, symbol) == TERM_VARIABLE)
        return model_get(world->oracle, symbol);
    return model_apply(world->oracle, symbol, term_operand(world->terms, symbol, 0));
}

void world_place_byte(World *world, Term byte, BytePlace place) {
    if (term_map_get(&world->place_of_byte, byte) && !place.of_pointer)
        return;
    LIST_PUSH(world->terms->arena, world->byte_places, place);
    term_map_put(&world->place_of_byte, byte, world->byte_places.count);
}

BytePlace world_byte_place(const World *world, Term byte) {
    if (world->is_shader && world->oracle)
        return world->latest_place;
    uint32_t number = term_map_get(&world->place_of_byte, byte);
    return number ? world->byte_places.items[number - 1] : (BytePlace){0};
}

void world_add_fact(World *world, Term fact) {
    if (fact != TERM_TRUE)
        LIST_PUSH(world->terms->arena, world->facts, undef_settle(world->undef, fact));
}

void world_prefer(World *world, Term condition) {
    world->preferred =
        term_and(world->terms, world->preferred, undef_settle(world->undef, condition));
}

// Only a replay ties what is read through an unknown pointer to the contents of the constant that
// it points to.
Term world_preference(World *world) {
    TermMap seen = {0};
    for (uint32_t i = 0; i < world->blocks_read.count; i++) {
        Term block = world->blocks_read.items[i];
        for (uint32_t id = 1; !term_map_get(&seen, block) && id <= world->globals.count; id++)
            if (global_contents(world, id) || global_is_constant(world, id))
                world_prefer(world, term_ne(world->terms, block, block_constant(world->terms, id)));
        term_map_put(&seen, block, TERM_TRUE);
    }
    term_map_clear(&seen);
    world->blocks_read.count = 0;
    return world->preferred;
}

static Lane numbered_probe(World *world, uint32_t number) {
    Terms *terms = world->terms;
    Term block = term_variable(terms, BLOCK_BITS, MARK_TARGET_READING, "probe.%u.block", number);
    Term offset = term_variable(terms, layout_pointer(&world->source->module->layout, 0).bits,
                                MARK_TARGET_READING, "probe.%u.offset", number);
    world_set_hint(world, block, (InputHint){.kind = INPUT_BLOCK});
    world_set_hint(world, offset, (InputHint){.kind = INPUT_OFFSET});
    return (Lane){offset, TERM_FALSE, provenance_of(terms, block, TAG_NONE)};
}

Lane world_probe(World *world) {
    return numbered_probe(world, 0);
}

Lane world_new_probe(World *world) {
    return numbered_probe(world, ++world->probes);
}
