#include "semantics/memory/promises.h"

#include "semantics/memory/aliasing.h"
#include "semantics/memory/read.h"

enum {
    MOST_INITIALISED_BYTES = 4096
};

uint32_t parameter_tag(uint32_t parameter) {
    return parameter + 1 < TAG_FROM_CALLEE ? parameter + 1 : TAG_FROM_CALLEE;
}

MemoryAccess allowed_through(const AttributeSet *set) {
    unsigned allowed = attribute_find(set, ATTR_READNONE) ? ACCESS_NONE : ACCESS_READ_WRITE;
    allowed &= attribute_find(set, ATTR_READONLY) ? ACCESS_READ : ACCESS_READ_WRITE;
    return allowed & (attribute_find(set, ATTR_WRITEONLY) ? ACCESS_WRITE : ACCESS_READ_WRITE);
}

MemoryAccess allowed_access(const AttributeSet *set, MemoryLocation location) {
    unsigned allowed = allowed_through(set);
    for (uint32_t i = 0; i < set->count; i++)
        if (set->items[i]->kind == ATTR_MEMORY)
            allowed &= attribute_memory_access(set->items[i], location);
    bool arguments = location == LOCATION_ARGUMENTS, hidden = location == LOCATION_INACCESSIBLE;
    if ((attribute_find(set, ATTR_ARGMEMONLY) && !arguments) ||
        (attribute_find(set, ATTR_INACCESSIBLEMEMONLY) && !hidden) ||
        (attribute_find(set, ATTR_INACCESSIBLEMEM_OR_ARGMEMONLY) && !arguments && !hidden))
        return ACCESS_NONE;
    return allowed;
}

unsigned allowed_captures(const AttributeSet *set, bool by_return) {
    unsigned allowed = attribute_find(set, ATTR_NOCAPTURE) ? 0 : CAPTURE_ALL;
    for (uint32_t i = 0; i < set->count; i++)
        if (set->items[i]->kind == ATTR_CAPTURES)
            allowed &= set->items[i]->number | (by_return ? set->items[i]->second : 0);
    return allowed;
}

static const AttributeSet *parameter_attributes(const Encoder *encoder, uint32_t parameter) {
    return &encoder->function->attributes.parameters[parameter];
}

static Term is_based_on(Encoder *encoder, Lane pointer, uint32_t parameter) {
    uint32_t tag = parameter_tag(parameter);
    return tag == TAG_FROM_CALLEE ? TERM_FALSE : pointer_has_tag(encoder->world, pointer, tag);
}

// What a callee hands back may or may not be based on an argument. That counts against a promise
// only if the target is the first to make it.
static Term reaches_location(Encoder *encoder, Lane pointer,
                             bool (*test)(MemoryAccess, MemoryAccess), MemoryAccess kind) {
    Terms *terms = encoder->terms;
    const AttributeSet *own = &encoder->function->attributes.function,
                       *old = &encoder->world->source->attributes.function;
    bool by_argument = test(allowed_access(own, LOCATION_ARGUMENTS), kind),
         by_other = test(allowed_access(own, LOCATION_OTHER), kind);
    if (!by_argument && !by_other)
        return TERM_FALSE;
    bool is_new = by_argument != test(allowed_access(old, LOCATION_ARGUMENTS), kind) ||
                  by_other != test(allowed_access(old, LOCATION_OTHER), kind);
    Term applies =
        term_ite(terms, pointer_has_tag(encoder->world, pointer, TAG_NONE), term_bool(by_other),
                 term_ite(terms, pointer_has_tag(encoder->world, pointer, TAG_FROM_CALLEE),
                          term_bool(is_new || (by_argument && by_other)), term_bool(by_argument)));
    Term block = pointer_block(encoder->world, pointer);
    applies = term_and_not(
        terms, applies, block_is_of_kind(encoder, block, LOCAL_STACK | LOCAL_HEAP | LOCAL_FOREIGN));
    return term_and(terms, applies, block_is_writable(encoder, block));
}

// Where only writing is allowed, a read is no fault: it gives poison.
static bool forbids(MemoryAccess allowed, MemoryAccess kind) {
    return kind == ACCESS_READ ? allowed == ACCESS_NONE : !(allowed & kind);
}

static bool hides(MemoryAccess allowed, MemoryAccess kind) {
    return kind == ACCESS_READ && allowed == ACCESS_WRITE;
}

// A parameter that a callee has kept may come back in any pointer that a callee gives.
static Term may_be_based_on(Encoder *encoder, Lane pointer, uint32_t parameter,
                            bool promise_is_new) {
    Term based = is_based_on(encoder, pointer, parameter);
    if (promise_is_new && term_map_get(&encoder->lent_tags, parameter_tag(parameter)) &&
        pointer_has_tag(encoder->world, pointer, TAG_FROM_CALLEE) != TERM_FALSE)
        encoder_unsupported(encoder,
                            "an inferred attribute of a pointer that a callee may hand back");
    return based;
}

