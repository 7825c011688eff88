// Runs a call to a function whose body is not looked at.
#include "semantics/calls/exceptions.h"
#include "semantics/memory/access.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/escape.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/spaces.h"

enum {
    OUTCOME_EFFECTS = EFFECT_UNWINDS | EFFECT_DIVERGES
};

// A set of things that the callee may do, of which some are inputs.
typedef struct {
    unsigned allowed, are_inputs;
    Term inputs;
} Freedoms;

static Term does(Terms *terms, Freedoms freedoms, unsigned one) {
    if (!(freedoms.allowed & one))
        return TERM_FALSE;
    return freedoms.are_inputs & one
               ? term_bit(terms, freedoms.inputs, (uint32_t)__builtin_ctz(one))
               : TERM_TRUE;
}

static Term does_any(Terms *terms, Freedoms freedoms, unsigned mask) {
    Term any = TERM_FALSE;
    for (unsigned one = 1; one <= mask; one *= 2)
        if (mask & freedoms.are_inputs & one)
            any =
                term_or(terms, any, term_bit(terms, freedoms.inputs, (uint32_t)__builtin_ctz(one)));
    return any;
}

static Freedoms freedoms_of(CallSite *call, unsigned allowed, unsigned are_inputs, uint32_t width,
                            const char *what) {
    return (Freedoms){allowed, are_inputs,
                      are_inputs ? call_input(call, NO_TERM, width, INPUT_RARE, what) : NO_TERM};
}

static void check_own_promises(CallSite *call, Lane pointer, Freedoms uses) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    static const struct {
        PointerUse use;
        unsigned components;
    } CAPTURES[] = {{USE_KEEPS_ADDRESS, CAPTURE_ADDRESS_IS_NULL},
                    {USE_KEEPS_WHOLE_ADDRESS, CAPTURE_ADDRESS},
                    {USE_KEEPS_FOR_READING, CAPTURE_READ_PROVENANCE},
                    {USE_KEEPS_FOR_WRITING, CAPTURE_PROVENANCE}};
    Term broken =
        term_and(terms, does(terms, uses, USE_FREES), promises_forbid_freeing(encoder, pointer));
    for (MemoryAccess kind = ACCESS_READ; kind <= ACCESS_WRITE; kind++)
        if (uses.allowed & kind)
            broken = term_or(
                terms, broken,
                term_and(terms, does(terms, uses, kind), promises_forbid(encoder, pointer, kind)));
    for (size_t i = 0; i < G_N_ELEMENTS(CAPTURES); i++)
        if (uses.allowed & CAPTURES[i].use)
            broken = term_or(
                terms, broken,
                term_and(terms, does(terms, uses, CAPTURES[i].use),
                         promises_forbid_capture(encoder, pointer, CAPTURES[i].components, false)));
    encoder_hazard(encoder, term_and_not(terms, broken, pointer.poison),
                   "a callee that uses a pointer as the function's attributes rule out");
    if (uses.allowed & USE_READS)
        encoder_suspect(
            encoder,
            term_and(terms, does(terms, uses, USE_READS), promises_newly_hide(encoder, pointer)),
            "which bytes a callee reads through its arguments");
}

// The callee gets a copy, and so sees nothing else through this argument.
static void pass_by_value(CallSite *call, Lane pointer, const Type *type) {
    Encoder *encoder = call->encoder;
    uint64_t size =
        layout_has_size(encoder->layout, type) ? layout_alloc_size(encoder->layout, type) : 0;

    Span span =
        access_check(encoder, pointer, offset_constant(encoder, size), 1, ACCESS_READ, TERM_TRUE);
    if (encoder->options.side == SIDE_TARGET)
        encoder_suspect(encoder, promises_hide(encoder, span),
                        "a copy of bytes that were to be written first");
    LIST_PUSH(encoder->arena, call->pointers,
              ((PointerArgument){span.pointer, TERM_FALSE, TERM_FALSE, TERM_FALSE, TERM_FALSE,
                                 TERM_FALSE, size}));
}

static const char *route_of(const CallSite *call, uint32_t argument) {
    return arena_printf(call->encoder->arena, "%u %s", argument, call->callee->name);
}

