#include "checker/crossing/knowledge.h"

#include "checker/crossing/context.h"
#include "checker/crossing/draft.h"
#include "checker/crossing/inference.h"
#include "checker/crossing/inliner.h"
#include "checker/crossing/promises.h"
#include "checker/pairs/contents.h"
#include "semantics/calls/effects.h"

enum {
    SHARES_FOR_A_CALLEE = 10
};

static unsigned usage_of(Knowledge *knowledge, const Module *module, const Global *global) {
    if (!global_is_local(global))
        return USAGE_ESCAPES;
    uint8_t **usage =
        module == knowledge->source ? &knowledge->source_usage : &knowledge->target_usage;
    if (!*usage)
        *usage = usage_of_module(knowledge->arena, module);
    return (*usage)[global->index];
}

bool knowledge_is_closed(Knowledge *knowledge, const Function *target) {
    return knowledge->source != knowledge->target &&
           !(usage_of(knowledge, knowledge->target, &target->global) & ~USAGE_CALLED);
}

typedef struct {
    Knowledge *knowledge;
    const Function *source, *target;
    const RefineOptions *options;
    const Global **constants; // by index
    Texts *assumes;
    bool has_changed;
} Lesson;

// What a callee is taken to do while its caller is checked may in turn rest on that caller. That is
// sound by induction for what can be broken in a finite run, and for nothing else.
static bool needs_no_cycle(const Attribute *attribute) {
    return attribute->kind == ATTR_WILLRETURN || attribute->kind == ATTR_MUSTPROGRESS ||
           attribute->kind == ATTR_NORECURSE || attribute->kind == ATTR_SPECULATABLE;
}

static bool adopt(Arena *arena, AttributeSet *site, const AttributeSet *before,
                  const AttributeSet *after, bool takes_values, bool is_in_cycle) {
    bool gains = false;
    for (uint32_t i = 0; i < after->count; i++) {
        const Attribute *own = after->items[i];
        bool is_promise =
            attribute_is_about_value(own) ? takes_values : attribute_is_about_body(own);
        if (!is_promise || !attribute_is_gained(before, own) ||
            (is_in_cycle && needs_no_cycle(own)))
            continue;
        LIST_PUSH(arena, *site, own);
        gains = true;
    }
    return gains;
}

static bool may_be_dropped(Arena *arena, const Instruction *call) {
    Attributes all = attributes_in_force(arena, call, called_function(call));
    return !(permissions_of(arena, call, &all).effects &
             (EFFECT_DIVERGES | EFFECT_UNWINDS | EFFECT_WRITES_OTHER));
}

// A closed function may have been proved only for the calls that the target still makes.
static bool holds_for_any_call(Lesson *lesson, const Function *before, const Function *after) {
    Knowledge *knowledge = lesson->knowledge;
    Arena *arena = knowledge->arena;
    if (!knowledge_is_closed(knowledge, after) || !context_may_matter(knowledge, before, after))
        return true;
    if (!knowledge->standings)
        knowledge->standings = ARENA_ARRAY(arena, Standing, knowledge->target->globals.count);
    Standing *standing = &knowledge->standings[after->global.index];
    if (*standing == STANDING_UNTRIED) {
        *standing = STANDING_UNPROVED;
        RefineOptions share = *lesson->options;
        share.timeout /= SHARES_FOR_A_CALLEE;
        if (is_well_formed(before) && is_well_formed(after) &&
            inference_check(arena, knowledge_apply(knowledge, before, after, &share, &(Texts){0}),
                            after, &share)
                    .verdict == VERDICT_PROVED)
            *standing = STANDING_PROVED;
    }
    return *standing == STANDING_PROVED;
}

// What a closed function gains about its arguments comes from its callers, so they must earn it.
static void adopt_attributes(Lesson *lesson, Instruction *call) {
    Knowledge *knowledge = lesson->knowledge;
    Arena *arena = knowledge->arena;
    const Function *before = defined_callee(call);
    const Function *after = before ? namesake_in(knowledge->target, before) : NULL;
    if (!after || after == before || !is_exact(before) || !is_exact(after) ||
        !type_same_shape(call->subject_type, before->global.value_type) ||
        !type_same_shape(call->subject_type, after->global.value_type))
        return;
    const Attributes *old = &before->attributes, *new = &after->attributes;
    Instruction *taught = draft_copy(&(Draft){.arena = arena}, call);
    Attributes *site = draft_attributes(taught);
    bool is_in_cycle = new->function.count && (calls_lead_to(arena, before, lesson->source) ||
                                               calls_lead_to(arena, after, lesson->target));
    bool gains = adopt(arena, &site->function, &old->function, &new->function, true, is_in_cycle);
    gains |= adopt(arena, &site->result, &old->result, &new->result, true, is_in_cycle);
    for (uint32_t i = 0; i < before->parameter_count; i++)
        gains |= adopt(arena, &site->parameters[i], &old->parameters[i], &new->parameters[i],
                       !knowledge_is_closed(knowledge, after), is_in_cycle);
    if (!gains || (may_be_dropped(arena, taught) && !holds_for_any_call(lesson, before, after)))
        return;
    *draft_attributes(call) = *site;
    LIST_PUSH(arena, *lesson->assumes,
              arena_printf(arena, "the attributes that @%s gains", before->global.address.name));
    lesson->has_changed = true;
}

static bool is_own_variable(const Global *global) {
    return global->kind == GLOBAL_VARIABLE && global_is_local(global) && !global->constant;
}

