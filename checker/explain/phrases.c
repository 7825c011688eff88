#include "checker/explain/phrases.h"

#include "checker/explain/glosses.h"
#include "semantics/calls/opaque.h"

#include <string.h>

const char *phrase_where(const ConcreteRun *run, const Moment *moment) {
    if (run->visits[moment->instruction->parent->index] == 1)
        return arena_printf(run->arena, "line %u", moment_line(moment));
    return arena_printf(run->arena, "line %u, iteration %u", moment_line(moment), moment->visit);
}

const char *phrase_quoted(const ConcreteRun *run, const Moment *moment) {
    return arena_printf(run->arena, "`%s` (%s)",
                        notation_instruction(run->arena, moment->instruction),
                        phrase_where(run, moment));
}

static bool starts_with_name(const char *text, const char *name) {
    if (!g_str_has_prefix(text, name))
        return false;
    char next = text[strlen(name)];
    return !next || !(g_ascii_isalnum(next) || strchr("-$._", next));
}

// Appends the value of the operand that `text` starts with, and gives the length of its name.
static size_t append_operand(GString *out, ConcreteRun *run, const Moment *moment,
                             const char *text) {
    const Instruction *instruction = moment->instruction;
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        const Value *operand = instruction->operands[i];
        if ((operand->kind != VALUE_ARGUMENT && operand->kind != VALUE_INSTRUCTION) ||
            (instruction->opcode == OP_PHI && i != moment->incoming))
            continue;
        const char *name = notation_name(run->arena, operand);
        Lanes lanes = run_operand(run, moment, i);
        if (starts_with_name(text, name) && lanes.count) {
            g_string_append(out, notation_value(&run->view, operand->type, lanes, NOTATION_BRIEF));
            return strlen(name);
        }
    }
    return 0;
}

const char *phrase_applied(ConcreteRun *run, const Moment *moment) {
    if (moment->instruction->gloss)
        return gloss_applied(run, moment);
    const char *text = notation_instruction(run->arena, moment->instruction);
    if (moment->instruction->result.name) {
        const char *name = notation_name(run->arena, &moment->instruction->result);
        if (starts_with_name(text, name))
            text += strlen(name) + strspn(text + strlen(name), " =");
    }
    GString *out = g_string_new("`");
    while (*text) {
        size_t length = *text == '%' ? append_operand(out, run, moment, text) : 0;
        if (!length)
            g_string_append_c(out, *text);
        text += MAX(length, 1);
    }
    return notation_keep(run->arena, g_string_append_c(out, '`'));
}

const char *phrase_result(const ConcreteRun *run, const Moment *moment) {
    const Value *result = &moment->instruction->result;
    if (instruction_is_step(moment->instruction))
        return "an intermediate value";
    return result->name ? arena_printf(run->arena, "`%s`", notation_name(run->arena, result))
                        : "the result";
}

const char *phrase_size(ConcreteRun *run, uint32_t block) {
    Encoder *encoder = run->view.encoder;
    Term id = block_constant(encoder->terms, block);
    uint64_t size = viewpoint_number(&run->view, block_size(encoder, id)),
             base = viewpoint_number(&run->view, block_base(encoder, id));
    return arena_printf(run->arena, "%" G_GUINT64_FORMAT " byte%s%s", size, size == 1 ? "" : "s",
                        base ? arena_printf(run->arena, " at 0x%" G_GINT64_MODIFIER "x", base)
                             : "");
}

const char *phrase_block(ConcreteRun *run, uint32_t block) {
    return arena_printf(run->arena, "`%s` has %s", notation_block(&run->view, block),
                        phrase_size(run, block));
}

const char *phrase_callee(const CallSite *call) {
    const Value *callee = call->instruction->call ? call->instruction->call->callee : NULL;
    Arena *arena = call->encoder->arena;
    if (!callee)
        return arena_printf(arena, "the %.*s", (int)strlen(call->callee->name) - 2,
                            call->callee->name + 1);
    if (call_is_assembly(call->instruction))
        return "inline assembly";
    return callee->name ? arena_printf(arena, "`%s`", notation_name(arena, callee))
                        : "a function pointer";
}
