// The two sides make the same events in the same order, and the target no pure call that the source
// lacks.
#include "checker/refine/observations.h"

#include "semantics/calls/atomics.h"
#include "semantics/calls/exceptions.h"
#include "semantics/calls/indirect.h"
#include "semantics/calls/volatile.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/blocks.h"
#include "semantics/memory/new_tags.h"
#include "semantics/memory/ties.h"

// Promises on a call that the semantics relies on, or ignores, without holding the callee to them.
static const AttributeKind TRUSTED[] = {ATTR_INITIALIZES,    ATTR_NOALIAS,  ATTR_DEAD_ON_RETURN,
                                        ATTR_DEAD_ON_UNWIND, ATTR_RETURNED, ATTR_SPECULATABLE};

static bool adds_trusted(const AttributeSet *source, const AttributeSet *target, bool is_returned) {
    for (size_t i = 0; i < G_N_ELEMENTS(TRUSTED); i++) {
        if (TRUSTED[i] == ATTR_RETURNED && is_returned)
            continue;
        const Attribute *old = attribute_find(source, TRUSTED[i]),
                        *new = attribute_find(target, TRUSTED[i]);
        if (new && (!old || g_strcmp0(old->spelling, new->spelling)))
            return true;
    }
    return false;
}

static uint64_t alignment_of_copy(const CallSite *call, uint32_t argument) {
    const AttributeSet *set = &call->attributes.parameters[argument];
    const Attribute *align = attribute_find(set, ATTR_ALIGN);
    return align && attribute_find(set, ATTR_BYVAL) ? align->number : 0;
}

// These bind the code generator, and mean nothing here.
static bool changes_demands(const CallSite *source, const CallSite *target) {
    uint32_t old = source->instruction->flags, new = target->instruction->flags;
    bool changes = (old ^ new) & FLAG_MUSTTAIL || old & ~new &FLAG_NOTAIL;
    for (uint32_t i = 0; target->attributes.parameters && i < target->argument_count; i++)
        changes |= alignment_of_copy(target, i) < alignment_of_copy(source, i);
    return changes;
}

static bool trusts_more(const CallSite *source, const CallSite *target) {
    bool adds = adds_trusted(&source->attributes.function, &target->attributes.function, false) ||
                adds_trusted(&source->attributes.result, &target->attributes.result, false);
    for (uint32_t i = 0; target->attributes.parameters && i < target->argument_count; i++)
        adds |= adds_trusted(
            &source->attributes.parameters[i], &target->attributes.parameters[i],
            source->function.bits && !called_function(source->instruction) &&
                indirect_knows_returned(source->encoder->world, target->instruction, i));
    return adds;
}

static bool is_uncertain(const CallSite *call) {
    return call && (call->is_uncertain || call->may_be_merged);
}

static Obligation about(const CallSite *source, const CallSite *target) {
    const CallSite *uncertain = is_uncertain(source)   ? source
                                : is_uncertain(target) ? target
                                                       : NULL;
    return (Obligation){.reason = REASON_CALL,
                        .calls = {source, target},
                        .doubt = uncertain ? call_doubt(uncertain) : NULL};
}

static void require(Problem *problem, Obligation obligation, Term fails) {
    obligation.fails = fails;
    problem_require(problem, obligation);
}

// More than one byte is compared only where they come from one reading of undef.
static void compare_copies(Problem *problem, Obligation obligation, Term both,
                           const Attribute *by_value, uint32_t size) {
    Terms *terms = problem->world->terms;
    Encoder *encoder = problem->source->encoder;
    const Type *type = by_value->type
                           ? by_value->type
                           : obligation.calls[SIDE_SOURCE]->types[obligation.argument - 1]->element;
    Term at = world_probe(problem->world).bits;
    Lane bytes[2];
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const CallSite *call = obligation.calls[side];
        Lane pointer = undef_settle_lane(problem->world->undef,
                                         call->arguments[obligation.argument - 1].items[0]);
        pointer.bits = term_add(terms, pointer.bits, at);
        if (size > 1 && side == SIDE_SOURCE)
            both = term_and(terms, both, ties_start_at(encoder, pointer, size));
        if (both == TERM_FALSE)
            return;
        bytes[side] = view_copied_bytes(call, pointer, size);
    }
    obligation.place = (Lane){at, TERM_FALSE, NO_TERM};
    uint64_t whole =
        layout_has_size(encoder->layout, type) ? layout_alloc_size(encoder->layout, type) : 0;
    Term inside =
        whole < size ? TERM_FALSE : term_ule(terms, at, offset_constant(encoder, whole - size));
    problem_require_refinement(problem, obligation, VIEW_BYTES, term_and(terms, both, inside),
                               bytes[SIDE_SOURCE], bytes[SIDE_TARGET]);
}

