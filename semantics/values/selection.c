#include "semantics/values/selection.h"

#include "semantics/values/constants.h"
#include "semantics/values/floats.h"

// Under one condition only one arm is read, so the arms may share readings, as those of a phi do.
static const Lanes *read_for_scalar_condition(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Lanes *in = arena_copy(encoder->arena, operation->operands, 3 * sizeof(Lanes));
    for (uint32_t arm = 1; arm < 3; arm++) {
        Use use = {{0}};
        in[0] = use_read(encoder->undef, &use, operation->operands[0]);
        in[arm] = use_read(encoder->undef, &use, in[arm]);
        use_clear(&use);
    }
    return in;
}

Lanes selection_select(const Operation *operation) {
    Terms *terms = operation->terms;
    bool scalar_condition = operation->operands[0].count == 1;
    const Lanes *in =
        scalar_condition ? read_for_scalar_condition(operation) : operation_read(operation);
    Lanes result = lanes_new(operation->encoder->arena, in[1].count);
    for (uint32_t i = 0; i < result.count; i++) {
        Lane condition = in[0].items[scalar_condition ? 0 : i];
        Lane chosen = lane_ite(terms, condition.bits, in[1].items[i], in[2].items[i]);
        result.items[i] = lane_poisoned_if(terms, chosen, condition.poison);
    }
    return floats_pass_through(operation->encoder, operation->instruction, result);
}

Lanes selection_fix_readings(Encoder *encoder, Lanes value) {
    Terms *terms = encoder->terms;
    TermList readings = undef_readings_of(encoder->undef, value);
    TermRewriter fixed = {.marks = MARK_BOUND_READING};
    for (uint32_t i = 0; i < readings.count; i++) {
        TermShape reading = term_shape(terms, readings.items[i]);
        Term choice = encoder_choose(encoder, CHOICE_READING, reading.width, readings.items[i]);
        term_map_put(&fixed.done, readings.items[i],
                     term_ite(terms, reading.operands[0], choice, reading.operands[1]));
    }
    Lanes result = lanes_new(encoder->arena, value.count);
    for (uint32_t i = 0; i < value.count; i++)
        result.items[i] = lane_rewrite(terms, &fixed, value.items[i]);
    term_map_clear(&fixed.done);
    return result;
}

// A replay of a shader follows floats only while they are constants, and the target may pick any.
static Term arbitrary_bits(Encoder *encoder, const Type *scalar, Term key) {
    World *world = encoder->world;
    uint32_t width = encoder_lane_width(encoder, scalar);
    Term choice = encoder_choose(encoder, CHOICE_FREEZE, width, key);
    world_set_hint(world, choice, world_hint_for(scalar));
    if (!world->is_shader || !world->oracle || scalar->kind != TYPE_FLOAT ||
        encoder->options.side == SIDE_SOURCE)
        return choice;
    return world_input(world,
                       term_variable(encoder->terms, width, MARK_INPUT, "shader.undefined.%u.%u",
                                     width, encoder->behaviour->choices.count),
                       world_hint_for(scalar));
}

Lanes selection_freeze(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Lanes value = operation_read(operation)[0], result = selection_fix_readings(encoder, value);
    for (uint32_t i = 0; i < value.count; i++) {
        Lane *lane = &result.items[i];
        Term poison = lane->poison;
        if (poison == TERM_FALSE)
            continue;
        const Type *scalar = lane_type(operation->type, i);
        Lane arbitrary = constant_zero_lane(encoder, scalar);
        arbitrary.bits = arbitrary_bits(encoder, scalar, value.items[i].bits);
        lane->poison = TERM_FALSE;
        *lane = lane_ite(operation->terms, poison, arbitrary, *lane);
        encoder_note_outcome(encoder, lane->bits);
    }
    return result;
}
