// Rows have integer coefficients and a common denominator. An unknown without a row lies at a
// multiple of its step, so only those with one can be fractions.
#include "checker/solver/linear/simplex.h"

#include <glib.h>
#include <string.h>

enum {
    NO_ROW = -1,
    LONGEST_ROW = 1 << 13,
    PIVOTS_BEFORE_BLAND = 60,
    TICKS_PER_ROW_SKIPPED = 2,
    TICKS_PER_ROW_CHANGED = 60,
    TICKS_PER_ADDEND = 14,
};

#define UNBOUNDED number_power(MOST_NUMBER_BITS + 14)

// denominator * owner = the sum of the addends = numerator
typedef struct {
    Unknown owner;
    int64_t denominator;
    Number numerator;
    Addends addends;
} Row;

typedef struct {
    Bound bounds[2]; // lower, upper
    Number value;    // while it has no row
    Number step;
    int32_t row;
    uint32_t uses; // by rows
    bool is_sum, is_suspect;
    Addends pending; // of a sum that is not in the tableau yet
} Column;

typedef struct {
    Unknown unknown;
    bool is_upper;
    Bound before;
} Change;

typedef struct {
    Unknown unknown;
    Number coefficient;
} WideAddend;

struct Simplex {
    Arena *arena;
    Budget *budget;
    bool is_stuck;
    LIST(Column) columns;
    LIST(Row) rows;
    LIST(uint64_t) filters; // by row: a bit for each unknown in it, modulo 64
    LIST(Unknown) suspects; // the owners of rows that may be out of bounds
    LIST(Change) changes;
    LIST(WideAddend) scratch;
};

Simplex *simplex_new(Arena *arena, Budget *budget) {
    Simplex *simplex = ARENA_NEW(arena, Simplex);
    simplex->arena = arena;
    simplex->budget = budget;
    return simplex;
}

static Column *column_of(const Simplex *simplex, Unknown unknown) {
    return &simplex->columns.items[unknown];
}

Unknown simplex_add_unknown(Simplex *simplex, Number least, Number most, Number step) {
    Column column = {.bounds = {{least, WIRE_TRUE}, {most, WIRE_TRUE}},
                     .value = CLAMP(0, least, most),
                     .step = step,
                     .row = NO_ROW};
    LIST_PUSH(simplex->arena, simplex->columns, column);
    return simplex->columns.count - 1;
}

Unknown simplex_add_sum(Simplex *simplex, const Addend *addends, uint32_t count, Number step) {
    Unknown sum = simplex_add_unknown(simplex, -UNBOUNDED, UNBOUNDED, step);
    column_of(simplex, sum)->is_sum = true;
    column_of(simplex, sum)->pending =
        (Addends){arena_copy(simplex->arena, addends, count * sizeof *addends), count, count};
    return sum;
}

Number simplex_step(const Simplex *simplex, Unknown unknown) {
    return column_of(simplex, unknown)->step;
}

Bound simplex_bound(const Simplex *simplex, Unknown unknown, bool is_upper) {
    return column_of(simplex, unknown)->bounds[is_upper];
}

static Number product(Simplex *simplex, int64_t coefficient, Number value) {
    if (coefficient == 1 || coefficient == -1 || number_product_fits(coefficient, value))
        return coefficient * value;
    simplex->is_stuck = true;
    return 0;
}

static void suspect(Simplex *simplex, Unknown owner) {
    if (!column_of(simplex, owner)->is_suspect)
        LIST_PUSH(simplex->arena, simplex->suspects, owner);
    column_of(simplex, owner)->is_suspect = true;
}

// Zero if the row lacks the unknown.
static int64_t coefficient_in(const Simplex *simplex, uint32_t row, Unknown unknown) {
    if (!(simplex->filters.items[row] >> unknown % 64 & 1))
        return 0;
    const Addends *addends = &simplex->rows.items[row].addends;
    for (uint32_t i = 0; i < addends->count && addends->items[i].unknown <= unknown; i++)
        if (addends->items[i].unknown == unknown)
            return addends->items[i].coefficient;
    return 0;
}

