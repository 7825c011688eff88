// What the skipped laps do to memory. Where the target's write, both sides get the same unknown
// bytes. What only the source writes, and only in fixed places, it gets unknown bytes of its own
// for.
#ifndef ASSAY_CHECKER_INDUCTION_REGIONS_H
#define ASSAY_CHECKER_INDUCTION_REGIONS_H

#include "checker/induction/station.h"

// `local` is null for shared memory.
Region *regions_add(Station *station, const Local *local);
Region *regions_find(const Station *station, const Local *local);
const char *regions_name(const Station *station, const Local *local);

// The steps from the start of the lap to `memory`.
Writes regions_writes(const Region *region, const Memory *memory);

// Whether what is known of the first read holds for the second.
bool regions_read_covers(Read known, Read read);

// The read without the promises that hold within one lap only.
Read regions_lasting_read(const Station *station, Read read);

// Decides what each region gets, and adds the variables that this takes.
void regions_choose(Station *station);

// Changes the encoder's memory accordingly.
void regions_skip(Station *station);

// Refuses what the real lap shows to be wrong.
void regions_review(Station *station);

// Whether the span is written by the end of the lap.
Term regions_span_is_written(Station *station, const Variable *span);

const char *regions_guess(const Region *region, const char *what);

#endif
