#include "ir/opcode.h"

static const struct {
    const char *spelling;
    OpcodeForm form;
    bool terminator;
} opcodes[] = {
#define X(enumerator, spelling, form, terminator) {spelling, form, terminator},
    OPCODES(X)
#undef X
        {"unknown", FORM_OTHER, false},
};

const char *opcode_spelling(Opcode opcode) {
    return opcodes[opcode].spelling;
}

OpcodeForm opcode_form(Opcode opcode) {
    return opcodes[opcode].form;
}

bool opcode_is_terminator(Opcode opcode) {
    return opcodes[opcode].terminator;
}

unsigned opcode_operand_count(Opcode opcode) {
    switch (opcode_form(opcode)) {
    case FORM_UNARY:
    case FORM_CAST:
        return 1;
    case FORM_BINARY:
    case FORM_COMPARE:
        return 2;
    case FORM_PLAIN:
        return opcode == OP_EXTRACTELEMENT ? 2 : 3;
    case FORM_MEMBER:
        return opcode == OP_EXTRACTVALUE ? 1 : 2;
    default:
        return 0;
    }
}

unsigned opcode_allowed_flags(Opcode opcode) {
    switch (opcode) {
    case OP_ADD:
    case OP_SUB:
    case OP_MUL:
    case OP_SHL:
    case OP_TRUNC:
        return FLAG_NUW | FLAG_NSW;
    case OP_UDIV:
    case OP_SDIV:
    case OP_LSHR:
    case OP_ASHR:
        return FLAG_EXACT;
    case OP_OR:
        return FLAG_DISJOINT;
    case OP_ZEXT:
    case OP_UITOFP:
        return FLAG_NNEG;
    case OP_ICMP:
        return FLAG_SAMESIGN;
    case OP_FNEG:
    case OP_FADD:
    case OP_FSUB:
    case OP_FMUL:
    case OP_FDIV:
    case OP_FREM:
    case OP_FCMP:
    case OP_FPTRUNC:
    case OP_FPEXT:
    case OP_SELECT:
    case OP_PHI:
        return FLAGS_FAST;
    case OP_CALL:
        return FLAGS_FAST | FLAG_TAIL | FLAG_MUSTTAIL | FLAG_NOTAIL;
    case OP_GETELEMENTPTR:
        return FLAG_INBOUNDS | FLAG_NUSW | FLAG_NUW;
    case OP_ALLOCA:
        return FLAG_INALLOCA | FLAG_SWIFTERROR;
    case OP_LOAD:
    case OP_STORE:
        return FLAG_VOLATILE | FLAG_ATOMIC;
    case OP_CMPXCHG:
        return FLAG_VOLATILE | FLAG_WEAK;
    case OP_ATOMICRMW:
        return FLAG_VOLATILE;
    case OP_LANDINGPAD:
        return FLAG_CLEANUP;
    default:
        return 0;
    }
}

const char *predicate_spelling(Predicate predicate) {
    static const char *const spellings[] = {
#define X(enumerator, spelling) spelling,
        FLOAT_PREDICATES(X) INTEGER_PREDICATES(X)
#undef X
    };
    return spellings[predicate];
}
