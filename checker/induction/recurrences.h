// Add-recurrences. {a,+,b,+,c} is a + b*k + c*(k choose 2) after k laps, and so on for any order;
// one lap ahead it is {a+b,+,b+c,+,c}. All of it wraps at the value's width.
#ifndef ASSAY_CHECKER_INDUCTION_RECURRENCES_H
#define ASSAY_CHECKER_INDUCTION_RECURRENCES_H

#include "checker/induction/station.h"

// Guesses which variables are fixed, and which follow from the count of laps.
void recurrences_find(Station *station);

// Forgets those of a higher order, which are followed one lap at a time only.
void recurrences_keep_linear(Station *station);

// The term with the closed forms of the station's variables in the place of their raw terms.
Term recurrences_close(Station *station, Term term);

// The term `laps` laps later; that may be negative. NO_TERM unless it depends on the count alone.
Term recurrences_shifted(Station *station, Term term, int64_t laps);

// Whether it is the raw count or one of the station's functions of that.
bool recurrences_is_ghost(const Station *station, Term term);

// Gives those their values at the point.
void recurrences_note_ghosts(Station *station);

// `count` choose `order`, at that width. The count has enough bits for that if recurrence_fits.
Term recurrence_binomial(Terms *terms, Term count, uint32_t order, uint32_t width);
bool recurrence_fits(uint32_t count_width, uint32_t order, uint32_t width);

#endif
