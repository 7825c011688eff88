// Runs a call to a function whose body is not looked at.
#include "semantics/calls/exceptions.h"
#include "semantics/calls/freedoms.h"
#include "semantics/calls/passing.h"
#include "semantics/memory/blocks.h"
#include "semantics/memory/escape.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/spaces.h"

enum {
    OUTCOME_EFFECTS = EFFECT_UNWINDS | EFFECT_DIVERGES
};

// A `nofree` callee may still have another thread do it (LangRef, "nofree"). Optimisers have not
// always heeded that, so no counterexample rests on it.
static Term may_free(const CallSite *call, Freedoms effects) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    Term itself = freedoms_use(terms, effects, EFFECT_FREES),
         by_others =
             term_and(terms, call->writes_other, freedoms_use(terms, effects, EFFECT_SYNCHRONISES));
    if (encoder->world->oracle)
        return itself;
    if (itself == TERM_FALSE && by_others != TERM_FALSE && !encoder->behaviour->approximation)
        encoder->behaviour->approximation = "what other threads free";
    return term_or(terms, itself, by_others);
}

static Freedoms take_effects(CallSite *call, unsigned allowed) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    unsigned somewhere = allowed | call->callee->effects_allowed;
    unsigned contested = somewhere & (call->callee->effects_forbidden | OUTCOME_EFFECTS);
    // What other threads access is not the function's doing, but LLVM counts a fence as if it were.
    if (call->atomic && call->instruction->opcode != OP_FENCE)
        contested &= EFFECT_SYNCHRONISES;
    Freedoms effects =
        freedoms_of(call, allowed, call->identity ? contested : 0, EFFECT_BITS, "effects");
    call->reads_other = freedoms_use(terms, effects, EFFECT_READS_OTHER);
    call->writes_other = freedoms_use(terms, effects, EFFECT_WRITES_OTHER);
    call->reads_hidden = freedoms_use(terms, effects, EFFECT_READS_HIDDEN);
    call->frees = may_free(call, effects);
    call->uses_stack = freedoms_use(terms, effects, EFFECT_USES_STACK);
    return effects;
}

static bool must_progress(const Function *function) {
    return attribute_find(&function->attributes.function, ATTR_MUSTPROGRESS) ||
           attribute_find(&function->attributes.function, ATTR_WILLRETURN);
}

static void check_effects(CallSite *call, Freedoms effects) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    encoder_hazard(
        encoder,
        freedoms_use_any(terms, effects, EFFECTS_ALL & ~effects.allowed & ~EFFECT_USES_STACK),
        "a callee that does what its attributes rule out");
    encoder_hazard(encoder,
                   freedoms_use_any(terms, effects,
                                    effects.allowed & ~EFFECT_UNWINDS &
                                        ~effects_allowed_within(encoder->function)),
                   "a callee that does what the function's attributes rule out");
    if (encoder->options.side == SIDE_TARGET && effects.allowed &
                                                    effects_newly_ruled_out(encoder->world) &
                                                    effects_allowed_within(encoder->function))
        encoder_suspect(encoder, TERM_TRUE, "whether a callee reads only what the function wrote");
    if (encoder->options.side == SIDE_TARGET && must_progress(encoder->world->target) &&
        !must_progress(encoder->world->source))
        encoder_suspect(encoder, freedoms_use(terms, effects, EFFECT_DIVERGES),
                        "whether a callee that never returns makes progress");
    if (effects.allowed & EFFECT_USES_STACK)
        return;
    CallSite unrestricted = *call;
    unrestricted.uses_stack = TERM_TRUE;
    Term can = TERM_FALSE;
    for (uint32_t i = 0; i < call->memory->locals.count; i++) {
        const Local *local = encoder->behaviour->locals.items[i];
        Term block = block_constant(terms, local->block);
        if (local->exposure && local->kind & (LOCAL_STACK | LOCAL_BYVAL))
            can = term_or(terms, can,
                          term_and(terms, memory_local(call->memory, local).alive,
                                   term_or(terms, call_may_read(&unrestricted, call->memory, block),
                                           call_may_write(&unrestricted, block, NULL))));
    }
    encoder_hazard(encoder,
                   term_and(terms, can, freedoms_use_any(terms, effects, EFFECT_USES_STACK)),
                   "a tail call that accesses the caller's stack");
}