// The callee's write would be undefined in the source, where it is merely left out.
static void distrust_refined_pointer(const CallSite *call, Lane pointer, uint32_t argument) {
    Encoder *encoder = call->encoder;
    const Behaviour *target = encoder->world->target_behaviour;
    if (!encoder->world->oracle || encoder->options.side != SIDE_SOURCE || !target ||
        pointer.poison != TERM_TRUE || call->writes_other == TERM_TRUE)
        return;
    for (uint32_t i = 0; i < target->hazards.count; i++)
        if (target->hazards.items[i].condition == TERM_TRUE)
            return;
    for (uint32_t i = 0; i < target->calls.count; i++) {
        const CallSite *other = target->calls.items[i];
        if (other->callee == call->callee && other->position == call->position &&
            argument < other->argument_count && other->arguments[argument].count &&
            other->arguments[argument].items[0].poison != TERM_TRUE)
            encoder_distrust(encoder, "whether a callee writes through a pointer that was poison");
    }
}

static void pass_pointer(CallSite *call, Lane lane, Freedoms uses, uint32_t argument) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    Lane pointer = undef_settle_lane(encoder->undef, lane);
    Term usable = term_not(terms, pointer.poison);
    check_own_promises(call, pointer, uses);
    if (uses.allowed & USE_WRITES)
        distrust_refined_pointer(call, pointer, argument);
    PointerArgument passed = {pointer,
                              term_and(terms, usable, does(terms, uses, USE_READS)),
                              term_and(terms, usable, does(terms, uses, USE_WRITES)),
                              term_and(terms, usable, does(terms, uses, USE_FREES)),
                              term_and(terms, usable, does(terms, uses, USE_RETURNS)),
                              escape_block_varies(encoder, lane),
                              0};
    passed.writes = term_and_not(
        terms, passed.writes,
        uses.allowed & USE_WRITES ? promises_forbid(encoder, pointer, ACCESS_WRITE) : TERM_TRUE);
    LIST_PUSH(encoder->arena, call->pointers, passed);
    Term keeps_writable = does(terms, uses, USE_KEEPS_FOR_WRITING);
    escape_value(encoder, lane, true,
                 term_or(terms, keeps_writable, does(terms, uses, USE_KEEPS_FOR_READING)),
                 keeps_writable, route_of(call, argument));
    if (uses.allowed & USE_RETURNS && call->result_type->kind != TYPE_VOID)
        escape_note_lent(encoder, pointer);
    if (encoder->may_hide_reads)
        aliasing_log_call(encoder, pointer, passed.writes);
}

// A pure callee keeps nothing, but its result may carry an address on.
static void pass_number(CallSite *call, Lane lane, uint32_t argument) {
    if (!call->is_event && addresses_in(call->encoder, lane.bits).count)
        encoder_distrust(call->encoder, "whether an address escapes through a pure call");
    escape_value(call->encoder, lane, false, TERM_TRUE, TERM_TRUE, route_of(call, argument));
}

