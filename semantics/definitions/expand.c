// Running a definition in the place of a call.
#include "semantics/calls/effects.h"
#include "semantics/control/region.h"
#include "semantics/definitions/definitions.h"
#include "semantics/memory/pointer.h"
#include "semantics/screening.h"
#include "semantics/values/annotations.h"

enum {
    DEEPEST_EXPANSION = 16,
    MOST_ROUNDS = 1024
};

static bool takes_pointers(const Operation *call) {
    for (uint32_t i = 0; i < call->count; i++)
        for (uint32_t lane = 0; lane < call->operands[i].count; lane++)
            if (lane_type(call->types[i], lane)->kind == TYPE_POINTER)
                return true;
    return false;
}

static Term stand_in(Terms *terms, TermRewriter *restore, Term term) {
    Term name = has_readings(terms, term)
                    ? term_variable(terms, term_width(terms, term), MARK_INPUT, "operand.%u", term)
                    : term;
    term_map_put(&restore->done, name, term);
    return name;
}

// An instruction reads an undef operand once, however often its definition uses it. So the body
// runs on names for such operands, which `restore` replaces again. A name must not get into memory.
static Lanes *arguments_of(const Operation *call, TermRewriter *restore) {
    Lanes *arguments = operation_read(call);
    for (uint32_t i = 0; i < call->count && !takes_pointers(call); i++) {
        arguments[i] = lanes_copy(call->encoder->arena, arguments[i]);
        for (uint32_t j = 0; j < arguments[i].count; j++) {
            Lane *lane = &arguments[i].items[j];
            *lane = (Lane){stand_in(call->terms, restore, lane->bits),
                           stand_in(call->terms, restore, lane->poison), NO_TERM};
        }
    }
    return arguments;
}

static Lanes run_body(Encoder *encoder, const Function *body, const Lanes *arguments) {
    encoder->schedule = schedule_build(encoder->arena, body);
    encoder->values = ARENA_ARRAY(encoder->arena, Lanes, body->slot_count);
    encoder->state.carried = ARENA_ARRAY(encoder->arena, Lanes, encoder->schedule->carried.count);
    encoder->options.follower = NULL;
    encoder->options.unroll = 0;
    encoder->options.certain_rounds = MOST_ROUNDS;
    screen_body(encoder, body);
    for (uint32_t i = 0; !encoder_has_failed(encoder) && i < body->parameter_count; i++)
        encoder_define(encoder, body->parameters[i],
                       attributes_apply(encoder, &body->attributes.parameters[i],
                                        body->parameters[i]->type, arguments[i]));
    if (encoder_has_failed(encoder))
        return (Lanes){0};
    RegionExits exits = region_run(encoder, encoder->schedule->root);
    if (exits.cut_off.count)
        encoder_unsupported(encoder, "a loop without a constant bound in @%s",
                            body->global.address.name);
    if (encoder_has_failed(encoder))
        return (Lanes){0};
    const Lanes *result = region_join(encoder, exits.returns, 1, NULL);
    return result ? *result : encoder_poison(encoder, body->global.value_type->element);
}

static void claim_hazards(const Operation *call, uint32_t first, TermRewriter *restore) {
    Encoder *encoder = call->encoder;
    for (uint32_t i = first; i < encoder->behaviour->hazards.count; i++) {
        Hazard *hazard = &encoder->behaviour->hazards.items[i];
        Term condition = term_rewrite(call->terms, restore, hazard->condition);
        hazard->condition = undef_read_alone(encoder->undef, lane_of_bits(condition)).bits;
        hazard->instruction = call->instruction;
    }
}

Lanes definition_apply(const Function *body, const Operation *call) {
    Encoder *encoder = call->encoder;
    const Encoder outer = *encoder;
    Expansion expansion = {body, outer.expansion ? outer.expansion->call : call,
                           outer.expansion ? outer.expansion->depth + 1 : 0};
    if (!type_same_shape(call->instruction->subject_type, body->global.value_type) ||
        body->global.value_type->variadic)
        encoder_unsupported(encoder, "a call whose type is not that of @%s",
                            body->global.address.name);
    if (expansion.depth == DEEPEST_EXPANSION)
        encoder_unsupported(encoder, "the recursion of @%s", body->global.address.name);
    if (encoder_has_failed(encoder))
        return (Lanes){0};
    uint32_t first_hazard = encoder->behaviour->hazards.count;
    TermRewriter restore = {0};
    encoder->expansion = &expansion;
    Lanes result =
        lanes_copy(encoder->arena, run_body(encoder, body, arguments_of(call, &restore)));
    encoder->expansion = outer.expansion;
    encoder->schedule = outer.schedule;
    encoder->values = outer.values;
    encoder->options = outer.options;
    encoder->instruction = outer.instruction;
    encoder->state.guard = outer.state.guard;
    encoder->state.carried = outer.state.carried;
    if (encoder->behaviour->unsupported.construct)
        encoder->behaviour->unsupported.line = call->instruction->position.line;
    for (uint32_t i = 0; restore.done.count && i < result.count; i++)
        result.items[i] = lane_rewrite(call->terms, &restore, result.items[i]);
    claim_hazards(call, first_hazard, &restore);
    term_map_clear(&restore.done);
    return result;
}

Lanes definition_result(Encoder *encoder, const Instruction *ret) {
    return ret->operand_count
               ? attributes_apply(encoder, &encoder->expansion->body->attributes.result,
                                  ret->operands[0]->type, encoder_value(encoder, ret->operands[0]))
               : (Lanes){0};
}

void definition_check_access(Encoder *encoder, Lane pointer, MemoryAccess kind, Term happens) {
    if (!encoder->expansion)
        return;
    Terms *terms = encoder->terms;
    const Operation *call = encoder->expansion->call;
    if (!takes_pointers(call))
        encoder_unsupported(encoder, "an access by a definition that takes no pointer");
    Attributes attributes =
        attributes_in_force(encoder->arena, call->instruction, called_function(call->instruction));
    Permissions permissions = permissions_of(encoder->arena, call->instruction, &attributes);
    Term is_argument = TERM_FALSE, allowed = TERM_FALSE;
    for (uint32_t i = 0; i < call->count; i++) {
        for (uint32_t lane = 0; lane < call->operands[i].count; lane++) {
            if (lane_type(call->types[i], lane)->kind != TYPE_POINTER)
                continue;
            Term same = term_eq(terms, pointer_block(encoder->world, pointer),
                                pointer_block(encoder->world, call->operands[i].items[lane]));
            is_argument = term_or(terms, is_argument, same);
            if (permissions.uses[i] & kind)
                allowed = term_or(terms, allowed, same);
        }
    }
    if (permissions.effects & kind * EFFECT_READS_OTHER)
        allowed = term_implies(terms, is_argument, allowed);
    encoder_hazard(encoder, term_and_not(terms, happens, allowed),
                   "an access that the call's attributes rule out");
}
