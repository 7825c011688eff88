#include "semantics/memory/transfers.h"

#include "semantics/calls/call.h"
#include "semantics/calls/volatile.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/escape.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/read.h"
#include "semantics/values/selection.h"

enum {
    OPERANDS_WITH_ALIGNMENT = 5
};

void memory_copy(Encoder *encoder, Span to, Lane from, Term condition) {
    History copy = {.kind = HISTORY_COPY,
                    .condition = condition,
                    .span = to,
                    .from = from,
                    .snapshot = memory_snapshot(encoder)};
    memory_record(encoder, copy);
    escape_note_copy(encoder, &copy);
}

void memory_fill(Encoder *encoder, Span to, Lane byte, Term condition) {
    byte.provenance = provenance_of_integer(encoder->terms);
    encoder->shared_memory_has_undef |=
        lane_has_readings(encoder->terms, byte) &&
        block_cases(encoder->world, pointer_block(encoder->world, to.pointer))->shared;
    memory_record(encoder, (History){.kind = HISTORY_FILL,
                                     .condition = condition,
                                     .span = to,
                                     .value = undef_read_alone(encoder->undef, byte)});
}

Term transfer_length(Encoder *encoder, Lane length) {
    Terms *terms = encoder->terms;
    Term bits = encoder_require_defined(encoder, length, "a length that is undef or poison").bits;
    Term narrow = term_zext(terms, bits, offset_width(encoder));
    Term fits = term_eq(terms, term_zext(terms, narrow, term_width(terms, bits)), bits);
    return term_ite(terms, fits, narrow, term_like(terms, narrow, -1));
}

static uint64_t promised_alignment(const Operation *operation, uint32_t operand) {
    const Attribute *align =
        attribute_find(&operation->instruction->call->attributes.parameters[operand], ATTR_ALIGN);
    // An old form, which `opt` still reads, has one alignment for both pointers as an operand.
    uint64_t common = 0;
    if (operation->count == OPERANDS_WITH_ALIGNMENT &&
        (!term_as_unsigned(operation->terms, operation->operands[3].items->bits, &common) ||
         common & (common - 1)))
        encoder_unsupported(operation->encoder, "an alignment that is no constant power of two");
    return MAX(align ? align->number : 1, common);
}

static bool is_volatile(const Operation *operation) {
    return operation->count > 3 && !(operation->variant & TRANSFER_BY_ELEMENTS) &&
           operation->operands[operation->count - 1].items->bits != TERM_FALSE;
}

static Term checked_length(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    Term length = transfer_length(encoder, operation->operands[2].items[0]);
    if (operation->variant & TRANSFER_BY_ELEMENTS) {
        Term element = transfer_length(encoder, operation->operands[3].items[0]);
        Term rest = term_and(terms, length, term_sub(terms, element, term_like(terms, element, 1)));
        encoder_hazard(encoder, term_not(terms, term_is_zero(terms, rest)),
                       "a length that is no multiple of the element's size");
    }
    return length;
}

static Span checked_operand(const Operation *operation, uint32_t operand, Term length,
                            MemoryAccess kind, Term *is_memory) {
    Encoder *encoder = operation->encoder;
    Lane pointer = operation->operands[operand].items[0];
    uint64_t align = promised_alignment(operation, operand);
    Term happens = term_not(encoder->terms, term_is_zero(encoder->terms, length));
    *is_memory = TERM_TRUE;
    Span span = is_volatile(operation)
                    ? volatile_check(encoder, pointer, length, align, kind, is_memory)
                    : access_check(encoder, pointer, length, align, kind, happens);
    call_check_uses(operation, operand, span.pointer, kind, happens);
    return span;
}

static Lanes destination(const Operation *operation) {
    if (operation->type->kind == TYPE_VOID)
        return (Lanes){0};
    call_check_uses(operation, 0, operation->operands[0].items[0], USE_RETURNS, TERM_TRUE);
    return operation->operands[0];
}

