#include "semantics/calls/call.h"

#include "semantics/calls/allocation.h"
#include "semantics/calls/indirect.h"
#include "semantics/calls/library.h"
#include "semantics/calls/opaque.h"
#include "semantics/definitions/definitions.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/blocks.h"
#include "semantics/memory/escape.h"
#include "semantics/memory/globals.h"
#include "semantics/memory/spaces.h"
#include "semantics/memory/transfers.h"
#include "semantics/values/annotations.h"
#include "semantics/values/constrained.h"
#include "semantics/values/intrinsics.h"

CallSite *call_standing_in(const Operation *operation, const char *name) {
    Encoder *encoder = operation->encoder;
    CallSite *call = ARENA_NEW(encoder->arena, CallSite);
    *call = (CallSite){.encoder = encoder,
                       .instruction = operation->instruction,
                       .callee = callee_named(encoder->world, name),
                       .is_event = true,
                       .argument_count = operation->count,
                       .types = operation->types,
                       .arguments = operation->operands,
                       .result_type = operation->type};
    return call;
}

CallSite *call_event(const Operation *operation, const char *name, const char *const *roles,
                     uint32_t role_count) {
    static const Type NOTHING = {.kind = TYPE_VOID};
    CallSite *call = call_standing_in(operation, name);
    call->result_type = &NOTHING;
    call->roles = roles;
    call->argument_count = 0;
    call->types = ARENA_ARRAY(operation->encoder->arena, const Type *, role_count);
    call->arguments = ARENA_ARRAY(operation->encoder->arena, Lanes, role_count);
    return call;
}

void call_add_argument(CallSite *call, const Type *type, Lanes value) {
    call->types[call->argument_count] = type;
    call->arguments[call->argument_count++] = value;
}

// No use is made of the promise. The target may make it only where the source does, of the same
// bytes, and must end it in the same place.
Lanes call_invariant_marker(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    CallSite *call =
        call_standing_in(operation, operation->variant ? "(invariant start)" : "(invariant end)");
    call->is_event = !operation->variant;
    call->is_uncertain = true;
    encoder_distrust(encoder, "what follows from llvm.invariant.start");
    Permissions permissions =
        permissions_alike(encoder->arena, EFFECT_USES_STACK, 0, operation->count);
    permissions.uses[operation->count - 1] = USE_READS;
    return call_run(call, permissions);
}

Operation call_with_bundles(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    const Call *call = operation->instruction->call;
    uint32_t count = call_argument_count(operation->instruction);
    Operation whole = *operation;
    if (!call->bundles.count)
        return whole;
    whole.types = ARENA_ARRAY(encoder->arena, const Type *, count);
    whole.operands = ARENA_ARRAY(encoder->arena, Lanes, count);
    for (uint32_t i = 0; i < operation->count; i++) {
        whole.types[i] = operation->types[i];
        whole.operands[i] = operation->operands[i];
    }
    for (uint32_t i = 0; i < call->bundles.count; i++) {
        for (uint32_t j = 0; j < call->bundles.items[i].operands.count; j++, whole.count++) {
            const Value *operand = call->bundles.items[i].operands.items[j];
            whole.types[whole.count] = operand->type;
            if (encoder_accepts_type(encoder, operand->type))
                whole.operands[whole.count] = encoder_value(encoder, operand);
        }
    }
    return whole;
}

CallSite *call_leaving(const Operation *operation, const char *name, uint32_t identity) {
    Encoder *encoder = operation->encoder;
    CallSite *call = call_standing_in(operation, name);
    call->is_event = false;
    call->is_speculatable = true;
    call->argument_count = 0;
    call->identity = term_unsigned(encoder->terms, CALL_COUNTER_BITS, identity);
    call->occurs = encoder_reached(encoder);
    call->memory = memory_snapshot(encoder);
    call->reads_other = call->uses_stack = TERM_FALSE;
    LIST_PUSH(encoder->arena, encoder->behaviour->calls, call);
    return call;
}

Permissions permissions_alike(Arena *arena, unsigned effects, unsigned uses, uint32_t count) {
    Permissions permissions = {effects, ARENA_ARRAY(arena, unsigned, count)};
    for (uint32_t i = 0; i < count; i++)
        permissions.uses[i] = uses;
    return permissions;
}

