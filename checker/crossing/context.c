#include "checker/crossing/context.h"

#include "checker/crossing/arguments.h"
#include "checker/crossing/attempt.h"
#include "checker/crossing/promises.h"
#include "checker/pairs/contents.h"

enum {
    MOST_CALLERS = 16,
    MOST_LEVELS = 3
};

static FunctionList callers_of(Arena *arena, const Function *callee) {
    FunctionList callers = {0};
    for (uint32_t i = 0; i < callee->module->globals.count; i++) {
        const Function *function = callee->module->globals.items[i]->function;
        InstructionList body = function ? instructions_of(arena, function) : (InstructionList){0};
        for (uint32_t j = 0; j < body.count && !functions_include(callers, function); j++)
            if (defined_callee(body.items[j]) == callee)
                LIST_PUSH(arena, callers, function);
    }
    return callers;
}

static bool uses(Arena *arena, const Function *function, const Value *value) {
    InstructionList body = instructions_of(arena, function);
    for (uint32_t i = 0; i < body.count; i++)
        for (uint32_t j = 0; j < body.items[i]->operand_count; j++)
            if (body.items[i]->operands[j] == value ||
                (body.items[i]->call && body.items[i]->call->callee == value))
                return true;
    return false;
}

static bool gains(const AttributeSet *before, const AttributeSet *after) {
    for (uint32_t i = 0; i < after->count; i++) {
        const Attribute *own = after->items[i];
        if ((attribute_is_about_value(own) || own->kind == ATTR_NORECURSE ||
             own->kind == ATTR_NOALIAS) &&
            attribute_is_gained(before, own))
            return true;
    }
    return false;
}

static bool returns_nothing(Arena *arena, const Function *function) {
    InstructionList body = instructions_of(arena, function);
    for (uint32_t i = 0; i < body.count; i++)
        if (body.items[i]->opcode == OP_RET &&
            (!body.items[i]->operand_count || (body.items[i]->operands[0]->kind != VALUE_POISON &&
                                               body.items[i]->operands[0]->kind != VALUE_UNDEF)))
            return false;
    return true;
}

static bool is_always_constant(InstructionList calls, uint32_t parameter) {
    for (uint32_t i = 0; i < calls.count; i++)
        if (parameter >= calls.items[i]->operand_count ||
            value_is_local(calls.items[i]->operands[parameter]))
            return false;
    return true;
}

// The marks that such passes leave, for when there is no name to go by.
static bool looks_specialised(Arena *arena, const Function *source, const Function *target) {
    for (uint32_t i = 0; i < source->parameter_count; i++)
        if (gains(&source->attributes.parameters[i], &target->attributes.parameters[i]) ||
            (uses(arena, source, source->parameters[i]) &&
             !uses(arena, target, target->parameters[i])) ||
            is_always_constant(calls_in_module(arena, target), i))
            return true;
    return gains(&source->attributes.function, &target->attributes.function) ||
           gains(&source->attributes.result, &target->attributes.result) ||
           returns_nothing(arena, target);
}

bool context_may_matter(Knowledge *knowledge, const Function *source, const Function *target) {
    Arena *arena = knowledge->arena;
    if (module_is_excerpt(knowledge->target))
        return knowledge->sight >= SIGHT_UNKNOWN && global_is_local(&target->global) &&
               (knowledge->sight == SIGHT_MODULE ||
                !type_same_shape(source->global.value_type, target->global.value_type));
    if (!knowledge_is_closed(knowledge, target))
        return false;
    if (knowledge->sight == SIGHT_MODULE)
        return true;
    return callers_of(arena, target).count > 0 &&
           (!type_same_shape(source->global.value_type, target->global.value_type) ||
            (knowledge->sight == SIGHT_UNKNOWN && (source->module->language == LANGUAGE_MLIR ||
                                                   looks_specialised(arena, source, target))));
}

// The checks of other functions take each callee to refine its source on all arguments.
static bool calls_changed_closed_function(Knowledge *knowledge, const Function *target,
                                          FunctionList path) {
    InstructionList body = instructions_of(knowledge->arena, target);
    for (uint32_t i = 0; i < body.count; i++) {
        const Function *callee = defined_callee(body.items[i]);
        if (callee &&
            (functions_include(path, callee) || (knowledge_is_closed(knowledge, callee) &&
                                                 function_has_changed(knowledge->source, callee))))
            return true;
    }
    return false;
}

