#include "checker/solver/simulation.h"

#include <glib.h>
#include <string.h>

enum {
    TICKS_PER_WORD_STEP = 15,
    TICKS_PER_LIBRARY_STEP = 400
};

Simulation simulation_new(Terms *terms, Term root) {
    Simulation simulation = {0};
    g_autofree Term *nodes = term_collect(terms, &root, 1, 0, &simulation.count);
    size_t word_count = 0;
    for (uint32_t i = 0; i < simulation.count; i++)
        word_count += words_for(term_width(terms, nodes[i]));
    simulation.steps = g_new0(Step, simulation.count);
    simulation.words = g_new0(uint64_t, word_count);
    TermMap positions = {0};
    uint64_t *next = simulation.words;
    for (uint32_t i = 0; i < simulation.count; i++) {
        Step *step = &simulation.steps[i];
        *step = (Step){.term = nodes[i], .shape = term_shape(terms, nodes[i]), .value = next};
        next += words_for(step->shape.width);
        term_map_put(&positions, nodes[i], i + 1);
        for (uint32_t j = 0; j < term_op_arity(step->shape.op); j++) {
            const Step *operand =
                &simulation.steps[term_map_get(&positions, step->shape.operands[j]) - 1];
            step->operands[j] = operand;
            step->operand_values[j] = (Bits){operand->value, operand->shape.width};
        }
        if (step->shape.op == TERM_CONSTANT)
            memcpy(step->value, term_words(terms, nodes[i]), step_size(step));
        bool is_wide = MAX(step->shape.width, step->operand_values[0].width) > 64;
        simulation.cost +=
            is_wide || step->shape.op >= TERM_FADD ? TICKS_PER_LIBRARY_STEP : TICKS_PER_WORD_STEP;
    }
    term_map_clear(&positions);
    return simulation;
}

void simulation_free(Simulation *simulation) {
    g_free(simulation->steps);
    g_free(simulation->words);
}
