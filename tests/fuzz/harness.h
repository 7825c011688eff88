// What a harness defines, and what the harnesses share.
#ifndef ASSAY_TESTS_FUZZ_HARNESS_H
#define ASSAY_TESTS_FUZZ_HARNESS_H

#include "ir/diagnostic.h"

#include <glib.h>
#include <stdint.h>

// libFuzzer's entry. It always gives 0; a fault shows as a crash, a leak or a hang.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Does all that assay does to a module before it gives it a meaning.
void exercise_module(GBytes *text);

// Verifies and frees what a front end has made, or else its fault.
void exercise_translation(Module *module, Diagnostic *fault);

#endif