Lanes transfer_copy(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    Term length = checked_length(operation), reads_memory, writes_memory;
    Span from = checked_operand(operation, 1, length, ACCESS_READ, &reads_memory);
    Term hidden = access_reads_poison(encoder, from, false);
    Span to = checked_operand(operation, 0, length, ACCESS_WRITE, &writes_memory);
    Term same_block = term_eq(terms, pointer_block(encoder->world, to.pointer),
                              pointer_block(encoder->world, from.pointer));
    const AttributeSet *promised = operation->instruction->call->attributes.parameters;
    bool may_overlap = operation->variant & TRANSFER_MAY_OVERLAP &&
                       !attribute_find(&promised[0], ATTR_NOALIAS) &&
                       !attribute_find(&promised[1], ATTR_NOALIAS);
    if (!may_overlap && same_block != TERM_FALSE) {
        Term distance = term_sub(terms, to.pointer.bits, from.pointer.bits);
        Term clashes = term_and_not(terms, spans_overlap(terms, distance, length, length),
                                    term_is_zero(terms, distance));
        encoder_hazard(encoder, term_and(terms, same_block, clashes),
                       "a memcpy between overlapping ranges");
    }
    const CallSite *event = is_volatile(operation) ? volatile_copy(operation, to, from) : NULL;
    memory_copy(encoder, to, from.pointer, writes_memory);
    memory_fill(encoder, to, (Lane){term_zero(terms, 8), TERM_TRUE, NO_TERM},
                term_and(terms, hidden, writes_memory));
    if (event)
        volatile_copy_arrives(event, to, reads_memory, writes_memory);
    return destination(operation);
}

Lanes transfer_fill(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Term length = checked_length(operation), is_memory;
    Lane byte = operation->operands[1].items[0];
    byte.bits = term_zext(encoder->terms, byte.bits, 8);
    Span to = checked_operand(operation, 0, length, ACCESS_WRITE, &is_memory);
    if (is_volatile(operation))
        volatile_store(operation, to, operation->types[1], operation->operands[1]);
    memory_fill(encoder, to, byte, is_memory);
    return destination(operation);
}

Lanes transfer_lifetime(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    Lane pointer = operation->operands[operation->count - 1].items[0];
    if (pointer.poison == TERM_TRUE || undef_is_anything(encoder->undef, pointer.bits) == TERM_TRUE)
        return (Lanes){0};
    Term block = pointer_block(encoder->world, pointer);
    // Until LLVM 22 a marker could be on any pointer, and then filled its object with poison.
    if (block_is_of_kind(encoder, block, LOCAL_STACK) == TERM_FALSE ||
        term_is_zero(terms, pointer.bits) == TERM_FALSE) {
        pointer = undef_settle_lane(encoder->undef, pointer);
        Span object = {{offset_constant(encoder, 0), TERM_FALSE, pointer.provenance},
                       block_size(encoder, pointer_block(encoder->world, pointer)),
                       1,
                       NULL};
        memory_fill(encoder, object, (Lane){term_zero(terms, 8), TERM_TRUE, NO_TERM},
                    term_not(terms, pointer.poison));
        return (Lanes){0};
    }
    if (block_is_of_kind(encoder, block, LOCAL_STACK) != TERM_TRUE ||
        term_is_zero(terms, pointer.bits) != TERM_TRUE || !term_is_constant(terms, block) ||
        pointer.poison != TERM_FALSE) {
        encoder_unsupported(encoder, "a lifetime marker on something other than one whole alloca");
        return (Lanes){0};
    }
    Local *local = block_local(encoder, (uint32_t)term_words(terms, block)[0]);
    LocalState *state = &memory_edit(encoder)->locals.items[local->index];
    local->can_die = true;
    state->alive = term_bool(operation->variant);
    if (operation->variant)
        state->history = history_append(encoder, NULL, (History){.kind = HISTORY_START});
    return (Lanes){0};
}

