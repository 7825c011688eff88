#include "tests/prover/laps/generate.h"

#include "tests/prover/trial.h"

enum {
    VARIABLES = 3,
    DEEPEST = 2,
};

typedef enum {
    WITH_MEMORY = 1 << 0,
    WITH_EVENTS = 1 << 1,
    WITH_PURE_CALLS = 1 << 2,
    WITH_UNDEF = 1 << 3,
    WITH_FLAGS = 1 << 4,
    WITH_NESTING = 1 << 5,
    WITH_BRANCHES = 1 << 6,
    WITH_LOCAL = 1 << 7,
    WITH_TYPES = 1 << 8,
    WITH_POINTERS = 1 << 9,
    WITH_ODD_LOOPS = 1 << 10,
    FEATURES_END = 1 << 11,
} Feature;

// `T` stands for the tiny type until the end.
static const char PRELUDE[] = "target datalayout = \"e-n8:16:32:64\"\n"
                              "@g = external global [16 x i8]\n"
                              "@slot = external global ptr\n"
                              "declare T @next(T)\n"
                              "declare void @show(ptr)\n"
                              "declare void @note(T) nounwind memory(inaccessiblemem: readwrite)\n"
                              "declare T @pure(T noundef) nounwind willreturn memory(none)\n"
                              "declare T @peek() nounwind willreturn memory(read)\n"
                              "!0 = !{!\"root\"}\n"
                              "!1 = !{!\"one\", !0, i64 0}\n"
                              "!2 = !{!\"other\", !0, i64 0}\n"
                              "!3 = !{!1, !1, i64 0}\n"
                              "!4 = !{!2, !2, i64 0}\n";

typedef struct {
    GRand *random;
    GString *text;
    GStringChunk *words;
    unsigned features, names;
    unsigned depth;
    unsigned loops[DEEPEST]; // the numbers of those around, which name their blocks
} Writer;

static bool has(const Writer *writer, Feature feature) {
    return writer->features & feature;
}

static bool now_and_then(Writer *writer, Feature feature, unsigned odds) {
    return has(writer, feature) && one_in(writer->random, odds);
}

__attribute__((format(printf, 2, 3))) static const char *word(Writer *writer, const char *format,
                                                              ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(writer->words, text);
}

#define LINE(writer, ...) g_string_append_printf((writer)->text, "%s\n", word(writer, __VA_ARGS__))
#define VALUE(writer, ...) define(writer, word(writer, __VA_ARGS__))

static const char *define(Writer *writer, const char *instruction) {
    const char *name = word(writer, "%%t%u", writer->names++);
    LINE(writer, "%s = %s", name, instruction);
    return name;
}

static const char *counter(Writer *writer) {
    unsigned depth = one_in(writer->random, 4) ? 0 : MAX(writer->depth, 1) - 1;
    return VALUE(writer, "load T, ptr %%i%u", depth);
}

static const char *invariant(Writer *writer) {
    static const char *const WORDS[] = {"%a", "%b", "%a", "%n", "0", "1", "1", "2", "3", "-1"};
    return PICK(writer->random, WORDS);
}

static const char *flags(Writer *writer) {
    static const char *const WORDS[] = {"nsw", "nuw", "nsw", "nuw nsw"};
    return now_and_then(writer, WITH_FLAGS, 2) ? PICK(writer->random, WORDS) : "";
}

// The address with the type of its access, which mostly goes by its base.
static const char *place(Writer *writer) {
    static const char *const BASES[] = {"%p", "%q", "@g"};
    unsigned base = below(writer->random, G_N_ELEMENTS(BASES));
    const char *address = now_and_then(writer, WITH_LOCAL, 2) ? "%l" : BASES[base];
    if (now_and_then(writer, WITH_POINTERS, 4)) {
        address = VALUE(writer, "load ptr, ptr @slot");
    } else if (now_and_then(writer, WITH_POINTERS, 3)) {
        address = VALUE(writer, "load ptr, ptr %%w");
        LINE(writer, "store ptr %s, ptr %%w",
             VALUE(writer, "getelementptr inbounds i8, ptr %s, i64 1", address));
    } else if (!one_in(writer->random, 3)) {
        const char *index = counter(writer);
        index = VALUE(writer, "%s T %s to i64", one_in(writer->random, 5) ? "sext" : "zext", index);
        address = VALUE(writer, "getelementptr %s i8, ptr %s, i64 %s",
                        one_in(writer->random, 3) ? "" : "inbounds", address, index);
    }
    return has(writer, WITH_TYPES) ? word(writer, "%s, !tbaa !%u", address, 3 + base % 2) : address;
}

static const char *expression(Writer *writer, unsigned depth);

