// A scan is followed exactly for as long as its bytes or its limit are known, and a few steps more.
// What lies past that is a pure call, so a proof holds for any length.
#include "semantics/calls/strings.h"

#include "semantics/calls/call.h"
#include "semantics/memory/globals.h"
#include "semantics/memory/read.h"
#include "semantics/memory/transfers.h"
#include "semantics/values/selection.h"

enum {
    MOST_BLIND_STEPS = 2,
    MOST_LIMITED_STEPS = 64,
    MOST_STEPS = 4096
};

typedef struct {
    const Operation *operation;
    uint32_t pointer_count;
    Lane pointers[2];
    Term limit;
    bool reads_all; // every byte up to the limit must be there, and any may be read
    Term goes_on;   // the scan has got to the current step
    uint32_t step, blind_steps;
    Term bytes[2];
    Term poison;
    Use use;
} Scan;

static Scan scan_begin(const Operation *operation, uint32_t pointer_count) {
    Encoder *encoder = operation->encoder;
    Scan scan = {.operation = operation,
                 .pointer_count = pointer_count,
                 .goes_on = TERM_TRUE,
                 .poison = TERM_FALSE};
    scan.reads_all = pointer_count == 2 && !(operation->variant & SCAN_STOPS_AT_NUL);
    if (operation->variant & SCAN_HAS_LIMIT) {
        scan.limit = transfer_length(encoder, operation->operands[operation->count - 1].items[0]);
        scan.goes_on = term_not(operation->terms, term_is_zero(operation->terms, scan.limit));
    }
    unsigned uses = USE_READS | (operation->type->kind == TYPE_POINTER ? USE_RETURNS : 0);
    for (uint32_t i = 0; i < pointer_count; i++) {
        scan.pointers[i] = access_check(encoder, operation->operands[i].items[0],
                                        scan.reads_all ? scan.limit : offset_constant(encoder, 1),
                                        1, ACCESS_READ, scan.goes_on)
                               .pointer;
        call_check_uses(operation, i, scan.pointers[i], uses, scan.goes_on);
    }
    return scan;
}

// No reference says whether poison past the first difference spoils a `memcmp`, and passes take it
// both ways. A proof lets it; a refutation may not rest on it.
static Term poison_counts(const Scan *scan) {
    Encoder *encoder = scan->operation->encoder;
    if (encoder->world->oracle && encoder->options.side == SIDE_TARGET)
        return scan->goes_on;
    return term_ult(encoder->terms, offset_constant(encoder, scan->step), scan->limit);
}

static Term scan_byte(Scan *scan, Lane start) {
    Encoder *encoder = scan->operation->encoder;
    Lane pointer = pointer_moved(encoder->terms, start, scan->step);
    Span span = {pointer, offset_constant(encoder, 1), 1, NULL};
    if (!scan->reads_all)
        access_check(encoder, pointer, span.length, 1, ACCESS_READ, scan->goes_on);
    Lane byte = memory_read(
        encoder, encoder->state.memory,
        (Read){pointer_block(encoder->world, pointer), pointer.bits, 1, 1, NULL, false});
    byte = lane_poisoned_if(encoder->terms, (Lane){byte.bits, byte.poison, NO_TERM},
                            access_reads_poison(encoder, span, true));
    if (scan->reads_all) {
        byte = use_read_lane(encoder->undef, &scan->use, byte);
        scan->poison = term_or(encoder->terms, scan->poison,
                               term_and(encoder->terms, poison_counts(scan), byte.poison));
        return byte.bits;
    }
    byte = selection_fix_readings(encoder, (Lanes){&byte, 1}).items[0];
    encoder_hazard(encoder, term_and(encoder->terms, scan->goes_on, byte.poison),
                   "poison in a string");
    return byte.bits;
}

