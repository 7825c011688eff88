// Splits text into tokens.
#ifndef ASSAY_IR_LLVM_READ_LEXER_H
#define ASSAY_IR_LLVM_READ_LEXER_H

#include "ir/llvm/read/symbols.h"

// Any other byte is a token whose kind is that byte.
enum {
    TOKEN_END = 256,
    TOKEN_WORD,
    TOKEN_LABEL,         // name:
    TOKEN_LOCAL,         // %name
    TOKEN_GLOBAL,        // @name
    TOKEN_COMDAT,        // $name
    TOKEN_METADATA_NAME, // !name
    TOKEN_NODE,          // !7
    TOKEN_GROUP,         // #7
    TOKEN_RECORD,        // #dbg_value
    TOKEN_STRING,
    TOKEN_INTEGER,
    TOKEN_FLOAT,
    TOKEN_ELLIPSIS,
    TOKEN_ARROW,
    TOKEN_UNTERMINATED, // a string or a comment that never ends
};

typedef struct {
    int kind;
    bool starts_line;
    Position position;
    const char *start, *end;
    Symbol *symbol; // of words and names, but not of nodes
} Token;

// A copy of it is a bookmark.
typedef struct {
    Token token;
    const char *previous_end; // of the token before
    const char *line_start, *limit;
    uint32_t line;
    bool pasted; // Alive2's names and labels are allowed
    SymbolTable *symbols;
} Lexer;

// `text[size]` is zero. The first token is current afterwards.
void lexer_start(Lexer *lexer, SymbolTable *symbols, const char *text, size_t size, bool pasted);
void lexer_advance(Lexer *lexer);

// Undoes the escapes \\ and \XX. `out` has room for the whole text. Gives the length.
size_t lexer_unescape(char *out, const char *start, const char *end);

#endif
