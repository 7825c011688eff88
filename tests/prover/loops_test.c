// Verdicts on random loops over tiny integers, against running both sides for every trip count.
// Each round takes a function through a real pass, and then edits one side until it is wrong.
#include "tests/prover/laps/generate.h"
#include "tests/prover/laps/judge.h"
#include "tests/prover/laps/mutate.h"
#include "tests/prover/trial.h"

#include <string.h>

enum {
    FEW_SAMPLES = 4,
    MANY_SAMPLES = 60,
    MUTANTS_PER_PAIR = 5,
    EDITS_PER_MUTANT = 4,
    FEWEST_ROUNDS_FOR_STATISTICS = 15,
};

#define SIMPLE "mem2reg,simplifycfg,loop-simplify,lcssa"
#define ROTATED SIMPLE ",loop(loop-rotate),simplifycfg,early-cse,loop-simplify,lcssa"

static const struct {
    const char *before, *passes, *options;
} PIPELINES[] = {
    {SIMPLE, "verify", ""},
    {ROTATED, "verify", ""},
    {"simplifycfg", "verify", ""},
    {"simplifycfg", "mem2reg", ""},
    {SIMPLE, "gvn,dse", ""},
    {ROTATED, "instcombine<no-verify-fixpoint>,simplifycfg", ""},
    {SIMPLE, "loop(loop-rotate)", ""},
    {ROTATED, "loop-mssa(licm)", ""},
    {ROTATED, "loop-mssa(licm),gvn", ""},
    {ROTATED, "loop(indvars)", ""},
    {SIMPLE, "loop(indvars,loop-deletion)", "-replexitval=always"},
    {ROTATED, "adce,loop(loop-deletion)", ""},
    {ROTATED ",loop(indvars)", "loop(loop-reduce)", ""},
    {ROTATED ",loop(indvars)", "loop(loop-idiom)", ""},
    {ROTATED ",loop-mssa(licm)", "loop-mssa(simple-loop-unswitch<nontrivial>)", ""},
    {ROTATED, "loop-unroll", "-unroll-force-peel-count=1"},
    {ROTATED, "loop-unroll", "-unroll-count=2"},
    {ROTATED, "loop-unroll", "-unroll-count=2 -unroll-runtime"},
    {ROTATED, "loop-vectorize", "-force-vector-width=2 -force-vector-interleave=1 2>/dev/null"},
};

typedef struct {
    Tally of_passes, of_mutants;
    unsigned unconfirmed;
} Counts;

static const Function *function_of(const Module *module) {
    return function_named(module, "f");
}

static Module *optimised(const char *text, const char *passes, const char *options) {
    g_autofree char *command =
        g_strdup_printf("opt-22 -S -passes='function(%s,instnamer)' %s", passes, options);
    g_autofree char *output = run_tool(command, text);
    return read_verified("random.ll", output);
}

static Judgement judge_modules(const Module *source, const Module *target, unsigned samples) {
    return judge(function_of(source), function_of(target), samples);
}

static Answer check_pair(Prover *prover, Module *const sides[2], Judgement judgement, uint32_t seed,
                         Tally *tally) {
    RefineOptions options = default_options();
    options.timeout = prover == refine_check ? 1 : 0.5;
    Answer answer = ask(prover, function_of(sides[0]), function_of(sides[1]), &options);
    g_autofree char *fault = NULL;
    if (answer.verdict == VERDICT_PROVED && judgement.wrong)
        fault = g_strdup_printf("proved, but wrong on %s", judgement.example);
    else if (answer.vacuous && judgement.defined)
        fault = g_strdup("the source is defined on some input");
    g_autofree char *text =
        g_strdup_printf("; The source\n%s; The target\n%s", sides[0]->text, sides[1]->text);
    Trial trial = {seed, text, &options};
    tally_add(tally, &trial, &answer, fault);
    if (answer.verdict == VERDICT_REFUTED && !judgement.wrong && g_getenv("ASSAY_TEST_VERBOSE"))
        trial_print(&trial, &answer, "unconfirmed");
    return answer;
}

