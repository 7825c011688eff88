// Access chains, loads and stores.
#include "semantics/shader/manner.h"
#include "semantics/spirv/pointers.h"

#include <string.h>

const Pointer *pointer_at(Translation *own, uint32_t index) {
    const Pointer *pointer = value_of_id(own->shader, word_at(own, index)).pointer;
    if (!pointer)
        writer_fail(own->writer, "needs a pointer");
    return pointer;
}

// What fits between the array's start and the end of the buffer, whose size is an input.
static const char *runtime_length(Translation *own, const Pointer *array) {
    if (array->place.home == HOME_HANDLES)
        return "4294967296";
    if (array->place.home != HOME_EXPLICIT || array->subscripts.count)
        writer_refuse(own->writer, "a runtime array that is not in one known buffer");
    uint64_t buffer = array->place.offset >> BUFFER_BITS;
    const char *number = buffer ? arena_printf(own->arena, "[%u]", (uint32_t)buffer) : "";
    const char *size = outlet_scalar(
        own, arena_printf(own->arena, BUFFER_SIZE_PREFIX "%s%s", array->outlet, number),
        arena_printf(own->arena, "the size of %s%s", array->label, number), NULL);
    const char *room = spell(own, LINE_PURE, "call i32 @llvm.usub.sat.i32(i32 %s, i32 %u)", size,
                             (uint32_t)array->place.offset);
    const char *length =
        spell(own, LINE_PURE, "udiv i32 %s, %u", room, (uint32_t)place_stride(array->place));
    return spell_resized(own, length, 32, 64, false);
}

static const char *is_within(Translation *own, const Pointer *array, const char *index) {
    const ShaderType *type = array->place.type;
    if (type->count)
        return spell_index_test(own, "ult", index, type->count);
    if (type_is(type, SpvOpTypeRuntimeArray))
        return spell(own, LINE_PURE, "icmp ult i64 %s, %s", index, runtime_length(own, array));
    Operand length = value_of_id(own->shader, type->syntax->words[1]);
    const char *bound = spell_resized(own, scalar_in(own, length, 0), length.type->bits, 64, false);
    // Past this an offset could leave its variable.
    uint64_t most = ((uint64_t)1 << 32) / MAX(place_stride(array->place), 1);
    return spell_select(own, spell_index_test(own, "ult", index, most), "i1",
                        spell(own, LINE_PURE, "icmp ult i64 %s, %s", index, bound), "false");
}

static void step_into(Translation *own, Pointer *pointer, const char *index) {
    const ShaderType *type = pointer->place.type;
    uint64_t literal = is_literal(index) ? g_ascii_strtoull(index, NULL, 10) : 0;
    member_of(own->shader, type, literal);
    if (!type_is(type, SpvOpTypeStruct)) {
        const char *fits = is_within(own, pointer, index);
        LIST_PUSH(own->arena, pointer->conditions, fits);
        literal = g_str_equal(fits, "false") ? 0 : literal;
        if (!is_literal(index))
            LIST_PUSH(own->arena, pointer->subscripts,
                      ((Subscript){index, place_stride(pointer->place), type->count}));
    } else if (!is_literal(index)) {
        writer_fail(own->writer, "needs a constant to select a member");
    }
    pointer->place = place_of_member(pointer->place, literal);
}

// The lists are shared with the pointer that this one comes from, until they grow.
static Pointer derived_from(const Pointer *base) {
    Pointer pointer = *base;
    pointer.subscripts.capacity = pointer.subscripts.count;
    pointer.conditions.capacity = pointer.conditions.count;
    return pointer;
}

// It is signed, which shows only where an array can be longer than its type's greatest number.
static const char *subscript_at(Translation *own, uint32_t word) {
    const char *index = index_at(own, word);
    uint32_t bits = scalar_type(moved_at(own, word).type, 0)->bits;
    if (bits >= 32)
        return index;
    return spell_select(own, spell_index_test(own, "ult", index, (uint64_t)1 << (bits - 1)), "i64",
                        index, "9223372036854775808");
}

