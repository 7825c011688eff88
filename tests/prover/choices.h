// Visits every sequence of choices of a deterministic run:
//
//     Choices choices = {0};
//     do
//         run(&choices);
//     while (choices_advance(&choices));
#ifndef ASSAY_TESTS_PROVER_CHOICES_H
#define ASSAY_TESTS_PROVER_CHOICES_H

#include <assert.h>
#include <stdbool.h>

enum {
    MOST_CHOICES = 256
};

typedef struct {
    unsigned short taken[MOST_CHOICES], options[MOST_CHOICES];
    unsigned made, planned;
} Choices;

// As `= {0}`, but cheaper.
static inline void choices_start(Choices *choices) {
    choices->made = choices->planned = 0;
}

static inline unsigned choose(Choices *choices, unsigned options) {
    if (options == 1)
        return 0;
    assert(choices->made < MOST_CHOICES);
    if (choices->made >= choices->planned)
        choices->taken[choices->made] = 0;
    choices->options[choices->made] = options;
    return choices->taken[choices->made++];
}

static inline bool choices_advance(Choices *choices) {
    unsigned depth = choices->made;
    while (depth && ++choices->taken[depth - 1] == choices->options[depth - 1])
        depth--;
    choices->planned = depth;
    choices->made = 0;
    return depth > 0;
}

#endif
