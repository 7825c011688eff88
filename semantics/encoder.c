#include "semantics/encoder.h"

#include "ir/llvm/printer.h"
#include "semantics/memory/state.h"
#include "semantics/screening.h"
#include "semantics/trace.h"
#include "semantics/values/constants.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

void encoder_unsupported(Encoder *encoder, const char *format, ...) {
    if (encoder->behaviour->unsupported.construct)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *construct = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const Instruction *instruction = encoder->instruction;
    Position where = instruction ? instruction->position : encoder->function->global.position;
    encoder->behaviour->unsupported =
        (Unsupported){arena_printf(encoder->arena, "%s", construct), where.line};
}

bool encoder_has_failed(const Encoder *encoder) {
    return encoder->behaviour->unsupported.construct || encoder->behaviour->too_large;
}

bool encoder_may_go_on(Encoder *encoder) {
    encoder->behaviour->too_large |= terms_effort(encoder->terms) > encoder->term_limit;
    return !encoder_has_failed(encoder);
}

bool encoder_accepts_type(Encoder *encoder, const Type *type) {
    if (lane_count(type) <= MOST_LANES && screen_type(encoder->world, type))
        return true;
    g_autoptr(GString) spelling = g_string_new(NULL);
    llvm_print_type(spelling, type);
    encoder_unsupported(encoder, "type %s", spelling->str);
    return false;
}

uint32_t encoder_lane_width(const Encoder *encoder, const Type *scalar) {
    if (scalar->kind == TYPE_POINTER)
        return layout_pointer(encoder->layout, 0).bits;
    return scalar->bits;
}

Lane encoder_poison_lane(Encoder *encoder, const Type *scalar) {
    Lane lane = constant_zero_lane(encoder, scalar);
    lane.poison = TERM_TRUE;
    return lane;
}

Lanes encoder_poison(Encoder *encoder, const Type *type) {
    Lanes lanes = lanes_new(encoder->arena, lane_count(type));
    for (uint32_t i = 0; i < lanes.count; i++)
        lanes.items[i] = encoder_poison_lane(encoder, lane_type(type, i));
    return lanes;
}

Lanes encoder_value(Encoder *encoder, const Value *value) {
    if (value->kind != VALUE_ARGUMENT && value->kind != VALUE_INSTRUCTION)
        return constant_lanes(encoder, value);
    uint32_t carried = encoder->schedule->carried_index[value->slot];
    return carried == NOT_CARRIED ? encoder->values[value->slot] : encoder->state.carried[carried];
}

void encoder_define(Encoder *encoder, const Value *value, Lanes lanes) {
    trace_result(encoder, lanes);
    uint32_t carried = encoder->schedule->carried_index[value->slot];
    if (carried == NOT_CARRIED)
        encoder->values[value->slot] = lanes;
    else
        encoder->state.carried[carried] = lanes;
}

Term encoder_reached(const Encoder *encoder) {
    return term_and(encoder->terms, encoder->state.guard->path, encoder->state.memory->running);
}

void encoder_hazard(Encoder *encoder, Term condition, const char *cause) {
    if (condition == TERM_FALSE)
        return;
    if (has_readings(encoder->terms, condition))
        condition = undef_read_alone(encoder->undef, lane_of_bits(condition)).bits;
    condition = term_and(encoder->terms, encoder_reached(encoder), condition);
    if (condition != TERM_FALSE)
        LIST_PUSH(encoder->arena, encoder->behaviour->hazards,
                  ((Hazard){condition, encoder->instruction, cause, encoder->doubt}));
}

Lane encoder_require_defined_if(Encoder *encoder, Term condition, Lane lane, const char *cause) {
    lane = undef_read_alone(encoder->undef, lane);
    Term faults[] = {lane.poison, undef_varies(encoder->undef, lane.bits),
                     undef_varies(encoder->undef, lane.provenance)};
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++)
        encoder_hazard(encoder, term_and(encoder->terms, condition, faults[i]), cause);
    lane.poison = TERM_FALSE;
    return undef_settle_lane(encoder->undef, lane);
}

void encoder_distrust(Encoder *encoder, const char *what) {
    if (encoder->options.side != SIDE_SOURCE)
        return;
    encoder->behaviour->approximation = what;
    if (encoder->world->oracle)
        encoder_hazard(encoder, TERM_TRUE, what);
}

void encoder_assume(Encoder *encoder, const char *assumption) {
    for (uint32_t i = 0; i < encoder->behaviour->assumes.count; i++)
        if (!strcmp(encoder->behaviour->assumes.items[i], assumption))
            return;
    LIST_PUSH(encoder->arena, encoder->behaviour->assumes, assumption);
}

static unsigned hash_recollection(const void *question) {
    return (unsigned)XXH3_64bits(question, sizeof(Recollection));
}

static int same_recollection(const void *a, const void *b) {
    return !memcmp(a, b, sizeof(Recollection));
}

Lane *encoder_recall(Encoder *encoder, Recollection question) {
    if (!encoder->recollections)
        encoder->recollections = g_hash_table_new(hash_recollection, same_recollection);
    Lane *answer = g_hash_table_lookup(encoder->recollections, &question);
    if (!answer) {
        answer = ARENA_NEW(encoder->arena, Lane);
        g_hash_table_insert(encoder->recollections,
                            arena_copy(encoder->arena, &question, sizeof question), answer);
    }
    return answer;
}
