// LangRef, "Type System".
#include "ir/llvm/read/parser.h"

static const Type *intern(Parser *p, Type pattern) {
    const Type *type = type_table_intern(p->types, &pattern);
    if (type->depth > LIMIT_NESTING)
        parser_fail(p, here(p), "nesting is deeper than the limit of %d", LIMIT_NESTING);
    if (type->parts > LIMIT_TYPE_PARTS)
        parser_fail(p, here(p), "a type is beyond the limit of %d parts", LIMIT_TYPE_PARTS);
    return type;
}

const Type *make_integer_type(Parser *p, uint32_t bits) {
    return intern(p, (Type){.kind = TYPE_INTEGER, .bits = bits});
}

const Type *make_pointer_type(Parser *p, const Type *pointee, uint32_t address_space) {
    if (p->pointers != POINTERS_TYPED)
        pointee = NULL;
    if (!pointee && address_space == 0)
        return p->pointer_type;
    return intern(p,
                  (Type){.kind = TYPE_POINTER, .element = pointee, .address_space = address_space});
}

const Type *make_struct_type(Parser *p, const Type *first, const Type *second) {
    const Type *fields[] = {first, second};
    return intern(p, (Type){.kind = TYPE_STRUCT,
                            .count = 2,
                            .fields = arena_copy(p->arena, fields, sizeof fields)});
}

const Type *make_vector_type(Parser *p, const Type *lane, uint64_t count, bool scalable) {
    return intern(
        p, (Type){.kind = TYPE_VECTOR, .element = lane, .count = count, .scalable = scalable});
}

const Type *make_lanes_like(Parser *p, const Type *lane, const Type *shape) {
    return shape->kind == TYPE_VECTOR ? make_vector_type(p, lane, shape->count, shape->scalable)
                                      : lane;
}

const Type *make_array_type(Parser *p, const Type *element, uint64_t count) {
    return intern(p, (Type){.kind = TYPE_ARRAY, .count = count, .element = element});
}

const Type *make_function_type(Parser *p, const Type *result, TypeList parameters, bool variadic) {
    return intern(p, (Type){.kind = TYPE_FUNCTION,
                            .element = result,
                            .count = parameters.count,
                            .fields = parameters.items,
                            .variadic = variadic});
}

const Type *make_call_type(Parser *p, const Instruction *call, const Type *result) {
    TypeList parameters = {ARENA_ARRAY(p->arena, const Type *, call->operand_count),
                           call->operand_count, call->operand_count};
    for (uint32_t i = 0; i < parameters.count; i++)
        parameters.items[i] = call->operands[i]->type;
    return make_function_type(p, result, parameters, false);
}

static _Noreturn void start_again(Parser *p, PointerStyle pointers) {
    p->pointers = pointers;
    p->start_again = true;
    longjmp(*p->escape, 1);
}

// address-space := ('addrspace' '(' (unsigned | string) ')')?
uint32_t parse_address_space(Parser *p, uint32_t otherwise) {
    if (!take_word(p, "addrspace"))
        return otherwise;
    expect(p, '(');
    uint32_t space = 0;
    Position position = here(p);
    if (!at(p, TOKEN_STRING))
        space = (uint32_t)parse_unsigned(p, LIMIT_ADDRESS_SPACE, "an address space");
    else if (!layout_find_address_space(&p->module->layout, parse_string(p, NULL), &space))
        parser_fail(p, position, "the data layout has no address space of this name");
    expect(p, ')');
    return space;
}

// member := type
static const Type *parse_member_type(Parser *p) {
    Position position = here(p);
    const Type *type = parse_value_type(p);
    if (type->kind == TYPE_LABEL || type->kind == TYPE_METADATA)
        parser_fail(p, position, "%s cannot be a member of a type", parser_type_text(p, type));
    return type;
}

// struct := '{' members '}' | '<' '{' members '}' '>'
static Type parse_struct_body(Parser *p) {
    bool packed = take(p, '<');
    expect(p, '{');
    TypeList fields = {0};
    while (list_continues(p, '}', fields.count))
        LIST_PUSH(p->arena, fields, parse_member_type(p));
    if (packed)
        expect(p, '>');
    return (Type){
        .kind = TYPE_STRUCT, .count = fields.count, .fields = fields.items, .packed = packed};
}

static bool at_struct(const Parser *p) {
    return at(p, '{') || (at(p, '<') && parser_peek(p).kind == '{');
}

