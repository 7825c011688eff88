#include "checker/refine/describe.h"

#include "checker/refine/notation.h"
#include "ir/llvm/printer.h"

static const char *kept(Arena *arena, GString *text) {
    const char *copy = arena_strndup(arena, text->str, text->len);
    g_string_free(text, true);
    return copy;
}

static Bindings describe_arguments(const Viewpoint *view) {
    const World *world = view->problem->world;
    Arena *arena = world->terms->arena;
    Bindings bindings = {0};
    for (uint32_t i = 0; i < world->source->parameter_count; i++) {
        const Value *parameter = world->source->parameters[i];
        GString *name = g_string_new(NULL), *type = g_string_new(NULL), *value = g_string_new(NULL);
        llvm_print_value(name, parameter);
        llvm_print_type(type, parameter->type);
        notation_append_value(value, view, parameter->type, world->arguments[i].items);
        Binding binding = {kept(arena, name), kept(arena, type), kept(arena, value)};
        LIST_PUSH(arena, bindings, binding);
    }
    return bindings;
}

static void append_hazard(GString *out, const Hazard *hazard) {
    g_string_append_printf(out, "has undefined behaviour: %s", hazard->cause);
    if (hazard->instruction)
        g_string_append_printf(out, ", in `%.*s` (line %u)", (int)hazard->instruction->text_length,
                               hazard->instruction->text, hazard->instruction->position.line);
    else
        g_string_append(out, ", on entry");
}

static bool can_vary(const Terms *terms, Lanes lanes) {
    bool varies = false;
    for (uint32_t i = 0; i < lanes.count; i++)
        varies |= !term_is_constant(terms, lanes.items[i].bits) &&
                  term_op(terms, lanes.items[i].bits) != TERM_READING &&
                  lanes.items[i].poison != TERM_TRUE;
    return varies;
}

static const char *describe_run(const Viewpoint *view, const Behaviour *behaviour,
                                const Hazard *hazard) {
    const World *world = view->problem->world;
    const Type *type = world->source->global.value_type->element;
    GString *out = g_string_new(NULL);
    if (hazard) {
        append_hazard(out, hazard);
    } else if (viewpoint_evaluate(view, behaviour->returns) == TERM_FALSE) {
        g_string_append(out, "does not return");
    } else if (type->kind == TYPE_VOID) {
        g_string_append(out, "returns");
    } else {
        bool varies = can_vary(world->terms, behaviour->result);
        g_string_append(out, varies ? "may return " : "returns ");
        llvm_print_type(out, type);
        g_string_append_c(out, ' ');
        notation_append_value(out, view, type, behaviour->result.items);
        if (varies && view->side == SIDE_SOURCE)
            g_string_append(out, "; no choice of it matches the target");
    }
    return kept(world->terms->arena, out);
}

static Reason precise_reason(const Viewpoint *target, const Obligation *culprit) {
    const Terms *terms = target->problem->world->terms;
    if (culprit->reason != REASON_VALUE)
        return culprit->reason;
    if (viewpoint_evaluate(target, culprit->target.poison) == TERM_TRUE)
        return REASON_POISON;
    return has_readings(terms, culprit->target.bits) && !lane_has_readings(terms, culprit->source)
               ? REASON_UNDEF
               : REASON_VALUE;
}

Outcome describe_refutation(Problem *problem, const GameResult *result) {
    Viewpoint source = {problem, SIDE_SOURCE, result->input},
              target = {problem, SIDE_TARGET, result->input};
    Outcome outcome = {.verdict = VERDICT_REFUTED,
                       .reason = precise_reason(&target, result->culprit)};
    outcome.counterexample.inputs = describe_arguments(&source);
    outcome.counterexample.source = describe_run(&source, problem->source, NULL);
    outcome.counterexample.target = describe_run(&target, problem->target, result->culprit->hazard);
    return outcome;
}
