#include "semantics/calls/atomics.h"

#include "semantics/calls/call.h"
#include "semantics/calls/volatile.h"
#include "semantics/memory/access.h"
#include "semantics/memory/access_log.h"
#include "semantics/memory/escape.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/races.h"
#include "semantics/memory/transfers.h"
#include "semantics/trace.h"
#include "semantics/values/updates.h"

const char ATOMIC_EVENT[] = "(atomic operation)";

// Until this release, InstCombine makes some atomicrmw a load or a store.
enum {
    LAST_RELEASE_TO_SPLIT_UPDATES = 16
};

static bool ordering_covers(Ordering first, Ordering second) {
    return first >= second && !(first == ORDER_RELEASE && second == ORDER_ACQUIRE);
}

static bool is_single_thread(const Atomic *atomic) {
    return !g_strcmp0(atomic->scope, "singlethread");
}

static bool scope_covers(const Atomic *first, const Atomic *second) {
    return !first->scope || is_single_thread(second) || !g_strcmp0(first->scope, second->scope);
}

bool atomic_covers(const Atomic *first, const Atomic *second) {
    return ordering_covers(first->ordering, second->ordering) &&
           ordering_covers(first->failure_ordering, second->failure_ordering) &&
           scope_covers(first, second);
}

bool atomic_scopes_are_comparable(const Atomic *first, const Atomic *second) {
    return scope_covers(first, second) || scope_covers(second, first);
}

static bool acquires(const Instruction *instruction) {
    return instruction->opcode != OP_STORE &&
           (ordering_covers(instruction->atomic->ordering, ORDER_ACQUIRE) ||
            ordering_covers(instruction->atomic->failure_ordering, ORDER_ACQUIRE));
}

static bool releases(const Instruction *instruction) {
    return instruction->opcode != OP_LOAD &&
           ordering_covers(instruction->atomic->ordering, ORDER_RELEASE);
}

Term atomic_hides_byte(const CallSite *release, Lane byte) {
    return release->atomic && release->encoder->world->oracle
               ? access_is_logged(release->encoder, release->accesses_before, byte, TAG_NONE,
                                  LOGGED_WRITE)
               : TERM_FALSE;
}

static CallSite *new_event(const Operation *operation) {
    static const char *const ROLES[] = {"address", "value to store", "outcome"};
    CallSite *call = call_event(operation, ATOMIC_EVENT, ROLES, G_N_ELEMENTS(ROLES));
    call->atomic = operation->instruction->atomic;
    return call;
}

// Null if no other thread can take part.
static CallSite *event_on(const Operation *operation, Span span) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    if (operation->instruction->atomic->ordering == ORDER_UNORDERED)
        return NULL;
    CallSite anyone = call_by_anyone(encoder);
    escape_through_memory(encoder, &anyone);
    Term block = pointer_block(encoder->world, span.pointer);
    Term is_known = term_or(terms, call_may_read(&anyone, encoder->state.memory, block),
                            block_is_of_kind(encoder, block, LOCAL_NOALIAS));
    if (is_known == TERM_FALSE || block_is_writable(encoder, block) == TERM_FALSE)
        return NULL;
    CallSite *call = new_event(operation);
    call->is_uncertain = is_known != TERM_TRUE;
    call_add_argument(call, operation->types[operation->instruction->opcode == OP_STORE],
                      lanes_of_one(encoder->arena, span.pointer));
    return call;
}

static Term target_reads_from(const CallSite *acquire, Span span) {
    Encoder *encoder = acquire->encoder;
    Terms *terms = encoder->terms;
    const Trace *trace = trace_of(encoder->world->target_behaviour);
    Term reads = TERM_FALSE;
    for (uint32_t i = 0; i < trace->supplies.count; i++) {
        const Supply *supply = &trace->supplies.items[i];
        if (!supply->writer || supply->writer->callee != acquire->callee ||
            supply->writer->identity != acquire->identity)
            continue;
        Term overlaps =
            spans_overlap(terms, term_sub(terms, supply->read.offset, span.pointer.bits),
                          offset_constant(encoder, supply->read.size), span.length);
        reads = term_or(terms, reads,
                        term_and(terms, overlaps,
                                 term_eq(terms, supply->read.block,
                                         pointer_block(encoder->world, span.pointer))));
    }
    return reads;
}

// A thread that wrote the bytes which the source used just before an acquire would race with it. So
// those accesses may move below it, and no counterexample may rest on such a write.
static void spare_recent_bytes(const CallSite *acquire) {
    Encoder *encoder = acquire->encoder;
    const Trace *trace = trace_of(encoder->behaviour);
    uint32_t calls_before = encoder->behaviour->calls.count - 1;
    for (uint32_t i = trace->steps.count;
         i-- > 0 && trace->steps.items[i].calls_before == calls_before;) {
        TracedStep step = trace->steps.items[i];
        for (uint32_t j = 0; !step.instruction->atomic && j < step.accesses.count; j++) {
            Span span = step.accesses.items[j].span;
            encoder_hazard(encoder, target_reads_from(acquire, span), "a data race");
            memory_record(encoder, (History){.kind = HISTORY_COPY,
                                             .condition = encoder_choose(
                                                 encoder, CHOICE_UNSPECIFIED, 1, TERM_TRUE),
                                             .span = span,
                                             .from = span.pointer,
                                             .snapshot = acquire->memory});
        }
    }
}

static bool writes_nothing(const Function *function) {
    return !(effects_allowed_within(function) & (EFFECT_WRITES_OTHER | EFFECT_WRITES_HIDDEN)) &&
           !(allowed_access(&function->attributes.function, LOCATION_ARGUMENTS) & ACCESS_WRITE);
}

