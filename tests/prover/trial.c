#include "tests/prover/trial.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    FEWEST_ROUNDS_FOR_STATISTICS = 50
};

static uint32_t setting(const char *name, uint32_t fallback) {
    const char *text = g_getenv(name);
    guint64 value = fallback;
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, INT32_MAX, &value, NULL))
        fail_msg("%s is no number", name);
    return (uint32_t)value;
}

Rounds rounds_or(uint32_t default_count) {
    return (Rounds){setting("ASSAY_TEST_SEED", 1), setting("ASSAY_TEST_ROUNDS", default_count)};
}

// Small pairs seldom come to these proofs, so they are put to the test here.
static const char *other_proof(Arena *arena, const Function *source, const Function *target,
                               const RefineOptions *options) {
    if (lockstep_alone(arena, source, target, options).verdict == VERDICT_PROVED)
        return "proved in lockstep; otherwise ";
    if (target->blocks.count > 1 &&
        all_paths_alone(arena, source, target, options).verdict == VERDICT_PROVED)
        return "proved path by path; otherwise ";
    return NULL;
}

static Answer ask_here(Prover *prover, const Function *source, const Function *target,
                       const RefineOptions *options) {
    Arena *arena = arena_new();
    Outcome outcome = prover(arena, source, target, options);
    Answer answer = {outcome.verdict, outcome.reason, outcome.vacuous, false, ""};
    bool is_open = outcome.verdict == VERDICT_REFUTED || outcome.verdict == VERDICT_UNKNOWN;
    const char *proof =
        prover == refine_check && is_open ? other_proof(arena, source, target, options) : NULL;
    if (proof) {
        answer.is_contradicted = outcome.verdict == VERDICT_REFUTED;
        answer.verdict = VERDICT_PROVED;
        g_strlcpy(answer.text, proof, sizeof answer.text);
    }
    g_autofree char *text = outcome_text(&outcome);
    g_strlcat(answer.text, text, sizeof answer.text);
    arena_free(arena);
    return answer;
}

Answer ask(Prover *prover, const Function *source, const Function *target,
           const RefineOptions *options) {
    if (!g_getenv("ASSAY_TEST_ISOLATE"))
        return ask_here(prover, source, target, options);
    Answer *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(shared != MAP_FAILED);
    *shared = (Answer){.verdict = VERDICT_CRASHED, .text = "crashed"};
    pid_t child = fork();
    if (child == 0) {
        // cmocka's handlers would go on with the remaining tests in this process.
        static const int FATAL[] = {SIGSEGV, SIGFPE, SIGILL, SIGBUS, SIGSYS};
        for (size_t i = 0; i < G_N_ELEMENTS(FATAL); i++)
            signal(FATAL[i], SIG_DFL);
        *shared = ask_here(prover, source, target, options);
        _exit(0);
    }
    assert_true(child > 0 && waitpid(child, NULL, 0) == child);
    Answer answer = *shared;
    munmap(shared, sizeof *shared);
    return answer;
}

void trial_print(const Trial *trial, const Answer *answer, const char *remark) {
    static const char *const UNDEF_WORDS[] = {"none", "arguments", "all"};
    fprintf(stderr, "\n; ASSAY_TEST_SEED=%u: %s\n; options: --undef %s", trial->seed, remark,
            UNDEF_WORDS[trial->options->semantics.undef]);
    if (trial->options->unroll)
        fprintf(stderr, " --unroll %u", trial->options->unroll);
    fprintf(stderr, "\n; %s\n%s\n", answer->text, trial->text);
}

char *pair_text(const char *prelude, const char *source, const char *target) {
    GString *text = g_string_new(prelude);
    g_string_replace(g_string_append(text, source), "@f(", "@src(", 1);
    g_string_replace(g_string_append(text, target), "@f(", "@tgt(", 1);
    return g_string_free(text, FALSE);
}

void tally_add(Tally *tally, const Trial *trial, const Answer *answer, const char *fault) {
    bool is_decided = answer->verdict == VERDICT_PROVED || answer->verdict == VERDICT_REFUTED ||
                      answer->verdict == VERDICT_BOUNDED;
    if (answer->verdict == VERDICT_CRASHED)
        fault = "the prover died";
    if (answer->is_contradicted)
        fault = "it is both proved and refuted";
    tally->pairs++;
    tally->proved += answer->verdict == VERDICT_PROVED;
    tally->refuted += answer->verdict == VERDICT_REFUTED;
    tally->undecided += !is_decided;
    tally->faults += fault != NULL;
    if (fault || (!is_decided && g_getenv("ASSAY_TEST_VERBOSE")))
        trial_print(trial, answer, fault ? fault : "undecided");
}

void assert_tally_is_sound(const Tally *tally, Rounds rounds, unsigned percent_undecided) {
    print_message("%u pairs: %u proved, %u refuted, %u undecided, %u faults\n", tally->pairs,
                  tally->proved, tally->refuted, tally->undecided, tally->faults);
    assert_int_equal(tally->faults, 0);
    if (rounds.count < FEWEST_ROUNDS_FOR_STATISTICS)
        return;
    assert_true(tally->pairs >= rounds.count * 3 / 4);
    assert_in_range(tally->proved, tally->pairs / 6, tally->pairs);
    assert_in_range(tally->refuted, tally->pairs / 8, tally->pairs);
    assert_in_range(tally->undecided, 0, tally->pairs * percent_undecided / 100);
}

char *run_tool(const char *command, const char *input) {
    g_autofree char *path = NULL;
    int file = g_file_open_tmp("assay-prover-XXXXXX.ll", &path, NULL);
    assert_true(file >= 0 && g_close(file, NULL) && g_file_set_contents(path, input, -1, NULL));
    // `ulimit` fails only where the limit is lower already.
    g_autofree char *line =
        g_strdup_printf("ulimit -v 4194304 2>/dev/null; timeout 120 %s \"$0\"", command);
    char *arguments[] = {"/bin/sh", "-c", line, path, NULL};
    char *output = NULL;
    int status = 0;
    assert_true(g_spawn_sync(NULL, arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL,
                             &status, NULL));
    if (status)
        fail_msg("`%s %s` failed", command, path);
    g_unlink(path);
    return output;
}
