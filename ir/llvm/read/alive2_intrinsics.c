// Alive2 prints the intrinsics that it knows as instructions. They become calls again.
#include "ir/llvm/read/alive2.h"

#include <inttypes.h>

typedef enum {
    SHAPE_SAME,      // the operands and the result have one type
    SHAPE_FLAGGED,   // the same, but that the last operand is an i1
    SHAPE_OVERFLOW,  // gives {T, i1}
    SHAPE_REDUCTION, // gives a lane
    SHAPE_STATEMENT, // gives nothing, and is not overloaded
} Shape;

typedef struct {
    const char *word, *name;
    unsigned operand_count;
    Shape shape;
} Intrinsic;

static const Intrinsic intrinsics[] = {
    {"abs", "abs", 2, SHAPE_FLAGGED},
    {"assume", "assume", 1, SHAPE_STATEMENT},
    {"bitreverse", "bitreverse", 1, SHAPE_SAME},
    {"bswap", "bswap", 1, SHAPE_SAME},
    {"canonicalize", "canonicalize", 1, SHAPE_SAME},
    {"ceil", "ceil", 1, SHAPE_SAME},
    {"copysign", "copysign", 2, SHAPE_SAME},
    {"ctlz", "ctlz", 2, SHAPE_FLAGGED},
    {"ctpop", "ctpop", 1, SHAPE_SAME},
    {"cttz", "cttz", 2, SHAPE_FLAGGED},
    {"fabs", "fabs", 1, SHAPE_SAME},
    {"floor", "floor", 1, SHAPE_SAME},
    {"fma", "fma", 3, SHAPE_SAME},
    {"fmax", "maxnum", 2, SHAPE_SAME},
    {"fmaximum", "maximum", 2, SHAPE_SAME},
    {"fmaximumnum", "maximumnum", 2, SHAPE_SAME},
    {"fmin", "minnum", 2, SHAPE_SAME},
    {"fminimum", "minimum", 2, SHAPE_SAME},
    {"fminimumnum", "minimumnum", 2, SHAPE_SAME},
    {"fmuladd", "fmuladd", 3, SHAPE_SAME},
    {"fshl", "fshl", 3, SHAPE_SAME},
    {"fshr", "fshr", 3, SHAPE_SAME},
    {"nearbyint", "nearbyint", 1, SHAPE_SAME},
    {"reduce_add", "vector.reduce.add", 1, SHAPE_REDUCTION},
    {"reduce_and", "vector.reduce.and", 1, SHAPE_REDUCTION},
    {"reduce_mul", "vector.reduce.mul", 1, SHAPE_REDUCTION},
    {"reduce_or", "vector.reduce.or", 1, SHAPE_REDUCTION},
    {"reduce_smax", "vector.reduce.smax", 1, SHAPE_REDUCTION},
    {"reduce_smin", "vector.reduce.smin", 1, SHAPE_REDUCTION},
    {"reduce_umax", "vector.reduce.umax", 1, SHAPE_REDUCTION},
    {"reduce_umin", "vector.reduce.umin", 1, SHAPE_REDUCTION},
    {"reduce_xor", "vector.reduce.xor", 1, SHAPE_REDUCTION},
    {"rint", "rint", 1, SHAPE_SAME},
    {"round", "round", 1, SHAPE_SAME},
    {"roundeven", "roundeven", 1, SHAPE_SAME},
    {"sadd_overflow", "sadd.with.overflow", 2, SHAPE_OVERFLOW},
    {"sadd_sat", "sadd.sat", 2, SHAPE_SAME},
    {"smax", "smax", 2, SHAPE_SAME},
    {"smin", "smin", 2, SHAPE_SAME},
    {"smul_overflow", "smul.with.overflow", 2, SHAPE_OVERFLOW},
    {"sqrt", "sqrt", 1, SHAPE_SAME},
    {"sshl_sat", "sshl.sat", 2, SHAPE_SAME},
    {"ssub_overflow", "ssub.with.overflow", 2, SHAPE_OVERFLOW},
    {"ssub_sat", "ssub.sat", 2, SHAPE_SAME},
    {"trunc", "trunc", 1, SHAPE_SAME},
    {"uadd_overflow", "uadd.with.overflow", 2, SHAPE_OVERFLOW},
    {"uadd_sat", "uadd.sat", 2, SHAPE_SAME},
    {"umax", "umax", 2, SHAPE_SAME},
    {"umin", "umin", 2, SHAPE_SAME},
    {"umul_overflow", "umul.with.overflow", 2, SHAPE_OVERFLOW},
    {"ushl_sat", "ushl.sat", 2, SHAPE_SAME},
    {"usub_overflow", "usub.with.overflow", 2, SHAPE_OVERFLOW},
    {"usub_sat", "usub.sat", 2, SHAPE_SAME},
};

