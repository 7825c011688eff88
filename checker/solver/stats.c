#include "checker/solver/stats.h"

#include "checker/solver/decide.h"

#include <glib.h>
#include <string.h>
#include <time.h>

void solver_count_in(Solver *solver, SolverStats *stats) {
    solver->stats = stats;
}

double processor_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static Stopwatch begin(Terms *terms, Effort *effort, const char *name, Term formula,
                       Budget budget) {
    uint32_t count = 0;
    g_free(term_collect(terms, &formula, 1, 0, &count));
    effort->name = name;
    effort->most_terms = MAX(effort->most_terms, count);
    return (Stopwatch){effort, budget, processor_seconds()};
}

Stopwatch stats_begin_query(Solver *solver, const char *name, Term formula, Budget budget) {
    for (int i = 0; solver->stats && i < MOST_QUERY_NAMES; i++) {
        Effort *effort = &solver->stats->queries[i];
        if (!effort->name || !strcmp(effort->name, name))
            return begin(solver->terms, effort, name, formula, budget);
    }
    return (Stopwatch){0};
}

Stopwatch stats_begin_turn(Solver *solver, Method method, Term formula, Budget budget) {
    static const char *const NAMES[] = {
#define X(enumerator, name) name,
        METHODS(X)
#undef X
    };
    if (!solver->stats)
        return (Stopwatch){0};
    return begin(solver->terms, &solver->stats->methods[method], NAMES[method], formula, budget);
}

Solved stats_end(Stopwatch stopwatch, Solved solved, Budget budget) {
    if (stopwatch.effort) {
        stopwatch.effort->answers[solved]++;
        stopwatch.effort->spent += stopwatch.budget - budget;
        stopwatch.effort->seconds += processor_seconds() - stopwatch.start;
    }
    return solved;
}
