#include "semantics/calls/allocation.h"

#include "semantics/calls/call.h"
#include "semantics/calls/exceptions.h"
#include "semantics/calls/library.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/transfers.h"

#include <string.h>

// What malloc and operator new guarantee on common platforms. The source's `align` is believed up
// to this.
enum {
    GREATEST_NATURAL_ALIGNMENT = 16
};

// C aligns an allocation for any object that fits in it, which is this much on every platform.
enum {
    LEAST_NATURAL_ALIGNMENT = 8
};

static Term operand_length(const Operation *operation, uint64_t operand) {
    if (operand < operation->count && operation->types[operand]->kind == TYPE_INTEGER)
        return transfer_length(operation->encoder, operation->operands[operand].items[0]);
    encoder_unsupported(operation->encoder, "an allocation whose size is no integer");
    return offset_constant(operation->encoder, 0);
}

static Term product_of(const Operation *operation, uint64_t first, uint64_t second) {
    Terms *terms = operation->terms;
    Term a = operand_length(operation, first), b = operand_length(operation, second);
    return term_ite(terms, term_mul_overflows(terms, a, b, false), term_like(terms, a, -1),
                    term_mul(terms, a, b));
}

Term allocation_size_of(const Operation *operation, const Attribute *allocsize) {
    return allocsize->second == ATTRIBUTE_NO_SECOND
               ? operand_length(operation, allocsize->number)
               : product_of(operation, allocsize->number, allocsize->second);
}

// Whether the target's fails is an input. The source's may then fail too, and may succeed
// regardless.
static Term may_fail(Encoder *encoder, Local *local, Term too_large) {
    Terms *terms = encoder->terms;
    World *world = encoder->world;
    if (encoder->options.side == SIDE_TARGET) {
        Term input = term_variable(terms, 1, MARK_INPUT, "allocation.%u.fails", local->block);
        local->fails =
            term_or(terms, too_large, world_input(world, input, (InputHint){.kind = INPUT_RARE}));
        world->some_allocation_fails = term_or(terms, world->some_allocation_fails, local->fails);
        return local->fails;
    }
    if (local->partner && encoder->options.follows_choices && local->partner->size == local->size)
        return local->partner->fails;
    Term could = world->oracle    ? world->some_allocation_fails
                 : local->partner ? local->partner->fails
                                  : TERM_FALSE;
    could = term_or(terms, could, too_large);
    return could == TERM_FALSE
               ? could
               : term_and(terms, could, encoder_choose(encoder, CHOICE_UNSPECIFIED, 1, could));
}

static void throw_if(const Operation *operation, const Local *local, Term fails) {
    Encoder *encoder = operation->encoder;
    Terms *terms = encoder->terms;
    call_check_effects(operation, EFFECT_UNWINDS, fails);
    exception_raise(call_leaving(operation, "(failed allocation)", local->block), fails);
    memory_edit(encoder)->running = term_and_not(terms, encoder->state.memory->running, fails);
}

static const char *allocator_of(const Instruction *call) {
    const Function *function = call->call ? called_function(call) : NULL;
    return function ? library_allocator_of(function) : NULL;
}

static uint64_t promised_alignment(const Instruction *call) {
    const Attribute *promised = attribute_find(&call->call->attributes.result, ATTR_ALIGN);
    return promised ? MIN(promised->number, GREATEST_NATURAL_ALIGNMENT) : 1;
}

static bool have_like_sizes(const Instruction *a, const Instruction *b) {
    if (!a->operand_count || !b->operand_count)
        return false;
    const Value *x = a->operands[0], *y = b->operands[0];
    return x->kind != VALUE_BITS || y->kind != VALUE_BITS || x->words[0] == y->words[0];
}

// What the source promises of such an allocation is true of the platform, so of either side.
static uint64_t believed_alignment(const Function *source, const Instruction *allocation) {
    uint64_t align = 1;
    for (uint32_t i = 0; i < source->blocks.count; i++) {
        for (uint32_t j = 0; j < source->blocks.items[i]->instructions.count; j++) {
            const Instruction *call = source->blocks.items[i]->instructions.items[j];
            if (call->call && called_function(call) && have_like_sizes(call, allocation) &&
                (allocator_of(call)
                     ? !g_strcmp0(allocator_of(call), allocator_of(allocation))
                     : !g_strcmp0(call->call->callee->name, allocation->call->callee->name)))
                align = MAX(align, promised_alignment(call));
        }
    }
    return align;
}

