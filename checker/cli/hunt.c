// assay hunt: batches of mutants, each in a worker, until the time is up.
#include "checker/cli/reducer.h"
#include "checker/cli/tree.h"
#include "checker/hunt/batch.h"
#include "checker/hunt/journal.h"
#include "checker/hunt/tally.h"
#include "checker/hunt/write_up.h"
#include "checker/optimiser/optimise.h"
#include "checker/optimiser/tool.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char DEFAULT_FOLDER[] = "assay-hunt";
static const double DEFAULT_SECONDS = 600, SECONDS_BETWEEN_SAVES = 2;

// A file's share of the batches goes with its size, between these bounds.
enum {
    LEAST_WEIGHT = 1 << 11,
    MOST_WEIGHT = 1 << 16
};

typedef struct {
    Session *session;
    Report *report;
    Hunt hunt;
    Journal journal;
    char *version;
    GArray *weights;    // for each file, the sum up to and including it
    GHashTable *barren; // the paths of the files that give no mutant
    GHashTable *warned;
    double deadline, save_due;
    bool is_stopped;
} Campaign;

typedef struct {
    Campaign *campaign;
    const char *path;
    unsigned number;
} Order;

static const char *objection(const Options *options) {
    if (!optimiser_pipeline(&options->optimiser))
        return "hunt needs a pipeline, as in --passes instcombine; or --command";
    if (!options->files[0] || g_strv_contains((const char *const *)options->files, "-"))
        return "hunt needs files or folders to mutate";
    if (options->save_folder || options->cache_folder || options->dump_folder ||
        options->shard.count > 1)
        return "hunt takes no --save, --cache, --dump-smt or --shard; on each machine, give it "
               "another --seed";
    return RUN_COMMAND.objection(options);
}

// Takes the error, which may be null.
static bool succeeded(Campaign *campaign, char *error) {
    if (error && !campaign->is_stopped) {
        progress_hide(&campaign->session->progress);
        report_error(campaign->report, "%s", error);
    }
    campaign->is_stopped |= error != NULL;
    g_free(error);
    return !error;
}

static void tell(void *data, const Event *event) {
    Campaign *campaign = data;
    progress_hide(&campaign->session->progress);
    report_event(campaign->report, event);
}

static void warn_once(Campaign *campaign, char *text) {
    if (g_hash_table_add(campaign->warned, text))
        tell(campaign, &(Event){EVENT_WARNING, .text = text});
}

static void announce(Campaign *campaign, const json_t *finding) {
    json_auto_t *record = json_deep_copy(json_object_get(finding, "record"));
    g_autofree char *path = journal_path(&campaign->journal, finding, ".ll");
    const Optimiser *optimiser = campaign->hunt.optimiser;
    Input input = {path, NULL};
    const char *passes = record_text(finding, "passes");
    g_autofree char *source_command =
        optimise_command(optimiser, &input, NULL, NULL, PRODUCT_TEXTS);
    g_autofree char *command = optimise_command(
        optimiser, &input, passes, NULL,
        record_verdict(record) == VERDICT_INVALID ? PRODUCT_MALFORMED : PRODUCT_TEXTS);
    record_set_text(record, "file", path);
    record_set_text(record, "pass", passes);
    record_set_text(record, "source_command",
                    record_text(finding, "target") ? source_command : NULL);
    record_set_text(record, "command", command);
    record_set_text(record, "ancestor", record_text(finding, "ancestor"));
    record_set_text(record, "mutations", record_text(finding, "mutations"));
    json_object_del(json_object_get(record, "counterexample"), "replay");
    campaign->session->progress.faults++;
    tell(campaign, &(Event){EVENT_RECORD, .record = record});
}

static void take_finding(Campaign *campaign, json_t *finding) {
    Journal *journal = &campaign->journal;
    json_t *known = journal_find(journal, finding);
    tally_add(known ? known : finding, "reduced", 1);
    tally_add(known ? known : finding, "mutants", 1);
    if (known)
        return;
    journal_add(journal, finding);
    g_autofree char *test = journal_path(journal, finding, ".ll");
    g_autofree char *report = journal_path(journal, finding, ".md");
    g_autofree char *text = write_up(&campaign->hunt, finding, campaign->version);
    if (succeeded(campaign, journal_write(test, record_text(finding, "test"))) &&
        succeeded(campaign, journal_write(report, text)))
        announce(campaign, finding);
    campaign->save_due = 0;
}

static unsigned count_checked(const json_t *counts) {
    json_int_t checked = 0;
    for (unsigned i = 0; i < VERDICT_COUNT; i++)
        checked += tally_of(counts, verdict_spelling((Verdict)i));
    return (unsigned)checked;
}