static void change_memory(CallSite *call) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    History step = {.kind = HISTORY_CALL, .call = call};
    bool writes = call->writes_other != TERM_FALSE;
    for (uint32_t i = 0; i < call->pointers.count; i++)
        writes |= call->pointers.items[i].writes != TERM_FALSE;
    if (!writes)
        return;
    Memory *memory = memory_edit(encoder);
    memory->shared = history_append(encoder, memory->shared, step);
    for (uint32_t i = 0; i < memory->locals.count; i++) {
        LocalState *state = &memory->locals.items[i];
        Term block = block_constant(terms, encoder->behaviour->locals.items[i]->block);
        if (!state->history || !encoder->behaviour->locals.items[i]->exposure ||
            call_may_write(call, block, NULL) == TERM_FALSE)
            continue;
        state->history = history_append(encoder, state->history, step);
        state->alive = term_and_not(terms, state->alive, call_frees(call, block));
    }
}

static void take_outcome(CallSite *call, Freedoms effects) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    Term throws = freedoms_use(terms, effects, EFFECT_UNWINDS);
    Term returns =
        term_not(terms, term_or(terms, throws, freedoms_use(terms, effects, EFFECT_DIVERGES)));
    if (attribute_find(&call->attributes.function, ATTR_NORETURN)) {
        encoder_hazard(encoder, returns, "a `noreturn` callee that returns");
        returns = TERM_FALSE;
    }
    exception_raise(call, throws);
    if (returns != TERM_TRUE)
        memory_edit(encoder)->running = term_and(terms, encoder->state.memory->running, returns);
}

// Under `noalias` the result is null or a block that nothing else points to.
static Lane fresh_result(CallSite *call, Term poison) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    Term size = call_input(call, NO_TERM, layout_pointer(encoder->layout, 0).index_bits - 1,
                           INPUT_SIZE, "size");
    Local *local =
        block_allocate(encoder, (Local){.kind = LOCAL_FOREIGN,
                                        .size = term_zext(terms, size, offset_width(encoder)),
                                        .align = 1,
                                        .maker = call,
                                        .can_die = true});
    Lane null = space_null(encoder, call->result_type);
    Term is_null = call_input(call, NO_TERM, 1, INPUT_RARE, "null");
    Term block = term_ite(terms, is_null, pointer_block(encoder->world, null),
                          block_constant(terms, local->block));
    return (Lane){term_ite(terms, is_null, null.bits, offset_constant(encoder, 0)), poison,
                  provenance_of(terms, block, TAG_NONE)};
}

static Lane result_lane(CallSite *call, uint32_t index) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    const Type *scalar = lane_type(call->result_type, index);
    Term place = term_unsigned(terms, 32, index);
    bool is_pointer = scalar->kind == TYPE_POINTER;
    Lane lane = {call_input(call, place, encoder_lane_width(encoder, scalar),
                            is_pointer ? INPUT_OFFSET : INPUT_BITS, "result"),
                 call_input(call, place, 1, INPUT_IS_POISON, "poison"), NO_TERM};
    if (term_op(terms, lane.bits) == TERM_APPLY)
        world_set_hint(encoder->world, lane.bits, world_hint_for(scalar));
    if (call->result_type->kind == TYPE_POINTER && call->callee->source_calls &&
        call->callee->fresh_source_calls == call->callee->source_calls)
        return fresh_result(call, lane.poison);
    for (uint32_t i = 0; !is_pointer && !call->is_event && i < call->pointers.count; i++)
        if (call->pointers.items[i].returns != TERM_FALSE)
            escape_note_disguise(encoder, call->pointers.items[i].pointer, lane.bits);
    Term is_undef = encoder->world->options.undef == UNDEF_ALL
                        ? call_input(call, place, 1, INPUT_IS_UNDEF, "undef")
                        : TERM_FALSE;
    lane.bits = undef_reading(terms, is_undef, lane.bits, index);
    if (!is_pointer)
        return lane;
    Term block =
        call_known_block(call, call_input(call, place, BLOCK_BITS, INPUT_BLOCK, "block"), true);
    block = term_ite(terms, is_undef, block_constant(terms, NULL_BLOCK), block);
    lane.provenance = provenance_of(terms, block, TAG_FROM_CALLEE);
    return space_admit(encoder, scalar, lane);
}

