// Instructions and constant expressions.
#include "ir/llvm/print/parts.h"

#include <inttypes.h>
#include <string.h>

enum {
    TAIL_FLAGS = FLAG_TAIL | FLAG_MUSTTAIL | FLAG_NOTAIL
};

static void print_flags(GString *out, uint32_t flags) {
    if ((flags & FLAGS_FAST) == FLAGS_FAST) {
        print_word(out, "fast");
        flags &= ~(uint32_t)FLAGS_FAST;
    }
#define X(enumerator, spelling, bit)                                                               \
    print_word(out, flags &(enumerator) & ~FLAG_VOLATILE ? (spelling) : NULL);
    INSTRUCTION_FLAGS(X)
#undef X
    // LLVM wants it after `atomic` and `weak`.
    print_word(out, flags & FLAG_VOLATILE ? "volatile" : NULL);
}

static void print_opcode(GString *out, const Instruction *instruction) {
    if (instruction->flags & TAIL_FLAGS)
        g_string_append(out, instruction->flags & FLAG_TAIL       ? "tail "
                             : instruction->flags & FLAG_MUSTTAIL ? "musttail "
                                                                  : "notail ");
    g_string_append(out, opcode_spelling(instruction->opcode));
    uint32_t later = TAIL_FLAGS | (instruction->opcode == OP_LANDINGPAD ? FLAG_CLEANUP : 0);
    print_flags(out, instruction->flags & ~later);
    if (opcode_form(instruction->opcode) == FORM_COMPARE)
        print_word(out, predicate_spelling(instruction->predicate));
    if (instruction->opcode == OP_ATOMICRMW)
        print_word(out, instruction->atomic->operation);
}

// The operands with their types, and what goes before and after them.
static void print_operand_list(GString *out, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    if (opcode == OP_GETELEMENTPTR || opcode == OP_ALLOCA || opcode == OP_LOAD) {
        llvm_print_type(out,
                        opcode == OP_LOAD ? instruction->result.type : instruction->subject_type);
        g_string_append(out, instruction->operand_count ? ", " : "");
    }
    print_typed_values(out, instruction->operands, instruction->operand_count);
    for (uint32_t i = 0; i < instruction->index_count; i++)
        g_string_append_printf(out, ", %u", instruction->indices[i]);
    if (opcode_form(opcode) == FORM_CAST || opcode == OP_VA_ARG) {
        g_string_append(out, opcode == OP_VA_ARG ? ", " : " to ");
        llvm_print_type(out, instruction->result.type);
    }
}

void print_expression(GString *out, const Instruction *expression) {
    if (expression->unknown) {
        g_string_append_len(out, expression->text, expression->text_length);
        return;
    }
    print_opcode(out, expression);
    g_string_append(out, " (");
    print_operand_list(out, expression);
    g_string_append_c(out, ')');
}

static void print_label(GString *out, const char *before, const Block *block) {
    g_string_append(out, before);
    print_name(out, "label %", block->name);
}

static void print_labels(GString *out, const Instruction *instruction, uint32_t first,
                         uint32_t end) {
    g_string_append(out, " [");
    for (uint32_t i = first; i < end; i++)
        print_label(out, i > first ? ", " : "", instruction->blocks[i]);
    g_string_append_c(out, ']');
}

static void print_phi(GString *out, const Instruction *phi) {
    g_string_append_c(out, ' ');
    llvm_print_type(out, phi->result.type);
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        g_string_append(out, i ? ", [ " : " [ ");
        llvm_print_value(out, phi->operands[i]);
        print_name(out, ", %", phi->blocks[i]->name);
        g_string_append(out, " ]");
    }
}

static void print_switch(GString *out, const Instruction *instruction) {
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        g_string_append(out, i ? "\n    " : " ");
        print_typed_value(out, instruction->operands[i]);
        print_label(out, ", ", instruction->blocks[i]);
        g_string_append(out, i ? "" : " [");
    }
    g_string_append(out, "\n  ]");
}

static bool arguments_give_type(const Instruction *call) {
    const Type *type = call->subject_type;
    if (type->variadic || type->count != call->operand_count)
        return false;
    for (uint32_t i = 0; i < call->operand_count; i++)
        if (!type_agrees(type->fields[i], call->operands[i]->type))
            return false;
    return true;
}

static void print_bundles(GString *out, const Call *call) {
    for (uint32_t i = 0; i < call->bundles.count; i++) {
        const Bundle *bundle = &call->bundles.items[i];
        g_string_append(out, i ? ", " : " [ ");
        print_string(out, bundle->tag, strlen(bundle->tag));
        g_string_append_c(out, '(');
        print_typed_values(out, bundle->operands.items, bundle->operands.count);
        g_string_append(out, i + 1 < call->bundles.count ? ")" : ") ]");
    }
}

