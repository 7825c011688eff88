#include "checker/solver/signatures.h"

#include "checker/solver/simulation.h"

#include <glib.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    PATTERNS = 64,
    FEWEST_CHANGES = 4
};

typedef struct {
    uint32_t changes; // from one pattern to the next
    uint64_t last, signature;
} History;

static uint64_t mix(uint64_t a, uint64_t b) {
    return XXH3_64bits_withSeed(&a, sizeof a, b);
}

static uint64_t digest(const Step *step) {
    return step->shape.width <= 64 ? *step->value : XXH3_64bits(step->value, step_size(step));
}

// Tiny values make addresses meet. Half the patterns keep to one kind of value, half mix them.
static void choose_value(const Step *symbol, uint32_t pattern, bool is_mild) {
    enum {
        TINY,
        SMALL,
        LARGE,
        NEGATIVE,
        NEAR_SIGN_BIT,
        KINDS
    };
    uint32_t width = symbol->shape.width;
    uint64_t argument = symbol->operands[0] ? digest(symbol->operands[0]) : 0;
    uint64_t random = mix(argument, (uint64_t)symbol->shape.parameter * PATTERNS + pattern);
    uint32_t kind = (pattern % 2 ? random : pattern / 2) % (is_mild ? LARGE : KINDS);
    bool is_inverted = kind == NEGATIVE || (kind == NEAR_SIGN_BIT && random >> 32 & 1);
    for (uint32_t i = 0; i < words_for(width); i++)
        symbol->value[i] = kind == LARGE ? mix(random, i) : -(uint64_t)is_inverted;
    symbol->value[0] ^= random >> (64 - (kind == SMALL ? CLAMP(width / 3, 3, 20) : 2));
    if (kind == NEAR_SIGN_BIT)
        symbol->value[(width - 1) / 64] ^= (uint64_t)1 << (width - 1) % 64;
    step_trim(symbol);
}

static void run_pattern(const Simulation *simulation, uint32_t pattern, bool is_mild,
                        History *histories) {
    for (uint32_t i = 0; i < simulation->count; i++) {
        const Step *step = &simulation->steps[i];
        if (step_is_symbol(step))
            choose_value(step, pattern, is_mild);
        step_run(step);
        History *history = &histories[i];
        history->changes += pattern && digest(step) != history->last;
        history->last = digest(step);
        history->signature = mix(history->last + step->shape.width, history->signature);
    }
}

static bool is_telling(const Simulation *simulation, const History *histories, uint32_t index) {
    const Step *step = &simulation->steps[index];
    for (int i = 0; i < 3 && step->operands[i]; i++)
        if (histories[step->operands[i] - simulation->steps].signature ==
            histories[index].signature)
            return false;
    return step->shape.width > 1 && histories[index].changes >= FEWEST_CHANGES;
}

TermMap signatures_of(Terms *terms, Term root, bool is_mild, Budget *budget) {
    Simulation simulation = simulation_new(terms, root);
    g_autofree History *histories = g_new0(History, simulation.count);
    Budget cost = PATTERNS * simulation.cost / 2 * 3;
    TermMap signatures = {0};
    if (cost < *budget) {
        *budget -= cost;
        for (uint32_t pattern = 0; pattern < PATTERNS; pattern++)
            run_pattern(&simulation, pattern, is_mild, histories);
        for (uint32_t i = 0; i < simulation.count; i++)
            if (is_telling(&simulation, histories, i))
                term_map_put(&signatures, simulation.steps[i].term,
                             (uint32_t)histories[i].signature | 1);
    }
    simulation_free(&simulation);
    return signatures;
}
