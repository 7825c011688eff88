#include "checker/refine/candidates.h"

#include "semantics/memory/pointer.h"
#include "semantics/memory/read.h"

enum {
    MOST_CANDIDATES = 24,
    MOST_LOOKALIKES = 4,
    MOST_OBLIGATIONS = 512,
    MOST_WRITES = 64,
    MOST_INVERSION_STEPS = 600,
    DEEPEST_INVERSION = 48
};

typedef struct {
    Problem *problem;
    Terms *terms;
    uint32_t front;
    Unknowns unknowns;
    TermMap index_of;         // of a variable's unknown, plus one
    TermList target_readings; // the variables in the goal
    TermRewriter defaults;    // gives the source's variables their likeliest candidates
    TermRewriter settler;     // takes the target's readings out
    TermRewriter support;     // maps a term to a constant with a bit for each input in it
    TermMap inverted;
    uint32_t steps;
} Guesser;

static Term settle_reading(void *context, Term original, TermShape shape) {
    Guesser *guesser = context;
    Term reading = term_map_get(&guesser->problem->reading_of, original);
    bool is_symbol = shape.op == TERM_VARIABLE || shape.op == TERM_APPLY;
    if (!is_symbol || term_symbol_mark(guesser->terms, shape.parameter) != MARK_TARGET_READING)
        return term_make(guesser->terms, shape);
    Term fallback = reading ? term_operand(guesser->terms, reading, 1) : NO_TERM;
    return fallback && !term_has_marks(guesser->terms, fallback, MARK_TARGET_READING)
               ? fallback
               : term_like(guesser->terms, original, 0);
}

static Term default_of(void *context, Term original, TermShape shape) {
    Guesser *guesser = context;
    if (shape.op != TERM_VARIABLE)
        return term_make(guesser->terms, shape);
    uint32_t number = term_map_get(&guesser->index_of, original);
    const TermList *candidates = number ? &guesser->unknowns.items[number - 1].candidates : NULL;
    return candidates && candidates->count ? candidates->items[0]
                                           : term_like(guesser->terms, original, 0);
}

static Term support_of(void *context, Term original, TermShape shape) {
    Guesser *guesser = context;
    Terms *terms = guesser->terms;
    if (shape.op == TERM_VARIABLE || shape.op == TERM_APPLY) {
        bool counts = world_hint(guesser->problem->world, original).kind != INPUT_IS_UNDEF;
        return term_unsigned(terms, 64, counts ? (uint64_t)1 << shape.parameter % 61 : 0);
    }
    uint64_t support = 0;
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++)
        if (term_has_marks(terms, term_operand(terms, original, i), MARK_INPUT))
            support |= term_words(terms, shape.operands[i])[0];
    return term_unsigned(terms, 64, support);
}

static uint64_t support(Guesser *guesser, Term term) {
    if (!term || !term_has_marks(guesser->terms, term, MARK_INPUT))
        return 0;
    return term_words(guesser->terms, term_rewrite(guesser->terms, &guesser->support, term))[0];
}

static void propose(Guesser *guesser, Unknown *unknown, Term candidate) {
    Terms *terms = guesser->terms;
    if (term_width(terms, candidate) != term_width(terms, unknown->variable) ||
        unknown->candidates.count == MOST_CANDIDATES)
        return;
    candidate = term_rewrite(terms, &guesser->defaults, candidate);
    if (term_has_marks(terms, unknown->variable, MARK_SOURCE_CHOICE))
        candidate = term_rewrite(terms, &guesser->settler, candidate);
    for (uint32_t i = 0; i < unknown->candidates.count; i++)
        if (unknown->candidates.items[i] == candidate)
            return;
    LIST_PUSH(terms->arena, unknown->candidates, candidate);
}

static const Choice *source_choice(const Guesser *guesser, Term variable) {
    const Behaviour *source = guesser->problem->source;
    for (uint32_t i = 0; i < source->choices.count; i++)
        if (source->choices.items[i].variable == variable)
            return &source->choices.items[i];
    return NULL;
}

