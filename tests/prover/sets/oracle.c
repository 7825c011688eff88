#include "tests/prover/sets/oracle.h"

#include "tests/prover/sets/interpreter.h"

#include <string.h>

enum {
    MOST_ARGUMENTS = 4,
    MOST_WORK = 300000
};

// The distinct results on one input.
typedef struct {
    RunResult *items;
    unsigned count;
    bool may_be_undefined, given_up;
} Results;

struct Repertoire {
    LIST(Results) by_input;
};

static Results collect(const Function *function, const Set *arguments, int64_t *work) {
    RunResult items[MEMBER_STATES];
    Results results = {0};
    Choices choices;
    choices_start(&choices);
    do {
        RunResult result = run_on_sets(function, arguments, &choices, work);
        results.may_be_undefined = result.end == RUN_UNDEFINED;
        results.given_up = result.end == RUN_GIVEN_UP || results.count == MEMBER_STATES;
        if (results.may_be_undefined || results.given_up)
            break;
        unsigned i = 0;
        while (i < results.count && memcmp(items[i].lanes, result.lanes, sizeof result.lanes) != 0)
            i++;
        if (i == results.count)
            items[results.count++] = result;
    } while (choices_advance(&choices));
    results.items = arena_copy(function->module->arena, items, results.count * sizeof *items);
    return results;
}

static bool lane_allows(LaneSet source, LaneSet target) {
    return source >> POISON || !(target & ~source);
}

static bool is_served(const Results *source, const RunResult *target) {
    for (unsigned i = 0; i < source->count; i++)
        if (lane_allows(source->items[i].lanes[0], target->lanes[0]) &&
            lane_allows(source->items[i].lanes[1], target->lanes[1]))
            return true;
    return false;
}

static LaneSet choose_lane(Choices *input, const Type *type, unsigned lane, bool may_be_undef) {
    if (lane >= tiny_lane_count(type))
        return 1;
    unsigned width = tiny_lane_width(type, lane), values = 1U << width;
    unsigned state = choose(input, values + 1 + may_be_undef);
    return state > values ? lane_any_value(width) : 1U << (state == values ? POISON : state);
}

static void compare_results(Truth *truth, const Results *source, const Results *target) {
    bool is_wrong = target->may_be_undefined;
    for (unsigned i = 0; i < target->count; i++) {
        const RunResult *result = &target->items[i];
        if (is_served(source, result))
            continue;
        is_wrong = true;
        truth->adds_poison |= (result->lanes[0] | result->lanes[1]) >> POISON;
    }
    // The first undefined run ends the search, so later ones may have given poison.
    truth->adds_poison |= target->may_be_undefined;
    truth->adds_undefined_behaviour |= target->may_be_undefined;
    truth->defined_inputs++;
    truth->wrong_inputs += is_wrong;
}

const Repertoire *repertoire_of(const Function *function, bool undef_arguments) {
    assert(function->parameter_count <= MOST_ARGUMENTS);
    Arena *arena = function->module->arena;
    Repertoire *repertoire = ARENA_NEW(arena, Repertoire);
    int64_t work = MOST_WORK;
    Choices input = {0};
    do {
        Set arguments[MOST_ARGUMENTS] = {0};
        for (unsigned i = 0; i < function->parameter_count; i++) {
            const Type *type = function->parameters[i]->type;
            LaneSet first = choose_lane(&input, type, 0, undef_arguments);
            set_add_product(&arguments[i], first, choose_lane(&input, type, 1, undef_arguments));
        }
        LIST_PUSH(arena, repertoire->by_input, collect(function, arguments, &work));
    } while (work >= 0 && choices_advance(&input));
    return work >= 0 ? repertoire : NULL;
}

Truth repertoires_compare(const Repertoire *source, const Repertoire *target) {
    if (!source || !target)
        return (Truth){0};
    Truth truth = {.is_known = true, .inputs = source->by_input.count};
    for (unsigned i = 0; i < truth.inputs; i++) {
        const Results *before = &source->by_input.items[i], *after = &target->by_input.items[i];
        if (before->may_be_undefined)
            continue;
        if (before->given_up || after->given_up)
            return (Truth){0};
        compare_results(&truth, before, after);
    }
    return truth;
}