// Until a pure call has its identity, it is taken to do all that it may.
static void pass_arguments(CallSite *call, Permissions permissions) {
    Encoder *encoder = call->encoder;
    const Callee *callee = call->callee;
    call->pointers.count = 0;
    for (uint32_t i = 0; i < call->argument_count; i++) {
        const Attribute *by_value =
            call->attributes.parameters
                ? attribute_find(&call->attributes.parameters[i], ATTR_BYVAL)
                : NULL;
        unsigned allowed = permissions.uses[i],
                 contested = allowed & encoder->world->uses_forbidden;
        if (i < callee->uses_allowed.count)
            contested = callee->uses_allowed.items[i] &
                        (callee->uses_forbidden.items[i] | encoder->world->uses_forbidden);
        Freedoms uses = freedoms_of(call, allowed, call->identity ? contested : 0, USE_BITS,
                                    arena_printf(encoder->arena, "uses%u", i));
        call->hides_identity[i] = !(allowed & (USE_KEEPS_ADDRESS | USE_KEEPS_FOR_WRITING));
        if (by_value) {
            pass_by_value(call, call->arguments[i].items[0],
                          by_value->type ? by_value->type : call->types[i]->element);
            continue;
        }
        encoder_hazard(encoder, does_any(encoder->terms, uses, ~allowed & USES_ALL),
                       "a callee that uses a pointer as its attributes rule out");
        // Where the target may be blamed for such a use, the source must be able to share the
        // blame.
        if (encoder->options.side == SIDE_SOURCE && call->types[i]->kind == TYPE_POINTER)
            encoder_hazard(
                encoder,
                term_and(encoder->terms, call->arguments[i].items[0].poison,
                         does_any(encoder->terms, uses, USE_READS | USE_WRITES | USE_FREES)),
                "a callee that accesses memory through poison");
        for (uint32_t lane = 0; lane < call->arguments[i].count; lane++) {
            if (lane_type(call->types[i], lane)->kind == TYPE_POINTER)
                pass_pointer(call, call->arguments[i].items[lane], uses, i);
            else
                pass_number(call, call->arguments[i].items[lane], i);
        }
    }
}

// A `nofree` callee may still have another thread do it (LangRef, "nofree"). Optimisers have not
// always heeded that, so no counterexample rests on it.
static Term may_free(const CallSite *call, Freedoms effects) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    Term itself = does(terms, effects, EFFECT_FREES),
         by_others = term_and(terms, call->writes_other, does(terms, effects, EFFECT_SYNCHRONISES));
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
    call->reads_other = does(terms, effects, EFFECT_READS_OTHER);
    call->writes_other = does(terms, effects, EFFECT_WRITES_OTHER);
    call->reads_hidden = does(terms, effects, EFFECT_READS_HIDDEN);
    call->frees = may_free(call, effects);
    call->uses_stack = does(terms, effects, EFFECT_USES_STACK);
    return effects;
}

static bool must_progress(const Function *function) {
    return attribute_find(&function->attributes.function, ATTR_MUSTPROGRESS) ||
           attribute_find(&function->attributes.function, ATTR_WILLRETURN);
}

static void check_effects(CallSite *call, Freedoms effects) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    encoder_hazard(encoder,
                   does_any(terms, effects, EFFECTS_ALL & ~effects.allowed & ~EFFECT_USES_STACK),
                   "a callee that does what its attributes rule out");
    encoder_hazard(
        encoder,
        does_any(terms, effects,
                 effects.allowed & ~EFFECT_UNWINDS & ~effects_allowed_within(encoder->function)),
        "a callee that does what the function's attributes rule out");
    if (encoder->options.side == SIDE_TARGET && effects.allowed &
                                                    effects_newly_ruled_out(encoder->world) &
                                                    effects_allowed_within(encoder->function))
        encoder_suspect(encoder, TERM_TRUE, "whether a callee reads only what the function wrote");
    if (encoder->options.side == SIDE_TARGET && must_progress(encoder->world->target) &&
        !must_progress(encoder->world->source))
        encoder_suspect(encoder, does(terms, effects, EFFECT_DIVERGES),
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
    encoder_hazard(encoder, term_and(terms, can, does_any(terms, effects, EFFECT_USES_STACK)),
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
    Term throws = does(terms, effects, EFFECT_UNWINDS);
    Term returns = term_not(terms, term_or(terms, throws, does(terms, effects, EFFECT_DIVERGES)));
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

// What the call may read decides which calls it is the same as, so that is worked out first.
static void identify_pure_call(CallSite *call, Permissions permissions) {
    Encoder *encoder = call->encoder;
    const Memory *before = memory_snapshot(encoder);
    uint32_t hazards = encoder->behaviour->hazards.count, accesses = encoder->accesses.count;
    take_effects(call, permissions.effects | EFFECT_USES_STACK);
    pass_arguments(call, permissions);
    escape_through_memory(encoder, call);
    call->memory = memory_snapshot(encoder);
    call_identify(call);
    encoder->state.memory = before;
    encoder->behaviour->hazards.count = hazards;
    encoder->accesses.count = accesses;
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
    pass_arguments(call, permissions);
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
