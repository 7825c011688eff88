// Reads the values that `assay exec` is given. See docs/debugging.md.
#ifndef ASSAY_CHECKER_EXPLAIN_LITERAL_H
#define ASSAY_CHECKER_EXPLAIN_LITERAL_H

#include "semantics/lane.h"

// One lane.
typedef struct {
    Term bits;         // a pointer's offset
    const char *block; // a pointer's: "null", "A", "@g" or "%local"; else null
    bool is_poison, is_undef;
} Literal;

typedef LIST(Literal) Literals;

// Each reader advances `at`, and gives false if the text is not what it expects.
typedef struct {
    Terms *terms;
    uint32_t pointer_bits;
    const char *at;
} LiteralReader;

// Skips spaces, and then `word` if that comes next.
bool literal_take(LiteralReader *reader, const char *word);
bool literal_at_end(LiteralReader *reader);

// Decimal or 0x hexadecimal, which must fit as a signed or as an unsigned number.
bool literal_read_integer(LiteralReader *reader, uint32_t width, Term *bits);

// "@name" or "%name", quoted or not. Gives it with its sigil and without quotes.
bool literal_read_name(LiteralReader *reader, const char **name);

// "null", "A + 4", "@table - 1".
bool literal_read_pointer(LiteralReader *reader, Literal *pointer);

// An integer, float or pointer type.
bool literal_read_scalar_type(LiteralReader *reader, Type *type);

// Adds a literal for each lane.
bool literal_read(LiteralReader *reader, const Type *type, Literals *lanes);

#endif
