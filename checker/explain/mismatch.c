#include "checker/explain/mismatch.h"

#include "checker/explain/phrases.h"
#include "checker/explain/poison.h"
#include "semantics/calls/exceptions.h"

#include <string.h>

enum {
    MOST_SHOWN_BYTES = 16
};

static uint32_t end_of(const ConcreteRun *run, const Sighting *sighting) {
    return sighting->observer ? sighting->observer->index : run->count;
}

// In a byval copy the place is an offset from the argument.
static Location place_of(ConcreteRun *runs, const Obligation *culprit, Side side) {
    Viewpoint *target = &runs[SIDE_TARGET].view;
    if (culprit->place.provenance)
        return viewpoint_pointee(target, culprit->place);
    Lane pointer = culprit->calls[side]->arguments[culprit->argument - 1].items[0];
    Location place = viewpoint_pointee(&runs[side].view, pointer);
    place.offset =
        (int64_t)((uint64_t)place.offset + viewpoint_number(target, culprit->place.bits));
    return place;
}

static const char *bytes_text(ConcreteRun *run, const Obligation *culprit, Extent extent,
                              const Type *type) {
    Encoder *encoder = run->view.encoder;
    const CallSite *call = culprit->calls[encoder->options.side];
    const Memory *memory = !call                         ? run->behaviour->memory
                           : culprit->is_about_exception ? call->memory_after
                                                         : call->memory;
    Read read = {.block = block_constant(encoder->terms, extent.start.block),
                 .offset = offset_constant(encoder, (uint64_t)extent.start.offset),
                 .size = (uint32_t)extent.length,
                 .align = 1,
                 .as_pointer = type->kind == TYPE_POINTER};
    Lane bytes = memory_read(encoder, memory, read);
    const char *value = notation_value(&run->view, type, (Lanes){&bytes, 1}, NOTATION_BRIEF);
    return arena_printf(run->arena, "%s %s%s", notation_type(run->arena, type), value,
                        viewpoint_varies(&run->view, bytes) && strcmp(value, "undef") != 0
                            ? " (varies with undef)"
                            : "");
}

// Shows the whole scalar that one side stored there, if the two sides differ as to that.
static bool show_as_stored(ConcreteRun *runs, Mismatch *mismatch, Side by) {
    const Moment *store = mismatch->sides[by].writer;
    if (!store || store->instruction->opcode != OP_STORE || store->extents.count != 1)
        return false;
    const Type *type = type_scalar(store->instruction->operands[0]->type);
    if (type->kind != TYPE_INTEGER && type->kind != TYPE_FLOAT && type->kind != TYPE_POINTER)
        return false;
    uint32_t width = encoder_lane_width(runs[by].view.encoder, type), size = width / 8;
    if (width % 8 || size > MOST_SHOWN_BYTES)
        return false;
    uint64_t inside = ((uint64_t)mismatch->sides[by].extent.start.offset -
                       (uint64_t)store->extents.items[0].start.offset) %
                      size;
    Sighting wide[2];
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        wide[side] = mismatch->sides[side];
        Location *start = &wide[side].extent.start;
        start->offset = (int64_t)((uint64_t)start->offset - inside);
        wide[side].extent.length = size;
        wide[side].value = bytes_text(&runs[side], mismatch->culprit, wide[side].extent, type);
    }
    if (g_str_has_suffix(wide[SIDE_SOURCE].value, " poison") ||
        !strcmp(wide[SIDE_SOURCE].value, wide[SIDE_TARGET].value))
        return false;
    memcpy(mismatch->sides, wide, sizeof wide);
    return true;
}

static void find_bytes(ConcreteRun *runs, Mismatch *mismatch) {
    static const Type BYTE = {.kind = TYPE_INTEGER, .bits = 8};
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        Sighting *sighting = &mismatch->sides[side];
        sighting->extent = (Extent){place_of(runs, mismatch->culprit, side), 1, false};
        sighting->writer =
            run_last_writer(&runs[side], end_of(&runs[side], sighting), sighting->extent);
    }
    if (mismatch->kind == MISMATCH_LIFETIME || show_as_stored(runs, mismatch, SIDE_SOURCE) ||
        show_as_stored(runs, mismatch, SIDE_TARGET))
        return;
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++)
        mismatch->sides[side].value =
            bytes_text(&runs[side], mismatch->culprit, mismatch->sides[side].extent, &BYTE);
    // Equal bytes differ if the target's are in a dead object, or come from another pointer.
    Sighting *target = &mismatch->sides[SIDE_TARGET];
    if (!strcmp(mismatch->sides[SIDE_SOURCE].value, target->value))
        target->value = viewpoint_is_poison(&runs[SIDE_TARGET].view, mismatch->culprit->target)
                            ? "i8 poison"
                            : arena_printf(runs->arena, "%s of another provenance", target->value);
}

