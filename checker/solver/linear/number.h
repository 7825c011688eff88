// The integers of linear arithmetic: wide enough for sums of multiples of 64-bit words.
#ifndef ASSAY_CHECKER_SOLVER_LINEAR_NUMBER_H
#define ASSAY_CHECKER_SOLVER_LINEAR_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

// Arenas align to eight bytes only.
typedef __int128 Number __attribute__((aligned(8)));

// With factors and products below these, no sum of fewer than 2^14 products overflows.
enum {
    MOST_COEFFICIENT_BITS = 62,
    MOST_NUMBER_BITS = 112
};

// An integer unknown, numbered from zero.
typedef uint32_t Unknown;

typedef struct {
    Unknown unknown;
    int64_t coefficient;
} Addend;

static inline Number number_power(uint32_t exponent) {
    return (Number)1 << exponent;
}

static inline Number number_magnitude(Number a) {
    return a < 0 ? -a : a;
}

static inline uint32_t number_bits(Number a) {
    Number magnitude = number_magnitude(a);
    uint64_t high = (uint64_t)(magnitude >> 64), low = (uint64_t)magnitude;
    return high ? 128 - __builtin_clzll(high) : low ? 64 - __builtin_clzll(low) : 0;
}

static inline bool number_product_fits(Number a, Number b) {
    return number_bits(a) + number_bits(b) <= MOST_NUMBER_BITS;
}

// The greatest multiple of the positive `step` that is at most `a`, and the least that is at least.
static inline Number number_round_down(Number a, Number step) {
    if (!(step & (step - 1)))
        return a & -step;
    Number rest = a % step;
    return a - (rest < 0 ? rest + step : rest);
}

static inline Number number_round_up(Number a, Number step) {
    return -number_round_down(-a, step);
}

static inline Number number_gcd(Number a, Number b) {
    a = number_magnitude(a);
    b = number_magnitude(b);
    while (b) {
        Number rest = a - number_round_down(a, b);
        a = b;
        b = rest;
    }
    return a;
}

#endif
