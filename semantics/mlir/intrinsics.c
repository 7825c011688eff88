// The operations that are intrinsics of the core IR: the math dialect, extremes, and llvm.intr.
#include "semantics/mlir/translator.h"

#include <string.h>

const char *intrinsic_call(Translation *own, const char *name, const MlirType *result,
                           Operands operands, const char *last_argument) {
    Translator *translator = own->translator;
    bool is_named_too = result && result->kind != MLIR_TYPE_STRUCT;
    const char *previous = is_named_too ? mangled_type(translator, result) : "";
    name = arena_printf(own->arena, "%s%s%s", name, *previous ? "." : "", previous);
    for (uint32_t i = 0; i < MIN(operands.count, 3); i++) {
        const char *type = mangled_type(translator, operands.items[i].type);
        if (strcmp(type, previous) != 0)
            name = arena_printf(own->arena, "%s.%s", name, type);
        previous = type;
    }
    // The core IR has no fast-math flags on what gives no float.
    const char *flags = flags_of(own);
    if (*flags && !(result && scalar_of(result)->kind == MLIR_TYPE_FLOAT))
        writer_refuse(own->writer, "%s with flags", own->syntax->name);
    return arena_printf(own->arena, "call %s%s @llvm.%s(%s%s)", flags,
                        result ? core_type(translator, result) : "void", name,
                        typed_parts(translator, operands), last_argument);
}

static void call_with(Translation *own, const char *last_argument) {
    emit_result(own, "%s",
                intrinsic_call(own, own->core, result_type(own), own->operands, last_argument));
}

static void intrinsic(Translation *own) {
    call_with(own, "");
}

static void effect(Translation *own) {
    emit_effect(own, "call void @llvm.%s(%s)", own->core,
                typed_parts(own->translator, own->operands));
}

// The math dialect's are defined for zero and for the least number.
static void total_intrinsic(Translation *own) {
    call_with(own, ", i1 false");
}

static void partial_intrinsic(Translation *own) {
    static const char FLAG[] = "is_zero_poison|is_int_min_poison";
    // Before release 17 the flag is an operand.
    call_with(own, own->operands.count == 2      ? ""
                   : attribute_number(own, FLAG) ? ", i1 true"
                                                 : ", i1 false");
}

static void float_class(Translation *own) {
    int64_t mask = own->core ? literal_number(own, own->core) : attribute_number(own, "bit");
    own->core = "is.fpclass";
    call_with(own, arena_printf(own->arena, ", i32 %" G_GINT64_FORMAT, mask));
}

static void reciprocal_root(Translation *own) {
    const MlirType *type = result_type(own);
    const char *root =
        emit_step(own, "root", "%s", intrinsic_call(own, "sqrt", type, own->operands, ""));
    const char *one = constant_scalar(own, scalar_of(type), "1");
    if (type->kind == MLIR_TYPE_VECTOR)
        one = arena_printf(own->arena, "splat (%s %s)", core_type(own->translator, type->element),
                           one);
    emit_result(own, "fdiv %s%s %s, %s", flags_of(own), core_type(own->translator, type), one,
                root);
}

// The operands are the value, its least and its greatest.
static void clamp(Translation *own) {
    const MlirType *type = result_type(own);
    expect_operands(own, 3);
    Operand pair[] = {operand_at(own, 0), operand_at(own, 2)};
    const char *capped = emit_step(
        own, "capped", "%s", intrinsic_call(own, "minimum", type, (Operands){pair, 2, 0}, ""));
    pair[0].parts = &capped;
    pair[1] = operand_at(own, 1);
    emit_result(own, "%s", intrinsic_call(own, "maximum", type, (Operands){pair, 2, 0}, ""));
}

static void power_to_integer(Translation *own) {
    if (operand_at(own, 1).type->kind != MLIR_TYPE_INTEGER)
        writer_refuse(own->writer, "%s with %s", own->syntax->name, operand_at(own, 1).type->text);
    intrinsic(own);
}

