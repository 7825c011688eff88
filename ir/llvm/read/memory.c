// LangRef, "Memory Access and Addressing Operations".
#include "ir/llvm/read/parser.h"

// ordering := 'unordered' | 'monotonic' | 'acquire' | 'release' | 'acq_rel' | 'seq_cst'
static Ordering parse_ordering(Parser *p) {
    for (int ordering = ORDER_UNORDERED; ordering <= ORDER_SEQ_CST; ordering++)
        if (take_word(p, ordering_spelling((Ordering)ordering)))
            return (Ordering)ordering;
    parser_fail_expecting(p, "an ordering such as 'seq_cst'");
}

// atomic := ('syncscope' '(' string ')')? ordering
static Atomic *parse_atomic(Parser *p, Instruction *instruction) {
    Atomic *atomic = ARENA_NEW(p->arena, Atomic);
    if (take_word(p, "syncscope")) {
        expect(p, '(');
        const char *scope = parse_string(p, NULL);
        atomic->scope = *scope ? scope : NULL;
        expect(p, ')');
    }
    atomic->ordering = parse_ordering(p);
    instruction->atomic = atomic;
    return atomic;
}

// operands := type value (',' type value)*
static void parse_typed_operands(Parser *p, Instruction *instruction, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        if (i > 0)
            expect(p, ',');
        add_operand(p, instruction, parse_typed_value(p));
    }
}

// alloca := type (',' type value)?
static void parse_alloca(Parser *p, Instruction *instruction) {
    instruction->subject_type = parse_value_type(p);
    if (take_operand_comma(p))
        add_operand(p, instruction, parse_typed_value(p));
    instruction->result.type = make_pointer_type(p, instruction->subject_type, 0);
}

// load := type ',' type value atomic?
// store := type value ',' type value atomic?
static void parse_access(Parser *p, Instruction *instruction) {
    if (instruction->opcode == OP_LOAD)
        instruction->result.type = parse_value_type(p);
    else
        add_operand(p, instruction, parse_typed_value(p));
    expect(p, ',');
    add_operand(p, instruction, parse_typed_value(p));
    if (instruction->flags & FLAG_ATOMIC)
        parse_atomic(p, instruction);
}

// getelementptr := type ',' type value (',' type value)*
static void parse_gep(Parser *p, Instruction *instruction) {
    instruction->subject_type = parse_type(p);
    expect(p, ',');
    do
        add_operand(p, instruction, parse_typed_value(p));
    while (take_operand_comma(p));
    infer_result_type(p, instruction);
}

// cmpxchg := operands atomic ordering
static void parse_cmpxchg(Parser *p, Instruction *instruction) {
    parse_typed_operands(p, instruction, 3);
    Atomic *atomic = parse_atomic(p, instruction);
    atomic->failure_ordering = parse_ordering(p);
    instruction->result.type = make_struct_type(p, instruction->operands[1]->type, p->bool_type);
}

// atomicrmw := word operands atomic
static void parse_atomicrmw(Parser *p, Instruction *instruction) {
    if (token_starts_type(token(p)))
        parser_fail_expecting(p, "an operation such as 'xchg'");
    const char *operation = expect_name(p, TOKEN_WORD, "an operation such as 'xchg'")->text;
    parse_typed_operands(p, instruction, 2);
    parse_atomic(p, instruction)->operation = operation;
    instruction->result.type = instruction->operands[1]->type;
}

// va_arg := type value ',' type
static void parse_va_arg(Parser *p, Instruction *instruction) {
    add_operand(p, instruction, parse_typed_value(p));
    expect(p, ',');
    instruction->result.type = parse_value_type(p);
}

// fence := atomic
void parse_memory_operation(Parser *p, Instruction *instruction) {
    switch (instruction->opcode) {
    case OP_ALLOCA:
        parse_alloca(p, instruction);
        break;
    case OP_GETELEMENTPTR:
        parse_gep(p, instruction);
        break;
    case OP_FENCE:
        parse_atomic(p, instruction);
        break;
    case OP_CMPXCHG:
        parse_cmpxchg(p, instruction);
        break;
    case OP_ATOMICRMW:
        parse_atomicrmw(p, instruction);
        break;
    case OP_VA_ARG:
        parse_va_arg(p, instruction);
        break;
    default:
        parse_access(p, instruction);
    }
}