Term promises_forbid(Encoder *encoder, Lane pointer, MemoryAccess kind) {
    Term forbidden = reaches_location(encoder, pointer, forbids, kind);
    for (uint32_t i = 0; i < encoder->function->parameter_count; i++) {
        if (!forbids(allowed_through(parameter_attributes(encoder, i)), kind))
            continue;
        bool is_new =
            !forbids(allowed_through(&encoder->world->source->attributes.parameters[i]), kind);
        forbidden =
            term_or(encoder->terms, forbidden, may_be_based_on(encoder, pointer, i, is_new));
    }
    return forbidden;
}

Term promises_forbid_freeing(Encoder *encoder, Lane pointer) {
    Term forbidden = TERM_FALSE;
    for (uint32_t i = 0; i < encoder->function->parameter_count; i++)
        if (attribute_find(parameter_attributes(encoder, i), ATTR_NOFREE))
            forbidden = term_or(
                encoder->terms, forbidden,
                may_be_based_on(encoder, pointer, i,
                                !attribute_find(&encoder->world->source->attributes.parameters[i],
                                                ATTR_NOFREE)));
    return forbidden;
}

Term promises_forbid_capture(Encoder *encoder, Lane pointer, unsigned components, bool by_return) {
    Term forbidden = TERM_FALSE;
    for (uint32_t i = 0; i < encoder->function->parameter_count; i++) {
        if (!(components & ~allowed_captures(parameter_attributes(encoder, i), by_return)))
            continue;
        bool is_new =
            components &
            allowed_captures(&encoder->world->source->attributes.parameters[i], by_return) &
            ~allowed_captures(parameter_attributes(encoder, i), by_return);
        // A pointer that is kept for reading may be handed out: only a later write through it is
        // undefined (LangRef, "Pointer Capture").
        if (!is_new && components == CAPTURE_ALL &&
            allowed_captures(parameter_attributes(encoder, i), by_return) & CAPTURE_READ_PROVENANCE)
            continue;
        // Whether looking at an address leaks it is not modelled, so only a new promise is held to
        // that.
        if (is_new || components & CAPTURE_PROVENANCE)
            forbidden =
                term_or(encoder->terms, forbidden, may_be_based_on(encoder, pointer, i, is_new));
    }
    return forbidden;
}

bool promises_capture_less(const Encoder *encoder) {
    for (uint32_t i = 0; i < encoder->function->parameter_count; i++)
        if (allowed_captures(&encoder->world->source->attributes.parameters[i], false) &
            ~allowed_captures(parameter_attributes(encoder, i), false))
            return true;
    return false;
}

void promises_screen_address(Encoder *encoder, Lane pointer, unsigned component) {
    if (promises_forbid_capture(encoder, pointer, component, false) != TERM_FALSE)
        encoder_unsupported(encoder,
                            "an inferred `captures` on a pointer whose address is looked at");
}

static int64_t bound_at(const Attribute *intervals, uint32_t index) {
    return (int64_t)intervals->bounds.items[index]->words[0];
}

static Term is_to_be_initialised(Encoder *encoder, const Function *function, Lane byte,
                                 uint32_t parameter) {
    Terms *terms = encoder->terms;
    const Attribute *intervals =
        attribute_find(&function->attributes.parameters[parameter], ATTR_INITIALIZES);
    Term inside = TERM_FALSE;
    for (uint32_t i = 0; intervals && i + 1 < intervals->bounds.count; i += 2) {
        Lane start = pointer_moved(
            terms, undef_settle_lane(encoder->undef, encoder->world->arguments[parameter].items[0]),
            bound_at(intervals, i));
        Term length = offset_constant(
            encoder, (uint64_t)(bound_at(intervals, i + 1) - bound_at(intervals, i)));
        inside =
            term_or(terms, inside, term_ult(terms, term_sub(terms, byte.bits, start.bits), length));
    }
    return inside;
}

static Term must_write_first(Encoder *encoder, const Function *function, Lane byte) {
    Terms *terms = encoder->terms;
    Term must = TERM_FALSE;
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        Term applies = allowed_through(&function->attributes.parameters[i]) == ACCESS_WRITE
                           ? TERM_TRUE
                           : is_to_be_initialised(encoder, function, byte, i);
        if (applies != TERM_FALSE)
            must = term_or(terms, must, term_and(terms, applies, is_based_on(encoder, byte, i)));
    }
    return must;
}

