#include "checker/solver/circuits.h"

#include <glib.h>
#include <string.h>

uint32_t circuit_significant_width(const Wire *a, uint32_t width) {
    while (width && a[width - 1] == WIRE_FALSE)
        width--;
    return width;
}

Wire circuit_equal(Gates *gates, const Wire *a, const Wire *b, uint32_t width) {
    Wire equal = WIRE_TRUE;
    for (uint32_t i = width; i-- && equal != WIRE_FALSE;)
        equal = gate_and(gates, equal, wire_not(gate_xor(gates, a[i], b[i])));
    return equal;
}

// The borrows of a - b, so that the two share their gates.
Wire circuit_less(Gates *gates, const Wire *a, const Wire *b, uint32_t width, bool is_signed) {
    Wire less = WIRE_FALSE;
    for (uint32_t i = 0; i < width; i++) {
        Wire flip = is_signed && i == width - 1;
        less = gate_majority(gates, wire_not(a[i]) ^ flip, b[i] ^ flip, less);
    }
    return less;
}

Wire circuit_accumulate(Gates *gates, Wire *sum, const Wire *addend, uint32_t width,
                        bool subtract) {
    Wire carry = subtract;
    for (uint32_t i = 0; i < width; i++) {
        Wire a = sum[i];
        Wire b = addend[i] ^ subtract;
        sum[i] = gate_xor(gates, gate_xor(gates, a, b), carry);
        carry = gate_majority(gates, a, b, carry);
    }
    return carry;
}

static uint32_t count_unknown(const Wire *a, uint32_t width) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < width; i++)
        count += a[i] > WIRE_TRUE;
    return count;
}

// The next digit (-1, 0 or 1) of the non-adjacent form, which has the fewest that are not zero.
static int signed_digit(const Wire *constant, uint32_t width, uint32_t index, bool *carry) {
    if (constant[index] == *carry)
        return 0;
    *carry = index + 1 < width && constant[index + 1];
    return *carry ? -1 : 1;
}

static uint32_t count_signed_digits(const Wire *constant, uint32_t width) {
    uint32_t weight = 0;
    bool carry = false;
    for (uint32_t i = 0; i < width; i++)
        weight += signed_digit(constant, width, i, &carry) != 0;
    return weight;
}

// Additions come first, which keeps the leading zeros of a short operand and spares a negation.
static void add_multiple(Gates *gates, Wire *sum, const Wire *a, const Wire *constant,
                         uint32_t width) {
    for (int sign = 1; sign >= -1; sign -= 2) {
        bool carry = false;
        for (uint32_t i = 0; i < width; i++)
            if (signed_digit(constant, width, i, &carry) == sign)
                circuit_accumulate(gates, sum + i, a, width - i, sign < 0);
    }
}

// Orders operands by their wires alone, so that a * b and b * a are one circuit at every width.
static bool selects_rows(const Wire *a, const Wire *b, uint32_t width) {
    uint32_t unknown_in_a = count_unknown(a, width);
    uint32_t unknown_in_b = count_unknown(b, width);
    if (2 * unknown_in_a < unknown_in_b || 2 * unknown_in_b < unknown_in_a)
        return unknown_in_a < unknown_in_b;
    for (uint32_t i = 0; i < width; i++)
        if (a[i] != b[i])
            return a[i] < b[i];
    return true;
}

uint64_t circuit_product_size(const Wire *a, const Wire *b, uint32_t width) {
    bool a_selects = selects_rows(a, b, width);
    const Wire *multiplier = a_selects ? a : b;
    uint64_t row = circuit_significant_width(a_selects ? b : a, width);
    uint64_t rows = count_unknown(multiplier, width) ? circuit_significant_width(multiplier, width)
                                                     : count_signed_digits(multiplier, width);
    return rows * MIN(row, width - rows / 2);
}

