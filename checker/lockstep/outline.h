// What is worked out about one side before it runs: the role of each instruction, and which values
// a run has to hold. Any other value is computed afresh from those, where it is used.
#ifndef ASSAY_CHECKER_LOCKSTEP_OUTLINE_H
#define ASSAY_CHECKER_LOCKSTEP_OUTLINE_H

#include "checker/lockstep/graph.h"

typedef enum {
    ROLE_NONE,     // running it does nothing
    ROLE_PURE,     // likewise, but it has a value
    ROLE_CHECKED,  // a pure operation that may be undefined
    ROLE_CHOICE,   // an operation that has several results
    ROLE_ASSUME,   // without bundles
    ROLE_LOAD,     // a plain one
    ROLE_PROMOTED, // an access to, or a lifetime marker of, a local that is held in variables
    ROLE_PHI,
    ROLE_BRANCH,
    ROLE_STORE,  // a plain one
    ROLE_EFFECT, // anything else: both sides must do it alike
} Role;

enum {
    NO_VARIABLE = 0,
    DEEPEST_LOOP = 12
};

// A local of fixed size that the entry block makes.
typedef struct {
    const Instruction *instruction;
    uint64_t size, align;
    bool has_markers, is_promoted;
    uint32_t first_variable, variable_count;
    uint32_t alive; // in the target, if it has markers: a variable that has a value while it lives
} StackSlot;

typedef struct {
    const Type *type;
    const Value *value;    // null for a part of a local
    const StackSlot *slot; // for that
} RunVariable;

typedef LIST(const Instruction *) Users;

typedef struct {
    Role role;
    Users users;
    uint32_t variable;     // that holds the result; for ROLE_PROMOTED see `accessed`
    uint32_t accessed;     // the variable that stands for the memory
    uint32_t index;        // in its block
    const StackSlot *slot; // that it makes, marks or accesses as a variable
    Recipe result, safety;
} Note;

typedef struct {
    Side side;
    Encoder *encoder;
    const Function *function;
    const Schedule *schedule;
    Note *notes;                 // by the slot of a value
    LIST(RunVariable) variables; // the first is unused
    LIST(StackSlot *) slots;     // in the order of their first uses
    uint32_t copied;             // in the target: see transfers.h
    const bool **is_live;        // by block, then by variable: whether a part of a local is read
    uint32_t *depths;            // by block: how many loops lie around it
} Outline;

// Null if the function has something that a proof in lockstep does not cover.
Outline *outline_new(Encoder *encoder, bool promotes);

static inline const Note *note_of(const Outline *outline, const Instruction *instruction) {
    return &outline->notes[instruction->result.slot];
}

uint32_t outline_add_variable(Outline *outline, RunVariable variable);

// Whether a lifetime.start names the alloca, even one that never runs.
bool outline_starts_dead(const Outline *outline, const Instruction *alloca);

// How many loops lie around both blocks.
uint32_t outline_shared_depth(const Outline *outline, const Block *a, const Block *b);

// Whether it calls the intrinsic whose name starts with "llvm." and then `name`.
bool calls_intrinsic(const Instruction *instruction, const char *name);

static inline bool declares_scopes(const Instruction *instruction) {
    return calls_intrinsic(instruction, "experimental.noalias.scope.decl");
}

static inline const Loop *outline_loop(const Outline *outline, const Block *block) {
    return outline->schedule->loop_of[block->index];
}

static inline uint32_t outline_rank(const Outline *outline, const Block *block) {
    return outline->schedule->cfg->nodes[block->index].rank;
}

#endif
