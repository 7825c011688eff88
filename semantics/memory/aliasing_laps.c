// Aliasing promises, and the record of writes, across laps that are not followed.
#include "ir/compare.h"
#include "semantics/memory/access_log.h"
#include "semantics/memory/blocks.h"

enum {
    MOST_CLASSES = 256
};

void aliasing_mark_ahead(Encoder *encoder, uint32_t first, bool declares_scopes) {
    for (uint32_t i = first; i < encoder->accesses.count; i++) {
        Access *access = arena_copy(encoder->arena, encoder->accesses.items[i], sizeof(Access));
        const AliasClass *promises = access->span.aliasing;
        access->is_ahead = true;
        if (declares_scopes && promises && (promises->within.count || promises->apart_from.count))
            access->span.aliasing = NULL;
        encoder->accesses.items[i] = access;
    }
}

void aliasing_log_skip(Encoder *encoder, const char *name) {
    Access access = {.happens = encoder_reached(encoder), .kind = LOGGED_SKIP, .skip = name};
    LIST_PUSH(encoder->arena, encoder->accesses,
              arena_copy(encoder->arena, &access, sizeof access));
}

Term access_was_skipped(Encoder *encoder, const Access *skip, Lane byte, uint32_t tag,
                        unsigned kinds) {
    Terms *terms = encoder->terms;
    uint32_t question = kinds << TAG_BITS | tag;
    bool is_new = true;
    for (uint32_t i = 0; i < encoder->asked_of_skips.count; i++)
        is_new &= encoder->asked_of_skips.items[i] != question;
    if (is_new)
        LIST_PUSH(encoder->arena, encoder->asked_of_skips, question);
    Term place = term_concat(terms, pointer_block(encoder->world, byte), byte.bits);
    return term_and(terms, skip->happens,
                    term_apply(terms, 1, MARK_INPUT, place, "%s.wrote.%u", skip->skip, question));
}

Term aliasing_skips_differ(Encoder *const sides[2], const uint32_t first[2]) {
    Terms *terms = sides[0]->terms;
    Term differ = TERM_FALSE;
    for (Side asker = SIDE_SOURCE; asker <= SIDE_TARGET; asker++) {
        for (uint32_t i = 0; i < sides[asker]->asked_of_skips.count; i++) {
            uint32_t question = sides[asker]->asked_of_skips.items[i];
            Term wrote[2];
            for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++)
                wrote[side] =
                    access_is_logged(sides[side], first[side], world_probe(sides[side]->world),
                                     question % (1 << TAG_BITS), question >> TAG_BITS);
            differ = term_or(terms, differ, term_xor(terms, wrote[0], wrote[1]));
        }
    }
    return differ;
}

void aliasing_skip_scopes(Encoder *encoder, MetadataList scopes) {
    for (uint32_t i = 0; i < scopes.count; i++) {
        ScopeDeclaration declaration = {scopes.items[i], encoder_reached(encoder),
                                        encoder->state.passed, true};
        LIST_PUSH(encoder->arena, encoder->declared_scopes,
                  arena_copy(encoder->arena, &declaration, sizeof declaration));
    }
}

MetadataList aliasing_scopes_since(Encoder *encoder, uint32_t first) {
    MetadataList scopes = {0};
    for (uint32_t i = first; i < encoder->declared_scopes.count; i++)
        LIST_PUSH(encoder->arena, scopes, encoder->declared_scopes.items[i]->scope);
    return scopes;
}

// Where the instances of a class's scopes begin.
typedef struct {
    uint64_t passed;
    bool is_skipped;
} Origin;

static void add_origins(const Encoder *encoder, Scopes scopes, Origin *origin) {
    for (uint32_t i = 0; i < scopes.count; i++) {
        for (uint32_t j = 0, instance = 0; j < encoder->declared_scopes.count; j++) {
            const ScopeDeclaration *declaration = encoder->declared_scopes.items[j];
            if (declaration->scope != scopes.items[i].scope ||
                ++instance != scopes.items[i].instance)
                continue;
            origin->passed |= declaration->passed;
            origin->is_skipped |= declaration->is_skipped;
        }
    }
}

static Origin origin_of(const Encoder *encoder, const AliasClass *promises) {
    Origin origin = {0};
    add_origins(encoder, promises->within, &origin);
    add_origins(encoder, promises->apart_from, &origin);
    return origin;
}

// Which classes of the source stand for each of the target's. Where two of the target's exclude
// each other, so do any two that stand for them.
typedef struct {
    Encoder *source, *target;
    uint8_t *likeness; // by both indices
    bool *is_used;     // by the target's index
} Cover;

enum {
    UNLIKE,
    SOMEWHAT_ALIKE, // by its form or by an access, where the other leaves doubt
    SAME_TYPE,
    SAME_TYPE_AND_ACCESS
};

static uint8_t *likeness_of(const Cover *cover, uint32_t own, uint32_t other) {
    return &cover->likeness[own * cover->source->alias_classes.count + other];
}

