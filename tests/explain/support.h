// Refutes small pairs, and looks into their counterexamples.
#ifndef ASSAY_TESTS_EXPLAIN_SUPPORT_H
#define ASSAY_TESTS_EXPLAIN_SUPPORT_H

#include "tests/support/invocation.h"

// Writes pair.ll and checks it with the options. Fails the test unless it is refuted.
Invocation refute(const char *options, const char *text);

// A field of the only record's counterexample, by a path such as "cause.line"; null if it has none.
json_t *example_part(const Invocation *run, const char *path);

// The same for a string, which must be there.
const char *example_text(const Invocation *run, const char *path);

size_t count_lines(const char *text);

#endif
