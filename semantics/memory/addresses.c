#include "semantics/memory/addresses.h"

#include "semantics/calls/effects.h"
#include "semantics/memory/blocks.h"
#include "semantics/memory/escape.h"
#include "semantics/memory/globals.h"
#include "semantics/memory/placement.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/spaces.h"
#include "semantics/values/integers.h"

// The linker may replace a weak alias. A chain of aliases might be a cycle.
static bool is_final_alias(const Global *alias) {
    const Value *aliasee = alias->initializer;
    while (aliasee->kind == VALUE_EXPRESSION && (aliasee->instruction->opcode == OP_BITCAST ||
                                                 aliasee->instruction->opcode == OP_GETELEMENTPTR))
        aliasee = aliasee->instruction->operands[0];
    return alias->linkage != LINKAGE_WEAK && alias->linkage != LINKAGE_LINKONCE &&
           aliasee->kind == VALUE_GLOBAL && aliasee->global->kind != GLOBAL_ALIAS;
}

Lane address_of_global(Encoder *encoder, const Global *global) {
    uint32_t block = global_block(encoder->world, global);
    if (global->kind == GLOBAL_ALIAS && !global->unknown && is_final_alias(global))
        return encoder_value(encoder, global->initializer).items[0];
    if (!block || global->unknown || global->kind > GLOBAL_FUNCTION)
        encoder_unsupported(encoder, "the address of @%s", global->address.name);
    else if (global_is_redefined(encoder->world, block))
        encoder_unsupported(encoder, "@%s, which the two sides define differently",
                            global->address.name);
    Lane address = pointer_into(encoder->terms, block, offset_constant(encoder, 0));
    if (global->linkage != LINKAGE_EXTERN_WEAK)
        return address;
    Term is_absent = world_input(encoder->world,
                                 term_variable(encoder->terms, 1, MARK_INPUT, "absent.%u", block),
                                 (InputHint){.kind = INPUT_RARE});
    return lane_ite(encoder->terms, is_absent, space_null(encoder, global->address.type), address);
}

// One lane of a getelementptr, as its indices are added (LangRef, "'getelementptr' Instruction").
typedef struct {
    const Operation *operation;
    uint32_t index_bits;
    Lane pointer;
    Term total;        // of the offsets so far
    Term moves;        // some index is not zero
    Term leaves_block; // some step is out of bounds
    Term wraps;
} Walk;

static void require(Walk *walk, uint32_t flags, Term violated) {
    if (walk->operation->flags & flags)
        walk->wraps = term_or(walk->operation->terms, walk->wraps, violated);
}

static Term scaled_index(Walk *walk, Term index, uint64_t scale) {
    Terms *terms = walk->operation->terms;
    uint32_t width = term_width(terms, index);
    Term narrow = term_sext(terms, index, walk->index_bits),
         factor = term_unsigned(terms, walk->index_bits, scale);
    if (width > walk->index_bits) {
        require(walk, FLAG_INBOUNDS | FLAG_NUSW,
                term_ne(terms, term_sext(terms, narrow, width), index));
        require(walk, FLAG_NUW, term_ne(terms, term_zext(terms, narrow, width), index));
    }
    require(walk, FLAG_INBOUNDS | FLAG_NUSW, term_mul_overflows(terms, narrow, factor, true));
    require(walk, FLAG_NUW, term_mul_overflows(terms, narrow, factor, false));
    return term_mul(terms, narrow, factor);
}

// A step that stays within a block cannot wrap, so under `inbounds` no address is needed.
static void require_no_wrapped_address(Walk *walk, Term step) {
    Encoder *encoder = walk->operation->encoder;
    Terms *terms = encoder->terms;
    if (walk->operation->flags & FLAG_INBOUNDS) {
        require(walk, FLAG_NUW, term_sign(terms, step));
        return;
    }
    if (!(walk->operation->flags & (FLAG_NUSW | FLAG_NUW)))
        return;
    Term address =
        term_zext(terms, space_address(encoder, type_scalar(walk->operation->type), walk->pointer),
                  walk->index_bits);
    Term carries = term_add_overflows(terms, address, step, false);
    require(walk, FLAG_NUSW, term_xor(terms, carries, term_sign(terms, step)));
    require(walk, FLAG_NUW, carries);
    require(walk, FLAG_NUSW, term_add_overflows(terms, walk->total, step, true));
    require(walk, FLAG_NUW, term_add_overflows(terms, walk->total, step, false));
}

static Term is_out_of_bounds(Encoder *encoder, Lane pointer) {
    return term_ult(encoder->terms, block_size(encoder, pointer_block(encoder->world, pointer)),
                    pointer.bits);
}

