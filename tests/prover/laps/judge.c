#include "tests/prover/laps/judge.h"

#include "tests/prover/laps/machine.h"

enum {
    MOST_SOURCE_RUNS = 80
};

typedef struct {
    Machine *source, *target;
    GArray *seen_in_source, *seen_in_target;
} Court;

static bool has_seen_the_same(const Court *court) {
    bool same = court->seen_in_source->len == court->seen_in_target->len;
    for (unsigned i = 0; same && i < court->seen_in_source->len; i++)
        same = members_cover(&g_array_index(court->seen_in_source, Members, i),
                             &g_array_index(court->seen_in_target, Members, i));
    return same;
}

// The target is wrong only if every run of the source has been seen.
static bool is_wrong_on(Court *court, const Input *input, bool *is_defined) {
    Fate in_target = machine_run(court->target, input, NULL, court->seen_in_target);
    Choices choices = {0};
    for (unsigned runs = 0; in_target != UNCLEAR && runs < MOST_SOURCE_RUNS; runs++) {
        Fate in_source = machine_run(court->source, input, &choices, court->seen_in_source);
        if (in_source == UNDEFINED || in_source == UNCLEAR)
            return false;
        *is_defined = !choices_advance(&choices);
        if (in_source == in_target && has_seen_the_same(court))
            return false;
        if (*is_defined)
            return true;
    }
    return false;
}

// After the values come poison and undef.
static Members argument_numbered(unsigned number, unsigned width) {
    return number <= mask_of(width)       ? members_one(number)
           : number == mask_of(width) + 1 ? members_poison()
                                          : members_undef(width);
}

Judgement judge(const Function *source, const Function *target, unsigned samples) {
    Court court = {machine_new(source), machine_new(target), g_array_new(0, 0, sizeof(Members)),
                   g_array_new(0, 0, sizeof(Members))};
    unsigned width = source->parameters[0]->type->bits, options = mask_of(width) + 3;
    Judgement judgement = {0};
    for (unsigned i = 0; i < options * samples; i++) {
        unsigned numbers[] = {i % options, mix(i, 1) % options, mix(i, 2) % options};
        Input input = {.seed = i};
        for (size_t j = 0; j < G_N_ELEMENTS(numbers); j++)
            input.integers[j] = argument_numbered(numbers[j], width);
        bool is_defined = false;
        if (is_wrong_on(&court, &input, &is_defined) && !judgement.wrong++)
            g_snprintf(judgement.example, sizeof judgement.example,
                       "arguments number %u, %u and %u, with seed %u", numbers[0], numbers[1],
                       numbers[2], i);
        judgement.defined += is_defined;
    }
    machine_free(court.source);
    machine_free(court.target);
    g_array_unref(court.seen_in_source);
    g_array_unref(court.seen_in_target);
    return judgement;
}
