// Answers a request as `assay check` would.
#include "checker/cli/command.h"
#include "checker/library/request.h"
#include "checker/optimiser/driver.h"
#include "checker/report/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Request *request;
    Channel host;
    Options options;
    bool has_answered;
} Service;

// The fields may be null.
static void send_message(Service *service, char kind, const char *const *fields, size_t count) {
    g_autoptr(GString) message = g_string_new_len((char[]){kind, '\0'}, 2);
    for (size_t i = 0; i < count; i++)
        g_string_append_c(g_string_append(message, fields[i] ? fields[i] : ""), '\0');
    g_autoptr(GBytes) bytes = g_bytes_new_static(message->str, message->len);
    worker_send_draft(&service->host, bytes);
    service->has_answered = true;
}

static void send_error(Service *service, const char *text) {
    send_message(service, MESSAGE_ERROR, &text, 1);
}

static void send_event(void *service, const Event *event) {
    if (event->kind == EVENT_ERROR)
        send_error(service, event->text);
    if (event->kind != EVENT_RECORD)
        return;
    const json_t *record = event->record;
    g_autoptr(GString) text = g_string_new(NULL);
    text_append_record(text, record);
    char *json = record_dump(record);
    const char *fields[RECORD_FIELDS] = {record_text(record, "verdict"),
                                         record_text(record, "function"),
                                         record_text(record, "reason"), text->str, json};
    send_message(service, MESSAGE_RECORD, fields, RECORD_FIELDS);
    free(json);
}

// By way of the command line, so that both take the same values.
static bool parse_options(Service *service) {
    const AssayOptions *given = &service->request->options;
    g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_ptr_array_add(words, g_strdup("libassay"));
    g_ptr_array_add(words, g_strdup_printf("--timeout=%g", given->timeout));
    g_ptr_array_add(words, g_strdup_printf("--memory=%u", given->memory));
    if (given->llvm)
        g_ptr_array_add(words, g_strdup_printf("--llvm=%u", given->llvm));
    if (given->unroll)
        g_ptr_array_add(words, g_strdup_printf("--unroll=%u", given->unroll));
    if (given->undef)
        g_ptr_array_add(words, g_strconcat("--undef=", given->undef, NULL));
    if (given->function)
        g_ptr_array_add(words, g_strconcat("--function=", given->function, NULL));
    g_autoptr(GError) error = NULL;
    if (!options_parse(&service->options, (char **)words->pdata, &error))
        send_error(service, error->message);
    return !error;
}

static Text text_of(Service *service, const char *name, const void *bytes, size_t size) {
    Input input = {name, g_bytes_new_static(bytes, size)};
    char *error = NULL;
    GBytes *text = driver_text_of(&input, NULL, service->options.optimiser.limits, &error);
    if (!text)
        send_error(service, error);
    return (Text){name, text};
}

static GBytes *check_buffers(const void *data) {
    Service *service = (Service *)data;
    const Request *request = service->request;
    Session session = {.validator.found = g_hash_table_new(g_str_hash, g_str_equal)};
    session_set_validator(&session, &service->options);
    Step step = {.source = text_of(service, "source", request->source, request->source_size),
                 .origin = record_origin("source")};
    if (request->target)
        step.target = text_of(service, "target", request->target, request->target_size);
    record_set_text(step.origin, "target_file", step.target.name);
    if (!service->has_answered) {
        Schedule *schedule = schedule_new(1, send_event, service);
        validate_step(&session.validator, &step, schedule_next_place(schedule));
        schedule_finish(schedule);
    }
    if (!service->has_answered)
        send_error(service, "no function to check");
    return g_bytes_new_static("done", strlen("done"));
}

// The process ends after this, so nothing is freed.
void request_serve(const Request *request, int pipe) {
    Service service = {request, .host = {pipe}};
    if (parse_options(&service)) {
        Limits limits = {.megabytes = service.options.limits.megabytes};
        WorkerResult result = worker_run(check_buffers, &service, limits);
        if (!result.reply)
            send_error(&service, ending_describe(result.ending, "Reading the IR"));
    }
    send_message(&service, MESSAGE_END, NULL, 0);
}
