#include "semantics/values/intrinsics.h"

#include "semantics/calls/call.h"
#include "semantics/calls/deoptimise.h"
#include "semantics/calls/exceptions.h"
#include "semantics/calls/variadic.h"
#include "semantics/memory/addresses.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/stack.h"
#include "semantics/memory/transfers.h"
#include "semantics/shader/intrinsics.h"
#include "semantics/values/floats.h"
#include "semantics/values/integers.h"
#include "semantics/values/math.h"
#include "semantics/values/vectors.h"

#include <string.h>

static Lanes first_operand(const Operation *operation) {
    return operation->operands[0];
}

static Lanes nothing(const Operation *operation) {
    (void)operation;
    return (Lanes){0};
}

static Lanes assume(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    const char *breach =
        operation->instruction->gloss ? operation->instruction->gloss->breach : NULL;
    Lane holds =
        encoder_require_defined(encoder, operation->operands[0].items[0],
                                breach ? "depending on poison" : "assuming undef or poison");
    encoder_hazard(encoder, term_not(operation->terms, holds.bits),
                   breach ? breach : "a false assumption");
    assume_bundles(operation);
    return (Lanes){0};
}

static Lanes declare_scopes(const Operation *operation) {
    const Value *list = operation->instruction->operands[0];
    if (list->kind == VALUE_METADATA && list->metadata)
        aliasing_declare_scopes(operation->encoder, list->metadata);
    return (Lanes){0};
}

// The optimiser may answer either way.
static Lanes either_answer(const Operation *operation) {
    Term key = operation->count && operation->operands->count ? operation->operands->items->bits
                                                              : TERM_TRUE;
    Term answer = encoder_choose(operation->encoder, CHOICE_UNSPECIFIED, 1, key);
    return lanes_of_one(operation->encoder->arena, lane_of_bits(answer));
}

