#include "checker/prove/conditions.h"

#include <glib.h>
#include <string.h>

#define OVERFLOW(name)                                                                             \
    "R.pair = call {T, i1} @llvm." name ".with.overflow.T(T A, T B)\n"                             \
    "R.over = extractvalue {T, i1} R.pair, 1\nR = xor i1 R.over, true"

// X(enumerator, words, IR). A and B are the operands, R is the result and T the type. The IR of a
// number is its literal.
#define OPERATIONS(X)                                                                              \
    X(CONSTANT, "", "")                                                                            \
    X(ZERO, "0", "0")                                                                              \
    X(ONE, "1", "1")                                                                               \
    X(ALL_ONES, "-1", "-1")                                                                        \
    X(WIDTH, "N", "$(N)")                                                                          \
    X(SIGNED_MIN, "SMIN", "$(SMIN)")                                                               \
    X(SIGNED_MAX, "SMAX", "$(SMAX)")                                                               \
    X(NOT, "~A", "R = xor T A, -1")                                                                \
    X(NEGATE, "-A", "R = sub T 0, A")                                                              \
    X(AND, "(A & B)", "R = and T A, B")                                                            \
    X(OR, "(A | B)", "R = or T A, B")                                                              \
    X(XOR, "(A ^ B)", "R = xor T A, B")                                                            \
    X(ADD, "(A + B)", "R = add T A, B")                                                            \
    X(SUBTRACT, "(A - B)", "R = sub T A, B")                                                       \
    X(SHIFT_LEFT, "(A << B)", "R = shl T A, B")                                                    \
    X(SHIFT_RIGHT, "(A u>> B)", "R = lshr T A, B")                                                 \
    X(REMAINDER, "(A u% B)", "R = urem T A, B")                                                    \
    X(EQUAL, "A == B", "R = icmp eq T A, B")                                                       \
    X(UNEQUAL, "A != B", "R = icmp ne T A, B")                                                     \
    X(BELOW, "A u< B", "R = icmp ult T A, B")                                                      \
    X(NOT_BELOW, "A u>= B", "R = icmp uge T A, B")                                                 \
    X(ABOVE, "A u> B", "R = icmp ugt T A, B")                                                      \
    X(NOT_ABOVE, "A u<= B", "R = icmp ule T A, B")                                                 \
    X(LESS, "A s< B", "R = icmp slt T A, B")                                                       \
    X(NOT_LESS, "A s>= B", "R = icmp sge T A, B")                                                  \
    X(GREATER, "A s> B", "R = icmp sgt T A, B")                                                    \
    X(NOT_GREATER, "A s<= B", "R = icmp sle T A, B")                                               \
    X(POWER, "A is a power of two", "R.ones = call T @llvm.ctpop.T(T A)\nR = icmp eq T R.ones, 1") \
    X(POWER_OR_ZERO, "A has at most one bit set",                                                  \
      "R.ones = call T @llvm.ctpop.T(T A)\nR = icmp ule T R.ones, 1")                              \
    X(MASK, "A is a mask of low bits",                                                             \
      "R.next = add T A, 1\nR.both = and T R.next, A\nR = icmp eq T R.both, 0")                    \
    X(UNSIGNED_SUM_FITS, "A + B has no unsigned overflow", OVERFLOW("uadd"))                       \
    X(SIGNED_SUM_FITS, "A + B has no signed overflow", OVERFLOW("sadd"))                           \
    X(SIGNED_DIFFERENCE_FITS, "A - B has no signed overflow", OVERFLOW("ssub"))                    \
    X(UNSIGNED_PRODUCT_FITS, "A * B has no unsigned overflow", OVERFLOW("umul"))                   \
    X(SIGNED_PRODUCT_FITS, "A * B has no signed overflow", OVERFLOW("smul"))                       \
    X(BOTH, "A and B", "R = and i1 A, B")                                                          \
    X(EITHER, "A or B", "R = or i1 A, B")

typedef enum {
#define X(enumerator, words, code) enumerator,
    OPERATIONS(X)
#undef X
} Operation;

static const struct {
    const char *words, *code;
} FORMS[] = {
#define X(enumerator, words, code) {words, code},
    OPERATIONS(X)
#undef X
};

// Also a number within a condition.
struct Condition {
    Operation operation;
    unsigned constant, size;
    const Condition *left, *right;
};

