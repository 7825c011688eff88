#include "semantics/memory/spaces.h"

#include "semantics/memory/placement.h"
#include "semantics/memory/read.h"
#include "semantics/release.h"

// The addresses of one byte in two spaces agree in this many low bits, so that alignment holds in
// both.
enum {
    ALIGNED_BITS = 16
};

bool space_has_semantics(const World *world, uint32_t space) {
    PointerLayout own = layout_pointer(&world->source->module->layout, space),
                  other = layout_pointer(&world->target->module->layout, space),
                  plain = layout_pointer(&world->source->module->layout, 0);
    return !space ||
           (own.bits == other.bits && own.index_bits == other.index_bits &&
            own.bits == own.index_bits && own.bits <= plain.index_bits && own.bits % 8 == 0);
}

static uint32_t width_of(const Encoder *encoder, const Type *type) {
    return layout_pointer(encoder->layout, type->address_space).bits;
}

static bool is_narrow(const Encoder *encoder, const Type *type) {
    return width_of(encoder, type) < offset_width(encoder);
}

static Term input(Encoder *encoder, const Type *type, uint32_t width, InputKind kind,
                  const char *what) {
    return world_input(
        encoder->world,
        term_variable(encoder->terms, width, MARK_INPUT, "space.%u.%s", type->address_space, what),
        (InputHint){.kind = kind});
}

// Where the block starts in the space. One that fits does not wrap round it.
static Term base_in(Encoder *encoder, const Type *type, Term block) {
    Terms *terms = encoder->terms;
    uint32_t width = width_of(encoder, type), aligned = MIN(ALIGNED_BITS, width - 1);
    Term shift = term_concat(terms, input(encoder, type, width - aligned, INPUT_RARE, "shift"),
                             term_zero(terms, aligned));
    Term base = term_add(terms, term_zext(terms, block_base(encoder, block), width), shift),
         size = block_size(encoder, block);
    world_add_fact(
        encoder->world,
        term_not(terms,
                 term_and(terms,
                          term_ult(terms, size,
                                   term_power_of_two(terms, offset_width(encoder), width - 1)),
                          term_add_overflows(terms, base, term_zext(terms, size, width), false))));
    return base;
}

Term space_address(Encoder *encoder, const Type *type, Lane pointer) {
    if (!type->address_space)
        return pointer_address(encoder, pointer);
    return term_add(encoder->terms, base_in(encoder, type, pointer_block(encoder->world, pointer)),
                    term_zext(encoder->terms, pointer.bits, width_of(encoder, type)));
}

Term space_is_null(Encoder *encoder, const Type *type, Lane pointer) {
    return type->address_space ? term_is_zero(encoder->terms, space_address(encoder, type, pointer))
                               : pointer_is_null(encoder, pointer);
}

// Passes still compare them, so a counterexample must have none.
void space_compare_upper_bits(Encoder *encoder, const Type *type, Lane pointer) {
    static const char DOUBT[] = "whether the bits of a pointer above its index are compared";
    Terms *terms = encoder->terms;
    PointerLayout layout = layout_pointer(encoder->layout, type->address_space);
    if (layout.index_bits == layout.bits ||
        !release_has(&encoder->world->options, RULE_ONLY_ADDRESSES_ARE_COMPARED))
        return;
    encoder_assume(encoder, "pointers are compared in all their bits");
    Lane settled = undef_settle_lane(encoder->undef, pointer);
    Term has_none = term_or(
        terms, settled.poison,
        term_is_zero(terms, term_extract(terms, space_address(encoder, type, settled),
                                         layout.index_bits, layout.bits - layout.index_bits)));
    if (!encoder->world->oracle)
        world_prefer(encoder->world, has_none);
    else if (encoder->options.side == SIDE_SOURCE)
        encoder_hazard(encoder, term_not(terms, has_none), DOUBT);
    else
        encoder_suspect(encoder, term_not(terms, has_none), DOUBT);
}

Term space_wrap(Encoder *encoder, const Type *type, Term offset) {
    return term_sext(encoder->terms, term_zext(encoder->terms, offset, width_of(encoder, type)),
                     offset_width(encoder));
}

static Lane pointer_at(Encoder *encoder, const Type *type, Lane pointer, Term address) {
    Term base = base_in(encoder, type, pointer_block(encoder->world, pointer));
    pointer.bits =
        term_sext(encoder->terms, term_sub(encoder->terms, address, base), offset_width(encoder));
    return pointer;
}

