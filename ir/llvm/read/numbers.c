// LangRef, "Simple Constants".
#include "ir/llvm/float_format.h"
#include "ir/llvm/read/parser.h"

#include <gmp.h>

enum {
    DIGITS_IN_A_WORD = 18,
    HEX_DIGITS_IN_A_WORD = 16
};

static size_t word_count(const Type *type) {
    return (type->bits + 63) / 64;
}

static const Value *adopt_words(Parser *p, const Type *type, uint64_t *words) {
    if (type->bits % 64)
        words[type->bits / 64] &= (UINT64_C(1) << type->bits % 64) - 1;
    Value *value = make_value(p, VALUE_BITS, type);
    value->words = words;
    return value;
}

const Value *make_bits(Parser *p, const Type *type, uint64_t low, uint64_t high) {
    uint64_t *words = ARENA_ARRAY(p->arena, uint64_t, word_count(type));
    words[0] = low;
    if (type->bits > 64)
        words[1] = high;
    return adopt_words(p, type, words);
}

static void convert_long_integer(const char *text, const Type *type, uint64_t *words) {
    mpz_t number;
    bool hex = *text == 'u' || *text == 's';
    mpz_init_set_str(number, text + (hex ? 3 : *text == '+'), hex ? 16 : 10);
    // LLVM takes the highest set bit of s0x for the sign, however many zeros lead.
    if (*text == 's' && mpz_sgn(number))
        mpz_cdiv_r_2exp(number, number, mpz_sizeinbase(number, 2));
    mpz_fdiv_r_2exp(number, number, type->bits);
    mpz_export(words, NULL, -1, sizeof *words, 0, 0, number);
    mpz_clear(number);
}

// integer := '-'? digits | [us] '0x' hex+. As in LLVM, what does not fit is cut off.
const Value *parse_integer(Parser *p, const Type *type) {
    if (!at(p, TOKEN_INTEGER))
        parser_fail_expecting(p, "an integer");
    const char *c = token(p)->start, *end = token(p)->end;
    uint64_t *words = ARENA_ARRAY(p->arena, uint64_t, word_count(type));
    bool negative = *c == '-';
    if (end - c > DIGITS_IN_A_WORD || !g_ascii_isdigit(c[negative])) {
        convert_long_integer(arena_strndup(p->scratch, c, (size_t)(end - c)), type, words);
    } else {
        uint64_t magnitude = 0;
        for (c += negative; c < end; c++)
            magnitude = 10 * magnitude + (uint64_t)(*c - '0');
        if (negative && magnitude)
            memset(words, 0xFF, word_count(type) * sizeof *words);
        words[0] = negative ? 0 - magnitude : magnitude;
    }
    advance(p);
    return adopt_words(p, type, words);
}

static uint64_t take_hex(const char **c, const char *end, int most) {
    uint64_t number = 0;
    for (; most > 0 && *c < end; most--, ++*c)
        number = number << 4 | (uint64_t)g_ascii_xdigit_value(**c);
    return number;
}

// '0x' [KLMHR] hex+: the encoding itself, with its halves in the order that LLVM's lexer takes.
static bool convert_lettered(const char *c, const char *end, FloatKind kind, uint64_t words[2]) {
    static const char letters[] = {[FLOAT_HALF] = 'H',
                                   [FLOAT_BFLOAT] = 'R',
                                   [FLOAT_QUAD] = 'L',
                                   [FLOAT_X87] = 'K',
                                   [FLOAT_DOUBLE_DOUBLE] = 'M'};
    char letter = *c++;
    if (letter == 'K')
        words[1] = take_hex(&c, end, 4);
    bool paired = letter == 'L' || letter == 'M';
    if (!paired || end - c >= HEX_DIGITS_IN_A_WORD)
        words[0] = take_hex(&c, end, HEX_DIGITS_IN_A_WORD);
    if (paired)
        words[1] = take_hex(&c, end, HEX_DIGITS_IN_A_WORD);
    return c == end && letter == letters[kind];
}

// float := decimal | '0x' hex+ | '0x' [KLMHR] hex+. The first two spell a double.
const Value *parse_float(Parser *p, const Type *type) {
    const char *c = token(p)->start, *end = token(p)->end;
    uint64_t words[2] = {0}, encoding;
    bool fits;
    if (c[1] != 'x') {
        double number = g_ascii_strtod(c, NULL);
        memcpy(&encoding, &number, sizeof encoding);
        // Alive2 prints six decimals, whatever the type holds.
        fits = float_from_double(type->float_kind, encoding, words) || p->lexer.pasted;
    } else if (p->lexer.pasted && g_ascii_isxdigit(c[2]) && end - c - 2 <= type->bits / 4 &&
               (type->bits <= 64 || p->from_alive2)) {
        // Alive2 gives the type's own encoding. As a double, one so short would not fit the type.
        c += 2;
        words[1] = take_hex(&c, end, (int)(end - c) - HEX_DIGITS_IN_A_WORD);
        words[0] = take_hex(&c, end, HEX_DIGITS_IN_A_WORD);
        fits = true;
    } else if (g_ascii_isxdigit(c[2])) {
        for (c += 2; *c == '0' && end - c > HEX_DIGITS_IN_A_WORD;)
            c++;
        encoding = take_hex(&c, end, HEX_DIGITS_IN_A_WORD);
        fits = float_from_double(type->float_kind, encoding, words) && c == end;
    } else {
        fits = convert_lettered(c + 2, end, type->float_kind, words);
    }
    if (!fits)
        parser_fail(p, here(p), "this number is not exactly a %s", parser_type_text(p, type));
    advance(p);
    return make_bits(p, type, words[0], words[1]);
}
