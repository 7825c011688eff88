// What has happened on the way to a point, latest first. Paths share their beginnings, and where
// they meet, an entry has them all as its edges.
#ifndef ASSAY_CHECKER_LOCKSTEP_PATH_H
#define ASSAY_CHECKER_LOCKSTEP_PATH_H

#include "checker/lockstep/graph.h"

typedef struct Drift Drift;
typedef struct Head Head;

typedef enum {
    ENTRY_START,
    ENTRY_FACT,   // `fact` holds, which speaks of `value`; that has one member and is not poison
    ENTRY_GUESS,  // the same of the lanes of `value`, which may yet prove to vary or be poison
    ENTRY_LOAD,   // `value` is what lies at `address`
    ENTRY_STORE,  // from here on, likewise
    ENTRY_ACCESS, // the next call accesses `address`
    ENTRY_EFFECT,
    ENTRY_CHOICE, // `value` is a result of the instruction on `operands`
    ENTRY_JOIN,
    ENTRY_LOOP,    // any number of laps
    ENTRY_BARRIER, // nothing is known of memory
} EntryKind;

struct Entry {
    EntryKind kind;
    const Entry *before; // for a join: the latest that all its edges share
    uint32_t serial, depth;
    Side side;                      // that did it; what both do is the source's
    const Instruction *instruction; // of that side
    const Node *value, *address;
    const Type *type; // of what is loaded or stored
    uint64_t size, align;
    bool is_own;        // a store that the other side has not made
    const Drift *drift; // of a load: where the two memories may differ by then
    Term fact;
    Term decision; // the fact without what it says of poison, unless that is all
    Nodes operands;
    LIST(const Entry *) edges; // of a loop: the first is from outside
    Head *head;

    // These change later.
    bool is_answered; // by the other side, on some path
    bool is_stated;   // `fact` and `symbols` are filled in
    TermList symbols;
};

typedef LIST(Entry *) Entries;

#endif