// Outside space 0, an object may lie at null.
Lane space_null(Encoder *encoder, const Type *type) {
    Terms *terms = encoder->terms;
    Lane null = pointer_into(terms, NULL_BLOCK, offset_constant(encoder, 0));
    if (!type->address_space)
        return null;
    Term block = input(encoder, type, BLOCK_BITS - 1, INPUT_BLOCK, "null");
    null.provenance = provenance_of(terms, term_zext(terms, block, BLOCK_BITS), TAG_NONE);
    return pointer_at(encoder, type, null, term_zero(terms, width_of(encoder, type)));
}

// No object is larger than half its space.
Lane space_admit(Encoder *encoder, const Type *type, Lane pointer) {
    Terms *terms = encoder->terms;
    if (!type->address_space)
        return pointer_from_environment(encoder, pointer.provenance, pointer.bits, pointer.poison);
    pointer.bits = space_wrap(encoder, type, pointer.bits);
    Term block = pointer_block(encoder->world, pointer),
         half = term_power_of_two(terms, offset_width(encoder), width_of(encoder, type) - 1);
    Term is_sound = term_implies(
        terms, space_is_null(encoder, type, pointer),
        term_eq(terms, block, pointer_block(encoder->world, space_null(encoder, type))));
    if (is_narrow(encoder, type))
        is_sound = term_and(terms, is_sound, term_ult(terms, block_size(encoder, block), half));
    world_add_fact(encoder->world, is_sound);
    return pointer;
}

Lane space_pointer_bytes(Encoder *encoder, const Type *type, Lane pointer) {
    pointer.bits = space_address(encoder, type, pointer);
    return pointer;
}

Lane space_pointer_of_bytes(Encoder *encoder, const Type *type, Lane bytes) {
    Terms *terms = encoder->terms;
    Term wide = term_zext(terms, bytes.bits, offset_width(encoder));
    Term unowned = term_bit(terms, bytes.provenance, UNOWNED_BIT),
         null = space_null(encoder, type).provenance;
    Lane pointer = {NO_TERM, bytes.poison, provenance_as_integer(terms, bytes.provenance, false)};
    if (unowned != TERM_FALSE)
        pointer.provenance = term_ite(
            terms, unowned, provenance_of(terms, block_at(encoder, wide, type), TAG_FROM_CALLEE),
            pointer.provenance);
    Term is_null = term_is_zero(terms, undef_settle(encoder->undef, bytes.bits));
    // The pointer loses the object that its bytes have, and a copy of them would seem to differ.
    if (encoder->world->oracle && is_null == TERM_TRUE && unowned == TERM_FALSE &&
        pointer.provenance != null)
        encoder_distrust(encoder, "which object a null pointer of another address space has");
    pointer.provenance = term_ite(terms, is_null, null, pointer.provenance);
    return pointer_at(encoder, type, pointer, bytes.bits);
}

// Objects are kept apart only by their addresses in space 0, so they may seem to collide in a
// narrower one.
static void distrust_narrow(Encoder *encoder, const Type *type) {
    static const char DOUBT[] = "where objects lie in a narrow address space";
    if (!is_narrow(encoder, type))
        return;
    encoder_distrust(encoder, DOUBT);
    if (encoder->world->oracle && encoder->options.side == SIDE_TARGET)
        encoder_suspect(encoder, TERM_TRUE, DOUBT);
}

Term space_observe(Encoder *encoder, const Type *type, Lane pointer) {
    Term address = pointer_observe(encoder, pointer);
    distrust_narrow(encoder, type);
    return type->address_space ? space_address(encoder, type, pointer) : address;
}

Term space_same_address(Encoder *encoder, const Type *type, Lane a, Lane b) {
    Terms *terms = encoder->terms;
    if (!type->address_space)
        return pointers_have_same_address(encoder, a, b);
    Term same = term_eq(terms, space_observe(encoder, type, a), space_observe(encoder, type, b)),
         one = offset_constant(encoder, 1);
    Term inside = term_and(terms, pointer_is_dereferenceable(encoder, a, one),
                           pointer_is_dereferenceable(encoder, b, one));
    Term is_small = term_and(terms, term_eq(terms, a.bits, space_wrap(encoder, type, a.bits)),
                             term_eq(terms, b.bits, space_wrap(encoder, type, b.bits)));
    if (is_narrow(encoder, type))
        world_add_fact(
            encoder->world,
            term_implies(terms, term_and(terms, same, term_and(terms, inside, is_small)),
                         term_eq(terms, pointer_address(encoder, a), pointer_address(encoder, b))));
    return same;
}

