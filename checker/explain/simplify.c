// Inputs are first moved one at a time. What stays awkward, because inputs depend on each other, is
// left to the solver.
#include "checker/explain/simplify.h"

#include "checker/explain/wishes.h"
#include "checker/solver/dump.h"
#include "semantics/memory/blocks.h"
#include "semantics/term/evaluator.h"

enum {
    WORK_FOR_MOVES = WORK_PER_SECOND / 80,
    WORK_FOR_WISHES = WORK_PER_SECOND / 60,
    WORK_PER_WISH = WORK_PER_SECOND / 125,
    WORK_PER_REPLAY = 60,
    WORK_PER_STEP = 1,
    MOST_TERMS_PER_REPLAY = 20000,
    LARGEST_REFINED_NUMBER = 1024,
};

typedef struct {
    Check check;
    Discovery discovery;
    Terms *terms;
    Reason reason;
    Model best;
    bool has_changed;
    int64_t work, work_per_replay;
} Simplifier;

// Takes the model over, and keeps it if the pair still fails for the same reason.
static bool try_model(Simplifier *simplifier, Model candidate) {
    Check check = simplifier->check;
    Precision precision = simplifier->discovery.precision;
    precision.most_terms = MIN(precision.most_terms, MOST_TERMS_PER_REPLAY);
    check.work = 0;
    check.wants_only_reason = true;
    uint32_t first_term = terms_effort(simplifier->terms);
    Outcome outcome;
    bool fails = simplifier->discovery.replay(&check, &candidate, precision, &outcome) &&
                 outcome.reason == simplifier->reason;
    simplifier->work += check.work - simplifier->work_per_replay -
                        (terms_effort(simplifier->terms) - first_term) / 2;
    model_clear(fails ? &simplifier->best : &candidate);
    if (fails)
        simplifier->best = candidate;
    simplifier->has_changed |= fails;
    return fails;
}

static Term value_at(const Simplifier *simplifier, Term point) {
    return term_map_get(&simplifier->best.values, point);
}

// Whether the point has the value afterwards.
static bool try_value(Simplifier *simplifier, Term point, Term value) {
    if (value_at(simplifier, point) == value)
        return true;
    if (simplifier->work <= 0)
        return false;
    Model candidate = model_copy(&simplifier->best);
    model_set(&candidate, point, value);
    return try_model(simplifier, candidate);
}

static bool try_number(Simplifier *simplifier, Term point, int64_t number) {
    return try_value(simplifier, point, term_like(simplifier->terms, point, number));
}

static bool try_numbers(Simplifier *simplifier, Term point, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (try_number(simplifier, point, numbers[i]))
            return true;
    return false;
}

// Bisects as if the failure needed only a large enough number: by bits, and then by ones.
static void shrink_number(Simplifier *simplifier, Term point) {
    static const int64_t PLAIN[] = {0, 1, 2, -1};
    int64_t value;
    if (try_numbers(simplifier, point, PLAIN, G_N_ELEMENTS(PLAIN)) ||
        !term_as_signed(simplifier->terms, value_at(simplifier, point), &value) ||
        value == INT64_MIN)
        return;
    int64_t sign = value < 0 && !try_number(simplifier, point, -value) ? -1 : 1, high = ABS(value);
    for (int least = 2, most = (int)g_bit_storage((gulong)high); least < most;) {
        int middle = (least + most) / 2;
        if (try_number(simplifier, point, sign * ((int64_t)1 << middle))) {
            most = middle;
            high = (int64_t)1 << middle;
        } else {
            least = middle + 1;
        }
    }
    for (int64_t low = MAX(high / 2, 2); high <= LARGEST_REFINED_NUMBER && high - low > 1;) {
        int64_t middle = (low + high) / 2;
        *(try_number(simplifier, point, sign * middle) ? &high : &low) = middle;
    }
}

