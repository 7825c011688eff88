#include "checker/cli/command.h"

#include "checker/cli/choice.h"
#include "checker/cli/tries.h"
#include "checker/jobs/interruptions.h"
#include "checker/steps/database.h"
#include "checker/steps/recording.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const Command *const COMMANDS[] = {&CHECK_COMMAND, &RUN_COMMAND,   &REDUCE_COMMAND,
                                          &HUNT_COMMAND,  &PROVE_COMMAND, &REPORT_COMMAND};

bool command_read_input(Input *input, const char *path, Place place) {
    if (input_read(input, path))
        return true;
    place_add_note(place, EVENT_ERROR, "cannot read %s: %s", path, g_strerror(errno));
    return false;
}

bool session_takes(const Session *session, const Input *input, Place place) {
    const Driver *own = session->optimiser.driver, *its = driver_of_input(input);
    if (its == own || !(its->recognises(input) || driver_has_suffix(its, input->path)))
        return true;
    place_add_note(place, EVENT_ERROR, "%s is %s, which needs %s; this run is with %s", input->path,
                   its->language, its->program, own->program);
    return false;
}

void session_add_inputs(Session *session, unsigned count,
                        void (*add)(Session *session, unsigned index, void *context, Place place),
                        void *context) {
    // Inputs are dealt out in turn, so that the shards are equal in number.
    Shard shard = session->options->shard;
    session->progress.files.total = (count + shard.count - shard.index) / shard.count;
    for (unsigned i = shard.index - 1; i < count; i += shard.count) {
        Place place = schedule_next_place(session->schedule);
        add(session, i, context, place);
        progress_advance_at(&session->progress.files, place);
    }
}

void command_count_occurrence(json_t *origin, GHashTable *counts, const char *what) {
    unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, what)) + 1;
    g_hash_table_insert(counts, g_strdup(what), GUINT_TO_POINTER(count));
    if (count > 1)
        json_object_set_new(origin, "occurrence", json_integer(count));
}

static const Command *find_command(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        if (strcmp(name, COMMANDS[i]->name) == 0)
            return COMMANDS[i];
    return NULL;
}

static const char *objection_about_steps(const Command *command, const Options *options) {
    bool compiles = command == &RUN_COMMAND && options->files[0] &&
                    database_is_named(options->files[0]) &&
                    !optimiser_pipeline(&options->optimiser);
    const char *plugin = options->step_plugin;
    if (options->dumps && command != &CHECK_COMMAND)
        return "--dumps is for check";
    if (options->each_pass && (command != &RUN_COMMAND || options->optimiser.command))
        return "--each-pass is for run, and does not go with --command";
    if (plugin && !options->each_pass && !compiles)
        return "--step-plugin needs --each-pass or compile_commands.json";
    if (plugin && strcmp(plugin, NO_STEP_PLUGIN) != 0 &&
        !g_file_test(plugin, G_FILE_TEST_IS_REGULAR))
        return "--step-plugin takes a file, or " NO_STEP_PLUGIN;
    if ((options->only_passes || options->skipped_passes || options->budget > 0) &&
        !options->each_pass && !options->dumps && !compiles)
        return "--only-pass, --skip-pass and --budget need --each-pass, --dumps or "
               "compile_commands.json";
    return NULL;
}

static const char *objection(const Command *command, const Options *options) {
    if (command != &REDUCE_COMMAND &&
        ((options->output && command != &HUNT_COMMAND) || options->check_lines))
        return "-o and --check-lines are for reduce; hunt takes -o too";
    if (command != &HUNT_COMMAND && (options->time > 0 || options->batches || options->seed))
        return "--time, --batches and --seed are for hunt";
    if (command != &PROVE_COMMAND &&
        (options->widths || options->lanes || options->report.markdown))
        return "--widths, --lanes and --markdown are for prove";
    if (command == &REDUCE_COMMAND && options->shard.count > 1)
        return "--shard is for check and run";
    if (options->optimiser.run_lines && command != &RUN_COMMAND)
        return "--run-lines is for run";
    if (!options->optimiser.run_lines && (options->substitutions || options->features))
        return "--subst and --feature need --run-lines";
    if (objection_about_steps(command, options))
        return objection_about_steps(command, options);
    unsigned standard_inputs = 0;
    for (char **file = options->files; *file; file++)
        standard_inputs += strcmp(*file, "-") == 0;
    return standard_inputs > 1 ? "standard input can be read only once"
                               : command->objection(options);
}

static unsigned semantics_release(const Session *session, const Options *options) {
    unsigned chosen = options->refine.semantics.llvm_release;
    unsigned optimisers =
        session->optimiser.driver == &LLVM_DRIVER ? session->optimiser.release : 0;
    if (chosen > 0)
        return chosen;
    return optimisers > 0 ? MIN(optimisers, LLVM_NEWEST_RELEASE) : LLVM_NEWEST_RELEASE;
}

void session_set_validator(Session *session, const Options *options) {
    session->validator.refine = options->refine;
    session->validator.refine.semantics.llvm_release = semantics_release(session, options);
    session->validator.decision = (DecisionOptions){true, options->dump_folder, options->stats};
    session->validator.limits = options->limits;
    session->validator.functions = options->functions;
}

Validator session_validator_for(const Session *session, unsigned release) {
    Validator validator = session->validator;
    if (release > 0 && session->options->refine.semantics.llvm_release == 0)
        validator.refine.semantics.llvm_release = MIN(release, LLVM_NEWEST_RELEASE);
    return validator;
}

