// Memory is compared at one byte, the probe, which is picked after the source has made its choices.
#include "checker/refine/observations.h"

#include "semantics/calls/atomics.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/blocks.h"
#include "semantics/memory/escape.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/ties.h"

typedef struct {
    Problem *problem;
    Obligation about;
    const Memory *memories[2]; // by side
    bool is_midway;            // the function goes on, so nothing is discarded
} Comparison;

static Encoder *encoder_of(const Comparison *comparison, Side side) {
    return (side == SIDE_SOURCE ? comparison->problem->source : comparison->problem->target)
        ->encoder;
}

static Lane byte_at(Terms *terms, Term block, Term offset) {
    return (Lane){offset, TERM_FALSE, provenance_of(terms, block, TAG_NONE)};
}

// What is left of a pointer that is partly overwritten lets no local escape, so that one is paired
// with none of the target's. A replay must leave open which it is.
static Lane without_unpaired_locals(Encoder *source, Lane bytes) {
    Terms *terms = source->terms;
    Term block = pointer_block(source->world, bytes);
    for (uint32_t i = 0; i < source->behaviour->locals.count; i++) {
        const Local *local = source->behaviour->locals.items[i];
        if (local->instruction && !local->exposure)
            bytes.provenance =
                term_ite(terms, term_eq(terms, block, block_constant(terms, local->block)),
                         provenance_of_integer(terms), bytes.provenance);
    }
    return bytes;
}

static void compare_bytes(Comparison *comparison, Term when, Term block, Term offset, uint32_t size,
                          bool is_unwinding) {
    Problem *problem = comparison->problem;
    Terms *terms = problem->world->terms;
    if (when == TERM_FALSE)
        return;
    Obligation obligation = comparison->about;
    obligation.place = byte_at(terms, block, offset);
    Lane bytes[2];
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        Encoder *encoder = encoder_of(comparison, side);
        bytes[side] = view_bytes(encoder, comparison->memories[side], block, offset, size);
        if (!comparison->is_midway && (!obligation.calls[SIDE_SOURCE] || is_unwinding))
            bytes[side] = lane_poisoned_if(
                terms, bytes[side], promises_discard(encoder, obligation.place, is_unwinding));
    }
    if (problem->world->oracle)
        bytes[SIDE_SOURCE] =
            without_unpaired_locals(encoder_of(comparison, SIDE_SOURCE), bytes[SIDE_SOURCE]);
    if (obligation.calls[SIDE_SOURCE])
        when = term_and_not(terms, when,
                            atomic_hides_byte(obligation.calls[SIDE_SOURCE], obligation.place));
    when = term_and(terms, when,
                    pointer_is_in_bounds(encoder_of(comparison, SIDE_SOURCE), obligation.place,
                                         term_like(terms, offset, size)));
    problem_require_refinement(problem, obligation, VIEW_BYTES, when, bytes[SIDE_SOURCE],
                               bytes[SIDE_TARGET]);
}

// A callee must find the block as large and still alive. The caller must also find it freed.
static void compare_blocks(Comparison *comparison, Term when, Term block, Term alive) {
    Terms *terms = comparison->problem->world->terms;
    Encoder *source = encoder_of(comparison, SIDE_SOURCE),
            *target = encoder_of(comparison, SIDE_TARGET);
    Term survives = block_is_alive(target, comparison->memories[SIDE_TARGET], block);
    Term lost =
        term_and(terms, alive,
                 term_or(terms, term_not(terms, survives),
                         term_ult(terms, block_size(target, block), block_size(source, block))));
    Obligation obligation = comparison->about;
    obligation.place = byte_at(terms, block, offset_constant(source, 0));
    obligation.is_about_lifetime = true;
    obligation.fails = term_and(terms, when,
                                obligation.reason == REASON_CALL
                                    ? lost
                                    : term_or(terms, lost, term_and_not(terms, survives, alive)));
    problem_require(comparison->problem, obligation);
}

// Bytes that come from one reading of undef vary together, so those of such a store are also
// compared whole.
static void compare_varying_stores(Comparison *comparison, Term when, Term block, Term offset,
                                   bool is_unwinding) {
    Encoder *source = encoder_of(comparison, SIDE_SOURCE);
    Terms *terms = source->terms;
    for (uint32_t i = 0; i < source->varying_sizes.count; i++)
        compare_bytes(comparison,
                      term_and(terms, when,
                               ties_start_at(source, byte_at(terms, block, offset),
                                             source->varying_sizes.items[i])),
                      block, offset, source->varying_sizes.items[i], is_unwinding);
}

static void compare_visible(Comparison *comparison, Term when, Term block, Lane probe,
                            bool is_unwinding) {
    Encoder *source = encoder_of(comparison, SIDE_SOURCE);
    Terms *terms = source->terms;
    if (when == TERM_FALSE)
        return;
    Term alive = block_is_alive(source, comparison->memories[SIDE_SOURCE], block);
    when = term_and(terms, when, term_eq(terms, pointer_block(source->world, probe), block));
    compare_blocks(comparison, when, block, alive);
    compare_bytes(comparison, term_and(terms, when, alive), block, probe.bits, 1, is_unwinding);
    compare_varying_stores(comparison, term_and(terms, when, alive), block, probe.bits,
                           is_unwinding);
}

void require_same_block(Problem *problem, Term when, Term block, const Memory *source,
                        const Memory *target) {
    Comparison comparison = {problem, {.reason = REASON_MEMORY}, {source, target}, true};
    compare_visible(&comparison, when, block, world_probe(problem->world), false);
}

