// What must hold wherever a run stops, for the skipped laps to be as the points say.
#ifndef ASSAY_CHECKER_INDUCTION_CLAIMS_H
#define ASSAY_CHECKER_INDUCTION_CLAIMS_H

#include "checker/induction/station.h"

// By what follows if it fails.
typedef enum {
    CLAIM_FACT,    // it is no longer assumed
    CLAIM_MEASURE, // another must show that the loop ends
    CLAIM_GUESS,   // both sides are encoded again without it
    CLAIM_PAIRING, // the same, unless the pace is wrong too, which is then the likelier cause
    CLAIM_ENDING,  // the source leaves its loop in another way
    CLAIM_PACE,    // the point gets another match
    CLAIM_NEEDED,  // there is no proof
} ClaimKind;

typedef struct {
    ClaimKind kind;
    Point *point;
    const char *guess;
    uint32_t *ending;
    Term raw;     // a fact or a measure, over raw terms
    bool is_weak; // a fact that is claimed only once there has been a lap
    bool has_failed;
} Claim;

typedef struct {
    Claim *claim;
    Obligation obligation;
} Duty;

// Where runs stop when they go on at the first `stage` of the points that the source passes.
typedef struct {
    Point *point; // null for a dead end
    Occasion occasion;
    uint32_t stage;
    Term when;
    LIST(Duty) duties;
} Stop;

typedef struct {
    Product *product;
    Problem *problem;
    LIST(Stop *) stops; // in order of time
    LIST(Claim *) facts, measures;
} Claims;

// The problem keeps its own obligations, and gains those about aliasing promises.
Claims *claims_new(Product *product, Problem *problem);

// What a fact says on that occasion.
Term claim_holds(const Claim *fact, Occasion occasion);

// Holds where a run goes on at a point, and the source is not there or a fact does not hold.
Term claims_excuse(const Claims *claims);

// Whether the source's loop, or else the target's, needs a measure to show that it ends.
bool claims_need_measure(const Point *point);

// For the parts that make claims. Each adds duties to the stop, where that is reached.

// The problem's obligations from number `first` on become the claim's.
void claims_take(Claims *claims, Stop *stop, uint32_t first, Claim description);
void claims_forbid(Claims *claims, Stop *stop, Term condition, Claim description);
void claims_refine(Claims *claims, Stop *stop, bool is_pointer, Lane wider, Lane narrower,
                   Claim description);

#endif
