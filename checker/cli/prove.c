// assay prove: each pair of each file, as a fold for every width.
#include "checker/prove/prove.h"

#include "checker/cli/command.h"
#include "checker/prove/widths.h"

#include <string.h>

static const char DEFAULT_WIDTHS[] = "1-8,16,32,64";

static const char *objection(const Options *options) {
    if (!options->files[0])
        return "prove needs a file with @src and @tgt";
    if (optimiser_pipeline(&options->optimiser) || options->optimiser.program ||
        options->optimiser.plugins)
        return "prove runs no optimiser, so it takes no --passes, --command, --opt or --plugin";
    if (options->save_folder || options->cache_folder || options->dump_folder || options->stats ||
        options->shard.count > 1)
        return "prove takes no --save, --cache, --dump-smt, --stats or --shard";
    if (options->report.markdown && (options->report.json || options->report.github))
        return "--markdown needs standard output to itself, without --json or --github";
    return NULL;
}

static const char *widths_of(const Options *options) {
    return options->widths ? options->widths : DEFAULT_WIDTHS;
}

static void append_word(GString *line, const char *word) {
    bool is_plain = !word[strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_=.,/@")];
    g_autofree char *quoted = is_plain ? g_strdup(word) : g_shell_quote(word);
    g_string_append_printf(line, " %s", quoted);
}

static void add_repetition(const Session *session, const Fold *fold, json_t *record) {
    const Options *options = session->options;
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "assay prove --widths=%s", widths_of(options));
    if (options->lanes > 0)
        g_string_append_printf(line, " --lanes=%u", options->lanes);
    g_auto(GStrv) words = options_spell(&session->validator.refine, session->validator.limits,
                                        fold->pair.source->global.address.name);
    for (char **word = words; *word; word++)
        append_word(line, *word);
    if (fold->path[0] == '-' && fold->path[1])
        append_word(line, "--");
    append_word(line, fold->path);
    record_set_text(record, "repeat", line->str);
}

static void prove_one(Session *session, Report *report, const FoldFile *file, const Fold *fold,
                      const GArray *widths) {
    const char *name = fold->pair.source->global.address.name,
               *target_name = fold->pair.target->global.address.name;
    char **chosen = session->validator.functions;
    if (chosen && !g_strv_contains((const char *const *)chosen, name))
        return;
    g_hash_table_add(session->validator.found, g_strdup(name));
    json_auto_t *origin = record_origin(fold->path);
    json_auto_t *record = record_new(origin, name);
    if (strcmp(name, target_name) != 0)
        record_set_text(record, "target_function", target_name);
    g_autofree char *error =
        prove_fold(fold, widths, session->options->lanes, session->schedule, record);
    add_repetition(session, fold, record);
    if (report->options.markdown)
        record_set_text(record, "fold", file->text);
    if (record_text(record, "verdict"))
        report_event(report, &(Event){EVENT_RECORD, .record = record});
    if (error)
        report_error(report, "%s", error);
}

static void prove_file(Session *session, Report *report, const char *path, const GArray *widths) {
    Input input;
    bool is_read = command_read_input(&input, path, schedule_next_place(session->schedule));
    schedule_drain(session->schedule);
    if (!is_read)
        return;
    g_auto(FoldFile) file;
    const char *fault = fold_file_read(&file, path, input.bytes, widths, &session->validator);
    input_clear(&input);
    if (fault) {
        report_error(report, "%s", fault);
        return;
    }
    for (uint32_t i = 0; i < file.unpaired.count && !session->validator.functions; i++) {
        g_autofree char *text = g_strdup_printf("@%s in %s", file.unpaired.items[i], path);
        report_event(report, &(Event){EVENT_UNPAIRED, .text = text});
    }
    for (uint32_t i = 0; i < file.folds.count; i++)
        prove_one(session, report, &file, &file.folds.items[i], widths);
}

static void perform(Session *session, Report *report) {
    const Options *options = session->options;
    g_autoptr(GArray) widths = widths_parse(widths_of(options));
    session->schedule = schedule_new(options->jobs, report_event, report);
    for (char **path = options->files; *path; path++)
        prove_file(session, report, *path, widths);
    schedule_finish(session->schedule);
    for (char **name = options->functions; name && *name; name++)
        if (!g_hash_table_contains(session->validator.found, *name))
            report_error(report, "--function: no fold has the source @%s", *name);
}

const Command PROVE_COMMAND = {
    .name = "prove",
    .needs_llvm = true,
    .objection = objection,
    .perform = perform,
};
