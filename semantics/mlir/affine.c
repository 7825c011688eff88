// The affine dialect.
#include "semantics/mlir/view.h"

#include <string.h>

// The dialect takes its arithmetic not to overflow, and its passes regroup it freely. So an
// overflow is poison in a source, and in a target it wraps, as it does once it is lowered.
static const char *arithmetic(Translation *own, const char *opcode, const char *a, const char *b) {
    int64_t known;
    if (is_known(a, &known) && is_known(b, &known))
        return *opcode == 'a' ? index_sum(own, a, b) : index_product(own, a, b);
    const char *value = emit_on_indices(own, "affine", opcode, a, b);
    writer_gloss(own->writer, (Gloss){true, true, .constants = own->constants});
    writer_assume(own->writer, "affine arithmetic does not overflow");
    return value;
}

static const char *sum(Translation *own, const char *a, const char *b) {
    return arithmetic(own, "add nsw", a, b);
}

static const char *product(Translation *own, const char *a, const char *b) {
    return !strcmp(a, "1") ? b : !strcmp(b, "1") ? a : arithmetic(own, "mul nsw", a, b);
}

static void require_positive(Translation *own, const char *divisor) {
    require_indices(own, "a divisor that is not positive", "sgt", divisor, "0");
}

static bool is_power_of_two(const char *value, int64_t *number) {
    return is_known(value, number) && *number > 0 && !(*number & (*number - 1));
}

// The divisor of each of these is positive.
static const char *floor_quotient(Translation *own, const char *dividend, const char *divisor) {
    int64_t known;
    if (is_power_of_two(divisor, &known))
        return emit_on_indices(own, "floordiv", "ashr", dividend,
                               index_constant(own, __builtin_ctzll((uint64_t)known)));
    const char *is_negative = emit_on_indices(own, "is_negative", "icmp slt", dividend, "0");
    const char *flipped = emit_on_indices(own, "flipped", "sub", "-1", dividend);
    const char *size = emit_index_choice(own, "size", is_negative, flipped, dividend);
    const char *quotient = emit_on_indices(own, "quotient", "sdiv", size, divisor);
    return emit_index_choice(own, "floordiv", is_negative,
                             emit_on_indices(own, "flipped", "sub", "-1", quotient), quotient);
}

static const char *ceiling_quotient(Translation *own, const char *dividend, const char *divisor) {
    const char *is_positive = emit_on_indices(own, "is_positive", "icmp sgt", dividend, "0");
    const char *lowered = emit_on_indices(own, "lowered", "sub", dividend, "1");
    const char *size = emit_index_choice(own, "size", is_positive, lowered, dividend);
    const char *quotient = emit_on_indices(own, "quotient", "sdiv", size, divisor);
    return emit_index_choice(own, "ceildiv", is_positive,
                             emit_on_indices(own, "raised", "add", quotient, "1"), quotient);
}

static const char *modulus(Translation *own, const char *dividend, const char *divisor) {
    int64_t known;
    if (is_power_of_two(divisor, &known))
        return emit_on_indices(own, "mod", "and", dividend, index_constant(own, known - 1));
    const char *rest = emit_on_indices(own, "rest", "srem", dividend, divisor);
    const char *is_negative = emit_on_indices(own, "is_negative", "icmp slt", rest, "0");
    return emit_index_choice(own, "mod", is_negative,
                             emit_on_indices(own, "raised", "add", rest, divisor), rest);
}

static const char *evaluate(Translation *own, const AffineExpression *expression, TextList inputs);

// MLIR has no subtraction: what it prints as `a - b * 4` is `a + b * -4`.
static const char *evaluate_negated(Translation *own, const AffineExpression *expression,
                                    TextList inputs) {
    if (expression->kind == AFFINE_MULTIPLY && expression->right->kind == AFFINE_CONSTANT) {
        const char *left = evaluate(own, expression->left, inputs);
        return product(own, left, evaluate_negated(own, expression->right, inputs));
    }
    return product(own, evaluate(own, expression, inputs), "-1");
}

static const char *evaluate(Translation *own, const AffineExpression *expression, TextList inputs) {
    AffineKind kind = expression->kind;
    if (kind == AFFINE_CONSTANT)
        return index_constant(own, expression->number);
    if (kind == AFFINE_INPUT)
        return inputs.items[expression->number];
    const char *left = evaluate(own, expression->left, inputs);
    const char *right =
        (kind == AFFINE_SUBTRACT ? evaluate_negated : evaluate)(own, expression->right, inputs);
    if (kind == AFFINE_ADD || kind == AFFINE_SUBTRACT)
        return strcmp(left, "0") ? sum(own, left, right) : right;
    if (kind == AFFINE_MULTIPLY)
        return product(own, left, right);
    if (kind == AFFINE_EQUAL || kind == AFFINE_AT_LEAST)
        return emit_on_indices(own, "holds", kind == AFFINE_EQUAL ? "icmp eq" : "icmp sge", left,
                               right);
    require_positive(own, right);
    return (kind == AFFINE_MODULO         ? modulus
            : kind == AFFINE_FLOOR_DIVIDE ? floor_quotient
                                          : ceiling_quotient)(own, left, right);
}

// Takes its inputs from `*first` on, and moves that past them.
static TextList apply(Translation *own, const char *names, MlirAttributeKind kind,
                      uint32_t *first) {
    const AffineMap *map = &attribute_of(own, names, kind)->map;
    TextList inputs = indices_of(own, operands_from(own, *first, map->input_count));
    *first += map->input_count;
    TextList results = {0};
    for (uint32_t i = 0; i < map->results.count; i++)
        LIST_PUSH(own->arena, results, evaluate(own, map->results.items[i], inputs));
    return results;
}