static void print_call(GString *out, const Instruction *instruction) {
    const Call *call = instruction->call;
    print_word(out, call->convention);
    print_attributes(out, &call->attributes.result);
    if (call->names_address_space)
        g_string_append_printf(out, " addrspace(%u)", call->callee->type->address_space);
    g_string_append_c(out, ' ');
    llvm_print_type(out, arguments_give_type(instruction) ? instruction->subject_type->element
                                                          : instruction->subject_type);
    g_string_append_c(out, ' ');
    llvm_print_value(out, call->callee);
    g_string_append_c(out, '(');
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        g_string_append(out, i ? ", " : "");
        llvm_print_type(out, instruction->operands[i]->type);
        print_attributes(out, &call->attributes.parameters[i]);
        g_string_append_c(out, ' ');
        llvm_print_value(out, instruction->operands[i]);
    }
    if (call->forwards_variadic)
        g_string_append(out, instruction->operand_count ? ", ..." : "...");
    g_string_append_c(out, ')');
    print_attributes(out, &call->attributes.function);
    print_bundles(out, call);
    if (instruction->opcode != OP_CALL)
        print_label(out, " to ", instruction->blocks[0]);
    if (instruction->opcode == OP_INVOKE)
        print_label(out, " unwind ", instruction->blocks[1]);
    if (instruction->opcode == OP_CALLBR)
        print_labels(out, instruction, 1, instruction->block_count);
}

static void print_landing_pad(GString *out, const Instruction *pad) {
    g_string_append_c(out, ' ');
    llvm_print_type(out, pad->result.type);
    print_word(out, pad->flags & FLAG_CLEANUP ? "cleanup" : NULL);
    for (uint32_t i = 0; i < pad->operand_count; i++) {
        g_string_append(out, pad->operands[i]->type->kind == TYPE_ARRAY ? " filter " : " catch ");
        print_typed_value(out, pad->operands[i]);
    }
}

static void print_funclet_operation(GString *out, const Instruction *instruction) {
    Opcode opcode = instruction->opcode;
    g_string_append(out, opcode == OP_CATCHRET || opcode == OP_CLEANUPRET ? " from " : " within ");
    llvm_print_value(out, instruction->operands[0]);
    if (opcode == OP_CATCHPAD || opcode == OP_CLEANUPPAD) {
        g_string_append(out, " [");
        print_typed_values(out, instruction->operands + 1, instruction->operand_count - 1);
        g_string_append_c(out, ']');
        return;
    }
    if (opcode == OP_CATCHSWITCH)
        print_labels(out, instruction, 0,
                     instruction->block_count - !instruction->unwinds_to_caller);
    if (instruction->unwinds_to_caller)
        g_string_append(out, " unwind to caller");
    else
        print_label(out, opcode == OP_CATCHRET ? " to " : " unwind ",
                    instruction->blocks[instruction->block_count - 1]);
}

static void print_atomic(GString *out, const Atomic *atomic) {
    if (atomic->scope) {
        g_string_append(out, " syncscope(");
        print_string(out, atomic->scope, strlen(atomic->scope));
        g_string_append_c(out, ')');
    }
    print_word(out, ordering_spelling(atomic->ordering));
    if (atomic->failure_ordering != ORDER_NONE)
        print_word(out, ordering_spelling(atomic->failure_ordering));
}

static void print_regular(GString *out, const Instruction *instruction) {
    if (instruction->operand_count || instruction->opcode == OP_ALLOCA) {
        g_string_append_c(out, ' ');
        print_operand_list(out, instruction);
    } else if (instruction->opcode == OP_RET) {
        print_word(out, "void");
    }
    if (instruction->opcode == OP_INDIRECTBR) {
        g_string_append_c(out, ',');
        print_labels(out, instruction, 0, instruction->block_count);
    }
    for (uint32_t i = 0; instruction->opcode == OP_BR && i < instruction->block_count; i++)
        print_label(out, instruction->operand_count ? ", " : " ", instruction->blocks[i]);
    if (instruction->atomic)
        print_atomic(out, instruction->atomic);
    if (instruction->align)
        g_string_append_printf(out, ", align %" PRIu64, instruction->align);
    if (instruction->opcode == OP_ALLOCA && instruction->result.type->address_space)
        g_string_append_printf(out, ", addrspace(%u)", instruction->result.type->address_space);
}

static void print_operands(GString *out, const Instruction *instruction) {
    OpcodeForm form = opcode_form(instruction->opcode);
    if (form == FORM_BINARY || form == FORM_COMPARE) {
        g_string_append_c(out, ' ');
        print_typed_value(out, instruction->operands[0]);
        g_string_append(out, ", ");
        llvm_print_value(out, instruction->operands[1]);
        return;
    }
    switch (instruction->opcode) {
    case OP_PHI:
        print_phi(out, instruction);
        break;
    case OP_SWITCH:
        print_switch(out, instruction);
        break;
    case OP_CALL:
    case OP_INVOKE:
    case OP_CALLBR:
        print_call(out, instruction);
        break;
    case OP_LANDINGPAD:
        print_landing_pad(out, instruction);
        break;
    case OP_CATCHSWITCH:
    case OP_CATCHRET:
    case OP_CLEANUPRET:
    case OP_CATCHPAD:
    case OP_CLEANUPPAD:
        print_funclet_operation(out, instruction);
        break;
    default:
        print_regular(out, instruction);
    }
}

void llvm_print_instruction(GString *out, const Instruction *instruction) {
    if (instruction->opcode == OP_UNKNOWN || instruction->unknown) {
        g_string_append_len(out, instruction->text, instruction->text_length);
        return;
    }
    if (instruction->result.name) {
        print_name(out, "%", instruction->result.name);
        g_string_append(out, " = ");
    }
    print_opcode(out, instruction);
    print_operands(out, instruction);
    print_attachments(out, ", ", &instruction->attachments);
}
