// The affine dialect. Its arithmetic is that of the integers, so a step that overflows gives
// poison.
#include "semantics/mlir/translator.h"

static const MlirType INDEX_TYPE = {MLIR_TYPE_INDEX, .text = "index"};

static const char *evaluate(Translation *own, const AffineExpression *expression, Operands inputs);

static const char *divide(Translation *own, const AffineExpression *expression, const char *left,
                          const char *right) {
    int64_t divisor = expression->right->kind == AFFINE_CONSTANT ? expression->right->number : 0;
    bool is_power = divisor > 0 && !(divisor & (divisor - 1));
    if (divisor <= 0)
        emit_requirement(own, "divisor_is_positive", "icmp sgt " INDEX " %s, 0", right);
    if (is_power && expression->kind == AFFINE_MODULO)
        return emit_step(own, "mod", "and " INDEX " %s, %" G_GINT64_FORMAT, left, divisor - 1);
    if (is_power && expression->kind == AFFINE_FLOOR_DIVIDE)
        return emit_step(own, "floordiv", "ashr " INDEX " %s, %d", left,
                         __builtin_ctzll((uint64_t)divisor));
    if (expression->kind != AFFINE_MODULO) {
        bool rounds_up = expression->kind == AFFINE_CEIL_DIVIDE;
        return emit_step(own, rounds_up ? "ceildiv" : "floordiv", "%s",
                         emit_rounded_quotient(own, &INDEX_TYPE, left, right, rounds_up));
    }
    const char *rest = emit_step(own, "rest", "srem " INDEX " %s, %s", left, right);
    const char *is_negative = emit_step(own, "is_negative", "icmp slt " INDEX " %s, 0", rest);
    const char *raised = emit_step(own, "raised", "add " INDEX " %s, %s", rest, right);
    return emit_step(own, "mod", "select i1 %s, " INDEX " %s, " INDEX " %s", is_negative, raised,
                     rest);
}

static const char *evaluate(Translation *own, const AffineExpression *expression, Operands inputs) {
    static const char *const INSTRUCTIONS[] = {[AFFINE_ADD] = "add nsw",
                                               [AFFINE_SUBTRACT] = "sub nsw",
                                               [AFFINE_MULTIPLY] = "mul nsw",
                                               [AFFINE_EQUAL] = "icmp eq",
                                               [AFFINE_AT_LEAST] = "icmp sge"};
    if (expression->kind == AFFINE_CONSTANT)
        return splat_like(own->translator, &INDEX_TYPE, INDEX_BITS, expression->number);
    if (expression->kind == AFFINE_INPUT)
        return inputs.items[expression->number].parts[0];
    const char *left = evaluate(own, expression->left, inputs);
    const char *right = evaluate(own, expression->right, inputs);
    return INSTRUCTIONS[expression->kind] ? emit_step(own, "affine", "%s " INDEX " %s, %s",
                                                      INSTRUCTIONS[expression->kind], left, right)
                                          : divide(own, expression, left, right);
}

// Takes its inputs from `*first` on, and moves that past them.
static TextList apply(Translation *own, const char *names, MlirAttributeKind kind,
                      uint32_t *first) {
    const AffineMap *map = &attribute_of(own, names, kind)->map;
    Operands inputs = operands_from(own, *first, map->input_count);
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
    const char *result = values.items[0];
    for (uint32_t i = 1; i < values.count; i++)
        result =
            emit_step(own, which, "call " INDEX " @llvm.%s." INDEX "(" INDEX " %s, " INDEX " %s)",
                      which, result, values.items[i]);
    return result;
}

static void value_of_map(Translation *own) {
    const char *value = extreme(own, own->core, apply_to_rest(own, "map", MLIR_ATTRIBUTE_MAP, 0));
    emit_result(own, "bitcast " INDEX " %s to " INDEX, value);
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
    bounds.step = attribute_of(own, "step", MLIR_ATTRIBUTE_NUMBER)->word;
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

const OperationRow AFFINE_ROWS[] = {
    {"affine.apply", value_of_map, NULL}, {"affine.min", value_of_map, "smin"},
    {"affine.max", value_of_map, "smax"}, {"affine.for", for_loop, NULL},
    {"affine.if", choice, NULL},          {"affine.load", load, NULL},
    {"affine.store", store, NULL},        {0}};
