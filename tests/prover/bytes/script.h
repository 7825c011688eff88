// Random programs on a few tiny blocks. A script is a list of actions on a fixed set of registers,
// so any list is a valid function.
#ifndef ASSAY_TESTS_PROVER_BYTES_SCRIPT_H
#define ASSAY_TESTS_PROVER_BYTES_SCRIPT_H

#include "tests/prover/trial.h"

enum {
    MOST_ACTIONS = 16,
    LOCAL_SIZE = 4, // and that of the global
};

typedef enum {
    CLASS_NONE,
    CLASS_POINTER,
    CLASS_BYTE,
    CLASS_WORD, // i16
    CLASS_FLAG,
} Class;

// X(enumerator, class, value on entry, whether actions may assign it)
#define SCRIPT_REGISTERS(X)                                                                        \
    X(REGISTER_NONE, CLASS_NONE, "", false)                                                        \
    X(REGISTER_P, CLASS_POINTER, "%p", false)                                                      \
    X(REGISTER_Q, CLASS_POINTER, "%q", false)                                                      \
    X(REGISTER_A, CLASS_POINTER, "%a", false)                                                      \
    X(REGISTER_B, CLASS_POINTER, "%b", false)                                                      \
    X(REGISTER_G, CLASS_POINTER, "@g", false)                                                      \
    X(REGISTER_POINTER_0, CLASS_POINTER, "%a", true)                                               \
    X(REGISTER_POINTER_1, CLASS_POINTER, "%p", true)                                               \
    X(REGISTER_V, CLASS_BYTE, "%v", false)                                                         \
    X(REGISTER_ONE, CLASS_BYTE, "1", false)                                                        \
    X(REGISTER_BYTE_0, CLASS_BYTE, "2", true)                                                      \
    X(REGISTER_BYTE_1, CLASS_BYTE, "3", true)                                                      \
    X(REGISTER_WORD_0, CLASS_WORD, "%w", true)                                                     \
    X(REGISTER_WORD_1, CLASS_WORD, "258", true)                                                    \
    X(REGISTER_C, CLASS_FLAG, "%c", false)                                                         \
    X(REGISTER_FLAG, CLASS_FLAG, "%d", true)

typedef enum {
#define X(enumerator, class, initial, assignable) enumerator,
    SCRIPT_REGISTERS(X)
#undef X
    REGISTER_COUNT
} Register;

Class register_class(Register name);

// X(enumerator, weight, signature, text)
//
// The signature has the classes of the result and of each operand: pointer, byte, word, flag, v for
// a byte or a word and x for those or a pointer, the same throughout, l for a local, - for none.
// In the text, $0 to $2 are the operands, $t is the type of v or x, $n the number, $i `inbounds`
// and $a the alignment if the action is strict, $s a place for a pointer, and $u a temporary.
// Promises come as $m in metadata, $p on a pointer that is passed, and $r on a result.
#define ACTIONS(X)                                                                                 \
    X(ACTION_LOAD, 14, "vp", "load $t, ptr $0, align $a$m")                                        \
    X(ACTION_STORE, 16, "-pv", "store $t $1, ptr $0, align $a$m")                                  \
    X(ACTION_OFFSET, 8, "pp", "getelementptr $ii8, ptr $0, i64 $n")                                \
    X(ACTION_INDEX, 2, "ppb", "$u = and i8 $1, 3;getelementptr $ii8, ptr $0, i8 $u")               \
    X(ACTION_SELECT, 5, "xfxx", "select i1 $0, $t $1, $t $2")                                      \
    X(ACTION_COPY, 4, "-pp",                                                                       \
      "call void @llvm.memcpy.p0.p0.i64(ptr $0, ptr $1, i64 $n, i1 false)$m")                      \
    X(ACTION_MOVE, 2, "-pp",                                                                       \
      "call void @llvm.memmove.p0.p0.i64(ptr $0, ptr $1, i64 $n, i1 false)$m")                     \
    X(ACTION_FILL, 3, "-pb", "call void @llvm.memset.p0.i64(ptr $0, i8 $1, i64 $n, i1 false)$m")   \
    X(ACTION_FILL_SOME, 1, "-pbb",                                                                 \
      "$u = and i8 $2, 3;call void @llvm.memset.p0.i8(ptr $0, i8 $1, i8 $u, i1 false)")            \
    X(ACTION_COPY_SOME, 1, "-ppb",                                                                 \
      "$u = and i8 $2, 3;call void @llvm.memmove.p0.p0.i8(ptr $0, ptr $1, i8 $u, i1 false)")       \
    X(ACTION_XOR, 2, "vvv", "xor $t $0, $1")                                                       \
    X(ACTION_FREEZE, 2, "vv", "freeze $t $0")                                                      \
    X(ACTION_LOW_BYTE, 1, "bw", "trunc i16 $0 to i8")                                              \
    X(ACTION_HIGH_BYTE, 1, "bw", "$u = lshr i16 $0, 8;trunc i16 $u to i8")                         \
    X(ACTION_WIDEN, 1, "wb", "zext i8 $0 to i16")                                                  \
    X(ACTION_LOW_BIT, 1, "fb", "trunc i8 $0 to i1")                                                \
    X(ACTION_IS_NULL, 1, "fp", "icmp eq ptr $0, null")                                             \
    X(ACTION_IS_SAME, 1, "fpp", "icmp eq ptr $0, $1")                                              \
    X(ACTION_PUT_POINTER, 3, "-p", "store ptr $0, ptr $s")                                         \
    X(ACTION_GET_POINTER, 3, "p", "load ptr, ptr $s$m")                                            \
    X(ACTION_START_LIFE, 1, "-l", "call void @llvm.lifetime.start.p0(ptr $0)")                     \
    X(ACTION_END_LIFE, 1, "-l", "call void @llvm.lifetime.end.p0(ptr $0)")                         \
    X(ACTION_CALL_ANYTHING, 7, "bpb", "call $ri8 @anything(ptr $p$0, i8 $1)")                      \
    X(ACTION_CALL_FETCH, 3, "p", "call $rptr @fetch()")                                            \
    X(ACTION_CALL_PEEK, 3, "bp", "call $ri8 @peek(ptr $p$0)")                                      \
    X(ACTION_CALL_TOUCH, 3, "-p", "call void @touch(ptr $p$0)")

