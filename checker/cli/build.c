#include "checker/cli/build.h"

#include "checker/cli/each_pass.h"
#include "checker/cli/trail.h"
#include "checker/optimiser/messages.h"
#include "checker/optimiser/tool.h"
#include "checker/report/identity.h"
#include "checker/steps/database.h"
#include "checker/steps/recording.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    GArray *compilations;
    GHashTable *releases; // by compiler; 0 for one that is not clang
} Build;

typedef struct {
    Trail trail; // its log is -1 if only the front end runs
    const Compilation *compilation;
} Compiling;

static unsigned release_of(Build *build, const char *compiler, Limits limits) {
    static const char MARK[] = "clang version ";
    if (!g_hash_table_contains(build->releases, compiler)) {
        g_autofree char *version = tool_ask(compiler, "--version", limits);
        const char *mark = strstr(version, MARK);
        g_hash_table_insert(build->releases, (void *)compiler,
                            GUINT_TO_POINTER(mark ? strtoul(mark + strlen(MARK), NULL, 10) : 0));
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(build->releases, compiler));
}

static char *shell_line(const Compilation *compilation, bool optimises) {
    g_auto(GStrv) argv = compilation_arguments(compilation, optimises);
    g_autofree char *moving =
        process_command_line((char *[]){"cd", compilation->folder, NULL}, "-");
    g_autofree char *line = process_command_line(argv, "-");
    return g_strdup_printf("(%s && %s)", moving, line);
}

static Limits limits_of(const Compiling *compiling) {
    Limits limits = compiling->trail.session->options->optimiser.limits;
    limits.seconds *= RECORDING_SLOWDOWN;
    return limits;
}

static char *first_error(const Compilation *compilation, const ProcessResult *result) {
    const char *error = strstr(result->errors, "error: ");
    while (error && error > result->errors && error[-1] != '\n')
        error--;
    g_autofree char *cause =
        error ? g_strndup(error, strcspn(error, "\n")) : ending_describe(result->ending, "it");
    return g_strdup_printf("%s does not compile it: %s", compilation->argv[0], cause);
}

static GBytes *run_front_end(const void *data) {
    const Compiling *compiling = data;
    const Compilation *compilation = compiling->compilation;
    g_auto(GStrv) argv = compilation_arguments(compilation, false);
    g_auto(ProcessResult) result =
        process_run_in(argv, NULL, limits_of(compiling), (ProcessSetting){compilation->folder, -1});
    Product product = ending_is_exit(result.ending, 0)
                          ? (Product){PRODUCT_TEXTS, .source = g_bytes_ref(result.output)}
                          : (Product){PRODUCT_ERROR, .message = first_error(compilation, &result)};
    return product_pack(&product);
}

static void finish_front_end(void *data, const WorkerResult *result, Place place) {
    g_autofree Compiling *compiling = data;
    Session *session = compiling->trail.session;
    json_t *origin = compiling->trail.origin;
    g_auto(Product) product = result->reply ? product_unpack(result->reply) : (Product){0};
    if (!result->reply) {
        place_add_record(place, validate_lost_file(origin, result));
    } else if (!product.source) {
        place_add_note(place, EVENT_ERROR, "%s: %s", record_text(origin, "file"), product.message);
    } else {
        g_autoptr(Recipe) recipe =
            recipe_new(&session->optimiser, &(Input){record_text(origin, "file"), product.source});
        recipe->options.feed = shell_line(compiling->compilation, false);
        record_set_text(origin, "pass", optimiser_pipeline(&recipe->options));
        task_add((Task){session, recipe, origin, .warns_of_optnone = true}, place);
    }
    trail_clear(&compiling->trail);
}

