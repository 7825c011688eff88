#include "tests/prover/pairs.h"

#include "checker/induction/induction.h"
#include "checker/lockstep/lockstep.h"
#include "checker/refine/all_paths.h"
#include "checker/refine/scouting.h"
#include "checker/refine/signature.h"
#include "ir/llvm/reader.h"
#include "ir/verify.h"

#include <stdio.h>
#include <string.h>

Module *read_verified(const char *path, const char *text) {
    Diagnostic fault = {0};
    Module *module = llvm_read(path, text, strlen(text), &fault);
    bool is_valid = module && verify_globals(module, &fault);
    for (uint32_t i = 0; is_valid && i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (global->kind == GLOBAL_FUNCTION && global->function->blocks.count)
            is_valid = verify_function(global->function, &fault);
    }
    if (!is_valid) {
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            fputs(text, stderr);
        fail_msg("%s", fault.rendered);
    }
    return module;
}

const Function *function_named(const Module *module, const char *name) {
    const Global *global = module_find_global(module, name);
    if (global && global->kind == GLOBAL_FUNCTION)
        return global->function;
    fail_msg("%s has no function @%s", module->path, name);
    return NULL;
}

RefineOptions default_options(void) {
    return (RefineOptions){.semantics = {LLVM_NEWEST_RELEASE, .undef = UNDEF_ARGUMENTS},
                           .timeout = 10};
}

Outcome induction_alone(Arena *arena, const Function *source, const Function *target,
                        const RefineOptions *options) {
    Check check = {source, target, options, terms_new(arena),
                   .work = (int64_t)(options->timeout * WORK_PER_SECOND / 2)};
    Outcome outcome;
    Suspects suspects = {0};
    if (!signatures_are_compatible(arena, source, target, &outcome) ||
        !induction_prove(&check, check.work, &outcome, &suspects))
        outcome = (Outcome){.verdict = VERDICT_UNKNOWN};
    terms_free(check.terms);
    return outcome;
}

Outcome lockstep_alone(Arena *arena, const Function *source, const Function *target,
                       const RefineOptions *options) {
    Check check = {source, target, options, terms_new(arena),
                   .work = (int64_t)(options->timeout * WORK_PER_SECOND / 2)};
    Outcome outcome;
    if (!signatures_are_compatible(arena, source, target, &outcome) ||
        !lockstep_prove(&check, check.work, &outcome))
        outcome = outcome_unknown("not in lockstep");
    terms_free(check.terms);
    return outcome;
}

static Outcome on_paths(Check check, bool takes_all) {
    Outcome outcome;
    check.solver = solver_new(check.terms);
    check.work = (int64_t)(check.options->timeout * WORK_PER_SECOND / 10);
    Precision precision = {true, FEW_READINGS, 2, 8, .most_terms = (uint32_t)check.work};
    if (!signatures_are_compatible(check.terms->arena, check.source, check.target, &outcome) ||
        !(takes_all ? all_paths_decide(&check, precision, check.work, &outcome)
                    : scouting_refutes(&check, check.work, &outcome)))
        outcome = outcome_unknown("not on single paths");
    solver_free(check.solver);
    terms_free(check.terms);
    return outcome;
}

Outcome all_paths_alone(Arena *arena, const Function *source, const Function *target,
                        const RefineOptions *options) {
    return on_paths((Check){source, target, options, .terms = terms_new(arena)}, true);
}

Outcome scouting_alone(Arena *arena, const Function *source, const Function *target,
                       const RefineOptions *options) {
    return on_paths((Check){source, target, options, .terms = terms_new(arena)}, false);
}

const char *verdict_word(Verdict verdict) {
    static const char *const WORDS[] = {
#define X(enumerator, spelling) spelling,
        VERDICTS(X)
#undef X
    };
    return WORDS[verdict];
}

const char *reason_word(Reason reason) {
    static const char *const WORDS[] = {
#define X(enumerator, spelling, headline) spelling,
        REASONS(X)
#undef X
    };
    return WORDS[reason];
}

static void append_bindings(GString *text, Bindings bindings) {
    for (uint32_t i = 0; i < bindings.count; i++)
        g_string_append_printf(text, "\n;   %s = %s", bindings.items[i].name,
                               bindings.items[i].value);
}

char *outcome_text(const Outcome *outcome) {
    GString *text = g_string_new(verdict_word(outcome->verdict));
    if (outcome->verdict == VERDICT_REFUTED)
        g_string_append_printf(text, " %s", reason_word(outcome->reason));
    if (outcome->vacuous)
        g_string_append(text, " vacuous");
    if (outcome->detail)
        g_string_append_printf(text, ": %s", outcome->detail);
    const Counterexample *example = &outcome->counterexample;
    append_bindings(text, example->inputs);
    append_bindings(text, example->memory);
    append_bindings(text, example->calls);
    if (example->source && example->target)
        g_string_append_printf(text, "\n;   source %s\n;   target %s", example->source,
                               example->target);
    return g_string_free(text, FALSE);
}
