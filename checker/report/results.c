#include "checker/report/results.h"

#include "checker/report/record.h"

static json_t *event_line(const char *event) {
    return json_pack("{si ss}", "schema", RECORD_SCHEMA, "event", event);
}

void results_start(const ResultsWriter *writer, GString *out) {
    json_auto_t *line = event_line("start");
    record_set_text(line, "shard", writer->shard);
    record_append_line(out, line);
}

void results_add(ResultsWriter *writer, GString *out, const Event *event) {
    // The reader has its own baseline.
    if (event->kind == EVENT_FIXED || event->kind == EVENT_ABSENT)
        return;
    json_auto_t *line = event->kind == EVENT_RECORD ? json_incref(event->record)
                                                    : event_line(event_spelling(event->kind));
    if (event->kind != EVENT_RECORD) {
        json_object_update_missing(line, event->record);
        json_object_del(line, "command");
        json_object_del(line, "source_command");
        record_set_text(line, "text", event->text);
    }
    record_append_line(out, line);
    writer->count++;
}

void results_end(const ResultsWriter *writer, GString *out) {
    json_auto_t *line = event_line("end");
    json_object_set_new(line, "lines", json_integer(writer->count));
    record_append_line(out, line);
}

static void release_held(ResultsWriter *writer, GString *out) {
    json_auto_t *held = g_steal_pointer(&writer->held);
    if (held)
        record_append_line(out, held);
}

void results_add_bare(ResultsWriter *writer, GString *out, json_t *record) {
    if (!writer->shard) {
        record_append_line(out, record);
        return;
    }
    release_held(writer, out);
    writer->held = json_copy(record);
    record_set_text(writer->held, "shard", writer->shard);
    writer->count++;
}

void results_end_bare(ResultsWriter *writer, GString *out, json_t *totals) {
    if (writer->held) {
        json_object_set_new(totals, "lines", json_integer(writer->count));
        json_object_set(writer->held, "shard_end", totals);
    }
    release_held(writer, out);
}
