#include "checker/cli/command.h"

#include "checker/report/html.h"

#include <errno.h>
#include <string.h>

static const Command *const COMMANDS[] = {&CHECK_COMMAND, &RUN_COMMAND, &REDUCE_COMMAND};

bool command_read_input(Input *input, const char *path, Place place) {
    if (input_read(input, path))
        return true;
    place_add_note(place, EVENT_ERROR, "cannot read %s: %s", path, g_strerror(errno));
    return false;
}

void command_add_lost_file(Place place, json_t *origin, const WorkerResult *result) {
    g_autofree char *why = ending_describe(result->ending, "The worker for this file");
    json_t *record = record_new(origin, NULL);
    record_set_outcome(record, &(Outcome){VERDICT_UNKNOWN, .detail = why}, result->seconds);
    place_add_record(place, record);
}

static const Command *find_command(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        if (strcmp(name, COMMANDS[i]->name) == 0)
            return COMMANDS[i];
    return NULL;
}

static const char *objection(const Command *command, const Options *options) {
    if (command != &REDUCE_COMMAND && (options->output || options->check_lines))
        return "-o and --check-lines are for reduce";
    if (command == &REDUCE_COMMAND && options->shard.count > 1)
        return "--shard is for check and run";
    // Taken for a switch, it would overwrite the first input.
    if (options->html && g_regex_match_simple("\\.(ll|bc)$", options->html, G_REGEX_RAW, 0))
        return "--html takes the page to write, as in --html report.html";
    unsigned standard_inputs = 0;
    for (char **file = options->files; *file; file++)
        standard_inputs += strcmp(*file, "-") == 0;
    return standard_inputs > 1 ? "standard input can be read only once"
                               : command->objection(options);
}

static unsigned semantics_release(const Session *session, const Options *options) {
    unsigned chosen = options->refine.semantics.llvm_release;
    unsigned optimisers = session->optimiser.release;
    if (chosen > 0)
        return chosen;
    return optimisers > 0 ? MIN(optimisers, LLVM_NEWEST_RELEASE) : LLVM_NEWEST_RELEASE;
}

void session_set_validator(Session *session, const Options *options) {
    session->validator.refine = options->refine;
    session->validator.refine.semantics.llvm_release = semantics_release(session, options);
    session->validator.decision = (DecisionOptions){true, options->dump_folder};
    session->validator.limits = options->limits;
    session->validator.functions = options->functions;
}

static bool make_folder(const char *option, const char *folder, Report *report) {
    if (!folder || g_mkdir_with_parents(folder, 0777) == 0)
        return true;
    report_error(report, "%s: cannot make %s: %s", option, folder, g_strerror(errno));
    return false;
}

// A run that checked nothing must not pass. After a file has failed, that says enough.
static void require_functions(const Command *command, const Validator *validator, Report *report) {
    if (report->errors + report->whole_file_records > 0)
        return;
    for (char **name = validator->functions; name && *name; name++)
        if (!g_hash_table_contains(validator->found, *name))
            report_error(report, "--function: there is no definition of @%s", *name);
    if (report->errors + report->records + report->unchanged == 0)
        report_error(report, "%s", command->nothing_to_check);
}

typedef struct {
    Report *report;
    HtmlPage *page; // null without --html
} Outputs;

static void write_event(void *context, const Event *event) {
    const Outputs *outputs = context;
    report_event(outputs->report, event);
    if (outputs->page)
        html_add(outputs->page, event);
}

static void report_unwritten_page(const Options *options, Report *report) {
    report_error(report, "--html: cannot write %s: %s", options->html, g_strerror(errno));
}

static void check_steps(const Command *command, Session *session, Report *report) {
    const Options *options = session->options;
    Outputs outputs = {report, options->html ? html_open(options->html) : NULL};
    if (options->html && !outputs.page) {
        report_unwritten_page(options, report);
        return;
    }
    session->validator.add_listings = outputs.page != NULL;
    session->schedule = schedule_new(options->jobs, write_event, &outputs);
    command->add_steps(session);
    schedule_finish(session->schedule);
    g_clear_pointer(&session->paths, g_ptr_array_unref);
    // What one shard lacks, another may have.
    if (options->shard.count == 1)
        require_functions(command, &session->validator, report);
    if (outputs.page && !html_close(outputs.page))
        report_unwritten_page(options, report);
}

static void run_steps(const Command *command, Session *session, Report *report) {
    const Options *options = session->options;
    g_autoptr(GHashTable) found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    session->validator = (Validator){.found = found, .count_unchanged = command->counts_unchanged};
    session_set_validator(session, options);
    if (command->perform)
        command->perform(session, report);
    else
        check_steps(command, session, report);
}

ExitCode command_execute(const Options *options) {
    Report report = {.options = options->report};
    Session session = {.options = options};
    const Command *command = options->command ? find_command(options->command) : NULL;
    const char *wrong_call = command ? objection(command, options) : NULL;
    bool needs_optimiser = options->optimiser.passes || options->optimiser.program;
    g_autofree char *refusal = NULL;

    if (!options->command)
        report_error(&report, "no command given; see 'assay --help'");
    else if (!command)
        report_error(&report, "unknown command '%s'; see 'assay --help'", options->command);
    else if (wrong_call)
        report_error(&report, "%s", wrong_call);
    else if (needs_optimiser && !optimiser_open(&session.optimiser, &options->optimiser, &refusal))
        report_error(&report, "%s", refusal);
    else if (make_folder("--save", options->save_folder, &report) &&
             make_folder("--dump-smt", options->dump_folder, &report))
        run_steps(command, &session, &report);

    optimiser_clear(&session.optimiser);
    options_clear(&session.adopted);
    return report_finish(&report);
}
