// Instructions that only move scalars. What is undefined stays so.
#include "semantics/spirv/translator.h"

static void copy(Translation *own) {
    give_all(own, value_of_id(own->shader, word_at(own, 0)));
}

static void construct(Translation *own) {
    uint64_t lane = 0;
    for (uint32_t i = 0; i < word_count(own); i++) {
        Operand part = moved_at(own, i);
        for (uint64_t j = 0; j < part.type->scalars; j++)
            give_lane(own, lane++, part.scalars[j]);
    }
}

// The first scalar of what the literals from `first` on select.
static uint64_t selected(Translation *own, const ShaderType *type, uint32_t first) {
    uint64_t lane = 0;
    for (uint32_t i = first; i < word_count(own); i++) {
        const ShaderType *member = member_of(own->shader, type, word_at(own, i));
        lane += first_scalar_of(type, word_at(own, i));
        type = member;
    }
    return lane;
}

static void extract(Translation *own) {
    Operand whole = moved_at(own, 0);
    uint64_t first = selected(own, whole.type, 1);
    for (uint64_t i = 0; i < own->type->scalars; i++)
        give_lane(own, i, scalar_in(own, whole, first + i));
}

static void insert(Translation *own) {
    Operand part = moved_at(own, 0), whole = moved_at(own, 1);
    uint64_t first = selected(own, whole.type, 2);
    for (uint64_t i = 0; i < own->type->scalars; i++)
        give_lane(own, i,
                  i - first < part.type->scalars ? part.scalars[i - first]
                                                 : scalar_in(own, whole, i));
}

static void shuffle(Translation *own) {
    Operand a = moved_at(own, 0), b = moved_at(own, 1);
    for (uint32_t i = 2; i < word_count(own); i++) {
        uint32_t lane = word_at(own, i);
        if (lane != UINT32_MAX)
            give_lane(own, i - 2,
                      lane < a.type->scalars ? a.scalars[lane]
                                             : scalar_in(own, b, lane - a.type->scalars));
    }
}

static void selection(Translation *own) {
    Operand condition = settled_at(own, 0), a = moved_at(own, 1), b = moved_at(own, 2);
    for (uint64_t i = 0; i < own->type->scalars; i++)
        give_computed(own, i,
                      spell_select(own, scalar_in(own, condition, i),
                                   scalar_type(own->type, i)->core, scalar_in(own, a, i),
                                   scalar_in(own, b, i)));
}

// An index past the end gives an undefined value, here and in the next.
static void extract_dynamic(Translation *own) {
    Operand vector = moved_at(own, 0);
    const char *index = index_at(own, 1), *value = UNDEFINED;
    for (uint64_t i = 0; i < vector.type->scalars; i++)
        value = spell_select(own, spell_index_test(own, "eq", index, i),
                             scalar_type_in(own, own->type, 0)->core, vector.scalars[i], value);
    give_computed(own, 0, value);
}

static void insert_dynamic(Translation *own) {
    Operand vector = moved_at(own, 0), part = moved_at(own, 1);
    const char *index = index_at(own, 2);
    const char *fits = spell_index_test(own, "ult", index, own->type->scalars);
    for (uint64_t i = 0; i < own->type->scalars; i++) {
        const char *type = scalar_type(own->type, i)->core;
        const char *value = spell_select(own, spell_index_test(own, "eq", index, i), type,
                                         scalar_in(own, part, 0), scalar_in(own, vector, i));
        give_computed(own, i, spell_select(own, fits, type, value, UNDEFINED));
    }
}

const InstructionRow COMPOSITE_ROWS[] = {{SpvOpCompositeExtract, extract, NULL},
                                         {SpvOpCompositeConstruct, construct, NULL},
                                         {SpvOpConstantComposite, construct, NULL},
                                         {SpvOpSpecConstantComposite, construct, NULL},
                                         {SpvOpSampledImage, construct, NULL},
                                         {SpvOpImage, extract, NULL},
                                         {SpvOpCompositeInsert, insert, NULL},
                                         {SpvOpVectorShuffle, shuffle, NULL},
                                         {SpvOpSelect, selection, NULL},
                                         {SpvOpCopyObject, copy, NULL},
                                         {SpvOpCopyLogical, copy, NULL},
                                         {SpvOpVectorExtractDynamic, extract_dynamic, NULL},
                                         {SpvOpVectorInsertDynamic, insert_dynamic, NULL},
                                         {0}};
