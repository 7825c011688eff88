#include "checker/report/stats.h"

#include "checker/report/record.h"

#include <math.h>

static json_t *seconds_record(double seconds) {
    return json_real(round(seconds * 1e4) / 1e4);
}

static json_t *efforts_record(const Effort *efforts, size_t count) {
    json_t *all = json_object();
    for (const Effort *effort = efforts; effort < efforts + count; effort++)
        if (effort->name)
            json_object_set_new(all, effort->name,
                                json_pack("{sisisisisIso}", "unsat", effort->answers[SOLVED_UNSAT],
                                          "sat", effort->answers[SOLVED_SAT], "open",
                                          effort->answers[SOLVED_UNKNOWN], "terms",
                                          effort->most_terms, "work",
                                          (json_int_t)(effort->spent / TICKS_PER_WORK), "seconds",
                                          seconds_record(effort->seconds)));
    return all;
}

void record_set_stats(json_t *record, const SolverStats *stats, double seconds) {
    double solving = 0;
    for (size_t i = 0; i < MOST_QUERY_NAMES; i++)
        solving += stats->queries[i].seconds;
    json_object_set_new(record, "stats",
                        json_pack("{sosososo}", "building", seconds_record(seconds - solving),
                                  "solving", seconds_record(solving), "queries",
                                  efforts_record(stats->queries, MOST_QUERY_NAMES), "methods",
                                  efforts_record(stats->methods, METHOD_COUNT)));
}

static double number(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static void append_table(GString *out, const json_t *stats, const char *title) {
    json_t *efforts = json_object_get(stats, title), *effort;
    if (json_object_size(efforts))
        g_string_append_printf(out, "  %-18s %6s %6s %6s %8s %9s %8s\n", title, "unsat", "sat",
                               "open", "terms", "work", "seconds");
    const char *name;
    json_object_foreach(efforts, name, effort) {
        g_autofree char *shown = g_strescape(name, NULL);
        g_string_append_printf(out, "    %-16s %6.0f %6.0f %6.0f %8.0f %9.0f %8.4f\n", shown,
                               number(effort, "unsat"), number(effort, "sat"),
                               number(effort, "open"), number(effort, "terms"),
                               number(effort, "work"), number(effort, "seconds"));
    }
}

void stats_append_text(GString *out, const json_t *record) {
    const json_t *stats = json_object_get(record, "stats");
    if (!stats)
        return;
    g_string_append_printf(out, "  Building and testing terms took %.4f s, and solving %.4f s",
                           number(stats, "building"), number(stats, "solving"));
    if (record_text(record, "rung")) {
        g_autofree char *rung = g_strescape(record_text(record, "rung"), NULL);
        g_string_append_printf(out, "; the rung that decided is `%s`", rung);
    }
    g_string_append(out, ".\n");
    append_table(out, stats, "queries");
    append_table(out, stats, "methods");
}
