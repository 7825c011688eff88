#include "checker/explain/execute.h"

#include "checker/explain/stage.h"
#include "checker/explain/stretch.h"
#include "checker/explain/transcript.h"
#include "checker/solver/solver.h"
#include "semantics/values/annotations.h"

enum {
    MOST_READINGS = 256,
    DEFAULT_UNROLL = 8,
    CERTAIN_ROUNDS = 4096,
    MOST_TERMS = 1 << 17,
    GREATEST_VSCALE = 1024,
    WORK_FOR_HAZARDS = WORK_PER_SECOND
};

// One encoding of the function. It must not move, since the oracle points into it.
typedef struct {
    Stage stage;
    Model oracle;
    const Behaviour *behaviour;
} Performance;

static void perform(Performance *performance, Terms *terms, const Function *function,
                    const RefineOptions *options) {
    SemanticsOptions semantics = options->semantics;
    semantics.undef = UNDEF_ALL;
    performance->oracle = (Model){.terms = terms,
                                  .filler = stage_fill,
                                  .filler_context = &performance->stage,
                                  .keeps_filler = true};
    World *world = performance->stage.world =
        world_new(terms, function, function, semantics, MOST_READINGS, &performance->oracle);
    world->tracks_kept_bytes = true;
    performance->behaviour = encode_function(
        world, &(EncodeOptions){.side = SIDE_TARGET,
                                .unroll = options->unroll ? options->unroll : DEFAULT_UNROLL,
                                .certain_rounds = CERTAIN_ROUNDS,
                                .most_terms = MOST_TERMS});
}

static void performance_clear(Performance *performance) {
    if (!performance->behaviour)
        return;
    behaviour_free(performance->behaviour);
    world_free(performance->stage.world);
    model_clear(&performance->oracle);
}

static Term lower_reading(void *context, Term original, TermShape shape) {
    Terms *terms = context;
    if (shape.op != TERM_READING)
        return term_make(terms, shape);
    return term_ite(terms, shape.operands[0],
                    term_variable(terms, shape.width, MARK_TARGET_READING, "reading.%u", original),
                    shape.operands[1]);
}

// If some choices lead to undefined behaviour, those are the ones to show.
static bool choose_badly(const Behaviour *behaviour, TermRewriter *lowering, Model *choices) {
    const World *world = behaviour->encoder->world;
    Terms *terms = world->terms;
    Term any = TERM_FALSE;
    for (uint32_t i = 0; i < behaviour->hazards.count; i++)
        any = term_or(terms, any,
                      term_rewrite(terms, lowering, behaviour->hazards.items[i].condition));
    if (term_is_constant(terms, any))
        return false;
    for (uint32_t i = 0; i < world->facts.count; i++)
        if (!term_is_constant(terms, world->facts.items[i]))
            any = term_and(terms, any, world->facts.items[i]);
    Solver *solver = solver_new(terms);
    bool is_found = solver_check(solver, any, &(int64_t){WORK_FOR_HAZARDS}, choices) == SOLVED_SAT;
    solver_free(solver);
    if (!is_found)
        model_clear(choices);
    return is_found;
}

static Execution describe_performance(Performance *performance) {
    const Behaviour *behaviour = performance->behaviour;
    Terms *terms = behaviour->encoder->terms;
    TermRewriter lowering = {MARK_BOUND_READING, lower_reading, terms, {0}};
    Model choices = {.terms = terms};
    bool is_chosen = choose_badly(behaviour, &lowering, &choices);
    choices.filler = is_chosen ? NULL : stage_fill;
    choices.filler_context = &performance->stage;
    BlockNames names = {0};
    for (int i = 0; i < NAMED_BLOCKS; i++)
        LIST_PUSH(terms->arena, names,
                  stage_block(&performance->stage, (char[]){(char)('A' + i), '\0'}));
    ConcreteRun run = run_follow(viewpoint_new(behaviour, &lowering, &choices, &names), NULL);
    Execution execution = {run.hazard                                       ? EXECUTION_UNDEFINED
                           : viewpoint_holds(&run.view, behaviour->cut_off) ? EXECUTION_UNFINISHED
                                                                            : EXECUTION_DEFINED,
                           run_ending(&run), NULL, transcript_of(&run, NULL, run.undefined, true)};
    if (behaviour->approximation)
        execution.note =
            arena_printf(terms->arena, "The run rests on %s, which is not modelled exactly.",
                         behaviour->approximation);
    else if (is_chosen)
        execution.note = "That is for some choice of undef, `freeze` or addresses, as shown.";
    viewpoint_clear(&run.view);
    term_map_clear(&lowering.done);
    model_clear(&choices);
    return execution;
}

