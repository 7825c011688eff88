// Annotations for GitHub Actions, which its runner picks out of a step's output.
#ifndef ASSAY_CHECKER_REPORT_GITHUB_H
#define ASSAY_CHECKER_REPORT_GITHUB_H

#include "checker/report/event.h"
#include "checker/report/policy.h"

#include <glib.h>

// A line if the event fails the gate or is a lost proof, else nothing: a step may show only a few.
void github_append_annotation(GString *out, const Event *event, Severity severity);

#endif