static void synchronise(CallSite *call) {
    Encoder *encoder = call->encoder;
    const Instruction *instruction = call->instruction;
    unsigned effects = (acquires(instruction) ? EFFECT_WRITES_OTHER : 0) |
                       (releases(instruction) ? EFFECT_READS_OTHER : 0);
    if (effects && !is_single_thread(call->atomic))
        effects |= EFFECT_SYNCHRONISES;
    if (encoder->options.side == SIDE_TARGET && writes_nothing(encoder->function) &&
        !writes_nothing(encoder->world->source))
        encoder_suspect(encoder, TERM_TRUE, "whether an atomic operation counts as a write");
    Permissions permissions =
        permissions_alike(encoder->arena, effects | EFFECT_USES_STACK, 0, call->argument_count);
    if (call->argument_count > 1)
        permissions.uses[1] = USES_OF_KEEPING;
    call_run(call, permissions);
    if (releases(instruction))
        race_note_release(encoder);
    if (acquires(instruction) && encoder->world->oracle && encoder->options.side == SIDE_SOURCE)
        spare_recent_bytes(call);
}

Lanes atomic_load(const Operation *operation, Span span) {
    Encoder *encoder = operation->encoder;
    CallSite *call = event_on(operation, span);
    if (call && acquires(operation->instruction))
        synchronise(call);
    Lanes value = value_load(encoder, encoder->state.memory, operation->type, span);
    if (operation->instruction->atomic->ordering == ORDER_UNORDERED)
        return race_unordered_value(encoder, span, value);
    if (!call || acquires(operation->instruction))
        return value;
    call->result_type = operation->type;
    value = event_read(call, TERM_TRUE, value);
    synchronise(call);
    event_read_may_stay(call, span, TERM_TRUE);
    return call->result = value;
}

void atomic_store(const Operation *operation, Span span) {
    CallSite *call = event_on(operation, span);
    if (!call)
        return;
    call_add_argument(call, operation->types[0], operation->operands[0]);
    synchronise(call);
}

static Span checked_update(const Operation *operation, Term *is_memory) {
    Encoder *encoder = operation->encoder;
    uint64_t size = layout_store_size(encoder->layout, operation->types[1]),
             align = operation->instruction->align ? operation->instruction->align : size & -size;
    Lane pointer = operation->operands[0].items[0];
    Term length = offset_constant(encoder, size);
    *is_memory = TERM_TRUE;
    if (operation->flags & FLAG_VOLATILE)
        return volatile_check(encoder, pointer, length, align, ACCESS_WRITE, is_memory);
    access_check(encoder, pointer, length, align, ACCESS_READ, TERM_TRUE);
    return access_check(encoder, pointer, length, align, ACCESS_WRITE, TERM_TRUE);
}

// The event carries what is stored, not how it was computed: passes change that.
Lanes atomic_update(const Operation *operation) {
    static const Type FLAG = {.kind = TYPE_INTEGER, .bits = 1};
    Encoder *encoder = operation->encoder;
    const Type *type = operation->types[1];
    Term is_memory;
    Span span = checked_update(operation, &is_memory);
    Lanes old = access_read(encoder, encoder->state.memory, type, span);
    if (operation->flags & FLAG_VOLATILE)
        old = volatile_load(operation, span, is_memory, type, old);
    CallSite *call = event_on(operation, span);
    if (call) {
        call->result_type = type;
        call->is_uncertain |= encoder->world->options.llvm_release <= LAST_RELEASE_TO_SPLIT_UPDATES;
        old = event_read(call, TERM_TRUE, old);
    }
    Update update = update_of(operation, old);
    if (encoder_has_failed(encoder))
        return (Lanes){0};
    if (operation->flags & FLAG_VOLATILE)
        volatile_store(operation, span, type, update.stored);
    if (call) {
        call_add_argument(call, type, update.stored);
        call_add_argument(call, &FLAG, lanes_of_one(encoder->arena, lane_of_bits(update.succeeds)));
        synchronise(call);
        call->result = old;
    }
    value_store(encoder, type, update.stored, span, is_memory);
    return update.result;
}

// The fence that is `step` instructions away, if only debug calls lie between.
static const Atomic *neighbour(const Instruction *fence, int step) {
    const Block *block = fence->parent;
    uint32_t i = 0;
    while (block->instructions.items[i] != fence)
        i++;
    do
        i += (uint32_t)step;
    while (i < block->instructions.count &&
           instruction_is_debug_call(block->instructions.items[i]));
    return i < block->instructions.count && block->instructions.items[i]->opcode == OP_FENCE
               ? block->instructions.items[i]->atomic
               : NULL;
}

// A fence beside a stronger one adds nothing.
Lanes atomic_fence(const Operation *operation) {
    const Behaviour *behaviour = operation->encoder->behaviour;
    const Atomic *own = operation->instruction->atomic,
                 *next = neighbour(operation->instruction, 1),
                 *previous = neighbour(operation->instruction, -1);
    if ((next && atomic_covers(next, own)) ||
        (previous && atomic_covers(previous, own) && !atomic_covers(own, previous)))
        return (Lanes){0};
    CallSite *last =
                 behaviour->calls.count ? behaviour->calls.items[behaviour->calls.count - 1] : NULL,
             *call = new_event(operation);
    synchronise(call);
    // A pass may first remove what lies between two fences.
    if (last && last->instruction->opcode == OP_FENCE)
        last->may_be_merged = call->may_be_merged = true;
    return (Lanes){0};
}
