#include "checker/cli/stand_in.h"

#include "checker/cli/task.h"
#include "checker/jobs/interruptions.h"
#include "checker/jobs/process.h"
#include "checker/lit/call.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

static bool names_input(const char *word) {
    return g_file_test(word, G_FILE_TEST_IS_REGULAR);
}

// Leaves standard input as it was, for the real opt to read.
static bool read_input(Input *input, const char *path, Place place) {
    bool is_standard = strcmp(path, "-") == 0;
    if (!is_standard && !names_input(path)) {
        place_add_note(place, EVENT_SKIPPED, "%s: it is not a regular file", path);
        return false;
    }
    if (!command_read_input(input, path, place))
        return false;
    if (is_standard && !process_refill_input(input->bytes))
        place_add_note(place, EVENT_ERROR, "cannot keep standard input: %s", g_strerror(errno));
    return true;
}

static void add_call(Session *session, const OptCall *call, const char *test, Place place) {
    g_autofree char *redirected = g_file_read_link("/proc/self/fd/0", NULL);
    Input input;
    if (!read_input(&input, call->input, place))
        return;
    if (strcmp(input.path, "-") == 0 && redirected && names_input(redirected))
        input.path = redirected;
    g_autoptr(Recipe) recipe = recipe_new(&session->optimiser, &input);
    recipe_set_call(recipe, call->passes, call->flags);
    g_autofree char *flags = *call->flags ? process_command_line(call->flags, "-") : NULL;
    json_auto_t *origin = record_origin(test ? test : input.path);
    record_set_text(origin, "pass", call->passes);
    record_set_text(origin, "flags", flags);
    task_add((Task){session, recipe, origin, .may_fail = true, .warns_of_optnone = true,
                    .splits = call->splits},
             place);
    input_clear(&input);
}

static void add_steps(Session *session) {
    const Options *options = session->options;
    Catalogue catalogue = {.optimiser = &session->optimiser};
    g_auto(OptCall) call = opt_call_parse(options->opt_arguments, &catalogue, names_input);
    catalogue_clear(&catalogue);
    Place place = schedule_next_place(session->schedule);
    const char *test = options->files[0], *name = test ? test : call.input;
    if (!call.passes)
        place_add_note(place, EVENT_SKIPPED, "%s: the call runs no pass", name);
    else if (call.instrumenter)
        place_add_note(place, EVENT_SKIPPED, "%s: %s changes behaviour on purpose", name,
                       call.instrumenter);
    else
        add_call(session, &call, test, place);
}

static const Command STAND_IN_COMMAND = {
    .name = "opt", .add_steps = add_steps, .counts_unchanged = true};

static const char *objection(const Options *options) {
    ReportOptions others = options->report;
    others.outputs.results = NULL;
    if (!options->report.outputs.results || g_strv_length(options->files) > 1)
        return "opt needs a file to append to, as in: assay opt --results FILE [TEST] -- ARGUMENTS";
    if (report_needs_records(&others))
        return "opt writes only --results; give the other outputs and the baseline to assay report";
    if (optimiser_pipeline(&options->optimiser) || options->optimiser.plugins ||
        options->optimiser.run_lines || options->shard.count > 1)
        return "opt takes its passes and plugins from the arguments after --, and has no shards";
    return NULL;
}

// Gives the results. The test must see nothing of the check on its own streams.
static GBytes *check_in_silence(const Options *options) {
    int results = process_file_with(NULL), nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    int saved[] = {fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0),
                   fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)};
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", results);
    Options quiet = *options;
    quiet.report.outputs.results = path;
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    command_carry_out(&STAND_IN_COMMAND, &quiet);
    dup2(saved[0], STDOUT_FILENO);
    dup2(saved[1], STDERR_FILENO);
    Input written;
    input_read(&written, path);
    return written.bytes;
}

// In one piece, since tests run side by side.
static bool append(const char *path, GBytes *results) {
    int file = results ? open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666) : -1;
    if (file < 0)
        return false;
    size_t left;
    const char *bytes = g_bytes_get_data(results, &left);
    flock(file, LOCK_EX);
    sigset_t before = interruptions_defer();
    for (ssize_t count; left > 0 && (count = write(file, bytes, left)) > 0; bytes += count)
        left -= (size_t)count;
    interruptions_allow(&before);
    return close(file) == 0 && left == 0;
}

static char *check_and_become(const Options *options, const char *program) {
    Options found = *options;
    found.optimiser.program = (char *)program;
    g_autoptr(GBytes) results = check_in_silence(&found);
    const char *path = options->report.outputs.results;
    if (!append(path, results))
        return g_strdup_printf("--results: cannot write %s: %s", path, g_strerror(errno));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, program);
    g_strv_builder_addv(builder, (const char **)options->opt_arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    execv(program, argv);
    return g_strdup_printf("cannot run %s: %s", program, g_strerror(errno));
}

ExitCode stand_in_execute(const Options *options) {
    g_autofree char *error = g_strdup(objection(options));
    if (!error)
        error = report_objection(&options->report, options->files);
    Optimiser optimiser = {0};
    if (!error && options->optimiser.program)
        optimiser.path = g_find_program_in_path(options->optimiser.program);
    if (!error &&
        (optimiser.path || optimiser_open(&optimiser, &LLVM_DRIVER, &options->optimiser, &error)))
        error = check_and_become(options, optimiser.path);
    fprintf(stderr, "assay: %s\n", error);
    optimiser_clear(&optimiser);
    return EXIT_ERROR;
}
