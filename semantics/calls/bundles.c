// LangRef, "Assume Operand Bundles".
#include "semantics/calls/call.h"
#include "semantics/memory/spaces.h"
#include "semantics/memory/transfers.h"

#include <string.h>

enum {
    MOST_BUNDLE_OPERANDS = 3
};

// An alignment that is no power of two admits only null.
static Term is_aligned_by(Encoder *encoder, const Lane *in, uint32_t count) {
    Terms *terms = encoder->terms;
    uint32_t width = offset_width(encoder);
    Term address = pointer_address(encoder, in[0]), align = term_zext(terms, in[1].bits, width);
    if (count == 3)
        address = term_sub(terms, address, term_sext(terms, in[2].bits, width));
    Term below = term_sub(terms, align, term_like(terms, align, 1));
    Term is_power = term_and_not(terms, term_is_zero(terms, term_and(terms, align, below)),
                                 term_is_zero(terms, align));
    return term_is_zero(terms, term_ite(terms, is_power, term_and(terms, address, below), address));
}

// NO_TERM if the bundle has no semantics here.
static Term holds(Encoder *encoder, const Bundle *bundle, const Lane *in) {
    Terms *terms = encoder->terms;
    uint32_t count = bundle->operands.count;
    if (!strcmp(bundle->tag, "noundef"))
        return TERM_TRUE;
    if (!count || bundle->operands.items[0]->type->kind != TYPE_POINTER)
        return NO_TERM;
    if (!strcmp(bundle->tag, "nonnull"))
        return term_not(terms, space_is_null(encoder, bundle->operands.items[0]->type, in[0]));
    if (count == 2 && !strcmp(bundle->tag, "separate_storage") &&
        bundle->operands.items[1]->type->kind == TYPE_POINTER)
        return term_ne(terms, pointer_block(encoder->world, in[0]),
                       pointer_block(encoder->world, in[1]));
    if (count >= 2 && !strcmp(bundle->tag, "align"))
        return is_aligned_by(encoder, in, count);
    if (count != 2 || !g_str_has_prefix(bundle->tag, "dereferenceable"))
        return NO_TERM;
    Term length = transfer_length(encoder, in[1]);
    Term usable = term_or(terms, term_is_zero(terms, length),
                          pointer_is_dereferenceable(encoder, in[0], length));
    if (!strcmp(bundle->tag, "dereferenceable_or_null"))
        return term_or(terms, usable,
                       space_is_null(encoder, bundle->operands.items[0]->type, in[0]));
    return strcmp(bundle->tag, "dereferenceable") ? NO_TERM : usable;
}

static void assume_bundle(Encoder *encoder, const Bundle *bundle) {
    if (!strcmp(bundle->tag, "ignore") || !strcmp(bundle->tag, "cold"))
        return;
    Lane in[MOST_BUNDLE_OPERANDS];
    bool is_simple = bundle->operands.count <= MOST_BUNDLE_OPERANDS;
    for (uint32_t i = 0; is_simple && i < bundle->operands.count; i++) {
        const Value *operand = bundle->operands.items[i];
        is_simple = encoder_accepts_type(encoder, operand->type) && lane_count(operand->type) == 1;
        if (is_simple)
            in[i] = encoder_require_defined(encoder, encoder_value(encoder, operand).items[0],
                                            "an assumption about undef or poison");
    }
    Term condition = is_simple ? holds(encoder, bundle, in) : NO_TERM;
    if (condition)
        encoder_hazard(encoder, term_not(encoder->terms, condition), "a false assumption");
    else
        encoder_unsupported(encoder, "the operand bundle \"%s\"", bundle->tag);
}

void assume_bundles(const Operation *operation) {
    const Call *call = operation->instruction->call;
    for (uint32_t i = 0; i < call->bundles.count; i++)
        assume_bundle(operation->encoder, &call->bundles.items[i]);
}
