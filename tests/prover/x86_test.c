// Each shipped definition of an x86 intrinsic, against what this machine's instruction gives in
// lli. A trial has four rows of bytes: three operands, and the memory or the result.
#include "ir/llvm/printer.h"
#include "semantics/definitions/definitions.h"
#include "semantics/lane.h"
#include "tests/prover/trial.h"

#include <string.h>

enum {
    ROW = 64,
    LAST_ROW = 3 * ROW,
    TRIAL_BYTES = 4 * ROW
};

static const char PREFIX[] = "intrinsic.";

typedef struct {
    const char *data; // the initialiser of its rows
    const char *body; // works on the rows at %rows
} Run;

typedef LIST(Run) Runs;

static bool machine_has(const char *name) {
#ifdef __x86_64__
    if (strstr(name, ".avx512."))
        return __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vl") &&
               __builtin_cpu_supports("avx512dq");
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    (void)name;
    return false;
#endif
}

static uint64_t random_lane(GRand *random, const Type *scalar) {
    static const double FLOATS[] = {0.0,     -0.0,   0.5,   1.5,       -2.5,     0x1p31,
                                    -0x1p31, 0x1p63, 1e-40, 1.0 / 0.0, 0.0 / 0.0};
    uint64_t any = (uint64_t)g_rand_int(random) << 32 | g_rand_int(random);
    if (scalar->kind == TYPE_FLOAT && any % 4) {
        double wide = FLOATS[any / 4 % G_N_ELEMENTS(FLOATS)];
        float narrow = (float)wide;
        memcpy(&any, scalar->bits == 32 ? (void *)&narrow : &wide, scalar->bits / 8);
        return any;
    }
    uint64_t sign = (uint64_t)1 << (scalar->bits - 1),
             corners[] = {0, 1, ~0ULL, sign, sign - 1, any % 70};
    return g_rand_boolean(random) ? any
                                  : corners[g_rand_int_range(random, 0, G_N_ELEMENTS(corners))];
}

// Now and then a row is one small number, as the count of a shift is.
static void fill_row(GRand *random, const Type *scalar, uint8_t *row) {
    bool is_count = scalar->kind == TYPE_INTEGER && g_rand_int_range(random, 0, 4) == 0;
    for (uint32_t at = 0; !is_count && at < ROW; at += scalar->bits / 8) {
        uint64_t lane = random_lane(random, scalar);
        memcpy(row + at, &lane, scalar->bits / 8);
    }
    if (is_count)
        row[0] = (uint8_t)g_rand_int_range(random, 0, (int)scalar->bits + 2);
}

static const char *spelled(Arena *arena, const Type *type) {
    g_autoptr(GString) text = g_string_new(NULL);
    llvm_print_type(text, type);
    return arena_printf(arena, "%s", text->str);
}

static void append_result(Arena *arena, GString *body, const Type *type, const char *call) {
    if (type->kind == TYPE_VOID) {
        g_string_append_printf(body, "  %s\n", call);
        return;
    }
    g_string_append_printf(body, "  %%r = %s\n", call);
    if (type->kind != TYPE_STRUCT)
        g_string_append_printf(body, "  store %s %%r, ptr %%last, align 1\n", spelled(arena, type));
    for (unsigned i = 0; type->kind == TYPE_STRUCT && i < type->count; i++)
        g_string_append_printf(body,
                               "  %%field%u = extractvalue %s %%r, %u\n"
                               "  %%to%u = getelementptr i64, ptr %%last, i64 %u\n"
                               "  store %s %%field%u, ptr %%to%u, align 1\n",
                               i, spelled(arena, type), i, i, i, spelled(arena, type->fields[i]), i,
                               i);
}

static Run make_run(Arena *arena, GRand *random, const Function *definition) {
    const Type *result = definition->global.value_type->element;
    const char *name = definition->global.address.name + strlen(PREFIX);
    uint8_t rows[TRIAL_BYTES] = {0};
    g_autoptr(GString) body = g_string_new(NULL), call = g_string_new(NULL),
                       data = g_string_new(NULL);
    g_string_printf(body, "  %%last = getelementptr i8, ptr %%rows, i64 %d\n", LAST_ROW);
    g_string_printf(call, "call %s @llvm.%s(", spelled(arena, result), name);
    fill_row(random, &(Type){.kind = TYPE_INTEGER, .bits = 8}, rows + LAST_ROW);
    for (unsigned i = 0; i < definition->parameter_count; i++) {
        const Value *parameter = definition->parameters[i];
        const char *type = spelled(arena, parameter->type);
        g_string_append_printf(call, "%s%s ", i ? ", " : "", type);
        if (parameter->type->kind == TYPE_POINTER) {
            g_string_append(call, "%last");
        } else if (!strcmp(parameter->name, "imm")) {
            int limit = strstr(name, ".cmp.") ? 32 : strstr(name, ".round.") ? 16 : 256;
            g_string_append_printf(call, "%d", g_rand_int_range(random, 0, limit));
        } else {
            fill_row(random, type_scalar(parameter->type), rows + (size_t)i * ROW);
            g_string_append_printf(call, "%%x%u", i);
            g_string_append_printf(body,
                                   "  %%at%u = getelementptr i8, ptr %%rows, i64 %u\n"
                                   "  %%x%u = load %s, ptr %%at%u, align 1\n",
                                   i, i * ROW, i, type, i);
        }
    }
    append_result(arena, body, result, g_string_append_c(call, ')')->str);
    for (size_t i = 0; i < sizeof rows; i++)
        g_string_append_printf(data, "\\%02X", rows[i]);
    return (Run){arena_printf(arena, "[%d x i8] c\"%s\"", TRIAL_BYTES, data->str),
                 arena_printf(arena, "%s", body->str)};
}

