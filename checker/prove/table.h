// The verdict on a fold at each width, and as vectors.
#ifndef ASSAY_CHECKER_PROVE_TABLE_H
#define ASSAY_CHECKER_PROVE_TABLE_H

#include "checker/prove/question.h"

// An array of cells, by rising width. Each has a `width`, a `result` and, unless that is "skipped",
// the fields of a record. `lanes` is 0 for no vectors.
json_t *table_fill(const Fold *fold, const GArray *widths, unsigned lanes, Schedule *schedule);

// One cell, with a precondition as for instance_new.
json_t *table_cell(const Fold *fold, Shape shape, const char *precondition, Care care);

Shape cell_shape(const json_t *cell);

// `result` is a verdict's spelling, "vacuous" or "skipped".
bool cell_is(const json_t *cell, const char *result);

// The widths of the scalar cells with this verdict, as an array of `unsigned`.
GArray *table_widths(const json_t *table, Verdict verdict);

#endif