// A callee that keeps nothing of a pointer cannot tell a copy from the original, which is not
// modelled.
static void compare_argument(Problem *problem, Obligation obligation, Term both) {
    const CallSite *source = obligation.calls[SIDE_SOURCE], *target = obligation.calls[SIDE_TARGET];
    uint32_t i = obligation.argument - 1;
    for (uint32_t lane = 0; lane < source->arguments[i].count; lane++) {
        Lane passed = source->arguments[i].items[lane];
        ViewKind kind = view_kind_of(lane_type(source->types[i], lane));
        Obligation own = obligation;
        if (kind == VIEW_POINTER &&
            (source->hides_identity[i] ||
             block_is_of_kind(target->encoder,
                              pointer_block(problem->world, target->arguments[i].items[lane]),
                              LOCAL_BYVAL) != TERM_FALSE) &&
            target->arguments[i].items[lane].poison != TERM_TRUE &&
            block_is_of_kind(source->encoder, pointer_block(problem->world, passed), LOCAL_STACK) !=
                TERM_FALSE &&
            pointer_block(problem->world, passed) !=
                pointer_block(problem->world, target->arguments[i].items[lane]))
            own.doubt = "whether a callee can tell a temporary from what replaces it";
        problem_require_refinement(problem, own, kind, both, passed,
                                   target->arguments[i].items[lane]);
    }
}

// A stronger ordering is right, but changes what the model lets other threads do.
static void compare_orderings(Problem *problem, Obligation obligation, Term both) {
    const Atomic *old = obligation.calls[SIDE_SOURCE]->atomic,
                 *new = obligation.calls[SIDE_TARGET]->atomic;
    if (!old || (atomic_covers(new, old) && atomic_covers(old, new)))
        return;
    if (atomic_covers(new, old))
        obligation.doubt = "what a stronger ordering allows";
    else if (!atomic_scopes_are_comparable(old, new))
        obligation.doubt = "which of two synchronisation scopes is the wider";
    require(problem, obligation, both);
}

static void compare_events(Problem *problem, const CallSite *source, const CallSite *target,
                           Term both) {
    Terms *terms = problem->world->terms;
    Obligation obligation = about(source, target);
    compare_orderings(problem, obligation, both);
    if (!calls_have_same_form(source, target)) {
        require(problem, obligation, both);
        return;
    }
    require(problem, obligation,
            term_and(terms, both, term_ne(terms, source->position, target->position)));
    if (source->function.bits)
        require(problem, obligation,
                term_and(terms, both,
                         term_ne(terms, pointer_address(source->encoder, source->function),
                                 pointer_address(target->encoder, target->function))));
    for (uint32_t i = 0; i < source->argument_count; i++) {
        const Attribute *by_value =
            source->attributes.parameters
                ? attribute_find(&source->attributes.parameters[i], ATTR_BYVAL)
                : NULL;
        Obligation of_argument = obligation;
        of_argument.argument = i + 1;
        if (by_value)
            compare_copies(problem, of_argument, both, by_value, 1);
        else
            compare_argument(problem, of_argument, both);
        for (uint32_t j = 0; by_value && j < source->encoder->varying_sizes.count; j++)
            compare_copies(problem, of_argument, both, by_value,
                           source->encoder->varying_sizes.items[j]);
    }
}

// Gives the condition under which the two are the same call.
static Term compare_calls(Problem *problem, const CallSite *source, const CallSite *target) {
    Terms *terms = problem->world->terms;
    if (source->callee != target->callee || source->is_event != target->is_event ||
        call_is_resume(source))
        return TERM_FALSE;
    Term both = term_and(terms, term_eq(terms, source->identity, target->identity),
                         term_and(terms, source->occurs, target->occurs));
    if (both == TERM_FALSE)
        return both;
    Obligation obligation = about(source, target);
    if (source->is_event)
        compare_events(problem, source, target, both);
    if (source->is_event || source->unwinds != TERM_FALSE)
        require_same_memory(problem, obligation, both, source->memory, target->memory);
    obligation.doubt = "an attribute that only the target's call has";
    if (source->argument_count == target->argument_count && trusts_more(source, target))
        require(problem, obligation, both);
    // A replay may still show that these change what the function does.
    if (problem->world->oracle)
        return both;
    obligation.doubt = "`musttail`, `notail` or the alignment of a `byval` copy";
    if (source->argument_count == target->argument_count && changes_demands(source, target))
        require(problem, obligation, both);
    obligation.doubt = "which threads reach a convergent operation together";
    if (source->is_convergent && source->occurs != target->occurs)
        require(problem, obligation, both);
    return both;
}

