#include "checker/refine/long_runs.h"

#include "checker/refine/sampler.h"

enum {
    MOST_LAPS = 20000,
    MOST_CONSTANTS = 3,
    SHARES_FOR_ONE_SAMPLE = 3,
    LEAST_LAPS = 3,
    SPARE_LAPS = 20,
    TERMS_PER_STEP = 3,
    WORK_FOR_SHORTENING = WORK_PER_SECOND / 5,
};

// Each integer argument is as given, or else `length`.
typedef struct {
    uint64_t length;
    const uint64_t *given;
    uint32_t stretched; // the argument that is `length` in spite of that, from 1
    uint32_t sample;    // for all other inputs
    bool is_tight;      // a run a few laps shorter is expected to pass
} Trial;

typedef LIST(Trial) Trials;

typedef struct {
    Check *check;
    Trial trial;
    Sampler *sampler;
    Model others;
} Supplier;

static bool is_integer_argument(const Supplier *supplier, Term point, uint32_t *parameter) {
    const Terms *terms = supplier->check->terms;
    const char *name = term_symbol_name(terms, term_shape(terms, point).parameter);
    if (!g_str_has_prefix(name, "argument.") || !g_str_has_suffix(name, ".bits"))
        return false;
    *parameter = (uint32_t)g_ascii_strtoull(strchr(name, '.') + 1, NULL, 10);
    return supplier->check->source->parameters[*parameter]->type->kind == TYPE_INTEGER;
}

// What a shader compares its integers with. The 64-bit ones are indices.
static TermList borders_of(Terms *terms, const Function *function) {
    TermList borders = {0};
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++) {
            const Instruction *test = function->blocks.items[i]->instructions.items[j];
            bool compares = test->opcode == OP_ICMP || test->opcode == OP_SWITCH;
            for (uint32_t k = 0; compares && k < test->operand_count; k++)
                if (test->operands[k]->kind == VALUE_BITS && test->operands[k]->type->bits == 32)
                    LIST_PUSH(terms->arena, borders,
                              term_from_words(terms, 32, test->operands[k]->words));
        }
    }
    return borders;
}

static Term supply(void *context, const Model *model, Term point) {
    Supplier *supplier = context;
    Terms *terms = supplier->check->terms;
    const Trial *trial = &supplier->trial;
    World *world = supplier->check->latest_world;
    uint32_t width = term_width(terms, point), parameter;
    if (is_integer_argument(supplier, point, &parameter))
        return term_unsigned(terms, width,
                             trial->given && parameter + 1 != trial->stretched
                                 ? trial->given[parameter]
                                 : trial->length);
    if (!supplier->sampler) {
        TermList borders = world->is_shader ? borders_of(terms, world->source) : (TermList){0};
        supplier->sampler = sampler_new(world, borders.items, borders.count);
        sampler_seed(supplier->sampler, world->is_shader ? trial->sample : 0);
        supplier->others = sampler_model(supplier->sampler, trial->sample, false);
    }
    sampler_serve_long_run(supplier->sampler, world);
    return supplier->others.filler(supplier->others.filler_context, model, point);
}

static void add_trial(Arena *arena, Trials *trials, Trial trial) {
    for (uint32_t i = 0; i < trials->count; i++)
        if (trials->items[i].length == trial.length && !trials->items[i].given && !trial.given)
            return;
    if (trial.length <= MOST_LAPS)
        LIST_PUSH(arena, *trials, trial);
}

// A step that fails after k laps needs a run of a few more.
static void add_suspect(const Check *check, Trials *trials, Suspect suspect) {
    Arena *arena = check->terms->arena;
    if (suspect.laps >= MOST_LAPS)
        return;
    add_trial(arena, trials, (Trial){suspect.laps + 2, suspect.arguments, 0, 1, true});
    for (uint32_t i = 0; i < check->source->parameter_count; i++)
        if (check->source->parameters[i]->type->kind == TYPE_INTEGER &&
            suspect.arguments[i] > suspect.laps + 2)
            add_trial(arena, trials, (Trial){suspect.laps + 2, suspect.arguments, i + 1, 1, true});
    if (suspect.laps >= LEAST_LAPS)
        add_trial(arena, trials,
                  (Trial){.length = suspect.laps + 2, .sample = 1, .is_tight = true});
}

static void add_constants(Arena *arena, Trials *trials, const Function *function) {
    uint32_t most = trials->count + MOST_CONSTANTS;
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++) {
            const Instruction *test = function->blocks.items[i]->instructions.items[j];
            if (test->opcode == OP_ICMP && test->operands[1]->kind == VALUE_BITS &&
                test->operands[1]->words[0] >= LEAST_LAPS && trials->count < most)
                add_trial(arena, trials,
                          (Trial){.length = MIN(test->operands[1]->words[0], MOST_LAPS) + 2,
                                  .sample = 1,
                                  .is_tight = true});
        }
    }
}

static bool has_integer_argument(const Function *function) {
    for (uint32_t i = 0; i < function->parameter_count; i++)
        if (function->parameters[i]->type->kind == TYPE_INTEGER)
            return true;
    return false;
}

