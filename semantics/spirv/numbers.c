// Arithmetic, comparisons, logic and conversions. formulas.c explains the notation.
#include "semantics/spirv/translator.h"

static const char *converted(Translation *own, const ShaderType *from, const ShaderType *to,
                             const char *scalar) {
    if (from->is_float && to->is_float)
        return spell(own, LINE_PURE, "call %s @llvm.shader.convert.%s.%s(%s %s, i8 0)", to->core,
                     to->text, from->text, from->core, scalar);
    if (!from->is_float && !to->is_float)
        return spell_resized(own, scalar, from->bits, to->bits, *own->core == 's');
    if (to->is_float)
        return spell(own, LINE_PURE, "%citofp %s %s to %s", *own->core, from->core, scalar,
                     to->core);
    const char *whole = formula_apply(own, "trunc(a)", from, &scalar);
    const char *unless_too_large =
        spell(own, LINE_PURE, "fpto%ci %s %s to %s", *own->core, from->core, whole, to->core);
    return spell(own, LINE_PURE, "freeze %s %s", to->core, unless_too_large);
}

// The row says whether integers are signed.
static void conversion(Translation *own) {
    Operand value = settled_at(own, 0);
    for (uint64_t i = 0; i < own->type->scalars; i++)
        give_in_precision(own, i,
                          converted(own, scalar_type_in(own, value.type, i),
                                    scalar_type(own->type, i), value.scalars[i]));
}

static const char *as_type(Translation *own, const char *scalar, const char *from, const char *to) {
    return g_str_equal(from, to) ? scalar
                                 : spell(own, LINE_PURE, "bitcast %s %s to %s", from, scalar, to);
}

// Lower components have the lower bits.
static void bitcast(Translation *own) {
    Operand value = settled_at(own, 0);
    const ShaderType *from = scalar_type_in(own, value.type, 0),
                     *to = scalar_type_in(own, own->type, 0);
    uint32_t wide = MAX(from->bits, to->bits);
    for (uint64_t i = 0; i < own->type->scalars; i++) {
        const char *bits = NULL;
        for (uint64_t at = i * to->bits; at < (i + 1) * to->bits; at += from->bits) {
            scalar_type_in(own, value.type, at / from->bits);
            const char *part =
                spell_float_hook(own, "certain", from, value.scalars[at / from->bits]);
            part = as_type(own, part, from->core, arena_printf(own->arena, "i%u", from->bits));
            part = spell_resized(own, part, from->bits, wide, false);
            if (at % wide)
                part = spell(own, LINE_PURE, "%s i%u %s, %u", to->bits == wide ? "shl" : "lshr",
                             wide, part, (uint32_t)(at % wide));
            bits = bits ? spell(own, LINE_PURE, "or i%u %s, %s", wide, bits, part) : part;
        }
        bits = spell_resized(own, bits, wide, to->bits, false);
        give_computed(own, i,
                      as_type(own, bits, arena_printf(own->arena, "i%u", to->bits), to->core));
    }
}

static void reduction(Translation *own) {
    Operand vector = settled_at(own, 0);
    const char *all = scalar_in(own, vector, 0);
    for (uint64_t i = 1; i < vector.type->scalars; i++)
        all = formula_apply(own, own->core, own->type, (const char *[]){all, vector.scalars[i]});
    give_computed(own, 0, all);
}