static void take_result(Campaign *campaign, const char *path, const json_t *result) {
    size_t i;
    json_t *item;
    json_array_foreach(json_object_get(result, "findings"), i, item) {
        take_finding(campaign, item);
    }
    json_array_foreach(json_object_get(result, "repeats"), i, item) {
        tally_add(journal_find(&campaign->journal, item), "mutants", 1);
    }
    json_array_foreach(json_object_get(result, "failing"), i, item) {
        warn_once(campaign, g_strdup_printf("@%s in %s fails as it is, and gets no mutants",
                                            json_string_value(item), path));
    }
    const char *barren = record_text(result, "barren");
    if (barren && g_hash_table_add(campaign->barren, (void *)path))
        tell(campaign, &(Event){EVENT_SKIPPED, .text = (char *)barren});
}

static GBytes *run_batch(const void *data) {
    const Order *order = data;
    json_auto_t *result = batch_run(&order->campaign->hunt, order->path, order->number);
    GString *line = g_string_new(NULL);
    record_append_line(line, result);
    return g_string_free_to_bytes(line);
}

static void finish_batch(void *data, const WorkerResult *worker, Place place G_GNUC_UNUSED) {
    g_autofree Order *order = data;
    Campaign *campaign = order->campaign;
    // It is left for the next run.
    if (worker->ending.kind == ENDING_OUT_OF_TIME || campaign->is_stopped)
        return;
    json_auto_t *result = decision_read(worker->reply);
    g_autofree char *subject = g_strdup_printf("batch %u, of %s,", order->number, order->path);
    if (result)
        take_result(campaign, order->path, result);
    else
        warn_once(campaign, ending_describe(worker->ending, subject));
    journal_end_batch(&campaign->journal, order->number, json_object_get(result, "counts"));
    campaign->session->progress.records = count_checked(campaign->journal.counts);
    if (clock_now() < campaign->save_due || campaign->is_stopped)
        return;
    succeeded(campaign, journal_save(&campaign->journal));
    campaign->save_due = clock_now() + SECONDS_BETWEEN_SAVES;
}

static const char *choose_file(const Campaign *campaign, unsigned number) {
    const GArray *weights = campaign->weights;
    g_autoptr(GRand) random =
        g_rand_new_with_seed_array((guint32[]){campaign->hunt.seed, number, 0}, 3);
    double lot = g_rand_double(random) * g_array_index(weights, double, weights->len - 1);
    guint index = 0;
    while (index + 1 < weights->len && g_array_index(weights, double, index) <= lot)
        index++;
    return campaign->session->paths->pdata[index];
}

static void run_batches(Campaign *campaign) {
    Session *session = campaign->session;
    for (unsigned number;;) {
        Place place = schedule_next_place(session->schedule);
        double left = campaign->deadline - clock_now();
        if (left <= 0 || campaign->is_stopped ||
            g_hash_table_size(campaign->barren) == session->paths->len ||
            !journal_begin_batch(&campaign->journal, session->options->batches, &number))
            return;
        Order order = {campaign, choose_file(campaign, number), number};
        if (g_hash_table_contains(campaign->barren, order.path))
            journal_end_batch(&campaign->journal, number, NULL);
        else
            place_add_job(place, (Job){run_batch, finish_batch, g_memdup2(&order, sizeof order),
                                       .limits.seconds = left});
    }
}

// All that decides which mutants are made, and what becomes of them. It also weighs the files.
static json_t *gather_terms(Campaign *campaign) {
    const Session *session = campaign->session;
    g_autoptr(GChecksum) inputs = g_checksum_new(G_CHECKSUM_SHA256);
    double sum = 0;
    for (guint i = 0; i < session->paths->len; i++) {
        const char *path = session->paths->pdata[i];
        struct stat status = {0};
        if (stat(path, &status) != 0)
            succeeded(campaign, g_strdup_printf("cannot read %s: %s", path, g_strerror(errno)));
        g_checksum_update(inputs, (const guchar *)path, (gssize)strlen(path) + 1);
        g_checksum_update(inputs, (const guchar *)&status.st_size, sizeof status.st_size);
        sum += (double)CLAMP(status.st_size, LEAST_WEIGHT, MOST_WEIGHT);
        g_array_append_val(campaign->weights, sum);
    }
    for (char **name = session->options->functions; name && *name; name++)
        g_checksum_update(inputs, (const guchar *)*name, (gssize)strlen(*name) + 1);
    const Optimiser *optimiser = &session->optimiser;
    g_autofree char *command =
        optimise_command(optimiser, &(Input){"-", NULL}, optimiser_pipeline(optimiser->options),
                         NULL, PRODUCT_TEXTS);
    g_auto(GStrv) words = options_spell(&session->validator.refine, (Limits){0}, NULL);
    g_autofree char *semantics = g_strjoinv(" ", words);
    return json_pack("{si ss so so}", "--seed", campaign->hunt.seed, "inputs",
                     g_checksum_get_string(inputs), "calls of the optimiser",
                     record_string(command), "options", record_string(semantics));
}

