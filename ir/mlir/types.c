// MLIR's types.
#include "ir/limits.h"
#include "ir/mlir/scanner.h"

#include <string.h>

enum {
    MOST_WEIGHT = 4096
};

static bool numbers_equal(MlirNumbers a, MlirNumbers b) {
    return a.count == b.count && (!a.count || !memcmp(a.items, b.items, a.count * sizeof *a.items));
}

static bool lists_equal(MlirTypes a, MlirTypes b) {
    bool is_equal = a.count == b.count;
    for (uint32_t i = 0; is_equal && i < a.count; i++)
        is_equal = mlir_types_equal(a.items[i], b.items[i]);
    return is_equal;
}

bool mlir_types_equal(const MlirType *a, const MlirType *b) {
    if (a->kind != b->kind || a->kind == MLIR_TYPE_OTHER)
        return a->kind == b->kind && !strcmp(a->text, b->text);
    return a->bits == b->bits && a->float_kind == b->float_kind && a->offset == b->offset &&
           a->is_strided == b->is_strided && a->is_packed == b->is_packed &&
           numbers_equal(a->shape, b->shape) && numbers_equal(a->strides, b->strides) &&
           (!a->element || mlir_types_equal(a->element, b->element)) &&
           lists_equal(a->inputs, b->inputs) && lists_equal(a->results, b->results);
}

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
        if (kind == MLIR_TYPE_MEMREF && !type->is_strided && scanner_accept(scanner, "strided")) {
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

static void scan_llvm_array(Scanner *scanner, MlirType *type) {
    type->kind = MLIR_TYPE_ARRAY;
    scanner_expect(scanner, "<");
    if (!scan_shape(scanner, type) || type->shape.count != 1 || type->shape.items[0] < 0)
        scanner_fail(scanner, "an array needs one length");
    scanner_expect(scanner, ">");
}

// One that is opaque, or is only named, stays of an unknown kind.
static void scan_llvm_struct(Scanner *scanner, MlirType *type) {
    scanner_expect(scanner, "<");
    if (*scanner->at == '"') {
        scanner_string(scanner);
        if (!scanner_next(scanner, ">"))
            return;
    }
    if (!scanner_accept(scanner, "opaque")) {
        type->kind = MLIR_TYPE_STRUCT;
        type->is_packed = scanner_accept(scanner, "packed");
        scan_list(scanner, &type->inputs);
    }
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
    else if (!strcmp(word, "tensor"))
        scan_shaped(scanner, type, MLIR_TYPE_TENSOR);
    else if (!strcmp(word, "!llvm.array") || !strcmp(word, "array"))
        scan_llvm_array(scanner, type);
    else if (!strcmp(word, "!llvm.struct") || !strcmp(word, "struct"))
        scan_llvm_struct(scanner, type);
    else if (!strcmp(word, "!llvm.func"))
        scan_llvm_function(scanner, type);
    else if (scanner_sees(scanner, "<"))
        scanner_bracketed(scanner);
    else
        classify(type, word);
    return g_hash_table_lookup(scanner->aliases, word);
}

// An operation's own type may be long, so the bound is on what a type holds.
static uint32_t weight_of_part(Scanner *scanner, const MlirType *part) {
    if (part->weight > MOST_WEIGHT)
        scanner_fail(scanner, "a type is beyond the limit of %d parts", MOST_WEIGHT);
    return part->weight;
}

static void weigh(Scanner *scanner, MlirType *type) {
    uint64_t weight = 1 + (type->element ? weight_of_part(scanner, type->element) : 0);
    for (uint32_t i = 0; i < type->inputs.count; i++)
        weight += weight_of_part(scanner, type->inputs.items[i]);
    for (uint32_t i = 0; i < type->results.count; i++)
        weight += weight_of_part(scanner, type->results.items[i]);
    type->weight = (uint32_t)MIN(weight, MOST_WEIGHT + 1);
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
    weigh(scanner, type);
    type->text = scanner_text_since(scanner, start);
    return aliased ? aliased : type;
}
