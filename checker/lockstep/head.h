// A loop of the target, with the place where the source is whenever a lap begins.
#ifndef ASSAY_CHECKER_LOCKSTEP_HEAD_H
#define ASSAY_CHECKER_LOCKSTEP_HEAD_H

#include "checker/lockstep/run.h"

typedef enum {
    BOND_OWN,    // an atom of its own
    BOND_ADOPTS, // the source's variable takes the target's `other` or `value`
    BOND_WIDENS, // the target's stands for the source's `other` or `value`, under `cast`
} BondKind;

// What a variable that a lap may change is at the head.
typedef struct {
    BondKind kind;
    Side side;
    uint32_t variable, other;
    const Value *value;
    Opcode cast; // OP_BITCAST for none
    const char *guess;
    Node *atom; // BOND_OWN
} Bond;

// That at the head of each lap `value` lies at `address`.
typedef struct {
    const Instruction *load; // of the source
    const Node *address, *value;
    const char *guess;
    bool within_scopes; // that rests on the scopes of the load
} Holding;

typedef struct {
    GoalKind kind;
    const Node *claim;
    bool has_failed;
} Invariant;

struct Head {
    const Loop *loop, *source_loop;
    Place place;
    Entry *entry;
    const Thread *start; // as a lap begins
    LIST(Bond) bonds;    // in the order of their kinds
    LIST(Holding) holdings;
    uint32_t holdings_checked;
    LIST(Invariant) invariants;
    bool declares_scopes, is_being_checked;
};

// The thread has come to the head from outside. It goes on as any lap.
void head_open(LockstepRun *run, Thread *thread, const Loop *loop);

// The thread has come round to the head, and ends there.
void head_close(LockstepRun *run, Thread *thread, const Loop *loop);

#endif
