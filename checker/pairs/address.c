#include "checker/pairs/address.h"

// Small enough to be positive as an index of any pointer.
static bool read_index(const Value *index, uint64_t *number) {
    uint32_t bits = index->type->bits;
    if (index->type->kind != TYPE_INTEGER || bits > 64 ||
        (index->kind != VALUE_BITS && index->kind != VALUE_ZERO))
        return false;
    *number = index->kind == VALUE_BITS ? index->words[0] : 0;
    return *number >> (bits < 32 ? bits - 1 : 31) == 0;
}

static bool add_offset(const Instruction *gep, const DataLayout *layout, uint64_t *offset) {
    const Type *type = gep->subject_type;
    if (!layout_has_size(layout, type))
        return false;
    for (uint32_t i = 1; i < gep->operand_count; i++) {
        uint64_t index, step;
        if (!read_index(gep->operands[i], &index) || (i > 1 && type->kind == TYPE_VECTOR))
            return false;
        const Type *member = i == 1 ? type : type_member(type, index);
        if (i > 1 && type->kind == TYPE_STRUCT)
            step = layout_member_offset(layout, type, index);
        else if (__builtin_mul_overflow(index, layout_alloc_size(layout, member), &step))
            return false;
        if (__builtin_add_overflow(*offset, step, offset))
            return false;
        type = member;
    }
    return true;
}

// The linker may put another definition in the place of a weak alias.
static bool is_fixed_alias(const Value *value) {
    return value->kind == VALUE_GLOBAL && value->global->kind == GLOBAL_ALIAS &&
           value->global->linkage != LINKAGE_WEAK && value->global->linkage != LINKAGE_LINKONCE;
}

static bool is_expression(const Value *value, Opcode opcode) {
    return value->kind == VALUE_EXPRESSION && value->instruction->opcode == opcode;
}

bool address_resolve(const Value *pointer, const DataLayout *layout, Address *address) {
    uint64_t offset = 0;
    for (;;) {
        if (is_fixed_alias(pointer))
            pointer = pointer->global->initializer;
        else if (is_expression(pointer, OP_BITCAST) ||
                 (is_expression(pointer, OP_GETELEMENTPTR) &&
                  add_offset(pointer->instruction, layout, &offset)))
            pointer = pointer->instruction->operands[0];
        else
            break;
    }
    if (pointer->kind != VALUE_GLOBAL)
        return false;
    const Type *type = pointer->global->value_type;
    *address = (Address){pointer->global, offset};
    return offset == 0 ||
           (layout_has_size(layout, type) && offset <= layout_alloc_size(layout, type));
}
