// MLIR's attributes.
#include "ir/mlir/scanner.h"

#include <string.h>

static const char LITERAL_BYTES[] = "-+.x" G_CSET_DIGITS "abcdefABCDEF";

static bool sees_literal(const Scanner *scanner) {
    return g_ascii_isdigit(*scanner->at) || *scanner->at == '-' || scanner_sees(scanner, "true") ||
           scanner_sees(scanner, "false");
}

static const char *scan_literal(Scanner *scanner) {
    const char *start = scanner->at;
    if (scanner_accept(scanner, "true") || scanner_accept(scanner, "false"))
        return *start == 't' ? "1" : "0";
    if (!sees_literal(scanner))
        scanner_fail(scanner, "expected a number");
    scanner_advance(scanner, strspn(start, LITERAL_BYTES));
    return scanner_text_since(scanner, start);
}

static void scan_elements(Scanner *scanner, TextList *literals) {
    if (!scanner_sees(scanner, "[")) {
        LIST_PUSH(scanner->arena, *literals, scan_literal(scanner));
        return;
    }
    scanner_descend(scanner);
    for (bool more = scanner_open(scanner, "[", "]"); more; more = scanner_next(scanner, "]"))
        scan_elements(scanner, literals);
    scanner_ascend(scanner);
}

// Many elements are printed as one string of their bytes, each with its lowest first.
static void unpack_bytes(Scanner *scanner, MlirAttribute *attribute, const char *string) {
    const MlirType *element = attribute->type ? attribute->type->element : NULL;
    uint32_t bits = !element ? 0 : element->kind == MLIR_TYPE_INDEX ? 64 : element->bits;
    if (!bits || bits % 8 || !g_str_has_prefix(string, "\"0x"))
        return;
    const char *digits = string + strlen("\"0x");
    size_t length = strspn(digits, G_CSET_DIGITS "abcdefABCDEF"), each = bits / 4;
    if (strcmp(digits + length, "\"") != 0 || length % each)
        return;
    attribute->kind = MLIR_ATTRIBUTE_NUMBERS;
    for (size_t first = 0; first < length; first += each) {
        char *literal = arena_alloc(scanner->arena, each + sizeof "0x");
        literal[0] = '0';
        literal[1] = 'x';
        for (size_t i = 0; i < each; i++)
            literal[2 + i] = digits[first + ((each - 1 - i) ^ 1)];
        LIST_PUSH(scanner->arena, attribute->literals, literal);
    }
}

// Strings and complex numbers are not taken apart.
static void scan_dense(Scanner *scanner, MlirAttribute *attribute) {
    const char *first = scanner->at + strspn(scanner->at, "<[ ");
    if (*first == '"' || *first == '(') {
        const char *contents = scanner_bracketed(scanner);
        attribute->type = scanner_accept(scanner, ":") ? scan_type(scanner) : NULL;
        unpack_bytes(scanner, attribute, contents);
        return;
    }
    attribute->kind = MLIR_ATTRIBUTE_NUMBERS;
    if (scanner_open(scanner, "<", ">")) {
        scan_elements(scanner, &attribute->literals);
        scanner_expect(scanner, ">");
    }
}

static void scan_array(Scanner *scanner, MlirAttribute *attribute) {
    attribute->kind = MLIR_ATTRIBUTE_NUMBERS;
    scanner_expect(scanner, "<");
    scan_type(scanner);
    if (scanner_accept(scanner, ">"))
        return;
    for (bool more = scanner_open(scanner, ":", ">"); more; more = scanner_next(scanner, ">"))
        LIST_PUSH(scanner->arena, attribute->literals, scan_literal(scanner));
}

static void scan_list(Scanner *scanner, MlirAttribute *attribute) {
    attribute->kind = MLIR_ATTRIBUTE_NUMBERS;
    for (bool more = scanner_open(scanner, "[", "]"); more; more = scanner_next(scanner, "]")) {
        const MlirAttribute *item = scan_attribute(scanner);
        LIST_PUSH(scanner->arena, attribute->members, ((MlirNamedAttribute){.value = item}));
        if (item->kind == MLIR_ATTRIBUTE_NUMBER)
            LIST_PUSH(scanner->arena, attribute->literals, item->word);
        else
            attribute->kind = MLIR_ATTRIBUTE_LIST;
    }
}

