// Short ways to write a fold, and to look into its record.
#ifndef ASSAY_TESTS_PROVE_FOLDS_H
#define ASSAY_TESTS_PROVE_FOLDS_H

#include "tests/support/invocation.h"

#include <string.h>

#define PROVE "assay prove --timeout 60 "
#define ASSUME(name, test) name " = " test "\ncall void @llvm.assume(i1 " name ")\n"

// Each body computes %r. %C is a constant if there is one.
static inline void write_fold(const char *type, const char *parameters, const char *source,
                              const char *target) {
    g_autofree char *text = g_strdup_printf(
        "define %s @src(%s) {\n%s\nret %s %%r\n}\ndefine %s @tgt(%s) {\n%s\nret %s %%r\n}\n%s",
        type, parameters, source, type, type, parameters, target, type,
        strstr(parameters, "%C") ? "; constants: %C\n" : "");
    write_file("f.ll", text);
}

static inline json_t *part(const Invocation *run, size_t record, const char *key) {
    return json_object_get(json_array_get(run->records, record), key);
}

// Checks one field of each item of a list in the first record, written with ';' between them.
static inline void assert_each(const Invocation *run, const char *list, const char *key,
                               const char *expected) {
    g_autoptr(GString) all = g_string_new(NULL);
    const json_t *items = part(run, 0, list);
    for (size_t i = 0; i < json_array_size(items); i++)
        g_string_append_printf(all, "%s%s", i ? ";" : "",
                               json_string_value(json_object_get(json_array_get(items, i), key)));
    assert_string_equal(all->str, expected);
}

#endif
