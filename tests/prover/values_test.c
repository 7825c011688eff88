// The prover's verdicts on random pairs over i1 to i4, against enumeration.
#include "ir/llvm/printer.h"
#include "tests/prover/programs/program.h"
#include "tests/prover/sets/oracle.h"

#include <string.h>

enum {
    UNROLL_PAST_ALL_RUNS = 6,
    PERCENT_UNDECIDED = 4,
    MOST_MUTATIONS = 12,
    FUNCTIONS_PER_BATCH = 200,
};

static RefineOptions random_options(GRand *random) {
    RefineOptions options = default_options();
    options.timeout = 2;
    options.unroll = one_in(random, 4) ? 0 : UNROLL_PAST_ALL_RUNS;
    if (one_in(random, 6))
        options.semantics.undef = UNDEF_NONE;
    return options;
}

static const char *fault_in(const Answer *answer, Truth truth, const RefineOptions *options) {
    if (answer->verdict == VERDICT_PROVED && truth.wrong_inputs)
        return "a wrong pair is proved";
    if (answer->verdict == VERDICT_BOUNDED && truth.wrong_inputs && options->unroll)
        return "a wrong run within the bound is missed";
    if (answer->verdict == VERDICT_UNSUPPORTED)
        return "all of it has semantics";
    if (answer->vacuous && truth.defined_inputs)
        return "the source is defined on some input";
    if (answer->verdict != VERDICT_REFUTED)
        return NULL;
    if (!truth.wrong_inputs)
        return "a right pair is refuted";
    if ((answer->reason == REASON_UB && !truth.adds_undefined_behaviour) ||
        (answer->reason == REASON_POISON && !truth.adds_poison))
        return "the reason is false";
    return NULL;
}

static Truth truth_of(const Function *source, const Function *target,
                      const RefineOptions *options) {
    return enumerate_pair(source, target, options->semantics.undef != UNDEF_NONE);
}

static void compare_verdicts(Tally *tally, const Trial *trial, const Function *source,
                             const Function *target) {
    Truth truth = truth_of(source, target, trial->options);
    if (!truth.is_known)
        return;
    Answer answer = ask_prover(source, target, trial->options);
    tally_add(tally, trial, &answer, fault_in(&answer, truth, trial->options));
}

static char *pair_text(const Program *source, const Program *target) {
    GString *text = g_string_new(NULL);
    program_print(source, "src", text);
    program_print(target, "tgt", text);
    return g_string_free(text, FALSE);
}

static Truth truth_of_programs(const Program *source, const Program *target,
                               const RefineOptions *options) {
    g_autofree char *text = pair_text(source, target);
    Module *module = read_verified("random.ll", text);
    Truth truth = truth_of(function_named(module, "src"), function_named(module, "tgt"), options);
    module_free(module);
    return truth;
}

// Few are kept that are always undefined.
static void generate_source(Program *source, GRand *random, Style style,
                            const RefineOptions *options) {
    Truth truth;
    do {
        program_generate(source, random, style);
        truth = truth_of_programs(source, source, options);
    } while (!truth.is_known || (!truth.defined_inputs && !one_in(random, 8)));
}

// Mutations that keep it a refinement pile up. Of the others, the one that is wrong on the fewest
// inputs is the hardest to refute.
static void derive_target(const Program *source, Program *target, GRand *random,
                          const RefineOptions *options) {
    Program nearest_miss = *target = *source;
    unsigned fewest_wrong = UINT_MAX;
    for (unsigned left = 2 + below(random, MOST_MUTATIONS - 1); left; left--) {
        Program mutant = *target;
        program_mutate(&mutant, random);
        Truth truth = truth_of_programs(source, &mutant, options);
        if (truth.is_known && !truth.wrong_inputs) {
            *target = mutant;
        } else if (truth.is_known && truth.wrong_inputs <= fewest_wrong) {
            nearest_miss = mutant;
            fewest_wrong = truth.wrong_inputs;
        }
    }
    if (fewest_wrong != UINT_MAX && !one_in(random, 3))
        *target = nearest_miss;
}