enum {
    SAME_INPUTS = 1
};

// Lower is more alike. An operation on more inputs can stand for one that feeds it.
static uint32_t unlikeness(Guesser *guesser, const Choice *own, const Choice *other) {
    uint64_t mine = support(guesser, own->key), theirs = support(guesser, other->key);
    return 8 * (uint32_t)__builtin_popcountll(mine & ~theirs) +
           2 * (uint32_t)__builtin_popcountll(theirs & ~mine) + (own->kind != other->kind) +
           (own->key != other->key);
}

static void propose_like_choices(Guesser *guesser, Unknown *unknown, const Choice *own,
                                 uint32_t most_unlike) {
    Problem *problem = guesser->problem;
    uint64_t last = 0;
    for (uint32_t round = 0; round < MOST_LOOKALIKES; round++) {
        uint64_t best = UINT64_MAX; // by unlikeness, then the latest
        for (uint32_t i = 0; i < problem->target->choices.count; i++) {
            const Choice *other = &problem->target->choices.items[i];
            if (term_width(guesser->terms, other->variable) !=
                    term_width(guesser->terms, own->variable) ||
                (other->kind != own->kind && term_width(guesser->terms, own->variable) == 1))
                continue;
            uint64_t rank = (uint64_t)unlikeness(guesser, own, other) << 32 | (UINT32_MAX - i);
            best = rank > last && rank < best ? rank : best;
        }
        if (best == UINT64_MAX || best >> 32 > most_unlike)
            return;
        last = best;
        const Choice *other = &problem->target->choices.items[UINT32_MAX - (uint32_t)best];
        Lane outcome = undef_read_alone(problem->world->undef, lane_of_bits(other->outcome));
        propose(guesser, unknown, problem_lower(problem, SIDE_TARGET, outcome.bits));
    }
}

// The target's readings of the same origin: the one of the same index, or else the latest, first.
static void propose_like_readings(Guesser *guesser, Unknown *unknown, Term reading) {
    Terms *terms = guesser->terms;
    TermShape own = term_shape(terms, reading);
    for (uint32_t round = 0; round < 2; round++) {
        for (uint32_t i = guesser->target_readings.count; i-- > 0;) {
            Term variable = guesser->target_readings.items[i];
            TermShape other =
                term_shape(terms, term_map_get(&guesser->problem->reading_of, variable));
            if (other.operands[0] == own.operands[0] && other.operands[1] == own.operands[1] &&
                (round == 1 || other.parameter == own.parameter))
                propose(guesser, unknown, variable);
        }
    }
}

// The usual format of that width.
static FloatFormat format_by_width(uint32_t width) {
    return (FloatFormat){width, width == 16    ? 5
                                : width == 32  ? 8
                                : width == 64  ? 11
                                : width == 128 ? 15
                                               : 0};
}

// The NaN of another width with the same sign and payload; NO_TERM if either is no float's.
static Term nan_of_width(Terms *terms, Term nan, uint32_t width) {
    FloatFormat from = format_by_width(term_width(terms, nan)), to = format_by_width(width);
    if (from.width == width || !from.exponent_bits || !to.exponent_bits)
        return from.width == width ? nan : NO_TERM;
    Term top = term_concat(terms, term_sign(terms, nan), term_ones(terms, to.exponent_bits));
    return term_concat(terms, top, float_payload(terms, from, nan, float_fraction_bits(to)));
}