// Gives the row the addends in `scratch`, in lowest terms.
static void store_row(Simplex *simplex, uint32_t index, Number denominator) {
    Row *row = &simplex->rows.items[index];
    Number divisor = denominator;
    for (uint32_t i = 0; divisor > 1 && i < simplex->scratch.count; i++)
        divisor = number_gcd(simplex->scratch.items[i].coefficient, divisor);
    for (uint32_t i = 0; i < row->addends.count; i++)
        column_of(simplex, row->addends.items[i].unknown)->uses--;
    denominator = divisor > 1 ? denominator / divisor : denominator;
    Number all_bits = denominator;
    uint64_t filter = 0;
    *row = (Row){row->owner, (int64_t)denominator, 0, row->addends};
    row->addends.count = 0;
    simplex->is_stuck |= simplex->scratch.count > LONGEST_ROW;
    for (uint32_t i = 0; i < simplex->scratch.count && !simplex->is_stuck; i++) {
        WideAddend wide = simplex->scratch.items[i];
        wide.coefficient = divisor > 1 ? wide.coefficient / divisor : wide.coefficient;
        all_bits |= number_magnitude(wide.coefficient);
        Addend addend = {wide.unknown, (int64_t)wide.coefficient};
        if (row->addends.count < row->addends.capacity)
            row->addends.items[row->addends.count++] = addend;
        else
            LIST_PUSH(simplex->arena, row->addends, addend);
        Column *column = column_of(simplex, addend.unknown);
        column->uses++;
        row->numerator += product(simplex, addend.coefficient, column->value);
        filter |= (uint64_t)1 << addend.unknown % 64;
    }
    simplex->is_stuck |= number_bits(all_bits) > MOST_COEFFICIENT_BITS;
    simplex->filters.items[index] = filter;
    suspect(simplex, row->owner);
    *simplex->budget -= TICKS_PER_ROW_CHANGED + (int64_t)row->addends.count * TICKS_PER_ADDEND;
}

static void add_to_scratch(Simplex *simplex, Unknown unknown, Number coefficient) {
    WideAddend addend = {unknown, coefficient};
    if (coefficient && simplex->scratch.count < simplex->scratch.capacity)
        simplex->scratch.items[simplex->scratch.count++] = addend;
    else if (coefficient)
        LIST_PUSH(simplex->arena, simplex->scratch, addend);
}

// Replaces the owner of `source`, which has that coefficient in the row, by what it equals.
static void substitute(Simplex *simplex, uint32_t index, int64_t coefficient, const Row *source) {
    const Row *row = &simplex->rows.items[index];
    const Addend *a = row->addends.items, *a_end = a + row->addends.count;
    const Addend *b = source->addends.items, *b_end = b + source->addends.count;
    simplex->scratch.count = 0;
    while (a < a_end || b < b_end) {
        Unknown next =
            MIN(a < a_end ? a->unknown : UINT32_MAX, b < b_end ? b->unknown : UINT32_MAX);
        Number sum = 0;
        if (a < a_end && a->unknown == next)
            sum += (Number)(a++)->coefficient * source->denominator;
        if (b < b_end && b->unknown == next)
            sum += (Number)(b++)->coefficient * coefficient;
        add_to_scratch(simplex, next, next == source->owner ? 0 : sum);
    }
    store_row(simplex, index, (Number)row->denominator * source->denominator);
}

static void enter_sum(Simplex *simplex, Unknown sum) {
    Addends addends = column_of(simplex, sum)->pending;
    uint32_t index = simplex->rows.count;
    LIST_PUSH(simplex->arena, simplex->rows, (Row){.owner = sum});
    LIST_PUSH(simplex->arena, simplex->filters, 0);
    column_of(simplex, sum)->pending = (Addends){0};
    column_of(simplex, sum)->row = (int32_t)index;
    simplex->scratch.count = 0;
    for (uint32_t i = 0; i < addends.count; i++)
        add_to_scratch(simplex, addends.items[i].unknown, addends.items[i].coefficient);
    store_row(simplex, index, 1);
    for (uint32_t i = 0; i < addends.count && !simplex->is_stuck; i++) {
        Unknown unknown = addends.items[i].unknown;
        int32_t source = column_of(simplex, unknown)->row;
        if (source != NO_ROW)
            substitute(simplex, index, coefficient_in(simplex, index, unknown),
                       &simplex->rows.items[source]);
    }
}

static void move(Simplex *simplex, Unknown unknown, Number value) {
    Column *column = column_of(simplex, unknown);
    for (uint32_t i = 0, left = column->uses; left; i++) {
        int64_t coefficient = coefficient_in(simplex, i, unknown);
        *simplex->budget -= coefficient ? TICKS_PER_ROW_CHANGED : TICKS_PER_ROW_SKIPPED;
        if (!coefficient)
            continue;
        left--;
        Row *row = &simplex->rows.items[i];
        row->numerator +=
            product(simplex, coefficient, value) - product(simplex, coefficient, column->value);
        suspect(simplex, row->owner);
    }
    column->value = value;
}

