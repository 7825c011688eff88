#include "checker/crossing/passes.h"

#include "checker/optimiser/llvm/nature.h"
#include "checker/optimiser/selection.h"

static gboolean names(const char *pipeline, const char *passes) {
    return g_regex_match_simple(passes, pipeline, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

Sight pipeline_sight(const char *pipeline, Language language) {
    // MLIR's analyses of data flow all look at the callers of a private function, and leave no
    // mark.
    if (language == LANGUAGE_MLIR)
        return !pipeline ||
                       names(pipeline, "sccp|range|unsigned-?when|dead-?values|inlin|composite")
                   ? SIGHT_UNKNOWN
                   : SIGHT_FUNCTION;
    if (!pipeline)
        return SIGHT_UNKNOWN;
    if (names(pipeline, "ipsccp|globalopt|deadarg|arg(ument)?promotion|attributor|rpo-function|"
                        "reversepostorder|called-?value|openmp-?opt|globalsplit|function-spec|"
                        "(default|lto(-pre-link)?)<O[1-3sz]|(^| )-O[1-3sz]"))
        return SIGHT_MODULE;
    g_auto(GStrv) passes = selection_passes(pipeline);
    for (char **pass = passes; *pass; pass++)
        if (pass_crosses_functions(*pass))
            return SIGHT_CALLEES;
    return names(pipeline, "<O0|inline") ? SIGHT_CALLEES : SIGHT_FUNCTION;
}
