// Rows have integer coefficients and a common denominator. An unknown without a row lies at a
// multiple of its step, so only those with one can be fractions.
#include "checker/solver/linear/simplex.h"

#include <glib.h>
#include <string.h>

enum {
    NO_ROW = -1,
    LONGEST_ROW = 1 << 13,
    PIVOTS_BEFORE_BLAND = 60,
    TICKS_PER_USER = 30,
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
    uint32_t visit; // the last search for users that met it
} Row;

typedef struct {
    uint32_t row;
    int64_t coefficient;
} Use;

typedef struct {
    Bound bounds[2]; // lower, upper
    Number value;    // while it has no row
    Number step;
    int32_t row;
    uint32_t uses;        // by rows
    LIST(uint32_t) users; // those rows, some twice, among others that once were
    bool is_sum, is_suspect, is_doubtful;
    Addends pending;    // of a sum that is not in the tableau yet
    Addends definition; // of a sum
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
    LIST(Use) found; // by the last search for users
    uint32_t visits;
    LIST(Unknown) suspects; // the owners of rows that may be out of bounds
    LIST(Unknown) doubtful; // those that may be fractions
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
    column_of(simplex, sum)->pending = column_of(simplex, sum)->definition =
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
    Column *column = column_of(simplex, owner);
    if (!column->is_suspect)
        LIST_PUSH(simplex->arena, simplex->suspects, owner);
    if (!column->is_doubtful && !column->is_sum)
        LIST_PUSH(simplex->arena, simplex->doubtful, owner);
    column->is_suspect = column->is_doubtful = true;
}

// Zero if the row lacks the unknown.
static int64_t coefficient_in(const Simplex *simplex, uint32_t row, Unknown unknown) {
    const Addends *addends = &simplex->rows.items[row].addends;
    for (uint32_t i = 0; i < addends->count && addends->items[i].unknown <= unknown; i++)
        if (addends->items[i].unknown == unknown)
            return addends->items[i].coefficient;
    return 0;
}

static void find_users(Simplex *simplex, Unknown unknown) {
    Column *column = column_of(simplex, unknown);
    *simplex->budget -= (int64_t)column->users.count * TICKS_PER_USER;
    simplex->visits++;
    simplex->found.count = 0;
    for (uint32_t i = 0; i < column->users.count; i++) {
        Use use = {column->users.items[i],
                   coefficient_in(simplex, column->users.items[i], unknown)};
        if (!use.coefficient || simplex->rows.items[use.row].visit == simplex->visits)
            continue;
        simplex->rows.items[use.row].visit = simplex->visits;
        column->users.items[simplex->found.count] = use.row;
        LIST_PUSH(simplex->arena, simplex->found, use);
    }
    column->users.count = simplex->found.count;
}

// Tells the columns in `scratch` that the row lacked so far.
static void add_user(Simplex *simplex, uint32_t index) {
    const Addends *old = &simplex->rows.items[index].addends;
    for (uint32_t i = 0, j = 0; i < simplex->scratch.count; i++) {
        Unknown unknown = simplex->scratch.items[i].unknown;
        while (j < old->count && old->items[j].unknown < unknown)
            j++;
        if (j < old->count && old->items[j].unknown == unknown)
            continue;
        LIST_PUSH(simplex->arena, column_of(simplex, unknown)->users, index);
    }
}

// Gives the row the addends in `scratch`, in lowest terms.
static void store_row(Simplex *simplex, uint32_t index, Number denominator) {
    Row *row = &simplex->rows.items[index];
    add_user(simplex, index);
    Number divisor = denominator;
    for (uint32_t i = 0; divisor > 1 && i < simplex->scratch.count; i++)
        divisor = number_gcd(simplex->scratch.items[i].coefficient, divisor);
    for (uint32_t i = 0; i < row->addends.count; i++)
        column_of(simplex, row->addends.items[i].unknown)->uses--;
    denominator = divisor > 1 ? denominator / divisor : denominator;
    Number all_bits = denominator;
    *row = (Row){row->owner, (int64_t)denominator, 0, row->addends, row->visit};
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
    }
    simplex->is_stuck |= number_bits(all_bits) > MOST_COEFFICIENT_BITS;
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
    find_users(simplex, unknown);
    for (uint32_t i = 0; i < simplex->found.count; i++) {
        int64_t coefficient = simplex->found.items[i].coefficient;
        Row *row = &simplex->rows.items[simplex->found.items[i].row];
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

void simplex_start_afresh(Simplex *simplex) {
    simplex->is_stuck = false;
    simplex->rows.count = simplex->suspects.count = simplex->doubtful.count = 0;
    *simplex->budget -= (int64_t)simplex->columns.count * TICKS_PER_ADDEND;
    // A sum is newer than its addends, so those are ready for it.
    for (Unknown unknown = 0; unknown < simplex->columns.count; unknown++) {
        Column *column = column_of(simplex, unknown);
        Number least = column->bounds[false].value, most = column->bounds[true].value;
        column->value = column->is_sum ? 0 : CLAMP(0, least, most);
        column->row = NO_ROW;
        column->uses = column->users.count = 0;
        column->is_suspect = column->is_doubtful = false;
        column->pending = column->definition;
        if (column->is_sum && (least != -UNBOUNDED || most != UNBOUNDED))
            enter_sum(simplex, unknown);
    }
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
    find_users(simplex, entering.unknown);
    for (uint32_t i = 0; i < simplex->found.count && !simplex->is_stuck; i++)
        substitute(simplex, simplex->found.items[i].row, simplex->found.items[i].coefficient, row);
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

static bool is_fraction(const Simplex *simplex, Unknown unknown) {
    const Column *column = column_of(simplex, unknown);
    if (column->row == NO_ROW)
        return false;
    const Row *row = &simplex->rows.items[column->row];
    return number_round_down(simplex_value(simplex, unknown), column->step) * row->denominator !=
           row->numerator;
}

bool simplex_find_fraction(Simplex *simplex, Unknown *found) {
    uint32_t fewest = UINT32_MAX, kept = 0;
    *simplex->budget -= (int64_t)simplex->doubtful.count * 2 * TICKS_PER_ADDEND;
    for (uint32_t i = 0; i < simplex->doubtful.count; i++) {
        Unknown unknown = simplex->doubtful.items[i];
        Column *column = column_of(simplex, unknown);
        column->is_doubtful = is_fraction(simplex, unknown);
        if (!column->is_doubtful)
            continue;
        simplex->doubtful.items[kept++] = unknown;
        uint32_t choices = number_bits(column->bounds[true].value - column->bounds[false].value) -
                           number_bits(column->step);
        *found = choices < fewest ? unknown : *found;
        fewest = MIN(choices, fewest);
    }
    simplex->doubtful.count = kept;
    return kept;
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
