// The extended instructions of GLSL.std.450. formulas.c explains the notation.
#include "semantics/spirv/pointers.h"

#include <spirv/unified1/GLSL.std.450.h>

#define ROW(name, formula)                                                                         \
    { GLSLstd450##name, translate_by_formula, formula }
#define GEOMETRIC(name, formulas)                                                                  \
    { GLSLstd450##name, translate_geometric, formulas }
#define UNMODELLED(name)                                                                           \
    { GLSLstd450##name, translate_opaque, "unmodelled" }

const InstructionRow GLSL_ROWS[] = {
    ROW(SAbs, "abs(a)"),
    ROW(SSign, "smax(smin(a, 1), -1)"),
    ROW(UMin, "umin(a, b)"),
    ROW(SMin, "smin(a, b)"),
    ROW(UMax, "umax(a, b)"),
    ROW(SMax, "smax(a, b)"),
    ROW(UClamp, "unless(ugt(b, c), umin(umax(a, b), c))"),
    ROW(SClamp, "unless(sgt(b, c), smin(smax(a, b), c))"),
    ROW(FindILsb, "select(eq(a, 0), -1, cttz(a))"),
    ROW(FindUMsb, "sub(sub(width, 1), ctlz(a))"),
    ROW(FindSMsb, "sub(sub(width, 1), ctlz(select(slt(a, 0), xor(a, -1), a)))"),

    ROW(Round, "round(a)"),
    ROW(RoundEven, "even(a)"),
    ROW(Trunc, "trunc(a)"),
    ROW(Floor, "floor(a)"),
    ROW(Ceil, "ceil(a)"),
    ROW(Fract, "sub(a, floor(a))"),
    ROW(Modf, "sub(a, trunc(a)); trunc(a)"),
    ROW(ModfStruct, "sub(a, trunc(a)); trunc(a)"),
    ROW(FAbs, "abs(a)"),
    ROW(FSign, "select(ogt(a, 0), 1, select(olt(a, 0), -1, 0))"),
    ROW(FMin, "min(a, b)"),
    ROW(FMax, "max(a, b)"),
    ROW(FClamp, "unless(ogt(b, c), min(max(a, b), c))"),
    // These promise more of a NaN than the three before them, so they must not match those.
    ROW(NMin, "select(uno(a, b), open(a, b), min(a, b))"),
    ROW(NMax, "select(uno(a, b), open(a, b), max(a, b))"),
    ROW(NClamp, "select(either(uno(a, a), ugt(b, c)), open(a, b, c), min(max(a, b), c))"),
    ROW(FMix, "add(mul(a, sub(1, c)), mul(b, c))"),
    ROW(Step, "select(olt(b, a), 0, 1)"),
    ROW(SmoothStep, "let(min(max(div(sub(c, a), sub(b, a)), 0), 1), "
                    "select(oge(a, b), open(a, b, c), mul(mul(x, x), sub(3, mul(2, x)))))"),
    ROW(Fma, "fma(a, b, c)"),
    ROW(Radians, "mul(a, 0.017453292519943295)"),
    ROW(Degrees, "mul(a, 57.29577951308232)"),
    ROW(Sin, "sin(a)"),
    ROW(Cos, "cos(a)"),
    ROW(Tan, "tan(a)"),
    ROW(Asin, "asin(a)"),
    ROW(Acos, "acos(a)"),
    ROW(Atan, "atan(a)"),
    ROW(Sinh, "sinh(a)"),
    ROW(Cosh, "cosh(a)"),
    ROW(Tanh, "tanh(a)"),
    ROW(Asinh, "asinh(a)"),
    ROW(Acosh, "acosh(a)"),
    ROW(Atanh, "atanh(a)"),
    ROW(Atan2, "atan2(a, b)"),
    ROW(Pow, "pow(a, b)"),
    ROW(Exp, "exp(a)"),
    ROW(Log, "log(a)"),
    ROW(Exp2, "exp2(a)"),
    ROW(Log2, "log2(a)"),
    ROW(Sqrt, "sqrt(a)"),
    ROW(InverseSqrt, "div(1, sqrt(a))"),

    GEOMETRIC(Length, "mul(a, a); sqrt(d)"),
    GEOMETRIC(Distance, "let(sub(a, b), mul(x, x)); sqrt(d)"),
    GEOMETRIC(Normalize, "mul(a, a); div(a, sqrt(d))"),
    GEOMETRIC(FaceForward, "mul(c, b); select(olt(d, 0), a, neg(a))"),
    GEOMETRIC(Reflect, "mul(b, a); sub(a, mul(mul(2, d), b))"),
    GEOMETRIC(Refract, "mul(b, a); let(sub(1, mul(mul(c, c), sub(1, mul(d, d)))), "
                       "select(olt(x, 0), 0, sub(mul(c, a), mul(add(mul(c, d), sqrt(x)), b))))"),
    {GLSLstd450Cross, translate_cross, NULL},
    {GLSLstd450Determinant, translate_determinant, NULL},
    {GLSLstd450MatrixInverse, translate_inverse, NULL},

    {GLSLstd450Ldexp, translate_opaque_lanes, "unmodelled"},
    {GLSLstd450Frexp, translate_frexp, "unmodelled"},
    {GLSLstd450FrexpStruct, translate_frexp, "unmodelled"},
    UNMODELLED(PackSnorm4x8),
    UNMODELLED(PackUnorm4x8),
    UNMODELLED(PackSnorm2x16),
    UNMODELLED(PackUnorm2x16),
    UNMODELLED(PackHalf2x16),
    UNMODELLED(PackDouble2x32),
    UNMODELLED(UnpackSnorm2x16),
    UNMODELLED(UnpackUnorm2x16),
    UNMODELLED(UnpackHalf2x16),
    UNMODELLED(UnpackSnorm4x8),
    UNMODELLED(UnpackUnorm4x8),
    UNMODELLED(UnpackDouble2x32),

    {GLSLstd450InterpolateAtCentroid, translate_interpolation, NULL},
    {GLSLstd450InterpolateAtSample, translate_interpolation, NULL},
    {GLSLstd450InterpolateAtOffset, translate_interpolation, NULL},
    {0}};
