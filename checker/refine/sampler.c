#include "checker/refine/sampler.h"

#include "semantics/memory/blocks.h"
#include "semantics/memory/globals.h"

#include <math.h>

enum {
    SEED = 1,
    SMALL_SAMPLES = 4,
    MOST_ENUMERATED_BITS = 8,
    MOST_CONSTANTS = 256,
    USUAL_BLOCK = 4096,
    ROOMY_BLOCK = 60000 // see base_of
};

struct Sampler {
    World *world;
    Terms *terms;
    GRand *random;
    TermList constants;
    FloatFormat float_format; // of some float operation; else zero
    TermMap first_bit;        // of each plain input in the index of a sample, plus one
    uint32_t input_bits;
    uint32_t cost;
    uint32_t block_size;
};

typedef struct {
    Sampler *sampler;
    uint32_t index;
    bool irregular;
    TermList given;
    uint32_t blocks, bases;           // given so far
    Term latest_place, latest_number; // see byte_of_corner
} Sample;

static bool is_flag(InputHint hint) {
    return hint.kind == INPUT_IS_POISON || hint.kind == INPUT_IS_UNDEF;
}

static void note_term(Sampler *sampler, Term term) {
    TermShape shape = term_shape(sampler->terms, term);
    if (shape.op == TERM_CONSTANT && shape.width > 1 && sampler->constants.count < MOST_CONSTANTS)
        LIST_PUSH(sampler->terms->arena, sampler->constants, term);
    if (shape.op == TERM_FADD || shape.op == TERM_FMUL || shape.op == TERM_WITH_NAN)
        sampler->float_format = (FloatFormat){shape.width, term_exponent_bits(shape.parameter)};
    sampler->cost += shape.op >= TERM_FADD || shape.op == TERM_APPLY || shape.width > 64 ? 16 : 1;
    if (shape.op == TERM_APPLY)
        sampler->input_bits += MOST_ENUMERATED_BITS + 1;
    if (shape.op == TERM_VARIABLE && term_has_marks(sampler->terms, term, MARK_INPUT) &&
        !is_flag(world_hint(sampler->world, term))) {
        term_map_put(&sampler->first_bit, term, sampler->input_bits + 1);
        sampler->input_bits += shape.width;
    }
}

Sampler *sampler_new(World *world, const Term *roots, uint32_t root_count) {
    Sampler *sampler = ARENA_NEW(world->terms->arena, Sampler);
    *sampler = (Sampler){.world = world,
                         .terms = world->terms,
                         .random = g_rand_new_with_seed(SEED),
                         .block_size = USUAL_BLOCK};
    uint32_t count;
    g_autofree Term *all = term_collect(world->terms, roots, root_count, 0, &count);
    for (uint32_t i = 0; i < count; i++)
        note_term(sampler, all[i]);
    return sampler;
}

void sampler_free(Sampler *sampler) {
    g_rand_free(sampler->random);
    term_map_clear(&sampler->first_bit);
}

void sampler_seed(Sampler *sampler, uint32_t seed) {
    g_rand_set_seed(sampler->random, SEED + seed);
}

void sampler_serve_long_run(Sampler *sampler, World *world) {
    sampler->world = world;
    sampler->block_size = ROOMY_BLOCK;
}

uint32_t sampler_cost(const Sampler *sampler) {
    return sampler->cost;
}

static bool enumerates(const Sampler *sampler) {
    return sampler->input_bits <= MOST_ENUMERATED_BITS;
}

uint32_t sampler_count(const Sampler *sampler, uint32_t usual) {
    return enumerates(sampler) ? 1U << sampler->input_bits : usual;
}

static uint32_t below(Sampler *sampler, uint32_t limit) {
    return g_rand_int(sampler->random) % limit;
}

