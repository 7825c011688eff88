// The parts that instructions share with constant expressions (LangRef, "Constant Expressions").
#include "ir/llvm/read/parser.h"

// These arrays keep no capacity: it is the count rounded up to a power of two, and at least 2.
static void *with_room(Parser *p, void *items, uint32_t count, size_t item_size) {
    if (count == 1 || (count & (count - 1)))
        return items;
    void *larger = arena_alloc(p->arena, (size_t)MAX(count, 1) * 2 * item_size);
    return count ? memcpy(larger, items, count * item_size) : larger;
}

void add_operand(Parser *p, Instruction *instruction, const Value *operand) {
    instruction->operands =
        with_room(p, instruction->operands, instruction->operand_count, sizeof(const Value *));
    instruction->operands[instruction->operand_count++] = operand;
}

void add_block(Parser *p, Instruction *instruction, const Block *block) {
    instruction->blocks =
        with_room(p, instruction->blocks, instruction->block_count, sizeof(const Block *));
    instruction->blocks[instruction->block_count++] = block;
}

// Keeps the first unknown part, or a later one over `inrange`. The `text` has them all.
void add_unknown(Parser *p, Instruction *instruction, const char *start) {
    if (!instruction->unknown || g_str_has_prefix(instruction->unknown, "inrange"))
        instruction->unknown = parser_text_since(p, start);
    p->module->keeps_unread_text = true;
}

static bool find_predicate(Opcode opcode, const Symbol *word, Predicate *predicate) {
    int first = opcode == OP_ICMP ? ICMP_EQ : FCMP_FALSE;
    int last = opcode == OP_ICMP ? ICMP_SLE : FCMP_TRUE;
    for (int candidate = first; candidate <= last; candidate++) {
        if (strcmp(word->text, predicate_spelling((Predicate)candidate)) == 0) {
            *predicate = (Predicate)candidate;
            return true;
        }
    }
    return false;
}

// An unknown word is a flag if what the instruction needs next can still follow it.
static bool at_unknown_flag(const Parser *p, Opcode opcode) {
    const Symbol *word = token(p)->symbol;
    if (word->starts_type || token(p)->starts_line)
        return false;
    Token next = parser_peek(p);
    if (opcode == OP_ATOMICRMW || opcode_form(opcode) == FORM_COMPARE)
        return next.kind == TOKEN_WORD && !next.symbol->starts_type;
    if (opcode_form(opcode) == FORM_CALL ||
        (opcode_form(opcode) == FORM_OTHER && opcode != OP_CMPXCHG))
        return false;
    return next.kind == TOKEN_WORD || next.kind == '(' || token_starts_type(&next);
}

// flags := (flag | word ('(' ... ')')?)*
void parse_flags(Parser *p, Instruction *instruction) {
    while (at(p, TOKEN_WORD)) {
        const char *start = token(p)->start;
        uint32_t flags = token(p)->symbol->flags;
        if (flags && !(flags & (FLAG_TAIL | FLAG_MUSTTAIL | FLAG_NOTAIL))) {
            instruction->flags |= flags;
            advance(p);
        } else if (at_unknown_flag(p, instruction->opcode)) {
            advance(p);
            if (at(p, '(') && token(p)->start == p->lexer.previous_end)
                parser_skip_balanced(p);
            add_unknown(p, instruction, start);
        } else {
            return;
        }
    }
}

// predicate := 'eq' | 'oeq' | ...
void parse_predicate(Parser *p, Instruction *instruction) {
    if (!at(p, TOKEN_WORD) ||
        !find_predicate(instruction->opcode, token(p)->symbol, &instruction->predicate))
        parser_fail_expecting(p, instruction->opcode == OP_ICMP ? "a predicate such as 'eq'"
                                                                : "a predicate such as 'oeq'");
    advance(p);
}

// Takes a comma that another operand follows, and leaves one that starts a trailing clause.
bool take_operand_comma(Parser *p) {
    if (!at(p, ','))
        return false;
    Lexer comma = p->lexer;
    advance(p);
    if (at(p, TOKEN_METADATA_NAME) || (at(p, TOKEN_WORD) && !token(p)->symbol->starts_type)) {
        p->lexer = comma;
        return false;
    }
    return true;
}

// indices := (',' unsigned)+
void parse_indices(Parser *p, Instruction *instruction) {
    LIST(uint32_t) indices = {0};
    expect(p, ',');
    do
        LIST_PUSH(p->arena, indices, (uint32_t)parse_unsigned(p, UINT32_MAX, "an index"));
    while (take_operand_comma(p));
    instruction->indices = indices.items;
    instruction->index_count = indices.count;
}

