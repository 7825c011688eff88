// What source and target share: the arguments, and all else that the environment decides.
#ifndef ASSAY_SEMANTICS_WORLD_H
#define ASSAY_SEMANTICS_WORLD_H

#include "ir/module.h"
#include "semantics/options.h"
#include "semantics/term/model.h"
#include "semantics/undef/undef.h"

// What a symbol stands for, so that tests can pick telling values for it.
typedef enum {
    INPUT_BITS,
    INPUT_FLOAT,
    INPUT_IS_POISON,
    INPUT_IS_UNDEF,
} InputKind;

typedef struct {
    InputKind kind;
    FloatFormat format; // INPUT_FLOAT
} InputHint;

typedef struct {
    Terms *terms;
    Undef *undef;
    SemanticsOptions options;
    const Function *source, *target;
    Model *oracle;    // if set, every input is its constant there, and a run follows one path
    Lanes *arguments; // null until the first side asks for them
    TermList facts;   // hold in every real environment
    LIST(InputHint) hints;
    TermMap hint_of_symbol; // from the symbol plus one to an index into `hints` plus one
} World;

// `most_readings` is as for undef_new. `oracle` may be null.
World *world_new(Terms *terms, const Function *source, const Function *target,
                 SemanticsOptions options, uint32_t most_readings, Model *oracle);
void world_free(World *world);

// The value of an input, which is a variable or a function applied to something.
Term world_input(World *world, Term symbol, InputHint hint);

void world_set_hint(World *world, Term symbol, InputHint hint);
InputHint world_hint(const World *world, Term symbol);
InputHint world_hint_for(const Type *scalar);

void world_add_fact(World *world, Term fact);

#endif
