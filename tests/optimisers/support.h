// What the tests of mlir-opt and spirv-opt share.
#ifndef ASSAY_TESTS_OPTIMISERS_SUPPORT_H
#define ASSAY_TESTS_OPTIMISERS_SUPPORT_H

#include "tests/support/invocation.h"

#define HERE "'" ASSAY_SOURCE_DIR "/tests/optimisers'"
#define EXAMPLES "'" ASSAY_SOURCE_DIR "/examples'"
#define PAGE EXAMPLES "/shaders/page.comp"

// Follows a path such as "blame.pass" from one record. Null if it leads nowhere.
static inline json_t *nested(const Invocation *run, size_t record, const char *path) {
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    json_t *value = json_array_get(run->records, record);
    for (char **key = keys; *key; key++)
        value = json_object_get(value, *key);
    return value;
}

static inline const char *nested_text(const Invocation *run, size_t record, const char *path) {
    const char *text = json_string_value(nested(run, record, path));
    return text ? text : "(none)";
}

// With the passes that the file's header names.
static inline Invocation run_as_header_says(const char *optimiser, const char *file) {
    return invoke("assay run --json --no-blame --opt %s "
                  "--passes \"$(sed -n 's|^// passes: ||p' " HERE "/%s)\" " HERE "/%s",
                  optimiser, file, file);
}

#endif
