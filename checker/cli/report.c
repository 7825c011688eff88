// assay report: the records come from the files that earlier runs wrote.
#include "checker/cli/command.h"
#include "checker/report/merge.h"

static const char *objection(const Options *options) {
    if (options->optimiser.passes || options->functions || options->shard.count > 1 ||
        options->save_folder)
        return "report checks nothing; --passes, --function, --shard and --save are for run";
    return options->files[0] ? NULL : "report needs a file of results, from --results or --json";
}

static void perform(Session *session, Report *report) {
    merge_results(session->options->files, report_event, report);
    if (report->errors + report->records + report->unchanged == 0)
        report_error(report, "the results hold no function");
}

const Command REPORT_COMMAND = {.name = "report", .objection = objection, .perform = perform};
