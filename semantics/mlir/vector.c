// The operations of the vector dialect that move lanes or fold them.
#include "semantics/mlir/translator.h"

#include <string.h>

static const MlirType *vector_type(Translation *own, const MlirType *type) {
    core_type(own->translator, type);
    if (type->kind != MLIR_TYPE_VECTOR)
        writer_fail(own->writer, "needs a vector where it has %s", type->text);
    return type;
}

static uint32_t lanes_in(Translation *own, const MlirType *type) {
    return lanes_of(own->translator, vector_type(own, type));
}

static const char *with_lane(Translation *own, const char *vector, const char *value,
                             uint32_t lane) {
    const MlirType *type = result_type(own);
    return arena_printf(own->arena, "insertelement %s %s, %s %s, i32 %u",
                        core_type(own->translator, type), vector,
                        core_type(own->translator, type->element), value, lane);
}

// Lane `lane` of operand `operand`; a scalar is its own lane 0. A negative lane is poison.
typedef struct {
    uint32_t operand;
    int64_t lane;
} Pick;

static const char *picked(Translation *own, Pick pick) {
    const MlirType *type = operand_at(own, pick.operand).type;
    if (pick.lane >= lanes_of(own->translator, type))
        writer_fail(own->writer, "needs a lane that %s does not have", type->text);
    if (pick.lane < 0)
        return "poison";
    return type->kind == MLIR_TYPE_VECTOR ? emit_step(own, "lane", "extractelement %s, i32 %u",
                                                      typed(own, pick.operand), (unsigned)pick.lane)
                                          : bare(own, pick.operand);
}

// One shuffle, if the picks are from at most two vectors of one type.
static bool give_as_shuffle(Translation *own, const Pick *picks, uint32_t count) {
    const MlirType *type = operand_at(own, 0).type;
    uint32_t last = own->operands.count - 1, lanes = lanes_of(own->translator, type);
    if (type->kind != MLIR_TYPE_VECTOR || last > 1 ||
        strcmp(type->text, operand_at(own, last).type->text) != 0)
        return false;
    const char *mask = "";
    for (uint32_t i = 0; i < count; i++) {
        if (picks[i].lane >= lanes)
            return false;
        mask = picks[i].lane < 0 ? arena_printf(own->arena, "%s, i32 poison", mask)
                                 : arena_printf(own->arena, "%s, i32 %u", mask,
                                                picks[i].operand * lanes + (uint32_t)picks[i].lane);
    }
    emit_result(own, "shufflevector %s, %s, <%u x i32> <%s>", typed(own, 0), typed(own, last),
                count, mask + 2);
    return true;
}

static void give_picks(Translation *own, const Pick *picks) {
    if (result_type(own)->kind != MLIR_TYPE_VECTOR) {
        const char *core = core_type(own->translator, result_type(own));
        emit_result(own, "bitcast %s %s to %s", core, picked(own, picks[0]), core);
        return;
    }
    uint32_t count = lanes_in(own, result_type(own));
    if (give_as_shuffle(own, picks, count))
        return;
    const char *vector = "poison";
    for (uint32_t i = 0; i + 1 < count; i++)
        vector = emit_step(own, "lanes", "%s", with_lane(own, vector, picked(own, picks[i]), i));
    emit_result(own, "%s", with_lane(own, vector, picked(own, picks[count - 1]), count - 1));
}

static Pick *picks_new(Translation *own, uint32_t *count) {
    *count = lanes_of(own->translator, result_type(own));
    return ARENA_ARRAY(own->arena, Pick, *count);
}

// Dimensions are matched from the last. One of size 1 is stretched.
static void broadcast(Translation *own) {
    const MlirNumbers *from = &operand_at(own, 0).type->shape;
    const MlirNumbers *to = &vector_type(own, result_type(own))->shape;
    uint32_t count;
    Pick *picks = picks_new(own, &count);
    lanes_of(own->translator, operand_at(own, 0).type);
    for (uint32_t i = 0; i < count; i++) {
        int64_t rest = i, stride = 1;
        for (uint32_t back = 1; back <= MIN(from->count, to->count); back++) {
            int64_t size = from->items[from->count - back], stretched = to->items[to->count - back];
            picks[i].lane += size == 1 ? 0 : rest % stretched * stride;
            rest /= stretched;
            stride *= size;
        }
    }
    give_picks(own, picks);
}

static void from_elements(Translation *own) {
    uint32_t count;
    Pick *picks = picks_new(own, &count);
    expect_operands(own, count);
    for (uint32_t i = 0; i < count; i++)
        picks[i].operand = i;
    give_picks(own, picks);
}

static void shape_cast(Translation *own) {
    uint32_t count;
    Pick *picks = picks_new(own, &count);
    for (uint32_t i = 0; i < count; i++)
        picks[i].lane = i;
    give_picks(own, picks);
}

// The first lane at the operation's position in a vector of this type, or -1 for poison.
static int64_t first_lane(Translation *own, const MlirType *type) {
    MlirNumbers position = attribute_numbers(own, "static_position|position");
    int64_t lane = 0, stride = lanes_in(own, type);
    bool is_poison = false;
    for (uint32_t i = 0; i < position.count; i++) {
        if (position.items[i] == MLIR_DYNAMIC)
            writer_refuse(own->writer, "%s at a place that varies", own->syntax->name);
        if (i >= type->shape.count || position.items[i] >= type->shape.items[i])
            writer_fail(own->writer, "has a position outside %s", type->text);
        stride /= type->shape.items[i];
        is_poison |= position.items[i] < 0;
        lane += MAX(position.items[i], 0) * stride;
    }
    return is_poison ? -1 : lane;
}

