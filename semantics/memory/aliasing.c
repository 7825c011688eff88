#include "semantics/memory/aliasing.h"

#include "semantics/memory/access_log.h"
#include "semantics/memory/blocks.h"
#include "semantics/memory/tbaa.h"

// Up to this many accesses, the source's promises are checked at each of them.
enum {
    MOST_PAIRED_ACCESSES = 256
};

static bool has_scope(Scopes scopes, Scope scope) {
    for (uint32_t i = 0; i < scopes.count; i++)
        if (scopes.items[i].scope == scope.scope && scopes.items[i].instance == scope.instance)
            return true;
    return false;
}

static bool is_in_use(const Encoder *encoder, Scope scope) {
    for (uint32_t i = 0; i < encoder->alias_classes.count; i++)
        if (has_scope(encoder->alias_classes.items[i]->within, scope) ||
            has_scope(encoder->alias_classes.items[i]->apart_from, scope))
            return true;
    return false;
}

// Declarations are counted on all paths at once. A run that skips the latest is really still in an
// earlier instance, where it may break a promise unseen.
static uint32_t instance_of(Encoder *encoder, const Metadata *scope) {
    uint32_t instance = 0;
    bool has_earlier_use = false;
    Term declared = TERM_TRUE;
    // A long run declares a scope on each of its laps.
    encoder->behaviour->steps += encoder->declared_scopes.count / 32;
    for (uint32_t i = 0; i < encoder->declared_scopes.count; i++) {
        if (encoder->declared_scopes.items[i]->scope != scope)
            continue;
        has_earlier_use = has_earlier_use || is_in_use(encoder, (Scope){scope, instance});
        declared = encoder->declared_scopes.items[i]->reached;
        instance++;
    }
    if (has_earlier_use && encoder->options.side == SIDE_TARGET)
        encoder_suspect(encoder, term_not(encoder->terms, declared),
                        "a scope that is declared on some paths only");
    return instance;
}

static bool is_scope_list(const Metadata *list) {
    for (uint32_t i = 0; list->kind == METADATA_TUPLE && i < list->count; i++)
        if (!list->operands[i] || list->operands[i]->kind != METADATA_TUPLE ||
            list->operands[i]->count < 2)
            return false;
    return list->kind == METADATA_TUPLE;
}

void aliasing_declare_scopes(Encoder *encoder, const Metadata *list) {
    for (uint32_t i = 0; is_scope_list(list) && i < list->count; i++) {
        ScopeDeclaration declaration = {list->operands[i], encoder_reached(encoder),
                                        encoder->state.passed, false};
        LIST_PUSH(encoder->arena, encoder->declared_scopes,
                  arena_copy(encoder->arena, &declaration, sizeof declaration));
    }
}

static Scopes scopes_named(Encoder *encoder, const char *attachment) {
    const Metadata *list = attachment_find(&encoder->instruction->attachments, attachment);
    Scopes scopes = {0};
    if (list && !is_scope_list(list))
        encoder_unsupported(encoder, "malformed !%s", attachment);
    for (uint32_t i = 0; list && !encoder_has_failed(encoder) && i < list->count; i++)
        LIST_PUSH(encoder->arena, scopes,
                  ((Scope){list->operands[i], instance_of(encoder, list->operands[i])}));
    return scopes;
}

static bool same_scopes(Scopes a, Scopes b) {
    for (uint32_t i = 0; i < a.count; i++)
        if (!has_scope(b, a.items[i]))
            return false;
    return a.count == b.count;
}

static const AliasClass *intern(Encoder *encoder, AliasClass wanted) {
    wanted.index = encoder->alias_classes.count;
    for (uint32_t i = 0; i < encoder->alias_classes.count; i++) {
        const AliasClass *known = encoder->alias_classes.items[i];
        if (known->type == wanted.type && same_scopes(known->within, wanted.within) &&
            same_scopes(known->apart_from, wanted.apart_from))
            return known;
    }
    const AliasClass *added = arena_copy(encoder->arena, &wanted, sizeof wanted);
    LIST_PUSH(encoder->arena, encoder->alias_classes, added);
    return added;
}

// In some domain, `b` is declared apart from every scope that `a` is in.
static bool is_kept_apart(const AliasClass *a, const AliasClass *b) {
    for (uint32_t i = 0; i < a->within.count; i++) {
        const Metadata *domain = a->within.items[i].scope->operands[1];
        bool covered = true;
        for (uint32_t j = 0; j < a->within.count; j++)
            covered &= a->within.items[j].scope->operands[1] != domain ||
                       has_scope(b->apart_from, a->within.items[j]);
        if (covered)
            return true;
    }
    return false;
}

