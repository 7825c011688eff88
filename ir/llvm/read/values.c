// Operands (LangRef, "Constants", "Inline Assembler Expressions").
#include "ir/llvm/read/alive2.h"

#include <inttypes.h>

Value *make_value(Parser *p, ValueKind kind, const Type *type) {
    Value *value = ARENA_NEW(p->arena, Value);
    value->kind = kind;
    value->type = type;
    return value;
}

static _Noreturn void fail_for_type(Parser *p, const Type *type) {
    parser_fail_expecting(
        p, arena_printf(p->scratch, "a value of type %s", parser_type_text(p, type)));
}

static void require(Parser *p, const Type *type, bool suits) {
    if (!suits)
        fail_for_type(p, type);
}

// member := type constant
static const Value *parse_member(Parser *p, const Type *type) {
    if (p->lexer.pasted && at_untyped_member(p))
        return parse_constant(p, type);
    Position position = here(p);
    const Value *member = parse_typed_constant(p);
    if (!type_agrees(member->type, type))
        parser_fail(p, position, "expected a member of type %s, found %s",
                    parser_type_text(p, type), parser_type_text(p, member->type));
    return member;
}

// aggregate := '[' members ']' | '<' members '>' | '{' members '}' | '<' '{' members '}' '>'
static const Value *parse_aggregate(Parser *p, const Type *type) {
    Position position = here(p);
    const char *brackets = type->kind == TYPE_ARRAY    ? "[]"
                           : type->kind == TYPE_VECTOR ? "<>"
                                                       : "{}";
    require(p, type,
            type->kind == TYPE_ARRAY || (type->kind == TYPE_VECTOR && !type->scalable) ||
                (type->kind == TYPE_STRUCT && !type->opaque));
    if (p->lexer.pasted && at(p, '{'))
        brackets = "{}";
    require(p, type, !type->packed || take(p, '<'));
    require(p, type, take(p, brackets[0]));
    ValueList members = {0};
    while (list_continues(p, brackets[1], members.count)) {
        if (members.count == type->count)
            parser_fail(p, here(p), "%s has only %" PRIu64 " members", parser_type_text(p, type),
                        type->count);
        const Value *member = parse_member(p, type_member(type, members.count));
        LIST_PUSH(p->arena, members, member);
    }
    if (members.count != type->count)
        parser_fail(p, position, "%s has %" PRIu64 " members, and this constant has %u",
                    parser_type_text(p, type), type->count, members.count);
    if (type->packed)
        expect(p, '>');
    Value *value = make_value(p, VALUE_AGGREGATE, type);
    value->members = members.items;
    return value;
}

// bytes := 'c' string
static const Value *parse_bytes(Parser *p, const Type *type) {
    Position position = here(p);
    require(p, type,
            type->kind == TYPE_ARRAY && type->element->kind == TYPE_INTEGER &&
                type->element->bits == 8);
    advance(p);
    uint32_t length;
    Value *value = make_value(p, VALUE_BYTES, type);
    value->bytes = (const uint8_t *)parse_string(p, &length);
    if (length != type->count)
        parser_fail(p, position, "this string has %u bytes, and its type has %" PRIu64, length,
                    type->count);
    return value;
}

// splat := 'splat' '(' member ')'
static const Value *parse_splat(Parser *p, const Type *type) {
    require(p, type, type->kind == TYPE_VECTOR);
    advance(p);
    expect(p, '(');
    Value *value = make_value(p, VALUE_SPLAT, type);
    value->members = ARENA_NEW(p->arena, const Value *);
    value->members[0] = parse_member(p, type->element);
    expect(p, ')');
    return value;
}

// block-address := 'blockaddress' '(' global ',' local ')'
static void parse_block_address(Parser *p, OtherValue *other) {
    expect(p, '(');
    LIST_PUSH(p->arena, other->parts, parse_global(p, other->value.type));
    expect(p, ',');
    BlockAddress address = {.value = other, .position = here(p)};
    address.label = expect_name(p, TOKEN_LOCAL, "a block's name");
    LIST_PUSH(p->scratch, p->block_addresses, address);
    expect(p, ')');
}