// With poison for an argument the source could make any of the target's calls that it matches, but
// is given the first.
static void distrust_choice_of_match(const CallSite *call) {
    bool has_poison = false;
    for (uint32_t i = 0; i < call->argument_count; i++)
        for (uint32_t lane = 0; lane < call->arguments[i].count; lane++)
            has_poison |= call->arguments[i].items[lane].poison == TERM_TRUE;
    for (uint32_t i = 0; has_poison && i < call->matches.count; i++) {
        const CallSite *other = call->matches.items[i].call;
        if (other->encoder != call->encoder &&
            other->identity != call->matches.items[0].call->identity)
            encoder_distrust(call->encoder, "what a callee does with poison");
    }
}

// What the call may read decides which calls it is the same as, so that is worked out first.
static void identify_pure_call(CallSite *call, Permissions permissions) {
    Encoder *encoder = call->encoder;
    const Memory *before = memory_snapshot(encoder);
    uint32_t hazards = encoder->behaviour->hazards.count, accesses = encoder->accesses.count;
    take_effects(call, permissions.effects | EFFECT_USES_STACK);
    call_pass_arguments(call, permissions);
    escape_through_memory(encoder, call);
    call->memory = memory_snapshot(encoder);
    call_identify(call);
    encoder->state.memory = before;
    encoder->behaviour->hazards.count = hazards;
    encoder->accesses.count = accesses;
    if (encoder->world->oracle)
        distrust_choice_of_match(call);
}

// What the callee may do with a pointer that it finds in memory.
static MemoryAccess indirect_access(const CallSite *call, Permissions permissions) {
    unsigned access = permissions.effects & (EFFECT_READS_OTHER | EFFECT_WRITES_OTHER);
    for (uint32_t i = 0; call->encoder->slots.count && i < call->argument_count; i++)
        access |= permissions.uses[i] & USE_READS;
    return access;
}

static Lanes result_of(CallSite *call) {
    Lanes result = lanes_new(call->encoder->arena, lane_count(call->result_type));
    for (uint32_t i = 0; i < result.count; i++)
        result.items[i] = result_lane(call, i);
    return result;
}

Lanes call_foresee(CallSite *call) {
    call->identity = calls_counted(call->encoder, call->callee->counter);
    call->memory = memory_snapshot(call->encoder);
    return result_of(call);
}

Lanes call_run(CallSite *call, Permissions permissions) {
    Encoder *encoder = call->encoder;
    if (encoder->expansion)
        encoder_unsupported(encoder, "an event in a definition");
    call->writes_blindly = call->callee->writes_blindly ||
                           permissions_write_blindly(permissions, call->argument_count);
    call->accesses_before = encoder->accesses.count;
    MemoryAccess indirect = indirect_access(call, permissions);
    if (indirect)
        promises_screen_lent(encoder, indirect);
    call->occurs = encoder_reached(encoder);
    call->position = calls_counted(encoder, COUNTER_EVENTS);
    call->hidden_state = calls_counted(encoder, COUNTER_HIDDEN_WRITES);
    call->hides_identity = ARENA_ARRAY(encoder->arena, bool, call->argument_count);
    if (call->is_event)
        call->identity = calls_counted(encoder, call->callee->counter);
    else
        identify_pure_call(call, permissions);
    Freedoms effects = take_effects(call, permissions.effects);
    call_pass_arguments(call, permissions);
    escape_through_memory(encoder, call);
    call->memory = memory_snapshot(encoder);
    LIST_PUSH(encoder->arena, encoder->behaviour->calls, call);
    encoder->behaviour->too_large |= encoder->behaviour->calls.count >> CALL_COUNTER_BITS;
    if (call->is_event) {
        calls_count(encoder, call->callee->counter);
        calls_count(encoder, COUNTER_EVENTS);
        if ((permissions.effects | call->callee->effects_allowed) & EFFECT_WRITES_HIDDEN)
            calls_count(encoder, COUNTER_HIDDEN_WRITES);
    }
    check_effects(call, effects);
    change_memory(call);
    take_outcome(call, effects);
    call->result = result_of(call);
    return call->result;
}
