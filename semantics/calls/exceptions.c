#include "semantics/calls/exceptions.h"

#include "semantics/calls/call.h"
#include "semantics/instruction.h"
#include "semantics/memory/escape.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/spaces.h"
#include "semantics/values/constants.h"

enum {
    SELECTOR_BITS = 32
};

// Which clause takes the exception.
typedef struct {
    Term lands;
    Term selector;
    Term by_clause;
} Dispatch;

static const char *personality_of(const Function *function) {
    const Value *personality = function->personality;
    while (personality && personality->kind == VALUE_EXPRESSION)
        personality = personality->instruction->operands[0];
    return personality ? personality->name : NULL;
}

// The personalities for which LLVM's passes take a null type to match every exception.
static bool null_catches_all(const Function *function) {
    const char *name = personality_of(function);
    return name && (g_str_has_prefix(name, "__gxx_personality_") ||
                    g_str_has_prefix(name, "__objc_personality_") ||
                    g_str_has_prefix(name, "__gxx_wasm_personality_"));
}

// A type is a global, or null.
static Term type_key(Encoder *encoder, Lane type) {
    Term block = pointer_block(encoder->world, type);
    if (!term_is_constant(encoder->terms, block) ||
        term_is_zero(encoder->terms, type.bits) != TERM_TRUE)
        encoder_unsupported(encoder, "an exception type that is no global");
    return block;
}

static Term rare_input(Encoder *encoder, uint32_t width, Term argument, const char *name) {
    Term symbol = term_apply(encoder->terms, width, MARK_INPUT, argument, "exception.%s", name);
    return world_input(encoder->world, symbol, (InputHint){.kind = INPUT_RARE});
}

// Each type has a positive number of its own. Inputs of zero give such a numbering.
static Term type_number(Encoder *encoder, Term key) {
    Terms *terms = encoder->terms;
    Term plain = term_add(terms, term_zext(terms, key, SELECTOR_BITS),
                          term_unsigned(terms, SELECTOR_BITS, 1));
    Term shift =
        term_zext(terms, rare_input(encoder, SELECTOR_BITS - 1, key, "number"), SELECTOR_BITS);
    Term number = term_xor(terms, plain, shift);
    world_add_fact(encoder->world, term_not(terms, term_is_zero(terms, number)));
    world_add_fact(encoder->world,
                   term_eq(terms, shift, rare_input(encoder, SELECTOR_BITS, number, "owner")));
    return number;
}

Term exception_matches(const CallSite *call, Term block) {
    return call_input(call, block, 1, INPUT_BITS, "matches");
}

static Term matches(const CallSite *call, Lane type) {
    Encoder *encoder = call->encoder;
    Term key = type_key(encoder, type);
    if (term_is_zero(encoder->terms, key) == TERM_TRUE && null_catches_all(encoder->function))
        return TERM_TRUE;
    return exception_matches(call, key);
}

// LangRef: "The clauses are applied in order from top to bottom." A filter takes what matches none
// of its types, and gives a negative selector.
static Dispatch dispatch(const CallSite *call, const Instruction *pad) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    Dispatch rest = {term_bool(!pad || pad->flags & FLAG_CLEANUP),
                     call_input(call, NO_TERM, SELECTOR_BITS, INPUT_RARE, "selector"), TERM_FALSE};
    for (uint32_t i = pad ? pad->operand_count : 0; i-- > 0;) {
        const Value *clause = pad->operands[i];
        const Type *element =
            clause->type->kind == TYPE_ARRAY ? clause->type->element : clause->type;
        if (element->kind != TYPE_POINTER)
            encoder_unsupported(encoder, "an exception type that is no global");
        if (encoder_has_failed(encoder) || !encoder_accepts_type(encoder, clause->type))
            break;
        Lanes types = constant_lanes(encoder, clause);
        Term takes = TERM_TRUE, selector;
        if (clause->type->kind == TYPE_ARRAY) {
            for (uint32_t j = 0; j < types.count; j++)
                takes = term_and_not(terms, takes, matches(call, types.items[j]));
            Term filter = call_input(call, NO_TERM, SELECTOR_BITS - 1, INPUT_RARE, "filter");
            selector = term_not(terms, term_zext(terms, filter, SELECTOR_BITS));
        } else {
            takes = matches(call, types.items[0]);
            selector = type_number(encoder, type_key(encoder, types.items[0]));
        }
        rest.selector =
            rest.lands == TERM_FALSE ? selector : term_ite(terms, takes, selector, rest.selector);
        rest.lands = term_or(terms, takes, rest.lands);
        rest.by_clause = term_or(terms, takes, rest.by_clause);
    }
    return rest;
}

static const Instruction *pad_of(const Instruction *instruction) {
    if (instruction->opcode != OP_INVOKE)
        return NULL;
    const Instruction *const *pad = instruction->blocks[1]->instructions.items;
    while ((*pad)->opcode == OP_PHI)
        pad++;
    return (*pad)->opcode == OP_LANDINGPAD ? *pad : NULL;
}

static void leave_function(CallSite *call, Term leaves) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    call->unwinds = leaves;
    call->memory_after = memory_snapshot(encoder);
    if (!(effects_allowed_within(encoder->function) & EFFECT_UNWINDS))
        encoder_hazard(encoder, leaves, "an exception that leaves a `nounwind` function");
    encoder->behaviour->unwinds =
        term_or(terms, encoder->behaviour->unwinds, term_and(terms, call->occurs, leaves));
}