// After a failure, a run without dumps tells whose it is. If that is a crash, the index has no
// error, and keeps its messages.
static GBytes *record_compiler(const void *data) {
    const Compiling *compiling = data;
    const Compilation *compilation = compiling->compilation;
    g_auto(GStrv) argv = compilation_arguments(compilation, true);
    Recording recording = {argv,
                           true,
                           compiling->trail.release,
                           compiling->trail.session->options->step_plugin,
                           NULL,
                           {compilation->folder, compiling->trail.log},
                           limits_of(compiling),
                           &LLVM_DRIVER};
    g_auto(ProcessResult) recorded = {0};
    StepIndex index = recording_make(&recording, &recorded);
    *index.messages = '\0';
    if (ending_is_exit(recorded.ending, 0))
        return step_index_pack(&index);
    g_auto(ProcessResult) plain =
        process_run_in(argv, NULL, recording.limits, (ProcessSetting){compilation->folder, -1});
    g_clear_pointer(&index.error, g_free);
    if (ending_is_exit(plain.ending, 0)) {
        index.error = recording_failure(&recording, &recorded);
    } else if (plain.ending.kind == ENDING_NOT_STARTED ||
               (ending_is_exit(plain.ending, 1) && !strstr(plain.errors, "PLEASE submit"))) {
        index.error = first_error(compilation, &plain);
    } else {
        g_autofree char *ending = ending_describe(plain.ending, "The compiler"),
                        *digest = messages_digest(plain.errors);
        g_free(index.messages);
        index.messages = g_strconcat(ending, "\n", digest, NULL);
    }
    return step_index_pack(&index);
}

static json_t *crash_record(const Compiling *compiling, const char *messages) {
    g_auto(GStrv) parts = g_strsplit(messages, "\n", 2);
    g_autofree char *command = shell_line(compiling->compilation, true);
    json_t *record = record_new(compiling->trail.origin, NULL);
    record_set_text(record, "command", command);
    record_set_text(record, "output", *parts[1] ? parts[1] : NULL);
    record_set_outcome(record, &(Outcome){VERDICT_CRASHED, .detail = parts[0]}, 0);
    return record;
}

static void finish_compiler(void *data, const WorkerResult *result, Place place) {
    g_autofree Compiling *compiling = data;
    Trail *trail = &compiling->trail;
    if (!result->reply) {
        place_add_record(place, validate_lost_file(trail->origin, result));
        trail_clear(trail);
        return;
    }
    trail->index = step_index_unpack(result->reply);
    if (*trail->index.messages)
        place_add_record(place, crash_record(compiling, trail->index.messages));
    else if (step_index_count(&trail->index) == 0 && !trail->index.error)
        place_add_note(place, EVENT_SKIPPED, "%s: no pass changes it, as at -O0",
                       record_text(trail->origin, "file"));
    trail_add(*trail, place);
}

static void add_compilation(Session *session, unsigned index, void *context, Place place) {
    Build *build = context;
    const Compilation *compilation = &g_array_index(build->compilations, Compilation, index);
    const OptimiserOptions *options = &session->options->optimiser;
    g_autofree char *file = identity_path(compilation->file);
    if (g_regex_match_simple("\\.(s|S|asm|h|hh|hpp|hxx)$", file, G_REGEX_RAW, 0)) {
        place_add_note(place, EVENT_SKIPPED, "%s: it is assembly or a header", file);
        return;
    }
    unsigned release = release_of(build, compilation->argv[0], options->limits);
    if (release == 0) {
        place_add_note(place, EVENT_ERROR, "%s: its compiler, %s, is missing or is not clang", file,
                       compilation->argv[0]);
        return;
    }
    bool records = !optimiser_pipeline(options);
    int log = records ? each_pass_open_log(file, place) : -1;
    if (records && log < 0)
        return;
    Compiling *compiling = g_new(Compiling, 1);
    *compiling = (Compiling){
        {session, record_origin(file), g_new0(char *, 2), log, .release = release}, compilation};
    compiling->trail.paths[0] = recording_path(log);
    place_add_job(place, records ? (Job){record_compiler, finish_compiler, .data = compiling}
                                 : (Job){run_front_end, finish_front_end, .data = compiling});
}

void build_add_steps(Session *session) {
    g_autoptr(GArray) compilations = database_new();
    g_autoptr(GHashTable) releases = g_hash_table_new(g_str_hash, g_str_equal);
    Place place = schedule_next_place(session->schedule);
    for (char **path = session->options->files; *path; path++) {
        Input input;
        g_autofree char *error =
            command_read_input(&input, *path, place) ? database_read(compilations, &input) : NULL;
        if (error)
            place_add_note(place, EVENT_ERROR, "%s", error);
        input_clear(&input);
    }
    session_add_inputs(session, compilations->len, add_compilation,
                       &(Build){compilations, releases});
    schedule_drain(session->schedule);
}