void circuit_add_product(Gates *gates, Wire *sum, const Wire *a, const Wire *b, uint32_t width) {
    bool a_selects = selects_rows(a, b, width);
    const Wire *multiplier = a_selects ? a : b;
    const Wire *multiplicand = a_selects ? b : a;
    if (!count_unknown(multiplier, width)) {
        add_multiple(gates, sum, multiplicand, multiplier, width);
        return;
    }
    g_autofree Wire *row = g_new(Wire, width);
    for (uint32_t i = 0; i < width; i++) {
        if (multiplier[i] == WIRE_FALSE)
            continue;
        for (uint32_t j = 0; j < width - i; j++)
            row[j] = gate_and(gates, multiplier[i], multiplicand[j]);
        circuit_accumulate(gates, sum + i, row, width - i, false);
    }
}

// Gok, Schulte and Arnold, "Integer multipliers with overflow detection": the leading digits
// tell, unless the product needs at most one more bit.
Wire circuit_product_overflows(Gates *gates, const Wire *a, const Wire *b, uint32_t width,
                               bool is_signed) {
    Wire a_sign = is_signed ? a[width - 1] : WIRE_FALSE;
    Wire b_sign = is_signed ? b[width - 1] : WIRE_FALSE;
    uint32_t digits = width - is_signed;
    Wire b_is_long = WIRE_FALSE;
    Wire overflows = WIRE_FALSE;
    for (uint32_t i = 1; i < digits; i++) {
        b_is_long = gate_or(gates, b_is_long, gate_xor(gates, b[digits - i], b_sign));
        Wire digit = gate_xor(gates, a[i], a_sign);
        overflows = gate_or(gates, overflows, gate_and(gates, digit, b_is_long));
    }
    g_autofree Wire *wide_a = g_new(Wire, width + 1);
    g_autofree Wire *wide_b = g_new(Wire, width + 1);
    g_autofree Wire *product = g_new0(Wire, width + 1);
    memcpy(wide_a, a, width * sizeof *a);
    memcpy(wide_b, b, width * sizeof *b);
    wide_a[width] = a_sign;
    wide_b[width] = b_sign;
    circuit_add_product(gates, product, wide_a, wide_b, width + 1);
    Wire sign = is_signed ? product[width - 1] : WIRE_FALSE;
    return gate_or(gates, overflows, gate_xor(gates, product[width], sign));
}

// Restoring division in place: step i works on the bits of the remainder from i up, of which at
// most one more than the divisor has can be set.
void circuit_divide(Gates *gates, const Wire *a, const Wire *b, uint32_t width, Wire *quotient,
                    Wire *remainder) {
    uint32_t divisor_width = circuit_significant_width(b, width);
    g_autofree Wire *difference = g_new(Wire, width);
    g_autofree Wire *zero_from = g_new(Wire, width + 1);
    zero_from[width] = WIRE_TRUE;
    for (uint32_t i = width; i--;)
        zero_from[i] = gate_and(gates, zero_from[i + 1], wire_not(b[i]));
    memcpy(remainder, a, width * sizeof *a);
    for (uint32_t i = width; i--;) {
        uint32_t span = MIN(width - i, divisor_width + 1);
        memcpy(difference, remainder + i, span * sizeof *a);
        Wire fits = circuit_accumulate(gates, difference, b, span, true);
        quotient[i] = gate_and(gates, fits, zero_from[span]);
        for (uint32_t j = 0; j < MIN(span, divisor_width); j++)
            remainder[i + j] = gate_mux(gates, quotient[i], difference[j], remainder[i + j]);
    }
    for (uint32_t i = divisor_width; i < width; i++)
        remainder[i] = gate_and(gates, zero_from[0], a[i]);
}

void circuit_shift(Gates *gates, const Wire *a, const Wire *amount, uint32_t width, bool left,
                   Wire fill, Wire *result) {
    memcpy(result, a, width * sizeof *a);
    uint32_t stage = 0;
    for (uint64_t distance = 1; distance < width; distance *= 2, stage++) {
        for (uint32_t step = 0; step < width; step++) {
            uint32_t i = left ? width - 1 - step : step;
            Wire moved =
                step + distance < width ? result[left ? i - distance : i + distance] : fill;
            result[i] = gate_mux(gates, amount[stage], moved, result[i]);
        }
    }
    Wire overlong = WIRE_FALSE;
    for (uint32_t i = width; i-- > stage;)
        overlong = gate_or(gates, overlong, amount[i]);
    for (uint32_t i = 0; i < width; i++)
        result[i] = gate_mux(gates, overlong, fill, result[i]);
}
