#include "checker/explain/undecided.h"

#include "checker/explain/phrases.h"
#include "checker/solver/dump.h"

#include <string.h>

enum {
    MOST_NAMED = 4,
    // Of the time limit, for all the queries together and for one.
    PERCENT_FOR_SORTING = 2,
    QUERIES_AFFORDED = 4
};

static const char *subject_of(Arena *arena, const Obligation *obligation) {
    const Hazard *hazard = obligation->hazard;
    const CallSite *call = obligation->calls[SIDE_TARGET] ? obligation->calls[SIDE_TARGET]
                                                          : obligation->calls[SIDE_SOURCE];
    if (hazard && hazard->instruction)
        return arena_printf(arena, "that line %u of the target is free of %s",
                            hazard->instruction->position.line, hazard->cause);
    if (hazard)
        return arena_printf(arena, "that the target's entry is free of %s", hazard->cause);
    if (!call)
        return obligation->reason == REASON_MEMORY        ? "that memory agrees on return"
               : obligation->reason == REASON_TERMINATION ? "that both sides return, or neither"
                                                          : "that the returned values agree";
    const char *name = arena_printf(arena, "the call of %s at line %u of the %s",
                                    phrase_callee(call), call->instruction->position.line,
                                    obligation->calls[SIDE_TARGET] ? "target" : "source");
    if (obligation->argument)
        return arena_printf(arena, "that argument %u agrees in %s", obligation->argument, name);
    return arena_printf(arena,
                        obligation->place.bits ? "that memory agrees at %s"
                                               : "that the other side also makes %s",
                        name);
}

static bool is_listed(Texts texts, const char *text) {
    for (uint32_t i = 0; i < texts.count; i++)
        if (!strcmp(texts.items[i], text))
            return true;
    return false;
}

static bool is_easy(const Check *check, const Problem *problem, Term fails, int64_t *work,
                    int64_t share) {
    Model model = {.terms = check->terms};
    int64_t allowed = MIN(*work, share), left = allowed;
    Solved solved = solver_ask(check->solver, "one-obligation",
                               term_and_not(check->terms, fails, problem->excuse), &left, &model);
    *work -= allowed - left;
    model_clear(&model);
    return solved == SOLVED_UNSAT;
}

static Texts advice_for(const Check *check, const Problem *problem, Term open) {
    Terms *terms = check->terms;
    Texts advice = {0};
    LIST_PUSH(terms->arena, advice,
              arena_printf(terms->arena, "`--timeout %g`, since the budget grows with it",
                           10 * check->options->timeout));
    if (check->options->semantics.undef != UNDEF_NONE &&
        term_has_marks(terms, open, MARK_SOURCE_READING | MARK_TARGET_READING))
        LIST_PUSH(terms->arena, advice, "`--undef none`, or `noundef` on the arguments");
    if (problem->cut_off != TERM_FALSE && check->options->unroll != 1)
        LIST_PUSH(terms->arena, advice, "`--unroll 1`");
    uint32_t count;
    g_autofree Term *parts = term_collect(terms, &open, 1, 0, &count);
    bool is_wide = false;
    for (uint32_t i = 0; i < count; i++) {
        TermOp op = term_op(terms, parts[i]);
        is_wide |= ((op >= TERM_MUL && op <= TERM_SREM) || op >= TERM_FADD) &&
                   term_width(terms, term_operand(terms, parts[i], 0)) > 16;
    }
    if (is_wide)
        LIST_PUSH(terms->arena, advice,
                  "narrower types, since wide products, quotients and floats are hard");
    return advice;
}

void undecided_describe(const Check *check, Problem *problem, Outcome *outcome) {
    Arena *arena = check->terms->arena;
    int64_t work = (int64_t)(check->options->timeout * WORK_PER_SECOND * PERCENT_FOR_SORTING / 100),
            share = work / QUERIES_AFFORDED;
    Term open = TERM_FALSE;
    for (uint32_t i = 0; i < problem->obligations.count && outcome->open.count < MOST_NAMED; i++) {
        const Obligation *obligation = &problem->obligations.items[i];
        const char *subject = subject_of(arena, obligation);
        if (is_listed(outcome->open, subject) ||
            (problem->obligations.count > 1 && work > 0 &&
             is_easy(check, problem, obligation->fails, &work, share)))
            continue;
        LIST_PUSH(arena, outcome->open, subject);
        open = term_or(check->terms, open, obligation->fails);
    }
    outcome->advice = advice_for(check, problem, open);
}
