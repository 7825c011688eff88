// LangRef, "Global Variables", "Aliases" and "IFuncs".
#include "ir/llvm/read/parser.h"

static bool at_any(const Parser *p, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (at_word(p, words[i]))
            return true;
    return false;
}

// linkage := ('private' | 'internal' | ...)?
// qualifiers := ('dso_local' | 'hidden' | 'dllimport' | 'thread_local' ('(' word ')')? | ...)*
// Gives whether a linkage is written.
bool parse_linkage_and_qualifiers(Parser *p, Global *global) {
    static const char *const qualifiers[] = {"hidden", "protected", "dllimport", "dllexport",
                                             "thread_local"};
    bool written = false;
    for (int linkage = 0; linkage <= LINKAGE_EXTERN_WEAK && !written; linkage++) {
        written = take_word(p, linkage_spelling((Linkage)linkage));
        global->linkage = written ? (Linkage)linkage : LINKAGE_EXTERNAL;
    }
    for (;;) {
        const char *start = token(p)->start;
        if (take_word(p, "dso_local")) {
            global->dso_local = true;
        } else if (at_any(p, qualifiers, G_N_ELEMENTS(qualifiers))) {
            global->thread_local |= at_word(p, "thread_local");
            advance(p);
            if (at(p, '('))
                parser_skip_balanced(p);
            LIST_PUSH(p->arena, global->qualifiers, parser_text_since(p, start));
        } else if (!take_word(p, "default") && !take_word(p, "dso_preemptable")) {
            return written;
        }
    }
}

// significance := ('unnamed_addr' | 'local_unnamed_addr')?
void parse_significance(Parser *p, Global *global) {
    if (take_word(p, "unnamed_addr"))
        global->significance = ADDRESS_UNNAMED;
    else if (take_word(p, "local_unnamed_addr"))
        global->significance = ADDRESS_LOCALLY_UNNAMED;
}

// any-property := word (string | unsigned | '(' ... ')')?
static void parse_any_property(Parser *p, Global *global) {
    static const char *const bare[] = {"comdat", "no_sanitize_address", "no_sanitize_hwaddress",
                                       "sanitize_address_dyninit", "sanitize_memtag"};
    const char *start = token(p)->start;
    bool known = at_any(p, bare, G_N_ELEMENTS(bare));
    bool takes_string =
        at_word(p, "section") || at_word(p, "partition") || at_word(p, "code_model");
    expect_name(p, TOKEN_WORD, "a property such as 'align 4'");
    if (takes_string)
        parse_string(p, NULL);
    else if (at(p, '(') || at(p, TOKEN_INTEGER))
        parser_skip_balanced(p);
    const char *property = parser_text_since(p, start);
    LIST_PUSH(p->arena, global->properties, property);
    if (!known && !takes_string)
        global->unknown = property;
}

// property := ('section' | 'partition') string | 'comdat' ('(' comdat ')')?
bool parse_property(Parser *p, Global *global) {
    static const char *const words[] = {"section", "partition", "comdat"};
    if (!at_any(p, words, G_N_ELEMENTS(words)))
        return false;
    parse_any_property(p, global);
    return true;
}

// alias := ('alias' | 'ifunc') type ',' (type constant | constant-expression)
static void parse_alias(Parser *p, Global *global) {
    global->kind = at_word(p, "alias") ? GLOBAL_ALIAS : GLOBAL_IFUNC;
    advance(p);
    global->value_type = parse_type(p);
    expect(p, ',');
    Position position = here(p);
    bool untyped = at(p, TOKEN_WORD) && token(p)->symbol->opcode != OP_UNKNOWN;
    global->initializer = untyped ? parse_constant_expression(p) : parse_typed_constant(p);
    if (global->initializer->type->kind != TYPE_POINTER)
        parser_fail(p, position, "an alias or an ifunc must stand for a pointer");
    define_global(p, global, global->initializer->type->address_space);
}

// variable := address-space 'externally_initialized'? ('global' | 'constant') type constant?
static void parse_variable(Parser *p, Global *global, bool declared) {
    uint32_t space = parse_address_space(p, 0);
    global->externally_initialized = take_word(p, "externally_initialized");
    global->constant = take_word(p, "constant");
    if (!global->constant && !take_word(p, "global"))
        parser_fail_expecting(p, "'global', 'constant', 'alias' or 'ifunc'");
    global->value_type = parse_value_type(p);
    define_global(p, global, space);
    if (!declared)
        global->initializer = parse_constant(p, global->value_type);
}

// global-definition := global '=' linkage qualifiers significance (alias | variable)
//                      (',' (attachment | 'align' alignment | any-property))* attributes
Global *parse_global_definition(Parser *p) {
    Position position = here(p);
    Global *global = global_to_define(p, expect_name(p, TOKEN_GLOBAL, "a name"), position);
    global->position = position;
    expect(p, '=');
    bool declared = parse_linkage_and_qualifiers(p, global) &&
                    (global->linkage == LINKAGE_EXTERNAL || global->linkage == LINKAGE_EXTERN_WEAK);
    parse_significance(p, global);
    if (at_word(p, "alias") || at_word(p, "ifunc"))
        parse_alias(p, global);
    else
        parse_variable(p, global, declared);
    while (take(p, ',')) {
        if (at(p, TOKEN_METADATA_NAME))
            parse_attachment(p, &global->attachments);
        else if (take_word(p, "align"))
            global->align = parse_alignment(p);
        else
            parse_any_property(p, global);
    }
    parse_attributes(p, &global->attributes, PLACE_FUNCTION);
    return global;
}
