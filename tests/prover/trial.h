// What the tests on random pairs have in common.
#ifndef ASSAY_TESTS_PROVER_TRIAL_H
#define ASSAY_TESTS_PROVER_TRIAL_H

#include "tests/prover/pairs.h"

// The rounds use `first_seed` and those that follow it. A seed may give several rounds.
typedef struct {
    uint32_t first_seed, count;
} Rounds;

// ASSAY_TEST_SEED and ASSAY_TEST_ROUNDS override the defaults. With ASSAY_TEST_VERBOSE set, pairs
// that stay undecided are printed too.
Rounds rounds_or(uint32_t default_count);

static inline unsigned below(GRand *random, unsigned limit) {
    return (unsigned)g_rand_int_range(random, 0, (int)limit);
}

static inline bool one_in(GRand *random, unsigned odds) {
    return below(random, odds) == 0;
}

#define PICK(random, array) ((array)[below(random, G_N_ELEMENTS(array))])

typedef struct {
    Verdict verdict; // `crashed` if the prover died
    Reason reason;
    bool vacuous;
    bool is_contradicted; // a pair that is refuted is also proved, by another method
    char text[4096];
} Answer;

typedef Outcome Prover(Arena *, const Function *, const Function *, const RefineOptions *);

// With ASSAY_TEST_ISOLATE set it checks in a process of its own. That is slower, but the pair can
// be printed even if the prover dies.
Answer ask(Prover *prover, const Function *source, const Function *target,
           const RefineOptions *options);

static inline Answer ask_prover(const Function *source, const Function *target,
                                const RefineOptions *options) {
    return ask(refine_check, source, target, options);
}

typedef struct {
    unsigned pairs, proved, refuted, undecided, faults;
} Tally;

typedef struct {
    uint32_t seed;
    const char *text;
    const RefineOptions *options;
} Trial;

// Prints the pair in a form that `assay check` reads.
void trial_print(const Trial *trial, const Answer *answer, const char *remark);

// A set of strings that it owns.
static inline GHashTable *no_texts(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

// One text for `assay check`, from two functions that are each called @f.
char *pair_text(const char *prelude, const char *source, const char *target);

// `fault` says what is wrong with the answer, or is null.
void tally_add(Tally *tally, const Trial *trial, const Answer *answer, const char *fault);

// No faults; and in all but the shortest runs, both verdicts are common and few pairs undecided.
void assert_tally_is_sound(const Tally *tally, Rounds rounds, unsigned percent_undecided);

// The standard output of an LLVM tool, run on `input` under limits. Fails the test if it fails.
char *run_tool(const char *command, const char *input);

#endif
