// What the front ends share. Each spells its operations out as text of the core IR, line by line,
// and every line keeps its place in the user's file.
#ifndef ASSAY_SEMANTICS_TRANSLATION_WRITER_H
#define ASSAY_SEMANTICS_TRANSLATION_WRITER_H

#include "ir/diagnostic.h"

#include <setjmp.h>

typedef struct {
    const char *name;
    Position position;
    const char *text; // not terminated
    size_t text_length;
} UserOperation;

typedef struct {
    const char *name; // of the result, with its sigil; null if there is none
    const char *text;
    UserOperation origin;
    bool stands_for_origin;  // otherwise it is one step of it, and is shown as it is written here
    const char *unsupported; // what has no meaning
    const Gloss *gloss;      // may be null; with one, the line is shown as its origin is
    TextList user_types;     // of a function's first line
} Line;

typedef LIST(Line) Lines;

// A phi.
typedef struct {
    const char *name, *type;
    TextList values, predecessors;
    UserOperation origin;
    bool stands_for_origin;
    const Gloss *gloss;
} Merger;

typedef struct {
    const char *name; // with its sigil
    UserOperation origin;
    LIST(Merger *) mergers;
    Lines lines;
} CoreBlock;

typedef struct {
    const Module *home; // holds the user's text
    Arena *arena;
    Lines module;         // all that is finished
    TextList assumptions; // for a verdict's `assumes`
    UserOperation origin; // the operation at hand
    GHashTable *names;
    LIST(CoreBlock *) blocks;
    CoreBlock *current; // null after a terminator
    const char *unsupported;
    Diagnostic *error;
    jmp_buf *escape;
} Writer;

const char *writer_format(Arena *arena, const char *format, va_list arguments) G_GNUC_PRINTF(2, 0);

// Declares `text`, in a function whose last named parameter is `format`.
#define FORMAT_TEXT(arena)                                                                         \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    const char *text = writer_format(arena, format, arguments);                                    \
    va_end(arguments)

// The name with `sigil` and quotes.
const char *quoted_name(Arena *arena, char sigil, const char *name);

// For a float of at most 64 bits.
const char *literal_of_float(Arena *arena, FloatKind kind, uint64_t bits);

Writer writer_new(const Module *home, Diagnostic *error);

// The operation at hand is malformed, or has no meaning here. Both end `writer_try`.
_Noreturn void writer_fail(Writer *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);
_Noreturn void writer_refuse(Writer *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Lets `write` write one function. False if it fails or refuses; `unsupported` tells which.
bool writer_try(Writer *writer, void (*write)(void *), void *context);

// With a sigil, and unlike any other of the function.
const char *writer_name(Writer *writer, const char *name);

CoreBlock *writer_block(Writer *writer, const char *name);
void writer_enter(Writer *writer, CoreBlock *block);
Merger *writer_merger(Writer *writer, CoreBlock *block, const char *name, const char *type);
void merger_add(Writer *writer, Merger *merger, const char *value, const CoreBlock *predecessor);

// Adds to the current block.
void writer_line(Writer *writer, const char *name, const char *text, bool stands_for_origin);

// Glosses the line that was added last.
void writer_gloss(Writer *writer, Gloss gloss);

// Behaviour is undefined unless the i1 is true.
void writer_require(Writer *writer, const char *condition);

void writer_assume(Writer *writer, const char *assumption);

// Each adds to the module. `header` is what follows `define`.
void writer_declare(Writer *writer, UserOperation origin, const char *text);
void writer_define(Writer *writer, UserOperation origin, const char *header);

// After a refusal: a function that is unsupported. It counts as unchanged while `covered` is, if
// that holds all that it says.
void writer_stand_in(Writer *writer, UserOperation origin, const char *header, const char *covered,
                     size_t size, bool is_whole);

// Reads what was written. Null, with the error set, if that is malformed.
Module *writer_assemble(Writer *writer, Language language);

#endif
