// Which pure calls are the same call.
#include "semantics/calls/views.h"
#include "semantics/memory/blocks.h"

// With `is_lenient`, the first may be more poisonous or more undefined. Sets of several values are
// the same only if their terms are.
static Term views_differ(Encoder *encoder, ViewKind kind, Lane first, Lane second,
                         bool is_lenient) {
    Terms *terms = encoder->terms;
    Undef *undef = encoder->undef;
    first = undef_read_alone(undef, first);
    second = undef_read_alone(undef, second);
    Lane a = undef_settle_lane(undef, first), b = undef_settle_lane(undef, second);
    Term same = TERM_TRUE;
    if (first.bits != second.bits || first.provenance != second.provenance) {
        same = view_stands_for(terms, kind, a, b);
        if (!is_lenient)
            same = term_and(terms, same, view_stands_for(terms, kind, b, a));
        Term varies = term_or(terms, undef_taint(undef, second.bits),
                              is_lenient ? TERM_FALSE : undef_taint(undef, first.bits));
        same = term_and_not(terms, same, varies);
    }
    if (first.poison != second.poison)
        same = term_and_not(terms, same, undef_taint(undef, second.poison));
    if (!is_lenient)
        return term_not(terms,
                        term_ite(terms, a.poison, b.poison, term_and_not(terms, same, b.poison)));
    same = term_or(terms, same, undef_is_anything(undef, first.bits));
    return term_not(terms, term_or(terms, a.poison, term_and_not(terms, same, b.poison)));
}

static Term copies_differ(const CallSite *calls[2], uint32_t argument, const Attribute *by_value,
                          bool is_lenient) {
    Encoder *encoder = calls[0]->encoder;
    Terms *terms = encoder->terms;
    const Type *type = by_value->type ? by_value->type : calls[0]->types[argument]->element;
    uint64_t size =
        layout_has_size(encoder->layout, type) ? layout_alloc_size(encoder->layout, type) : 0;
    Term at = world_new_probe(encoder->world).bits;
    Lane bytes[2];
    for (uint32_t i = 0; i < 2; i++) {
        Lane pointer = undef_settle_lane(encoder->undef, calls[i]->arguments[argument].items[0]);
        pointer.bits = term_add(terms, pointer.bits, at);
        bytes[i] = view_of(calls[i]->encoder, VIEW_BYTES, view_copied_bytes(calls[i], pointer, 1));
    }
    return term_and(terms, term_ult(terms, at, offset_constant(encoder, size)),
                    views_differ(encoder, VIEW_BYTES, bytes[0], bytes[1], is_lenient));
}

static Term arguments_differ(const CallSite *first, const CallSite *second, bool is_lenient) {
    Terms *terms = first->encoder->terms;
    Term differ = term_bool(!calls_have_same_form(first, second));
    for (uint32_t i = 0; differ != TERM_TRUE && i < first->argument_count; i++) {
        const Attribute *by_value =
            first->attributes.parameters
                ? attribute_find(&first->attributes.parameters[i], ATTR_BYVAL)
                : NULL;
        if (by_value) {
            differ = term_or(
                terms, differ,
                copies_differ((const CallSite *[]){first, second}, i, by_value, is_lenient));
            continue;
        }
        for (uint32_t lane = 0; lane < first->arguments[i].count; lane++) {
            ViewKind kind = view_kind_of(lane_type(first->types[i], lane));
            differ = term_or(
                terms, differ,
                views_differ(first->encoder, kind,
                             view_of(first->encoder, kind, first->arguments[i].items[lane]),
                             view_of(second->encoder, kind, second->arguments[i].items[lane]),
                             is_lenient));
        }
    }
    if (first->function.bits)
        differ = term_or(
            terms,
            term_or(terms, differ, term_ne(terms, first->function.bits, second->function.bits)),
            term_ne(terms, pointer_block(first->encoder->world, first->function),
                    pointer_block(first->encoder->world, second->function)));
    return differ;
}