// The core IR knows these by their names in C, and refutes nothing that depends on their values.
static void function_of_c(Translation *own) {
    const MlirType *type = result_type(own);
    const char *name = arena_printf(own->arena, "%s%s", own->core, type->bits == 32 ? "f" : "");
    if (type->kind != MLIR_TYPE_FLOAT || type->bits < 32)
        writer_refuse(own->writer, "%s on %s", own->syntax->name, type->text);
    if (g_hash_table_contains(own->translator->symbols, name) || *own->translator->prefix)
        writer_refuse(own->writer, "%s where @%s may be another function", own->syntax->name, name);
    expect_operands(own, 1);
    const char *core = core_type(own->translator, type);
    emit_declaration(own, arena_printf(own->arena,
                                       "%s @%s(%s) nounwind willreturn speculatable memory(none)",
                                       core, name, core));
    emit_result(own, "call %s%s @%s(%s)", flags_of(own), core, name, typed(own, 0));
}

// clang-format off
#define OF_MATH(name) {"math." name "|llvm.intr." name, intrinsic, name}
#define OF_LLVM(name) {"llvm.intr." name, intrinsic, name}
#define OF_C(name) {"math." name, function_of_c, name}

const OperationRow INTRINSIC_ROWS[] = {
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
    {"math.absf|llvm.intr.fabs", intrinsic, "fabs"},
    {"math.fma|vector.fma|llvm.intr.fma", intrinsic, "fma"},
    {"math.powf|llvm.intr.pow", intrinsic, "pow"},
    {"math.fpowi|llvm.intr.powi", power_to_integer, "powi"},
    {"math.rsqrt", reciprocal_root, NULL},
    {"math.clampf", clamp, NULL},
    {"math.isnan", float_class, "3"},
    {"math.isinf", float_class, "516"},
    {"math.isfinite", float_class, "504"},
    {"math.isnormal", float_class, "264"},
    {"llvm.intr.is.fpclass", float_class, NULL},
    {"llvm.intr.assume", effect, "assume"},
    {"llvm.intr.trap", effect, "trap"},
    {"llvm.intr.stackrestore", effect, "stackrestore"},
    {"llvm.intr.stacksave", intrinsic, "stacksave"},
    {"vector.step|llvm.intr.stepvector|llvm.intr.experimental.stepvector", intrinsic, "stepvector"},
    OF_MATH("ctpop"), OF_MATH("copysign"), OF_MATH("sqrt"),
    OF_MATH("ceil"), OF_MATH("floor"), OF_MATH("round"), OF_MATH("roundeven"), OF_MATH("trunc"),
    OF_MATH("exp"), OF_MATH("exp2"), OF_MATH("log"), OF_MATH("log2"), OF_MATH("log10"),
    OF_MATH("sin"), OF_MATH("cos"), OF_MATH("tan"), OF_MATH("sinh"), OF_MATH("cosh"), OF_MATH("tanh"),
    OF_MATH("asin"), OF_MATH("acos"), OF_MATH("atan"), OF_MATH("atan2"),
    OF_C("cbrt"), OF_C("erf"), OF_C("expm1"), OF_C("log1p"), OF_C("asinh"), OF_C("acosh"), OF_C("atanh"),
    OF_LLVM("bitreverse"), OF_LLVM("bswap"), OF_LLVM("fshl"), OF_LLVM("fshr"), OF_LLVM("expect"),
    OF_LLVM("scmp"), OF_LLVM("ucmp"), OF_LLVM("fmuladd"), OF_LLVM("rint"), OF_LLVM("nearbyint"),
    OF_LLVM("sadd.sat"), OF_LLVM("uadd.sat"), OF_LLVM("ssub.sat"), OF_LLVM("usub.sat"),
    OF_LLVM("sshl.sat"), OF_LLVM("ushl.sat"),
    OF_LLVM("sadd.with.overflow"), OF_LLVM("uadd.with.overflow"), OF_LLVM("ssub.with.overflow"),
    OF_LLVM("usub.with.overflow"), OF_LLVM("smul.with.overflow"), OF_LLVM("umul.with.overflow"),
    OF_LLVM("vector.reduce.add"), OF_LLVM("vector.reduce.mul"), OF_LLVM("vector.reduce.and"),
    OF_LLVM("vector.reduce.or"), OF_LLVM("vector.reduce.xor"), OF_LLVM("vector.reduce.smax"),
    OF_LLVM("vector.reduce.smin"), OF_LLVM("vector.reduce.umax"), OF_LLVM("vector.reduce.umin"),
    OF_LLVM("vector.reduce.fadd"), OF_LLVM("vector.reduce.fmul"), OF_LLVM("vector.reduce.fmax"),
    OF_LLVM("vector.reduce.fmin"), OF_LLVM("vector.reduce.fmaximum"), OF_LLVM("vector.reduce.fminimum"),
    {0}};
// clang-format on
