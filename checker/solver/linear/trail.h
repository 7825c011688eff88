// Clauses over wires, and an assignment that grows by decisions and is cut back by learning.
// CaDiCaL 1.5 cannot be told a theory's consequences during its search, which is why this exists.
#ifndef ASSAY_CHECKER_SOLVER_LINEAR_TRAIL_H
#define ASSAY_CHECKER_SOLVER_LINEAR_TRAIL_H

#include "checker/solver/linear/simplex.h"

typedef struct {
    uint32_t count;
    Wire wires[];
} Clause;

typedef struct {
    Clause *clause; // null for a clause of two, which is the watched wire and `other`
    Wire other;     // if it is true, so is the clause
} Watcher;

typedef struct {
    bool is_seen;
    uint32_t level;
    Watcher reason; // `other` is a false wire, or WIRE_FALSE for a decision or a fact
    double activity;
    LIST(Watcher) watchers[2];
} Assignment;

// Bits of a gate's state. Its value outlasts being set.
enum {
    STATE_VALUE = 1,
    STATE_IS_SET = 2
};

// Zero, with an arena and a budget, is empty.
typedef struct {
    Arena *arena;
    Budget *budget;
    LIST(Assignment) assignments; // by gate
    LIST(uint8_t) states;         // likewise; apart, since they are read most
    Wires set;                    // the true wires, in order
    LIST(uint32_t) levels;        // where in `set` each decision is
    uint32_t propagated;
    LIST(Clause *) learned;
    Wires lesson; // scratch
    double bump;
    bool is_refuted;
} Trail;

// Makes room for the wires of that many gates.
void trail_grow(Trail *trail, uint32_t gate_count);

static inline bool trail_is_set(const Trail *trail, Wire wire) {
    return trail->states.items[wire_gate(wire)] & STATE_IS_SET;
}

// For a wire that is not set, what it last was.
static inline bool trail_value(const Trail *trail, Wire wire) {
    return (trail->states.items[wire_gate(wire)] ^ wire) & STATE_VALUE;
}

static inline bool trail_holds(const Trail *trail, Wire wire) {
    return (trail->states.items[wire_gate(wire)] ^ (wire & 1)) == (STATE_IS_SET | STATE_VALUE);
}

static inline double trail_activity(const Trail *trail, Wire wire) {
    return trail->assignments.items[wire_gate(wire)].activity;
}

// Before any decision. The clause is a, b or c; WIRE_FALSE fills a short one.
void trail_add_clause(Trail *trail, Wire a, Wire b, Wire c);

// As a clause, at any time. It has no effect until one of the two wires is next set.
void trail_add_implication(Trail *trail, Wire premise, Wire conclusion);

// Both for a wire that is not set. `cause`, which may be WIRE_TRUE, holds and implies it.
void trail_decide(Trail *trail, Wire wire);
void trail_imply(Trail *trail, Wire wire, Wire cause);

// False if a clause fails; `clash` then gets true wires that cannot all be so.
bool trail_propagate(Trail *trail, Wires *clash);

// Learns a clause from such wires, and goes back to where it has a consequence, or is refuted.
void trail_learn(Trail *trail, const Wires *clash);

// Keeps that many decisions.
void trail_retreat(Trail *trail, uint32_t level);

// The most active wire of the latest learned clause that does not hold yet, or WIRE_FALSE.
Wire trail_urgent_wire(const Trail *trail);

#endif