// The semantics leaves such arguments out of a function's domain.
static const char *undefined_argument(Arena *arena, const Function *function,
                                      const Scenario *scenario) {
    for (uint32_t i = 0; i < function->parameter_count; i++)
        for (uint32_t j = 0; j < scenario->arguments[i].count; j++)
            if (attributes_forbid_undef(&function->attributes.parameters[i]) &&
                (scenario->arguments[i].items[j].is_poison ||
                 scenario->arguments[i].items[j].is_undef))
                return arena_printf(arena,
                                    "has undefined behaviour on entry: the attributes of %s rule "
                                    "out undef and poison",
                                    notation_name(arena, function->parameters[i]));
    return NULL;
}

static Execution conclude(Arena *arena, Performance *performance) {
    const Behaviour *behaviour = performance->behaviour;
    const Scenario *scenario = performance->stage.scenario;
    const char *undefined = undefined_argument(arena, behaviour->encoder->function, scenario);
    for (uint32_t i = 0; i < scenario->globals.count; i++)
        if (stage_block(&performance->stage, scenario->globals.items[i]) == NULL_BLOCK)
            return (Execution){
                EXECUTION_REFUSED,
                .text = arena_printf(arena, "there is no global %s", scenario->globals.items[i])};
    if (undefined)
        return (Execution){EXECUTION_UNDEFINED, .text = undefined};
    if (behaviour->unsupported.construct)
        return (Execution){
            EXECUTION_UNSUPPORTED,
            .text = arena_printf(arena, "cannot be run: no semantics for %s, at line %u",
                                 behaviour->unsupported.construct, behaviour->unsupported.line)};
    if (behaviour->too_large)
        return (Execution){EXECUTION_UNFINISHED, .text = "runs too long to follow"};
    return describe_performance(performance);
}

static bool is_local(const char *block) {
    return block && block[0] == '%';
}

static bool mentions_locals(const Scenario *scenario) {
    for (uint32_t i = 0; i < scenario->facts.count; i++) {
        const Fact *fact = &scenario->facts.items[i];
        bool mentions = is_local(fact->place.block);
        for (uint32_t j = 0; j < fact->value.count; j++)
            mentions |= is_local(fact->value.items[j].block);
        if (mentions)
            return true;
    }
    return false;
}

static Execution execute_fixed(Arena *arena, const Function *function, char *const *words,
                               const RefineOptions *options) {
    Terms *terms = terms_new(arena);
    Scenario scenario;
    Execution execution = {EXECUTION_REFUSED,
                           .text = scenario_read(&scenario, terms, function, words)};
    if (!execution.text) {
        Performance rehearsal = {.stage.scenario = &scenario}, performance = rehearsal;
        if (mentions_locals(&scenario))
            perform(&rehearsal, terms, function, options);
        performance.stage.rehearsal = rehearsal.behaviour;
        perform(&performance, terms, function, options);
        execution = conclude(arena, &performance);
        performance_clear(&performance);
        performance_clear(&rehearsal);
    }
    terms_free(terms);
    return execution;
}

// A last word "vscale=N" gives that value. It is the least that the function allows otherwise.
Execution execute_function(Arena *arena, const Function *function, char *const *words,
                           const RefineOptions *options) {
    static const char PREFIX[] = "vscale=";
    g_auto(GStrv) rest = g_strdupv((char **)words);
    guint count = g_strv_length(rest);
    guint64 vscale = stretch_range(function).least;
    if (count && g_str_has_prefix(rest[count - 1], PREFIX)) {
        if (!g_ascii_string_to_unsigned(rest[count - 1] + sizeof PREFIX - 1, 10, 1, GREATEST_VSCALE,
                                        &vscale, NULL))
            return (Execution){
                EXECUTION_REFUSED,
                .text = arena_printf(arena, "vscale must be from 1 to %d", GREATEST_VSCALE)};
        g_clear_pointer(&rest[count - 1], g_free);
    }
    RefineOptions own = *options;
    own.semantics.vscale = (unsigned)vscale;
    if (stretch_is_needed(function))
        function = stretch_function(arena, function, own.semantics.vscale);
    return execute_fixed(arena, function, rest, &own);
}
