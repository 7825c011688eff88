#include "semantics/calls/passing.h"

#include "semantics/calls/freedoms.h"
#include "semantics/memory/access.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/escape.h"
#include "semantics/memory/promises.h"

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
    Term broken = term_and(terms, freedoms_use(terms, uses, USE_FREES),
                           promises_forbid_freeing(encoder, pointer));
    for (MemoryAccess kind = ACCESS_READ; kind <= ACCESS_WRITE; kind++)
        if (uses.allowed & kind)
            broken = term_or(terms, broken,
                             term_and(terms, freedoms_use(terms, uses, kind),
                                      promises_forbid(encoder, pointer, kind)));
    for (size_t i = 0; i < G_N_ELEMENTS(CAPTURES); i++)
        if (uses.allowed & CAPTURES[i].use)
            broken = term_or(
                terms, broken,
                term_and(terms, freedoms_use(terms, uses, CAPTURES[i].use),
                         promises_forbid_capture(encoder, pointer, CAPTURES[i].components, false)));
    encoder_hazard(encoder, term_and_not(terms, broken, pointer.poison),
                   "a callee that uses a pointer as the function's attributes rule out");
    if (uses.allowed & USE_READS)
        encoder_suspect(encoder,
                        term_and(terms, freedoms_use(terms, uses, USE_READS),
                                 promises_newly_hide(encoder, pointer)),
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

// Whether the callee can do more with the target's argument than it can without.
static bool gains_by(const CallSite *call, uint32_t argument) {
    if (argument >= call->argument_count || !call->arguments[argument].count)
        return false;
    Lane passed = call->arguments[argument].items[0];
    return passed.provenance && passed.poison != TERM_TRUE &&
           (call->writes_other != TERM_TRUE ||
            block_is_of_kind(call->encoder, pointer_block(call->encoder->world, passed), ~0U) !=
                TERM_FALSE);
}

// Whether it is plain that the callee's doings come too late to matter.
static bool is_undefined_by(const Behaviour *behaviour, const CallSite *call) {
    for (uint32_t i = 0; i < behaviour->hazards.count; i++) {
        const Hazard *hazard = &behaviour->hazards.items[i];
        if (hazard->condition == TERM_TRUE &&
            (!hazard->instruction || hazard->instruction == call->instruction))
            return true;
    }
    return false;
}

// The callee's write would be undefined in the source, where it is merely left out.
static void distrust_refined_pointer(const CallSite *call, Lane pointer, uint32_t argument) {
    Encoder *encoder = call->encoder;
    const Behaviour *target = encoder->world->target_behaviour;
    if (!encoder->world->oracle || encoder->options.side != SIDE_SOURCE || !target ||
        pointer.poison != TERM_TRUE)
        return;
    for (uint32_t i = 0; i < target->calls.count; i++) {
        const CallSite *other = target->calls.items[i];
        if (other->callee == call->callee && other->position == call->position &&
            gains_by(other, argument) && !is_undefined_by(target, other))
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
                              term_and(terms, usable, freedoms_use(terms, uses, USE_READS)),
                              term_and(terms, usable, freedoms_use(terms, uses, USE_WRITES)),
                              term_and(terms, usable, freedoms_use(terms, uses, USE_FREES)),
                              term_and(terms, usable, freedoms_use(terms, uses, USE_RETURNS)),
                              escape_block_varies(encoder, lane),
                              0};
    passed.writes = term_and_not(
        terms, passed.writes,
        uses.allowed & USE_WRITES ? promises_forbid(encoder, pointer, ACCESS_WRITE) : TERM_TRUE);
    LIST_PUSH(encoder->arena, call->pointers, passed);
    Term keeps_writable = freedoms_use(terms, uses, USE_KEEPS_FOR_WRITING);
    escape_value(encoder, lane, true,
                 term_or(terms, keeps_writable, freedoms_use(terms, uses, USE_KEEPS_FOR_READING)),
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
void call_pass_arguments(CallSite *call, Permissions permissions) {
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
        encoder_hazard(encoder, freedoms_use_any(encoder->terms, uses, ~allowed & USES_ALL),
                       "a callee that uses a pointer as its attributes rule out");
        // Where the target may be blamed for such a use, the source must be able to share the
        // blame.
        if (encoder->options.side == SIDE_SOURCE && call->types[i]->kind == TYPE_POINTER)
            encoder_hazard(encoder,
                           term_and(encoder->terms, call->arguments[i].items[0].poison,
                                    freedoms_use_any(encoder->terms, uses,
                                                     USE_READS | USE_WRITES | USE_FREES)),
                           "a callee that accesses memory through poison");
        for (uint32_t lane = 0; lane < call->arguments[i].count; lane++) {
            if (lane_type(call->types[i], lane)->kind == TYPE_POINTER)
                pass_pointer(call, call->arguments[i].items[lane], uses, i);
            else
                pass_number(call, call->arguments[i].items[lane], i);
        }
    }
}
