// Concrete values as a person would write them.
#ifndef ASSAY_CHECKER_EXPLAIN_NOTATION_H
#define ASSAY_CHECKER_EXPLAIN_NOTATION_H

#include "semantics/encoder.h"

// The caller's blocks in the order of their first mention, which names them A, B and so on.
typedef LIST(uint32_t) BlockNames;

// One side of a concrete run, with a value for all that the inputs leave open.
typedef struct {
    Encoder *encoder;
    TermRewriter *lowering; // puts a variable in the place of each reading of undef
    TermRewriter choices;   // gives every symbol its value
    BlockNames *names;      // shared by the sides
} Viewpoint;

Viewpoint viewpoint_new(const Behaviour *behaviour, TermRewriter *lowering, Model *choices,
                        BlockNames *names);
void viewpoint_clear(Viewpoint *view);

Term viewpoint_evaluate(Viewpoint *view, Term term);
bool viewpoint_holds(Viewpoint *view, Term condition);

// The low 64 bits of the value.
uint64_t viewpoint_number(Viewpoint *view, Term term);

bool viewpoint_is_poison(Viewpoint *view, Lane lane);

// Whether it is not poison, and computed from undef.
bool viewpoint_varies(Viewpoint *view, Lane lane);

// One byte of memory.
typedef struct {
    uint32_t block;
    int64_t offset;
} Location;

Location viewpoint_location(Viewpoint *view, Term block, Term offset);
Location viewpoint_pointee(Viewpoint *view, Lane pointer);

typedef enum {
    NOTATION_FULL,    // floats with their bits
    NOTATION_BRIEF,   // only NaNs with their bits, and only the start of a long vector
    NOTATION_COMMAND, // as `assay exec` reads it
} Notation;

// "true", "-3", "1.5 (0x3fc00000)", "<poison, undef>". All texts live in the encoder's arena.
const char *notation_value(Viewpoint *view, const Type *type, Lanes lanes, Notation notation);

// "0xc8"; null unless it is an integer whose decimal does not show its bits.
const char *notation_hex(Viewpoint *view, const Type *type, Lanes lanes);

// "null", "@table", "%slot" or "A".
const char *notation_block(Viewpoint *view, uint32_t block);

// "A + 4".
const char *notation_location(Viewpoint *view, Location location, Notation notation);

const char *notation_type(Arena *arena, const Type *type);

// Of a parameter, or past the last one of the result, as the user wrote it.
const char *notation_type_at(Arena *arena, const Function *function, uint32_t parameter);

const char *notation_name(Arena *arena, const Value *value);

// As written, on one line and without its debug location.
const char *notation_instruction(Arena *arena, const Instruction *instruction);

// Frees `text`.
const char *notation_keep(Arena *arena, GString *text);

#endif
