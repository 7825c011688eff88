// What the semantics make of random chains of operations, against what the machine computes:
// through the JIT of lli, and through all of clang at -O2.
#include "tests/prover/chains/chain.h"

#include <gmp.h>

enum {
    CHAINS_PER_BATCH = 400
};

// How a function gets the inputs of its chain.
typedef enum {
    INPUTS_CONSTANT, // so the terms are folded
    INPUTS_ASSUMED,  // so the terms are rewritten, and then solved
} Inputs;

// A chain on one draw of its inputs.
typedef struct {
    const Chain *chain;
    unsigned draw;
} Run;

static void print_function(GString *out, const char *name, Run run, Inputs inputs, const char *body,
                           const char *result) {
    const Chain *chain = run.chain;
    g_string_append_printf(out, "define i%u @%s(", chain->result_bits, name);
    for (uint32_t i = 0; inputs != INPUTS_CONSTANT && i < chain->inputs.count; i++)
        g_string_append_printf(out, "%si%u noundef %%in%u", i ? ", " : "",
                               chain->inputs.items[i].bits, i);
    g_string_append(out, ") {\n");
    for (uint32_t i = 0; i < chain->inputs.count; i++) {
        unsigned bits = chain->inputs.items[i].bits;
        const char *decimal = chain->inputs.items[i].decimals[run.draw];
        if (inputs == INPUTS_CONSTANT)
            g_string_append_printf(out, "  %%in%u = add i%u %s, 0\n", i, bits, decimal);
        else
            g_string_append_printf(
                out, "  %%is%u = icmp eq i%u %%in%u, %s\n  call void @llvm.assume(i1 %%is%u)\n", i,
                bits, i, decimal, i);
    }
    g_string_append_printf(out, "%s  ret i%u %s\n}\n", body, chain->result_bits, result);
}

// It takes its inputs from a table that the compiler cannot see into, one for each draw.
static void print_runner(GString *out, const Chain *chain, uint32_t number) {
    g_string_append_printf(out, "define i256 @f%u(ptr %%column) {\n", number);
    for (uint32_t i = 0; i < chain->inputs.count; i++) {
        unsigned bits = chain->inputs.items[i].bits;
        g_string_append_printf(out,
                               "  %%at%u = getelementptr i256, ptr %%column, i64 %u\n"
                               "  %%wide%u = load i256, ptr %%at%u\n"
                               "  %%in%u = %s i256 %%wide%u to i%u\n",
                               i, i * DRAWS_PER_CHAIN, i, i, i,
                               bits < WIDEST_CHAIN_RESULT ? "trunc" : "bitcast", i, bits);
    }
    g_string_append_printf(
        out, "%s  %%wide = %s i%u %%result to i256\n  ret i256 %%wide\n}\n", chain->body,
        chain->result_bits < WIDEST_CHAIN_RESULT ? "zext" : "bitcast", chain->result_bits);
    uint32_t count = chain->inputs.count * DRAWS_PER_CHAIN;
    g_string_append_printf(out, "@inputs%u = global [%u x i256] [", number, count);
    for (uint32_t i = 0; i < count; i++)
        g_string_append_printf(
            out, "i256 %s%s",
            chain->inputs.items[i / DRAWS_PER_CHAIN].decimals[i % DRAWS_PER_CHAIN],
            i + 1 < count ? ", " : "]\n");
}

static const char DRIVER[] =
    "@format = constant [30 x i8] c\"%016llx%016llx%016llx%016llx\\0A\\00\"\n"
    "declare i32 @printf(ptr, ...)\n"
    "define void @show(ptr %function, ptr %inputs, i64 %draws) noinline optnone {\n"
    "entry:\n"
    "  br label %lap\n"
    "lap:\n"
    "  %draw = phi i64 [ 0, %entry ], [ %next, %lap ]\n"
    "  %column = getelementptr i256, ptr %inputs, i64 %draw\n"
    "  %all = call i256 %function(ptr %column)\n"
    "  %words = bitcast i256 %all to <4 x i64>\n"
    "  %a = extractelement <4 x i64> %words, i32 3\n"
    "  %b = extractelement <4 x i64> %words, i32 2\n"
    "  %c = extractelement <4 x i64> %words, i32 1\n"
    "  %d = extractelement <4 x i64> %words, i32 0\n"
    "  call i32 (ptr, ...) @printf(ptr @format, i64 %a, i64 %b, i64 %c, i64 %d)\n"
    "  %next = add i64 %draw, 1\n"
    "  %more = icmp ult i64 %next, %draws\n"
    "  br i1 %more, label %lap, label %done\n"
    "done:\n"
    "  ret void\n"
    "}\n";

