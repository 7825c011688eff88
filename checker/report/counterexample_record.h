// The part of a record that holds a counterexample.
#ifndef ASSAY_CHECKER_REPORT_COUNTEREXAMPLE_RECORD_H
#define ASSAY_CHECKER_REPORT_COUNTEREXAMPLE_RECORD_H

#include "checker/counterexample.h"

#include <jansson.h>

// `record` says where the two functions are, for the commands that replay it.
json_t *counterexample_record(const Counterexample *example, const json_t *record);

json_t *transcript_record(const Transcript *transcript);

#endif
