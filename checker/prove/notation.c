#include "checker/prove/notation.h"

#include "checker/prove/arithmetic.h"

#include <glib.h>
#include <gmp.h>
#include <string.h>

static const char WORD_CHARACTERS[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-%@!#";

static const struct {
    unsigned bits;
    const char *name;
} FLOATS[] = {{16, "half"}, {32, "float"}, {64, "double"}, {128, "fp128"}};

// A comment, a string, a $(...), a word, or else one character. Zero at the end.
static size_t token_length(const char *at) {
    if (*at == ';')
        return strcspn(at, "\n");
    if (*at == '"') {
        size_t length = 1 + strcspn(at + 1, "\"\n");
        return length + (at[length] == '"');
    }
    if (!g_str_has_prefix(at, "$("))
        return MAX(strspn(at, WORD_CHARACTERS), (size_t)(*at != '\0'));
    size_t length = 2;
    for (int depth = 1; depth > 0 && at[length] && at[length] != '\n'; length++)
        depth += (at[length] == '(') - (at[length] == ')');
    return length;
}

bool notation_has_varying_type(const char *text) {
    for (size_t length; (length = token_length(text)); text += length)
        if (length == 2 && strchr("if", text[0]) && text[1] == 'N')
            return true;
    return false;
}

typedef struct {
    Arena *arena;
    const char *plain;
    unsigned width, line;
    GString *out;
    Expansion result;
} Expander;

static void fail(Expansion *expansion, unsigned line, const char *fault) {
    if (!expansion->fault)
        *expansion = (Expansion){expansion->text, fault, line};
}

static void append_float(Expander *expander) {
    for (size_t i = 0; i < G_N_ELEMENTS(FLOATS); i++) {
        if (FLOATS[i].bits == expander->width) {
            g_string_append(expander->out, FLOATS[i].name);
            return;
        }
    }
    fail(&expander->result, expander->line, NO_SUCH_FLOAT);
}

// The plain type, as the name of an intrinsic has it.
static const char *plain_suffix(const Expander *expander) {
    for (size_t i = 0; expander->plain && i < G_N_ELEMENTS(FLOATS); i++)
        if (strcmp(FLOATS[i].name, expander->plain) == 0)
            return arena_printf(expander->arena, "f%u", FLOATS[i].bits);
    return expander->plain;
}

static void append_intrinsic(Expander *expander, const char *name) {
    g_auto(GStrv) parts = g_strsplit(name, ".", -1);
    for (char **part = parts; *part; part++) {
        int lanes = (int)strspn(*part, "nxv" G_CSET_DIGITS);
        const char *type = *part + lanes;
        g_string_append(expander->out, part == parts ? "" : ".");
        if (!strcmp(type, "iN") || !strcmp(type, "fN") || !g_strcmp0(type, plain_suffix(expander)))
            g_string_append_printf(expander->out, "%.*s%u", lanes + 1, *part, expander->width);
        else
            g_string_append(expander->out, *part);
    }
}

static void append_number(Expander *expander, const char *token) {
    const char *fault;
    g_autofree char *number = arithmetic_evaluate(token + 1, expander->width, &fault);
    if (number)
        g_string_append(expander->out, number);
    else
        fail(&expander->result, expander->line,
             arena_printf(expander->arena, "%s in %s", fault, token));
}

Expansion notation_expand(Arena *arena, const char *text, const char *plain, unsigned width) {
    g_autoptr(GString) out = g_string_new(NULL);
    Expander expander = {arena, plain, width, 1, out, {0}};
    for (size_t length; (length = token_length(text)); text += length) {
        g_autofree char *token = g_strndup(text, length);
        bool is_plain = g_strcmp0(token, plain) == 0;
        if (g_str_has_prefix(token, "$("))
            append_number(&expander, token);
        else if (g_str_has_prefix(token, "@llvm."))
            append_intrinsic(&expander, token);
        else if (!strcmp(token, "iN") || (is_plain && *token == 'i'))
            g_string_append_printf(out, "i%u", width);
        else if (!strcmp(token, "fN") || is_plain)
            append_float(&expander);
        else
            g_string_append(out, token);
        expander.line += *token == '\n';
    }
    expander.result.text = arena_strndup(arena, out->str, out->len);
    return expander.result;
}

// As a signed or as an unsigned number. What is no whole number is left to the reader.
static bool fits(const char *token, guint64 bits) {
    mpz_t value;
    bool is_number = mpz_init_set_str(value, token, 10) == 0, is_negative = mpz_sgn(value) < 0;
    if (is_negative)
        mpz_com(value, value);
    size_t needed = (mpz_sgn(value) ? mpz_sizeinbase(value, 2) : 0) + is_negative;
    mpz_clear(value);
    return !is_number || needed <= bits;
}

void notation_check_literals(Arena *arena, Expansion *expansion) {
    const char *at = expansion->text;
    guint64 bits = 0; // of the line's latest integer type
    unsigned line = 1;
    bool expects_operand = false, has_indices = false;
    for (size_t length; (length = token_length(at)); at += length) {
        g_autofree char *token = g_strndup(at, length);
        if (strchr(" \t", *token))
            continue;
        if (expects_operand && bits && !g_str_has_prefix(at + length, " x ") && !fits(token, bits))
            fail(expansion, line, arena_printf(arena, "%s does not fit in its type", token));
        has_indices |= !strcmp(token, "extractvalue") || !strcmp(token, "insertvalue");
        expects_operand = (*token == 'i' && g_ascii_string_to_unsigned(token + 1, 10, 1, G_MAXINT,
                                                                       &(guint64){0}, NULL)) ||
                          (!has_indices && strchr(",[", *token));
        if (expects_operand && *token == 'i')
            bits = g_ascii_strtoull(token + 1, NULL, 10);
        if (*token == '\n') {
            line++;
            bits = has_indices = false;
        }
    }
}
