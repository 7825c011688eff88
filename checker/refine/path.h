// A pair encoded on one path through the target. Without merges, terms stay small however large the
// function is. The conditions of the path are facts of the world, and the source follows wherever
// they decide its own way.
#ifndef ASSAY_CHECKER_REFINE_PATH_H
#define ASSAY_CHECKER_REFINE_PATH_H

#include "checker/refine/attempt.h"
#include "semantics/control/region.h"

// What the target does at a branch whose condition the earlier turns do not spell out.
typedef struct {
    const Instruction *terminator;
    uint32_t step;
    const Block *to;
    bool goes_there;
    bool has_alternative; // the other way has not been ruled out
    bool stops;           // only runs that end before here are left
} Turn;

typedef LIST(Turn) Turns;

typedef struct Path Path;

// Fills in the last three fields of a turn, which goes there if `condition` holds.
typedef void (*Navigator)(Path *path, const Encoder *encoder, Term condition, Turn *turn);

struct Path {
    Check *check;
    Navigator navigate; // asked when `turns` run out
    void *context;
    uint32_t most_forks; // of the source, after which it takes one way, and inputs are lost; or 0
    Turns turns;
    bool has_strayed; // the turns that were given did not fit the branches

    // About the encoding in this world.
    const World *world;
    uint32_t turns_taken, forks;
    Term assumed;
    TermMap known; // the truth of conditions
    Model model;   // of what is assumed, or was
    Steering steering;
};

// `precision` gets the steering. The attempt's game spends the check's work.
Attempt path_attempt(Path *path, Precision *precision);

// Whether the condition can hold on the path so far.
Solved path_allows(Path *path, Term condition);

#endif
