// LangRef, "Functions".
#include "ir/llvm/read/alive2.h"

// use-list-order := ('uselistorder' type value | 'uselistorder_bb' global ',' local) ',' '{' ...
// '}'
void parse_use_list_order(Parser *p, TextList *orders) {
    const char *start = token(p)->start;
    if (take_word(p, "uselistorder_bb")) {
        expect_name(p, TOKEN_GLOBAL, "a function's name");
        expect(p, ',');
        expect_name(p, TOKEN_LOCAL, "a block's name");
    } else {
        advance(p);
        parse_typed_value(p);
    }
    expect(p, ',');
    expect(p, '{');
    for (uint32_t count = 0; list_continues(p, '}', count); count++)
        parse_unsigned(p, UINT32_MAX, "an index");
    LIST_PUSH(p->arena, *orders, parser_text_since(p, start));
}

// Intrinsics need no declaration, and older versions of Alive2 print none at all.
static bool may_declare_callee(const Parser *p, const Instruction *instruction) {
    const Value *callee = instruction->call ? instruction->call->callee : NULL;
    return callee && callee->kind == VALUE_GLOBAL && !callee->global->value_type &&
           (p->from_alive2 || g_str_has_prefix(callee->name, "llvm."));
}

// instruction := debug-record* (local '=')? operation
static const Instruction *parse_instruction(Parser *p, Block *block) {
    Instruction draft = {.parent = block};
    while (at(p, TOKEN_RECORD))
        LIST_PUSH(p->arena, draft.debug_records, parse_debug_record(p));
    draft.position = here(p);
    draft.text = token(p)->start;
    Symbol *name = NULL;
    if (at(p, TOKEN_LOCAL)) {
        name = expect_name(p, TOKEN_LOCAL, "a name");
        expect(p, '=');
    }
    if (p->lexer.pasted)
        parse_pasted_operation(p, &draft);
    else
        parse_operation(p, &draft);
    draft.text_length = (uint32_t)(p->lexer.previous_end - draft.text);
    Instruction *instruction = define_instruction(p, name, &draft);
    if (may_declare_callee(p, instruction))
        LIST_PUSH(p->scratch, p->early_calls, instruction);
    LIST_PUSH(p->arena, block->instructions, instruction);
    return instruction;
}

static bool at_body_end(const Parser *p) {
    return at(p, '}') || at_word(p, "uselistorder");
}

// block := label? instruction*. It ends at a terminator or, if that is missing, at the next label.
static void parse_block(Parser *p) {
    Position position = here(p);
    Symbol *name = at(p, TOKEN_LABEL) ? expect_name(p, TOKEN_LABEL, "a label") : NULL;
    Block *block = define_block(p, name, position);
    while (!at(p, TOKEN_LABEL) && !at_body_end(p)) {
        const Instruction *last = parse_instruction(p, block);
        if (opcode_is_terminator(last->opcode) || (last->opcode == OP_UNKNOWN && last->block_count))
            return;
    }
}

// body := '{' block+ use-list-order* '}'
static void parse_body(Parser *p, Function *function) {
    expect(p, '{');
    do
        parse_block(p);
    while (!at_body_end(p));
    while (at_word(p, "uselistorder"))
        parse_use_list_order(p, &function->use_list_orders);
    expect(p, '}');
}

// parameters := '(' (parameter (',' parameter)* (',' '...')? | '...')? ')'
// parameter := type attributes local?
static void parse_parameters(Parser *p, Function *function, const Type *result) {
    TypeList types = {0};
    ValueList values = {0};
    LIST(AttributeSet) sets = {0};
    bool variadic = false;
    expect(p, '(');
    while (!variadic && list_continues(p, ')', types.count)) {
        variadic = take(p, TOKEN_ELLIPSIS);
        if (variadic) {
            expect(p, ')');
            continue;
        }
        const Type *type = parse_value_type(p);
        AttributeSet set = {0};
        parse_attributes(p, &set, PLACE_PARAMETER);
        Position position = here(p);
        Symbol *name = at(p, TOKEN_LOCAL) ? expect_name(p, TOKEN_LOCAL, "a name") : NULL;
        LIST_PUSH(p->arena, types, type);
        LIST_PUSH(p->arena, sets, set);
        LIST_PUSH(p->arena, values, define_parameter(p, name, type, position));
    }
    function->parameter_count = values.count;
    function->parameters = values.items;
    function->attributes.parameters = sets.items;
    function->global.value_type = make_function_type(p, result, types, variadic);
}

// trailer := attributes (property | 'align' alignment | 'gc' string
//                        | ('prefix' | 'prologue' | 'personality') type constant)*
static void parse_trailer(Parser *p, Function *function) {
    parse_attributes(p, &function->attributes.function, PLACE_FUNCTION);
    if (p->lexer.pasted)
        separate_result_attributes(p, &function->attributes);
    for (;;) {
        if (take_word(p, "align"))
            function->global.align = parse_alignment(p);
        else if (take_word(p, "gc"))
            function->collector = parse_string(p, NULL);
        else if (take_word(p, "prefix"))
            function->prefix = parse_typed_constant(p);
        else if (take_word(p, "prologue"))
            function->prologue = parse_typed_constant(p);
        else if (take_word(p, "personality"))
            function->personality = parse_typed_constant(p);
        else if (!parse_property(p, &function->global))
            return;
    }
}

// function := 'declare' attachment* header | 'define' header attachment* body
// header := linkage qualifiers convention attributes type global parameters significance
//           address-space trailer
Function *parse_function(Parser *p) {
    Function draft = {.module = p->module,
                      .global = {.kind = GLOBAL_FUNCTION, .position = here(p)}};
    bool defined = at_word(p, "define");
    advance(p);
    while (!defined && at(p, TOKEN_METADATA_NAME))
        parse_attachment(p, &draft.global.attachments);
    parse_linkage_and_qualifiers(p, &draft.global);
    draft.convention = parse_convention(p);
    parse_attributes(p, &draft.attributes.result, PLACE_RESULT);
    Position position = here(p);
    const Type *result = parse_type(p);
    if (result->kind == TYPE_FUNCTION || result->kind == TYPE_LABEL)
        parser_fail(p, position, "a function cannot return %s", parser_type_text(p, result));

    position = here(p);
    Symbol *name = expect_name(p, TOKEN_GLOBAL, "a function's name");
    Function *function = (Function *)global_to_define(p, name, position);
    draft.global.address = function->global.address;
    *function = draft;
    function->global.function = function;
    open_scope(p, function);
    parse_parameters(p, function, result);
    parse_significance(p, &function->global);
    define_global(p, &function->global,
                  parse_address_space(p, p->module->layout.program_address_space));
    parse_trailer(p, function);
    while (defined && at(p, TOKEN_METADATA_NAME))
        parse_attachment(p, &function->global.attachments);
    if (defined)
        parse_body(p, function);
    close_scope(p);
    return function;
}
