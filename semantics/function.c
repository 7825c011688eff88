#include "semantics/function.h"

#include "semantics/control/region.h"
#include "semantics/screening.h"
#include "semantics/values/annotations.h"

static Term argument_flag(World *world, InputKind kind, uint32_t parameter, uint32_t lane) {
    Term flag = term_variable(world->terms, 1, MARK_INPUT, "argument.%u.%u.%s", parameter, lane,
                              kind == INPUT_IS_UNDEF ? "undef" : "poison");
    return world_input(world, flag, (InputHint){.kind = kind});
}

// What the source's own attributes rule out is left out of the domain.
static Lanes make_argument(Encoder *encoder, uint32_t parameter) {
    World *world = encoder->world;
    const Type *type = world->source->parameters[parameter]->type;
    bool defined = attributes_forbid_undef(&world->source->attributes.parameters[parameter]);
    Lanes lanes = lanes_new(encoder->arena, lane_count(type));
    for (uint32_t i = 0; i < lanes.count; i++) {
        const Type *scalar = lane_type(type, i);
        Term bits = term_variable(world->terms, encoder_lane_width(encoder, scalar), MARK_INPUT,
                                  "argument.%u.%u", parameter, i);
        Lane lane = lane_of_bits(world_input(world, bits, world_hint_for(scalar)));
        if (!defined)
            lane.poison = argument_flag(world, INPUT_IS_POISON, parameter, i);
        if (!defined && world->options.undef != UNDEF_NONE)
            lane.bits =
                undef_reading(world->terms, argument_flag(world, INPUT_IS_UNDEF, parameter, i),
                              lane.bits, world->oracle ? i : 0);
        lanes.items[i] = lane;
    }
    return lanes;
}

void function_enter(Encoder *encoder) {
    World *world = encoder->world;
    const Function *function = encoder->function;
    if (!world->arguments) {
        world->arguments = ARENA_ARRAY(encoder->arena, Lanes, function->parameter_count);
        for (uint32_t i = 0; i < function->parameter_count; i++)
            world->arguments[i] = make_argument(encoder, i);
    }
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        const Value *parameter = function->parameters[i];
        encoder_define(encoder, parameter,
                       attributes_apply(encoder, &function->attributes.parameters[i],
                                        parameter->type, world->arguments[i]));
    }
}

// The reference does not say what a false `returned` means. Poison is the least that lets a caller
// use the argument in place of the result.
static Lanes enforce_returned(Encoder *encoder, Lanes result, Lanes argument) {
    Terms *terms = encoder->terms;
    Undef *undef = encoder->undef;
    result = lanes_copy(encoder->arena, result);
    for (uint32_t i = 0; i < result.count; i++) {
        Lane promised = undef_settle_lane(undef, argument.items[i]);
        Term anything = term_or(terms, promised.poison, undef_taint(undef, argument.items[i].bits));
        Term differs = term_ne(terms, result.items[i].bits, promised.bits);
        if (result.items[i].bits != argument.items[i].bits)
            result.items[i] =
                lane_poisoned_if(terms, result.items[i], term_and_not(terms, differs, anything));
    }
    return result;
}

Lanes function_leave(Encoder *encoder, const Instruction *ret) {
    const Function *function = encoder->function;
    if (attribute_find(&function->attributes.function, ATTR_NORETURN))
        encoder_hazard(encoder, TERM_TRUE, "returning from a `noreturn` function");
    if (!ret->operand_count)
        return (Lanes){0};
    const Type *type = ret->operands[0]->type;
    Lanes result = encoder_value(encoder, ret->operands[0]);
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        if (!attribute_find(&function->attributes.parameters[i], ATTR_RETURNED))
            continue;
        if (type_same_shape(type, function->parameters[i]->type))
            result = enforce_returned(encoder, result, encoder->world->arguments[i]);
        else
            encoder_unsupported(encoder, "`returned` on a parameter of another type");
    }
    return attributes_apply(encoder, &function->attributes.result, type, result);
}

static void run_body(Encoder *encoder) {
    Behaviour *behaviour = encoder->behaviour;
    function_enter(encoder);
    RegionExits exits = region_run(encoder, encoder->schedule->root);
    if (encoder_has_failed(encoder))
        return;
    for (uint32_t i = 0; i < exits.cut_off.count; i++) {
        encoder->state = exits.cut_off.items[i].state;
        behaviour->cut_off = term_or(encoder->terms, behaviour->cut_off, encoder_reached(encoder));
    }
    const Lanes *result = region_join(encoder, exits.returns, 1, NULL);
    behaviour->returns = result ? encoder_reached(encoder) : TERM_FALSE;
    behaviour->result =
        result ? *result : encoder_poison(encoder, encoder->function->global.value_type->element);
}

const Behaviour *encode_function(World *world, const EncodeOptions *options) {
    Arena *arena = world->terms->arena;
    const Function *function = options->side == SIDE_SOURCE ? world->source : world->target;
    Encoder *encoder = ARENA_NEW(arena, Encoder);
    *encoder = (Encoder){
        .world = world,
        .terms = world->terms,
        .undef = world->undef,
        .arena = arena,
        .options = *options,
        .function = function,
        .layout = &function->module->layout,
        .behaviour = ARENA_NEW(arena, Behaviour),
        .state = {.guard = guard_entry(arena)},
        .values = ARENA_ARRAY(arena, Lanes, function->slot_count),
        .term_limit = world->terms->count + options->most_terms,

    };
    encoder->behaviour->cut_off = TERM_FALSE;
    screen_function(encoder);
    if (!encoder_has_failed(encoder)) {
        encoder->schedule = schedule_build(arena, function);
        encoder->state.carried = ARENA_ARRAY(arena, Lanes, encoder->schedule->carried.count);
        run_body(encoder);
    }
    term_map_clear(&encoder->partner_choices);
    term_map_clear(&encoder->choices_made);
    term_map_clear(&encoder->fast_expression_of);
    return encoder->behaviour;
}