void simplex_tighten(Simplex *simplex, Unknown unknown, bool is_upper, Bound bound) {
    Column *column = column_of(simplex, unknown);
    Bound before = column->bounds[is_upper];
    if (is_upper ? before.value <= bound.value : before.value >= bound.value)
        return;
    LIST_PUSH(simplex->arena, simplex->changes, ((Change){unknown, is_upper, before}));
    column->bounds[is_upper] = bound;
    if (simplex->is_stuck)
        return;
    if (column->pending.count)
        enter_sum(simplex, unknown);
    else if (column->row != NO_ROW)
        suspect(simplex, unknown);
    else if (is_upper ? column->value > bound.value : column->value < bound.value)
        move(simplex, unknown, bound.value);
}

uint32_t simplex_mark(const Simplex *simplex) {
    return simplex->changes.count;
}

void simplex_undo(Simplex *simplex, uint32_t mark) {
    while (simplex->changes.count > mark) {
        Change change = simplex->changes.items[--simplex->changes.count];
        column_of(simplex, change.unknown)->bounds[change.is_upper] = change.before;
    }
}

// The owner of the row goes to `value` and gives the row to `entering`.
static void pivot(Simplex *simplex, uint32_t index, Addend entering, Number value) {
    Row *row = &simplex->rows.items[index];
    Unknown leaving = row->owner;
    int sign = entering.coefficient < 0 ? -1 : 1;
    simplex->scratch.count = 0;
    Number unplaced = (Number)sign * row->denominator;
    for (uint32_t i = 0; i < row->addends.count; i++) {
        Addend addend = row->addends.items[i];
        if (addend.unknown > leaving) {
            add_to_scratch(simplex, leaving, unplaced);
            unplaced = 0;
        }
        if (addend.unknown != entering.unknown)
            add_to_scratch(simplex, addend.unknown, -sign * addend.coefficient);
    }
    add_to_scratch(simplex, leaving, unplaced);
    column_of(simplex, leaving)->row = NO_ROW;
    column_of(simplex, leaving)->value = value;
    column_of(simplex, entering.unknown)->row = (int32_t)index;
    row->owner = entering.unknown;
    store_row(simplex, index, sign * entering.coefficient);
    for (uint32_t i = 0; column_of(simplex, entering.unknown)->uses && !simplex->is_stuck; i++) {
        int64_t coefficient = coefficient_in(simplex, i, entering.unknown);
        if (coefficient)
            substitute(simplex, i, coefficient, row);
        *simplex->budget -= TICKS_PER_ROW_SKIPPED;
    }
}

static bool breaks(Simplex *simplex, const Row *row, bool is_upper) {
    Number bound = column_of(simplex, row->owner)->bounds[is_upper].value;
    if (number_magnitude(bound) == UNBOUNDED)
        return false;
    bound = product(simplex, row->denominator, bound);
    return is_upper ? row->numerator > bound : row->numerator < bound;
}

// The row of the first unknown that is out of bounds.
static int32_t find_broken_row(Simplex *simplex) {
    Unknown first = UINT32_MAX;
    uint32_t kept = 0;
    *simplex->budget -= (int64_t)simplex->suspects.count * TICKS_PER_ADDEND;
    for (uint32_t i = 0; i < simplex->suspects.count; i++) {
        Unknown unknown = simplex->suspects.items[i];
        Column *column = column_of(simplex, unknown);
        const Row *row = column->row == NO_ROW ? NULL : &simplex->rows.items[column->row];
        column->is_suspect = row && (breaks(simplex, row, false) || breaks(simplex, row, true));
        if (column->is_suspect) {
            simplex->suspects.items[kept++] = unknown;
            first = MIN(first, unknown);
        }
    }
    simplex->suspects.count = kept;
    return kept ? column_of(simplex, first)->row : NO_ROW;
}

// The bound that stops an addend from moving its row's owner that way.
static Bound obstacle(const Simplex *simplex, Addend addend, bool must_fall) {
    return column_of(simplex, addend.unknown)->bounds[must_fall == (addend.coefficient < 0)];
}

