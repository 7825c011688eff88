// Reads IR of any kind, which it tells by the content.
#ifndef ASSAY_CHECKER_READING_H
#define ASSAY_CHECKER_READING_H

#include "ir/diagnostic.h"

Language language_of(GBytes *text);

// Null, with `error` set, on a syntax error.
Module *reading_module(const char *path, GBytes *text, Diagnostic *error);

#endif
