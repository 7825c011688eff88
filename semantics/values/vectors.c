#include "semantics/values/vectors.h"

#include "semantics/release.h"
#include "semantics/term/fold.h"
#include "semantics/values/constants.h"

#include <string.h>

static Lanes new_result(const Operation *operation) {
    return lanes_new(operation->encoder->arena, lane_count(operation->type));
}

// An index may be too narrow to name every lane.
static Term index_is(Terms *terms, Term index, uint32_t lane) {
    return lane > low_mask(term_width(terms, index))
               ? TERM_FALSE
               : term_eq(terms, index, term_like(terms, index, lane));
}

static Term index_is_invalid(Terms *terms, Lane index, uint32_t count) {
    if (count > low_mask(term_width(terms, index.bits)))
        return index.poison;
    return term_or(terms, index.poison,
                   term_ule(terms, term_like(terms, index.bits, count), index.bits));
}

Lanes vector_extract(const Operation *operation) {
    Terms *terms = operation->terms;
    const Lanes *in = operation_read(operation);
    Lane index = in[1].items[0], result = in[0].items[0];
    for (uint32_t i = 1; i < in[0].count; i++)
        result = lane_ite(terms, index_is(terms, index.bits, i), in[0].items[i], result);
    result = lane_poisoned_if(terms, result, index_is_invalid(terms, index, in[0].count));
    return lanes_of_one(operation->encoder->arena, result);
}

Lanes vector_insert(const Operation *operation) {
    Terms *terms = operation->terms;
    const Lanes *in = operation_read(operation);
    Lanes result = new_result(operation);
    Lane index = in[2].items[0];
    Term invalid = index_is_invalid(terms, index, result.count);
    for (uint32_t i = 0; i < result.count; i++) {
        Lane lane = lane_ite(terms, index_is(terms, index.bits, i), in[1].items[0], in[0].items[i]);
        result.items[i] = lane_poisoned_if(terms, lane, invalid);
    }
    return result;
}

// Each lane of the result is a use of its own.
Lanes vector_shuffle(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    const Lanes *in = operation->operands;
    Lanes result = new_result(operation);
    bool undef_gives_poison = release_has(&encoder->world->options, RULE_UNDEF_MASK_LANE_IS_POISON);
    Use use = {{0}};
    for (uint32_t i = 0; i < result.count; i++) {
        Lane mask = in[2].items[i], lane;
        uint64_t from;
        if (mask.poison != TERM_TRUE && term_as_unsigned(operation->terms, mask.bits, &from) &&
            from < 2 * (uint64_t)in->count)
            lane = in[from / in->count].items[from % in->count];
        else if (undef_gives_poison)
            lane = encoder_poison_lane(encoder, operation->type->element);
        else
            lane = constant_undef_lane(encoder, operation->type->element, 0);
        result.items[i] = use_read_lane(encoder->undef, &use, lane);
    }
    use_clear(&use);
    return result;
}

Lanes lanes_regroup(Encoder *encoder, Lanes lanes, uint32_t width) {
    Terms *terms = encoder->terms;
    uint32_t old_width = term_width(terms, lanes.items[0].bits);
    Lanes result = lanes_new(encoder->arena, (uint32_t)((uint64_t)lanes.count * old_width / width));
    bool big_endian = encoder->layout->big_endian;
    for (uint32_t i = 0; i < result.count; i++) {
        // Positions count from the least significant bit of the whole.
        uint64_t start = (uint64_t)(big_endian ? result.count - 1 - i : i) * width;
        Lane lane = {NO_TERM, TERM_FALSE, NO_TERM};
        for (uint64_t end = start + width; end > start;) {
            uint32_t old = (uint32_t)((end - 1) / old_width);
            uint64_t from = MAX(start, (uint64_t)old * old_width);
            Lane part = lanes.items[big_endian ? lanes.count - 1 - old : old];
            Term slice = term_extract(terms, part.bits, (uint32_t)(from % old_width),
                                      (uint32_t)(end - from));
            lane.bits = term_concat(terms, lane.bits, slice);
            lane = lane_poisoned_if(terms, lane, part.poison);
            end = from;
        }
        result.items[i] = lane;
    }
    return result;
}

Lanes vector_bitcast(const Operation *operation) {
    const Type *scalar = type_scalar(operation->type);
    Lanes value = operation->operands[0];
    return scalar->kind == TYPE_POINTER || value.count == lane_count(operation->type)
               ? value
               : lanes_regroup(operation->encoder, value, scalar->bits);
}

static uint32_t first_lane_of_member(const Operation *operation) {
    const Type *type = operation->types[0];
    uint32_t first = 0;
    for (uint32_t i = 0; i < operation->instruction->index_count; i++) {
        first += lane_of_member(type, operation->instruction->indices[i]);
        type = type_member(type, operation->instruction->indices[i]);
    }
    return first;
}

static Lanes with_part_replaced(const Operation *operation, uint32_t first) {
    const Lanes *in = operation_read(operation);
    Lanes result = lanes_copy(operation->encoder->arena, in[0]);
    memcpy(result.items + first, in[1].items, in[1].count * sizeof(Lane));
    return result;
}

