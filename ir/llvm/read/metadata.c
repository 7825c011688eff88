// LangRef, "Metadata" and "Debug Records".
#include "ir/llvm/read/parser.h"

static Metadata *make_node(Parser *p, MetadataKind kind) {
    Metadata *node = ARENA_NEW(p->arena, Metadata);
    node->kind = kind;
    return node;
}

// Until its definition is read a numbered node is a literal, which no definition can be.
static bool is_awaited(const Metadata *node) {
    return node->kind == METADATA_LITERAL;
}

static Metadata *numbered_node(Parser *p) {
    uint64_t number = 0;
    for (const char *c = token(p)->start + 1; c < token(p)->end; c++) {
        number = 10 * number + (uint64_t)(*c - '0');
        if (number > UINT32_MAX)
            parser_fail(p, here(p), "this number is too large for a node");
    }
    Metadata *node = g_hash_table_lookup(p->nodes, GUINT_TO_POINTER(number));
    if (!node) {
        node = make_node(p, METADATA_LITERAL);
        node->numbered = true;
        node->number = (uint32_t)number;
        g_hash_table_insert(p->nodes, GUINT_TO_POINTER(number), node);
        LIST_PUSH(p->scratch, p->node_uses, ((NodeUse){node, here(p)}));
    }
    advance(p);
    return node;
}

void check_node_uses(Parser *p) {
    for (uint32_t i = 0; i < p->node_uses.count; i++) {
        NodeUse use = p->node_uses.items[i];
        if (is_awaited(use.node))
            parser_fail(p, use.position, "!%u is never defined", use.node->number);
    }
}

// tuple := '{' (('null' | metadata) (',' ('null' | metadata))*)? '}'
static void parse_tuple(Parser *p, Metadata *node) {
    MetadataList operands = {0};
    expect(p, '{');
    while (list_continues(p, '}', operands.count))
        LIST_PUSH(p->arena, operands, take_word(p, "null") ? NULL : parse_metadata(p));
    node->kind = METADATA_TUPLE;
    node->count = operands.count;
    node->operands = operands.items;
}

// field := 'null' | tuple | metadata | literal ('|' literal)*
static const Metadata *parse_field(Parser *p, const char *name) {
    if (take_word(p, "null"))
        return NULL;
    if (at(p, '{') && name && strcmp(name, "operands") == 0) {
        Metadata *tuple = make_node(p, METADATA_TUPLE);
        parse_tuple(p, tuple);
        return tuple;
    }
    bool literal = at(p, TOKEN_INTEGER) || at(p, TOKEN_STRING) ||
                   (at(p, TOKEN_WORD) && !token(p)->symbol->starts_type);
    if (!literal)
        return parse_metadata(p);
    const char *start = token(p)->start;
    do
        parser_skip_balanced(p);
    while (take(p, '|'));
    Metadata *node = make_node(p, METADATA_LITERAL);
    node->text = parser_text_since(p, start);
    return node;
}

// specialised := name '(' ((label? field) (',' label? field)*)? ')'
static void parse_specialised(Parser *p, Metadata *node) {
    node->kind = METADATA_SPECIALISED;
    node->text = token(p)->symbol->text;
    advance(p);
    expect(p, '(');
    MetadataList operands = {0};
    TextList names = {0};
    while (list_continues(p, ')', operands.count)) {
        const char *name = at(p, TOKEN_LABEL) ? token(p)->symbol->text : NULL;
        if (name)
            advance(p);
        LIST_PUSH(p->arena, names, name);
        LIST_PUSH(p->arena, operands, parse_field(p, name));
    }
    node->count = operands.count;
    node->operands = operands.items;
    node->field_names = names.items;
}

// metadata := '!' digits | '!' specialised | '!' string | '!' tuple | type value
const Metadata *parse_metadata(Parser *p) {
    if (at(p, TOKEN_NODE))
        return numbered_node(p);
    parser_enter(p);
    Metadata *node = make_node(p, METADATA_VALUE);
    if (at(p, TOKEN_METADATA_NAME)) {
        parse_specialised(p, node);
    } else if (!take(p, '!')) {
        node->value = parse_typed_value(p);
    } else if (at(p, TOKEN_STRING)) {
        node->kind = METADATA_STRING;
        node->text = parse_string(p, &node->length);
    } else {
        parse_tuple(p, node);
    }
    parser_leave(p);
    return node;
}

// debug-record := '#' specialised
const Metadata *parse_debug_record(Parser *p) {
    Metadata *record = make_node(p, METADATA_SPECIALISED);
    parse_specialised(p, record);
    return record;
}

// node := '!' digits | '!' specialised | '!' tuple
static const Metadata *parse_node(Parser *p) {
    if (!at(p, TOKEN_NODE) && !at(p, TOKEN_METADATA_NAME) &&
        !(at(p, '!') && parser_peek(p).kind == '{'))
        parser_fail_expecting(p, "a metadata node");
    return parse_metadata(p);
}

// attachment := '!' name node
void parse_attachment(Parser *p, Attachments *attachments) {
    Attachment attachment = {.name = expect_name(p, TOKEN_METADATA_NAME, "an attachment")->text};
    attachment.node = parse_node(p);
    LIST_PUSH(p->arena, *attachments, attachment);
}

// node-definition := '!' digits '=' 'distinct'? '!' (specialised | tuple)
void parse_node_definition(Parser *p) {
    Position position = here(p);
    Metadata *node = numbered_node(p);
    if (!is_awaited(node))
        parser_fail(p, position, "!%u is defined twice", node->number);
    expect(p, '=');
    node->distinct = take_word(p, "distinct");
    if (at(p, TOKEN_METADATA_NAME)) {
        parse_specialised(p, node);
    } else {
        expect(p, '!');
        parse_tuple(p, node);
    }
    LIST_PUSH(p->arena, p->module->numbered_metadata, node);
}

// named-metadata := '!' name '=' '!' '{' (node (',' node)*)? '}'
void parse_named_metadata(Parser *p) {
    NamedMetadata named = {.name = token(p)->symbol->text};
    advance(p);
    expect(p, '=');
    expect(p, '!');
    expect(p, '{');
    while (list_continues(p, '}', named.nodes.count))
        LIST_PUSH(p->arena, named.nodes, parse_node(p));
    LIST_PUSH(p->arena, p->module->named_metadata, named);
}
