// LangRef, "Instruction Reference": the operations on values, and what all instructions share.
#include "ir/llvm/read/parser.h"

// binary := predicate? type value ',' value
static void parse_binary(Parser *p, Instruction *instruction) {
    if (opcode_form(instruction->opcode) == FORM_COMPARE)
        parse_predicate(p, instruction);
    const Type *type = parse_value_type(p);
    add_operand(p, instruction, parse_value(p, type));
    expect(p, ',');
    add_operand(p, instruction, parse_value(p, type));
    infer_result_type(p, instruction);
}

// cast := type value 'to' type
static void parse_cast(Parser *p, Instruction *instruction) {
    add_operand(p, instruction, parse_typed_value(p));
    expect_word(p, "to");
    instruction->result.type = parse_value_type(p);
}

// plain := type value (',' type value)* indices?
static void parse_plain(Parser *p, Instruction *instruction) {
    for (unsigned i = 0; i < opcode_operand_count(instruction->opcode); i++) {
        if (i > 0)
            expect(p, ',');
        add_operand(p, instruction, parse_typed_value(p));
    }
    if (opcode_form(instruction->opcode) == FORM_MEMBER)
        parse_indices(p, instruction);
    infer_result_type(p, instruction);
}

// phi := type (source (',' source)*)?
// source := '[' value ',' block-name ']'
static void parse_phi(Parser *p, Instruction *instruction) {
    instruction->result.type = parse_value_type(p);
    if (!at(p, '['))
        return;
    do {
        expect(p, '[');
        add_operand(p, instruction, parse_value(p, instruction->result.type));
        expect(p, ',');
        add_block(p, instruction, parse_block_name(p));
        expect(p, ']');
    } while (take_operand_comma(p));
}

static void parse_operands(Parser *p, Instruction *instruction) {
    switch (instruction->opcode) {
    case OP_ALLOCA:
    case OP_LOAD:
    case OP_STORE:
    case OP_GETELEMENTPTR:
    case OP_FENCE:
    case OP_CMPXCHG:
    case OP_ATOMICRMW:
    case OP_VA_ARG:
        parse_memory_operation(p, instruction);
        return;
    default:
        break;
    }
    switch (opcode_form(instruction->opcode)) {
    case FORM_BINARY:
    case FORM_COMPARE:
        parse_binary(p, instruction);
        break;
    case FORM_CAST:
        parse_cast(p, instruction);
        break;
    case FORM_UNARY:
    case FORM_PLAIN:
    case FORM_MEMBER:
        parse_plain(p, instruction);
        break;
    case FORM_PHI:
        parse_phi(p, instruction);
        break;
    case FORM_CALL:
        parse_call(p, instruction);
        break;
    default:
        parse_control_operation(p, instruction);
    }
}

static bool takes_alignment(Opcode opcode) {
    return opcode == OP_ALLOCA || opcode == OP_LOAD || opcode == OP_STORE || opcode == OP_CMPXCHG ||
           opcode == OP_ATOMICRMW;
}

// clauses := (',' (attachment | 'align' alignment | address-space | word ...))*
static void parse_clauses(Parser *p, Instruction *instruction) {
    while (take(p, ',')) {
        if (at(p, TOKEN_METADATA_NAME)) {
            parse_attachment(p, &instruction->attachments);
        } else if (takes_alignment(instruction->opcode) && take_word(p, "align")) {
            instruction->align = parse_alignment(p);
        } else if (instruction->opcode == OP_ALLOCA && at_word(p, "addrspace")) {
            instruction->result.type =
                make_pointer_type(p, instruction->subject_type, parse_address_space(p, 0));
        } else if (at(p, TOKEN_WORD) && !at_line_end(p) && !token(p)->symbol->starts_type) {
            const char *start = token(p)->start;
            while (!at_line_end(p) && !at(p, ',') && !at(p, '}'))
                parser_skip_balanced(p);
            add_unknown(p, instruction, start);
        } else {
            parser_fail_expecting(p, "an attachment such as '!dbg !0'");
        }
    }
}

// unknown := word, and the rest of its line. Its labels are kept, since it may end a block.
void parse_unknown_operation(Parser *p, Instruction *instruction) {
    instruction->opcode = OP_UNKNOWN;
    instruction->result.type = p->undecided_type;
    p->module->keeps_unread_text = true;
    advance(p);
    // As with invoke, the labels may be on the next line.
    for (size_t open = 0;
         open > 0 || !at_line_end(p) || at_word(p, "to") || at_word(p, "unwind");) {
        if (at(p, TOKEN_END) || at(p, TOKEN_UNTERMINATED))
            parser_fail(p, instruction->position, "a bracket or a string here is never closed");
        if (at(p, '(') || at(p, '[') || at(p, '{'))
            open++;
        else if (open > 0 && (at(p, ')') || at(p, ']') || at(p, '}')))
            open--;
        else if (at(p, '}'))
            return;
        bool label = at_word(p, "label");
        advance(p);
        if (label && at(p, TOKEN_LOCAL) && !at_line_end(p))
            add_block(p, instruction, parse_block_name(p));
    }
}

// operation := ('tail' | 'musttail' | 'notail')? opcode flags operands clauses | unknown
void parse_operation(Parser *p, Instruction *instruction) {
    if (!at(p, TOKEN_WORD))
        parser_fail_expecting(p, "an instruction");
    if (token(p)->symbol->flags & (FLAG_TAIL | FLAG_MUSTTAIL | FLAG_NOTAIL)) {
        instruction->flags = token(p)->symbol->flags;
        advance(p);
        if (!at_word(p, "call"))
            parser_fail_expecting(p, "'call'");
    }
    const Symbol *word = token(p)->symbol;
    if (word->opcode == OP_UNKNOWN) {
        if (word->is_keyword || word->starts_type || word->starts_constant)
            parser_fail_expecting(p, "an instruction");
        parse_unknown_operation(p, instruction);
        return;
    }
    instruction->opcode = word->opcode;
    instruction->result.type = p->void_type;
    advance(p);
    parse_flags(p, instruction);
    parse_operands(p, instruction);
    parse_clauses(p, instruction);
    if (!at_line_end(p) && at(p, TOKEN_WORD) && token(p)->symbol->opcode == OP_UNKNOWN &&
        !token(p)->symbol->is_keyword)
        parser_fail_expecting(p, "the end of the instruction");
}
