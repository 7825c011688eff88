// What the semantics make of random chains of operations, against what lli computes.
#include "tests/prover/chains/chain.h"

#include <gmp.h>

enum {
    CHAINS_PER_BATCH = 400
};

// How a function gets the inputs of its chain.
typedef enum {
    INPUTS_PASSED,
    INPUTS_CONSTANT, // so the terms are folded
    INPUTS_ASSUMED,  // so the terms are rewritten, and then solved
} Inputs;

static void print_function(GString *out, const char *name, const Chain *chain, Inputs inputs,
                           const char *body) {
    g_string_append_printf(out, "define i%u @%s(", chain->result_bits, name);
    for (uint32_t i = 0; inputs != INPUTS_CONSTANT && i < chain->inputs.count; i++)
        g_string_append_printf(out, "%si%u noundef %%in%u", i ? ", " : "",
                               chain->inputs.items[i].bits, i);
    g_string_append(out, ") {\n");
    for (uint32_t i = 0; i < chain->inputs.count; i++) {
        ChainInput input = chain->inputs.items[i];
        if (inputs == INPUTS_CONSTANT)
            g_string_append_printf(out, "  %%in%u = add i%u %s, 0\n", i, input.bits, input.decimal);
        if (inputs == INPUTS_ASSUMED)
            g_string_append_printf(
                out, "  %%is%u = icmp eq i%u %%in%u, %s\n  call void @llvm.assume(i1 %%is%u)\n", i,
                input.bits, i, input.decimal, i);
    }
    g_string_append_printf(out, "%s}\n", body);
}

static void print_call(GString *out, const Chain *chain, uint32_t number) {
    g_string_append_printf(out, "  %%r%u = call i%u @f%u(", number, chain->result_bits, number);
    for (uint32_t i = 0; i < chain->inputs.count; i++)
        g_string_append_printf(out, "%si%u %s", i ? ", " : "", chain->inputs.items[i].bits,
                               chain->inputs.items[i].decimal);
    g_string_append_printf(out,
                           ")\n  %%w%u = %s i%u %%r%u to i256\n  call void @show(i256 %%w%u)\n",
                           number, chain->result_bits < WIDEST_CHAIN_RESULT ? "zext" : "bitcast",
                           chain->result_bits, number, number);
}

// One line of hexadecimal digits for each chain.
static char **run_in_lli(const Chain *chains, uint32_t count) {
    g_autoptr(GString) text =
        g_string_new("@format = constant [30 x i8] c\"%016llx%016llx%016llx%016llx\\0A\\00\"\n"
                     "declare i32 @printf(ptr, ...)\n"
                     "define void @show(i256 %all) {\n"
                     "  %words = bitcast i256 %all to <4 x i64>\n"
                     "  %a = extractelement <4 x i64> %words, i32 3\n"
                     "  %b = extractelement <4 x i64> %words, i32 2\n"
                     "  %c = extractelement <4 x i64> %words, i32 1\n"
                     "  %d = extractelement <4 x i64> %words, i32 0\n"
                     "  call i32 (ptr, ...) @printf(ptr @format, i64 %a, i64 %b, i64 %c, i64 %d)\n"
                     "  ret void\n"
                     "}\n");
    for (uint32_t i = 0; i < count; i++) {
        g_autofree char *name = g_strdup_printf("f%u", i);
        print_function(text, name, &chains[i], INPUTS_PASSED, chains[i].body);
    }
    g_string_append(text, "define i32 @main() {\n");
    for (uint32_t i = 0; i < count; i++)
        print_call(text, &chains[i], i);
    g_autofree char *output = run_tool("lli-22", g_string_append(text, "  ret i32 0\n}\n")->str);
    return g_strsplit(g_strchomp(output), "\n", -1);
}

static char *return_of(const Chain *chain, const char *hexadecimal, bool flips_a_bit) {
    mpz_t value;
    assert_int_equal(mpz_init_set_str(value, hexadecimal, 16), 0);
    if (flips_a_bit)
        mpz_combit(value, 0);
    char decimal[WIDEST_CHAIN_RESULT / 3 + 2];
    mpz_get_str(decimal, 10, value);
    mpz_clear(value);
    return g_strdup_printf("  ret i%u %s\n", chain->result_bits, decimal);
}

// The chain is the target, so a proof shows that it is defined and has no other result.
static void compare_result(Tally *tally, uint32_t seed, const Chain *chain, const char *result) {
    Inputs inputs = seed % 2 ? INPUTS_CONSTANT : INPUTS_ASSUMED;
    bool is_wrong = seed % 5 == 0;
    g_autofree char *expected = return_of(chain, result, is_wrong);
    g_autoptr(GString) text = g_string_new(NULL);
    print_function(text, "src", chain, inputs, expected);
    print_function(text, "tgt", chain, inputs, chain->body);
    Module *module = read_verified("chain.ll", text->str);
    RefineOptions options = default_options();
    options.timeout = 1;
    Answer answer =
        ask_prover(function_named(module, "src"), function_named(module, "tgt"), &options);
    const char *fault = NULL;
    if (answer.verdict == (is_wrong ? VERDICT_PROVED : VERDICT_REFUTED) || answer.vacuous)
        fault = is_wrong ? "lli gives another result" : "lli gives just this result";
    tally_add(tally, &(Trial){seed, text->str, &options}, &answer, fault);
    module_free(module);
}

static void compare_batch(Tally *tally, uint32_t first_seed, uint32_t count) {
    Arena *arena = arena_new();
    Chain *chains = ARENA_ARRAY(arena, Chain, count);
    for (uint32_t i = 0; i < count; i++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(first_seed + i);
        chains[i] = chain_generate(arena, random);
    }
    g_auto(GStrv) results = run_in_lli(chains, count);
    assert_int_equal(g_strv_length(results), count);
    for (uint32_t i = 0; i < count; i++)
        compare_result(tally, first_seed + i, &chains[i], results[i]);
    arena_free(arena);
}

static void results_agree(void **state) {
    (void)state;
    Rounds rounds = rounds_or(800);
    Tally tally = {0};
    for (uint32_t done = 0; done < rounds.count; done += CHAINS_PER_BATCH)
        compare_batch(&tally, rounds.first_seed + done, MIN(rounds.count - done, CHAINS_PER_BATCH));
    assert_tally_is_sound(&tally, rounds, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(results_agree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
