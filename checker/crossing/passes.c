#include "checker/crossing/passes.h"

#include <glib.h>

static gboolean names(const char *pipeline, const char *passes) {
    return g_regex_match_simple(passes, pipeline, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

Sight pipeline_sight(const char *pipeline) {
    if (!pipeline)
        return SIGHT_UNKNOWN;
    if (names(pipeline, "ipsccp|globalopt|deadarg|arg(ument)?promotion|attributor|rpo-function|"
                        "reversepostorder|called-?value|openmp-?opt|globalsplit|function-spec|"
                        "(default|lto(-pre-link)?)<O[1-3sz]|(^| )-O[1-3sz]"))
        return SIGHT_MODULE;
    return names(pipeline, "inline|function-?attrs|mergefunc|hotcold|outliner|loop-?extract|<O0")
               ? SIGHT_CALLEES
               : SIGHT_FUNCTION;
}