// It is the checker's adversary that picks the byte, so it finds a difference wherever there is
// one.
static Term memories_differ(const CallSite *first, const CallSite *second, bool is_lenient) {
    Encoder *encoder = first->encoder;
    Terms *terms = encoder->terms;
    Term differ = term_and(terms, first->reads_hidden,
                           term_ne(terms, first->hidden_state, second->hidden_state));
    if (first->memory == second->memory)
        return differ;
    Lane probe = world_new_probe(encoder->world);
    TermList blocks = view_blocks(encoder, probe);
    for (uint32_t i = 0; i < blocks.count; i++) {
        Term block = blocks.items[i], visible = call_may_read(first, first->memory, block);
        if (visible == TERM_FALSE)
            continue;
        Term alive = block_is_alive(encoder, first->memory, block);
        Lane a =
            view_of(encoder, VIEW_BYTES, view_bytes(encoder, first->memory, block, probe.bits, 1));
        Lane b = view_of(second->encoder, VIEW_BYTES,
                         view_bytes(second->encoder, second->memory, block, probe.bits, 1));
        Term inside = term_ult(terms, probe.bits, block_size(encoder, block));
        Term changed = term_or(
            terms, term_xor(terms, alive, block_is_alive(second->encoder, second->memory, block)),
            term_and(terms, inside, views_differ(encoder, VIEW_BYTES, a, b, is_lenient)));
        differ = term_or(terms, differ, term_and(terms, visible, changed));
    }
    return differ;
}

static void match_with(CallSite *call, const Behaviour *behaviour) {
    bool is_lenient = behaviour != call->encoder->behaviour;
    for (uint32_t i = 0; i < behaviour->calls.count; i++) {
        const CallSite *other = behaviour->calls.items[i];
        if (other->callee != call->callee || other->is_event)
            continue;
        Term differs = arguments_differ(call, other, is_lenient);
        if (differs != TERM_TRUE)
            differs =
                term_or(call->encoder->terms, differs, memories_differ(call, other, is_lenient));
        if (differs != TERM_TRUE)
            LIST_PUSH(call->encoder->arena, call->matches, ((CallMatch){other, differs}));
    }
}

// The source's is picked after its choices, on which its arguments may depend.
static Term new_identity(CallSite *call) {
    Encoder *encoder = call->encoder;
    bool is_source = encoder->options.side == SIDE_SOURCE;
    uint32_t visit = 0;
    for (uint32_t i = 0; i < encoder->behaviour->calls.count; i++)
        visit += encoder->behaviour->calls.items[i]->instruction == call->instruction;
    // Laps that are taken back leave no calls behind, yet their symbols must not come up again.
    visit = encoder->options.follower ? encoder->terms->count : visit;
    Term identity = term_variable(
        encoder->terms, CALL_COUNTER_BITS, is_source ? MARK_TARGET_READING : MARK_INPUT,
        "identity.%d.%u.%u.%u", is_source, call->instruction->position.line,
        call->instruction->position.column, visit);
    return world_input(encoder->world, identity, (InputHint){.kind = INPUT_DISTINCT});
}

// The first call that it does not differ from gives it its identity.
void call_identify(CallSite *call) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    if (encoder->options.side == SIDE_SOURCE && encoder->world->target_behaviour)
        match_with(call, encoder->world->target_behaviour);
    match_with(call, encoder->behaviour);
    for (uint32_t i = 0; i < call->matches.count; i++) {
        if (call->matches.items[i].differs == TERM_FALSE) {
            call->identity = call->matches.items[i].call->identity;
            return;
        }
    }
    call->identity = new_identity(call);
    Term unmatched = TERM_TRUE;
    for (uint32_t i = 0; i < call->matches.count; i++) {
        const CallMatch *match = &call->matches.items[i];
        world_add_fact(encoder->world,
                       term_implies(terms, term_and_not(terms, unmatched, match->differs),
                                    term_eq(terms, call->identity, match->call->identity)));
        unmatched = term_and(terms, unmatched, match->differs);
    }
}
