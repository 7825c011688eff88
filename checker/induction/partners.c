#include "checker/induction/partners.h"

#include "checker/induction/likeness.h"
#include "checker/induction/recurrences.h"
#include "checker/induction/variables.h"

#include <math.h>

enum {
    LONGEST_STRIDE = 64,
    LONGEST_LEAD = 8,
    FOR_ENTRY = 4,
    FOR_SHAPE = 4,
    FOR_NAME = 3,
    CONVINCING = FOR_ENTRY + FOR_SHAPE,
};

static void add_pace(Arena *arena, Paces *paces, Pace pace) {
    for (uint32_t i = 0; i < paces->count; i++)
        if (paces->items[i].lead == pace.lead && paces->items[i].stride == pace.stride)
            return;
    LIST_PUSH(arena, *paces, pace);
}

// How often `unit` goes into `whole`, if that is at most `most`; else -1.
static int64_t multiple_of(Terms *terms, Term whole, Term unit, int64_t most) {
    int64_t a, b;
    if (!whole || !unit || !term_as_signed(terms, whole, &a) || !term_as_signed(terms, unit, &b) ||
        !b || a == INT64_MIN || a % b)
        return -1;
    return a / b >= 0 && a / b <= most ? a / b : -1;
}

static int same_name(const Variable *own, const Variable *other) {
    return own->home == HOME_VALUE ? likeness_of_names(own->name + 1, other->name + 1) : 0;
}

Paces partners_paces(Station *source, Station *target) {
    Terms *terms = source->product->terms;
    double expected = (double)target->size / source->size;
    uint32_t stride = 1, lead = 0, other_stride = 1;
    bool starts_level = false;
    for (uint32_t i = 0; i < source->variables.count; i++) {
        const Variable *own = source->variables.items[i];
        for (uint32_t j = 0; own->step && j < target->variables.count; j++) {
            const Variable *other = target->variables.items[j];
            int64_t ratio = multiple_of(terms, other->step, own->step, LONGEST_STRIDE);
            if (ratio > 1 && fabs(log((double)ratio / expected)) < fabs(log(stride / expected)))
                stride = (uint32_t)ratio;
            if (ratio > 1 && other_stride == 1)
                other_stride = (uint32_t)ratio;
            if (other->step != own->step)
                continue;
            int64_t ahead = multiple_of(
                terms, term_sub(terms, other->coefficients.items[0], own->coefficients.items[0]),
                own->step, LONGEST_LEAD);
            starts_level |= !ahead;
            lead = ahead > 0 && (!lead || same_name(own, other)) ? (uint32_t)ahead : lead;
        }
    }
    Paces paces = {0};
    if (expected >= 2 && expected <= LONGEST_STRIDE && stride == 1 && !starts_level && !lead)
        stride = (uint32_t)lround(expected);
    add_pace(terms->arena, &paces, (Pace){starts_level ? 0 : lead, stride});
    add_pace(terms->arena, &paces, (Pace){0, 1});
    if (!starts_level)
        add_pace(terms->arena, &paces, (Pace){1, 1});
    add_pace(terms->arena, &paces, (Pace){0, expected >= 1.5 ? other_stride : 1});
    return paces;
}

// It ignores which changing leaves there are, and the order of operands.
static void hash_shapes(Station *station) {
    Terms *terms = station->product->terms;
    TermMap hashes = {0};
    for (uint32_t i = 0; i < station->variables.count; i++) {
        Variable *variable = station->variables.items[i];
        uint32_t count = 0;
        g_autofree Term *parts =
            variable->next.bits ? term_collect_new(terms, variable->next.bits, 0, &hashes, &count)
                                : NULL;
        for (uint32_t j = 0; j < count; j++) {
            TermShape shape = term_shape(terms, parts[j]);
            uint32_t hash = shape.op * 31 + shape.width;
            for (uint32_t k = 0; k < term_op_arity(shape.op); k++)
                hash += term_map_get(&hashes, shape.operands[k]) * 2654435761U;
            hash = station_is_fixed(station, parts[j]) ? parts[j] * 40503U : hash ^ hash >> 13;
            term_map_put(&hashes, parts[j], hash | 1);
        }
        variable->shape = variable->next.bits ? term_map_get(&hashes, variable->next.bits) : 0;
    }
    term_map_clear(&hashes);
}