// The rank after `last` of an obligation that shows what comes of the variable, or 0. Its low half
// is the index. The goal's own is first for a reading; then come those that depend on the fewest
// other inputs.
static uint64_t next_relevant(Guesser *guesser, const Unknown *unknown, const Choice *choice,
                              uint64_t last) {
    Terms *terms = guesser->terms;
    uint64_t best = 0;
    for (uint32_t i = 0; i < MIN(guesser->problem->obligations.count, MOST_OBLIGATIONS); i++) {
        const Obligation *obligation = &guesser->problem->obligations.items[i];
        bool is_own =
            i == guesser->front && term_has_marks(terms, unknown->variable, MARK_SOURCE_READING);
        uint64_t theirs = choice ? support(guesser, obligation->source.bits) : 0;
        if (!obligation->target.bits ||
            (!is_own && (!choice || support(guesser, choice->key) & ~theirs)))
            continue;
        uint64_t rank = (uint64_t)(is_own ? 1 : 2 + __builtin_popcountll(theirs)) << 32 | i;
        best = rank > last && (!best || rank < best) ? rank : best;
    }
    return best;
}

// What the target shows where this variable matters. A NaN can be made to be that from the start.
static void propose_observed(Guesser *guesser, Unknown *unknown, const Choice *choice) {
    Problem *problem = guesser->problem;
    Terms *terms = guesser->terms;
    uint32_t width = term_width(terms, unknown->variable), found = 0, tried = 0;
    uint64_t last = 0;
    while (found < MOST_LOOKALIKES && tried++ < 2 * MOST_LOOKALIKES &&
           (last = next_relevant(guesser, unknown, choice, last))) {
        const Obligation *obligation = &problem->obligations.items[(uint32_t)last];
        Term shown = problem_lower(problem, SIDE_TARGET, obligation->target.bits);
        if (choice && choice->kind == CHOICE_ZERO_SIGN)
            shown = term_sign(terms, shown);
        else if (choice && choice->kind == CHOICE_NAN)
            shown = nan_of_width(terms, shown, width);
        if (!shown || term_width(terms, shown) != width ||
            (width == 1 && choice && choice->kind != CHOICE_ZERO_SIGN))
            continue;
        found++;
        propose(guesser, unknown, shown);
        if (choice && (choice->kind == CHOICE_ZERO_SIGN || choice->kind == CHOICE_NAN))
            propose(guesser, unknown, term_xor(terms, shown, term_signed_min(terms, width)));
    }
}

// What the target freezes the same value to.
static void propose_frozen(Guesser *guesser, Unknown *unknown, Term value, ChoiceKind kind) {
    const Behaviour *target = guesser->problem->target;
    for (uint32_t i = 0; i < target->choices.count; i++)
        if (target->choices.items[i].key == value && target->choices.items[i].kind == kind)
            propose(guesser, unknown, target->choices.items[i].variable);
}

static bool mentions(Terms *terms, Term term, Term variable) {
    uint32_t count;
    g_autofree Term *parts = term_collect(terms, &term, 1, MARKS_OF_SOURCE, &count);
    while (count && parts[count - 1] != variable)
        count--;
    return count;
}

// A shader shows its results only in memory, which is compared a byte at a time. This is what the
// target leaves wherever the source stores something that comes of the variable.
static void propose_left_in_memory(Guesser *guesser, Unknown *unknown, const History *write,
                                   uint32_t *visits) {
    Problem *problem = guesser->problem;
    Terms *terms = guesser->terms;
    for (; write && (*visits)++ < MOST_WRITES; write = write->before) {
        propose_left_in_memory(guesser, unknown, write->otherwise, visits);
        if (write->kind != HISTORY_STORE || !mentions(terms, write->value.bits, unknown->variable))
            continue;
        Read read = {.block = pointer_block(problem->world, write->span.pointer),
                     .offset = write->span.pointer.bits,
                     .size = term_width(terms, write->value.bits) / 8,
                     .align = 1};
        Lane left = memory_read(problem->target->encoder, problem->target->memory, read);
        propose(guesser, unknown, problem_lower(problem, SIDE_TARGET, left.bits));
    }
}