// Reads the next bytes, or says that the scan is to be followed no further.
static bool scan_next(Scan *scan) {
    Terms *terms = scan->operation->terms;
    uint64_t limit;
    bool is_short =
        scan->limit && term_as_unsigned(terms, scan->limit, &limit) && limit <= MOST_LIMITED_STEPS;
    if (is_short && scan->reads_all ? scan->step == limit : scan->goes_on == TERM_FALSE)
        return false;
    if (scan->step == MOST_STEPS || (!is_short && scan->blind_steps == MOST_BLIND_STEPS) ||
        encoder_has_failed(scan->operation->encoder))
        return false;
    bool is_blind = true;
    for (uint32_t i = 0; i < scan->pointer_count; i++) {
        scan->bytes[i] = scan_byte(scan, scan->pointers[i]);
        is_blind &= !terms->nodes[scan->bytes[i]].constant_leaves;
    }
    scan->blind_steps += is_blind;
    return true;
}

static void scan_stop_if(Scan *scan, Term condition) {
    Terms *terms = scan->operation->terms;
    scan->step++;
    scan->goes_on = term_and_not(terms, scan->goes_on, condition);
    if (scan->limit)
        scan->goes_on =
            term_and(terms, scan->goes_on,
                     term_ult(terms, term_like(terms, scan->limit, scan->step), scan->limit));
}

// `exact`, unless the scan goes on past what was followed.
static Term scan_end(Scan *scan, const char *name, Term exact) {
    const Operation *operation = scan->operation;
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    use_clear(&scan->use);
    const Guard *whole = encoder->state.guard;
    Term goes_on = undef_settle(encoder->undef, scan->goes_on);
    if (scan->goes_on == TERM_FALSE)
        return exact;
    const Guard *rest =
        has_readings(terms, scan->goes_on) ? whole : guard_narrow(terms, whole, goes_on);
    if (!rest)
        return exact;
    Type *type = ARENA_NEW(encoder->arena, Type);
    *type = (Type){.kind = TYPE_INTEGER, .bits = term_width(terms, exact)};
    CallSite *call =
        call_standing_in(operation, arena_printf(encoder->arena, "(%s %u)", name,
                                                 operation->variant & SCAN_STOPS_AT_NUL));
    call->is_event = false;
    call->is_uncertain = true;
    call->result_type = type;
    encoder->state.guard = rest;
    Lane result = call_run(call, permissions_alike(encoder->arena, EFFECT_USES_STACK, USE_READS,
                                                   operation->count))
                      .items[0];
    world_prefer(encoder->world, term_not(terms, call->occurs));
    encoder->state.guard = whole;
    if (!encoder->behaviour->approximation)
        encoder->behaviour->approximation = "the end of a long string";
    if (scan->reads_all)
        scan->poison = term_or(terms, scan->poison, term_and(terms, scan->goes_on, result.poison));
    return term_ite(terms, scan->goes_on, result.bits, exact);
}

static Term is_nul(const Scan *scan, uint32_t which) {
    Terms *terms = scan->operation->terms;
    return scan->operation->variant & SCAN_STOPS_AT_NUL ? term_is_zero(terms, scan->bytes[which])
                                                        : TERM_FALSE;
}

Lanes string_length(const Operation *operation) {
    Terms *terms = operation->terms;
    Scan scan = scan_begin(operation, 1);
    Term length = term_zero(terms, operation->type->bits);
    while (scan_next(&scan)) {
        length = term_ite(terms, term_and_not(terms, scan.goes_on, is_nul(&scan, 0)),
                          term_like(terms, length, scan.step + 1), length);
        scan_stop_if(&scan, is_nul(&scan, 0));
    }
    // A string that goes on is no shorter than what was seen of it.
    Term whole = scan_end(&scan, "length", length);
    return lanes_of_one(
        operation->encoder->arena,
        lane_of_bits(term_ite(terms, term_ult(terms, whole, length), length, whole)));
}

static bool is_into_constant(Encoder *encoder, Lane pointer) {
    uint64_t block;
    return term_as_unsigned(encoder->terms, pointer_block(encoder->world, pointer), &block) &&
           global_contents(encoder->world, (uint32_t)block);
}