static TextList apply_to_rest(Translation *own, const char *names, MlirAttributeKind kind,
                              uint32_t first) {
    TextList results = apply(own, names, kind, &first);
    expect_operands(own, first);
    return results;
}

static const char *extreme(Translation *own, const char *which, TextList values) {
    if (!values.count || (!which && values.count > 1))
        writer_fail(own->writer, "has a map with the wrong number of results");
    const char *result = values.items[0], *index = own->translator->index;
    for (uint32_t i = 1; i < values.count; i++)
        result = emit_step(own, which, "call %s @llvm.%s.%s(%s %s, %s %s)", index, which, index,
                           index, result, index, values.items[i]);
    return result;
}

static void value_of_map(Translation *own) {
    emit_copy(own, extreme(own, own->core, apply_to_rest(own, "map", MLIR_ATTRIBUTE_MAP, 0)));
}

static void for_loop(Translation *own) {
    uint32_t next = 0;
    attribute_if_any(own, "operandSegmentSizes");
    LoopBounds bounds = {0};
    bounds.lower =
        extreme(own, "smax", apply(own, "lowerBoundMap|lower_bound", MLIR_ATTRIBUTE_MAP, &next));
    bounds.upper =
        extreme(own, "smin", apply(own, "upperBoundMap|upper_bound", MLIR_ATTRIBUTE_MAP, &next));
    if (attribute_number(own, "step") <= 0)
        writer_fail(own->writer, "needs a positive step");
    bounds.step = index_constant(own, attribute_number(own, "step"));
    emit_counted_loop(own, bounds, operands_after(own, next), "affine.yield");
}

static void choice(Translation *own) {
    TextList constraints = apply_to_rest(own, "condition", MLIR_ATTRIBUTE_SET, 0);
    const char *all = "true";
    for (uint32_t i = 0; i < constraints.count; i++)
        all = i ? emit_step(own, "holds", "and i1 %s, %s", all, constraints.items[i])
                : constraints.items[i];
    emit_choice(own, all, "affine.yield");
}

static void load(Translation *own) {
    emit_load(own, operand_at(own, 0), apply_to_rest(own, "map", MLIR_ATTRIBUTE_MAP, 1));
}

static void store(Translation *own) {
    emit_store(own, operand_at(own, 0), operand_at(own, 1),
               apply_to_rest(own, "map", MLIR_ATTRIBUTE_MAP, 2));
}

// One size for each of `count` indices. The first bounds the outermost, and may be null.
static TextList basis_of(Translation *own, Operands dynamic, uint32_t count) {
    bool is_listed = attribute_if_any(own, "static_basis");
    TextList given =
        is_listed ? attribute_indices(own, "static_basis", dynamic) : indices_of(own, dynamic);
    if (!count || given.count > count || given.count + 1 < count)
        writer_fail(own->writer, "has a basis that does not fit");
    TextList basis = {0};
    // Before release 20 the first was given, and meant nothing.
    LIST_PUSH(own->arena, basis, is_listed && given.count == count ? given.items[0] : NULL);
    for (uint32_t i = given.count == count; i < given.count; i++)
        LIST_PUSH(own->arena, basis, given.items[i]);
    return basis;
}

static const char *poison_unless(Translation *own, const char *comparison, const char *index,
                                 const char *size) {
    return size ? emit_index_choice(own, "bounded",
                                    emit_on_indices(own, "is_inside", comparison, index, size),
                                    index, "poison")
                : index;
}

static void delinearize(Translation *own) {
    uint32_t count = own->syntax->type->results.count;
    const char *linear = indices_of(own, operands_from(own, 0, 1)).items[0];
    TextList basis = basis_of(own, operands_after(own, 1), count);
    const char **strides = ARENA_ARRAY(own->arena, const char *, count);
    for (uint32_t i = count; i-- > 0;) {
        if (basis.items[i])
            require_positive(own, basis.items[i]);
        strides[i] = i + 1 == count ? "1" : product(own, strides[i + 1], basis.items[i + 1]);
    }
    if (basis.items[0])
        linear = poison_unless(own, "icmp ult", linear, product(own, strides[0], basis.items[0]));
    for (uint32_t i = 0; i < count; i++)
        emit_copy(own, floor_quotient(own, i ? modulus(own, linear, strides[i - 1]) : linear,
                                      strides[i]));
}

static void linearize(Translation *own) {
    const Operands *segments = operand_segments(own, 2);
    TextList indices = indices_of(own, segments[0]),
             basis = basis_of(own, segments[1], indices.count);
    bool is_disjoint = attribute_is_set(own, "disjoint");
    const char *linear = NULL;
    for (uint32_t i = 0; i < indices.count; i++) {
        const char *index = poison_unless(own, i ? "icmp ult" : "icmp slt", indices.items[i],
                                          is_disjoint ? basis.items[i] : NULL);
        if (is_disjoint && basis.items[i])
            require_indices(own, "a negative size", "sge", basis.items[i], "0");
        linear = i ? sum(own, product(own, linear, basis.items[i]), index) : index;
    }
    emit_copy(own, linear);
}

const OperationRow AFFINE_ROWS[] = {{"affine.apply", value_of_map, NULL},
                                    {"affine.min", value_of_map, "smin"},
                                    {"affine.max", value_of_map, "smax"},
                                    {"affine.for", for_loop, NULL},
                                    {"affine.if", choice, NULL},
                                    {"affine.load|affine.vector_load", load, NULL},
                                    {"affine.store|affine.vector_store", store, NULL},
                                    {"affine.delinearize_index", delinearize, NULL},
                                    {"affine.linearize_index", linearize, NULL},
                                    {0}};
