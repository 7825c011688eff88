#include "checker/report/policy.h"

#include <glib.h>

static const char *const STANDINGS[] = {
    [STANDING_NEW] = "new", [STANDING_KNOWN] = "known", [STANDING_LOST_PROOF] = "lost proof"};

Standing record_standing(const json_t *record) {
    for (unsigned i = 0; i < G_N_ELEMENTS(STANDINGS); i++)
        if (g_strcmp0(record_text(record, "baseline"), STANDINGS[i]) == 0)
            return (Standing)i;
    return STANDING_NONE;
}

void record_set_standing(json_t *record, Standing standing) {
    json_object_del(record, "baseline");
    record_set_text(record, "baseline", STANDINGS[standing]);
}

Severity policy_severity(const Policy *policy, const json_t *record) {
    Verdict verdict = record_verdict(record);
    Standing standing = record_standing(record);
    if (verdict == VERDICT_PROVED)
        return SEVERITY_NONE;
    if (standing == STANDING_KNOWN)
        return SEVERITY_TOLERATED;
    if (verdict_is_fault(verdict))
        return SEVERITY_FAULT;
    bool fails =
        standing == STANDING_LOST_PROOF ? policy->fails_lost_proofs : !policy->allowed[verdict];
    return fails ? SEVERITY_UNDECIDED : SEVERITY_TOLERATED;
}
