#include "semantics/function.h"

#include "semantics/calls/library.h"
#include "semantics/calls/views.h"
#include "semantics/control/region.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/escape.h"
#include "semantics/memory/promises.h"
#include "semantics/parameters.h"
#include "semantics/screening.h"
#include "semantics/values/annotations.h"

// The reference does not say what a false `returned` means. Poison is the least that lets a caller
// use the argument in place of the result.
static Lanes enforce_returned(Encoder *encoder, const Type *type, Lanes result, Lanes argument) {
    Terms *terms = encoder->terms;
    Undef *undef = encoder->undef;
    result = lanes_copy(encoder->arena, result);
    for (uint32_t i = 0; i < result.count; i++) {
        Lane promised = undef_settle_lane(undef, argument.items[i]);
        Term anything = term_or(terms, promised.poison, undef_taint(undef, argument.items[i].bits));
        ViewKind kind = view_kind_of(lane_type(type, i));
        Term differs =
            term_not(terms, view_stands_for(terms, kind, view_of(encoder, kind, promised),
                                            view_of(encoder, kind, result.items[i])));
        if (result.items[i].bits != argument.items[i].bits ||
            result.items[i].provenance != argument.items[i].provenance)
            result.items[i] =
                lane_poisoned_if(terms, result.items[i], term_and_not(terms, differs, anything));
    }
    return result;
}

static Lanes returned_value(Encoder *encoder, const Instruction *ret) {
    const Function *function = encoder->function;
    const Type *type = ret->operands[0]->type;
    Lanes result = encoder_value(encoder, ret->operands[0]);
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        if (!attribute_find(&function->attributes.parameters[i], ATTR_RETURNED))
            continue;
        if (type_same_shape(type, function->parameters[i]->type))
            result = enforce_returned(encoder, type, result, encoder->world->arguments[i]);
        else
            encoder_unsupported(encoder, "`returned` on a parameter of another type");
    }
    return attributes_apply(encoder, &function->attributes.result, type, result);
}

Lanes function_leave(Encoder *encoder, const Instruction *ret) {
    Terms *terms = encoder->terms;
    if (attribute_find(&encoder->function->attributes.function, ATTR_NORETURN))
        encoder_hazard(encoder, TERM_TRUE, "returning from a `noreturn` function");
    Lanes result = ret->operand_count ? returned_value(encoder, ret) : (Lanes){0};
    for (uint32_t i = 0; i < result.count; i++) {
        Lane lane = result.items[i];
        bool is_pointer = lane_type(ret->operands[0]->type, i)->kind == TYPE_POINTER;
        if (is_pointer)
            encoder_hazard(encoder,
                           term_and_not(terms,
                                        promises_forbid_capture(encoder, lane, CAPTURE_ALL, true),
                                        lane.poison),
                           "returning a pointer that the function promised not to capture");
        escape_value(encoder, lane, is_pointer, TERM_TRUE, TERM_TRUE, "result");
    }
    promises_keep_on_return(encoder);
    escape_through_memory(encoder, NULL);
    return result;
}

static void run_body(Encoder *encoder) {
    Behaviour *behaviour = encoder->behaviour;
    if (library_may_annotate(encoder->world, encoder->function->global.address.name))
        encoder->doubt = "what the optimiser knows of a function of this name";
    encoder->state.memory = memory_new(encoder);
    parameters_define(encoder);
    encoder->entry_memory = memory_snapshot(encoder);
    RegionExits exits = region_run(encoder, encoder->schedule->root);
    if (encoder_has_failed(encoder))
        return;
    for (uint32_t i = 0; i < exits.cut_off.count; i++) {
        encoder->state = exits.cut_off.items[i].state;
        behaviour->cut_off = term_or(encoder->terms, behaviour->cut_off, encoder_reached(encoder));
    }
    const Lanes *result = region_join(encoder, exits.returns, 1, NULL);
    behaviour->memory = memory_snapshot(encoder);
    aliasing_conclude(encoder);
    behaviour->returns = result ? encoder_reached(encoder) : TERM_FALSE;
    behaviour->result =
        result ? *result : encoder_poison(encoder, encoder->function->global.value_type->element);
}

Encoder *function_begin(World *world, const EncodeOptions *options) {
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
        .entry_guard = options->follower && options->partner
                           ? options->partner->encoder->entry_guard
                           : guard_entry(arena),
        .values = ARENA_ARRAY(arena, Lanes, function->slot_count),
        .term_limit = terms_effort(world->terms) + options->most_terms,

    };
    *encoder->behaviour = (Behaviour){.encoder = encoder,
                                      .unwinds = TERM_FALSE,
                                      .cut_off = TERM_FALSE,
                                      .spins = TERM_FALSE,
                                      .legal = TERM_TRUE};
    encoder->state.guard = encoder->entry_guard;
    screen_function(encoder);
    if (!encoder_has_failed(encoder)) {
        encoder->schedule = schedule_build(arena, function);
        encoder->state.carried = ARENA_ARRAY(arena, Lanes, encoder->schedule->carried.count);
    }
    return encoder;
}

const Behaviour *encode_function(World *world, const EncodeOptions *options) {
    Encoder *encoder = function_begin(world, options);
    if (!encoder_has_failed(encoder))
        run_body(encoder);
    if (options->side == SIDE_TARGET)
        world->target_behaviour = encoder->behaviour;
    return encoder->behaviour;
}

void behaviour_free(const Behaviour *behaviour) {
    Encoder *encoder = behaviour->encoder;
    TermMap *maps[] = {&encoder->partner_choices,    &encoder->choices_made,
                       &encoder->fast_expression_of, &encoder->local_of_block,
                       &encoder->local_of_base,      &encoder->base_of_selection,
                       &encoder->lent_tags};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++)
        term_map_clear(maps[i]);
    g_clear_pointer(&encoder->recollections, g_hash_table_destroy);
}
