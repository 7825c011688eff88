#include "checker/optimiser/llvm/pipeline.h"

#include <glib.h>
#include <string.h>

enum {
    FIRST_RELEASE_TO_VERIFY_FIXPOINT = 18
};

static void append_pass(GString *out, const char *pass) {
    g_string_append(out, pass);
    if (strcmp(pass, "instcombine") == 0) {
        g_string_append(out, "<no-verify-fixpoint>");
    } else if (g_str_has_prefix(pass, "instcombine<") && g_str_has_suffix(pass, ">") &&
               !strstr(pass, "verify-fixpoint")) {
        g_string_insert(out, (gssize)out->len - 1,
                        g_str_has_suffix(pass, "<>") ? "no-verify-fixpoint"
                                                     : ";no-verify-fixpoint");
    }
}

char *pipeline_for_release(const char *pipeline, unsigned release) {
    if (release < FIRST_RELEASE_TO_VERIFY_FIXPOINT)
        return g_strdup(pipeline);
    GString *out = g_string_new(NULL);
    for (const char *rest = pipeline; *rest;) {
        size_t length = strcspn(rest, ",()");
        g_autofree char *pass = g_strndup(rest, length);
        append_pass(out, pass);
        rest += length;
        if (*rest)
            g_string_append_c(out, *rest++);
    }
    return g_string_free(out, FALSE);
}
