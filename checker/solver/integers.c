// Zohar and others, "Bit-precise reasoning via int-blasting". Term 7 becomes the integers u7 and
// s7, its unsigned and signed values, and if it is one bit wide also the Boolean b7.
#include "checker/solver/integers.h"

#include "semantics/term/fold.h"
#include "semantics/term/walk.h"

#include <glib.h>

enum {
    MOST_TERMS = 400,
    WIDEST = 256
};

typedef struct {
    Terms *terms;
    GString *text;
    bool has_signed, has_unsigned; // divisions and overflows, which decide how products are stated
    Term term;                     // the one that is being stated
    TermShape shape;
} Script;

static void append_number(Script *script, mpz_t number) {
    char digits[WIDEST];
    bool is_negative = mpz_sgn(number) < 0;
    mpz_abs(number, number);
    g_string_append_printf(script->text, is_negative ? "(- %s)" : "%s",
                           mpz_get_str(digits, 10, number));
    mpz_clear(number);
}

static void append_power(Script *script, uint32_t exponent) {
    mpz_t power;
    mpz_init(power);
    mpz_setbit(power, exponent);
    append_number(script, power);
}

// A constant is spelled out, which keeps a product with it linear.
static void append_value(Script *script, char view, Term term) {
    if (!term_is_constant(script->terms, term)) {
        g_string_append_printf(script->text, "%c%u", view, term);
    } else if (view == 'b') {
        g_string_append(script->text, term == TERM_TRUE ? "true" : "false");
    } else {
        mpz_t storage, value;
        Bits bits = {term_words(script->terms, term), term_width(script->terms, term)};
        mpz_init_set(value, bits_view(storage, bits));
        if (view == 's' && mpz_tstbit(value, bits.width - 1))
            mpz_cdiv_r_2exp(value, value, bits.width);
        append_number(script, value);
    }
}

// In the pattern, $ and a letter are followed by T for the term, or A, B or C for an operand:
//   $u $s $b  its values      $M $H  two to the power of its width, and half of that
//   $k $j     spare integers  $P     two to the power of its parameter
static void append(Script *script, const char *pattern) {
    for (; *pattern; pattern++) {
        if (*pattern != '$') {
            g_string_append_c(script->text, *pattern);
            continue;
        }
        char kind = *++pattern;
        Term term = *++pattern == 'T' ? script->term : script->shape.operands[*pattern - 'A'];
        if (kind == 'M' || kind == 'H')
            append_power(script, term_width(script->terms, term) - (kind == 'H'));
        else if (kind == 'P')
            append_power(script, term_shape(script->terms, term).parameter);
        else
            append_value(script, kind, term);
    }
}

static void state(Script *script, const char *pattern) {
    append(script, "(assert ");
    append(script, pattern);
    append(script, ")\n");
}

static void declare(Script *script) {
    append(script, "(declare-const $uT Int)(declare-const $kT Int)(declare-const $jT Int)");
    append(script, "(define-fun $sT () Int (ite (< $uT $HT) $uT (- $uT $MT)))\n");
    state(script, "(and (<= 0 $uT) (< $uT $MT))");
    if (script->shape.width > 1)
        return;
    append(script, "(declare-const $bT Bool)");
    state(script, "(= $uT (ite $bT 1 0))");
}

static void state_product(Script *script) {
    int64_t factor = 0;
    bool is_constant = term_as_signed(script->terms, script->shape.operands[1], &factor);
    if (is_constant && factor == -1) {
        state(script, "(= $uT (ite (= $uA 0) 0 (- $MT $uA)))");
        return;
    }
    if (script->has_signed || factor < 0)
        state(script, "(let ((p (* $sA $sB))) (and (= $sT (- p (* $MT $jT)))"
                      " (= (= $jT 0) (and (<= (- $HT) p) (< p $HT)))))");
    if (script->has_unsigned || (!script->has_signed && factor >= 0))
        state(script, "(let ((p (* $uA $uB))) (and (= $uT (- p (* $MT $kT)))"
                      " (= (= $kT 0) (< p $MT))))");
}

// The spare integer j becomes two to the power of the amount, or of the width if that is less.
static void state_shift(Script *script) {
    append(script, "(assert (= $jT");
    for (uint32_t i = 0; i < script->shape.width; i++) {
        append(script, " (ite (= $uB ");
        g_string_append_printf(script->text, "%u) ", i);
        append_power(script, i);
    }
    append(script, " $MT");
    for (uint32_t i = 0; i < script->shape.width + 2; i++)
        append(script, ")");
    state(script, "(<= 1 $jT $MT)");
    if (script->shape.op == TERM_SHL)
        state(script, "(= $uT (- (* $uA $jT) (* $MT $kT)))");
    else if (script->shape.op == TERM_LSHR)
        state(script, "(and (= $uA (+ (* $uT $jT) $kT)) (<= 0 $kT) (< $kT $jT))");
    else
        state(script, "(and (= $sA (+ (* $sT $jT) $kT)) (<= 0 $kT) (< $kT $jT))");
}

