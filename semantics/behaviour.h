// What a function does, as terms over the world's inputs and its own choices.
#ifndef ASSAY_SEMANTICS_BEHAVIOUR_H
#define ASSAY_SEMANTICS_BEHAVIOUR_H

#include "semantics/world.h"

typedef enum {
    SIDE_SOURCE,
    SIDE_TARGET
} Side;

// Undefined behaviour strikes if some reading makes `condition` true.
typedef struct {
    Term condition;
    const Instruction *instruction; // null on entry
    const char *cause;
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
    Term key;     // what the instruction works on; equal keys suggest equal choices
    Term outcome; // the value that comes of it, which may hold readings
} Choice;

// An expression under fast-math flags, which the other side may be rewritten to.
typedef struct FastExpression FastExpression;

typedef struct {
    const char *construct; // null if all is supported
    uint32_t line;
} Unsupported;

typedef struct {
    LIST(Hazard) hazards;
    Term returns; // like the conditions below, it means nothing once a hazard has struck
    Lanes result;
    Term cut_off; // the run goes past the loop bound
    LIST(Choice) choices;
    LIST(const FastExpression *) fast_expressions;
    bool uses_fast_math;       // some result is taken to be rewritten as the flags allow
    const char *approximation; // what, if anything, stands in for a value that is not modelled
    Unsupported unsupported;
    bool too_large;
} Behaviour;

typedef struct {
    Side side;
    // For the source: the target's behaviour, which it imitates where it is free to. That only
    // takes behaviours away from the source, so it can prove and never refute.
    const Behaviour *partner;
    bool follows_choices; // it makes the partner's choice wherever it does the same thing
    uint32_t unroll;      // how often a loop that may end is followed round
    uint32_t most_terms;  // the encoding gives up when it has made this many
} EncodeOptions;

// With an oracle in the world, whatever is not modelled exactly becomes a choice of the source.
const Behaviour *encode_function(World *world, const EncodeOptions *options);

#endif