static uint64_t alignment_of(const Operation *operation, Term size, Term requested) {
    uint64_t natural = LEAST_NATURAL_ALIGNMENT, bytes;
    while (natural > 1 && term_as_unsigned(operation->terms, size, &bytes) && natural > bytes)
        natural /= 2;
    uint64_t align = promised_alignment(operation->instruction), asked = natural;
    if (requested &&
        (!term_as_unsigned(operation->terms, requested, &asked) || !asked || asked & (asked - 1)))
        encoder_unsupported(operation->encoder,
                            "an allocation whose alignment is not a constant power of two");
    asked =
        MAX(asked, believed_alignment(operation->encoder->world->source, operation->instruction));
    if (operation->encoder->options.side == SIDE_TARGET && align > asked)
        encoder_suspect(operation->encoder, TERM_TRUE,
                        "how well the platform aligns an allocation");
    return encoder_has_failed(operation->encoder) ? 1 : MAX(align, asked);
}

static void use_allocator(const Operation *operation, Term happens) {
    Encoder *encoder = operation->encoder;
    call_check_effects(operation, EFFECT_WRITES_HIDDEN, happens);
    if (encoder->options.side == SIDE_TARGET &&
        effects_newly_ruled_out(encoder->world) & EFFECT_WRITES_INACCESSIBLE)
        encoder_suspect(encoder, happens, "whether an allocation shows in the allocator's state");
}

static Lane allocate(const Operation *operation, Term size, Term alignment, unsigned manner) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    Term largest =
        term_zext(terms, term_signed_max(terms, layout_pointer(encoder->layout, 0).index_bits),
                  offset_width(encoder));
    Term too_large = term_ult(terms, largest, size);
    size = term_and(terms, largest, term_ite(terms, too_large, largest, size));
    Local *local =
        block_allocate(encoder, (Local){.kind = LOCAL_HEAP,
                                        .size = size,
                                        .allocator = allocator_of(operation->instruction),
                                        .align = alignment_of(operation, size, alignment),
                                        .can_die = true});
    Lane pointer = pointer_into(terms, local->block, offset_constant(encoder, 0));
    Term fails = manner & ALLOCATES_SURELY ? TERM_FALSE : may_fail(encoder, local, too_large);
    use_allocator(operation, TERM_TRUE);
    if (manner & ALLOCATES_ZEROED)
        memory_fill(encoder, (Span){pointer, size, 1, NULL}, lane_of_bits(term_zero(terms, 8)),
                    TERM_TRUE);
    if (manner & ALLOCATES_OR_THROWS) {
        throw_if(operation, local, fails);
        return pointer;
    }
    memory_edit(encoder)->locals.items[local->index].alive = term_not(terms, fails);
    return lane_ite(terms, fails, pointer_into(terms, NULL_BLOCK, pointer.bits), pointer);
}

Lanes allocation_new(const Operation *operation) {
    unsigned manner = operation->variant;
    Term size = manner & ALLOCATES_ZEROED
                    ? product_of(operation, 0, 1)
                    : operand_length(operation, manner & ALLOCATES_ALIGNED ? 1 : 0);
    Term alignment = manner & ALLOCATES_ALIGNED ? operand_length(operation, 0) : NO_TERM;
    return lanes_of_one(operation->encoder->arena, allocate(operation, size, alignment, manner));
}

// Of a block that the function did not allocate, that is an input.
static Term is_of_other_family(Encoder *encoder, Term block, const char *allocator) {
    Terms *terms = encoder->terms;
    if (!allocator)
        return TERM_FALSE;
    Term is_other = world_input(
        encoder->world, term_apply(terms, 1, MARK_INPUT, block, "allocation.not_by.%s", allocator),
        (InputHint){.kind = INPUT_RARE});
    const BlockCases *cases = block_cases(encoder->world, block);
    for (uint32_t i = 0; i < cases->listed.count; i++) {
        const Local *local = block_local(encoder, cases->listed.items[i]);
        if (local && local->allocator)
            is_other = term_ite(terms, term_eq(terms, block, block_constant(terms, local->block)),
                                term_bool(strcmp(local->allocator, allocator) != 0), is_other);
    }
    return is_other;
}

// Gives the pointer, and in `*is_object` whether it is not null.
static Lane checked_for_freeing(const Operation *operation, uint32_t operand, Term *is_object) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    Lane pointer = encoder_require_defined(encoder, operation->operands[operand].items[0],
                                           "freeing undef or poison");
    Term block = pointer_block(encoder->world, pointer);
    *is_object = term_not(terms, pointer_is_null(encoder, pointer));
    Term is_allocation = term_and(
        terms, term_and_not(terms, term_is_zero(terms, pointer.bits), term_is_zero(terms, block)),
        term_and(terms, block_is_on_heap(encoder, block),
                 block_is_alive(encoder, encoder->state.memory, block)));
    encoder_hazard(encoder, term_and_not(terms, *is_object, is_allocation),
                   "freeing what is no live allocation");
    encoder_hazard(
        encoder,
        term_and(terms, *is_object,
                 is_of_other_family(encoder, block, allocator_of(operation->instruction))),
        "freeing what another family of functions allocated");
    call_check_uses(operation, operand, pointer, USE_FREES, *is_object);
    use_allocator(operation, *is_object);
    return pointer;
}

