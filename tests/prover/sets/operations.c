// Each result is worked out as a mathematical integer, and then fitted to its type.
#include "tests/prover/sets/operations.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int width;
    int u[MOST_OPERANDS], s[MOST_OPERANDS]; // each operand, unsigned and signed
} Operands;

static int wrapped(int value, int width) {
    return (int)((unsigned)value & ((1U << width) - 1));
}

static int as_signed(int value, int width) {
    return value >= 1 << (width - 1) ? value - (1 << width) : value;
}

static int clamped(int value, int width, bool is_signed) {
    int least = is_signed ? -(1 << (width - 1)) : 0;
    return CLAMP(value, least, least + (1 << width) - 1);
}

static bool fits(int value, int width, bool is_signed) {
    return clamped(value, width, is_signed) == value;
}

static int exactly(Opcode opcode, const Operands *in, bool is_signed) {
    const int *x = is_signed ? in->s : in->u;
    switch (opcode) {
    case OP_ADD:
        return x[0] + x[1];
    case OP_SUB:
        return x[0] - x[1];
    case OP_MUL:
        return x[0] * x[1];
    case OP_SHL:
        return x[0] * (1 << in->u[1]);
    default:
        return x[0];
    }
}

static int wrapping(Opcode opcode, unsigned flags, const Operands *in, int width) {
    if ((flags & FLAG_NUW && !fits(exactly(opcode, in, false), width, false)) ||
        (flags & FLAG_NSW && !fits(exactly(opcode, in, true), width, true)))
        return POISON;
    return wrapped(exactly(opcode, in, false), width);
}

static bool is_division(Opcode opcode) {
    return opcode == OP_UDIV || opcode == OP_SDIV || opcode == OP_UREM || opcode == OP_SREM;
}

static int divide(Opcode opcode, unsigned flags, const Operands *in) {
    bool is_signed = opcode == OP_SDIV || opcode == OP_SREM;
    const int *x = is_signed ? in->s : in->u;
    if (in->u[1] == POISON || x[1] == 0)
        return LANE_UNDEFINED_BEHAVIOUR;
    if (in->u[0] == POISON)
        return x[1] == -1 ? LANE_UNDEFINED_BEHAVIOUR : POISON;
    if (!fits(x[0] / x[1], in->width, is_signed))
        return LANE_UNDEFINED_BEHAVIOUR;
    if (flags & FLAG_EXACT && x[0] % x[1])
        return POISON;
    return wrapped(opcode == OP_UDIV || opcode == OP_SDIV ? x[0] / x[1] : x[0] % x[1], in->width);
}

static int shift_right(int value, unsigned flags, const Operands *in) {
    int lost = wrapped(value, in->u[1]);
    if (in->u[1] >= in->width || (flags & FLAG_EXACT && lost))
        return POISON;
    return wrapped((value - lost) / (1 << in->u[1]), in->width);
}

static int compare(Predicate predicate, const Operands *in) {
    const char *name = predicate_spelling(predicate);
    const int *x = name[0] == 's' ? in->s : in->u;
    if (predicate == ICMP_EQ || predicate == ICMP_NE)
        return (x[0] == x[1]) == (predicate == ICMP_EQ);
    return x[0] == x[1] ? name[2] == 'e' : (x[0] > x[1]) == (name[1] == 'g');
}

static int plain_lane(Opcode opcode, unsigned flags, const Operands *in, int result_width) {
    const int *u = in->u;
    switch (opcode) {
    case OP_SHL:
        return u[1] >= in->width ? POISON : wrapping(opcode, flags, in, result_width);
    case OP_ADD:
    case OP_SUB:
    case OP_MUL:
    case OP_TRUNC:
        return wrapping(opcode, flags, in, result_width);
    case OP_LSHR:
        return shift_right(u[0], flags, in);
    case OP_ASHR:
        return shift_right(in->s[0], flags, in);
    case OP_AND:
        return u[0] & u[1];
    case OP_OR:
        return flags & FLAG_DISJOINT && u[0] & u[1] ? POISON : u[0] | u[1];
    case OP_XOR:
        return u[0] ^ u[1];
    case OP_ZEXT:
        return flags & FLAG_NNEG && in->s[0] < 0 ? POISON : u[0];
    case OP_SEXT:
        return wrapped(in->s[0], result_width);
    default:
        return LANE_NOT_MODELLED;
    }
}

