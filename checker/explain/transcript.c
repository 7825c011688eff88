#include "checker/explain/transcript.h"

#include "checker/explain/glosses.h"
#include "checker/explain/paths.h"

#include <string.h>

// A long run keeps this many steps from each of its ends.
enum {
    STEPS_AT_EACH_END = 500
};

static const char *header_of(Arena *arena, const Function *function) {
    const char *line = function->module->text;
    for (uint32_t i = 1; line && i < function->global.position.line; i++) {
        line = strchr(line, '\n');
        line += line != NULL;
    }
    return line ? g_strstrip(arena_strndup(arena, line, strcspn(line, "\r\n"))) : NULL;
}

static void add_name(Arena *arena, Texts *names, const char *name) {
    for (uint32_t i = 0; i < names->count; i++)
        if (names->items[i] == name)
            return;
    LIST_PUSH(arena, *names, name);
}

// A step of an operation is listed only where it is to blame.
static bool is_listed(const ConcreteRun *run, const Instruction *instruction, const Moment *focus) {
    return !instruction_is_step(instruction) || (focus && focus->instruction == instruction) ||
           (run->undefined && run->undefined->instruction == instruction);
}

static void list_blocks(const ConcreteRun *run, Transcript *transcript, const Moment *focus) {
    for (uint32_t i = 0; i < run->function->blocks.count; i++) {
        const Block *block = run->function->blocks.items[i];
        ListedBlock listed = {.name = block->name, .visits = run->visits[i]};
        for (uint32_t j = 0; j < block->instructions.count; j++) {
            const Instruction *instruction = block->instructions.items[j];
            if (is_listed(run, instruction, focus))
                LIST_PUSH(run->arena, listed.instructions,
                          ((ListedInstruction){instruction->position.line,
                                               notation_instruction(run->arena, instruction)}));
        }
        for (uint32_t j = 0; j < block_terminator(block)->block_count; j++)
            add_name(run->arena, &listed.successors, block_terminator(block)->blocks[j]->name);
        LIST_PUSH(run->arena, transcript->blocks, listed);
    }
    for (uint32_t i = 0; i < run->count; i++) {
        const Moment *moment = &run->moments[i];
        if (moment->destination)
            add_name(run->arena,
                     &transcript->blocks.items[moment->instruction->parent->index].taken,
                     moment->destination->name);
    }
}

// Each instruction is ranked once, where the search from the focus first meets it, or in the
// focus's own iteration if the slice has that.
static uint32_t *rank_moments(const ConcreteRun *run, const Slice *slice, const Moment *focus) {
    uint32_t *ranks = ARENA_ARRAY(run->arena, uint32_t, run->count), next = 1;
    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    bool is_in_loop = focus && run->visits[focus->instruction->parent->index] > 1;
    for (uint32_t i = 0; slice && i < slice->members.count; i++) {
        const Moment *moment = slice->members.items[i];
        if (!is_listed(run, moment->instruction, focus))
            continue;
        const Moment *rival = g_hash_table_lookup(chosen, moment->instruction);
        if (rival && !(is_in_loop && moment->visit == focus->visit))
            continue;
        ranks[moment->index] = rival ? ranks[rival->index] : next++;
        if (rival)
            ranks[rival->index] = 0;
        g_hash_table_insert(chosen, (void *)moment->instruction, (void *)moment);
    }
    return ranks;
}

static const char *annotated_value(ConcreteRun *run, const Moment *moment) {
    const char *value = run_value_text(run, moment, NOTATION_BRIEF);
    if (moment->instruction->gloss)
        value = gloss_annotated(run, moment, value);
    bool varies = false;
    for (uint32_t i = 0; i < moment->result.count; i++)
        varies |= viewpoint_varies(&run->view, moment->result.items[i]);
    return value && varies && !strstr(value, "undef")
               ? arena_printf(run->arena, "%s (varies with undef)", value)
               : value;
}

const Transcript *transcript_of(ConcreteRun *run, const Slice *slice, const Moment *focus,
                                bool is_at_fault) {
    Transcript *transcript = ARENA_NEW(run->arena, Transcript);
    *transcript = (Transcript){.header = header_of(run->arena, run->function),
                               .path = path_text(run),
                               .incomplete = slice ? slice->incomplete : NULL};
    list_blocks(run, transcript, focus);
    const uint32_t *ranks = rank_moments(run, slice, focus);
    for (uint32_t i = 0, unlisted = 0; i < run->count; i++) {
        const Moment *moment = &run->moments[i];
        const Block *block = moment->instruction->parent;
        uint32_t place = moment->arrival ? i - moment->arrival->index - 1 : i;
        bool is_hidden = !is_listed(run, moment->instruction, focus);
        unlisted = (place ? unlisted : 0) + is_hidden;
        if (is_hidden || instruction_is_debug_call(moment->instruction))
            continue;
        if (!ranks[i] && i >= STEPS_AT_EACH_END && run->count - i > STEPS_AT_EACH_END) {
            transcript->omitted++;
            continue;
        }
        ListedStep step = {.block = block->index,
                           .index = place - unlisted,
                           .place = place,
                           .value = annotated_value(run, moment),
                           .iteration = run->visits[block->index] > 1 ? moment->visit : 0,
                           .is_in_slice = slice && slice->has_moment[i],
                           .rank = ranks[i],
                           .is_at_fault = is_at_fault && moment == focus,
                           .undefined = moment == run->undefined ? run->hazard->cause : NULL};
        LIST_PUSH(run->arena, transcript->steps, step);
    }
    return transcript;
}