static void take_step(Walk *walk, Term step) {
    Encoder *encoder = walk->operation->encoder;
    Terms *terms = encoder->terms;
    uint32_t width = offset_width(encoder);
    if (term_is_zero(terms, step) == TERM_TRUE)
        return;
    require_no_wrapped_address(walk, step);
    walk->total = term_add(terms, walk->total, step);
    const Type *type = type_scalar(walk->operation->type);
    if (width == walk->index_bits || type->address_space ||
        walk->operation->flags & (FLAG_INBOUNDS | FLAG_NUSW)) {
        step = term_sext(terms, step, width);
    } else {
        // The bits above the index stay as they are.
        Term low = term_zext(terms, pointer_address(encoder, walk->pointer), walk->index_bits);
        step = term_sub(terms, term_zext(terms, term_add(terms, low, step), width),
                        term_zext(terms, low, width));
    }
    walk->pointer.bits = term_add(terms, walk->pointer.bits, step);
    if (!(walk->operation->flags & FLAG_INBOUNDS))
        walk->pointer.bits = space_wrap(encoder, type, walk->pointer.bits);
    if (walk->operation->flags & FLAG_INBOUNDS)
        walk->leaves_block =
            term_or(terms, walk->leaves_block, is_out_of_bounds(encoder, walk->pointer));
}

static Lane element_lane(const Operation *operation, const Lanes *in, uint32_t lane) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    const DataLayout *layout = encoder->layout;
    uint32_t index_bits =
        layout_pointer(layout, type_scalar(operation->type)->address_space).index_bits;
    Walk walk = {operation,
                 index_bits,
                 in[0].items[in[0].count == 1 ? 0 : lane],
                 term_zero(terms, index_bits),
                 TERM_FALSE,
                 TERM_FALSE,
                 TERM_FALSE};
    if (operation->flags & FLAG_INBOUNDS)
        walk.leaves_block = is_out_of_bounds(encoder, walk.pointer);
    const Type *type = operation->instruction->subject_type;
    for (uint32_t i = 1; i < operation->count; i++) {
        Lane index = in[i].items[in[i].count == 1 ? 0 : lane];
        uint64_t field = 0;
        walk.pointer = lane_poisoned_if(terms, walk.pointer, index.poison);
        Term step;
        if (i > 1 && type->kind == TYPE_STRUCT) {
            value_as_field_index(operation->instruction->operands[i], &field);
            step = term_unsigned(terms, index_bits, layout_member_offset(layout, type, field));
            type = type->fields[field];
        } else {
            type = i > 1 ? type->element : type;
            step = scaled_index(&walk, index.bits, layout_alloc_size(layout, type));
        }
        walk.moves = term_or(terms, walk.moves, term_not(terms, term_is_zero(terms, index.bits)));
        take_step(&walk, step);
    }
    return lane_poisoned_if(
        terms, walk.pointer,
        term_or(terms, walk.wraps, term_and(terms, walk.moves, walk.leaves_block)));
}

Lanes address_of_element(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    if (operation->count > 1 &&
        !layout_has_size(encoder->layout, operation->instruction->subject_type)) {
        encoder_unsupported(encoder, "a type without a fixed size in memory");
        return (Lanes){0};
    }
    const Lanes *in = operation_read(operation);
    Lanes result = lanes_new(encoder->arena, lane_count(operation->type));
    for (uint32_t i = 0; i < result.count; i++)
        result.items[i] = element_lane(operation, in, i);
    return result;
}

static bool is_plain_null(Encoder *encoder, Lane pointer) {
    return term_is_zero(encoder->terms, pointer_block(encoder->world, pointer)) == TERM_TRUE &&
           term_is_zero(encoder->terms, pointer.bits) == TERM_TRUE;
}

