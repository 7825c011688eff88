#include "checker/lockstep/start.h"

#include "checker/lockstep/aliases.h"
#include "checker/lockstep/promises.h"
#include "checker/lockstep/thread.h"
#include "ir/compare.h"
#include "semantics/memory/blocks.h"
#include "semantics/memory/promises.h"
#include "semantics/values/annotations.h"

static bool sets_agree(AttributeSet source, AttributeSet target, bool of_value) {
    return !promises_added(source, target, of_value, &(uint32_t){0}) &&
           !promises_lose_meaning(source, target);
}

bool start_headers_agree(const Function *source, const Function *target) {
    const Attributes *old = &source->attributes, *new = &target->attributes;
    bool agree = sets_agree(old->function, new->function, false) &&
                 sets_agree(old->result, new->result, true) &&
                 !g_strcmp0(source->module->layout.text, target->module->layout.text) &&
                 !g_strcmp0(source->module->triple, target->module->triple) &&
                 !g_strcmp0(source->collector, target->collector) &&
                 (!source->personality || !target->personality ||
                  compare_constants_equal(source->personality, target->personality));
    // `initializes` turns poison that the function does not overwrite into undef.
    for (uint32_t i = 0; agree && i < source->parameter_count; i++)
        agree = sets_agree(old->parameters[i], new->parameters[i], true) &&
                !attribute_find(&old->parameters[i], ATTR_INITIALIZES) ==
                    !attribute_find(&new->parameters[i], ATTR_INITIALIZES);
    return agree;
}

bool start_globals_agree(const World *world) {
    for (uint32_t i = 0; i < world->globals.count; i++) {
        const Global *old = world->globals.items[i].of[SIDE_SOURCE],
                     *new = world->globals.items[i].of[SIDE_TARGET];
        if (old && new && (old->kind != new->kind || old->constant != new->constant))
            return false;
    }
    return true;
}

static void add_parameter(LockstepRun *run, Thread *thread, uint32_t index) {
    const Function *target = run->sides[SIDE_TARGET]->function;
    const AttributeSet *set = &run->sides[SIDE_SOURCE]->function->attributes.parameters[index];
    const Type *type = target->parameters[index]->type;
    const SemanticsOptions *options = &run->world->options;
    bool is_defined = attributes_forbid_undef(set);
    const Node *atom = graph_atom(
        run->graph, (AtomDescription){arena_printf(run->arena, "argument%u", index), type, 0,
                                      is_defined || options->undef == UNDEF_NONE,
                                      is_defined || options->no_poison_arguments, true, false});
    const Node *own[2];
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const Outline *outline = run->sides[side];
        own[side] = promises_keep(run, thread, side,
                                  outline->function->attributes.parameters[index], type, atom);
    }
    // What is defined under the source's attributes has not broken them.
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++)
        thread_set(thread, side, run->sides[side]->notes[index].variable,
                   is_defined && own[side] == own[SIDE_SOURCE] ? atom : own[side]);
    const Attribute *size = attribute_find(set, ATTR_DEREFERENCEABLE);
    if (!size || !size->number || size->number > INT32_MAX || type->kind != TYPE_POINTER ||
        type->address_space || run_is_over(run))
        return;
    const Node *usable = graph_address_is_usable(run->graph, atom, size->number, 1);
    path_add_fact(run, &thread->path, usable, node_lane(usable).bits);
    if (allowed_access(&target->attributes.function, LOCATION_ARGUMENTS) &&
        allowed_through(&target->attributes.parameters[index]) &&
        !aliases_may_release(run->aliases, run->sides[SIDE_SOURCE]->function->parameters[index]))
        LIST_PUSH(run->arena, run->lasting, atom);
}

