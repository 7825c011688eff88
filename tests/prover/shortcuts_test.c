// Proofs with every shortcut against Z3 with none: no following of choices, no samples, no cuts,
// and none of assay's own solving. The pairs are a sample of those in cases/, or of those in the
// files named on the command line.
#include "checker/refine/attempt.h"
#include "checker/solver/smt.h"
#include "semantics/control/schedule.h"
#include "semantics/term/evaluator.h"
#include "tests/prover/trial.h"

#include <glob.h>
#include <string.h>

#define FOLDER ASSAY_SOURCE_DIR "/tests/prover/cases"

enum {
    MOST_TERMS = 200000,
};

// Z3 may keep the source's variables universal only if nothing is picked after them.
static Term breach_of(const Attempt *attempt) {
    Terms *terms = attempt->world->terms;
    Term fails = TERM_FALSE;
    for (uint32_t i = 0; i < attempt->problem->obligations.count; i++)
        fails = term_or(terms, fails, attempt->problem->obligations.items[i].fails);
    fails = term_and_not(terms, fails, attempt->problem->excuse);
    bool alternates = term_has_marks(terms, fails, MARK_SOURCE_CHOICE) &&
                      term_has_marks(terms, fails, MARK_TARGET_READING);
    return alternates || undef_approximations(attempt->world->undef) ? NO_TERM : fails;
}

// `refuted` stands for any model, which need not be a real counterexample.
static Outcome z3_alone(Arena *arena, const Function *source, const Function *target,
                        const RefineOptions *options) {
    Check check = {source, target, options, terms_new(arena), .work = WORK_PER_SECOND / 5};
    Precision precision = {false, MANY_READINGS, .most_terms = MOST_TERMS};
    Attempt attempt = attempt_begin(&check, precision, &check.work);
    Term breach = attempt.problem ? breach_of(&attempt) : NO_TERM;
    Smt *smt = smt_new(check.terms);
    Model model = {.terms = check.terms};
    Solved solved =
        breach ? smt_check(smt, breach, MARKS_OF_SOURCE, &check.work, &model) : SOLVED_UNKNOWN;
    if (solved == SOLVED_SAT && !term_has_marks(check.terms, breach, MARKS_OF_SOURCE) &&
        term_evaluate(&model, breach) != TERM_TRUE)
        solved = SOLVED_UNKNOWN;
    model_clear(&model);
    smt_free(smt);
    attempt_end(&attempt);
    terms_free(check.terms);
    return (Outcome){.verdict = solved == SOLVED_UNSAT ? VERDICT_PROVED
                                : solved == SOLVED_SAT ? VERDICT_REFUTED
                                                       : VERDICT_UNKNOWN};
}

// `ask` would try other proofs on what refine_check leaves unknown, where Z3 may have a false
// model.
static Outcome as_users_check(Arena *arena, const Function *source, const Function *target,
                              const RefineOptions *options) {
    return refine_check(arena, source, target, options);
}

static void compare_pair(Tally *tally, uint32_t seed, const Function *source) {
    const char *name = source->global.address.name;
    g_autofree char *target_name = g_strconcat("tgt", name + strlen("src"), NULL);
    const Function *target = function_named(source->module, target_name);
    Arena *arena = arena_new();
    bool loops =
        schedule_build(arena, source)->has_loops || schedule_build(arena, target)->has_loops;
    arena_free(arena);
    if (loops)
        return;
    RefineOptions options = default_options();
    options.timeout = 2;
    Answer usual = ask(as_users_check, source, target, &options);
    if (usual.verdict != VERDICT_PROVED &&
        (usual.verdict != VERDICT_REFUTED || usual.reason == REASON_SIGNATURE))
        return;
    Answer plain = ask(z3_alone, source, target, &options);
    bool differs = plain.verdict != VERDICT_UNKNOWN && plain.verdict != usual.verdict;
    g_autofree char *text = g_strdup_printf("; %s: @%s", source->module->path, name);
    tally_add(tally, &(Trial){seed, text, &options}, &plain,
              differs ? "the shortcuts give another verdict" : NULL);
}

static void add_sources(GPtrArray *modules, GPtrArray *sources, const char *path) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    Module *module = read_verified(path, text);
    g_ptr_array_add(modules, module);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (global->kind == GLOBAL_FUNCTION && g_str_has_prefix(global->address.name, "src"))
            g_ptr_array_add(sources, (void *)global->function);
    }
}

// A step that is a large prime visits every pair once before any again.
static void shortcuts_change_no_verdict(void **state) {
    g_autoptr(GPtrArray) modules = g_ptr_array_new_with_free_func((GDestroyNotify)module_free);
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (char **path = *state; *path; path++)
        add_sources(modules, sources, *path);
    Rounds rounds = rounds_or(40);
    rounds.count = MIN(rounds.count, sources->len);
    Tally tally = {0};
    for (uint32_t seed = rounds.first_seed; seed < rounds.first_seed + rounds.count; seed++)
        compare_pair(&tally, seed, sources->pdata[seed * (uint64_t)1000003 % sources->len]);
    print_message("%u pairs: Z3 agrees on %u, and leaves %u undecided; %u faults\n", tally.pairs,
                  tally.pairs - tally.undecided - tally.faults, tally.undecided, tally.faults);
    assert_int_equal(tally.faults, 0);
    assert_in_range(tally.undecided, 0, tally.pairs / 2);
}

int main(int argc, char **argv) {
    glob_t found;
    if (glob(FOLDER "/*.ll", 0, NULL, &found))
        return 1;
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(
        shortcuts_change_no_verdict, argc > 1 ? argv + 1 : found.gl_pathv)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    globfree(&found);
    return failures;
}
