// Both sides encoded with their loops cut open.
//
// At a *point* a run either stops, or skips any number of laps and goes on in a state of which only
// the point's relations are known. Whatever comes round to the point again stops there. If the
// relations hold at every stop, and the rest of refinement on every run, then by induction on time
// the target refines the source. See docs/loops.md.
#ifndef ASSAY_CHECKER_INDUCTION_PRODUCT_H
#define ASSAY_CHECKER_INDUCTION_PRODUCT_H

#include "checker/induction/plan.h"
#include "checker/refine/problem.h"
#include "semantics/memory/skip.h"

enum {
    MOST_POINTS = 60,
    COUNT_BITS = 64,
    CALLS_BETWEEN_POINTS = 1024
};

typedef struct Point Point;
typedef struct Product Product;
typedef struct Region Region;
typedef struct Station Station;
typedef struct Variable Variable;

typedef enum {
    AT_ENTRY, // the first visit
    AT_SKIP,  // after the skipped laps
    AT_BACK,  // the visit after that
    OCCASIONS
} Occasion;

typedef enum {
    HOME_VALUE, // a lane of one of the gate's values
    HOME_CELL,  // what a read gives
    HOME_ALIVE, // these three: of a private block
    HOME_READABLE,
    HOME_WRITABLE,
    HOME_WRITTEN, // whether a lap has stored to a span
} Home;

typedef enum {
    LAW_NONE,   // any value
    LAW_FIXED,  // `fixed`
    LAW_CLOSED, // its bits are `closed`, a function of the count of laps
    LAW_PAIRED, // it stands for `partners`, or for all of them under `fold`
} Law;

// One lane of what a side carries from lap to lap.
struct Variable {
    const char *name;
    Home home;
    uint32_t value, lane;
    Read read; // its address may hold raw terms
    const Instruction *reader;
    const Local *local;
    const History *store;
    bool is_pointer;

    Lane raw, next; // stand-ins, and what a lap makes of them
    Lane at[OCCASIONS];
    uint32_t shape; // a hash of how `next` is computed

    Law law;
    const char *guess; // the law's name in the plan
    bool is_ambiguous; // another partner is about as likely
    Lane fixed;
    Term closed, step;     // it has a step if that is the same on every lap
    TermList coefficients; // of the add-recurrence, if it is one
    LIST(const Variable *) partners;
    TermOp fold;
    bool folds_complements;
    Term varies;        // it may be any set, as a value that comes from undef
    unsigned looseness; // of its provenance
};

typedef LIST(Variable *) Variables;

// Count of laps choose `order`.
typedef struct {
    uint32_t order;
    Term raw;
} Binomial;

typedef LIST(const History *) Writes;

// A read that the laps are taken to leave alone.
typedef struct {
    Read read;
    Lane value;
    const Instruction *reader;
    const char *guess;
} Kept;

// Shared memory, or one private block.
struct Region {
    Station *station;
    const Local *local;
    const char *name;
    Watch watch;
    const History *start; // of the lap
    Writes writes;        // of the trial lap
    const Skip *skip;     // null if it is unchanged but for the spans
    bool is_common;       // the skip is the target's
    bool is_dead;
    Variables spans;
    Watch own_watch; // on the unknown bytes of the spans
    bool own_bytes_are_read, own_bytes_are_claimed;
};

// One side of a point.
struct Station {
    Product *product;
    Point *point;
    Encoder *encoder;
    const Gate *gate;
    const char *name;
    Edge visits[OCCASIONS];
    uint32_t lead;   // its laps before the target first comes
    uint32_t stride; // its laps for each of the target's

    Term first_term; // of those made since it was entered
    TermMap fixedness;

    Term count, later; // raw: the laps so far, and whether there was one
    LIST(Binomial) binomials;
    Variables variables;
    Variables cells; // every read of the trial lap; some become variables
    LIST(Region *) regions;

    // What the trial lap showed.
    Term stays;          // under which it comes round
    TermList conditions; // of undefined behaviour
    MetadataList scopes; // that it declares
    uint32_t size;       // in lanes of instructions, of which accesses and calls count most
    bool has_events, writes_hidden, writes;

    LIST(Read) fixed_reads;
    LIST(Kept) kept;
    uint32_t kept_claimed;
    bool shares_footprint;
    uint32_t first_access;      // in the log, after the skipped laps
    uint32_t stages[OCCASIONS]; // how many points the source had passed
};

struct Point {
    uint64_t bit;
    const char *name;
    const Point *parent;  // the one in whose lap it lies
    Station *stations[2]; // by side; a loop that the source runs alone has one
    Term goes_on, count, later;
    uint32_t place;   // among the product's `passed`, plus one; 0 if the source never comes
    bool is_given_up; // the source has had its chance to come
    uint32_t *ending; // for the source alone
    TermRewriter valuations[OCCASIONS]; // of raw terms
};

// A run that is taken to be impossible.
typedef struct {
    Term reached;
    uint32_t stage;
    uint32_t *ending; // null in the target
    const Point *after;
} DeadEnd;

typedef enum {
    MANNER_REAL,
    MANNER_AHEAD, // inner loops are run once
    MANNER_TRIAL, // and from an arbitrary state
} Manner;

struct Product {
    Plan *plan;
    Terms *terms;
    Arena *arena;
    World *world;
    const Behaviour *sides[2];
    LoopFollower follower;
    LIST(Point *) points;
    LIST(Point *) passed; // in the order of the source
    LIST(DeadEnd) dead_ends;
    LIST(Station *) stations;

    uint32_t counter_count; // of calls, that each point sets
    Manner manner;
    const Point *around;
    bool is_alone; // the source is in a lap that the target does not share
    Term first_source_term;
    uint32_t first_free_choice; // the source's earlier ones precede a lap that it runs alone
    const Instruction *reader;  // once both sides are encoded: on whose behalf memory is read
    bool is_encoded;

    bool must_repeat;    // the plan has changed
    const char *failure; // why there can be no proof
};

// Encodes both sides.
Product *product_new(Terms *terms, Plan *plan, const Function *const functions[2],
                     SemanticsOptions semantics, uint32_t most_terms);
void product_free(Product *product);

void product_fail(Product *product, const char *why);

// Drops a guess that is seen to be wrong without a query.
void product_refuse(Product *product, const char *guess);

#endif