static const Node *new_object(LockstepRun *run, Thread *thread, Side side, const StackSlot *slot) {
    Terms *terms = run->terms;
    Encoder *encoder = run->sides[side]->encoder;
    const Value *result = &slot->instruction->result;
    const Node *start = graph_atom(
        run->graph, (AtomDescription){arena_printf(run->arena, "local%u.%u", side, result->slot),
                                      result->type, 0, true, true, false, true});
    thread_define(run, thread, side, slot->instruction, start);
    LIST_PUSH(run->arena, run->stack, start);
    if (run_is_over(run))
        return start;
    Term block = pointer_block(run->world, node_lane(start));
    path_add_fact(
        run, &thread->path, start,
        term_and(terms,
                 term_eq(terms, block_size(encoder, block), offset_constant(encoder, slot->size)),
                 term_and_not(terms, pointer_is_aligned(encoder, node_lane(start), slot->align),
                              term_is_zero(terms, block))));
    return start;
}

// The source may put its local where the target has one of the same size.
static void add_objects(LockstepRun *run, Thread *thread) {
    const Outline *source = run->sides[SIDE_SOURCE], *target = run->sides[SIDE_TARGET];
    for (uint32_t i = 0; i < target->slots.count; i++) {
        const StackSlot *new = target->slots.items[i];
        if (new->is_promoted)
            continue;
        const Node *start = new_object(run, thread, SIDE_TARGET, new);
        LIST_PUSH(run->arena, run->lasting, start);
        for (uint32_t j = 0; j < 2 * source->slots.count; j++) {
            const StackSlot *old = source->slots.items[j % source->slots.count];
            uint32_t variable = note_of(source, old->instruction)->variable;
            const char *name = old->instruction->result.name;
            bool is_namesake =
                !g_ascii_isdigit(*name) && !g_strcmp0(name, new->instruction->result.name);
            if ((j < source->slots.count && !is_namesake) || old->is_promoted ||
                thread->values[SIDE_SOURCE][variable] || old->size != new->size ||
                old->align > new->align || old->has_markers != new->has_markers ||
                outline_starts_dead(source, old->instruction) !=
                    outline_starts_dead(target, new->instruction))
                continue;
            thread_set(thread, SIDE_SOURCE, variable, start);
            break;
        }
    }
    for (uint32_t i = 0; i < source->slots.count; i++) {
        const StackSlot *old = source->slots.items[i];
        if (!old->is_promoted &&
            !thread->values[SIDE_SOURCE][note_of(source, old->instruction)->variable])
            new_object(run, thread, SIDE_SOURCE, old);
    }
}

// To keep poison breaks no promise, so here a pointer that refines another may do more harm.
static void check_captures(LockstepRun *run) {
    const Outline *target = run->sides[SIDE_TARGET];
    Aliases *aliases = aliases_new(run->arena, target);
    for (uint32_t i = 0; i < target->function->parameter_count; i++) {
        const AttributeSet *set = &target->function->attributes.parameters[i];
        if (!(allowed_captures(set, false) & CAPTURE_READ_PROVENANCE) &&
            aliases_may_leak(aliases, target->function->parameters[i],
                             !(allowed_captures(set, true) & CAPTURE_READ_PROVENANCE)))
            run_fail(run, "a parameter may be captured against a promise");
    }
}

Thread *start_thread(LockstepRun *run) {
    const Function *source = run->sides[SIDE_SOURCE]->function;
    Thread *thread = thread_new(run);
    path_add(run, &thread->path, (Entry){.kind = ENTRY_START});
    thread->place = place_from(run->sides[SIDE_SOURCE], source->blocks.items[0], 0);
    run->may_read_globals =
        allowed_access(&run->sides[SIDE_TARGET]->function->attributes.function, LOCATION_OTHER);
    for (uint32_t i = 0; i < source->parameter_count; i++)
        add_parameter(run, thread, i);
    add_objects(run, thread);
    check_captures(run);
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const Outline *outline = run->sides[side];
        for (uint32_t i = 1; i < outline->variables.count; i++)
            if (!outline->variables.items[i].value && outline->variables.items[i].type)
                thread_set(thread, side, i,
                           graph_undef(run->graph, outline->variables.items[i].type));
    }
    return thread;
}
