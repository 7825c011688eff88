// Float operations on constants, exactly rounded by MPFR in any IEEE 754 binary format.
#include "semantics/term/fold.h"

#include <assert.h>
#include <mpfr.h>

typedef struct {
    uint32_t exponent_bits, fraction_bits;
    long bias;
} Format;

static Format format_of(uint32_t width, uint32_t exponent_bits) {
    return (Format){exponent_bits, width - 1 - exponent_bits, (1L << (exponent_bits - 1)) - 1};
}

// The weight of the last bit of a subnormal, as a power of two.
static long least_exponent(Format format) {
    return 1 - format.bias - format.fraction_bits;
}

static void decode(mpfr_t value, Bits bits, uint32_t exponent_bits) {
    Format format = format_of(bits.width, exponent_bits);
    mpz_t storage, field;
    mpz_srcptr encoding = bits_view(storage, bits);
    mpz_init(field);
    mpz_fdiv_q_2exp(field, encoding, format.fraction_bits);
    long exponent = (long)(mpz_get_ui(field) & low_mask(exponent_bits));
    mpz_fdiv_r_2exp(field, encoding, format.fraction_bits);
    mpfr_init2(value, format.fraction_bits + 1);
    if (exponent <= 2 * format.bias) {
        if (exponent)
            mpz_setbit(field, format.fraction_bits);
        long scale = least_exponent(format) + (exponent ? exponent - 1 : 0);
        mpfr_set_z_2exp(value, field, scale, MPFR_RNDN);
    } else if (!mpz_sgn(field)) {
        mpfr_set_inf(value, 1);
    }
    mpfr_setsign(value, value, mpz_tstbit(encoding, bits.width - 1), MPFR_RNDN);
    mpz_clear(field);
}

static void encode_infinity(mpz_t encoding, Format format) {
    mpz_set_ui(encoding, low_mask(format.exponent_bits));
    mpz_mul_2exp(encoding, encoding, format.fraction_bits);
}

static void encode_nan(mpz_t encoding, Format format) {
    encode_infinity(encoding, format);
    mpz_setbit(encoding, format.fraction_bits - 1);
}

// `value` has the format's precision and an unbounded exponent, and `inexact` says which way it was
// rounded, so that subnormals are not rounded twice (MPFR manual, mpfr_subnormalize).
static void encode(mpz_t encoding, mpfr_t value, int inexact, Format format) {
    mpfr_exp_t old_min = mpfr_get_emin(), old_max = mpfr_get_emax();
    mpfr_set_emin(least_exponent(format) + 1);
    mpfr_set_emax(format.bias + 1);
    mpfr_subnormalize(value, mpfr_check_range(value, inexact, MPFR_RNDN), MPFR_RNDN);
    mpfr_set_emin(old_min);
    mpfr_set_emax(old_max);
    if (mpfr_nan_p(value)) {
        encode_nan(encoding, format);
        return;
    }
    if (mpfr_inf_p(value)) {
        encode_infinity(encoding, format);
    } else if (!mpfr_zero_p(value)) {
        long steps_above_subnormal = mpfr_get_z_2exp(encoding, value) - least_exponent(format);
        mpz_abs(encoding, encoding);
        if (steps_above_subnormal < 0) {
            mpz_fdiv_q_2exp(encoding, encoding, (mp_bitcnt_t)-steps_above_subnormal);
        } else {
            // The hidden bit adds the last one to the exponent field.
            mpz_t field;
            mpz_init_set_si(field, steps_above_subnormal);
            mpz_mul_2exp(field, field, format.fraction_bits);
            mpz_add(encoding, encoding, field);
            mpz_clear(field);
        }
    }
    if (mpfr_signbit(value))
        mpz_setbit(encoding, format.exponent_bits + format.fraction_bits);
}

// Every integer that this gives is representable, so the result is exact.
static void round_to_integral(mpfr_t result, const mpfr_t a, Rounding rounding) {
    static const mpfr_rnd_t MODES[] = {[ROUND_EVEN] = MPFR_RNDN,
                                       [ROUND_UP] = MPFR_RNDU,
                                       [ROUND_DOWN] = MPFR_RNDD,
                                       [ROUND_TO_ZERO] = MPFR_RNDZ};
    if (rounding == ROUND_AWAY)
        mpfr_round(result, a);
    else
        mpfr_rint(result, a, MODES[rounding]);
}

static int compute(const TermShape *shape, mpfr_t *operands, mpfr_t result) {
    switch (shape->op) {
    case TERM_FADD:
        return mpfr_add(result, operands[0], operands[1], MPFR_RNDN);
    case TERM_FMUL:
        return mpfr_mul(result, operands[0], operands[1], MPFR_RNDN);
    case TERM_FDIV:
        return mpfr_div(result, operands[0], operands[1], MPFR_RNDN);
    case TERM_FREM:
        return mpfr_fmod(result, operands[0], operands[1], MPFR_RNDN);
    case TERM_FMA:
        return mpfr_fma(result, operands[0], operands[1], operands[2], MPFR_RNDN);
    case TERM_FSQRT:
        return mpfr_sqrt(result, operands[0], MPFR_RNDN);
    case TERM_FROUND:
        round_to_integral(result, operands[0], (Rounding)term_second_parameter(shape->parameter));
        return 0;
    default:
        assert(shape->op == TERM_FCONVERT);
        return mpfr_set(result, operands[0], MPFR_RNDN);
    }
}

static void fold_to_unsigned(const mpfr_t a, uint32_t width, mpz_t result) {
    if (mpfr_regular_p(a) && mpfr_get_exp(a) <= (long)width) {
        mpfr_get_z(result, a, MPFR_RNDZ);
        mpz_abs(result, result);
    }
}

static void fold_with_nan(const TermShape *shape, const Bits *operands, mpfr_t *values,
                          mpz_t result) {
    mpz_t storage;
    if (!mpfr_nan_p(values[0]) || mpfr_nan_p(values[1])) {
        mpz_set(result, bits_view(storage, operands[mpfr_nan_p(values[0]) ? 1 : 0]));
        return;
    }
    encode_nan(result, format_of(shape->width, term_exponent_bits(shape->parameter)));
    if (mpfr_signbit(values[1]))
        mpz_setbit(result, shape->width - 1);
}

void fold_float(const TermShape *shape, const Bits *operands, mpz_t result) {
    uint32_t exponent_bits = term_exponent_bits(shape->parameter);
    uint32_t float_count = shape->op == TERM_FROM_UNSIGNED ? 0 : term_op_arity(shape->op);
    mpfr_t values[3];
    for (uint32_t i = 0; i < float_count; i++)
        decode(values[i], operands[i],
               shape->op == TERM_FCONVERT ? term_second_parameter(shape->parameter)
                                          : exponent_bits);
    mpz_set_ui(result, 0);
    if (shape->op == TERM_TO_UNSIGNED) {
        fold_to_unsigned(values[0], shape->width, result);
    } else if (shape->op == TERM_WITH_NAN) {
        fold_with_nan(shape, operands, values, result);
    } else {
        Format format = format_of(shape->width, exponent_bits);
        mpfr_t value;
        mpz_t storage;
        mpfr_init2(value, format.fraction_bits + 1);
        int inexact = float_count ? compute(shape, values, value)
                                  : mpfr_set_z(value, bits_view(storage, operands[0]), MPFR_RNDN);
        encode(result, value, inexact, format);
        mpfr_clear(value);
    }
    for (uint32_t i = 0; i < float_count; i++)
        mpfr_clear(values[i]);
}