static void shrink_float(Simplifier *simplifier, Term point, FloatFormat format) {
    static const double PLAIN[] = {0, 1, 2, -1, 0.5, -0.0, 1e3, -1e3, 1e6, -1e6};
    Terms *terms = simplifier->terms;
    for (size_t i = 0; i < G_N_ELEMENTS(PLAIN); i++) {
        Term plain = float_of_double(terms, format, PLAIN[i]);
        if (float_is_infinite(terms, format, plain) == TERM_FALSE &&
            try_value(simplifier, point, plain))
            return;
    }
    Term value = value_at(simplifier, point);
    uint32_t fraction = float_fraction_bits(format);
    if (float_is_nan(terms, format, value) == TERM_TRUE)
        try_value(simplifier, point, float_quiet_nan(terms, format));
    else if (!try_value(simplifier, point,
                        term_concat(terms,
                                    term_extract(terms, value, fraction, format.width - fraction),
                                    term_zero(terms, fraction))))
        try_value(simplifier, point, float_abs(terms, value));
}

// A block keeps at least one byte, since an empty one only puzzles.
static void shrink_size(Simplifier *simplifier, Term point) {
    static const int64_t SIZES[] = {1, 2, 4, 8, 16, 32, 64, 256};
    uint64_t size;
    if (!term_as_unsigned(simplifier->terms, value_at(simplifier, point), &size))
        size = UINT64_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES) && (uint64_t)SIZES[i] < size; i++)
        if (try_number(simplifier, point, SIZES[i]))
            return;
}

// `ordinal` keeps the blocks apart. The low bits may be what makes an access misaligned.
static void move_block(Simplifier *simplifier, Term point, uint32_t ordinal) {
    uint64_t base = term_words(simplifier->terms, value_at(simplifier, point))[0];
    int64_t page = (int64_t)LOWEST_PLAIN_ADDRESS * (ordinal + 1);
    bool is_plain = base <= HIGHEST_PLAIN_ADDRESS && base % LOWEST_PLAIN_ADDRESS == 0;
    if (!is_plain && !try_number(simplifier, point, page))
        try_number(simplifier, point, page + (int64_t)(base % 64));
}

static InputHint hint_of(const Simplifier *simplifier, Term point) {
    return world_hint(simplifier->discovery.attempt->world, point);
}

static void move_point(Simplifier *simplifier, Term point, uint32_t *blocks) {
    static const int64_t BYTES[] = {0, 1};
    InputHint hint = hint_of(simplifier, point);
    switch (hint.kind) {
    case INPUT_BITS:
    case INPUT_OFFSET:
        shrink_number(simplifier, point);
        break;
    case INPUT_FLOAT:
        shrink_float(simplifier, point, hint.format);
        break;
    case INPUT_IS_POISON:
    case INPUT_IS_UNDEF:
    case INPUT_RARE:
        try_number(simplifier, point, 0);
        break;
    case INPUT_BYTE:
        if (!try_numbers(simplifier, point, BYTES, G_N_ELEMENTS(BYTES)))
            try_number(simplifier, point,
                       (uint8_t)term_words(simplifier->terms, value_at(simplifier, point))[0]);
        break;
    case INPUT_SIZE:
        shrink_size(simplifier, point);
        break;
    case INPUT_BASE:
        move_block(simplifier, point, (*blocks)++);
        break;
    case INPUT_TRAITS:
        try_number(simplifier, point, TRAITS_OF_A_PLAIN_BLOCK);
        break;
    default:
        break;
    }
}

static bool is_input_of_kind(const Simplifier *simplifier, Term point, InputKind kind) {
    return term_has_marks(simplifier->terms, point, MARK_INPUT) &&
           hint_of(simplifier, point).kind == kind;
}

