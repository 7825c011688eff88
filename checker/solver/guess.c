// Froehlich, Biere, Wintersteiger and Hamadi, "Stochastic local search for satisfiability modulo
// theories": a score says how nearly the formula holds, and moves that lower it are mostly undone.
// Every function is taken to be constant.
#include "checker/solver/guess.h"

#include "checker/solver/simulation.h"

#include <glib.h>
#include <string.h>

enum {
    MOVES_PER_RISK = 48, // one in so many is kept whatever it does
    MOST_CHANGES_PER_MOVE = 2,
    TICKS_PER_MOVE = 200,
};

// What it would take to make a Boolean false, and true: about the number of atoms to repair.
typedef uint32_t Distances[2];

enum {
    PER_ATOM = 128,
    FAR = 1 << 29
};

typedef struct {
    Simulation simulation;
    GRand *random;
    GPtrArray *symbols;   // variables, and the first application of each function
    const Step **leaders; // by step: that first application
    Distances *distances; // by step
} Walk;

static uint32_t below(Walk *walk, uint32_t limit) {
    return g_rand_int(walk->random) % limit;
}

static const uint32_t *distances_of(const Walk *walk, const Step *step) {
    return walk->distances[step - walk->simulation.steps];
}

// Numbers that differ by little are nearer to turning a comparison round.
static uint32_t distance_to_flip(const Step *atom) {
    TermOp op = atom->shape.op;
    if ((op != TERM_EQ && op != TERM_ULT && op != TERM_SLT) || atom->operand_values[0].width > 64)
        return PER_ATOM;
    uint64_t gap = *atom->operands[0]->value - *atom->operands[1]->value;
    return PER_ATOM + g_bit_storage(MIN(gap, -gap));
}

static void measure(Walk *walk, const Step *step, uint32_t *distances) {
    if (step->shape.op == TERM_NOT) {
        distances[false] = distances_of(walk, step->operands[0])[true];
        distances[true] = distances_of(walk, step->operands[0])[false];
    } else if (step->shape.op == TERM_AND) {
        const uint32_t *a = distances_of(walk, step->operands[0]);
        const uint32_t *b = distances_of(walk, step->operands[1]);
        distances[false] = MIN(a[false], b[false]);
        distances[true] = MIN(a[true] + b[true], FAR);
    } else {
        distances[*step->value] = 0;
        distances[!*step->value] = distance_to_flip(step);
    }
}

// Zero if the formula holds.
static uint32_t run(Walk *walk) {
    const Simulation *simulation = &walk->simulation;
    for (uint32_t i = 0; i < simulation->count; i++) {
        const Step *step = &simulation->steps[i];
        if (walk->leaders[i])
            memcpy(step->value, walk->leaders[i]->value, step_size(step));
        step_run(step);
        if (step->shape.width == 1)
            measure(walk, step, walk->distances[i]);
    }
    return walk->distances[simulation->count - 1][true];
}

// The value of some term of the formula, which is often one of its constants.
static void borrow_value(Walk *walk, const Step *symbol) {
    const Step *other = symbol;
    for (int tries = 0; tries < 8 && (other == symbol || other->shape.width != symbol->shape.width);
         tries++)
        other = &walk->simulation.steps[below(walk, walk->simulation.count)];
    memmove(symbol->value, other->value, MIN(step_size(symbol), step_size(other)));
}

