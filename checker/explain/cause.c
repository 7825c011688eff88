#include "checker/explain/cause.h"

#include "checker/explain/phrases.h"
#include "checker/explain/poison.h"

#include <string.h>

typedef struct {
    Arena *arena;
    ConcreteRun *source, *target;
    const Mismatch *mismatch;
    const Parting *parting;
    GHashTable *source_values; // by name and visit
} Inquiry;

static const char *key_of(Arena *arena, const Moment *moment) {
    const char *name = moment->instruction->result.name;
    return arena_printf(arena, "%u %s", moment->visit,
                        name_is_telling(name) ? name
                                              : notation_instruction(arena, moment->instruction));
}

// The source's moment that computes the value of the same name in the same iteration, or null.
static const Moment *namesake(const Inquiry *inquiry, const Moment *moment) {
    const Moment *other =
        g_hash_table_lookup(inquiry->source_values, key_of(inquiry->arena, moment));
    return other && type_same_shape(other->instruction->result.type,
                                    moment->instruction->result.type)
               ? other
               : NULL;
}

static Finding in_target(const Moment *fault, const Moment *answer, const char *text) {
    return (Finding){text, SIDE_TARGET, {answer, fault}};
}

static const char *value_of(ConcreteRun *run, const Moment *moment) {
    const char *value = moment ? run_value_text(run, moment, NOTATION_BRIEF) : NULL;
    return value ? value : "nothing";
}

// "; the source gives -56", for the same value if it has it, and else for what is observed.
static const char *contrast(const Inquiry *inquiry, const Moment *answer) {
    if (answer)
        return arena_printf(inquiry->arena, "; the source gives %s",
                            value_of(inquiry->source, answer));
    if (inquiry->mismatch->kind == MISMATCH_UNDEFINED)
        return "";
    return arena_printf(inquiry->arena, "; the source %s",
                        mismatch_describe(inquiry->mismatch, SIDE_SOURCE, inquiry->source));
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
        answer = namesake(inquiry, trail.moments.items[i]);
        if (!answer || is_clean(inquiry, answer))
            fault = trail.moments.items[i];
    }
    if (fault == user)
        answer = NULL;
    const char *where = phrase_where(target, fault), *applied = phrase_applied(target, fault);
    if (fault == first && !trail.input)
        return in_target(
            fault, answer,
            arena_printf(inquiry->arena, "%s is poison: %s %s (%s)%s", phrase_result(target, fault),
                         applied, poison_reason(target, fault), where, contrast(inquiry, answer)));
    const char *from =
        trail.input && trail.input->name ? arena_printf(inquiry->arena, "the poison of `%s`",
                                                        notation_name(inquiry->arena, trail.input))
        : trail.input || !first
            ? "poison"
            : arena_printf(inquiry->arena, "the poison of %s, where %s %s at line %u,",
                           phrase_result(target, first), phrase_applied(target, first),
                           poison_reason(target, first), moment_line(first));
    return in_target(fault, answer,
                     arena_printf(inquiry->arena, "%s lets %s through%s",
                                  phrase_quoted(target, fault), from, contrast(inquiry, answer)));
}

static bool varies(ConcreteRun *run, Lanes lanes) {
    for (uint32_t i = 0; i < lanes.count; i++)
        if (viewpoint_varies(&run->view, lanes.items[i]))
            return true;
    return false;
}

