// Finds LLVM's programs. Call these in a worker, since they may run what they find.
#ifndef ASSAY_CHECKER_OPTIMISER_TOOL_H
#define ASSAY_CHECKER_OPTIMISER_TOOL_H

#include "checker/jobs/limits.h"

// The path of the newest of NAME and NAME-N on PATH, or null. The caller frees it.
char *tool_find_newest(const char *name, Limits limits, unsigned *release);

// The path of NAME in the same installation as `other`, or null. The caller frees it.
char *tool_find_beside(const char *name, const char *other);

// What the program's --version says; 0 if it names no release of LLVM.
unsigned tool_release(const char *path, Limits limits);

// What the program prints with this one argument, for the caller to free; empty if it fails. This
// one starts its own worker.
char *tool_ask(const char *path, const char *argument, Limits limits);

#endif
