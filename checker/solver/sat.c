#include "checker/solver/sat.h"

#include <ccadical.h>
#include <glib.h>
#include <math.h>

enum {
    IPASIR_SAT = 10,
    IPASIR_UNSAT = 20
};

// CaDiCaL does not tell how many propagations it made, so its cost is modelled on what it does
// tell. Steps grow dearer with the formula and with the clauses learned.
enum {
    TICKS_TO_START = 100000,
    TICKS_PER_VARIABLE_ASSIGNED = 100,
    TICKS_PER_POLL_AND_ROOT_OF_VARIABLES = 160,
    TICKS_PER_LEARNED_LITERAL = 330,
    TICKS_PER_CONFLICT_AND_VARIABLE = 8,
    TICKS_PER_CONFLICT_AND_ROOT_OF_CONFLICTS = 300,
};

struct Sat {
    const Gates *gates;
    Budget *budget;
    Budget reserve;
    CCaDiCaL *engine; // null until the first search
    bool contradicted;
    int variable_count;
    int64_t conflicts;
    GArray *variables;  // by gate; zero while the engine does not know it
    GArray *assertions; // wires that the engine has yet to hear of
    GArray *clauses;    // likewise, of three wires each
    GArray *undefined;  // gates that have a variable, and no clauses yet
    GArray *conjuncts;  // scratch
    GByteArray *values; // by gate
};

Sat *sat_new(const Gates *gates, Budget *budget) {
    Sat *sat = g_new0(Sat, 1);
    sat->gates = gates;
    sat->budget = budget;
    sat->variables = g_array_new(false, true, sizeof(int));
    sat->assertions = g_array_new(false, false, sizeof(Wire));
    sat->clauses = g_array_new(false, false, sizeof(Wire[3]));
    sat->undefined = g_array_new(false, false, sizeof(uint32_t));
    sat->conjuncts = g_array_new(false, false, sizeof(Wire));
    sat->values = g_byte_array_new();
    return sat;
}

void sat_free(Sat *sat) {
    if (sat->engine)
        ccadical_release(sat->engine);
    g_array_free(sat->variables, true);
    g_array_free(sat->assertions, true);
    g_array_free(sat->clauses, true);
    g_array_free(sat->undefined, true);
    g_array_free(sat->conjuncts, true);
    g_byte_array_free(sat->values, true);
    g_free(sat);
}

// IEEE 754 fixes the result, so it is the same on every machine.
static int64_t root(int64_t number) {
    return (int64_t)sqrt((double)number);
}

// CaDiCaL polls after a fixed number of steps, so the search always stops at the same point.
static int poll_budget(void *context) {
    Sat *sat = context;
    *sat->budget -= root(sat->variable_count) * TICKS_PER_POLL_AND_ROOT_OF_VARIABLES;
    return *sat->budget <= sat->reserve;
}

// NOLINTNEXTLINE(readability-non-const-parameter): CaDiCaL's type for the callback
static void charge_conflict(void *context, int *learned) {
    Sat *sat = context;
    *sat->budget -= (int64_t)sat->variable_count * TICKS_PER_CONFLICT_AND_VARIABLE +
                    root(++sat->conflicts) * TICKS_PER_CONFLICT_AND_ROOT_OF_CONFLICTS;
    while (*learned++)
        *sat->budget -= TICKS_PER_LEARNED_LITERAL;
}

static void start(Sat *sat) {
    *sat->budget -= TICKS_TO_START;
    sat->engine = ccadical_init();
    ccadical_set_option(sat->engine, "quiet", 1);
    ccadical_set_option(sat->engine, "profile", 0); // reads the clock at every call
    ccadical_set_option(sat->engine, "lucky", 0);   // likewise tries several whole assignments
    ccadical_set_option(sat->engine, "phase", 0);   // small values read better
    ccadical_set_terminate(sat->engine, sat, poll_budget);
    ccadical_set_learn(sat->engine, sat, INT32_MAX, charge_conflict);
}

static int *variable_of(const Sat *sat, uint32_t gate) {
    return &g_array_index(sat->variables, int, gate);
}

