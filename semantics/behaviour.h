// What a function does, as terms over the world's inputs and its own choices.
#ifndef ASSAY_SEMANTICS_BEHAVIOUR_H
#define ASSAY_SEMANTICS_BEHAVIOUR_H

#include "semantics/term/build.h"
#include "semantics/world.h"

typedef struct CallSite CallSite;
typedef struct Encoder Encoder;
typedef struct LoopFollower LoopFollower;
typedef struct Memory Memory;
typedef struct Steering Steering;

// Undefined behaviour strikes if some reading makes `condition` true.
typedef struct {
    Term condition;
    const Instruction *instruction; // null on entry
    const char *cause;
    const char
        *doubt; // if set, it may be no real fault, since it rests on this, which is not modelled
} Hazard;

typedef enum {
    CHOICE_FREEZE,  // what poison becomes
    CHOICE_READING, // what a reading of undef is frozen to
    CHOICE_NAN,
    CHOICE_ZERO_SIGN,
    CHOICE_FLUSH,
    CHOICE_FUSE,
    CHOICE_QUIETEN,
    CHOICE_UNSPECIFIED, // a result that the reference leaves open
} ChoiceKind;

// A freedom that one executed instruction uses once.
typedef struct {
    ChoiceKind kind;
    Term variable;
    Term key;        // what the instruction works on; equal keys suggest equal choices
    Term outcome;    // the value that comes of it, which may hold readings
    uint64_t passed; // as in State
} Choice;

// One execution of an instruction.
typedef struct {
    const Instruction *instruction;
    Term path, running; // the run gets there if both hold
    Term bits;          // of its result's first lane, or NO_TERM
} Enactment;

// An expression under fast-math flags, which the other side may be rewritten to.
typedef struct FastExpression FastExpression;

typedef struct {
    const char *construct; // null if all is supported
    uint32_t line;
} Unsupported;

typedef enum {
    LOCAL_STACK = 1,
    LOCAL_HEAP = 2,
    LOCAL_FOREIGN = 4, // what a callee returns under `noalias`
    LOCAL_BYVAL = 8,
    LOCAL_NOALIAS = 16,
} LocalKind;

// A private block.
typedef struct Local Local;
struct Local {
    LocalKind kind;
    uint32_t index, block;
    const Instruction *instruction; // null for an argument's
    const CallSite *maker;          // LOCAL_FOREIGN
    Term size, base;                // the base is made when it is first needed
    uint64_t align;
    const char *allocator; // LOCAL_HEAP: its family, or null
    Term fails;            // LOCAL_HEAP, in the target
    const Local *partner;  // in the source
    bool can_die, is_read_only;
    bool observed, seen_as_number; // its address
    bool avoids_others;            // it is taken to lie where no comparison finds it
    uint32_t exposure; // 1 for the first block that is shown to others, and so on; else 0
    const char *route; // how it is first shown
};

// The block of the target for each of the source's, by index; or 0.
typedef LIST(uint32_t) LocalPairing;

struct Behaviour {
    Encoder *encoder; // for looking into its memory
    LIST(Hazard) hazards;
    Term returns; // like the conditions below, it means nothing once a hazard has struck
    Term unwinds;
    Lanes result;
    const Memory *memory; // on return
    LIST(CallSite *) calls;
    LIST(Local *) locals;
    Term legal;            // the source's blocks lie where they may
    bool avoidance_failed; // a block that avoids others is also seen in another way
    Term cut_off;          // the run goes past the loop bound
    Term spins;            // it comes back to an earlier state, and if it is cut off it never ends
    LIST(Choice) choices;
    LIST(Enactment) enactments; // none with an oracle, or where loops are not unrolled
    LIST(const FastExpression *) fast_expressions;
    LIST(const char *) assumes; // what a proof rests on
    const char *approximation;  // what, if anything, stands in for a value that is not modelled
    Unsupported unsupported;
    uint32_t steps; // instructions that were run
    bool too_large;
};

typedef struct {
    Side side;
    // For the source: the target's behaviour, which it imitates where it is free to. That only
    // takes behaviours away from the source, so it can prove and never refute.
    const Behaviour *partner;
    bool follows_choices;         // it makes the partner's choice wherever it does the same thing
    bool avoids_collisions;       // see Local.avoids_others
    const LocalPairing *pairing;  // null to go by names
    uint32_t unroll;              // how often a loop that may end is followed round
    uint32_t certain_rounds;      // and how often, besides, when it surely goes round again
    uint32_t most_terms;          // the encoding gives up when it has made this many
    const LoopFollower *follower; // null to unroll
    const Steering *steering;     // null to take every path
} EncodeOptions;

// With an oracle in the world, whatever is not modelled exactly becomes a choice of the source.
// The target is encoded first.
const Behaviour *encode_function(World *world, const EncodeOptions *options);
void behaviour_free(const Behaviour *behaviour);

// Whether it is cut off before it shows how it ends.
static inline Term behaviour_is_unfinished(Terms *terms, const Behaviour *behaviour) {
    return term_and_not(terms, behaviour->cut_off, behaviour->spins);
}

#endif
