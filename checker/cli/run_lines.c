#include "checker/cli/run_lines.h"

#include "checker/cli/task.h"
#include "checker/cli/tree.h"
#include "checker/lit/plan.h"
#include "ir/llvm/plain.h"

#include <string.h>

// A call is known by its pipeline and flags, and by how many before it in the test had the same.
static json_t *origin_of(const char *path, const Planned *planned, GHashTable *counts) {
    json_t *origin = record_origin(path);
    record_set_text(origin, "pass", planned->passes);
    record_set_text(origin, "flags", planned->flags);
    g_autofree char *call = record_dump(origin);
    json_object_set_new(origin, "run", json_integer(planned->ordinal));
    json_object_set_new(origin, "run_line", json_integer(planned->line));
    command_count_occurrence(origin, counts, call);
    return origin;
}

static void add_unsupported(json_t *origin, const char *construct, Place place) {
    g_autofree char *detail =
        g_strconcat("The RUN line cannot be expanded: it has ", construct, NULL);
    json_t *record = record_new(origin, NULL);
    record_set_outcome(
        record, &(Outcome){VERDICT_UNSUPPORTED, .detail = detail, .construct = "RUN line"}, 0);
    place_add_record(place, record);
}

static void add_note(const char *path, const Planned *planned, Place place) {
    EventKind kind = planned->kind == PLANNED_SKIP ? EVENT_SKIPPED : EVENT_ERROR;
    if (planned->line > 0)
        place_add_note(place, kind, "%s:%u: %s", path, planned->line, planned->reason);
    else
        place_add_note(place, kind, "%s: %s", path, planned->reason);
}

static void add_test(Session *session, unsigned index, void *suite, Place place) {
    Input test;
    if (!command_read_input(&test, session->paths->pdata[index], place))
        return;
    g_autoptr(GBytes) plain = llvm_plain_text(test.bytes);
    g_autoptr(GArray) plan = plan_test(suite, &(Input){test.path, plain});
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool is_first = true;
    for (guint i = 0; i < plan->len; i++) {
        const Planned *planned = &g_array_index(plan, Planned, i);
        if (planned->kind == PLANNED_SKIP || planned->kind == PLANNED_ERROR) {
            add_note(test.path, planned, place);
            continue;
        }
        json_auto_t *origin = origin_of(test.path, planned, counts);
        if (planned->kind == PLANNED_UNSUPPORTED)
            add_unsupported(origin, planned->reason, place);
        else
            task_add((Task){session, planned->recipe, origin, .warns_of_optnone = is_first,
                            .splits = planned->splits},
                     place);
        is_first &= planned->kind == PLANNED_UNSUPPORTED;
    }
    input_clear(&test);
}

void run_lines_add_steps(Session *session) {
    const Options *options = session->options;
    const Optimiser *optimiser = &session->optimiser;
    Suite suite = {optimiser,
                   options->substitutions,
                   {.optimiser = optimiser},
                   {optimiser, .given = options->features}};
    session->paths =
        tree_expand(options->files, (TreeFilter){true, optimiser->driver, .takes_only_tests = true},
                    schedule_next_place(session->schedule));
    session_add_inputs(session, session->paths->len, add_test, &suite);
    catalogue_clear(&suite.catalogue);
    features_clear(&suite.features);
}
