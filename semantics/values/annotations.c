#include "semantics/values/annotations.h"

#include "semantics/release.h"
#include "semantics/values/constants.h"

bool attributes_forbid_undef(const AttributeSet *set) {
    return attribute_find(set, ATTR_NOUNDEF);
}

// The interval is half open, and may wrap. Equal bounds make it empty.
static Term in_range(Terms *terms, Term bits, const Value *lower, const Value *upper) {
    Term low = constant_bits(terms, lower), high = constant_bits(terms, upper);
    return term_ult(terms, term_sub(terms, bits, low), term_sub(terms, high, low));
}

static Term violates(Encoder *encoder, const Attribute *attribute, const Type *scalar, Lane lane) {
    Terms *terms = encoder->terms;
    switch (attribute->kind) {
    case ATTR_RANGE:
        return term_not(terms, in_range(terms, lane.bits, attribute->bounds.items[0],
                                        attribute->bounds.items[1]));
    case ATTR_NOFPCLASS:
        return float_in_classes(terms, float_format_of(scalar), lane.bits,
                                (unsigned)attribute->number);
    default:
        return TERM_FALSE;
    }
}

static void require_all_defined(Encoder *encoder, Lanes value) {
    for (uint32_t i = 0; i < value.count; i++)
        value.items[i] =
            encoder_require_defined(encoder, value.items[i], "undef or poison under `noundef`");
}

Lanes attributes_apply(Encoder *encoder, const AttributeSet *set, const Type *type, Lanes value) {
    if (!set->count)
        return value;
    value = lanes_copy(encoder->arena, value);
    for (uint32_t i = 0; i < value.count; i++)
        for (uint32_t j = 0; j < set->count; j++)
            value.items[i] = lane_poisoned_if(
                encoder->terms, value.items[i],
                violates(encoder, set->items[j], lane_type(type, i), value.items[i]));
    if (attributes_forbid_undef(set))
        require_all_defined(encoder, value);
    return value;
}

static bool is_integer_of(const Metadata *node, const Type *scalar) {
    return node && node->kind == METADATA_VALUE && node->value->kind == VALUE_BITS &&
           scalar->kind == TYPE_INTEGER && type_same_shape(node->value->type, scalar);
}

static Term outside_ranges(Encoder *encoder, const Metadata *ranges, const Type *scalar,
                           Lane lane) {
    Term inside = TERM_FALSE;
    for (uint32_t i = 0; i < ranges->count; i += 2) {
        if (i + 1 == ranges->count || !is_integer_of(ranges->operands[i], scalar) ||
            !is_integer_of(ranges->operands[i + 1], scalar)) {
            encoder_unsupported(encoder, "malformed !range");
            break;
        }
        inside = term_or(encoder->terms, inside,
                         in_range(encoder->terms, lane.bits, ranges->operands[i]->value,
                                  ranges->operands[i + 1]->value));
    }
    return term_not(encoder->terms, inside);
}

Lanes metadata_apply(Encoder *encoder, const Instruction *instruction, Lanes value) {
    const Attachments *attachments = &instruction->attachments;
    if (!attachments->count)
        return value;
    const Metadata *ranges = attachment_find(attachments, "range");
    value = lanes_copy(encoder->arena, value);
    for (uint32_t i = 0; i < value.count; i++) {
        const Type *scalar = lane_type(instruction->result.type, i);
        Lane *lane = &value.items[i];
        Term violated = ranges ? outside_ranges(encoder, ranges, scalar, *lane) : TERM_FALSE;
        if (release_has(&encoder->world->options, RULE_VIOLATED_METADATA_IS_POISON))
            *lane = lane_poisoned_if(encoder->terms, *lane, violated);
        else
            encoder_hazard(encoder, term_and_not(encoder->terms, violated, lane->poison),
                           "a value that its metadata rules out");
    }
    if (attachment_find(attachments, "noundef"))
        require_all_defined(encoder, value);
    return value;
}