// For a wire that is not constant.
static int literal(Sat *sat, Wire wire) {
    uint32_t gate = wire_gate(wire);
    int *variable = variable_of(sat, gate);
    if (!*variable) {
        *variable = ++sat->variable_count;
        if (sat->gates->items[gate].kind != GATE_FREE)
            g_array_append_val(sat->undefined, gate);
    }
    return wire_is_negated(wire) ? -*variable : *variable;
}

static void end_clause(Sat *sat) {
    ccadical_add(sat->engine, 0);
    *sat->budget -= TICKS_PER_CLAUSE;
}

// `c` may be zero.
static void add_clause(Sat *sat, int a, int b, int c) {
    ccadical_add(sat->engine, a);
    ccadical_add(sat->engine, b);
    if (c)
        ccadical_add(sat->engine, c);
    end_clause(sat);
}

// The inputs of an AND gate, seen through the AND gates that only it uses.
static void gather_conjuncts(Sat *sat, uint32_t gate) {
    GArray *conjuncts = g_array_set_size(sat->conjuncts, 0);
    g_array_append_vals(conjuncts, sat->gates->items[gate].inputs, 2);
    for (uint32_t i = 0; i < conjuncts->len;) {
        Wire wire = g_array_index(conjuncts, Wire, i);
        const Gate *inner = &sat->gates->items[wire_gate(wire)];
        if (wire_is_negated(wire) || inner->kind != GATE_AND || inner->users > 1 ||
            *variable_of(sat, wire_gate(wire))) {
            i++;
            continue;
        }
        g_array_index(conjuncts, Wire, i) = inner->inputs[0];
        g_array_append_val(conjuncts, inner->inputs[1]);
    }
}

// One of the gathered conjuncts is false, unless `excuse` (if not zero) is true.
static void deny_conjuncts(Sat *sat, int excuse) {
    for (uint32_t i = 0; i < sat->conjuncts->len; i++)
        ccadical_add(sat->engine, -literal(sat, g_array_index(sat->conjuncts, Wire, i)));
    if (excuse)
        ccadical_add(sat->engine, excuse);
    end_clause(sat);
}

// Tseitin's encoding.
static void define(Sat *sat, uint32_t index) {
    Gate gate = sat->gates->items[index];
    int output = *variable_of(sat, index);
    if (gate.kind == GATE_AND) {
        gather_conjuncts(sat, index);
        for (uint32_t i = 0; i < sat->conjuncts->len; i++)
            add_clause(sat, -output, literal(sat, g_array_index(sat->conjuncts, Wire, i)), 0);
        deny_conjuncts(sat, output);
        return;
    }
    int a = literal(sat, gate.inputs[0]);
    int b = literal(sat, gate.inputs[1]);
    int c = gate.kind == GATE_XOR ? 0 : literal(sat, gate.inputs[2]);
    for (int sign = 1; sign >= -1; sign -= 2) {
        if (gate.kind == GATE_XOR) {
            add_clause(sat, -output, sign * a, sign * b);
            add_clause(sat, output, sign * a, -sign * b);
        } else if (gate.kind == GATE_MUX) {
            add_clause(sat, sign * output, -a, -sign * b);
            add_clause(sat, sign * output, a, -sign * c);
        } else {
            add_clause(sat, sign * output, -sign * a, -sign * b);
            add_clause(sat, sign * output, -sign * a, -sign * c);
            add_clause(sat, sign * output, -sign * b, -sign * c);
        }
    }
}

static uint32_t pop(GArray *stack) {
    uint32_t top = g_array_index(stack, uint32_t, stack->len - 1);
    g_array_set_size(stack, stack->len - 1);
    return top;
}

static void encode_assertion(Sat *sat, Wire wire) {
    uint32_t gate = wire_gate(wire);
    if (sat->gates->items[gate].kind != GATE_AND || *variable_of(sat, gate) ||
        sat->gates->items[gate].users > 1) {
        ccadical_add(sat->engine, literal(sat, wire));
        end_clause(sat);
    } else if (wire_is_negated(wire)) {
        gather_conjuncts(sat, gate);
        deny_conjuncts(sat, 0);
    } else {
        g_array_append_vals(sat->assertions, sat->gates->items[gate].inputs, 2);
    }
}

