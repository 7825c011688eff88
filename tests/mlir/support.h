// What the tests of MLIR share.
#ifndef ASSAY_TESTS_MLIR_SUPPORT_H
#define ASSAY_TESTS_MLIR_SUPPORT_H

#include "tests/support/invocation.h"

#define HERE ASSAY_SOURCE_DIR "/tests/mlir"

// Checks two texts in custom syntax, with these options.
static inline Invocation check_texts(const char *options, const char *source, const char *target) {
    write_file("source.mlir", source);
    write_file("target.mlir", target);
    return invoke("assay check --opt mlir-opt-22 %s source.mlir target.mlir", options);
}

#endif
