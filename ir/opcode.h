// The tables of operations, flags and predicates, shared by readers, printer and semantics.
#ifndef ASSAY_IR_OPCODE_H
#define ASSAY_IR_OPCODE_H

#include <stdbool.h>

// Where an instruction of each form keeps its parts. `indices`, `blocks` and the rest are fields
// of `Instruction`.
typedef enum {
    FORM_UNARY,   // operands: x
    FORM_BINARY,  // operands: x, y
    FORM_COMPARE, // operands: x, y; predicate
    FORM_CAST,    // operands: x
    FORM_PLAIN,   // operands in the order of the text (select and the vector instructions)
    FORM_MEMBER,  // operands: aggregate[, member]; indices
    FORM_PHI,     // operands[i] comes from blocks[i]
    FORM_RETURN,  // operands: [x]
    FORM_BRANCH,  // operands: [condition]; blocks: taken[, not taken]
    FORM_SWITCH,  // operands: x, cases...; blocks: default, destinations...
    FORM_ALLOCA,  // operands: [count]; subject_type; align
    FORM_LOAD,    // operands: pointer; align
    FORM_STORE,   // operands: x, pointer; align
    FORM_GEP,     // operands: pointer, indices...; subject_type
    FORM_CALL,    // operands: arguments; call; subject_type is the function type; blocks
    FORM_OTHER,   // operands and blocks in the order of the text
} OpcodeForm;

