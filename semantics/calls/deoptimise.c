// Deoptimising is an event that finishes the function's work, so the run ends there.
#include "semantics/calls/deoptimise.h"

#include "semantics/calls/call.h"

const char DEOPTIMISATION[] = "(deoptimisation)";

static void leave(const Operation *operation) {
    static const Type NOTHING = {.kind = TYPE_VOID};
    Encoder *encoder = operation->encoder;
    Operation whole = call_with_bundles(operation);
    if (encoder_has_failed(encoder))
        return;
    CallSite *call = call_standing_in(&whole, DEOPTIMISATION);
    call->result_type = &NOTHING;
    call->argument_count -= operation->variant;
    call->types += operation->variant;
    call->arguments += operation->variant;
    call_run(call, permissions_alike(encoder->arena,
                                     EFFECT_READS_OTHER | EFFECT_WRITES_HIDDEN | EFFECT_UNWINDS |
                                         EFFECT_USES_STACK,
                                     USE_READS, call->argument_count));
    // The caller goes on to see its memory, as it does after an exception.
    call->unwinds = TERM_TRUE;
}

// LangRef: a guard deoptimises "if (but not only if) its first argument is false".
static Term guard_fails(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    if (!operation->count || operation->types[0]->kind != TYPE_INTEGER ||
        operation->types[0]->bits != 1) {
        encoder_unsupported(encoder, "a guard without a condition");
        return TERM_FALSE;
    }
    Term holds = encoder_require_defined(encoder, operation->operands[0].items[0],
                                         "a guard on undef or poison")
                     .bits;
    if (holds == TERM_FALSE)
        return TERM_TRUE;
    return term_implies(encoder->terms, holds,
                        encoder_choose(encoder, CHOICE_UNSPECIFIED, 1, holds));
}

Lanes deoptimise(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Term fails = operation->variant ? guard_fails(operation) : TERM_TRUE;
    if (encoder_has_failed(encoder))
        return (Lanes){0};
    const Memory *before = memory_snapshot(encoder);
    memory_edit(encoder)->running = term_and(encoder->terms, before->running, fails);
    leave(operation);
    encoder->state.memory = before;
    memory_edit(encoder)->running = term_and_not(encoder->terms, before->running, fails);
    return encoder_poison(encoder, operation->type);
}
