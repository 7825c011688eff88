// One side of a point: what it carries round, and which terms stay the same meanwhile.
#ifndef ASSAY_CHECKER_INDUCTION_STATION_H
#define ASSAY_CHECKER_INDUCTION_STATION_H

#include "checker/induction/product.h"

Station *station_new(Product *product, Encoder *encoder, const Gate *gate, const char *name,
                     Edge entry);

static inline bool station_is_source(const Station *station) {
    return station->encoder->options.side == SIDE_SOURCE;
}

// Null for the target, and for the source alone.
static inline Station *station_partner(const Station *station) {
    return station_is_source(station) && station->point ? station->point->stations[SIDE_TARGET]
                                                        : NULL;
}

// Whether the term is sure to have one value on all laps. A relation may mention only such terms,
// beside raw ones.
bool station_is_fixed(Station *station, Term term);
bool station_lane_is_fixed(Station *station, Lane lane);

// The read on entry, which is fixed if its address is.
Lane station_read_entry(Station *station, Read read);

// The name of a guess about `subject`.
const char *station_guess(const Station *station, const char *what, const char *subject);

// Whether the symbol says what the function finds when it is called, which no lap can change.
bool station_describes_entry(const Station *station, Term symbol);

Term station_substitute(const Station *station, Term term, Term variable, Term value);

// Whether the loop is undefined if it runs for ever without an event.
bool station_must_progress(const Station *station);

#endif
