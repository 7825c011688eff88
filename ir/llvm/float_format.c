#include "ir/llvm/float_format.h"

#include <string.h>

enum {
    FRACTION_BITS = 52,
    BIAS = 1023,
    TOP_EXPONENT = 2047,
    WIDE_BIAS = 16383,
    WIDE_TOP = 32767
};

#define HIDDEN_BIT (UINT64_C(1) << FRACTION_BITS)

// A double, normalised: unless it is zero, its significand has the hidden bit.
typedef struct {
    uint64_t sign, significand;
    int exponent;
    bool finite;
} Unpacked;

static Unpacked unpack(uint64_t encoding) {
    int biased = (int)(encoding >> FRACTION_BITS & TOP_EXPONENT);
    Unpacked x = {encoding >> 63, encoding & (HIDDEN_BIT - 1), biased - BIAS,
                  biased != TOP_EXPONENT};
    if (biased != 0)
        x.significand |= HIDDEN_BIT;
    else
        for (x.exponent++; x.significand && x.significand < HIDDEN_BIT; x.exponent--)
            x.significand <<= 1;
    return x;
}

static bool narrow(Unpacked x, int exponent_bits, int fraction_bits, uint64_t *out) {
    uint64_t infinity = ((UINT64_C(1) << exponent_bits) - 1) << fraction_bits;
    int shift = FRACTION_BITS - fraction_bits;
    *out = x.sign << (exponent_bits + fraction_bits);
    if (!x.finite) {
        *out |= infinity | (x.significand - HIDDEN_BIT) >> shift;
        return (x.significand & ((UINT64_C(1) << shift) - 1)) == 0;
    }
    int biased = x.exponent + (1 << (exponent_bits - 1)) - 1;
    if (biased < 1) {
        shift += 1 - biased;
        biased = 1;
    }
    if (shift > FRACTION_BITS + 1)
        return x.significand == 0;
    uint64_t kept = x.significand >> shift;
    uint64_t lost = x.significand - (kept << shift), half = UINT64_C(1) << (shift - 1);
    kept += lost > half || (lost == half && (kept & 1));
    // The hidden bit carries into the exponent.
    uint64_t magnitude = ((uint64_t)(biased - 1) << fraction_bits) + kept;
    *out |= magnitude < infinity ? magnitude : infinity;
    return lost == 0 && magnitude < infinity;
}

static uint64_t wide_sign_and_exponent(Unpacked x) {
    int exponent = !x.finite ? WIDE_TOP : x.significand ? x.exponent + WIDE_BIAS : 0;
    return x.sign << 15 | (uint64_t)exponent;
}

bool float_from_double(FloatKind kind, uint64_t encoding, uint64_t words[2]) {
    Unpacked x = unpack(encoding);
    words[0] = encoding;
    words[1] = 0;
    switch (kind) {
    case FLOAT_HALF:
        return narrow(x, 5, 10, words);
    case FLOAT_BFLOAT:
        return narrow(x, 8, 7, words);
    case FLOAT_SINGLE:
        return narrow(x, 8, 23, words);
    case FLOAT_QUAD:
        words[0] = x.significand << 60;
        words[1] = wide_sign_and_exponent(x) << 48 | (x.significand & (HIDDEN_BIT - 1)) >> 4;
        return true;
    case FLOAT_X87:
        words[0] = x.significand << 11;
        words[1] = wide_sign_and_exponent(x);
        return true;
    default:
        return true;
    }
}

uint64_t float_single_to_double(uint32_t encoding) {
    // The processor would make a signalling NaN quiet.
    if ((encoding >> 23 & 0xFF) == 0xFF)
        return (uint64_t)(encoding >> 31) << 63 | (uint64_t)TOP_EXPONENT << FRACTION_BITS |
               (uint64_t)(encoding & 0x7FFFFF) << 29;
    float single;
    memcpy(&single, &encoding, sizeof single);
    double widened = single;
    uint64_t result;
    memcpy(&result, &widened, sizeof result);
    return result;
}