// Even a pure call may be undefined, unless the source makes it too.
static Term is_licensed(const Problem *problem, const CallSite *target) {
    Terms *terms = problem->world->terms;
    const Global *declared =
        target->function.bits
            ? module_find_global(problem->world->source->module, target->callee->name)
            : NULL;
    if (target->is_speculatable &&
        (!declared || !declared->function ||
         attribute_find(&declared->function->attributes.function, ATTR_SPECULATABLE)))
        return TERM_TRUE;
    Term licensed = TERM_FALSE;
    for (uint32_t i = 0; i < problem->source->calls.count; i++) {
        const CallSite *source = problem->source->calls.items[i];
        for (uint32_t j = 0; j < source->matches.count; j++)
            if (source->matches.items[j].call == target)
                licensed =
                    term_or(terms, licensed,
                            term_and_not(terms, source->occurs, source->matches.items[j].differs));
    }
    return licensed;
}

static Obligation about_unlicensed(const CallSite *target) {
    Obligation obligation = about(NULL, target);
    obligation.reason = REASON_UB;
    for (uint32_t i = 0; !obligation.doubt && i < target->pointers.count; i++)
        if (target->pointers.items[i].reads != TERM_FALSE || target->pointers.items[i].copied_bytes)
            obligation.doubt = "which bytes a callee reads through its arguments";
    return obligation;
}

// Two calls, and the condition under which they are the same.
typedef struct {
    const CallSite *source, *target;
    Term both;
} CallPair;

typedef LIST(CallPair) CallPairs;

// Scopes also set calls apart from each other.
static Term sets_more_apart(Terms *terms, CallPairs earlier, CallPair pair) {
    Term does = TERM_FALSE;
    for (uint32_t i = 0; i < earlier.count; i++)
        if (aliasing_excludes(pair.target->aliasing, earlier.items[i].target->aliasing) &&
            !aliasing_excludes(pair.source->aliasing, earlier.items[i].source->aliasing))
            does = term_or(terms, does, earlier.items[i].both);
    return does;
}

static bool is_volatile_access(const CallSite *call) {
    return !strcmp(call->callee->name, VOLATILE_EVENT);
}

// Passes split and move some volatile accesses, but none does away with all of them.
static void require_answer(Problem *problem, const CallSite *source, Term answered) {
    Terms *terms = problem->world->terms;
    Obligation obligation = about(source, NULL);
    Term fails = term_and_not(terms, source->occurs, answered);
    bool is_lost = is_volatile_access(source);
    for (uint32_t i = 0; is_lost && i < problem->target->calls.count; i++)
        is_lost = !is_volatile_access(problem->target->calls.items[i]);
    if (is_lost && term_is_zero(terms, volatile_length(source)) == TERM_FALSE)
        obligation.doubt = NULL;
    require(problem, obligation, fails);
}

void require_same_calls(Problem *problem) {
    Terms *terms = problem->world->terms;
    const Behaviour *source = problem->source, *target = problem->target;
    CallPairs scoped = {0};
    Term *answered = ARENA_ARRAY(terms->arena, Term, source->calls.count);
    for (uint32_t i = 0; i < source->calls.count; i++)
        answered[i] = behaviour_is_unfinished(terms, target);
    for (uint32_t i = 0; i < target->calls.count; i++) {
        const CallSite *call = target->calls.items[i];
        Term expected = TERM_FALSE, promised = TERM_FALSE;
        // Calls that cannot be told apart are compared in all pairs.
        if (!encoder_may_go_on(source->encoder) || target->too_large)
            return;
        for (uint32_t j = 0; j < source->calls.count; j++) {
            // A long run has thousands of calls, so this spares the store their square.
            Term identity = source->calls.items[j]->identity;
            if (identity != call->identity && term_is_constant(terms, identity) &&
                term_is_constant(terms, call->identity))
                continue;
            Term both = compare_calls(problem, source->calls.items[j], call);
            expected = term_or(terms, expected, both);
            answered[j] = term_or(terms, answered[j], both);
            if (both == TERM_FALSE || problem->world->oracle)
                continue;
            CallPair pair = {source->calls.items[j], call, both};
            Term says_more = term_or(terms, new_tags_on_call(pair.source, call),
                                     sets_more_apart(terms, scoped, pair));
            promised = term_or(terms, promised, term_and_not(terms, both, says_more));
            if (call->aliasing)
                LIST_PUSH(terms->arena, scoped, pair);
        }
        Obligation of_metadata = about(NULL, call);
        of_metadata.doubt = "aliasing metadata that only the target's call has";
        if (!problem->world->oracle)
            require(problem, of_metadata, term_and_not(terms, expected, promised));
        if (call->is_event)
            require(problem, about(NULL, call), term_and_not(terms, call->occurs, expected));
        else
            require(problem, about_unlicensed(call),
                    term_and_not(terms, call->occurs, is_licensed(problem, call)));
    }
    for (uint32_t i = 0; i < source->calls.count; i++)
        if (source->calls.items[i]->is_event)
            require_answer(problem, source->calls.items[i], answered[i]);
    require_same_exceptions(problem);
}