// With one dimension, a position that is out of range gives poison, as in the core IR.
static bool has_one_varying_index(Translation *own, uint32_t vector) {
    if (own->operands.count != vector + 2 || operand_at(own, vector).type->shape.count != 1)
        return false;
    attribute_if_any(own, "static_position");
    return true;
}

static void extract(Translation *own) {
    if (has_one_varying_index(own, 0)) {
        emit_result(own, "extractelement %s, %s", typed(own, 0), typed(own, 1));
        return;
    }
    int64_t first = first_lane(own, operand_at(own, 0).type);
    uint32_t count;
    Pick *picks = picks_new(own, &count);
    for (uint32_t i = 0; i < count; i++)
        picks[i].lane = first < 0 ? first : first + i;
    give_picks(own, picks);
}

static void insert(Translation *own) {
    if (has_one_varying_index(own, 1)) {
        emit_result(own, "insertelement %s, %s, %s", typed(own, 1), typed(own, 0), typed(own, 2));
        return;
    }
    int64_t first = first_lane(own, result_type(own));
    uint32_t count, inserted = lanes_of(own->translator, operand_at(own, 0).type);
    if (first >= 0 && operand_at(own, 0).type->kind != MLIR_TYPE_VECTOR) {
        emit_result(own, "%s", with_lane(own, bare(own, 1), bare(own, 0), (uint32_t)first));
        return;
    }
    Pick *picks = picks_new(own, &count);
    for (uint32_t i = 0; i < count; i++)
        picks[i] = first < 0                            ? (Pick){0, first}
                   : i >= first && i < first + inserted ? (Pick){0, i - first}
                                                        : (Pick){1, i};
    give_picks(own, picks);
}

// The mask counts along the first dimension.
static void shuffle(Translation *own) {
    MlirNumbers mask = attribute_numbers(own, "mask");
    uint32_t count, first_count = lanes_in(own, operand_at(own, 0).type);
    Pick *picks = picks_new(own, &count);
    if (!mask.count || count % mask.count)
        writer_fail(own->writer, "has a mask that does not fit its result");
    uint32_t row = count / mask.count;
    for (uint32_t i = 0; i < count; i++) {
        int64_t lane = CLAMP(mask.items[i / row], -1, INT32_MAX) * row + i % row;
        picks[i] = lane < first_count ? (Pick){0, lane} : (Pick){1, lane - first_count};
    }
    give_picks(own, picks);
}

// `kind` is the core instruction, or else the intrinsic, that combines two lanes.
static const char *combined(Translation *own, const char *kind, const char *a, const char *b) {
    static const char *const INSTRUCTIONS[] = {"add", "mul", "and", "or", "xor", NULL};
    const MlirType *type = result_type(own);
    const char *core = core_type(own->translator, type);
    if (g_strv_contains(INSTRUCTIONS, kind))
        return arena_printf(own->arena, "%s%s %s%s %s, %s",
                            type->kind == MLIR_TYPE_FLOAT ? "f" : "", kind, flags_of(own), core, a,
                            b);
    return arena_printf(own->arena, "call %s%s @llvm.%s.%s(%s %s, %s %s)", flags_of(own), core,
                        kind, mangled_type(own->translator, type), core, a, core, b);
}

static const char *combiner_of(Translation *own) {
    static const char *const KINDS[][2] = {{"add", "add"},          {"mul", "mul"},
                                           {"and", "and"},          {"or", "or"},
                                           {"xor", "xor"},          {"minsi", "smin"},
                                           {"maxsi", "smax"},       {"minui", "umin"},
                                           {"maxui", "umax"},       {"minimumf", "minimum"},
                                           {"maximumf", "maximum"}, {"minnumf", "minnum"},
                                           {"maxnumf", "maxnum"}};
    const MlirAttribute *kind = attribute_of(own, "kind", MLIR_ATTRIBUTE_OTHER);
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++)
        if (!g_strcmp0(kind->word, KINDS[i][0]))
            return KINDS[i][1];
    writer_refuse(own->writer, "%s with %s", own->syntax->name, kind->text);
}

// In order, from the accumulator if there is one.
static void reduction(Translation *own) {
    const char *kind = combiner_of(own), *core = core_type(own->translator, result_type(own));
    uint32_t count = lanes_in(own, operand_at(own, 0).type), next = own->operands.count < 2;
    const char *result = next ? picked(own, (Pick){0, 0}) : bare(own, 1);
    flags_of(own);
    for (; next < count; next++)
        result = emit_step(own, "partial", "%s",
                           combined(own, kind, result, picked(own, (Pick){0, next})));
    emit_result(own, "bitcast %s %s to %s", core, result, core);
}

const OperationRow VECTOR_ROWS[] = {{"vector.broadcast|vector.splat", broadcast, NULL},
                                    {"vector.from_elements", from_elements, NULL},
                                    {"vector.shape_cast", shape_cast, NULL},
                                    {"vector.extract", extract, NULL},
                                    {"vector.insert", insert, NULL},
                                    {"vector.shuffle", shuffle, NULL},
                                    {"vector.reduction", reduction, NULL},
                                    {0}};