// array := '[' unsigned 'x' member ']'
static const Type *parse_array_type(Parser *p) {
    expect(p, '[');
    uint64_t count = parse_unsigned(p, UINT64_MAX, "an array's length");
    expect_word(p, "x");
    const Type *element = parse_member_type(p);
    expect(p, ']');
    return make_array_type(p, element, count);
}

// vector := '<' ('vscale' 'x')? unsigned 'x' type '>'
static const Type *parse_vector_type(Parser *p) {
    Position position = here(p);
    expect(p, '<');
    bool scalable = take_word(p, "vscale");
    if (scalable)
        expect_word(p, "x");
    uint64_t count = parse_unsigned(p, LIMIT_VECTOR_LANES, "a vector's length");
    expect_word(p, "x");
    const Type *lane = parse_type(p);
    expect(p, '>');
    if (count == 0)
        parser_fail(p, position, "a vector needs at least one lane");
    if (lane->kind != TYPE_INTEGER && lane->kind != TYPE_FLOAT && lane->kind != TYPE_POINTER &&
        lane->kind != TYPE_TARGET)
        parser_fail(p, position, "%s cannot be a lane of a vector", parser_type_text(p, lane));
    return make_vector_type(p, lane, count, scalable);
}

// target-type := 'target' '(' string (',' (type | unsigned))* ')'
static const Type *parse_target_type(Parser *p) {
    expect(p, '(');
    const char *start = token(p)->start;
    parse_string(p, NULL);
    const char *name = arena_printf(p->scratch, "target(%s", parser_text_since(p, start));
    for (unsigned count = 1; list_continues(p, ')', count); count++) {
        if (count > LIMIT_NESTING)
            parser_fail(p, here(p), "a target type is beyond the limit of %d parts", LIMIT_NESTING);
        if (at(p, TOKEN_INTEGER))
            name = arena_printf(p->scratch, "%s, %u", name,
                                (unsigned)parse_unsigned(p, UINT32_MAX, "a number"));
        else
            name = arena_printf(p->scratch, "%s, %s", name, parser_type_text(p, parse_type(p)));
        if (strlen(name) > LIMIT_TYPE_PARTS)
            parser_fail(p, here(p), "a type is beyond the limit of %d parts", LIMIT_TYPE_PARTS);
    }
    return intern(p, (Type){.kind = TYPE_TARGET, .name = arena_printf(p->arena, "%s)", name)});
}

static Type primitive_type(Parser *p, const Symbol *word) {
#define X(enumerator, spelling, width)                                                             \
    if (symbol_is(word, spelling))                                                                 \
        return (Type){.kind = TYPE_FLOAT, .float_kind = (enumerator), .bits = (width)};
    FLOAT_KINDS(X)
#undef X
    if (symbol_is(word, "void"))
        return (Type){.kind = TYPE_VOID};
    if (symbol_is(word, "label"))
        return (Type){.kind = TYPE_LABEL};
    if (symbol_is(word, "metadata"))
        return (Type){.kind = TYPE_METADATA};
    if (symbol_is(word, "token"))
        return (Type){.kind = TYPE_TOKEN};
    if (word->text[0] != 'i')
        return (Type){.kind = TYPE_TARGET, .name = word->text};
    uint64_t bits = g_ascii_strtoull(word->text + 1, NULL, 10);
    if (bits == 0)
        parser_fail(p, here(p), "an integer needs at least one bit");
    if (bits > LIMIT_INTEGER_BITS)
        parser_fail(p, here(p), "an integer's width is beyond the limit of %d", LIMIT_INTEGER_BITS);
    return (Type){.kind = TYPE_INTEGER, .bits = (uint32_t)bits};
}

// opaque-pointer := 'ptr' address-space. Older versions of Alive2 write '*' for 'ptr'.
static const Type *parse_opaque_pointer(Parser *p) {
    if (p->pointers == POINTERS_TYPED)
        start_again(p, POINTERS_OPAQUE);
    p->pointers = POINTERS_OPAQUE;
    advance(p);
    return make_pointer_type(p, NULL, parse_address_space(p, 0));
}

// word-type := opaque-pointer | target-type | 'i' digits | 'float' | 'void' | ...
static const Type *parse_word_type(Parser *p) {
    Symbol *word = token(p)->symbol;
    if (!word->type) {
        if (at_word(p, "ptr"))
            return parse_opaque_pointer(p);
        if (take_word(p, "target"))
            return parse_target_type(p);
        word->type = intern(p, primitive_type(p, word));
    }
    advance(p);
    return word->type;
}