static Permissions permissions_of_call(const Operation *operation) {
    Arena *arena = operation->encoder->arena;
    const Instruction *call = operation->instruction;
    Attributes attributes = attributes_in_force(arena, call, called_function(call));
    return permissions_of(arena, call, &attributes);
}

void call_check_effects(const Operation *operation, unsigned effects, Term happens) {
    if (effects & ~permissions_of_call(operation).effects)
        encoder_hazard(operation->encoder, happens,
                       "a callee that does what its attributes rule out");
}

void call_check_uses(const Operation *operation, uint32_t operand, Lane pointer, unsigned uses,
                     Term happens) {
    Encoder *encoder = operation->encoder;
    Permissions permissions = permissions_of_call(operation);
    if (uses & ~permissions.uses[operand])
        encoder_hazard(encoder, happens, "an access that the call's attributes rule out");
    if (!(permissions.effects & EFFECT_USES_STACK))
        encoder_hazard(encoder,
                       term_and(encoder->terms, happens,
                                block_is_of_kind(encoder, pointer_block(encoder->world, pointer),
                                                 LOCAL_STACK | LOCAL_BYVAL)),
                       "a tail call that accesses the caller's stack");
}

Lanes call_as_event(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    call_check_effects(operation, EFFECT_WRITES_HIDDEN | (operation->variant ? 0 : EFFECT_DIVERGES),
                       TERM_TRUE);
    const char *name =
        arena_printf(encoder->arena, "(%s)", operation->instruction->call->callee->name);
    call_run(call_standing_in(operation, name),
             permissions_alike(encoder->arena, EFFECT_WRITES_HIDDEN, 0, operation->count));
    if (!operation->variant) {
        if (attribute_find(&encoder->function->attributes.function, ATTR_WILLRETURN))
            encoder_hazard(encoder, TERM_TRUE, "a trap in a `willreturn` function");
        memory_edit(encoder)->running = TERM_FALSE;
    }
    return (Lanes){0};
}

// The function that the pointer is, if it is surely one.
static const Function *function_at(Encoder *encoder, Lane pointer) {
    uint64_t block;
    if (!term_as_unsigned(encoder->terms, pointer_block(encoder->world, pointer), &block) ||
        term_is_zero(encoder->terms, pointer.bits) != TERM_TRUE)
        return NULL;
    const Global *global =
        global_as_seen_by(encoder->world, encoder->options.side, (uint32_t)block);
    return global ? global->function : NULL;
}

static Lane called_pointer(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    const Value *callee = operation->instruction->call->callee;
    const Function *named = called_function(operation->instruction);
    if (named && global_block(encoder->world, &named->global) &&
        named->global.linkage != LINKAGE_EXTERN_WEAK)
        return pointer_into(encoder->terms, global_block(encoder->world, &named->global),
                            offset_constant(encoder, 0));
    if (!encoder_accepts_type(encoder, callee->type))
        return (Lane){0};
    Lane pointer = encoder_require_defined(encoder, encoder_value(encoder, callee).items[0],
                                           "calling undef or poison");
    if (!encoder->world->null_is_valid && !callee->type->address_space)
        encoder_hazard(encoder, pointer_is_null(encoder, pointer), "calling null");
    return pointer;
}

static Lanes with_promised_result(const Operation *operation, const Attributes *attributes,
                                  Lanes result) {
    Encoder *encoder = operation->encoder;
    for (uint32_t i = 0; i < operation->count; i++) {
        if (!attribute_find(&attributes->parameters[i], ATTR_RETURNED))
            continue;
        if (!type_same_shape(operation->types[i], operation->type)) {
            encoder_unsupported(encoder, "`returned` on a parameter of another type");
            return result;
        }
        return operation->operands[i];
    }
    const Attribute *size = attribute_find(&attributes->function, ATTR_ALLOCSIZE);
    if (size && operation->type->kind == TYPE_POINTER) {
        Lane pointer = undef_settle_lane(encoder->undef, result.items[0]);
        Term usable = term_or(
            encoder->terms, space_is_null(encoder, operation->type, pointer),
            pointer_is_dereferenceable(encoder, pointer, allocation_size_of(operation, size)));
        encoder_hazard(encoder,
                       term_or(encoder->terms, pointer.poison, term_not(encoder->terms, usable)),
                       "a result smaller than `allocsize` says");
    }
    return result;
}

