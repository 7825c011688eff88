#include "tests/prover/bytes/search.h"

#include "tests/prover/bytes/state.h"

enum {
    MOST_RUNS = 64 // of one side on one input
};

static bool byte_allows(uint8_t source, uint8_t target) {
    return source == target || source == BYTE_POISON ||
           (source == BYTE_UNDEF && target != BYTE_POISON);
}

static bool datum_allows(Datum source, Datum target) {
    return is_poison(source) || (byte_allows(source.bytes[0], target.bytes[0]) &&
                                 byte_allows(source.bytes[1], target.bytes[1]) &&
                                 source.object == target.object && source.offset == target.offset);
}

static bool observation_allows(const Observation *source, const Observation *target) {
    if (source->callee != target->callee || source->epoch != target->epoch)
        return false;
    for (unsigned object = 0; object < OBJECT_COUNT; object++)
        for (unsigned i = 0; i < LARGEST_OBJECT; i++)
            if (!byte_allows(source->memory.bytes[object][i], target->memory.bytes[object][i]))
                return false;
    bool dangles = source->callee == ACTION_COUNT && source->memory.slot.object >= OBJECT_LOCAL_0 &&
                   !is_poison(target->memory.slot);
    return datum_allows(source->pointer, target->pointer) &&
           datum_allows(source->value, target->value) &&
           (dangles || datum_allows(source->memory.slot, target->memory.slot));
}

// Calls that only read may be repeated or merged, so each need only have some counterpart.
static bool trace_allows(const Trace *source, const Trace *target) {
    uint32_t in_source = 0, in_target = 0;
    for (unsigned s = 0; s < source->count; s++) {
        for (unsigned t = 0; t < target->count; t++) {
            if (observation_allows(&source->observations[s], &target->observations[t])) {
                in_source |= 1U << s;
                in_target |= 1U << t;
            }
        }
    }
    return in_source + 1 == 1U << source->count && in_target + 1 == 1U << target->count;
}

// In place of a poison pointer the target may let a local escape, and then the names of the two
// sides' locals would no longer agree.
static bool shows_poison_pointer(const Trace *trace) {
    for (const Observation *seen = trace->observations; seen < trace->observations + trace->count;
         seen++)
        if (seen->callee != ACTION_COUNT &&
            (is_poison(seen->pointer) || is_poison(seen->memory.slot)))
            return true;
    return false;
}

// Zero unless every run is defined and within the model.
static unsigned list_traces(const Script *source, const Machine *start, Trace *traces) {
    Choices choices;
    choices_start(&choices);
    for (unsigned count = 0; count < MOST_RUNS; count++) {
        run_script(source, start, &choices, &traces[count]);
        if (traces[count].end != TRACE_ENDS || traces[count].is_doubtful ||
            shows_poison_pointer(&traces[count]))
            return 0;
        if (!choices_advance(&choices))
            return count + 1;
    }
    return 0;
}

static bool goes_beyond(const Script *target, const Machine *start, const Trace *allowed,
                        unsigned count) {
    Choices choices;
    choices_start(&choices);
    unsigned runs = 0;
    do {
        Trace trace;
        run_script(target, start, &choices, &trace);
        bool is_allowed = trace.end == TRACE_GIVEN_UP;
        for (unsigned i = 0; i < count && !is_allowed && trace.end == TRACE_ENDS; i++)
            is_allowed = trace_allows(&allowed[i], &trace);
        if (!is_allowed)
            return true;
    } while (choices_advance(&choices) && ++runs < MOST_RUNS);
    return false;
}

void search_targets(const Script *source, Candidate *const *targets, unsigned count, uint32_t first,
                    uint32_t end) {
    Trace allowed[MOST_RUNS];
    for (uint32_t input = first; count && input < end; input++) {
        Machine start;
        environment_enter(&start, input);
        unsigned runs = list_traces(source, &start, allowed);
        for (unsigned i = 0; runs && i < count; i++) {
            if (goes_beyond(&targets[i]->script, &start, allowed, runs)) {
                targets[i]->findings.wrong_inputs++;
                targets[i]->findings.wrong_input = input;
            }
        }
    }
}

unsigned count_defined_inputs(const Script *script, uint32_t inputs) {
    Trace traces[MOST_RUNS];
    unsigned count = 0;
    for (uint32_t input = 0; input < inputs; input++) {
        Machine start;
        environment_enter(&start, input);
        count += list_traces(script, &start, traces) > 0;
    }
    return count;
}
