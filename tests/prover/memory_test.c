// The prover's verdicts on random programs with memory and calls. There are too many inputs to
// enumerate, so each verdict has a judge of its own: no pair with a counterexample in a sample may
// be proved, and nothing that LLVM's passes make of a program may be refuted.
#include "ir/llvm/printer.h"
#include "tests/prover/bytes/search.h"

#include <string.h>

enum {
    FEW_INPUTS = 100,
    MANY_INPUTS = 3000,
    PERCENT_UNDECIDED = 20,
    MOST_MUTATIONS = 16,
    FUNCTIONS_PER_BATCH = 200,
};

static RefineOptions short_options(void) {
    RefineOptions options = default_options();
    options.timeout = 0.2;
    return options;
}

static void generate_source(Script *source, GRand *random, Style style) {
    do
        script_generate(source, random, style);
    while (count_defined_inputs(source, FEW_INPUTS) < FEW_INPUTS / 10);
}

typedef struct {
    Candidate candidate;
    const char *text;
    Answer answer;
} Mutant;

typedef struct {
    Script source;
    const char *text;
    Mutant mutants[MOST_MUTATIONS];
    unsigned count;
} Family;

// Null if it is among those seen, which then own it.
static const char *new_text(const Script *script, GHashTable *seen) {
    GString *printed = g_string_new(NULL);
    script_print(script, "f", printed);
    if (g_hash_table_contains(seen, printed->str))
        return g_string_free(printed, TRUE);
    char *text = g_string_free(printed, FALSE);
    g_hash_table_add(seen, text);
    return text;
}

// Mutations that seem harmless pile up.
static void generate_family(Family *family, GHashTable *seen, GRand *random, Style style) {
    generate_source(&family->source, random, style);
    family->text = new_text(&family->source, seen);
    family->count = 0;
    const Script *latest = &family->source;
    for (unsigned left = 2 + below(random, MOST_MUTATIONS - 1); left; left--) {
        Mutant *mutant = &family->mutants[family->count];
        Candidate *candidate = &mutant->candidate;
        *candidate = (Candidate){.script = *latest};
        script_mutate(&candidate->script, random);
        mutant->text = new_text(&candidate->script, seen);
        if (!mutant->text)
            continue;
        family->count++;
        search_targets(&family->source, &candidate, 1, 0, FEW_INPUTS);
        if (!candidate->findings.wrong_inputs && !one_in(random, 3))
            latest = &candidate->script;
    }
}

static Module *read_script(Style style, const char *text) {
    g_autofree char *whole = g_strconcat(script_prelude(style), text, NULL);
    return read_verified("random.ll", whole);
}

// No look at the first laps can then hide a fault in one of them.
static Outcome either_proof(Arena *arena, const Function *source, const Function *target,
                            const RefineOptions *options) {
    Outcome outcome = lockstep_alone(arena, source, target, options);
    return outcome.verdict == VERDICT_PROVED ? outcome
                                             : induction_alone(arena, source, target, options);
}

static void ask_about_family(Family *family, const RefineOptions *options) {
    Style style = family->source.style;
    Module *source = read_script(style, family->text);
    for (Mutant *mutant = family->mutants; mutant < family->mutants + family->count; mutant++) {
        Module *target = read_script(style, mutant->text);
        mutant->answer = ask(style.repeats ? either_proof : refine_check,
                             function_named(source, "f"), function_named(target, "f"), options);
        module_free(target);
    }
    module_free(source);
}

