// The operations on numbers and lanes of the arith, index, math, ub and llvm dialects.
#include "semantics/mlir/translator.h"

#include <string.h>

static void binary(Translation *own) {
    expect_operands(own, 2);
    emit_result(own, "%s %s%s, %s", own->core, flags_of(own), typed(own, 0), bare(own, 1));
}

static void as_it_stands(Translation *own) {
    emit_result(own, "%s %s%s", own->core, flags_of(own),
                typed_parts(own->translator, own->operands));
}

static void cast(Translation *own) {
    expect_operands(own, 1);
    emit_result(own, "%s %s%s to %s", own->core, flags_of(own), typed(own, 0),
                core_type(own->translator, result_type(own)));
}

static void resize(Translation *own) {
    uint32_t from = scalar_bits(operand_at(own, 0).type), to = scalar_bits(result_type(own));
    own->core = to < from ? "trunc" : to == from ? "bitcast" : own->core;
    cast(own);
}

// A lowering leaves these between index and the integers of its width.
static void unrealized_cast(Translation *own) {
    if (own->operands.count != 1 || strcmp(core_type(own->translator, operand_at(own, 0).type),
                                           core_type(own->translator, result_type(own))) != 0)
        writer_refuse(own->writer, "%s", own->syntax->name);
    give_value(own, bare(own, 0));
}

static void fixed_value(Translation *own) {
    const MlirAttribute *value = attribute_if_any(own, "value");
    if (value && strcmp(value->text, "#ub.poison") != 0)
        writer_refuse(own->writer, "%s", value->text);
    give_value(own, own->core);
}

static void index_width(Translation *own) {
    give_value(own, splat_like(own->translator, result_type(own), INDEX_BITS, INDEX_BITS));
}

static void call_intrinsic(Translation *own, const char *last_argument) {
    const MlirType *type = result_type(own);
    emit_result(own, "call %s%s @llvm.%s.%s(%s%s)", flags_of(own), core_type(own->translator, type),
                own->core, mangled_type(own->translator, type),
                typed_parts(own->translator, own->operands), last_argument);
}

static void intrinsic(Translation *own) {
    call_intrinsic(own, "");
}

// The math dialect's are defined for zero and for the least number.
static void total_intrinsic(Translation *own) {
    call_intrinsic(own, ", i1 false");
}

static void partial_intrinsic(Translation *own) {
    bool is_partial = attribute_number(own, "is_zero_poison|is_int_min_poison");
    call_intrinsic(own, is_partial ? ", i1 true" : ", i1 false");
}

static void float_class(Translation *own) {
    emit_result(own, "call %s @llvm.is.fpclass.%s(%s, i32 %s)",
                core_type(own->translator, result_type(own)),
                mangled_type(own->translator, operand_at(own, 0).type), typed(own, 0), own->core);
    if (*flags_of(own))
        writer_refuse(own->writer, "%s with flags", own->syntax->name);
}

static const char *const INTEGER_PREDICATES[] = {"eq",  "ne",  "slt", "sle", "sgt",
                                                 "sge", "ult", "ule", "ugt", "uge"};
static const char *const FLOAT_PREDICATES[] = {"false", "oeq", "ogt", "oge", "olt", "ole",
                                               "one",   "ord", "ueq", "ugt", "uge", "ult",
                                               "ule",   "une", "uno", "true"};

static void compare_with(Translation *own, const char *predicate) {
    expect_operands(own, 2);
    emit_result(own, "%s %s%s %s, %s", own->core, flags_of(own), predicate, typed(own, 0),
                bare(own, 1));
}

static void compare(Translation *own) {
    bool is_float = *own->core == 'f';
    uint64_t number = (uint64_t)attribute_number(own, "predicate");
    if (number >= (is_float ? G_N_ELEMENTS(FLOAT_PREDICATES) : G_N_ELEMENTS(INTEGER_PREDICATES)))
        writer_fail(own->writer, "has no such predicate");
    compare_with(own, (is_float ? FLOAT_PREDICATES : INTEGER_PREDICATES)[number]);
}

static void compare_indices(Translation *own) {
    const char *word = attribute_of(own, "pred", MLIR_ATTRIBUTE_OTHER)->word;
    for (size_t i = 0; i < G_N_ELEMENTS(INTEGER_PREDICATES); i++)
        if (!g_strcmp0(word, arena_printf(own->arena, "cmp_predicate %s", INTEGER_PREDICATES[i]))) {
            compare_with(own, INTEGER_PREDICATES[i]);
            return;
        }
    writer_fail(own->writer, "has no such predicate");
}