// Only the sign of the result is specified, or only whether it is zero.
Lanes string_compare(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    Scan scan = scan_begin(operation, 2);
    Term same_pointer =
        term_and(terms, term_eq(terms, scan.pointers[0].bits, scan.pointers[1].bits),
                 term_eq(terms, pointer_block(encoder->world, scan.pointers[0]),
                         pointer_block(encoder->world, scan.pointers[1])));
    // A pointer from outside does not see a constant's contents, so there the bytes must decide.
    if (same_pointer == TERM_TRUE || !(is_into_constant(encoder, scan.pointers[0]) ||
                                       is_into_constant(encoder, scan.pointers[1])))
        scan.goes_on = term_and_not(terms, scan.goes_on, same_pointer);
    Term order = term_zero(terms, 2); // whether they differ, and whether the first is less
    while (scan_next(&scan)) {
        Term differ = term_ne(terms, scan.bytes[0], scan.bytes[1]);
        order = term_ite(
            terms, term_and(terms, scan.goes_on, differ),
            term_concat(terms, TERM_TRUE, term_ult(terms, scan.bytes[0], scan.bytes[1])), order);
        scan_stop_if(&scan,
                     term_or(terms, differ, term_or(terms, is_nul(&scan, 0), is_nul(&scan, 1))));
    }
    order = scan_end(&scan, "comparison", order);
    Term wanted = encoder_choose_for(encoder, CHOICE_UNSPECIFIED, operation->type->bits, order),
         less = term_bit(terms, order, 0);
    Term is_legal = term_not(terms, term_is_zero(terms, wanted));
    if (!(operation->variant & SCAN_TELLS_ONLY_EQUALITY))
        is_legal = term_and(terms, is_legal, term_eq(terms, term_sign(terms, wanted), less));
    Term unit = term_ite(terms, less, term_like(terms, wanted, -1), term_like(terms, wanted, 1));
    Term result = term_ite(terms, term_sign(terms, order), term_ite(terms, is_legal, wanted, unit),
                           term_like(terms, wanted, 0));
    encoder_note_outcome(encoder, result);
    return lanes_of_one(encoder->arena, (Lane){result, scan.poison, NO_TERM});
}

Lanes string_find(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    Scan scan = scan_begin(operation, 1);
    Term wanted =
        term_zext(terms,
                  encoder_require_defined_if(encoder, scan.goes_on, operation->operands[1].items[0],
                                             "searching for undef or poison")
                      .bits,
                  8);
    Term absent = term_ones(terms, offset_width(encoder)), index = absent;
    while (scan_next(&scan)) {
        Term found = term_eq(terms, scan.bytes[0], wanted);
        index = term_ite(terms, term_and(terms, scan.goes_on, found),
                         offset_constant(encoder, scan.step), index);
        scan_stop_if(&scan, term_or(terms, found, is_nul(&scan, 0)));
    }
    index = scan_end(&scan, "search", index);
    Lane found = scan.pointers[0];
    found.bits = term_add(terms, found.bits, index);
    return lanes_of_one(encoder->arena,
                        lane_ite(terms, term_eq(terms, index, absent),
                                 pointer_into(terms, NULL_BLOCK, offset_constant(encoder, 0)),
                                 found));
}

const GString *string_constant(Encoder *encoder, Lane pointer, size_t length, GString *text) {
    Terms *terms = encoder->terms;
    uint64_t block, byte;
    Term id = pointer_block(encoder->world, pointer);
    if (pointer.poison != TERM_FALSE || !term_as_unsigned(terms, id, &block) ||
        !global_contents(encoder->world, (uint32_t)block))
        return NULL;
    while (text->len < length) {
        Lane at = pointer_moved(terms, pointer, (int64_t)text->len);
        if (text->len == MOST_STEPS ||
            pointer_is_in_bounds(encoder, at, offset_constant(encoder, 1)) != TERM_TRUE)
            return NULL;
        Lane read =
            memory_read(encoder, encoder->state.memory, (Read){id, at.bits, 1, 1, NULL, false});
        if (read.poison != TERM_FALSE || !term_as_unsigned(terms, read.bits, &byte))
            return NULL;
        if (!byte && length == SIZE_MAX)
            break;
        g_string_append_c(text, (char)byte);
    }
    return text;
}
