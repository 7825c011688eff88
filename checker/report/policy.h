// Which records fail the gate.
#ifndef ASSAY_CHECKER_REPORT_POLICY_H
#define ASSAY_CHECKER_REPORT_POLICY_H

#include "checker/report/record.h"

typedef struct {
    bool allowed[VERDICT_COUNT];
    bool fails_lost_proofs;
} Policy;

typedef enum {
    SEVERITY_NONE,      // proved
    SEVERITY_TOLERATED, // allowed, or in the baseline
    SEVERITY_UNDECIDED,
    SEVERITY_FAULT
} Severity;

// How a record that is no proof stands to the baseline.
typedef enum {
    STANDING_NONE, // there is no baseline
    STANDING_NEW,
    STANDING_KNOWN,
    STANDING_LOST_PROOF
} Standing;

Standing record_standing(const json_t *record);
void record_set_standing(json_t *record, Standing standing);

Severity policy_severity(const Policy *policy, const json_t *record);

#endif
