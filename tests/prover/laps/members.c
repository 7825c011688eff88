#include "tests/prover/laps/members.h"

__extension__ typedef __int128 Wide;
__extension__ typedef unsigned __int128 UnsignedWide;

// An operation on single values.
typedef struct {
    const Instruction *instruction;
    unsigned width; // of the first operand
    uint64_t x, y;
    bool is_poison;
    Fate fate;
} Step;

Members members_undef(unsigned width) {
    Members all = {0};
    while (mask_of(width) < MOST_MEMBERS && all.count <= mask_of(width)) {
        all.items[all.count] = all.count;
        all.count++;
    }
    return all;
}

static bool has(const Members *members, uint64_t value) {
    for (unsigned i = 0; i < members->count; i++)
        if (members->items[i] == value)
            return true;
    return false;
}

bool members_cover(const Members *wider, const Members *narrower) {
    if (wider->is_poison || narrower->is_poison)
        return wider->is_poison;
    bool covers = wider->block == narrower->block && !wider->count == !narrower->count;
    for (unsigned i = 0; covers && i < narrower->count; i++)
        covers = has(wider, narrower->items[i]);
    return covers;
}

static bool add(Members *members, uint64_t value) {
    if (has(members, value))
        return true;
    if (members->count == MOST_MEMBERS)
        return false;
    members->items[members->count++] = value;
    return true;
}

static Wide as_signed(uint64_t value, unsigned width) {
    return value >> (width - 1) ? (Wide)value - ((Wide)1 << width) : (Wide)value;
}

static bool fits_signed(Wide value, unsigned width) {
    return value == as_signed((uint64_t)value & mask_of(width), width);
}

static void poison_if(Step *step, unsigned flags, bool condition) {
    step->is_poison |= step->instruction->flags & flags && condition;
}

static uint64_t wrapping(Step *step, UnsignedWide as_unsigned, Wide with_sign, unsigned width) {
    poison_if(step, FLAG_NUW, as_unsigned > mask_of(width));
    poison_if(step, FLAG_NSW, !fits_signed(with_sign, width));
    return (uint64_t)as_unsigned;
}

static uint64_t divide(Step *step, bool is_signed, bool is_remainder) {
    Wide x = is_signed ? as_signed(step->x, step->width) : step->x,
         y = is_signed ? as_signed(step->y, step->width) : step->y;
    if (!y || (is_signed && !fits_signed(x / y, step->width))) {
        step->fate = UNDEFINED;
        return 0;
    }
    poison_if(step, FLAG_EXACT, x % y);
    return (uint64_t)(is_remainder ? x % y : x / y);
}

static uint64_t shift(Step *step) {
    if (step->y >= step->width) {
        step->is_poison = true;
        return 0;
    }
    Wide with_sign = as_signed(step->x, step->width);
    if (step->instruction->opcode == OP_SHL)
        return wrapping(step, (UnsignedWide)step->x << step->y, with_sign * ((Wide)1 << step->y),
                        step->width);
    poison_if(step, FLAG_EXACT, step->x & mask_of(step->y));
    return step->instruction->opcode == OP_LSHR ? step->x >> step->y
                                                : (uint64_t)(with_sign >> step->y);
}

static bool compare(Step *step) {
    Predicate predicate = step->instruction->predicate;
    poison_if(step, FLAG_SAMESIGN, (step->x ^ step->y) >> (step->width - 1));
    Wide x = predicate >= ICMP_SGT ? as_signed(step->x, step->width) : step->x,
         y = predicate >= ICMP_SGT ? as_signed(step->y, step->width) : step->y;
    if (predicate <= ICMP_NE)
        return (x == y) == (predicate == ICMP_EQ);
    bool answers[] = {y < x, y <= x, x < y, x <= y};
    return answers[(predicate - ICMP_UGT) % G_N_ELEMENTS(answers)];
}

static uint64_t move_pointer(Step *step, uint64_t block, uint64_t block_size) {
    const Instruction *gep = step->instruction;
    if (gep->operand_count != 2 || gep->subject_type->kind != TYPE_INTEGER ||
        gep->subject_type->bits != 8) {
        step->fate = UNCLEAR;
        return 0;
    }
    Wide distance = as_signed(step->y, width_of(gep->operands[1]->type)), to = step->x + distance;
    uint64_t base = block * BYTES_BETWEEN_BLOCKS;
    poison_if(step, FLAG_INBOUNDS,
              distance && (step->x - base > block_size || (uint64_t)to - base > block_size));
    poison_if(step, FLAG_NUSW, to != (uint64_t)to);
    poison_if(step, FLAG_NUW, (uint64_t)to < step->x);
    return (uint64_t)to;
}