static Term random_bits(Sampler *sampler, uint32_t width) {
    g_autofree uint64_t *words = g_new(uint64_t, words_for(width));
    for (uint32_t i = 0; i < words_for(width); i++) {
        words[i] = g_rand_int(sampler->random);
        words[i] = words[i] << 32 | g_rand_int(sampler->random);
    }
    return term_from_words(sampler->terms, width, words);
}

static Term nudged(Sampler *sampler, Term value) {
    static const int STEPS[] = {0, 0, 1, -1};
    return term_add(sampler->terms, value,
                    term_like(sampler->terms, value, STEPS[below(sampler, 4)]));
}

static Term near_one_of(Sampler *sampler, TermList values, uint32_t width) {
    if (!values.count)
        return random_bits(sampler, width);
    Term value = values.items[below(sampler, values.count)];
    for (uint32_t tries = 0; tries < 3 && term_width(sampler->terms, value) != width; tries++)
        value = values.items[below(sampler, values.count)];
    return nudged(sampler, term_sext(sampler->terms, value, width));
}

static Term some_integer(Sample *sample, uint32_t width) {
    Sampler *sampler = sample->sampler;
    Terms *terms = sampler->terms;
    switch (below(sampler, 9)) {
    case 0:
        return nudged(sampler, term_zero(terms, width));
    case 1:
        return nudged(sampler, term_signed_min(terms, width));
    case 2:
        return nudged(sampler, term_power_of_two(terms, width, below(sampler, width)));
    case 3:
        return term_unsigned(terms, width, below(sampler, width + 1));
    case 4:
    case 5:
        return near_one_of(sampler, sampler->constants, width);
    case 6:
        return near_one_of(sampler, sample->given, width);
    default:
        return random_bits(sampler, width);
    }
}

static Term some_magnitude(Sample *sample, FloatFormat format) {
    Sampler *sampler = sample->sampler;
    Terms *terms = sampler->terms;
    Term infinity = float_infinity(terms, format);
    if (sampler->world->is_shader)
        return float_of_double(terms, format, g_rand_double(sampler->random));
    switch (below(sampler, 10)) {
    case 0:
    case 1:
        return term_zero(terms, format.width);
    case 2:
        return nudged(sampler, infinity);
    case 3:
    case 4:
        return term_or(terms, infinity, random_bits(sampler, format.width));
    case 5:
        return float_of_double(terms, format,
                               ldexp(1 + below(sampler, 7), (int)below(sampler, 8) - 4));
    case 6:
        return float_of_double(terms, format, g_rand_double_range(sampler->random, 0, 1000));
    default:
        return some_integer(sample, format.width);
    }
}

static Term some_value(Sample *sample, Term point, InputHint hint) {
    Sampler *sampler = sample->sampler;
    Terms *terms = sampler->terms;
    uint32_t width = term_width(terms, point), first_bit = term_map_get(&sampler->first_bit, point);
    bool is_small = !sample->irregular && sample->index < SMALL_SAMPLES &&
                    term_has_marks(terms, point, MARK_INPUT);
    if (enumerates(sampler) && first_bit && !sample->irregular)
        return term_unsigned(terms, width, sample->index >> (first_bit - 1));
    if (!term_has_marks(terms, point, MARK_INPUT) && width == sampler->float_format.width &&
        below(sampler, 2))
        hint = (InputHint){INPUT_FLOAT, sampler->float_format};
    if (hint.kind != INPUT_FLOAT)
        return is_small ? term_unsigned(terms, width, below(sampler, 2 * sample->index + 1))
                        : some_integer(sample, width);
    if (is_small && !sampler->world->is_shader)
        return float_of_double(terms, hint.format, below(sampler, 2 * sample->index + 1));
    Term magnitude = some_magnitude(sample, hint.format);
    return float_with_sign(terms, magnitude, term_bool(below(sampler, 2)));
}

