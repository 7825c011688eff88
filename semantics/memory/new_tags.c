#include "semantics/memory/new_tags.h"

#include "semantics/calls/site.h"
#include "semantics/memory/access_log.h"
#include "semantics/memory/blocks.h"
#include "semantics/memory/tbaa.h"

// By the index of the source's class: whether its tag promises all that `tag` does.
static const bool *classes_that_imply(Encoder *source, const Metadata *tag) {
    bool *implies = ARENA_ARRAY(source->arena, bool, source->alias_classes.count + 1);
    for (uint32_t i = 0; i < source->alias_classes.count; i++) {
        const Metadata *other = source->alias_classes.items[i]->type;
        implies[i] = other && tbaa_implies(other, tag);
    }
    return implies;
}

static bool may_be_seen(Encoder *encoder, const Access *access) {
    const BlockCases *cases =
        block_cases(encoder->world, pointer_block(encoder->world, access->span.pointer));
    bool is_seen = cases->shared;
    for (uint32_t i = 0; i < cases->listed.count; i++) {
        const Local *local = block_local(encoder, cases->listed.items[i]);
        is_seen |= local && (local->exposure || !local->instruction);
    }
    return is_seen;
}

static bool may_cover(const Access *old, const Access *new, const bool *implies) {
    return old->span.aliasing && implies[old->span.aliasing->index] &&
           (new->kind != LOGGED_WRITE || old->kind == LOGGED_WRITE);
}

static bool is_plainly_covered(const Encoder *source, const Access *new, const bool *implies) {
    for (uint32_t i = 0; i < source->accesses.count; i++) {
        const Access *old = source->accesses.items[i];
        if (may_cover(old, new, implies) && old->span.pointer.bits == new->span.pointer.bits &&
            old->span.pointer.provenance == new->span.pointer.provenance &&
            old->span.length == new->span.length && old->happens == new->happens)
            return true;
    }
    return false;
}

// Passes keep the tag of a load that they hoist, whose value is then of no use if the tag is false.
// So an access on another path will do, unless this path has one of the same kind without the tag.
// It does for a store too where the laps that made it may have been skipped.
static Term is_uncovered(Encoder *source, Encoder *target, const Access *new, const bool *implies) {
    Terms *terms = source->terms;
    Lane byte = world_new_probe(source->world);
    Term here = TERM_FALSE, elsewhere = TERM_FALSE, untagged = TERM_FALSE;
    for (uint32_t i = 0; i < source->accesses.count; i++) {
        Access old = *source->accesses.items[i];
        if (!may_cover(&old, new, implies)) {
            if (old.kind == new->kind && !old.is_ahead)
                untagged = term_or(terms, untagged, access_touches(source, &old, byte));
            continue;
        }
        here = term_or(terms, here, access_touches(source, &old, byte));
        old.happens = term_bool(new->kind != LOGGED_WRITE || source->options.follower);
        elsewhere = term_or(terms, elsewhere, access_touches(source, &old, byte));
    }
    return term_and_not(terms, access_touches(target, new, byte),
                        term_or(terms, here, term_and_not(terms, elsewhere, untagged)));
}

Term new_tags_promise_more(Encoder *source, Encoder *target) {
    const bool **implying =
        ARENA_ARRAY(source->arena, const bool *, target->alias_classes.count + 1);
    Term promises = TERM_FALSE;
    for (uint32_t i = 0; i < target->accesses.count; i++) {
        const Access *new = target->accesses.items[i];
        const AliasClass *own = new->span.aliasing;
        if (!own || !own->type || tbaa_promises_nothing(own->type) || !may_be_seen(target, new))
            continue;
        if (!implying[own->index])
            implying[own->index] = classes_that_imply(source, own->type);
        if (!is_plainly_covered(source, new, implying[own->index]))
            promises = term_or(source->terms, promises,
                               is_uncovered(source, target, new, implying[own->index]));
    }
    return promises;
}

// Whether the function accesses the byte in a way that the callee promises to keep clear of.
static Term is_spared(Encoder *encoder, const AliasClass *promises, Lane byte) {
    Term spared = TERM_FALSE;
    for (uint32_t i = 0; i < encoder->accesses.count; i++) {
        const Access *access = encoder->accesses.items[i];
        if (aliasing_excludes(promises, access->span.aliasing))
            spared = term_or(encoder->terms, spared, access_touches(encoder, access, byte));
    }
    return spared;
}

Term new_tags_on_call(const CallSite *source, const CallSite *target) {
    const AliasClass *old = source->aliasing, *new = target->aliasing;
    if (!new || !old)
        return term_bool(new);
    if (new->within.count > old->within.count || new->apart_from.count > old->apart_from.count ||
        (new->type && !tbaa_promises_nothing(new->type) &&
         !(old->type && tbaa_implies(old->type, new->type))))
        return TERM_TRUE;
    Lane byte = world_probe(source->encoder->world);
    return term_and_not(source->encoder->terms, is_spared(target->encoder, new, byte),
                        is_spared(source->encoder, old, byte));
}