typedef struct {
    Station *source, *target;
    Terms *terms;
    Undef *undef;
    bool *is_taken; // by the index of the target's variable
} Matcher;

static const char *guess_of(const Matcher *matcher, const Variable *own, const Variable *other) {
    return station_guess(matcher->source, own->name, other->name);
}

// A loop that takes over from another starts from a merge, which the sides spell differently.
static bool continues_another(const Matcher *matcher) {
    const Product *product = matcher->source->product;
    for (uint32_t i = 0; i < product->passed.count; i++)
        if (product->passed.items[i] != matcher->source->point &&
            product->passed.items[i]->stations[SIDE_SOURCE]->gate->loop ==
                matcher->source->gate->loop &&
            product->passed.items[i]->bit & matcher->target->visits[AT_ENTRY].state.passed)
            return true;
    return false;
}

static bool have_same_form(const Matcher *matcher, const Variable *own, const Variable *other) {
    Terms *terms = matcher->terms;
    Term count = term_mul(terms, matcher->target->count,
                          term_unsigned(terms, COUNT_BITS, matcher->source->stride));
    Term form = station_substitute(matcher->source, own->closed, matcher->source->count, count);
    if (station_substitute(matcher->source, form, matcher->source->later, matcher->target->later) ==
        other->closed)
        return true;
    return own->step && own->step == other->step && matcher->source->stride == 1 &&
           (same_name(own, other) == 2 || continues_another(matcher));
}

// Negative if they cannot be a pair.
static int score_of(const Matcher *matcher, const Variable *own, const Variable *other) {
    Terms *terms = matcher->terms;
    if (own->home > HOME_CELL || other->home > HOME_CELL)
        return own->home == other->home && own->local->block == other->local->block ? CONVINCING
                                                                                    : -1;
    if (own->is_pointer != other->is_pointer ||
        term_width(terms, own->raw.bits) != term_width(terms, other->raw.bits))
        return -1;
    Lane entry = own->at[AT_ENTRY];
    Term same_entry = term_eq(terms, undef_settle(matcher->undef, entry.bits),
                              undef_settle(matcher->undef, other->at[AT_ENTRY].bits));
    bool is_open =
        entry.poison == TERM_TRUE || undef_taint(matcher->undef, entry.bits) == TERM_TRUE;
    if ((same_entry == TERM_FALSE || other->at[AT_ENTRY].poison == TERM_TRUE) && !is_open)
        return -1;
    int score = FOR_ENTRY * (same_entry == TERM_TRUE) + FOR_NAME * same_name(own, other) +
                (own->home == HOME_VALUE && own->value == other->value && own->lane == other->lane);
    if (own->law == LAW_CLOSED && own->coefficients.count <= 2)
        return have_same_form(matcher, own, other) ? score + CONVINCING : -1;
    if (own->law == LAW_CLOSED && own->shape != other->shape)
        return -1;
    return score + FOR_SHAPE * (own->shape == other->shape);
}

static void pair(Matcher *matcher, Variable *own, uint32_t index) {
    const Variable *other = matcher->target->variables.items[index];
    own->law = LAW_PAIRED;
    if (!own->partners.count)
        own->guess = guess_of(matcher, own, other);
    LIST_PUSH(matcher->terms->arena, own->partners, other);
    matcher->is_taken[index] = true;
}