void sat_assert(Sat *sat, Wire wire) {
    if (wire == WIRE_FALSE)
        sat->contradicted = true;
    else if (wire != WIRE_TRUE)
        g_array_append_val(sat->assertions, wire);
}

void sat_assert_equal(Sat *sat, Wire premise, const Wire *a, const Wire *b, uint32_t width) {
    for (uint32_t i = 0; i < width; i++) {
        Wire clauses[2][3] = {{wire_not(premise), wire_not(a[i]), b[i]},
                              {wire_not(premise), a[i], wire_not(b[i])}};
        if (a[i] != b[i])
            g_array_append_vals(sat->clauses, clauses, 2);
    }
}

static void encode_clause(Sat *sat, const Wire *wires) {
    if (wires[0] == WIRE_TRUE || wires[1] == WIRE_TRUE || wires[2] == WIRE_TRUE)
        return;
    for (int i = 0; i < 3; i++)
        if (wires[i] != WIRE_FALSE)
            ccadical_add(sat->engine, literal(sat, wires[i]));
    end_clause(sat);
}

static bool known_value(const Sat *sat, Wire wire) {
    return sat->values->data[wire_gate(wire)] ^ wire_is_negated(wire);
}

static void evaluate_new_gates(Sat *sat, bool from_engine) {
    uint32_t first = sat->values->len;
    g_byte_array_set_size(sat->values, sat->gates->count);
    *sat->budget -= (int64_t)(sat->gates->count - first) * TICKS_PER_GATE_EVALUATED;
    for (uint32_t i = first; i < sat->gates->count; i++) {
        const Gate *gate = &sat->gates->items[i];
        if (gate->kind == GATE_FREE) {
            int variable = from_engine ? *variable_of(sat, i) : 0;
            sat->values->data[i] = variable && ccadical_val(sat->engine, variable) > 0;
        } else {
            sat->values->data[i] =
                gate_output(gate->kind, known_value(sat, gate->inputs[0]),
                            known_value(sat, gate->inputs[1]), known_value(sat, gate->inputs[2]));
        }
    }
}

bool sat_value(Sat *sat, Wire wire) {
    if (wire_gate(wire) >= sat->values->len)
        evaluate_new_gates(sat, false);
    return known_value(sat, wire);
}

// False if the budget ends first; a later call goes on from there.
static bool encode(Sat *sat, const Wire *assumptions, uint32_t count) {
    g_array_set_size(sat->variables, sat->gates->count);
    for (uint32_t i = 0; i < sat->clauses->len; i++)
        encode_clause(sat, &g_array_index(sat->clauses, Wire, 3 * i));
    g_array_set_size(sat->clauses, 0);
    while (sat->assertions->len)
        encode_assertion(sat, pop(sat->assertions));
    for (uint32_t i = 0; i < count; i++)
        if (assumptions[i] != WIRE_TRUE)
            literal(sat, assumptions[i]);
    while (sat->undefined->len && *sat->budget > sat->reserve)
        define(sat, pop(sat->undefined));
    return *sat->budget > sat->reserve;
}

Solved sat_solve(Sat *sat, const Wire *assumptions, uint32_t count, Budget reserve) {
    if (sat->contradicted)
        return SOLVED_UNSAT;
    for (uint32_t i = 0; i < count; i++)
        if (assumptions[i] == WIRE_FALSE)
            return SOLVED_UNSAT;
    if (!sat->engine)
        start(sat);
    sat->reserve = reserve;
    if (!encode(sat, assumptions, count))
        return SOLVED_UNKNOWN;
    for (uint32_t i = 0; i < count; i++)
        if (assumptions[i] != WIRE_TRUE)
            ccadical_assume(sat->engine, literal(sat, assumptions[i]));
    int answer = ccadical_solve(sat->engine);
    if (answer != IPASIR_SAT)
        return answer == IPASIR_UNSAT ? SOLVED_UNSAT : SOLVED_UNKNOWN;
    *sat->budget -= (int64_t)sat->variable_count * TICKS_PER_VARIABLE_ASSIGNED;
    g_byte_array_set_size(sat->values, 0);
    evaluate_new_gates(sat, true);
    return SOLVED_SAT;
}
