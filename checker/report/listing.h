// A function's own lines, for reports that show it whole.
#ifndef ASSAY_CHECKER_REPORT_LISTING_H
#define ASSAY_CHECKER_REPORT_LISTING_H

#include "ir/module.h"

#include <jansson.h>

// Its lines in the module's text, for the caller to free. Null unless it is a definition.
char *listing_definition(const Function *function);

// The same with its first line's number, as one side of a record's `listing`.
json_t *listing_describe(const Function *function);

#endif