// Best is one that makes no fraction and changes few rows. Taking the first ends every cycle.
static const Addend *choose_entering(const Simplex *simplex, const Row *row, bool must_fall,
                                     bool takes_first) {
    const Addend *best = NULL;
    uint64_t least_cost = UINT64_MAX;
    for (uint32_t i = 0; i < row->addends.count && !(best && takes_first); i++) {
        const Addend *addend = &row->addends.items[i];
        const Column *column = column_of(simplex, addend->unknown);
        if (column->value == obstacle(simplex, *addend, must_fall).value)
            continue;
        uint64_t coarseness = number_bits(column->step) + number_bits(addend->coefficient);
        uint64_t cost = coarseness << 32 | column->uses;
        best = cost < least_cost ? addend : best;
        least_cost = MIN(cost, least_cost);
    }
    return best;
}

Solved simplex_check(Simplex *simplex, Wires *clash) {
    for (uint32_t pivots = 0; !simplex->is_stuck; pivots++) {
        int32_t index = find_broken_row(simplex);
        simplex->is_stuck |= pivots > PIVOTS_BEFORE_BLAND && *simplex->budget <= 0;
        if (simplex->is_stuck)
            break;
        if (index == NO_ROW)
            return SOLVED_SAT;
        const Row *row = &simplex->rows.items[index];
        bool must_fall = breaks(simplex, row, true);
        Bound broken = simplex_bound(simplex, row->owner, must_fall);
        const Addend *entering =
            choose_entering(simplex, row, must_fall, pivots > PIVOTS_BEFORE_BLAND);
        if (entering) {
            pivot(simplex, (uint32_t)index, *entering, broken.value);
            continue;
        }
        LIST_PUSH(simplex->arena, *clash, broken.reason);
        for (uint32_t i = 0; i < row->addends.count; i++)
            LIST_PUSH(simplex->arena, *clash,
                      obstacle(simplex, row->addends.items[i], must_fall).reason);
        return SOLVED_UNSAT;
    }
    return SOLVED_UNKNOWN;
}

Number simplex_value(const Simplex *simplex, Unknown unknown) {
    const Column *column = column_of(simplex, unknown);
    if (column->row != NO_ROW) {
        const Row *row = &simplex->rows.items[column->row];
        return row->denominator <= 1
                   ? row->numerator
                   : number_round_down(row->numerator, row->denominator) / row->denominator;
    }
    Number value = column->value;
    for (uint32_t i = 0; i < column->pending.count; i++) {
        Addend addend = column->pending.items[i];
        Number part = simplex_value(simplex, addend.unknown);
        value += number_product_fits(addend.coefficient, part) ? addend.coefficient * part : 0;
    }
    return value;
}

bool simplex_find_fraction(const Simplex *simplex, Unknown *found) {
    uint32_t fewest = UINT32_MAX;
    *simplex->budget -= (int64_t)simplex->rows.count * 2 * TICKS_PER_ROW_SKIPPED;
    for (uint32_t i = 0; i < simplex->rows.count; i++) {
        const Row *row = &simplex->rows.items[i];
        const Column *column = column_of(simplex, row->owner);
        if (column->is_sum || (row->denominator == 1 && column->step == 1))
            continue;
        Number multiple = number_round_down(simplex_value(simplex, row->owner), column->step);
        uint32_t choices = number_bits(column->bounds[true].value - column->bounds[false].value) -
                           number_bits(column->step);
        if (multiple * row->denominator != row->numerator && choices < fewest) {
            fewest = choices;
            *found = row->owner;
        }
    }
    return fewest != UINT32_MAX;
}

Number simplex_fractional_sum(const Simplex *simplex, Unknown unknown, Addends *sum) {
    const Row *row = &simplex->rows.items[column_of(simplex, unknown)->row];
    Number value = row->numerator, step = column_of(simplex, unknown)->step;
    LIST_PUSH(simplex->arena, *sum, ((Addend){unknown, row->denominator}));
    for (uint32_t i = 0; i < row->addends.count && number_product_fits(step, row->denominator);
         i++) {
        Addend addend = row->addends.items[i];
        const Column *column = column_of(simplex, addend.unknown);
        if (number_product_fits(column->step, addend.coefficient) &&
            column->step * addend.coefficient % (step * row->denominator) == 0) {
            LIST_PUSH(simplex->arena, *sum, ((Addend){addend.unknown, -addend.coefficient}));
            value -= addend.coefficient * column->value;
        }
    }
    return value;
}
