#include "ir/compare.h"

#include <string.h>

// Two nodes or two globals that are assumed equal until their turn comes. Working from a list
// ends cycles, and keeps long chains off the stack.
typedef struct {
    bool is_node;
    const void *a, *b;
} Pending;

typedef struct {
    bool follows_globals, skips_debug_info;
    uint32_t *ordinals_a, *ordinals_b; // by slot, not counting calls for debug information
    GHashTable *partners_of_a, *partners_of_b;
    GArray *pending;
} Comparer;

static bool same_value(Comparer *c, const Value *a, const Value *b);

static bool same_text(const char *a, const char *b) {
    return g_strcmp0(a, b) == 0;
}

static bool same_texts(const TextList *a, const TextList *b) {
    for (uint32_t i = 0; i < a->count && a->count == b->count; i++)
        if (!same_text(a->items[i], b->items[i]))
            return false;
    return a->count == b->count;
}

static bool same_type(const Type *a, const Type *b) {
    return a && b ? type_same_shape(a, b) : a == b;
}

// Partners are one to one, since the identity of a node has meaning: two alias scopes may look
// alike.
static bool pair_up(Comparer *c, bool is_node, const void *a, const void *b) {
    if (!c->pending) {
        c->pending = g_array_new(FALSE, FALSE, sizeof(Pending));
        c->partners_of_a = g_hash_table_new(NULL, NULL);
        c->partners_of_b = g_hash_table_new(NULL, NULL);
    }
    const void *partner = g_hash_table_lookup(c->partners_of_a, a);
    if (partner || g_hash_table_contains(c->partners_of_b, b))
        return partner == b;
    g_hash_table_insert(c->partners_of_a, (void *)a, (void *)b);
    g_hash_table_insert(c->partners_of_b, (void *)b, (void *)a);
    Pending pending = {is_node, a, b};
    g_array_append_val(c->pending, pending);
    return true;
}

static bool same_values(Comparer *c, const Value *const *a, const Value *const *b, uint64_t count) {
    for (uint64_t i = 0; i < count; i++)
        if (!same_value(c, a[i], b[i]))
            return false;
    return true;
}

static bool same_metadata(Comparer *c, const Metadata *a, const Metadata *b) {
    if (!a || !b)
        return a == b;
    if (a->kind != b->kind)
        return false;
    switch (a->kind) {
    case METADATA_STRING:
        return a->length == b->length && memcmp(a->text, b->text, a->length) == 0;
    case METADATA_LITERAL:
        return same_text(a->text, b->text);
    case METADATA_VALUE:
        return same_value(c, a->value, b->value);
    default:
        return pair_up(c, true, a, b);
    }
}

static uint32_t skip_debug_operands(const Comparer *c, const Metadata *node, uint32_t i) {
    while (c->skips_debug_info && i < node->count && node->operands[i] &&
           node->operands[i]->kind == METADATA_SPECIALISED &&
           same_text(node->operands[i]->text, "DILocation"))
        i++;
    return i;
}

static bool same_node_contents(Comparer *c, const Metadata *a, const Metadata *b) {
    if (a->distinct != b->distinct || !same_text(a->text, b->text))
        return false;
    for (uint32_t i = 0, j = 0;; i++, j++) {
        i = skip_debug_operands(c, a, i);
        j = skip_debug_operands(c, b, j);
        if (i == a->count || j == b->count)
            return i == a->count && j == b->count;
        if ((a->field_names && !same_text(a->field_names[i], b->field_names[j])) ||
            !same_metadata(c, a->operands[i], b->operands[j]))
            return false;
    }
}

static uint32_t skip_debug_attachments(const Attachments *list, uint32_t i) {
    while (i < list->count &&
           (same_text(list->items[i].name, "dbg") || same_text(list->items[i].name, "DIAssignID") ||
            same_text(list->items[i].name, "heapallocsite")))
        i++;
    return i;
}

static bool same_attachments(Comparer *c, const Attachments *a, const Attachments *b) {
    for (uint32_t i = 0, j = 0;; i++, j++) {
        i = skip_debug_attachments(a, i);
        j = skip_debug_attachments(b, j);
        if (i == a->count || j == b->count)
            return i == a->count && j == b->count;
        if (!same_text(a->items[i].name, b->items[j].name) ||
            !same_metadata(c, a->items[i].node, b->items[j].node))
            return false;
    }
}

static bool same_attribute(Comparer *c, const Attribute *a, const Attribute *b) {
    if (a->kind != b->kind)
        return false;
    // What a name or a number in unread text stands for cannot be followed.
    if (a->kind == ATTR_UNKNOWN)
        return same_text(a->spelling, b->spelling) && !strpbrk(a->spelling, "%@!#");
    return a->number == b->number && a->second == b->second && same_text(a->key, b->key) &&
           same_text(a->text, b->text) && same_type(a->type, b->type) &&
           a->bounds.count == b->bounds.count &&
           same_values(c, a->bounds.items, b->bounds.items, a->bounds.count);
}