static Trials trials_for(const Check *check, Suspects suspects) {
    // Just past what 4, 8 and 12 bits hold, and a remainder for any unrolling.
    static const Trial USUAL[] = {
        {.length = 19, .sample = 1}, {.length = 263, .sample = 3}, {.length = 4103, .sample = 2}};
    Arena *arena = check->terms->arena;
    Trials trials = {0};
    add_trial(arena, &trials, USUAL[0]);
    if (!has_integer_argument(check->source))
        return trials;
    add_trial(arena, &trials, USUAL[1]);
    for (uint32_t i = 0; i < suspects.count; i++)
        add_suspect(check, &trials, suspects.items[i]);
    add_constants(arena, &trials, check->target);
    add_trial(arena, &trials, USUAL[2]);
    return trials;
}

static int64_t cost_of(const Behaviour *behaviour) {
    int64_t calls = behaviour->calls.count;
    return behaviour->steps + calls * calls / 512;
}

// The first run fills in the inputs, as far as it reads them.
static bool refutes(Check *check, Trial trial, int64_t *work, Replayer replay, Outcome *outcome) {
    Supplier supplier = {.check = check, .trial = trial};
    Model input = {.terms = check->terms, .filler = supply, .filler_context = &supplier};
    uint32_t first_term = terms_effort(check->terms);
    // Arguments from a failed step may ask for far more laps than that step had.
    uint64_t expected = (trial.length + SPARE_LAPS) * TERMS_PER_STEP *
                        (check->source->slot_count + check->target->slot_count);
    Precision precision = {
        .most_readings = FEW_READINGS,
        .unroll = 1,
        .certain_rounds = MOST_LAPS,
        .most_terms = (uint32_t)MIN((uint64_t)*work / 2 + 1, trial.given ? expected : UINT32_MAX),
        .oracle = &input};
    Attempt attempt = attempt_begin(check, precision, work);
    *work -= (terms_effort(check->terms) - first_term) / TERMS_PER_WORK + cost_of(attempt.source) +
             cost_of(attempt.target);
    precision.most_terms *= 2;
    bool fails = attempt.problem && attempt.problem->excuse != TERM_TRUE &&
                 !attempt_may_miss_escape(&attempt, SIDE_TARGET) &&
                 game_play(attempt.game).end == GAME_BROKEN &&
                 replay(check, &input, precision, outcome);
    if (fails && !check->wants_only_reason)
        simplify_refutation(check, (Discovery){&attempt, precision, &input, replay}, outcome);
    attempt_end(&attempt);
    model_clear(&input);
    if (supplier.sampler)
        sampler_free(supplier.sampler);
    return fails;
}

// Bisects as if the fault needed only a long enough run.
static Trial shortest(const Check *check, Trial trial, Reason reason, Replayer replay) {
    Check quiet = *check;
    quiet.wants_only_reason = true;
    int64_t work = WORK_FOR_SHORTENING;
    for (uint64_t passes = 0; work > 0 && trial.length - passes > 1;) {
        Trial shorter = trial;
        shorter.length = trial.length - passes > LEAST_LAPS + 1 && !passes && trial.is_tight
                             ? trial.length - LEAST_LAPS - 1
                             : (passes + trial.length) / 2;
        Outcome outcome;
        if (refutes(&quiet, shorter, &work, replay, &outcome) && outcome.reason == reason)
            trial = (Trial){shorter.length, trial.given, trial.stretched, trial.sample, false};
        else
            passes = shorter.length;
    }
    return trial;
}

bool long_runs_refute(Check *check, int64_t most_work, Suspects suspects, Replayer replay,
                      Outcome *outcome) {
    Trials trials = trials_for(check, suspects);
    Check quiet = *check;
    quiet.wants_only_reason = true;
    int64_t work = most_work;
    Outcome found = {.verdict = VERDICT_UNKNOWN};
    uint32_t i = 0;
    while (i < trials.count && work > 0 && !refutes(&quiet, trials.items[i], &work, replay, &found))
        i++;
    check->work -= most_work - work;
    if (found.verdict != VERDICT_REFUTED)
        return false;
    Trial trial = trials.items[i];
    if (check->options->simplifying.announce && (!trial.given || trial.stretched))
        trial = shortest(check, trial, found.reason, replay);
    work = 2 * most_work;
    if (!refutes(check, trial, &work, replay, outcome))
        return false;
    outcome->rung = "long run";
    return true;
}

bool sampled_runs_refute(Check *check, int64_t most_work, uint32_t first, uint32_t end,
                         Replayer replay, Outcome *outcome) {
    int64_t work = most_work;
    bool is_found = false;
    // One run that goes on for long leaves work for the others.
    for (uint32_t sample = first; !is_found && sample < end && work > 0; sample++) {
        int64_t share = MIN(work, most_work / SHARES_FOR_ONE_SAMPLE), left = share;
        is_found = refutes(check, (Trial){.sample = sample}, &left, replay, outcome);
        work -= share - left;
    }
    check->work -= most_work - work;
    if (is_found)
        outcome->rung = "test";
    return is_found;
}
