// The state of one side while it is being encoded, and the steps that all instructions share.
#ifndef ASSAY_SEMANTICS_ENCODER_H
#define ASSAY_SEMANTICS_ENCODER_H

#include "semantics/behaviour.h"
#include "semantics/control/guard.h"
#include "semantics/control/schedule.h"

// What depends on the path taken.
typedef struct {
    const Guard *guard;
    Lanes *carried; // the values that outlive a round of their loop, as the schedule numbers them
} State;

typedef struct {
    World *world;
    Terms *terms;
    Undef *undef;
    Arena *arena;
    EncodeOptions options;
    const Function *function;
    const DataLayout *layout;
    const Schedule *schedule;
    Behaviour *behaviour;
    State state;
    Lanes *values;                  // by slot
    const Instruction *instruction; // the one being executed; null on entry
    uint32_t term_limit;
    uint32_t indices_used;
    TermMap partner_choices, choices_made; // by key
    TermMap fast_expression_of;            // from a result to its index in the behaviour, plus one
} Encoder;

// Records the first construct without semantics. Encoding stops after the current instruction,
// whose result is then never used.
void encoder_unsupported(Encoder *encoder, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
bool encoder_has_failed(const Encoder *encoder);

// Whether values of the type have semantics. If not, it records that.
bool encoder_accepts_type(Encoder *encoder, const Type *type);

// The width of the bits of a lane of this scalar type.
uint32_t encoder_lane_width(const Encoder *encoder, const Type *scalar);
Lane encoder_poison_lane(Encoder *encoder, const Type *scalar);
Lanes encoder_poison(Encoder *encoder, const Type *type);

// An operand's set of values, not yet renamed apart from any other.
Lanes encoder_value(Encoder *encoder, const Value *value);
void encoder_define(Encoder *encoder, const Value *value, Lanes lanes);

// Whether the run gets to the current instruction.
Term encoder_reached(const Encoder *encoder);

// Undefined behaviour if the run gets here and some reading makes `condition` true.
void encoder_hazard(Encoder *encoder, Term condition, const char *cause);

// Undefined behaviour if the value is poison or can vary. Gives its one value otherwise.
Lane encoder_require_defined(Encoder *encoder, Lane lane, const char *cause);

// A one-time choice. `key` should be equal where the two sides do the same thing.
Term encoder_choose(Encoder *encoder, ChoiceKind kind, uint32_t width, Term key);

// A choice that is made once if `operands` is one value, and anew at each use if it comes from
// undef.
Term encoder_choose_for(Encoder *encoder, ChoiceKind kind, uint32_t width, Term operands);

// An index for a new reading that no value at hand has.
uint32_t encoder_unused_index(Encoder *encoder);

// Notes what the latest choice led to, as a hint for the other side.
void encoder_note_outcome(Encoder *encoder, Term outcome);

// The result of the function `name`, which is not modelled, on `argument`.
Term encoder_approximate(Encoder *encoder, const char *name, const Type *scalar, Term argument);

#endif
