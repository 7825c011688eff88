#include "checker/cli/trail.h"

#include "checker/cli/tries.h"
#include "checker/optimiser/llvm/nature.h"
#include "checker/optimiser/llvm/stages.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Trail trail;
    unsigned next;
    GHashTable *occurrences;
} Walk;

void trail_clear(Trail *trail) {
    json_decref(trail->origin);
    g_strfreev(trail->paths);
    g_clear_pointer(&trail->recipe, recipe_unref);
    step_index_clear(&trail->index);
    if (trail->log >= 0)
        close(trail->log);
}

// Each of the names may be a list.
static bool is_among(char **passes, char **names) {
    for (char **name = names; name && *name; name++) {
        g_auto(GStrv) words = g_strsplit(*name, ",", -1);
        for (char **word = words; *word; word++)
            for (char **pass = passes; *pass; pass++)
                if (stage_name_matches(*word, *pass) || stage_name_matches(*pass, *word))
                    return true;
    }
    return false;
}

static bool is_chosen(const Trail *trail, const IndexedStep *step, char **passes) {
    const Options *options = trail->session->options;
    // Only our plugin is known to name a function and nothing else in this way.
    bool names_function = trail->index.release > 0 && !strpbrk(step->unit, "[(\\");
    if (names_function && options->functions &&
        !g_strv_contains((const char *const *)options->functions, step->unit))
        return false;
    return (!options->only_passes || is_among(passes, options->only_passes)) &&
           !is_among(passes, options->skipped_passes);
}

static GBytes *read_side(const Trail *trail, Extent extent, Place place) {
    int file = open(trail->paths[extent.file], O_RDONLY | O_CLOEXEC);
    g_autoptr(GBytes) text = file < 0 ? NULL : extent_read(file, extent);
    if (!text)
        place_add_note(place, EVENT_ERROR, "cannot read a dump of %s: %s",
                       record_text(trail->origin, "file"), g_strerror(errno));
    if (file >= 0)
        close(file);
    const Recipe *recipe = trail->recipe;
    return text && recipe ? recipe->optimiser.driver->take(&recipe->input, text, false)
                          : g_steal_pointer(&text);
}

static void add_step(Walk *walk, Place place) {
    const Trail *trail = &walk->trail;
    IndexedStep step = step_index_at(&trail->index, walk->next++);
    json_auto_t *origin = json_copy(trail->origin);
    record_set_text(origin, "pipeline", record_text(origin, "pass"));
    record_set_text(origin, "pass", step.pass);
    record_set_text(origin, "unit", step.unit);
    json_object_set_new(origin, "step", json_integer(walk->next));
    g_autofree char *what = g_strconcat(step.pass, " ", step.unit, NULL);
    command_count_occurrence(origin, walk->occurrences, what);

    g_auto(GStrv) passes = g_strsplit(step.pass, ",", -1);
    if (!is_chosen(trail, &step, passes))
        return;
    for (char **pass = passes; *pass; pass++) {
        if (pass_instruments(*pass)) {
            place_add_note(place, EVENT_SKIPPED, "%s, step %u: %s changes behaviour on purpose",
                           record_text(origin, "file"), walk->next, *pass);
            return;
        }
    }
    g_autoptr(GBytes) before = read_side(trail, step.before, place);
    g_autoptr(GBytes) after = before ? read_side(trail, step.after, place) : NULL;
    if (after)
        tries_add(trail->session, origin, before, after, trail->release, place);
}

// Each step adds the next, so that only those at work are in memory.
static void walk_on(void *data, const WorkerResult *result G_GNUC_UNUSED, Place place) {
    Walk *walk = data;
    Count *progress = &walk->trail.session->progress.steps;
    if (walk->next < step_index_count(&walk->trail.index)) {
        add_step(walk, place);
        progress_advance_at(progress, place);
        place_add_job(place, (Job){.finish = walk_on, .data = walk});
        return;
    }
    progress_restart_at(progress, 0, place);
    trail_clear(&walk->trail);
    g_hash_table_unref(walk->occurrences);
    g_free(walk);
}

void trail_add(Trail trail, Place place) {
    const char *file = record_text(trail.origin, "file");
    if (trail.index.error)
        place_add_note(place, EVENT_ERROR, "%s: %s", file, trail.index.error);
    if (trail.index.gap)
        place_add_note(place, EVENT_SKIPPED, "%s: a step of %s lacks the dump before or after it",
                       file, trail.index.gap);
    Walk *walk = g_new(Walk, 1);
    *walk = (Walk){trail, 0, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    progress_restart_at(&trail.session->progress.steps, step_index_count(&trail.index), place);
    place_add_job(place, (Job){.finish = walk_on, .data = walk});
}
