#include "semantics/calls/indirect.h"

#include "semantics/calls/effects.h"
#include "semantics/memory/blocks.h"
#include "semantics/memory/globals.h"

void indirect_check_listed(const Operation *operation, Lane pointer) {
    Encoder *encoder = operation->encoder;
    const Metadata *list = attachment_find(&operation->instruction->attachments, "callees");
    Term is_other = term_bool(list);
    for (uint32_t i = 0; list && i < list->count; i++) {
        const Metadata *callee = list->operands[i];
        if (!callee || callee->kind != METADATA_VALUE || callee->value->kind != VALUE_GLOBAL) {
            encoder_unsupported(encoder, "malformed !callees");
            return;
        }
        Lane listed = encoder_value(encoder, callee->value).items[0];
        is_other = term_and(operation->terms, is_other,
                            term_ne(operation->terms, pointer_address(encoder, pointer),
                                    pointer_address(encoder, listed)));
    }
    encoder_hazard(encoder, is_other, "calling a function that !callees does not list");
}

static bool returns_argument(const World *world, uint32_t block, const Instruction *call,
                             uint32_t argument) {
    const Global *global = world->globals.items[block - 1].of[SIDE_SOURCE];
    const Function *function = global ? global->function : NULL;
    return function && global->linkage != LINKAGE_EXTERN_WEAK &&
           type_same_shape(global->value_type, call->subject_type) &&
           argument < function->parameter_count &&
           attribute_find(&function->attributes.parameters[argument], ATTR_RETURNED) &&
           type_same_shape(call->operands[argument]->type, call->result.type);
}

Lanes indirect_result(const Operation *operation, Lane pointer, Lanes result) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    for (uint32_t block = 1; block <= encoder->world->globals.count; block++) {
        for (uint32_t i = 0; i < operation->count; i++) {
            if (!returns_argument(encoder->world, block, operation->instruction, i))
                continue;
            Lane function = pointer_into(terms, block, offset_constant(encoder, 0));
            Term is_it = term_eq(terms, pointer_address(encoder, pointer),
                                 pointer_address(encoder, function));
            result = lanes_ite(terms, is_it, operation->operands[i], result);
        }
    }
    return result;
}

bool indirect_knows_returned(const World *world, const Instruction *call, uint32_t argument) {
    const Function *function = called_function(call);
    uint32_t block = function ? global_block(world, &function->global) : 0;
    return block && returns_argument(world, block, call, argument);
}
