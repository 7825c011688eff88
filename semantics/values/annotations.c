#include "semantics/values/annotations.h"

#include "semantics/memory/aliasing.h"
#include "semantics/memory/spaces.h"
#include "semantics/release.h"
#include "semantics/values/constants.h"
#include "semantics/values/extended.h"

bool attributes_forbid_undef(const AttributeSet *set) {
    static const AttributeKind KINDS[] = {
        ATTR_NOUNDEF, ATTR_DEREFERENCEABLE, ATTR_DEREFERENCEABLE_OR_NULL,
        ATTR_SRET,    ATTR_BYVAL,           ATTR_BYREF};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++)
        if (attribute_find(set, KINDS[i]))
            return true;
    return false;
}

// The interval is half open, and may wrap. Equal bounds make it empty.
static Term in_range(Terms *terms, Term bits, const Value *lower, const Value *upper) {
    Term low = constant_bits(terms, lower), high = constant_bits(terms, upper);
    return term_ult(terms, term_sub(terms, bits, low), term_sub(terms, high, low));
}

static Term violates_nonnull(Encoder *encoder, const Type *scalar, Lane pointer) {
    space_compare_upper_bits(encoder, scalar, pointer);
    return space_is_null(encoder, scalar, pointer);
}

static Term violates(Encoder *encoder, const Attribute *attribute, const Type *scalar, Lane lane) {
    Terms *terms = encoder->terms;
    switch (attribute->kind) {
    case ATTR_RANGE:
        return term_not(terms, in_range(terms, lane.bits, attribute->bounds.items[0],
                                        attribute->bounds.items[1]));
    case ATTR_NOFPCLASS:
        return float_in_classes(terms, float_format_of(scalar),
                                extended_number(terms, scalar, lane.bits),
                                (unsigned)attribute->number);
    case ATTR_NONNULL:
        return violates_nonnull(encoder, scalar, lane);
    case ATTR_ALIGN:
        return term_not(terms, pointer_is_aligned(encoder, lane, attribute->number));
    default:
        return TERM_FALSE;
    }
}

// A stack object counts from its alloca on, since a load outside its lifetime is defined.
static void require_dereferenceable(Encoder *encoder, const Type *type, Lane pointer, uint64_t size,
                                    bool or_null) {
    Terms *terms = encoder->terms;
    Term length = offset_constant(encoder, size),
         usable = pointer_is_dereferenceable(encoder, pointer, length);
    Term on_stack = block_is_of_kind(encoder, pointer_block(encoder->world, pointer), LOCAL_STACK);
    usable = term_or(terms, usable,
                     term_and(terms, on_stack, pointer_is_in_bounds(encoder, pointer, length)));
    if (or_null)
        usable = term_or(terms, usable, space_is_null(encoder, type, pointer));
    if (size)
        encoder_hazard(encoder, term_not(terms, usable),
                       "a pointer that is not dereferenceable as promised");
}

static uint64_t promised_size(const Encoder *encoder, const Attribute *attribute) {
    if (attribute->kind == ATTR_DEREFERENCEABLE || attribute->kind == ATTR_DEREFERENCEABLE_OR_NULL)
        return attribute->number;
    bool has_pointee = attribute->kind == ATTR_SRET || attribute->kind == ATTR_BYREF ||
                       attribute->kind == ATTR_BYVAL;
    return has_pointee && attribute->type && layout_has_size(encoder->layout, attribute->type)
               ? layout_store_size(encoder->layout, attribute->type)
               : 0;
}

// `writable` stands for storing the dereferenceable bytes back as they are.
static void require_promised_bytes(Encoder *encoder, const AttributeSet *set, const Type *type,
                                   Lane pointer) {
    Terms *terms = encoder->terms;
    for (uint32_t i = 0; i < set->count; i++) {
        uint64_t size = promised_size(encoder, set->items[i]);
        bool or_null = set->items[i]->kind == ATTR_DEREFERENCEABLE_OR_NULL;
        if (!size)
            continue;
        require_dereferenceable(encoder, type, pointer, size, or_null);
        if (!attribute_find(set, ATTR_WRITABLE) && set->items[i]->kind != ATTR_SRET)
            continue;
        Term is_object =
            or_null ? term_not(terms, space_is_null(encoder, type, pointer)) : TERM_TRUE;
        encoder_hazard(
            encoder,
            term_and_not(terms, is_object,
                         block_is_writable(encoder, pointer_block(encoder->world, pointer))),
            "a pointer that is not writable as promised");
        if (!encoder->instruction)
            aliasing_log_licence(encoder, (Span){pointer, offset_constant(encoder, size), 1, NULL});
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
    if (type->kind == TYPE_POINTER)
        require_promised_bytes(encoder, set, type, value.items[0]);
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

// 0 if the instruction has no such attachment.
static uint64_t attached_number(Encoder *encoder, const Instruction *instruction,
                                const char *name) {
    const Metadata *node = attachment_find(&instruction->attachments, name);
    const Metadata *first = node && node->count ? node->operands[0] : NULL;
    bool is_number = first && first->kind == METADATA_VALUE && first->value->kind == VALUE_BITS;
    if (node && (!is_number || instruction->result.type->kind != TYPE_POINTER))
        encoder_unsupported(encoder, "malformed !%s", name);
    return node && !encoder_has_failed(encoder) ? first->value->words[0] : 0;
}

static Term violates_pointer_metadata(Encoder *encoder, const Instruction *instruction,
                                      Lane pointer) {
    uint64_t align = attached_number(encoder, instruction, "align");
    Term violated = attachment_find(&instruction->attachments, "nonnull")
                        ? violates_nonnull(encoder, type_scalar(instruction->result.type), pointer)
                        : TERM_FALSE;
    return align ? term_or(encoder->terms, violated,
                           term_not(encoder->terms, pointer_is_aligned(encoder, pointer, align)))
                 : violated;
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
        if (scalar->kind == TYPE_POINTER)
            violated = violates_pointer_metadata(encoder, instruction, *lane);
        if (release_has(&encoder->world->options, RULE_VIOLATED_METADATA_IS_POISON))
            *lane = lane_poisoned_if(encoder->terms, *lane, violated);
        else
            encoder_hazard(encoder, term_and_not(encoder->terms, violated, lane->poison),
                           "a value that its metadata rules out");
    }
    uint64_t size = attached_number(encoder, instruction, "dereferenceable"),
             unless_null = attached_number(encoder, instruction, "dereferenceable_or_null");
    if (attachment_find(attachments, "noundef") || size || unless_null)
        require_all_defined(encoder, value);
    if (size || unless_null) {
        require_dereferenceable(encoder, instruction->result.type, value.items[0], size, false);
        require_dereferenceable(encoder, instruction->result.type, value.items[0], unless_null,
                                true);
    }
    return value;
}
