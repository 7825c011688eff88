#include "ir/mlir/reader.h"

#include "ir/mlir/scanner.h"

#include <string.h>

enum {
    MOST_RESULTS = 1 << 16
};

MlirForm mlir_form_of(const char *text, size_t size) {
    const char *end = text + size;
    bool has_preamble = false;
    // Comments and aliases take a line each. LLVM's metadata has a `!` or a `distinct` after its
    // `=`.
    while (text < end) {
        const char *newline = memchr(text, '\n', (size_t)(end - text));
        const char *next = newline ? newline + 1 : end;
        g_autofree char *line = g_strndup(text, MIN((size_t)(next - text), 256));
        const char *start = line + strspn(line, " \t\r\n\xEF\xBB\xBF");
        bool is_alias = (*start == '#' || *start == '!') && g_ascii_isalpha(start[1]) &&
                        strstr(start, " = ") && !strstr(start, " = !{") &&
                        !strstr(start, " = distinct ");
        bool is_comment = g_str_has_prefix(start, "//");
        if (*start == '"' && strstr(start, "\"("))
            return MLIR_FORM_GENERIC;
        if (*start && !is_alias && !is_comment) {
            bool is_custom =
                g_str_has_prefix(start, "module {") || g_str_has_prefix(start, "module @") ||
                g_str_has_prefix(start, "module attributes") ||
                g_str_has_prefix(start, "func.func") || g_str_has_prefix(start, "llvm.func") ||
                g_str_has_prefix(start, "memref.global ") ||
                g_str_has_prefix(start, "llvm.mlir.") ||
                (has_preamble && g_ascii_isalpha(*start) &&
                 start[strspn(start, G_CSET_a_2_z "_")] == '.');
            return is_custom ? MLIR_FORM_CUSTOM : MLIR_FORM_NONE;
        }
        has_preamble |= is_alias || is_comment;
        text = next;
    }
    return MLIR_FORM_NONE;
}

static const char *value_name(Scanner *scanner, const char *group, int64_t index) {
    return index ? arena_printf(scanner->arena, "%s#%" G_GINT64_FORMAT, group, index) : group;
}

static const char *scan_location(Scanner *scanner) {
    return scanner_accept(scanner, "loc") ? scanner_bracketed(scanner) : NULL;
}

static void scan_results(Scanner *scanner, MlirOperation *operation) {
    do {
        const char *group = scanner_name(scanner, '%') + 1;
        int64_t count = scanner_accept(scanner, ":") ? scanner_integer(scanner) : 1;
        if (count > MOST_RESULTS - operation->results.count)
            scanner_fail(scanner, "this is beyond the limit of %d results", MOST_RESULTS);
        for (int64_t i = 0; i < count; i++)
            LIST_PUSH(scanner->arena, operation->results, value_name(scanner, group, i));
    } while (scanner_next(scanner, "="));
}

static void scan_operands(Scanner *scanner, MlirOperation *operation) {
    for (bool more = scanner_open(scanner, "(", ")"); more; more = scanner_next(scanner, ")")) {
        const char *group = scanner_name(scanner, '%') + 1;
        int64_t index = scanner_accept(scanner, "#") ? scanner_integer(scanner) : 0;
        LIST_PUSH(scanner->arena, operation->operands, value_name(scanner, group, index));
    }
    if (!scanner_sees(scanner, "["))
        return;
    for (bool more = scanner_open(scanner, "[", "]"); more; more = scanner_next(scanner, "]"))
        LIST_PUSH(scanner->arena, operation->successors, scanner_name(scanner, '^') + 1);
}

static void scan_label(Scanner *scanner, MlirBlock *block) {
    block->name = scanner_name(scanner, '^') + 1;
    for (bool more = scanner_sees(scanner, "(") && scanner_open(scanner, "(", ")"); more;
         more = scanner_next(scanner, ")")) {
        LIST_PUSH(scanner->arena, block->arguments, scanner_name(scanner, '%') + 1);
        scanner_expect(scanner, ":");
        LIST_PUSH(scanner->arena, block->types, scan_type(scanner));
        scan_location(scanner);
    }
    scanner_expect(scanner, ":");
}