typedef enum {
#define X(enumerator, weight, signature, text) enumerator,
    ACTIONS(X)
#undef X
    ACTION_COUNT
} ActionKind;

// Bits of a set. Each place has only those that suit it.
enum {
    // Of values.
    PROMISE_NOUNDEF = 1 << 0,
    PROMISE_RANGE = 1 << 1, // a byte is 0 or 1
    PROMISE_NONNULL = 1 << 2,
    PROMISE_ALIGNED = 1 << 3,         // to two bytes
    PROMISE_DEREFERENCEABLE = 1 << 4, // two bytes
    // Of accesses.
    PROMISE_TYPE = 1 << 5,
    PROMISE_OTHER_TYPE = 1 << 6, // only with the one before
    PROMISE_SCOPE = 1 << 7,
    PROMISE_OUTSIDE_SCOPE = 1 << 8, // likewise
    // Of parameters.
    PROMISE_NOT_KEPT = 1 << 9,
    PROMISE_READONLY = 1 << 10,
    PROMISE_WRITEONLY = 1 << 11,
    PROMISE_READNONE = 1 << 12,
    PROMISE_NOALIAS = 1 << 13,
    PROMISE_INITIALIZES = 1 << 14, // two bytes
    // Of the function.
    PROMISE_ARGUMENTS_ONLY = 1 << 15,
};

typedef struct {
    ActionKind kind;
    Register result, operands[3];
    Register guard; // it runs only if this flag is set
    int number;     // an offset or a length
    bool is_strict; // `inbounds`, `align 2`, or the global @slot rather than the local %cell
    unsigned promises;
} Action;

typedef struct {
    bool has_calls, has_promises;
    bool repeats; // all actions, %n times, each time from the registers' values on entry
} Style;

typedef struct {
    Style style;
    Action actions[MOST_ACTIONS];
    unsigned count;
    Register result;
    unsigned parameters[2], promises; // of %p and %q; of the function and its result
} Script;

void script_generate(Script *script, GRand *random, Style style);

// Adds or drops one promise.
void script_vary_promise(Script *script, GRand *random);

// So that no local holds undef. It needs room for two actions.
void script_fill_locals(Script *script);

// One small change, which may or may not give a refinement.
void script_mutate(Script *script, GRand *random);

// The globals and callees that scripts refer to.
const char *script_prelude(Style style);
void script_print(const Script *script, const char *name, GString *out);

#endif
