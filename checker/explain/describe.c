#include "checker/explain/describe.h"

#include "checker/explain/cause.h"
#include "checker/explain/environment.h"
#include "checker/explain/origin.h"
#include "checker/explain/transcript.h"
#include "semantics/term/evaluator.h"

Reason describe_reason(Problem *problem, const GameResult *result) {
    const Terms *terms = problem->world->terms;
    const Obligation *culprit = result->culprit;
    if (culprit->reason != REASON_VALUE || !culprit->target.bits)
        return culprit->reason;
    if (term_evaluate(result->input, problem_lower(problem, SIDE_TARGET, culprit->target.poison)) ==
        TERM_TRUE)
        return REASON_POISON;
    return has_readings(terms, culprit->target.bits) && !lane_has_readings(terms, culprit->source)
               ? REASON_UNDEF
               : REASON_VALUE;
}

// No choices of the source meet every obligation, but some may meet the culprit. The report shows
// plain ones that do not.
static Model telling_choices(const Problem *problem, const GameResult *result) {
    static const int64_t PLAIN[] = {0, 1, -1};
    Terms *terms = problem->world->terms;
    Term fails = result->culprit->fails;
    uint32_t count;
    g_autofree Term *parts = term_collect(terms, &fails, 1, MARKS_OF_SOURCE, &count);
    term_evaluate(result->input, fails);
    for (size_t i = 0; i < G_N_ELEMENTS(PLAIN); i++) {
        Model choices = model_copy(result->input);
        for (uint32_t j = 0; j < count; j++)
            if (term_op(terms, parts[j]) == TERM_VARIABLE &&
                !term_has_marks(terms, parts[j], MARK_ADDRESS))
                model_set(&choices, parts[j], term_like(terms, parts[j], PLAIN[i]));
        if (term_evaluate(&choices, fails) == TERM_TRUE)
            return choices;
        model_clear(&choices);
    }
    return model_copy(result->input);
}

// Whether other operands could make it undefined, or send the run another way.
static bool constrains_inputs(const ConcreteRun *run, const Moment *moment) {
    Opcode opcode = moment->instruction->opcode;
    return moment_is_decision(moment) || moment->extents.count || moment->instruction->call ||
           opcode == OP_ALLOCA || (opcode >= OP_UDIV && opcode <= OP_SREM) ||
           (opcode == OP_RET && run->function->attributes.result.count);
}

// Enlarges the slices, so it comes after their transcripts.
static void mark_irrelevant(Slice *slices, Bindings inputs) {
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const ConcreteRun *run = slices[side].run;
        for (uint32_t i = 0; i < run->count; i++)
            if (constrains_inputs(run, &run->moments[i]))
                slice_add(&slices[side], &run->moments[i]);
        slice_close(&slices[side]);
        if (slices[side].incomplete || (run->hazard && !run->undefined))
            return;
    }
    for (uint32_t i = 0; i < inputs.count; i++)
        inputs.items[i].is_irrelevant =
            !slices[SIDE_SOURCE].has_argument[i] && !slices[SIDE_TARGET].has_argument[i];
}

static Cause cause_of(Arena *arena, const Finding *finding) {
    Cause cause = {.text = finding->text, .in_target = finding->side == SIDE_TARGET};
    const Moment *fault = finding->focus[finding->side],
                 *other = finding->focus[cause.in_target ? SIDE_SOURCE : SIDE_TARGET];
    if (!fault)
        return cause;
    cause.line = moment_line(fault);
    cause.instruction = notation_instruction(arena, fault->instruction);
    cause.origin = origin_of_instruction(arena, fault->instruction);
    if (!cause.origin.file && other)
        cause.origin = origin_of_instruction(arena, other->instruction);
    return cause;
}

static bool has_choices(const ConcreteRun *run, const Obligation *culprit) {
    return term_has_marks(run->view.encoder->terms, culprit->fails, MARKS_OF_SOURCE) &&
           run->behaviour->choices.count;
}

static Counterexample describe_runs(ConcreteRun *runs, const Obligation *culprit) {
    Arena *arena = runs->arena;
    Counterexample example = {0};
    environment_describe_arguments(&runs[SIDE_SOURCE], &example);
    Mismatch mismatch = mismatch_find(runs, culprit);
    Parting parting = paths_parting(&runs[SIDE_SOURCE], &runs[SIDE_TARGET]);
    Finding finding = cause_find(runs, &mismatch, &parting);
    example.source = mismatch_describe(&mismatch, SIDE_SOURCE, &runs[SIDE_SOURCE]);
    example.target = mismatch_describe(&mismatch, SIDE_TARGET, &runs[SIDE_TARGET]);
    if (has_choices(&runs[SIDE_SOURCE], culprit))
        example.source =
            arena_printf(arena, "%s, for one of its choices; none matches all that the target does",
                         example.source);
    example.replay.is_partial = has_choices(&runs[SIDE_SOURCE], culprit);
    example.cause = cause_of(arena, &finding);
    example.parting = parting.text;
    Slice slices[2];
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        slices[side] = slice_new(&runs[side], true);
        slice_add(&slices[side], finding.focus[side]);
        mismatch_add_roots(&mismatch, side, &slices[side]);
        slice_add(&slices[side], parting.branches[side]);
        slice_close(&slices[side]);
        example.transcripts[side] =
            transcript_of(&runs[side], &slices[side], finding.focus[side], side == finding.side);
    }
    mark_irrelevant(slices, example.inputs);
    environment_describe_rest(runs, &example);
    return example;
}

static void describe_semantics(const Problem *problem, const Obligation *culprit, Replay *replay) {
    const World *world = problem->world;
    if (world->source->module->language == LANGUAGE_MLIR)
        replay->index_bits = world->options.index_bits;
    else if (world->options.llvm_release != LLVM_NEWEST_RELEASE)
        replay->llvm_release = world->options.llvm_release;
    for (unsigned i = 0; i < world->options.definition_count; i++)
        LIST_PUSH(world->terms->arena, replay->definitions, world->options.definitions[i]->path);
    replay->target_shares_name =
        world->source->module == world->target->module &&
        !g_strcmp0(world->source->global.address.name, world->target->global.address.name);
    // `exec` picks its own choices, and prefers those that are undefined.
    replay->is_partial |=
        !culprit->hazard && (problem->target->hazards.count ||
                             term_has_marks(world->terms, culprit->fails, MARK_TARGET_CHOICE));
}

Outcome describe_refutation(Problem *problem, const GameResult *result) {
    Outcome outcome = {.verdict = VERDICT_REFUTED, .reason = describe_reason(problem, result)};
    Model choices = telling_choices(problem, result);
    BlockNames names = {0};
    ConcreteRun runs[] = {run_follow(viewpoint_new(problem->source, &problem->lowering[SIDE_SOURCE],
                                                   &choices, &names),
                                     NULL),
                          run_follow(viewpoint_new(problem->target, &problem->lowering[SIDE_TARGET],
                                                   &choices, &names),
                                     result->culprit->hazard)};
    outcome.only_target_returns =
        outcome.reason == REASON_TERMINATION &&
        viewpoint_holds(&runs[SIDE_TARGET].view, problem->target->returns);
    outcome.counterexample = describe_runs(runs, result->culprit);
    describe_semantics(problem, result->culprit, &outcome.counterexample.replay);
    viewpoint_clear(&runs[SIDE_SOURCE].view);
    viewpoint_clear(&runs[SIDE_TARGET].view);
    model_clear(&choices);
    return outcome;
}