static void change(Walk *walk, const Step *symbol) {
    enum {
        SMALL,
        EXTREME,
        RANDOM,
        BORROW,
        BORROW_NEAR,
        NUDGE,
        FLIP,
        INVERT,
        KINDS
    };
    uint32_t width = symbol->shape.width;
    uint64_t *value = symbol->value;
    uint32_t kind = width == 1 ? FLIP : below(walk, KINDS);
    uint64_t fill = kind <= EXTREME && below(walk, 3) == 0 ? UINT64_MAX : 0;
    for (uint32_t i = 0; i < words_for(width); i++) {
        if (kind == RANDOM) {
            value[i] = (uint64_t)g_rand_int(walk->random) << 32;
            value[i] |= g_rand_int(walk->random);
        } else if (kind <= EXTREME || kind == INVERT) {
            value[i] = kind == INVERT ? ~value[i] : fill;
        }
    }
    if (kind == SMALL)
        value[0] ^= below(walk, 2U << below(walk, 6));
    if (kind == BORROW || kind == BORROW_NEAR)
        borrow_value(walk, symbol);
    if (kind == BORROW_NEAR || kind == NUDGE)
        value[0] += below(walk, 2) ? 1 : UINT64_MAX;
    if (kind == EXTREME || kind == FLIP) {
        uint32_t bit = kind == EXTREME && below(walk, 2) ? width - 1 : below(walk, width);
        value[bit / 64] ^= (uint64_t)1 << bit % 64;
    }
    step_trim(symbol);
}

// Returns the new score.
static uint32_t move(Walk *walk, uint32_t score, uint64_t *saved) {
    const Step *changed[MOST_CHANGES_PER_MOVE];
    uint32_t count = 1 + below(walk, MOST_CHANGES_PER_MOVE);
    for (uint32_t i = 0; i < count; i++) {
        changed[i] = walk->symbols->pdata[below(walk, walk->symbols->len)];
        memcpy(saved, changed[i]->value, step_size(changed[i]));
        saved += words_for(changed[i]->shape.width);
        change(walk, changed[i]);
    }
    uint32_t after = run(walk);
    if (after <= score || below(walk, MOVES_PER_RISK) == 0)
        return after;
    while (count--) {
        saved -= words_for(changed[count]->shape.width);
        memcpy(changed[count]->value, saved, step_size(changed[count]));
    }
    return score;
}

// Returns the width of the widest.
static uint32_t find_symbols(Walk *walk) {
    TermMap first = {0};
    uint32_t widest = 0;
    for (uint32_t i = 0; i < walk->simulation.count; i++) {
        Step *step = &walk->simulation.steps[i];
        if (!step_is_symbol(step))
            continue;
        uint32_t position = term_map_get(&first, step->shape.parameter + 1);
        if (position) {
            walk->leaders[i] = &walk->simulation.steps[position - 1];
            continue;
        }
        term_map_put(&first, step->shape.parameter + 1, i + 1);
        g_ptr_array_add(walk->symbols, step);
        widest = MAX(widest, step->shape.width);
    }
    term_map_clear(&first);
    return widest;
}

static void read_model(const Simulation *simulation, Model *model) {
    Terms *terms = model->terms;
    for (const Step *step = simulation->steps; step < simulation->steps + simulation->count;
         step++) {
        if (!step_is_symbol(step))
            continue;
        Bits argument = step->operand_values[0];
        Term point = argument.words
                         ? model_point(terms, step->term,
                                       term_from_words(terms, argument.width, argument.words))
                         : step->term;
        model_set(model, point, term_from_words(terms, step->shape.width, step->value));
    }
}

bool guess_model(Terms *terms, Term formula, uint32_t seed, Budget *budget, Model *model) {
    Walk walk = {simulation_new(terms, formula), g_rand_new_with_seed(seed),
                 .symbols = g_ptr_array_new()};
    walk.leaders = g_new0(const Step *, walk.simulation.count);
    walk.distances = g_new(Distances, walk.simulation.count);
    uint32_t widest = find_symbols(&walk);
    g_autofree uint64_t *saved = g_new(uint64_t, MOST_CHANGES_PER_MOVE * words_for(widest));
    uint32_t score = run(&walk);
    *budget -= (int64_t)walk.simulation.count * 4 * TICKS_PER_TERM_VISITED;
    while (score && walk.symbols->len && *budget > 0) {
        score = move(&walk, score, saved);
        *budget -= TICKS_PER_MOVE + walk.simulation.cost;
    }
    if (!score)
        read_model(&walk.simulation, model);
    g_free(walk.leaders);
    g_free(walk.distances);
    g_ptr_array_free(walk.symbols, true);
    g_rand_free(walk.random);
    simulation_free(&walk.simulation);
    return !score;
}