void require_same_memory(Problem *problem, Obligation about, Term when, const Memory *source,
                         const Memory *target) {
    Terms *terms = problem->world->terms;
    // Each variable of a shader is one of its bindings.
    for (uint32_t i = 0; !problem->world->is_shader && i < problem->world->globals.count; i++) {
        const GlobalBlock *global = &problem->world->globals.items[i];
        if (!global->of[SIDE_SOURCE] && global->of[SIDE_TARGET]->kind == GLOBAL_VARIABLE &&
            !global->of[SIDE_TARGET]->constant)
            about.doubt = "who can see a variable that only the target has";
    }
    Comparison comparison = {problem, about, {source, target}, false};
    Encoder *encoder = problem->source->encoder;
    const CallSite *call = about.calls[SIDE_SOURCE];
    Lane probe = world_probe(problem->world);
    TermList blocks = view_blocks(encoder, probe);
    for (uint32_t i = 0; when != TERM_FALSE && i < blocks.count; i++) {
        Term block = blocks.items[i];
        // A block that the target lacks shows in the pointer by which the source lets it out.
        if (i > 0 && !block_local(problem->target->encoder, (uint32_t)term_words(terms, block)[0]))
            continue;
        Term for_caller = caller_can_see(encoder, source, block);
        if (about.is_about_exception) {
            compare_visible(&comparison, term_and(terms, when, for_caller), block, probe, true);
            continue;
        }
        Term for_callee = call && call->is_event ? call_may_read(call, source, block) : TERM_FALSE;
        compare_visible(&comparison, term_and(terms, when, call ? for_callee : for_caller), block,
                        probe, false);
        if (call)
            compare_visible(&comparison,
                            term_and(terms,
                                     term_and(terms, when,
                                              term_and(terms, call->unwinds,
                                                       about.calls[SIDE_TARGET]->unwinds)),
                                     term_and_not(terms, for_caller, for_callee)),
                            block, probe, true);
    }
}

void require_same_memory_on_unwinding(Problem *problem, Obligation about, Term when) {
    require_same_memory(problem, about, when, about.calls[SIDE_SOURCE]->memory_after,
                        about.calls[SIDE_TARGET]->memory_after);
}

// The blocks of `noalias` arguments are apart only at the bytes that the source writes.
static void require_no_new_writes(Problem *problem) {
    World *world = problem->world;
    Terms *terms = world->terms;
    Encoder *source = problem->source->encoder;
    Lane probe = world_probe(world);
    Term block = pointer_block(world, probe), is_callers = term_not(terms, term_sign(terms, block)),
         has_noalias = TERM_FALSE;
    for (uint32_t i = 0; i < source->behaviour->locals.count; i++) {
        const Local *local = source->behaviour->locals.items[i];
        if (local->kind == LOCAL_NOALIAS)
            has_noalias = term_or(terms, has_noalias,
                                  term_eq(terms, block, block_constant(terms, local->block)));
    }
    if (has_noalias == TERM_FALSE)
        return;
    Term is_new = term_and_not(terms, aliasing_wrote_in_sight(problem->target->encoder, probe),
                               aliasing_may_write(source, probe));
    problem_require(
        problem,
        (Obligation){.reason = REASON_MEMORY,
                     .fails = term_and(terms, is_new, term_or(terms, is_callers, has_noalias)),
                     .doubt = "a write that only the target makes, beside a `noalias` argument"});
}

// The promise also binds later writes, the caller's among them.
static void require_no_new_invariants(Problem *problem) {
    Terms *terms = problem->world->terms;
    Encoder *target = problem->target->encoder;
    Lane probe = world_probe(problem->world);
    Term is_new = aliasing_is_invariant(target, probe);
    if (is_new == TERM_FALSE)
        return;
    is_new = term_and_not(terms, is_new, aliasing_is_invariant(problem->source->encoder, probe));
    problem_require(
        problem,
        (Obligation){.reason = REASON_MEMORY,
                     .fails =
                         term_and(terms, is_new,
                                  block_is_writable(target, pointer_block(problem->world, probe))),
                     .doubt = "whether memory that only the target calls invariant ever changes"});
}

void require_same_ending(Problem *problem) {
    Terms *terms = problem->world->terms;
    const Behaviour *source = problem->source, *target = problem->target;
    const Type *type = problem->world->source->global.value_type->element;
    Term ends_otherwise = term_or(terms, term_xor(terms, source->returns, target->returns),
                                  term_xor(terms, source->unwinds, target->unwinds));
    if (source->calls.count || target->calls.count || source->spins != TERM_FALSE ||
        target->spins != TERM_FALSE)
        problem_require(
            problem, (Obligation){.reason = REASON_TERMINATION,
                                  .fails = term_and_not(terms, ends_otherwise,
                                                        behaviour_is_unfinished(terms, target))});
    Term both_return = term_and(terms, source->returns, target->returns);
    if (both_return != TERM_FALSE) {
        for (uint32_t i = 0; i < source->result.count; i++)
            problem_require_refinement(problem, (Obligation){.reason = REASON_VALUE},
                                       view_kind_of(lane_type(type, i)), both_return,
                                       source->result.items[i], target->result.items[i]);
        if (memory_is_touched(source->encoder, source->memory) ||
            memory_is_touched(target->encoder, target->memory))
            require_same_memory(problem, (Obligation){.reason = REASON_MEMORY}, both_return,
                                source->memory, target->memory);
    }
    require_no_new_writes(problem);
    require_no_new_invariants(problem);
}
