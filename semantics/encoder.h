// The state of one side while it is being encoded, and the steps that all instructions share.
#ifndef ASSAY_SEMANTICS_ENCODER_H
#define ASSAY_SEMANTICS_ENCODER_H

#include "semantics/behaviour.h"
#include "semantics/control/guard.h"
#include "semantics/control/schedule.h"

// What depends on the path taken.
typedef struct {
    const Guard *guard;
    const Memory *memory;
    Lanes *carried;  // the values that outlive a round of their loop, as the schedule numbers them
    uint64_t passed; // a bit for each place where laps are skipped, on some path to here
} State;

typedef struct Access Access;
typedef struct AliasClass AliasClass;
typedef struct Expansion Expansion;
typedef struct ScopeDeclaration ScopeDeclaration;
typedef struct Slot Slot;
typedef struct Trace Trace;

struct Encoder {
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
    const Expansion *expansion;     // the definition of an intrinsic that it belongs to, or null
    const char *doubt;              // given to the hazards that are added meanwhile
    uint32_t term_limit;
    uint32_t indices_used;
    TermMap partner_choices, choices_made; // by key
    TermMap fast_expression_of;            // from a result to its index in the behaviour, plus one

    const Guard *entry_guard; // shared by sides whose loops are followed in step
    const Memory *entry_memory;
    Memory *editable_memory;               // the current one, if nothing else refers to it
    TermMap local_of_block, local_of_base; // an index into the behaviour's locals, plus one
    TermMap base_of_selection;
    TermList observed_blocks;
    bool *starts_dead; // by the slot of an alloca; null until one is run
    GHashTable *recollections;
    uint32_t read_depth;
    bool read_saw_store;
    bool may_hide_reads;          // the function has a promise to write before it reads
    bool shared_memory_has_undef; // that the function put there

    LIST(const Access *) accesses;
    LIST(const AliasClass *) alias_classes;
    LIST(const ScopeDeclaration *) declared_scopes;
    LIST(uint32_t) asked_of_skips; // see aliasing_skips_differ
    LIST(Slot *) slots;
    LIST(const struct Disguise *) disguises;
    LIST(uint32_t) varying_sizes; // of stores whose bytes come from one reading of undef
    LIST(const struct History *) varying_stores;
    LIST(struct LostTie *) lost_ties;
    TermMap lent_tags; // of the arguments that a callee may have kept
    uint32_t exposures;
    Trace *trace; // null until a concrete run takes a step
};

// A question about memory, whose answer is kept.
typedef struct {
    const void *history, *aliasing;
    Term block, offset;
    uint32_t size, manner;
} Recollection;

// The place for the answer, which has no bits until it is given.
Lane *encoder_recall(Encoder *encoder, Recollection question);

// From here the source may have freedoms that are not modelled, so no counterexample may get here.
void encoder_distrust(Encoder *encoder, const char *what);

void encoder_assume(Encoder *encoder, const char *assumption);

// Records the first construct without semantics. Encoding stops after the current instruction,
// whose result is then never used.
void encoder_unsupported(Encoder *encoder, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
bool encoder_has_failed(const Encoder *encoder);

// The opposite, after making the behaviour too large if its terms have taken too long to build.
bool encoder_may_go_on(Encoder *encoder);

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

// The same if it is only a possible fault, since it rests on `doubt`, which is not modelled.
static inline void encoder_suspect(Encoder *encoder, Term condition, const char *doubt) {
    const char *before = encoder->doubt;
    encoder->doubt = doubt;
    encoder_hazard(encoder, condition, doubt);
    encoder->doubt = before;
}

// Undefined behaviour if the value is poison or can vary. Gives its one value otherwise.
Lane encoder_require_defined_if(Encoder *encoder, Term condition, Lane lane, const char *cause);

static inline Lane encoder_require_defined(Encoder *encoder, Lane lane, const char *cause) {
    return encoder_require_defined_if(encoder, TERM_TRUE, lane, cause);
}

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