// A line for each run: its last row, as one hexadecimal number.
static char **run_in_lli(Runs runs) {
    g_autoptr(GString) text = g_string_new("declare i32 @printf(ptr, ...)\n"
                                           "@word = constant [8 x i8] c\"%016llx\\00\"\n"
                                           "@end = constant [2 x i8] c\"\\0A\\00\"\n"
                                           "define void @show(ptr %rows) noinline {\n");
    for (int at = TRIAL_BYTES - 8; at >= LAST_ROW; at -= 8)
        g_string_append_printf(text,
                               "  %%at%d = getelementptr i8, ptr %%rows, i64 %d\n"
                               "  %%x%d = load i64, ptr %%at%d, align 1\n"
                               "  call i32 (ptr, ...) @printf(ptr @word, i64 %%x%d)\n",
                               at, at, at, at, at);
    g_string_append(text, "  call i32 (ptr, ...) @printf(ptr @end)\n  ret void\n}\n");
    for (uint32_t i = 0; i < runs.count; i++)
        g_string_append_printf(text,
                               "@rows%u = global %s\n"
                               "define void @run%u(ptr %%rows) {\n%s"
                               "  call void @show(ptr %%rows)\n  ret void\n}\n",
                               i, runs.items[i].data, i, runs.items[i].body);
    g_string_append(text, "define i32 @main() {\n");
    for (uint32_t i = 0; i < runs.count; i++)
        g_string_append_printf(text, "  call void @run%u(ptr @rows%u)\n", i, i);
    g_autofree char *output = run_tool("lli-22", g_string_append(text, "  ret i32 0\n}\n")->str);
    return g_strsplit(g_strchomp(output), "\n", -1);
}

// The source may give several NaNs. It must not give poison, which would make the proof vacuous.
static bool agrees(Run run, const char *row, const RefineOptions *options) {
    g_autofree char *text = g_strdup_printf(
        "define noundef i512 @src() {\n  %%rows = alloca [%d x i8]\n  store %s, ptr %%rows\n%s"
        "  %%row = load i512, ptr %%last, align 1\n  ret i512 %%row\n}\n"
        "define noundef i512 @tgt() {\n  ret i512 u0x%s\n}\n",
        TRIAL_BYTES, run.data, run.body, row);
    Module *module = read_verified("x86 trial", text);
    Outcome outcome = refine_check(module->arena, function_named(module, "src"),
                                   function_named(module, "tgt"), options);
    bool is_proved = outcome.verdict == VERDICT_PROVED && !outcome.vacuous;
    if (!is_proved) {
        g_autofree char *verdict = outcome_text(&outcome);
        print_error("%s; %s\n", text, verdict);
    }
    module_free(module);
    return is_proved;
}

static void definitions_agree_with_the_machine(void **state G_GNUC_UNUSED) {
    Module *shipped = definitions_read_shipped();
    Diagnostic fault = {0};
    assert_true(definitions_are_usable(shipped, &fault));
    Rounds rounds = rounds_or(4);
    g_autoptr(GRand) random = g_rand_new_with_seed(rounds.first_seed);
    Runs runs = {0};
    for (uint32_t i = 0; i < shipped->globals.count; i++) {
        const Global *global = shipped->globals.items[i];
        for (uint32_t j = 0; j < rounds.count && g_str_has_prefix(global->address.name, PREFIX) &&
                             machine_has(global->address.name);
             j++)
            LIST_PUSH(shipped->arena, runs, make_run(shipped->arena, random, global->function));
    }
    g_auto(GStrv) rows = run_in_lli(runs);
    uint32_t count = runs.count, faults = 0;
    assert_int_equal(g_strv_length(rows), count);
    RefineOptions options = default_options();
    options.semantics.definitions = &shipped;
    options.semantics.definition_count = 1;
    for (uint32_t i = 0; i < count; i++)
        faults += !agrees(runs.items[i], rows[i], &options);
    module_free(shipped);
    assert_int_equal(faults, 0);
    if (!count)
        skip();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(definitions_agree_with_the_machine)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