static void scan_entries(Scanner *scanner, MlirAttribute *attribute) {
    attribute->kind = MLIR_ATTRIBUTE_DICTIONARY;
    scan_dictionary(scanner, &attribute->members);
}

static const char *scan_word_or_string(Scanner *scanner) {
    return *scanner->at == '"' ? scanner_string(scanner) : scanner_word(scanner);
}

static void scan_symbol(Scanner *scanner, MlirAttribute *attribute) {
    attribute->kind = MLIR_ATTRIBUTE_SYMBOL;
    attribute->word = scan_word_or_string(scanner);
    while (scanner_accept(scanner, "::@")) {
        attribute->kind = MLIR_ATTRIBUTE_OTHER;
        scan_word_or_string(scanner);
    }
}

// Gives the attribute of which the name is an alias, or else null.
static const MlirAttribute *scan_of_dialect(Scanner *scanner, MlirAttribute *attribute) {
    const char *name = scanner_name(scanner, '#');
    if (!scanner_sees(scanner, "<"))
        return g_hash_table_lookup(scanner->aliases, name);
    attribute->word = scanner_bracketed(scanner);
    return NULL;
}

static void scan_keyword(Scanner *scanner, MlirAttribute *attribute) {
    if (scanner_accept(scanner, "unit")) {
        attribute->kind = MLIR_ATTRIBUTE_UNIT;
    } else if (scanner_accept(scanner, "dense")) {
        scan_dense(scanner, attribute);
    } else if (scanner_accept(scanner, "array")) {
        scan_array(scanner, attribute);
    } else if (scanner_accept(scanner, "affine_map")) {
        *attribute = (MlirAttribute){MLIR_ATTRIBUTE_MAP, .map = scan_affine(scanner, false)};
    } else if (scanner_accept(scanner, "affine_set")) {
        *attribute = (MlirAttribute){MLIR_ATTRIBUTE_SET, .map = scan_affine(scanner, true)};
    } else if (scanner_accept(scanner, "loc")) {
        scanner_bracketed(scanner);
    } else if (scanner_accept(scanner, "distinct")) {
        scanner_bracketed(scanner);
        scanner_bracketed(scanner);
    } else {
        *attribute = (MlirAttribute){MLIR_ATTRIBUTE_TYPE, .type = scan_type(scanner)};
    }
}

const MlirAttribute *scan_attribute(Scanner *scanner) {
    const char *start = scanner->at;
    MlirAttribute *attribute = ARENA_NEW(scanner->arena, MlirAttribute);
    const MlirAttribute *aliased = NULL;
    scanner_descend(scanner);
    if (sees_literal(scanner))
        *attribute = (MlirAttribute){MLIR_ATTRIBUTE_NUMBER, .word = scan_literal(scanner)};
    else if (*start == '"')
        *attribute = (MlirAttribute){MLIR_ATTRIBUTE_STRING, .word = scanner_string(scanner)};
    else if (scanner_accept(scanner, "@"))
        scan_symbol(scanner, attribute);
    else if (*start == '[')
        scan_list(scanner, attribute);
    else if (*start == '{')
        scan_entries(scanner, attribute);
    else if (*start == '#')
        aliased = scan_of_dialect(scanner, attribute);
    else
        scan_keyword(scanner, attribute);
    if (scanner_accept(scanner, ":"))
        attribute->type = scan_type(scanner);
    scanner_ascend(scanner);
    attribute->text = scanner_text_since(scanner, start);
    return aliased ? aliased : attribute;
}

void scan_dictionary(Scanner *scanner, MlirAttributes *attributes) {
    static const MlirAttribute UNIT = {MLIR_ATTRIBUTE_UNIT, .text = "unit"};
    for (bool more = scanner_open(scanner, "{", "}"); more; more = scanner_next(scanner, "}")) {
        MlirNamedAttribute named = {scan_word_or_string(scanner), &UNIT};
        if (scanner_accept(scanner, "="))
            named.value = scan_attribute(scanner);
        LIST_PUSH(scanner->arena, *attributes, named);
    }
}
