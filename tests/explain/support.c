#include "tests/explain/support.h"

Invocation refute(const char *options, const char *text) {
    write_file("pair.ll", text);
    Invocation run = invoke("assay check %s pair.ll", options);
    if (run.code != 1)
        fail_msg("not refuted:\n%s%s", run.out, run.err);
    return run;
}

json_t *example_part(const Invocation *run, const char *path) {
    json_t *part = json_object_get(json_array_get(run->records, 0), "counterexample");
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (char **key = keys; *key; key++)
        part = json_is_array(part) ? json_array_get(part, g_ascii_strtoull(*key, NULL, 10))
                                   : json_object_get(part, *key);
    return part;
}

const char *example_text(const Invocation *run, const char *path) {
    const char *text = json_string_value(example_part(run, path));
    if (!text)
        fail_msg("no %s in %s", path, run->out);
    return text;
}

size_t count_lines(const char *text) {
    size_t count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}
