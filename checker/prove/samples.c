#include "checker/prove/samples.h"

#include "checker/explain/edit.h"
#include "checker/prove/surgery.h"

#include <string.h>

enum {
    FEW = 4,
    MOST_SAMPLES = 3,
    // A narrower type has few values in any case.
    LEAST_BITS = 4
};

typedef struct {
    const Fold *fold;
    Shape shape;
    Arena *arena;
    json_t *samples;
} Sampler;

static json_t *find_input(Sampler *sampler, const char *exclusions) {
    g_auto(Instance) instance = instance_new(sampler->fold, sampler->shape, exclusions);
    if (instance.obstacle)
        return NULL;
    for (uint32_t i = 0; i < instance.source->parameter_count; i++)
        edit_add_noundef(instance.arena, instance.source, i);
    json_t *answer = question_ask_if_useless(sampler->fold, &instance, CARE_BRIEF);
    json_t *inputs = answer_inputs(answer);
    bool is_wanted = inputs && json_array_size(sampler->samples) < MOST_SAMPLES;
    for (size_t i = 0; i < json_array_size(sampler->samples); i++)
        is_wanted &= !json_equal(json_array_get(sampler->samples, i), inputs);
    if (is_wanted)
        json_array_append(sampler->samples, inputs);
    return answer;
}

// Floats are told apart by their bits.
static void exclude(Sampler *sampler, GString *lines, const Value *argument, const char *value) {
    const char *type = spell_type(sampler->arena, argument->type);
    unsigned bits = argument->type->bits;
    size_t id = lines->len;
    g_string_append_printf(lines,
                           "%%assay.a%zu = bitcast %s %s to i%u\n"
                           "%%assay.b%zu = icmp ne i%u %%assay.a%zu, %s\n"
                           "call void @llvm.assume(i1 %%assay.b%zu)\n",
                           id, type, spell_value(sampler->arena, argument), bits, id, bits, id,
                           value, id);
}

// All the values that the argument can have; null unless they are proved to be few.
static json_t *few_values(Sampler *sampler, const Value *argument) {
    const char *name = spell_value(sampler->arena, argument);
    json_auto_t *values = json_array();
    g_autoptr(GString) exclusions = g_string_new(NULL);
    while (json_array_size(values) <= FEW) {
        json_auto_t *answer = find_input(sampler, exclusions->str);
        if (answer_is(answer, VERDICT_PROVED))
            return json_array_size(values) > 0 ? json_incref(values) : NULL;
        const char *value = record_text(answer_inputs(answer), name);
        const char *hex =
            record_text(json_object_get(json_object_get(answer, "counterexample"), "hex"), name);
        if (!value)
            break;
        json_array_append_new(values, record_string(value));
        // A float has its bits in brackets after the number.
        const char *bits = hex ? hex : strstr(value, "0x");
        exclude(sampler, exclusions, argument,
                bits ? arena_printf(sampler->arena, "u%.*s", (int)strcspn(bits, ")"), bits)
                     : value);
    }
    return NULL;
}

json_t *samples_find(const Fold *fold, unsigned width) {
    g_auto(Instance) instance = instance_new(fold, (Shape){.width = width}, NULL);
    Sampler sampler = {fold, {.width = width}, instance.arena, json_array()};
    const bool *is_constrained = feeds_preconditions(instance.arena, instance.source);
    json_t *few = json_object();
    json_decref(find_input(&sampler, NULL));
    for (uint32_t i = 0; i < instance.source->parameter_count; i++) {
        const Value *argument = instance.source->parameters[i];
        bool is_number = argument->type->kind == TYPE_INTEGER || argument->type->kind == TYPE_FLOAT;
        json_t *values = is_constrained[i] && is_number && argument->type->bits >= LEAST_BITS
                             ? few_values(&sampler, argument)
                             : NULL;
        if (values)
            json_object_set_new(few, spell_value(instance.arena, argument), values);
    }
    return json_pack("{si so so}", "width", width, "samples", sampler.samples, "few", few);
}
