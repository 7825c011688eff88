// Where a record belongs in the user's own file.
#ifndef ASSAY_CHECKER_REPORT_LOCATION_H
#define ASSAY_CHECKER_REPORT_LOCATION_H

#include <jansson.h>

// The line that defines its function or variable; 1 if the file cannot be read or has none. The
// lines within a record will not do, since they count in what the optimiser prints.
unsigned location_line(const json_t *record);

#endif
