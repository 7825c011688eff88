// The operations of the vector dialect that move lanes.
#include "semantics/mlir/view.h"

#include <string.h>

uint32_t lanes_in(Translation *own, const MlirType *vector) {
    core_type(own->translator, vector);
    if (vector->kind != MLIR_TYPE_VECTOR)
        writer_fail(own->writer, "needs a vector where it has %s", vector->text);
    return lanes_of(own->translator, vector);
}

// A scalar is its own lane 0.
const char *emit_lane(Translation *own, Operand vector, uint32_t lane) {
    const char *type = core_type(own->translator, vector.type);
    if (lane >= lanes_of(own->translator, vector.type))
        writer_fail(own->writer, "needs a lane that %s does not have", vector.type->text);
    return vector.type->kind == MLIR_TYPE_VECTOR
               ? emit_step(own, "lane", "extractelement %s %s, i32 %u", type, vector.parts[0], lane)
               : vector.parts[0];
}

// `place` has its type before it.
static const char *with_lane(Translation *own, const char *vector, const char *value,
                             const char *place) {
    const MlirType *type = result_type(own);
    return arena_printf(own->arena, "insertelement %s %s, %s %s, %s",
                        core_type(own->translator, type), vector,
                        core_type(own->translator, scalar_of(type)), value, place);
}

void give_lanes(Translation *own, const char *const *lanes) {
    if (result_type(own)->kind != MLIR_TYPE_VECTOR) {
        emit_copy(own, lanes[0]);
        return;
    }
    const char *text = NULL;
    for (uint32_t i = 0; i < lanes_in(own, result_type(own)); i++)
        text = with_lane(own, text ? emit_step(own, "lanes", "%s", text) : "poison", lanes[i],
                         arena_printf(own->arena, "i32 %u", i));
    emit_result(own, "%s", text);
}

// Lane `lane` of operand `operand`. A negative lane is poison.
typedef struct {
    uint32_t operand;
    int64_t lane;
} Pick;

// One for each lane of the next result.
typedef struct {
    Pick *items;
    uint32_t count;
} Picks;

static Picks picks_new(Translation *own) {
    core_type(own->translator, result_type(own));
    uint32_t count = lanes_of(own->translator, result_type(own));
    return (Picks){ARENA_ARRAY(own->arena, Pick, count), count};
}

// One shuffle, if the picks are from at most two vectors of one type.
static bool give_as_shuffle(Translation *own, Picks picks) {
    const MlirType *type = operand_at(own, 0).type;
    uint32_t last = own->operands.count - 1;
    if (type->kind != MLIR_TYPE_VECTOR || result_type(own)->kind != MLIR_TYPE_VECTOR || last > 1 ||
        !mlir_types_equal(type, operand_at(own, last).type))
        return false;
    uint32_t lanes = lanes_in(own, type);
    TextList mask = {0};
    for (const Pick *pick = picks.items; pick < picks.items + picks.count; pick++) {
        if (pick->lane >= lanes || pick->operand > last)
            return false;
        LIST_PUSH(own->arena, mask,
                  pick->lane < 0 ? "i32 poison"
                                 : arena_printf(own->arena, "i32 %u",
                                                pick->operand * lanes + (uint32_t)pick->lane));
    }
    emit_result(own, "shufflevector %s, %s, <%u x i32> <%s>", typed(own, 0), typed(own, last),
                picks.count, list_text(own->arena, mask));
    return true;
}

static void give_picks(Translation *own, Picks picks) {
    if (give_as_shuffle(own, picks))
        return;
    const char **lanes = ARENA_ARRAY(own->arena, const char *, picks.count);
    for (uint32_t i = 0; i < picks.count; i++)
        lanes[i] = picks.items[i].lane < 0
                       ? "poison"
                       : emit_lane(own, operand_at(own, picks.items[i].operand),
                                   (uint32_t)MIN(picks.items[i].lane, UINT32_MAX));
    give_lanes(own, lanes);
}

// How many lanes one step along the dimension passes. The type's lanes have been counted.
static int64_t stride_of(const MlirType *type, uint32_t dimension) {
    int64_t stride = 1;
    for (uint32_t i = dimension + 1; i < type->shape.count; i++)
        stride *= type->shape.items[i];
    return stride;
}

static int64_t index_along(const MlirType *type, uint32_t dimension, uint32_t lane) {
    return lane / stride_of(type, dimension) % type->shape.items[dimension];
}

// The type of the first operand, which has at most the result's rank.
static const MlirType *source_type(Translation *own) {
    const MlirType *type = operand_at(own, 0).type;
    bare(own, 0);
    lanes_of(own->translator, type);
    lanes_in(own, result_type(own));
    if (type->shape.count > result_type(own)->shape.count)
        writer_fail(own->writer, "cannot make %s of %s", result_type(own)->text, type->text);
    return type;
}