// Whether only the target promises to initialise the byte, and has not done so through the
// parameter.
static Term is_newly_owed(Encoder *encoder, Lane byte) {
    Terms *terms = encoder->terms;
    Term owed = TERM_FALSE;
    for (uint32_t i = 0; i < encoder->function->parameter_count; i++) {
        Term is_new = term_and_not(terms, is_to_be_initialised(encoder, encoder->function, byte, i),
                                   is_to_be_initialised(encoder, encoder->world->source, byte, i));
        if (is_new != TERM_FALSE)
            owed =
                term_or(terms, owed,
                        term_and_not(terms, term_and(terms, is_new, is_based_on(encoder, byte, i)),
                                     aliasing_wrote_itself(encoder, byte, parameter_tag(i))));
    }
    return owed;
}

// The same for any such promise. A pointer from a callee may be based on the parameter.
static Term is_owed(Encoder *encoder, Lane byte) {
    Terms *terms = encoder->terms;
    Term owed = is_newly_owed(encoder, byte);
    for (uint32_t i = 0; i < encoder->function->parameter_count; i++) {
        Term applies = is_to_be_initialised(encoder, encoder->function, byte, i);
        if (applies == TERM_FALSE)
            continue;
        Term written = term_or(terms, aliasing_was_written(encoder, byte, parameter_tag(i)),
                               aliasing_was_written(encoder, byte, TAG_FROM_CALLEE));
        owed = term_or(
            terms, owed,
            term_and_not(terms, term_and(terms, applies, is_based_on(encoder, byte, i)), written));
    }
    return owed;
}

void promises_screen_atomic_write(Encoder *encoder, Span span, Term condition) {
    Terms *terms = encoder->terms;
    if (!encoder->may_hide_reads)
        return;
    Lane any = {world_probe(encoder->world).bits, TERM_FALSE, span.pointer.provenance};
    Term inside = term_ult(terms, term_sub(terms, any.bits, span.pointer.bits), span.length);
    encoder_suspect(
        encoder, term_and(terms, term_and(terms, condition, inside), is_newly_owed(encoder, any)),
        "an atomic write to what is yet to be initialised");
}

// A callee that may write the byte is believed to, unless the promise to write it is new.
static Term counts_as_written(Encoder *encoder, Lane byte) {
    Term is_new = term_and_not(encoder->terms, must_write_first(encoder, encoder->function, byte),
                               must_write_first(encoder, encoder->world->source, byte));
    Term written = aliasing_was_written(encoder, byte, TAG_NONE);
    if (is_new != TERM_FALSE)
        written = term_ite(encoder->terms, is_new, aliasing_wrote_itself(encoder, byte, TAG_NONE),
                           written);
    return term_and_not(encoder->terms, written, is_owed(encoder, byte));
}

static Term hides_byte(Encoder *encoder, Lane byte) {
    Term hidden = term_or(encoder->terms, reaches_location(encoder, byte, hides, ACCESS_READ),
                          must_write_first(encoder, encoder->function, byte));
    return hidden == TERM_FALSE
               ? hidden
               : term_and_not(encoder->terms, hidden, counts_as_written(encoder, byte));
}

Term promises_hide(Encoder *encoder, Span span) {
    Terms *terms = encoder->terms;
    uint64_t size;
    if (!encoder->may_hide_reads)
        return TERM_FALSE;
    if (!term_as_unsigned(terms, span.length, &size) || size > MOST_INITIALISED_BYTES) {
        Lane any = {world_probe(encoder->world).bits, TERM_FALSE, span.pointer.provenance};
        Term inside = term_ult(terms, term_sub(terms, any.bits, span.pointer.bits), span.length);
        if (encoder->options.side == SIDE_TARGET)
            encoder_suspect(encoder, term_and(terms, inside, hides_byte(encoder, any)),
                            "a long read of bytes that were to be written first");
        size = 1;
    }
    Term hidden = TERM_FALSE;
    for (uint64_t i = 0; i < size; i++)
        hidden = term_or(terms, hidden,
                         hides_byte(encoder, pointer_moved(terms, span.pointer, (int64_t)i)));
    return hidden;
}

static bool narrows_access(const Encoder *encoder, MemoryLocation location) {
    return allowed_access(&encoder->world->source->attributes.function, location) &
           ~allowed_access(&encoder->function->attributes.function, location);
}

Term promises_newly_hide(Encoder *encoder, Lane pointer) {
    Terms *terms = encoder->terms;
    if (!encoder->may_hide_reads || encoder->options.side == SIDE_SOURCE)
        return TERM_FALSE;
    Lane any = {world_probe(encoder->world).bits, TERM_FALSE, pointer.provenance};
    Term hidden = term_and_not(terms, must_write_first(encoder, encoder->function, any),
                               must_write_first(encoder, encoder->world->source, any));
    if (narrows_access(encoder, LOCATION_ARGUMENTS) || narrows_access(encoder, LOCATION_OTHER))
        hidden = term_or(terms, hidden, reaches_location(encoder, any, hides, ACCESS_READ));
    hidden = term_and_not(terms, hidden, pointer.poison);
    return hidden == TERM_FALSE
               ? hidden
               : term_and_not(terms, hidden, aliasing_wrote_itself(encoder, any, TAG_NONE));
}

