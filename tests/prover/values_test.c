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
    options.timeout = one_in(random, 16) ? 1 : 0.05;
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

// A program as the prover and the oracle see it.
typedef struct {
    Program program;
    Module *module;
    const Function *function;
    const Repertoire *repertoire;
} Version;

static const Repertoire *repertoire_under(const RefineOptions *options, const Function *function) {
    return repertoire_of(function, options->semantics.undef != UNDEF_NONE);
}

// False if its text is among those seen, which it joins.
static bool reads_anew(Version *version, GHashTable *seen, const RefineOptions *options) {
    GString *printed = g_string_new(NULL);
    program_print(&version->program, "f", printed);
    char *text = g_string_free(printed, FALSE);
    if (!g_hash_table_add(seen, text))
        return false;
    version->module = read_verified("random.ll", text);
    version->function = function_named(version->module, "f");
    version->repertoire = repertoire_under(options, version->function);
    return true;
}

static void compare_verdicts(Tally *tally, const Trial *trial, const Function *source,
                             const Function *target, Truth truth) {
    if (!truth.is_known)
        return;
    Answer answer = ask_prover(source, target, trial->options);
    tally_add(tally, trial, &answer, fault_in(&answer, truth, trial->options));
}

static Truth compare_versions(Tally *tally, Trial trial, const Version *source,
                              const Version *target) {
    g_autofree char *text = pair_text("", source->module->text, target->module->text);
    trial.text = text;
    Truth truth = repertoires_compare(source->repertoire, target->repertoire);
    compare_verdicts(tally, &trial, source->function, target->function, truth);
    return truth;
}

// Few are kept that are always undefined.
static void generate_source(Version *source, GHashTable *seen, GRand *random, Style style,
                            const RefineOptions *options) {
    for (;;) {
        program_generate(&source->program, random, style);
        if (!reads_anew(source, seen, options))
            continue;
        Truth truth = repertoires_compare(source->repertoire, source->repertoire);
        if (truth.is_known && (truth.defined_inputs || one_in(random, 8)))
            return;
        module_free(source->module);
    }
}

// Mutations that keep it a refinement pile up. They mostly add code, and passes mostly remove it,
// so each mutant is the source too.
static void compare_on_family(Tally *tally, uint32_t seed, Style style) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GHashTable) seen = no_texts();
    RefineOptions options = random_options(random);
    Trial trial = {seed, NULL, &options};
    Version original, mutant;
    generate_source(&original, seen, random, style, &options);
    Program latest = original.program;
    for (unsigned left = 2 + below(random, MOST_MUTATIONS - 1); left; left--) {
        mutant.program = latest;
        program_mutate(&mutant.program, random);
        if (!reads_anew(&mutant, seen, &options))
            continue;
        Truth truth = compare_versions(tally, trial, &original, &mutant);
        compare_versions(tally, trial, &mutant, &original);
        if (truth.is_known && !truth.wrong_inputs)
            latest = mutant.program;
        module_free(mutant.module);
    }
    module_free(original.module);
}

static void compare_on_mutants(Style style, uint32_t default_rounds) {
    Rounds rounds = rounds_or(default_rounds);
    Tally tally = {0};
    for (uint32_t seed = rounds.first_seed; tally.pairs < rounds.count; seed++)
        compare_on_family(&tally, seed, style);
    assert_tally_is_sound(&tally, rounds, PERCENT_UNDECIDED);
}

static void scalars(void **state) {
    (void)state;
    compare_on_mutants(STYLE_SCALARS, 900);
}

static void vectors_and_structs(void **state) {
    (void)state;
    compare_on_mutants(STYLE_VECTORS, 400);
}

static void branches(void **state) {
    (void)state;
    compare_on_mutants(STYLE_BRANCHES, 400);
}

static void loops(void **state) {
    (void)state;
    compare_on_mutants(STYLE_LOOPS, 200);
}

// One function of the batch, as the source and as what the optimiser is to start from.
static void add_to_batch(uint32_t seed, GString *sources, GString *targets,
                         RefineOptions *options) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    *options = random_options(random);
    g_autoptr(GHashTable) seen = no_texts();
    Version version;
    generate_source(&version, seen, random, (Style)below(random, STYLE_LOOPS + 1), options);
    module_free(version.module);
    g_autofree char *source_name = g_strdup_printf("src%u", seed);
    g_autofree char *target_name = g_strdup_printf("tgt%u", seed);
    program_print(&version.program, source_name, sources);
    for (unsigned left = below(random, MOST_MUTATIONS / 2); left; left--)
        program_mutate(&version.program, random);
    program_print(&version.program, target_name, targets);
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
                             target,
                             repertoires_compare(repertoire_under(&options[i], source),
                                                 repertoire_under(&options[i], target)));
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
