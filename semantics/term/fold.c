// Integer operations on constants: in machine words where they fit, else by GMP.
#include "semantics/term/fold.h"

#include <assert.h>
#include <string.h>

_Static_assert(sizeof(mp_limb_t) == sizeof(uint64_t), "words are passed to GMP as limbs");

static uint64_t narrow_signed_division(TermOp op, int64_t a, int64_t b) {
    if (b == 0)
        return op == TERM_SREM ? (uint64_t)a : a < 0 ? 1 : UINT64_MAX;
    if (b == -1)
        return op == TERM_SREM ? 0 : -(uint64_t)a;
    return (uint64_t)(op == TERM_SREM ? a % b : a / b);
}

static uint64_t fold_narrow(const TermShape *shape, const Bits *operands) {
    uint32_t width = operands[0].width;
    uint64_t a = operands[0].words[0], b = shape->operands[1] ? operands[1].words[0] : 0, product;
    int64_t signed_a = sign_extend(a, width), signed_b = sign_extend(b, width), signed_product;
    switch (shape->op) {
    case TERM_NOT:
        return ~a;
    case TERM_AND:
        return a & b;
    case TERM_XOR:
        return a ^ b;
    case TERM_CONCAT:
        return a << operands[1].width | b;
    case TERM_EXTRACT:
        return a >> shape->parameter;
    case TERM_SEXT:
        return (uint64_t)signed_a;
    case TERM_EQ:
        return a == b;
    case TERM_ULT:
        return a < b;
    case TERM_SLT:
        return signed_a < signed_b;
    case TERM_ADD:
        return a + b;
    case TERM_MUL:
        return a * b;
    case TERM_UMUL_OVERFLOWS:
        return __builtin_mul_overflow(a, b, &product) || product > low_mask(width);
    case TERM_SMUL_OVERFLOWS:
        return __builtin_mul_overflow(signed_a, signed_b, &signed_product) ||
               signed_product != sign_extend((uint64_t)signed_product & low_mask(width), width);
    case TERM_UDIV:
        return b ? a / b : UINT64_MAX;
    case TERM_UREM:
        return b ? a % b : a;
    case TERM_SDIV:
    case TERM_SREM:
        return narrow_signed_division(shape->op, signed_a, signed_b);
    case TERM_SHL:
        return b < width ? a << b : 0;
    case TERM_LSHR:
        return b < width ? a >> b : 0;
    default:
        assert(shape->op == TERM_ASHR);
        return (uint64_t)(signed_a >> (b < width ? b : width - 1));
    }
}

static void load(mpz_t value, Bits bits, bool is_signed) {
    mpz_t storage;
    mpz_set(value, bits_view(storage, bits));
    if (is_signed && mpz_tstbit(value, bits.width - 1))
        mpz_cdiv_r_2exp(value, value, bits.width);
}

static bool product_overflows(mpz_t result, const mpz_t a, const mpz_t b, uint32_t value_bits) {
    mpz_mul(result, a, b);
    mpz_fdiv_q_2exp(result, result, value_bits);
    return mpz_sgn(result) != 0 && mpz_cmp_si(result, -1) != 0;
}

static void compute_wide(const TermShape *shape, const Bits *operands, const mpz_t a, const mpz_t b,
                         mpz_t result) {
    uint32_t width = operands[0].width;
    mp_bitcnt_t shift = mpz_cmp_ui(b, width) < 0 ? mpz_get_ui(b) : width;
    switch (shape->op) {
    case TERM_NOT:
        mpz_com(result, a);
        break;
    case TERM_AND:
        mpz_and(result, a, b);
        break;
    case TERM_XOR:
        mpz_xor(result, a, b);
        break;
    case TERM_CONCAT:
        mpz_mul_2exp(result, a, operands[1].width);
        mpz_ior(result, result, b);
        break;
    case TERM_EXTRACT:
    case TERM_SEXT:
        mpz_fdiv_q_2exp(result, a, shape->parameter);
        break;
    case TERM_EQ:
        mpz_set_ui(result, mpz_cmp(a, b) == 0);
        break;
    case TERM_ULT:
    case TERM_SLT:
        mpz_set_ui(result, mpz_cmp(a, b) < 0);
        break;
    case TERM_ADD:
        mpz_add(result, a, b);
        break;
    case TERM_MUL:
        mpz_mul(result, a, b);
        break;
    case TERM_UMUL_OVERFLOWS:
    case TERM_SMUL_OVERFLOWS:
        width -= shape->op == TERM_SMUL_OVERFLOWS;
        mpz_set_ui(result, product_overflows(result, a, b, width));
        break;
    case TERM_UDIV:
    case TERM_SDIV:
        if (mpz_sgn(b))
            mpz_tdiv_q(result, a, b);
        else
            mpz_set_si(result, mpz_sgn(a) < 0 ? 1 : -1);
        break;
    case TERM_UREM:
    case TERM_SREM:
        if (mpz_sgn(b))
            mpz_tdiv_r(result, a, b);
        else
            mpz_set(result, a);
        break;
    case TERM_SHL:
        mpz_mul_2exp(result, a, shift);
        break;
    default:
        assert(shape->op == TERM_LSHR || shape->op == TERM_ASHR);
        mpz_fdiv_q_2exp(result, a, shift);
    }
}

static void fold_wide(const TermShape *shape, const Bits *operands, mpz_t result) {
    TermOp op = shape->op;
    bool is_signed =
        op == TERM_SLT || op == TERM_SMUL_OVERFLOWS || op == TERM_SDIV || op == TERM_SREM;
    mpz_t a, b;
    mpz_inits(a, b, NULL);
    load(a, operands[0], is_signed || op == TERM_SEXT || op == TERM_ASHR);
    if (shape->operands[1])
        load(b, operands[1], is_signed);
    compute_wide(shape, operands, a, b, result);
    mpz_clears(a, b, NULL);
}

void fold(const TermShape *shape, const Bits *operands, uint64_t *result) {
    uint32_t word_count = words_for(shape->width);
    if (shape->op == TERM_ITE) {
        memcpy(result, operands[operands[0].words[0] ? 1 : 2].words, word_count * sizeof *result);
    } else if (shape->op < TERM_FADD && shape->width <= 64 && operands[0].width <= 64) {
        *result = fold_narrow(shape, operands) & low_mask(shape->width);
    } else {
        mpz_t value;
        mpz_init(value);
        (shape->op < TERM_FADD ? fold_wide : fold_float)(shape, operands, value);
        mpz_fdiv_r_2exp(value, value, shape->width);
        for (uint32_t i = 0; i < word_count; i++)
            result[i] = mpz_getlimbn(value, i);
        mpz_clear(value);
    }
}