// The callee overwrites those bytes before it reads them, if it has no other way to them.
static void discard_initialised_bytes(const Operation *operation, const Attributes *attributes,
                                      Permissions permissions) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    for (uint32_t i = 0; i < operation->count; i++) {
        const Attribute *intervals = attribute_find(&attributes->parameters[i], ATTR_INITIALIZES);
        if (!intervals || attribute_find(&attributes->parameters[i], ATTR_BYVAL))
            continue;
        Lane pointer = undef_settle_lane(encoder->undef, operation->operands[i].items[0]);
        Term block = pointer_block(encoder->world, pointer),
             is_private = term_bool(!(permissions.effects & (EFFECT_READS_OTHER | EFFECT_UNWINDS)));
        uint64_t id;
        const Local *local =
            term_as_unsigned(terms, block, &id) ? block_local(encoder, (uint32_t)id) : NULL;
        bool may_land =
            operation->instruction->opcode == OP_INVOKE && permissions.effects & EFFECT_UNWINDS;
        if (local && local->kind == LOCAL_STACK && !may_land)
            is_private =
                term_or(terms, is_private,
                        term_not(terms, memory_local(encoder->state.memory, local).readable));
        for (uint32_t j = 0; j < operation->count; j++)
            if (j != i && operation->types[j]->kind == TYPE_POINTER)
                is_private = term_and_not(
                    terms, is_private,
                    term_eq(terms, block,
                            undef_settle(
                                encoder->undef,
                                pointer_block(encoder->world, operation->operands[j].items[0]))));
        if (escape_may_hold_pointer(encoder, block))
            encoder_distrust(encoder,
                             "whether a callee finds a pointer in bytes that it initialises");
        for (uint32_t j = 0; j + 1 < intervals->bounds.count; j += 2) {
            uint64_t start = intervals->bounds.items[j]->words[0],
                     end = intervals->bounds.items[j + 1]->words[0];
            Span span = {pointer_moved(terms, pointer, (int64_t)start),
                         offset_constant(encoder, end - start), 1, NULL};
            aliasing_log(encoder, span, term_not(terms, pointer.poison), true);
            memory_fill(encoder, span, (Lane){term_zero(terms, 8), TERM_TRUE, NO_TERM},
                        term_and_not(terms, is_private, pointer.poison));
        }
    }
}

// Passes that cross functions can use a body that is the one that will run.
static bool has_known_body(const Function *function) {
    Linkage linkage = function->global.linkage;
    return function->blocks.count && linkage != LINKAGE_WEAK && linkage != LINKAGE_LINKONCE;
}

static bool is_in_space_zero(const Operation *operation) {
    bool is_zero = !operation->type->address_space;
    for (uint32_t i = 0; i < operation->count; i++)
        is_zero &= !operation->types[i]->address_space;
    return is_zero;
}

// Passes know what these mean, and may drop or change them.
static bool has_known_bundle(const Call *call) {
    static const char *const TAGS[] = {"ptrauth",       "kcfi",    "clang.arc.attachedcall",
                                       "cfguardtarget", "gc-live", NULL};
    for (uint32_t i = 0; i < call->bundles.count; i++)
        if (g_strv_contains(TAGS, call->bundles.items[i].tag))
            return true;
    return false;
}

