// Which memory a callee can reach.
#include "semantics/calls/site.h"

#include "semantics/calls/convention.h"
#include "semantics/calls/opaque.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/blocks.h"

#include <string.h>

Term call_input(const CallSite *call, Term place, uint32_t width, InputKind kind,
                const char *what) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    Term argument = place ? term_concat(terms, call->identity, place) : call->identity;
    const char *name = call->callee->name, *form = call->is_event ? "event" : "pure";
    if (encoder->world->oracle && call->is_opaque && kind == INPUT_RARE)
        return term_zero(terms, width);
    // A counterexample must hold whatever such a callee gives, so there the source picks that.
    if (encoder->world->oracle && call->is_uncertain && kind != INPUT_RARE)
        return term_variable(terms, width, MARK_SOURCE_CHOICE, "%s.%s.%u.%u.%s", form, what, width,
                             argument, name);
    Term symbol =
        term_apply(terms, width, MARK_INPUT, argument, "%s.%s.%u.%s", form, what, width, name);
    return world_input(encoder->world, symbol, (InputHint){.kind = kind});
}

Term calls_counted(Encoder *encoder, uint32_t index) {
    return memory_counter(encoder, encoder->state.memory, index);
}

void calls_count(Encoder *encoder, uint32_t index) {
    Term next = term_add(encoder->terms, calls_counted(encoder, index),
                         term_unsigned(encoder->terms, CALL_COUNTER_BITS, 1));
    Memory *memory = memory_edit(encoder);
    while (memory->counters.count <= index)
        LIST_PUSH(encoder->arena, memory->counters, term_zero(encoder->terms, CALL_COUNTER_BITS));
    memory->counters.items[index] = next;
}

CallSite call_by_anyone(Encoder *encoder) {
    return (CallSite){.encoder = encoder,
                      .memory = encoder->state.memory,
                      .reads_other = TERM_TRUE,
                      .writes_other = TERM_TRUE,
                      .uses_stack = TERM_TRUE};
}

typedef enum {
    REACH_READ,
    REACH_WRITE,
    REACH_FREE,
    REACH_RETURN
} Reach;

static Term has_escaped(const CallSite *call, const Memory *memory, Term block, bool for_writing) {
    Encoder *encoder = call->encoder;
    const BlockCases *cases = block_cases(encoder->world, block);
    Term escaped = TERM_TRUE;
    for (uint32_t i = 0; i < cases->listed.count; i++) {
        const Local *local = block_local(encoder, cases->listed.items[i]);
        LocalState state = local ? memory_local(memory, local)
                                 : (LocalState){NULL, TERM_FALSE, TERM_FALSE, TERM_FALSE};
        escaped = term_ite(
            encoder->terms,
            term_eq(encoder->terms, block, block_constant(encoder->terms, cases->listed.items[i])),
            for_writing ? state.writable : state.readable, escaped);
    }
    return escaped;
}

static Term through_arguments(const CallSite *call, const Memory *memory, Term block, Reach reach) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    Term reached = TERM_FALSE;
    for (uint32_t i = 0; i < call->pointers.count; i++) {
        const PointerArgument *argument = &call->pointers.items[i];
        Term ways[] = {argument->reads, argument->writes, argument->frees, argument->returns};
        if (ways[reach] == TERM_FALSE)
            continue;
        Term is_it = term_eq(terms, pointer_block(encoder->world, argument->pointer), block);
        if (argument->varies != TERM_FALSE)
            is_it =
                term_or(terms, is_it,
                        term_and(terms, argument->varies, has_escaped(call, memory, block, false)));
        reached = term_or(terms, reached, term_and(terms, ways[reach], is_it));
    }
    return reached;
}

static Term can_reach(const CallSite *call, const Memory *memory, Term block, Reach reach,
                      Term otherwise) {
    Terms *terms = call->encoder->terms;
    Term reached =
        term_and(terms, otherwise,
                 has_escaped(call, memory, block, reach == REACH_WRITE || reach == REACH_FREE));
    if (reached != TERM_TRUE)
        reached = term_or(terms, reached, through_arguments(call, memory, block, reach));
    if (call->uses_stack == TERM_TRUE || reached == TERM_FALSE || reach == REACH_RETURN)
        return reached;
    return term_and(terms, reached,
                    term_implies(terms,
                                 block_is_of_kind(call->encoder, block, LOCAL_STACK | LOCAL_BYVAL),
                                 call->uses_stack));
}

