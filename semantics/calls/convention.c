#include "semantics/calls/convention.h"

static const AttributeKind PASSING[] = {ATTR_ZEROEXT, ATTR_SIGNEXT,   ATTR_INREG,
                                        ATTR_BYVAL,   ATTR_BYREF,     ATTR_SRET,
                                        ATTR_NEST,    ATTR_SWIFTSELF, ATTR_SWIFTASYNC};

static uint64_t size_passed(const DataLayout *layout, const Attribute *attribute) {
    return attribute->type && layout_has_size(layout, attribute->type)
               ? layout_alloc_size(layout, attribute->type)
               : 0;
}

static const Attribute *set_difference(const DataLayout *layout, const AttributeSet *a,
                                       const AttributeSet *b) {
    for (size_t i = 0; i < G_N_ELEMENTS(PASSING); i++) {
        const Attribute *x = attribute_find(a, PASSING[i]), *y = attribute_find(b, PASSING[i]);
        if (x && y ? size_passed(layout, x) != size_passed(layout, y) : x != y)
            return y ? y : x;
    }
    return NULL;
}

const Attribute *convention_difference(const DataLayout *layout, const Attributes *a,
                                       const Attributes *b, uint32_t parameter_count) {
    const Attribute *found = set_difference(layout, &a->result, &b->result);
    for (uint32_t i = 0; !found && i < parameter_count; i++)
        found = set_difference(layout, &a->parameters[i], &b->parameters[i]);
    return found;
}
