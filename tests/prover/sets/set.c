#include "tests/prover/sets/set.h"

bool type_is_tiny(const Type *type) {
    if (type->kind == TYPE_INTEGER)
        return type->bits <= WIDEST_LANE;
    if ((type->kind != TYPE_VECTOR && type->kind != TYPE_STRUCT) || type->count != 2)
        return false;
    for (unsigned lane = 0; lane < 2; lane++)
        if (type_member(type, lane)->kind != TYPE_INTEGER || !type_is_tiny(type_member(type, lane)))
            return false;
    return true;
}

void set_add(Set *set, Member member) {
    unsigned index = member.lanes[0] + LANE_STATES * member.lanes[1];
    set->words[index / 64] |= UINT64_C(1) << index % 64;
}

void set_add_product(Set *set, LaneSet first, LaneSet second) {
    for (LaneSet a = first; a; a &= a - 1)
        for (LaneSet b = second; b; b &= b - 1)
            set_add(set, (Member){{__builtin_ctz(a), __builtin_ctz(b)}});
}

void set_list(const Set *set, Members *members) {
    members->count = 0;
    for (unsigned i = 0; i < G_N_ELEMENTS(set->words); i++) {
        for (uint64_t word = set->words[i]; word; word &= word - 1) {
            unsigned index = 64 * i + __builtin_ctzll(word);
            members->items[members->count++] = (Member){{index % LANE_STATES, index / LANE_STATES}};
        }
    }
}

LaneSet set_lane(const Set *set, unsigned lane) {
    Members members;
    set_list(set, &members);
    LaneSet states = 0;
    for (unsigned i = 0; i < members.count; i++)
        states |= 1U << members.items[i].lanes[lane];
    return states;
}

bool set_is_well_defined(const Set *set) {
    Members members;
    set_list(set, &members);
    return members.count == 1 && members.items[0].lanes[0] != POISON &&
           members.items[0].lanes[1] != POISON;
}