static Opcode opcode_starting(const char *name) {
    static const Opcode KNOWN[] = {OP_ADD, OP_SUB, OP_MUL, OP_SHL, OP_AND, OP_OR, OP_XOR};
    for (size_t i = 0; i < G_N_ELEMENTS(KNOWN); i++)
        if (g_str_has_prefix(name, opcode_spelling(KNOWN[i])))
            return KNOWN[i];
    return OP_UNKNOWN;
}

static int reversed(int value, int width) {
    int result = 0;
    for (int bit = 0; bit < width; bit++)
        result = 2 * result + (value >> bit & 1);
    return result;
}

static int bit_intrinsic(const char *stem, const Operands *in) {
    const int *u = in->u, width = in->width;
    if (!strcmp(stem, "ctpop"))
        return __builtin_popcount(u[0]);
    if (!strcmp(stem, "bitreverse"))
        return reversed(u[0], width);
    if (!strcmp(stem, "cttz") || !strcmp(stem, "ctlz")) {
        int value = stem[2] == 't' ? u[0] : reversed(u[0], width);
        return !value && u[1] ? POISON : __builtin_ctz(value | 1 << width);
    }
    if (!strcmp(stem, "fshl"))
        return wrapped((u[0] << width | u[1]) << u[2] % width >> width, width);
    if (!strcmp(stem, "fshr"))
        return wrapped((u[0] << width | u[1]) >> u[2] % width, width);
    if (!strcmp(stem, "clmul")) {
        int product = 0;
        for (int bit = 0; bit < width; bit++)
            product ^= u[0] * (u[1] & 1 << bit);
        return wrapped(product, width);
    }
    return LANE_NOT_MODELLED;
}

static int intrinsic_lane(const char *stem, const Operands *in, int result_width) {
    bool is_signed = stem[0] == 's';
    const int *x = is_signed ? in->s : in->u, width = in->width;
    if (!strcmp(stem + 1, "max"))
        return wrapped(MAX(x[0], x[1]), width);
    if (!strcmp(stem + 1, "min"))
        return wrapped(MIN(x[0], x[1]), width);
    if (!strcmp(stem + 1, "cmp"))
        return wrapped((x[0] > x[1]) - (x[0] < x[1]), result_width);
    if (!strcmp(stem, "abs"))
        return x[1] && !fits(abs(in->s[0]), width, true) ? POISON : abs(in->s[0]);
    if (!g_str_has_suffix(stem, ".sat"))
        return bit_intrinsic(stem, in);
    Opcode opcode = opcode_starting(stem + 1);
    if (opcode == OP_SHL && in->u[1] >= width)
        return POISON;
    return wrapped(clamped(exactly(opcode, in, is_signed), width, is_signed), width);
}

static Operands operands_of(int width, int first, int second, int third) {
    return (Operands){
        width, {first, second, third}, {as_signed(first, width), as_signed(second, width)}};
}

static bool has_poison(const Operands *in) {
    return in->u[0] == POISON || in->u[1] == POISON || in->u[2] == POISON;
}

static int one_lane(const Instruction *instruction, const char *stem, const Member *members,
                    unsigned lane) {
    int u[MOST_OPERANDS] = {0};
    for (unsigned i = 0; i < instruction->operand_count; i++)
        u[i] = members[i].lanes[instruction->operands[i]->type->kind == TYPE_INTEGER ? 0 : lane];
    Operands in = operands_of(tiny_lane_width(instruction->operands[0]->type, 0), u[0], u[1], u[2]);
    int result_width = tiny_lane_width(instruction->result.type, lane);
    if (instruction->opcode == OP_SELECT)
        return u[0] == POISON ? POISON : u[u[0] ? 1 : 2];
    if (is_division(instruction->opcode))
        return divide(instruction->opcode, instruction->flags, &in);
    if (has_poison(&in))
        return POISON;
    if (instruction->opcode == OP_CALL)
        return intrinsic_lane(stem, &in, result_width);
    if (instruction->opcode != OP_ICMP)
        return plain_lane(instruction->opcode, instruction->flags, &in, result_width);
    if (instruction->flags & FLAG_SAMESIGN && (in.s[0] < 0) != (in.s[1] < 0))
        return POISON;
    return compare(instruction->predicate, &in);
}

