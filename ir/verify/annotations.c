// Attributes and metadata against the types that they speak of.
#include "ir/verify/verifier.h"

#include <string.h>

static bool attribute_suits(const Attribute *attribute, const Type *type) {
    switch (attribute->kind) {
    case ATTR_SIGNEXT:
    case ATTR_ZEROEXT:
    case ATTR_ALLOCALIGN:
        return type_has_lanes_of(type, TYPE_INTEGER);
    case ATTR_RANGE:
        return type_scalar(type) == attribute->type;
    case ATTR_NOFPCLASS:
        return type_holds_only_floats(type);
    case ATTR_BYVAL:
    case ATTR_BYREF:

    case ATTR_INALLOCA:
    case ATTR_PREALLOCATED:
        return type->kind == TYPE_POINTER && type_is_sized(attribute->type);
    case ATTR_ALIGN:
    case ATTR_ALLOCPTR:
    case ATTR_CAPTURES:
    case ATTR_DEAD_ON_RETURN:
    case ATTR_DEAD_ON_UNWIND:
    case ATTR_DEREFERENCEABLE:
    case ATTR_DEREFERENCEABLE_OR_NULL:
    case ATTR_INITIALIZES:
    case ATTR_NOALIAS:
    case ATTR_NOCAPTURE:
    case ATTR_NONNULL:
    case ATTR_READNONE:
    case ATTR_READONLY:
    case ATTR_SRET:
    case ATTR_SWIFTERROR:
    case ATTR_WRITABLE:
    case ATTR_WRITEONLY:
        return type_has_lanes_of(type, TYPE_POINTER);
    default:
        return true;
    }
}

bool verify_attributes(Verifier *v, const AttributeSet *set, const Type *type) {
    for (uint32_t i = 0; i < set->count; i++)
        if (!attribute_suits(set->items[i], type))
            return verifier_fail(v, "'%s' does not suit the type that it is on",
                                 set->items[i]->spelling);
    return true;
}

// LangRef, "Parameter Attributes": the argument must be castable to the result without loss.
static bool may_return(const Type *parameter, const Type *result) {
    if (parameter->kind == TYPE_VECTOR && result->kind == TYPE_VECTOR && parameter->element->bits)
        return parameter->count * parameter->element->bits == result->count * result->element->bits;
    return type_agrees(parameter, result) || parameter->kind == TYPE_TARGET ||
           result->kind == TYPE_TARGET;
}

bool verify_header(Verifier *v, const Function *function) {
    v->position = function->global.position;
    const Type *result = function->global.value_type->element;
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        const AttributeSet *set = &function->attributes.parameters[i];
        const Type *type = function->parameters[i]->type;
        if (!verify_attributes(v, set, type) ||
            !require(v, !attribute_find(set, ATTR_RETURNED) || may_return(type, result),
                     "a 'returned' parameter must have the result's type"))
            return false;
    }
    const Value *constants[] = {function->personality, function->prefix, function->prologue};
    for (size_t i = 0; i < G_N_ELEMENTS(constants); i++)
        if (constants[i] && !verify_constant(v, constants[i]))
            return false;
    return verify_attributes(v, &function->attributes.result, result);
}

static bool holds_integers(const Metadata *node, uint32_t bits) {
    for (uint32_t i = 0; i < node->count; i++) {
        const Metadata *operand = node->operands[i];
        if (!operand || operand->kind != METADATA_VALUE || operand->value->kind != VALUE_BITS ||
            operand->value->type->kind != TYPE_INTEGER || operand->value->type->bits != bits)
            return false;
    }
    return node->kind == METADATA_TUPLE && node->count > 0;
}

static bool attachment_suits(const Attachment *attachment, const Type *type) {
    const char *name = attachment->name;
    const Metadata *node = attachment->node;
    if (strcmp(name, "range") == 0)
        return type_has_lanes_of(type, TYPE_INTEGER) && node->count % 2 == 0 &&
               holds_integers(node, type_scalar(type)->bits);
    if (strcmp(name, "nonnull") == 0)
        return type->kind == TYPE_POINTER;
    if (strcmp(name, "align") == 0 || strcmp(name, "dereferenceable") == 0 ||
        strcmp(name, "dereferenceable_or_null") == 0)
        return type->kind == TYPE_POINTER && node->count == 1 && holds_integers(node, 64);
    return true;
}

bool verify_attachments(Verifier *v, const Instruction *instruction) {
    for (uint32_t i = 0; i < instruction->attachments.count; i++) {
        const Attachment *attachment = &instruction->attachments.items[i];
        if (!attachment_suits(attachment, instruction->result.type))
            return verifier_fail(v, "this !%s is malformed, or does not suit the result's type",
                                 attachment->name);
    }
    return true;
}
