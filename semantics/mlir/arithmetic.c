// The operations on numbers and lanes of the arith, index, ub and llvm dialects.
#include "semantics/mlir/translator.h"

#include <string.h>

static void expect_pair(Translation *own) {
    expect_operands(own, 2);
    expect_type(own, operand_at(own, 1).type, operand_at(own, 0).type);
}

static void binary(Translation *own) {
    expect_pair(own);
    expect_type(own, result_type(own), operand_at(own, 0).type);
    emit_result(own, "%s %s%s, %s", own->core, flags_of(own), typed(own, 0), bare(own, 1));
}

static void as_it_stands(Translation *own) {
    emit_result(own, "%s %s%s", own->core, flags_of(own),
                typed_parts(own->translator, own->operands));
}

static void selection(Translation *own) {
    const MlirType *type = result_type(own);
    expect_operands(own, 3);
    expect_type(own, operand_at(own, 1).type, type);
    expect_type(own, operand_at(own, 2).type, type);
    const char **parts = ARENA_ARRAY(own->arena, const char *, part_count(type));
    for (uint32_t i = 0; i < part_count(type); i++) {
        const char *core = part_type(own->translator, type, i);
        const char *text =
            arena_printf(own->arena, "select %s%s, %s %s, %s %s", flags_of(own), typed(own, 0),
                         core, operand_at(own, 1).parts[i], core, operand_at(own, 2).parts[i]);
        parts[i] = i ? emit_step(own, "part", "%s", text) : emit_named(own, "%s", text);
    }
    give_result(own, parts);
}

static void cast(Translation *own) {
    expect_operands(own, 1);
    emit_result(own, "%s %s%s to %s", own->core, flags_of(own), typed(own, 0),
                core_type(own->translator, result_type(own)));
}

static void resize(Translation *own) {
    uint32_t from = scalar_bits(own->translator, operand_at(own, 0).type),
             to = scalar_bits(own->translator, result_type(own));
    own->core = to < from ? "trunc" : to == from ? "bitcast" : own->core;
    cast(own);
}

static void fixed_value(Translation *own) {
    const MlirAttribute *value = attribute_if_any(own, "value");
    if (value && strcmp(value->text, "#ub.poison") != 0)
        writer_refuse(own->writer, "%s", value->text);
    const char **parts = ARENA_ARRAY(own->arena, const char *, part_count(result_type(own)));
    for (uint32_t i = 0; i < part_count(result_type(own)); i++)
        parts[i] = own->core;
    if (result_type(own)->kind == MLIR_TYPE_MEMREF)
        give_result(own, parts);
    else
        give_constant(own, own->core, own->core);
}

static void index_width(Translation *own) {
    give_value(own, index_constant(own, own->translator->index_bits));
}

static const char *const INTEGER_PREDICATES[] = {"eq",  "ne",  "slt", "sle", "sgt",
                                                 "sge", "ult", "ule", "ugt", "uge"};
static const char *const FLOAT_PREDICATES[] = {"false", "oeq", "ogt", "oge", "olt", "ole",
                                               "one",   "ord", "ueq", "ugt", "uge", "ult",
                                               "ule",   "une", "uno", "true"};

static void compare_with(Translation *own, const char *predicate) {
    expect_pair(own);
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

static const char *ones_like(Translation *own, const MlirType *type) {
    return splat_like(own->translator, type, scalar_bits(own->translator, type), 1);
}

// The row says whether the signed quotient is rounded up or down.
static void rounded_division(Translation *own) {
    const MlirType *type = result_type(own);
    expect_pair(own);
    const char *dividend = bare(own, 0), *divisor = bare(own, 1);
    bool rounds_up = *own->core == '+';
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
    const char *moved = emit_step(own, "moved", "%s %s %s, %s", rounds_up ? "add" : "sub", core,
                                  quotient, ones_like(own, type));
    emit_result(own, "select %s %s, %s %s, %s %s", truth, moves, core, moved, core, quotient);
}

static void unsigned_ceiling_division(Translation *own) {
    const MlirType *type = result_type(own);
    const char *core = core_type(own->translator, type);
    expect_operands(own, 2);
    const char *quotient = emit_step(own, "quotient", "udiv %s, %s", typed(own, 0), bare(own, 1));
    const char *rest = emit_step(own, "rest", "urem %s, %s", typed(own, 0), bare(own, 1));
    const char *is_inexact =
        emit_step(own, "is_inexact", "icmp ne %s %s, zeroinitializer", core, rest);
    const char *moved =
        emit_step(own, "moved", "add %s %s, %s", core, quotient, ones_like(own, type));
    emit_result(own, "select %s %s, %s %s, %s %s", integers_like(own->translator, type, 1),
                is_inexact, core, moved, core, quotient);
}

static void extended_addition(Translation *own) {
    expect_operands(own, 2);
    const char *sum = emit_named(own, "add %s, %s", typed(own, 0), bare(own, 1));
    give_value(own, sum);
    emit_result(own, "icmp ugt %s, %s", typed(own, 0), sum);
}

static void extended_multiplication(Translation *own) {
    const MlirType *type = result_type(own);
    uint32_t bits = scalar_bits(own->translator, type);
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

// The documentation gives a negative exponent no meaning.
static void integer_power(Translation *own) {
    int64_t exponent;
    expect_pair(own);
    if (!is_known(bare(own, 1), &exponent) || exponent < 0)
        writer_refuse(own->writer, "%s with such an exponent", own->syntax->name);
    const char *type = core_type(own->translator, result_type(own)), *square = bare(own, 0),
               *power = "1";
    for (; exponent; exponent >>= 1) {
        if (exponent & 1)
            power = emit_step(own, "power", "mul %s %s, %s", type, power, square);
        square = emit_step(own, "square", "mul %s %s, %s", type, square, square);
    }
    // Poison stays poison, even to the power of zero.
    emit_result(own, "add %s %s, %s", type, power,
                emit_step(own, "zero", "and %s, 0", typed(own, 0)));
}

// A name may list several operations, as in "a.x|b.y".
const OperationRow ARITHMETIC_ROWS[] = {
    {"arith.constant|index.constant|index.bool.constant|llvm.mlir.constant", translate_constant,
     NULL},
    {"ub.poison|llvm.mlir.poison", fixed_value, "poison"},
    {"llvm.mlir.undef", fixed_value, "undef"},
    {"llvm.mlir.zero|llvm.mlir.null", fixed_value, "zeroinitializer"},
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
    {"arith.select|llvm.select", selection, NULL},
    {"llvm.extractelement", as_it_stands, "extractelement"},
    {"llvm.insertelement", as_it_stands, "insertelement"},
    {"llvm.freeze", as_it_stands, "freeze"},
    {"arith.ceildivsi|index.ceildivs", rounded_division, "+"},
    {"arith.floordivsi|index.floordivs", rounded_division, "-"},
    {"arith.ceildivui|index.ceildivu", unsigned_ceiling_division, NULL},
    {"math.ipowi", integer_power, NULL},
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
    {"arith.bitcast|vector.bitcast|llvm.bitcast", cast, "bitcast"},
    {"llvm.ptrtoint", cast, "ptrtoint"},
    {"llvm.inttoptr", cast, "inttoptr"},
    {"arith.index_cast|index.casts", resize, "sext"},
    {"arith.index_castui|index.castu", resize, "zext"},
    {0}};
