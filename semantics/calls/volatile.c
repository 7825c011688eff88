// A volatile access to the function's own stack acts on memory as any other does, and is an event
// too. Its address tells no one anything, so the event has only its length and what it stores.
#include "semantics/calls/call.h"
#include "semantics/memory/blocks.h"

static const Type *integer_like(Encoder *encoder, Term bits) {
    Type *type = ARENA_NEW(encoder->arena, Type);
    *type = (Type){.kind = TYPE_INTEGER, .bits = term_width(encoder->terms, bits)};
    return type;
}

void call_volatile_access(const Operation *operation, Span span, const Lanes *stored) {
    static const Type NOTHING = {.kind = TYPE_VOID};
    Encoder *encoder = operation->encoder;
    if (block_is_of_kind(encoder, pointer_block(encoder->world, span.pointer), LOCAL_STACK) !=
        TERM_TRUE) {
        encoder_unsupported(encoder, "a volatile access outside the function's stack");
        return;
    }
    CallSite *call = call_standing_in(operation, stored ? "(volatile store)" : "(volatile load)");
    call->result_type = &NOTHING;
    if (encoder->options.side == SIDE_TARGET &&
        effects_newly_ruled_out(encoder->world) & EFFECT_SYNCHRONISES)
        encoder_suspect(encoder, TERM_TRUE, "whether a volatile access synchronises");
    // SROA splits and retypes those of a temporary.
    call->is_uncertain = true;
    call->argument_count = 1 + (stored ? stored->count : 0);
    call->types = ARENA_ARRAY(encoder->arena, const Type *, call->argument_count);
    call->arguments = ARENA_ARRAY(encoder->arena, Lanes, call->argument_count);
    for (uint32_t i = 0; i < call->argument_count; i++) {
        Lane lane = i ? stored->items[i - 1] : lane_of_bits(span.length);
        call->arguments[i] = lanes_of_one(encoder->arena, (Lane){lane.bits, lane.poison, NO_TERM});
        call->types[i] = integer_like(encoder, lane.bits);
    }
    call_run(call, permissions_alike(encoder->arena, EFFECT_USES_STACK, 0, call->argument_count));
}
