// Loads and stores of the variables that others can see, scalar by scalar.
#include "semantics/spirv/pointers.h"

// A truth takes a word.
static uint32_t bits_in_memory(const ShaderType *type) {
    return type && type->bits > 1 ? type->bits : 32;
}

static const char *type_in_memory(const ShaderType *type) {
    return type && type->bits > 1 ? type->core : "i32";
}

// What never changes is loaded once, before all else, wherever a pass has put its loads.
const char *memory_load_scalar(Translation *own, const ShaderType *type, const char *address,
                               bool is_fixed) {
    Shader *shader = own->shader;
    const char *load = arena_printf(own->arena, "load %s, ptr %s, align %u", type_in_memory(type),
                                    address, bits_in_memory(type) / 8);
    const char *value = is_fixed ? g_hash_table_lookup(shader->loads, load) : NULL;
    CoreBlock *block = own->writer->current;
    if (!value) {
        own->writer->current = is_fixed ? shader->prologue : block;
        value = spell(own, LINE_PURE, "%s", load);
        own->writer->current = block;
    }
    if (is_fixed) {
        g_hash_table_insert(shader->loads, (void *)load, (void *)value);
        own->latest = NULL;
    }
    return type && type->bits == 1 ? spell(own, LINE_PURE, "icmp ne i32 %s, 0", value) : value;
}

typedef struct {
    Translation *own;
    const Pointer *pointer;
    const char *start; // all of the offset that is not a literal; null if there is none
    const char **scalars;
    bool is_store;
} Transfer;

static const char *address_of(const Transfer *transfer, uint64_t offset) {
    Translation *own = transfer->own;
    const char *variable = quoted_name(own->arena, '@', transfer->pointer->outlet);
    if (!transfer->start)
        return arena_printf(own->arena, "getelementptr (i8, ptr %s, i64 %" G_GUINT64_FORMAT ")",
                            variable, offset);
    const char *whole =
        offset ? spell(own, LINE_PURE, "add i64 %s, %" G_GUINT64_FORMAT, transfer->start, offset)
               : transfer->start;
    return spell(own, LINE_PURE, "getelementptr i8, ptr %s, i64 %s", variable, whole);
}

static void move(Transfer *transfer, Place place) {
    Translation *own = transfer->own;
    const ShaderType *type = place.type;
    for (uint64_t i = 0; i < type->count; i++)
        move(transfer, place_of_member(place, i));
    if (!type->core)
        return;
    const char *address = address_of(transfer, place.offset), **scalar = transfer->scalars++;
    if (!transfer->is_store) {
        *scalar = memory_load_scalar(own, type, address,
                                     transfer->pointer->is_constant && !transfer->start);
        return;
    }
    const SpirvInstruction *store = own->syntax->opcode == SpvOpVariable
                                        ? g_hash_table_lookup(own->shader->stores, *scalar)
                                        : NULL;
    Translation of_store = store ? translation_begin(own->shader, store) : *own;
    own = store ? &of_store : own;
    const char *value =
        spell_float_hook(own, "observed", type, spell_settled(own, type->core, *scalar));
    spell_effect(own, "store %s %s, ptr %s, align %u", type_in_memory(type),
                 spell_resized(own, value, type->bits, bits_in_memory(type), false), address,
                 bits_in_memory(type) / 8);
}

static const char *variable_offset(Translation *own, const Pointer *pointer) {
    const char *sum = NULL;
    for (uint32_t i = 0; i < pointer->subscripts.count; i++) {
        Subscript subscript = pointer->subscripts.items[i];
        const char *term = spell(own, LINE_PURE, "mul i64 %s, %" G_GUINT64_FORMAT, subscript.index,
                                 subscript.stride);
        sum = sum ? spell(own, LINE_PURE, "add i64 %s, %s", sum, term) : term;
    }
    return sum;
}

const char *pointer_offset(Translation *own, const Pointer *pointer) {
    const char *start = variable_offset(own, pointer);
    const char *rest = arena_printf(own->arena, "%" G_GUINT64_FORMAT, pointer->place.offset);
    return start ? spell(own, LINE_PURE, "add i64 %s, %s", start, rest) : rest;
}

void memory_transfer(Translation *own, const Pointer *pointer, const char **scalars,
                     bool is_store) {
    move(&(Transfer){own, pointer, variable_offset(own, pointer), scalars, is_store},
         pointer->place);
}
