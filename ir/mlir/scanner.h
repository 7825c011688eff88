// What the parts of the MLIR reader share. MLIR's tokens depend on their place, as in `4x?xf32`, so
// the parts take characters as they need them.
#ifndef ASSAY_IR_MLIR_SCANNER_H
#define ASSAY_IR_MLIR_SCANNER_H

#include "ir/diagnostic.h"
#include "ir/mlir/syntax.h"

#include <setjmp.h>

typedef struct {
    const Module *home;
    Arena *arena;
    const char *at;  // the next token
    const char *end; // of the last token
    const char *counted, *line_start;
    uint32_t line; // of `counted`
    uint32_t depth;
    GHashTable *aliases; // of types and of attributes, by their name with its sigil
    Diagnostic *error;
    jmp_buf *escape;
} Scanner;

Position scanner_position(Scanner *scanner);
_Noreturn void scanner_fail(Scanner *scanner, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Moves on by `length` bytes, and then past spaces and comments.
void scanner_advance(Scanner *scanner, size_t length);

// A token that ends in a letter does not match the start of a longer word.
bool scanner_sees(const Scanner *scanner, const char *token);
bool scanner_accept(Scanner *scanner, const char *token);
void scanner_expect(Scanner *scanner, const char *token);

// For `for (bool more = scanner_open(s, "(", ")"); more; more = scanner_next(s, ")"))`.
bool scanner_open(Scanner *scanner, const char *opening, const char *closing);
bool scanner_next(Scanner *scanner, const char *closing);

// Guard recursion.
void scanner_descend(Scanner *scanner);
void scanner_ascend(Scanner *scanner);

// An identifier. One that follows a sigil may hold dashes, and comes with the sigil.
const char *scanner_word(Scanner *scanner);
const char *scanner_name(Scanner *scanner, char sigil);

const char *scanner_string(Scanner *scanner);
int64_t scanner_integer(Scanner *scanner);

// Skips from an opening bracket to its partner, and gives what is between them.
const char *scanner_bracketed(Scanner *scanner);

// From `start` to the end of the last token.
const char *scanner_text_since(Scanner *scanner, const char *start);

const MlirType *scan_type(Scanner *scanner);
const MlirAttribute *scan_attribute(Scanner *scanner);
void scan_dictionary(Scanner *scanner, MlirAttributes *attributes);
AffineMap scan_affine(Scanner *scanner, bool is_set);

#endif
