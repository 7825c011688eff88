#include "checker/lockstep/habits.h"

#include <string.h>

enum {
    MOST_VISITS = 60,
    DEPTH = 2,
    FOR_THE_NAME = 60
};

typedef struct {
    const Outline *outline;
    const Loop *loop;
    Habits habits;
    TermMap seen; // by slot plus one
    int visits_left;
} Survey;

static uint32_t mix(uint32_t hash, uint32_t more) {
    return (hash ^ more) * 0x9e3779b1U + (hash >> 13);
}

static void add(Survey *survey, uint32_t hash) {
    uint32_t bit = mix(hash, 1) >> 24;
    survey->habits.features[bit / 64] |= (uint64_t)1 << bit % 64;
}

// Gives the hash that what lies beyond the instruction continues.
static uint32_t add_instruction(Survey *survey, uint32_t hash, const Instruction *instruction) {
    hash = mix(hash, instruction->opcode + 1);
    add(survey, hash);
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        if (instruction->operands[i]->kind == VALUE_BITS)
            add(survey, mix(hash, (uint32_t)instruction->operands[i]->words[0] + 7));
    return hash;
}

static bool only_passes_on(const Survey *survey, const Instruction *instruction) {
    return instruction->opcode == OP_PHI || opcode_form(instruction->opcode) == FORM_CAST ||
           note_of(survey->outline, instruction)->role == ROLE_PROMOTED;
}

static bool is_new(Survey *survey, const Instruction *instruction) {
    bool is_new = !term_map_get(&survey->seen, instruction->result.slot + 1);
    term_map_put(&survey->seen, instruction->result.slot + 1, TERM_TRUE);
    return is_new && --survey->visits_left > 0 &&
           loop_contains(survey->outline->schedule, survey->loop, instruction->parent);
}

static void add_definition(Survey *survey, const Value *value, uint32_t hash, uint32_t depth) {
    if (value->kind != VALUE_INSTRUCTION || !is_new(survey, value->instruction))
        return;
    const Instruction *instruction = value->instruction;
    bool passes_on = only_passes_on(survey, instruction);
    if (passes_on && depth < DEPTH && instruction->opcode == OP_PHI)
        return;
    hash = passes_on ? hash : add_instruction(survey, hash, instruction);
    for (uint32_t i = 0; (passes_on || depth > 1) && i < instruction->operand_count; i++)
        add_definition(survey, instruction->operands[i], hash, depth - !passes_on);
}

static void add_uses(Survey *survey, const Value *value, uint32_t hash, uint32_t depth) {
    Users users = survey->outline->notes[value->slot].users;
    for (uint32_t i = 0; i < users.count; i++) {
        const Instruction *user = users.items[i];
        bool passes_on = only_passes_on(survey, user);
        if ((passes_on && depth < DEPTH && opcode_form(user->opcode) != FORM_CAST) ||
            !is_new(survey, user))
            continue;
        uint32_t own = passes_on ? hash : add_instruction(survey, hash, user);
        if (passes_on || depth > 1)
            add_uses(survey, &user->result, own, depth - !passes_on);
    }
}

static void restart(Survey *survey) {
    term_map_clear(&survey->seen);
    survey->visits_left = MOST_VISITS;
}

Habits habits_of_value(const Outline *outline, const Loop *loop, const Value *value) {
    Survey survey = {outline, loop, {.name = value->name}, .visits_left = MOST_VISITS};
    add_definition(&survey, value, 1, DEPTH);
    restart(&survey);
    add_uses(&survey, value, 2, DEPTH);
    restart(&survey);
    return survey.habits;
}

static void add_accesses(Survey *survey, const Value *pointer, uint32_t variable) {
    Users users = survey->outline->notes[pointer->slot].users;
    for (uint32_t i = 0; i < users.count; i++) {
        const Instruction *user = users.items[i];
        if (user->opcode == OP_GETELEMENTPTR)
            add_accesses(survey, &user->result, variable);
        if (note_of(survey->outline, user)->accessed != variable ||
            !loop_contains(survey->outline->schedule, survey->loop, user->parent))
            continue;
        if (user->opcode == OP_STORE)
            add_definition(survey, user->operands[0], 1, DEPTH);
        else
            add_uses(survey, &user->result, 2, DEPTH);
        restart(survey);
    }
}

Habits habits_of_variable(const Outline *outline, const Loop *loop, uint32_t variable) {
    const RunVariable *own = &outline->variables.items[variable];
    if (own->value)
        return habits_of_value(outline, loop, own->value);
    const Value *local = &own->slot->instruction->result;
    Survey survey = {outline, loop, {.name = local->name}, .visits_left = MOST_VISITS};
    add_accesses(&survey, local, variable);
    return survey.habits;
}

// A pass that makes a phi for %x calls it %x.0 or %x1.
static bool is_named_after(const char *name, const char *original) {
    return name && original && !g_ascii_isdigit(*original) && g_str_has_prefix(name, original) &&
           !g_ascii_isalpha(name[strlen(original)]);
}

int habits_likeness(Habits source, Habits target) {
    int both = 0, either = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(source.features); i++) {
        both += __builtin_popcountll(source.features[i] & target.features[i]);
        either += __builtin_popcountll(source.features[i] | target.features[i]);
    }
    int for_name = !is_named_after(target.name, source.name) ? 0
                   : strcmp(target.name, source.name)        ? FOR_THE_NAME / 3
                                                             : FOR_THE_NAME;
    return 100 * both / either + for_name;
}