static const Type *infer_pointer_type(Parser *p, const Instruction *gep) {
    const Type *pointer = type_scalar(gep->operands[0]->type), *shape = gep->operands[0]->type;
    if (pointer->kind != TYPE_POINTER) {
        parser_fault(p, gep->position, "the base of getelementptr must be a pointer");
        return p->pointer_type;
    }
    for (uint32_t i = 1; i < gep->operand_count && shape->kind != TYPE_VECTOR; i++)
        shape = gep->operands[i]->type;
    if (p->pointers == POINTERS_TYPED) {
        const Type *pointee = instruction_indexed_type(gep);
        pointer =
            make_pointer_type(p, pointee ? pointee : gep->subject_type, pointer->address_space);
    }
    return make_lanes_like(p, pointer, shape);
}

static const Type *infer_member_type(Parser *p, const Instruction *extraction) {
    const Type *member = instruction_indexed_type(extraction);
    if (!member)
        parser_fault(p, extraction->position, "%s has no member at these indices",
                     parser_type_text(p, extraction->operands[0]->type));
    return member ? member : extraction->operands[0]->type;
}

// The operands have not been verified, so this gives some type whatever they are.
void infer_result_type(Parser *p, Instruction *instruction) {
    const Type *first = instruction->operands[0]->type, **type = &instruction->result.type;
    switch (instruction->opcode) {
    case OP_ICMP:
    case OP_FCMP:
        *type = make_lanes_like(p, p->bool_type, first);
        break;
    case OP_SELECT:
        *type = instruction->operands[1]->type;
        break;
    case OP_EXTRACTELEMENT:
        *type = type_scalar(first);
        break;
    case OP_SHUFFLEVECTOR:
        *type = first->kind == TYPE_VECTOR
                    ? make_lanes_like(p, first->element, instruction->operands[2]->type)
                    : first;
        break;
    case OP_EXTRACTVALUE:
        *type = infer_member_type(p, instruction);
        break;
    case OP_GETELEMENTPTR:
        *type = infer_pointer_type(p, instruction);
        break;
    default:
        *type = first;
    }
}

// gep-operands := type ',' type constant (',' 'inrange'? type constant)*
static void parse_constant_gep(Parser *p, Instruction *expression) {
    expression->subject_type = parse_type(p);
    expect(p, ',');
    do {
        if (expression->operand_count > 0 && expression->operand_count <= UINT16_MAX &&
            take_word(p, "inrange") && !expression->unknown) {
            expression->unknown = "inrange";
            expression->inrange_operand = (uint16_t)expression->operand_count;
        }
        add_operand(p, expression, parse_typed_constant(p));
    } while (take(p, ','));
}

// expression-operands := gep-operands | type constant 'to' type
//                      | type constant (',' type constant)* indices?
static void parse_expression_operands(Parser *p, Instruction *expression) {
    OpcodeForm form = opcode_form(expression->opcode);
    if (form == FORM_GEP)
        parse_constant_gep(p, expression);
    for (unsigned i = 0; i < opcode_operand_count(expression->opcode); i++) {
        if (i > 0)
            expect(p, ',');
        add_operand(p, expression, parse_typed_constant(p));
    }
    if (form == FORM_MEMBER)
        parse_indices(p, expression);
    if (form == FORM_CAST) {
        expect_word(p, "to");
        expression->result.type = parse_value_type(p);
    } else {
        infer_result_type(p, expression);
    }
}

// constant-expression := opcode flag* ('inrange' '(' ... ')')? predicate? '(' expression-operands
// ')'
const Value *parse_constant_expression(Parser *p) {
    Instruction *expression = ARENA_NEW(p->arena, Instruction);
    expression->result = (Value){.kind = VALUE_EXPRESSION, .instruction = expression};
    expression->opcode = token(p)->symbol->opcode;
    expression->position = here(p);
    expression->text = token(p)->start;
    OpcodeForm form = opcode_form(expression->opcode);
    if (form != FORM_GEP && (form > FORM_MEMBER || expression->opcode == OP_FREEZE))
        parser_fail_expecting(p, "a value");
    advance(p);
    parse_flags(p, expression);
    if (form == FORM_COMPARE)
        parse_predicate(p, expression);
    expect(p, '(');
    parse_expression_operands(p, expression);
    expect(p, ')');
    expression->text_length = (uint32_t)(p->lexer.previous_end - expression->text);
    return &expression->result;
}