static bool make_folder(const char *option, const char *folder, Report *report) {
    if (!folder || g_mkdir_with_parents(folder, 0777) == 0)
        return true;
    report_error(report, "%s: cannot make %s: %s", option, folder, g_strerror(errno));
    return false;
}

// A run that checked nothing must not pass. After a file has failed, that says enough.
static void require_functions(const Command *command, const Session *session, Report *report) {
    const Validator *validator = &session->validator;
    const Options *options = session->options;
    if (report->errors + report->whole_file_records > 0)
        return;
    for (char **name = validator->functions; name && *name; name++)
        if (!g_hash_table_contains(validator->found, *name))
            report_error(report, "--function: there is no definition of @%s", *name);
    if (report->errors + report->records + report->unchanged > 0)
        return;
    bool chooses = options->only_passes || options->skipped_passes;
    report_error(report, "%s",
                 chooses          ? "no function to check: none is changed by the chosen passes"
                 : options->dumps ? "no function to check: the dumps show no step that changes one"
                 : report->skipped > 0 ? "no function to check: all that could have one is skipped"
                                       : command->nothing_to_check);
}

typedef struct {
    Report *report;
    RunProgress *progress;
} Audience;

static void write_event(void *context, const Event *event) {
    const Audience *audience = context;
    if (event->kind == EVENT_UNCHANGED) {
        report_event(audience->report, event);
        return;
    }
    progress_hide(audience->progress);
    if (event->kind == EVENT_RECORD) {
        audience->progress->records++;
        audience->progress->faults += verdict_is_fault(record_verdict(event->record));
    }
    sigset_t before = interruptions_defer();
    report_event(audience->report, event);
    interruptions_allow(&before);
}

static void check_steps(const Command *command, Session *session, Report *report) {
    const Options *options = session->options;
    const OutputPaths *outputs = &options->report.outputs;
    session->validator.add_listings = outputs->documents[DOCUMENT_HTML] || outputs->results;
    Audience audience = {report, &session->progress};
    session->progress = progress_start();
    session->schedule = schedule_new(options->jobs, write_event, &audience);
    schedule_set_ticker(session->schedule, progress_tick, &session->progress);
    command->add_steps(session);
    tries_finish(session);
    schedule_finish(session->schedule);
    progress_hide(&session->progress);
    if (options->cache_folder)
        fprintf(stderr, "Cache: %u reused, %u decided\n", session->cache.hits,
                session->cache.misses);
    g_clear_pointer(&session->paths, g_ptr_array_unref);
    // What one shard lacks, another may have.
    if (options->shard.count == 1 && command->nothing_to_check)
        require_functions(command, session, report);
}

static void run_steps(const Command *command, Session *session, Report *report) {
    const Options *options = session->options;
    g_autoptr(GHashTable) found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    session->validator = (Validator){.found = found, .count_unchanged = command->counts_unchanged};
    session_set_validator(session, options);
    session->validator.cache = options->cache_folder ? &session->cache : NULL;
    if (options->cache_folder && !cache_open(&session->cache, options->cache_folder))
        report_error(report, "--cache: cannot read this program, to tell it from other builds");
    else if (command->perform)
        command->perform(session, report);
    else
        check_steps(command, session, report);
    cache_clear(&session->cache);
}

static bool open_optimiser(const Command *command, Session *session, Report *report) {
    const OptimiserOptions *options = &session->options->optimiser;
    bool is_needed = optimiser_pipeline(options) || options->program || options->run_lines;
    g_autofree char *refusal = NULL;
    const Driver *driver = session->optimiser.driver =
        is_needed || command->needs_llvm || command == &REDUCE_COMMAND
            ? choice_of_driver(session->options)
            : &LLVM_DRIVER;
    if (command->needs_llvm && driver != &LLVM_DRIVER)
        refusal = g_strdup_printf("%s takes only LLVM IR; for %s, use run or check", command->name,
                                  driver->language);
    else if (options->run_lines && !driver->reads_run_lines)
        refusal = g_strdup_printf("--run-lines is not for %s; use --passes", driver->language);
    else if (session->options->step_plugin && driver != &LLVM_DRIVER)
        refusal = g_strdup_printf("--step-plugin is not for %s", driver->language);
    else if (is_needed)
        optimiser_open(&session->optimiser, driver, options, &refusal);
    if (refusal)
        report_error(report, "%s", refusal);
    return !refusal;
}

ExitCode command_carry_out(const Command *command, const Options *options) {
    Report report = {.options = options->report,
                     .is_partial =
                         options->functions || options->only_passes || options->skipped_passes};
    Session session = {.options = options};
    if (report_open(&report, options->shard.index, options->shard.count) &&
        open_optimiser(command, &session, &report) &&
        make_folder("--save", options->save_folder, &report) &&
        make_folder("--cache", options->cache_folder, &report) &&
        make_folder("--dump-smt", options->dump_folder, &report))
        run_steps(command, &session, &report);
    optimiser_clear(&session.optimiser);
    options_clear(&session.adopted);
    return report_finish(&report);
}

ExitCode command_execute(const Options *options) {
    Report report = {.options = options->report};
    const Command *command = options->command ? find_command(options->command) : NULL;
    const char *wrong_call = command ? objection(command, options) : NULL;
    g_autofree char *refusal = report_objection(&options->report, options->files);
    if (!options->command)
        report_error(&report, "no command given; see 'assay --help'");
    else if (!command)
        report_error(&report, "unknown command '%s'; see 'assay --help'", options->command);
    else if (wrong_call || refusal)
        report_error(&report, "%s", wrong_call ? wrong_call : refusal);
    else
        return command_carry_out(command, options);
    return report_finish(&report);
}
