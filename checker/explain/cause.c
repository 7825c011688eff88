#include "checker/explain/cause.h"

#include "checker/explain/inquiry.h"
#include "checker/explain/phrases.h"
#include "checker/explain/poison.h"

#include <string.h>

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
        !call ? "On return"
        : mismatch->culprit->is_about_exception
            ? "When the exception leaves"
            : arena_printf(inquiry->arena, call->instruction->call ? "When %s is called" : "At %s",
                           phrase_callee(call));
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
    return fault_in_target(
        observer, sides[SIDE_SOURCE].observer,
        arena_printf(inquiry->arena,
                     "At %s, `%s` is smaller than in the source, or alive on only one side",
                     observer ? phrase_quoted(inquiry->target, observer) : "the end",
                     notation_block(&inquiry->source->view, block)));
}

static Finding blame_call(const Inquiry *inquiry) {
    const Moment *old = inquiry->mismatch->sides[SIDE_SOURCE].observer,
                 *new = inquiry->mismatch->sides[SIDE_TARGET].observer;
    if (old && new && !new->instruction->call)
        return fault_in_target(
            new, old,
            arena_printf(inquiry->arena,
                         "The target's %s differs in its type, ordering or place in the order of "
                         "events from the source's %s",
                         phrase_quoted(inquiry->target, new), phrase_quoted(inquiry->source, old)));
    if (old && new)
        return fault_in_target(
            new, old,
            arena_printf(inquiry->arena,
                         "The target's %s differs in its form, callee or order from "
                         "the source's %s",
                         phrase_quoted(inquiry->target, new), phrase_quoted(inquiry->source, old)));
    if (new)
        return fault_in_target(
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

// The two sides make the same event, or let an exception out, with other values.
static Finding blame_both(const Inquiry *inquiry, const char *difference) {
    const Moment *old = inquiry->mismatch->sides[SIDE_SOURCE].observer,
                 *new = inquiry->mismatch->sides[SIDE_TARGET].observer;
    if (!old || !new)
        return blame_call(inquiry);
    return fault_in_target(new, old,
                           arena_printf(inquiry->arena, "The target's %s %s than the source's %s",
                                        phrase_quoted(inquiry->target, new), difference,
                                        phrase_quoted(inquiry->source, old)));
}

// Null if the argument is the instruction's operand of the same number.
static const char *role_of_argument(const Mismatch *mismatch) {
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const CallSite *call = mismatch->culprit->calls[side];
        if (call && call->roles)
            return call->roles[mismatch->operand];
        if (call && mismatch->operand >= call->instruction->operand_count)
            return "bundle operand";
    }
    return NULL;
}

static Finding blame_ending(const Inquiry *inquiry) {
    const Moment *last = run_last(inquiry->target);
    return fault_in_target(last, run_last(inquiry->source),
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
    case MISMATCH_EXCEPTION:
        return blame_both(inquiry, "lets out another exception or selector");
    case MISMATCH_OPERAND:
        if (role_of_argument(mismatch))
            return blame_both(inquiry, arena_printf(inquiry->arena, "has another %s",
                                                    role_of_argument(mismatch)));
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
    Inquiry inquiry = inquiry_begin(runs, mismatch, parting);
    Finding finding = blame(&inquiry);
    finding.text =
        arena_printf(inquiry.arena, "%c%s.", g_ascii_toupper(*finding.text), finding.text + 1);
    inquiry_end(&inquiry);
    return finding;
}