// other := local | block-address | ('dso_local_equivalent' | 'no_cfi') global
//        | 'ptrauth' '(' members ')' | 'asm' word* string ',' string
static const Value *parse_other(Parser *p, const Type *type) {
    const char *start = token(p)->start;
    OtherValue *other = ARENA_NEW(p->arena, OtherValue);
    other->value = (Value){.kind = VALUE_OTHER, .type = type};
    require(p, type, type->kind == (at(p, TOKEN_LOCAL) ? TYPE_LABEL : TYPE_POINTER));
    if (at(p, TOKEN_LOCAL)) {
        other->block = parse_block_name(p);
    } else if (take_word(p, "blockaddress")) {
        parse_block_address(p, other);
    } else if (take_word(p, "ptrauth")) {
        expect(p, '(');
        while (list_continues(p, ')', other->parts.count))
            LIST_PUSH(p->arena, other->parts, parse_typed_constant(p));
    } else if (take_word(p, "asm")) {
        while (at(p, TOKEN_WORD))
            advance(p);
        parse_string(p, NULL);
        expect(p, ',');
        parse_string(p, NULL);
    } else {
        advance(p);
        LIST_PUSH(p->arena, other->parts, parse_global(p, type));
    }
    other->value.spelling = parser_text_since(p, start);
    return &other->value;
}

static const Value *take_simple(Parser *p, ValueKind kind, const Type *type, bool suits) {
    require(p, type, suits);
    advance(p);
    return make_value(p, kind, type);
}

// word-constant := 'true' | 'false' | 'null' | 'none' | 'undef' | 'poison' | 'zeroinitializer'
//                | bytes | splat | other | constant-expression
static const Value *parse_word_constant(Parser *p, const Type *type) {
    const Symbol *word = token(p)->symbol;
    if (word->opcode != OP_UNKNOWN) {
        Position position = here(p);
        const Value *expression = parse_constant_expression(p);
        if (!type_agrees(expression->type, type))
            parser_fault(p, position, "this expression has type %s, and is used as %s",
                         parser_type_text(p, expression->type), parser_type_text(p, type));
        return expression;
    }
    require(p, type, word->starts_constant);
    if (symbol_is(word, "true") || symbol_is(word, "false")) {
        require(p, type, type == p->bool_type);
        advance(p);
        return make_bits(p, type, symbol_is(word, "true"), 0);
    }
    if (symbol_is(word, "null"))
        return take_simple(p, VALUE_ZERO, type, type->kind == TYPE_POINTER);
    if (symbol_is(word, "none"))
        return take_simple(p, VALUE_ZERO, type, type->kind == TYPE_TOKEN);
    if (symbol_is(word, "undef"))
        return take_simple(p, VALUE_UNDEF, type, true);
    if (symbol_is(word, "poison"))
        return take_simple(p, VALUE_POISON, type, true);
    if (take_word(p, "zeroinitializer"))
        return type->kind == TYPE_INTEGER || type->kind == TYPE_FLOAT
                   ? make_bits(p, type, 0, 0)
                   : make_value(p, VALUE_ZERO, type);
    if (symbol_is(word, "c"))
        return parse_bytes(p, type);
    if (symbol_is(word, "splat"))
        return parse_splat(p, type);
    return parse_other(p, type);
}

// constant := integer | float | global | word-constant | aggregate
const Value *parse_constant(Parser *p, const Type *type) {
    require(p, type, type->kind != TYPE_LABEL && type->kind != TYPE_METADATA);
    if (at(p, TOKEN_INTEGER) && type->kind == TYPE_INTEGER)
        return parse_integer(p, type);
    if (at(p, TOKEN_FLOAT) && type->kind == TYPE_FLOAT)
        return parse_float(p, type);
    if (at(p, TOKEN_GLOBAL) && type->kind == TYPE_POINTER) {
        // Alive2 does not print enough of a global to declare it.
        if (p->from_alive2 && p->function &&
            !symbols_binding(&p->symbols, token(p)->symbol)->global_defined)
            parser_fail(p, here(p), "@%s is never declared", token(p)->symbol->text);
        return parse_global(p, type);
    }
    if (at(p, TOKEN_LOCAL))
        parser_fail_expecting(p, "a constant");
    parser_enter(p);
    const Value *value =
        at(p, TOKEN_WORD) ? parse_word_constant(p, type) : parse_aggregate(p, type);
    parser_leave(p);
    return value;
}

const Value *parse_typed_constant(Parser *p) {
    return parse_constant(p, parse_value_type(p));
}

// value := local | metadata | constant
const Value *parse_value(Parser *p, const Type *type) {
    if (type->kind == TYPE_METADATA && (!at(p, TOKEN_LOCAL) || token_starts_type(token(p)))) {
        Value *value = make_value(p, VALUE_METADATA, type);
        value->metadata = parse_metadata(p);
        return value;
    }
    if (p->lexer.pasted)
        skip_repeated_attributes(p);
    if (!at(p, TOKEN_LOCAL) || !p->function)
        return parse_constant(p, type);
    return type->kind == TYPE_LABEL ? parse_other(p, type) : parse_local(p, type);
}

const Value *parse_typed_value(Parser *p) {
    return parse_value(p, parse_value_type(p));
}
