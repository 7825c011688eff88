// The dumps of spirv-opt's --print-all. Each heading names the pass that comes next.
#include "checker/steps/scan.h"

#include <string.h>

static bool take_heading(Scan *scan, const char *line, Extent next) {
    static const char BEFORE[] = "; IR before pass ";
    bool is_before = g_str_has_prefix(line, BEFORE);
    if (!is_before && !g_str_has_prefix(line, "; IR after last pass"))
        return false;
    char *pass = g_steal_pointer(&scan->announced);
    scan_open_dump(scan, next, pass, pass ? g_strdup("[module]") : NULL);
    if (is_before)
        scan->announced = g_strndup(line + strlen(BEFORE), strcspn(line + strlen(BEFORE), "= "));
    return true;
}

static bool continues(const char *line) {
    line += strspn(line, " \t");
    return strchr("%;", *line) || g_str_has_prefix(line, "Op");
}

// A string, such as the source of a shader, may take many lines.
static const char *take_line(Scan *scan, const char *line) {
    for (; *line && (scan->in_body || *line != ';'); line += line[0] == '\\' && line[1] ? 2 : 1)
        scan->in_body ^= *line == '"';
    return NULL;
}

const DumpFormat SPIRV_DUMPS = {take_heading, continues, take_line};
