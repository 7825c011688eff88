#include "checker/hunt/mutations.h"

enum {
    MOST_EDITS = 4,
    MOST_TRIES = 60
};

typedef struct {
    const char *name;
    bool (*apply)(Mutant *mutant);
    unsigned weight; // those that often decline have more
} Mutation;

static const Mutation MUTATIONS[] = {
    {"flag", mutate_flag, 10},
    {"operation", mutate_operation, 7},
    {"constant", mutate_constant, 16},
    {"lane", mutate_lane, 16},
    {"order", mutate_order, 4},
    {"operand", mutate_operand, 4},
    {"new instruction", mutate_by_wrapping, 3},
    {"another use", mutate_by_another_use, 1},
    {"width", mutate_width, 3},
    {"vector", mutate_lane_count, 2},
};

static const Mutation *choose(const Mutant *mutant) {
    unsigned total = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(MUTATIONS); i++)
        total += MUTATIONS[i].weight;
    const Mutation *mutation = MUTATIONS;
    for (unsigned lot = mutant_below(mutant, total); lot >= mutation->weight; mutation++)
        lot -= mutation->weight;
    return mutation;
}

void mutate(Mutant *mutant, GString *story) {
    unsigned left = 1 + mutant_below(mutant, MOST_EDITS);
    for (unsigned i = 0; left > 0 && i < MOST_TRIES; i++) {
        const Mutation *mutation = choose(mutant);
        if (!mutation->apply(mutant))
            continue;
        g_string_append_printf(story, "%s%s", story->len ? ", " : "", mutation->name);
        left--;
    }
}