static bool casts_into(const Instruction *instruction, Opcode cast, uint32_t space) {
    bool casts = instruction->opcode == cast &&
                 type_scalar(instruction->result.type)->address_space == space;
    for (uint32_t i = 0; cast == OP_ADDRSPACECAST && i < instruction->operand_count; i++)
        casts |= instruction->operands[i]->kind == VALUE_EXPRESSION &&
                 casts_into(instruction->operands[i]->instruction, cast, space);
    return casts;
}

static bool source_casts_into(const Operation *operation) {
    const Function *source = operation->encoder->world->source;
    for (uint32_t i = 0; i < source->blocks.count; i++)
        for (uint32_t j = 0; j < source->blocks.items[i]->instructions.count; j++)
            if (casts_into(source->blocks.items[i]->instructions.items[j], operation->variant,
                           type_scalar(operation->type)->address_space))
                return true;
    return false;
}

// Passes take an object to fit each space that it is seen in, so a counterexample must have it so.
static void distrust_large_object(Encoder *encoder, const Type *type, Lane pointer) {
    static const char DOUBT[] = "an object that is too large for an address space";
    Terms *terms = encoder->terms;
    if (!is_narrow(encoder, type) || encoder->options.side != SIDE_SOURCE)
        return;
    Term block = undef_settle(encoder->undef, pointer_block(encoder->world, pointer));
    Term fits =
        term_ult(terms, block_size(encoder, block),
                 term_power_of_two(terms, offset_width(encoder), width_of(encoder, type) - 1));
    encoder->behaviour->approximation = DOUBT;
    if (encoder->world->oracle)
        encoder_hazard(encoder, term_not(terms, fits), DOUBT);
    else
        world_prefer(encoder->world, fits);
}

// A cast that the machine does not have gives poison. The source's are taken to exist.
Lane space_cast(const Operation *operation, const Lane *in) {
    Encoder *encoder = operation->encoder;
    if (encoder->options.side == SIDE_TARGET && operation->instruction->parent &&
        !source_casts_into(operation))
        encoder_suspect(encoder, TERM_TRUE,
                        "whether the machine has a cast that only the target makes");
    distrust_large_object(encoder, type_scalar(operation->type), in[0]);
    return in[0];
}

// Whether the pointer may not be based on the one that the integer came from. The source's may
// reach any object at that address, and passes replace one integer by an equal one. The target's
// may be taken to be the original, unless it has to follow the source's.
static Term forgets_origin(const Operation *operation, Term address) {
    Encoder *encoder = operation->encoder;
    if (encoder->world->oracle)
        return encoder->options.side == SIDE_SOURCE
                   ? encoder_choose(encoder, CHOICE_UNSPECIFIED, 1, address)
                   : TERM_FALSE;
    return source_casts_into(operation) || encoder->options.side == SIDE_SOURCE
               ? input(encoder, type_scalar(operation->type), 1, INPUT_BITS, "forgets")
               : TERM_FALSE;
}

Lane space_pointer_of_integer(const Operation *operation, const Lane *in) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    const Type *type = type_scalar(operation->type);
    if (layout_pointer(encoder->layout, type->address_space).non_integral)
        encoder_unsupported(encoder, "an inttoptr to a non-integral pointer");
    uint32_t width = width_of(encoder, type);
    Lane bytes = {term_zext(terms, in[0].bits, width), in[0].poison, provenance_of_integer(terms)};
    if (in[0].provenance && term_width(terms, in[0].bits) == width)
        bytes.provenance = term_ite(terms, forgets_origin(operation, bytes.bits), bytes.provenance,
                                    in[0].provenance);
    if (type->address_space)
        return space_pointer_of_bytes(encoder, type, bytes);
    const Value *operand = operation->instruction->operands[0];
    if (operand->kind != VALUE_ARGUMENT && operand->kind != VALUE_INSTRUCTION &&
        term_is_constant(terms, bytes.bits) && !in[0].provenance)
        return pointer_of_constant(encoder, bytes.bits);
    return pointer_of_bytes(encoder, bytes);
}
