#include "checker/prove/arithmetic.h"

#include "checker/prove/widths.h"

#include <gmp.h>
#include <stdbool.h>
#include <string.h>

enum {
    LONGEST_EXPRESSION = 200,
    LONGEST_SHIFT = 8 * WIDEST
};

// By precedence, as in C. A shift is known by its first character.
static const char *const OPERATORS[] = {"<>", "+-", "*/%"};

typedef struct {
    const char *at, *fault;
    unsigned width;
} Reader;

static void fail(Reader *reader, const char *fault) {
    reader->fault = reader->fault ? reader->fault : fault;
}

static bool take(Reader *reader, const char *word) {
    reader->at += strspn(reader->at, " \t");
    bool is_next = g_str_has_prefix(reader->at, word);
    reader->at += is_next ? strlen(word) : 0;
    return is_next;
}

static void set_power(mpz_t value, unsigned exponent, unsigned less) {
    mpz_ui_pow_ui(value, 2, exponent);
    mpz_sub_ui(value, value, less);
}

static void read_level(Reader *reader, unsigned level, mpz_t value);

static void read_operand(Reader *reader, mpz_t value) {
    if (take(reader, "(")) {
        read_level(reader, 0, value);
        if (!take(reader, ")"))
            fail(reader, "expected an operator or ')'");
    } else if (take(reader, "-")) {
        read_operand(reader, value);
        mpz_neg(value, value);
    } else if (take(reader, "N")) {
        mpz_set_ui(value, reader->width);
    } else if (take(reader, "SMIN")) {
        set_power(value, reader->width - 1, 0);
        mpz_neg(value, value);
    } else if (take(reader, "SMAX")) {
        set_power(value, reader->width - 1, 1);
    } else if (take(reader, "UMAX")) {
        set_power(value, reader->width, 1);
    } else {
        g_autofree char *digits = g_strndup(reader->at, strspn(reader->at, G_CSET_DIGITS));
        reader->at += strlen(digits);
        if (mpz_set_str(value, digits, 10) != 0)
            fail(reader, "expected a number, N, SMIN, SMAX or UMAX");
    }
}

static void apply(Reader *reader, char sign, mpz_t left, const mpz_t right) {
    if (strchr("/%", sign) && mpz_sgn(right) == 0)
        fail(reader, "division by zero");
    else if (strchr("<>", sign) && (mpz_sgn(right) < 0 || mpz_cmp_ui(right, LONGEST_SHIFT) > 0))
        fail(reader, "the shift is out of range");
    else if (strchr("<>", sign))
        (sign == '<' ? mpz_mul_2exp : mpz_fdiv_q_2exp)(left, left, mpz_get_ui(right));
    else if (strchr("+-", sign))
        (sign == '+' ? mpz_add : mpz_sub)(left, left, right);
    else
        (sign == '*' ? mpz_mul : sign == '/' ? mpz_fdiv_q : mpz_fdiv_r)(left, left, right);
}

static char take_operator(Reader *reader, unsigned level) {
    for (const char *sign = OPERATORS[level]; *sign; sign++)
        if (take(reader, (char[]){*sign, level == 0 ? *sign : '\0', '\0'}))
            return *sign;
    return '\0';
}

static void read_level(Reader *reader, unsigned level, mpz_t value) {
    if (level == G_N_ELEMENTS(OPERATORS)) {
        read_operand(reader, value);
        return;
    }
    read_level(reader, level + 1, value);
    for (char sign; !reader->fault && (sign = take_operator(reader, level));) {
        mpz_t right;
        mpz_init(right);
        read_level(reader, level + 1, right);
        apply(reader, sign, value, right);
        mpz_clear(right);
    }
}

char *arithmetic_evaluate(const char *expression, unsigned width, const char **fault) {
    Reader reader = {expression, NULL, width};
    mpz_t value;
    mpz_init(value);
    if (strlen(expression) > LONGEST_EXPRESSION)
        fail(&reader, "the expression is too long");
    else
        read_operand(&reader, value);
    *fault = reader.fault;
    char *text = *fault ? NULL : mpz_get_str(g_malloc(mpz_sizeinbase(value, 10) + 2), 10, value);
    mpz_clear(value);
    return text;
}
