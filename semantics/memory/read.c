#include "semantics/memory/read.h"

#include "semantics/calls/site.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/globals.h"
#include "semantics/memory/skip.h"

enum {
    DEEPEST_READ = 6000
};

static Lane read_history(Encoder *encoder, const History *history, Read read);

static Lane as_asked(Encoder *encoder, Read read, Lane bytes) {
    return read.as_pointer ? pointer_of_bytes(encoder, bytes) : bytes;
}

static uint64_t lowest_bit(uint64_t number) {
    return number & -number;
}

static Read part_of(Encoder *encoder, Read read, uint32_t at, uint32_t size) {
    read.offset = term_add(encoder->terms, read.offset, offset_constant(encoder, at));
    read.size = size;
    read.align = lowest_bit(read.align | at);
    read.as_pointer = false;
    return read;
}

static Lane read_start(Encoder *encoder, Read read) {
    uint64_t id;
    const Local *local = term_as_unsigned(encoder->terms, read.block, &id)
                             ? block_local(encoder, (uint32_t)id)
                             : NULL;
    if (!local || local->kind == LOCAL_NOALIAS || local->kind == LOCAL_BYVAL)
        return environment_read(encoder, NULL, read);
    if (local->kind == LOCAL_FOREIGN) {
        read.block = block_constant(encoder->terms, LAST_BLOCK);
        return environment_read(encoder, local->maker, read);
    }
    return as_asked(encoder, read, bytes_undef(encoder, read.size));
}

// What a write leaves `distance` bytes into its span, where all of the read lies.
static Lane read_within(Encoder *encoder, const History *write, Read read, Term distance) {
    Terms *terms = encoder->terms;
    encoder->read_saw_store |= write->kind == HISTORY_STORE;
    if (write->kind == HISTORY_COPY) {
        Read original = {pointer_block(encoder->world, write->from),
                         term_add(terms, write->from.bits, distance),
                         read.size,
                         1,
                         NULL,
                         read.as_pointer};
        return memory_read(encoder, write->snapshot, original);
    }
    if (write->kind == HISTORY_FILL) {
        Lane bytes = {NO_TERM, TERM_FALSE, NO_TERM};
        Use use = {{0}};
        for (uint32_t i = 0; i < read.size; i++)
            bytes = bytes_join(encoder, bytes, use_read_lane(encoder->undef, &use, write->value));
        use_clear(&use);
        return as_asked(encoder, read, bytes);
    }
    if (write->is_pointer && read.as_pointer)
        return write->value;
    Lane bytes = write->is_pointer ? bytes_of_pointer(encoder, write->value) : write->value;
    return as_asked(encoder, read, bytes_slice(encoder, bytes, distance, read.size));
}

// The read in consecutive parts of the given sizes, of which some may be zero.
static Lane read_in_parts(Encoder *encoder, const History *history, Read read,
                          const uint32_t *sizes, uint32_t repeat) {
    Lane bytes = {NO_TERM, TERM_FALSE, NO_TERM};
    Use use = {{0}};
    for (uint32_t at = 0, i = 0; at < read.size; at += sizes[i++ % repeat]) {
        if (!sizes[i % repeat])
            continue;
        Lane part = read_history(encoder, history, part_of(encoder, read, at, sizes[i % repeat]));
        bytes = bytes_join(encoder, bytes, use_read_lane(encoder->undef, &use, part));
    }
    use_clear(&use);
    return as_asked(encoder, read, bytes);
}

// How a read lies to a write.
typedef struct {
    Term distance; // from the start of the write
    Term within, overlaps;
    uint32_t granule; // parts of this size lie wholly within the write or wholly outside
} Overlap;