// Before LLVM 22 the alignment is the operand after the pointer, and from then on its attribute.
typedef struct {
    const Operation *operation;
    const Type *element;
    uint32_t pointer_operand;
    Lanes mask;
    uint64_t align, size;
} Masked;

static bool masked_of(const Operation *operation, const Type *vector, uint32_t pointer_operand,
                      uint32_t mask_operand, Masked *masked) {
    Encoder *encoder = operation->encoder;
    *masked = (Masked){operation,
                       type_scalar(vector),
                       pointer_operand,
                       operation->operands[mask_operand],
                       promised_alignment(operation, pointer_operand),
                       0};
    uint32_t pointers = operation->operands[pointer_operand].count;
    bool is_known =
        mask_operand == pointer_operand + 1 ||
        term_as_unsigned(encoder->terms, operation->operands[pointer_operand + 1].items->bits,
                         &masked->align);
    if (!is_known || vector->kind != TYPE_VECTOR || masked->mask.count != vector->count ||
        masked->element->bits % 8 || type_scalar(operation->types[mask_operand])->bits != 1 ||
        type_scalar(operation->types[pointer_operand])->kind != TYPE_POINTER ||
        (pointers != 1 && pointers != vector->count) || masked->align & (masked->align - 1)) {
        encoder_unsupported(encoder, "a masked access of this form");
        return false;
    }
    masked->align = masked->align ? masked->align : layout_align(encoder->layout, masked->element);
    masked->size = layout_store_size(encoder->layout, masked->element);
    return true;
}

// An undef lane of the mask may go either way.
static Span masked_span(const Masked *masked, uint32_t lane, MemoryAccess kind, Term *active) {
    Encoder *encoder = masked->operation->encoder;
    Terms *terms = encoder->terms;
    Lanes pointers = masked->operation->operands[masked->pointer_operand];
    Lane flag = masked->mask.items[lane];
    encoder_hazard(encoder, flag.poison, "a masked access under a poison mask");
    *active = selection_fix_readings(encoder, lanes_of_one(encoder->arena, flag)).items->bits;
    bool is_contiguous = masked->operation->types[masked->pointer_operand]->kind != TYPE_VECTOR;
    uint64_t offset = is_contiguous ? lane * masked->size : 0, both = masked->align | offset;
    Lane pointer = pointer_moved(terms, pointers.items[is_contiguous ? 0 : lane], (int64_t)offset);
    Span span = access_check(encoder, pointer, offset_constant(encoder, masked->size), both & -both,
                             kind, *active);
    call_check_uses(masked->operation, masked->pointer_operand, span.pointer, kind, *active);
    return span;
}

Lanes transfer_masked_load(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Masked masked;
    if (!masked_of(operation, operation->type, 0, operation->count - 2, &masked))
        return (Lanes){0};
    Lanes result = lanes_new(encoder->arena, masked.mask.count);
    Use use = {{0}};
    Lanes otherwise = use_read(encoder->undef, &use, operation->operands[operation->count - 1]);
    for (uint32_t i = 0; i < result.count; i++) {
        Term active;
        Span span = masked_span(&masked, i, ACCESS_READ, &active);
        Lane loaded = use_read(encoder->undef, &use,
                               value_load(encoder, encoder->state.memory, masked.element, span))
                          .items[0];
        loaded = lane_poisoned_if(encoder->terms, loaded, access_reads_poison(encoder, span, true));
        result.items[i] = lane_ite(encoder->terms, active, loaded, otherwise.items[i]);
    }
    use_clear(&use);
    return result;
}

Lanes transfer_masked_store(const Operation *operation) {
    Masked masked;
    if (!masked_of(operation, operation->types[0], 1, operation->count - 1, &masked))
        return (Lanes){0};
    for (uint32_t i = 0; i < masked.mask.count; i++) {
        Term active;
        Span span = masked_span(&masked, i, ACCESS_WRITE, &active);
        value_store(operation->encoder, masked.element,
                    (Lanes){&operation->operands[0].items[i], 1}, span, active);
    }
    return (Lanes){0};
}
