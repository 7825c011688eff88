// Reading pairs of functions, and naming what the prover says of them.
#ifndef ASSAY_TESTS_PROVER_PAIRS_H
#define ASSAY_TESTS_PROVER_PAIRS_H

#include "checker/refine/refine.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

// Fails the test unless the text is well formed.
Module *read_verified(const char *path, const char *text);

// Fails the test if there is none.
const Function *function_named(const Module *module, const char *name);

// Those of `assay check`.
RefineOptions default_options(void);

// As refine_check, but with nothing before or after induction, so `proved` or `unknown`. A fault
// that the first laps would show then tests induction too.
Outcome induction_alone(Arena *arena, const Function *source, const Function *target,
                        const RefineOptions *options);

// The same for the proof in lockstep.
Outcome lockstep_alone(Arena *arena, const Function *source, const Function *target,
                       const RefineOptions *options);

// The same for deciding path by path, which may also give `bounded` or `refuted`.
Outcome all_paths_alone(Arena *arena, const Function *source, const Function *target,
                        const RefineOptions *options);

// The same for the search on paths through what has changed, so `refuted` or `unknown`.
Outcome scouting_alone(Arena *arena, const Function *source, const Function *target,
                       const RefineOptions *options);

const char *verdict_word(Verdict verdict);
const char *reason_word(Reason reason);

// The verdict and all that explains it, on several lines.
char *outcome_text(const Outcome *outcome);

#endif