// named-type := local
static const Type *parse_named_type(Parser *p) {
    Binding *binding = symbols_binding(&p->symbols, token(p)->symbol);
    if (!binding->named_type) {
        binding->structure = type_table_add_named(p->types, token(p)->symbol->text);
        binding->named_type = binding->structure;
        parser_note_use(p, &p->module_uses, TOKEN_LOCAL);
    }
    advance(p);
    return binding->named_type;
}

// base-type := word-type | named-type | struct | array | vector
static const Type *parse_base_type(Parser *p) {
    if (at(p, TOKEN_WORD) && token(p)->symbol->starts_type)
        return parse_word_type(p);
    if (at(p, TOKEN_LOCAL))
        return parse_named_type(p);
    if (at_struct(p))
        return intern(p, parse_struct_body(p));
    if (at(p, '['))
        return parse_array_type(p);
    if (at(p, '<'))
        return parse_vector_type(p);
    if (at(p, '*') && p->lexer.pasted)
        return parse_opaque_pointer(p);
    parser_fail_expecting(p, "a type");
}

// parameter-types := '(' (type (',' type)* (',' '...')? | '...')? ')'
static const Type *parse_function_type(Parser *p, const Type *result) {
    if (result->kind == TYPE_FUNCTION || result->kind == TYPE_LABEL)
        parser_fail(p, here(p), "a function cannot return %s", parser_type_text(p, result));
    expect(p, '(');
    TypeList parameters = {0};
    while (list_continues(p, ')', parameters.count)) {
        if (take(p, TOKEN_ELLIPSIS)) {
            expect(p, ')');
            return make_function_type(p, result, parameters, true);
        }
        LIST_PUSH(p->arena, parameters, parse_value_type(p));
    }
    return make_function_type(p, result, parameters, false);
}

// type := base-type (address-space '*' | parameter-types)*
const Type *parse_type(Parser *p) {
    parser_enter(p);
    const Type *type = parse_base_type(p);
    for (;;) {
        if (at(p, '(')) {
            type = parse_function_type(p, type);
        } else if (at(p, '*') || at_word(p, "addrspace")) {
            uint32_t space = parse_address_space(p, 0);
            expect(p, '*');
            if (p->pointers == POINTERS_UNDECIDED)
                start_again(p, POINTERS_TYPED);
            type = make_pointer_type(p, type, space);
        } else {
            parser_leave(p);
            return type;
        }
    }
}

const Type *parse_value_type(Parser *p) {
    Position position = here(p);
    const Type *type = parse_type(p);
    if (!type_is_first_class(type))
        parser_fail(p, position, "no value has the type %s", parser_type_text(p, type));
    return type;
}

bool token_starts_type(const Token *candidate) {
    switch (candidate->kind) {
    case TOKEN_WORD:
        return candidate->symbol->starts_type;
    case TOKEN_LOCAL:
        return candidate->symbol->binding && candidate->symbol->binding->named_type;
    default:
        return candidate->kind == '*' || candidate->kind == '<' || candidate->kind == '[' ||
               candidate->kind == '{';
    }
}

// type-definition := local '=' 'type' ('opaque' | struct | type)
void parse_type_definition(Parser *p) {
    Position position = here(p);
    Symbol *name = expect_name(p, TOKEN_LOCAL, "a type's name");
    Binding *binding = symbols_binding(&p->symbols, name);
    expect(p, '=');
    expect_word(p, "type");
    if (binding->type_defined)
        parser_fail(p, position, "the type %%%s is defined twice", name->text);
    binding->type_defined = true;
    if (!at_struct(p) && !at_word(p, "opaque")) {
        const Type *aliased = parse_type(p);
        if (binding->named_type)
            parser_fail(p, position, "only a struct may be used before its definition");
        binding->named_type = aliased;
        return;
    }
    if (!binding->named_type)
        binding->named_type = binding->structure = type_table_add_named(p->types, name->text);
    LIST_PUSH(p->arena, p->module->named_types, binding->named_type);
    LIST_PUSH(p->scratch, p->module_uses, ((ForwardUse){TOKEN_LOCAL, name, position}));
    if (take_word(p, "opaque"))
        return;
    Type body = parse_struct_body(p);
    binding->structure->count = body.count;
    binding->structure->fields = body.fields;
    binding->structure->packed = body.packed;
    binding->structure->opaque = false;
}