static const char *condition(Writer *writer) {
    static const char *const PREDICATES[] = {"eq", "ne", "ult", "ugt", "slt", "sge", "ule"};
    const char *left = one_in(writer->random, 3) ? "%b" : expression(writer, 1);
    const char *right = invariant(writer);
    return VALUE(writer, "icmp %s T %s, %s", PICK(writer->random, PREDICATES), left, right);
}

static const char *operation(Writer *writer, const char *left, const char *right) {
    static const char *const WRAPPING[] = {"add", "add", "add", "sub", "mul"};
    static const char *const OTHERS[] = {"xor", "xor", "and", "or", "shl", "lshr", "udiv", "srem"};
    if (one_in(writer->random, 3))
        return VALUE(writer, "%s T %s, %s", PICK(writer->random, OTHERS), left, right);
    const char *opcode = PICK(writer->random, WRAPPING);
    return VALUE(writer, "%s %s T %s, %s", opcode, flags(writer), left, right);
}

static const char *leaf(Writer *writer) {
    if (now_and_then(writer, WITH_MEMORY, 3))
        return VALUE(writer, "trunc i8 %s to T", VALUE(writer, "load i8, ptr %s", place(writer)));
    if (now_and_then(writer, WITH_PURE_CALLS, 8))
        return VALUE(writer, "call T @peek()");
    if (now_and_then(writer, WITH_PURE_CALLS, 3))
        return VALUE(writer, "call T @pure(T %s)", leaf(writer));
    if (now_and_then(writer, WITH_UNDEF, 12))
        return one_in(writer->random, 4) ? "poison" : "undef";
    switch (below(writer->random, 3)) {
    case 0:
        return VALUE(writer, "load T, ptr %%v%u", below(writer->random, VARIABLES));
    case 1:
        return counter(writer);
    default:
        return invariant(writer);
    }
}

static const char *expression(Writer *writer, unsigned depth) {
    if (now_and_then(writer, WITH_UNDEF, 6))
        return VALUE(writer, "freeze T %s", expression(writer, depth));
    if (!depth || !one_in(writer->random, 2))
        return leaf(writer);
    const char *left = expression(writer, depth - 1), *right = expression(writer, depth - 1);
    return one_in(writer->random, 6)
               ? VALUE(writer, "select i1 %s, T %s, T %s", condition(writer), left, right)
               : operation(writer, left, right);
}

static void statement(Writer *writer);

static void statements(Writer *writer, unsigned most) {
    for (unsigned left = 1 + below(writer->random, most); left; left--)
        statement(writer);
}

static void test_counter(Writer *writer, unsigned number, const char *test, const char *bound) {
    const char *value = VALUE(writer, "load T, ptr %%i%u", writer->depth - 1);
    const char *stays = now_and_then(writer, WITH_ODD_LOOPS, 5)
                            ? condition(writer)
                            : VALUE(writer, "icmp %s T %s, %s", test, value, bound);
    LINE(writer, "br i1 %s, label %%body%u, label %%exit%u", stays, number, number);
}

static void loop(Writer *writer) {
    static const char *const TESTS[] = {"ult", "ult", "slt", "ne"};
    static const char *const ODD_TESTS[] = {"ule", "sle", "ne", "ugt", "sge"};
    static const char *const BOUNDS[] = {"%n", "%n", "%n", "%n", "%n", "%a", "3", "7"};
    static const char *const ODD_STEPS[] = {"2", "-1", "3", "%b"};
    unsigned number = writer->names++, depth = writer->depth;
    const char *test = now_and_then(writer, WITH_ODD_LOOPS, 2) ? PICK(writer->random, ODD_TESTS)
                                                               : PICK(writer->random, TESTS);
    const char *bound =
        depth && one_in(writer->random, 4) ? counter(writer) : PICK(writer->random, BOUNDS);
    LINE(writer, "store T %s, ptr %%i%u", one_in(writer->random, 4) ? invariant(writer) : "0",
         depth);
    writer->loops[writer->depth++] = number;
    LINE(writer, "br label %%%s%u\ntest%u:", one_in(writer->random, 3) ? "body" : "test", number,
         number);
    test_counter(writer, number, test, bound);
    LINE(writer, "body%u:", number);
    if (writer->depth < DEEPEST && now_and_then(writer, WITH_NESTING, 2))
        loop(writer);
    statements(writer, 3);
    LINE(writer, "br label %%step%u\nstep%u:", number, number);
    const char *value = VALUE(writer, "load T, ptr %%i%u", depth), *wraps = flags(writer);
    value = VALUE(writer, "add %s T %s, %s", wraps, value,
                  now_and_then(writer, WITH_ODD_LOOPS, 2) ? PICK(writer->random, ODD_STEPS) : "1");
    LINE(writer, "store T %s, ptr %%i%u\nbr label %%test%u\nexit%u:", value, depth, number, number);
    writer->depth--;
}