// No set holds an attribute twice.
static bool same_attribute_set(Comparer *c, const AttributeSet *a, const AttributeSet *b) {
    for (uint32_t i = 0; i < a->count && a->count == b->count; i++) {
        uint32_t tried = 0;
        while (tried < b->count &&
               !same_attribute(c, a->items[i], b->items[(i + tried) % b->count]))
            tried++;
        if (tried == b->count)
            return false;
    }
    return a->count == b->count;
}

static bool same_attributes(Comparer *c, const Attributes *a, const Attributes *b, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (!same_attribute_set(c, &a->parameters[i], &b->parameters[i]))
            return false;
    return same_attribute_set(c, &a->function, &b->function) &&
           same_attribute_set(c, &a->result, &b->result);
}

static bool same_call(Comparer *c, const Call *a, const Call *b, uint32_t argument_count) {
    if (a->bundles.count != b->bundles.count || a->forwards_variadic != b->forwards_variadic)
        return false;
    for (uint32_t i = 0; i < a->bundles.count; i++) {
        const Bundle *x = &a->bundles.items[i], *y = &b->bundles.items[i];
        if (!same_text(x->tag, y->tag) || x->operands.count != y->operands.count ||
            !same_values(c, x->operands.items, y->operands.items, x->operands.count))
            return false;
    }
    return same_text(a->convention, b->convention) && same_value(c, a->callee, b->callee) &&
           same_attributes(c, &a->attributes, &b->attributes, argument_count);
}

static bool same_atomic(const Atomic *a, const Atomic *b) {
    if (!a || !b)
        return a == b;
    return a->ordering == b->ordering && a->failure_ordering == b->failure_ordering &&
           same_text(a->scope, b->scope) && same_text(a->operation, b->operation);
}

// Of all that is not understood, only `inrange` and a digest are known to say no more than their
// text.
static bool same_unknown(const Instruction *a, const Instruction *b) {
    return a->opcode != OP_UNKNOWN && same_text(a->unknown, b->unknown) &&
           a->inrange_operand == b->inrange_operand &&
           (!a->unknown || (a->gloss && a->gloss->is_digest && b->gloss && b->gloss->is_digest) ||
            (a->result.kind == VALUE_EXPRESSION && g_str_has_prefix(a->unknown, "inrange")));
}

static bool same_instruction(Comparer *c, const Instruction *a, const Instruction *b) {
    if (a->opcode != b->opcode || a->flags != b->flags || a->predicate != b->predicate ||
        a->align != b->align || a->operand_count != b->operand_count ||
        a->block_count != b->block_count || a->index_count != b->index_count ||
        a->unwinds_to_caller != b->unwinds_to_caller || !same_unknown(a, b))
        return false;
    for (uint32_t i = 0; i < a->block_count; i++)
        if (a->blocks[i]->index != b->blocks[i]->index)
            return false;
    for (uint32_t i = 0; i < a->index_count; i++)
        if (a->indices[i] != b->indices[i])
            return false;
    return same_type(a->result.type, b->result.type) &&
           same_type(a->subject_type, b->subject_type) && same_atomic(a->atomic, b->atomic) &&
           same_values(c, a->operands, b->operands, a->operand_count) &&
           (!a->call || same_call(c, a->call, b->call, a->operand_count)) &&
           same_attachments(c, &a->attachments, &b->attachments);
}

static bool same_other(Comparer *c, const OtherValue *a, const OtherValue *b) {
    return same_text(a->value.spelling, b->value.spelling) && a->parts.count == b->parts.count &&
           same_values(c, a->parts.items, b->parts.items, a->parts.count) &&
           (a->block && b->block ? a->block->index == b->block->index : a->block == b->block);
}

static bool same_value(Comparer *c, const Value *a, const Value *b) {
    if (!a || !b)
        return a == b;
    if (a->kind != b->kind)
        return false;
    // Their types are compared where they are defined.
    if (c->ordinals_a && (a->kind == VALUE_ARGUMENT || a->kind == VALUE_INSTRUCTION))
        return c->ordinals_a[a->slot] == c->ordinals_b[b->slot];
    if (!same_type(a->type, b->type))
        return false;
    switch (a->kind) {
    case VALUE_ARGUMENT:
    case VALUE_INSTRUCTION:
        return a == b;
    case VALUE_GLOBAL:
        return same_text(a->name, b->name) &&
               (!c->follows_globals || a == b || pair_up(c, false, a->global, b->global));
    case VALUE_BITS:
        return memcmp(a->words, b->words, (a->type->bits + 63) / 64 * sizeof *a->words) == 0;
    case VALUE_AGGREGATE:
        return same_values(c, a->members, b->members, a->type->count);
    case VALUE_SPLAT:
        return same_value(c, a->members[0], b->members[0]);
    case VALUE_BYTES:
        return memcmp(a->bytes, b->bytes, a->type->count) == 0;
    case VALUE_EXPRESSION:
        return a == b || same_instruction(c, a->instruction, b->instruction);
    case VALUE_METADATA:
        return same_metadata(c, a->metadata, b->metadata);
    case VALUE_OTHER:
        return same_other(c, value_as_other(a), value_as_other(b));
    default:
        return true;
    }
}