static Outcome check_callers(Knowledge *knowledge, FunctionList path, RefineOptions options);

// `path` leads from the function in question to a callee of `caller`.
static Outcome check_caller(Knowledge *knowledge, const Function *caller, FunctionList path,
                            RefineOptions options) {
    Arena *arena = knowledge->arena;
    const Function *source = namesake_in(knowledge->source, caller);
    bool is_closed = knowledge_is_closed(knowledge, caller);
    Outcome outcome = outcome_unknown(NULL);
    options.timeout /= is_closed ? 2 : 1;
    // MLIR's analyses use what every callee returns, whether they change it or not.
    Reach most = caller->module->language == LANGUAGE_MLIR ? REACH_ALL : REACH_CHANGED;
    for (Reach reach = REACH_CHANGED; reach <= most && outcome.verdict == VERDICT_UNKNOWN &&
                                      is_well_formed(source) && is_well_formed(caller);
         reach++) {
        Unfolded pair = unfold_pair(arena, source, caller, reach, &options);
        if (!calls_changed_closed_function(knowledge, pair.target, path))
            outcome = attempt_unfolded(knowledge, &pair, &options).outcome;
    }
    if (verdict_holds(outcome.verdict))
        LIST_PUSH(
            arena, outcome.assumes,
            arena_printf(arena, "the arguments that come from @%s", caller->global.address.name));
    if (verdict_holds(outcome.verdict) || !is_closed)
        return outcome;
    if (path.count == MOST_LEVELS || functions_include(path, caller))
        return outcome_unknown(NULL);
    path.capacity = path.count;
    LIST_PUSH(arena, path, caller);
    return check_callers(knowledge, path, options);
}

static Outcome check_callers(Knowledge *knowledge, FunctionList path, RefineOptions options) {
    FunctionList callers = callers_of(knowledge->arena, path.items[path.count - 1]);
    if (callers.count == 0 || callers.count > MOST_CALLERS)
        return outcome_unknown(NULL);
    options.timeout /= callers.count;
    Outcome all = {.verdict = VERDICT_PROVED};
    for (uint32_t i = 0; i < callers.count; i++) {
        Outcome one = check_caller(knowledge, callers.items[i], path, options);
        if (!verdict_holds(one.verdict))
            return (Outcome){.verdict = one.verdict == VERDICT_REFUTED ? VERDICT_REFUTED
                                                                       : VERDICT_UNKNOWN};
        if (one.verdict == VERDICT_BOUNDED) {
            all.bound = all.verdict == VERDICT_BOUNDED ? MIN(all.bound, one.bound) : one.bound;
            all.verdict = VERDICT_BOUNDED;
        }
        for (uint32_t j = 0; j < one.assumes.count; j++)
            outcome_assume(knowledge->arena, &all, one.assumes.items[j]);
    }
    return all;
}

static Outcome check_on_arguments(Knowledge *knowledge, const Function *source,
                                  const Function *target, RefineOptions options) {
    Arena *arena = knowledge->arena;
    bool has_one_type = type_same_shape(source->global.value_type, target->global.value_type);
    const Function *narrowed = has_one_type ? arguments_narrow(arena, source, target) : NULL;
    if (!narrowed)
        return outcome_unknown(NULL);
    Unfolded pair = unfold_pair(arena, narrowed, target, REACH_LOST, &options);
    Outcome outcome = attempt_unfolded(knowledge, &pair, &options).outcome;
    outcome_assume(arena, &outcome, "the arguments that its callers pass");
    return outcome;
}

Outcome context_check(Knowledge *knowledge, const Function *source, const Function *target,
                      const RefineOptions *options) {
    if (!knowledge_is_closed(knowledge, target))
        return outcome_unknown(NULL);
    Outcome narrowed = check_on_arguments(knowledge, source, target, *options);
    if (verdict_holds(narrowed.verdict))
        return narrowed;
    FunctionList path = {0};
    LIST_PUSH(knowledge->arena, path, target);
    return check_callers(knowledge, path, *options);
}