// X(enumerator, spelling, form, is a terminator)
#define OPCODES(X)                                                                                 \
    X(OP_FNEG, "fneg", FORM_UNARY, false)                                                          \
    X(OP_FREEZE, "freeze", FORM_UNARY, false)                                                      \
    X(OP_ADD, "add", FORM_BINARY, false)                                                           \
    X(OP_SUB, "sub", FORM_BINARY, false)                                                           \
    X(OP_MUL, "mul", FORM_BINARY, false)                                                           \
    X(OP_UDIV, "udiv", FORM_BINARY, false)                                                         \
    X(OP_SDIV, "sdiv", FORM_BINARY, false)                                                         \
    X(OP_UREM, "urem", FORM_BINARY, false)                                                         \
    X(OP_SREM, "srem", FORM_BINARY, false)                                                         \
    X(OP_SHL, "shl", FORM_BINARY, false)                                                           \
    X(OP_LSHR, "lshr", FORM_BINARY, false)                                                         \
    X(OP_ASHR, "ashr", FORM_BINARY, false)                                                         \
    X(OP_AND, "and", FORM_BINARY, false)                                                           \
    X(OP_OR, "or", FORM_BINARY, false)                                                             \
    X(OP_XOR, "xor", FORM_BINARY, false)                                                           \
    X(OP_FADD, "fadd", FORM_BINARY, false)                                                         \
    X(OP_FSUB, "fsub", FORM_BINARY, false)                                                         \
    X(OP_FMUL, "fmul", FORM_BINARY, false)                                                         \
    X(OP_FDIV, "fdiv", FORM_BINARY, false)                                                         \
    X(OP_FREM, "frem", FORM_BINARY, false)                                                         \
    X(OP_ICMP, "icmp", FORM_COMPARE, false)                                                        \
    X(OP_FCMP, "fcmp", FORM_COMPARE, false)                                                        \
    X(OP_TRUNC, "trunc", FORM_CAST, false)                                                         \
    X(OP_ZEXT, "zext", FORM_CAST, false)                                                           \
    X(OP_SEXT, "sext", FORM_CAST, false)                                                           \
    X(OP_FPTRUNC, "fptrunc", FORM_CAST, false)                                                     \
    X(OP_FPEXT, "fpext", FORM_CAST, false)                                                         \
    X(OP_FPTOUI, "fptoui", FORM_CAST, false)                                                       \
    X(OP_FPTOSI, "fptosi", FORM_CAST, false)                                                       \
    X(OP_UITOFP, "uitofp", FORM_CAST, false)                                                       \
    X(OP_SITOFP, "sitofp", FORM_CAST, false)                                                       \
    X(OP_PTRTOINT, "ptrtoint", FORM_CAST, false)                                                   \
    X(OP_PTRTOADDR, "ptrtoaddr", FORM_CAST, false)                                                 \
    X(OP_INTTOPTR, "inttoptr", FORM_CAST, false)                                                   \
    X(OP_BITCAST, "bitcast", FORM_CAST, false)                                                     \
    X(OP_ADDRSPACECAST, "addrspacecast", FORM_CAST, false)                                         \
    X(OP_SELECT, "select", FORM_PLAIN, false)                                                      \
    X(OP_EXTRACTELEMENT, "extractelement", FORM_PLAIN, false)                                      \
    X(OP_INSERTELEMENT, "insertelement", FORM_PLAIN, false)                                        \
    X(OP_SHUFFLEVECTOR, "shufflevector", FORM_PLAIN, false)                                        \
    X(OP_EXTRACTVALUE, "extractvalue", FORM_MEMBER, false)                                         \
    X(OP_INSERTVALUE, "insertvalue", FORM_MEMBER, false)                                           \
    X(OP_PHI, "phi", FORM_PHI, false)                                                              \
    X(OP_ALLOCA, "alloca", FORM_ALLOCA, false)                                                     \
    X(OP_LOAD, "load", FORM_LOAD, false)                                                           \
    X(OP_STORE, "store", FORM_STORE, false)                                                        \
    X(OP_GETELEMENTPTR, "getelementptr", FORM_GEP, false)                                          \
    X(OP_CALL, "call", FORM_CALL, false)                                                           \
    X(OP_INVOKE, "invoke", FORM_CALL, true)                                                        \
    X(OP_CALLBR, "callbr", FORM_CALL, true)                                                        \
    X(OP_RET, "ret", FORM_RETURN, true)                                                            \
    X(OP_BR, "br", FORM_BRANCH, true)                                                              \
    X(OP_SWITCH, "switch", FORM_SWITCH, true)                                                      \
    X(OP_UNREACHABLE, "unreachable", FORM_OTHER, true)                                             \
    X(OP_INDIRECTBR, "indirectbr", FORM_OTHER, true)                                               \
    X(OP_RESUME, "resume", FORM_OTHER, true)                                                       \
    X(OP_CATCHSWITCH, "catchswitch", FORM_OTHER, true)                                             \
    X(OP_CATCHRET, "catchret", FORM_OTHER, true)                                                   \
    X(OP_CLEANUPRET, "cleanupret", FORM_OTHER, true)                                               \
    X(OP_LANDINGPAD, "landingpad", FORM_OTHER, false)                                              \
    X(OP_CATCHPAD, "catchpad", FORM_OTHER, false)                                                  \
    X(OP_CLEANUPPAD, "cleanuppad", FORM_OTHER, false)                                              \
    X(OP_FENCE, "fence", FORM_OTHER, false)                                                        \
    X(OP_CMPXCHG, "cmpxchg", FORM_OTHER, false)                                                    \
    X(OP_ATOMICRMW, "atomicrmw", FORM_OTHER, false)                                                \
    X(OP_VA_ARG, "va_arg", FORM_OTHER, false)

typedef enum {
#define X(enumerator, spelling, form, terminator) enumerator,
    OPCODES(X)
#undef X
    OP_UNKNOWN, // a fork's or a later release's: only its text is kept
} Opcode;

