// The term graph: hash-consed bit-vector expressions, simplified as they are built. A truth value
// is a term of width one. Operands are older than their users, so ids are in topological order.
#ifndef ASSAY_SEMANTICS_TERM_TERM_H
#define ASSAY_SEMANTICS_TERM_TERM_H

#include "ir/support/arena.h"

#include <stdbool.h>

typedef uint32_t Term;
typedef LIST(Term) TermList;

// Every store starts with these.
enum {
    NO_TERM,
    TERM_FALSE,
    TERM_TRUE
};

// X(enumerator, name, operands). Integer operations mean what they do in SMT-LIB, for a zero
// divisor and an overlong shift too.
//
// A float is its IEEE 754 encoding, with as many exponent bits as `parameter` says. Float
// operations round to nearest even, and any NaN that they give is the positive quiet one with no
// payload.
#define TERM_OPS(X)                                                                                \
    X(TERM_CONSTANT, "constant", 0)                                                                \
    X(TERM_VARIABLE, "variable", 0) /* parameter: its symbol */                                    \
    X(TERM_APPLY, "apply", 1)       /* an uninterpreted function; parameter: its symbol */         \
    X(TERM_READING, "reading", 2)   /* see semantics/undef/undef.h; never evaluated or solved */   \
    X(TERM_NOT, "not", 1)                                                                          \
    X(TERM_AND, "and", 2)                                                                          \
    X(TERM_XOR, "xor", 2)                                                                          \
    X(TERM_CONCAT, "concat", 2)   /* high, low */                                                  \
    X(TERM_EXTRACT, "extract", 1) /* parameter: the lowest bit */                                  \
    X(TERM_SEXT, "sext", 1)                                                                        \
    X(TERM_ITE, "ite", 3)                                                                          \
    X(TERM_EQ, "eq", 2)                                                                            \
    X(TERM_ULT, "ult", 2)                                                                          \
    X(TERM_SLT, "slt", 2)                                                                          \
    X(TERM_ADD, "add", 2)                                                                          \
    X(TERM_MUL, "mul", 2)                                                                          \
    X(TERM_UMUL_OVERFLOWS, "umulo", 2)                                                             \
    X(TERM_SMUL_OVERFLOWS, "smulo", 2)                                                             \
    X(TERM_UDIV, "udiv", 2)                                                                        \
    X(TERM_UREM, "urem", 2)                                                                        \
    X(TERM_SDIV, "sdiv", 2)                                                                        \
    X(TERM_SREM, "srem", 2)                                                                        \
    X(TERM_SHL, "shl", 2)                                                                          \
    X(TERM_LSHR, "lshr", 2)                                                                        \
    X(TERM_ASHR, "ashr", 2)                                                                        \
    X(TERM_FADD, "fadd", 2)                                                                        \
    X(TERM_FMUL, "fmul", 2)                                                                        \
    X(TERM_FDIV, "fdiv", 2)                                                                        \
    X(TERM_FREM, "frem", 2) /* C's fmod */                                                         \
    X(TERM_FMA, "fma", 3)                                                                          \
    X(TERM_FSQRT, "fsqrt", 1)                                                                      \
    X(TERM_FROUND, "fround", 1)     /* to an integral float; second parameter: a Rounding */       \
    X(TERM_FCONVERT, "fconvert", 1) /* second parameter: the operand's exponent bits */            \
    X(TERM_FROM_UNSIGNED, "ufrom", 1)                                                              \
    X(TERM_TO_UNSIGNED, "uto", 1)  /* the magnitude, truncated; 0 if a NaN or too large */         \
    X(TERM_WITH_NAN, "withnan", 2) /* a, unless a NaN; then b, made a quiet NaN if it is no NaN */

typedef enum {
#define X(enumerator, name, operands) enumerator,
    TERM_OPS(X)
#undef X
} TermOp;

typedef enum {
    ROUND_EVEN,
    ROUND_AWAY,
    ROUND_UP,
    ROUND_DOWN,
    ROUND_TO_ZERO
} Rounding;

