// The prover's verdicts on random programs with memory and calls. There are too many inputs to
// enumerate, so each verdict has a judge of its own: no pair with a counterexample in a sample may
// be proved, and nothing that LLVM's passes make of a program may be refuted.
#include "ir/llvm/printer.h"
#include "tests/prover/bytes/search.h"

#include <string.h>

enum {
    FEW_INPUTS = 150,
    MANY_INPUTS = 3000,
    PERCENT_UNDECIDED = 20,
    MOST_MUTATIONS = 10,
    FUNCTIONS_PER_BATCH = 200,
};

static RefineOptions short_options(void) {
    RefineOptions options = default_options();
    options.timeout = 2;
    return options;
}

static void generate_source(Script *source, GRand *random, bool with_calls) {
    do
        script_generate(source, random, with_calls);
    while (search_pair(source, source, FEW_INPUTS).defined_inputs < FEW_INPUTS / 10);
}

// Mutations that seem harmless pile up. Of the others, the one that is wrong on the fewest inputs
// is the hardest to refute.
static void derive_target(const Script *source, Script *target, GRand *random, bool with_calls) {
    Script nearest_miss = *target = *source;
    unsigned fewest_wrong = UINT_MAX;
    for (unsigned left = 2 + below(random, MOST_MUTATIONS - 1); left; left--) {
        Script mutant = *target;
        script_mutate(&mutant, random, with_calls);
        unsigned wrong = search_pair(source, &mutant, FEW_INPUTS).wrong_inputs;
        if (!wrong) {
            *target = mutant;
        } else if (wrong <= fewest_wrong) {
            nearest_miss = mutant;
            fewest_wrong = wrong;
        }
    }
    if (fewest_wrong != UINT_MAX && !one_in(random, 3))
        *target = nearest_miss;
}

// Returns whether the pair is refuted though the sample holds no counterexample.
static bool compare_on_mutant(Tally *tally, uint32_t seed, bool with_calls) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Script source, target;
    generate_source(&source, random, with_calls);
    derive_target(&source, &target, random, with_calls);
    g_autoptr(GString) text = g_string_new(script_prelude());
    script_print(&source, "src", text);
    script_print(&target, "tgt", text);
    Module *module = read_verified("random.ll", text->str);
    RefineOptions options = short_options();
    Answer answer =
        ask_prover(function_named(module, "src"), function_named(module, "tgt"), &options);
    module_free(module);

    Findings findings = search_pair(&source, &target, FEW_INPUTS);
    if (!findings.wrong_inputs)
        findings = search_pair(&source, &target, MANY_INPUTS);
    g_autofree char *fault = NULL;
    if (answer.verdict == VERDICT_PROVED && findings.wrong_inputs)
        fault = g_strdup_printf("proved, but wrong on input %u", findings.wrong_input);
    else if (answer.vacuous)
        fault = g_strdup("the source is defined on some input");
    Trial trial = {seed, text->str, &options};
    tally_add(tally, &trial, &answer, fault);
    bool is_unconfirmed = answer.verdict == VERDICT_REFUTED && !findings.wrong_inputs;
    if (is_unconfirmed && g_getenv("ASSAY_TEST_VERBOSE"))
        trial_print(&trial, &answer, "unconfirmed");
    return is_unconfirmed;
}

static void compare_on_mutants(bool with_calls) {
    Rounds rounds = rounds_or(70);
    Tally tally = {0};
    unsigned unconfirmed = 0;
    for (uint32_t i = 0; i < rounds.count; i++)
        unconfirmed += compare_on_mutant(&tally, rounds.first_seed + i, with_calls);
    print_message("%u refutations are unconfirmed\n", unconfirmed);
    assert_tally_is_sound(&tally, rounds, PERCENT_UNDECIDED);
    assert_in_range(unconfirmed, 0, 1 + tally.refuted / 8);
}

static void mutants_with_memory(void **state) {
    (void)state;
    compare_on_mutants(false);
}

static void mutants_with_calls(void **state) {
    (void)state;
    compare_on_mutants(true);
}

static void check_batch(Tally *tally, const char *command, uint32_t first_seed, uint32_t count) {
    g_autoptr(GString) sources = g_string_new(NULL);
    g_autoptr(GString) targets = g_string_new(script_prelude());
    for (uint32_t seed = first_seed; seed < first_seed + count; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Script script;
        generate_source(&script, random, seed % 2);
        // memcpyopt drops a copy of undef, which is wrong where the old bytes are poison.
        if (strstr(command, "memcpyopt"))
            script_fill_locals(&script);
        g_autofree char *source_name = g_strdup_printf("src%u", seed);
        g_autofree char *target_name = g_strdup_printf("tgt%u", seed);
        script_print(&script, source_name, sources);
        script_print(&script, target_name, targets);
    }
    g_autofree char *optimised = run_tool(command, targets->str);
    Module *module = read_verified("random.ll", g_string_prepend(sources, optimised)->str);
    RefineOptions options = short_options();
    for (uint32_t seed = first_seed; seed < first_seed + count; seed++) {
        g_autofree char *source_name = g_strdup_printf("src%u", seed);
        g_autofree char *target_name = g_strdup_printf("tgt%u", seed);
        const Function *source = function_named(module, source_name);
        const Function *target = function_named(module, target_name);
        g_autoptr(GString) pair = g_string_new(script_prelude());
        llvm_print_function(pair, source);
        llvm_print_function(pair, target);
        Answer answer = ask_prover(source, target, &options);
        tally_add(tally, &(Trial){seed, pair->str, &options}, &answer,
                  answer.verdict == VERDICT_REFUTED ? "the work of a pass is refuted" : NULL);
    }
    module_free(module);
}

static void check_passes(const char *passes) {
    g_autofree char *command = g_strdup_printf("opt-22 -S -passes='%s'", passes);
    Rounds rounds = rounds_or(40);
    Tally tally = {0};
    for (uint32_t done = 0; done < rounds.count; done += FUNCTIONS_PER_BATCH)
        check_batch(&tally, command, rounds.first_seed + done,
                    MIN(rounds.count - done, FUNCTIONS_PER_BATCH));
    print_message("%u of %u pairs proved, %u faults\n", tally.proved, tally.pairs, tally.faults);
    assert_int_equal(tally.faults, 0);
    assert_in_range(tally.undecided, 0, 1 + tally.pairs * PERCENT_UNDECIDED / 100);
}

static void output_of_sroa(void **state) {
    (void)state;
    check_passes("sroa");
}

static void output_of_gvn_and_dse(void **state) {
    (void)state;
    check_passes("gvn,dse");
}

static void output_of_memcpyopt(void **state) {
    (void)state;
    check_passes("memcpyopt");
}

// An argument selects tests by name.
int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mutants_with_memory), cmocka_unit_test(mutants_with_calls),
        cmocka_unit_test(output_of_sroa), cmocka_unit_test(output_of_gvn_and_dse),
        cmocka_unit_test(output_of_memcpyopt)};
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
