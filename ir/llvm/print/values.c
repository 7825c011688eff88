// Operands and metadata.
#include "ir/llvm/float_format.h"
#include "ir/llvm/print/parts.h"

#include <gmp.h>
#include <inttypes.h>
#include <string.h>

static void print_integer(GString *out, const uint64_t *words, uint32_t bits) {
    if (bits == 1) {
        g_string_append(out, words[0] ? "true" : "false");
        return;
    }
    mpz_t number;
    mpz_init(number);
    mpz_import(number, (bits + 63) / 64, -1, sizeof *words, 0, 0, words);
    if (mpz_tstbit(number, bits - 1))
        mpz_cdiv_r_2exp(number, number, bits);
    char *digits = g_malloc(mpz_sizeinbase(number, 10) + 2);
    g_string_append(out, mpz_get_str(digits, 10, number));
    g_free(digits);
    mpz_clear(number);
}

// In decimal when six digits after the point give the number back, as LLVM does.
static void print_double(GString *out, uint64_t encoding) {
    double number;
    memcpy(&number, &encoding, sizeof number);
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, "%e", number);
    if (strchr(text, '.') && g_ascii_strtod(text, NULL) == number)
        g_string_append(out, text);
    else
        g_string_append_printf(out, "0x%016" PRIX64, encoding);
}

static void print_float(GString *out, const uint64_t *words, FloatKind kind) {
    switch (kind) {
    case FLOAT_HALF:
    case FLOAT_BFLOAT:
        g_string_append_printf(out, "0x%c%04" PRIX64, kind == FLOAT_HALF ? 'H' : 'R', words[0]);
        break;
    case FLOAT_SINGLE:
        print_double(out, float_single_to_double((uint32_t)words[0]));
        break;
    case FLOAT_DOUBLE:
        print_double(out, words[0]);
        break;
    case FLOAT_X87:
        g_string_append_printf(out, "0xK%04" PRIX64 "%016" PRIX64, words[1], words[0]);
        break;
    default:
        g_string_append_printf(out, "0x%c%016" PRIX64 "%016" PRIX64, kind == FLOAT_QUAD ? 'L' : 'M',
                               words[0], words[1]);
    }
}

static void print_aggregate(GString *out, const Value *value) {
    const Type *type = value->type;
    bool structure = type->kind == TYPE_STRUCT;
    const char *space = structure && type->count ? " " : "";
    const char *brackets = structure ? "{}" : type->kind == TYPE_ARRAY ? "[]" : "<>";
    g_string_append_printf(out, "%s%c%s", type->packed ? "<" : "", brackets[0], space);
    print_typed_values(out, value->members, type->count);
    g_string_append_printf(out, "%s%c%s", space, brackets[1], type->packed ? ">" : "");
}

void llvm_print_value(GString *out, const Value *value) {
    const Type *type = value->type;
    switch (value->kind) {
    case VALUE_ARGUMENT:
    case VALUE_INSTRUCTION:
    case VALUE_GLOBAL:
        print_name(out, value->kind == VALUE_GLOBAL ? "@" : "%", value->name ? value->name : "");
        break;
    case VALUE_BITS:
        if (type->kind == TYPE_FLOAT)
            print_float(out, value->words, type->float_kind);
        else
            print_integer(out, value->words, type->bits);
        break;
    case VALUE_ZERO:
        g_string_append(out, type->kind == TYPE_POINTER ? "null"
                             : type->kind == TYPE_TOKEN ? "none"
                                                        : "zeroinitializer");
        break;
    case VALUE_UNDEF:
        g_string_append(out, "undef");
        break;
    case VALUE_POISON:
        g_string_append(out, "poison");
        break;
    case VALUE_AGGREGATE:
        print_aggregate(out, value);
        break;
    case VALUE_SPLAT:
        g_string_append(out, "splat (");
        print_typed_value(out, value->members[0]);
        g_string_append_c(out, ')');
        break;
    case VALUE_BYTES:
        g_string_append_c(out, 'c');
        print_string(out, (const char *)value->bytes, type->count);
        break;
    case VALUE_EXPRESSION:
        print_expression(out, value->instruction);
        break;
    case VALUE_METADATA:
        print_metadata(out, value->metadata);
        break;
    case VALUE_OTHER:
        g_string_append(out, value->spelling);
        break;
    }
}

void print_typed_value(GString *out, const Value *value) {
    llvm_print_type(out, value->type);
    g_string_append_c(out, ' ');
    llvm_print_value(out, value);
}

void print_typed_values(GString *out, const Value *const *values, uint64_t count) {
    for (uint64_t i = 0; i < count; i++) {
        g_string_append(out, i ? ", " : "");
        print_typed_value(out, values[i]);
    }
}

static void print_node_operands(GString *out, const Metadata *node, const char *brackets) {
    g_string_append_c(out, brackets[0]);
    for (uint32_t i = 0; i < node->count; i++) {
        const char *name = node->field_names ? node->field_names[i] : NULL;
        const Metadata *operand = node->operands[i];
        g_string_append(out, i ? ", " : "");
        if (name) {
            print_name(out, "", name);
            g_string_append(out, ": ");
        }
        if (operand && !operand->numbered && operand->kind == METADATA_TUPLE &&
            g_strcmp0(name, "operands") == 0)
            print_node_operands(out, operand, "{}");
        else
            print_metadata(out, operand);
    }
    g_string_append_c(out, brackets[1]);
}

void print_node_body(GString *out, const Metadata *node) {
    switch (node->kind) {
    case METADATA_STRING:
        g_string_append_c(out, '!');
        print_string(out, node->text, node->length);
        break;
    case METADATA_VALUE:
        print_typed_value(out, node->value);
        break;
    case METADATA_TUPLE:
        g_string_append_c(out, '!');
        print_node_operands(out, node, "{}");
        break;
    case METADATA_SPECIALISED:
        g_string_append_printf(out, "!%s", node->text);
        print_node_operands(out, node, "()");
        break;
    case METADATA_LITERAL:
        g_string_append(out, node->text);
        break;
    }
}

void print_metadata(GString *out, const Metadata *node) {
    if (!node)
        g_string_append(out, "null");
    else if (node->numbered)
        g_string_append_printf(out, "!%u", node->number);
    else
        print_node_body(out, node);
}

void print_debug_record(GString *out, const Metadata *record) {
    g_string_append_printf(out, "#%s", record->text);
    print_node_operands(out, record, "()");
}

void print_attachments(GString *out, const char *separator, const Attachments *attachments) {
    for (uint32_t i = 0; i < attachments->count; i++) {
        g_string_append_printf(out, "%s!%s ", separator, attachments->items[i].name);
        print_metadata(out, attachments->items[i].node);
    }
}

void print_attributes(GString *out, const AttributeSet *set) {
    for (uint32_t i = 0; i < set->count; i++)
        print_word(out, set->items[i]->spelling);
}
