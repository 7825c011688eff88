#include "checker/solver/linear/engine.h"

enum {
    TICKS_PER_STEP = 60,
    TICKS_PER_ATOM_VISITED = 6,
    FEW_VALUES = 64,
    LARGE_SYSTEM = 16000, // unknowns, from which steps cost double
    MOST_SPLITS = 300,
    MOST_FRESH_STARTS = 4,
    CLASHES_PER_RESTART = 64,
};

Engine engine_new(System *system) {
    return (Engine){system, {.arena = system->arena, .budget = system->budget}, .defined = 1};
}

// After the trail has gone back.
static void catch_up(Engine *engine) {
    uint32_t level = engine->trail.levels.count;
    if (level == engine->history.count)
        return;
    engine->progress = engine->history.items[level];
    engine->history.count = level;
    engine->relevant.count = engine->progress.relevant;
    engine->inequations.count = engine->progress.inequations;
    simplex_undo(engine->system->simplex, engine->progress.bounds);
}

static void decide(Engine *engine, Wire wire) {
    engine->progress.bounds = simplex_mark(engine->system->simplex);
    engine->progress.relevant = engine->relevant.count;
    engine->progress.inequations = engine->inequations.count;
    LIST_PUSH(engine->system->arena, engine->history, engine->progress);
    trail_decide(&engine->trail, wire);
}

static void define_gate(Trail *trail, Wire output, Gate gate) {
    Wire a = gate.inputs[0], b = gate.inputs[1], c = gate.inputs[2];
    *trail->budget -= TICKS_PER_CLAUSE;
    for (Wire flip = 0; flip < 2 && gate.kind != GATE_FREE; flip++) {
        if (gate.kind == GATE_AND) {
            trail_add_clause(trail, wire_not(output), flip ? a : b, WIRE_FALSE);
        } else {
            // a xor b is a ? !b : b.
            Wire then = gate.kind == GATE_XOR ? wire_not(b) : b;
            Wire otherwise = gate.kind == GATE_XOR ? b : c;
            trail_add_clause(trail, output ^ flip, wire_not(a), wire_not(then) ^ flip);
            trail_add_clause(trail, output ^ flip, a, wire_not(otherwise) ^ flip);
        }
    }
    if (gate.kind == GATE_AND)
        trail_add_clause(trail, output, wire_not(a), wire_not(b));
}

static void make_room(Engine *engine) {
    trail_grow(&engine->trail, engine->system->gates.count);
    while (engine->places.count < engine->system->meanings.count)
        LIST_PUSH(engine->system->arena, engine->places, 0);
}

void engine_assert(Engine *engine, Wire wire) {
    const Gates *gates = &engine->system->gates;
    trail_retreat(&engine->trail, 0);
    catch_up(engine);
    make_room(engine);
    for (; engine->defined < gates->count; engine->defined++)
        define_gate(&engine->trail, engine->defined << 1, gates->items[engine->defined]);
    trail_add_clause(&engine->trail, wire, WIRE_FALSE, WIRE_FALSE);
}

static bool fail(Engine *engine, Wire a, Wire b) {
    LIST_PUSH(engine->system->arena, engine->clash, a);
    LIST_PUSH(engine->system->arena, engine->clash, b);
    return false;
}

// Tells the simplex of a true atom, and sets the weaker atoms of its unknown.
static bool impose(Engine *engine, Wire wire, const Atom *atom) {
    Simplex *simplex = engine->system->simplex;
    bool is_upper = !wire_is_negated(wire);
    Number value = atom->most + (is_upper ? 0 : simplex_step(simplex, atom->unknown));
    Bound same = simplex_bound(simplex, atom->unknown, is_upper);
    Bound opposite = simplex_bound(simplex, atom->unknown, !is_upper);
    if (is_upper ? same.value <= value : same.value >= value)
        return true;
    if (is_upper ? opposite.value > value : opposite.value < value)
        return fail(engine, wire, opposite.reason);
    simplex_tighten(simplex, atom->unknown, is_upper, (Bound){value, wire});
    const Meaning *meaning = &engine->system->meanings.items[atom->unknown];
    *engine->system->budget -= TICKS_PER_STEP + meaning->atoms.count * TICKS_PER_ATOM_VISITED;
    for (uint32_t i = 0; i < meaning->atoms.count; i++) {
        const Atom *other = &meaning->atoms.items[i];
        if ((other->most > atom->most) == is_upper && !trail_is_set(&engine->trail, other->wire))
            trail_imply(&engine->trail, other->wire ^ !is_upper, wire);
    }
    return true;
}