// The block that a pointer in memory, or from a callee, points into. It follows from where the
// pointer lies, so that all its bytes agree on it.
static uint64_t block_pointed_from(Sample *sample, Term point, uint32_t distance) {
    Terms *terms = sample->sampler->terms;
    Term place = term_operand(terms, point, 0);
    place = term_sub(terms, place, term_like(terms, place, distance));
    uint32_t spread = sample->index % 4 == 3 ? 2 : 251;
    return sample->sampler->world->globals.count + 1 + (place + sample->index) % spread;
}

static uint64_t base_of(uint64_t block, uint32_t width) {
    return block << MIN(width / 2 + 1, 16);
}

// A replay of a shader trusts only ordinary floats. These lie between 1/8 and 8, and in half of the
// samples below 2.
static uint64_t byte_of_tame_float(Sample *sample, BytePlace place) {
    Sampler *sampler = sample->sampler;
    uint32_t from_top = place.float_size - 1 - place.significance, any = below(sampler, 256);
    uint32_t sign = sample->index % 4 > 1 ? any & 0x80 : 0, step = any % (2 + sample->index % 2);
    if (place.float_size == 8)
        return from_top == 0 ? sign | 0x3F : from_top == 1 ? any | 0xC0 : any;
    return from_top ? any : sign | (place.float_size == 4 ? 0x3E + step : 0x38 + 4 * step);
}

// A shader has its integers in memory. Half of these are a corner or near a constant of the code,
// and the others small, so that its loops and indices still let a run get through.
static uint64_t byte_of_corner(Sample *sample, Term point, BytePlace place) {
    Sampler *sampler = sample->sampler;
    Terms *terms = sampler->terms;
    Term start = term_operand(terms, point, 0);
    start = term_sub(terms, start, term_like(terms, start, place.distance));
    if (start != sample->latest_place) {
        uint32_t kind = below(sampler, 8);
        sample->latest_place = start;
        sample->latest_number = kind < 2    ? term_signed_min(terms, 32)
                                : kind == 2 ? near_one_of(sampler, sampler->constants, 32)
                                : kind == 3 ? some_integer(sample, 32)
                                            : term_unsigned(terms, 32, below(sampler, 4));
    }
    return term_words(terms, term_sext(terms, sample->latest_number, 64))[0] >>
               8 * (place.significance % 8) &
           UINT8_MAX;
}

// Pointers are valid, and most numbers small.
static Term some_byte(Sample *sample, Term point, BytePlace place) {
    Sampler *sampler = sample->sampler;
    uint32_t width = term_width(sampler->terms, point);
    uint64_t value =
        place.significance ? 0 : below(sampler, sample->index % 2 ? 4 : 2 + sample->index);
    if (place.of_pointer) {
        uint32_t pointer_bits = layout_pointer(&sampler->world->source->module->layout, 0).bits;
        value = base_of(block_pointed_from(sample, point, place.distance), pointer_bits) >>
                    8 * (place.significance % 8) &
                UINT8_MAX;
    } else if (place.float_size) {
        value = byte_of_tame_float(sample, place);
    } else if (place.of_buffer_size && sample->index % 8 != 5) {
        value = place.significance == 2;
    } else if (sampler->world->is_shader && sample->index % 2 == 0 && sample->index % 8 != 6 &&
               sample->index >= SMALL_SAMPLES) {
        value = byte_of_corner(sample, point, place);
    } else if (sample->irregular && below(sampler, 16) == 0) {
        value = 1U << (8 + below(sampler, width - 8));
    } else if (sample->index % 8 >= 6) {
        value = below(sampler, 2) ? UINT8_MAX : below(sampler, 256);
    }
    return term_unsigned(sampler->terms, width, value);
}

// Null unless the point says something of a global's block.
static const Global *global_at(const World *world, Term point) {
    Term place = term_operand(world->terms, point, 0);
    uint64_t block;
    const char *name = term_symbol_name(world->terms, term_shape(world->terms, point).parameter);
    return g_str_has_prefix(name, "block.") && term_as_unsigned(world->terms, place, &block)
               ? global_of_block(world, (uint32_t)block)
               : NULL;
}