static const MlirOperation *scan_operation(Scanner *scanner);

static MlirRegion scan_region(Scanner *scanner) {
    MlirRegion region = {0};
    scanner_descend(scanner);
    scanner_expect(scanner, "{");
    while (!scanner_accept(scanner, "}")) {
        MlirBlock *block = ARENA_NEW(scanner->arena, MlirBlock);
        block->position = scanner_position(scanner);
        if (*scanner->at == '^')
            scan_label(scanner, block);
        while (*scanner->at != '^' && *scanner->at != '}')
            LIST_PUSH(scanner->arena, block->operations, scan_operation(scanner));
        LIST_PUSH(scanner->arena, region, block);
    }
    scanner_ascend(scanner);
    return region;
}

static void scan_signature(Scanner *scanner, MlirOperation *operation) {
    scanner_expect(scanner, ":");
    const MlirType *type = operation->type = scan_type(scanner);
    if (type->kind != MLIR_TYPE_FUNCTION || type->inputs.count != operation->operands.count ||
        (operation->results.count && type->results.count != operation->results.count))
        scanner_fail(scanner, "the type before this does not fit the operands and results of `%s`",
                     operation->name);
}

static const MlirOperation *scan_operation(Scanner *scanner) {
    MlirOperation *operation = ARENA_NEW(scanner->arena, MlirOperation);
    *operation = (MlirOperation){.position = scanner_position(scanner), .text = scanner->at};
    if (*scanner->at == '%')
        scan_results(scanner, operation);
    if (*scanner->at != '"')
        scanner_fail(scanner, *scanner->at ? "expected an operation in the generic form, which "
                                             "`mlir-opt --mlir-print-op-generic` prints"
                                           : "the file ends too soon");
    operation->name = scanner_string(scanner);
    scan_operands(scanner, operation);
    if (scanner_accept(scanner, "<")) {
        scan_dictionary(scanner, &operation->attributes);
        scanner_expect(scanner, ">");
    }
    for (bool more = scanner_accept(scanner, "("); more; more = scanner_next(scanner, ")"))
        LIST_PUSH(scanner->arena, operation->regions, scan_region(scanner));
    if (scanner_sees(scanner, "{") && !scanner_sees(scanner, "{-#"))
        scan_dictionary(scanner, &operation->attributes);
    scan_signature(scanner, operation);
    operation->text_length = (size_t)(scanner->end - operation->text);
    operation->location = scan_location(scanner);
    return operation;
}

static void scan_alias(Scanner *scanner, MlirFile *file) {
    const char *name = scanner_name(scanner, *scanner->at);
    scanner_expect(scanner, "=");
    const void *meaning = *name == '!' ? (const void *)scan_type(scanner) : scan_attribute(scanner);
    g_hash_table_insert(scanner->aliases, (void *)name, (void *)meaning);
    file->has_aliases = true;
}

// The scanner belongs to the caller, since longjmp leaves this function's own variables undefined.
static bool try_to_scan(Scanner *scanner, MlirFile *file) {
    jmp_buf escape;
    scanner->escape = &escape;
    if (setjmp(escape))
        return false;
    scanner_advance(scanner, 0);
    while (scanner->at < scanner->home->text + scanner->home->size) {
        if (*scanner->at == '#' || *scanner->at == '!') {
            scan_alias(scanner, file);
        } else if (scanner_sees(scanner, "{-#")) {
            scanner_bracketed(scanner);
            file->has_aliases = true;
        } else {
            LIST_PUSH(scanner->arena, file->operations, scan_operation(scanner));
        }
    }
    return true;
}

const MlirFile *mlir_read(const Module *home, Diagnostic *error) {
    g_autoptr(GHashTable) aliases = g_hash_table_new(g_str_hash, g_str_equal);
    Scanner scanner = {home,
                       home->arena,
                       .at = home->text,
                       .counted = home->text,
                       .line_start = home->text,
                       .line = 1,
                       .aliases = aliases,
                       .error = error};
    MlirFile *file = ARENA_NEW(home->arena, MlirFile);
    return try_to_scan(&scanner, file) ? file : NULL;
}
