// LangRef, "Module Structure".
#include "ir/llvm/read/parser.h"

// target := 'target' ('triple' | 'datalayout') '=' string
static void parse_target(Parser *p) {
    bool triple = take_word(p, "triple");
    if (!triple && !take_word(p, "datalayout"))
        parser_fail_expecting(p, "'triple' or 'datalayout'");
    expect(p, '=');
    Position position = here(p);
    const char *text = parse_string(p, NULL);
    if (triple) {
        p->module->triple = text;
        return;
    }
    const char *malformed = layout_parse(&p->module->layout, p->arena, text);
    if (malformed)
        parser_fail(p, position, "'%s' is no specification of a data layout", malformed);
}

// preamble := 'module' 'asm' string | comdat '=' 'comdat' word
static void parse_preamble(Parser *p) {
    const char *start = token(p)->start;
    if (take(p, TOKEN_COMDAT)) {
        expect(p, '=');
        expect_word(p, "comdat");
        expect_name(p, TOKEN_WORD, "a selection kind such as 'any'");
    } else {
        advance(p);
        expect_word(p, "asm");
        parse_string(p, NULL);
    }
    LIST_PUSH(p->arena, p->module->preamble, parser_text_since(p, start));
}

// summary := '^' unsigned '=' label (unsigned | '(' ... ')')
static void parse_summary(Parser *p) {
    const char *start = token(p)->start;
    advance(p);
    parse_unsigned(p, UINT32_MAX, "an entry's number");
    expect(p, '=');
    expect_name(p, TOKEN_LABEL, "a kind of entry such as 'gv:'");
    parser_skip_balanced(p);
    LIST_PUSH(p->arena, p->module->postamble, parser_text_since(p, start));
}

// Each side of a pasted pair may declare what it uses. The two must agree, and the first stands.
static void parse_declaration(Parser *p) {
    const char *start = token(p)->start;
    const Global *global =
        at(p, TOKEN_GLOBAL) ? parse_global_definition(p) : &parse_function(p)->global;
    if (!p->lexer.pasted)
        return;
    const char *name = global->address.name, *text = parser_text_since(p, start);
    Binding *binding =
        symbols_binding(&p->symbols, symbols_intern(&p->symbols, name, strlen(name)));
    if (binding->global == global)
        binding->global_text = text;
    else if (g_strcmp0(binding->global_text, text) == 0)
        p->module->globals.count--;
    else
        parser_fail(p, global->position, "@%s is declared in two different ways", name);
}

// Gives the function, if the entity is a definition of one.
static const Function *parse_entity(Parser *p) {
    if (at_word(p, "define"))
        return parse_function(p);
    if (at(p, TOKEN_NODE)) {
        parse_node_definition(p);
    } else if (at_word(p, "declare") || at(p, TOKEN_GLOBAL)) {
        parse_declaration(p);
    } else if (at(p, TOKEN_LOCAL)) {
        parse_type_definition(p);
    } else if (at(p, TOKEN_METADATA_NAME)) {
        parse_named_metadata(p);
    } else if (at_word(p, "attributes")) {
        parse_attribute_group(p);
    } else if (take_word(p, "target")) {
        parse_target(p);
    } else if (take_word(p, "source_filename")) {
        expect(p, '=');
        p->module->source_filename = parse_string(p, NULL);
    } else if (at(p, TOKEN_COMDAT) || at_word(p, "module")) {
        parse_preamble(p);
    } else if (at_word(p, "uselistorder") || at_word(p, "uselistorder_bb")) {
        parse_use_list_order(p, &p->module->postamble);
    } else if (at(p, '^')) {
        parse_summary(p);
    } else {
        parser_fail_expecting(p, "a definition or a declaration");
    }
    return NULL;
}

// module := (entity | '=>')*. An arrow joins the definitions on its two sides.
void parse_module(Parser *p) {
    const Function *latest = NULL, *source = NULL;
    Position arrow = {0};
    while (!at(p, TOKEN_END)) {
        if (at(p, TOKEN_ARROW)) {
            arrow = here(p);
            if (!latest || source)
                parser_fail(p, arrow, "no function is defined before this '=>'");
            source = latest;
            advance(p);
            continue;
        }
        const Function *defined = parse_entity(p);
        if (!defined)
            continue;
        if (source)
            LIST_PUSH(p->arena, p->module->arrow_pairs, ((ArrowPair){source, defined}));
        source = NULL;
        latest = defined;
    }
    if (source)
        parser_fail(p, arrow, "no function is defined after this '=>'");
    resolve_module(p);
}
