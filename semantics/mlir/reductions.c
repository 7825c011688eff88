// The operations of the vector dialect that fold lanes, or that make masks.
#include "semantics/mlir/translator.h"

#include <string.h>

typedef struct {
    const char *kind;
    const char *pairwise;  // an instruction, or with a dot before it an intrinsic
    const char *reduction; // what follows `vector.reduce.`
    bool is_float;
} Combiner;

static const Combiner *combiner_of(Translation *own) {
    static const Combiner COMBINERS[] = {{"add", "add", "add", false},
                                         {"mul", "mul", "mul", false},
                                         {"and", "and", "and", false},
                                         {"or", "or", "or", false},
                                         {"xor", "xor", "xor", false},
                                         {"minsi", ".smin", "smin", false},
                                         {"maxsi", ".smax", "smax", false},
                                         {"minui", ".umin", "umin", false},
                                         {"maxui", ".umax", "umax", false},
                                         {"add", "fadd", "fadd", true},
                                         {"mul", "fmul", "fmul", true},
                                         {"minnumf", ".minnum", "fmin", true},
                                         {"maxnumf", ".maxnum", "fmax", true},
                                         {"minimumf", ".minimum", "fminimum", true},
                                         {"maximumf", ".maximum", "fmaximum", true}};
    const MlirAttribute *kind = attribute_of(own, "kind", MLIR_ATTRIBUTE_OTHER);
    bool is_float = scalar_of(result_type(own))->kind == MLIR_TYPE_FLOAT;
    for (size_t i = 0; i < G_N_ELEMENTS(COMBINERS); i++)
        if (!g_strcmp0(kind->word, COMBINERS[i].kind) && is_float == COMBINERS[i].is_float)
            return &COMBINERS[i];
    writer_refuse(own->writer, "%s with %s", own->syntax->name, kind->text);
}

static const char *combine(Translation *own, const Combiner *combiner, const char *a,
                           const char *b) {
    const MlirType *type = scalar_of(result_type(own));
    Operand pair[] = {{type, .parts = &a}, {type, .parts = &b}};
    if (*combiner->pairwise == '.')
        return emit_step(
            own, "partial", "%s",
            intrinsic_call(own, combiner->pairwise + 1, type, (Operands){pair, 2, 0}, ""));
    return emit_step(own, "partial", "%s %s%s %s, %s", combiner->pairwise, flags_of(own),
                     core_type(own->translator, type), a, b);
}

// A sum of floats starts from +0.0 when it is lowered, and from its first lane when it is folded.
static const char *start_of(Translation *own, const Combiner *combiner) {
    const MlirType *type = result_type(own);
    const char *core = core_type(own->translator, type);
    if (!strcmp(combiner->kind, "mul"))
        return constant_scalar(own, type, "1");
    return emit_step(own, "zero", "select i1 %s, %s %s, %s %s",
                     emit_step(own, "sign", "freeze i1 poison"), core,
                     constant_scalar(own, type, "-0"), core, constant_scalar(own, type, "0"));
}

// Floats are added or multiplied in order, from the accumulator.
static void reduction(Translation *own) {
    const Combiner *combiner = combiner_of(own);
    const MlirType *type = result_type(own);
    bool has_start = own->operands.count > 1, is_ordered = *combiner->pairwise == 'f';
    lanes_in(own, operand_at(own, 0).type);
    expect_type(own, type, operand_at(own, 0).type->element);
    const char *start = has_start ? bare(own, 1) : is_ordered ? start_of(own, combiner) : NULL;
    Operand operands[] = {{type, .parts = &start}, operand_at(own, 0)};
    const char *call =
        intrinsic_call(own, arena_printf(own->arena, "vector.reduce.%s", combiner->reduction), type,
                       (Operands){operands + !is_ordered, 1 + is_ordered, 0}, "");
    if (has_start && !is_ordered)
        emit_copy(own, combine(own, combiner, emit_step(own, "lanes", "%s", call), start));
    else
        emit_result(own, "%s", call);
}

// In row-major order, from the accumulator.
static void multi_reduction(Translation *own) {
    const Combiner *combiner = combiner_of(own);
    Operand source = operand_at(own, 0);
    const MlirNumbers *shape = &source.type->shape;
    MlirNumbers reduced = attribute_numbers(own, "reduction_dims");
    uint32_t lanes = lanes_in(own, source.type),
             count = lanes_of(own->translator, result_type(own));
    expect_type(own, operand_at(own, 1).type, result_type(own));
    bool *is_reduced = ARENA_ARRAY(own->arena, bool, shape->count);
    for (uint32_t i = 0; i < reduced.count; i++) {
        if (reduced.items[i] < 0 || reduced.items[i] >= shape->count)
            writer_fail(own->writer, "reduces a dimension that %s does not have",
                        source.type->text);
        is_reduced[reduced.items[i]] = true;
    }
    const char **results = ARENA_ARRAY(own->arena, const char *, count);
    for (uint32_t i = 0; i < count; i++)
        results[i] = emit_lane(own, operand_at(own, 1), i);
    for (uint32_t lane = 0; lane < lanes; lane++) {
        int64_t place = 0, inner = lanes;
        for (uint32_t i = 0; i < shape->count; i++) {
            inner /= shape->items[i];
            place =
                is_reduced[i] ? place : place * shape->items[i] + lane / inner % shape->items[i];
        }
        if (place >= count)
            writer_fail(own->writer, "does not give %s", result_type(own)->text);
        results[place] = combine(own, combiner, results[place], emit_lane(own, source, lane));
    }
    give_lanes(own, results);
}

// A lane is set if each of its indices is below the bound of that dimension.
static void give_mask(Translation *own, TextList bounds) {
    const MlirNumbers *shape = &result_type(own)->shape;
    uint32_t count = lanes_in(own, result_type(own));
    if (bounds.count != MAX(shape->count, 1))
        writer_fail(own->writer, "needs one bound for each dimension");
    const char **lanes = ARENA_ARRAY(own->arena, const char *, count);
    for (uint32_t lane = 0; lane < count; lane++)
        for (int64_t i = 0, inner = count; i < bounds.count; i++) {
            int64_t size = shape->count ? shape->items[i] : 1;
            inner /= size;
            const char *is_below =
                emit_on_indices(own, "is_below", "icmp slt",
                                index_constant(own, lane / inner % size), bounds.items[i]);
            lanes[lane] =
                i ? emit_step(own, "is_set", "and i1 %s, %s", lanes[lane], is_below) : is_below;
        }
    give_lanes(own, lanes);
}

static void create_mask(Translation *own) {
    give_mask(own, indices_of(own, own->operands));
}

static void constant_mask(Translation *own) {
    give_mask(own, attribute_indices(own, "mask_dim_sizes", own->operands));
}

const OperationRow REDUCTION_ROWS[] = {{"vector.reduction", reduction, NULL},
                                       {"vector.multi_reduction", multi_reduction, NULL},
                                       {"vector.create_mask", create_mask, NULL},
                                       {"vector.constant_mask", constant_mask, NULL},
                                       {0}};
