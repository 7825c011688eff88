#include "ir/llvm/read/alive2.h"

#define UNDEF_LANE UINT32_MAX

bool at_untyped_member(const Parser *p) {
    Lexer ahead = p->lexer;
    while (ahead.token.kind == '{')
        lexer_advance(&ahead);
    return !token_starts_type(&ahead.token) && ahead.token.kind != '}';
}

void skip_repeated_attributes(Parser *p) {
    if (!at(p, TOKEN_WORD) || token(p)->symbol->attribute == ATTR_UNKNOWN)
        return;
    AttributeSet repeated = {0};
    parse_attributes(p, &repeated, PLACE_PARAMETER);
    const Symbol *name = token(p)->symbol;
    if (!at(p, TOKEN_LOCAL) || name->scope != p->scope || !name->value ||
        name->value->kind != VALUE_ARGUMENT)
        parser_fail_expecting(p, "a parameter");
}

static bool is_about_result(const Attribute *attribute) {
    switch (attribute->kind) {
    case ATTR_DEREFERENCEABLE:
    case ATTR_DEREFERENCEABLE_OR_NULL:
    case ATTR_NOALIAS:
    case ATTR_NOFPCLASS:
    case ATTR_NONNULL:
    case ATTR_NOUNDEF:
    case ATTR_RANGE:
    case ATTR_SIGNEXT:
    case ATTR_ZEROEXT:
        return true;
    case ATTR_ALIGN:
        return strchr(attribute->spelling, '(') != NULL;
    default:
        return false;
    }
}

void separate_result_attributes(Parser *p, Attributes *attributes) {
    const AttributeSet all = attributes->function;
    attributes->function = (AttributeSet){0};
    for (uint32_t i = 0; i < all.count; i++)
        attribute_add(p->arena,
                      is_about_result(all.items[i]) ? &attributes->result : &attributes->function,
                      all.items[i]);
}

static void start_operation(Parser *p, Instruction *instruction, Opcode opcode) {
    instruction->opcode = opcode;
    advance(p);
    parse_flags(p, instruction);
}

// shufflevector := type value ',' type value (',' unsigned)+
static bool parse_shuffle(Parser *p, Instruction *instruction) {
    start_operation(p, instruction, OP_SHUFFLEVECTOR);
    for (int i = 0; i < 2; i++) {
        add_operand(p, instruction, parse_typed_value(p));
        expect(p, ',');
    }
    if (!at(p, TOKEN_INTEGER))
        return false;
    const Type *lane = make_integer_type(p, 32);
    ValueList lanes = {0};
    do {
        uint64_t index = parse_unsigned(p, UINT32_MAX, "a lane");
        LIST_PUSH(p->arena, lanes,
                  index == UNDEF_LANE ? make_value(p, VALUE_UNDEF, lane)
                                      : make_bits(p, lane, index, 0));
    } while (lanes.count < LIMIT_VECTOR_LANES && take(p, ','));
    Value *mask = make_value(p, VALUE_AGGREGATE, make_vector_type(p, lane, lanes.count, false));
    mask->members = lanes.items;
    add_operand(p, instruction, mask);
    infer_result_type(p, instruction);
    return true;
}

// alloca := type integer ',' 'align' alignment. The number is the size in bytes.
static bool parse_sized_alloca(Parser *p, Instruction *instruction) {
    start_operation(p, instruction, OP_ALLOCA);
    const Type *type = parse_type(p);
    if (type->kind != TYPE_INTEGER || !at(p, TOKEN_INTEGER))
        return false;
    instruction->subject_type =
        make_array_type(p, make_integer_type(p, 8), parse_unsigned(p, INT64_MAX, "a size"));
    instruction->result.type = p->pointer_type;
    expect(p, ',');
    expect_word(p, "align");
    instruction->align = parse_alignment(p);
    return true;
}

