#include "checker/steps/crossing.h"

#include "checker/optimiser/nature.h"
#include "checker/report/record.h"

#include <glib.h>

bool crossing_excuses(json_t *record, const char *passes) {
    static const char *const OF_FAILURE[] = {"reason", "detail", "counterexample", "open",
                                             "advice", "rung",   "assumes"};
    Verdict verdict = record_verdict(record);
    if (verdict != VERDICT_REFUTED && verdict != VERDICT_UNKNOWN)
        return false;
    g_auto(GStrv) names = g_strsplit(passes, ",", -1);
    char **pass = names;
    while (*pass && !pass_crosses_functions(*pass))
        pass++;
    if (!*pass)
        return false;
    g_autofree char *message = g_strdup_printf(
        "%s crosses functions, and a check of this one alone does not settle it (%s)", *pass,
        record_text(record, "message"));
    for (size_t i = 0; i < G_N_ELEMENTS(OF_FAILURE); i++)
        json_object_del(record, OF_FAILURE[i]);
    record_set_outcome(record,
                       &(Outcome){VERDICT_UNSUPPORTED, .detail = message, .construct = *pass},
                       json_number_value(json_object_get(record, "seconds")));
    return true;
}