void exception_raise(CallSite *call, Term throws) {
    Encoder *encoder = call->encoder;
    const Instruction *pad = pad_of(call->instruction);
    call->lands = TERM_FALSE;
    if (call->instruction->opcode == OP_INVOKE && throws != TERM_FALSE) {
        const char *expected = personality_of(encoder->world->source);
        if (!pad)
            encoder_unsupported(encoder, "an invoke that unwinds to a funclet");
        else if (expected && g_strcmp0(expected, personality_of(encoder->function)))
            encoder_unsupported(encoder, "a changed personality");
        else
            call->lands = term_and(encoder->terms, throws, dispatch(call, pad).lands);
        if (call->lands != TERM_FALSE)
            call->is_handled = term_and(encoder->terms, throws, dispatch(call, pad).by_clause);
    }
    leave_function(call, term_and_not(encoder->terms, throws, call->lands));
}

// The first pointer is the exception itself, and an integer beside it the selector. Any other lane
// is some function of both.
Lanes exception_value(const CallSite *call, const Instruction *pad, const Type *type) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    Term selector = dispatch(call, pad).selector;
    Lanes value = lanes_new(encoder->arena, lane_count(type));
    for (uint32_t i = 0; i < value.count; i++) {
        const Type *scalar = lane_type(type, i);
        uint32_t width = encoder_lane_width(encoder, scalar);
        Term place = term_concat(terms, term_unsigned(terms, 32, i),
                                 i ? selector : term_like(terms, selector, 0));
        if (scalar->kind == TYPE_POINTER) {
            Term block = call_known_block(
                call, call_input(call, place, BLOCK_BITS, INPUT_BLOCK, "thrown_block"), false);
            value.items[i] =
                space_admit(encoder, scalar,
                            (Lane){call_input(call, place, width, INPUT_OFFSET, "thrown_offset"),
                                   TERM_FALSE, provenance_of(terms, block, TAG_FROM_CALLEE)});
        } else if (i == 1 && scalar->kind == TYPE_INTEGER && width == SELECTOR_BITS) {
            value.items[i] = lane_of_bits(selector);
        } else {
            place = term_concat(terms, term_unsigned(terms, 32, i), selector);
            value.items[i] = lane_of_bits(call_input(call, place, width, INPUT_BITS, "thrown"));
        }
    }
    return value;
}

const CallSite *exception_invoke(Encoder *encoder, const Instruction *invoke) {
    const Behaviour *behaviour = encoder->behaviour;
    uint32_t first = behaviour->calls.count;
    instruction_execute(encoder, invoke);
    for (uint32_t i = first; i + 1 < behaviour->calls.count; i++)
        if (behaviour->calls.items[i]->lands != TERM_FALSE)
            encoder_unsupported(encoder, "an invoke that stands for several calls");
    if (encoder_has_failed(encoder) || first == behaviour->calls.count)
        return NULL;
    const CallSite *call = behaviour->calls.items[behaviour->calls.count - 1];
    return call->lands == TERM_FALSE ? NULL : call;
}

Lanes exception_landing(Encoder *encoder, const Instruction *pad) {
    const Behaviour *behaviour = encoder->behaviour;
    if (encoder->instruction->opcode != OP_INVOKE ||
        encoder->instruction->blocks[1] != pad->parent || !behaviour->calls.count)
        encoder_unsupported(encoder, "a landing pad that is reached without an exception");
    if (encoder_has_failed(encoder) || !encoder_accepts_type(encoder, pad->result.type))
        return (Lanes){0};
    return exception_value(behaviour->calls.items[behaviour->calls.count - 1], pad,
                           pad->result.type);
}

void exception_resume(Encoder *encoder, const Instruction *resume) {
    Operation operation = operation_of(encoder, resume);
    if (encoder_has_failed(encoder))
        return;
    for (uint32_t i = 0; i < operation.operands->count; i++) {
        Lane lane = operation.operands->items[i];
        bool is_pointer = lane_type(operation.types[0], i)->kind == TYPE_POINTER;
        if (is_pointer)
            encoder_hazard(encoder,
                           term_and_not(encoder->terms,
                                        promises_forbid_capture(encoder, lane, CAPTURE_ALL, false),
                                        lane.poison),
                           "throwing a pointer that the function promised not to capture");
        escape_value(encoder, lane, is_pointer, TERM_TRUE, TERM_TRUE, "exception");
    }
    escape_through_memory(encoder, NULL);
    CallSite *call = call_leaving(&operation, "(resume)", 0);
    call->argument_count = 1;
    call->lands = TERM_FALSE;
    leave_function(call, TERM_TRUE);
}

Lanes exception_type_number(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Term number = type_number(encoder, type_key(encoder, operation->operands[0].items[0]));
    return lanes_of_one(encoder->arena,
                        lane_of_bits(term_zext(operation->terms, number, operation->type->bits)));
}

Term exception_loses_handler(const Behaviour *source, const Behaviour *target) {
    Terms *terms = source->encoder->terms;
    Term loses = TERM_FALSE;
    for (uint32_t i = 0; i < source->calls.count; i++) {
        const CallSite *old = source->calls.items[i];
        for (uint32_t j = 0; old->is_handled && j < target->calls.count; j++) {
            const CallSite *new = target->calls.items[j];
            if (new->callee != old->callee || !new->is_handled)
                continue;
            Term both = term_and(terms, term_eq(terms, old->identity, new->identity),
                                 term_and(terms, old->occurs, new->occurs));
            loses = term_or(
                terms, loses,
                term_and(terms, both, term_and_not(terms, old->is_handled, new->is_handled)));
        }
    }
    return term_and_not(terms, loses, source->unwinds);
}
