// Reads IR of any kind, which it tells by the content.
#ifndef ASSAY_CHECKER_READING_H
#define ASSAY_CHECKER_READING_H

#include "ir/diagnostic.h"
#include "semantics/options.h"

Language language_of(GBytes *text);

// Null, with `error` set, on a syntax error.
Module *reading_module(const char *path, GBytes *text, Diagnostic *error);

// The same under options other than the defaults, for a module that is to be given a meaning.
Module *reading_module_under(const SemanticsOptions *options, const char *path, GBytes *text,
                             Diagnostic *error);

#endif