// Dimensions are matched from the last. One of size 1 is stretched.
static void broadcast(Translation *own) {
    const MlirType *from = source_type(own), *to = result_type(own);
    Picks picks = picks_new(own);
    for (uint32_t i = 0; i < picks.count; i++)
        for (uint32_t j = 0; j < from->shape.count; j++)
            if (from->shape.items[j] != 1)
                picks.items[i].lane += index_along(to, to->shape.count - from->shape.count + j, i) *
                                       stride_of(from, j);
    give_picks(own, picks);
}

static void transpose(Translation *own) {
    const MlirType *from = source_type(own), *to = result_type(own);
    MlirNumbers order = attribute_numbers(own, "permutation|transp");
    Picks picks = picks_new(own);
    for (uint32_t j = 0; j < to->shape.count; j++) {
        if (order.count != to->shape.count || order.items[j] < 0 ||
            order.items[j] >= from->shape.count)
            writer_fail(own->writer, "needs a permutation");
        for (uint32_t i = 0; i < picks.count; i++)
            picks.items[i].lane +=
                index_along(to, j, i) * stride_of(from, (uint32_t)order.items[j]);
    }
    give_picks(own, picks);
}

// The lane of `whole` that is the given lane of a slice. The slice has the last dimensions.
static uint32_t lane_in_whole(Translation *own, const MlirType *whole, const MlirType *slice,
                              MlirNumbers offsets, uint32_t lane) {
    int64_t place = 0;
    for (uint32_t j = 0, missing = whole->shape.count - slice->shape.count; j < whole->shape.count;
         j++) {
        int64_t offset = j < offsets.count ? offsets.items[j] : 0;
        int64_t index = j < missing ? 0 : index_along(slice, j - missing, lane);
        if (offset < 0 || offset >= whole->shape.items[j] - index)
            writer_fail(own->writer, "has a position outside %s", whole->text);
        place += (offset + index) * stride_of(whole, j);
    }
    return (uint32_t)place;
}

static void expect_slice(Translation *own, const MlirType *whole, const MlirType *slice) {
    lanes_in(own, whole);
    lanes_of(own->translator, slice);
    expect_type(own, scalar_of(slice), whole->element);
    if (slice->shape.count > whole->shape.count)
        writer_fail(own->writer, "cannot have %s in %s", slice->text, whole->text);
}

static bool has_poison_index(MlirNumbers position) {
    bool has = false;
    for (uint32_t i = 0; i < position.count; i++)
        has |= position.items[i] == -1;
    return has;
}

static void extract_at(Translation *own, MlirNumbers offsets) {
    const MlirType *whole = operand_at(own, 0).type;
    expect_slice(own, whole, result_type(own));
    Picks picks = picks_new(own);
    for (uint32_t i = 0; i < picks.count; i++)
        picks.items[i].lane =
            has_poison_index(offsets)
                ? -1
                : (int64_t)lane_in_whole(own, whole, result_type(own), offsets, i);
    give_picks(own, picks);
}

static void insert_at(Translation *own, MlirNumbers offsets) {
    const MlirType *slice = operand_at(own, 0).type, *whole = result_type(own);
    expect_slice(own, whole, slice);
    expect_type(own, operand_at(own, 1).type, whole);
    if (has_poison_index(offsets)) {
        give_constant(own, "poison", "poison");
    } else if (slice->kind != MLIR_TYPE_VECTOR) {
        emit_result(own, "%s",
                    with_lane(own, bare(own, 1), bare(own, 0),
                              arena_printf(own->arena, "i32 %u",
                                           lane_in_whole(own, whole, slice, offsets, 0))));
    } else {
        Picks picks = picks_new(own);
        for (uint32_t i = 0; i < picks.count; i++)
            picks.items[i] = (Pick){1, i};
        for (uint32_t i = 0; i < lanes_in(own, slice); i++)
            picks.items[lane_in_whole(own, whole, slice, offsets, i)] = (Pick){0, i};
        give_picks(own, picks);
    }
}

static MlirNumbers slice_offsets(Translation *own) {
    MlirNumbers strides = attribute_numbers(own, "strides");
    for (uint32_t i = 0; i < strides.count; i++)
        if (strides.items[i] != 1)
            writer_refuse(own->writer, "%s with strides", own->syntax->name);
    // The type of the result says the same.
    attribute_if_any(own, "sizes");
    return attribute_numbers(own, "offsets");
}

static void extract_slice(Translation *own) {
    extract_at(own, slice_offsets(own));
}

static void insert_slice(Translation *own) {
    insert_at(own, slice_offsets(own));
}

