// alloca, load and store.
#include "semantics/memory/access.h"

#include "semantics/calls/atomics.h"
#include "semantics/calls/volatile.h"
#include "semantics/definitions/definitions.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/races.h"
#include "semantics/trace.h"
#include "semantics/values/annotations.h"

static void hazard_unless(Encoder *encoder, Term condition, Term holds, const char *cause) {
    encoder_hazard(encoder, term_and_not(encoder->terms, condition, holds), cause);
}

Lane access_check_address(Encoder *encoder, Lane pointer, uint64_t align, Term condition) {
    pointer = encoder_require_defined_if(encoder, condition, pointer,
                                         "an access through undef or poison");
    hazard_unless(encoder, condition, pointer_is_aligned(encoder, pointer, align),
                  "a misaligned access");
    return pointer;
}

Span access_check(Encoder *encoder, Lane pointer, Term length, uint64_t align, MemoryAccess kind,
                  Term condition) {
    Terms *terms = encoder->terms;
    pointer = access_check_address(encoder, pointer, align, condition);
    Span span = {pointer, length, align, aliasing_of(encoder)};
    condition = term_and_not(terms, condition, term_is_zero(terms, length));
    Term block = pointer_block(encoder->world, pointer);
    Term usable = block_is_alive(encoder, encoder->state.memory, block);
    if (kind == ACCESS_READ)
        usable = term_or(terms, usable, block_is_of_kind(encoder, block, LOCAL_STACK));
    hazard_unless(encoder, condition, pointer_is_in_bounds(encoder, pointer, length),
                  "an access out of bounds");
    hazard_unless(encoder, condition, usable, "an access to a dead object");
    if (kind == ACCESS_WRITE)
        hazard_unless(encoder, condition, block_is_writable(encoder, block),
                      "a write to constant memory");
    encoder_hazard(encoder, term_and(terms, condition, promises_forbid(encoder, pointer, kind)),
                   "an access that the function's attributes rule out");
    if (kind == ACCESS_WRITE)
        encoder_hazard(encoder, term_and(terms, condition, race_on(encoder, span)),
                       "a write that races with another thread");
    if (kind == ACCESS_WRITE && encoder->instruction && instruction_is_atomic(encoder->instruction))
        promises_screen_atomic_write(encoder, span, condition);
    definition_check_access(encoder, pointer, kind, condition);
    aliasing_log(encoder, span, condition, kind == ACCESS_WRITE);
    trace_access(encoder, span, condition, kind == ACCESS_WRITE);
    return span;
}

Term access_reads_poison(Encoder *encoder, Span span, bool is_one_lane) {
    Term block = pointer_block(encoder->world, span.pointer),
         on_stack = block_is_of_kind(encoder, block, LOCAL_STACK);
    Term is_dead = on_stack == TERM_FALSE
                       ? TERM_FALSE
                       : term_and_not(encoder->terms, on_stack,
                                      block_is_alive(encoder, encoder->state.memory, block));
    // A race spoils only one lane, so a counterexample cannot have it spoil more of the target's.
    if (is_one_lane || !encoder->world->oracle || encoder->options.side == SIDE_SOURCE)
        is_dead = term_or(encoder->terms, is_dead, race_on(encoder, span));
    Term hidden = promises_hide(encoder, span);
    if (is_one_lane || hidden == TERM_FALSE)
        return term_or(encoder->terms, is_dead, hidden);
    const char *doubt = "which of the bytes read were to be written first";
    if (encoder->options.side == SIDE_TARGET)
        encoder_suspect(encoder, hidden, doubt);
    else if (hidden == TERM_TRUE)
        encoder_distrust(encoder, doubt);
    return is_dead;
}

static bool surely_moves(const Instruction *address) {
    for (uint32_t i = 1; i < address->operand_count; i++)
        if (address->operands[i]->kind == VALUE_BITS && address->operands[i]->words[0])
            return true;
    return false;
}

static const Value *without_casts(const Value *pointer) {
    while (
        pointer->kind == VALUE_INSTRUCTION && pointer->instruction->parent &&
        (pointer->instruction->opcode == OP_BITCAST ||
         (pointer->instruction->opcode == OP_GETELEMENTPTR && !surely_moves(pointer->instruction))))
        pointer = pointer->instruction->operands[0];
    return pointer;
}

// Marks the allocas that a lifetime.start names.
static void find_marked_allocas(Encoder *encoder) {
    const BlockList *order = &encoder->schedule->cfg->order;
    encoder->starts_dead = ARENA_ARRAY(encoder->arena, bool, encoder->function->slot_count);
    for (uint32_t i = 0; i < order->count; i++) {
        for (uint32_t j = 0; j < order->items[i]->instructions.count; j++) {
            const Instruction *call = order->items[i]->instructions.items[j];
            if (!call->call || !call->operand_count || call->call->callee->kind != VALUE_GLOBAL ||
                !g_str_has_prefix(call->call->callee->name, "llvm.lifetime.start"))
                continue;
            const Value *object = without_casts(call->operands[call->operand_count - 1]);
            if (object->kind == VALUE_INSTRUCTION)
                encoder->starts_dead[object->slot] = true;
        }
    }
}

static bool has_size(Encoder *encoder, const Type *type) {
    if (!layout_has_size(encoder->layout, type))
        encoder_unsupported(encoder, "a type without a fixed size in memory");
    return !encoder_has_failed(encoder);
}