static Overlap overlap_of(Encoder *encoder, const History *write, Read read) {
    Terms *terms = encoder->terms;
    Term happens =
        term_and(terms, write->condition,
                 term_eq(terms, pointer_block(encoder->world, write->span.pointer), read.block));
    if (happens == TERM_FALSE || aliasing_excludes(write->span.aliasing, read.aliasing))
        return (Overlap){NO_TERM, TERM_FALSE, TERM_FALSE, 1};
    Term length = write->span.length, size = offset_constant(encoder, read.size);
    Overlap overlap = {.distance = term_sub(terms, read.offset, write->span.pointer.bits)};
    uint64_t length_bits = term_width(terms, length) <= 64 ? ~terms->nodes[length].zeros : 1;
    bool is_exact = term_is_constant(terms, overlap.distance);
    overlap.granule =
        is_exact ? 1
                 : (uint32_t)lowest_bit(read.align | write->span.align | read.size | length_bits);
    overlap.within =
        length == size ? term_eq(terms, read.offset, write->span.pointer.bits)
                       : term_and(terms, term_ule(terms, size, length),
                                  term_ule(terms, overlap.distance, term_sub(terms, length, size)));
    overlap.overlaps = overlap.granule == read.size
                           ? overlap.within
                           : spans_overlap(terms, overlap.distance, size, length);
    overlap.within = term_and(terms, happens, overlap.within);
    overlap.overlaps = term_and(terms, happens, overlap.overlaps);
    return overlap;
}

static Lane read_straddling(Encoder *encoder, const History *write, Read read, Overlap overlap) {
    int64_t distance;
    uint64_t length;
    if (!term_as_signed(encoder->terms, overlap.distance, &distance) ||
        !term_as_unsigned(encoder->terms, write->span.length, &length) || length > INT32_MAX)
        return read_in_parts(encoder, write, read, &overlap.granule, 1);
    int64_t start = CLAMP(-distance, 0, read.size),
            end = CLAMP((int64_t)length - distance, start, read.size);
    uint32_t sizes[] = {(uint32_t)start, (uint32_t)(end - start), (uint32_t)(read.size - end)};
    bool is_divided = sizes[0] < read.size && sizes[1] < read.size && sizes[2] < read.size;
    return is_divided ? read_in_parts(encoder, write, read, sizes, 3)
                      : read_in_parts(encoder, write, read, &overlap.granule, 1);
}

static Lane read_through_write(Encoder *encoder, const History *write, Read read, Overlap overlap) {
    Terms *terms = encoder->terms;
    if (overlap.within == TERM_TRUE)
        return read_within(encoder, write, read, overlap.distance);
    Lane result = overlap.overlaps == TERM_TRUE ? read_straddling(encoder, write, read, overlap)
                                                : read_history(encoder, write->before, read);
    if (overlap.overlaps != overlap.within && overlap.overlaps != TERM_TRUE)
        result = lane_ite(terms, overlap.overlaps, read_straddling(encoder, write, read, overlap),
                          result);
    if (overlap.within == TERM_FALSE)
        return result;
    return lane_ite(terms, overlap.within, read_within(encoder, write, read, overlap.distance),
                    result);
}

// A byte that a callee leaves alone is one that it might have written, unless it is undef or the
// callee cannot read it. So only there, and in a replay, does it matter which bytes those are.
static Lane read_through_call(Encoder *encoder, const History *history, Read read, Term may_write) {
    Terms *terms = encoder->terms;
    Lane old = {NO_TERM, TERM_FALSE, NO_TERM};
    bool is_exact = encoder->world->oracle || encoder->world->tracks_kept_bytes ||
                    history->call->writes_blindly;
    bool may_be_undef =
        is_exact || encoder->shared_memory_has_undef || term_sign(terms, read.block) != TERM_FALSE;
    if (may_write != TERM_TRUE || may_be_undef)
        old = read_history(encoder, history->before, read);
    // Which bytes are invariant is not tracked, so a replay's callees leave shared memory alone.
    if (encoder->world->oracle && encoder->world->source_has_invariant_loads &&
        term_sign(terms, read.block) == TERM_FALSE)
        return old;
    bool tracks_bytes = is_exact || has_readings(terms, old.bits);
    Term all_written = may_write, some_written = tracks_bytes ? TERM_FALSE : may_write;
    for (uint32_t i = 0; tracks_bytes && i < read.size; i++) {
        Term place = term_concat(terms, read.block, part_of(encoder, read, i, 1).offset);
        Term written = term_and_not(terms, may_write,
                                    call_input(history->call, place, 1, INPUT_RARE, "keeps"));
        all_written = term_and(terms, all_written, written);
        some_written = term_or(terms, some_written, written);
    }
    if (some_written == TERM_FALSE)
        return old;
    if (all_written == TERM_TRUE)
        return environment_read(encoder, history->call, read);
    if (some_written != all_written)
        old = lane_ite(terms, some_written,
                       read_in_parts(encoder, history, read, &(uint32_t){1}, 1), old);
    return lane_ite(terms, all_written, environment_read(encoder, history->call, read), old);
}