// The first lane at a position that has operands; poison if one is out of range.
static const char *varying_lane(Translation *own, const MlirType *whole, Operands dynamic) {
    TextList position = attribute_indices(own, "static_position", dynamic);
    if (position.count > whole->shape.count)
        writer_fail(own->writer, "has a position outside %s", whole->text);
    if (whole->shape.count == 1)
        return position.items[0];
    const char *lane = "0";
    for (uint32_t i = 0; i < position.count; i++) {
        const char *is_inside = emit_on_indices(own, "is_inside", "icmp ult", position.items[i],
                                                index_constant(own, whole->shape.items[i]));
        const char *index = emit_index_choice(own, "index", is_inside, position.items[i], "poison");
        lane = index_sum(own, lane,
                         index_product(own, index, index_constant(own, stride_of(whole, i))));
    }
    return lane;
}

static const char *place_after(Translation *own, const char *first, uint32_t lanes) {
    return arena_printf(own->arena, "%s %s", own->translator->index,
                        index_sum(own, first, index_constant(own, lanes)));
}

static void extract(Translation *own) {
    if (own->operands.count == 1) {
        extract_at(own, attribute_numbers(own, "static_position|position"));
        return;
    }
    expect_slice(own, operand_at(own, 0).type, result_type(own));
    const char *first = varying_lane(own, operand_at(own, 0).type, operands_after(own, 1));
    uint32_t count = lanes_of(own->translator, result_type(own));
    const char **lanes = ARENA_ARRAY(own->arena, const char *, count);
    for (uint32_t i = 0; i < count; i++)
        lanes[i] = emit_step(own, "lane", "extractelement %s, %s", typed(own, 0),
                             place_after(own, first, i));
    give_lanes(own, lanes);
}

static void insert(Translation *own) {
    if (own->operands.count == 2) {
        insert_at(own, attribute_numbers(own, "static_position|position"));
        return;
    }
    Operand slice = operand_at(own, 0);
    expect_slice(own, result_type(own), slice.type);
    const char *first = varying_lane(own, result_type(own), operands_after(own, 2)),
               *vector = bare(own, 1);
    for (uint32_t i = 0; i < lanes_of(own->translator, slice.type); i++) {
        const char *lane = emit_lane(own, slice, i);
        vector =
            emit_step(own, "lanes", "%s", with_lane(own, vector, lane, place_after(own, first, i)));
    }
    emit_copy(own, vector);
}

// A vector of no dimensions has no position.
static const char *position_at(Translation *own, uint32_t operand) {
    return operand < own->operands.count ? typed(own, operand) : "i32 0";
}

static void extract_element(Translation *own) {
    emit_result(own, "extractelement %s, %s", typed(own, 0), position_at(own, 1));
}

static void insert_element(Translation *own) {
    emit_result(own, "%s", with_lane(own, bare(own, 1), bare(own, 0), position_at(own, 2)));
}

static void from_elements(Translation *own) {
    Picks picks = picks_new(own);
    expect_operands(own, picks.count);
    for (uint32_t i = 0; i < picks.count; i++)
        picks.items[i].operand = i;
    give_picks(own, picks);
}

static void to_elements(Translation *own) {
    for (uint32_t i = 0; i < lanes_in(own, operand_at(own, 0).type); i++)
        emit_result(own, "extractelement %s, i32 %u", typed(own, 0), i);
}

// Each result in turn takes the next lane of the operands, which give them in turn.
static void deal(Translation *own) {
    uint32_t sources = own->operands.count, results = own->syntax->type->results.count;
    operand_at(own, 0);
    for (uint32_t result = 0; result < results; result++) {
        Picks picks = picks_new(own);
        for (uint32_t i = 0; i < picks.count; i++)
            picks.items[i] = (Pick){i % sources, (int64_t)(i / sources) * results + result};
        give_picks(own, picks);
    }
}

// The mask counts along the first dimension.
static void shuffle(Translation *own) {
    MlirNumbers mask = attribute_numbers(own, "mask");
    uint32_t first_count = lanes_in(own, operand_at(own, 0).type);
    Picks picks = picks_new(own);
    if (!mask.count || picks.count % mask.count)
        writer_fail(own->writer, "has a mask that does not fit its result");
    uint32_t row = picks.count / mask.count;
    for (uint32_t i = 0; i < picks.count; i++) {
        int64_t lane = CLAMP(mask.items[i / row], -1, INT32_MAX) * row + i % row;
        picks.items[i] = lane < first_count ? (Pick){0, lane} : (Pick){1, lane - first_count};
    }
    give_picks(own, picks);
}

const OperationRow VECTOR_ROWS[] = {
    {"vector.broadcast|vector.splat", broadcast, NULL},
    {"vector.transpose", transpose, NULL},
    {"vector.from_elements", from_elements, NULL},
    {"vector.to_elements", to_elements, NULL},
    {"vector.shape_cast|vector.interleave|vector.deinterleave", deal, NULL},
    {"vector.extract", extract, NULL},
    {"vector.insert", insert, NULL},
    {"vector.extractelement", extract_element, NULL},
    {"vector.insertelement", insert_element, NULL},
    {"vector.extract_strided_slice", extract_slice, NULL},
    {"vector.insert_strided_slice", insert_slice, NULL},
    {"vector.shuffle", shuffle, NULL},
    {0}};