static uint64_t compute(Step *step) {
    UnsignedWide x = step->x, y = step->y;
    Wide signed_x = as_signed(step->x, step->width), signed_y = as_signed(step->y, step->width);
    Opcode opcode = step->instruction->opcode;
    switch (opcode) {
    case OP_ADD:
        return wrapping(step, x + y, signed_x + signed_y, step->width);
    case OP_SUB:
        return wrapping(step, x - y, signed_x - signed_y, step->width);
    case OP_MUL:
        return wrapping(step, x * y, signed_x * signed_y, step->width);
    case OP_UDIV:
    case OP_SDIV:
    case OP_UREM:
    case OP_SREM:
        return divide(step, opcode == OP_SDIV || opcode == OP_SREM, opcode >= OP_UREM);
    case OP_SHL:
    case OP_LSHR:
    case OP_ASHR:
        return shift(step);
    case OP_AND:
        return x & y;
    case OP_OR:
        poison_if(step, FLAG_DISJOINT, x & y);
        return x | y;
    case OP_XOR:
        return x ^ y;
    case OP_ICMP:
        return compare(step);
    case OP_TRUNC:
        return wrapping(step, x, signed_x, width_of(step->instruction->result.type));
    case OP_ZEXT:
    case OP_PTRTOINT:
    case OP_PTRTOADDR:
        poison_if(step, FLAG_NNEG, signed_x < 0);
        return x;
    case OP_SEXT:
        return (uint64_t)signed_x;
    default:
        step->fate = UNCLEAR;
        return 0;
    }
}

static uint64_t compute_named(Step *step, const char *name) {
    uint64_t x = step->x, y = step->y;
    Wide signed_x = as_signed(x, step->width), signed_y = as_signed(y, step->width);
    const struct {
        const char *name;
        uint64_t value;
    } results[] = {
        {"add.", x + y},
        {"mul.", x * y},
        {"and.", x & y},
        {"or.", x | y},
        {"xor.", x ^ y},
        {"umin.", MIN(x, y)},
        {"umax.", MAX(x, y)},
        {"smin.", signed_x < signed_y ? x : y},
        {"smax.", signed_x < signed_y ? y : x},
        {"usub.sat.", x > y ? x - y : 0},
        {"ctpop.", __builtin_popcountll(x)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++)
        if (g_str_has_prefix(name, results[i].name))
            return results[i].value;
    step->fate = UNCLEAR;
    return 0;
}

static Fate select_between(const Members *const *operands, Members *result) {
    if (operands[0]->is_poison || operands[0]->count == 1) {
        *result = *operands[operands[0]->is_poison ? 0 : 2 - operands[0]->items[0]];
        return GOES_ON;
    }
    *result = *operands[operands[2]->is_poison ? 2 : 1];
    if (result->is_poison)
        return GOES_ON;
    bool fits =
        operands[1]->count && operands[2]->count && operands[1]->block == operands[2]->block;
    for (unsigned i = 0; i < operands[2]->count; i++)
        fits &= add(result, operands[2]->items[i]);
    return fits ? GOES_ON : UNCLEAR;
}

// A dividend that is poison may be the one that overflows.
static Fate fate_of_poison(Opcode opcode, const Members *divisor, unsigned width) {
    if (opcode < OP_UDIV || opcode > OP_SREM)
        return GOES_ON;
    bool overflows = (opcode == OP_SDIV || opcode == OP_SREM) && has(divisor, mask_of(width));
    return divisor->is_poison || has(divisor, 0) || overflows ? UNDEFINED
           : divisor->count                                   ? GOES_ON
                                                              : UNCLEAR;
}

Fate members_operate(const Instruction *instruction, const char *intrinsic,
                     const Members *const *operands, uint64_t block_size, Members *result) {
    if (instruction->opcode == OP_SELECT)
        return select_between(operands, result);
    const Members *x = operands[0], *y = operands[instruction->operand_count > 1];
    unsigned width = width_of(instruction->operands[0]->type);
    *result = members_poison();
    if (x->is_poison || y->is_poison)
        return fate_of_poison(instruction->opcode, y, width);
    bool is_gep = instruction->opcode == OP_GETELEMENTPTR;
    *result = (Members){.block = is_gep ? x->block : 0};
    Step step = {instruction, width, .fate = x->count && y->count ? GOES_ON : UNCLEAR};
    for (unsigned i = 0; i < x->count * y->count && step.fate == GOES_ON; i++) {
        step.x = x->items[i / y->count];
        step.y = y->items[i % y->count];
        uint64_t value = intrinsic ? compute_named(&step, intrinsic)
                         : is_gep  ? move_pointer(&step, x->block, block_size)
                                   : compute(&step);
        if (!add(result, value & mask_of(width_of(instruction->result.type))))
            step.fate = UNCLEAR;
    }
    *result = step.is_poison ? members_poison() : *result;
    return step.fate;
}

Fate members_reduce(const char *name, const Type *type, const Members *next, Members *sum) {
    Value lane = {.type = type};
    Instruction pair = {.result = lane,
                        .opcode = OP_CALL,
                        .operand_count = 2,
                        .operands = (const Value *[]){&lane, &lane}};
    Members so_far = *sum;
    return members_operate(&pair, name, (const Members *[]){&so_far, next}, 0, sum);
}
