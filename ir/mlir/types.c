// MLIR's types.
#include "ir/limits.h"
#include "ir/mlir/scanner.h"

#include <string.h>

static int64_t scan_extent(Scanner *scanner) {
    return scanner_accept(scanner, "?") ? MLIR_DYNAMIC : scanner_integer(scanner);
}

// False for a shape that is unranked or scalable.
static bool scan_shape(Scanner *scanner, MlirType *type) {
    bool is_plain = true;
    while (*scanner->at && strchr(G_CSET_DIGITS "?*[", *scanner->at)) {
        is_plain &= *scanner->at != '*' && *scanner->at != '[';
        if (*scanner->at == '[')
            scanner_bracketed(scanner);
        else if (!scanner_accept(scanner, "*"))
            LIST_PUSH(scanner->arena, type->shape, scan_extent(scanner));
        if (*scanner->at != 'x')
            scanner_fail(scanner, "expected `x`");
        scanner_advance(scanner, 1);
    }
    type->element = scan_type(scanner);
    return is_plain;
}

static void scan_strides(Scanner *scanner, MlirType *type) {
    type->is_strided = true;
    scanner_expect(scanner, "<");
    for (bool more = scanner_open(scanner, "[", "]"); more; more = scanner_next(scanner, "]"))
        LIST_PUSH(scanner->arena, type->strides, scan_extent(scanner));
    if (type->strides.count != type->shape.count)
        scanner_fail(scanner, "a memref needs one stride for each dimension");
    if (scanner_next(scanner, ">")) {
        scanner_expect(scanner, "offset");
        scanner_expect(scanner, ":");
        type->offset = scan_extent(scanner);
        scanner_expect(scanner, ">");
    }
}

static void scan_shaped(Scanner *scanner, MlirType *type, MlirTypeKind kind) {
    scanner_expect(scanner, "<");
    bool is_plain = scan_shape(scanner, type);
    while (scanner_next(scanner, ">")) {
        if (!type->is_strided && scanner_accept(scanner, "strided")) {
            scan_strides(scanner, type);
        } else {
            scan_attribute(scanner);
            is_plain = false;
        }
    }
    type->kind = is_plain ? kind : MLIR_TYPE_OTHER;
}

static void scan_list(Scanner *scanner, MlirTypes *types) {
    for (bool more = scanner_open(scanner, "(", ")"); more; more = scanner_next(scanner, ")"))
        LIST_PUSH(scanner->arena, *types, scan_type(scanner));
}

static void scan_function(Scanner *scanner, MlirType *type) {
    type->kind = MLIR_TYPE_FUNCTION;
    scan_list(scanner, &type->inputs);
    scanner_expect(scanner, "->");
    if (scanner_sees(scanner, "("))
        scan_list(scanner, &type->results);
    else
        LIST_PUSH(scanner->arena, type->results, scan_type(scanner));
}

// The `...` of a variadic one reads as an input of an unknown type.
static void scan_llvm_function(Scanner *scanner, MlirType *type) {
    type->kind = MLIR_TYPE_FUNCTION;
    scanner_expect(scanner, "<");
    if (!scanner_accept(scanner, "void"))
        LIST_PUSH(scanner->arena, type->results, scan_type(scanner));
    scan_list(scanner, &type->inputs);
    scanner_expect(scanner, ">");
}

static void classify(MlirType *type, const char *word) {
    static const struct {
        const char *name;
        FloatKind kind;
        uint32_t bits;
    } FLOATS[] = {{"f16", FLOAT_HALF, 16},
                  {"bf16", FLOAT_BFLOAT, 16},
                  {"f32", FLOAT_SINGLE, 32},
                  {"f64", FLOAT_DOUBLE, 64}};
    guint64 bits;
    if (*word == 'i' &&
        g_ascii_string_to_unsigned(word + 1, 10, 1, LIMIT_INTEGER_BITS, &bits, NULL))
        *type = (MlirType){MLIR_TYPE_INTEGER, .bits = (uint32_t)bits};
    else if (!strcmp(word, "index"))
        type->kind = MLIR_TYPE_INDEX;
    else if (!strcmp(word, "!llvm.ptr") || !strcmp(word, "ptr"))
        type->kind = MLIR_TYPE_POINTER;
    for (size_t i = 0; i < G_N_ELEMENTS(FLOATS); i++)
        if (!strcmp(word, FLOATS[i].name))
            *type =
                (MlirType){MLIR_TYPE_FLOAT, .bits = FLOATS[i].bits, .float_kind = FLOATS[i].kind};
}

// Gives the type of which the name is an alias, or else null.
static const MlirType *scan_named(Scanner *scanner, MlirType *type) {
    const char *word = *scanner->at == '!' ? scanner_name(scanner, '!') : scanner_word(scanner);
    if (!strcmp(word, "vector") || !strcmp(word, "memref"))
        scan_shaped(scanner, type, *word == 'v' ? MLIR_TYPE_VECTOR : MLIR_TYPE_MEMREF);
    else if (!strcmp(word, "!llvm.func"))
        scan_llvm_function(scanner, type);
    else if (scanner_sees(scanner, "<"))
        scanner_bracketed(scanner);
    else
        classify(type, word);
    return g_hash_table_lookup(scanner->aliases, word);
}

const MlirType *scan_type(Scanner *scanner) {
    const char *start = scanner->at;
    MlirType *type = ARENA_NEW(scanner->arena, MlirType);
    const MlirType *aliased = NULL;
    scanner_descend(scanner);
    if (scanner_sees(scanner, "("))
        scan_function(scanner, type);
    else
        aliased = scan_named(scanner, type);
    scanner_ascend(scanner);
    type->text = scanner_text_since(scanner, start);
    return aliased ? aliased : type;
}
