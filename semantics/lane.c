#include "semantics/lane.h"

#include "semantics/memory/pointer.h"

#include <assert.h>
#include <glib.h>

uint32_t lane_count(const Type *type) {
    uint64_t count = 1;
    if (type->kind == TYPE_VOID)
        count = 0;
    else if (type->kind == TYPE_VECTOR || type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT)
        count = lane_of_member(type, type->count);
    return (uint32_t)count;
}

uint32_t lane_of_member(const Type *type, uint64_t member) {
    uint64_t before = 0;
    if (type->kind != TYPE_STRUCT)
        before = MIN(member, MOST_LANES + 1) * lane_count(type->element);
    for (uint64_t i = 0; type->kind == TYPE_STRUCT && i < member && before <= MOST_LANES; i++)
        before += lane_count(type->fields[i]);
    return (uint32_t)MIN(before, MOST_LANES + 1);
}

const Type *lane_type(const Type *type, uint32_t lane) {
    if (type->kind == TYPE_VECTOR || type->kind == TYPE_ARRAY)
        return lane_type(type->element, lane % lane_count(type->element));
    if (type->kind != TYPE_STRUCT)
        return type;
    uint64_t field = 0;
    while (lane >= lane_count(type->fields[field]))
        lane -= lane_count(type->fields[field++]);
    return lane_type(type->fields[field], lane);
}

bool is_ieee_float(const Type *type) {
    return type->kind == TYPE_FLOAT && type->float_kind <= FLOAT_QUAD;
}

FloatFormat float_format_of(const Type *type) {
    static const uint32_t EXPONENT_BITS[] = {[FLOAT_HALF] = 5,
                                             [FLOAT_BFLOAT] = 8,
                                             [FLOAT_SINGLE] = 8,
                                             [FLOAT_DOUBLE] = 11,
                                             [FLOAT_QUAD] = 15};
    if (type->float_kind == FLOAT_X87)
        return (FloatFormat){type->bits - 1, EXPONENT_BITS[FLOAT_QUAD]};
    assert(is_ieee_float(type));
    return (FloatFormat){type->bits, EXPONENT_BITS[type->float_kind]};
}

Lanes lanes_new(Arena *arena, uint32_t count) {
    return (Lanes){ARENA_ARRAY(arena, Lane, count), count};
}

Lanes lanes_copy(Arena *arena, Lanes lanes) {
    return (Lanes){arena_copy(arena, lanes.items, lanes.count * sizeof(Lane)), lanes.count};
}

Lanes lanes_of_one(Arena *arena, Lane lane) {
    return lanes_copy(arena, (Lanes){&lane, 1});
}

Lane lane_rewrite(Terms *terms, TermRewriter *rewriter, Lane lane) {
    Term bits = term_rewrite(terms, rewriter, lane.bits),
         poison = term_rewrite(terms, rewriter, lane.poison);
    return (Lane){bits, poison,
                  lane.provenance ? term_rewrite(terms, rewriter, lane.provenance) : NO_TERM};
}

Lane lane_poisoned_if(Terms *terms, Lane lane, Term condition) {
    lane.poison = term_or(terms, lane.poison, condition);
    return lane;
}

Lane lane_ite(Terms *terms, Term condition, Lane then, Lane otherwise) {
    Term poison = term_ite(terms, condition, then.poison, otherwise.poison);
    if (then.poison == TERM_TRUE || otherwise.poison == TERM_TRUE) {
        Lane other = then.poison == TERM_TRUE ? otherwise : then;
        return (Lane){other.bits, poison, other.provenance};
    }
    Lane lane = {term_ite(terms, condition, then.bits, otherwise.bits), poison, NO_TERM};
    if (then.provenance || otherwise.provenance) {
        Term none = provenance_of_integer(terms);
        lane.provenance = term_ite(terms, condition, then.provenance ? then.provenance : none,
                                   otherwise.provenance ? otherwise.provenance : none);
    }
    return lane;
}

Lanes lanes_ite(Terms *terms, Term condition, Lanes then, Lanes otherwise) {
    if (then.items == otherwise.items)
        return then;
    Lanes result = lanes_new(terms->arena, then.count);
    for (uint32_t i = 0; i < result.count; i++)
        result.items[i] = lane_ite(terms, condition, then.items[i], otherwise.items[i]);
    return result;
}
