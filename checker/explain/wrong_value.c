// Traces a wrong value, or poison, back to where the target first departs from the source.
#include "checker/explain/inquiry.h"

#include "checker/explain/glosses.h"
#include "checker/explain/phrases.h"
#include "checker/explain/poison.h"

#include <string.h>

static const char *value_of(ConcreteRun *run, const Moment *moment) {
    const char *value = moment ? run_value_text(run, moment, NOTATION_BRIEF) : NULL;
    return value ? value : "nothing";
}

static bool is_clean(const Inquiry *inquiry, const Moment *answer) {
    return answer && !lanes_have_poison(inquiry->source, answer->result);
}

// The poison may be the source's too, which then keeps it out. The fault is the first moment that
// the source does not share it with.
static Finding blame_poison(const Inquiry *inquiry, const Moment *user, PoisonTrail trail) {
    ConcreteRun *target = inquiry->target;
    uint32_t left = trail.moments.count;
    const Moment *first = left ? trail.moments.items[left - 1] : NULL, *fault = user,
                 *answer = NULL;
    for (uint32_t i = left; i-- > 0 && fault == user;) {
        answer = inquiry_namesake(inquiry, trail.moments.items[i]);
        if (!answer || is_clean(inquiry, answer))
            fault = trail.moments.items[i];
    }
    if (fault == user)
        answer = NULL;
    const char *where = phrase_where(target, fault), *applied = phrase_applied(target, fault);
    if (fault == first && !trail.input)
        return fault_in_target(fault, answer,
                               arena_printf(inquiry->arena, "%s is poison: %s %s (%s)%s",
                                            phrase_result(target, fault), applied,
                                            poison_reason(target, fault), where,
                                            inquiry_contrast(inquiry, answer)));
    const char *from =
        trail.input && trail.input->name ? arena_printf(inquiry->arena, "the poison of `%s`",
                                                        notation_name(inquiry->arena, trail.input))
        : trail.input || !first
            ? "poison"
            : arena_printf(inquiry->arena, "the poison of %s: %s %s at line %u",
                           phrase_result(target, first), phrase_applied(target, first),
                           poison_reason(target, first), moment_line(first));
    return fault_in_target(fault, answer,
                           arena_printf(inquiry->arena, "%s passes on %s%s",
                                        phrase_quoted(target, fault), from,
                                        inquiry_contrast(inquiry, answer)));
}

static bool varies(ConcreteRun *run, Lanes lanes) {
    for (uint32_t i = 0; i < lanes.count; i++)
        if (viewpoint_varies(&run->view, lanes.items[i]))
            return true;
    return false;
}

static bool is_fixed(const ConcreteRun *run, Lanes lanes) {
    for (uint32_t i = 0; i < lanes.count; i++)
        if (!term_is_constant(run->view.encoder->terms, lanes.items[i].bits))
            return false;
    return true;
}

// Where the source has poison or a choice, a single run cannot show that the target is wrong.
static bool disagrees(const Inquiry *inquiry, const Moment *moment) {
    const Moment *answer = moment->result.count ? inquiry_namesake(inquiry, moment) : NULL;
    return is_clean(inquiry, answer) && is_fixed(inquiry->source, answer->result) &&
           moment->instruction->opcode != OP_ALLOCA &&
           strcmp(value_of(inquiry->source, answer), value_of(inquiry->target, moment)) != 0;
}

static const Moment *first_disagreement(const Inquiry *inquiry, const Slice *slice) {
    for (uint32_t i = 0; i < inquiry->target->count; i++)
        if (slice->has_moment[i] && disagrees(inquiry, &inquiry->target->moments[i]))
            return &inquiry->target->moments[i];
    return NULL;
}

