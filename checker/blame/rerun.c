#include "checker/blame/rerun.h"

#include "checker/optimiser/driver.h"
#include "checker/optimiser/llvm/inquiry.h"
#include "checker/optimiser/llvm/stages.h"
#include "checker/optimiser/selection.h"

#include <string.h>

// The user's pipeline, written out, with one of its passes under suspicion.
typedef struct {
    const Inquest *inquest;
    const Culprit *culprit;
    char *pipeline;
    char **passes;
    unsigned count, suspect;
} Lineup;

static Lineup lineup_new(const Inquest *inquest, const Culprit *culprit) {
    const Optimiser *optimiser = inquest->trial.optimiser;
    char *pipeline = optimiser->driver->expand(optimiser, optimiser->options->passes);
    char **passes = selection_passes(pipeline);
    return (Lineup){inquest, culprit, pipeline, passes, g_strv_length(passes), 0};
}

static void lineup_clear(Lineup *lineup) {
    g_free(lineup->pipeline);
    g_strfreev(lineup->passes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lineup, lineup_clear)

static char *without_parameters(const char *pass) {
    return g_strndup(pass, strcspn(pass, "<{="));
}

static bool is_named(const char *pass, const char *name) {
    g_autofree char *own = without_parameters(pass);
    return strcmp(own, name) == 0;
}

static char *only_pass(const Lineup *lineup, unsigned index) {
    g_autofree bool *kept = g_new0(bool, lineup->count);
    kept[index] = true;
    return selection_keep(lineup->pipeline, kept);
}

static bool is_late(const Lineup *lineup) {
    return clock_now() > lineup->inquest->deadline;
}

// A plugin's class may have any name, so that only running each pass tells.
static char *find_name(const Lineup *lineup) {
    const char *name = lineup->culprit->name;
    for (unsigned i = 0; i < lineup->count; i++)
        if (stage_name_matches(name, lineup->passes[i]))
            return without_parameters(lineup->passes[i]);
    for (unsigned i = 0; i < lineup->count && !is_late(lineup); i++) {
        g_autofree char *alone = only_pass(lineup, i);
        if (inquiry_announces(lineup->inquest->trial.optimiser, alone, name))
            return without_parameters(lineup->passes[i]);
    }
    return NULL;
}

static bool repeats_fault(const Lineup *lineup, GBytes *before, const Product *after) {
    char *names[2];
    Trial trial = inquest_trial(lineup->inquest, lineup->culprit->function, names);
    json_auto_t *record = trial_compare(&trial, before, after);
    return trial_same_fault(record, lineup->culprit->fault);
}

Rerun rerun_alone(const Inquest *inquest, const Culprit *culprit) {
    g_auto(Lineup) lineup = lineup_new(inquest, culprit);
    Rerun rerun = {.pass = find_name(&lineup)};
    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; rerun.pass && !rerun.alone && i < lineup.count; i++) {
        if (!is_named(lineup.passes[i], rerun.pass) || is_late(&lineup))
            continue;
        // The plainest spelling makes the best regression test.
        g_autofree char *nested = only_pass(&lineup, i);
        const char *const spellings[] = {rerun.pass, lineup.passes[i], nested};
        for (size_t j = 0; j < G_N_ELEMENTS(spellings) && !rerun.alone; j++) {
            if (!g_hash_table_add(tried, g_strdup(spellings[j])))
                continue;
            g_auto(Product) after = optimise_with(
                inquest->trial.optimiser, &(Input){"-", culprit->before}, spellings[j], NULL);
            if (repeats_fault(&lineup, culprit->before, &after))
                rerun.alone = g_strdup(spellings[j]);
        }
    }
    return rerun;
}

// The kept passes before the suspect, and on request the suspect.
static char *spell(const Lineup *lineup, const bool *kept, bool with_suspect) {
    g_autofree bool *chosen = g_new0(bool, lineup->count);
    memcpy(chosen, kept, lineup->suspect * sizeof *kept);
    chosen[lineup->suspect] = with_suspect;
    g_autofree char *pipeline = selection_keep(lineup->pipeline, chosen);
    return inquiry_nest(lineup->inquest->trial.optimiser, pipeline);
}

// `whole` is `setup` and then the suspect.
static bool fails_after(const Lineup *lineup, const char *setup, const char *whole) {
    const Inquest *inquest = lineup->inquest;
    g_auto(Product) before =
        *setup ? optimise_with(inquest->trial.optimiser, &inquest->runnable, setup, NULL)
               : (Product){PRODUCT_TEXTS, .target = g_bytes_ref(inquest->source)};
    if (before.kind != PRODUCT_TEXTS)
        return false;
    g_auto(Product) after =
        optimise_with(inquest->trial.optimiser, &inquest->runnable, whole, NULL);
    return repeats_fault(lineup, before.target, &after);
}

static bool sets_up_fault(const bool *kept, void *data) {
    const Lineup *lineup = data;
    if (is_late(lineup))
        return false;
    g_autofree char *setup = spell(lineup, kept, false), *whole = spell(lineup, kept, true);
    return fails_after(lineup, setup, whole);
}

// Without parameters and adaptors, if those make no difference.
static char *plainest_pipeline(const Lineup *lineup, const bool *kept, const Rerun *rerun) {
    g_autofree char *exact = spell(lineup, kept, true), *setup = g_strjoinv(",", rerun->setup);
    g_autofree char *plain = g_strconcat(setup, *setup ? "," : "", rerun->pass, NULL);
    return g_strdup(strcmp(plain, exact) == 0 || fails_after(lineup, setup, plain) ? plain : exact);
}

static bool find_setup_of_suspect(Lineup *lineup, bool *kept) {
    memset(kept, false, lineup->count * sizeof *kept);
    if (sets_up_fault(kept, lineup))
        return true;
    memset(kept, true, lineup->suspect * sizeof *kept);
    if (lineup->suspect == 0 || !sets_up_fault(kept, lineup))
        return false;
    selection_minimise(kept, lineup->suspect, sets_up_fault, lineup);
    // Passes that were kept for want of time are not known to be needed.
    return !is_late(lineup);
}

void rerun_find_setup(Rerun *rerun, const Inquest *inquest, const Culprit *culprit) {
    g_auto(Lineup) lineup = lineup_new(inquest, culprit);
    g_autofree bool *kept = g_new(bool, lineup.count);
    for (; rerun->pass && lineup.suspect < lineup.count; lineup.suspect++) {
        if (!is_named(lineup.passes[lineup.suspect], rerun->pass) ||
            !find_setup_of_suspect(&lineup, kept))
            continue;
        g_autoptr(GStrvBuilder) setup = g_strv_builder_new();
        for (unsigned i = 0; i < lineup.suspect; i++) {
            g_autofree char *name = without_parameters(lineup.passes[i]);
            if (kept[i])
                g_strv_builder_add(setup, name);
        }
        rerun->setup = g_strv_builder_end(setup);
        rerun->pipeline = plainest_pipeline(&lineup, kept, rerun);
        return;
    }
}

void rerun_clear(Rerun *rerun) {
    g_free(rerun->pass);
    g_free(rerun->alone);
    g_free(rerun->pipeline);
    g_strfreev(rerun->setup);
    *rerun = (Rerun){0};
}
