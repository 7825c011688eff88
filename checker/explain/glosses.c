#include "checker/explain/glosses.h"

#include <string.h>

static const char NAME_BYTES[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-$._#";

static const char *text_of_value(ConcreteRun *run, const Value *value, Lanes lanes) {
    return lanes.count && value->type->kind != TYPE_POINTER
               ? notation_value(&run->view, value->type, lanes, NOTATION_BRIEF)
               : NULL;
}

static bool is_called(const Value *value, const char *name) {
    return value->name && strcspn(value->name, "'") == strlen(name) &&
           g_str_has_prefix(value->name, name);
}

// Null for a pointer or a memref, which its name tells more of.
static const char *value_called(ConcreteRun *run, const Moment *user, const char *name) {
    const TextList *constants = &user->instruction->gloss->constants;
    for (uint32_t i = 0; i + 1 < constants->count; i += 2)
        if (!strcmp(constants->items[i], name))
            return constants->items[i + 1];
    for (uint32_t i = 0; i < run->function->parameter_count; i++)
        if (is_called(run->function->parameters[i], name))
            return text_of_value(run, run->function->parameters[i],
                                 run->view.encoder->world->arguments[i]);
    for (uint32_t i = user->index; i-- > 0;)
        if (is_called(&run->moments[i].instruction->result, name))
            return text_of_value(run, &run->moments[i].instruction->result, run->moments[i].result);
    return NULL;
}

const char *gloss_applied(ConcreteRun *run, const Moment *moment) {
    const char *text = notation_instruction(run->arena, moment->instruction);
    const char *equals = *text == '%' ? strstr(text, " = ") : NULL;
    GString *out = g_string_new("`");
    for (text = equals ? equals + strlen(" = ") : text; *text;) {
        size_t length = 1 + (*text == '%' ? strspn(text + 1, NAME_BYTES) : 0);
        char *name = arena_strndup(run->arena, text + 1, length - 1);
        if (g_str_has_suffix(name, "#0"))
            name[strlen(name) - 2] = '\0';
        bool is_defined_here =
            g_str_has_prefix(text + length, " = ") || moment->instruction->opcode == OP_PHI;
        const char *value = *name && !is_defined_here ? value_called(run, moment, name) : NULL;
        g_string_append_len(out, value ? value : text, value ? -1 : (gssize)length);
        text += length;
    }
    return notation_keep(run->arena, g_string_append_c(out, '`'));
}

const char *gloss_annotated(const ConcreteRun *run, const Moment *moment, const char *value) {
    const Instruction *instruction = moment->instruction;
    if (!value)
        return NULL;
    GString *out = g_string_new(NULL);
    if (instruction->result.name && !instruction_is_step(instruction)) {
        const char *name = notation_name(run->arena, &instruction->result);
        if (!g_str_has_prefix(notation_instruction(run->arena, instruction),
                              arena_printf(run->arena, "%s ", name)))
            g_string_append_printf(out, "%s = ", name);
    }
    g_string_append(out, value);
    const TextList *constants = &instruction->gloss->constants;
    for (uint32_t i = 0; i + 1 < constants->count; i += 2)
        g_string_append_printf(out, "%s%%%s = %s", i ? ", " : ", with ", constants->items[i],
                               constants->items[i + 1]);
    return notation_keep(run->arena, out);
}

// MLIR's printer numbers values anew, so only a name that the user chose tells anything.
const char *gloss_key(Arena *arena, const Moment *moment) {
    const Instruction *instruction = moment->instruction;
    const char *name = instruction->result.name ? instruction->result.name : "0";
    if (instruction_is_step(instruction))
        return arena_printf(arena, "%p", (const void *)moment);
    if (!g_ascii_isdigit(name[g_str_has_prefix(name, "arg") ? strlen("arg") : 0]))
        return arena_printf(arena, "%u %s", moment->visit, name);
    if (instruction->opcode == OP_PHI)
        return arena_printf(arena, "%p", (const void *)moment);
    return arena_printf(arena, "%u %s %s", moment->visit, name,
                        notation_instruction(arena, instruction));
}

const Moment *gloss_computer(const Moment *moment) {
    const Moment *shown = moment;
    while (moment && moment->instruction->gloss && moment->instruction->opcode == OP_PHI) {
        moment = moment->producers[moment->incoming];
        shown = moment && !instruction_is_step(moment->instruction) ? moment : shown;
    }
    return shown;
}

void gloss_unpack(const Moment **user, uint32_t *operand, uint32_t *lane) {
    for (const Moment *step = (*user)->producers[*operand];
         step && instruction_is_step(step->instruction) &&
         step->instruction->opcode == OP_INSERTVALUE;
         step = step->producers[0]) {
        const Instruction *insertion = step->instruction;
        uint64_t first = lane_of_member(insertion->result.type, insertion->indices[0]);
        if (*lane >= first && *lane - first < lane_count(insertion->operands[1]->type)) {
            *user = step;
            *operand = 1;
            *lane -= (uint32_t)first;
            return;
        }
    }
}
