#include "semantics/values/constrained.h"

#include "semantics/values/floats.h"

#include <string.h>

static const char PREFIX[] = "llvm.experimental.constrained.";

static const char *name_after_prefix(const Instruction *call) {
    const Value *callee = call->call ? call->call->callee : NULL;
    bool is_constrained =
        callee && callee->kind == VALUE_GLOBAL && g_str_has_prefix(callee->name, PREFIX);
    return is_constrained ? callee->name + strlen(PREFIX) : NULL;
}

// OP_UNKNOWN for any other call.
static Opcode arithmetic_of(const Instruction *call) {
    static const Opcode OPCODES[] = {OP_FADD, OP_FSUB, OP_FMUL, OP_FDIV};
    const char *name = name_after_prefix(call);
    for (size_t i = 0; name && call->operand_count == 4 && i < G_N_ELEMENTS(OPCODES); i++)
        if (g_str_has_prefix(name, opcode_spelling(OPCODES[i])) && name[strlen("fadd")] == '.')
            return OPCODES[i];
    return OP_UNKNOWN;
}

// Null if it names none, or the dynamic one.
static const char *mode_named_by(const Instruction *call) {
    for (uint32_t i = 0; i < call->operand_count; i++) {
        const Value *operand = call->operands[i];
        const Metadata *node = operand->kind == VALUE_METADATA ? operand->metadata : NULL;
        if (node && node->kind == METADATA_STRING && g_str_has_prefix(node->text, "round.") &&
            !g_str_equal(node->text, "round.dynamic"))
            return node->text;
    }
    return NULL;
}

// A named mode is a promise about the environment. False unless all of the source's can be kept at
// once, and nothing else in it may set the mode or look at an exception.
static bool find_rounding(const Function *source, Rounding *rounding) {
    static const char *const MODES[] = {[ROUND_EVEN] = "round.tonearest",
                                        [ROUND_UP] = "round.upward",
                                        [ROUND_DOWN] = "round.downward",
                                        [ROUND_TO_ZERO] = "round.towardzero"};
    const char *mode = NULL;
    for (uint32_t i = 0; i < source->blocks.count; i++) {
        for (uint32_t j = 0; j < source->blocks.items[i]->instructions.count; j++) {
            const Instruction *call = source->blocks.items[i]->instructions.items[j];
            if (!call->call || instruction_is_debug_call(call))
                continue;
            const char *own = mode_named_by(call);
            if (arithmetic_of(call) == OP_UNKNOWN || (own && mode && !g_str_equal(own, mode)))
                return false;
            mode = own ? own : mode;
        }
    }
    for (*rounding = ROUND_EVEN; mode && *rounding <= ROUND_TO_ZERO; ++*rounding)
        if (!g_strcmp0(MODES[*rounding], mode))
            return true;
    return !mode;
}

static Term to_nearest(Terms *terms, FloatFormat format, Opcode opcode, Term a, Term b) {
    return (opcode == OP_FMUL   ? float_multiply
            : opcode == OP_FDIV ? float_divide
                                : float_add)(terms, format, a, b);
}

// The nearest result, moved by one step if it lies on the wrong side of the true one. In the wide
// format sums and products are exact, and a quotient is near enough to tell the side.
static Term rounded(Terms *terms, FloatFormat format, Opcode opcode, Term a, Term b,
                    Rounding rounding) {
    Term nearest = to_nearest(terms, format, opcode, a, b);
    if (rounding == ROUND_EVEN)
        return nearest;
    FloatFormat wide = {(1U << format.exponent_bits) + 4 * format.width, format.exponent_bits + 3};
    Term exact = to_nearest(terms, wide, opcode, float_convert(terms, wide, format, a),
                            float_convert(terms, wide, format, b));
    if (opcode != OP_FMUL && opcode != OP_FDIV && rounding == ROUND_DOWN &&
        float_is_zero(terms, wide, exact) == TERM_TRUE)
        return float_with_sign(terms, nearest,
                               term_or(terms, term_sign(terms, a), term_sign(terms, b)));
    bool goes_outwards = rounding == (term_sign(terms, exact) == TERM_TRUE ? ROUND_DOWN : ROUND_UP);
    Term have = float_abs(terms, float_convert(terms, wide, format, nearest));
    Term want = float_abs(terms, exact);
    Term moves = float_less(terms, wide, goes_outwards ? have : want, goes_outwards ? want : have);
    return term_add(terms, nearest,
                    term_like(terms, nearest, moves == TERM_TRUE ? goes_outwards ? 1 : -1 : 0));
}

static Lane constrained_lane(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Opcode opcode = arithmetic_of(operation->instruction);
    Term a = floats_operand(operation, in, 0), b = floats_operand(operation, in, 1);
    Rounding rounding = (Rounding)operation->variant;
    if (opcode == OP_FSUB)
        b = float_negate(terms, b);
    if (!term_is_constant(terms, a) || !term_is_constant(terms, b)) {
        const char *doubt = "constrained arithmetic on a value that varies";
        encoder_distrust(operation->encoder, doubt);
        if (operation->encoder->options.side == SIDE_TARGET)
            encoder_suspect(operation->encoder, TERM_TRUE, doubt);
        rounding = ROUND_EVEN;
    }
    return floats_result(operation, in,
                         rounded(terms, floats_result_format(operation), opcode, a, b, rounding));
}

bool constrained_call(const Operation *operation, Lanes *result) {
    const World *world = operation->encoder->world;
    Rounding rounding;
    if (!world->oracle || arithmetic_of(operation->instruction) == OP_UNKNOWN ||
        type_scalar(operation->type)->kind != TYPE_FLOAT || operation->flags & FLAGS_FAST ||
        !type_same_shape(operation->types[0], operation->type) ||
        !type_same_shape(operation->types[1], operation->type) ||
        !find_rounding(world->source, &rounding))
        return false;
    Operation arithmetic = *operation;
    arithmetic.count = 2;
    arithmetic.variant = rounding;
    *result = operation_map(&arithmetic, constrained_lane);
    return true;
}