// One replay often settles all the inputs of a kind.
static void zero_all(Simplifier *simplifier, InputKind kind) {
    Model candidate = model_copy(&simplifier->best);
    uint32_t changes = 0;
    for (uint32_t i = 0; i < candidate.points.count; i++) {
        Term point = candidate.points.items[i], zero = term_like(simplifier->terms, point, 0);
        if (is_input_of_kind(simplifier, point, kind) && value_at(simplifier, point) != zero) {
            model_set(&candidate, point, zero);
            changes++;
        }
    }
    if (changes > 1 && simplifier->work > 0)
        try_model(simplifier, candidate);
    else
        model_clear(&candidate);
}

static void move_points(Simplifier *simplifier) {
    static const struct {
        InputKind kind;
        bool is_best_zero;
    } ORDER[] = {{INPUT_IS_UNDEF, true}, {INPUT_IS_POISON, true}, {INPUT_RARE, true},
                 {INPUT_TRAITS, false},  {INPUT_BYTE, true},      {INPUT_BITS, true},
                 {INPUT_FLOAT, true},    {INPUT_OFFSET, true},    {INPUT_SIZE, false},
                 {INPUT_BASE, false}};
    uint32_t blocks = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(ORDER); i++) {
        if (ORDER[i].is_best_zero)
            zero_all(simplifier, ORDER[i].kind);
        for (uint32_t j = 0; j < simplifier->best.points.count && simplifier->work > 0; j++)
            if (is_input_of_kind(simplifier, simplifier->best.points.items[j], ORDER[i].kind))
                move_point(simplifier, simplifier->best.points.items[j], &blocks);
    }
}

// Asks for each wish that the input does not meet, along with those before it that it does.
static bool grant_wishes(Simplifier *simplifier) {
    Terms *terms = simplifier->terms;
    const Attempt *attempt = simplifier->discovery.attempt;
    Term formula = game_breach(attempt->game), granted = TERM_TRUE;
    Wishes wishes = wishes_for(attempt->world, formula);
    int64_t work = WORK_FOR_WISHES;
    bool has_news = false;
    for (size_t i = 0; i < G_N_ELEMENTS(wishes.conditions); i++) {
        Term wanted = term_and(terms, granted, wishes.conditions[i]);
        bool is_met = term_evaluate(&simplifier->best, wishes.conditions[i]) == TERM_TRUE;
        if (!is_met && work > 0) {
            int64_t allowed = MIN(work, WORK_PER_WISH), left = allowed;
            Model model = {.terms = terms};
            Solved solved = solver_ask(simplifier->check.solver, "simpler-input",
                                       term_and(terms, formula, wanted), &left, &model);
            work -= allowed - left;
            if (solved == SOLVED_SAT)
                has_news |= is_met = try_model(simplifier, model);
            else
                model_clear(&model);
        }
        granted = is_met ? wanted : granted;
    }
    return has_news;
}

static int64_t steps_of(const Counterexample *example) {
    int64_t steps = 0;
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET && example->transcripts[side]; side++)
        steps += example->transcripts[side]->steps.count + example->transcripts[side]->omitted;
    return steps;
}

void simplify_refutation(const Check *check, Discovery discovery, Outcome *outcome) {
    int64_t steps = steps_of(&outcome->counterexample);
    Simplifying simplifying = check->options->simplifying;
    if (!simplifying.announce)
        return;
    simplifying.announce(simplifying.context, outcome);
    if (steps > MOST_TERMS_PER_REPLAY)
        return;
    Simplifier simplifier = {.check = *check,
                             .discovery = discovery,
                             .terms = check->terms,
                             .reason = outcome->reason,
                             .best = model_copy(discovery.input),
                             .work = WORK_FOR_MOVES,
                             .work_per_replay = WORK_PER_REPLAY + WORK_PER_STEP * steps};
    simplifier.best.filler = NULL;
    move_points(&simplifier);
    if (grant_wishes(&simplifier)) {
        simplifier.work = WORK_FOR_MOVES / 2;
        move_points(&simplifier);
    }
    const char *rung = outcome->rung;
    if (simplifier.has_changed)
        discovery.replay(&simplifier.check, &simplifier.best, discovery.precision, outcome);
    outcome->rung = rung;
    model_clear(&simplifier.best);
}