const AliasClass *aliasing_of(Encoder *encoder) {
    if (!encoder->instruction || !encoder->instruction->attachments.count)
        return NULL;
    AliasClass wanted = {0, attachment_find(&encoder->instruction->attachments, "tbaa"),
                         scopes_named(encoder, "alias.scope"), scopes_named(encoder, "noalias")};
    if (wanted.type && !tbaa_is_understood(wanted.type))
        encoder_unsupported(encoder, "this form of !tbaa");
    if (encoder->options.side == SIDE_TARGET && is_kept_apart(&wanted, &wanted))
        encoder_unsupported(encoder, "an access that is declared apart from its own scopes");
    if (encoder_has_failed(encoder) ||
        (!wanted.type && !wanted.within.count && !wanted.apart_from.count))
        return NULL;
    return intern(encoder, wanted);
}

bool aliasing_excludes(const AliasClass *a, const AliasClass *b) {
    return a && b && a != b &&
           ((a->type && b->type && !tbaa_may_alias(a->type, b->type)) || is_kept_apart(a, b) ||
            is_kept_apart(b, a));
}

bool aliasing_is_immutable(const AliasClass *promises) {
    return promises && promises->type && tbaa_is_immutable(promises->type);
}

Term spans_overlap(Terms *terms, Term distance, Term size, Term length) {
    Term one = term_like(terms, size, 1);
    Term last = term_add(terms, distance, term_sub(terms, size, one));
    Term touches = term_ult(terms, last, term_add(terms, length, term_sub(terms, size, one)));
    return term_and_not(terms, touches, term_is_zero(terms, length));
}

static void log_access(Encoder *encoder, Span span, Term condition, Logged kind) {
    Access access = {span,  term_and(encoder->terms, encoder_reached(encoder), condition),
                     kind,  encoder->instruction,
                     false, NULL};
    if (access.happens != TERM_FALSE)
        LIST_PUSH(encoder->arena, encoder->accesses,
                  arena_copy(encoder->arena, &access, sizeof access));
}

// Passes that split a copy give each part its field's tag.
static void log_fields(Encoder *encoder, Span span, Term condition, Logged kind) {
    Terms *terms = encoder->terms;
    const Metadata *fields =
        encoder->instruction ? attachment_find(&encoder->instruction->attachments, "tbaa.struct")
                             : NULL;
    for (uint32_t i = 0, count = fields ? tbaa_field_count(fields) : 0; i < count; i++) {
        TbaaField field = tbaa_field(fields, i);
        Term is_inside =
            term_ule(terms, offset_constant(encoder, field.offset + field.size), span.length);
        if (is_inside == TERM_FALSE)
            break;
        Span part = {pointer_moved(terms, span.pointer, field.offset),
                     offset_constant(encoder, field.size), 1,
                     intern(encoder, (AliasClass){.type = field.tag})};
        log_access(encoder, part, term_and(terms, condition, is_inside), kind);
    }
}

void aliasing_log(Encoder *encoder, Span span, Term condition, bool is_write) {
    Logged kind = is_write ? LOGGED_WRITE : LOGGED_READ;
    log_fields(encoder, span, condition, kind);
    const Behaviour *target = encoder->world->target_behaviour;
    // A plain read matters only where the target may have put a tag on it.
    if (is_write || span.aliasing ||
        (encoder->options.side == SIDE_SOURCE && target && target->encoder->alias_classes.count))
        log_access(encoder, span, condition, kind);
}

void aliasing_log_call(Encoder *encoder, Lane pointer, Term condition) {
    pointer.bits = offset_constant(encoder, 0);
    log_access(encoder, (Span){pointer, term_not(encoder->terms, pointer.bits), 1, NULL}, condition,
               LOGGED_CALL);
}

void aliasing_log_licence(Encoder *encoder, Span span) {
    log_access(encoder, span, TERM_TRUE, LOGGED_LICENCE);
}

void aliasing_log_invariant(Encoder *encoder, Span span) {
    span.aliasing = NULL;
    log_access(encoder, span, TERM_TRUE, LOGGED_INVARIANT);
}

Term access_touches(Encoder *encoder, const Access *access, Lane byte) {
    Terms *terms = encoder->terms;
    Term same_block = term_eq(terms, pointer_block(encoder->world, access->span.pointer),
                              pointer_block(encoder->world, byte));
    if (same_block == TERM_FALSE)
        return TERM_FALSE;
    Term inside =
        term_ult(terms, term_sub(terms, byte.bits, access->span.pointer.bits), access->span.length);
    return term_and(terms, access->happens, term_and(terms, same_block, inside));
}

