// Random functions of MLIR, in its custom syntax.
#ifndef ASSAY_TESTS_MLIR_GENERATOR_H
#define ASSAY_TESTS_MLIR_GENERATOR_H

#include <glib.h>
#include <stdint.h>

// Appends `@f<seed>`, of type (i64, i64) -> i64. It gives a hash of all that it computes.
void generate_function(GString *out, uint32_t seed);

#endif