static void access_chain(Translation *own) {
    Pointer pointer = derived_from(pointer_at(own, 0));
    for (uint32_t i = 1; i < word_count(own); i++)
        step_into(own, &pointer, subscript_at(own, i));
    own->pointer = arena_copy(own->arena, &pointer, sizeof pointer);
}

static void array_length(Translation *own) {
    Pointer array = derived_from(pointer_at(own, 0));
    step_into(own, &array, arena_printf(own->arena, "%u", word_at(own, 1)));
    if (!type_is(array.place.type, SpvOpTypeRuntimeArray))
        writer_fail(own->writer, "needs a runtime array");
    give_computed(own, 0, spell_resized(own, runtime_length(own, &array), 64, 32, false));
}

// Without robust buffer access, one that is out of bounds is undefined behaviour.
static void require_bounds(Translation *own, const Pointer *pointer) {
    if (pointer->place.home == HOME_TEXEL)
        writer_fail(own->writer, "cannot use a pointer to a texel");
    for (uint32_t i = 0; i < pointer->conditions.count; i++)
        spell_requirement(own, pointer->conditions.items[i], "an index is out of bounds");
}

typedef struct {
    const Pointer *pointer;
    const char **cell, **value;
    bool is_store, is_first;
} CellAccess;

// Goes through each part of the cell that the pointer may select.
static void visit(Translation *own, CellAccess *access, uint32_t depth, uint64_t offset,
                  const char *is_selected) {
    const Pointer *pointer = access->pointer;
    if (depth < pointer->subscripts.count) {
        Subscript subscript = pointer->subscripts.items[depth];
        for (uint64_t i = 0; i < subscript.count; i++)
            visit(own, access, depth + 1, offset + i * subscript.stride,
                  depth ? spell(own, LINE_PURE, "and i1 %s, %s", is_selected,
                                spell_index_test(own, "eq", subscript.index, i))
                        : spell_index_test(own, "eq", subscript.index, i));
        return;
    }
    for (uint64_t i = 0; i < pointer->place.type->scalars; i++) {
        const char **held = &access->cell[offset + i], **given = &access->value[i];
        const char **to = access->is_store ? held : given,
                   *from = access->is_store ? *given : *held;
        *to = access->is_first && !access->is_store
                  ? from
                  : spell_select(own, is_selected, scalar_type(pointer->place.type, i)->core, from,
                                 *to);
    }
    access->is_first = false;
}

Operand pointer_load(Translation *own, const Pointer *pointer) {
    const ShaderType *type = pointer->place.type;
    Operand value = {type, scalars_new(own->shader, type), NULL};
    require_bounds(own, pointer);
    if (pointer->place.home == HOME_CELL) {
        CellAccess access = {pointer, own->shader->cells.items[pointer->cell].scalars,
                             value.scalars, false, true};
        visit(own, &access, 0, pointer->place.offset, "true");
    } else if (pointer->place.home != HOME_HANDLES) {
        memory_transfer(own, pointer, value.scalars, false);
    } else if (type_is_array(type)) {
        writer_refuse(own->writer, "a load of an array of descriptors");
    } else {
        value.scalars[0] = value.scalars[type->scalars - 1] = pointer_offset(own, pointer);
    }
    return value;
}

// Outputs are written when the invocation ends, and a report should still name the store.
static Operand traced_to_store(Translation *own, Operand value) {
    Operand traced = {value.type, scalars_new(own->shader, value.type), NULL};
    for (uint64_t i = 0; i < value.type->scalars; i++) {
        const char *type = scalar_type(value.type, i)->core, *scalar = value.scalars[i];
        traced.scalars[i] = is_literal(scalar) && !g_str_equal(scalar, UNDEFINED)
                                ? spell(own, LINE_PURE, "bitcast %s %s to %s", type, scalar, type)
                                : spell_copy(own, type, scalar);
        if (!is_literal(traced.scalars[i]))
            g_hash_table_insert(own->shader->stores, (void *)traced.scalars[i],
                                (void *)own->syntax);
    }
    return traced;
}

