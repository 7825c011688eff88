// Passes that cross functions, as the real opt runs them. A file of cases/ has lines of the form
//
//   ; PASSES: inline             the pipeline for the lines below
//   ; GIVES: f:proved            the records for what opt prints
//   ; EDITED: s/1/2/ => f:refuted   those for the same after this script of sed
//   ; WRONG: s/1/2/   that the output is not proved after this script
//   ; UNNAMED: f:proved          those of `check`, which is not told the pipeline
#include "tests/support/invocation.h"

#include <string.h>

#define CASES ASSAY_SOURCE_DIR "/tests/crossing/cases"

static const char EDITING_OPT[] =
    "#!/bin/sh\n"
    "case $* in *-passes=*) opt-22 \"$@\" | sed -E -f edit ;; *) exec opt-22 \"$@\" ;; esac\n";

static void assert_records(const Invocation *run, const char *expected) {
    bool is_undecided = strstr(expected, ":unknown") || strstr(expected, ":unsupported") ||
                        strstr(expected, ":bounded");
    assert_results(run, strstr(expected, ":refuted") ? 1 : is_undecided ? 3 : 0, expected);
}

static Invocation run_edited(const char *path, const char *passes) {
    return invoke("chmod +x opt; assay run --json --no-blame --opt ./opt --passes '%s' '%s'",
                  passes, path);
}

static void try_line(const char *path, const char *passes, const char *line) {
    const char *rest = strstr(line, ": ") + strlen(": "), *arrow = strstr(rest, " => ");
    g_autofree char *script = g_strndup(arrow ? rest : "", arrow ? (size_t)(arrow - rest) : 0);
    write_file("edit", script);
    g_auto(Invocation) run =
        g_str_has_prefix(line, "; UNNAMED")
            ? invoke(
                  "opt-22 -S '%s' > a.ll; opt-22 -S -passes='%s' a.ll | assay check --json a.ll -",
                  path, passes)
            : run_edited(path, passes);
    assert_records(&run, arrow ? arrow + strlen(" => ") : rest);
    for (size_t i = 0; !g_str_has_prefix(line, "; UNNAMED") && i < json_array_size(run.records);
         i++)
        if (strcmp(field(&run, i, "verdict"), "unsupported") == 0)
            assert_string_equal(field(&run, i, "construct"), passes);
}

static void try_wrong(const char *path, const char *passes, const char *script) {
    write_file("edit", script);
    g_auto(Invocation) run = run_edited(path, passes);
    assert_int_equal(json_array_size(run.records), 1);
    assert_string_not_equal(field(&run, 0, "verdict"), "proved");
}

static void try_file(void **state) {
    g_autofree char *path = g_build_filename(CASES, *state, NULL), *text = NULL;
    void *folder;
    assert_int_equal(scratch_enter(&folder), 0);
    write_file("opt", EDITING_OPT);
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    const char *passes = NULL;
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, "; PASSES: "))
            passes = *line + strlen("; PASSES: ");
        else if (g_str_has_prefix(*line, "; WRONG: "))
            try_wrong(path, passes, *line + strlen("; WRONG: "));
        else if (g_regex_match_simple("^; (GIVES|EDITED|UNNAMED): ", *line, 0, 0))
            try_line(path, passes, *line);
    }
    assert_non_null(passes);
    assert_int_equal(scratch_leave(&folder), 0);
}

int main(void) {
    g_autoptr(GDir) folder = g_dir_open(CASES, 0, NULL);
    g_autoptr(GStringChunk) names = g_string_chunk_new(0);
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(struct CMUnitTest));
    for (const char *entry; (entry = g_dir_read_name(folder));) {
        char *name = g_string_chunk_insert(names, entry);
        struct CMUnitTest test = {name, try_file, .initial_state = name};
        g_array_append_val(tests, test);
    }
    return _cmocka_run_group_tests("crossing", (struct CMUnitTest *)(void *)tests->data, tests->len,
                                   NULL, NULL);
}