// One line of hexadecimal digits for each draw of each chain.
static char **run_chains(const char *command, const Chain *chains, uint32_t count) {
    g_autoptr(GString) text = g_string_new(DRIVER);
    for (uint32_t i = 0; i < count; i++)
        print_runner(text, &chains[i], i);
    g_string_append(text, "define i32 @main() {\n");
    for (uint32_t i = 0; i < count; i++)
        g_string_append_printf(text, "  call void @show(ptr @f%u, ptr @inputs%u, i64 %d)\n", i, i,
                               DRAWS_PER_CHAIN);
    g_autofree char *output = run_tool(command, g_string_append(text, "  ret i32 0\n}\n")->str);
    return g_strsplit(g_strchomp(output), "\n", -1);
}

static char *as_decimal(const char *hexadecimal, bool flips_a_bit) {
    mpz_t value;
    assert_int_equal(mpz_init_set_str(value, hexadecimal, 16), 0);
    if (flips_a_bit)
        mpz_combit(value, 0);
    char *decimal = mpz_get_str(g_malloc(WIDEST_CHAIN_RESULT / 3 + 2), 10, value);
    mpz_clear(value);
    return decimal;
}

// The chain is the target, so a proof shows that it is defined and has no other result.
static void compare_result(Tally *tally, uint32_t seed, Run run, const char *result) {
    Inputs inputs = run.draw % 2 ? INPUTS_CONSTANT : INPUTS_ASSUMED;
    bool is_wrong = (seed + run.draw) % 5 == 0;
    g_autofree char *expected = as_decimal(result, is_wrong);
    g_autoptr(GString) text = g_string_new(NULL);
    print_function(text, "src", run, inputs, "", expected);
    print_function(text, "tgt", run, inputs, run.chain->body, "%result");
    Module *module = read_verified("chain.ll", text->str);
    RefineOptions options = default_options();
    options.timeout = 1;
    Answer answer =
        ask_prover(function_named(module, "src"), function_named(module, "tgt"), &options);
    const char *fault = NULL;
    if (answer.verdict == (is_wrong ? VERDICT_PROVED : VERDICT_REFUTED) || answer.vacuous)
        fault =
            is_wrong ? "the machine gives another result" : "the machine gives just this result";
    tally_add(tally, &(Trial){seed, text->str, &options}, &answer, fault);
    module_free(module);
}

static bool repeats_a_draw(Run run) {
    bool repeats = false;
    for (unsigned draw = 0; !repeats && draw < run.draw; draw++) {
        repeats = true;
        for (uint32_t i = 0; i < run.chain->inputs.count; i++)
            repeats &= g_str_equal(run.chain->inputs.items[i].decimals[draw],
                                   run.chain->inputs.items[i].decimals[run.draw]);
    }
    return repeats;
}

static void compare_batch(Tally *tally, const char *command, uint32_t first_seed, uint32_t count) {
    Arena *arena = arena_new();
    Chain *chains = ARENA_ARRAY(arena, Chain, count);
    for (uint32_t i = 0; i < count; i++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(first_seed + i);
        chains[i] = chain_generate(arena, random);
    }
    g_auto(GStrv) results = run_chains(command, chains, count);
    assert_int_equal(g_strv_length(results), count * DRAWS_PER_CHAIN);
    for (uint32_t i = 0; i < count * DRAWS_PER_CHAIN; i++) {
        Run run = {&chains[i / DRAWS_PER_CHAIN], i % DRAWS_PER_CHAIN};
        if (!repeats_a_draw(run))
            compare_result(tally, first_seed + i / DRAWS_PER_CHAIN, run, results[i]);
    }
    arena_free(arena);
}

static void compare_results(const char *command, uint32_t default_rounds) {
    Rounds rounds = rounds_or(default_rounds);
    Tally tally = {0};
    uint32_t count = (rounds.count + DRAWS_PER_CHAIN - 1) / DRAWS_PER_CHAIN;
    for (uint32_t done = 0; done < count; done += CHAINS_PER_BATCH)
        compare_batch(&tally, command, rounds.first_seed + done,
                      MIN(count - done, CHAINS_PER_BATCH));
    assert_tally_is_sound(&tally, rounds, 1);
}

static void results_of_lli(void **state) {
    (void)state;
    compare_results("lli-22", 6400);
}

static void results_of_native_code(void **state) {
    (void)state;
    compare_results("sh -c 'clang-22 -O2 -w -fno-crash-diagnostics \"$0\" -lm -o \"$0.out\" && "
                    "\"$0.out\" && rm \"$0.out\"'",
                    1600);
}

// An argument selects tests by name.
int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(results_of_lli),
                                       cmocka_unit_test(results_of_native_code)};
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