static Condition *make(Arena *arena, Operation operation, const Condition *left,
                       const Condition *right) {
    unsigned size = 1 + (left ? left->size : 0) + (right ? right->size : 0);
    return arena_copy(arena, &(Condition){operation, 0, size, left, right}, sizeof(Condition));
}

const Condition *condition_both(Arena *arena, const Condition *left, const Condition *right) {
    return make(arena, BOTH, left, right);
}

const Condition *condition_either(Arena *arena, const Condition *left, const Condition *right) {
    return make(arena, EITHER, left, right);
}

unsigned condition_size(const Condition *condition) {
    return condition->size;
}

static void add_each(Arena *arena, Conditions *list, Operation first, Operation last,
                     const Condition *left, const Condition *right) {
    for (Operation operation = first; operation <= last; operation++)
        LIST_PUSH(arena, *list, make(arena, operation, left, right));
}

static int compare_sizes(const void *left, const void *right, void *context G_GNUC_UNUSED) {
    return (int)(*(const Condition *const *)left)->size -
           (int)(*(const Condition *const *)right)->size;
}

Conditions conditions_list(Arena *arena, unsigned constant_count) {
    Conditions leaves = {0}, numbers = {0}, tests = {0};
    for (unsigned i = 0; i < constant_count; i++) {
        Condition *constant = make(arena, CONSTANT, NULL, NULL);
        constant->constant = i;
        LIST_PUSH(arena, leaves, constant);
        LIST_PUSH(arena, numbers, constant);
    }
    add_each(arena, &leaves, ZERO, SIGNED_MAX, NULL, NULL);
    for (unsigned i = 0; i < constant_count; i++) {
        const Condition *a = leaves.items[i];
        add_each(arena, &numbers, NOT, NEGATE, a, NULL);
        add_each(arena, &numbers, AND, AND, a, make(arena, ONE, NULL, NULL));
        add_each(arena, &numbers, SHIFT_LEFT, SHIFT_LEFT, make(arena, ONE, NULL, NULL), a);
        add_each(arena, &numbers, SHIFT_LEFT, SHIFT_RIGHT, make(arena, ALL_ONES, NULL, NULL), a);
        for (unsigned j = 0; j < constant_count; j++) {
            const Condition *b = leaves.items[j];
            if (i == j)
                continue;
            add_each(arena, &numbers, i < j ? AND : SUBTRACT, REMAINDER, a, b);
            add_each(arena, &tests, UNSIGNED_SUM_FITS, SIGNED_PRODUCT_FITS, a, b);
            // No bit is lost in a shift.
            add_each(arena, &tests, EQUAL, EQUAL,
                     make(arena, SHIFT_RIGHT, make(arena, SHIFT_LEFT, a, b), b), a);
            add_each(arena, &tests, EQUAL, EQUAL,
                     make(arena, SHIFT_LEFT, make(arena, SHIFT_RIGHT, a, b), b), a);
        }
    }
    for (uint32_t i = 0; i < numbers.count; i++) {
        add_each(arena, &tests, POWER, MASK, numbers.items[i], NULL);
        for (uint32_t j = 0; j < leaves.count; j++)
            add_each(arena, &tests, EQUAL, NOT_GREATER, numbers.items[i], leaves.items[j]);
    }
    g_qsort_with_data(tests.items, (int)tests.count, sizeof *tests.items, compare_sizes, NULL);
    return tests;
}

__extension__ typedef __int128 Wide;

static Wide as_signed(uint64_t number, unsigned width) {
    return (Wide)number - ((Wide)(number >> (width - 1)) << width);
}

static bool fits_signed(Wide number, unsigned width) {
    return number >= -((Wide)1 << (width - 1)) && number < (Wide)1 << (width - 1);
}

