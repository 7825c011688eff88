// LangRef, "Terminator Instructions", and calls and the pads of exception handling.
#include "ir/llvm/read/alive2.h"

// ret := 'void' | type value
static void parse_return(Parser *p, Instruction *instruction) {
    const Type *type = parse_type(p);
    if (type->kind != TYPE_VOID)
        add_operand(p, instruction, parse_value(p, type));
}

// br := label | type value ',' label ',' label
static void parse_branch(Parser *p, Instruction *instruction) {
    if (!at_word(p, "label")) {
        add_operand(p, instruction, parse_typed_value(p));
        expect(p, ',');
        add_block(p, instruction, parse_label(p));
        expect(p, ',');
    }
    add_block(p, instruction, parse_label(p));
}

// switch := type value ',' label '[' (type value ',' label)* ']'
static void parse_switch(Parser *p, Instruction *instruction) {
    do {
        add_operand(p, instruction, parse_typed_value(p));
        expect(p, ',');
        add_block(p, instruction, parse_label(p));
        if (instruction->block_count == 1)
            expect(p, '[');
    } while (!take(p, ']'));
}

// labels := '[' (label (',' label)*)? ']'
static void parse_labels(Parser *p, Instruction *instruction) {
    expect(p, '[');
    for (uint32_t count = 0; list_continues(p, ']', count); count++)
        add_block(p, instruction, parse_label(p));
}

// unwind := 'unwind' ('to' 'caller' | label)
static void parse_unwind(Parser *p, Instruction *instruction) {
    expect_word(p, "unwind");
    instruction->unwinds_to_caller = take_word(p, "to");
    if (instruction->unwinds_to_caller)
        expect_word(p, "caller");
    else
        add_block(p, instruction, parse_label(p));
}

// landingpad := type 'cleanup'? (('catch' | 'filter') type value)*
// As in LLVM, a clause is a filter just if its type is an array.
static void parse_landing_pad(Parser *p, Instruction *instruction) {
    instruction->result.type = parse_value_type(p);
    if (take_word(p, "cleanup"))
        instruction->flags |= FLAG_CLEANUP;
    while (take_word(p, "catch") || take_word(p, "filter"))
        add_operand(p, instruction, parse_typed_value(p));
}

// catchswitch := 'within' value labels unwind
// catchpad, cleanuppad := 'within' value '[' (type value (',' type value)*)? ']'
// catchret := 'from' value 'to' label
// cleanupret := 'from' value unwind
static void parse_funclet_operation(Parser *p, Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    const Type *token_type = type_table_intern(p->types, &(Type){.kind = TYPE_TOKEN});
    bool leaves = opcode == OP_CATCHRET || opcode == OP_CLEANUPRET;
    expect_word(p, leaves ? "from" : "within");
    add_operand(p, instruction, parse_value(p, token_type));
    instruction->result.type = leaves ? p->void_type : token_type;
    if (opcode == OP_CATCHRET) {
        expect_word(p, "to");
        add_block(p, instruction, parse_label(p));
    } else if (opcode == OP_CLEANUPRET) {
        parse_unwind(p, instruction);
    } else if (opcode == OP_CATCHSWITCH) {
        parse_labels(p, instruction);
        parse_unwind(p, instruction);
    } else {
        expect(p, '[');
        while (list_continues(p, ']', instruction->operand_count - 1))
            add_operand(p, instruction, parse_typed_value(p));
    }
}

// indirectbr := type value ',' labels
// resume := type value
void parse_control_operation(Parser *p, Instruction *instruction) {
    switch (instruction->opcode) {
    case OP_RET:
        parse_return(p, instruction);
        break;
    case OP_BR:
        parse_branch(p, instruction);
        break;
    case OP_SWITCH:
        parse_switch(p, instruction);
        break;
    case OP_UNREACHABLE:
        break;
    case OP_INDIRECTBR:
        add_operand(p, instruction, parse_typed_value(p));
        expect(p, ',');
        parse_labels(p, instruction);
        break;
    case OP_RESUME:
        add_operand(p, instruction, parse_typed_value(p));
        break;
    case OP_LANDINGPAD:
        parse_landing_pad(p, instruction);
        break;
    default:
        parse_funclet_operation(p, instruction);
    }
}

// arguments := '(' (argument (',' argument)* (',' '...')? | '...')? ')'
// argument := type attributes value
static void parse_arguments(Parser *p, Instruction *instruction, Call *call) {
    LIST(AttributeSet) sets = {0};
    expect(p, '(');
    while (list_continues(p, ')', sets.count)) {
        if (take(p, TOKEN_ELLIPSIS)) {
            call->forwards_variadic = true;
            expect(p, ')');
            break;
        }
        const Type *type = parse_value_type(p);
        AttributeSet set = {0};
        if (type->kind != TYPE_METADATA)
            parse_attributes(p, &set, PLACE_PARAMETER);
        LIST_PUSH(p->arena, sets, set);
        add_operand(p, instruction, parse_value(p, type));
    }
    call->attributes.parameters = sets.items;
}

// bundles := ('[' bundle (',' bundle)* ']')?
// bundle := string '(' (type value (',' type value)*)? ')'
static void parse_bundles(Parser *p, Call *call) {
    if (!take(p, '['))
        return;
    while (list_continues(p, ']', call->bundles.count)) {
        Bundle bundle = {.tag = parse_string(p, NULL)};
        expect(p, '(');
        while (list_continues(p, ')', bundle.operands.count))
            LIST_PUSH(p->arena, bundle.operands, parse_typed_value(p));
        LIST_PUSH(p->arena, call->bundles, bundle);
    }
}

// call := convention attributes address-space type value arguments attributes bundles
// invoke := call 'to' label 'unwind' label
// callbr := call 'to' label labels
void parse_call(Parser *p, Instruction *instruction) {
    Call *call = ARENA_NEW(p->arena, Call);
    instruction->call = call;
    call->convention = parse_convention(p);
    parse_attributes(p, &call->attributes.result, PLACE_RESULT);
    call->names_address_space = at_word(p, "addrspace");
    uint32_t space = parse_address_space(p, p->module->layout.program_address_space);
    const Type *type = parse_type(p);
    const Type *pointer = make_pointer_type(p, NULL, space);
    call->callee = at(p, TOKEN_GLOBAL) ? parse_global(p, pointer) : parse_value(p, pointer);
    parse_arguments(p, instruction, call);
    parse_attributes(p, &call->attributes.function, PLACE_FUNCTION);
    if (p->lexer.pasted)
        separate_result_attributes(p, &call->attributes);
    parse_bundles(p, call);
    instruction->subject_type =
        type->kind == TYPE_FUNCTION ? type : make_call_type(p, instruction, type);
    instruction->result.type = instruction->subject_type->element;
    if (instruction->opcode == OP_CALL)
        return;
    expect_word(p, "to");
    add_block(p, instruction, parse_label(p));
    if (instruction->opcode == OP_CALLBR) {
        parse_labels(p, instruction);
    } else {
        expect_word(p, "unwind");
        add_block(p, instruction, parse_label(p));
    }
}