// Gives how many pairs are refuted though the sample holds no counterexample.
static unsigned compare_on_family(Tally *tally, uint32_t seed, Style style) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GHashTable) seen = no_texts();
    g_autofree Family *family = g_new(Family, 1);
    RefineOptions options = short_options();
    generate_family(family, seen, random, style);
    ask_about_family(family, &options);

    Candidate *open[MOST_MUTATIONS];
    unsigned count = 0, unconfirmed = 0;
    for (Mutant *mutant = family->mutants; mutant < family->mutants + family->count; mutant++)
        if (!mutant->candidate.findings.wrong_inputs &&
            (mutant->answer.verdict == VERDICT_PROVED || mutant->answer.verdict == VERDICT_REFUTED))
            open[count++] = &mutant->candidate;
    search_targets(&family->source, open, count, FEW_INPUTS, MANY_INPUTS);

    for (Mutant *mutant = family->mutants; mutant < family->mutants + family->count; mutant++) {
        Findings findings = mutant->candidate.findings;
        Answer *answer = &mutant->answer;
        g_autofree char *fault = NULL;
        if (answer->verdict == VERDICT_PROVED && findings.wrong_inputs)
            fault = g_strdup_printf("proved, but wrong on input %u", findings.wrong_input);
        else if (answer->vacuous)
            fault = g_strdup("the source is defined on some input");
        // For a proof alone, that is the right answer.
        if (style.repeats && answer->verdict == VERDICT_UNKNOWN && findings.wrong_inputs)
            answer->verdict = VERDICT_REFUTED;
        g_autofree char *text = pair_text(script_prelude(style), family->text, mutant->text);
        Trial trial = {seed, text, &options};
        tally_add(tally, &trial, answer, fault);
        bool is_unconfirmed = answer->verdict == VERDICT_REFUTED && !findings.wrong_inputs;
        if (is_unconfirmed && g_getenv("ASSAY_TEST_VERBOSE"))
            trial_print(&trial, answer, "unconfirmed");
        unconfirmed += is_unconfirmed;
    }
    return unconfirmed;
}

// With promises, every other family has calls.
static void compare_on_mutants(Style style, uint32_t default_rounds) {
    Rounds rounds = rounds_or(default_rounds);
    Tally tally = {0};
    unsigned unconfirmed = 0;
    for (uint32_t seed = rounds.first_seed; tally.pairs < rounds.count; seed++) {
        style.has_calls = style.has_promises ? seed % 2 : style.has_calls;
        unconfirmed += compare_on_family(&tally, seed, style);
    }
    print_message("%u refutations are unconfirmed\n", unconfirmed);
    assert_tally_is_sound(&tally, rounds, PERCENT_UNDECIDED * (style.repeats ? 2 : 1));
    // The sample has no pointer before its object or into @slot.
    assert_in_range(unconfirmed, 0, MOST_MUTATIONS + tally.refuted / 4);
}

static void mutants_with_memory(void **state) {
    (void)state;
    compare_on_mutants((Style){0}, 300);
}

static void mutants_with_calls(void **state) {
    (void)state;
    compare_on_mutants((Style){.has_calls = true}, 300);
}

static void mutants_with_promises(void **state) {
    (void)state;
    compare_on_mutants((Style){.has_promises = true}, 300);
}

static void mutants_in_a_loop(void **state) {
    (void)state;
    compare_on_mutants((Style){.has_promises = true, .repeats = true}, 100);
}

static void check_batch(Tally *tally, const char *command, uint32_t first_seed, uint32_t count) {
    g_autoptr(GString) sources = g_string_new(NULL);
    g_autoptr(GString) targets = g_string_new(script_prelude((Style){0}));
    for (uint32_t seed = first_seed; seed < first_seed + count; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Script script;
        generate_source(&script, random, (Style){.has_calls = seed % 2});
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
        g_autoptr(GString) pair = g_string_new(script_prelude((Style){0}));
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
        cmocka_unit_test(mutants_with_memory),   cmocka_unit_test(mutants_with_calls),
        cmocka_unit_test(mutants_with_promises), cmocka_unit_test(mutants_in_a_loop),
        cmocka_unit_test(output_of_sroa),        cmocka_unit_test(output_of_gvn_and_dse),
        cmocka_unit_test(output_of_memcpyopt)};
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
