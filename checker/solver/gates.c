#include "checker/solver/gates.h"

#include <glib.h>

enum {
    INITIAL_CAPACITY = 1024
};

Gates gates_new(void) {
    Gates gates = {.items = g_new(Gate, INITIAL_CAPACITY),
                   .count = 1,
                   .capacity = INITIAL_CAPACITY,
                   .buckets = g_new0(uint32_t, 2 * INITIAL_CAPACITY)};
    gates.items[0] = (Gate){.kind = GATE_FREE};
    return gates;
}

void gates_free(Gates *gates) {
    g_free(gates->items);
    g_free(gates->buckets);
}

// The bucket that holds the gate, or the empty one where it belongs.
static uint32_t *find_bucket(const Gates *gates, Gate gate) {
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    uint64_t hash = gate.kind;
    for (int i = 0; i < 3; i++)
        hash = (hash + gate.inputs[i]) * golden_ratio;
    uint32_t mask = 2 * gates->capacity - 1;
    for (uint32_t slot = hash >> 32;; slot++) {
        uint32_t *bucket = &gates->buckets[slot & mask];
        const Gate *other = &gates->items[*bucket];
        if (!*bucket || (other->inputs[0] == gate.inputs[0] && other->inputs[1] == gate.inputs[1] &&
                         other->inputs[2] == gate.inputs[2] && other->kind == gate.kind))
            return bucket;
    }
}

static void reserve(Gates *gates) {
    if (gates->count < gates->capacity)
        return;
    gates->capacity *= 2;
    gates->items = g_renew(Gate, gates->items, gates->capacity);
    g_free(gates->buckets);
    gates->buckets = g_new0(uint32_t, 2 * (size_t)gates->capacity);
    for (uint32_t i = 1; i < gates->count; i++)
        if (gates->items[i].kind != GATE_FREE)
            *find_bucket(gates, gates->items[i]) = i;
}

static Wire intern(Gates *gates, GateKind kind, Wire a, Wire b, Wire c) {
    Gate gate = {.inputs = {a, b, c}, .kind = kind};
    reserve(gates);
    uint32_t *bucket = find_bucket(gates, gate);
    if (!*bucket) {
        *bucket = gates->count;
        gates->items[gates->count++] = gate;
        for (int i = 0; i < 3; i++) {
            Gate *input = &gates->items[wire_gate(gate.inputs[i])];
            input->users += input->users < 2;
        }
    }
    return *bucket << 1;
}

Wire gate_free(Gates *gates) {
    reserve(gates);
    gates->items[gates->count] = (Gate){.kind = GATE_FREE};
    return gates->count++ << 1;
}

Wire gate_and(Gates *gates, Wire a, Wire b) {
    Wire older = MIN(a, b);
    Wire newer = MAX(a, b);
    if (older == WIRE_FALSE || older == wire_not(newer))
        return WIRE_FALSE;
    if (older == WIRE_TRUE || older == newer)
        return newer;
    // Brummayer and Biere, "Local two-level and-inverter graph minimization without blowup".
    Gate inner = gates->items[wire_gate(newer)];
    bool is_negated = wire_is_negated(newer);
    for (int i = 0; inner.kind == GATE_AND && i < 2; i++) {
        if (inner.inputs[i] == wire_not(older))
            return is_negated ? older : WIRE_FALSE;
        if (inner.inputs[i] == older && !is_negated)
            return newer;
    }
    return intern(gates, GATE_AND, older, newer, WIRE_FALSE);
}

Wire gate_or(Gates *gates, Wire a, Wire b) {
    return wire_not(gate_and(gates, wire_not(a), wire_not(b)));
}

Wire gate_xor(Gates *gates, Wire a, Wire b) {
    Wire flip = (a ^ b) & 1;
    Wire older = MIN(a, b) & ~1U;
    Wire newer = MAX(a, b) & ~1U;
    if (older == newer)
        return flip;
    if (older == WIRE_FALSE)
        return newer ^ flip;
    Gate inner = gates->items[wire_gate(newer)];
    for (int i = 0; inner.kind == GATE_XOR && i < 2; i++)
        if (inner.inputs[i] == older)
            return inner.inputs[1 - i] ^ flip;
    return intern(gates, GATE_XOR, older, newer, WIRE_FALSE) ^ flip;
}

// What a wire is, given that `fact` holds.
static Wire given(const Gates *gates, Wire fact, Wire wire) {
    if (wire_gate(wire) == wire_gate(fact))
        return wire == fact;
    Gate gate = gates->items[wire_gate(wire)];
    if (gate.kind == GATE_MUX && wire_gate(gate.inputs[0]) == wire_gate(fact))
        return gate.inputs[gate.inputs[0] == fact ? 1 : 2] ^ (wire & 1);
    return wire;
}

Wire gate_mux(Gates *gates, Wire condition, Wire then, Wire otherwise) {
    if (wire_is_negated(condition))
        return gate_mux(gates, wire_not(condition), otherwise, then);
    if (condition == WIRE_FALSE)
        return otherwise;
    then = given(gates, condition, then);
    otherwise = given(gates, wire_not(condition), otherwise);
    if (then == otherwise)
        return then;
    if (then == wire_not(otherwise))
        return gate_xor(gates, condition, otherwise);
    if (then <= WIRE_TRUE)
        return gate_and(gates, wire_not(condition), otherwise ^ then) ^ then;
    if (otherwise <= WIRE_TRUE)
        return gate_and(gates, condition, then ^ otherwise) ^ otherwise;
    Wire flip = then & 1;
    return intern(gates, GATE_MUX, condition, then ^ flip, otherwise ^ flip) ^ flip;
}

Wire gate_majority(Gates *gates, Wire a, Wire b, Wire c) {
    Wire first = MIN(a, MIN(b, c));
    Wire last = MAX(a, MAX(b, c));
    Wire middle = a ^ b ^ c ^ first ^ last;
    if (wire_gate(first) == wire_gate(middle))
        return first == middle ? first : last;
    if (wire_gate(middle) == wire_gate(last))
        return middle == last ? last : first;
    Wire flip = first & 1;
    if (first <= WIRE_TRUE)
        return gate_and(gates, middle ^ flip, last ^ flip) ^ flip;
    return intern(gates, GATE_MAJORITY, first ^ flip, middle ^ flip, last ^ flip) ^ flip;
}
