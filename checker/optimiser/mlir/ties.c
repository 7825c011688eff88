#include "checker/optimiser/mlir/ties.h"

#include "checker/optimiser/mlir/names.h"
#include "ir/llvm/plain.h"
#include "ir/mlir/locations.h"

#include <string.h>

// Release 16 counts from the start of the part.
static gboolean append_place(const GMatchInfo *match, GString *out, void *path) {
    g_autofree char *start = g_match_info_fetch(match, 1), *line = g_match_info_fetch(match, 2);
    guint64 skipped = *start ? g_ascii_strtoull(start, NULL, 10) - 1 : 0;
    g_string_append_c(out, '"');
    for (const unsigned char *at = path; *at; at++)
        g_string_append_printf(out, *at >= ' ' && !strchr("\"\\(", *at) ? "%c" : "\\%02X", *at);
    g_string_append_printf(out, "\":%" G_GUINT64_FORMAT,
                           skipped + g_ascii_strtoull(line, NULL, 10));
    return FALSE;
}

static char *name_input(const char *printed, const char *path) {
    g_autoptr(GRegex) place = g_regex_new(
        "\"(?:within split at )?<stdin>(?::(\\d+) offset )?\":(\\d+)", G_REGEX_RAW, 0, NULL);
    return g_regex_replace_eval(place, printed, -1, 0, 0, append_place, (void *)path, NULL);
}

// Bytecode, and a text with locations of its own, hide where their operations stand.
bool mlir_keeps_lines(const Input *input) {
    g_autofree char *text = text_of_bytes(input->bytes);
    return strlen(text) == g_bytes_get_size(input->bytes) &&
           !(strstr(text, "loc(") &&
             g_regex_match_simple("(?:" MLIR_STRING_PATTERN "|//.*)(*SKIP)(*FAIL)|\\bloc\\(", text,
                                  G_REGEX_RAW, 0));
}

GBytes *mlir_tie(const Input *input, GBytes *output, bool is_source) {
    if (!mlir_keeps_lines(input))
        return g_bytes_ref(output);
    g_autoptr(GBytes) plain = llvm_plain_text(input->bytes);
    g_autofree char *original = text_of_bytes(plain), *printed = text_of_bytes(output);
    g_autofree char *placed = name_input(printed, input->path);
    g_autofree char *named = mlir_restore_names(placed, original);
    GString *text = g_string_new(named);
    if (is_source)
        mlir_append_original(text, original);
    return g_string_free_to_bytes(text);
}

// One after `=` or in a list is an attribute's value.
GBytes *mlir_detach(GBytes *text) {
    g_autofree char *printed = text_of_bytes(text);
    printed[mlir_printed_size(printed, strlen(printed))] = '\0';
    g_autoptr(GRegex) location = g_regex_new(
        MLIR_STRING_PATTERN "(*SKIP)(*FAIL)|(?<![=,]) loc(\\((?:[^()\"]++|" MLIR_STRING_PATTERN
                            "|(?1))*+\\))",
        G_REGEX_RAW, 0, NULL);
    char *bare = g_regex_replace_literal(location, printed, -1, 0, "", 0, NULL);
    return bare ? g_bytes_new_take(bare, strlen(bare)) : g_bytes_ref(text);
}