static void propose_by_kind(Guesser *guesser, Unknown *unknown) {
    Term reading = term_map_get(&guesser->problem->reading_of, unknown->variable);
    Term fallback = reading ? term_operand(guesser->terms, reading, 1) : NO_TERM;
    const Choice *choice = source_choice(guesser, reading ? fallback : unknown->variable);
    if (reading)
        propose_like_readings(guesser, unknown, reading);
    if (reading && !choice) {
        propose_frozen(guesser, unknown, fallback, CHOICE_READING);
        if (!term_is_constant(guesser->terms, fallback))
            propose(guesser, unknown, fallback);
    }
    if (choice && (choice->kind == CHOICE_FREEZE || choice->kind == CHOICE_READING)) {
        propose_frozen(guesser, unknown, choice->key, choice->kind);
        propose(guesser, unknown, choice->key);
    }
    if (choice && choice->kind != CHOICE_NAN && choice->kind != CHOICE_ZERO_SIGN)
        propose_like_choices(guesser, unknown, choice, SAME_INPUTS);
    if (choice && choice->kind == CHOICE_QUIETEN)
        propose(guesser, unknown, TERM_FALSE);
    propose_observed(guesser, unknown, choice);
    const Problem *problem = guesser->problem;
    if (problem->world->is_shader && problem->source->memory && problem->target->memory)
        propose_left_in_memory(guesser, unknown, problem->source->memory->shared, &(uint32_t){0});
    if (choice)
        propose_like_choices(guesser, unknown, choice, UINT32_MAX);
}

static void invert(Guesser *guesser, Term term, Term wanted, uint32_t depth);

// What operand `index` should be for the operation to give `wanted`, if the others take their
// defaults.
static Term wanted_operand(Guesser *guesser, TermShape shape, uint32_t index, Term wanted) {
    Terms *terms = guesser->terms;
    Term operand = shape.operands[index];
    uint32_t width = term_width(terms, operand);
    Term other = shape.operands[index == 0]
                     ? term_rewrite(terms, &guesser->defaults, shape.operands[index == 0])
                     : NO_TERM;
    switch (shape.op) {
    case TERM_NOT:
        return term_not(terms, wanted);
    case TERM_XOR:
        return term_xor(terms, wanted, other);
    case TERM_ADD:
        return term_sub(terms, wanted, other);
    case TERM_MUL:
        return term_is_constant(terms, other) ? term_binary(terms, TERM_SDIV, wanted, other)
                                              : wanted;
    case TERM_CONCAT:
        return term_extract(terms, wanted, index == 0 ? shape.width - width : 0, width);
    case TERM_EXTRACT: {
        Term shift = term_unsigned(terms, width, shape.parameter);
        Term field = term_binary(terms, TERM_SHL,
                                 term_zext(terms, term_ones(terms, shape.width), width), shift);
        Term rest = term_and_not(terms, term_rewrite(terms, &guesser->defaults, operand), field);
        return term_or(terms, rest,
                       term_binary(terms, TERM_SHL, term_zext(terms, wanted, width), shift));
    }
    case TERM_EQ:
        return term_ite(terms, wanted, other, term_not(terms, other));
    case TERM_ULT:
    case TERM_SLT: {
        Term least = shape.op == TERM_ULT ? term_zero(terms, width) : term_signed_min(terms, width);
        return term_ite(terms, index == 0 ? wanted : term_not(terms, wanted), least,
                        term_not(terms, least));
    }
    default:
        return term_zext(terms, wanted, width);
    }
}

static void invert_condition(Guesser *guesser, TermShape ite, Term wanted, uint32_t depth) {
    Terms *terms = guesser->terms;
    invert(guesser, ite.operands[0], TERM_TRUE, depth);
    invert(guesser, ite.operands[0], TERM_FALSE, depth);
    invert(guesser, ite.operands[0],
           term_eq(terms, wanted, term_rewrite(terms, &guesser->defaults, ite.operands[1])), depth);
}

