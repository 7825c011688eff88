// Names, strings and types.
#include "ir/llvm/print/parts.h"

#include <inttypes.h>
#include <string.h>

void print_word(GString *out, const char *word) {
    if (word) {
        g_string_append_c(out, ' ');
        g_string_append(out, word);
    }
}

void print_string(GString *out, const char *bytes, size_t size) {
    g_string_append_c(out, '"');
    for (size_t i = 0; i < size; i++) {
        if (g_ascii_isprint(bytes[i]) && bytes[i] != '"' && bytes[i] != '\\')
            g_string_append_c(out, bytes[i]);
        else
            g_string_append_printf(out, "\\%02X", (unsigned char)bytes[i]);
    }
    g_string_append_c(out, '"');
}

static bool is_bare(const char *name) {
    static const char digits[] = "0123456789";
    // The reader leaves the quotes on a name of digits, to tell it from a number.
    if (name[0] == '"' && g_ascii_isdigit(name[1]))
        return strcmp(name + 1 + strspn(name + 1, digits), "\"") == 0;
    if (g_ascii_isdigit(*name))
        return !name[strspn(name, digits)];
    for (const char *c = name; *c; c++)
        if (!g_ascii_isalnum(*c) && !strchr("-$._", *c))
            return false;
    return *name != '\0';
}

void print_name(GString *out, const char *sigil, const char *name) {
    g_string_append(out, sigil);
    if (is_bare(name))
        g_string_append(out, name);
    else
        print_string(out, name, strlen(name));
}

static void print_fields(GString *out, const Type *type) {
    for (uint64_t i = 0; i < type->count; i++) {
        g_string_append(out, i ? ", " : "");
        llvm_print_type(out, type->fields[i]);
    }
}

void print_struct_body(GString *out, const Type *type) {
    if (type->opaque) {
        g_string_append(out, "opaque");
        return;
    }
    g_string_append_printf(out, "%s{%s", type->packed ? "<" : "", type->count ? " " : "");
    print_fields(out, type);
    g_string_append_printf(out, "%s}%s", type->count ? " " : "", type->packed ? ">" : "");
}

static void print_pointer(GString *out, const Type *type) {
    if (type->element)
        llvm_print_type(out, type->element);
    else
        g_string_append(out, "ptr");
    if (type->address_space)
        g_string_append_printf(out, " addrspace(%u)", type->address_space);
    if (type->element)
        g_string_append_c(out, '*');
}

void llvm_print_type(GString *out, const Type *type) {
    static const char *const words[] = {[TYPE_VOID] = "void",
                                        [TYPE_LABEL] = "label",
                                        [TYPE_METADATA] = "metadata",
                                        [TYPE_TOKEN] = "token"};
    switch (type->kind) {
    case TYPE_INTEGER:
        g_string_append_printf(out, "i%u", type->bits);
        break;
    case TYPE_FLOAT:
        g_string_append(out, type_float_spelling(type->float_kind));
        break;
    case TYPE_POINTER:
        print_pointer(out, type);
        break;
    case TYPE_VECTOR:
    case TYPE_ARRAY:
        g_string_append_printf(out, "%c%s%" PRIu64 " x ", type->kind == TYPE_ARRAY ? '[' : '<',
                               type->scalable ? "vscale x " : "", type->count);
        llvm_print_type(out, type->element);
        g_string_append_c(out, type->kind == TYPE_ARRAY ? ']' : '>');
        break;
    case TYPE_STRUCT:
        if (type->name)
            print_name(out, "%", type->name);
        else
            print_struct_body(out, type);
        break;
    case TYPE_FUNCTION:
        llvm_print_type(out, type->element);
        g_string_append(out, " (");
        print_fields(out, type);
        g_string_append(out, !type->variadic ? ")" : type->count ? ", ...)" : "...)");
        break;
    case TYPE_TARGET:
        g_string_append(out, type->name);
        break;
    default:
        g_string_append(out, words[type->kind]);
    }
}
