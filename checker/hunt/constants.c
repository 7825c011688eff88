#include "checker/hunt/constants.h"

#include "checker/reduce/narrow.h"

static Value *new_value(const Mutant *mutant, ValueKind kind, const Type *type) {
    return arena_copy(mutant->draft.arena, &(Value){kind, .type = type}, sizeof(Value));
}

static uint32_t word_count(const Type *type) {
    return (type->bits + 63) / 64;
}

static const Value *scalar_of(const Mutant *mutant, const Type *type, mpz_t number) {
    uint64_t *words = ARENA_ARRAY(mutant->draft.arena, uint64_t, word_count(type));
    mpz_fdiv_r_2exp(number, number, type->bits);
    mpz_export(words, NULL, -1, sizeof *words, 0, 0, number);
    Value *value = new_value(mutant, VALUE_BITS, type);
    value->words = words;
    return value;
}

static const Value *scalar_of_word(const Mutant *mutant, const Type *type, int64_t word) {
    mpz_t number;
    mpz_init_set_si(number, word);
    const Value *value = scalar_of(mutant, type, number);
    mpz_clear(number);
    return value;
}

// As a signed number.
static void number_of(mpz_t number, const Value *scalar) {
    mpz_init(number);
    if (scalar->kind == VALUE_BITS)
        mpz_import(number, word_count(scalar->type), -1, sizeof(uint64_t), 0, 0, scalar->words);
    if (mpz_tstbit(number, scalar->type->bits - 1))
        mpz_cdiv_r_2exp(number, number, scalar->type->bits);
}

// Spelled lane by lane, since only later releases read `splat`.
static Value *vector_of(const Mutant *mutant, const Type *type, const Value *lane) {
    Value *vector = new_value(mutant, VALUE_AGGREGATE, type);
    vector->members = ARENA_ARRAY(mutant->draft.arena, const Value *, type->count);
    for (uint64_t i = 0; i < type->count; i++)
        vector->members[i] = lane;
    return vector;
}

static const Value *in_every_lane(const Mutant *mutant, const Type *type, const Value *lane) {
    return type->kind == TYPE_VECTOR ? vector_of(mutant, type, lane) : lane;
}

// Lanes past the last start again from the first.
static const Value *lane_of(const Mutant *mutant, const Value *constant, uint64_t index) {
    if (constant->kind == VALUE_AGGREGATE || constant->kind == VALUE_SPLAT)
        return constant->members[constant->kind == VALUE_SPLAT ? 0 : index % constant->type->count];
    if (constant->kind == VALUE_ZERO)
        return scalar_of_word(mutant, type_scalar(constant->type), 0);
    return constant->kind == VALUE_BITS
               ? constant
               : new_value(mutant, constant->kind, type_scalar(constant->type));
}

bool constant_is_plain(const Value *value) {
    if (!type_is_mutable(value->type))
        return false;
    uint64_t members =
        value->kind == VALUE_AGGREGATE ? value->type->count : value->kind == VALUE_SPLAT;
    for (uint64_t i = 0; i < members; i++)
        if (!constant_is_plain(value->members[i]))
            return false;
    return members > 0 || value->kind == VALUE_BITS || value->kind == VALUE_ZERO ||
           value->kind == VALUE_UNDEF || value->kind == VALUE_POISON;
}

const Value *constant_integer(const Mutant *mutant, const Type *type, int64_t number) {
    return in_every_lane(mutant, type, scalar_of_word(mutant, type_scalar(type), number));
}

typedef struct {
    uint32_t fraction_bits;
    int64_t bias, top; // of the exponent
} FloatShape;

static FloatShape shape_of(const Type *type) {
    static const uint32_t FRACTION_BITS[] = {
        [FLOAT_HALF] = 10, [FLOAT_BFLOAT] = 7, [FLOAT_SINGLE] = 23, [FLOAT_DOUBLE] = 52};
    uint32_t fraction_bits = FRACTION_BITS[type->float_kind];
    int64_t top = ((int64_t)1 << (type->bits - 1 - fraction_bits)) - 1;
    return (FloatShape){fraction_bits, top / 2, top};
}

// The fraction has its first digit in the highest bit.
static const Value *float_of(const Mutant *mutant, const Type *type, uint64_t sign,
                             int64_t exponent, uint64_t fraction) {
    uint32_t fraction_bits = shape_of(type).fraction_bits;
    return scalar_of_word(mutant, type,
                          (int64_t)(sign << (type->bits - 1) | (uint64_t)exponent << fraction_bits |
                                    fraction >> (64 - fraction_bits)));
}

static const Value *corner_float(const Mutant *mutant, const Type *type) {
    FloatShape shape = shape_of(type);
    const uint64_t half = (uint64_t)1 << 63, last = (uint64_t)1 << (64 - shape.fraction_bits);
    const struct {
        int64_t exponent;
        uint64_t fraction;
    } corners[] = {{0, 0},
                   {0, 0},
                   {0, last},
                   {1, 0},
                   {shape.bias - 1, 0},
                   {shape.bias, 0},
                   {shape.bias, 0},
                   {shape.bias + 1, 0},
                   {shape.bias + 1, half},
                   {shape.bias + shape.fraction_bits + 1, 0},
                   {shape.top - 1, UINT64_MAX},
                   {shape.top, 0},
                   {shape.top, 0},
                   {shape.top, half}},
      *corner = &MUTANT_PICK(mutant, corners);
    return float_of(mutant, type, mutant_below(mutant, 2), corner->exponent, corner->fraction);
}

