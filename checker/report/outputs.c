#include "checker/report/outputs.h"

#include <errno.h>
#include <sys/stat.h>

static const char RESULTS_OPTION[] = "--results";
static const DocumentFormat *const FORMATS[DOCUMENT_KINDS] = {[DOCUMENT_HTML] = &HTML_FORMAT,
                                                              [DOCUMENT_JUNIT] = &JUNIT_FORMAT,
                                                              [DOCUMENT_SARIF] = &SARIF_FORMAT};

static bool is_among(const char *path, char **files) {
    struct stat output, input;
    bool exists = stat(path, &output) == 0 && S_ISREG(output.st_mode);
    for (; exists && *files; files++)
        if (stat(*files, &input) == 0 && input.st_dev == output.st_dev &&
            input.st_ino == output.st_ino)
            return true;
    return false;
}

// Taken for a switch, the option would overwrite the first input.
static char *objection(const char *option, const char *example, const char *path, char **inputs) {
    const char *input_names = option == RESULTS_OPTION ? "\\.(ll|bc)$" : "\\.(ll|bc|jsonl)$";
    if (path && g_regex_match_simple(input_names, path, G_REGEX_RAW, 0))
        return g_strdup_printf("%s takes the file to write, as in %s %s", option, option, example);
    if (path && is_among(path, inputs))
        return g_strdup_printf("%s would overwrite the input %s", option, path);
    return NULL;
}

char *outputs_objection(const OutputPaths *paths, char **inputs) {
    char *found = objection(RESULTS_OPTION, "results.jsonl", paths->results, inputs);
    for (unsigned i = 0; !found && i < DOCUMENT_KINDS; i++)
        found = objection(FORMATS[i]->option, FORMATS[i]->example, paths->documents[i], inputs);
    return found;
}

static char *describe_failure(const OutputFile *output) {
    return g_strdup_printf("%s: cannot write %s: %s", output->option, output->path,
                           g_strerror(output->failure));
}

// Unbuffered, so that a kill leaves whole lines and a worker inherits nothing unwritten.
static bool open_file(OutputFile *output, const char *option, const char *path) {
    *output = (OutputFile){option, path, .file = path ? fopen(path, "we") : NULL};
    if (output->file)
        setbuf(output->file, NULL);
    else if (path)
        output->failure = errno;
    return output->file;
}

static void write_text(OutputFile *output, const GString *text) {
    if (!output->failure && fwrite(text->str, 1, text->len, output->file) != text->len)
        output->failure = errno;
}

char *outputs_open(Outputs *outputs, const OutputPaths *paths, const char *shard) {
    for (unsigned i = 0; i < DOCUMENT_KINDS; i++) {
        if (open_file(&outputs->document_files[i], FORMATS[i]->option, paths->documents[i]))
            outputs->documents[i] = FORMATS[i]->begin();
        else if (paths->documents[i])
            return describe_failure(&outputs->document_files[i]);
    }
    if (!open_file(&outputs->results, RESULTS_OPTION, paths->results))
        return paths->results ? describe_failure(&outputs->results) : NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    outputs->writer.shard = shard;
    results_start(&outputs->writer, text);
    write_text(&outputs->results, text);
    return NULL;
}

void outputs_add(Outputs *outputs, const Event *event, Severity severity) {
    for (unsigned i = 0; i < DOCUMENT_KINDS; i++)
        if (outputs->documents[i])
            FORMATS[i]->add(outputs->documents[i], event, severity);
    if (!outputs->results.file)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    results_add(&outputs->writer, text, event);
    write_text(&outputs->results, text);
}

static void close_file(OutputFile *output, GString *last_text, char **error) {
    write_text(output, last_text);
    g_string_truncate(last_text, 0);
    if (fclose(output->file) != 0 && !output->failure)
        output->failure = errno;
    if (output->failure && !*error)
        *error = describe_failure(output);
}

char *outputs_close(Outputs *outputs) {
    char *error = NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    if (outputs->results.file) {
        results_end(&outputs->writer, text);
        close_file(&outputs->results, text, &error);
    }
    for (unsigned i = 0; i < DOCUMENT_KINDS; i++) {
        if (outputs->documents[i]) {
            FORMATS[i]->finish(outputs->documents[i], text);
            close_file(&outputs->document_files[i], text, &error);
        }
    }
    *outputs = (Outputs){0};
    return error;
}

void output_paths_clear(OutputPaths *paths) {
    g_free(paths->results);
    for (unsigned i = 0; i < DOCUMENT_KINDS; i++)
        g_free(paths->documents[i]);
}