// Where the source has poison or undef, a single run cannot show that the target is wrong.
static bool disagrees(const Inquiry *inquiry, const Moment *moment) {
    const Moment *answer = moment->result.count ? namesake(inquiry, moment) : NULL;
    return is_clean(inquiry, answer) && !varies(inquiry->source, answer->result) &&
           moment->instruction->opcode != OP_ALLOCA && moment->instruction->opcode != OP_FREEZE &&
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

// What a load in the source saw, if the target's value comes from no such write.
static const char *source_of_load(const Inquiry *inquiry, const Moment *answer) {
    ConcreteRun *source = inquiry->source;
    const Moment *writer = answer && answer->instruction->opcode == OP_LOAD && answer->extents.count
                               ? run_last_writer(source, answer->index, answer->extents.items[0])
                               : NULL;
    return writer ? arena_printf(inquiry->arena, ", which %s wrote", phrase_quoted(source, writer))
                  : "";
}

static Finding blame_branch(const Inquiry *inquiry, const Moment *branch) {
    return in_target(branch, inquiry->parting->branches[SIDE_SOURCE],
                     arena_printf(inquiry->arena, "%s (%s) goes to `%%%s`, unlike the source",
                                  phrase_applied(inquiry->target, branch),
                                  phrase_where(inquiry->target, branch),
                                  branch->destination->name));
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
        return in_target(
            second_user, NULL,
            arena_printf(inquiry->arena,
                         "%s uses `%s` a second time, and each use of undef may differ%s",
                         phrase_quoted(target, second_user), repeated, contrast(inquiry, NULL)));
    const Moment *answer = fault ? namesake(inquiry, fault) : NULL;
    fault = fault ? fault : producer;
    if (!fault) {
        const Moment *observer = inquiry->mismatch->sides[SIDE_SOURCE].observer;
        bool has_operand = observer && inquiry->mismatch->kind == MISMATCH_OPERAND &&
                           inquiry->mismatch->operand < observer->instruction->operand_count;
        answer = has_operand ? observer->producers[inquiry->mismatch->operand] : NULL;
        return in_target(
            user, answer,
            arena_printf(inquiry->arena, "The target has %s%s%s", phrase_quoted(target, user),
                         answer ? arena_printf(inquiry->arena, " where the source's %s gives %s",
                                               phrase_quoted(inquiry->source, answer),
                                               value_of(inquiry->source, answer))
                                : contrast(inquiry, NULL),
                         source_of_load(inquiry, answer)));
    }
    return in_target(
        fault, answer,
        arena_printf(inquiry->arena, "%s %s %s, from %s (%s)%s%s", phrase_result(target, fault),
                     varies(target, fault->result) ? "may be" : "is", value_of(target, fault),
                     phrase_applied(target, fault), phrase_where(target, fault),
                     contrast(inquiry, answer), source_of_load(inquiry, answer)));
}

static Finding blame_operand(const Inquiry *inquiry, const Moment *user, uint32_t operand,
                             uint32_t lane) {
    ConcreteRun *target = inquiry->target;
    if (operand >= user->instruction->operand_count)
        return blame_value(inquiry, user, NULL);
    Lanes lanes = run_operand(target, user, operand);
    bool is_poison = lane < lanes.count ? viewpoint_is_poison(&target->view, lanes.items[lane])
                                        : lanes_have_poison(target, lanes);
    if (is_poison)
        return blame_poison(inquiry, user, poison_follow(target, user, operand, lane));
    if (viewpoint_holds(&target->view, inquiry->mismatch->culprit->target.poison))
        return in_target(user, NULL,
                         arena_printf(inquiry->arena,
                                      "%s (%s) breaks an attribute, and gives poison%s",
                                      phrase_applied(target, user), phrase_where(target, user),
                                      contrast(inquiry, NULL)));
    return blame_value(inquiry, user, user->producers[operand]);
}

// An earlier access to the same bytes, whose metadata may be what this one conflicts with.
static const Moment *rival_access(const ConcreteRun *run, const Moment *access) {
    for (uint32_t i = access->index; i-- > 0;)
        for (uint32_t j = 0; j < run->moments[i].extents.count; j++)
            if (run->moments[i].instruction->attachments.count &&
                extents_overlap(run->moments[i].extents.items[j], access->extents.items[0]))
                return &run->moments[i];
    return NULL;
}

// What makes the operation undefined: a poison operand, or the memory that it touches.
static const char *circumstance(const Inquiry *inquiry, const Moment *moment) {
    ConcreteRun *target = inquiry->target;
    const char *cause = target->hazard->cause;
    for (uint32_t i = moment->instruction->operand_count; strstr(cause, "poison") && i-- > 0;) {
        PoisonTrail trail = poison_follow(target, moment, i, ANY_LANE);
        const Moment *first =
            trail.moments.count ? trail.moments.items[trail.moments.count - 1] : NULL;
        if (trail.input && trail.input->name)
            return arena_printf(inquiry->arena, "; the poison is that of `%s`",
                                notation_name(inquiry->arena, trail.input));
        if (first)
            return arena_printf(inquiry->arena, "; %s is poison: %s %s (%s)",
                                phrase_result(target, first), phrase_applied(target, first),
                                trail.input ? "takes it from a constant"
                                            : poison_reason(target, first),
                                phrase_where(target, first));
    }
    if (!moment->extents.count || strstr(cause, "poison"))
        return "";
    const Moment *rival = strstr(cause, "overlap") ? rival_access(target, moment) : NULL;
    if (rival)
        return arena_printf(inquiry->arena, "; the other is %s", phrase_quoted(target, rival));
    uint32_t block = moment->extents.items[moment->extents.count - 1].start.block;
    return block == NULL_BLOCK ? ""
                               : arena_printf(inquiry->arena, "; %s", phrase_block(target, block));
}

static const Moment *same_in_source(const Inquiry *inquiry, const Moment *moment) {
    const Moment *answer = moment->result.count ? namesake(inquiry, moment) : NULL;
    for (uint32_t i = inquiry->source->count; !answer && moment->extents.count && i-- > 0;)
        if (inquiry->source->moments[i].instruction->opcode == moment->instruction->opcode)
            answer = &inquiry->source->moments[i];
    return answer;
}

static Finding blame_hazard(const Inquiry *inquiry) {
    ConcreteRun *target = inquiry->target;
    const Moment *moment = target->undefined;
    if (!moment)
        return in_target(NULL, NULL,
                         arena_printf(inquiry->arena, "The target %s", run_ending(target)));
    return in_target(moment, same_in_source(inquiry, moment),
                     arena_printf(inquiry->arena, "%s (%s) is undefined behaviour: %s%s",
                                  phrase_applied(target, moment), phrase_where(target, moment),
                                  target->hazard->cause, circumstance(inquiry, moment)));
}

static const char *written_by(const ConcreteRun *run, const Moment *writer) {
    return writer ? arena_printf(run->arena, "from %s", phrase_quoted(run, writer))
                  : "which does not write it";
}

static uint32_t count_writers(ConcreteRun *run, const Sighting *sighting) {
    uint32_t count = 0;
    for (uint32_t i = 0; sighting->writer && i <= sighting->writer->index; i++)
        count += run_writes(run, &run->moments[i], sighting->extent);
    return count;
}

// A side that writes the bytes less often has lost the other's last write.
static Finding blame_bytes(const Inquiry *inquiry) {
    const Mismatch *mismatch = inquiry->mismatch;
    const Sighting *old = &mismatch->sides[SIDE_SOURCE], *new = &mismatch->sides[SIDE_TARGET];
    bool is_lost = count_writers(inquiry->target, new) < count_writers(inquiry->source, old);
    if (!is_lost &&
        new->writer &&new->writer->instruction->opcode == OP_STORE &&new->writer->producers[0] &&
        g_str_has_suffix(new->value, " poison"))
        return blame_operand(inquiry, new->writer, 0, ANY_LANE);
    const CallSite *call = mismatch->culprit->calls[SIDE_SOURCE];
    const char *when =
        call ? arena_printf(inquiry->arena, "When %s is called", phrase_callee(call)) : "On return";
    const char *place = notation_location(&inquiry->source->view, old->extent.start, NOTATION_FULL),
               *other = notation_location(&inquiry->target->view, new->extent.start, NOTATION_FULL);
    const char *text = arena_printf(
        inquiry->arena, "%s, `%s` holds %s in the source, %s, but %s%s in the target, %s", when,
        place, old->value, written_by(inquiry->source, old->writer),
        strcmp(place, other) ? arena_printf(inquiry->arena, "`%s` holds ", other) : "", new->value,
        written_by(inquiry->target, new->writer));
    return (Finding){text, is_lost ? SIDE_SOURCE : SIDE_TARGET, {old->writer, new->writer}};
}

static Finding blame_lifetime(const Inquiry *inquiry) {
    const Sighting *sides = inquiry->mismatch->sides;
    uint32_t block = sides[SIDE_SOURCE].extent.start.block;
    const Moment *observer = sides[SIDE_TARGET].observer;
    return in_target(
        observer, sides[SIDE_SOURCE].observer,
        arena_printf(inquiry->arena,
                     "At %s, `%s` is smaller than in the source, or alive on only one side",
                     observer ? phrase_quoted(inquiry->target, observer) : "the end",
                     notation_block(&inquiry->source->view, block)));
}

static Finding blame_call(const Inquiry *inquiry) {
    const Moment *old = inquiry->mismatch->sides[SIDE_SOURCE].observer,
                 *new = inquiry->mismatch->sides[SIDE_TARGET].observer;
    if (old && new)
        return in_target(new, old,
                         arena_printf(inquiry->arena,
                                      "The target's %s differs in its form, callee or order from "
                                      "the source's %s",
                                      phrase_quoted(inquiry->target, new),
                                      phrase_quoted(inquiry->source, old)));
    if (new)
        return in_target(
            new, NULL,
            arena_printf(inquiry->arena, "Only the target makes %s (%s)%s",
                         phrase_applied(inquiry->target, new), phrase_where(inquiry->target, new),
                         new->call->is_event ? ""
                                             : ", and a callee that is not `speculatable` may have "
                                               "undefined behaviour"));
    const char *text =
        old ? arena_printf(inquiry->arena, "Only the source makes %s (%s)",
                           phrase_applied(inquiry->source, old), phrase_where(inquiry->source, old))
            : "The two sides make different calls";
    return (Finding){text, SIDE_SOURCE, {old, NULL}};
}

static Finding blame_ending(const Inquiry *inquiry) {
    const Moment *last = run_last(inquiry->target);
    return in_target(last, run_last(inquiry->source),
                     arena_printf(inquiry->arena, "The target %s%s; the source %s",
                                  run_ending(inquiry->target),
                                  last ? arena_printf(inquiry->arena, ", after %s",
                                                      phrase_quoted(inquiry->target, last))
                                       : "",
                                  run_ending(inquiry->source)));
}

static Finding blame(const Inquiry *inquiry) {
    const Mismatch *mismatch = inquiry->mismatch;
    const Moment *observer = mismatch->sides[SIDE_TARGET].observer;
    switch (mismatch->kind) {
    case MISMATCH_UNDEFINED:
        return blame_hazard(inquiry);
    case MISMATCH_OPERAND:
        return observer && !inquiry->target->is_cut_short
                   ? blame_operand(inquiry, observer, mismatch->operand, mismatch->lane)
                   : blame_ending(inquiry);
    case MISMATCH_BYTES:
        return blame_bytes(inquiry);
    case MISMATCH_LIFETIME:
        return blame_lifetime(inquiry);
    case MISMATCH_CALL:
        return blame_call(inquiry);
    default:
        return blame_ending(inquiry);
    }
}

Finding cause_find(ConcreteRun *runs, const Mismatch *mismatch, const Parting *parting) {
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    Inquiry inquiry = {runs->arena, &runs[SIDE_SOURCE], &runs[SIDE_TARGET], mismatch, parting,
                       values};
    for (uint32_t i = 0; i < inquiry.source->count; i++) {
        const Moment *moment = &inquiry.source->moments[i];
        if (moment->result.count)
            g_hash_table_insert(values, (void *)key_of(inquiry.arena, moment), (void *)moment);
    }
    Finding finding = blame(&inquiry);
    finding.text = arena_printf(inquiry.arena, "%s.", finding.text);
    return finding;
}
