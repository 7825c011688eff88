// Says what makes an operation of the target undefined.
#include "checker/explain/inquiry.h"

#include "checker/explain/phrases.h"
#include "checker/explain/poison.h"

#include <string.h>

// An earlier access to the same bytes, whose metadata may be what this one conflicts with.
static const Moment *rival_access(const ConcreteRun *run, const Moment *access) {
    for (uint32_t i = access->index; i-- > 0;)
        for (uint32_t j = 0; j < run->moments[i].extents.count; j++)
            if (run->moments[i].instruction->attachments.count &&
                extents_overlap(run->moments[i].extents.items[j], access->extents.items[0]))
                return &run->moments[i];
    return NULL;
}

// An argument turns into poison if it breaks its `align`.
static const char *misaligned_argument(ConcreteRun *run, const Moment *moment) {
    const Instruction *call = moment->instruction;
    for (uint32_t i = 0; call->call && i < call->operand_count; i++) {
        const Attribute *align = attribute_find(&call->call->attributes.parameters[i], ATTR_ALIGN);
        Lanes lanes = run_operand(run, moment, i);
        if (align && lanes.count == 1 && lanes.items->provenance &&
            !viewpoint_holds(&run->view,
                             pointer_is_aligned(run->view.encoder, lanes.items[0], align->number)))
            return arena_printf(
                run->arena, "; argument %u breaks its `%s`, since %s", i + 1, align->spelling,
                phrase_block(run, viewpoint_pointee(&run->view, lanes.items[0]).block));
    }
    return "";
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
    if (strstr(cause, "poison"))
        return misaligned_argument(target, moment);
    if (!moment->extents.count)
        return "";
    const Moment *rival = strstr(cause, "overlap") ? rival_access(target, moment) : NULL;
    if (rival)
        return arena_printf(inquiry->arena, "; the other is %s", phrase_quoted(target, rival));
    uint32_t block = moment->extents.items[moment->extents.count - 1].start.block;
    return block == NULL_BLOCK ? ""
                               : arena_printf(inquiry->arena, "; %s", phrase_block(target, block));
}

static const Moment *same_in_source(const Inquiry *inquiry, const Moment *moment) {
    const Moment *answer = moment->result.count ? inquiry_namesake(inquiry, moment) : NULL;
    for (uint32_t i = inquiry->source->count; !answer && moment->extents.count && i-- > 0;)
        if (inquiry->source->moments[i].instruction->opcode == moment->instruction->opcode)
            answer = &inquiry->source->moments[i];
    return answer;
}

Finding blame_hazard(const Inquiry *inquiry) {
    ConcreteRun *target = inquiry->target;
    const Moment *moment = target->undefined;
    if (!moment)
        return fault_in_target(NULL, NULL,
                               arena_printf(inquiry->arena, "The target %s", run_ending(target)));
    return fault_in_target(moment, same_in_source(inquiry, moment),
                           arena_printf(inquiry->arena, "%s (%s) is undefined behaviour: %s%s",
                                        phrase_applied(target, moment),
                                        phrase_where(target, moment), target->hazard->cause,
                                        circumstance(inquiry, moment)));
}