const char *emit_rounded_quotient(Translation *own, const MlirType *type, const char *dividend,
                                  const char *divisor, bool rounds_up) {
    const char *core = core_type(own->translator, type);
    const char *truth = integers_like(own->translator, type, 1);
    const char *quotient = emit_step(own, "quotient", "sdiv %s %s, %s", core, dividend, divisor);
    const char *rest = emit_step(own, "rest", "srem %s %s, %s", core, dividend, divisor);
    const char *is_inexact =
        emit_step(own, "is_inexact", "icmp ne %s %s, zeroinitializer", core, rest);
    const char *signs = emit_step(own, "signs", "xor %s %s, %s", core, dividend, divisor);
    const char *is_cut = emit_step(own, "is_cut", "icmp %s %s %s, zeroinitializer",
                                   rounds_up ? "sge" : "slt", core, signs);
    const char *moves = emit_step(own, "moves", "and %s %s, %s", truth, is_inexact, is_cut);
    const char *moved =
        emit_step(own, "moved", "%s %s %s, %s", rounds_up ? "add" : "sub", core, quotient,
                  splat_like(own->translator, type, scalar_bits(type), 1));
    return arena_printf(own->arena, "select %s %s, %s %s, %s %s", truth, moves, core, moved, core,
                        quotient);
}

static void rounded_division(Translation *own) {
    expect_operands(own, 2);
    emit_result(own, "%s",
                emit_rounded_quotient(own, result_type(own), bare(own, 0), bare(own, 1),
                                      *own->core == '+'));
}

static void unsigned_ceiling_division(Translation *own) {
    const MlirType *type = result_type(own);
    const char *core = core_type(own->translator, type);
    expect_operands(own, 2);
    const char *quotient = emit_step(own, "quotient", "udiv %s, %s", typed(own, 0), bare(own, 1));
    const char *rest = emit_step(own, "rest", "urem %s, %s", typed(own, 0), bare(own, 1));
    const char *is_inexact =
        emit_step(own, "is_inexact", "icmp ne %s %s, zeroinitializer", core, rest);
    const char *moved = emit_step(own, "moved", "add %s %s, %s", core, quotient,
                                  splat_like(own->translator, type, scalar_bits(type), 1));
    emit_result(own, "select %s %s, %s %s, %s %s", integers_like(own->translator, type, 1),
                is_inexact, core, moved, core, quotient);
}

static void extended_addition(Translation *own) {
    expect_operands(own, 2);
    const char *sum = emit_step(own, "sum", "add %s, %s", typed(own, 0), bare(own, 1));
    give_value(own, sum);
    emit_result(own, "icmp ugt %s, %s", typed(own, 0), sum);
}

static void extended_multiplication(Translation *own) {
    const MlirType *type = result_type(own);
    uint32_t bits = scalar_bits(type);
    const char *wide = integers_like(own->translator, type, 2 * bits);
    expect_operands(own, 2);
    const char *left = emit_step(own, "left", "%s %s to %s", own->core, typed(own, 0), wide);
    const char *right = emit_step(own, "right", "%s %s to %s", own->core, typed(own, 1), wide);
    const char *whole = emit_step(own, "whole", "mul %s %s, %s", wide, left, right);
    const char *high = emit_step(own, "high", "lshr %s %s, %s", wide, whole,
                                 splat_like(own->translator, type, 2 * bits, bits));
    emit_result(own, "mul %s, %s", typed(own, 0), bare(own, 1));
    emit_result(own, "trunc %s %s to %s", wide, high, core_type(own->translator, type));
}