static uint32_t compared_lane(ConcreteRun *runs, const Mismatch *mismatch) {
    const Obligation *culprit = mismatch->culprit;
    Lanes lanes[2];
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++)
        lanes[side] = culprit->argument ? culprit->calls[side]->arguments[mismatch->operand]
                                        : runs[side].behaviour->result;
    Undef *undef = runs->view.encoder->undef;
    for (uint32_t i = 0; i < MIN(lanes[SIDE_SOURCE].count, lanes[SIDE_TARGET].count); i++) {
        Lane source = undef_read_alone(undef, lanes[SIDE_SOURCE].items[i]),
             target = undef_read_alone(undef, lanes[SIDE_TARGET].items[i]);
        if (!memcmp(&source, &culprit->source, sizeof source) &&
            !memcmp(&target, &culprit->target, sizeof target))
            return i;
    }
    return ANY_LANE;
}

static MismatchKind kind_of(const ConcreteRun *runs, const Obligation *culprit) {
    if (runs[SIDE_TARGET].hazard)
        return MISMATCH_UNDEFINED;
    if (culprit->place.bits)
        return culprit->is_about_lifetime ? MISMATCH_LIFETIME : MISMATCH_BYTES;
    if (culprit->is_about_exception)
        return MISMATCH_EXCEPTION;
    if (culprit->target.bits)
        return MISMATCH_OPERAND;
    return culprit->calls[SIDE_SOURCE] || culprit->calls[SIDE_TARGET] ? MISMATCH_CALL
                                                                      : MISMATCH_ENDING;
}

Mismatch mismatch_find(ConcreteRun *runs, const Obligation *culprit) {
    Mismatch mismatch = {.kind = kind_of(runs, culprit),
                         .culprit = culprit,
                         .operand = culprit->argument ? culprit->argument - 1 : 0,
                         .lane = ANY_LANE};
    bool is_at_call = mismatch.kind != MISMATCH_UNDEFINED &&
                      (culprit->calls[SIDE_SOURCE] || culprit->calls[SIDE_TARGET]);
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++)
        mismatch.sides[side].observer =
            is_at_call ? run_find_call(&runs[side], culprit->calls[side]) : run_last(&runs[side]);
    if (mismatch.kind == MISMATCH_BYTES || mismatch.kind == MISMATCH_LIFETIME)
        find_bytes(runs, &mismatch);
    if (mismatch.kind == MISMATCH_OPERAND)
        mismatch.lane = compared_lane(runs, &mismatch);
    return mismatch;
}

void mismatch_add_roots(const Mismatch *mismatch, Side side, Slice *slice) {
    const Sighting *sighting = &mismatch->sides[side];
    ConcreteRun *run = slice->run;
    if (mismatch->kind == MISMATCH_BYTES)
        slice_add_writers(slice, end_of(run, sighting), sighting->extent);
    // What is returned has no part in a difference of memory.
    if (mismatch->kind != MISMATCH_BYTES || mismatch->culprit->calls[side])
        slice_add(slice, sighting->observer);
    // A side that lacks a call may have gone round it.
    if (mismatch->kind == MISMATCH_CALL && !sighting->observer) {
        for (uint32_t i = run->count; i-- > 0;)
            if (moment_is_decision(&run->moments[i]) || run->moments[i].call)
                slice_add(slice, &run->moments[i]);
        slice_add(slice, run_last(run));
    }
}

static const char *describe_call(const Mismatch *mismatch, Side side, ConcreteRun *run) {
    const CallSite *call = mismatch->culprit->calls[side];
    const Sighting *sighting = &mismatch->sides[side];
    const char *calls = mismatch->culprit->is_about_exception
                            ? run_ending(run)
                            : arena_printf(run->arena, "%s %s at line %u",
                                           call->instruction->call ? "calls" : "makes",
                                           phrase_callee(call), call->instruction->position.line);
    uint32_t i = mismatch->operand;
    if (mismatch->kind == MISMATCH_OPERAND)
        return arena_printf(
            run->arena, "%s with %s %s as %s", calls, notation_type(run->arena, call->types[i]),
            notation_value(&run->view, call->types[i], call->arguments[i], NOTATION_FULL),
            call->roles ? call->roles[i] : arena_printf(run->arena, "argument %u", i + 1));
    if (mismatch->kind == MISMATCH_EXCEPTION && call_is_resume(call))
        return arena_printf(
            run->arena, "%s with %s", calls,
            notation_value(&run->view, call->types[0], call->arguments[0], NOTATION_FULL));
    if (mismatch->kind == MISMATCH_BYTES)
        return arena_printf(run->arena, "%s with %s at `%s`", calls, sighting->value,
                            notation_location(&run->view, sighting->extent.start, NOTATION_FULL));
    return calls;
}

const char *mismatch_describe(const Mismatch *mismatch, Side side, ConcreteRun *run) {
    const Sighting *sighting = &mismatch->sides[side];
    if (mismatch->kind != MISMATCH_UNDEFINED && mismatch->culprit->calls[side])
        return describe_call(mismatch, side, run);
    if (mismatch->kind != MISMATCH_BYTES)
        return run_ending(run);
    return arena_printf(run->arena, "leaves %s at `%s`", sighting->value,
                        notation_location(&run->view, sighting->extent.start, NOTATION_FULL));
}
