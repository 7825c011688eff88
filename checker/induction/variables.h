// The values that a side carries round a loop, before and after the skipped laps.
#ifndef ASSAY_CHECKER_INDUCTION_VARIABLES_H
#define ASSAY_CHECKER_INDUCTION_VARIABLES_H

#include "checker/induction/station.h"

// What a visit holds for a value or a flag.
Lane variable_in(const Variable *variable, Edge visit);

// Puts the values on entry in the place of the cells that never change.
void variables_resolve_cells(Station *station);

// Whether the term is made of the station's variables and of fixed terms.
bool variables_can_express(Station *station, Term term);

// Gives each variable its lane after the skipped laps, and puts those of values and flags in
// `visit`.
void variables_skip(Station *station, Edge *visit);

// Gives each its lane at the end of the lap, which must come.
void variables_come_back(Station *station);

// A term over raw terms, as it is on that occasion.
Term point_value(Point *point, Occasion occasion, Term term);
Read point_read(Point *point, Occasion occasion, Read read);

// What the partners of a paired variable are together.
Lane variable_of_partners(Terms *terms, const Variable *variable, Occasion occasion);

// The provenance if the variable can have it after the skipped laps, and otherwise one that it can.
Term variable_fit_provenance(Station *station, const Variable *variable, Term provenance);

enum {
    LOOSEST_PROVENANCE = 2
};

const char *variable_provenance_guess(const Station *station, const Variable *variable);
const char *variable_steady_guess(const Station *station, const Variable *variable);

#endif
