// A word wraps by losing a multiple of a power of two. That multiple is one unknown with a large
// step, not the product of a small one, so that coefficients stay small.
#include "checker/solver/linear/system.h"

enum {
    TICKS_PER_COMPARISON = 500
};

// What has been taken off one form.
typedef struct Multiple {
    Number modulus;
    const Form *multiple, *quotient;
    struct Multiple *next;
} Multiple;

System system_new(Arena *arena, Budget *budget) {
    return (System){.arena = arena,
                    .budget = budget,
                    .gates = gates_new(),
                    .simplex = simplex_new(arena, budget),
                    .sums = g_hash_table_new(form_hash, form_equal),
                    .multiples = g_hash_table_new(form_hash, form_equal)};
}

void system_free(System *system) {
    gates_free(&system->gates);
    g_hash_table_destroy(system->sums);
    g_hash_table_destroy(system->multiples);
}

static Form *add_unknown(System *system, Number least, Number most, Number step, Meaning meaning) {
    Unknown unknown = simplex_add_unknown(system->simplex, least, most, step);
    LIST_PUSH(system->arena, system->meanings, meaning);
    return form_of_unknown(system->arena, unknown, least, most);
}

const Form *system_add_open(System *system, Number least, Number most, Term term, Forms operands) {
    return add_unknown(system, least, most, 1, (Meaning){.parts = operands, .open = term});
}

const Atom *system_atom(const System *system, Wire wire) {
    uint32_t gate = wire_gate(wire);
    return gate < system->atoms.count && system->atoms.items[gate].wire ? &system->atoms.items[gate]
                                                                        : NULL;
}

Wire system_limit(System *system, Unknown unknown, Number most) {
    Meaning *meaning = &system->meanings.items[unknown];
    most = number_round_down(most, simplex_step(system->simplex, unknown));
    *system->budget -= TICKS_PER_COMPARISON + meaning->atoms.count;
    for (uint32_t i = 0; i < meaning->atoms.count; i++)
        if (meaning->atoms.items[i].most == most)
            return meaning->atoms.items[i].wire;
    Atom atom = {gate_free(&system->gates), unknown, most};
    LIST_PUSH(system->arena, meaning->atoms, atom);
    while (system->atoms.count < wire_gate(atom.wire))
        LIST_PUSH(system->arena, system->atoms, (Atom){0});
    LIST_PUSH(system->arena, system->atoms, atom);
    return atom.wire;
}

// For a form without a constant, in lowest terms, whose first coefficient is positive.
static Unknown unknown_for(System *system, const Form *sum) {
    if (sum->count == 1)
        return sum->addends[0].unknown;
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(system->sums, sum));
    if (number)
        return number - 1;
    Number step = 0;
    for (uint32_t i = 0; i < sum->count && step != 1; i++) {
        Number own = simplex_step(system->simplex, sum->addends[i].unknown);
        int64_t coefficient = sum->addends[i].coefficient;
        step = number_gcd(step, number_product_fits(own, coefficient) ? own * coefficient : own);
    }
    Unknown unknown = simplex_add_sum(system->simplex, sum->addends, sum->count, step);
    Forms parts = {arena_copy(system->arena, &sum, sizeof sum), 1, 1};
    LIST_PUSH(system->arena, system->meanings, ((Meaning){.is_sum = true, .parts = parts}));
    g_hash_table_insert(system->sums, (void *)sum, GUINT_TO_POINTER(unknown + 1));
    return unknown;
}

// Ignores the range, for a form that is not constant.
static Wire inequality(System *system, const Form *form, Number most) {
    Number divisor = 0;
    for (uint32_t i = 0; i < form->count && divisor != 1; i++)
        divisor = number_gcd(divisor, form->addends[i].coefficient);
    most = number_round_down(most - form->constant, divisor) / divisor;
    bool is_negated = form->addends[0].coefficient < 0;
    Form *sum = arena_copy(system->arena, form, sizeof *form + form->count * sizeof(Addend));
    sum->constant = sum->least = sum->most = 0;
    for (uint32_t i = 0; i < sum->count; i++)
        sum->addends[i].coefficient /= (int64_t)(is_negated ? -divisor : divisor);
    Unknown unknown = unknown_for(system, sum);
    return is_negated ? wire_not(system_limit(system, unknown, -most - 1))
                      : system_limit(system, unknown, most);
}

// Its range means nothing.
static const Form *spelled_out(const System *system, Unknown unknown) {
    const Meaning *meaning = &system->meanings.items[unknown];
    return meaning->is_sum ? meaning->parts.items[0]
                           : form_of_unknown(system->arena, unknown, 0, 0);
}

