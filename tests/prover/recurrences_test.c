// Add-recurrences against adding them up lap by lap.
#include "checker/induction/recurrences.h"
#include "checker/induction/station.h"
#include "checker/induction/variables.h"
#include "tests/prover/pairs.h"

#include <string.h>

enum {
    HIGHEST_ORDER = 11,
    LAPS = 600, // enough for eight bits to wrap
    LOOP_ORDER = 4,
};

static const uint8_t COEFFICIENTS[LOOP_ORDER + 1] = {9, 200, 3, 6, 5};

// %x0 is the recurrence with those coefficients, and %trailing is %x3 of the lap before.
static const char LOOP[] = "define i8 @f(i1 noundef %c) {\n"
                           "entry:\n  br label %loop\n"
                           "loop:\n"
                           "  %x0 = phi i8 [ 9, %entry ], [ %y0, %loop ]\n"
                           "  %x1 = phi i8 [ 200, %entry ], [ %y1, %loop ]\n"
                           "  %x2 = phi i8 [ 3, %entry ], [ %y2, %loop ]\n"
                           "  %x3 = phi i8 [ 6, %entry ], [ %y3, %loop ]\n"
                           "  %trailing = phi i8 [ 1, %entry ], [ %x3, %loop ]\n"
                           "  %doubling = phi i8 [ 1, %entry ], [ %double, %loop ]\n"
                           "  %y0 = add i8 %x0, %x1\n"
                           "  %y1 = add i8 %x1, %x2\n"
                           "  %y2 = add i8 %x2, %x3\n"
                           "  %y3 = add i8 %x3, 5\n"
                           "  %double = shl i8 %doubling, 1\n"
                           "  br i1 %c, label %loop, label %end\n"
                           "end:\n  ret i8 %x0\n}\n";

typedef struct {
    Arena *arena;
    Terms *terms;
    Module *module;
    Product *product;
    Station *station;
} Fixture;

static int encode_loop(void **state) {
    Fixture *fixture = *state = g_new(Fixture, 1);
    fixture->arena = arena_new();
    fixture->terms = terms_new(fixture->arena);
    fixture->module = read_verified("loop.ll", LOOP);
    const Function *function = function_named(fixture->module, "f");
    fixture->product =
        product_new(fixture->terms, plan_new(fixture->arena, function, function),
                    (const Function *[]){function, function}, default_options().semantics, 1 << 20);
    fixture->station = fixture->product->points.items[0]->stations[SIDE_TARGET];
    return 0;
}

static int forget_loop(void **state) {
    Fixture *fixture = *state;
    product_free(fixture->product);
    plan_free(fixture->product->plan);
    terms_free(fixture->terms);
    arena_free(fixture->arena);
    module_free(fixture->module);
    g_free(fixture);
    return 0;
}

static uint64_t number_of(Terms *terms, Term term) {
    assert_true(term_is_constant(terms, term));
    return term_words(terms, term)[0];
}

static uint64_t binomial(Terms *terms, uint64_t count, uint32_t order, uint32_t width) {
    return number_of(
        terms, recurrence_binomial(terms, term_unsigned(terms, COUNT_BITS, count), order, width));
}

static void binomials_follow_pascals_triangle(void **state) {
    static const uint32_t WIDTHS[] = {1, 3, 8, 33, 56};
    Terms *terms = ((Fixture *)*state)->terms;
    uint64_t row[HIGHEST_ORDER + 1] = {1};
    for (uint64_t count = 0; count < LAPS; count++) {
        for (uint32_t order = HIGHEST_ORDER; order; order--) {
            for (size_t i = 0; i < G_N_ELEMENTS(WIDTHS); i++)
                assert_int_equal(binomial(terms, count, order, WIDTHS[i]),
                                 row[order] % ((uint64_t)1 << WIDTHS[i]));
            row[order] += row[order - 1];
        }
    }
}

// Where it fits, the step from the greatest count to zero is like any other.
static void count_that_fits_may_wrap(void **state) {
    Terms *terms = ((Fixture *)*state)->terms;
    for (uint32_t order = 1; order <= HIGHEST_ORDER; order++) {
        for (uint32_t width = 1; width < COUNT_BITS; width++) {
            uint64_t sum = binomial(terms, UINT64_MAX, order, width) +
                           binomial(terms, UINT64_MAX, order - 1, width);
            if (recurrence_fits(COUNT_BITS, order, width))
                assert_int_equal(sum % ((uint64_t)1 << width), 0);
        }
    }
    assert_true(recurrence_fits(9, 2, 8));
    assert_false(recurrence_fits(8, 2, 8));
    assert_int_not_equal(binomial(terms, 256, 2, 8), binomial(terms, 0, 2, 8));
}

static void coefficients_are_found(void **state) {
    const Fixture *fixture = *state;
    for (uint32_t i = 0; i < LOOP_ORDER; i++) {
        TermList found = fixture->station->variables.items[i]->coefficients;
        assert_int_equal(found.count, LOOP_ORDER + 1 - i);
        for (uint32_t j = 0; j < found.count; j++)
            assert_int_equal(number_of(fixture->terms, found.items[j]), COEFFICIENTS[i + j]);
    }
    assert_int_equal(fixture->station->variables.items[LOOP_ORDER + 1]->law, LAW_NONE);
}

static uint64_t value_after(const Fixture *fixture, Term form, Occasion occasion, uint64_t laps) {
    Point *point = fixture->station->point;
    return number_of(fixture->terms,
                     station_substitute(fixture->station, point_value(point, occasion, form),
                                        point->count,
                                        term_unsigned(fixture->terms, COUNT_BITS, laps)));
}

static void closed_forms_give_this_lap_and_the_next(void **state) {
    const Fixture *fixture = *state;
    uint8_t values[LOOP_ORDER + 1];
    memcpy(values, COEFFICIENTS, sizeof values);
    for (uint64_t laps = 0; laps < LAPS; laps++) {
        for (uint32_t i = 0; i < LOOP_ORDER; i++) {
            Term form = fixture->station->variables.items[i]->closed;
            assert_int_equal(value_after(fixture, form, AT_ENTRY, laps), COEFFICIENTS[i]);
            assert_int_equal(value_after(fixture, form, AT_SKIP, laps), values[i]);
            values[i] += values[i + 1];
            assert_int_equal(value_after(fixture, form, AT_BACK, laps), values[i]);
        }
    }
}

static void linear_form_can_be_shifted(void **state) {
    const Fixture *fixture = *state;
    Variable **variables = fixture->station->variables.items;
    Term linear = variables[LOOP_ORDER - 1]->closed;
    assert_int_equal(recurrences_shifted(fixture->station, linear, -1),
                     variables[LOOP_ORDER]->closed);
    assert_int_equal(
        value_after(fixture, recurrences_shifted(fixture->station, linear, 3), AT_SKIP, 100),
        (6 + 5 * 103) % 256);
    assert_int_equal(recurrences_shifted(fixture->station, variables[0]->closed, 1), NO_TERM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(binomials_follow_pascals_triangle),
        cmocka_unit_test(count_that_fits_may_wrap),
        cmocka_unit_test(coefficients_are_found),
        cmocka_unit_test(closed_forms_give_this_lap_and_the_next),
        cmocka_unit_test(linear_form_can_be_shifted),
    };
    return cmocka_run_group_tests(tests, encode_loop, forget_loop);
}