static bool is_only(Knowledge *knowledge, const Global *global, Usage usage) {
    return is_own_variable(global) && global->initializer &&
           usage_of(knowledge, knowledge->source, global) == usage;
}

static const Value *with_constants(Lesson *lesson, const Value *value) {
    Knowledge *knowledge = lesson->knowledge;
    if (value->kind == VALUE_EXPRESSION && base_of_pointer(value)->kind == VALUE_GLOBAL) {
        Instruction *copy = draft_copy(&(Draft){.arena = knowledge->arena}, value->instruction);
        copy->operands[0] = with_constants(lesson, copy->operands[0]);
        return &copy->result;
    }
    if (value->kind != VALUE_GLOBAL || !is_only(knowledge, value->global, USAGE_LOADED))
        return value;
    const Global *after = module_find_global(knowledge->target, value->name);
    // If the target writes it, or still takes it for a variable, there is nothing to gain.
    if (after && !after->constant)
        return value;
    const Global **constant = &lesson->constants[value->global->index];
    if (!*constant) {
        Global *copy = arena_copy(knowledge->arena, value->global, sizeof *copy);
        copy->constant = true;
        copy->address.global = *constant = copy;
    }
    lesson->has_changed = true;
    return &(*constant)->address;
}

static bool is_dead_store(Knowledge *knowledge, const Instruction *instruction) {
    const Value *base =
        instruction->opcode == OP_STORE ? base_of_pointer(instruction->operands[1]) : NULL;
    if (knowledge->sight != SIGHT_MODULE || !base || base->kind != VALUE_GLOBAL ||
        !is_only(knowledge, base->global, USAGE_STORED))
        return false;
    const Global *after = module_find_global(knowledge->target, base->name);
    return !after || !usage_of(knowledge, knowledge->target, after);
}

static void teach_block(Lesson *lesson, Block *block) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < block->instructions.count; i++) {
        Instruction *instruction = (Instruction *)block->instructions.items[i];
        if (is_dead_store(lesson->knowledge, instruction)) {
            lesson->has_changed = true;
            continue;
        }
        block->instructions.items[kept++] = instruction;
        adopt_attributes(lesson, instruction);
        for (uint32_t j = 0; j < instruction->operand_count; j++)
            instruction->operands[j] = with_constants(lesson, instruction->operands[j]);
    }
    block->instructions.count = kept;
}

const Function *knowledge_apply(Knowledge *knowledge, const Function *source,
                                const Function *target, const RefineOptions *options,
                                Texts *assumes) {
    Arena *arena = knowledge->arena;
    if (knowledge->source == knowledge->target)
        return source;
    Function *copy = (Function *)inliner_apply(arena, source, (InstructionList){0});
    Lesson lesson = {knowledge,
                     source,
                     target,
                     options,
                     ARENA_ARRAY(arena, const Global *, knowledge->source->globals.count),
                     assumes,
                     g_strcmp0(source->convention, target->convention) &&
                         knowledge_is_closed(knowledge, target)};
    if (lesson.has_changed)
        copy->convention = target->convention;
    for (uint32_t i = 0; i < copy->blocks.count; i++)
        teach_block(&lesson, (Block *)copy->blocks.items[i]);
    return lesson.has_changed ? copy : source;
}

static bool is_redefined(Knowledge *knowledge, const Global *before, const Global *after) {
    if (!is_own_variable(before))
        return false;
    if (after->constant)
        return !is_only(knowledge, before, USAGE_LOADED);
    return !before->initializer || !after->initializer ||
           !type_same_shape(before->value_type, after->value_type) ||
           contents_compare(before->initializer, &knowledge->source->layout, after->initializer,
                            &knowledge->target->layout) != CONTENTS_KEPT;
}

const Global *knowledge_changed_variable(Knowledge *knowledge, const Function *source,
                                         const Function *target, bool counts_lost) {
    const uint8_t *before = usage_within(knowledge->arena, source),
                  *after = usage_within(knowledge->arena, target);
    for (uint32_t i = 0; i < knowledge->target->globals.count; i++) {
        const Global *own = knowledge->target->globals.items[i];
        const Global *old =
            after[i] ? module_find_global(knowledge->source, own->address.name) : NULL;
        if (after[i] &&
            (old ? is_redefined(knowledge, old, own) : counts_lost && is_own_variable(own)))
            return own;
    }
    for (uint32_t i = 0; counts_lost && i < knowledge->source->globals.count; i++) {
        const Global *own = knowledge->source->globals.items[i];
        const Global *new =
            before[i] ? module_find_global(knowledge->target, own->address.name) : NULL;
        if (before[i] && is_own_variable(own) && !is_only(knowledge, own, USAGE_LOADED) &&
            (!new || is_redefined(knowledge, own, new)))
            return own;
    }
    return NULL;
}

const Global *knowledge_unread_variable(Knowledge *knowledge, const Function *source,
                                        const Function *target) {
    const uint8_t *before = usage_within(knowledge->arena, source),
                  *after = usage_within(knowledge->arena, target);
    for (uint32_t i = 0; i < knowledge->source->globals.count; i++) {
        const Global *own = knowledge->source->globals.items[i];
        const Global *new =
            before[i] ? module_find_global(knowledge->target, own->address.name) : NULL;
        if (new &&is_own_variable(own) && !new->constant && before[i] & ~after[new->index] &&
            !(usage_of(knowledge, knowledge->source, own) & USAGE_ESCAPES))
            return own;
    }
    return NULL;
}