Wire system_split(System *system, Unknown fraction) {
    Addends addends = {0};
    Number value = simplex_fractional_sum(system->simplex, fraction, &addends);
    const Form *sum = form_of_constant(system->arena, 0);
    for (uint32_t i = 0; i < addends.count; i++)
        sum = form_add(system->arena, sum, addends.items[i].coefficient,
                       spelled_out(system, addends.items[i].unknown));
    if (sum && sum->count && number_bits(value) <= MOST_NUMBER_BITS)
        return inequality(system, sum, value) ^ (value < 0);
    return system_limit(system, fraction, simplex_value(system->simplex, fraction));
}

Wire system_at_most(System *system, const Form *form, Number most) {
    if (!form)
        return gate_free(&system->gates);
    if (form->most <= most || form->least > most)
        return form->most <= most ? WIRE_TRUE : WIRE_FALSE;
    return inequality(system, form, most);
}

Wire system_is_zero(System *system, const Form *form) {
    Wire is_negative = system_at_most(system, form, -1);
    return gate_and(&system->gates, system_at_most(system, form, 0), wire_not(is_negative));
}

// Defines a new unknown in one case of its guard: `form`, if not null, is from zero to `most`.
static void define(System *system, const Form *unknown, bool guard, const Form *form, Number most) {
    Wire is_negative = form ? system_at_most(system, form, -1) : WIRE_FALSE;
    Wire is_small = form ? system_at_most(system, form, most) : WIRE_TRUE;
    Wire *limits = system->meanings.items[unknown->addends[0].unknown].limits[guard];
    limits[0] = wire_not(is_negative);
    limits[1] = is_small;
}

const Form *system_select(System *system, Wire guard, const Form *then, const Form *otherwise) {
    if (guard <= WIRE_TRUE)
        return guard ? then : otherwise;
    if (!then || !otherwise)
        return NULL;
    Number step = then->count || otherwise->count ? 1 : number_gcd(then->least, otherwise->least);
    const Form *result =
        add_unknown(system, MIN(then->least, otherwise->least), MAX(then->most, otherwise->most),
                    MAX(step, 1), (Meaning){.guard = guard});
    define(system, result, true, form_add(system->arena, result, -1, then), 0);
    define(system, result, false, form_add(system->arena, result, -1, otherwise), 0);
    return result;
}

static const Form *round_down(System *system, const Form *form, Number modulus) {
    Arena *arena = system->arena;
    Number least = number_round_down(form->least, modulus);
    Number most = number_round_down(form->most, modulus);
    if (least == most)
        return form_of_constant(arena, least);
    if (most - least == modulus)
        return system_select(system, system_at_most(system, form, most - 1),
                             form_of_constant(arena, least), form_of_constant(arena, most));
    const Form *multiple = add_unknown(system, least, most, modulus, (Meaning){.guard = WIRE_TRUE});
    define(system, multiple, true, form_add(arena, form, -1, multiple), modulus - 1);
    return multiple;
}

static Multiple *multiple_of(System *system, const Form *form, Number modulus) {
    Multiple *first = g_hash_table_lookup(system->multiples, form);
    for (Multiple *known = first; known; known = known->next)
        if (known->modulus == modulus)
            return known;
    Multiple *multiple = ARENA_NEW(system->arena, Multiple);
    *multiple = (Multiple){modulus, round_down(system, form, modulus), NULL, first};
    g_hash_table_insert(system->multiples, (void *)form, multiple);
    return multiple;
}

const Form *system_reduce(System *system, const Form *form, Number modulus, Number least) {
    if (!form || (form->least >= least && form->most < least + modulus))
        return form;
    const Form *shifted = form_add_constant(system->arena, form, -least);
    Form *rest =
        shifted ? form_add(system->arena, form, -1, multiple_of(system, shifted, modulus)->multiple)
                : NULL;
    if (rest) {
        rest->least = MAX(rest->least, least);
        rest->most = MIN(rest->most, least + modulus - 1);
    }
    return rest;
}

const Form *system_divide(System *system, const Form *form, Number divisor) {
    Multiple *known = form ? multiple_of(system, form, divisor) : NULL;
    const Form *multiple = known ? known->multiple : NULL;
    if (!multiple || known->quotient)
        return multiple ? known->quotient : NULL;
    Number least = multiple->least / divisor, most = multiple->most / divisor;
    if (most - least <= 1)
        return known->quotient = system_select(
                   system, system_at_most(system, form, multiple->most - 1),
                   form_of_constant(system->arena, least), form_of_constant(system->arena, most));
    const Form *quotient = add_unknown(system, least, most, 1, (Meaning){.guard = WIRE_TRUE});
    define(system, quotient, true, form_add(system->arena, multiple, -divisor, quotient), 0);
    return known->quotient = quotient;
}

Number system_value(const System *system, const Form *form) {
    Number value = form->constant;
    for (uint32_t i = 0; i < form->count; i++) {
        Number part = simplex_value(system->simplex, form->addends[i].unknown);
        if (number_product_fits(form->addends[i].coefficient, part))
            value += form->addends[i].coefficient * part;
    }
    return value;
}