static Lane read_step(Encoder *encoder, const History *history, Read read) {
    switch (history->kind) {
    case HISTORY_START:
        return read_start(encoder, read);
    case HISTORY_MERGE: {
        Lane then = read_history(encoder, history->before, read);
        return lane_ite(encoder->terms, history->condition, then,
                        read_history(encoder, history->otherwise, read));
    }
    case HISTORY_SKIP:
        return skip_read(encoder, history->skip, read);
    case HISTORY_WATCH: {
        Lane known = history->watch->answer(history->watch->context, history, read);
        return known.bits ? known : read_history(encoder, history->before, read);
    }
    case HISTORY_CALL:
        return read_through_call(encoder, history, read,
                                 call_may_write(history->call, read.block, read.aliasing));
    default:
        return read_through_write(encoder, history, read, overlap_of(encoder, history, read));
    }
}

static bool is_irrelevant(Encoder *encoder, const History *history, Read read) {
    if (history->kind == HISTORY_CALL)
        return call_may_write(history->call, read.block, read.aliasing) == TERM_FALSE;
    if (history->kind == HISTORY_START || history->kind >= HISTORY_MERGE)
        return false;
    uint64_t start, length, offset;
    if (term_as_unsigned(encoder->terms, read.offset, &offset) &&
        term_as_unsigned(encoder->terms, history->span.pointer.bits, &start) &&
        term_as_unsigned(encoder->terms, history->span.length, &length) &&
        (offset | start | length) <= INT32_MAX &&
        (offset + read.size <= start || start + length <= offset))
        return true;
    return history->kind == HISTORY_FREE ||
           overlap_of(encoder, history, read).overlaps == TERM_FALSE;
}

static Lane read_history(Encoder *encoder, const History *history, Read read) {
    while (is_irrelevant(encoder, history, read))
        history = history->before;
    Lane *known = encoder_recall(
        encoder, (Recollection){history, read.aliasing, read.block, read.offset, read.size,
                                2 * (uint32_t)MIN(read.align, read.size) + read.as_pointer});
    if (known->bits)
        return *known;
    encoder->behaviour->too_large |=
        encoder->read_depth > DEEPEST_READ || terms_effort(encoder->terms) > encoder->term_limit;
    if (encoder->behaviour->too_large)
        return as_asked(encoder, read, bytes_undef(encoder, read.size));
    encoder->read_depth++;
    *known = read_step(encoder, history, read);
    encoder->read_depth--;
    return *known;
}

static Lane read_listed(Encoder *encoder, const Memory *memory, Read read, uint32_t block) {
    read.block = block_constant(encoder->terms, block);
    const Global *known = global_contents(encoder->world, block);
    if (block < FIRST_PRIVATE_BLOCK)
        return known ? constant_read(encoder, known, read) : environment_read(encoder, NULL, read);
    const Local *local = block_local(encoder, block);
    const History *history = local ? memory_local(memory, local).history : NULL;
    return history ? read_history(encoder, history, read) : (Lane){0};
}

Lane memory_read(Encoder *encoder, const Memory *memory, Read read) {
    Terms *terms = encoder->terms;
    const BlockCases *cases = block_cases(encoder->world, read.block);
    Lane result = {0};
    if (cases->shared && !block_is_unusable(encoder, cases->shared)) {
        Read shared = read;
        shared.block = cases->shared;
        if (!term_is_constant(terms, shared.block))
            LIST_PUSH(encoder->arena, encoder->world->blocks_read, shared.block);
        result = read_history(encoder, memory->shared, shared);
    }
    for (uint32_t i = 0; i < cases->listed.count; i++) {
        Lane own = read_listed(encoder, memory, read, cases->listed.items[i]);
        Term is_it = term_eq(terms, read.block, block_constant(terms, cases->listed.items[i]));
        result = !own.bits ? result : result.bits ? lane_ite(terms, is_it, own, result) : own;
    }
    if (result.bits)
        return result;
    return as_asked(
        encoder, read,
        (Lane){term_zero(terms, 8 * read.size), TERM_TRUE, provenance_of_integer(terms)});
}