Term call_may_read(const CallSite *call, const Memory *memory, Term block) {
    return can_reach(call, memory, block, REACH_READ, call->reads_other);
}

Term call_may_write(const CallSite *call, Term block, const AliasClass *aliasing) {
    if (aliasing_excludes(call->aliasing, aliasing))
        return TERM_FALSE;
    return can_reach(call, call->memory, block, REACH_WRITE, call->writes_other);
}

Term call_frees(const CallSite *call, Term block) {
    Terms *terms = call->encoder->terms;
    Term may = term_and(terms, call->frees, block_can_be_freed(call->encoder, block));
    if (may != TERM_FALSE)
        may = term_and(terms, may,
                       can_reach(call, call->memory, block, REACH_FREE, call->writes_other));
    return may == TERM_FALSE
               ? may
               : term_and(terms, may, call_input(call, block, 1, INPUT_RARE, "frees"));
}

Term call_known_block(const CallSite *call, Term block, bool as_result) {
    Encoder *encoder = call->encoder;
    Terms *terms = encoder->terms;
    Term known = term_zext(terms, term_zext(terms, block, BLOCK_BITS - 1), BLOCK_BITS);
    for (uint32_t i = 0; i < call->memory->locals.count; i++) {
        const Local *local = encoder->behaviour->locals.items[i];
        if (!local->exposure)
            continue;
        Term id = block_constant(terms, local->block),
             is_known = memory_local(call->memory, local).readable;
        if (as_result)
            is_known =
                term_or(terms, is_known, through_arguments(call, call->memory, id, REACH_RETURN));
        known = term_ite(terms, term_and(terms, is_known, term_eq(terms, block, id)), id, known);
    }
    return known;
}

const char *call_doubt(const CallSite *call) {
    const char *name = call->callee->name;
    Arena *arena = call->encoder->arena;
    if (call->instruction->call && call_is_assembly(call->instruction))
        return "what inline assembly does";
    if (name[0] == '(' && g_strcmp0(name, "(indirect)"))
        return arena_printf(arena, "what the optimiser may do with this %.*s",
                            (int)strlen(name) - 2, name + 1);
    return arena_printf(arena, "what the optimiser knows of @%.*s",
                        (int)(call->is_opaque ? strcspn(name, " ") : strlen(name)), name);
}

static bool have_same_bundles(const Call *first, const Call *second) {
    for (uint32_t i = 0; i < MIN(first->bundles.count, second->bundles.count); i++)
        if (g_strcmp0(first->bundles.items[i].tag, second->bundles.items[i].tag) ||
            first->bundles.items[i].operands.count != second->bundles.items[i].operands.count)
            return false;
    return first->bundles.count == second->bundles.count &&
           first->forwards_variadic == second->forwards_variadic;
}

static uint32_t label_count(const Instruction *call) {
    return call->opcode == OP_CALLBR ? call->block_count - 1 : 0;
}

static bool calls_own_function(const Instruction *call) {
    const Function *callee = called_function(call);
    return callee && (callee->global.linkage == LINKAGE_INTERNAL ||
                      callee->global.linkage == LINKAGE_PRIVATE);
}

// A module may give its own function another one. Each call is held to that of its callee.
static bool have_fitting_conventions(const Instruction *first, const Instruction *second) {
    return !g_strcmp0(first->call->convention, second->call->convention) ||
           (calls_own_function(first) && calls_own_function(second));
}

bool calls_have_same_form(const CallSite *first, const CallSite *second) {
    if (first->argument_count != second->argument_count ||
        !type_same_shape(first->result_type, second->result_type))
        return false;
    for (uint32_t i = 0; i < first->argument_count; i++)
        if (!type_same_shape(first->types[i], second->types[i]))
            return false;
    if (first->instruction->call && second->instruction->call &&
        (!have_same_bundles(first->instruction->call, second->instruction->call) ||
         label_count(first->instruction) != label_count(second->instruction)))
        return false;
    return !first->attributes.parameters ||
           (have_fitting_conventions(first->instruction, second->instruction) &&
            !convention_difference(first->encoder->layout, &first->attributes, &second->attributes,
                                   first->argument_count));
}