// gep := flags type value (',' unsigned 'x' type value)*. Nested arrays of bytes give the strides.
static bool parse_strided_gep(Parser *p, Instruction *instruction) {
    start_operation(p, instruction, OP_GETELEMENTPTR);
    add_operand(p, instruction, parse_typed_value(p));
    LIST(uint64_t) strides = {0};
    while (take(p, ',')) {
        uint64_t stride = parse_unsigned(p, INT64_MAX, "a stride");
        expect_word(p, "x");
        const Value *index = parse_typed_value(p);
        if (index->kind == VALUE_BITS && index->type->bits <= 64 && index->words[0] == 0)
            continue;
        LIST_PUSH(p->scratch, strides, stride);
        add_operand(p, instruction, index);
    }
    instruction->subject_type = make_integer_type(p, 8);
    uint64_t size = 1;
    for (uint32_t i = strides.count; i-- > 0; size = strides.items[i]) {
        if (size == 0 || strides.items[i] % size != 0)
            parser_fail(p, instruction->position, "no type has these strides");
        instruction->subject_type =
            make_array_type(p, instruction->subject_type, strides.items[i] / size);
    }
    infer_result_type(p, instruction);
    return true;
}

// int2ptr := type value 'to' type
static bool parse_int2ptr(Parser *p, Instruction *instruction) {
    start_operation(p, instruction, OP_INTTOPTR);
    add_operand(p, instruction, parse_typed_value(p));
    expect_word(p, "to");
    instruction->result.type = parse_value_type(p);
    return true;
}

// extractvalue := type local indices. Alive2 shows the padding after the {iN, i1} of an overflow
// intrinsic as a third field.
static bool parse_padded_extraction(Parser *p, Instruction *instruction) {
    start_operation(p, instruction, OP_EXTRACTVALUE);
    const Type *padded = parse_type(p);
    const Symbol *name = token(p)->symbol;
    if (!at(p, TOKEN_LOCAL) || name->scope != p->scope || !name->value ||
        padded->kind != TYPE_STRUCT || padded->count != 3 ||
        name->value->type != make_struct_type(p, padded->fields[0], padded->fields[1]))
        return false;
    add_operand(p, instruction, parse_local(p, name->value->type));
    parse_indices(p, instruction);
    infer_result_type(p, instruction);
    return true;
}

// unreachable := 'assume' 'i1' '0', at the end of a block
static bool parse_unreachable(Parser *p, Instruction *instruction) {
    advance(p);
    instruction->opcode = OP_UNREACHABLE;
    instruction->result.type = p->void_type;
    return take_word(p, "i1") && at(p, TOKEN_INTEGER) &&
           parse_integer(p, p->bool_type)->words[0] == 0 && (at(p, TOKEN_LABEL) || at(p, '}'));
}

static void parse_either_form(Parser *p, Instruction *instruction) {
    static const struct {
        const char *word;
        bool (*parse)(Parser *p,
                      Instruction *instruction); // false when the form is LLVM's after all
    } forms[] = {
        {"shufflevector", parse_shuffle},
        {"alloca", parse_sized_alloca},
        {"gep", parse_strided_gep},
        {"int2ptr", parse_int2ptr},
        {"extractvalue", parse_padded_extraction},
        {"assume", parse_unreachable},
    };
    const Lexer start = p->lexer;
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        Instruction attempt = *instruction;
        if (at_word(p, forms[i].word) && forms[i].parse(p, &attempt)) {
            *instruction = attempt;
            return;
        }
        p->lexer = start;
    }
    if (!parse_alive2_intrinsic(p, instruction))
        parse_operation(p, instruction);
}

static bool try_either_form(Parser *p, Instruction *instruction) {
    jmp_buf escape;
    p->escape = &escape;
    if (setjmp(escape))
        return false;
    parse_either_form(p, instruction);
    return true;
}

// Alive2's form has no specification and changes with its versions, so what cannot be read in its
// output is an unknown instruction and not the user's mistake.
void parse_pasted_operation(Parser *p, Instruction *instruction) {
    if (!p->from_alive2) {
        parse_either_form(p, instruction);
        return;
    }
    const Lexer start = p->lexer;
    jmp_buf *outer = p->escape;
    const uint32_t depth = p->depth;
    const char *fault = p->function->fault;
    Instruction attempt = *instruction;
    bool read = try_either_form(p, &attempt);
    p->escape = outer;
    if (p->start_again)
        longjmp(*outer, 1);
    if (read && p->function->fault == fault && (at_line_end(p) || at(p, '}'))) {
        *instruction = attempt;
        return;
    }
    diagnostic_clear(p->error);
    p->function->fault = fault;
    p->depth = depth;
    p->lexer = start;
    if (at(p, TOKEN_END) || at(p, TOKEN_ARROW) || at_word(p, "define"))
        parser_fail_expecting(p, "an instruction or '}'");
    parse_unknown_operation(p, instruction);
}