// Works back from a wanted value to the variables that could bring it about.
static void invert(Guesser *guesser, Term term, Term wanted, uint32_t depth) {
    Terms *terms = guesser->terms;
    if (!term_has_marks(terms, term, MARKS_OF_SOURCE) || depth > DEEPEST_INVERSION ||
        guesser->steps == MOST_INVERSION_STEPS || term_map_get(&guesser->inverted, term) == wanted)
        return;
    guesser->steps++;
    term_map_put(&guesser->inverted, term, wanted);
    uint32_t number = term_map_get(&guesser->index_of, term);
    if (number)
        propose(guesser, &guesser->unknowns.items[number - 1], wanted);
    TermShape shape = term_shape(terms, term);
    for (uint32_t i = term_op_arity(shape.op); i-- > 0;) {
        if (!term_has_marks(terms, shape.operands[i], MARKS_OF_SOURCE))
            continue;
        if (shape.op == TERM_ITE && i == 0)
            invert_condition(guesser, shape, wanted, depth + 1);
        else
            invert(guesser, shape.operands[i], wanted_operand(guesser, shape, i, wanted),
                   depth + 1);
    }
}

static void propose_the_rest(Guesser *guesser, Unknown *unknown) {
    Terms *terms = guesser->terms;
    uint32_t width = term_width(terms, unknown->variable);
    for (int64_t value = -1; value <= 1; value++)
        propose(guesser, unknown, term_signed(terms, width, value));
    propose(guesser, unknown, term_signed_min(terms, width));
    propose(guesser, unknown, term_signed_max(terms, width));
    for (uint32_t i = 0; i < guesser->target_readings.count; i++)
        propose(guesser, unknown, guesser->target_readings.items[i]);
    for (uint32_t i = 0; i < guesser->problem->target->choices.count; i++)
        propose(guesser, unknown, guesser->problem->target->choices.items[i].variable);
}

static void find_variables(Guesser *guesser, Term goal, unsigned marks) {
    Terms *terms = guesser->terms;
    uint32_t count;
    g_autofree Term *all = term_collect(terms, &goal, 1, marks | MARK_TARGET_READING, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (term_op(terms, all[i]) != TERM_VARIABLE)
            continue;
        if (term_has_marks(terms, all[i], marks)) {
            LIST_PUSH(terms->arena, guesser->unknowns, (Unknown){.variable = all[i]});
            term_map_put(&guesser->index_of, all[i], guesser->unknowns.count);
        } else if (term_map_get(&guesser->problem->reading_of, all[i])) {
            LIST_PUSH(terms->arena, guesser->target_readings, all[i]);
        }
    }
}

Unknowns candidates_for(Problem *problem, Term goal, uint32_t front, unsigned marks,
                        bool thorough) {
    Terms *terms = problem->world->terms;
    Guesser guesser = {.problem = problem, .terms = terms, .front = front};
    guesser.defaults = (TermRewriter){MARKS_OF_SOURCE, default_of, &guesser, {0}};
    guesser.settler = (TermRewriter){MARK_TARGET_READING, settle_reading, &guesser, {0}};
    guesser.support = (TermRewriter){MARK_INPUT, support_of, &guesser, {0}};
    find_variables(&guesser, goal, marks);
    bool lacks_candidates = false;
    for (uint32_t i = 0; i < guesser.unknowns.count; i++) {
        propose_by_kind(&guesser, &guesser.unknowns.items[i]);
        lacks_candidates |= !guesser.unknowns.items[i].candidates.count;
    }
    if (thorough || lacks_candidates)
        invert(&guesser, goal, TERM_TRUE, 0);
    for (uint32_t i = 0; i < guesser.unknowns.count; i++) {
        Unknown *unknown = &guesser.unknowns.items[i];
        if (thorough || !unknown->candidates.count)
            propose(&guesser, unknown, term_like(terms, unknown->variable, 0));
        if (thorough)
            propose_the_rest(&guesser, unknown);
    }
    term_map_clear(&guesser.index_of);
    term_map_clear(&guesser.defaults.done);
    term_map_clear(&guesser.settler.done);
    term_map_clear(&guesser.support.done);
    term_map_clear(&guesser.inverted);
    return guesser.unknowns;
}