static bool test(Operation operation, uint64_t a, uint64_t b, unsigned width) {
    uint64_t ones = UINT64_MAX >> (64 - width);
    Wide x = as_signed(a, width), y = as_signed(b, width);
    const bool outcomes[] = {[EQUAL] = a == b,
                             [UNEQUAL] = a != b,
                             [BELOW] = (a < b),
                             [NOT_BELOW] = a >= b,
                             [ABOVE] = (a > b),
                             [NOT_ABOVE] = a <= b,
                             [LESS] = (x < y),
                             [NOT_LESS] = x >= y,
                             [GREATER] = (x > y),
                             [NOT_GREATER] = x <= y,
                             [POWER] = a && !(a & (a - 1)),
                             [POWER_OR_ZERO] = !(a & (a - 1)),
                             [MASK] = !(a & (a + 1)),
                             [UNSIGNED_SUM_FITS] = a <= ones - b,
                             [SIGNED_SUM_FITS] = fits_signed(x + y, width),
                             [SIGNED_DIFFERENCE_FITS] = fits_signed(x - y, width),
                             [UNSIGNED_PRODUCT_FITS] = !b || a <= ones / b,
                             [SIGNED_PRODUCT_FITS] = fits_signed(x * y, width),
                             [BOTH] = a && b,
                             [EITHER] = a || b};
    return outcomes[operation];
}

static uint64_t evaluate(const Condition *node, const Point *point, bool *is_poison) {
    uint64_t a = node->left ? evaluate(node->left, point, is_poison) : 0,
             b = node->right ? evaluate(node->right, point, is_poison) : 0,
             ones = UINT64_MAX >> (64 - point->width);
    Operation operation = node->operation;
    if (operation >= EQUAL)
        return test(operation, a, b, point->width);
    *is_poison |= operation == REMAINDER ? b == 0 : operation >= SHIFT_LEFT && b >= point->width;
    const uint64_t values[] = {[CONSTANT] = point->values[node->constant],
                               [ZERO] = 0,
                               [ONE] = 1,
                               [ALL_ONES] = ones,
                               [WIDTH] = point->width,
                               [SIGNED_MIN] = ones / 2 + 1,
                               [SIGNED_MAX] = ones / 2,
                               [NOT] = ~a,
                               [NEGATE] = 0 - a,
                               [AND] = a & b,
                               [OR] = a | b,
                               [XOR] = a ^ b,
                               [ADD] = a + b,
                               [SUBTRACT] = a - b,
                               [SHIFT_LEFT] = a << b % 64,
                               [SHIFT_RIGHT] = a >> b % 64,
                               [REMAINDER] = b ? a % b : 0};
    return values[operation] & ones;
}

Truth condition_evaluate(const Condition *condition, const Point *point) {
    bool is_poison = false, holds = evaluate(condition, point, &is_poison);
    return is_poison ? TRUTH_POISON : holds ? TRUTH_TRUE : TRUTH_FALSE;
}

// `parts` stand for A, B, R and T.
static const char *fill(Arena *arena, const char *form, const char *const parts[4]) {
    static const char MARKS[] = "ABRT";
    g_autoptr(GString) out = g_string_new(NULL);
    for (; *form; form++) {
        if (strchr(MARKS, *form))
            g_string_append(out, parts[strchr(MARKS, *form) - MARKS]);
        else
            g_string_append_c(out, *form);
    }
    return arena_strndup(arena, out->str, out->len);
}

const char *condition_describe(Arena *arena, const Condition *condition, const char *const *names) {
    if (!condition->left)
        return condition->operation == CONSTANT ? names[condition->constant]
                                                : FORMS[condition->operation].words;
    const char *parts[4] = {condition_describe(arena, condition->left, names),
                            condition->right ? condition_describe(arena, condition->right, names)
                                             : NULL};
    return fill(arena, FORMS[condition->operation].words, parts);
}

typedef struct {
    Arena *arena;
    const char *const *names;
    const char *type;
    GString *lines;
    unsigned count;
} Writer;

static const char *write_node(Writer *writer, const Condition *node) {
    if (!node->left)
        return node->operation == CONSTANT ? writer->names[node->constant]
                                           : FORMS[node->operation].code;
    const char *parts[4] = {write_node(writer, node->left), NULL, NULL, writer->type};
    parts[1] = node->right ? write_node(writer, node->right) : NULL;
    parts[2] = arena_printf(writer->arena, "%%repair.%u", ++writer->count);
    g_string_append_printf(writer->lines, "%s\n",
                           fill(writer->arena, FORMS[node->operation].code, parts));
    return parts[2];
}

const char *condition_write(Arena *arena, const Condition *condition, const char *const *names,
                            const char *type) {
    g_autoptr(GString) lines = g_string_new(NULL);
    const char *result = write_node(&(Writer){arena, names, type, lines, 0}, condition);
    return arena_printf(arena, "%scall void @llvm.assume(i1 %s)", lines->str, result);
}