// X(enumerator, spelling, bit). `fast` is all seven fast-math flags; `inbounds` does not set nusw.
#define INSTRUCTION_FLAGS(X)                                                                       \
    X(FLAG_INBOUNDS, "inbounds", 0)                                                                \
    X(FLAG_NUSW, "nusw", 1)                                                                        \
    X(FLAG_NUW, "nuw", 2)                                                                          \
    X(FLAG_NSW, "nsw", 3)                                                                          \
    X(FLAG_EXACT, "exact", 4)                                                                      \
    X(FLAG_DISJOINT, "disjoint", 5)                                                                \
    X(FLAG_NNEG, "nneg", 6)                                                                        \
    X(FLAG_SAMESIGN, "samesign", 7)                                                                \
    X(FLAG_REASSOC, "reassoc", 8)                                                                  \
    X(FLAG_NNAN, "nnan", 9)                                                                        \
    X(FLAG_NINF, "ninf", 10)                                                                       \
    X(FLAG_NSZ, "nsz", 11)                                                                         \
    X(FLAG_ARCP, "arcp", 12)                                                                       \
    X(FLAG_CONTRACT, "contract", 13)                                                               \
    X(FLAG_AFN, "afn", 14)                                                                         \
    X(FLAG_VOLATILE, "volatile", 15)                                                               \
    X(FLAG_ATOMIC, "atomic", 16)                                                                   \
    X(FLAG_WEAK, "weak", 17)                                                                       \
    X(FLAG_INALLOCA, "inalloca", 18)                                                               \
    X(FLAG_SWIFTERROR, "swifterror", 19)                                                           \
    X(FLAG_CLEANUP, "cleanup", 20)                                                                 \
    X(FLAG_TAIL, "tail", 21)                                                                       \
    X(FLAG_MUSTTAIL, "musttail", 22)                                                               \
    X(FLAG_NOTAIL, "notail", 23)

typedef enum {
#define X(enumerator, spelling, bit) enumerator = 1 << (bit),
    INSTRUCTION_FLAGS(X)
#undef X
    FLAGS_REWRITING = FLAG_REASSOC | FLAG_ARCP | FLAG_CONTRACT | FLAG_AFN,
    FLAGS_FAST = FLAGS_REWRITING | FLAG_NNAN | FLAG_NINF | FLAG_NSZ,
} InstructionFlag;

// X(enumerator, spelling). The float predicates are in LLVM's order, where bits 0 to 3 stand for
// equal, greater, less and unordered.
#define FLOAT_PREDICATES(X)                                                                        \
    X(FCMP_FALSE, "false")                                                                         \
    X(FCMP_OEQ, "oeq")                                                                             \
    X(FCMP_OGT, "ogt")                                                                             \
    X(FCMP_OGE, "oge")                                                                             \
    X(FCMP_OLT, "olt")                                                                             \
    X(FCMP_OLE, "ole")                                                                             \
    X(FCMP_ONE, "one")                                                                             \
    X(FCMP_ORD, "ord")                                                                             \
    X(FCMP_UNO, "uno")                                                                             \
    X(FCMP_UEQ, "ueq")                                                                             \
    X(FCMP_UGT, "ugt")                                                                             \
    X(FCMP_UGE, "uge")                                                                             \
    X(FCMP_ULT, "ult")                                                                             \
    X(FCMP_ULE, "ule")                                                                             \
    X(FCMP_UNE, "une")                                                                             \
    X(FCMP_TRUE, "true")

#define INTEGER_PREDICATES(X)                                                                      \
    X(ICMP_EQ, "eq")                                                                               \
    X(ICMP_NE, "ne")                                                                               \
    X(ICMP_UGT, "ugt")                                                                             \
    X(ICMP_UGE, "uge")                                                                             \
    X(ICMP_ULT, "ult")                                                                             \
    X(ICMP_ULE, "ule")                                                                             \
    X(ICMP_SGT, "sgt")                                                                             \
    X(ICMP_SGE, "sge")                                                                             \
    X(ICMP_SLT, "slt")                                                                             \
    X(ICMP_SLE, "sle")

typedef enum {
#define X(enumerator, spelling) enumerator,
    FLOAT_PREDICATES(X) INTEGER_PREDICATES(X)
#undef X
} Predicate;

const char *opcode_spelling(Opcode opcode);
OpcodeForm opcode_form(Opcode opcode);
bool opcode_is_terminator(Opcode opcode);

// How many operands it has, for the forms up to FORM_MEMBER; 0 for the others.
unsigned opcode_operand_count(Opcode opcode);

// The InstructionFlags that some release allows on the opcode.
unsigned opcode_allowed_flags(Opcode opcode);

const char *predicate_spelling(Predicate predicate);

#endif