void pointer_store(Translation *own, const Pointer *pointer, Operand value) {
    if (value.type->scalars != pointer->place.type->scalars || pointer->is_constant ||
        pointer->place.home == HOME_HANDLES)
        writer_fail(own->writer, "stores what cannot be stored there");
    require_bounds(own, pointer);
    if (pointer->place.home == HOME_UNREAD)
        return;
    if (pointer->place.home != HOME_CELL) {
        memory_transfer(own, pointer, value.scalars, true);
        return;
    }
    Cell *cell = &own->shader->cells.items[pointer->cell];
    if (cell->syntax->words[0] == SpvStorageClassOutput)
        value = traced_to_store(own, value);
    const char **scalars = scalars_new(own->shader, cell->type);
    memcpy(scalars, cell->scalars, cell->type->scalars * sizeof *scalars);
    visit(own, &(CellAccess){pointer, scalars, value.scalars, true, true}, 0, pointer->place.offset,
          "true");
    cell->scalars = scalars;
}

// The two that are left only speak of speed.
static void screen_memory_operands(Translation *own, uint32_t first) {
    for (uint32_t i = first; i < word_count(own); i++) {
        uint32_t mask = word_at(own, i);
        if (mask & ~(uint32_t)(SpvMemoryAccessAlignedMask | SpvMemoryAccessNontemporalMask))
            writer_refuse(own->writer, "%s that is volatile or follows Vulkan's memory model",
                          own->syntax->spelling);
        i += (mask & SpvMemoryAccessAlignedMask) != 0;
    }
}

// A line for each scalar lets a report show it under the load's name.
static void load(Translation *own) {
    screen_memory_operands(own, 1);
    Operand value = pointer_load(own, pointer_at(own, 0));
    for (uint64_t i = 0; i < own->type->scalars; i++)
        give_computed(own, i,
                      spell_copy(own, scalar_type(own->type, i)->core, scalar_in(own, value, i)));
}

static void store(Translation *own) {
    screen_memory_operands(own, 2);
    pointer_store(own, pointer_at(own, 0), moved_at(own, 1));
}

static void copy_memory(Translation *own) {
    screen_memory_operands(own, 2);
    pointer_store(own, pointer_at(own, 0), pointer_load(own, pointer_at(own, 1)));
}

void translate_interpolation(Translation *own) {
    const Pointer *input = pointer_at(own, 0);
    if (input->place.home != HOME_PACKED || !input->is_constant)
        writer_refuse(own->writer, "interpolation of what is not an input");
    require_bounds(own, input);
    for (uint64_t i = 0; i < own->type->scalars; i++) {
        Pointer lane = *input;
        lane.place.offset += i * PACKED_BYTES;
        Question question = question_new(own);
        question.name = arena_printf(own->arena, "%s of %s", question.name, input->outlet);
        question_add(own, &question, NULL, pointer_offset(own, &lane));
        question_add_operands(own, &question, 1);
        give_in_precision(own, i,
                          question_answer(own, question, "arbitrary", scalar_type(own->type, i)));
    }
}

const InstructionRow ACCESS_ROWS[] = {{SpvOpLoad, load, NULL},
                                      {SpvOpStore, store, NULL},
                                      {SpvOpAccessChain, access_chain, NULL},
                                      {SpvOpInBoundsAccessChain, access_chain, NULL},
                                      {SpvOpVariable, translate_variable, NULL},
                                      {SpvOpCopyMemory, copy_memory, NULL},
                                      {SpvOpArrayLength, array_length, NULL},
                                      {0}};
