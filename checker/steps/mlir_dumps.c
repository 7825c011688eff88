// The dumps of mlir-opt's --mlir-print-ir-after-all and its kin.
#include "checker/steps/scan.h"

#include <string.h>

static bool take_heading(Scan *scan, const char *line, Extent next) {
    if (!g_str_has_prefix(line, "// -----// IR Dump "))
        return false;
    g_auto(GStrv) parts = g_regex_split_simple(
        "IR Dump (Before|After) .*?(?:\\(|: )([-\\w]*)(?:.*operation: @\"?(.*?)\"?\\) //)?", line,
        G_REGEX_RAW, 0);
    bool is_after = g_strv_length(parts) > 3 && g_str_equal(parts[1], "After");
    const char *unit = g_strv_length(parts) > 4 && *parts[3] ? parts[3] : "[module]";
    scan_open_dump(scan, next, is_after ? g_strdup(parts[2]) : NULL,
                   is_after ? g_strdup(unit) : NULL);
    return true;
}

static bool is_alias(const char *line) {
    return *line == '#' || *line == '!';
}

static bool continues(const char *line) {
    return !*line || is_alias(line) || *line == '"' || g_str_has_prefix(line, "{-#") ||
           g_str_has_prefix(line, "module ") ||
           g_regex_match_simple("^\\w+\\.\\w+ .*\\{$", line, G_REGEX_RAW, 0);
}

static const char *take_line(Scan *scan, const char *line) {
    if (scan->in_body) {
        scan->in_body = *line != '}' && !g_str_has_prefix(line, "#-}");
        return NULL;
    }
    if (!*line || is_alias(line))
        return NULL;
    scan->in_body = true;
    return g_str_has_prefix(line, "\"builtin.module\"") || g_str_has_prefix(line, "{-#")
               ? NULL
               : "some dumps are not whole modules in the generic form; add "
                 "--mlir-print-op-generic "
                 "--mlir-print-ir-module-scope --mlir-disable-threading";
}

const DumpFormat MLIR_DUMPS = {take_heading, continues, take_line};
