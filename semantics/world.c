#include "semantics/world.h"

World *world_new(Terms *terms, const Function *source, const Function *target,
                 SemanticsOptions options, uint32_t most_readings, Model *oracle) {
    World *world = ARENA_NEW(terms->arena, World);
    *world = (World){.terms = terms,
                     .undef = undef_new(terms, most_readings),
                     .options = options,
                     .source = source,
                     .target = target,
                     .oracle = oracle};
    return world;
}

void world_free(World *world) {
    undef_free(world->undef);
    term_map_clear(&world->hint_of_symbol);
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
    return (InputHint){.kind = INPUT_BITS};
}

Term world_input(World *world, Term symbol, InputHint hint) {
    world_set_hint(world, symbol, hint);
    if (!world->oracle)
        return symbol;
    if (term_op(world->terms, symbol) == TERM_VARIABLE)
        return model_get(world->oracle, symbol);
    return model_apply(world->oracle, symbol, term_operand(world->terms, symbol, 0));
}

void world_add_fact(World *world, Term fact) {
    if (fact != TERM_TRUE)
        LIST_PUSH(world->terms->arena, world->facts, fact);
}