static uint64_t size_of_global(const World *world, const Global *global) {
    const DataLayout *layout = &world->source->module->layout;
    return global->kind == GLOBAL_VARIABLE && layout_has_size(layout, global->value_type)
               ? layout_alloc_size(layout, global->value_type)
               : 0;
}

// Mostly what lets a run get through its accesses and calls.
static Term some_environment(Sample *sample, Term point, InputKind kind) {
    Sampler *sampler = sample->sampler;
    Terms *terms = sampler->terms;
    uint32_t width = term_width(terms, point), index = sample->index;
    bool is_odd = index >= SMALL_SAMPLES && below(sampler, 16) == 0,
         is_variable = term_op(terms, point) == TERM_VARIABLE;
    uint32_t globals = sampler->world->globals.count;
    const Global *global = global_at(sampler->world, point);
    if (global && kind == INPUT_SIZE)
        return term_unsigned(terms, width, size_of_global(sampler->world, global));
    if (global && kind == INPUT_TRAITS && (global->kind != GLOBAL_VARIABLE || global->constant))
        return term_unsigned(terms, width, 1 << TRAIT_ALIVE);
    switch (kind) {
    case INPUT_RARE:
        return is_odd ? term_power_of_two(terms, width, below(sampler, width))
                      : term_zero(terms, width);
    case INPUT_DISTINCT:
        return random_bits(sampler, width);
    case INPUT_BLOCK:
        if (!is_variable)
            return term_unsigned(terms, width, block_pointed_from(sample, point, 0));
        return term_unsigned(terms, width,
                             globals + 1 + (index % 4 == 1 ? below(sampler, 2) : sample->blocks++));
    case INPUT_OFFSET:
        return term_unsigned(terms, width,
                             is_odd ? below(sampler, 16) : index % 2 * 16 * below(sampler, 2));
    case INPUT_SIZE:
        if (!is_variable && term_width(terms, term_operand(terms, point, 0)) == BLOCK_BITS &&
            term_is_zero(terms, term_operand(terms, point, 0)) == TERM_TRUE)
            return term_zero(terms, width);
        return term_unsigned(terms, width,
                             is_odd ? below(sampler, 16)
                                    : MIN((uint64_t)1 << MIN(width / 2, 32), sampler->block_size));
    case INPUT_BASE: {
        uint64_t block = is_variable ? globals + 512 + ++sample->bases
                                     : term_words(terms, term_operand(terms, point, 0))[0];
        return term_unsigned(terms, width, base_of(block, width));
    }
    default:
        return term_unsigned(terms, width, TRAITS_OF_A_PLAIN_BLOCK);
    }
}

static Term fill(void *context, const Model *model, Term point) {
    Sample *sample = context;
    Sampler *sampler = sample->sampler;
    InputHint hint = world_hint(sampler->world, point);
    if (hint.kind == INPUT_IS_UNDEF)
        return term_bool(sample->irregular && sample->index % 4 != 3 && below(sampler, 4) != 0);
    if (hint.kind == INPUT_IS_POISON)
        return term_bool(sample->irregular && sample->index % 4 == 3 && below(sampler, 3) == 0);
    if (hint.kind == INPUT_BYTE)
        return some_byte(sample, point, world_byte_place(sampler->world, model->asking));
    if (hint.kind >= INPUT_RARE)
        return some_environment(sample, point, hint.kind);
    Term value = some_value(sample, point, hint);
    LIST_PUSH(sampler->terms->arena, sample->given, value);
    return value;
}

Model sampler_model(Sampler *sampler, uint32_t index, bool irregular) {
    Sample *sample = ARENA_NEW(sampler->terms->arena, Sample);
    *sample = (Sample){.sampler = sampler, .index = index, .irregular = irregular};
    return (Model){.terms = sampler->terms, .filler = fill, .filler_context = sample};
}
