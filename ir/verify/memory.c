// LangRef, "Memory Access and Addressing Operations".
#include "ir/verify/verifier.h"

static bool verify_access(Verifier *v, const Value *pointer, const Type *type) {
    return require(v, pointer->type->kind == TYPE_POINTER, "an address must be a pointer") &&
           require(v, type_is_sized(type), "memory cannot hold a type that has no size");
}

static bool verify_ordering(Verifier *v, const Instruction *instruction) {
    Ordering ordering = instruction->atomic ? instruction->atomic->ordering : ORDER_NONE;
    bool allowed;
    switch (instruction->opcode) {
    case OP_LOAD:
        allowed = ordering != ORDER_RELEASE && ordering != ORDER_ACQ_REL;
        break;
    case OP_STORE:
        allowed = ordering != ORDER_ACQUIRE && ordering != ORDER_ACQ_REL;
        break;
    case OP_FENCE:
        allowed = ordering > ORDER_MONOTONIC;
        break;
    case OP_CMPXCHG: {
        Ordering failure = instruction->atomic->failure_ordering;
        allowed = ordering > ORDER_UNORDERED && failure > ORDER_UNORDERED &&
                  failure != ORDER_RELEASE && failure != ORDER_ACQ_REL;
        break;
    }
    default:
        allowed = ordering > ORDER_UNORDERED;
    }
    return allowed ||
           verifier_fail(v, "%s cannot have this ordering", opcode_spelling(instruction->opcode));
}

static bool verify_gep(Verifier *v, const Instruction *gep) {
    const Type *base = gep->operands[0]->type, *result = gep->result.type;
    if (!require(v, type_has_lanes_of(base, TYPE_POINTER),
                 "the base of getelementptr must be a pointer"))
        return false;
    for (uint32_t i = 0; i < gep->operand_count; i++) {
        const Type *type = gep->operands[i]->type;
        if (!require(v, i == 0 || type_has_lanes_of(type, TYPE_INTEGER),
                     "an index must be an integer") ||
            !require(v, type->kind != TYPE_VECTOR || types_have_same_lanes(type, result),
                     "the vectors of getelementptr must have one length"))
            return false;
    }
    return require(v, gep->operand_count == 1 || type_is_sized(gep->subject_type),
                   "getelementptr cannot step over a type that has no size") &&
           require(v, instruction_indexed_type(gep) != NULL,
                   "these indices lead to no member; a field's index is a constant i32");
}

bool verify_memory_operation(Verifier *v, const Instruction *instruction) {
    const Value *const *operands = instruction->operands;
    switch (instruction->opcode) {
    case OP_GETELEMENTPTR:
        return verify_gep(v, instruction);
    case OP_ALLOCA:
        return require(v, type_is_sized(instruction->subject_type),
                       "memory cannot hold a type that has no size") &&
               require(v, !instruction->operand_count || operands[0]->type->kind == TYPE_INTEGER,
                       "the count of alloca must be an integer");
    case OP_LOAD:
        return verify_access(v, operands[0], instruction->result.type) &&
               verify_ordering(v, instruction);
    case OP_STORE:
        return verify_access(v, operands[1], operands[0]->type) && verify_ordering(v, instruction);
    case OP_CMPXCHG:
        return verify_access(v, operands[0], operands[1]->type) &&
               verify_ordering(v, instruction) &&
               require(v, type_agrees(operands[1]->type, operands[2]->type),
                       "the two values of cmpxchg must have one type");
    case OP_ATOMICRMW:
        return verify_access(v, operands[0], operands[1]->type) && verify_ordering(v, instruction);
    default:
        return verify_ordering(v, instruction);
    }
}
