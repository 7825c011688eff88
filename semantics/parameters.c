#include "semantics/parameters.h"

#include "semantics/memory/globals.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/spaces.h"
#include "semantics/new_promises.h"
#include "semantics/values/annotations.h"

static Term input(Encoder *encoder, uint32_t width, InputHint hint, uint32_t parameter,
                  uint32_t lane, const char *what) {
    Term variable = term_variable(encoder->terms, width, MARK_INPUT, "argument.%u.%u.%s", parameter,
                                  lane, what);
    return world_input(encoder->world, variable, hint);
}

static Term flag(Encoder *encoder, InputKind kind, uint32_t parameter, uint32_t lane,
                 const char *what) {
    return input(encoder, 1, (InputHint){.kind = kind}, parameter, lane, what);
}

static const AttributeSet *promised_by_source(const Encoder *encoder, uint32_t parameter) {
    return &encoder->world->source->attributes.parameters[parameter];
}

static bool has_own_block(const Encoder *encoder, uint32_t parameter) {
    const AttributeSet *set = promised_by_source(encoder, parameter);
    return encoder->function->parameters[parameter]->type->kind == TYPE_POINTER &&
           (attribute_find(set, ATTR_NOALIAS) || attribute_find(set, ATTR_BYVAL));
}

// While the source is defined, what a `noalias` pointer reaches might as well be a block of its
// own.
static void allocate_own_block(Encoder *encoder, uint32_t parameter) {
    World *world = encoder->world;
    const AttributeSet *set = promised_by_source(encoder, parameter);
    const Attribute *by_value = attribute_find(set, ATTR_BYVAL),
                    *align = attribute_find(set, ATTR_ALIGN);
    if (!world->argument_blocks[parameter])
        world->argument_blocks[parameter] = FIRST_PRIVATE_BLOCK + world->private_blocks++;
    Local local = {.kind = by_value ? LOCAL_BYVAL : LOCAL_NOALIAS,
                   .block = world->argument_blocks[parameter],
                   .align = align ? align->number : 1,
                   .is_read_only = !by_value && !(allowed_through(set) & ACCESS_WRITE)};
    const Type *type = !by_value        ? NULL
                       : by_value->type ? by_value->type
                                        : encoder->function->parameters[parameter]->type->element;
    bool is_sized = type && layout_has_size(encoder->layout, type);
    local.size = offset_constant(encoder, is_sized ? layout_alloc_size(encoder->layout, type) : 0);
    if (is_sized && !align)
        local.align = layout_align(encoder->layout, type);
    block_allocate(encoder, local);
}

static Lane pointer_argument(Encoder *encoder, uint32_t parameter, uint32_t index, Lane lane,
                             Term is_undef) {
    Terms *terms = encoder->terms;
    const AttributeSet *set = promised_by_source(encoder, parameter);
    const Type *type = lane_type(encoder->function->parameters[parameter]->type, index);
    Term block = block_constant(terms, encoder->world->argument_blocks[parameter]);
    if (attribute_find(set, ATTR_BYVAL))
        return (Lane){offset_constant(encoder, 0), TERM_FALSE,
                      provenance_of(terms, block, parameter_tag(parameter))};
    bool is_usable = attribute_find(set, ATTR_DEREFERENCEABLE) || attribute_find(set, ATTR_SRET);
    if (!has_own_block(encoder, parameter))
        block = term_zext(terms,
                          input(encoder, BLOCK_BITS - 1, (InputHint){.kind = INPUT_BLOCK},
                                parameter, index, "block"),
                          BLOCK_BITS);
    else if (!is_usable)
        block = term_ite(terms, flag(encoder, INPUT_RARE, parameter, index, "null"),
                         pointer_block(encoder->world, space_null(encoder, type)), block);
    world_add_fact(encoder->world, term_implies(terms, is_undef, term_is_zero(terms, block)));
    LIST_PUSH(encoder->arena, encoder->world->blocks_read, block);
    if (is_usable || attribute_find(set, ATTR_DEREFERENCEABLE_OR_NULL) ||
        attribute_find(set, ATTR_BYREF))
        world_add_fact(encoder->world, term_not(terms, block_can_be_freed(encoder, block)));
    lane.provenance = provenance_of(terms, block, parameter_tag(parameter));
    return space_admit(encoder, type, lane);
}

// What the source's own attributes rule out is left out of the domain.
static Lanes make_argument(Encoder *encoder, uint32_t parameter) {
    const Type *type = encoder->function->parameters[parameter]->type;
    bool defined = attributes_forbid_undef(promised_by_source(encoder, parameter));
    bool may_be_undef = !defined && encoder->world->options.undef != UNDEF_NONE;
    bool may_be_poison = !defined && !encoder->world->options.no_poison_arguments;
    Lanes lanes = lanes_new(encoder->arena, lane_count(type));
    for (uint32_t i = 0; i < lanes.count; i++) {
        const Type *scalar = lane_type(type, i);
        Term bits = input(encoder, encoder_lane_width(encoder, scalar), world_hint_for(scalar),
                          parameter, i, "bits");
        Term is_undef =
            may_be_undef ? flag(encoder, INPUT_IS_UNDEF, parameter, i, "undef") : TERM_FALSE;
        Lane lane = {undef_reading(encoder->terms, is_undef, bits, encoder->world->oracle ? i : 0),
                     may_be_poison ? flag(encoder, INPUT_IS_POISON, parameter, i, "poison")
                                   : TERM_FALSE,
                     NO_TERM};
        lanes.items[i] = scalar->kind == TYPE_POINTER
                             ? pointer_argument(encoder, parameter, i, lane, is_undef)
                             : lane;
    }
    return lanes;
}

static void note_promises(Encoder *encoder) {
    const Function *function = encoder->function;
    encoder->may_hide_reads =
        allowed_access(&function->attributes.function, LOCATION_ARGUMENTS) == ACCESS_WRITE ||
        allowed_access(&function->attributes.function, LOCATION_OTHER) == ACCESS_WRITE;
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        const AttributeSet *set = &function->attributes.parameters[i];
        encoder->may_hide_reads |=
            allowed_through(set) == ACCESS_WRITE || attribute_find(set, ATTR_INITIALIZES);
    }
}

void parameters_define(Encoder *encoder) {
    World *world = encoder->world;
    const Function *function = encoder->function;
    bool is_first = !world->arguments;
    if (is_first) {
        world->arguments = ARENA_ARRAY(encoder->arena, Lanes, function->parameter_count);
        world->argument_blocks = ARENA_ARRAY(encoder->arena, uint32_t, function->parameter_count);
    }
    note_promises(encoder);
    promises_screen(encoder);
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        const Value *parameter = function->parameters[i];
        if (has_own_block(encoder, i))
            allocate_own_block(encoder, i);
        if (is_first)
            world->arguments[i] = make_argument(encoder, i);
        encoder_define(encoder, parameter,
                       attributes_apply(encoder, &function->attributes.parameters[i],
                                        parameter->type, world->arguments[i]));
    }
    new_promises_screen(encoder);
}
