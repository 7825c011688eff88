// A Boolean circuit, hashed by structure and simplified as it is built.
#ifndef ASSAY_CHECKER_SOLVER_GATES_H
#define ASSAY_CHECKER_SOLVER_GATES_H

#include <stdbool.h>
#include <stdint.h>

// Twice a gate's index, plus one if negated. A gate's inputs have lower indices.
typedef uint32_t Wire;

enum {
    WIRE_FALSE,
    WIRE_TRUE
};

typedef enum {
    GATE_FREE,
    GATE_AND,
    GATE_XOR,
    GATE_MUX,
    GATE_MAJORITY
} GateKind;

typedef struct {
    Wire inputs[3]; // unused ones are WIRE_FALSE
    uint8_t kind;
    uint8_t users; // stops counting at two
} Gate;

typedef struct {
    Gate *items; // the first stands for the constants
    uint32_t count, capacity;
    uint32_t *buckets; // twice the capacity
} Gates;

Gates gates_new(void);
void gates_free(Gates *gates);

static inline Wire wire_not(Wire wire) {
    return wire ^ 1;
}

static inline uint32_t wire_gate(Wire wire) {
    return wire >> 1;
}

static inline bool wire_is_negated(Wire wire) {
    return wire & 1;
}

Wire gate_free(Gates *gates);
Wire gate_and(Gates *gates, Wire a, Wire b);
Wire gate_or(Gates *gates, Wire a, Wire b);
Wire gate_xor(Gates *gates, Wire a, Wire b);
Wire gate_mux(Gates *gates, Wire condition, Wire then, Wire otherwise);
Wire gate_majority(Gates *gates, Wire a, Wire b, Wire c);

// The output of a gate that is not free, for 64 assignments to its inputs at once.
static inline uint64_t gate_output(GateKind kind, uint64_t a, uint64_t b, uint64_t c) {
    switch (kind) {
    case GATE_AND:
        return a & b;
    case GATE_XOR:
        return a ^ b;
    case GATE_MUX:
        return (a & b) | (~a & c);
    default:
        return (a & b) | (c & (a | b));
    }
}

#endif