// False on a clash.
static bool propagate(Engine *engine) {
    Trail *trail = &engine->trail;
    while (trail_propagate(trail, &engine->clash)) {
        if (engine->progress.bounded == trail->set.count)
            return true;
        Wire wire = trail->set.items[engine->progress.bounded++];
        const Atom *atom = system_atom(engine->system, wire);
        if (atom && !impose(engine, wire, atom))
            return false;
    }
    return false;
}

// The wire or its negation: whichever is so in the last solution, and so asks for no pivot.
static Wire as_it_is(const Engine *engine, Wire wire) {
    const Atom *atom = system_atom(engine->system, wire);
    *engine->system->budget -= TICKS_PER_STEP;
    Gate gate = engine->system->gates.items[wire_gate(wire)];
    Wire a = gate.inputs[0], b = gate.inputs[1];
    if (gate.kind == GATE_AND && system_atom(engine->system, a) && system_atom(engine->system, b))
        return (wire_gate(wire) << 1) ^ !(as_it_is(engine, a) == a && as_it_is(engine, b) == b);
    if (!atom)
        return wire ^ !trail_value(&engine->trail, wire);
    return atom->wire ^ (simplex_value(engine->system->simplex, atom->unknown) > atom->most);
}

static void make_relevant(Engine *engine, Unknown unknown) {
    uint32_t place = engine->places.items[unknown];
    if (place < engine->relevant.count && engine->relevant.items[place] == unknown)
        return;
    engine->places.items[unknown] = engine->relevant.count;
    LIST_PUSH(engine->system->arena, engine->relevant, unknown);
}

// Which input of a false conjunction to make false.
static Wire choose_denial(const Engine *engine, Wire a, Wire b) {
    double lead = trail_activity(&engine->trail, a) - trail_activity(&engine->trail, b);
    bool a_is_false = as_it_is(engine, a) != a, b_is_false = as_it_is(engine, b) != b;
    return wire_not((a_is_false != b_is_false ? a_is_false : lead > 0) ? a : b);
}

// A decision that a true wire needs before its inputs account for it, or WIRE_FALSE.
static Wire justify(Engine *engine, Wire wire) {
    const Trail *trail = &engine->trail;
    Gate gate = engine->system->gates.items[wire_gate(wire)];
    Wire a = gate.inputs[0], b = gate.inputs[1];
    if (system_atom(engine->system, wire))
        make_relevant(engine, system_atom(engine->system, wire)->unknown);
    if (gate.kind == GATE_FREE || trail_is_set(trail, a))
        return WIRE_FALSE;
    if (gate.kind != GATE_AND)
        return as_it_is(engine, a);
    if (trail_is_set(trail, b))
        return WIRE_FALSE;
    const Atom *first = system_atom(engine->system, a), *second = system_atom(engine->system, b);
    if (!first || !second || first->unknown != second->unknown)
        return choose_denial(engine, a, b);
    make_relevant(engine, first->unknown);
    LIST_PUSH(engine->system->arena, engine->inequations, wire);
    return WIRE_FALSE;
}

// Sets the limits that define an unknown whose guard is set. False on a clash.
static bool settle(Engine *engine, Meaning *meaning) {
    Trail *trail = &engine->trail;
    for (uint32_t i = 0; i < meaning->parts.count; i++)
        for (uint32_t j = 0; j < meaning->parts.items[i]->count; j++)
            make_relevant(engine, meaning->parts.items[i]->addends[j].unknown);
    if (meaning->guard == WIRE_FALSE)
        return true;
    for (int i = 0; i < 4 && !meaning->is_linked && meaning->guard != WIRE_TRUE; i++)
        if (meaning->limits[i / 2][i % 2] > WIRE_TRUE)
            trail_add_implication(trail, meaning->guard ^ !(i / 2), meaning->limits[i / 2][i % 2]);
    meaning->is_linked = true;
    bool guard = trail_value(trail, meaning->guard);
    for (int i = 0; i < 2; i++) {
        Wire limit = meaning->limits[guard][i];
        if (!trail_is_set(trail, limit))
            trail_imply(trail, limit, meaning->guard ^ !guard);
        else if (!trail_value(trail, limit))
            return fail(engine, meaning->guard ^ !guard, wire_not(limit));
    }
    return true;
}

