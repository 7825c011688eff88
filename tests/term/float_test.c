// The float constructors and their rules, on nested operands, against the C library's doubles.
// A double has more than twice the precision of these formats, so rounding twice does no harm.
#include "tests/term/term_support.h"

#include "semantics/term/float.h"
#include "semantics/term/fold.h"

#include <math.h>
#include <string.h>

enum {
    MODELS = 24,
    STEPS = 6,
    INTEGER_WIDTH = 6
};

static const FloatFormat NARROW = {8, 4};
static const FloatFormat HALF = {16, 5};
static const FloatFormat DOUBLE = {64, 11};

typedef struct {
    Terms *terms;
    GRand *random;
    FloatFormat format, other;
    Model models[MODELS];
    Term made[STEPS + 2];
    uint32_t count;
} Fixture;

static Term convert_constant(Terms *terms, FloatFormat to, FloatFormat from, Term constant) {
    uint32_t parameter = term_float_parameter(to.exponent_bits, from.exponent_bits);
    return term_make(terms, (TermShape){TERM_FCONVERT, to.width, {constant}, parameter});
}

static uint64_t bits_of(Model *model, Term term) {
    return *term_words(model->terms, term_evaluate(model, term));
}

static double number_of(Model *model, FloatFormat format, Term term) {
    Term wide = convert_constant(model->terms, DOUBLE, format, term_evaluate(model, term));
    double number = 0;
    memcpy(&number, term_words(model->terms, wide), sizeof number);
    return number;
}

static double rounded(Model *model, FloatFormat format, double number) {
    return number_of(model, format, float_of_double(model->terms, format, number));
}

static void expect(Model *model, FloatFormat format, Term term, double exact) {
    double expected = rounded(model, format, exact);
    double actual = number_of(model, format, term);
    if (isnan(expected) ? !isnan(actual)
                        : actual != expected || !signbit(actual) != !signbit(expected))
        fail_on_term("the last term has the wrong value", model->terms, term, model);
}

static Term operand(Fixture *fixture) {
    static const double constants[] = {-0.0, 0, 1, -1, 2, 0.5, 3, 0x1p7, 0x1p15, INFINITY, NAN};
    uint32_t choice = g_rand_int_range(fixture->random, 0, 4 * G_N_ELEMENTS(constants));
    if (choice < G_N_ELEMENTS(constants))
        return float_of_double(fixture->terms, fixture->format, constants[choice]);
    return fixture->made[choice % 2 ? fixture->count - 1 : choice / 2 % fixture->count];
}

// X(name, term, its value), over the terms a, b, c, n and the numbers x, y, z, i.
#define CONSTRUCTORS(X)                                                                            \
    X(ADD, float_add(terms, format, a, b), x + y)                                                  \
    X(MULTIPLY, float_multiply(terms, format, a, b), (x) * (y))                                    \
    X(DIVIDE, float_divide(terms, format, a, b), x / y)                                            \
    X(REMAINDER, float_remainder(terms, format, a, b), fmod(x, y))                                 \
    X(FMA, float_fma(terms, format, a, b, c), fma(x, y, z))                                        \
    X(SQRT, float_sqrt(terms, format, a), sqrt(x))                                                 \
    X(NEGATE, float_negate(terms, a), -x)                                                          \
    X(ABS, float_abs(terms, a), fabs(x))                                                           \
    X(FLOOR, float_round(terms, format, a, ROUND_DOWN), floor(x))                                  \
    X(NEAREST, float_round(terms, format, a, ROUND_AWAY), round(x))                                \
    X(WITH_NAN, float_with_nan(terms, format, a, b), x)                                            \
    X(SELECT, term_ite(terms, float_less(terms, format, a, b), a, c), x < y ? x : z)               \
    X(SCALE, float_scale(terms, format, a, n), ldexp(x, i))                                        \
    X(SIGNED, float_of_integer(terms, format, term_sext(terms, n, 20), true), i)                   \
    X(UNSIGNED, float_of_integer(terms, format, term_zext(terms, n, 70), false),                   \
      i &low_mask(INTEGER_WIDTH))                                                                  \
    X(ROUND_TRIP, float_convert(terms, format, other, float_convert(terms, other, format, a)),     \
      rounded(model, other, x))

typedef enum {
#define X(name, term, value) MAKE_##name,
    CONSTRUCTORS(X)
#undef X
    CONSTRUCTOR_COUNT
} Constructor;

