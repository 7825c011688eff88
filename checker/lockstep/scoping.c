#include "checker/lockstep/scoping.h"

#include "semantics/memory/tbaa.h"

struct Scoping {
    GHashTable *within, *apart;        // the target's scopes that are named so
    GHashTable *of_source, *of_target; // the partners of scopes and of domains
    GHashTable *skipped;               // of the source
};

bool scoping_is_list(const Metadata *list) {
    for (uint32_t i = 0; list->kind == METADATA_TUPLE && i < list->count; i++)
        if (!list->operands[i] || list->operands[i]->kind != METADATA_TUPLE ||
            list->operands[i]->count < 2 || !list->operands[i]->operands[1])
            return false;
    return list->kind == METADATA_TUPLE;
}

static void add_scopes(GHashTable *scopes, const Metadata *list) {
    for (uint32_t i = 0; list && list->kind == METADATA_TUPLE && i < list->count; i++)
        g_hash_table_add(scopes, (void *)list->operands[i]);
}

Scoping *scoping_new(Arena *arena, const Outline *target) {
    Scoping *scoping = ARENA_NEW(arena, Scoping);
    GHashTable **tables[] = {&scoping->within, &scoping->apart, &scoping->of_source,
                             &scoping->of_target, &scoping->skipped};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        *tables[i] = g_hash_table_new(NULL, NULL);
    const BlockList *order = &target->schedule->cfg->order;
    for (uint32_t i = 0; i < order->count; i++) {
        for (uint32_t j = 0; j < order->items[i]->instructions.count; j++) {
            const Attachments *attachments = &order->items[i]->instructions.items[j]->attachments;
            add_scopes(scoping->within, attachment_find(attachments, "alias.scope"));
            add_scopes(scoping->apart, attachment_find(attachments, "noalias"));
        }
    }
    return scoping;
}

void scoping_free(Scoping *scoping) {
    GHashTable *tables[] = {scoping->within, scoping->apart, scoping->of_source, scoping->of_target,
                            scoping->skipped};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_destroy(tables[i]);
}

static bool matters(const Scoping *scoping, const Metadata *scope) {
    return g_hash_table_contains(scoping->within, scope) &&
           g_hash_table_contains(scoping->apart, scope);
}

static bool can_pair(const Scoping *scoping, const Metadata *source, const Metadata *target) {
    const Metadata *partner = g_hash_table_lookup(scoping->of_target, target);
    return partner ? partner == source : !g_hash_table_contains(scoping->of_source, source);
}

static bool pairs(Scoping *scoping, const Metadata *source, const Metadata *target) {
    const Metadata *nodes[][2] = {{source, target}, {source->operands[1], target->operands[1]}};
    if (!can_pair(scoping, source, target) || !can_pair(scoping, nodes[1][0], nodes[1][1]))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(nodes); i++) {
        g_hash_table_insert(scoping->of_source, (void *)nodes[i][0], (void *)nodes[i][1]);
        g_hash_table_insert(scoping->of_target, (void *)nodes[i][1], (void *)nodes[i][0]);
    }
    return true;
}

static bool list_matters(const Scoping *scoping, const Metadata *list) {
    bool does = list && !scoping_is_list(list);
    for (uint32_t i = 0; list && !does && i < list->count; i++)
        does = matters(scoping, list->operands[i]);
    return does;
}

bool scoping_matters(const Scoping *scoping, const Instruction *target) {
    return list_matters(scoping, attachment_find(&target->attachments, "alias.scope")) ||
           list_matters(scoping, attachment_find(&target->attachments, "noalias"));
}

static bool lists_pair_up(Scoping *scoping, const Metadata *source, const Metadata *target) {
    if (!source || !scoping_is_list(source) || !scoping_is_list(target) ||
        source->count != target->count)
        return false;
    for (uint32_t i = 0; i < source->count; i++)
        if (!pairs(scoping, source->operands[i], target->operands[i]))
            return false;
    return true;
}

static bool is_among(Scoping *scoping, const Metadata *scope, const Metadata *list, uint32_t at) {
    const Metadata *partner = g_hash_table_lookup(scoping->of_target, scope);
    for (uint32_t i = 0; partner && i < list->count; i++)
        if (list->operands[i] == partner)
            return true;
    return !partner && at < list->count && pairs(scoping, list->operands[at], scope);
}

// To be in fewer scopes says more, and to be apart from fewer says less.
bool scoping_allows(Scoping *scoping, const Instruction *source, const Instruction *target) {
    const Metadata *within = attachment_find(&target->attachments, "alias.scope"),
                   *apart = attachment_find(&target->attachments, "noalias"),
                   *old = attachment_find(&source->attachments, "noalias");
    if (list_matters(scoping, within) &&
        !lists_pair_up(scoping, attachment_find(&source->attachments, "alias.scope"), within))
        return false;
    if (!list_matters(scoping, apart))
        return true;
    if (!old || !scoping_is_list(old) || !scoping_is_list(apart))
        return false;
    for (uint32_t i = 0; i < apart->count; i++)
        if (matters(scoping, apart->operands[i]) && !is_among(scoping, apart->operands[i], old, i))
            return false;
    return true;
}

static const Metadata *declared_list(const Instruction *declaration) {
    const Value *list = declaration->operands[0];
    return list->kind == VALUE_METADATA ? list->metadata : NULL;
}

bool scoping_needs(const Scoping *scoping, const Instruction *declaration) {
    return list_matters(scoping, declared_list(declaration));
}

bool scoping_declares_alike(Scoping *scoping, const Instruction *source,
                            const Instruction *target) {
    return declared_list(target) &&
           lists_pair_up(scoping, declared_list(source), declared_list(target));
}

void scoping_skip(Scoping *scoping, const Instruction *source) {
    add_scopes(scoping->skipped, declared_list(source));
}

bool scoping_is_consistent(const Scoping *scoping) {
    GHashTableIter scopes;
    void *scope;
    g_hash_table_iter_init(&scopes, scoping->skipped);
    while (g_hash_table_iter_next(&scopes, &scope, NULL))
        if (matters(scoping, g_hash_table_lookup(scoping->of_source, scope)))
            return false;
    return true;
}

bool type_tag_allows(const Instruction *source, const Instruction *target) {
    const Metadata *old = source ? attachment_find(&source->attachments, "tbaa") : NULL,
                   *new = target ? attachment_find(&target->attachments, "tbaa") : NULL;
    return !new || (old && tbaa_is_understood(old) && tbaa_is_understood(new) &&
                    tbaa_implies(old, new) && (!tbaa_is_immutable(new) || tbaa_is_immutable(old)));
}
