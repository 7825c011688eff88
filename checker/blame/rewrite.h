// Goes on from a faulty pass to its one faulty rewrite, by way of LLVM's debug counters.
#ifndef ASSAY_CHECKER_BLAME_REWRITE_H
#define ASSAY_CHECKER_BLAME_REWRITE_H

#include "checker/blame/culprit.h"

// A step of the culprit's pass: its `name` is the counter's, and `step` is the count, from 1, at
// which the rewrite happens. Zero if the pass has no counter that works in this build of opt.
Culprit rewrite_find(const Inquest *inquest, const Culprit *culprit);

#endif