// LangRef, "Intrinsic Functions": the suffix that names an overloaded type.
static const char *type_suffix(Parser *p, const Type *type) {
    if (type->kind == TYPE_VECTOR)
        return arena_printf(p->scratch, "%sv%" PRIu64 "%s", type->scalable ? "nx" : "", type->count,
                            type_suffix(p, type->element));
    const char *prefix = type->kind == TYPE_INTEGER                ? "i"
                         : type->float_kind == FLOAT_BFLOAT        ? "bf"
                         : type->float_kind == FLOAT_DOUBLE_DOUBLE ? "ppcf"
                                                                   : "f";
    return arena_printf(p->scratch, "%s%u", prefix, type->bits);
}

static const Type *result_type(Parser *p, Shape shape, const Type *type) {
    switch (shape) {
    case SHAPE_OVERFLOW:
        return make_struct_type(p, type, make_lanes_like(p, p->bool_type, type));
    case SHAPE_REDUCTION:
        return type_scalar(type);
    case SHAPE_STATEMENT:
        return p->void_type;
    default:
        return type;
    }
}

static void make_call(Parser *p, Instruction *instruction, const Intrinsic *intrinsic) {
    const Type *type = instruction->operands[0]->type;
    const char *name =
        intrinsic->shape == SHAPE_STATEMENT
            ? arena_printf(p->scratch, "llvm.%s", intrinsic->name)
            : arena_printf(p->scratch, "llvm.%s.%s", intrinsic->name, type_suffix(p, type));
    Call *call = ARENA_NEW(p->arena, Call);
    call->callee = use_global(p, symbols_intern(&p->symbols, name, strlen(name)), p->pointer_type,
                              instruction->position);
    call->attributes.parameters = ARENA_ARRAY(p->arena, AttributeSet, instruction->operand_count);
    instruction->call = call;
    instruction->result.type = result_type(p, intrinsic->shape, type);
    instruction->subject_type = make_call_type(p, instruction, instruction->result.type);
}

// intrinsic := word flags type value (',' type? value)*
static bool parse_as(Parser *p, Instruction *instruction, const Intrinsic *intrinsic) {
    instruction->opcode = OP_CALL;
    advance(p);
    parse_flags(p, instruction);
    const Type *type = parse_value_type(p);
    // Only for a float is `trunc` the intrinsic and not the cast.
    if (strcmp(intrinsic->word, "trunc") == 0 && type_scalar(type)->kind != TYPE_FLOAT)
        return false;
    if (type_scalar(type)->bits == 0)
        parser_fail(p, instruction->position, "%s needs integers or floats", intrinsic->word);
    add_operand(p, instruction, parse_value(p, type));
    const Type *others = intrinsic->shape == SHAPE_FLAGGED ? p->bool_type : type;
    while (instruction->operand_count < intrinsic->operand_count) {
        expect(p, ',');
        bool typed = !at(p, '{') && !at(p, TOKEN_LOCAL) && token_starts_type(token(p));
        add_operand(p, instruction, typed ? parse_typed_value(p) : parse_value(p, others));
    }
    make_call(p, instruction, intrinsic);
    return true;
}

bool parse_alive2_intrinsic(Parser *p, Instruction *instruction) {
    const Lexer start = p->lexer;
    for (size_t i = 0; i < G_N_ELEMENTS(intrinsics); i++) {
        if (!at_word(p, intrinsics[i].word))
            continue;
        Instruction attempt = *instruction;
        if (parse_as(p, &attempt, &intrinsics[i])) {
            *instruction = attempt;
            return true;
        }
        p->lexer = start;
    }
    return false;
}