// `pointer` has no bits for an intrinsic or assembly, which is then opaque.
static Lanes call_unknown(const Operation *plain, const Attributes *attributes,
                          const Function *function, Lane pointer) {
    Encoder *encoder = plain->encoder;
    const Operation whole = call_with_bundles(plain), *operation = &whole;
    if (!pointer.bits && !opaque_name(encoder->arena, plain->instruction))
        encoder_unsupported(encoder, "the metadata operands of an opaque intrinsic");
    if (encoder_has_failed(encoder))
        return (Lanes){0};
    const Callee *callee = callee_of(encoder->world, operation->instruction);
    Permissions permissions = permissions_of(encoder->arena, operation->instruction, attributes);
    CallSite *call = call_standing_in(operation, callee->name);
    // The two sides must agree on what is an event, and it is the source's attributes that hold.
    bool is_pure = callee->source_calls ? callee->pure_source_calls == callee->source_calls
                                        : permissions_are_pure(permissions, operation->count);
    call->is_event = !is_pure;
    call->attributes = *attributes;
    call->function = pointer;
    call->aliasing = aliasing_of(encoder);
    call->is_speculatable =
        is_pure && function && attribute_find(&function->attributes.function, ATTR_SPECULATABLE);
    call->is_opaque = !pointer.bits;
    call->is_convergent = attribute_find(&attributes->function, ATTR_CONVERGENT);
    call->is_uncertain =
        (attribute_find(&attributes->function, ATTR_ALLOCKIND) && !is_in_space_zero(plain)) ||
        call->is_opaque || has_known_bundle(operation->instruction->call) || call->aliasing ||
        encoder->doubt || (!is_pure && callee->pure_source_calls) ||
        (callee->fresh_source_calls && callee->fresh_source_calls < callee->source_calls) ||
        (function &&
         (has_known_body(function) || library_is_known(encoder, operation->instruction)));
    if (call->is_uncertain && !encoder->behaviour->approximation)
        encoder->behaviour->approximation = call_doubt(call);
    if (library_only_reads_first(encoder, operation->instruction))
        permissions.uses[0] &= USE_READS;
    discard_initialised_bytes(operation, attributes, permissions);
    if (call->is_uncertain)
        encoder->doubt = encoder->behaviour->approximation;
    // An opaque operation may show that a pointer is usable.
    for (uint32_t i = 0; call->is_opaque && i < operation->count; i++)
        if (permissions.uses[i] & (USE_READS | USE_WRITES) &&
            type_scalar(operation->types[i])->kind == TYPE_POINTER)
            encoder_distrust(encoder, call_doubt(call));
    return call_run(call, permissions);
}

static void check_convention(const Operation *operation, const Function *function) {
    Encoder *encoder = operation->encoder;
    const Instruction *instruction = operation->instruction;
    if (g_strcmp0(instruction->call->convention, function->convention))
        encoder_hazard(encoder, TERM_TRUE,
                       "a call with another calling convention than the callee's");
}

static bool is_same_value(Lanes a, Lanes b) {
    for (uint32_t i = 0; i < MIN(a.count, b.count); i++)
        if (a.items[i].bits != b.items[i].bits || a.items[i].provenance != b.items[i].provenance)
            return false;
    return a.count == b.count;
}

// The promises that the semantics of an intrinsic or library function does not look at.
static void check_modelled_call(const Operation *operation, const Attributes *attributes,
                                Lanes result) {
    static const AttributeKind KINDS[] = {ATTR_INITIALIZES, ATTR_DEAD_ON_RETURN, ATTR_BYVAL,
                                          ATTR_RETURNED};
    for (uint32_t i = 0; i < operation->count; i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(KINDS); j++) {
            const Attribute *promise = attribute_find(&attributes->parameters[i], KINDS[j]);
            if (promise &&
                !(KINDS[j] == ATTR_RETURNED && is_same_value(result, operation->operands[i])))
                encoder_unsupported(operation->encoder, "`%s` on an intrinsic or library function",
                                    promise->spelling);
        }
    }
    if (attribute_find(&attributes->function, ATTR_NORETURN))
        encoder_hazard(operation->encoder, TERM_TRUE, "a `noreturn` callee that returns");
}

