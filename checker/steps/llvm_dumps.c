// The dumps of LLVM's -print-changed and its kin, and those of our plugin.
#include "checker/optimiser/llvm/nature.h"
#include "checker/optimiser/llvm/stages.h"
#include "checker/steps/scan.h"

#include <stdlib.h>
#include <string.h>

enum {
    NEWEST_SCHEMA = 1
};

static void note_undumped(Scan *scan, const char *pass) {
    g_autofree char *element = g_strconcat(stage_pipeline_name(pass), ",", NULL);
    if (!strstr(scan->undumped->str, element))
        g_string_append(scan->undumped, element);
}

static void take_preamble(Scan *scan, const char *line) {
    char *rest;
    scan->index.release = (unsigned)strtoul(line + strlen("*** Steps of LLVM "), &rest, 10);
    if (!g_str_has_prefix(rest, ", schema ") ||
        strtoul(rest + strlen(", schema "), NULL, 10) > NEWEST_SCHEMA)
        scan_set_error(scan, g_strdup("a later release of assay wrote it"));
}

static void read_heading(Scan *scan, const char *line, Extent start) {
    if (g_str_has_prefix(line, "*** Steps of LLVM ")) {
        take_preamble(scan, line);
        return;
    }
    if (g_str_has_suffix(line, " omitted because no change ***") ||
        g_str_has_suffix(line, " ignored ***"))
        return;
    g_autoptr(GMatchInfo) match = NULL;
    bool names_pass = g_regex_match(scan->heading, line, 0, &match);
    g_autofree char *kind = names_pass ? g_match_info_fetch(match, 1) : NULL;
    g_autofree char *pass = names_pass ? g_match_info_fetch(match, 2) : NULL;
    if (names_pass && g_str_has_suffix(line, " filtered out ***")) {
        if (pass_crosses_functions(pass) || pass_instruments(pass))
            note_undumped(scan, pass);
    } else if (names_pass && !g_str_has_prefix(kind, "Dump")) {
        note_undumped(scan, pass);
    } else if (names_pass || g_str_has_prefix(line, "*** IR Dump At Start")) {
        bool is_after = g_strcmp0(kind, "Dump After") == 0;
        scan_open_dump(scan, start, is_after ? g_strdup(stage_pipeline_name(pass)) : NULL,
                       is_after ? g_match_info_fetch(match, 3) : NULL);
    } else {
        // The passes of the code generator have headings of other forms.
        scan->previous = (Dump){0};
    }
}

static bool take_heading(Scan *scan, const char *line, Extent next) {
    const char *heading = g_str_has_prefix(line, "; ") ? line + 2 : line;
    if (!g_str_has_prefix(heading, "*** IR ") && !g_str_has_prefix(heading, "*** Steps of "))
        return false;
    if (!scan->heading)
        scan->heading = g_regex_new("^\\*\\*\\* IR (Dump Before|Dump After|Deleted After|Pass) "
                                    "(.*?[^)]) (?:on (.*?)|invalidated)"
                                    "(?: \\(invalidated\\))? \\*\\*\\*$",
                                    G_REGEX_RAW, 0, NULL);
    scan_close_dump(scan);
    read_heading(scan, heading, next);
    return true;
}

static bool continues_module(const char *line) {
    static const char *const STARTS[] = {"source_filename ", "target ",      "define ",
                                         "declare ",         "attributes #", "module asm ",
                                         "uselistorder"};
    for (size_t i = 0; i < G_N_ELEMENTS(STARTS); i++)
        if (g_str_has_prefix(line, STARTS[i]))
            return true;
    return strchr(";@%!$^", *line) != NULL;
}

static const char *take_line(Scan *scan, const char *line) {
    if (scan->current.extent.size == 0 && !g_str_has_prefix(line, "; ModuleID"))
        return "some dumps are of single functions; add -print-module-scope";
    if (scan->current.extent.size == 0)
        scan->current.module = XXH3_64bits(line, strlen(line));
    scan->in_body = scan->in_body ? *line != '}' : g_str_has_prefix(line, "define ");
    return NULL;
}

const DumpFormat LLVM_DUMPS = {take_heading, continues_module, take_line};
