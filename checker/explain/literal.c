#include "checker/explain/literal.h"

#include "semantics/values/extended.h"

#include "semantics/term/fold.h"

#include <glib.h>
#include <string.h>

enum {
    WIDEST_SCALAR = 1 << 16
};

bool literal_take(LiteralReader *reader, const char *word) {
    reader->at += strspn(reader->at, " ");
    if (!g_str_has_prefix(reader->at, word))
        return false;
    reader->at += strlen(word);
    return true;
}

bool literal_at_end(LiteralReader *reader) {
    return literal_take(reader, "") && !*reader->at;
}

bool literal_read_integer(LiteralReader *reader, uint32_t width, Term *bits) {
    bool is_negative = literal_take(reader, "-"), is_hex = literal_take(reader, "0x");
    size_t length = strspn(reader->at, is_hex ? "0123456789abcdefABCDEF" : "0123456789");
    if (!length)
        return false;
    g_autofree char *digits = g_strndup(reader->at, length);
    reader->at += length;
    mpz_t number;
    mpz_init_set_str(number, digits, is_hex ? 16 : 10);
    size_t size = mpz_sizeinbase(number, 2);
    bool fits = size < width || (size == width && (!is_negative || mpz_popcount(number) <= 1));
    if (fits) {
        g_autofree uint64_t *words = g_new0(uint64_t, words_for(width));
        mpz_export(words, NULL, -1, sizeof *words, 0, 0, number);
        Term magnitude = term_from_words(reader->terms, width, words);
        *bits = is_negative ? term_negate(reader->terms, magnitude) : magnitude;
    }
    mpz_clear(number);
    return fits;
}

static bool read_float(LiteralReader *reader, const Type *type, Term *bits) {
    if (g_str_has_prefix(reader->at, "0x"))
        return literal_read_integer(reader, type->bits, bits);
    char *end;
    double value = g_ascii_strtod(reader->at, &end);
    if (end == reader->at || type->float_kind == FLOAT_DOUBLE_DOUBLE)
        return false;
    reader->at = end;
    *bits = extended_bits(reader->terms, type,
                          float_of_double(reader->terms, float_format_of(type), value));
    return true;
}

// A `-` belongs to a name unless a digit follows it.
bool literal_read_name(LiteralReader *reader, const char **name) {
    if (!literal_take(reader, "@") && !literal_take(reader, "%"))
        return false;
    g_autoptr(GString) text = g_string_new_len(reader->at - 1, 1);
    const char *at = reader->at;
    if (*at == '"') {
        for (at++; *at && *at != '"'; at++) {
            bool is_escape = *at == '\\' && g_ascii_isxdigit(at[1]) && g_ascii_isxdigit(at[2]);
            g_string_append_c(text, is_escape ? (char)(g_ascii_xdigit_value(at[1]) * 16 +
                                                       g_ascii_xdigit_value(at[2]))
                                              : *at);
            at += is_escape ? 2 : 0;
        }
        if (!*at++)
            return false;
    } else {
        while (g_ascii_isalnum(*at) || (*at && strchr("$._", *at)) ||
               (*at == '-' && !g_ascii_isdigit(at[1])))
            g_string_append_c(text, *at++);
    }
    reader->at = at;
    *name = arena_strndup(reader->terms->arena, text->str, text->len);
    return text->len > 1;
}

bool literal_read_pointer(LiteralReader *reader, Literal *pointer) {
    *pointer = (Literal){.bits = term_zero(reader->terms, reader->pointer_bits)};
    if (literal_take(reader, "null"))
        pointer->block = "null";
    else if (g_ascii_isupper(*reader->at))
        pointer->block = arena_strndup(reader->terms->arena, reader->at++, 1);
    else if (!literal_read_name(reader, &pointer->block))
        return false;
    bool has_offset = literal_take(reader, "+") || *reader->at == '-';
    return !has_offset || literal_read_integer(reader, reader->pointer_bits, &pointer->bits);
}

bool literal_read_scalar_type(LiteralReader *reader, Type *type) {
    *type = (Type){.kind = TYPE_POINTER};
    if (literal_take(reader, "ptr"))
        return true;
#define X(enumerator, spelling, width)                                                             \
    if (literal_take(reader, spelling)) {                                                          \
        *type = (Type){.kind = TYPE_FLOAT, .bits = (width), .float_kind = (enumerator)};           \
        return true;                                                                               \
    }
    FLOAT_KINDS(X)
#undef X
    Term bits;
    uint64_t width;
    if (!literal_take(reader, "i") || !literal_read_integer(reader, 32, &bits) ||
        !term_as_unsigned(reader->terms, bits, &width) || !width || width > WIDEST_SCALAR)
        return false;
    *type = (Type){.kind = TYPE_INTEGER, .bits = (uint32_t)width};
    return true;
}

static bool read_scalar(LiteralReader *reader, const Type *type, Literal *lane) {
    *lane = (Literal){0};
    if (type->kind == TYPE_POINTER)
        return literal_read_pointer(reader, lane);
    if (type->kind == TYPE_FLOAT)
        return read_float(reader, type, &lane->bits);
    if (type->kind != TYPE_INTEGER)
        return false;
    bool is_true = type->bits == 1 && literal_take(reader, "true");
    lane->bits = term_bool(is_true);
    return is_true || (type->bits == 1 && literal_take(reader, "false")) ||
           literal_read_integer(reader, type->bits, &lane->bits);
}

bool literal_read(LiteralReader *reader, const Type *type, Literals *lanes) {
    Literal lane = {.is_poison = literal_take(reader, "poison")};
    lane.is_undef = !lane.is_poison && literal_take(reader, "undef");
    if (lane_count(type) > MOST_LANES)
        return false;
    if (lane.is_poison || lane.is_undef) {
        for (uint32_t i = 0; i < lane_count(type); i++)
            LIST_PUSH(reader->terms->arena, *lanes, lane);
        return true;
    }
    if (type->kind != TYPE_VECTOR && type->kind != TYPE_ARRAY && type->kind != TYPE_STRUCT) {
        if (!read_scalar(reader, type, &lane))
            return false;
        LIST_PUSH(reader->terms->arena, *lanes, lane);
        return true;
    }
    bool is_vector = type->kind == TYPE_VECTOR, is_array = type->kind == TYPE_ARRAY;
    if (!literal_take(reader, is_vector ? "<" : is_array ? "[" : "{"))
        return false;
    for (uint64_t i = 0; i < type->count && lane_count(type); i++)
        if ((i && !literal_take(reader, ",")) || !literal_read(reader, type_member(type, i), lanes))
            return false;
    return literal_take(reader, is_vector ? ">" : is_array ? "]" : "}");
}
