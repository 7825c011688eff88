#include "checker/cli/sequel.h"

#include "checker/blame/blame.h"
#include "checker/cli/save.h"
#include "checker/jobs/interruptions.h"
#include "checker/steps/crossing.h"

#include <string.h>

// Counted by reference.
typedef struct {
    const Session *session;
    Recipe *recipe; // null if no optimiser ran
    SavedPair pair;
    unsigned release;
} Sequel;

typedef struct {
    Sequel *sequel;
    json_t *record;
} Failure;

static void clear_sequel(void *data) {
    Sequel *sequel = data;
    g_clear_pointer(&sequel->recipe, recipe_unref);
    saved_pair_clear(&sequel->pair);
}

static void release_sequel(void *sequel) {
    g_rc_box_release_full(sequel, clear_sequel);
}

static void save_and_add(const Sequel *sequel, json_t *record, Place place) {
    const Session *session = sequel->session;
    // A saved pair would be refuted again.
    bool is_excused = sequel->recipe && !sequel->recipe->options.command &&
                      crossing_excuses_pipeline(record, sequel->pair.source);
    if (!is_excused && session->options->save_folder && sequel->pair.source &&
        record_verdict(record) != VERDICT_PROVED) {
        sigset_t before = interruptions_defer();
        Validator validator = session_validator_for(session, sequel->release);
        save_record(session->options->save_folder, &validator, sequel->pair, record, place);
        interruptions_allow(&before);
    }
    place_add_record(place, record);
}

static GBytes *find_blame(const void *data) {
    const Failure *failure = data;
    const Sequel *sequel = failure->sequel;
    Trial trial = trial_new(&sequel->recipe->optimiser, &sequel->session->validator);
    Inquest inquest =
        blame_inquest(&trial, &sequel->recipe->input, sequel->pair.source, failure->record);
    json_t *blame = blame_describe(&inquest);
    const char *line = blame ? record_dump(blame) : "";
    return g_bytes_new_static(line, strlen(line));
}

static void finish_blame(void *data, const WorkerResult *result, Place place) {
    Failure *failure = data;
    if (result->reply)
        json_object_set_new(failure->record, "blame",
                            json_loadb(g_bytes_get_data(result->reply, NULL),
                                       g_bytes_get_size(result->reply), 0, NULL));
    save_and_add(failure->sequel, failure->record, place);
    release_sequel(failure->sequel);
    g_free(failure);
}

static bool can_blame(const Sequel *sequel) {
    return sequel->recipe && sequel->pair.source && !sequel->session->options->no_blame &&
           blame_is_possible(&sequel->recipe->optimiser);
}

static void take_record(void *data, json_t *record, Place place) {
    Sequel *sequel = data;
    if (!trial_is_fault(record) || !can_blame(sequel)) {
        save_and_add(sequel, record, place);
        return;
    }
    Failure *failure = g_new(Failure, 1);
    *failure = (Failure){g_rc_box_acquire(sequel), record};
    // The job needs no limits of its own: each of its runs and checks has them.
    place_add_job(place, (Job){find_blame, finish_blame, .data = failure});
}

static GBytes *share(GBytes *bytes) {
    return bytes ? g_bytes_ref(bytes) : NULL;
}

Recipient sequel_new(const Session *session, const Step *step, Recipe *recipe) {
    Sequel *sequel = g_rc_box_new0(Sequel);
    sequel->session = session;
    sequel->pair = (SavedPair){share(step->source.bytes), share(step->target.bytes),
                               .rejection = g_strdup(step->rejection)};
    sequel->recipe = recipe ? recipe_ref(recipe) : NULL;
    if (recipe && step->source.bytes && !step->target.bytes) {
        g_autoptr(GBytes) saved = recipe->optimiser.driver->detach(step->source.bytes);
        sequel->pair.crash_command =
            optimise_command(&recipe->optimiser, &(Input){"-", saved},
                             optimiser_pipeline(&recipe->options), NULL, PRODUCT_CRASH);
    }
    return (Recipient){take_record, release_sequel, sequel};
}

void sequel_set_release(Recipient sequel, unsigned release) {
    ((Sequel *)sequel.data)->release = release;
}