// Edits that seem harmless pile up in `sides`. Of the others, the one that is wrong on the fewest
// inputs goes to each proof alone, which no look at the first laps can then save.
static void check_mutant(Module *sides[2], GRand *random, uint32_t seed, Tally *tally) {
    Module *nearest[] = {NULL, NULL};
    unsigned edited = !one_in(random, 4);
    Judgement least = {.wrong = UINT_MAX};
    for (unsigned i = 0; i < EDITS_PER_MUTANT; i++) {
        Module *pair[] = {sides[0], sides[1]};
        Module *mutant = pair[edited] = mutate_loops(sides[edited], random), *dropped = mutant;
        Judgement judgement = judge_modules(pair[0], pair[1], FEW_SAMPLES);
        if (!judgement.wrong && judgement.defined >= FEW_SAMPLES * 4 && one_in(random, 3)) {
            dropped = sides[edited];
            sides[edited] = mutant;
        } else if (judgement.wrong && judgement.wrong < least.wrong) {
            dropped = nearest[edited];
            nearest[edited] = mutant;
            least = judgement;
        }
        g_clear_pointer(&dropped, module_free);
    }
    if (!nearest[edited])
        return;
    nearest[!edited] = sides[!edited];
    check_pair(induction_alone, nearest, least, seed, tally);
    check_pair(lockstep_alone, nearest, least, seed, tally);
    check_pair(all_paths_alone, nearest, least, seed, tally);
    module_free(nearest[edited]);
}

static void play_round(uint32_t seed, Counts *counts) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    unsigned pipeline = seed % G_N_ELEMENTS(PIPELINES);
    const char *passes = PIPELINES[pipeline].passes;
    Module *sides[] = {NULL, NULL};
    do {
        g_clear_pointer(&sides[0], module_free);
        g_autofree char *text =
            generate_loops(random, strstr(passes, "vectorize") || strstr(passes, "idiom"));
        sides[0] = optimised(text, PIPELINES[pipeline].before, "");
    } while (judge_modules(sides[0], sides[0], 1).defined < 3);
    sides[1] = optimised(sides[0]->text, passes, PIPELINES[pipeline].options);
    Judgement judgement = judge_modules(sides[0], sides[1], MANY_SAMPLES);
    Answer answer = check_pair(refine_check, sides, judgement, seed, &counts->of_passes);
    counts->unconfirmed += answer.verdict == VERDICT_REFUTED && !judgement.wrong;
    if (judgement.wrong && answer.verdict != VERDICT_PROVED)
        check_pair(induction_alone, sides, judgement, seed, &counts->of_mutants);
    for (unsigned i = 0; answer.verdict == VERDICT_PROVED && i < MUTANTS_PER_PAIR; i++)
        check_mutant(sides, random, seed, &counts->of_mutants);
    module_free(sides[0]);
    module_free(sides[1]);
}

static void no_wrong_loop_is_proved(void **state) {
    (void)state;
    Rounds rounds = rounds_or(G_N_ELEMENTS(PIPELINES));
    Counts counts = {0};
    for (uint32_t i = 0; i < rounds.count; i++)
        play_round(rounds.first_seed + i, &counts);
    const Tally *passes = &counts.of_passes, *mutants = &counts.of_mutants;
    print_message("%u pairs: %u from passes (%u proved, %u refuted, %u of those unconfirmed), "
                  "%u wrong ones, %u faults\n",
                  passes->pairs + mutants->pairs, passes->pairs, passes->proved, passes->refuted,
                  counts.unconfirmed, mutants->pairs, passes->faults + mutants->faults);
    assert_int_equal(passes->faults + mutants->faults, 0);
    if (rounds.count < FEWEST_ROUNDS_FOR_STATISTICS)
        return;
    assert_in_range(passes->proved, rounds.count / 2, rounds.count);
    assert_in_range(counts.unconfirmed, 0, 1 + rounds.count / 20);
    assert_true(mutants->pairs >= rounds.count);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_wrong_loop_is_proved)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