static void branch(Writer *writer) {
    unsigned number = writer->names++;
    LINE(writer, "br i1 %s, label %%then%u, label %%join%u\nthen%u:", condition(writer), number,
         number, number);
    statement(writer);
    if (writer->depth && one_in(writer->random, 3)) {
        const char *to = one_in(writer->random, 4) ? "step" : "exit";
        LINE(writer, "br label %%%s%u", to, writer->loops[below(writer->random, writer->depth)]);
    } else {
        LINE(writer, "br label %%join%u", number);
    }
    LINE(writer, "join%u:", number);
}

static void event(Writer *writer) {
    if (now_and_then(writer, WITH_LOCAL, 3)) {
        LINE(writer, "call void @show(ptr %%l)");
    } else if (one_in(writer->random, 2)) {
        LINE(writer, "call void @note(T %s)", expression(writer, 1));
    } else {
        const char *result = VALUE(writer, "call T @next(T %s)", expression(writer, 1));
        LINE(writer, "store T %s, ptr %%v%u", result, below(writer->random, VARIABLES));
    }
}

static void store(Writer *writer) {
    const char *to = place(writer), *value = expression(writer, 1);
    if (one_in(writer->random, 2))
        value = operation(
            writer, VALUE(writer, "trunc i8 %s to T", VALUE(writer, "load i8, ptr %s", to)), value);
    value = one_in(writer->random, 6) ? VALUE(writer, "load i8, ptr %s", place(writer))
                                      : VALUE(writer, "zext T %s to i8", value);
    LINE(writer, "store i8 %s, ptr %s", value, to);
}

static void statement(Writer *writer) {
    if (now_and_then(writer, WITH_BRANCHES, 3)) {
        branch(writer);
    } else if (writer->depth == 1 && now_and_then(writer, WITH_NESTING, 5)) {
        loop(writer);
    } else if (now_and_then(writer, WITH_EVENTS, 3)) {
        event(writer);
    } else if (now_and_then(writer, WITH_POINTERS, 8)) {
        LINE(writer, "store ptr %s, ptr %s", has(writer, WITH_LOCAL) ? "%l" : "%q",
             one_in(writer->random, 3) ? "%w" : "@slot");
    } else if (now_and_then(writer, WITH_MEMORY, 2)) {
        store(writer);
    } else {
        unsigned variable = one_in(writer->random, 2) ? 0 : below(writer->random, VARIABLES);
        const char *value = expression(writer, 2);
        if (!one_in(writer->random, 4))
            value = operation(writer, VALUE(writer, "load T, ptr %%v%u", variable), value);
        LINE(writer, "store T %s, ptr %%v%u", value, variable);
    }
}

static void start_function(Writer *writer) {
    const char *promise = has(writer, WITH_UNDEF) || one_in(writer->random, 4) ? "" : "noundef";
    LINE(writer, "define T @f(T %s %%n, T %s %%a, T %s %%b, ptr noundef %%p, ptr noundef %%q) %s {",
         promise, promise, promise, one_in(writer->random, 3) ? "mustprogress" : "");
    LINE(writer, "entry:\n%%w = alloca ptr\nstore ptr %%p, ptr %%w");
    if (has(writer, WITH_LOCAL))
        LINE(writer, "%%l = alloca [16 x i8]\n"
                     "call void @llvm.memset.p0.i64(ptr %%l, i8 1, i64 16, i1 false)");
    for (unsigned i = 0; i < DEEPEST; i++)
        LINE(writer, "%%i%u = alloca T\nstore T 0, ptr %%i%u", i, i);
    for (unsigned i = 0; i < VARIABLES; i++)
        LINE(writer, "%%v%u = alloca T\nstore T %s, ptr %%v%u", i,
             now_and_then(writer, WITH_UNDEF, 4) ? "undef" : invariant(writer), i);
}

char *generate_loops(GRand *random, bool is_plain) {
    Writer writer = {.random = random, g_string_new(PRELUDE), g_string_chunk_new(1024)};
    for (unsigned feature = 1; feature < FEATURES_END; feature *= 2)
        writer.features |= one_in(random, feature == WITH_MEMORY ? 2 : 3) ? feature : 0;
    if (is_plain)
        writer.features &= WITH_MEMORY | WITH_UNDEF | WITH_FLAGS | WITH_TYPES | WITH_POINTERS;
    start_function(&writer);
    do {
        if (one_in(random, 4))
            statement(&writer);
        loop(&writer);
    } while (one_in(random, 6));
    if (one_in(random, 3))
        statement(&writer);
    const char *result = VALUE(&writer, "load T, ptr %%v0");
    if (one_in(random, 2))
        result = VALUE(&writer, "xor T %s, %s", result, leaf(&writer));
    LINE(&writer, "ret T %s\n}", result);
    g_string_replace(writer.text, "T", one_in(random, 4) ? "i3" : "i4", 0);
    g_string_chunk_free(writer.words);
    return g_string_free(writer.text, FALSE);
}