// A value that depends on undef or on a choice, and that the slice uses more than once.
static const char *repeated_use(const Inquiry *inquiry, const Slice *slice, const Moment **user) {
    ConcreteRun *target = inquiry->target;
    bool *seen = ARENA_ARRAY(inquiry->arena, bool, target->function->slot_count);
    for (uint32_t i = 0; i < target->count; i++) {
        const Moment *moment = &target->moments[i];
        for (uint32_t j = 0; slice->has_moment[i] && moment->instruction->opcode != OP_PHI &&
                             j < moment->instruction->operand_count;
             j++) {
            const Value *operand = moment->instruction->operands[j];
            if ((operand->kind != VALUE_ARGUMENT && operand->kind != VALUE_INSTRUCTION) ||
                !varies(target, run_operand(target, moment, j)))
                continue;
            *user = moment;
            if (seen[operand->slot])
                return notation_name(inquiry->arena, operand);
            seen[operand->slot] = true;
        }
    }
    return NULL;
}

// A moment that repeats an earlier one with a choice, and gets another result.
static const Moment *repeated_choice(const Inquiry *inquiry, const Slice *slice,
                                     const Moment **first) {
    ConcreteRun *target = inquiry->target;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (uint32_t i = 0; i < target->count; i++) {
        const Moment *moment = &target->moments[i];
        if (!slice->has_moment[i] || is_fixed(target, moment->result) || moment->extents.count ||
            moment->call)
            continue;
        const char *operation = phrase_applied(target, moment);
        *first = g_hash_table_lookup(seen, operation);
        if (*first && strcmp(value_of(target, *first), value_of(target, moment)) != 0)
            return moment;
        g_hash_table_insert(seen, (void *)operation, (void *)moment);
    }
    return NULL;
}

static const Moment *store_before(ConcreteRun *run, const Moment *load) {
    return load && load->instruction->opcode == OP_LOAD && load->extents.count
               ? run_last_writer(run, load->index, load->extents.items[0])
               : NULL;
}

// What a load in the source saw, if the target's value comes from no such write.
static const char *source_of_load(const Inquiry *inquiry, const Moment *answer) {
    ConcreteRun *source = inquiry->source;
    const Moment *writer = store_before(source, answer);
    return writer ? arena_printf(inquiry->arena, ", which %s wrote", phrase_quoted(source, writer))
                  : "";
}

static Finding blame_branch(const Inquiry *inquiry, const Moment *branch) {
    return fault_in_target(branch, inquiry->parting->branches[SIDE_SOURCE],
                           arena_printf(inquiry->arena, "%s (%s) goes to `%s`, unlike the source",
                                        phrase_applied(inquiry->target, branch),
                                        phrase_where(inquiry->target, branch),
                                        run_label(inquiry->target, branch->destination)));
}

// Two loads that disagree are not at fault if the target has stored something else, unless its
// metadata lets the load pass that store by.
static Finding blame_store(const Inquiry *inquiry, const Moment *store, const Moment *load,
                           const Moment *answer) {
    ConcreteRun *target = inquiry->target;
    bool is_ignored = store->instruction->operands[0]->type == load->instruction->result.type &&
                      strcmp(value_of(target, store), value_of(target, load)) != 0 &&
                      store->extents.items->start.offset == load->extents.items->start.offset &&
                      store->instruction->attachments.count && load->instruction->attachments.count;
    if (is_ignored)
        return fault_in_target(
            load, answer,
            arena_printf(inquiry->arena, "%s overlaps %s, which their metadata rules out%s",
                         phrase_quoted(target, load), phrase_quoted(target, store),
                         inquiry_contrast(inquiry, answer)));
    return fault_in_target(
        store, answer,
        arena_printf(inquiry->arena, "%s stores %s, so %s is %s%s%s", phrase_quoted(target, store),
                     value_of(target, store), phrase_result(target, load), value_of(target, load),
                     inquiry_contrast(inquiry, answer), source_of_load(inquiry, answer)));
}