Lane address_comparison(const Operation *operation, const Lane *in) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    const Type *type = type_scalar(operation->types[0]);
    Predicate predicate = operation->instruction->predicate;
    bool is_equality = predicate == ICMP_EQ || predicate == ICMP_NE;
    bool same_block = pointer_block(encoder->world, in[0]) == pointer_block(encoder->world, in[1]);
    for (uint32_t i = 0; i < 2; i++)
        space_compare_upper_bits(encoder, type, in[i]);
    for (uint32_t i = 0; i < 2 && !same_block; i++)
        promises_screen_address(encoder, in[i],
                                is_plain_null(encoder, in[1 - i]) ? CAPTURE_ADDRESS_IS_NULL
                                                                  : CAPTURE_ADDRESS);
    if (is_equality && !(operation->flags & FLAG_SAMESIGN)) {
        Term same = space_same_address(encoder, type, in[0], in[1]);
        return lane_of_bits(predicate == ICMP_EQ ? same : term_not(terms, same));
    }
    Term (*address_of)(Encoder *, const Type *, Lane) = same_block ? space_address : space_observe;
    Lane addresses[] = {lane_of_bits(address_of(encoder, type, in[0])),
                        lane_of_bits(address_of(encoder, type, in[1]))};
    Lane result = integer_comparison(operation, addresses);
    // A block does not wrap, so within one the offsets are in the order of the addresses.
    if (same_block && predicate < ICMP_SGT) {
        Term outside =
            term_or(terms, is_out_of_bounds(encoder, in[0]), is_out_of_bounds(encoder, in[1]));
        result.bits = term_ite(terms, outside, result.bits,
                               integer_compare(terms, predicate, in[0].bits, in[1].bits));
    }
    return result;
}

Lane address_as_integer(const Operation *operation, const Lane *in) {
    Encoder *encoder = operation->encoder;
    uint32_t width = type_scalar(operation->type)->bits;
    const Type *type = type_scalar(operation->types[0]);
    if (layout_pointer(encoder->layout, type->address_space).non_integral)
        encoder_unsupported(encoder, "the address of a non-integral pointer");
    promises_screen_address(encoder, in[0], CAPTURE_ADDRESS);
    if (promises_forbid_capture(encoder, in[0], CAPTURE_ALL, false) == TERM_TRUE)
        encoder_distrust(encoder, "whether `ptrtoint` captures a pointer");
    bool exposes = operation->variant == OP_PTRTOINT;
    if (exposes) {
        escape_as_number(encoder, in[0]);
        escape_note_lent(encoder, in[0]);
    }
    Term address = term_zext(operation->terms, space_observe(encoder, type, in[0]), width);
    return (Lane){address, TERM_FALSE,
                  exposes && width == layout_pointer(encoder->layout, type->address_space).bits
                      ? in[0].provenance
                      : NO_TERM};
}

Lane address_masked(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Encoder *encoder = operation->encoder;
    const Type *type = type_scalar(operation->type);
    Term address = space_address(encoder, type, in[0]);
    Term cleared = term_and(
        terms, address, term_zext(terms, term_not(terms, in[1].bits), term_width(terms, address)));
    Term offset = term_sub(terms, in[0].bits, term_zext(terms, cleared, offset_width(encoder)));
    return (Lane){space_wrap(encoder, type, offset), TERM_FALSE, in[0].provenance};
}

// Any bound on the right side of the true size is a legal answer.
// The reference says that such a call returns at least so many bytes, and passes take it for all.
static bool calls_with_allocsize(const Function *function) {
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++) {
            const Instruction *call = function->blocks.items[i]->instructions.items[j];
            const Function *callee = call->call ? called_function(call) : NULL;
            if ((call->call && attribute_find(&call->call->attributes.function, ATTR_ALLOCSIZE)) ||
                (callee && attribute_find(&callee->attributes.function, ATTR_ALLOCSIZE)))
                return true;
        }
    }
    return false;
}

Lanes address_object_size(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    if (calls_with_allocsize(encoder->function))
        encoder_distrust(encoder, "whether `allocsize` gives the whole size of an object");
    Terms *terms = operation->terms;
    Lane pointer = undef_settle_lane(encoder->undef, operation->operands[0].items[0]);
    Term wants_least = operation->operands[1].items->bits;
    uint32_t width = operation->type->bits, wide = MAX(width, offset_width(encoder));
    Term size = block_size(encoder, pointer_block(encoder->world, pointer));
    Term left = term_ite(terms, is_out_of_bounds(encoder, pointer), term_like(terms, size, 0),
                         term_sub(terms, size, pointer.bits));
    Term answer =
        encoder_choose(encoder, CHOICE_UNSPECIFIED, width, term_concat(terms, wants_least, left));
    Term offered = term_zext(terms, answer, wide), exact = term_zext(terms, left, wide);
    Term is_legal = term_ite(terms, wants_least, term_ule(terms, offered, exact),
                             term_ule(terms, exact, offered));
    if (operation->count > 2)
        is_legal = term_and_not(terms, is_legal,
                                term_and(terms, operation->operands[2].items->bits,
                                         space_is_null(encoder, operation->types[0], pointer)));
    Term unknown = term_sext(terms, term_not(terms, wants_least), width);
    return lanes_of_one(
        encoder->arena,
        lane_of_bits(term_ite(terms, term_or(terms, is_legal, pointer.poison), answer, unknown)));
}
