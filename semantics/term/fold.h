// What each operation gives on constants: the reference meaning of terms.
#ifndef ASSAY_SEMANTICS_TERM_FOLD_H
#define ASSAY_SEMANTICS_TERM_FOLD_H

#include "semantics/term/term.h"

#include <gmp.h>

// Words are zero above the width.
typedef struct {
    const uint64_t *words;
    uint32_t width;
} Bits;

// For operations other than constants, symbols and readings. `result` overlaps no operand.
void fold(const TermShape *shape, const Bits *operands, uint64_t *result);

// The part of `fold` from TERM_FADD on.
void fold_float(const TermShape *shape, const Bits *operands, mpz_t result);

// A read-only view of the words, which needs no mpz_clear.
static inline mpz_srcptr bits_view(mpz_t storage, Bits bits) {
    return mpz_roinit_n(storage, bits.words, words_for(bits.width));
}

static inline uint64_t low_mask(uint32_t width) {
    return width >= 64 ? UINT64_MAX : ((uint64_t)1 << width) - 1;
}

static inline int64_t sign_extend(uint64_t value, uint32_t width) {
    uint64_t sign = (uint64_t)1 << (width - 1);
    return (int64_t)((value ^ sign) - sign);
}

#endif