Lanes aggregate_extract(const Operation *operation) {
    return (Lanes){operation->operands[0].items + first_lane_of_member(operation),
                   lane_count(operation->type)};
}

Lanes aggregate_insert(const Operation *operation) {
    return with_part_replaced(operation, first_lane_of_member(operation));
}

Lanes vector_reverse(const Operation *operation) {
    Lanes result = new_result(operation);
    for (uint32_t i = 0; i < result.count; i++)
        result.items[i] = operation->operands[0].items[result.count - 1 - i];
    return result;
}

// The last operand, if it is a constant from `least` to `greatest`; else the encoder fails.
static bool constant_position(const Operation *operation, int64_t least, int64_t greatest,
                              int64_t *position) {
    if (term_as_signed(operation->terms, operation->operands[operation->count - 1].items->bits,
                       position) &&
        *position >= least && *position <= greatest)
        return true;
    encoder_unsupported(operation->encoder, "a vector position that is not a constant in range");
    return false;
}

Lanes vector_splice(const Operation *operation) {
    const Lanes *in = operation_read(operation);
    Lanes result = new_result(operation);
    int64_t count = result.count, start;
    bool is_right = operation->variant;
    if (!constant_position(operation, is_right ? 0 : -count, is_right ? count : count - 1, &start))
        return result;
    start = is_right ? count - start : start;
    for (int64_t i = 0; i < count; i++) {
        int64_t from = (start < 0 ? count + start : start) + i;
        result.items[i] = in[from / count].items[from % count];
    }
    return result;
}

// The position of a scalable part is scaled too. False if the part does not lie within the whole.
static bool part_position(const Operation *operation, const Type *declared, uint32_t count,
                          int64_t *start) {
    if (!constant_position(operation, 0, INT32_MAX, start))
        return false;
    *start *= declared->scalable ? operation->encoder->world->options.vscale : 1;
    return *start + count <= operation->operands[0].count;
}

Lanes vector_extract_part(const Operation *operation) {
    Lanes whole = operation->operands[0];
    uint32_t count = lane_count(operation->type);
    int64_t start;
    if (!part_position(operation, operation->instruction->subject_type->element, count, &start))
        return encoder_poison(operation->encoder, operation->type);
    return (Lanes){whole.items + start, count};
}

Lanes vector_insert_part(const Operation *operation) {
    const Lanes *in = operation->operands;
    int64_t start;
    if (!part_position(operation, operation->instruction->subject_type->fields[1], in[1].count,
                       &start))
        return encoder_poison(operation->encoder, operation->type);
    return with_part_replaced(operation, (uint32_t)start);
}

Lanes vector_interleave(const Operation *operation) {
    const Lanes *in = operation_read(operation);
    Lanes result = lanes_new(operation->encoder->arena, 2 * in->count);
    for (uint32_t i = 0; i < result.count; i++)
        result.items[i] = in[i % 2].items[i / 2];
    return result;
}

Lanes vector_deinterleave(const Operation *operation) {
    Lanes whole = operation->operands[0],
          result = lanes_new(operation->encoder->arena, whole.count);
    for (uint32_t i = 0; i < result.count; i++)
        result.items[i % 2 * (result.count / 2) + i / 2] = whole.items[i];
    return result;
}

Lanes vector_steps(const Operation *operation) {
    Lanes result = new_result(operation);
    for (uint32_t i = 0; i < result.count; i++)
        result.items[i] =
            lane_of_bits(term_unsigned(operation->terms, type_scalar(operation->type)->bits, i));
    return result;
}

Lanes vector_scale(const Operation *operation) {
    unsigned vscale = operation->encoder->world->options.vscale, width = operation->type->bits;
    if (!vscale)
        encoder_unsupported(operation->encoder, "llvm.vscale in a definition");
    return lanes_of_one(operation->encoder->arena,
                        (Lane){term_unsigned(operation->terms, width, vscale),
                               term_bool(g_bit_storage(vscale) > width), NO_TERM});
}

// The sums do not wrap.
Lanes vector_active_lanes(const Operation *operation) {
    Terms *terms = operation->terms;
    const Lanes *in = operation_read(operation);
    Lanes result = new_result(operation);
    Lane base = in[0].items[0], limit = in[1].items[0];
    uint32_t width = term_width(terms, base.bits) + 32;
    for (uint32_t i = 0; i < result.count; i++) {
        Term index =
            term_add(terms, term_zext(terms, base.bits, width), term_unsigned(terms, width, i));
        result.items[i] = (Lane){term_ult(terms, index, term_zext(terms, limit.bits, width)),
                                 term_or(terms, base.poison, limit.poison), NO_TERM};
    }
    return result;
}

Lanes vector_reduce(const Operation *operation, LaneFunction function) {
    const Lanes *in = operation_read(operation);
    Lanes vector = in[operation->count - 1];
    const Type *types[] = {operation->type, operation->type};
    Operation step = *operation;
    step.count = 2;
    step.types = types;
    Lane result = in[0].items[0];
    for (uint32_t i = operation->count == 2 ? 0 : 1; i < vector.count; i++) {
        Lane pair[] = {result, vector.items[i]};
        result = operation_on_lane(&step, function, pair);
    }
    return lanes_of_one(operation->encoder->arena, result);
}