// clang-format off
static const Intrinsic INTRINSICS[] = {
    WHOLE("assume", "vb", assume, 0),
    WHOLE("donothing", "v", nothing, 0),
    WHOLE("expect", "III", first_operand, 0),
    WHOLE("expect.with.probability", "III*", first_operand, 0),
    WHOLE("ssa.copy", "TT", first_operand, 0),
    WHOLE("arithmetic.fence", "FF", fast_math_fence, 0),
    WHOLE("is.constant", "b*", either_answer, 0),
    WHOLE("experimental.widenable.condition", "b", either_answer, 0),

    WHOLE("trap", "v", call_as_event, false),
    WHOLE("ubsantrap", "vn", call_as_event, false),
    WHOLE("debugtrap", "v", call_as_event, true),
    WHOLE("sideeffect", "v", call_as_event, true),
    WHOLE("eh.typeid.for", "np", exception_type_number, 0),
    WHOLE("experimental.guard", NULL, deoptimise, true),
    WHOLE("experimental.deoptimize", NULL, deoptimise, false),

    WHOLE("memcpy", "vppnb|vppnnb", transfer_copy, 0),
    WHOLE("memcpy.inline", "vppnb", transfer_copy, 0),
    WHOLE("memmove", "vppnb|vppnnb", transfer_copy, TRANSFER_MAY_OVERLAP),
    WHOLE("memcpy.element.unordered.atomic", "vppnn", transfer_copy, TRANSFER_BY_ELEMENTS),
    WHOLE("memmove.element.unordered.atomic", "vppnn", transfer_copy,
          TRANSFER_BY_ELEMENTS | TRANSFER_MAY_OVERLAP),
    WHOLE("memset.element.unordered.atomic", "vpnnn", transfer_fill, TRANSFER_BY_ELEMENTS),
    WHOLE("memset", "vpnnb|vpnnnb", transfer_fill, 0),
    WHOLE("memset.inline", "vpnnb", transfer_fill, 0),
    WHOLE("lifetime.start", "vp|vnp", transfer_lifetime, true),
    WHOLE("lifetime.end", "vp|vnp", transfer_lifetime, false),
    WHOLE("invariant.start", "pnp", call_invariant_marker, true),
    WHOLE("invariant.end", "vpnp", call_invariant_marker, false),
    WHOLE("va_start", "vp", variadic_start, 0),
    WHOLE("va_copy", "vpp", variadic_copy, 0),
    WHOLE("va_end", "vp", variadic_end, 0),
    WHOLE("stacksave", "p", stack_save, 0),
    WHOLE("stackrestore", "vp", stack_restore, 0),
    WHOLE("masked.load", "*pMR|*pnMR", transfer_masked_load, 0),
    WHOLE("masked.gather", "**MR|**nMR", transfer_masked_load, 0),
    WHOLE("masked.store", "v*pM|v*pnM", transfer_masked_store, 0),
    WHOLE("masked.scatter", "v**M|v**nM", transfer_masked_store, 0),
    WHOLE("prefetch", "vpnnn", nothing, 0),
    WHOLE("experimental.noalias.scope.decl", "v*", declare_scopes, 0),
    WHOLE("threadlocal.address", "pp", first_operand, 0),
    WHOLE("objectsize", "npb|npbb|npbbb", address_object_size, 0),
    LANES("ptrmask", "TPi", address_masked, 0),

    LANES("abs", "IIb", integer_abs, 0),
    LANES("smax", "III", integer_extreme, ICMP_SGT),
    LANES("smin", "III", integer_extreme, ICMP_SLT),
    LANES("umax", "III", integer_extreme, ICMP_UGT),
    LANES("umin", "III", integer_extreme, ICMP_ULT),
    LANES("scmp", "iII", integer_three_way, VARIANT_SIGNED),
    LANES("ucmp", "iII", integer_three_way, 0),
    LANES("bitreverse", "II", integer_reverse, 1),
    LANES("bswap", "II", integer_reverse, 8),
    LANES("ctpop", "II", integer_count_ones, 0),
    LANES("ctlz", "IIb", integer_count_zeros, OP_SHL),
    LANES("cttz", "IIb", integer_count_zeros, OP_LSHR),
    LANES("fshl", "IIII", integer_funnel_shift, OP_SHL),
    LANES("fshr", "IIII", integer_funnel_shift, OP_LSHR),
    LANES("clmul", "III", integer_carryless_product, 0),
    WHOLE("sadd.with.overflow", "OII", integer_with_overflow, OP_ADD | VARIANT_SIGNED),
    WHOLE("uadd.with.overflow", "OII", integer_with_overflow, OP_ADD),
    WHOLE("ssub.with.overflow", "OII", integer_with_overflow, OP_SUB | VARIANT_SIGNED),
    WHOLE("usub.with.overflow", "OII", integer_with_overflow, OP_SUB),
    WHOLE("smul.with.overflow", "OII", integer_with_overflow, OP_MUL | VARIANT_SIGNED),
    WHOLE("umul.with.overflow", "OII", integer_with_overflow, OP_MUL),
    LANES("sadd.sat", "III", integer_saturating, OP_ADD | VARIANT_SIGNED),
    LANES("uadd.sat", "III", integer_saturating, OP_ADD),
    LANES("ssub.sat", "III", integer_saturating, OP_SUB | VARIANT_SIGNED),
    LANES("usub.sat", "III", integer_saturating, OP_SUB),
    LANES("sshl.sat", "III", integer_saturating, OP_SHL | VARIANT_SIGNED),
    LANES("ushl.sat", "III", integer_saturating, OP_SHL),
    LANES("smul.fix", "IIIn", integer_fixed_product, VARIANT_SIGNED),
    LANES("umul.fix", "IIIn", integer_fixed_product, 0),
    LANES("smul.fix.sat", "IIIn", integer_fixed_product, VARIANT_SIGNED | VARIANT_SATURATES),
    LANES("umul.fix.sat", "IIIn", integer_fixed_product, VARIANT_SATURATES),

    LANES("fabs", "FF", floats_abs, 0),
    LANES("copysign", "FFF", floats_copysign, 0),
    LANES("canonicalize", "FF", floats_canonicalize, 0),
    LANES("is.fpclass", "cFn", floats_is_class, 0),
    LANES("sqrt", "FF", floats_sqrt, 0),
    LANES("fma", "FFFF", floats_fma, 0),
    LANES("fmuladd", "FFFF", floats_fmuladd, 0),
    LANES("ldexp", "FFi", floats_ldexp, 0),
    WHOLE("frexp", "SF", floats_frexp, 0),
    LANES("minnum", "FFF", floats_extreme, EXTREME_NUM),
    LANES("maxnum", "FFF", floats_extreme, EXTREME_NUM | EXTREME_GREATEST),
    LANES("minimum", "FFF", floats_extreme, EXTREME_PROPAGATING),
    LANES("maximum", "FFF", floats_extreme, EXTREME_PROPAGATING | EXTREME_GREATEST),
    LANES("minimumnum", "FFF", floats_extreme, EXTREME_NUMBER),
    LANES("maximumnum", "FFF", floats_extreme, EXTREME_NUMBER | EXTREME_GREATEST),
    LANES("floor", "FF", floats_round, ROUND_DOWN),
    LANES("ceil", "FF", floats_round, ROUND_UP),
    LANES("trunc", "FF", floats_round, ROUND_TO_ZERO),
    LANES("rint", "FF", floats_round, ROUND_EVEN),
    LANES("nearbyint", "FF", floats_round, ROUND_EVEN),
    LANES("roundeven", "FF", floats_round, ROUND_EVEN),
    LANES("round", "FF", floats_round, ROUND_AWAY),
    LANES("lround", "iF", floats_round_to_integer, ROUND_AWAY),
    LANES("llround", "iF", floats_round_to_integer, ROUND_AWAY),
    LANES("lrint", "iF", floats_round_to_integer, ROUND_EVEN),
    LANES("llrint", "iF", floats_round_to_integer, ROUND_EVEN),
    LANES("fptosi.sat", "iF", floats_to_integer_saturating, OP_FPTOSI),
    LANES("fptoui.sat", "iF", floats_to_integer_saturating, OP_FPTOUI),
    LANES("pow", "FFF", math_pow, 0),
    LANES("powi", "FFn", math_powi, 0),
    LANES("atan2", "FFF", math_atan2, 0),
#define X(enumerator, name) LANES(name, "FF", math_unary, enumerator),
    MATH_FUNCTIONS(X)
#undef X

    LANES("vector.reduce.add", "eI", integer_arithmetic, OP_ADD),
    LANES("vector.reduce.mul", "eI", integer_arithmetic, OP_MUL),
    LANES("vector.reduce.and", "eI", integer_logic, OP_AND),
    LANES("vector.reduce.or", "eI", integer_logic, OP_OR),
    LANES("vector.reduce.xor", "eI", integer_logic, OP_XOR),
    LANES("vector.reduce.smax", "eI", integer_extreme, ICMP_SGT),
    LANES("vector.reduce.smin", "eI", integer_extreme, ICMP_SLT),
    LANES("vector.reduce.umax", "eI", integer_extreme, ICMP_UGT),
    LANES("vector.reduce.umin", "eI", integer_extreme, ICMP_ULT),
    LANES("vector.reduce.fadd", "eeF", floats_arithmetic, OP_FADD),
    LANES("vector.reduce.fmul", "eeF", floats_arithmetic, OP_FMUL),
    LANES("vector.reduce.fmin", "eF", floats_extreme, EXTREME_NUM),
    LANES("vector.reduce.fmax", "eF", floats_extreme, EXTREME_NUM | EXTREME_GREATEST),
    LANES("vector.reduce.fminimum", "eF", floats_extreme, EXTREME_PROPAGATING),
    LANES("vector.reduce.fmaximum", "eF", floats_extreme, EXTREME_PROPAGATING | EXTREME_GREATEST),
    WHOLE("vector.reverse", "TV", vector_reverse, 0),
    WHOLE("vector.splice", "TVTn", vector_splice, false),
    WHOLE("vector.splice.left", "TVTn", vector_splice, false),
    WHOLE("vector.splice.right", "TVTn", vector_splice, true),
    WHOLE("vscale", "n", vector_scale, 0),
    WHOLE("vector.extract", "VVn", vector_extract_part, 0),
    WHOLE("vector.insert", "TVVn", vector_insert_part, 0),
    WHOLE("vector.interleave2", "2VT", vector_interleave, 0),
    WHOLE("vector.deinterleave2", "HV", vector_deinterleave, 0),
    WHOLE("stepvector", "N", vector_steps, 0),
    WHOLE("get.active.lane.mask", "MnT", vector_active_lanes, 0),
    {0}};
