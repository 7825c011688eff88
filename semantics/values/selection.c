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

// Each reading is made once.
static void fix_readings(Encoder *encoder, Lanes value, TermRewriter *fixed) {
    Terms *terms = encoder->terms;
    TermList readings = undef_readings_of(encoder->undef, value);
    for (uint32_t i = 0; i < readings.count; i++) {
        TermShape reading = term_shape(terms, readings.items[i]);
        Term choice = encoder_choose(encoder, CHOICE_READING, reading.width, readings.items[i]);
        term_map_put(&fixed->done, readings.items[i],
                     term_ite(terms, reading.operands[0], choice, reading.operands[1]));
    }
}

Lanes selection_freeze(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    Lanes value = operation_read(operation)[0], result = lanes_new(encoder->arena, value.count);
    TermRewriter fixed = {.marks = MARK_BOUND_READING};
    fix_readings(encoder, value, &fixed);
    for (uint32_t i = 0; i < value.count; i++) {
        Lane lane = value.items[i];
        Term poison = term_rewrite(terms, &fixed, lane.poison);
        lane = (Lane){term_rewrite(terms, &fixed, lane.bits), TERM_FALSE,
                      lane.provenance ? term_rewrite(terms, &fixed, lane.provenance) : NO_TERM};
        if (poison != TERM_FALSE) {
            const Type *scalar = lane_type(operation->type, i);
            Lane arbitrary = constant_zero_lane(encoder, scalar);
            arbitrary.bits = encoder_choose(encoder, CHOICE_FREEZE, term_width(terms, lane.bits),
                                            value.items[i].bits);
            world_set_hint(encoder->world, arbitrary.bits, world_hint_for(scalar));
            lane = lane_ite(terms, poison, arbitrary, lane);
            encoder_note_outcome(encoder, lane.bits);
        }
        result.items[i] = lane;
    }
    term_map_clear(&fixed.done);
    return result;
}