static void release(Encoder *encoder, Lane pointer, Term condition) {
    Terms *terms = encoder->terms;
    Term block = pointer_block(encoder->world, pointer);
    Term forbidden = term_or(terms, promises_forbid_freeing(encoder, pointer),
                             promises_forbid(encoder, pointer, ACCESS_WRITE));
    if (!(effects_allowed_within(encoder->function) & EFFECT_FREES))
        forbidden =
            term_or(terms, forbidden,
                    term_not(terms, block_is_of_kind(encoder, block, LOCAL_HEAP | LOCAL_FOREIGN)));
    encoder_hazard(encoder, term_and(terms, condition, forbidden),
                   "freeing what the function's attributes say it does not");
    const BlockCases *cases = block_cases(encoder->world, block);
    Memory *memory = memory_edit(encoder);
    if (cases->shared && !block_is_unusable(encoder, cases->shared))
        memory->shared = history_append(encoder, memory->shared,
                                        (History){.kind = HISTORY_FREE,
                                                  .condition = condition,
                                                  .span = {pointer, pointer.bits, 1, NULL}});
    for (uint32_t i = 0; i < cases->listed.count; i++) {
        const Local *local = block_local(encoder, cases->listed.items[i]);
        if (!local || !memory_local(memory, local).history)
            continue;
        Term *alive = &memory->locals.items[local->index].alive;
        *alive = term_and_not(
            terms, *alive,
            term_and(terms, condition, term_eq(terms, block, block_constant(terms, local->block))));
    }
}

static Lanes free_operand(const Operation *operation, uint32_t operand) {
    Term is_object;
    Lane pointer = checked_for_freeing(operation, operand, &is_object);
    release(operation->encoder, pointer, is_object);
    return (Lanes){0};
}

Lanes allocation_free(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Term is_object;
    Lane pointer = checked_for_freeing(operation, 0, &is_object);
    if (operation->count > 1)
        encoder_hazard(
            encoder,
            term_and(operation->terms, is_object,
                     term_ne(operation->terms, operand_length(operation, 1),
                             block_size(encoder, pointer_block(encoder->world, pointer)))),
            "deleting an object under another size than its own");
    release(encoder, pointer, is_object);
    return (Lanes){0};
}

// The old block stays if there is no new one, unless the size is zero.
static Lanes resize(const Operation *operation, uint32_t operand, Term size, Term alignment) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    Term is_object;
    Lane old = checked_for_freeing(operation, operand, &is_object),
         fresh = allocate(operation, size, alignment, 0);
    Term old_size = block_size(encoder, pointer_block(encoder->world, old));
    Term succeeds = term_not(terms, term_is_zero(terms, pointer_block(encoder->world, fresh)));
    memory_copy(encoder, (Span){fresh, old_size, 1, NULL}, old, is_object);
    release(encoder, old,
            term_and(terms, is_object, term_or(terms, succeeds, term_is_zero(terms, size))));
    return lanes_of_one(encoder->arena, fresh);
}

Lanes allocation_resize(const Operation *operation) {
    return resize(operation, 0, operand_length(operation, 1), NO_TERM);
}

// The number of operands if none has it.
static uint32_t operand_with(const Operation *operation, const Attributes *attributes,
                             AttributeKind kind, TypeKind type) {
    uint32_t operand = 0;
    while (operand < operation->count && !(attribute_find(&attributes->parameters[operand], kind) &&
                                           operation->types[operand]->kind == type))
        operand++;
    return operand;
}

bool allocation_by_attributes(const Operation *operation, const Attributes *attributes,
                              Lanes *result) {
    const Attribute *kind = attribute_find(&attributes->function, ATTR_ALLOCKIND),
                    *allocsize = attribute_find(&attributes->function, ATTR_ALLOCSIZE);
    if (!kind || !kind->text)
        return false;
    uint32_t pointer = operand_with(operation, attributes, ATTR_ALLOCPTR, TYPE_POINTER);
    uint32_t alignment = operand_with(operation, attributes, ATTR_ALLOCALIGN, TYPE_INTEGER);
    bool resizes = strstr(kind->text, "realloc"), is_zeroed = strstr(kind->text, "zeroed");
    if (strstr(kind->text, "free") && pointer < operation->count &&
        operation->type->kind == TYPE_VOID) {
        *result = free_operand(operation, pointer);
        return true;
    }
    Term requested =
        alignment < operation->count ? operation->operands[alignment].items->bits : NO_TERM;
    if (!allocsize || operation->type->kind != TYPE_POINTER ||
        (requested && !term_is_constant(operation->terms, requested)) ||
        (resizes ? pointer == operation->count || is_zeroed
                 : !is_zeroed && !strstr(kind->text, "uninitialized")))
        return false;
    Term size = allocation_size_of(operation, allocsize);
    *result =
        resizes
            ? resize(operation, pointer, size, requested)
            : lanes_of_one(operation->encoder->arena,
                           allocate(operation, size, requested, is_zeroed ? ALLOCATES_ZEROED : 0));
    return true;
}
