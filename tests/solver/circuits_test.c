// The circuit of each term computes what the folder does.
#include "tests/term/random_terms.h"

#include "checker/solver/blaster.h"

enum {
    LANES = 64
};

static bool bit_of(const Terms *terms, Term constant, uint32_t index) {
    return term_words(terms, constant)[index / 64] >> index % 64 & 1;
}

static uint64_t lanes_of(const uint64_t *values, Wire wire) {
    return values[wire_gate(wire)] ^ -(uint64_t)wire_is_negated(wire);
}

static void simulate(const Blaster *blaster, Model *models, uint64_t *values) {
    for (uint32_t i = 0; i < blaster->variables.count; i++) {
        Term variable = blaster->variables.items[i];
        const Wire *wires = blaster_find(blaster, variable)->wires;
        for (uint32_t lane = 0; lane < LANES; lane++)
            for (uint32_t bit = 0; bit < term_width(blaster->terms, variable); bit++)
                values[wire_gate(wires[bit])] |=
                    (uint64_t)bit_of(blaster->terms, model_get(&models[lane], variable), bit)
                    << lane;
    }
    for (uint32_t i = 0; i < blaster->gates.count; i++) {
        Gate gate = blaster->gates.items[i];
        if (gate.kind != GATE_FREE)
            values[i] =
                gate_output(gate.kind, lanes_of(values, gate.inputs[0]),
                            lanes_of(values, gate.inputs[1]), lanes_of(values, gate.inputs[2]));
    }
}

static void compare_with_folder(Terms *terms, GRand *random, Term term) {
    Budget budget = INT64_MAX;
    Blaster blaster = blaster_new(terms, &budget, false);
    const Wire *wires = blast(&blaster, term);
    assert_non_null(wires);
    Model models[LANES];
    for (uint32_t lane = 0; lane < LANES; lane++) {
        models[lane] = (Model){.terms = terms};
        for (uint32_t i = 0; i < blaster.variables.count; i++)
            model_set(
                &models[lane], blaster.variables.items[i],
                random_constant(terms, random, term_width(terms, blaster.variables.items[i])));
    }
    g_autofree uint64_t *values = g_new0(uint64_t, blaster.gates.count);
    simulate(&blaster, models, values);
    Evaluator *evaluator = evaluator_new(terms, &term, 1);
    for (uint32_t lane = 0; lane < LANES; lane++) {
        evaluator_run(evaluator, &models[lane], NULL);
        Term expected = evaluator_value(evaluator, term);
        for (uint32_t bit = 0; bit < term_width(terms, term); bit++)
            if ((lanes_of(values, wires[bit]) >> lane & 1) != bit_of(terms, expected, bit))
                fail_on_term("the circuit gives another value", terms, term, &models[lane]);
        model_clear(&models[lane]);
    }
    evaluator_free(evaluator);
    blaster_free(&blaster);
}

static void each_operation_computes_its_value(void **state) {
    (void)state;
    static const uint32_t widths[] = {1, 2, 3, 4, 5, 8, 13, 32, 64, 65};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Terms *terms = store_new(false);
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        g_autoptr(GArray) shapes = integer_operations(terms, widths[i]);
        for (uint32_t j = 0; j < 8 * shapes->len; j++)
            compare_with_folder(terms, random,
                                term_make(terms, g_array_index(shapes, TermShape, j / 8)));
    }
    store_free(terms);
}

// Constants, short operands and repeated wires take the gates' short cuts.
static void nested_operations_compute_their_values(void **state) {
    (void)state;
    static const uint32_t widths[] = {2, 3, 4, 6, 8, 17};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (uint32_t round = 0; round < 60; round++) {
        uint32_t width = widths[round % G_N_ELEMENTS(widths)];
        TermGenerator generator = {store_new(false), random, width, 3, .with_floats = width == 6};
        for (uint32_t i = 0; i < 100; i++)
            compare_with_folder(generator.terms, random,
                                random_term(&generator, i % 3 ? width : 1, 3));
        store_free(generator.terms);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_operation_computes_its_value),
        cmocka_unit_test(nested_operations_compute_their_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