// Goes through what needs no decision, and gives the first that does in `*wanted`.
static bool work_through(Engine *engine, Wire *wanted) {
    Progress *progress = &engine->progress;
    *wanted = WIRE_FALSE;
    while (!*wanted) {
        *engine->system->budget -= TICKS_PER_STEP / 2;
        if (progress->settled < engine->relevant.count) {
            Meaning *meaning =
                &engine->system->meanings.items[engine->relevant.items[progress->settled]];
            if (!trail_is_set(&engine->trail, meaning->guard))
                *wanted = as_it_is(engine, meaning->guard);
            else if (!settle(engine, meaning) || !propagate(engine))
                return false;
            progress->settled += !*wanted;
        } else if (progress->justified < engine->trail.set.count) {
            *wanted = justify(engine, engine->trail.set.items[progress->justified]);
            progress->justified += !*wanted;
        } else {
            break;
        }
    }
    return true;
}

// Towards zero first, which is the side on which nothing wraps.
static Wire split_fraction(Engine *engine) {
    Simplex *simplex = engine->system->simplex;
    Unknown unknown = 0;
    if (!simplex_find_fraction(simplex, &unknown))
        return WIRE_FALSE;
    Number span =
        simplex_bound(simplex, unknown, true).value - simplex_bound(simplex, unknown, false).value;
    bool has_few = span / FEW_VALUES <= simplex_step(simplex, unknown);
    engine->splits += !has_few;
    Number value = simplex_value(simplex, unknown);
    Wire split = has_few ? system_limit(engine->system, unknown, value) ^ (value < 0)
                         : system_split(engine->system, unknown);
    make_room(engine);
    engine->has_given_up |= trail_is_set(&engine->trail, split);
    return split;
}

static Wire split_inequation(Engine *engine) {
    for (uint32_t i = 0; i < engine->inequations.count; i++) {
        Gate gate = engine->system->gates.items[wire_gate(engine->inequations.items[i])];
        Wire a = gate.inputs[0], b = gate.inputs[1];
        if (!trail_is_set(&engine->trail, a) && !trail_is_set(&engine->trail, b) &&
            as_it_is(engine, a) == a && as_it_is(engine, b) == b)
            return choose_denial(engine, a, b);
    }
    return WIRE_FALSE;
}

// The first that is not set.
static Wire next_wish(const Engine *engine) {
    for (uint32_t i = 0; i < engine->wishes.count; i++)
        if (!trail_is_set(&engine->trail, engine->wishes.items[i]))
            return engine->wishes.items[i];
    return WIRE_FALSE;
}

// WIRE_FALSE if the simplex's solution needs no more.
static Wire choose_decision(Engine *engine, Wire wanted) {
    Wire next = next_wish(engine), urgent = next ? WIRE_FALSE : trail_urgent_wire(&engine->trail);
    next = urgent ? urgent ^ !trail_value(&engine->trail, urgent) : next;
    next = next ? next : wanted;
    next = next ? next : split_fraction(engine);
    return next ? next : split_inequation(engine);
}

// Each step of a large system waits longer for memory. `*last` is the budget at the last call.
static void charge_for_size(Engine *engine, Budget *last) {
    Budget *budget = engine->system->budget;
    *budget -= (*last - *budget) * MIN(engine->system->meanings.count, LARGE_SYSTEM) / LARGE_SYSTEM;
    *last = *budget;
}

Solved engine_solve(Engine *engine, Budget reserve) {
    Budget last = *engine->system->budget;
    while (!engine->trail.is_refuted) {
        if (*engine->system->budget <= reserve || engine->has_given_up)
            return SOLVED_UNKNOWN;
        charge_for_size(engine, &last);
        Wire wanted = WIRE_FALSE;
        Solved solved = propagate(engine) && work_through(engine, &wanted)
                            ? simplex_check(engine->system->simplex, &engine->clash)
                            : SOLVED_UNSAT;
        engine->has_given_up = engine->splits > MOST_SPLITS;
        if (solved == SOLVED_UNKNOWN) {
            engine->has_given_up |= ++engine->fresh_starts > MOST_FRESH_STARTS;
            trail_retreat(&engine->trail, 0);
            catch_up(engine);
            simplex_start_afresh(engine->system->simplex);
        } else if (solved == SOLVED_UNSAT) {
            trail_learn(&engine->trail, &engine->clash);
            if (engine->trail.learned.count % CLASHES_PER_RESTART == 0)
                trail_retreat(&engine->trail, 0);
            catch_up(engine);
        } else if (solved == SOLVED_SAT) {
            Wire next = choose_decision(engine, wanted);
            if (!next)
                return SOLVED_SAT;
            if (!engine->has_given_up)
                decide(engine, next);
        }
    }
    return SOLVED_UNSAT;
}
