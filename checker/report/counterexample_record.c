#include "checker/report/counterexample_record.h"

#include "checker/report/record.h"
#include "checker/report/replay_command.h"

#include <glib.h>

static void set_number(json_t *object, const char *key, uint32_t number) {
    if (number)
        json_object_set_new(object, key, json_integer(number));
}

static void set_flag(json_t *object, const char *key, bool flag) {
    if (flag)
        json_object_set_new(object, key, json_true());
}

// Takes the reference.
static void set_unless_empty(json_t *object, const char *key, json_t *collection) {
    if (json_array_size(collection) + json_object_size(collection) > 0)
        json_object_set(object, key, collection);
    json_decref(collection);
}

// A list and not an object, since one callee or address may come up twice.
static json_t *bindings_record(Bindings bindings) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < bindings.count; i++) {
        json_t *entry = json_object();
        record_set_text(entry, "name", bindings.items[i].name);
        record_set_text(entry, "type", bindings.items[i].type);
        record_set_text(entry, "value", bindings.items[i].value);
        record_set_text(entry, "hex", bindings.items[i].hex);
        json_array_append_new(list, entry);
    }
    return list;
}

static json_t *block_record(const ListedBlock *block) {
    json_t *instructions = json_array();
    for (uint32_t i = 0; i < block->instructions.count; i++)
        json_array_append_new(instructions,
                              json_pack("{si so}", "line", block->instructions.items[i].line,
                                        "text", record_string(block->instructions.items[i].text)));
    return json_pack("{so si so so so}", "name", record_string(block->name), "visits",
                     block->visits, "successors", record_strings(block->successors), "taken",
                     record_strings(block->taken), "instructions", instructions);
}

static json_t *step_record(const ListedStep *step) {
    json_t *object = json_pack("{si si}", "block", step->block, "index", step->index);
    record_set_text(object, "value", step->value);
    set_number(object, "iteration", step->iteration);
    set_flag(object, "slice", step->is_in_slice);
    set_number(object, "rank", step->rank);
    set_flag(object, "fault", step->is_at_fault);
    record_set_text(object, "undefined", step->undefined);
    return object;
}

json_t *transcript_record(const Transcript *transcript) {
    json_t *object = json_object(), *blocks = json_array(), *steps = json_array();
    for (uint32_t i = 0; i < transcript->blocks.count; i++)
        json_array_append_new(blocks, block_record(&transcript->blocks.items[i]));
    for (uint32_t i = 0; i < transcript->steps.count; i++)
        json_array_append_new(steps, step_record(&transcript->steps.items[i]));
    record_set_text(object, "header", transcript->header);
    json_object_set_new(object, "blocks", blocks);
    record_set_text(object, "path", transcript->path);
    json_object_set_new(object, "steps", steps);
    set_number(object, "omitted", transcript->omitted);
    record_set_text(object, "incomplete", transcript->incomplete);
    return object;
}

static json_t *cause_record(const Cause *cause) {
    json_t *object = json_object(), *origin = json_object();
    record_set_text(object, "text", cause->text);
    record_set_text(object, "side", !cause->text ? NULL : cause->in_target ? "target" : "source");
    set_number(object, "line", cause->line);
    record_set_text(object, "instruction", cause->instruction);
    record_set_text(origin, "file", cause->origin.file);
    set_number(origin, "line", cause->origin.line);
    set_number(origin, "column", cause->origin.column);
    record_set_text(origin, "text", cause->origin.text);
    set_unless_empty(object, "origin", origin);
    return object;
}

static json_t *inputs_record(Bindings bindings) {
    json_t *inputs = json_object(), *types = json_object(), *hex = json_object(),
           *irrelevant = json_array();
    for (uint32_t i = 0; i < bindings.count; i++) {
        const Binding *input = &bindings.items[i];
        record_set_text(inputs, input->name, input->value);
        record_set_text(types, input->name, input->type);
        record_set_text(hex, input->name, input->hex);
        if (input->is_irrelevant)
            json_array_append_new(irrelevant, record_string(input->name));
    }
    json_t *object = json_pack("{so so}", "inputs", inputs, "types", types);
    set_unless_empty(object, "hex", hex);
    set_unless_empty(object, "irrelevant", irrelevant);
    return object;
}

json_t *counterexample_record(const Counterexample *example, const json_t *record) {
    json_t *object = inputs_record(example->inputs);
    set_unless_empty(object, "blocks", bindings_record(example->blocks));
    set_unless_empty(object, "memory", bindings_record(example->memory));
    set_unless_empty(object, "calls", bindings_record(example->calls));
    record_set_text(object, "source", example->source);
    record_set_text(object, "target", example->target);
    set_unless_empty(object, "cause", cause_record(&example->cause));
    record_set_text(object, "parting", example->parting);
    record_set_texts(object, "hints", example->hints);
    if (example->transcripts[0])
        set_unless_empty(object, "replay", replay_commands(&example->replay, record));
    if (example->transcripts[0])
        json_object_set_new(object, "trace",
                            json_pack("{so so}", "source",
                                      transcript_record(example->transcripts[0]), "target",
                                      transcript_record(example->transcripts[1])));
    return object;
}