static bool pair_with_best(Matcher *matcher, Variable *own, int least) {
    int best = -1, second = -1;
    uint32_t index = 0;
    for (uint32_t i = 0; i < matcher->target->variables.count; i++) {
        const Variable *other = matcher->target->variables.items[i];
        int score = score_of(matcher, own, other);
        if (score < 0 || (matcher->is_taken[i] && score < CONVINCING) ||
            plan_refuses(matcher->source->product->plan, guess_of(matcher, own, other)))
            continue;
        score = 2 * score + !matcher->is_taken[i];
        second = MAX(second, MIN(score, best));
        index = score > best ? i : index;
        best = MAX(best, score);
    }
    if (best < 2 * least)
        return false;
    own->is_ambiguous = best < 2 * CONVINCING || second + 2 * FOR_NAME > best;
    pair(matcher, own, index);
    return true;
}

static bool takes_fold_from(Terms *terms, Variable *own, Term next) {
    own->folds_complements = term_op(terms, next) == TERM_NOT;
    own->fold = term_op(terms, own->folds_complements ? term_operand(terms, next, 0) : next);
    return own->fold == TERM_AND ||
           (!own->folds_complements &&
            (own->fold == TERM_ADD || own->fold == TERM_MUL || own->fold == TERM_XOR));
}

// A vectorised reduction keeps one partial result for each lap of the source.
static void pair_with_lanes(Matcher *matcher, Variable *own) {
    Terms *terms = matcher->terms;
    const Variables others = matcher->target->variables;
    for (uint32_t first = 0; first < others.count && own->law == LAW_NONE; first++) {
        const Variable *seed = others.items[first];
        if (seed->home != HOME_VALUE || seed->law != LAW_NONE || matcher->is_taken[first] ||
            seed->lane || score_of(matcher, own, seed) < 0 ||
            plan_refuses(matcher->source->product->plan, guess_of(matcher, own, seed)) ||
            !takes_fold_from(terms, own, seed->next.bits))
            continue;
        LIST(uint32_t) members = {0};
        for (uint32_t i = first; i < others.count && members.count < matcher->source->stride; i++)
            if (others.items[i]->home == HOME_VALUE && others.items[i]->law == LAW_NONE &&
                !matcher->is_taken[i] && !others.items[i]->varies &&
                term_op(terms, others.items[i]->next.bits) == term_op(terms, seed->next.bits) &&
                term_width(terms, others.items[i]->raw.bits) == term_width(terms, seed->raw.bits))
                LIST_PUSH(terms->arena, members, i);
        own->is_ambiguous = true;
        for (uint32_t i = 0; members.count == matcher->source->stride && i < members.count; i++)
            pair(matcher, own, members.items[i]);
    }
}

static bool is_listed(Variables list, const Variable *variable) {
    for (uint32_t i = 0; i < list.count; i++)
        if (list.items[i] == variable)
            return true;
    return false;
}

static void pair_cells(Matcher *matcher) {
    Station *source = matcher->source;
    for (uint32_t i = 0; i < source->cells.count; i++) {
        Variable *cell = source->cells.items[i];
        if (!is_listed(source->variables, cell) &&
            variables_can_express(source, cell->read.offset) &&
            variables_can_express(source, cell->read.block) &&
            pair_with_best(matcher, cell, FOR_ENTRY))
            LIST_PUSH(matcher->terms->arena, source->variables, cell);
    }
}

void partners_choose(Station *source, Station *target) {
    Product *product = source->product;
    Matcher matcher = {source, target, product->terms, product->world->undef,
                       ARENA_ARRAY(product->arena, bool, target->variables.count)};
    if (source->stride > 1)
        recurrences_keep_linear(source);
    hash_shapes(source);
    hash_shapes(target);
    static const int DEMANDS[] = {CONVINCING, FOR_ENTRY, 0};
    for (size_t round = 0; round < G_N_ELEMENTS(DEMANDS); round++) {
        for (uint32_t i = 0; i < source->variables.count; i++) {
            Variable *own = source->variables.items[i];

            if (source->stride > 1 && own->home == HOME_VALUE && !own->is_pointer)
                pair_with_lanes(&matcher, own);
            if ((own->law == LAW_NONE || own->law == LAW_CLOSED) && own->home != HOME_WRITTEN)
                pair_with_best(&matcher, own, DEMANDS[round]);
        }
        if (DEMANDS[round] == FOR_ENTRY)
            pair_cells(&matcher);
    }
}