static Term allocation_size(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    uint32_t index_bits = layout_pointer(encoder->layout, 0).index_bits;
    Term count = operation->count
                     ? encoder_require_defined(encoder, operation->operands[0].items[0],
                                               "an alloca of undef or poison size")
                           .bits
                     : TERM_TRUE;
    uint32_t wide = MAX(64, term_width(terms, count));
    Term each = term_unsigned(
        terms, wide, layout_alloc_size(encoder->layout, operation->instruction->subject_type));
    count = term_zext(terms, count, wide);
    Term size = term_mul(terms, count, each);
    Term fits = term_and_not(
        terms, term_ult(terms, size, term_power_of_two(terms, wide, MIN(index_bits, wide) - 1)),
        term_mul_overflows(terms, count, each, false));
    encoder_hazard(encoder, term_not(terms, fits), "an alloca larger than any object can be");
    return term_zext(terms, term_zext(terms, size, index_bits - 1), offset_width(encoder));
}

Lanes access_alloca(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    const Instruction *instruction = operation->instruction;
    if (operation->flags & (FLAG_INALLOCA | FLAG_SWIFTERROR))
        encoder_unsupported(encoder, "an inalloca or swifterror alloca");
    if (!has_size(encoder, instruction->subject_type))
        return (Lanes){0};
    if (!encoder->starts_dead)
        find_marked_allocas(encoder);
    uint64_t align = instruction->align
                         ? instruction->align
                         : layout_preferred_align(encoder->layout, instruction->subject_type);
    Local *local = block_allocate(
        encoder, (Local){.kind = LOCAL_STACK, .size = allocation_size(operation), .align = align});
    local->can_die = encoder->starts_dead[instruction->result.slot];
    memory_edit(encoder)->locals.items[local->index].alive = term_bool(!local->can_die);
    return lanes_of_one(encoder->arena,
                        pointer_into(encoder->terms, local->block, offset_constant(encoder, 0)));
}

static bool checked_span(const Operation *operation, const Type *type, MemoryAccess kind,
                         Span *span, Term *is_memory) {
    Encoder *encoder = operation->encoder;
    if (!has_size(encoder, type))
        return false;
    uint64_t align = operation->instruction->align ? operation->instruction->align
                                                   : layout_align(encoder->layout, type);
    uint64_t size = layout_store_size(encoder->layout, type);
    Lane pointer = operation->operands[operation->count - 1].items[0];
    Term length = offset_constant(encoder, size);
    *is_memory = TERM_TRUE;
    *span = operation->flags & FLAG_VOLATILE
                ? volatile_check(encoder, pointer, length, align, kind, is_memory)
                : access_check(encoder, pointer, length, align, kind, term_bool(size));
    return !encoder_has_failed(encoder);
}

// Shared memory that never changes is as it was on entry.
static const Memory *memory_to_read(const Operation *operation, Span span) {
    Encoder *encoder = operation->encoder;
    if (!attachment_find(&operation->instruction->attachments, "invariant.load") &&
        !aliasing_is_immutable(span.aliasing))
        return encoder->state.memory;
    encoder_hazard(
        encoder,
        term_and_not(
            encoder->terms, aliasing_wrote_itself(encoder, span.pointer, TAG_NONE),
            block_is_of_kind(encoder, pointer_block(encoder->world, span.pointer), ~LOCAL_NOALIAS)),
        "an invariant load from memory that was written");
    aliasing_log_invariant(encoder, span);
    Memory *unchanged = arena_copy(encoder->arena, memory_snapshot(encoder), sizeof(Memory));
    unchanged->shared = encoder->entry_memory->shared;
    return unchanged;
}

static Lanes poisoned_as_read(Encoder *encoder, Span span, Lanes value) {
    Term hidden = access_reads_poison(encoder, span, value.count == 1);
    Lanes read = lanes_copy(encoder->arena, value);
    for (uint32_t i = 0; i < read.count; i++)
        read.items[i] = lane_poisoned_if(encoder->terms, read.items[i], hidden);
    return read;
}

Lanes access_read(Encoder *encoder, const Memory *memory, const Type *type, Span span) {
    return poisoned_as_read(encoder, span, value_load(encoder, memory, type, span));
}

Lanes access_load(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Span span;
    Term is_memory;
    if (!checked_span(operation, operation->type, ACCESS_READ, &span, &is_memory))
        return (Lanes){0};
    const Memory *memory = memory_to_read(operation, span);
    Lanes value = operation->instruction->atomic
                      ? poisoned_as_read(encoder, span, atomic_load(operation, span))
                      : access_read(encoder, memory, operation->type, span);
    if (operation->flags & FLAG_VOLATILE)
        value = volatile_load(operation, span, is_memory, operation->type, value);
    return metadata_apply(encoder, operation->instruction, value);
}

Lanes access_store(const Operation *operation) {
    Span span;
    Term is_memory;
    if (!checked_span(operation, operation->types[0], ACCESS_WRITE, &span, &is_memory))
        return (Lanes){0};
    if (operation->flags & FLAG_VOLATILE)
        volatile_store(operation, span, operation->types[0], operation->operands[0]);
    if (operation->instruction->atomic)
        atomic_store(operation, span);
    value_store(operation->encoder, operation->types[0], operation->operands[0], span, is_memory);
    return (Lanes){0};
}