static bool have_same_type(const AliasClass *a, const AliasClass *b) {
    return a->within.count == b->within.count && a->apart_from.count == b->apart_from.count &&
           (a->type && b->type ? compare_metadata_equal(a->type, b->type) : a->type == b->type);
}

static void guess_cover(Cover *cover) {
    const Encoder *source = cover->source, *target = cover->target;
    for (uint32_t i = 0; i < target->accesses.count; i++) {
        const Span *own = &target->accesses.items[i]->span;
        if (!own->aliasing)
            continue;
        cover->is_used[own->aliasing->index] = true;
        for (uint32_t j = 0; j < source->accesses.count; j++) {
            const Span *other = &source->accesses.items[j]->span;
            if (other->aliasing && other->pointer.bits == own->pointer.bits &&
                other->pointer.provenance == own->pointer.provenance)
                *likeness_of(cover, own->aliasing->index, other->aliasing->index) = SOMEWHAT_ALIKE;
        }
    }
    for (uint32_t i = 0; i < target->alias_classes.count; i++) {
        const AliasClass *own = target->alias_classes.items[i];
        for (uint32_t j = 0; cover->is_used[i] && j < source->alias_classes.count; j++) {
            const AliasClass *other = source->alias_classes.items[j];
            uint8_t *likeness = likeness_of(cover, i, j);
            bool has_scopes = own->within.count || own->apart_from.count;
            if (have_same_type(own, other))
                *likeness = *likeness    ? SAME_TYPE_AND_ACCESS
                            : has_scopes ? SOMEWHAT_ALIKE
                                         : SAME_TYPE;
            if (*likeness && origin_of(source, other).passed & ~origin_of(target, own).passed)
                *likeness = UNLIKE;
        }
    }
}

// Of two that fail to exclude each other, the less alike goes.
static void prune_cover(Cover *cover, uint32_t a, uint32_t b) {
    const Encoder *source = cover->source;
    for (uint32_t i = 0; i < source->alias_classes.count; i++) {
        uint8_t *first = likeness_of(cover, a, i);
        for (uint32_t j = 0; *first && j < source->alias_classes.count; j++) {
            uint8_t *second = likeness_of(cover, b, j);
            if (*second &&
                !aliasing_excludes(source->alias_classes.items[i], source->alias_classes.items[j]))
                *(*first < *second ? first : second) = UNLIKE;
        }
    }
}

static Term is_uncovered(const Cover *cover, const Access *own, Lane byte) {
    Terms *terms = cover->source->terms;
    Term uncovered = access_touches(cover->target, own, byte), covered = TERM_FALSE;
    if (origin_of(cover->target, own->span.aliasing).is_skipped)
        return uncovered;
    for (uint32_t i = 0; i < cover->source->accesses.count; i++) {
        const Access *other = cover->source->accesses.items[i];
        if (!other->span.aliasing || (own->kind == LOGGED_WRITE && other->kind != LOGGED_WRITE) ||
            !*likeness_of(cover, own->span.aliasing->index, other->span.aliasing->index))
            continue;
        Term touches = access_touches(cover->source, other, byte);
        if (touches == uncovered)
            return TERM_FALSE;
        covered = term_or(terms, covered, touches);
    }
    return term_and_not(terms, uncovered, covered);
}

Term aliasing_outdoes(Encoder *source, Encoder *target) {
    uint32_t count = target->alias_classes.count;
    if (count > MOST_CLASSES)
        return TERM_TRUE;
    Cover cover = {source, target,
                   ARENA_ARRAY(source->arena, uint8_t, count * source->alias_classes.count),
                   ARENA_ARRAY(source->arena, bool, count)};
    guess_cover(&cover);
    bool *is_written = ARENA_ARRAY(source->arena, bool, count),
         *matters = ARENA_ARRAY(source->arena, bool, count);
    for (uint32_t i = 0; i < target->accesses.count; i++)
        if (target->accesses.items[i]->span.aliasing)
            is_written[target->accesses.items[i]->span.aliasing->index] |=
                target->accesses.items[i]->kind == LOGGED_WRITE;
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = 0; is_written[a] && b < count; b++) {
            if (!cover.is_used[b] ||
                !aliasing_excludes(target->alias_classes.items[a], target->alias_classes.items[b]))
                continue;
            matters[a] = matters[b] = true;
            prune_cover(&cover, a, b);
        }
    }
    Term outdoes = TERM_FALSE;
    for (uint32_t i = 0; i < target->accesses.count; i++) {
        const Access *access = target->accesses.items[i];
        if (!access->span.aliasing)
            continue;
        // The other accesses of a scope that skipped laps declare are not in the log.
        if (matters[access->span.aliasing->index] ||
            origin_of(target, access->span.aliasing).is_skipped)
            outdoes = term_or(source->terms, outdoes,
                              is_uncovered(&cover, access, world_probe(source->world)));
    }
    return outdoes;
}