static const Attribute *added_to(const Encoder *encoder, uint32_t parameter, AttributeKind kind) {
    const Attribute *own = attribute_find(parameter_attributes(encoder, parameter), kind),
                    *old = attribute_find(&encoder->world->source->attributes.parameters[parameter],
                                          kind);
    return own && (!old || g_strcmp0(own->spelling, old->spelling)) ? own : NULL;
}

void promises_screen(Encoder *encoder) {
    for (uint32_t i = 0; i < encoder->function->parameter_count; i++)
        if (!encoder->world->oracle && (added_to(encoder, i, ATTR_DEAD_ON_RETURN) ||
                                        added_to(encoder, i, ATTR_DEAD_ON_UNWIND)))
            encoder_suspect(encoder, TERM_TRUE, "an inferred `dead_on_return` or `dead_on_unwind`");
    if (attribute_find(&encoder->world->source->attributes.function, ATTR_NULL_POINTER_IS_VALID) &&
        !attribute_find(&encoder->function->attributes.function, ATTR_NULL_POINTER_IS_VALID))
        encoder_unsupported(encoder, "the loss of `null_pointer_is_valid`");
}

void promises_screen_lent(Encoder *encoder, MemoryAccess access) {
    const AttributeSet *function = &encoder->function->attributes.function;
    unsigned spared = narrows_access(encoder, LOCATION_ARGUMENTS)
                          ? allowed_access(function, LOCATION_OTHER) &
                                ~allowed_access(function, LOCATION_ARGUMENTS)
                          : ACCESS_NONE;
    for (uint32_t i = 0; i < encoder->function->parameter_count; i++) {
        const AttributeSet *own = parameter_attributes(encoder, i),
                           *old = &encoder->world->source->attributes.parameters[i];
        if (!term_map_get(&encoder->lent_tags, parameter_tag(i)))
            continue;
        if (access & (spared | (allowed_through(old) & ~allowed_through(own))) ||
            allowed_captures(old, false) & ~allowed_captures(own, false) ||
            (access & ACCESS_WRITE && added_to(encoder, i, ATTR_NOFREE)))
            encoder_unsupported(encoder,
                                "an inferred attribute of a pointer that a callee may have kept");
        if (added_to(encoder, i, ATTR_INITIALIZES))
            encoder_suspect(encoder,
                            promises_newly_hide(
                                encoder, undef_settle_lane(encoder->undef,
                                                           encoder->world->arguments[i].items[0])),
                            "whether a callee reads what is yet to be initialised");
    }
}

Term promises_discard(Encoder *encoder, Lane byte, bool unwinding) {
    Term discarded = TERM_FALSE;
    for (uint32_t i = 0; i < encoder->function->parameter_count; i++) {
        const AttributeSet *set = parameter_attributes(encoder, i);
        if (attribute_find(set, ATTR_DEAD_ON_RETURN) ||
            (unwinding && attribute_find(set, ATTR_DEAD_ON_UNWIND)))
            discarded = term_or(encoder->terms, discarded,
                                aliasing_wrote_itself(encoder, byte, parameter_tag(i)));
    }
    return discarded;
}

void promises_keep_on_return(Encoder *encoder) {
    for (uint32_t parameter = 0; parameter < encoder->function->parameter_count; parameter++) {
        const Attribute *intervals =
            attribute_find(parameter_attributes(encoder, parameter), ATTR_INITIALIZES);
        for (uint32_t i = 0; intervals && i + 1 < intervals->bounds.count; i += 2) {
            if ((uint64_t)bound_at(intervals, i + 1) - (uint64_t)bound_at(intervals, i) >
                MOST_INITIALISED_BYTES)
                encoder_unsupported(encoder, "`initializes` over more than %d bytes",
                                    MOST_INITIALISED_BYTES);
            Lane start =
                undef_settle_lane(encoder->undef, encoder->world->arguments[parameter].items[0]);
            for (int64_t at = bound_at(intervals, i);
                 at < bound_at(intervals, i + 1) && !encoder_has_failed(encoder); at++) {
                Lane byte = pointer_moved(encoder->terms, start, at);
                Term unwritten = term_and_not(
                    encoder->terms, encoder_reached(encoder),
                    term_or(encoder->terms, byte.poison, counts_as_written(encoder, byte)));
                memory_record(encoder,
                              (History){.kind = HISTORY_FILL,
                                        .condition = unwritten,
                                        .span = {byte, offset_constant(encoder, 1), 1, NULL},
                                        .value = bytes_undef(encoder, 1)});
            }
        }
    }
}