// The spare integers are the quotient and the remainder. They belong to the operands, so that a
// division and its remainder share them.
static void state_division(Script *script, GHashTable *divisions) {
    TermShape shape = script->shape;
    bool is_signed = shape.op == TERM_SDIV || shape.op == TERM_SREM;
    char *key = g_strdup_printf("%d %u %u", is_signed, shape.operands[0], shape.operands[1]);
    Term first = GPOINTER_TO_UINT(g_hash_table_lookup(divisions, key));
    g_hash_table_insert(divisions, key, GUINT_TO_POINTER(script->term));
    script->shape.operands[2] = first;
    if (first)
        state(script, "(and (= $kT $kC) (= $jT $jC))");
    else if (is_signed)
        state(script, "(and (= $sA (+ (* $kT $sB) $jT)) (ite (< $sA 0) (<= $jT 0) (<= 0 $jT))"
                      " (ite (= $uB 0) (= $kT (ite (< $sA 0) 1 (- 1)))"
                      " (< (abs $jT) (abs $sB))) (<= (- $HT) $kT $HT))");
    else
        state(script, "(and (= $uA (+ (* $kT $uB) $jT)) (<= 0 $jT) (<= 0 $kT)"
                      " (ite (= $uB 0) (= $kT (- $MT 1)) (and (< $jT $uB) (<= $kT $uA))))");
    if (shape.op == TERM_SDIV)
        state(script, "(= $uT (ite (< $kT 0) (+ $kT $MT) $kT))");
    else if (shape.op == TERM_SREM)
        state(script, "(= $sT $jT)");
    else
        state(script, shape.op == TERM_UDIV ? "(= $uT $kT)" : "(= $uT $jT)");
}

static const char *slice_pattern(const Script *script) {
    TermShape shape = script->shape;
    if (shape.parameter + 1 == term_width(script->terms, shape.operands[0]))
        return "(= $bT (<= $HA $uA))";
    if (shape.parameter + shape.width == term_width(script->terms, shape.operands[0]))
        return "(and (= $uA (+ (* $PT $uT) $jT)) (<= 0 $jT) (< $jT $PT))";
    return "(and (= $uA (+ (* $PT (+ (* $MT $kT) $uT)) $jT)) (<= 0 $jT) (< $jT $PT) (<= 0 $kT))";
}

// Null where nothing is said.
static const char *pattern_of(const Script *script) {
    bool is_boolean = script->shape.width == 1;
    switch (script->shape.op) {
    case TERM_NOT:
        return is_boolean ? "(= $bT (not $bA))" : "(= $uT (- $MT 1 $uA))";
    case TERM_AND:
        return is_boolean ? "(= $bT (and $bA $bB))"
                          : "(and (<= $uT $uA) (<= $uT $uB) (< (+ $uA $uB) (+ $MT $uT))"
                            " (= (<= $HT $uT) (and (<= $HT $uA) (<= $HT $uB))))";
    case TERM_XOR:
        return is_boolean ? "(= $bT (xor $bA $bB))"
                          : "(and (<= (abs (- $uA $uB)) $uT (+ $uA $uB))"
                            " (= (<= $HT $uT) (xor (<= $HT $uA) (<= $HT $uB))))";
    case TERM_CONCAT:
        return "(= $uT (+ (* $MB $uA) $uB))";
    case TERM_EXTRACT:
        return slice_pattern(script);
    case TERM_SEXT:
        return "(= $sT $sA)";
    case TERM_ITE:
        return is_boolean ? "(= $bT (ite $bA $bB $bC))" : "(= $uT (ite $bA $uB $uC))";
    case TERM_EQ:
        return "(= $bT (= $uA $uB))";
    case TERM_ULT:
        return "(= $bT (< $uA $uB))";
    case TERM_SLT:
        return "(= $bT (< $sA $sB))";
    case TERM_ADD:
        return "(let ((p (+ $uA $uB))) (= $uT (ite (< p $MT) p (- p $MT))))";
    case TERM_UMUL_OVERFLOWS:
        return "(= $bT (<= $MA (* $uA $uB)))";
    case TERM_SMUL_OVERFLOWS:
        return "(let ((p (* $sA $sB))) (= $bT (or (< p (- $HA)) (<= $HA p))))";
    default:
        return NULL;
    }
}

static void state_term(Script *script, Term term, GHashTable *divisions) {
    script->term = term;
    script->shape = term_shape(script->terms, term);
    TermOp op = script->shape.op;
    if (op == TERM_CONSTANT)
        return;
    declare(script);
    if (op == TERM_MUL)
        state_product(script);
    else if (op >= TERM_UDIV && op <= TERM_SREM)
        state_division(script, divisions);
    else if (op >= TERM_SHL && op <= TERM_ASHR)
        state_shift(script);
    else if (pattern_of(script))
        state(script, pattern_of(script));
}

char *restate_over_integers(Terms *terms, Term formula, bool *is_linear) {
    uint32_t count = 0;
    g_autofree Term *nodes = term_collect(terms, &formula, 1, 0, &count);
    Script script = {.terms = terms};
    bool has_arithmetic = false;
    *is_linear = true;
    for (uint32_t i = 0; i < count; i++) {
        TermOp op = term_op(terms, nodes[i]);
        if (count > MOST_TERMS || term_width(terms, nodes[i]) > WIDEST)
            return NULL;
        has_arithmetic |= op >= TERM_ADD && op <= TERM_SREM;
        if (op >= TERM_MUL && op <= TERM_ASHR)
            *is_linear &=
                term_is_constant(terms, term_operand(terms, nodes[i], 1)) && op < TERM_SHL;
        script.has_signed |= op == TERM_SMUL_OVERFLOWS || op == TERM_SDIV || op == TERM_SREM ||
                             op == TERM_SLT || op == TERM_SEXT;
        script.has_unsigned |=
            op == TERM_UMUL_OVERFLOWS || op == TERM_UDIV || op == TERM_UREM || op == TERM_ULT;
    }
    if (!has_arithmetic)
        return NULL;
    script.text = g_string_new(NULL);
    g_autoptr(GHashTable) divisions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (uint32_t i = 0; i < count; i++)
        state_term(&script, nodes[i], divisions);
    state(&script, "$bT");
    return g_string_free(script.text, false);
}
