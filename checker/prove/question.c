#include "checker/prove/question.h"

#include "checker/explain/hints.h"
#include "checker/prove/surgery.h"

static const double SHARE_FOR_ADVICE = 0.02;

typedef struct {
    Inquiry inquire;
    const void *context;
    size_t index;
    json_t *answers;
} Errand;

static GBytes *run_errand(const void *data) {
    const Errand *errand = data;
    json_auto_t *answer = errand->inquire(errand->context, errand->index);
    GString *line = g_string_new(NULL);
    if (answer)
        record_append_line(line, answer);
    return g_string_free_to_bytes(line);
}

static void finish_errand(void *data, const WorkerResult *result, Place place G_GNUC_UNUSED) {
    g_autofree Errand *errand = data;
    json_t *answer = decision_read(result->reply);
    if (answer)
        json_array_set_new(errand->answers, errand->index, answer);
}

json_t *question_each(Schedule *schedule, size_t count, Inquiry inquire, const void *context) {
    json_t *answers = json_array();
    for (size_t i = 0; i < count; i++) {
        Errand errand = {inquire, context, i, answers};
        json_array_append_new(answers, json_null());
        place_add_job(schedule_next_place(schedule),
                      (Job){run_errand, finish_errand, .data = g_memdup2(&errand, sizeof errand)});
    }
    schedule_drain(schedule);
    return answers;
}

json_t *question_isolate(Inquiry inquire, const void *context, Limits limits) {
    g_autoptr(GBytes) reply =
        worker_run(run_errand, &(Errand){inquire, .context = context}, limits).reply;
    return decision_read(reply);
}

typedef struct {
    Pair pair;
    RefineOptions options;
    Care care;
} Question;

static void ignore_draft(void *context G_GNUC_UNUSED, const Outcome *outcome G_GNUC_UNUSED) {
}

static json_t *decide(const void *context, size_t index G_GNUC_UNUSED) {
    const Question *question = context;
    Pair pair = question->pair;
    RefineOptions options = question->options;
    double start = clock_now();
    Arena *arena = arena_new();
    if (question->care == CARE_POLISHED)
        options.simplifying.announce = ignore_draft;
    if (question->care == CARE_BRIEF)
        options.timeout *= SHARE_FOR_ADVICE;
    Outcome outcome = refine_check(arena, pair.source, pair.target, &options);
    if (question->care == CARE_POLISHED && outcome.verdict == VERDICT_REFUTED)
        hints_add(arena, pair.source, pair.target, &options, &outcome.counterexample);
    // The commands that replay it need these names, but `assay exec` cannot read the notation.
    json_t *answer = json_pack("{ss ss}", "file", "", "function", "");
    record_set_outcome(answer, &outcome, clock_now() - start);
    json_object_del(json_object_get(answer, "counterexample"), "replay");
    json_object_del(answer, "file");
    json_object_del(answer, "function");
    arena_free(arena);
    return answer;
}

json_t *question_ask(const Fold *fold, const Function *source, const Function *target, Care care) {
    Question question = {{source, target}, fold->validator->refine, care};
    WorkerResult result =
        worker_run(run_errand, &(Errand){decide, .context = &question}, fold->validator->limits);
    g_autoptr(GBytes) reply = result.reply;
    json_t *answer = decision_read(reply);
    if (!answer)
        decision_set_lost(answer = json_object(), &result);
    return answer;
}

json_t *question_ask_if_useless(const Fold *fold, const Instance *instance, Care care) {
    return question_ask(fold, instance->source,
                        surgery_useless_twin(instance->arena, instance->source), care);
}
