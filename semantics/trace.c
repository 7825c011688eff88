#include "semantics/trace.h"

enum {
    MOST_STEPS = 1 << 17
};

static Trace *open_trace(Encoder *encoder) {
    if (!encoder->world->oracle)
        return NULL;
    if (!encoder->trace)
        encoder->trace = ARENA_NEW(encoder->arena, Trace);
    return encoder->trace->is_cut_short ? NULL : encoder->trace;
}

static TracedStep *current_step(Encoder *encoder) {
    Trace *trace = open_trace(encoder);
    return trace && trace->steps.count ? &trace->steps.items[trace->steps.count - 1] : NULL;
}

void trace_begin_step(Encoder *encoder) {
    Trace *trace = open_trace(encoder);
    if (!trace || encoder->expansion)
        return;
    TracedStep step = {.instruction = encoder->instruction,
                       .reached = encoder_reached(encoder),
                       .hazards_before = encoder->behaviour->hazards.count,
                       .calls_before = encoder->behaviour->calls.count};
    trace->is_cut_short = trace->steps.count == MOST_STEPS;
    if (!trace->is_cut_short)
        LIST_PUSH(encoder->arena, trace->steps, step);
}

void trace_result(Encoder *encoder, Lanes result) {
    TracedStep *step = current_step(encoder);
    if (step && !encoder->expansion)
        step->result = result;
}

void trace_access(Encoder *encoder, Span span, Term condition, bool is_write) {
    TracedStep *step = current_step(encoder);
    if (step)
        LIST_PUSH(encoder->arena, step->accesses, ((TracedAccess){span, condition, is_write}));
}

void trace_supply(Encoder *encoder, const CallSite *writer, Read read, Lane bytes) {
    Trace *trace = open_trace(encoder);
    if (trace)
        LIST_PUSH(encoder->arena, trace->supplies,
                  ((Supply){writer, read, bytes, encoder->behaviour->hazards.count}));
}

const Trace *trace_of(const Behaviour *behaviour) {
    static const Trace EMPTY = {0};
    return behaviour->encoder->trace ? behaviour->encoder->trace : &EMPTY;
}
