// Where a record belongs in the user's own file.
#ifndef ASSAY_CHECKER_REPORT_LOCATION_H
#define ASSAY_CHECKER_REPORT_LOCATION_H

#include <jansson.h>

// The line that defines its function or variable; the first of its file or part if there is none.
// The lines within a record will not do, since they may count in what the optimiser prints.
unsigned location_line(const json_t *record);

#endif