static Lanes dispatch(const Operation *operation, const Attributes *attributes,
                      const Function *function, Lane pointer) {
    const Intrinsic *intrinsic = function ? intrinsic_find(function->global.address.name) : NULL;
    bool is_plain = function && pointer.bits && is_in_space_zero(operation) &&
                    !operation->instruction->call->bundles.count &&
                    !attribute_find(&attributes->function, ATTR_STRICTFP);
    const Function *body = function && !intrinsic && !operation->instruction->call->bundles.count
                               ? definition_find(operation->encoder, function)
                               : NULL;
    Lanes result = {0};
    if (intrinsic)
        result = intrinsic_apply(intrinsic, operation);
    else if (body)
        result = definition_apply(body, operation);
    else if (operation->encoder->expansion)
        encoder_unsupported(operation->encoder, "an opaque call in a definition");
    else if (constrained_call(operation, &result))
        return result;
    else if (!is_plain || !(library_call(operation, function, &result) ||
                            allocation_by_attributes(operation, attributes, &result)))
        return call_unknown(operation, attributes, function, pointer);
    if (!encoder_has_failed(operation->encoder))
        check_modelled_call(operation, attributes, result);
    return result;
}

static Term is_ill_defined(Encoder *encoder, Lanes value) {
    Term any = TERM_FALSE;
    for (uint32_t i = 0; i < value.count; i++)
        any = term_or(encoder->terms, any,
                      term_or(encoder->terms, undef_settle(encoder->undef, value.items[i].poison),
                              undef_taint(encoder->undef, value.items[i].bits)));
    return any;
}

static void require_no_new_poison(const Operation *operation, Lanes result) {
    Encoder *encoder = operation->encoder;
    Term created = is_ill_defined(encoder, result);
    for (uint32_t i = 0; i < operation->count; i++)
        created =
            term_and_not(encoder->terms, created, is_ill_defined(encoder, operation->operands[i]));
    encoder_hazard(encoder, created, "undef or poison from a `nocreateundeforpoison` call");
}

static Lanes call_with_attributes(const Operation *operation, const Function *function,
                                  Lane pointer) {
    Encoder *encoder = operation->encoder;
    const Instruction *instruction = operation->instruction;
    Attributes attributes = attributes_in_force(encoder->arena, instruction, function);
    for (uint32_t i = 0; i < operation->count; i++)
        operation->operands[i] = attributes_apply(encoder, &attributes.parameters[i],
                                                  operation->types[i], operation->operands[i]);
    if (encoder->options.side == SIDE_TARGET &&
        attachment_find(&instruction->attachments, "invariant.load"))
        encoder_unsupported(encoder, "!invariant.load on a call");
    Lanes result = dispatch(operation, &attributes, function, pointer);
    if (encoder_has_failed(encoder))
        return result;
    // An intrinsic's declaration speaks of it without the flags of a call.
    if (attribute_find(pointer.bits ? &attributes.function
                                    : &instruction->call->attributes.function,
                       ATTR_NOCREATEUNDEFORPOISON))
        require_no_new_poison(operation, result);
    if (!function && pointer.bits)
        result = indirect_result(operation, pointer, result);
    result =
        metadata_apply(encoder, instruction, with_promised_result(operation, &attributes, result));
    return attributes_apply(encoder, &attributes.result, operation->type, result);
}

Lanes call_instruction(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    const Instruction *instruction = operation->instruction;
    const Function *function = called_function(instruction);
    bool is_intrinsic = function && g_str_has_prefix(function->global.address.name, "llvm.");
    bool has_address = !is_intrinsic && !call_is_assembly(instruction) && !encoder->expansion;
    Lane pointer = has_address ? called_pointer(operation) : (Lane){0};
    if (!function && pointer.bits && !encoder_has_failed(encoder))
        function = function_at(encoder, pointer);
    if (encoder_has_failed(encoder))
        return (Lanes){0};
    const char *doubt = encoder->doubt;
    if (function && !type_same_shape(instruction->subject_type, function->global.value_type)) {
        encoder->doubt = "what a call of another type than its callee's does";
        encoder_distrust(encoder, encoder->doubt);
        function = NULL;
    }
    if (function)
        check_convention(operation, function);
    if (pointer.bits)
        indirect_check_listed(operation, pointer);
    if (function && has_address &&
        library_may_annotate(encoder->world, function->global.address.name))
        encoder->doubt = arena_printf(encoder->arena, "what the optimiser knows of @%s",
                                      function->global.address.name);
    Lanes result = call_with_attributes(operation, function, pointer);
    encoder->doubt = doubt;
    return result;
}
