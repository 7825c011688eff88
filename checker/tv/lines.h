// Records in the words of alive-tv, which scripts search for.
#ifndef ASSAY_CHECKER_TV_LINES_H
#define ASSAY_CHECKER_TV_LINES_H

#include "checker/pairs/pairing.h"
#include "checker/tv/arguments.h"

typedef enum {
    TV_CORRECT,
    TV_INCORRECT,
    TV_UNPROVED,
    TV_ERROR,
    TV_CLASSES
} TvClass;

TvClass tv_classify(const TvArguments *arguments, const json_t *record);

// Each prints to standard output. A null record stands for functions that are spelled alike.
void tv_print_pair(Pair pair);
void tv_print_verdict(const TvArguments *arguments, const json_t *record);
void tv_print_reverse(const TvArguments *arguments, const json_t *record);
void tv_print_summary(const unsigned counts[TV_CLASSES]);

#endif
