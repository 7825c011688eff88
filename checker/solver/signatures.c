#include "checker/solver/signatures.h"

#include "semantics/term/fold.h"

#include <glib.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    PATTERNS = 64,
    FEWEST_CHANGES = 4,
    TICKS_PER_WORD_STEP = 25,
    TICKS_PER_LIBRARY_STEP = 600,
};

typedef struct {
    uint32_t operands[3]; // indices of steps
    uint32_t offset;      // of the value, in words
    uint32_t changes;     // from one pattern to the next
    uint64_t last, signature;
} Step;

typedef struct {
    Terms *terms;
    bool is_mild;
    Term *nodes;
    uint32_t count;
    Step *steps;
    uint64_t *words;
} Simulation;

static uint64_t mix(uint64_t a, uint64_t b) {
    return XXH3_64bits_withSeed(&a, sizeof a, b);
}

// Tiny values make addresses meet. Half the patterns keep to one kind of value, half mix them.
static void choose_value(const Simulation *simulation, uint64_t seed, uint32_t pattern,
                         uint32_t width, uint64_t *words) {
    enum {
        TINY,
        SMALL,
        LARGE,
        NEGATIVE,
        NEAR_SIGN_BIT,
        KINDS
    };
    uint64_t random = mix(seed, pattern);
    uint32_t kind = (pattern % 2 ? random : pattern / 2) % (simulation->is_mild ? LARGE : KINDS);
    bool is_inverted = kind == NEGATIVE || (kind == NEAR_SIGN_BIT && random >> 32 & 1);
    for (uint32_t i = 0; i < words_for(width); i++)
        words[i] = kind == LARGE ? mix(random, i) : -(uint64_t)is_inverted;
    words[0] ^= random >> (64 - (kind == SMALL ? CLAMP(width / 3, 3, 20) : 2));
    if (kind == NEAR_SIGN_BIT)
        words[(width - 1) / 64] ^= (uint64_t)1 << (width - 1) % 64;
    words[words_for(width) - 1] &= low_mask((width - 1) % 64 + 1);
}

static void run_step(const Simulation *simulation, uint32_t index, uint32_t pattern) {
    const Terms *terms = simulation->terms;
    const TermShape *shape = &terms->nodes[simulation->nodes[index]].shape;
    Step *step = &simulation->steps[index];
    uint64_t *value = simulation->words + step->offset;
    size_t size = words_for(shape->width) * sizeof *value;
    Bits operands[3] = {0};
    for (int i = 0; i < 3 && shape->operands[i]; i++)
        operands[i] = (Bits){simulation->words + simulation->steps[step->operands[i]].offset,
                             term_width(terms, shape->operands[i])};
    if (shape->op == TERM_CONSTANT)
        memcpy(value, term_words(terms, simulation->nodes[index]), size);
    else if (shape->op == TERM_VARIABLE)
        choose_value(simulation, shape->parameter, pattern, shape->width, value);
    else if (shape->op == TERM_APPLY)
        choose_value(simulation, mix(simulation->steps[step->operands[0]].last, shape->parameter),
                     pattern, shape->width, value);
    else
        fold(shape, operands, value);
    uint64_t digest = shape->width <= 64 ? *value : XXH3_64bits(value, size);
    step->changes += pattern && digest != step->last;
    step->last = digest;
    step->signature = mix(digest + shape->width, step->signature);
}

// Returns the cost of one pattern.
static Budget lay_out(Simulation *simulation) {
    TermMap positions = {0};
    uint32_t word_count = 0;
    Budget cost = 0;
    for (uint32_t i = 0; i < simulation->count; i++) {
        TermShape shape = term_shape(simulation->terms, simulation->nodes[i]);
        for (int j = 0; j < 3 && shape.operands[j]; j++)
            simulation->steps[i].operands[j] = term_map_get(&positions, shape.operands[j]) - 1;
        term_map_put(&positions, simulation->nodes[i], i + 1);
        simulation->steps[i].offset = word_count;
        word_count += words_for(shape.width);
        cost += shape.op >= TERM_FADD || shape.width > 64 ? TICKS_PER_LIBRARY_STEP
                                                          : TICKS_PER_WORD_STEP;
    }
    simulation->words = g_new0(uint64_t, word_count);
    term_map_clear(&positions);
    return cost;
}

static bool is_telling(const Simulation *simulation, uint32_t index) {
    const Step *step = &simulation->steps[index];
    for (uint32_t i = 0; i < term_op_arity(term_op(simulation->terms, simulation->nodes[index]));
         i++)
        if (simulation->steps[step->operands[i]].signature == step->signature)
            return false;
    return step->changes >= FEWEST_CHANGES;
}

TermMap signatures_of(Terms *terms, Term root, bool is_mild, Budget *budget) {
    Simulation simulation = {.terms = terms, .is_mild = is_mild};
    simulation.nodes = term_collect(terms, &root, 1, 0, &simulation.count);
    simulation.steps = g_new0(Step, simulation.count);
    Budget cost = PATTERNS * lay_out(&simulation);
    TermMap signatures = {0};
    if (cost < *budget) {
        *budget -= cost;
        for (uint32_t pattern = 0; pattern < PATTERNS; pattern++)
            for (uint32_t i = 0; i < simulation.count; i++)
                run_step(&simulation, i, pattern);
        for (uint32_t i = 0; i < simulation.count; i++)
            if (is_telling(&simulation, i))
                term_map_put(&signatures, simulation.nodes[i],
                             (uint32_t)simulation.steps[i].signature | 1);
    }
    g_free(simulation.nodes);
    g_free(simulation.steps);
    g_free(simulation.words);
    return signatures;
}