#define ROW(name, formula)                                                                         \
    { SpvOp##name, translate_by_formula, formula }

// Binds x to whether a signed division has no result.
#define SIGNED(division)                                                                           \
    "let(either(eq(b, 0), both(eq(b, -1), eq(a, least))), unless(x, " division "))"
#define PAST_THE_END(offset, count)                                                                \
    "either(ugt(" offset ", width), ugt(" count ", sub(width, " offset ")))"
#define FIELD(shift)                                                                               \
    "unless(" PAST_THE_END("b", "c") ", select(eq(c, 0), 0, " shift                                \
                                     "(shl(a, sub(width, add(b, c))), sub(width, c))))"

const InstructionRow NUMBER_ROWS[] = {
    ROW(IAdd, "add(a, b)"),
    ROW(ISub, "sub(a, b)"),
    ROW(IMul, "mul(a, b)"),
    ROW(SNegate, "sub(0, a)"),
    ROW(UDiv, "let(eq(b, 0), unless(x, udiv(a, select(x, 1, b))))"),
    ROW(UMod, "let(eq(b, 0), unless(x, urem(a, select(x, 1, b))))"),
    ROW(SDiv, SIGNED("sdiv(a, select(x, 1, b))")),
    ROW(SRem, SIGNED("srem(a, select(x, 1, b))")),
    ROW(SMod, SIGNED("let(srem(a, select(x, 1, b)), "
                     "select(both(ne(y, 0), slt(xor(y, b), 0)), add(y, b), y))")),
    ROW(IAddCarry, "add(a, b); select(ult(add(a, b), a), 1, 0)"),
    ROW(ISubBorrow, "sub(a, b); select(ult(a, b), 1, 0)"),
    ROW(UMulExtended, "mul(a, b); umulhi(a, b)"),
    ROW(SMulExtended, "mul(a, b); smulhi(a, b)"),

    ROW(ShiftLeftLogical, "unless(uge(b, width), shl(a, b))"),
    ROW(ShiftRightLogical, "unless(uge(b, width), lshr(a, b))"),
    ROW(ShiftRightArithmetic, "unless(uge(b, width), ashr(a, b))"),
    ROW(BitwiseAnd, "and(a, b)"),
    ROW(BitwiseOr, "or(a, b)"),
    ROW(BitwiseXor, "xor(a, b)"),
    ROW(Not, "xor(a, -1)"),
    ROW(BitCount, "ctpop(a)"),
    ROW(BitReverse, "bitreverse(a)"),
    ROW(BitFieldUExtract, FIELD("lshr")),
    ROW(BitFieldSExtract, FIELD("ashr")),
    ROW(BitFieldInsert,
        "unless(" PAST_THE_END(
            "c", "d") ", select(eq(d, 0), a, "
                      "xor(a, and(xor(a, shl(b, c)), shl(lshr(-1, sub(width, d)), c)))))"),

    ROW(LogicalAnd, "and(a, b)"),
    ROW(LogicalOr, "or(a, b)"),
    ROW(LogicalNot, "xor(a, 1)"),
    ROW(LogicalEqual, "eq(a, b)"),
    ROW(LogicalNotEqual, "ne(a, b)"),
    {SpvOpAny, reduction, "or(a, b)"},
    {SpvOpAll, reduction, "and(a, b)"},
    ROW(IEqual, "eq(a, b)"),
    ROW(INotEqual, "ne(a, b)"),
    ROW(ULessThan, "ult(a, b)"),
    ROW(ULessThanEqual, "ule(a, b)"),
    ROW(UGreaterThan, "ugt(a, b)"),
    ROW(UGreaterThanEqual, "uge(a, b)"),
    ROW(SLessThan, "slt(a, b)"),
    ROW(SLessThanEqual, "sle(a, b)"),
    ROW(SGreaterThan, "sgt(a, b)"),
    ROW(SGreaterThanEqual, "sge(a, b)"),

    ROW(FNegate, "neg(a)"),
    ROW(FAdd, "add(a, b)"),
    ROW(FSub, "sub(a, b)"),
    ROW(FMul, "mul(a, b)"),
    ROW(FDiv, "div(a, b)"),
    ROW(FRem, "sub(a, mul(b, trunc(div(a, b))))"),
    ROW(FMod, "sub(a, mul(b, floor(div(a, b))))"),
    ROW(VectorTimesScalar, "mul(a, b)"),
    ROW(MatrixTimesScalar, "mul(a, b)"),
    ROW(IsNan, "uno(a, a)"),
    ROW(IsInf, "oeq(abs(a), inf)"),
    ROW(FOrdEqual, "oeq(a, b)"),
    ROW(FOrdNotEqual, "one(a, b)"),
    ROW(FOrdLessThan, "olt(a, b)"),
    ROW(FOrdLessThanEqual, "ole(a, b)"),
    ROW(FOrdGreaterThan, "ogt(a, b)"),
    ROW(FOrdGreaterThanEqual, "oge(a, b)"),
    ROW(FUnordEqual, "ueq(a, b)"),
    ROW(FUnordNotEqual, "une(a, b)"),
    ROW(FUnordLessThan, "ult(a, b)"),
    ROW(FUnordLessThanEqual, "ule(a, b)"),
    ROW(FUnordGreaterThan, "ugt(a, b)"),
    ROW(FUnordGreaterThanEqual, "uge(a, b)"),

    {SpvOpConvertFToU, conversion, "u"},
    {SpvOpConvertFToS, conversion, "s"},
    {SpvOpConvertUToF, conversion, "u"},
    {SpvOpConvertSToF, conversion, "s"},
    {SpvOpUConvert, conversion, "u"},
    {SpvOpSConvert, conversion, "s"},
    {SpvOpFConvert, conversion, "s"},
    {SpvOpBitcast, bitcast, NULL},
    {SpvOpQuantizeToF16, translate_opaque_lanes, "unmodelled"},
    {0}};
