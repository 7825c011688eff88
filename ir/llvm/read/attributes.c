// LangRef, "Parameter Attributes", "Function Attributes", "Attribute Groups".
#include "ir/llvm/read/parser.h"

#include <inttypes.h>

static void add(Parser *p, AttributeSet *set, const Attribute *attribute, Position position) {
    if (set->count == LIMIT_ATTRIBUTES)
        parser_fail(p, position, "more attributes than the limit of %d", LIMIT_ATTRIBUTES);
    attribute_add(p->arena, set, attribute);
}

// A word that the language does not have is taken for an attribute wherever one could stand.
static bool at_unknown_attribute(const Parser *p, AttributePlace place) {
    const Symbol *word = token(p)->symbol;
    if (word->starts_type || (word->starts_constant && place != PLACE_FUNCTION) ||
        word->is_keyword || word->opcode != OP_UNKNOWN)
        return false;
    if (place == PLACE_RESULT) {
        Token next = parser_peek(p);
        return next.kind != TOKEN_GLOBAL && (next.kind != TOKEN_LOCAL || token_starts_type(&next));
    }
    return place != PLACE_FUNCTION || !token(p)->starts_line;
}

// string-attribute := string ('=' string)?
static void parse_string_attribute(Parser *p, Attribute *attribute) {
    const char *start = token(p)->start;
    uint32_t key_length, text_length = 0;
    attribute->key = parse_string(p, &key_length);
    if (take(p, '='))
        attribute->text = parse_string(p, &text_length);
    bool plain = strlen(attribute->key) == key_length &&
                 (!attribute->text || strlen(attribute->text) == text_length);
    attribute->kind = plain ? ATTR_STRING : ATTR_UNKNOWN;
    attribute->spelling = parser_text_since(p, start);
}

// word-attribute := word payload | ('align' | 'alignstack') '=' alignment | word ('(' ... ')')?
static void parse_word_attribute(Parser *p, Attribute *attribute, AttributePlace place) {
    const char *start = token(p)->start;
    const Symbol *word = token(p)->symbol;
    attribute->kind = word->attribute;
    advance(p);
    if (p->from_alive2 && symbol_is(word, "nothrow")) {
        attribute->kind = ATTR_NOUNWIND;
        attribute->spelling = "nounwind";
        return;
    }
    if ((word->attribute == ATTR_ALIGN || word->attribute == ATTR_ALIGNSTACK) && take(p, '=')) {
        attribute->number = parse_alignment(p);
        attribute->spelling = arena_printf(
            p->arena, word->attribute == ATTR_ALIGN ? "%s %" PRIu64 : "%s(%" PRIu64 ")", word->text,
            attribute->number);
        return;
    }
    Lexer payload = p->lexer;
    if (attribute->kind == ATTR_UNKNOWN || !parse_attribute_payload(p, attribute)) {
        p->lexer = payload;
        *attribute = (Attribute){.kind = ATTR_UNKNOWN, .line = attribute->line};
        if (at(p, '(') || (place == PLACE_GROUP && take(p, '=')))
            parser_skip_balanced(p);
    }
    bool bare = p->lexer.previous_end == start + word->length;
    attribute->spelling = bare ? word->text : parser_text_since(p, start);
}

// attributes := (string-attribute | word-attribute | '#' digits)*
void parse_attributes(Parser *p, AttributeSet *set, AttributePlace place) {
    for (;;) {
        Position position = here(p);
        if (at(p, TOKEN_GROUP) && place == PLACE_FUNCTION) {
            LIST_PUSH(p->scratch, p->group_uses, ((GroupUse){set, token(p)->symbol, position}));
            advance(p);
            continue;
        }
        bool word = at(p, TOKEN_WORD) &&
                    (token(p)->symbol->attribute != ATTR_UNKNOWN || at_unknown_attribute(p, place));
        if (!word && !at(p, TOKEN_STRING))
            return;
        Attribute *attribute = ARENA_NEW(p->arena, Attribute);
        attribute->line = position.line;
        if (word)
            parse_word_attribute(p, attribute, place);
        else
            parse_string_attribute(p, attribute);
        add(p, set, attribute, position);
    }
}

// attribute-group := 'attributes' '#' digits '=' '{' attributes '}'
void parse_attribute_group(Parser *p) {
    const char *start = token(p)->start;
    advance(p);
    Symbol *name = expect_name(p, TOKEN_GROUP, "a group's number, such as #0");
    expect(p, '=');
    expect(p, '{');
    parse_attributes(p, &symbols_binding(&p->symbols, name)->group, PLACE_GROUP);
    expect(p, '}');
    LIST_PUSH(p->arena, p->module->attribute_groups, parser_text_since(p, start));
}

void expand_attribute_groups(Parser *p) {
    for (uint32_t i = 0; i < p->group_uses.count; i++) {
        GroupUse use = p->group_uses.items[i];
        const AttributeSet *group = &symbols_binding(&p->symbols, use.group)->group;
        // Most sets are one group and no more, and can share its array.
        bool last = i + 1 == p->group_uses.count || p->group_uses.items[i + 1].set != use.set;
        if (use.set->count == 0 && last) {
            *use.set = *group;
            continue;
        }
        for (uint32_t j = 0; j < group->count; j++)
            add(p, use.set, group->items[j], use.position);
    }
}

static bool is_convention(const Symbol *word) {
    static const char *const prefixes[] = {"amdgpu_", "aarch64_", "ptx_", "spir_"};
    if (word->starts_type || word->attribute != ATTR_UNKNOWN)
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
        if (g_str_has_prefix(word->text, prefixes[i]))
            return true;
    return g_str_has_suffix(word->text, "cc") ||
           (g_str_has_prefix(word->text, "cc") && g_ascii_isdigit(word->text[2]));
}

// convention := ('cc' unsigned | word ('(' unsigned ')')?)?
const char *parse_convention(Parser *p) {
    if (!at(p, TOKEN_WORD) || !is_convention(token(p)->symbol))
        return NULL;
    const char *start = token(p)->start;
    bool numbered = at_word(p, "cc");
    advance(p);
    if (numbered || at(p, '('))
        parser_skip_balanced(p);
    const char *convention = parser_text_since(p, start);
    // The numbers that have a name in every release (LangRef, "Calling Conventions").
    static const char *const names[] = {[8] = "fastcc", [9] = "coldcc", [10] = "ghccc"};
    if (!numbered && !g_ascii_isdigit(convention[2]))
        return strcmp(convention, "ccc") == 0 ? NULL : convention;
    uint64_t number = g_ascii_strtoull(convention + 2, NULL, 10);
    if (number < G_N_ELEMENTS(names) && (number == 0 || names[number]))
        return names[number];
    return arena_printf(p->arena, "cc%" PRIu64, number);
}