// clang-format on

// Whether the text is empty or starts with a mangled type, such as ".v4i32" or ".p0".
static bool is_type_suffix(const char *text) {
    static const char *const PREFIXES[] = {".i", ".f", ".v", ".p", ".a", ".bf", ".nxv", ".ppcf"};
    for (size_t i = 0; i < G_N_ELEMENTS(PREFIXES); i++)
        if (g_str_has_prefix(text, PREFIXES[i]) && g_ascii_isdigit(text[strlen(PREFIXES[i])]))
            return true;
    return !*text || !strcmp(text, ".isVoid") || g_str_has_prefix(text, ".sl_") ||
           g_str_has_prefix(text, ".s_");
}

const Intrinsic *intrinsic_find(const char *name) {
    if (!g_str_has_prefix(name, "llvm."))
        return NULL;
    name += strlen("llvm.");
    // These lost the prefix in later releases, and nothing else changed.
    if (g_str_has_prefix(name, "experimental.vector.") ||
        g_str_has_prefix(name, "experimental.stepvector"))
        name += strlen("experimental.");
    for (const Intrinsic *row = g_str_has_prefix(name, "shader.") ? SHADER_INTRINSICS : INTRINSICS;
         row->name; row++)
        if (g_str_has_prefix(name, row->name) && is_type_suffix(name + strlen(row->name)))
            return row;
    return NULL;
}

Lanes intrinsic_apply(const Intrinsic *intrinsic, const Operation *call) {
    Operation operation = *call;
    operation.variant = intrinsic->variant;
    const Call *site = call->instruction->call;
    if (site->bundles.count && intrinsic->on_values != assume &&
        intrinsic->on_values != deoptimise) {
        encoder_unsupported(call->encoder, "the operand bundle \"%s\"", site->bundles.items[0].tag);
        return (Lanes){0};
    }
    bool is_foreign =
        !call->encoder->world->is_shader && g_str_has_prefix(intrinsic->name, "shader.");
    if (is_foreign ||
        (intrinsic->signature && !intrinsic_signature_fits(intrinsic->signature, call))) {
        encoder_unsupported(call->encoder, "intrinsic @llvm.%s with these types", intrinsic->name);
        return (Lanes){0};
    }
    if (intrinsic->on_values)
        return intrinsic->on_values(&operation);
    return (intrinsic->signature[0] == 'e' ? vector_reduce : operation_map)(&operation,
                                                                            intrinsic->on_lanes);
}