static void set_corner(const Mutant *mutant, mpz_t number, uint32_t bits) {
    const int64_t small[] = {0, 0, 1, 1, -1, -1, 2, 3, -2, bits - 1, bits, bits / 2};
    mpz_set_ui(number, 0);
    if (mutant_one_in(mutant, 2)) {
        mpz_set_si(number, MUTANT_PICK(mutant, small));
        return;
    }
    // A power of two, often the sign bit; or the mask below it, or the one from it upwards.
    mpz_setbit(number, mutant_one_in(mutant, 2) ? bits - 1 : mutant_below(mutant, bits));
    if (mutant_one_in(mutant, 3))
        mpz_sub_ui(number, number, 1);
    if (mutant_one_in(mutant, 4))
        mpz_neg(number, number);
}

static void set_neighbour(const Mutant *mutant, mpz_t number, uint32_t bits) {
    switch (mutant_below(mutant, 7)) {
    case 0:
        mpz_add_ui(number, number, 1);
        break;
    case 1:
        mpz_sub_ui(number, number, 1);
        break;
    case 2:
        mpz_neg(number, number);
        break;
    case 3:
        mpz_com(number, number);
        break;
    case 4:
        mpz_mul_2exp(number, number, 1);
        break;
    case 5:
        mpz_fdiv_q_2exp(number, number, 1);
        break;
    default:
        mpz_combit(number, mutant_one_in(mutant, 2) ? bits - 1 : mutant_below(mutant, bits));
    }
}

static const Value *vary_scalar(const Mutant *mutant, const Value *scalar) {
    const Type *type = scalar->type;
    if (type->kind == TYPE_FLOAT)
        return corner_float(mutant, type);
    mpz_t number;
    number_of(number, scalar);
    if (scalar->kind == VALUE_BITS && mutant_one_in(mutant, 2))
        set_neighbour(mutant, number, type->bits);
    else
        set_corner(mutant, number, type->bits);
    const Value *varied = scalar_of(mutant, type, number);
    mpz_clear(number);
    return varied;
}

const Value *constant_invent(const Mutant *mutant, const Type *type) {
    const Type *lane_type = type_scalar(type);
    const Instruction *other = mutant_any_instruction(mutant);
    const Value *last = other->operand_count ? other->operands[other->operand_count - 1] : NULL;
    bool borrows =
        last && constant_is_plain(last) && type_same_shape(type_scalar(last->type), lane_type);
    const Value *lane =
        borrows ? lane_of(mutant, last, 0) : new_value(mutant, VALUE_POISON, lane_type);
    return in_every_lane(mutant, type,
                         borrows && mutant_one_in(mutant, 2) ? lane : vary_scalar(mutant, lane));
}

const Value *constant_spoil_lane(const Mutant *mutant, const Value *constant, const Value *lane) {
    const Type *type = constant->type;
    Value *vector = vector_of(mutant, type, NULL);
    for (uint64_t i = 0; i < type->count; i++)
        vector->members[i] = lane_of(mutant, constant, i);
    ValueKind kind = mutant_one_in(mutant, 3) ? VALUE_UNDEF : VALUE_POISON;
    vector->members[mutant_below(mutant, type->count)] =
        lane ? lane : new_value(mutant, kind, type->element);
    return vector;
}

const Value *constant_vary(const Mutant *mutant, const Value *constant) {
    const Value *lane = vary_scalar(mutant, lane_of(mutant, constant, 0));
    return constant->type->kind == TYPE_VECTOR && mutant_one_in(mutant, 2)
               ? constant_spoil_lane(mutant, constant, lane)
               : in_every_lane(mutant, constant->type, lane);
}

// Zeros, infinities and NaNs stay what they are, and numbers stay numbers.
static const Value *convert_float(const Mutant *mutant, const Value *scalar, const Type *type) {
    FloatShape from = shape_of(scalar->type), to = shape_of(type);
    uint64_t word = scalar->words[0];
    int64_t exponent = (int64_t)(word >> from.fraction_bits) & from.top;
    exponent = exponent == 0          ? 0
               : exponent == from.top ? to.top
                                      : CLAMP(exponent - from.bias + to.bias, 1, to.top - 1);
    return float_of(mutant, type, word >> (scalar->type->bits - 1), exponent,
                    word << (64 - from.fraction_bits));
}

static const Value *convert_scalar(const Mutant *mutant, const Value *scalar, const Type *type) {
    if (scalar->kind != VALUE_BITS)
        return new_value(mutant, scalar->kind, type);
    if (type->kind == TYPE_FLOAT)
        return convert_float(mutant, scalar, type);
    mpz_t number;
    number_of(number, scalar);
    if (scalar->type->bits != type->bits)
        resize_number(number, (Widths){scalar->type->bits, type->bits});
    const Value *converted = scalar_of(mutant, type, number);
    mpz_clear(number);
    return converted;
}

const Value *constant_convert(const Mutant *mutant, const Value *constant, const Type *type) {
    if (type->kind != TYPE_VECTOR)
        return convert_scalar(mutant, lane_of(mutant, constant, 0), type);
    Value *vector = vector_of(mutant, type, NULL);
    for (uint64_t i = 0; i < type->count; i++)
        vector->members[i] = convert_scalar(mutant, lane_of(mutant, constant, i), type->element);
    return vector;
}