static Term construct_and_check(Fixture *fixture, Constructor constructor, Model *model,
                                const Term *operands) {
    Terms *terms = fixture->terms;
    FloatFormat format = fixture->format, other = fixture->other;
    Term a = operands[0], b = operands[1], c = operands[2], n = input(terms, INTEGER_WIDTH, 0);
    double x = number_of(model, format, a), y = number_of(model, format, b);
    double z = number_of(model, format, c);
    int i = (int)sign_extend(bits_of(model, n), INTEGER_WIDTH);
    switch (constructor) {
#define X(name, term, value)                                                                       \
    case MAKE_##name:                                                                              \
        expect(model, format, term, (double)(value));                                              \
        return term;
        CONSTRUCTORS(X)
#undef X
    default:
        return a;
    }
}

static unsigned class_of(FloatFormat format, double x, uint64_t bits) {
    if (isnan(x))
        return bits >> (float_fraction_bits(format) - 1) & 1 ? CLASS_QUIET_NAN
                                                             : CLASS_SIGNALLING_NAN;
    bool is_normal = fabs(x) >= ldexp(1, 1 - (int)float_bias(format));
    unsigned rank = (x != 0) + is_normal + (isinf(x) != 0);
    return signbit(x) ? CLASS_NEGATIVE_ZERO >> rank : CLASS_POSITIVE_ZERO << rank;
}

static void check_predicates(Fixture *fixture, Model *model, Term a, Term b) {
    Terms *terms = fixture->terms;
    FloatFormat format = fixture->format;
    double x = number_of(model, format, a), y = number_of(model, format, b);
    unsigned class = class_of(format, x, bits_of(model, a));
    unsigned classes = g_rand_int_range(fixture->random, 0, 2 * CLASS_POSITIVE_INFINITY);
    assert_int_equal(bits_of(model, float_in_classes(terms, format, a, classes)),
                     (class & classes) != 0);
    assert_int_equal(bits_of(model, float_is_signalling(terms, format, a)),
                     class == CLASS_SIGNALLING_NAN);
    assert_int_equal(bits_of(model, float_is_nan(terms, format, a)), isnan(x) != 0);
    assert_int_equal(bits_of(model, float_less(terms, format, a, b)), x < y);
    assert_int_equal(bits_of(model, float_equal(terms, format, a, b)), x == y);
}

static void check_integers(Fixture *fixture, Model *model, Term a) {
    Terms *terms = fixture->terms;
    FloatFormat format = fixture->format;
    double x = number_of(model, format, a);
    uint32_t width = g_rand_int_range(fixture->random, 1, 20);
    bool is_signed = g_rand_boolean(fixture->random);
    double least = is_signed ? -ldexp(1, (int)width - 1) : 0;
    bool fits = trunc(x) >= least && trunc(x) < least + ldexp(1, (int)width);
    assert_int_equal(bits_of(model, float_fits_integer(terms, format, a, width, is_signed)), fits);
    if (fits)
        assert_int_equal(bits_of(model, float_to_integer(terms, format, a, width, is_signed)),
                         (int64_t)x & low_mask(width));
    int expected = 0;
    Term exponent = NO_TERM;
    expect(model, format, float_split(terms, format, a, 16, &exponent), frexp(x, &expected));
    if (isfinite(x))
        assert_int_equal(sign_extend(bits_of(model, exponent), 16), expected);
}

static void check_program(GRand *random, FloatFormat format, FloatFormat other) {
    Terms *terms = store_new(true);
    Fixture fixture = {
        terms, random,     format,
        other, .count = 2, .made = {input(terms, format.width, 0), input(terms, format.width, 1)}};
    for (Model *model = fixture.models; model < fixture.models + MODELS; model++) {
        model->terms = terms;
        for (int i = 0; i < 2; i++)
            model_set(model, fixture.made[i],
                      random_float(terms, random, format.width, format.exponent_bits));
        model_set(model, input(terms, INTEGER_WIDTH, 0),
                  random_constant(terms, random, INTEGER_WIDTH));
    }
    for (int step = 0; step < STEPS; step++) {
        Term operands[3];
        for (int i = 0; i < 3; i++)
            operands[i] = operand(&fixture);
        Constructor constructor = g_rand_int_range(random, 0, CONSTRUCTOR_COUNT);
        Term result = NO_TERM;
        for (int i = 0; i < MODELS; i++)
            result = construct_and_check(&fixture, constructor, &fixture.models[i], operands);
        for (int i = step; i < MODELS; i += STEPS) {
            check_predicates(&fixture, &fixture.models[i], result, operands[0]);
            check_integers(&fixture, &fixture.models[i], result);
        }
        fixture.made[fixture.count++] = result;
    }
    for (int i = 0; i < MODELS; i++)
        model_clear(&fixture.models[i]);
    store_free(terms);
}

static void constructors_agree_with_doubles(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 200; i++) {
        check_program(random, NARROW, HALF);
        check_program(random, HALF, NARROW);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(constructors_agree_with_doubles)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
