// The members that the target reads of atoms that may vary. The variables of such an atom come in
// numbered copies, and no two reads that can both matter get the same one.
#ifndef ASSAY_CHECKER_LOCKSTEP_READINGS_H
#define ASSAY_CHECKER_LOCKSTEP_READINGS_H

#include "checker/lockstep/premises.h"

enum {
    MOST_COPIES = 12
};

typedef struct {
    uint32_t atom, copy;
} Reading;

typedef struct {
    LockstepRun *run;
    const Entry *path;
    TermMap *opened;     // as in Premises; a phi that cannot be spelled out is struck off
    TermMap defined;     // the ids of nodes that have one member on the path
    bool knows_defined;  // that is filled in
    TermMap taken;       // from an atom's id to a mask of copies
    uint32_t first_copy; // that a read may get
    uint32_t copies;     // how many there are
    TermMap shared;     // the ids of the source's operations; then of their place in `parts` plus 2
    LIST(Lanes) parts;  // what the target has read of those
    LIST(Reading) made; // its other reads
    TermRewriter renamings[MOST_COPIES];
    int visits_left;
    bool has_failed; // the reads are too many
} Readings;

// Any member of the node. `source` is what it is compared with, or null.
Lanes readings_of_target(Readings *readings, const Node *node, const Node *source);

// One member: what both compute is as the target has it, and of the other reads of an atom the n-th
// is the target's n-th. None if that is too dear.
Lanes readings_of_source(Readings *readings, const Node *node);

Term readings_rename(Readings *readings, Term term, uint32_t copy);
Lanes readings_rename_lanes(Readings *readings, Lanes lanes, uint32_t copy);
void readings_free(Readings *readings);

#endif