// Float operations pack two numbers into `parameter`.
static inline uint32_t term_float_parameter(uint32_t exponent_bits, uint32_t second) {
    return exponent_bits | second << 8;
}

static inline uint32_t term_exponent_bits(uint32_t parameter) {
    return parameter & 0xff;
}

static inline uint32_t term_second_parameter(uint32_t parameter) {
    return parameter >> 8;
}

// Who picks a symbol's value. A term carries the marks of all the symbols in it.
typedef enum {
    MARK_INPUT = 1,
    MARK_SOURCE_CHOICE = 2,
    MARK_TARGET_CHOICE = 4,
    MARK_SOURCE_READING = 8,
    MARK_TARGET_READING = 16,
    MARK_BOUND_READING = 32, // a TERM_READING
    MARK_ADDRESS = 64,       // beside another mark: it is where a private block lies
    MARKS_OF_SOURCE = MARK_SOURCE_CHOICE | MARK_SOURCE_READING,
    MARKS_OF_SYMBOLS = 31,
} TermMark;

// An operation with its operands: what identifies a term. Unused operands are NO_TERM.
typedef struct {
    TermOp op;
    uint32_t width;
    Term operands[3];
    uint32_t parameter;
} TermShape;

typedef struct {
    TermShape shape;
    uint8_t marks;
    bool constant_leaves; // a constant, or a tree of ite over constants
    uint64_t zeros, ones; // the bits that are known, if the width is at most 64
} TermNode;

typedef struct TermTables TermTables;

typedef struct {
    Arena *arena;
    TermNode *nodes; // moves as it grows
    uint32_t count;
    uint64_t requests; // for terms, whether new or not
    bool rewriting;    // off, terms are stored exactly as they are asked for
    TermTables *tables;
    uint64_t *waiting; // scratch of walk.c, all zero between its calls
    uint32_t waiting_groups;
} Terms;

Terms *terms_new(Arena *arena);
void terms_free(Terms *terms);

// What building has cost so far, counted in new terms. Asking for old ones takes time too.
static inline uint32_t terms_effort(const Terms *terms) {
    return terms->count + (uint32_t)(terms->requests / 8);
}

const char *term_op_name(TermOp op);
uint32_t term_op_arity(TermOp op);

static inline TermShape term_shape(const Terms *terms, Term term) {
    return terms->nodes[term].shape;
}

static inline TermOp term_op(const Terms *terms, Term term) {
    return terms->nodes[term].shape.op;
}

static inline uint32_t term_width(const Terms *terms, Term term) {
    return terms->nodes[term].shape.width;
}

static inline Term term_operand(const Terms *terms, Term term, uint32_t index) {
    return terms->nodes[term].shape.operands[index];
}

static inline bool term_has_marks(const Terms *terms, Term term, unsigned marks) {
    return terms->nodes[term].marks & marks;
}

static inline bool term_is_constant(const Terms *terms, Term term) {
    return term_op(terms, term) == TERM_CONSTANT;
}

static inline uint32_t words_for(uint32_t width) {
    return (width + 63) / 64;
}

// A term that equals the shape for every value of its symbols.
Term term_make(Terms *terms, TermShape shape);

// Constants. Words are least significant first; bits above the width are ignored.
Term term_from_words(Terms *terms, uint32_t width, const uint64_t *words);
Term term_unsigned(Terms *terms, uint32_t width, uint64_t value);
Term term_signed(Terms *terms, uint32_t width, int64_t value);

// Valid until the next term is made.
const uint64_t *term_words(const Terms *terms, Term constant);

// Whether the term is a constant that fits in `value`.
bool term_as_unsigned(const Terms *terms, Term term, uint64_t *value);
bool term_as_signed(const Terms *terms, Term term, int64_t *value);

// One name is one symbol, so each use of a name must give the same widths and mark.
Term term_variable(Terms *terms, uint32_t width, TermMark mark, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
Term term_apply(Terms *terms, uint32_t width, TermMark mark, Term argument, const char *format, ...)
    __attribute__((format(printf, 5, 6)));
const char *term_symbol_name(const Terms *terms, uint32_t symbol);
TermMark term_symbol_mark(const Terms *terms, uint32_t symbol);

#endif