static void append_count(GString *out, const json_t *counts, const char *what) {
    if (tally_of(counts, what) > 0)
        g_string_append_printf(out, ", %lld %s", tally_of(counts, what), what);
}

static void sum_up(Campaign *campaign) {
    const Journal *journal = &campaign->journal;
    g_autoptr(GString) out = g_string_new(NULL);
    size_t i;
    json_t *finding;
    json_array_foreach(journal->findings, i, finding) {
        g_autofree char *path = journal_path(journal, finding, ".md");
        g_autofree char *title = write_up_title(finding);
        g_string_append_printf(out, "%s: %s (%lld failing)\n", path, title,
                               tally_of(finding, "mutants"));
    }
    unsigned batches = journal_batches_done(journal);
    g_string_append_printf(out, "Mutants in %u batch%s: %u checked", batches,
                           batches == 1 ? "" : "es", count_checked(journal->counts));
    for (unsigned verdict = 0; verdict < VERDICT_COUNT; verdict++)
        append_count(out, journal->counts, verdict_spelling((Verdict)verdict));
    append_count(out, journal->counts, "unchanged");
    append_count(out, journal->counts, "refused");
    fprintf(campaign->session->options->report.json ? stderr : stdout, "%s\n", out->str);
    fflush(stdout);
    if (count_checked(journal->counts) == 0)
        report_error(campaign->report, "no mutant was checked: %s",
                     batches == 0                             ? "--time is too short for one batch"
                     : tally_of(journal->counts, "unchanged") ? "the passes change none"
                                                              : "no function is fit to be mutated");
}

static void carry_on(Campaign *campaign) {
    Session *session = campaign->session;
    const Options *options = session->options;
    Journal *journal = &campaign->journal;
    json_auto_t *terms = gather_terms(campaign);
    if (campaign->is_stopped ||
        !succeeded(
            campaign,
            journal_open(journal, options->output ? options->output : DEFAULT_FOLDER, terms)))
        return;
    campaign->hunt.findings = journal->findings;
    session->progress.records = count_checked(journal->counts);
    for (size_t i = 0; i < json_array_size(journal->findings); i++)
        announce(campaign, json_array_get(journal->findings, i));
    run_batches(campaign);
    schedule_drain(session->schedule);
    progress_hide(&session->progress);
    if (!campaign->is_stopped && succeeded(campaign, journal_save(journal)))
        sum_up(campaign);
}

// The line of --version that names the release, or nothing.
static char *version_line(const Optimiser *optimiser) {
    g_autofree char *all = optimiser->options->command
                               ? g_strdup("")
                               : tool_ask(optimiser->path, "--version", optimiser->options->limits);
    g_auto(GStrv) lines = g_strsplit(all, "\n", -1);
    for (char **line = lines; *line; line++)
        if (strstr(*line, "version"))
            return g_strdup(g_strstrip(*line));
    return g_strdup("");
}

static GBytes *find_reducer(const void *optimiser) {
    char *path = reducer_find(optimiser);
    return g_bytes_new_take(path, path ? strlen(path) + 1 : 0);
}

static void perform(Session *session, Report *report) {
    const Options *options = session->options;
    g_autoptr(GArray) weights = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GHashTable) barren = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) warned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Campaign campaign = {session,
                         report,
                         {&session->optimiser, &session->validator, .seed = MAX(options->seed, 1)},
                         .weights = weights,
                         barren,
                         warned,
                         .deadline =
                             clock_now() + (options->time > 0 ? options->time : DEFAULT_SECONDS)};
    OptimiserOptions reader = options->optimiser;
    g_autofree char *program = NULL;
    if (!session->optimiser.path &&
        !succeeded(&campaign, reducer_open_reader(session, &reader, &program)))
        return;
    g_autoptr(GBytes) reducer = worker_run(find_reducer, &session->optimiser, (Limits){0}).reply;
    if (!reducer) {
        report_error(report, "there is no llvm-reduce beside %s", session->optimiser.path);
        return;
    }
    campaign.hunt.llvm_reduce = g_bytes_get_data(reducer, NULL);
    g_autofree char *version = version_line(&session->optimiser);
    campaign.version = version;
    session->progress = progress_start();
    session->progress.deadline = campaign.deadline;
    session->schedule = schedule_new(options->jobs, tell, &campaign);
    schedule_set_ticker(session->schedule, progress_tick, &session->progress);
    session->paths = tree_expand(options->files, tree_of_ir(&LLVM_DRIVER),
                                 schedule_next_place(session->schedule));
    schedule_drain(session->schedule);
    if (report->errors == 0)
        carry_on(&campaign);
    schedule_finish(session->schedule);
    journal_close(&campaign.journal);
    g_clear_pointer(&session->paths, g_ptr_array_unref);
}

const Command HUNT_COMMAND = {
    .name = "hunt",
    .needs_llvm = true,
    .objection = objection,
    .perform = perform,
};