static void compare_on_mutants(Style style, uint32_t default_rounds) {
    Rounds rounds = rounds_or(default_rounds);
    Tally tally = {0};
    for (uint32_t seed = rounds.first_seed; seed < rounds.first_seed + rounds.count; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        RefineOptions options = random_options(random);
        Program original, derived;
        generate_source(&original, random, style, &options);
        derive_target(&original, &derived, random, &options);
        // Mutations mostly add code, and passes mostly remove it.
        g_autofree char *text =
            one_in(random, 3) ? pair_text(&derived, &original) : pair_text(&original, &derived);
        Module *module = read_verified("random.ll", text);
        compare_verdicts(&tally, &(Trial){seed, text, &options}, function_named(module, "src"),
                         function_named(module, "tgt"));
        module_free(module);
    }
    assert_tally_is_sound(&tally, rounds, PERCENT_UNDECIDED);
}

static void scalars(void **state) {
    (void)state;
    compare_on_mutants(STYLE_SCALARS, 150);
}

static void vectors_and_structs(void **state) {
    (void)state;
    compare_on_mutants(STYLE_VECTORS, 60);
}

static void branches(void **state) {
    (void)state;
    compare_on_mutants(STYLE_BRANCHES, 60);
}

static void loops(void **state) {
    (void)state;
    compare_on_mutants(STYLE_LOOPS, 50);
}

// One function of the batch, as the source and as what the optimiser is to start from.
static void add_to_batch(uint32_t seed, GString *sources, GString *targets,
                         RefineOptions *options) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    *options = random_options(random);
    Program source, target;
    generate_source(&source, random, (Style)below(random, STYLE_LOOPS + 1), options);
    derive_target(&source, &target, random, options);
    g_autofree char *source_name = g_strdup_printf("src%u", seed);
    g_autofree char *target_name = g_strdup_printf("tgt%u", seed);
    program_print(&source, source_name, sources);
    program_print(&target, target_name, targets);
}

static void compare_on_batch(Tally *tally, uint32_t first_seed, uint32_t count) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) targets = g_string_new(NULL);
    RefineOptions options[FUNCTIONS_PER_BATCH];
    for (uint32_t i = 0; i < count; i++)
        add_to_batch(first_seed + i, text, targets, &options[i]);
    g_autofree char *optimised =
        run_tool("opt-22 -S -passes='sccp,reassociate,instcombine<no-verify-fixpoint>,gvn,"
                 "correlated-propagation,simplifycfg,instcombine<no-verify-fixpoint>'",
                 targets->str);
    Module *module = read_verified("random.ll", g_string_prepend(text, optimised)->str);
    for (uint32_t i = 0; i < count; i++) {
        g_autofree char *source_name = g_strdup_printf("src%u", first_seed + i);
        g_autofree char *target_name = g_strdup_printf("tgt%u", first_seed + i);
        const Function *source = function_named(module, source_name);
        const Function *target = function_named(module, target_name);
        g_autoptr(GString) pair = g_string_new(NULL);
        llvm_print_function(pair, source);
        llvm_print_function(pair, target);
        // instcombine marks unreachable code with a store, which the oracle does not model.
        if (!strstr(pair->str, "store"))
            compare_verdicts(tally, &(Trial){first_seed + i, pair->str, &options[i]}, source,
                             target);
    }
    module_free(module);
}

// The optimiser only supplies targets of another shape; enumeration says whether they are right.
static void optimised_mutants(void **state) {
    (void)state;
    Rounds rounds = rounds_or(80);
    Tally tally = {0};
    for (uint32_t done = 0; done < rounds.count; done += FUNCTIONS_PER_BATCH)
        compare_on_batch(&tally, rounds.first_seed + done,
                         MIN(rounds.count - done, FUNCTIONS_PER_BATCH));
    assert_tally_is_sound(&tally, rounds, PERCENT_UNDECIDED);
}

// An argument selects tests by name.
int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scalars), cmocka_unit_test(vectors_and_structs),
        cmocka_unit_test(branches), cmocka_unit_test(loops), cmocka_unit_test(optimised_mutants)};
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
