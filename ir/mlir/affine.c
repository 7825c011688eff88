// Affine maps and integer sets.
#include "ir/limits.h"
#include "ir/mlir/scanner.h"

#include <string.h>

typedef const AffineExpression *Expression;

static Expression leaf(Scanner *scanner, AffineKind kind, int64_t number) {
    return arena_copy(scanner->arena, &(AffineExpression){kind, .number = number},
                      sizeof(AffineExpression));
}

static Expression combine(Scanner *scanner, AffineKind kind, Expression left, Expression right) {
    AffineExpression both = {kind, 0, MAX(left->depth, right->depth) + 1, left, right};
    if (both.depth > LIMIT_NESTING)
        scanner_fail(scanner, "the expression is beyond the limit of %d levels", LIMIT_NESTING);
    return arena_copy(scanner->arena, &both, sizeof both);
}

static Expression scan_sum(Scanner *scanner, const TextList *inputs);

static Expression scan_input(Scanner *scanner, const TextList *inputs) {
    for (uint32_t i = 0; i < inputs->count; i++)
        if (scanner_accept(scanner, inputs->items[i]))
            return leaf(scanner, AFFINE_INPUT, i);
    scanner_fail(scanner, "expected a dimension, a symbol or a number");
}

static Expression scan_factor(Scanner *scanner, const TextList *inputs) {
    if (g_ascii_isdigit(scanner->at[*scanner->at == '-']))
        return leaf(scanner, AFFINE_CONSTANT, scanner_integer(scanner));
    Expression factor;
    scanner_descend(scanner);
    if (scanner_accept(scanner, "-")) {
        factor = combine(scanner, AFFINE_SUBTRACT, leaf(scanner, AFFINE_CONSTANT, 0),
                         scan_factor(scanner, inputs));
    } else if (scanner_accept(scanner, "(")) {
        factor = scan_sum(scanner, inputs);
        scanner_expect(scanner, ")");
    } else {
        factor = scan_input(scanner, inputs);
    }
    scanner_ascend(scanner);
    return factor;
}

static Expression scan_product(Scanner *scanner, const TextList *inputs) {
    for (Expression product = scan_factor(scanner, inputs);;) {
        AffineKind kind = scanner_accept(scanner, "*")          ? AFFINE_MULTIPLY
                          : scanner_accept(scanner, "mod")      ? AFFINE_MODULO
                          : scanner_accept(scanner, "floordiv") ? AFFINE_FLOOR_DIVIDE
                          : scanner_accept(scanner, "ceildiv")  ? AFFINE_CEIL_DIVIDE
                                                                : AFFINE_CONSTANT;
        if (kind == AFFINE_CONSTANT)
            return product;
        product = combine(scanner, kind, product, scan_factor(scanner, inputs));
    }
}

static Expression scan_sum(Scanner *scanner, const TextList *inputs) {
    Expression sum = scan_product(scanner, inputs);
    while (*scanner->at == '+' || *scanner->at == '-') {
        AffineKind kind = *scanner->at == '+' ? AFFINE_ADD : AFFINE_SUBTRACT;
        scanner_advance(scanner, 1);
        sum = combine(scanner, kind, sum, scan_product(scanner, inputs));
    }
    return sum;
}

static Expression scan_constraint(Scanner *scanner, const TextList *inputs) {
    Expression left = scan_sum(scanner, inputs);
    if (scanner_accept(scanner, "=="))
        return combine(scanner, AFFINE_EQUAL, left, scan_sum(scanner, inputs));
    if (scanner_accept(scanner, "<="))
        return combine(scanner, AFFINE_AT_LEAST, scan_sum(scanner, inputs), left);
    scanner_expect(scanner, ">=");
    return combine(scanner, AFFINE_AT_LEAST, left, scan_sum(scanner, inputs));
}

static void scan_inputs(Scanner *scanner, TextList *inputs, const char *opening,
                        const char *closing) {
    for (bool more = scanner_open(scanner, opening, closing); more;
         more = scanner_next(scanner, closing))
        LIST_PUSH(scanner->arena, *inputs, scanner_word(scanner));
}

AffineMap scan_affine(Scanner *scanner, bool is_set) {
    TextList inputs = {0};
    scanner_expect(scanner, "<");
    scan_inputs(scanner, &inputs, "(", ")");
    if (scanner_sees(scanner, "["))
        scan_inputs(scanner, &inputs, "[", "]");
    scanner_expect(scanner, is_set ? ":" : "->");
    AffineMap map = {.input_count = inputs.count};
    for (bool more = scanner_open(scanner, "(", ")"); more; more = scanner_next(scanner, ")"))
        LIST_PUSH(scanner->arena, map.results,
                  (is_set ? scan_constraint : scan_sum)(scanner, &inputs));
    scanner_expect(scanner, ">");
    return map;
}
