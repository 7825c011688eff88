// Sets of tiny values: one or two lanes, each of at most four bits or poison.
#ifndef ASSAY_TESTS_PROVER_SETS_SET_H
#define ASSAY_TESTS_PROVER_SETS_SET_H

#include "ir/module.h"

enum {
    WIDEST_LANE = 4,
    POISON = 1 << WIDEST_LANE,
    LANE_STATES = POISON + 1,
    MEMBER_STATES = LANE_STATES * LANE_STATES,
};

// A scalar's second lane is zero.
typedef struct {
    uint8_t lanes[2];
} Member;

typedef struct {
    uint64_t words[(MEMBER_STATES + 63) / 64];
} Set;

typedef struct {
    Member items[MEMBER_STATES];
    unsigned count;
} Members;

// The states that one lane may have, a bit for each.
typedef uint32_t LaneSet;

static inline LaneSet lane_any_value(unsigned width) {
    return (1U << (1U << width)) - 1;
}

static inline unsigned tiny_lane_count(const Type *type) {
    return type->kind == TYPE_INTEGER ? 1 : (unsigned)type->count;
}

static inline unsigned tiny_lane_width(const Type *type, unsigned lane) {
    return type->kind == TYPE_INTEGER ? type->bits : type_member(type, lane)->bits;
}

bool type_is_tiny(const Type *type);

void set_add(Set *set, Member member);
void set_add_product(Set *set, LaneSet first, LaneSet second);
void set_list(const Set *set, Members *members);
LaneSet set_lane(const Set *set, unsigned lane);

// Whether it has just one member, and that is free of poison.
bool set_is_well_defined(const Set *set);

#endif
