// Where the solver's time and work went, for --stats. Times are of the processor, not the clock.
#ifndef ASSAY_CHECKER_SOLVER_STATS_H
#define ASSAY_CHECKER_SOLVER_STATS_H

#include "checker/solver/budget.h"

// X(enumerator, name)
#define METHODS(X)                                                                                 \
    X(METHOD_SIMPLIFY, "simplifying")                                                              \
    X(METHOD_LINEAR, "linear")                                                                     \
    X(METHOD_SEARCH, "search")                                                                     \
    X(METHOD_GUESS, "guessing")                                                                    \
    X(METHOD_NARROW, "narrow search")                                                              \
    X(METHOD_INTEGERS, "integers")                                                                 \
    X(METHOD_QUANTIFIERS, "quantifiers")

typedef enum {
#define X(enumerator, name) enumerator,
    METHODS(X)
#undef X
    METHOD_COUNT
} Method;

enum {
    MOST_QUERY_NAMES = 16
};

typedef struct {
    const char *name;
    uint32_t answers[SOLVED_UNKNOWN + 1];
    uint32_t most_terms;
    Budget spent;
    double seconds;
} Effort;

// Zero is empty. Several solvers may add to one.
typedef struct {
    Effort queries[MOST_QUERY_NAMES]; // by name, in order of first use
    Effort methods[METHOD_COUNT];
} SolverStats;

// `stats` may be null, and must outlive the solver.
void solver_count_in(Solver *solver, SolverStats *stats);

// One query, or one turn of a method. Without an effort it measures nothing.
typedef struct {
    Effort *effort;
    Budget budget;
    double start;
} Stopwatch;

Stopwatch stats_begin_query(Solver *solver, const char *name, Term formula, Budget budget);
Stopwatch stats_begin_turn(Solver *solver, Method method, Term formula, Budget budget);

// `budget` is what is left. Returns `solved`.
Solved stats_end(Stopwatch stopwatch, Solved solved, Budget budget);

double processor_seconds(void);

#endif
