#include "checker/steps/database.h"

#include "checker/report/record.h"

#include <string.h>

bool database_is_named(const char *path) {
    return g_str_has_suffix(path, ".json");
}

static void clear_compilation(void *data) {
    Compilation *compilation = data;
    g_free(compilation->folder);
    g_free(compilation->file);
    g_strfreev(compilation->argv);
}

GArray *database_new(void) {
    GArray *compilations = g_array_new(FALSE, FALSE, sizeof(Compilation));
    g_array_set_clear_func(compilations, clear_compilation);
    return compilations;
}

// Null if it has none.
static char **words_of(const json_t *entry) {
    const json_t *arguments = json_object_get(entry, "arguments");
    const char *command = record_text(entry, "command");
    char **words = NULL;
    if (json_array_size(arguments) == 0)
        return command && g_shell_parse_argv(command, NULL, &words, NULL) ? words : NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (size_t i = 0; i < json_array_size(arguments); i++) {
        if (!json_is_string(json_array_get(arguments, i)))
            return NULL;
        g_strv_builder_add(builder, json_string_value(json_array_get(arguments, i)));
    }
    return g_strv_builder_end(builder);
}

static bool matches(const char *pattern, const char *word) {
    return g_regex_match_simple(pattern, word, G_REGEX_RAW, 0);
}

// The build's own files must stay as they are.
static char **without_outputs(char **words, const char *folder) {
    g_autoptr(GRegex) with_file =
        g_regex_new("^(-o|--output|-M[FTQJ]|--?serialize-diagnostics)$", G_REGEX_RAW, 0, NULL);
    g_autoptr(GRegex) alone = g_regex_new(
        "^(-[cS]$|-o(?!bj)|--output=|-M(M?D|P|[FTQJ].+)$|-Wp,-MM?D|--?save-(temps|stats)|-gsplit-"
        "dwarf|"
        "-f(time-trace|stack-usage|test-coverage|(no-)?color-diagnostics|diagnostics-color|"
        "save-optimization-record|optimization-record-file))",
        G_REGEX_RAW, 0, NULL);
    while (words[1] && matches("(^|/)(s?ccache|distcc|icecc)$", *words))
        words++;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *program = strchr(*words, '/') ? g_canonicalize_filename(*words, folder)
                                                   : g_find_program_in_path(*words);
    g_strv_builder_add(builder, program ? program : *words);
    while (*++words) {
        if (words[1] && matches("^-(mllvm|X[a-z]+)$", *words)) {
            g_strv_builder_add_many(builder, words[0], words[1], NULL);
            words++;
        } else if (words[1] && g_regex_match(with_file, *words, 0, NULL)) {
            words++;
        } else if (!g_regex_match(alone, *words, 0, NULL)) {
            g_strv_builder_add(builder, *words);
        }
    }
    return g_strv_builder_end(builder);
}

char *database_read(GArray *compilations, const Input *input) {
    size_t size;
    const char *bytes = g_bytes_get_data(input->bytes, &size);
    json_error_t error;
    json_auto_t *entries = json_loadb(size ? bytes : "", size, 0, &error);
    if (!entries)
        return g_strdup_printf("%s:%d: %s", input->path, error.line, error.text);
    if (json_array_size(entries) == 0)
        return g_strdup_printf("%s is not a list of compile commands", input->path);
    g_autofree char *relative = g_path_get_dirname(input->path);
    g_autofree char *home = g_canonicalize_filename(relative, NULL);
    char *fault = NULL;
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        const char *directory = record_text(entry, "directory"), *file = record_text(entry, "file");
        g_auto(GStrv) words = words_of(entry);
        if (directory && file && words) {
            char *folder = g_canonicalize_filename(directory, home);
            Compilation compilation = {folder, g_canonicalize_filename(file, folder),
                                       without_outputs(words, folder)};
            g_array_append_val(compilations, compilation);
        } else if (!fault) {
            fault = g_strdup_printf("%s: entry %zu lacks its directory, its file or its command",
                                    input->path, i + 1);
        }
    }
    return fault;
}

char **compilation_arguments(const Compilation *compilation, bool optimises) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, compilation->argv[0], "-S", "-emit-llvm", "-o", "-", "-w",
                            "-fno-crash-diagnostics", NULL);
    if (!optimises)
        g_strv_builder_add_many(builder, "-Xclang", "-disable-llvm-passes", NULL);
    g_strv_builder_addv(builder, (const char **)compilation->argv + 1);
    return g_strv_builder_end(builder);
}
