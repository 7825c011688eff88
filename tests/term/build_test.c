// The constructors that stand for several operations, against plain C on all small operands.
#include "tests/term/term_support.h"

#include "semantics/term/fold.h"

enum {
    WIDEST = 5
};

static uint64_t value_of(Model *model, Term term) {
    return *term_words(model->terms, term_evaluate(model, term));
}

static bool leaves_range(int64_t value, uint32_t width, bool is_signed) {
    int64_t least = is_signed ? -((int64_t)1 << (width - 1)) : 0;
    return value < least || value > least + (int64_t)low_mask(width);
}

static void check_overflows(Model *model, Term a, Term b, bool is_signed) {
    Terms *terms = model->terms;
    uint32_t width = term_width(terms, a);
    int64_t x = is_signed ? sign_extend(value_of(model, a), width) : (int64_t)value_of(model, a);
    int64_t y = is_signed ? sign_extend(value_of(model, b), width) : (int64_t)value_of(model, b);
    assert_int_equal(value_of(model, term_add_overflows(terms, a, b, is_signed)),
                     leaves_range(x + y, width, is_signed));
    assert_int_equal(value_of(model, term_sub_overflows(terms, a, b, is_signed)),
                     leaves_range(x - y, width, is_signed));
    assert_int_equal(value_of(model, term_mul_overflows(terms, a, b, is_signed)),
                     leaves_range(x * y, width, is_signed));
    assert_int_equal(value_of(model, (is_signed ? term_sle : term_ule)(terms, a, b)), x <= y);
    assert_int_equal(value_of(model, term_sub(terms, a, b)), (x - y) & low_mask(width));
}

// Constant operands have rules of their own.
static void overflows_are_those_of_the_integers(void **state) {
    (void)state;
    for (uint32_t width = 1; width <= WIDEST; width++) {
        Terms *terms = store_new(true);
        Term a = input(terms, width, 0);
        Term b = input(terms, width, 1);
        Model model = {.terms = terms};
        while (next_assignment(&model, term_concat(terms, a, b))) {
            for (int is_signed = 0; is_signed < 2; is_signed++) {
                check_overflows(&model, a, b, is_signed);
                check_overflows(&model, a, model_get(&model, b), is_signed);
                check_overflows(&model, model_get(&model, a), b, is_signed);
            }
        }
        model_clear(&model);
        store_free(terms);
    }
}

static void check_bit_functions(Model *model, Term a) {
    Terms *terms = model->terms;
    uint32_t width = term_width(terms, a);
    uint64_t x = value_of(model, a);
    uint64_t reversed = 0;
    for (uint32_t i = 0; i < width; i++)
        reversed = reversed << 1 | (x >> i & 1);
    assert_int_equal(value_of(model, term_reverse(terms, a, 1)), reversed);
    assert_int_equal(value_of(model, term_count_ones(terms, a)), __builtin_popcountll(x));
    assert_int_equal(value_of(model, term_count_leading_zeros(terms, a)),
                     x ? width - g_bit_storage(x) : width);
    assert_int_equal(value_of(model, term_count_trailing_zeros(terms, a)),
                     x ? (uint32_t)__builtin_ctzll(x) : width);
    assert_int_equal(value_of(model, term_magnitude(terms, a)), ABS(sign_extend(x, width)));
}

static void bits_are_counted_and_reversed(void **state) {
    (void)state;
    for (uint32_t width = 1; width <= 2 * WIDEST; width++) {
        Terms *terms = store_new(true);
        Model model = {.terms = terms};
        while (next_assignment(&model, input(terms, width, 0)))
            check_bit_functions(&model, input(terms, width, 0));
        model_clear(&model);
        store_free(terms);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overflows_are_those_of_the_integers),
        cmocka_unit_test(bits_are_counted_and_reversed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