static Member with_overflow(const char *stem, Operands in) {
    if (has_poison(&in))
        return (Member){{POISON, POISON}};
    int exact = exactly(opcode_starting(stem + 1), &in, stem[0] == 's');
    return (Member){{wrapped(exact, in.width), !fits(exact, in.width, stem[0] == 's')}};
}

static Member reduction(const char *name, Operands in) {
    if (has_poison(&in))
        return (Member){{POISON}};
    Opcode opcode = opcode_starting(name);
    return (Member){{opcode == OP_UNKNOWN ? intrinsic_lane(name, &in, in.width)
                                          : plain_lane(opcode, 0, &in, in.width)}};
}

// Little-endian.
static Member bitcast(const Type *from, const Type *to, Member in) {
    if (in.lanes[0] == POISON || in.lanes[1] == POISON)
        return (Member){{POISON, to->kind == TYPE_VECTOR ? POISON : 0}};
    int bits = in.lanes[0] | in.lanes[1] << tiny_lane_width(from, 0);
    return (Member){{wrapped(bits, tiny_lane_width(to, 0)), bits >> tiny_lane_width(to, 0)}};
}

static Member with_lane(Member whole, unsigned index, Member part) {
    if (index >= 2)
        return (Member){{POISON, POISON}};
    whole.lanes[index] = part.lanes[0];
    return whole;
}

static int shuffled(const Member *in, unsigned lane) {
    unsigned index = in[2].lanes[lane];
    return index == POISON ? POISON : in[index / 2].lanes[index % 2];
}

void intrinsic_stem(const Instruction *call, char *stem, size_t size) {
    g_strlcpy(stem, call->call->callee->name + strlen("llvm."), size);
    for (char *dot = strchr(stem, '.'); dot; dot = strchr(dot + 1, '.'))
        if (g_ascii_isdigit(dot[2]))
            *dot = '\0';
}

Member operate(const Instruction *instruction, const char *stem, const Member *in) {
    static const char REDUCE[] = "vector.reduce.";
    const Type *first = instruction->operands[0]->type, *type = instruction->result.type;
    int width = tiny_lane_width(first, 0);
    switch (instruction->opcode) {
    case OP_BITCAST:
        return bitcast(first, type, in[0]);
    case OP_EXTRACTELEMENT:
        return (Member){{in[1].lanes[0] < 2 ? in[0].lanes[in[1].lanes[0]] : POISON}};
    case OP_INSERTELEMENT:
        return with_lane(in[0], in[2].lanes[0], in[1]);
    case OP_SHUFFLEVECTOR:
        return (Member){{shuffled(in, 0), shuffled(in, 1)}};
    case OP_EXTRACTVALUE:
        return (Member){{in[0].lanes[instruction->indices[0]]}};
    case OP_INSERTVALUE:
        return with_lane(in[0], instruction->indices[0], in[1]);
    case OP_CALL:
        if (type->kind == TYPE_STRUCT)
            return with_overflow(stem, operands_of(width, in[0].lanes[0], in[1].lanes[0], 0));
        if (!strncmp(stem, REDUCE, strlen(REDUCE)))
            return reduction(stem + strlen(REDUCE),
                             operands_of(width, in[0].lanes[0], in[0].lanes[1], 0));
        break;
    default:
        break;
    }
    Member result = {{0}};
    for (unsigned lane = 0; lane < tiny_lane_count(type); lane++)
        result.lanes[lane] = one_lane(instruction, stem, in, lane);
    return result;
}