// A name may list several operations, as in "a.x|b.y".
const OperationRow ARITHMETIC_ROWS[] = {
    {"arith.constant|index.constant|index.bool.constant|llvm.mlir.constant", translate_constant,
     NULL},
    {"ub.poison|llvm.mlir.poison", fixed_value, "poison"},
    {"llvm.mlir.zero", fixed_value, "zeroinitializer"},
    {"index.sizeof", index_width, NULL},
    {"arith.addi|index.add|llvm.add", binary, "add"},
    {"arith.subi|index.sub|llvm.sub", binary, "sub"},
    {"arith.muli|index.mul|llvm.mul", binary, "mul"},
    {"arith.divsi|index.divs|llvm.sdiv", binary, "sdiv"},
    {"arith.divui|index.divu|llvm.udiv", binary, "udiv"},
    {"arith.remsi|index.rems|llvm.srem", binary, "srem"},
    {"arith.remui|index.remu|llvm.urem", binary, "urem"},
    {"arith.andi|index.and|llvm.and", binary, "and"},
    {"arith.ori|index.or|llvm.or", binary, "or"},
    {"arith.xori|index.xor|llvm.xor", binary, "xor"},
    {"arith.shli|index.shl|llvm.shl", binary, "shl"},
    {"arith.shrsi|index.shrs|llvm.ashr", binary, "ashr"},
    {"arith.shrui|index.shru|llvm.lshr", binary, "lshr"},
    {"arith.addf|llvm.fadd", binary, "fadd"},
    {"arith.subf|llvm.fsub", binary, "fsub"},
    {"arith.mulf|llvm.fmul", binary, "fmul"},
    {"arith.divf|llvm.fdiv", binary, "fdiv"},
    {"arith.remf|llvm.frem", binary, "frem"},
    {"arith.negf|llvm.fneg", as_it_stands, "fneg"},
    {"arith.select|llvm.select", as_it_stands, "select"},
    {"llvm.freeze", as_it_stands, "freeze"},
    {"arith.ceildivsi|index.ceildivs", rounded_division, "+"},
    {"arith.floordivsi|index.floordivs", rounded_division, "-"},
    {"arith.ceildivui|index.ceildivu", unsigned_ceiling_division, NULL},
    {"arith.addui_extended", extended_addition, NULL},
    {"arith.mulsi_extended", extended_multiplication, "sext"},
    {"arith.mului_extended", extended_multiplication, "zext"},
    {"arith.cmpi|llvm.icmp", compare, "icmp"},
    {"arith.cmpf|llvm.fcmp", compare, "fcmp"},
    {"index.cmp", compare_indices, "icmp"},
    {"arith.extsi|llvm.sext", cast, "sext"},
    {"arith.extui|llvm.zext", cast, "zext"},
    {"arith.trunci|llvm.trunc", cast, "trunc"},
    {"arith.extf|llvm.fpext", cast, "fpext"},
    {"arith.truncf|llvm.fptrunc", cast, "fptrunc"},
    {"arith.fptosi|llvm.fptosi", cast, "fptosi"},
    {"arith.fptoui|llvm.fptoui", cast, "fptoui"},
    {"arith.sitofp|llvm.sitofp", cast, "sitofp"},
    {"arith.uitofp|llvm.uitofp", cast, "uitofp"},
    {"arith.bitcast|llvm.bitcast", cast, "bitcast"},
    {"llvm.ptrtoint", cast, "ptrtoint"},
    {"llvm.inttoptr", cast, "inttoptr"},
    {"arith.index_cast|index.casts", resize, "sext"},
    {"arith.index_castui|index.castu", resize, "zext"},
    {"builtin.unrealized_conversion_cast", unrealized_cast, NULL},
    {"arith.maxsi|index.maxs|llvm.intr.smax", intrinsic, "smax"},
    {"arith.minsi|index.mins|llvm.intr.smin", intrinsic, "smin"},
    {"arith.maxui|index.maxu|llvm.intr.umax", intrinsic, "umax"},
    {"arith.minui|index.minu|llvm.intr.umin", intrinsic, "umin"},
    {"arith.maximumf|arith.maxf|llvm.intr.maximum", intrinsic, "maximum"},
    {"arith.minimumf|arith.minf|llvm.intr.minimum", intrinsic, "minimum"},
    {"arith.maxnumf|llvm.intr.maxnum", intrinsic, "maxnum"},
    {"arith.minnumf|llvm.intr.minnum", intrinsic, "minnum"},
    {"math.absi", total_intrinsic, "abs"},
    {"math.ctlz", total_intrinsic, "ctlz"},
    {"math.cttz", total_intrinsic, "cttz"},
    {"llvm.intr.abs", partial_intrinsic, "abs"},
    {"llvm.intr.ctlz", partial_intrinsic, "ctlz"},
    {"llvm.intr.cttz", partial_intrinsic, "cttz"},
    {"math.ctpop|llvm.intr.ctpop", intrinsic, "ctpop"},
    {"math.absf|llvm.intr.fabs", intrinsic, "fabs"},
    {"math.copysign|llvm.intr.copysign", intrinsic, "copysign"},
    {"math.sqrt|llvm.intr.sqrt", intrinsic, "sqrt"},
    {"math.fma|vector.fma|llvm.intr.fma", intrinsic, "fma"},
    {"math.ceil|llvm.intr.ceil", intrinsic, "ceil"},
    {"math.floor|llvm.intr.floor", intrinsic, "floor"},
    {"math.round|llvm.intr.round", intrinsic, "round"},
    {"math.roundeven|llvm.intr.roundeven", intrinsic, "roundeven"},
    {"math.trunc|llvm.intr.trunc", intrinsic, "trunc"},
    {"math.sin|llvm.intr.sin", intrinsic, "sin"},
    {"math.cos|llvm.intr.cos", intrinsic, "cos"},
    {"math.exp|llvm.intr.exp", intrinsic, "exp"},
    {"math.exp2|llvm.intr.exp2", intrinsic, "exp2"},
    {"math.log|llvm.intr.log", intrinsic, "log"},
    {"math.log2|llvm.intr.log2", intrinsic, "log2"},
    {"math.log10|llvm.intr.log10", intrinsic, "log10"},
    {"math.powf|llvm.intr.pow", intrinsic, "pow"},
    {"math.isnan", float_class, "3"},
    {"math.isinf", float_class, "516"},
    {"math.isfinite", float_class, "504"},
    {"math.isnormal", float_class, "264"},
    {0}};