Term access_is_logged(Encoder *encoder, uint32_t first, Lane byte, uint32_t tag, unsigned kinds) {
    Terms *terms = encoder->terms;
    Term written = TERM_FALSE;
    for (uint32_t i = first; i < encoder->accesses.count; i++) {
        const Access *access = encoder->accesses.items[i];
        if (!(access->kind & kinds) ||
            (access->is_ahead && !(kinds & (LOGGED_LICENCE | LOGGED_INVARIANT))))
            continue;
        if (access->kind == LOGGED_SKIP) {
            written =
                term_or(terms, written, access_was_skipped(encoder, access, byte, tag, kinds));
            continue;
        }
        Term counts = tag == TAG_NONE ? TERM_TRUE
                                      : pointer_has_tag(encoder->world, access->span.pointer, tag);
        if (counts != TERM_FALSE)
            written = term_or(terms, written,
                              term_and(terms, counts, access_touches(encoder, access, byte)));
    }
    return written;
}

Term aliasing_was_written(Encoder *encoder, Lane byte, uint32_t tag) {
    return access_is_logged(encoder, 0, byte, tag, LOGGED_WRITE | LOGGED_CALL | LOGGED_SKIP);
}

Term aliasing_wrote_itself(Encoder *encoder, Lane byte, uint32_t tag) {
    return access_is_logged(encoder, 0, byte, tag, LOGGED_WRITE | LOGGED_SKIP);
}

Term aliasing_wrote_in_sight(Encoder *encoder, Lane byte) {
    return access_is_logged(encoder, 0, byte, TAG_NONE, LOGGED_WRITE);
}

Term aliasing_may_write(Encoder *encoder, Lane byte) {
    return access_is_logged(encoder, 0, byte, TAG_NONE, LOGGED_WRITE | LOGGED_LICENCE);
}

Term aliasing_is_invariant(Encoder *encoder, Lane byte) {
    return access_is_logged(encoder, 0, byte, TAG_NONE, LOGGED_INVARIANT);
}

// Whether the byte is written and accessed under promises that exclude each other.
static Term is_contested(Encoder *encoder, Lane byte) {
    Terms *terms = encoder->terms;
    uint32_t count = encoder->alias_classes.count;
    g_autofree Term *touched = g_new(Term, 2 * (size_t)count);
    Term *written = touched + count, contested = TERM_FALSE;
    for (uint32_t i = 0; i < count; i++)
        touched[i] = written[i] = TERM_FALSE;
    for (uint32_t i = 0; i < encoder->accesses.count; i++) {
        const Access *access = encoder->accesses.items[i];
        Term *set =
            !access->span.aliasing
                ? NULL
                : &(access->kind == LOGGED_WRITE ? written : touched)[access->span.aliasing->index];
        if (set)
            *set = term_or(terms, *set, access_touches(encoder, access, byte));
    }
    for (uint32_t i = 0; i < count; i++) {
        Term rival = TERM_FALSE;
        for (uint32_t j = 0; written[i] != TERM_FALSE && j < count; j++)
            if (aliasing_excludes(encoder->alias_classes.items[i], encoder->alias_classes.items[j]))
                rival = term_or(terms, rival, term_or(terms, touched[j], written[j]));
        contested = term_or(terms, contested, term_and(terms, written[i], rival));
    }
    return contested;
}

static void add_hazard(Encoder *encoder, Term contested, const Instruction *instruction) {
    if (contested != TERM_FALSE)
        LIST_PUSH(encoder->arena, encoder->behaviour->hazards,
                  ((Hazard){contested, instruction,
                            "overlapping accesses that their metadata says cannot overlap", NULL}));
}

// Some byte is contested just if the first of some access is. The probe stands for any byte, which
// is all that the target needs, and lets the source answer for the same one. A replay names the
// access.
void aliasing_conclude(Encoder *encoder) {
    World *world = encoder->world;
    if (encoder->alias_classes.count < 2)
        return;
    bool is_source = encoder->options.side == SIDE_SOURCE;
    if (is_source || !world->oracle)
        add_hazard(encoder, is_contested(encoder, world_probe(world)), NULL);
    bool is_cheap = encoder->options.follows_choices && !encoder->options.steering;
    if (!world->oracle &&
        (!is_source || is_cheap || encoder->accesses.count > MOST_PAIRED_ACCESSES))
        return;
    TermMap tried = {0};
    for (uint32_t i = encoder->accesses.count; i-- > 0 && encoder_may_go_on(encoder);) {
        const Access *access = encoder->accesses.items[i];
        Lane start = access->span.pointer;
        Term key = term_concat(encoder->terms, pointer_block(world, start), start.bits);
        if (!access->span.aliasing || term_map_get(&tried, key))
            continue;
        add_hazard(encoder, is_contested(encoder, start), access->instruction);
        term_map_put(&tried, key, TERM_TRUE);
    }
    term_map_clear(&tried);
}