static bool same_header(Comparer *c, const Function *a, const Function *b) {
    return same_text(a->convention, b->convention) && same_text(a->collector, b->collector) &&
           same_attributes(c, &a->attributes, &b->attributes, a->parameter_count) &&
           same_value(c, a->personality, b->personality) && same_value(c, a->prefix, b->prefix) &&
           same_value(c, a->prologue, b->prologue);
}

static bool same_global(Comparer *c, const Global *a, const Global *b) {
    return a->kind == b->kind && a->linkage == b->linkage && a->significance == b->significance &&
           a->constant == b->constant && a->externally_initialized == b->externally_initialized &&
           a->dso_local == b->dso_local && a->thread_local == b->thread_local &&
           a->align == b->align && same_type(a->address.type, b->address.type) &&
           same_type(a->value_type, b->value_type) && same_texts(&a->qualifiers, &b->qualifiers) &&
           same_texts(&a->properties, &b->properties) &&
           same_attribute_set(c, &a->attributes, &b->attributes) &&
           same_attachments(c, &a->attachments, &b->attachments) &&
           same_value(c, a->initializer, b->initializer) &&
           (!a->function || same_header(c, a->function, b->function));
}

// Discharges what is pending, if all has been equal so far, and frees the comparer.
static bool conclude(Comparer *c, bool equal) {
    for (guint i = 0; equal && c->pending && i < c->pending->len; i++) {
        Pending next = g_array_index(c->pending, Pending, i);
        equal =
            next.is_node ? same_node_contents(c, next.a, next.b) : same_global(c, next.a, next.b);
    }
    if (c->pending) {
        g_array_unref(c->pending);
        g_hash_table_unref(c->partners_of_a);
        g_hash_table_unref(c->partners_of_b);
    }
    g_free(c->ordinals_a);
    g_free(c->ordinals_b);
    return equal;
}

static uint32_t *number_values(const Function *function) {
    uint32_t *ordinals = g_new0(uint32_t, function->slot_count + 1), next = 0;
    for (uint32_t i = 0; i < function->parameter_count; i++)
        ordinals[function->parameters[i]->slot] = next++;
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        const Block *block = function->blocks.items[i];
        for (uint32_t j = 0; j < block->instructions.count; j++)
            if (!instruction_is_debug_call(block->instructions.items[j]))
                ordinals[block->instructions.items[j]->result.slot] = next++;
    }
    return ordinals;
}

static uint32_t skip_debug_calls(const Block *block, uint32_t i) {
    while (i < block->instructions.count && instruction_is_debug_call(block->instructions.items[i]))
        i++;
    return i;
}

static bool same_block(Comparer *c, const Block *a, const Block *b) {
    for (uint32_t i = 0, j = 0;; i++, j++) {
        i = skip_debug_calls(a, i);
        j = skip_debug_calls(b, j);
        if (i == a->instructions.count || j == b->instructions.count)
            return i == a->instructions.count && j == b->instructions.count;
        if (!same_instruction(c, a->instructions.items[i], b->instructions.items[j]))
            return false;
    }
}

static bool same_target(Comparer *c, const Module *a, const Module *b) {
    // These flags change what a call means; the others are for code generation and debuggers.
    static const char *const flags[] = {"wchar_size", "SemanticInterposition"};
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++)
        if (!same_metadata(c, module_find_flag(a, flags[i]), module_find_flag(b, flags[i])))
            return false;
    return same_text(a->layout.text, b->layout.text) && same_text(a->triple, b->triple);
}

bool compare_functions_unchanged(const Function *a, const Function *b) {
    if (a->fault || b->fault || a->blocks.count != b->blocks.count)
        return false;
    Comparer c = {.follows_globals = true,
                  .skips_debug_info = true,
                  .ordinals_a = number_values(a),
                  .ordinals_b = number_values(b)};
    bool equal = same_target(&c, a->module, b->module) && same_global(&c, &a->global, &b->global);
    for (uint32_t i = 0; equal && i < a->blocks.count; i++)
        equal = same_block(&c, a->blocks.items[i], b->blocks.items[i]);
    return conclude(&c, equal);
}

bool compare_constants_equal(const Value *a, const Value *b) {
    Comparer c = {0};
    return conclude(&c, same_value(&c, a, b));
}

bool compare_metadata_equal(const Metadata *a, const Metadata *b) {
    Comparer c = {0};
    return conclude(&c, same_metadata(&c, a, b));
}