// `user` observes a wrong value, which comes from `producer` unless that is null.
static Finding blame_value(const Inquiry *inquiry, const Moment *user, const Moment *producer) {
    ConcreteRun *target = inquiry->target;
    Slice slice = slice_new(target, true);
    slice_add(&slice, user);
    slice_close(&slice);
    const Moment *fault = first_disagreement(inquiry, &slice), *second_user = NULL,
                 *branch = inquiry->parting->branches[SIDE_TARGET];
    if (branch && slice.has_moment[branch->index] && (!fault || branch->index < fault->index))
        return blame_branch(inquiry, branch);
    const char *repeated = repeated_use(inquiry, &slice, &second_user);
    if (repeated && (!fault || second_user->index <= fault->index))
        return fault_in_target(
            second_user, NULL,
            arena_printf(
                inquiry->arena, "%s uses `%s` a second time, and each use of undef may differ%s",
                phrase_quoted(target, second_user), repeated, inquiry_contrast(inquiry, NULL)));
    const Moment *original = NULL, *repetition = repeated_choice(inquiry, &slice, &original);
    if (repetition && (!fault || repetition->index <= fault->index))
        return fault_in_target(
            repetition, NULL,
            arena_printf(inquiry->arena, "%s repeats line %u, and may choose another result%s",
                         phrase_quoted(target, repetition), moment_line(original),
                         inquiry_contrast(inquiry, NULL)));
    const Moment *answer = fault ? inquiry_namesake(inquiry, fault) : NULL,
                 *store = store_before(target, fault);
    if (store && store->instruction->opcode == OP_STORE && store_before(inquiry->source, answer) &&
        extents_overlap(answer->extents.items[0], fault->extents.items[0]))
        return blame_store(inquiry, store, fault, answer);
    fault = fault ? fault : gloss_computer(producer);
    if (!fault) {
        const Moment *observer = inquiry->mismatch->sides[SIDE_SOURCE].observer;
        bool has_operand = observer && inquiry->mismatch->kind == MISMATCH_OPERAND &&
                           inquiry->mismatch->operand < observer->instruction->operand_count;
        answer = has_operand ? observer->producers[inquiry->mismatch->operand] : NULL;
        return fault_in_target(
            user, answer,
            arena_printf(inquiry->arena, "The target has %s%s%s", phrase_quoted(target, user),
                         answer ? arena_printf(inquiry->arena, " where the source's %s gives %s",
                                               phrase_quoted(inquiry->source, answer),
                                               value_of(inquiry->source, answer))
                                : inquiry_contrast(inquiry, NULL),
                         source_of_load(inquiry, answer)));
    }
    return fault_in_target(
        fault, answer,
        arena_printf(inquiry->arena, "%s %s %s, from %s (%s)%s%s", phrase_result(target, fault),
                     varies(target, fault->result) ? "may be" : "is", value_of(target, fault),
                     phrase_applied(target, fault), phrase_where(target, fault),
                     inquiry_contrast(inquiry, answer), source_of_load(inquiry, answer)));
}

Finding blame_operand(const Inquiry *inquiry, const Moment *user, uint32_t operand, uint32_t lane) {
    ConcreteRun *target = inquiry->target;
    if (operand >= user->instruction->operand_count)
        return blame_value(inquiry, user, NULL);
    gloss_unpack(&user, &operand, &lane);
    Lanes lanes = run_operand(target, user, operand);
    bool is_poison = lane < lanes.count ? viewpoint_is_poison(&target->view, lanes.items[lane])
                                        : lanes_have_poison(target, lanes);
    if (is_poison)
        return blame_poison(inquiry, user, poison_follow(target, user, operand, lane));
    if (viewpoint_holds(&target->view, inquiry->mismatch->culprit->target.poison))
        return fault_in_target(
            user, NULL,
            arena_printf(inquiry->arena, "%s (%s) breaks an attribute, and gives poison%s",
                         phrase_applied(target, user), phrase_where(target, user),
                         inquiry_contrast(inquiry, NULL)));
    return blame_value(inquiry, user, user->producers[operand]);
}
